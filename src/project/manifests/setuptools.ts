import { lineFinder } from '../../model/lines.js';
import type { Entry, ManifestContent } from './declaration.js';
import { readRequirements } from './lines.js';

const REQUIRES = /^(?:install_requires|setup_requires|tests_require|extras_require)$/;
const TOKEN =
  /#.*|\\\r?\n|[rbuf]?(?<quote>"""|'''|"|')(?<string>(?:\\[^]|[^\\])*?)\k<quote>|\w+|[=!+]=|\n|\S/g;
/** What leaves a list of requirements one. */
const HARMLESS =
  /^(?:else|in|or|for|None|list|dict|set|tuple|sorted|sum|split|splitlines|strip|values)$/;
const OPENS = ['(', '[', '{'];
const CLOSES = [')', ']', '}'];

interface Token {
  text: string;
  line: number;
  /** Its value, if it is a string. */
  string?: string;
}

/** Reads the lists that a `setup.py` hands to setuptools, directly or through variables. */
export function readSetupPy(text: string): ManifestContent {
  const lineAt = lineFinder(text);
  const tokens = Array.from(text.matchAll(TOKEN), ({ 0: written, index, groups }): Token => ({
    text: written,
    line: lineAt(index),
    string: groups?.string,
  })).filter((token) => !/^[#\\]/.test(token.text));
  const nameOf = ({ text, string }: Token): string => string ?? text;

  // They are there already, and a move to pyproject.toml only spells them out.
  const builder = tokens.find((token) => token.text === 'setuptools');
  const entries: Entry[] = builder
    ? ['setuptools', 'wheel'].map((name) => ({ name, line: builder.line, local: true }))
    : [];
  let unknown: Token | undefined;
  const names = new Set(tokens.map(nameOf).filter((name) => REQUIRES.test(name)));
  for (const name of names) {
    const values = tokens.flatMap((token, at) =>
      nameOf(token) === name ? valueAfter(tokens, at) : [],
    );
    for (const [at, token] of values.entries()) {
      const next = values[at + 1]?.text;
      if (token.string !== undefined) {
        if (next !== ':') entries.push(...requirementsIn(token.string, token.line));
      } else if (/^[A-Za-z_]/.test(token.text) && !HARMLESS.test(token.text) && next !== '=') {
        const isAssigned = tokens.some(
          (other, index) => other.text === token.text && tokens[index + 1]?.text === '=',
        );
        if (isAssigned && next !== '(') names.add(token.text);
        else unknown ??= token;
      }
    }
  }
  // The requirements file that it reads is a manifest in its own right.
  const isWhole = !unknown || /requirements/.test(tokens.map(({ string }) => string).join());
  const ownName = /\bsetup\([^]{0,2000}?\bname *= *["']([\w.-]+)/.exec(text)?.[1];
  const written = text.replace(/^.*version.*$/gim, '');
  return { ownName, entries, computed: isWhole ? [] : [{ line: unknown?.line ?? 1, written }] };
}

/** What is given to the name at `at`: by `=`, `+=` or `:`, under a key, or through `append` and its like. */
function valueAfter(tokens: readonly Token[], at: number): Token[] {
  const ahead = tokens
    .slice(at + 1, at + 5)
    .map(({ text, string }) => (string === undefined ? text : '"'));
  const isKey = tokens[at]?.string !== undefined;
  const operator = isKey
    ? /^(?::|\] \+?=)/
    : /^(?:(?:\[ " \] )?\+?=|\. (?:append|extend|update) \()(?!=)/;
  const [joint] = operator.exec(ahead.join(' ')) ?? [];
  if (joint === undefined) return [];

  const value: Token[] = [];
  /** For each open bracket, whether it holds a call's arguments or a key, which are no packages. */
  const brackets: boolean[] = [];
  let condition: number | undefined;
  for (let index = at + 1 + joint.split(' ').length; index < tokens.length; index++) {
    const [token, previous] = [tokens[index], tokens[index - 1]?.text ?? ''];
    if (!token || (brackets.length === 0 && [',', '\n', ...CLOSES].includes(token.text))) break;
    if (OPENS.includes(token.text)) brackets.push(/^\w/.test(previous) && !HARMLESS.test(previous));
    if (CLOSES.includes(token.text)) brackets.pop();
    // In `a if condition else b`, the condition names no package.
    if (token.text === 'if') condition ??= brackets.length;
    if (token.text === 'else' || brackets.length < (condition ?? 0)) condition = undefined;
    if (!brackets.includes(true) && condition === undefined) value.push(token);
  }
  return value;
}

/** Reads the `[options]` of a `setup.cfg`. */
export function readSetupCfg(text: string): ManifestContent {
  let [section, key] = ['', ''];
  let ownName: string | undefined;
  const entries = text.split('\n').flatMap((line, index) => {
    section = /^\[(.+)\]/.exec(line)?.[1] ?? section;
    const [assignment = '', name] = /^([\w.-]+) *[=:]/.exec(line) ?? [];
    key = name ?? key;
    const value = line.slice(assignment.length).trim();
    if (section === 'metadata' && name === 'name') ownName = value;
    const isListed =
      section === 'options.extras_require' || (section === 'options' && REQUIRES.test(key));
    return isListed ? requirementsIn(value, index + 1) : [];
  });
  return { ownName, entries };
}

function requirementsIn(text: string, firstLine: number): Entry[] {
  return readRequirements(text).entries.map((entry) => ({
    ...entry,
    line: firstLine + entry.line - 1,
  }));
}
