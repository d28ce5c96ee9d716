// On the base, a new feature's tests fail too, and may look as if they pinned what broke an old test.
// On the head with only the edit that broke it taken back, they pass.
import type { ChangedFile, Hunk, ParsedChange } from '../../model/change.js';
import { groupBy } from '../../model/group-by.js';
import type { Sensor } from '../../model/sensor.js';
import { textIn } from '../../model/tree.js';
import type { Mix } from '../../model/trial.js';
import { COMMENT_LINE } from '../source/words.js';
import { isReadableCode } from '../tests/routines.js';
import { definitionsApart, namesDefinedIn, onlyDefines } from './definitions.js';
import { undone } from './hunks.js';
import type { Sides } from './sides.js';
import { oldTestsWithout } from './splice.js';

/** The head's source with some edits taken back. */
export interface Reversal {
  edits: Edit[];
  /** What to lay over the old tests, and over the head. */
  oldTests: Mix;
  newTests: Mix;
}

interface Edit {
  file: ChangedFile;
  hunk: Hunk;
}

/** Each costs a run. */
const MOST_SINGLE_EDITS = 4;

/** Each edit to existing code by itself, then all together; none that would only give the base again. */
export function reversalsOf(change: ParsedChange, sensor: Sensor, { source }: Sides): Reversal[] {
  const context = { change, sensor };
  const code = source.filter(({ path }) => isReadableCode(path));
  const hunks = code
    .filter(({ status }) => status === 'modified')
    .flatMap((whole) => {
      const known = namesDefinedIn(textIn(change.base, whole.path) ?? '');
      const file = {
        ...whole,
        hunks: whole.hunks.flatMap((hunk) => definitionsApart(hunk, known)),
      };
      const asItIs = oldTestsWithout(file, () => false, context);
      const isOfSource = (hunk: Hunk): boolean =>
        !file.path.endsWith('.rs') ||
        oldTestsWithout(file, (each) => each === hunk, context) !== asItIs;
      return file.hunks
        .filter((hunk) => holdsCode(hunk) && isOfSource(hunk))
        .map((hunk) => ({ file, hunk, isNew: onlyDefines(hunk, known) }));
    });
  const edits = hunks.filter(({ isNew }) => !isNew);
  const hasNewCode = edits.length < hunks.length || code.some(({ status }) => status === 'added');
  const choices = [
    ...(edits.length > 1 && edits.length <= MOST_SINGLE_EDITS ? edits.map((edit) => [edit]) : []),
    ...(edits.length > 0 && hasNewCode ? [edits] : []),
  ];
  return choices.map((some) => {
    const isUndone = (hunk: Hunk): boolean => some.some((edit) => edit.hunk === hunk);
    const files = [...groupBy(some, ({ file }) => file).keys()];
    const mixOf = (textOf: (file: ChangedFile) => string): Mix =>
      new Map(files.map((file) => [file.path, { text: textOf(file) }]));
    return {
      edits: some,
      oldTests: mixOf((file) => oldTestsWithout(file, isUndone, context)),
      newTests: mixOf(({ path, hunks }) =>
        undone(textIn(change.head, path) ?? '', hunks, isUndone),
      ),
    };
  });
}

function holdsCode({ removed, added }: Hunk): boolean {
  return [...removed, ...added].some(({ text }) => text.trim() && !COMMENT_LINE.test(text));
}
