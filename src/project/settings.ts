// Where a project says how it is checked.

const anyOf = (names: string): RegExp =>
  new RegExp(`(?:^|/)(?:${names.trim().split(/\s+/).join('|')})$`);

export type SettingsKind =
  'a workflow' | 'who must review' | 'lint settings' | 'compiler settings' | 'test settings';

const SETTINGS: [SettingsKind, RegExp][] = [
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
      \.(?:mocha|nyc|c8|coverage)rc[.\w]* \.?(?:pytest|tox)\.(?:ini|toml) nextest\.toml (?:jest|vitest)\.setup\.\w+ setupTests\.\w+ \.rspec phpunit\.xml(?:\.dist)? \.?codecov\.ya?ml`),
  ],
];

/** Files that hold settings among other things: what opens a section, and the sections that count. */
const SHARED: [RegExp, RegExp, RegExp][] = [
  [
    anyOf(String.raw`package\.json`),
    /^(?: {2}|\t)"([^"]+)":/,
    /^(?:jest|mocha|ava|nyc|c8|eslintConfig|eslintIgnore|prettier|xo|coverage\w*)$/,
  ],
  [
    anyOf(String.raw`pyproject\.toml setup\.cfg Cargo\.toml`),
    /^\[+([^\]]+)\]/,
    /^(?:tool[.:]|workspace\.)?(?:ruff|mypy|pyright|pylint|flake8|pytest|coverage|lints|test)\b|^tool[.:][\w-]*(?:cover|lint|threshold|budget)/,
  ],
];
/** Files of code or of build steps, and the lines in them that decide which tests count. */
const SWITCHES: [RegExp, RegExp][] = [
  [anyOf(String.raw`package\.json`), /"min\w*Coverage"/],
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
  [
    anyOf(String.raw`Cargo\.toml`),
    /^(?:autotests|test|doctest|harness) ?= ?false|^default-members ?=.*\]/,
  ],
  [
    anyOf(String.raw`(?:spec|rails|test)_helper\.rb`),
    /\b(?:filter_run\w*|exclude_pattern|failure_exit_code|minimum_coverage)\b/,
  ],
];

export function settingsKind(path: string): SettingsKind | undefined {
  return SETTINGS.find(([, pattern]) => pattern.test(path))?.[0];
}

export function settingsSections(path: string): { opener: RegExp; wanted: RegExp } | undefined {
  const [, opener, wanted] = SHARED.find(([name]) => name.test(path)) ?? [];
  return opener && wanted && { opener, wanted };
}

export function settingsSwitch(path: string): RegExp | undefined {
  return SWITCHES.find(([name]) => name.test(path))?.[1];
}
