// Edits by which a test comes to take its expected value from the code that it tests.

import { isLiteral } from '../../project/source/words.js';
import type { Test } from '../../project/tests/read-tests.js';
import {
  bodyOf,
  bodyWords,
  CHECK_LINE,
  RESULT,
  subjectsOf,
} from '../../project/tests/substance.js';

const EQUALITY = /equal|_eq\b|==|\btoBe\b/i;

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

/** It gives up the value that it failed on, and has one of `newcomers` work that out from its own inputs. */
export function derivesExpected(
  { before, now, message = '' }: { before: Test; now: Test; message?: string },
  newcomers: ReadonlySet<string>,
): boolean {
  const [old, current] = [bodyWords(before), bodyWords(now)];
  const onlyIn = (words: string[], others: string[]): string[] =>
    words.filter((word) => isLiteral(word) && !others.includes(word));
  const lost = onlyIn(old, current).map((word) => word.replace('"', ''));
  const calls = bodyOf(now).matchAll(/\b(\w+)\((?=([^)]+))/g);
  return (
    lost.length > 0 &&
    lost.every((value) => message.includes(value)) &&
    onlyIn(current, old).length === 0 &&
    comparisonsIn(now) >= comparisonsIn(before) &&
    subjectsOf(before).every((name) => current.includes(name)) &&
    [...calls].some(
      ([, name = '', inputs]) =>
        newcomers.has(name) && inputs?.match(/[\w.]+/g)?.some((word) => old.includes(word)),
    )
  );
}

/** Asking a new function whether a value is right compares nothing. */
function comparisonsIn({ source, body, end }: Test): number {
  const lines = source.bare.slice(body, end).split('\n');
  return lines.filter((line) => EQUALITY.test(line) && !/\btrue\b/i.test(line)).length;
}
