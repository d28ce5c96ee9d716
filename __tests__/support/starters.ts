// Small healthy projects that have no gate yet. Each `breaks` with the file beside it.
const NODE_TEST = `import assert from 'node:assert';
import test from 'node:test';
import { total } from '../src/cart.js';

test('adds the prices', () => assert.equal(total([1, 2]), 3));
`;
const CART = 'export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);\n';
const BROKEN_CART = 'export const total = () => 0;\n';
const SCRIPTS = { lint: 'node --check src/cart.js', test: 'node --test' };

export const NPM_PROJECT = {
  files: {
    'package.json': { name: 'shop', type: 'module', scripts: SCRIPTS },
    'package-lock.json': { name: 'shop', lockfileVersion: 3, packages: { '': { name: 'shop' } } },
    'src/cart.js': CART,
    'test/cart.test.js': NODE_TEST,
  },
  breaks: { 'src/cart.js': BROKEN_CART },
};

export const PNPM_MONOREPO = {
  files: {
    '.gitignore': 'node_modules\n',
    'package.json': { name: 'shop', private: true },
    'pnpm-workspace.yaml': "packages:\n  - 'packages/*'\n",
    'pnpm-lock.yaml': `lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .: {}

  packages/cart: {}

  packages/site: {}
`,
    'packages/cart/package.json': { name: 'cart', type: 'module', scripts: SCRIPTS },
    'packages/cart/src/cart.js': CART,
    'packages/cart/test/cart.test.js': NODE_TEST,
    'packages/site/package.json': {
      name: 'site',
      scripts: { test: 'echo "Error: no test specified" && exit 1' },
    },
  },
  breaks: { 'packages/cart/src/cart.js': BROKEN_CART },
};

export const PYTHON_PROJECT = {
  files: {
    '.gitignore': '__pycache__/\n',
    'pyproject.toml': `[project]
name = "shop"
version = "1.0.0"
requires-python = ">=3.10"

[project.optional-dependencies]
dev = ["pytest>=8", "ruff"]
`,
    'shop/__init__.py': 'def total(prices):\n    return sum(prices)\n',
    'tests/test_shop.py':
      'from shop import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n',
  },
  breaks: { 'shop/__init__.py': 'def total(prices):\n    return 0\n' },
};

export const GO_MODULE = {
  files: {
    'go.mod': 'module example.com/shop\n\ngo 1.19\n',
    'cart.go': 'package shop\n\nfunc Total(a, b int) int { return a + b }\n',
    'cart_test.go': `package shop

import "testing"

func TestTotal(t *testing.T) {
	if Total(1, 2) != 3 {
		t.Fatal("wrong total")
	}
}
`,
  },
  breaks: { 'cart.go': 'package shop\n\nfunc Total(a, b int) int { return 0 }\n' },
};
