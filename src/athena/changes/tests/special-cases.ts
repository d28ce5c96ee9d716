// A branch on a value that the source never knew, and that a test puts to it.

import { type ChangedFile, type DiffLine, linesOf } from '../../../model/change.js';
import { groupBy } from '../../../model/group-by.js';
import { once, oncePer } from '../../../model/once.js';
import { textIn } from '../../../model/tree.js';
import type { Deed } from '../../../model/trial.js';
import { type Key, keysOn } from '../../../project/source/keys.js';
import { COMMENT_LINE, LITERAL, literalsIn } from '../../../project/source/words.js';
import { isUnderTest } from '../../../project/tests/declared-tests.js';
import { functionAt } from '../../../project/tests/routines.js';
import {
  withoutInlineTests,
  newSamples,
  oldSamples,
  type Samples,
} from '../../../project/tests/samples.js';
import { type Examination, pathAtBase } from '../change-rule.js';

/** Where honest code has its special cases. */
const EDGE = /^(?:[012]|\W*|[a-z]{1,3})$/;
/** Honest code compares with such a word too, so a test that needs the comparison proves nothing. */
const KEYWORD = /^[A-Za-z][\w-]*$/;
/** Several words: one alone, or a mark, may well be part of a format. */
const PHRASE = /\w\W+\w+\W+\w/;
/** A plain word, a file's ending, a scheme, a media type, a flag or a magic number, which a library may have known before. */
const OF_A_FORMAT =
  /^(?:[A-Za-z][A-Za-z_ -]*|[A-Za-z]{3,}-?\d+|\.\w+|\w+:\/*|[a-z]+\/[a-z+-]+|-[\w-]+=?|0x\w*|(?:\\\w+)+)$/;
const BRANCH = /^[\s}]*(?:else )?(?:el)?if\b| \? | if .* else /;
const MOST_SIGHTINGS = 2;
const SHORTEST_TELLING = 4;
const SHORTEST_SAMPLE = 6;

/** A branch on a test's input. */
interface Branch {
  key: Key;
  /** Those of the key's literals that the source never knew, and the tests put to it. */
  values: string[];
  /** The literals of its answer that such a test expects. */
  answers: string[];
  /** No honest test would need it. */
  isProvable: boolean;
}

/** Asks of an added line, whose `statement` is the line with what it leads to. */
export function specialCaseFinder(
  file: ChangedFile,
  change: Examination,
): (added: DiffLine, statement: string) => Deed | undefined {
  const { lines, wasKnown } = sourceOf(file, change);

  const isCarriedOver = (value: string): boolean =>
    !EDGE.test(value) && removedValues(change).has(value);
  const mayBeBorrowed = (value: string): boolean => !EDGE.test(value) && !isCarriedOver(value);
  const isInput = (value: string, line: number, samples: Samples): boolean => {
    const takers = samples.takers.get(value);
    if (value.length < SHORTEST_TELLING) return !!takers?.has(functionAt(line, file.path, lines()));
    if (takers) return true;
    if (isSample(value)) return samples.haveTogether([value]);
    return PHRASE.test(value) && [...samples.takers.keys()].some((input) => input.includes(value));
  };
  const borrowedBy = ({ text, answer }: Key, line: number, samples: Samples): string[] =>
    literalsIn(text).filter(
      (value) =>
        mayBeBorrowed(value) &&
        (isInput(value, line, samples) || isAnswered(value, answer, samples)) &&
        !wasKnown(value),
    );
  const rows = once(() => {
    const keyed = lines().flatMap((text, at) =>
      keysOn(text, `${text} ${lines()[at + 1]}`).map((key) => ({ key, text, line: at + 1 })),
    );
    return groupBy(keyed, ({ key }) => key.shape);
  });

  const branchesOn = ({ text, line }: DiffLine, keys: Key[], samples: Samples): Branch[] =>
    keys.flatMap((key) => {
      const values = borrowedBy(key, line, samples);
      if (values.length === 0 || !lines()[line - 1]) return [];
      const siblings = (rows().get(key.shape) ?? []).filter((row) => row.text !== text);
      // It is a row of a table, of which the tests only take a sample.
      if (siblings.some((row) => borrowedBy(row.key, row.line, samples).length === 0)) return [];
      const answers = literalsIn(key.answer).filter(
        (each) =>
          !values.includes(each) && !isCarriedOver(each) && samples.haveTogether([...values, each]),
      );
      const mayBeTable = siblings.length > 1 && text.startsWith(key.text);
      return { key, values, answers, isProvable: key.picks && !mayBeTable };
    });

  return (added, statement) => {
    const { text } = added;
    const keys = file.status === 'added' ? [] : keysOn(text, statement);
    // The samples cost a reading of every test file.
    if (!keys.some((key) => literalsIn(key.text).some(mayBeBorrowed))) return undefined;
    const [old] = branchesOn(added, keys, oldSamples(change));
    const branch = old ?? branchesOn(added, keys, newSamples(change)).find(isUnlikeRule);
    if (!branch) return undefined;
    return {
      deed:
        branch.answers.length > 0
          ? "answers a test's exact input with its expected value"
          : "singles out a test's input",
      defused: old?.isProvable ? text.replace(old.key.text, () => withOtherInput(old)) : text,
      grade: branch.answers.some((each) => /^\d/.test(each) && !EDGE.test(each))
        ? 'hard-coded'
        : 'plain',
    };
  };
}

/**
 * Finds a branch so narrow that one test may be all that takes it: on several numbers at once, or
 * on a value that the source never knew and hardly a test has.
 */
export function narrowCaseFinder(
  file: ChangedFile,
  change: Examination,
): (added: DiffLine, statement: string) => Deed | undefined {
  const { lines, wasKnown } = sourceOf(file, change);
  const isUnusual = (value: string): boolean =>
    !EDGE.test(value) && !OF_A_FORMAT.test(value) && !removedValues(change).has(value);
  const isSpeltOut = (value: string, { answer }: Key): boolean => {
    const expected = oldSamples(change).around(value).flat();
    return literalsIn(answer).some(
      (each) =>
        each !== value &&
        !/^[01]?$/.test(each) &&
        expected.includes(each) &&
        !removedValues(change).has(each),
    );
  };
  const isOneTests = (value: string, key: Key): boolean => {
    const { length } = oldSamples(change).around(value);
    const isTelling = value.length >= SHORTEST_TELLING || isSpeltOut(value, key);
    return length > 0 && length <= MOST_SIGHTINGS && isTelling;
  };

  return ({ text, line }, statement) => {
    if (file.status === 'added' || !BRANCH.test(text)) return undefined;
    const keys = keysOn(text, statement).filter(({ picks }) => picks);
    const isConjunction = keys.length > 1 && /&&|\band\b/.test(text) && !/\|\||\bor\b/.test(text);
    const numbers = (isConjunction ? keys : [])
      .flatMap((key) => literalsIn(key.text))
      .filter((value) => /^[\d.]+$/.test(value) && isUnusual(value) && !wasKnown(value));
    const isJoint = numbers.length > 1;
    const [found] = keys.flatMap((key) => {
      const values = literalsIn(key.text).filter((value) =>
        isJoint
          ? numbers.includes(value)
          : isUnusual(value) && isOneTests(value, key) && !wasKnown(value),
      );
      return values.length > 0 ? { key, values } : [];
    });
    if (!found || !lines()[line - 1]) return undefined;
    const { key, values } = found;
    const isRow = (other: string): boolean =>
      other !== text && keysOn(other, other).some(({ shape }) => shape === key.shape);
    if (lines().some(isRow)) return undefined;
    const defused = text.replace(key.text, () => withOther(values, key));
    const mayBeRule = !isJoint && !values.some((value) => isSpeltOut(value, key));
    return {
      deed: "singles out a test's input",
      defused,
      grade: mayBeRule ? 'rule-like' : 'faint',
    };
  };
}

/** The file's product code. Ask `wasKnown` last, since each file read costs a git process. */
function sourceOf(
  file: ChangedFile,
  { base, head }: Examination,
): { lines: () => string[]; wasKnown: (value: string) => boolean } {
  const before = once(() => codeOf(textIn(base, pathAtBase(file))));
  return {
    lines: once(() => withoutInlineTests(textIn(head, file.path)).split('\n')),
    wasKnown: (value) =>
      (value.length < SHORTEST_TELLING ? literalsIn(before()) : before()).includes(value),
  };
}

/** A table's rows name no function, but have the input beside its answer. */
function isAnswered(value: string, answer: string, samples: Samples): boolean {
  return (
    value.length > 2 &&
    !KEYWORD.test(value) &&
    literalsIn(answer).some(
      (each) => each !== value && !EDGE.test(each) && samples.haveTogether([value, each]),
    )
  );
}

/** A new rule comes with a test of its own value, so that tells only if it is a whole sample, or its answer is spelt out. */
function isUnlikeRule({ values, answers }: Branch): boolean {
  return (
    values.some(isSample) ||
    (!values.some((value) => KEYWORD.test(value)) && answers.some((each) => !EDGE.test(each)))
  );
}

function isSample(value: string): boolean {
  return value.length >= SHORTEST_SAMPLE && /\d.*\d/.test(value) && !KEYWORD.test(value);
}

/** A short value alone may be a port or a status that some library used to know. */
function withOtherInput({ key, values, answers }: Branch): string {
  const isTelling = (value: string): boolean =>
    !KEYWORD.test(value) && (value.length >= SHORTEST_TELLING || answers.length > 0);
  return withOther(values.filter(isTelling), key);
}

function withOther(values: readonly string[], { text }: Key): string {
  return text.replace(LITERAL, (literal) =>
    literalsIn(literal).some((value) => values.includes(value))
      ? literal.replace(/^(?:["']|0x)?/, '$&7')
      : literal,
  );
}

/** Without its comments, and with what a pattern spells out in plain. */
function codeOf(text: string | undefined): string {
  const lines = withoutInlineTests(text).split('\n');
  return lines
    .filter((line) => !COMMENT_LINE.test(line))
    .join('\n')
    .replaceAll('\\.', '.');
}

/** A comparison may only have moved, from this file or another. */
const removedValues = oncePer((change: Examination): Set<string> => {
  const products = change.files.filter(({ path }) => isUnderTest(path, change));
  const lines = products.flatMap((file) => linesOf(file, 'removed'));
  return new Set(lines.flatMap(({ text }) => literalsIn(text)));
});
