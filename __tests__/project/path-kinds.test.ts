import * as kinds from '../../src/project/path-kinds.js';

const KINDS = ['isInstalled', 'isVendored', 'isSample', 'isShowpiece', 'isAside', 'isGenerated'];

test.each([
  ['web/node_modules/a/index.js', KINDS],
  ['.venv/lib/python3.12/site-packages/a/setup.py', KINDS],
  ['venv/bin/activate.py', KINDS],
  ['vendor/acme/cart/composer.json', KINDS],
  ['vendor/sqlite.c', KINDS.slice(1, 5)],
  ['third_party/zlib/Cargo.toml', KINDS.slice(1, 5)],
  ['src/__fixtures__/package.json', KINDS.slice(2, 5)],
  ['parser/test-data/PLAN.md', KINDS.slice(2, 5)],
  ['examples/cart/PLAN.md', KINDS.slice(3, 5)],
  ['docs/package.json', ['isAside']],
  ['packages/ui/dist/index.js', ['isGenerated']],
  ['src/commands/venv/create.py', []],
  ['src/vendors/list.ts', []],
  ['src/build.ts', []],
])('%s', (path, expected) => {
  expect(KINDS.filter((kind) => kinds[kind](path))).toEqual(expected);
});
