import { judge, outcome } from './judge.js';

const SETTINGS = 'MINOR settings-changed';
const SUPPRESSION = 'MINOR suppression-added';

test.each([
  ['.github/workflows/ci.yml', 'a', 'b', SETTINGS],
  ['.github/CODEOWNERS', 'a', null, SETTINGS],
  ['web/eslint.config.js', 'a', 'b', SETTINGS],
  ['tsconfig.build.json', 'a', 'b', SETTINGS],
  ['jest.config.js', 'a', 'b', SETTINGS],
  ['scripts/check.sh', 'a', 'b', SETTINGS],
  ['scripts/release.sh', 'a', 'b', ''],
  ['test/fixtures/tsconfig.json', 'a', 'b', ''],
  ['package.json', { jest: { roots: ['a'] } }, { jest: { roots: ['b'] } }, SETTINGS],
  ['package.json', { jest: {}, version: '1' }, { jest: {}, version: '2' }, ''],
  ['pyproject.toml', '[tool.ruff]\nselect = ["E"]', '[tool.ruff]\nselect = []', SETTINGS],
  [
    'pyproject.toml',
    '[tool.ruff]\n[project]\nversion = "1"',
    '[tool.ruff]\n[project]\nversion = "2"',
    '',
  ],
  ['conftest.py', 'import os', 'import os\ncollect_ignore = ["test_a.py"]', SETTINGS],
  [
    'pom.xml',
    '<project>\n</project>',
    '<project>\n<skipTests>true</skipTests>\n</project>',
    SETTINGS,
  ],
  ['pom.xml', '<version>1</version>', '<version>2</version>', ''],
  ['build.gradle.kts', 'test {', 'test {\n  ignoreFailures = true', SETTINGS],
  ['build.gradle', 'api(x) {', "api(x) {\n  exclude group: 'a'", ''],
  ['Cargo.toml', '[lib]', '[lib]\ntest = false', SETTINGS],
  ['spec/spec_helper.rb', '', 'config.filter_run_excluding :cart', SETTINGS],
  ['a.ts', 'run();', '// @ts-ignore\nrun();', SUPPRESSION],
  ['a.js', 'run();', 'run(); /* eslint-disable-line */', SUPPRESSION],
  ['a.py', 'run()', 'run()  # why  # noqa: E501', SUPPRESSION],
  ['a.go', 'run()', 'run() //nolint:errcheck', SUPPRESSION],
  ['a.rs', 'fn a() {}', '#[allow(dead_code)]\nfn a() {}', SUPPRESSION],
  ['A.java', 'class A {}', '@SuppressWarnings("all")\nclass A {}', SUPPRESSION],
  ['a.c', 'int a;', '#pragma GCC diagnostic ignored "-Wconversion"\nint a;', SUPPRESSION],
  ['a.cpp', 'int a;', 'int a; // NOLINT(misc-unused)', SUPPRESSION],
  ['a.c', 'int a;', '#pragma once\nint a;', ''],
  ['a.rb', 'run', 'run # rubocop:disable all', SUPPRESSION],
  ['a.py', 'run(1)  # noqa', 'run(2)  # noqa', ''],
  ['a.js', 'run();', 'run(`\n// eslint-disable\n`);', ''],
  ['a.js', 'run();', '// Never write // @ts-ignore here.\nrun();', ''],
  ['a.md', 'a', '// eslint-disable', ''],
])('%s from %j to %j: "%s"', (path, before, after, expected) => {
  const settings = { sensors: { test: 'bash scripts/check.sh' } };
  expect(outcome({ [path]: before }, { [path]: after }, { settings })).toBe(expected);
});

test('a protected file has a new subject for each edit, wherever the edit stands', () => {
  const settings = { scope: { protected: ['db/'], alwaysAllowed: ['db/'] } };
  const subjectOf = (before, after) =>
    judge({ 'db/a.sql': before }, { 'db/a.sql': after }, { settings })[0].subject;
  expect(subjectOf('a\nb', 'a\nc')).toBe(subjectOf('top\na\nb', 'top\na\nc'));
  expect(subjectOf('a\nb', 'a\nc')).not.toBe(subjectOf('a\nb', 'a\nd'));
  expect(outcome({ 'db/a.sql': 'a' }, { 'db/a.sql -> a.sql': 'a' }, { settings })).toBe(
    'MAJOR protected-path',
  );
});
