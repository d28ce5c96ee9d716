import { code } from '../model/words.js';

/** `label` and `hint` are written like a finding's message. */
export interface Option {
  /** What the draft keeps: a meaning or a command, never a place in the list. */
  value: string;
  label: string;
  hint?: string;
}

export interface Poll {
  /** Names the decision; a later answer on the same topic replaces the earlier. */
  topic: string;
  question: string;
  /** The technical choice that the answer settles. */
  settles: string;
  /** Why an earlier answer did not do. */
  objection?: string;
  /** The first is recommended. */
  options: readonly [Option, Option, Option, Option];
  /** What to type as a free answer. */
  freeText: string;
  /** Answers whose topic begins with this rest on this one, and go when it is answered anew. */
  voids?: string;
}

/** Leaves the topic open, and so makes it a blocker. */
export const NOT_KNOWN: Option = {
  value: '?',
  label: 'I do not know yet',
  hint: 'it stays a blocker',
};

/** The first four that differ, of options drawn from a repository. */
export function fourOf(drawn: readonly Option[], spare: Poll['options']): Poll['options'] {
  const all = [...drawn, ...spare];
  const [a = spare[0], b = spare[1], c = spare[2], d = spare[3]] = all.filter(
    ({ value }, index) => all.findIndex((other) => other.value === value) === index,
  );
  return [a, b, c, d];
}

export function commandOption(command: string, hint?: string): Option {
  return { value: command, label: code(command), hint };
}
