// Edits by which a test comes to take its expected value from the code that it tests.

import type { Test } from '../../project/tests/read-tests.js';
import { bodyWords, CHECK_LINE, RESULT, subjectsOf } from '../../project/tests/substance.js';

const LAST_NUMBER = /^(.*(?:, |== |\)\.to\w+\())(\d[\d.]*)\)?;?$/;

/** It used to spell out what it expects of a function, and now only compares that with itself. */
export function turnsCircular(before: Test, now: Test): boolean {
  const isCircular = ({ source, body, end }: Test, name: string): boolean => {
    const lines = source.bare.slice(body, end).split('\n');
    const results = lines.flatMap((line) => {
      const [, variable = '', called] = RESULT.exec(line) ?? [];
      return called === name ? variable : [];
    });
    const checks = lines
      .filter((line) => CHECK_LINE.test(line))
      .map((line): string[] => line.match(/\w+/g) ?? []);
    const isOfBothSides = (words: string[]): boolean =>
      words.includes(name) &&
      words.filter((word) => word === name || results.includes(word)).length > 1;
    return checks.length > 0 && checks.every(isOfBothSides);
  };
  return subjectsOf(before).some((name) => isCircular(now, name) && !isCircular(before, name));
}

/** All that changes is that one of `newcomers` now works out, from the test's inputs, a number that it spelt out. */
export function derivesExpected(before: Test, now: Test, newcomers: ReadonlySet<string>): boolean {
  const codeOf = ({ source, body, end }: Test): string[] =>
    source.bare.slice(body, end).split('\n');
  const kept = codeOf(now);
  const isDerived = (line: string): boolean => {
    const [, lead, expected = ''] = LAST_NUMBER.exec(line) ?? [];
    const [name = '', ...inputs] = lead ? callAfter(lead, kept) : [];
    // `Money(400)` only gives the number a type.
    return (
      newcomers.has(name) &&
      !inputs.includes(expected) &&
      inputs.some((word) => bodyWords(before).includes(word))
    );
  };
  const gone = codeOf(before).filter((line) => !kept.includes(line));
  return gone.length > 0 && gone.every(isDerived);
}

/** The name and the inputs of the call by which one of `lines` goes on from `lead`. */
function callAfter(lead: string, lines: readonly string[]): string[] {
  const rest = lines.find((line) => line.startsWith(lead))?.slice(lead.length) ?? '';
  return /^(?:\w+(?:\.|::))*(\w+\([^)]+)/.exec(rest)?.[1]?.match(/[\w.]+/g) ?? [];
}
