import type { Ecosystem } from '../../../project/manifests/ecosystem.js';
import type { PlacedUse } from './use.js';

interface Syntax {
  ecosystem: Ecosystem;
  languages: RegExp;
  /** Comments and long strings, which may quote an import without making one. */
  inert: RegExp;
  /** The modules that a line imports. */
  modulesOn: (line: string, code: string) => string[];
}

const SCRIPT_MODULE = String.raw`["']([^"'\s]+)["']`;
const SCRIPT_STATEMENT = new RegExp(
  String.raw`^(?:import ?|(?:import\b|export\b|\})[^"'=()]{0,500}\bfrom ?)${SCRIPT_MODULE}`,
);
const SCRIPT_CALL = new RegExp(
  String.raw`^[^"']*?(?<![\w.])(?:require|import)\(${SCRIPT_MODULE}\)`,
);
const GO_IMPORT = /^(?:import )?(?:[\w.]+ )?"([\w-]+\.[\w.-]+\/[\w./~-]+)"$/;
const PYTHON_FROM = /^from (\w[\w.]*) import [\w(*]/;
const PYTHON_IMPORT = /^import (?!(?:type|meta)$)([\w.]+(?: as \w+)?(?:, ?[\w.]+(?: as \w+)?)*)$/;
/** In code of no stated language, these may be shorthand (`import Button`), Kotlin or SQL. */
const LOOKALIKE =
  /^\s*(?:import (?:[A-Z]|(?:javax?|kotlinx?|scala|androidx?|com|org)\.)[\w., ]*$|use \w+;)/;
const RUST_USE = /^(?:pub(?:\(\w+\))? )?(?:use (?:::)?([a-z]\w*)(?:::|;| as )|extern crate (\w+))/;
const RUBY_REQUIRE = /^require ["'](\w[\w/-]*)["']$/;

const C_COMMENTS = /(?<=^|\s)\/\/.*|(?<=^|\s)\/\*[^]*?(?:\*\/|$)|`[^`]*`/g;

function captured(pattern: RegExp, line: string): string[] {
  return pattern.exec(line)?.slice(1).filter(Boolean) ?? [];
}

const SYNTAXES: Syntax[] = [
  {
    ecosystem: 'go',
    languages: /^(go|golang)$/,
    // Only import declarations are kept, since any other line may hold a bare string.
    inert: /(?<=^|\s)\/\/.*|\n(?:func|var|const|type) [^]*/g,
    modulesOn: (line, code) => (code.includes('import') ? captured(GO_IMPORT, line) : []),
  },
  {
    ecosystem: 'npm',
    languages: /^([cm]?[jt]sx?|javascript|typescript|node|vue|svelte|astro)$/,
    inert: C_COMMENTS,
    modulesOn: (line) =>
      GO_IMPORT.test(line)
        ? []
        : line
            .split(/; ?/)
            .flatMap((part) => [
              ...captured(SCRIPT_STATEMENT, part),
              ...captured(SCRIPT_CALL, part),
            ]),
  },
  {
    ecosystem: 'pypi',
    languages: /^(py|python3?)$/,
    inert: /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|#.*/g,
    modulesOn: (line) => [
      ...captured(PYTHON_FROM, line),
      ...captured(PYTHON_IMPORT, line).flatMap((list) =>
        list.split(/, ?/).map((item) => item.replace(/ as \w+/, '')),
      ),
    ],
  },
  {
    ecosystem: 'cargo',
    languages: /^(rs|rust)$/,
    inert: C_COMMENTS,
    modulesOn: (line, code) =>
      captured(RUST_USE, line).filter(
        (name) => !code.includes(`mod ${name}`) && !code.includes(`::${name};`),
      ),
  },
  {
    ecosystem: 'gem',
    languages: /^(rb|ruby)$/,
    inert: /#.*/g,
    modulesOn: (line) => captured(RUBY_REQUIRE, line),
  },
];

const LONGEST_LINE = 1000;

/** The modules that source code imports, with 0-based lines. With no language, any is tried. */
export function importsIn(code: string, language?: string): PlacedUse[] {
  return SYNTAXES.filter(
    ({ languages }) => language === undefined || languages.test(language),
  ).flatMap(({ ecosystem, inert, modulesOn }) => {
    const live = code.replace(inert, (text) => text.replace(/[^\n]+/g, ''));
    return live.split('\n').flatMap((text, line) => {
      if (text.length > LONGEST_LINE) return [];
      return modulesOn(text.trim().replace(/\s+/g, ' '), live.slice(0, 20_000)).map(
        (name): PlacedUse => ({
          ecosystem,
          name,
          how: 'imports',
          certain: language !== undefined || !LOOKALIKE.test(text),
          line,
        }),
      );
    });
  });
}
