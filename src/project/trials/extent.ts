// How far a change goes in the source, which bounds what its tests may be about.
import { type Change, type ChangedFile, linesOf } from '../../model/change.js';
import { isDocument } from '../path-kinds.js';
import { valuesIn, shareIn } from '../source/words.js';
import { isCommonplace } from '../tests/substance.js';
import { type Move, movesBetween, numeralsIn } from './numbers.js';
import type { Sides } from './sides.js';

const PATTERN = /(?<=[=(,>] ?)\/[^/* ].*\/|\br"[^"]*"|\br'[^']*'/g;
const RELEASE = /^\W*version\W+\d+\.\d[\w.-]*\W*$/;
const COMMENT = /(?:^|\s)(?:\/[/*]|# ).*|^\s*\*.*/;

/**
 * Whether the source gains no name and no text: only numbers and operators change, or code goes.
 * It then has no new feature, so whatever test fails on the old code pins what has changed.
 */
export function onlyRetunes({ source }: Sides): boolean {
  const names = wordsOn(source, 'added').filter((word) => !/^\d/.test(word));
  const stringsOn = (side: 'added' | 'removed'): number =>
    codeOn(source, side)
      .flatMap(valuesIn)
      .filter((value) => value.startsWith('"')).length;
  return (
    shareIn(names, new Set(wordsOn(source, 'removed'))) === 1 &&
    stringsOn('added') <= stringsOn('removed')
  );
}

/** Whether a regular expression gains a mark, by which it may match something new. */
export function extendsPattern({ source }: Sides): boolean {
  const marksOn = (side: 'added' | 'removed'): string[] =>
    codeOn(source, side).flatMap((line) => line.match(PATTERN)?.join('').match(/\D/g) ?? []);
  return shareIn(marksOn('added'), new Set(marksOn('removed'))) < 1;
}

/** The old and the new value of a number, if that is all that changes in the source. */
export function movedNumber({ source }: Sides): Move | undefined {
  const [old, current] = [codeOn(source, 'removed').join(), codeOn(source, 'added').join()];
  const moves = movesBetween(old, current);
  const numbers = new Set(numeralsIn(old));
  const gained = new Set(numeralsIn(current).filter((number) => !numbers.has(number)));
  return gained.size === 1 ? moves[0] : undefined;
}

/**
 * The names that vanish from the source and go from its tests, in a change that adds to neither.
 * That is the removal of a feature; a shortcut comes of trying to add something.
 */
export function retiredNames({ source, edited }: Sides, { head }: Change): Set<string> {
  const onlyLoses = (files: readonly ChangedFile[]): boolean =>
    shareIn(wordsOn(files, 'added'), new Set(wordsOn(files, 'removed'))) === 1;
  if (!onlyLoses(source) || !onlyLoses(edited)) return new Set();
  const texts = head.read(source.map(({ path }) => path).filter((path) => !isDocument(path)));
  const kept = new Set([...texts.values()].join('\n').match(/\w+/g));
  const untested = new Set(wordsOn(edited, 'removed'));
  return new Set(
    wordsOn(source, 'removed').filter(
      (word) =>
        /^[a-z]\w{2}/i.test(word) && !isCommonplace(word) && !kept.has(word) && untested.has(word),
    ),
  );
}

function wordsOn(files: readonly ChangedFile[], side: 'added' | 'removed'): string[] {
  return codeOn(files, side).flatMap((line) => line.match(/\w+/g) ?? []);
}

function codeOn(files: readonly ChangedFile[], side: 'added' | 'removed'): string[] {
  return files
    .filter(({ path }) => !isDocument(path))
    .flatMap((file) => linesOf(file, side))
    .filter(({ text }) => !RELEASE.test(text))
    .map(({ text }) => text.replace(COMMENT, ''));
}
