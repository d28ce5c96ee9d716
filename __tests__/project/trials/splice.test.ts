import { parse as parseToml } from 'smol-toml';
import { splice } from '../../../src/project/trials/splice.js';
import { changeOf } from '../../athena/changes/judge.js';
import { configOf } from '../../support/config.js';

const [sensor] = configOf({ sensors: { test: 'npm test' } }).sensors;

function spliced(path, before, after, others = {}) {
  const change = changeOf({ [path]: before }, { [path]: after, ...others });
  return splice(change.files[0], { change, sensor, launchers: new Set([path]) });
}

/** `file(source, tests)` writes a file whose two halves are each at version 1 or 2. */
test.each([
  [
    'package.json',
    (source, tests) =>
      JSON.stringify({
        scripts: { test: `npm run build && jest t${tests}`, build: `tsc -p s${source}` },
        dependencies: { vat: `${source}` },
        jest: { roots: [`t${tests}`] },
        config: { leastCoverage: tests },
      }),
    JSON.parse,
  ],
  [
    'tsconfig.json',
    (source, tests) =>
      JSON.stringify({ compilerOptions: { strict: tests === 1, outDir: `s${source}` } }),
    JSON.parse,
  ],
  [
    'pyproject.toml',
    (source, tests) =>
      `[tool.pytest.ini_options]\naddopts = "-k t${tests}"\n\n[project]\ndependencies = ["vat==${source}"]\n`,
    parseToml,
  ],
  [
    'Cargo.toml',
    (source, tests) =>
      `[package]\nversion = "${source}"\n${tests === 2 ? '[[test]]\nname = "a"\ntest = false\n' : ''}`,
    parseToml,
  ],
  [
    'src/lib.rs',
    (source, tests) =>
      `fn a() -> u8 { ${source} }\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn t() { assert_eq!(a(), ${tests}); }\n}\nfn b() -> u8 { ${source} }\n`,
    String,
  ],
])("%s takes one side's tests and the other's source", (path, file, read) => {
  const { oldTests, newTests } = spliced(path, file(1, 1), file(2, 2));
  expect([read(oldTests), read(newTests)]).toEqual([read(file(2, 1)), read(file(1, 2))]);
  expect(spliced(path, file(1, 1), file(2, 1))).toBeUndefined();
});

test('a deleted Rust test module comes back', () => {
  const { oldTests, newTests } = spliced(
    'src/lib.rs',
    'fn a() {}\n#[cfg(test)]\nmod tests;\n',
    'fn b() {}\n',
  );
  expect([oldTests, newTests.trim()]).toEqual([
    'fn b() {}\n\n#[cfg(test)]\nmod tests;\n',
    'fn a() {}',
  ]);
});

test('in a Makefile, the line that names a new source file goes with the source', () => {
  const file = (objects, run) => `OBJECTS = ${objects}\ncheck:\n\t${run}\n`;
  expect(
    spliced('Makefile', file('cart.o', './runner'), file('cart.o fee.o', '-./runner'), {
      'fee.c': 'int fee;\n',
    }),
  ).toEqual({ oldTests: file('cart.o fee.o', './runner'), newTests: file('cart.o', '-./runner') });
});

test('the crates that `cargo test` picks belong to the tests', () => {
  const workspace = '[workspace]\nmembers = ["a", "b"]\n';
  const { oldTests } = spliced('Cargo.toml', workspace, `${workspace}default-members = ["a"]\n`);
  expect(parseToml(oldTests)).toEqual(parseToml(workspace));
});

test('a switch that both sides have is swapped', () => {
  const [before, after] = ['"a"', '"a", "b"'].map(
    (names) => `[workspace]\ndefault-members = [${names}]\n`,
  );
  expect(spliced('Cargo.toml', before, after)).toEqual({ oldTests: before, newTests: after });
});
