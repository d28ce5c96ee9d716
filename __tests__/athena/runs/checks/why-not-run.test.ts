// The commands here are only read, never run.
import { whyNotRun } from '../../../../src/athena/runs/checks/why-not-run.js';
import { readPlan } from '../../../../src/plan/read-plan.js';
import { findingsOf } from '../../../support/audits.js';
import { gsdText, superpowersText } from '../../../support/formats.js';
import { planText } from '../../../support/plans.js';

function fatesOf(text) {
  const { tasks, traits } = readPlan('PLAN.md', text);
  return tasks.flatMap((task) =>
    (task.verification?.items ?? []).map((check) => whyNotRun(check, task, traits) ?? 'run'),
  );
}
const rows = (table) =>
  Object.entries(table).flatMap(([fate, commands]) => commands.map((command) => [command, fate]));

test.each(
  rows({
    run: [
      'npm test -- src/release.test.ts',
      'cd web && npx tsc --noEmit 2>&1 | tail -5',
      'uv run pytest tests/test_server.py',
      'node scripts/anything.js',
      'cargo fmt --check',
      'test "$(grep -r old src | wc -l)" -eq 0',
      '! grep -q "<b>" a.html',
      'git diff --exit-code > /dev/null',
      'ls src/a.ts',
      'npm test # lint & sudo come later',
      'grep -q sudo install.sh',
      'yarn workspace web run test',
      'node -e "process.exit(require(\'./a\').ok ? 0 : 1)"',
    ],
    placeholder: ['MISSING — wave 0 adds the test', 'pytest <test file>', 'node path/to/a.js'],
    prose: ['npm test passes', 'Open the page and look'],
    commits: ['npm test && git commit -am done', 'git -C web push', 'git stash'],
    installs: [
      'npm ci && npm test',
      'python -m pip install -e .',
      'go get example.com/a',
      'pnpm dlx tsc',
      'pnpx tsc',
      'uvx ruff check',
      'uv tool run ruff check',
      'yarn',
    ],
    releases: [
      'npm publish',
      'make deploy',
      './scripts/release.sh',
      'npx semantic-release',
      'yarn workspace web run deploy',
    ],
    'needs a service': ['make docker-run', 'npm run compose:e2e'],
    'never end': [
      'npm run dev',
      'npm run test:watch',
      'jest --watch',
      'node a.js & sleep 2',
      'bash -c "node a.js & npm test"',
      'sh -c "node a.js" & npm test',
      'go run .',
      'node server.js',
    ],
    'changes files': [
      'rm -rf dist && npm test',
      'bash -c "mv a b"',
      'npx eslint --fix .',
      'npx -p rimraf rimraf dist',
      'pnpm -w exec rimraf dist',
      'sed -i s/a/b/ c',
      'echo a > b.txt',
      'find . -name a -delete',
      'npm run db:migrate',
      'node -e "fs.rmSync(a); process.exit(0)"',
    ],
    destroy: [
      'sudo npm test',
      '/usr/bin/sudo npm test',
      'bash -c "sudo npm test"',
      'sudo sh -c "npm test"',
      'xvfb-run sudo npm test',
      'npx prisma migrate reset',
    ],
    service: ['curl -f localhost:3000', 'docker compose run test'],
    "author's machine": [
      'cd /srv/shop && npm test',
      'cd D:/shop && npm test',
      'test -f /Users/a/b.ts',
    ],
    pipe: ['npm test | head -5', 'npx tsc | grep a.ts', 'grep -r old src | wc -l'],
    reader: [
      'wc -l a.ts',
      'git status',
      'test -f a && echo OK || echo NO',
      'node -e "console.log(a())"',
    ],
  }),
)('<automated>%s: %s', (command, fate) => {
  expect(fatesOf(gsdText({ verify: `<automated>${command}</automated>` }))).toEqual([
    expect.stringContaining(fate),
  ]);
});

test.each([
  [{ verify: 'npm test' }, ['run']],
  [{ verify: '`npm test` passes, and `a.ts` exists.\n- `./check.sh` exits 0' }, ['run', 'run']],
  [{ verify: '`grep old a.ts` returns no matches' }, ['find nothing']],
  [
    { verify: '<automated>grep -c old a.ts</automated>', done: 'The old name is gone.' },
    ['find nothing'],
  ],
  [{ verify: '<automated>! grep old a.ts</automated>', done: 'The old name is gone.' }, ['run']],
  [
    { verify: '<automated>grep "old ! name" a.ts</automated>', done: 'The old name is gone.' },
    ['find nothing'],
  ],
  [{ name: 'Write failing tests' }, ['expected to fail']],
  [{ done: 'All 3 tests fail.' }, ['expected to fail']],
  [{ name: 'RED, then GREEN', done: 'A bad login fails with 401.' }, ['run']],
])('a GSD task with %j: %j', (parts, fates) => {
  expect(fatesOf(gsdText(parts))).toEqual(fates.map((fate) => expect.stringContaining(fate)));
});

test.each(
  rows({
    run: [
      'PASS',
      '12 passed, 0 failed',
      'no type errors',
      'PASS, though it failed before',
      '全部通过',
    ],
    'expected to fail': [
      'FAIL',
      'the build fails because',
      'exit 1',
      '3 pass, 2 fail',
      'seven errors',
      'TypeError',
      '测试失败',
    ],
    'not known': ['a table of prices'],
  }),
)('Expected: %s: %s', (expected, fate) => {
  expect(fatesOf(superpowersText(`Run: \`node a.js\`\nExpected: ${expected}`))).toEqual([
    expect.stringContaining(fate),
  ]);
});

test('only the last expectation of a command describes finished work', () => {
  const [red, green] = ['FAIL', 'PASS'].map((word) => `Run: \`npm test\`\nExpected: ${word}`);
  const failing = 'it is expected to fail';
  expect(fatesOf(superpowersText(red, green))).toEqual([failing, 'run']);
  expect(fatesOf(superpowersText(green, red))).toEqual([failing, failing]);
});

test.each([
  'Create the script:\n\n```bash\nnpm test\n```',
  'Add this:\n\n```markdown\n```bash\na\n```\nRun: `npm test`\n```',
  'Do not run `npm test` yet.',
])('a sample or a warning holds no check (%#)', (body) => {
  expect(fatesOf(superpowersText(body))).toEqual([]);
});

test.each(['npm test || true', '(npm test ||  true)', 'npm test || : # for now'])(
  '`%s` tells an agent nothing either',
  (command) => {
    const text = gsdText({ verify: `<automated>${command}</automated>` });
    expect(findingsOf('criteria', text)).toMatchObject([
      { severity: 'MAJOR', message: expect.stringContaining('cannot fail') },
    ]);
  },
);

describe('in the native format', () => {
  test('prose is not run, and is MINOR', () => {
    const text = planText({ tasks: [{ 'Verification Command': 'Manual review' }] });
    expect(fatesOf(text)).toEqual(['it is prose, not a command']);
    expect(findingsOf('criteria', text)).toMatchObject([{ severity: 'MINOR', condition: 7 }]);
  });

  test('prose does not excuse a command that cannot fail', () => {
    const text = planText({ tasks: [{ 'Verification Command': ['Manual review', 'echo done'] }] });
    expect(findingsOf('criteria', text).map(({ severity }) => severity)).toEqual([
      'MINOR',
      'MAJOR',
    ]);
  });

  test('any command is taken at its word', () => {
    const text = planText({ tasks: [{ 'Verification Command': '`npm ci && npm test | head`' }] });
    expect(fatesOf(text)).toEqual(['run']);
  });

  test.each([
    ' (if needed)',
    ' (Only if it exists).',
    ' (restores `a.js`, v1.2)',
    ' — drops the edit',
  ])('a bare rollback is read without %j', (remark) => {
    const text = planText({ tasks: [{ 'Rollback Command': `git checkout -- a.js${remark}` }] });
    expect(readPlan('PLAN.md', text).tasks[0].rollback.value).toBe('git checkout -- a.js');
  });
});
