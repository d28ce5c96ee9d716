/** The answer of `look`, or undefined when it throws: for where any failure means "not there". */
export function orNothing<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
