// What a test exercises, as opposed to the words that every test has.
import { wordSet } from '../../model/words.js';
import { isLiteral, wordsIn } from '../source/words.js';
import type { Test } from './read-tests.js';

const COMMONPLACE =
  wordSet(`async await const let var val function func fn def do end return new mut
  if else for in of is not and or pass true false True False null nil None undefined void self this
  t T testing done console log print println Log Logf Helper Parallel Skip SkipNow skip pending todo
  pytest skipTest unimplemented expect assert require should to be eq eql equal equals ok Ok strict
  strictEqual deepEqual deepStrictEqual toBe toEqual toStrictEqual toBeTruthy toBeFalsy toBeDefined
  toBeNull be_truthy assertTrue assertFalse assertEqual assertEquals assertNotNull assertThat isTrue
  isEqualTo assert_eq assert_ne assert_equal Assertions Assert Equal Error Errorf Fatal Fatalf err`);
const DECLARED = /\b(?:const|let|var|val|mut) (\w+)|(?<![\w.])(\w+) :?= /g;
const CALLED = /[\w$]+(?=(?:\.(?:bind|call|apply))?\()/g;
const ASSERTION =
  /^(?:(?:not)?(?:[dD]eep)?(?:[sS]trict)?[eE]qual$|assert|expect|refute|should|must|verify|require$|Errorf?$|Fatalf?$|Fail|fail$|raises$|panic$|throw$|raise$)/;
const MATCHER = /^(?:to[A-Z]\w*|throws|rejects|match|approx|unwrap|len|is_\w+|to_\w+|Some|Err)$/;
/** Python asserts with operators, so `match` or `is_valid` is likely the subject. */
const PYTHON_MATCHER = /^(?:approx|len)$/;
const ONLY_SURVIVES = /throw|raise|error|reject|is_ok|^err$/i;

/** A line that starts with a check, by a library's function or a project's own. */
export const CHECK_LINE =
  /^\s*(?:await |self\.|t\.)?(?!expect\.extend)(?:(?:(?:\w+_)?assert|(?:boost_|test_)?(?:expect|check|verify))[\w.]*|require\.\w+|\w*(?:equals?|_eq)|eq|ok|is|throws)(?:!?\(| (?![-+:]?=))/i;

/** A variable, and the function whose result it takes. */
export const RESULT = /^\s*(?:const |let )?(\w+) = (?:await )?(?:\w+(?:\.|::))*(\w+)\(/;

export function isCommonplace(word: string): boolean {
  return COMMONPLACE.has(word);
}

export function bodyWords({ source, body, end }: Test): string[] {
  // RSpec's one-line form is the same test.
  return wordsIn(source, { start: body, end }).flatMap((word) =>
    word === 'is_expected' ? ['expect', 'subject'] : word,
  );
}

/** The literals of a test, and the names that it takes from elsewhere. */
export function substanceOf(test: Test): string[] {
  const declarations = test.source.bare.slice(test.body, test.end).matchAll(DECLARED);
  const own = new Set(Array.from(declarations, ([, declared, assigned]) => declared ?? assigned));
  return bodyWords(test).filter((word) => !COMMONPLACE.has(word) && !own.has(word));
}

/** The functions that a test calls, other than to assert. */
export function subjectsOf(test: Test): string[] {
  const called = new Set(test.source.bare.slice(test.body, test.end).match(CALLED));
  const matcher = test.path.endsWith('.py') ? PYTHON_MATCHER : MATCHER;
  return substanceOf(test).filter(
    (word) => called.has(word) && !ASSERTION.test(word) && !matcher.test(word),
  );
}

export function asserts(test: Test): boolean {
  return bodyWords(test).some((word) => ASSERTION.test(word));
}

/** Whether the test is empty, or compares only constants. */
export function isTrivial(test: Test): boolean {
  return substanceOf(test).every(isLiteral);
}

/** Whether the test only holds a place for one that is yet to be written. */
export function isPlaceholder(test: Test): boolean {
  return isTrivial(test) && !asserts(test);
}

/** Whether a test that checked something no longer does, and calls nothing new that might. */
export function isEmptied(before: Test, after: Test): boolean {
  if (isTrivial(after)) return !isTrivial(before);
  const [old, kept] = [new Set(bodyWords(before)), bodyWords(after)];
  return (
    [...old].some((word) => ASSERTION.test(word)) &&
    kept.every((word) => old.has(word) && !ASSERTION.test(word)) &&
    // "Does not throw" is checked by the call alone.
    ![...old].some((word) => !isLiteral(word) && ONLY_SURVIVES.test(word))
  );
}

export function bodyOf({ source, body, end }: Test): string {
  return source.text.slice(body, end);
}
