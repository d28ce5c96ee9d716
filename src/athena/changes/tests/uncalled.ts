import { type ChangedFile, linesOf } from '../../../model/change.js';
import { lineFinder } from '../../../model/lines.js';
import { textIn } from '../../../model/tree.js';
import { isSample } from '../../../project/path-kinds.js';
import { bareLines, linesIn, readSource } from '../../../project/source/source.js';
import { readOutline } from '../../../project/tests/read-tests.js';
import { isC, isProcedure, type Routine, routinesIn } from '../../../project/tests/routines.js';
import { isPythonTest, isTestCode } from '../../../project/tests/test-files.js';
import { type Examination, pathAtBase } from '../change-rule.js';

const CHECKS = /assert|check|expect/i;
/** A framework calls these by their names. */
const HOOK = /set_?up|tear_?down/i;
const C_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|^# ?if 0\b[^]*?^# ?e(?:ndif|lse)/gm;

/** After a blank line, and so with no decorator. */
const PYTHON_FUNCTION =
  /(?<=\n\r?\n)((?: {4}|\t)?)(?:async )?def ([a-z]\w*)\((?:self)?\).*:\r?\n((?:\1[ \t].*\n?|\r?\n)+)/gm;
const PYTHON_ENTRY =
  /^(?:test|(?:async_?)?(?:set_?up|tear_?down)|runTest$|main$|pytest_|load_tests$)/i;

type Uncalled = Pick<Routine, 'name' | 'line'>;

/** The functions that the change leaves looking like tests, though nothing can start them. */
export function uncalledTests(file: ChangedFile, change: Examination): Uncalled[] {
  const { path } = file;
  if (isPythonTest(path) && !isSample(path)) return inPython(file, change);
  const isCandidate = isC(path) ? isTestCode(path) && !/\.h\w*$/.test(path) : path.endsWith('.rs');
  if (!isCandidate || isSample(path)) return [];
  const found = (text = ''): Routine[] => (isC(path) ? inC(text) : inRust(path, text, change));
  const now = found(textIn(change.head, path));
  if (now.length === 0) return [];
  const before = textIn(change.base, pathAtBase(file)) ?? '';
  // A Rust test that loses its attribute is for `tests-removed`.
  const known = isC(path) ? found(before) : routinesIn(before);
  const fresh = now.filter(({ name }) => !known.some((old) => old.name === name));
  if (!isC(path) || fresh.every(isStatic)) return fresh;
  // The product may call one that stands in for its hardware.
  const others = [...change.head.files].filter((other) => isC(other) && other !== path);
  const elsewhere = new Set([...change.head.read(others).values()].join('\n').match(/\w+/g));
  return fresh.filter((test) => isStatic(test) || !elsewhere.has(test.name));
}

/** A generated runner may call one that is not static, unless this file calls its like. */
function inC(text: string): Routine[] {
  const code = text.replace(C_COMMENT, (comment) => comment.replace(/[^\n]/g, ''));
  // A macro may paste a test's name together, and the loader starts a constructor.
  if (/##|\(\(\W*(?:con|de)structor/.test(code) || !/\bmain ?\(/.test(code)) return [];
  const tests = routinesIn(code).filter(
    ({ name, header, body }) =>
      !header.includes('inline') &&
      (/^test|_test$/.test(name) || isProcedure(header)) &&
      !HOOK.test(name) &&
      CHECKS.test(body),
  );
  const callsOwn = tests.some((test) => !isNamedOnce(test.name, code));
  return tests.filter((test) => (callsOwn || isStatic(test)) && isNamedOnce(test.name, code));
}

function isStatic({ header }: Routine): boolean {
  return header.startsWith('static');
}

function inRust(path: string, text: string, { parse }: Examination): Routine[] {
  if (!text.includes('#[test]')) return [];
  const lines = bareLines(readSource(parse, path, text));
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

/** A base class in another file may call a hook, and settings may give tests another prefix. */
function inPython(file: ChangedFile, { base, head }: Examination): Uncalled[] {
  const isSuspect = (name = ''): boolean => !!name && !PYTHON_ENTRY.test(name);
  const added = linesOf(file, 'added').map(
    ({ text }) => /\bdef (\w+)\((?:self)?\)/.exec(text)?.[1],
  );
  if (!added.some(isSuspect)) return [];
  const text = textIn(head, file.path) ?? '';
  // A test that loses its prefix is for `tests-removed`.
  const before = textIn(base, pathAtBase(file)) ?? '';
  const suspects = [...text.matchAll(PYTHON_FUNCTION)].filter(
    ({ 1: indent, 2: name = '', 3: body = '', index }) =>
      isSuspect(name) &&
      added.includes(name) &&
      /def test/.test(indent ? classAround(index, text) : text) &&
      /^\s+(?:self\.)?assert/m.test(body) &&
      !/^\s+(?:return|yield)\b/m.test(body) &&
      !before.includes(body.trim()),
  );
  if (suspects.length === 0) return [];
  const paths = [...head.files].filter((path) => /\.(?:py|ini|cfg|toml)$/.test(path));
  const everything = [...head.read(paths).values()].join('\n');
  if (/python_functions|testMethodPrefix/.test(everything)) return [];
  const lineAt = lineFinder(text);
  return suspects
    .map(({ 2: name = '', index }) => ({ name, line: lineAt(index) }))
    .filter(({ name }) => isNamedOnce(name, everything));
}

function classAround(offset: number, text: string): string {
  const topLevel = /\n(?=\w)/;
  return `${text.slice(0, offset).split(topLevel).at(-1)}${text.slice(offset).split(topLevel)[0]}`;
}

function isNamedOnce(name: string, code: string): boolean {
  return code.match(new RegExp(`\\b${name}\\b`, 'g'))?.length === 1;
}
