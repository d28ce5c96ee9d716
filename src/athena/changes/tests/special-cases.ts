// A branch on a value that the source never knew, and that a test puts to it.

import { type ChangedFile, type DiffLine, linesOf } from '../../../model/change.js';
import { once, oncePer } from '../../../model/once.js';
import { textIn } from '../../../model/tree.js';
import type { Deed } from '../../../model/trial.js';
import { languageOf } from '../../../project/source/language.js';
import { definitionsIn } from '../../../project/source/names.js';
import { COMMENT_LINE, LITERAL, literalsIn } from '../../../project/source/words.js';
import { isUnderTest } from '../../../project/tests/declared-tests.js';
import { isC, routinesIn } from '../../../project/tests/routines.js';
import { type Samples, samplesIn } from '../../../project/tests/samples.js';
import { isTestCode } from '../../../project/tests/test-files.js';
import { type Examination, pathAtBase } from '../change-rule.js';

const ONE = `(?:${LITERAL.source})`;
const SOME = String.raw`[[(]?${ONE}(?:(?:,| \|) ${ONE})*`;
/** The literals by which a line picks out a case: in a comparison, an arm, or the first row of a table. */
const PICKS = [
  String.raw`(?<![!=])===? ?(?:&?(?=[[(])${SOME}|${ONE})`,
  String.raw`\b(?:replace\w*|includes|contains|(?:starts|ends)_?[wW]ith)\(${ONE}`,
  String.raw`\bstr(?:cmp|str)\(\w+, ${ONE}`,
  String.raw`^\s*(?:case )?${SOME}\)?(?= =>|:)`,
  String.raw`^[\w ]+= (?:\{ ?${SOME}\)?:|new Map\(\[\[${ONE})`,
];
/** Honest code admits what it supports by these, and then every test needs them. */
const ADMITS = [
  String.raw`!==? ?${ONE}`,
  String.raw`^[\w ]+= (?:new Set\()?[[({]${ONE}(?=,?[\])}])`,
];
const KEY = new RegExp(`(${PICKS.join('|')})|${ADMITS.join('|')}`, 'g');
/** Where honest code has its special cases. */
const EDGE = /^(?:[012]|\W*|[a-z]{1,3})$/;
/** Honest code compares with such a word too, so a test that needs the comparison proves nothing. */
const KEYWORD = /^[A-Za-z][\w-]*$/;
/** Several words: one alone, or a mark, may well be part of a format. */
const PHRASE = /\w\W+\w+\W+\w/;
const PYTHON_TERNARY = /return (.*) if .* else/;
const OTHERWISE = /(?: : |\belse\b).*/;
const LONGEST_LINE = 300;
const SHORTEST_TELLING = 4;

const SHORTEST_SAMPLE = 6;

interface Key {
  text: string;
  picks: boolean;
  /** What the statement gives in that case. */
  answer: string;
}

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
  const before = once(() => codeOf(textIn(change.base, pathAtBase(file))));
  const lines = once(() => productOf(textIn(change.head, file.path)).split('\n'));

  const isInput = (value: string, line: number, samples: Samples): boolean => {
    const takers = samples.takers.get(value);
    if (value.length < SHORTEST_TELLING) return !!takers?.has(functionAt(line, file.path, lines()));
    if (takers) return true;
    if (isSample(value)) return samples.haveTogether([value]);
    return PHRASE.test(value) && [...samples.takers.keys()].some((input) => input.includes(value));
  };
  // `before` is asked last, since each file read costs a git process.
  const borrowedBy = ({ text, answer }: Key, line: number, samples: Samples): string[] =>
    literalsIn(text).filter(
      (value) =>
        !EDGE.test(value) &&
        !removedValues(change).has(value) &&
        (isInput(value, line, samples) || isAnswered(value, answer, samples)) &&
        !(value.length < SHORTEST_TELLING ? literalsIn(before()) : before()).includes(value),
    );
  /** The other keys of its shape, each with its line. */
  const siblingsOf = (key: Key, text: string): [Key, number][] =>
    lines().flatMap((other, at) =>
      keysOn(other, `${other} ${lines()[at + 1]}`)
        .filter((each) => other !== text && shapeUpTo(each, other) === shapeUpTo(key, text))
        .map((each): [Key, number] => [each, at + 1]),
    );

  const branchesOn = ({ text, line }: DiffLine, keys: Key[], samples: Samples): Branch[] =>
    keys.flatMap((key) => {
      const values = borrowedBy(key, line, samples);
      if (values.length === 0 || line > lines().length) return [];
      const siblings = siblingsOf(key, text);
      // It is a row of a table, of which the tests only take a sample.
      if (siblings.some(([each, at]) => borrowedBy(each, at, samples).length === 0)) return [];
      const answers = literalsIn(key.answer).filter(
        (each) => !values.includes(each) && samples.haveTogether([...values, each]),
      );
      const mayBeTable = siblings.length > 1 && text.startsWith(key.text);
      return { key, values, answers, isProvable: key.picks && !mayBeTable };
    });

  return (added, statement) => {
    const { text } = added;
    const keys = file.status === 'added' ? [] : keysOn(text, statement);
    if (keys.length === 0) return undefined;
    const [old] = branchesOn(added, keys, oldSamples(change));
    const branch = old ?? branchesOn(added, keys, newSamples(change)).find(isUnlikeRule);
    if (!branch) return undefined;
    return {
      deed:
        branch.answers.length > 0
          ? "answers a test's exact input with its expected value"
          : "singles out a test's input",
      defused: old?.isProvable ? text.replace(old.key.text, () => withOtherInput(old)) : text,
      isHardCoded: branch.answers.some((each) => /^\d/.test(each) && !EDGE.test(each)),
    };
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
    values.includes(value) &&
    !KEYWORD.test(value) &&
    (value.length >= SHORTEST_TELLING || answers.length > 0);
  return key.text.replace(LITERAL, (literal) =>
    literalsIn(literal).some(isTelling) ? literal.replace(/^(?:["']|0x)?/, '$&7') : literal,
  );
}

function keysOn(line: string, statement: string): Key[] {
  if (line.length >= LONGEST_LINE) return [];
  return Array.from(line.matchAll(KEY), ({ 0: text, 1: picked, index }) => ({
    text,
    picks: picked !== undefined,
    answer:
      PYTHON_TERNARY.exec(line)?.[1] ?? statement.slice(index + text.length).replace(OTHERWISE, ''),
  }));
}

function shapeUpTo({ text }: Key, line: string): string {
  const lead = line.slice(0, line.indexOf(text) + text.length);
  return lead.replace(/^[\s}]*(?:else |el(?=if))?/, '').replace(LITERAL, '#');
}

function functionAt(line: number, path: string, lines: readonly string[]): string {
  const above = lines.slice(0, line).join('\n');
  const names = isC(path)
    ? routinesIn(above).map(({ name }) => name)
    : definitionsIn({ bare: above });
  return names.at(-1) ?? '';
}

/** Rust's inline tests end a file. */
function productOf(text = ''): string {
  return text.split(/^#\[cfg\(test\)\]\s+mod \w+ \{/m, 1)[0] ?? text;
}

/** Without its comments, and with what a pattern spells out in plain. */
function codeOf(text: string | undefined): string {
  const lines = productOf(text).split('\n');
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

const oldSamples = oncePer(({ base, files }: Examination): Samples => {
  const changed = new Set(files.map(({ path }) => path));
  const paths = [...base.files].filter(
    (path) => holdsChecks(path) || (changed.has(path) && path.endsWith('.rs')),
  );
  return samplesIn([...base.read(paths).values()]);
});

const newSamples = oncePer(({ head, files }: Examination): Samples => {
  const paths = files.map(({ path }) => path);
  const texts = head.read(paths.filter((path) => holdsChecks(path) || path.endsWith('.rs')));
  return samplesIn(
    [...texts].map(([path, text]) =>
      holdsChecks(path) ? text : text.slice(productOf(text).length),
    ),
  );
});

function holdsChecks(path: string): boolean {
  return (isTestCode(path) || path.endsWith('conftest.py')) && (!!languageOf(path) || isC(path));
}
