import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { cli, cliJson, PROJECT } from '../support/bundle.js';
import { repository } from '../support/repository.js';
import { GO_MODULE, NPM_PROJECT, PNPM_MONOREPO, PYTHON_PROJECT } from '../support/starters.js';
import { Interview, KEYS } from '../support/terminal.js';

const WORKFLOW = '.github/workflows/pantheon-gate.yml';
// Where `.ci/run workflows` installs the projects' tools.
const TOOLS = ['go/bin', 'python/bin', 'pnpm/node_modules/.bin'].map((bin) =>
  join(PROJECT, '.tools', bin),
);
const WITH_TOOLS = { PATH: [...TOOLS, process.env.PATH].join(delimiter) };
const LINTERS = {
  actionlint: [],
  zizmor: ['--offline', '--strict-collection', '--config', join(PROJECT, '.github/zizmor.yml')],
};

function complaintsAbout(repo, workflow = WORKFLOW) {
  return Object.entries(LINTERS).flatMap(([tool, args]) => {
    const { status, stdout, stderr } = spawnSync(tool, [...args, workflow], {
      cwd: repo.root,
      encoding: 'utf8',
    });
    return status === 0 ? [] : [`${tool}: ${stdout}${stderr}`];
  });
}

test.each([
  ['an npm project', NPM_PROJECT, 'adds the prices'],
  ['a pnpm monorepo', PNPM_MONOREPO, 'adds the prices'],
  ['a Python project', PYTHON_PROJECT, 'test_total'],
  ['a Go module', GO_MODULE, 'TestTotal'],
])(
  'in %s the defaults give a gate that runs its real checks',
  async (_, { files, breaks }, testName) => {
    const repo = repository(files);
    const { code, text } = await new Interview(repo, [], WITH_TOOLS).acceptDefaults();
    expect([code, text]).toEqual([0, expect.stringMatching(/lint PASS .* test PASS /)]);
    expect(complaintsAbout(repo)).toEqual([]);

    const { result } = await cliJson(repo.write(breaks), [], WITH_TOOLS);
    expect(result.verdict).toBe('FAIL');
    expect(result.sensors.at(-1).failedTests).toEqual([expect.stringContaining(testName)]);
  },
);

const JEST = { scripts: { test: 'jest' } };
const PYTEST = { 'test_a.py': '' };

test.each([
  ['yarn', { 'package.json': { ...JEST, packageManager: 'yarn@4.5.0' }, 'yarn.lock': '' }],
  ['bun', { 'package.json': JEST, 'bun.lock': '', '.nvmrc': '22' }],
  ['uv', { 'pyproject.toml': '', 'uv.lock': '', ...PYTEST }],
  ['poetry', { 'pyproject.toml': '', 'poetry.lock': '', ...PYTEST }],
  ['Rust', { 'Cargo.toml': '', 'clippy.toml': '' }],
  ['Make', { Makefile: 'test:\n\t./run-tests\n' }],
  ['two folders', { 'web/package.json': JEST, 'api/go.mod': '', 'api/a.go': '' }],
])("init's workflow for %s passes the linters", async (_, files) => {
  const repo = repository(files);
  expect((await cli(repo, ['init'])).code).toBe(0);
  expect(complaintsAbout(repo)).toEqual([]);
});

test("init's workflow for a team with no person passes the linters", async () => {
  const repo = repository(NPM_PROJECT.files);
  expect((await cli(repo, ['init', '--team', 'no-person'])).code).toBe(0);
  expect(complaintsAbout(repo)).toEqual([]);
});

test('typed answers give a workflow that passes the linters', async () => {
  const repo = repository({ 'test.sh': 'test -f test.sh\n' });
  const run = new Interview(repo);
  await run.answer('`bash test.sh`', KEYS.enter);
  await run.answer('written plan', KEYS.enter);
  await run.answer('Does a person', KEYS.enter);
  await run.write('fresh Ubuntu machine', 'echo "a: $HOME" # b');
  await run.write('on GitHub', 'main, release/*');
  expect((await run.acceptDefaults()).code).toBe(0);
  expect(complaintsAbout(repo)).toEqual([]);
});
