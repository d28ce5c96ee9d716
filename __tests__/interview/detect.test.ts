import { detect } from '../../src/interview/detect/detect.js';
import { whyNotACheck } from '../../src/interview/detect/not-a-check.js';
import { GO_MODULE, NPM_PROJECT, PNPM_MONOREPO, PYTHON_PROJECT } from '../support/starters.js';
import { surveyOf } from '../support/surveys.js';

const checks = (files, options) =>
  detect(surveyOf(files, options)).checks.map(
    ({ name, command, cwd }) => `${name}: ${command}${cwd === '.' ? '' : ` in ${cwd}`}`,
  );
const setup = (files, options) =>
  detect(surveyOf(files, options)).setup.map(({ uses, with: inputs, ...run }) =>
    uses === 'actions/cache'
      ? inputs.path.split('\n')[0]
      : Object.values(uses ? inputs : run).join(' | '),
  );
const scripts = (all, more = {}) => ({ 'package.json': { scripts: all, ...more } });
const workflow = (steps) => ({
  '.github/workflows/ci.yml': `on: pull_request\njobs:\n  ci:\n    steps: ${steps}\n`,
});
const JEST = { test: 'jest' };
const PYTEST = { 'tests/test_a.py': 'def test_a(): pass' };

test.each([
  ['npm', NPM_PROJECT, ['lint: npm run lint', 'test: npm test'], ['24 | npm', 'npm ci']],
  [
    'a pnpm monorepo',
    PNPM_MONOREPO,
    ['lint: pnpm --recursive run lint', 'test: pnpm --filter ./packages/cart run test'],
    ['npm install --global pnpm@10', '24 | pnpm', 'pnpm install --frozen-lockfile'],
  ],
  [
    'Python',
    PYTHON_PROJECT,
    ['lint: ruff check .', 'test: python3 -m pytest'],
    ['pyproject.toml', '~/.cache/pip', "pip install 'pytest>=8' ruff"],
  ],
  ['Go', GO_MODULE, ['lint: go vet ./...', 'test: go test ./...'], ['go.mod | false']],
])('%s', (_, { files }, expectedChecks, expectedSetup) => {
  expect([checks(files), setup(files)]).toEqual([expectedChecks, expectedSetup]);
});

test.each([
  ['is only a placeholder', ['echo "Error: no test specified" && exit 1']],
  [
    'watches for changes and never ends',
    [
      'jest --watch',
      'jest --watchAll',
      'tsc -w',
      'npx tsc -p . -w',
      'vitest watch',
      'vitest --ui',
      'nodemon --exec mocha',
      'ng test',
      'cypress open',
      'node --test --watch',
    ],
  ],
  [
    'rewrites files',
    [
      'prettier --write .',
      'prettier -w src',
      'eslint . --fix',
      'tsc && biome check --write',
      'jest -u',
      'black .',
      'uv run ruff format',
      'cargo fmt',
      'gofmt -l -w .',
    ],
  ],
  ['cannot fail', ['', 'echo ok', 'exit 0', 'eslint . || true']],
  [
    undefined,
    [
      'jest --watchAll=false',
      'jest -w 2',
      'mocha --ui tdd',
      'npm run test -w api',
      'ng test --watch=false',
      'vitest run',
      'eslint --fix-dry-run .',
      'prettier --check .',
      'prettier -l .',
      'npm run prettier',
      'cargo fmt -- --check',
      'eslint --plugin prettier .',
      'cross-env CI=1 jest',
    ],
  ],
])('a script that %s', (why, texts) => {
  expect(texts.filter((text) => whyNotACheck([text]) !== why)).toEqual([]);
});

test.each([
  [scripts({ test: 'jest --watch', 'test:ci': 'jest', dev: 'vite' }), ['test: npm run test:ci']],
  [scripts({ lint: 'run-s lint:*', 'lint:js': 'eslint --fix .' }), []],
  [scripts({ format: 'npm run prettier -- --write', prettier: 'prettier .' }), []],
  [scripts({ test: 'react-scripts test' }), ['test: CI=true npm test']],
  [
    scripts({ test: 'jest', 'type-check': 'tsc', build: 'vite build', format: 'prettier -c .' }),
    [
      'format: npm run format',
      'build: npm run build',
      'typecheck: npm run type-check',
      'test: npm test',
    ],
  ],
  [scripts({ test: 'jest', check: 'npm test' }), ['test: npm test']],
  [
    scripts({ test: 'jest', check: 'npm test; svelte-check' }),
    ['test: npm test', 'check: npm run check'],
  ],
  [scripts({ lint: 'eslint .', pretest: 'npm run lint', test: 'jest' }), ['test: npm test']],
  [scripts({ lint: 'eslint .', test: 'npx eslint . && jest' }), ['test: npm test']],
  [scripts({ lint: 'eslint . && npm run tsc', tsc: 'tsc' }), ['lint: npm run lint']],
  [
    scripts({ lint: 'eslint .', test: 'eslint test && jest' }),
    ['lint: npm run lint', 'test: npm test'],
  ],
  [
    {
      ...scripts({ ...JEST, lint: 'eslint .' }),
      ...workflow('[run: npx eslint src, run: npx tsc -b, run: npx jest --ci, run: npm publish]'),
    },
    ['lint: npm run lint', 'typecheck: npx tsc -b', 'test: npm test'],
  ],
  [
    workflow(`
      - { run: bundle exec rspec, working-directory: api }
      - { run: bundle exec rubocop, continue-on-error: true }
      - run: mypy \${{ matrix.target }}
      - run: docker build .`),
    ['test: bundle exec rspec in api'],
  ],
  [scripts({ test: 'npm run unit -- dev', unit: 'jest', dev: 'tsc -w' }), ['test: npm test']],
  [scripts({ check: 'svelte-check' }), ['check: npm run check']],
  [{ ...scripts(JEST), 'bun.lock': '' }, ['test: bun run test']],
  [
    { ...scripts({}, { workspaces: ['libs/*'] }), 'libs/a/package.json': { scripts: JEST } },
    ['test: npm run test --workspaces --if-present'],
  ],
  [
    {
      ...scripts({}, { workspaces: { packages: ['a'] } }),
      'yarn.lock': '',
      'a/package.json': { name: '@x/a', scripts: JEST },
    },
    ['test: yarn workspace @x/a run test'],
  ],
  [
    {
      'web/package.json': { scripts: JEST },
      'api/go.mod': '',
      'api/a_test.go': '',
      'examples/a/package.json': { scripts: JEST },
    },
    ['lint: go vet ./... in api', 'test-web: npm test in web', 'test-api: go test ./... in api'],
  ],
  [
    {
      'pyproject.toml':
        '[dependency-groups]\ndev = ["pytest"]\n[tool.ruff.format]\nquote-style = "single"',
      'uv.lock': '',
      ...PYTEST,
    },
    [
      'format: uv run --with ruff ruff format --check .',
      'lint: uv run --with ruff ruff check .',
      'test: uv run --with ruff python -m pytest',
    ],
  ],
  [
    { 'pyproject.toml': '[tool.poetry.group.dev.dependencies]\nmypy = "*"', 'src/a.py': '' },
    ['typecheck: poetry run mypy src'],
  ],
  [
    {
      'requirements.txt': 'mypy-extensions\nblack-box',
      'tests/test_a.py': 'class A(unittest.TestCase): pass',
    },
    ['test: python3 -m unittest discover -s tests'],
  ],
  [
    { 'requirements.txt': 'django', 'manage.py': '', 'shop/tests.py': '' },
    ['test: python3 manage.py test'],
  ],
  [scripts({ ...JEST, format: 'oxfmt' }), ['test: npm test']],
  ...[
    ['push', ['typecheck: npx tsc', 'test: npm test']],
    ['{ push: { branches: [main] } }', ['test: npm test']],
    ['{ push: { tags: [v*] } }', ['test: npm test']],
  ].map(([on, expected]) => [
    {
      ...scripts(JEST),
      ...workflow('[run: npm test]'),
      '.github/workflows/more.yml': `on: ${on}\njobs: { a: { steps: [run: npx tsc] } }`,
    },
    expected,
  ]),
  [{ 'go.mod': '', 'a.go': '' }, ['lint: go vet ./...']],
  [{ 'Cargo.toml': '', 'src/main.rs': 'fn main() {}' }, ['build: cargo check --workspace']],
  [
    {
      'Cargo.toml': '',
      'src/lib.rs': '#[test]',
      'rustfmt.toml': '',
      ...workflow('[run: cargo clippy -- -D warnings]'),
    },
    [
      'format: cargo fmt --all --check',
      'lint: cargo clippy --workspace -- -D warnings',
      'test: cargo test --workspace',
    ],
  ],
  [
    {
      Makefile:
        '.PHONY: check\ncheck: app\n\t./app --self-test\nlint:\n\t-shellcheck *.sh\nfmt:\n\tshfmt -w .\n',
    },
    ['test: make check'],
  ],
  [
    {
      Makefile:
        'test:\n\t@echo "Running"\n\t@for t in t/*; do \\\n\t\tbash $$t || exit 1; done # all\n',
    },
    ['test: make test'],
  ],
  [
    {
      ...GO_MODULE.files,
      Makefile:
        'GO ?= go\ntest:\n\t$(info Testing)\n\t$(GO) test -race ./...\nlint:\n\tgolangci-lint run\n',
    },
    ['lint: go vet ./...', 'test: make test'],
  ],
])('checks (%#)', (files, expected) => {
  expect(checks(files)).toEqual(expected);
});

test.each([
  [scripts(JEST), ['24 | false', 'npm install']],
  [{ ...NPM_PROJECT.files, '.nvmrc': '' }, ['.nvmrc | npm', 'npm ci']],
  [
    { ...scripts(JEST, { engines: { node: '^22.4' } }), 'yarn.lock': '' },
    ['npm install --global yarn', '22 | yarn', 'yarn install --frozen-lockfile'],
  ],
  [
    { ...scripts(JEST, { packageManager: 'yarn@4.5.0' }), 'yarn.lock': '' },
    ['npm install --global --force corepack', '24 | yarn', 'yarn install --immutable'],
  ],
  [
    { ...scripts(JEST, { packageManager: 'pnpm@9.1.0+sha512.ab' }), 'package-lock.json': '' },
    ['npm install --global pnpm@9.1.0', '24 | false', 'pnpm install'],
  ],
  [
    { ...scripts(JEST), 'pnpm-lock.yaml': "lockfileVersion: '6.0'" },
    ['npm install --global pnpm@8', '24 | pnpm', 'pnpm install --frozen-lockfile'],
  ],
  [
    { ...scripts(JEST), 'bun.lockb': '' },
    ['npm install --global bun', '24 | false', 'bun install --frozen-lockfile'],
  ],
  [
    {
      'requirements.txt': '',
      'requirements-dev.txt': '',
      ...PYTEST,
      ...workflow('[with: { python-version: 3.10 }]'),
    },
    ['3.10', '~/.cache/pip', 'pip install -r requirements-dev.txt -r requirements.txt pytest'],
  ],
  [
    {
      'pyproject.toml':
        '[build-system]\n[project.optional-dependencies]\ntest = ["pytest"]\ngpu = ["torch"]',
      ...PYTEST,
    },
    ['3.x', '~/.cache/pip', "pip install -e '.[test]'"],
  ],
  [
    {
      'pyproject.toml': '[dependency-groups]\ntest = ["pytest"]',
      'uv.lock': '',
      '.python-version': '',
      ...PYTEST,
    },
    ['.python-version', '~/.cache/uv', 'pipx install uv', 'uv sync --locked --group test'],
  ],
  [
    { 'pyproject.toml': '[tool.poetry.group.dev.dependencies]\npytest = "*"', ...PYTEST },
    [
      '3.x',
      '~/.cache/pypoetry/artifacts',
      'pip install poetry',
      'poetry install --no-root --with dev',
    ],
  ],
  [
    { 'Cargo.toml': '', 'rust-toolchain.toml': '', 'clippy.toml': '' },
    ['rustup toolchain install', 'rustup component add clippy', '~/.cargo/registry'],
  ],
  [
    {
      ...{ 'go.mod': 'go 1.24', 'go.sum': '', 'a.go': '' },
      ...{ 'tools/go.mod': 'go 1.9', 'tools/go.sum': '', 'tools/a.go': '' },
    },
    ['go.mod | **/go.sum'],
  ],
  [{ ...GO_MODULE.files, 'go.sum': '', ...scripts({ dev: 'vite' }) }, ['go.mod | go.sum']],
  [
    {
      ...NPM_PROJECT.files,
      ...workflow(
        '[run: npm i, run: npx playwright install, run: npm ci --prefix e2e, run: npm test, run: npm i -g surge]',
      ),
    },
    ['24 | npm', 'npm ci', 'npx playwright install', 'npm ci --prefix e2e'],
  ],
  [
    {
      'requirements.txt': '',
      ...PYTEST,
      ...workflow('[run: pip install -e . --group types, run: pyright]'),
    },
    [
      '3.x',
      '~/.cache/pip',
      'pip install -r requirements.txt pytest',
      'pip install -e . --group types',
    ],
  ],
])('set-up (%#)', (files, expected) => {
  expect(setup(files)).toEqual(expected);
});

test("a workspace's member is installed from the workspace's root", () => {
  const member = [PNPM_MONOREPO.files, { directory: 'packages/cart' }];
  expect(checks(...member)).toEqual(['lint: pnpm run lint', 'test: pnpm test']);
  expect(setup(...member).at(-1)).toBe('pnpm install --frozen-lockfile');
});
