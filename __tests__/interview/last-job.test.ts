import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { withJob } from '../../src/interview/gate/add-job.js';
import { defaultGate } from '../../src/interview/gate/defaults.js';
import { PROJECT } from '../support/bundle.js';
import { CONFIG } from '../support/projects.js';
import { NPM_PROJECT } from '../support/starters.js';
import { surveyOf } from '../support/surveys.js';

const TESTS = '    steps:\n      - run: npm test\n';
const workflow = (jobs, on = 'pull_request') => `on: ${on}\njobs:\n  test:\n${TESTS}${jobs}`;

function gateIn(workflows, files = {}) {
  const placed = Object.entries(workflows).map(([name, text]) => [
    `.github/workflows/${name}.yml`,
    text,
  ]);
  const spec = defaultGate(
    surveyOf({ ...NPM_PROJECT.files, ...files, ...Object.fromEntries(placed) }),
    {},
  );
  const { path, text } = spec.edits.at(-1);
  return { ...spec, file: path.split('/').at(-1), job: parse(text).jobs[spec.guard.check] };
}

test('the job is that of the example', () => {
  const example = readFileSync(join(PROJECT, 'examples/workflows/last-job.yml'), 'utf8');
  const { edits } = gateIn({ ci: example.slice(0, example.indexOf('\n  gate:')) });
  const unpinned = (text) => text.replace(/(actions\/checkout)@.*/g, '$1');
  expect(edits.map(({ text }) => unpinned(text))).toEqual([unpinned(example)]);
});

test.each([
  ["github.ref == 'refs/heads/main'", 'left out'],
  ["${{ github.event_name == 'push' && (a || b) }}", 'left out'],
  ["github.event_name != 'pull_request' && success()", 'left out'],
  ["startsWith(github.ref, 'refs/tags/v') || github.event_name == 'schedule'", 'left out'],
  ["github.event_name == 'push' || github.actor == 'me'", 'may be skipped'],
  ["${{ !(a && github.event_name == 'push' && b) }}", 'may be skipped'],
  ["${{ !startsWith(github.ref, 'refs/tags/') }}", 'may be skipped'],
  ["github.event_name == 'pull_request'", 'may be skipped'],
  ["needs.test.outputs.changed == 'true'", 'may be skipped'],
  ['${{ !cancelled() }}', 'must run'],
])('a job with `if: %s`, and one that needs it: %s', (condition, fate) => {
  const { job } = gateIn({ ci: workflow(`  a:\n    if: ${condition}\n  b:\n    needs: a\n`) });
  expect([job.needs, job.steps[1].with['allowed-skips']]).toEqual(
    {
      'left out': [['test'], undefined],
      'may be skipped': [['test', 'a', 'b'], 'a, b'],
      'must run': [['test', 'a', 'b'], undefined],
    }[fate],
  );
});

test('it joins the workflow that tests every pull request, and names the jobs of the others', () => {
  const { file, notes } = gateIn({
    docs: workflow('  site: {}\n', '{ pull_request: { paths: [docs/**] } }'),
    label: 'on: pull_request\njobs:\n  label:\n    steps: [uses: actions/labeler@v6]\n',
    lint: 'on: [pull_request]\njobs:\n  style:\n    steps: [run: eslint .]\n',
    main: workflow('', '[push, pull_request]'),
    preview: workflow('  a: {}\n', '{ pull_request: { types: [closed] } }'),
  });
  expect([file, notes.at(-1).replaceAll('.github/workflows/', '')]).toEqual([
    'main.yml',
    expect.stringMatching(/: `test` and `site` in `docs.yml`; `style` in `lint.yml`\.$/),
  ]);
});

test.each([
  ['a'.repeat(40), true],
  ['v1', false],
])('a team that uses an action at %s is told to pin the gate: %s', (ref, isTold) => {
  const { notes } = gateIn({ ci: workflow(`      - uses: acme/lint@${ref}\n`) });
  expect(notes.join().includes('Pin the gate too')).toBe(isTold);
});

test('a main workflow that ignores some paths is preferred to one that waits for a label', () => {
  const { file, notes } = gateIn({
    a: `on: pull_request\njobs:\n  test:\n    if: github.event.label\n${TESTS}`,
    main: workflow('', '{ pull_request: { paths-ignore: [docs/**] } }'),
    onPush: workflow('', 'push'),
    release: workflow('', '{ push: { tags: [v*] } }'),
  });
  expect([file, notes.at(-1).match(/\w+\.yml/g)]).toEqual(['main.yml', ['a.yml', 'onPush.yml']]);
});

test.each([
  ['runs only on a push', { ci: workflow('', 'push') }],
  ['is broken', { ci: workflow('  [') }],
  [
    'another one calls',
    {
      ci: workflow('', '[pull_request, workflow_call]'),
      release: 'on: release\njobs:\n  ci:\n    uses: ./.github/workflows/ci.yml\n',
    },
  ],
])('a workflow that %s is left alone', (_, workflows) => {
  expect(gateIn(workflows).file).toBe('pantheon-gate.yml');
});

test("it takes a free name and the team's own runner, and sets up what a config's sensors need", () => {
  const { guard, job, notes } = gateIn(
    { ci: workflow('  Gate:\n    runs-on: [self-hosted, linux]\n') },
    { [CONFIG]: { sensors: { test: 'npm test' } } },
  );
  expect([guard.check, job['runs-on'], job.steps[2]]).toEqual([
    'pantheon-gate',
    ['self-hosted', 'linux'],
    { run: 'npm ci' },
  ]);
  expect(notes.join()).toContain('runs `npm test` once more');
});

test.each([
  ['no last line end', 'jobs:\n  a:\n    x: 1', '\n\n  g:\n    steps:\n      - y\n', ''],
  [
    'four spaces',
    'jobs:\n    a:\n        x: 1\n',
    '\n    g:\n        steps:\n            - y\n',
    '',
  ],
  ['flush lists', 'jobs:\n  a:\n    steps:\n    - x\n', '\n  g:\n    steps:\n    - y\n', ''],
  [
    'a later key',
    'jobs:\n  a:\n    x: 1\n    # z: 2\n',
    '\n  g:\n    steps:\n      - y\n',
    '\n# Why\nenv: {}\n',
  ],
  [
    'a script last',
    'jobs:\n  a:\n    x: |+\n      b\n\n      # c\n',
    '\n  g:\n    steps:\n      - y\n',
    '...\n',
  ],
  ['anchors', 'jobs:\n  a: &a\n    x: 1\n  b: *a\n', '\n  g:\n    steps:\n      - y\n', '\n\n'],
])('a job is added to a file with %s', (_, before, added, after) => {
  expect(withJob(before + after, 'g', { steps: ['y'] })).toBe(before + added + after);
});
