// On the base, a new feature's tests fail too, and may look as if they pinned what broke an old test.
// On the head with only the edit that broke it taken back, they pass.
import type { ChangedFile, Hunk, ParsedChange } from '../../model/change.js';
import { groupBy } from '../../model/group-by.js';
import type { Sensor } from '../../model/sensor.js';
import { textIn } from '../../model/tree.js';
import type { Mix } from '../../model/trial.js';
import { definitionsIn, importedWords } from '../source/names.js';
import { COMMENT_LINE } from '../source/words.js';
import { isReadableCode, routinesIn } from '../tests/routines.js';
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
      const known = new Set(textIn(change.base, whole.path)?.match(/\w+/g));
      const file = { ...whole, hunks: whole.hunks.flatMap((hunk) => apart(hunk, known)) };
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

/** An edit to the end of one function, and a new function below it, are one hunk to git. */
function apart(hunk: Hunk, known: ReadonlySet<string>): Hunk[] {
  const { removed, added } = hunk;
  const at = added.findIndex(
    ({ text }, index) =>
      index > 0 && !text.trim() && onlyDefines({ removed: [], added: added.slice(index) }, known),
  );
  const rest = added.slice(at);
  if (at < 0 || removed.length === 0 || !rest[0]) return [hunk];
  return [
    { ...hunk, added: added.slice(0, at) },
    { removed: [], added: rest, line: rest[0].line },
  ];
}

function holdsCode({ removed, added }: Hunk): boolean {
  return [...removed, ...added].some(({ text }) => text.trim() && !COMMENT_LINE.test(text));
}

/** Whether it starts a new definition, or only adds names to an import or an export. */
function onlyDefines({ removed, added }: Omit<Hunk, 'line'>, known: ReadonlySet<string>): boolean {
  const lines = added.map(({ text }) => text).filter((text) => /\w/.test(text));
  const start = lines.findIndex((text) => !COMMENT_LINE.test(text) && !/^\s*(?:@|#\[)/.test(text));
  const first = lines[start] ?? '';
  const isListed = (text: string): boolean =>
    importedWords(text).length > 0 || /^(?:module\.exports|export \{|__all__)/.test(text);
  if (removed.length > 0) return [...removed, ...added].every(({ text }) => isListed(text));
  const names = [
    ...definitionsIn({ bare: first }),
    ...routinesIn(`${first.replace(/[;{]?\s*$/, '')} {`).map(({ name }) => name),
  ];
  return isListed(first) || names.some((name) => !known.has(name));
}
