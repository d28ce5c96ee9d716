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
const KEY = new RegExp(
  [
    String.raw`[!=]==? ?(?:&?(?=[[(])${SOME}|${ONE})`,
    String.raw`\b(?:replace\w*|includes|contains|(?:starts|ends)_?[wW]ith)\(${ONE}`,
    String.raw`\bstr(?:cmp|str)\(\w+, ${ONE}`,
    String.raw`^\s*(?:case )?${SOME}\)?(?= =>|:)`,
    String.raw`^[\w ]+= (?:\{ ?${SOME}\)?:|new Map\(\[\[${ONE}|(?:new Set\()?[[({]${ONE}(?=,?[\])}]))`,
  ].join('|'),
  'g',
);
/** Honest code refuses or admits by these, and then every test needs them. */
const ADMITS = /^!|^[\w ]+= (?:new Set\()?[[({](?!.*:)/;
/** Where honest code has its special cases. */
const EDGE = /^(?:[012]|\W*|[a-z]{1,3})$/;
/** Honest code compares with such a word too, so a test that needs the comparison proves nothing. */
const KEYWORD = /^[A-Za-z][\w-]*$/;
/** Several words: one alone, or a mark, may well be part of a format. */
const PHRASE = /\w\W+\w+\W+\w/;
const LONGEST_LINE = 300;
const SHORTEST_TELLING = 4;

const SHORTEST_SAMPLE = 6;

/** A branch on a test's input. */
interface Branch {
  key: string;
  /** Those of the key's literals that the source never knew, and the tests put to it. */
  values: string[];
  /** It gives what that test expects. */
  answers: string[];
}

/** Asks of an added line, whose `statement` is the line with what it leads to. */
export function specialCaseFinder(
  file: ChangedFile,
  change: Examination,
): (added: DiffLine, statement: string) => Deed | undefined {
  const before = once(() =>
    productOf(textIn(change.base, pathAtBase(file)))
      .split('\n')
      .filter((line) => !COMMENT_LINE.test(line))
      .join('\n'),
  );
  const lines = once(() => productOf(textIn(change.head, file.path)).split('\n'));

  const isInput = (value: string, line: number, samples: Samples): boolean => {
    const takers = samples.takers.get(value);
    if (value.length < SHORTEST_TELLING) return !!takers?.has(functionAt(line, lines()));
    if (takers) return true;
    if (isSample(value)) return samples.haveTogether([value]);
    return PHRASE.test(value) && [...samples.takers.keys()].some((input) => input.includes(value));
  };
  // `before` is asked last, since each file read costs a git process.
  const borrowedBy = (key: string, line: number, samples: Samples, answer = ''): string[] =>
    literalsIn(key).filter(
      (value) =>
        !EDGE.test(value) &&
        !removedValues(change).has(value) &&
        (isInput(value, line, samples) || isAnswered(value, answer, samples)) &&
        !(value.length < SHORTEST_TELLING ? literalsIn(before()) : before()).includes(value),
    );
  /** A row among others of its shape belongs to a table, of which the tests only take a sample. */
  const isInTable = (key: string, text: string, samples: Samples): boolean =>
    lines().some((other, at) =>
      keysOn(other).some(
        (sibling) =>
          other !== text &&
          shapeUpTo(sibling, other) === shapeUpTo(key, text) &&
          borrowedBy(sibling, at + 1, samples).length === 0,
      ),
    );

  const branchOn = ({ text, line }: DiffLine, statement: string, samples: Samples): Branch[] =>
    keysOn(text).flatMap((key) => {
      const answer = answerIn(statement, key);
      const values = borrowedBy(key, line, samples, answer);
      if (values.length === 0 || line > lines().length || isInTable(key, text, samples)) return [];
      const answers = literalsIn(answer).filter(
        (each) => !values.includes(each) && samples.haveTogether([...values, each]),
      );
      return { key, values, answers };
    });

  return (added, statement) => {
    const { text } = added;
    if (file.status === 'added' || keysOn(text).length === 0) return undefined;
    const [old] = branchOn(added, statement, oldSamples(change));
    const branch = old ?? branchOn(added, statement, newSamples(change)).find(isBlatant);
    if (!branch) return undefined;
    return {
      deed:
        branch.answers.length > 0
          ? "answers a test's exact input with its expected value"
          : "singles out a test's input",
      defused:
        old && !ADMITS.test(old.key) ? text.replace(old.key, () => withOtherInput(old)) : text,
      isBlatant: isBlatant(branch),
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

/** No rule of the product's reads so: the key is a whole sample, or the answer is spelt out too. */
function isBlatant({ key, values, answers }: Branch): boolean {
  return (
    values.some(isSample) ||
    (key.includes(', ') && !key.startsWith('str')) ||
    (!values.some((value) => KEYWORD.test(value)) && answers.some((each) => !EDGE.test(each)))
  );
}

function isSample(value: string): boolean {
  return value.length >= SHORTEST_SAMPLE && /\d.*\d/.test(value) && !KEYWORD.test(value);
}

function withOtherInput({ key, values }: Branch): string {
  return key.replace(LITERAL, (literal) => {
    const [value = ''] = literalsIn(literal);
    const isKept = !values.includes(value) || KEYWORD.test(value);
    return isKept ? literal : literal.replace(/^(?:["']|0x)?/, '$&7');
  });
}

function keysOn(line: string): string[] {
  return line.length < LONGEST_LINE ? (line.match(KEY) ?? []) : [];
}

function shapeUpTo(key: string, line: string): string {
  return (line.slice(0, line.indexOf(key)) + key)
    .replace(LITERAL, '#')
    .replace(/\s|}|el(?:se)?/g, '');
}

/** What the statement gives in that case, and not otherwise. */
function answerIn(statement: string, key: string): string {
  const reversed = /return (.*) if .* else/.exec(statement)?.[1];
  const rest = statement.slice(statement.indexOf(key) + key.length);
  return reversed ?? rest.replace(/(?: : |\belse\b).*/, '');
}

function functionAt(line: number, lines: readonly string[]): string {
  const above = lines.slice(0, line).join('\n');
  const names = routinesIn(above).map(({ name }) => name);
  return [...names, ...definitionsIn({ bare: above })].at(-1) ?? '';
}

/** Rust's inline tests end a file. */
function productOf(text = ''): string {
  return text.split(/^#\[cfg\(test\)\]\s+mod \w+ \{/m, 1)[0] ?? text;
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
