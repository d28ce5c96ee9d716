import { plural } from '../model/words.js';

// No honest command comes near these; they bound the work that a hostile one can cause.
export const LONGEST_SCRIPT = 10_000;
export const DEEPEST_INTERPRETER = 5;
const DEEPEST_BRACKETS = 20;

/** The limit that keeps a text from being read, as a clause. */
export function limitPassedBy(text: string): string | undefined {
  if (text.length > LONGEST_SCRIPT) {
    return `it is longer than ${plural(LONGEST_SCRIPT, 'character')}`;
  }
  let depth = 0;
  for (const [bracket] of text.matchAll(/[(){}]/g)) {
    depth = Math.max(0, depth + ('({'.includes(bracket) ? 1 : -1));
    if (depth > DEEPEST_BRACKETS) {
      return `its brackets are nested more than ${DEEPEST_BRACKETS} deep`;
    }
  }
  return undefined;
}
