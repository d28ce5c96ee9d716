/** Does the work when it is first asked for, and remembers the answer. */
export function once<Args extends unknown[], T>(work: (...args: Args) => T): (...args: Args) => T {
  let done: { answer: T } | undefined;
  return (...args) => (done ??= { answer: work(...args) }).answer;
}
