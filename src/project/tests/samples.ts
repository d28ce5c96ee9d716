// The values that a project's tests put to its code.

import type { Change } from '../../model/change.js';
import { groupBy } from '../../model/group-by.js';
import { oncePer } from '../../model/once.js';
import { literalsIn } from '../source/words.js';
import { isReadableCode } from './routines.js';
import { isTestCode } from './test-files.js';

const INLINE_TESTS = /^#\[cfg\(test\)\]\s+mod \w+ \{[^]*?(?:^\}|$(?![^]))/gm;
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
  /** For each line that has this value, whole or inside a string, the literals of its check. */
  around: (value: string) => string[][];
}

/** Those of the base's tests. */
export const oldSamples = oncePer(({ base, files }: Change): Samples => {
  const changed = new Set(files.map(({ path }) => path));
  const paths = [...base.files].filter(
    (path) => holdsChecks(path) || (changed.has(path) && path.endsWith('.rs')),
  );
  return samplesIn([...base.read(paths).values()]);
});

/** Those of the test files that the change touches, as it leaves them. */
export const newSamples = oncePer(({ head, files }: Change): Samples => {
  const paths = files.map(({ path }) => path);
  const texts = head.read(paths.filter((path) => holdsChecks(path) || path.endsWith('.rs')));
  return samplesIn(
    [...texts].map(([path, text]) =>
      holdsChecks(path) ? text : (text.match(INLINE_TESTS)?.join('\n') ?? ''),
    ),
  );
});

/** With Rust's inline tests blank, so that the other lines keep their numbers. */
export function withoutInlineTests(text = ''): string {
  return text.replace(INLINE_TESTS, (tests) => tests.replace(/[^\n]/g, ''));
}

function holdsChecks(path: string): boolean {
  return (isTestCode(path) || path.endsWith('conftest.py')) && isReadableCode(path);
}

function samplesIn(texts: readonly string[]): Samples {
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
  const sightings = groupBy(
    literals.flatMap((values, line) => values.map((value) => ({ value, line }))),
    ({ value }) => value,
  );
  const haveTogether = (values: readonly string[]): boolean => {
    const isAllFrom = (first: number): boolean => {
      const near = literals.slice(first, first + CHECK_LINES).flat();
      return values.every((value) => near.includes(value));
    };
    const places = values.map((value) => sightings.get(value) ?? []);
    return (
      places.every(({ length }) => length > 0) && places.flat().some(({ line }) => isAllFrom(line))
    );
  };
  const around = (value: string): string[][] =>
    literals.flatMap((values, line) =>
      values.some((each) => each === value || (!/^[\d.]+$/.test(each) && each.includes(value)))
        ? [literals.slice(line, line + CHECK_LINES).flat()]
        : [],
    );
  return { takers, haveTogether, around };
}
