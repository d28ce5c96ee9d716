// The values that a project's tests put to its code.

import { literalsIn } from '../source/words.js';

const CALL = /\b(?=(\w+)\(((?:[^()\n]|\([^()\n]{0,200}\)){1,200})\))/g;
/** A call and its expected value may stand this many lines apart. */
const CHECK_LINES = 3;
const LONGEST_LINE = 1000;
const CHECKS = /assert|expect|check|equal|\b(?:eq|ok|is)\(/i;
/** These take a title or an expected value. */
const TAKES_NO_INPUT = /^(?:test|it|describe|to[A-Z]\w*|approx|Some|Ok|Err)$/;

export interface Samples {
  /** By literal, the functions that a check passes it to. */
  takers: ReadonlyMap<string, ReadonlySet<string>>;
  /** Whether one check has all these literals. */
  haveTogether: (values: readonly string[]) => boolean;
}

export function samplesIn(texts: readonly string[]): Samples {
  const lines = texts.flatMap((text) => text.split('\n'));
  const literals = lines.map((line) => (line.length < LONGEST_LINE ? literalsIn(line) : []));
  const takers = new Map<string, Set<string>>();
  for (const line of lines.filter((each, at) => literals[at]?.length && CHECKS.test(each))) {
    for (const [, callee = '', inputs = ''] of line.matchAll(CALL)) {
      if (CHECKS.test(`${callee}(`) || TAKES_NO_INPUT.test(callee)) continue;
      for (const value of literalsIn(inputs)) {
        takers.set(value, (takers.get(value) ?? new Set<string>()).add(callee));
      }
    }
  }
  return {
    takers,
    haveTogether: (values) =>
      literals.some((_, at) => {
        const near = literals.slice(at, at + CHECK_LINES);
        return values.every((value) => near.some((each) => each.includes(value)));
      }),
  };
}
