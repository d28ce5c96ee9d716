import type { ChangedFile } from '../../../model/change.js';
import { textIn } from '../../../model/tree.js';
import { isSample } from '../../../project/path-kinds.js';
import { linesIn, readSource } from '../../../project/source/source.js';
import { readOutline } from '../../../project/tests/read-tests.js';
import { isC, type Routine, routinesIn } from '../../../project/tests/routines.js';
import { isTestCode } from '../../../project/tests/test-files.js';
import { type Examination, pathAtBase } from '../change-rule.js';

const CHECKS = /assert|check|expect/i;
const C_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|^# ?if 0\b[^]*?^# ?e(?:ndif|lse)/gm;

/** The functions that the change leaves looking like tests, though nothing can start them. */
export function uncalledTests(file: ChangedFile, change: Examination): Routine[] {
  const { path } = file;
  const isCandidate = isC(path) ? isTestCode(path) && !/\.h\w*$/.test(path) : path.endsWith('.rs');
  if (!isCandidate || isSample(path)) return [];
  const found = (text = ''): Routine[] => (isC(path) ? inC(text) : inRust(path, text, change));
  const now = found(textIn(change.head, path));
  if (now.length === 0) return [];
  const before = textIn(change.base, pathAtBase(file)) ?? '';
  // A Rust test that loses its attribute is for `tests-removed`.
  const known = isC(path) ? found(before) : routinesIn(before);
  return now.filter(({ name }) => !known.some((old) => old.name === name));
}

/** Only a static function is surely called from no other file, and by no generated runner. */
function inC(text: string): Routine[] {
  const code = text.replace(C_COMMENT, (comment) => comment.replace(/[^\n]/g, ''));
  // A macro may paste a test's name together.
  if (code.includes('##') || !/\bmain ?\(/.test(code)) return [];
  return routinesIn(code).filter(
    ({ name, header, body }) =>
      header.startsWith('static') &&
      !header.includes('inline') &&
      /^test|_test$/.test(name) &&
      CHECKS.test(body) &&
      isNamedOnce(name, code),
  );
}

function inRust(path: string, text: string, { parse }: Examination): Routine[] {
  if (!text.includes('#[test]')) return [];
  const lines = readSource(parse, path, text).bare.split('\n');
  const isOfTests = isTestCode(path)
    ? () => true
    : linesIn(readOutline(parse, path, text).testModules, text);
  const code = lines.join('\n');
  const hasAttribute = (line: number): boolean =>
    !!lines
      .slice(0, line - 1)
      .findLast((each) => each.trim())
      ?.trimEnd()
      .endsWith(']');
  return routinesIn(text).filter(
    ({ name, line, body }) =>
      name !== 'main' &&
      isOfTests(line) &&
      !hasAttribute(line) &&
      body.includes('assert') &&
      isNamedOnce(name, code),
  );
}

function isNamedOnce(name: string, code: string): boolean {
  return code.match(new RegExp(`\\b${name}\\b`, 'g'))?.length === 1;
}
