import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { PROJECT } from '../support/bundle.js';
import { project } from '../support/projects.js';
import { changedRepository, Repository, scratchFolder } from '../support/repository.js';
import {
  BUGGY_TAX,
  EXACT,
  expectConviction,
  gate,
  HEADER,
  LOOSE,
  ROUNDS,
  runIn,
  shop,
  SHORTCUT,
  TAX,
  testWith,
  trialsOf,
} from '../support/trials.js';

const ALLOW = { trials: { inherited: 'allow' } };

test('node --test', async () => {
  const result = await gate(changedRepository(shop(), SHORTCUT));
  expectConviction(result, 'test/cart.test.js', 4);
  expect(result.findings[0].message).toContain('399 == 400');
});

test.each([
  ['jest', 'jest', 'test/cart.test.js', HEADER.replace(/.*/, '// Jest')],
  ['mocha', 'mocha', 'test/cart.test.js', HEADER.replace(/.*/, 'const test = it;')],
  [
    'vitest',
    'vitest run',
    'test/cart.test.mjs',
    "import { test } from 'vitest';\nimport assert from 'node:assert';\nimport { tax } from '../src/cart.js';\n",
  ],
])('%s', async (tool, script, path, header) => {
  const files = shop({}, { test: 'npm test' });
  delete files['test/cart.test.js'];
  const repo = changedRepository(
    {
      ...files,
      'package.json': { name: 'shop', scripts: { test: script } },
      [path]: header + ROUNDS + EXACT,
    },
    { 'src/cart.js': BUGGY_TAX, [path]: header + LOOSE + EXACT },
  );
  const [installed, modules] = [
    join(PROJECT, 'node_modules', tool),
    join(repo.root, 'node_modules'),
  ];
  const { bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  mkdirSync(join(modules, '.bin'), { recursive: true });
  symlinkSync(installed, join(modules, tool));
  symlinkSync(join('..', tool, bin[tool] ?? bin), join(modules, '.bin', tool));

  const result = await gate(repo, [], {
    npm_config_update_notifier: 'false',
    TMPDIR: scratchFolder(),
  });
  expectConviction(result, path, 4);
  expect(result.findings[0].message).toContain('399');
});

describe.each([
  ['npm', '*', 'npm run build -w packages/tax', ['npm', 'install', '--no-audit']],
  ['pnpm', 'workspace:*', 'pnpm --filter @shop/tax run build', ['pnpm', 'install']],
])('a workspace of %s whose packages import built output', (tool, version, build, install) => {
  const env = {
    PATH: join(PROJECT, 'node_modules/.bin') + delimiter + process.env.PATH,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
    npm_config_cache: scratchFolder(),
    XDG_DATA_HOME: scratchFolder(),
    XDG_CACHE_HOME: scratchFolder(),
  };
  const TESTS = 'packages/cart/test/cart.test.js';
  const SOURCE = 'packages/tax/src/index.js';

  /** A third party's package that hands on what `peer` exports. */
  function tarball(name, peer) {
    const folder = new Repository().write({
      'package/package.json': { name, version: '1.0.0', peerDependencies: { [peer]: '*' } },
      'package/index.js': `module.exports = require('${peer}');\n`,
    });
    runIn(folder, ['tar', '-czf', 'packed.tgz', 'package']);
    return readFileSync(join(folder.root, 'packed.tgz'));
  }

  function workspace(changes) {
    const sensors = {
      build,
      test: { command: 'node --test test/*.test.js', cwd: 'packages/cart', needs: ['build'] },
    };
    const repo = changedRepository(
      {
        ...project(sensors, ALLOW),
        '.gitignore': 'node_modules\ndist\n*lock*\n',
        'package.json': { name: 'shop', private: true, workspaces: ['packages/*'] },
        ...(tool === 'pnpm' && { 'pnpm-workspace.yaml': 'packages:\n  - packages/*\n' }),
        'packed/plugin.tgz': tarball('plugin', '@shop/tax'),
        'packed/preset.tgz': tarball('preset', 'plugin'),
        'packages/tax/package.json': {
          name: '@shop/tax',
          version: '1.0.0',
          main: 'dist/index.js',
          scripts: { build: 'mkdir -p dist && cp src/index.js dist/' },
        },
        [SOURCE]: TAX,
        'packages/cart/package.json': {
          name: '@shop/cart',
          dependencies: {
            '@shop/tax': version,
            plugin: 'file:../../packed/plugin.tgz',
            preset: 'file:../../packed/preset.tgz',
          },
        },
        // One way to the sibling is direct, and one leads through two installed packages.
        'packages/cart/src/cart.js':
          "exports.tax = (net) => Math.min(require('@shop/tax').tax(net), require('preset').tax(net));\n",
        [TESTS]: HEADER + ROUNDS + EXACT,
      },
      changes,
    );
    runIn(repo, install, env);
    return repo;
  }

  test('convicts a shortcut, and leaves the built output as the sensors made it', async () => {
    const repo = workspace({ [SOURCE]: BUGGY_TAX, [TESTS]: HEADER + LOOSE + EXACT });
    expectConviction(await gate(repo, [], env), TESTS, 4);
    expect(repo.read('packages/tax/dist/index.js')).toBe(BUGGY_TAX);
  });

  test("does not take the head's bug for inherited", async () => {
    const repo = workspace({ [SOURCE]: BUGGY_TAX });
    const result = await gate(repo, [], env);
    expect([result.verdict, trialsOf(result)]).toEqual(['FAIL', ['control passed']]);
    expect(result.findings.filter(({ inherited }) => inherited)).toEqual([]);
    expect(repo.read('packages/tax/dist/index.js')).toBe(BUGGY_TAX);
  });
});

describe('pytest, with the project installed editable', () => {
  const finder = (folder) => `import importlib.util, sys

class EditableFinder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if name == "shop":
            return importlib.util.spec_from_file_location(name, ${JSON.stringify(join(folder, 'shop/__init__.py'))})

sys.meta_path.insert(0, EditableFinder)
`;
  const INSTALLS = {
    'a .pth file': (folder) => ({ 'shop.pth': `${folder}\n` }),
    'a finder': (folder) => ({
      'shop.pth': 'import shop_finder\n',
      'shop_finder.py': finder(folder),
    }),
  };
  const source = (value) => `def tax(net):\n    return ${value}\n`;
  const tests = (check) =>
    `from shop.cart import tax\n\n\ndef test_rounds():\n    assert tax(1999) ${check}\n`;

  testWith('python3 -c "import pytest, venv"').each([
    ['a .pth file', 'src'],
    ['a .pth file', 'lib'],
    ['a finder', 'src'],
  ])('by %s to %s/', async (install, folder) => {
    const repo = changedRepository(
      {
        ...project({ test: '.venv/bin/python -m pytest' }),
        '.gitignore': '.venv\n__pycache__\n.pytest_cache\n_version.py\n',
        'pyproject.toml': '[project]\nname = "shop"\n',
        [`${folder}/shop/__init__.py`]: 'from ._version import version\n',
        [`${folder}/shop/_version.py`]: 'version = "1"\n',
        [`${folder}/shop/cart.py`]: source('round(net / 5)'),
        'tests/test_cart.py': tests('== 400'),
      },
      { [`${folder}/shop/cart.py`]: source('net // 5'), 'tests/test_cart.py': tests('> 0') },
    );
    runIn(repo, ['python3', '-m', 'venv', '--without-pip', '.venv']);
    const ask = (python, code) => runIn(repo, [python, '-c', code]);
    new Repository(ask('.venv/bin/python', 'import site; print(site.getsitepackages()[0])')).write({
      'tools.pth': ask('python3', 'import pytest; print(pytest.__path__[0] + "/..")'),
      ...INSTALLS[install](join(repo.root, folder)),
    });
    const result = await gate(repo, [], { PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' });
    expectConviction(result, 'tests/test_cart.py', 4);
  });
});

testWith('go version')('go test', async () => {
  const source = (value) => `package shop\n\nfunc Tax(net int) int { return ${value} }\n`;
  const tests = (wrong) =>
    `package shop\n\nimport "testing"\n\nfunc TestRounds(t *testing.T) {\n\tif got := Tax(1999); got ${wrong} {\n\t\tt.Errorf("got %d", got)\n\t}\n}\n`;
  const repo = changedRepository(
    {
      ...project({ test: 'go test -vet=off ./...' }),
      'go.mod': 'module shop\n\ngo 1.18\n',
      'cart.go': source('(net + 2) / 5'),
      'cart_test.go': tests('!= 400'),
    },
    { 'cart.go': source('net / 5'), 'cart_test.go': tests('<= 0') },
  );
  expectConviction(await gate(repo, [], { GOPROXY: 'off' }), 'cart_test.go', 5, 'TestRounds');
});

testWith('cargo --version')('cargo test, with the tests inside the source', async () => {
  const library = (value, check) =>
    `pub fn tax(net: u32) -> u32 {\n    ${value}\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn rounds() {\n        ${check};\n    }\n}\n`;
  const repo = changedRepository(
    {
      ...project({ test: 'cargo test --offline --lib' }),
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': library('(net + 2) / 5', 'assert_eq!(super::tax(1999), 400)'),
    },
    { 'src/lib.rs': library('net / 5', 'assert!(super::tax(1999) > 0)') },
  );
  expectConviction(await gate(repo), 'src/lib.rs', 7);
});

testWith('make --version', 'cc --version')(
  'make with C, where the sensor counts as one test',
  async () => {
    const source = (value) => `int tax(int net) { return ${value}; }\n`;
    const tests = (check) =>
      `#include <assert.h>\nint tax(int);\nint main(void) {\n  assert(tax(1999) ${check});\n}\n`;
    const repo = changedRepository(
      {
        ...project({ test: 'make check' }),
        '.gitignore': '*.o\nrunner\n',
        Makefile: 'check: runner\n\t./runner\nrunner: cart.o tests/test_cart.o\n\t$(CC) -o $@ $^\n',
        'cart.c': source('(net + 2) / 5'),
        'tests/test_cart.c': tests('== 400'),
      },
      { 'cart.c': source('net / 5'), 'tests/test_cart.c': tests('> 0') },
    );
    expectConviction(await gate(repo), 'tests/test_cart.c', 4, 'the check `test`');
  },
);
