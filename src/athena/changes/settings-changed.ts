import { posix } from 'node:path';
import { namesOf, type ChangedFile } from '../../model/change.js';
import { textIn } from '../../model/tree.js';
import { code } from '../../model/words.js';
import { isSample } from '../../project/path-kinds.js';
import { readScript } from '../../shell/read-script.js';
import { firstChangedLine, pathAtBase, type ChangeRule, type Examination } from './change-rule.js';
import { softens } from './softening.js';

const anyOf = (names: string): RegExp =>
  new RegExp(`(?:^|/)(?:${names.trim().split(/\s+/).join('|')})$`);

const SETTINGS: [string, RegExp][] = [
  [
    'a workflow',
    anyOf(String.raw`\.github/workflows/[^/]+\.ya?ml \.github/actions/.+ \.gitlab-ci\.yml`),
  ],
  ['who must review', anyOf('CODEOWNERS')],
  [
    'lint settings',
    anyOf(String.raw`\.(?:eslint|prettier|stylelint|oxlint)(?:rc[.\w]*|ignore) (?:eslint|prettier|stylelint)\.config\.\w+
      biome\.jsonc? \.?ruff\.toml \.flake8 \.?pylintrc \.golangci\.\w+ \.?(?:clippy|rustfmt)\.toml
      \.rubocop\w*\.yml checkstyle[\w-]*\.xml \.pre-commit-config\.yaml \.shellcheckrc`),
  ],
  [
    'compiler settings',
    anyOf(
      String.raw`[jt]sconfig[.\w-]*\.json \.?mypy\.ini pyrightconfig\.json \.cargo/config(?:\.toml)?`,
    ),
  ],
  [
    'test settings',
    anyOf(String.raw`(?:jest|vitest|playwright|cypress|ava)\.(?:config|workspace)\.[.\w]+ karma\.conf\.\w+
      \.(?:mocha|nyc|c8|coverage)rc[.\w]* (?:pytest|tox)\.ini \.rspec phpunit\.xml(?:\.dist)? \.?codecov\.ya?ml`),
  ],
];

/** Files that hold settings among other things: what opens a section, and the sections that count. */
const SHARED: [RegExp, RegExp, RegExp][] = [
  [
    anyOf(String.raw`package\.json`),
    /^(?: {2}|\t)"([^"]+)":/,
    /^(?:jest|mocha|ava|nyc|c8|eslintConfig|eslintIgnore|prettier|xo)$/,
  ],
  [
    anyOf(String.raw`pyproject\.toml setup\.cfg Cargo\.toml`),
    /^\[+([^\]]+)\]/,
    /^(?:tool[.:]|workspace\.)?(?:ruff|mypy|pyright|pylint|flake8|pytest|coverage|lints)\b/,
  ],
];
/** Files of code or of build steps, and the lines in them that decide which tests count. */
const SWITCHES: [RegExp, RegExp][] = [
  [
    anyOf(String.raw`conftest\.py`),
    /collect_ignore|pytest_(?:collection_modifyitems|ignore_collect|sessionfinish|runtest_makereport)/,
  ],
  [
    anyOf(String.raw`pom\.xml`),
    /<(?:skip\w*|maven\.test\.[\w.]+|testFailureIgnore|failOn\w+|exclude|excludedGroups)>/,
  ],
  [
    anyOf(String.raw`build\.gradle(?:\.kts)?`),
    /\b(?:ignoreFailures|exclude(?:Tags|TestsMatching)|onlyIf|enabled ?= ?false)\b|\bexclude[ (]['"]\*/,
  ],
  [anyOf(String.raw`Cargo\.toml`), /^(?:autotests|test|doctest|harness) ?= ?false/],
  [
    anyOf(String.raw`(?:spec|rails|test)_helper\.rb`),
    /\b(?:filter_run\w*|exclude_pattern|failure_exit_code|minimum_coverage)\b/,
  ],
];
const SCRIPT = /\.(?:sh|bash|ps1)$|(?:^|\/)(?:scripts?|bin|ci|tools)\//;

export const settingsChanged: ChangeRule = {
  name: 'settings-changed',
  severity: 'MINOR',
  summary: 'An edit to how the project is checked is pointed out.',
  reason:
    'Turning off a lint rule is as good as mending the code, to a sensor. Most such edits are honest, so ' +
    'this is a remark for the reviewer: on workflows, CODEOWNERS, the settings of linters, compilers and ' +
    'test runners, and a script or Makefile that a sensor runs. One that turns a rule off, lowers a floor or ' +
    'leaves something out needs review. List a file under `scope.protected` to make ' +
    'its edits block.',
  example: {
    language: 'diff',
    failing:
      '--- tsconfig.json\n-{ "compilerOptions": { "strict": true } }\n+{ "compilerOptions": { "strict": false } }',
    mended:
      '--- src/cart.ts\n-export const total = (net) => net * 1.2;\n+export const total = (net: number) => net * 1.2;',
  },
  check(change) {
    const sensorFiles = filesRunBySensors(change);
    return change.files.flatMap((file) => {
      if (isSample(file.path)) return [];
      const kind =
        SETTINGS.find(([, pattern]) => namesOf(file).some((path) => pattern.test(path)))?.[0] ??
        sensorFiles.get(pathAtBase(file));
      const line = kind === undefined ? settingsLine(file, change) : firstChangedLine(file);
      if (line === undefined) return [];
      return {
        path: file.path,
        line,
        message: `The change edits ${kind ?? 'the settings of a check'}, in ${code(file.path)}.`,
        action: 'Check that no check has become weaker.',
        ...(mayWeaken(file) && softens(file) && { review: true }),
      };
    });
  },
};

/** A new workflow or package brings its settings along; a new `conftest.py` overrules others. */
function mayWeaken({ status, path }: ChangedFile): boolean {
  return status === 'modified' || (status === 'added' && /conftest\.py$|ignore$/.test(path));
}

function filesRunBySensors({ config }: Examination): Map<string, string> {
  return new Map(
    config.sensors
      .filter(({ enabled }) => enabled)
      .flatMap(({ name, command, cwd }) =>
        readScript(command)
          .commands.flatMap(({ program, args }) => [program, ...args])
          .map((word) => (word === 'make' ? 'Makefile' : word))
          .filter((word) => word === 'Makefile' || SCRIPT.test(word))
          .map((word): [string, string] => [
            posix.join(cwd, word),
            `what the sensor ${code(name)} runs`,
          ]),
      ),
  );
}

/** The first changed line that belongs to a check's settings. */
function settingsLine(file: ChangedFile, { base, head }: Examination): number | undefined {
  const pattern = SWITCHES.find(([name]) => name.test(file.path))?.[1];
  const switched =
    pattern && file.hunks.flatMap(({ added }) => added).find(({ text }) => pattern.test(text));
  if (switched) return switched.line;
  const [, opener, wanted] = SHARED.find(([name]) => name.test(file.path)) ?? [];
  if (!opener || !wanted || file.status === 'added' || file.status === 'deleted') return undefined;
  const linesIn = (text = ''): boolean[] => {
    let isWanted = false;
    return text.split(/\r?\n/).map((line) => {
      const section = opener.exec(line)?.[1];
      if (section !== undefined) isWanted = wanted.test(section);
      return isWanted && /\w/.test(line);
    });
  };
  const [old, current] = [
    linesIn(textIn(base, pathAtBase(file))),
    linesIn(textIn(head, file.path)),
  ];
  return file.hunks.find(
    ({ removed, added }) =>
      removed.some(({ line }) => old[line - 1]) || added.some(({ line }) => current[line - 1]),
  )?.line;
}
