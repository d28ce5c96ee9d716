import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { PROJECT } from '../support/bundle.js';

const COMPOSITE = '.github/actions/gate/action.yml';
const REUSABLE = '.github/workflows/gate.yml';
const filesIn = (folder) => readdirSync(join(PROJECT, folder)).map((name) => `${folder}/${name}`);
const EXAMPLES = filesIn('examples/workflows');
const WORKFLOWS = [...filesIn('.github/workflows'), ...EXAMPLES];

const read = (path) => readFileSync(join(PROJECT, path), 'utf8');
const [action, composite, reusable] = ['action.yml', COMPOSITE, REUSABLE].map((path) =>
  parse(read(path)),
);
const call = reusable.on.workflow_call;
const passedOn = (names) =>
  Object.fromEntries(names.map((name) => [name, `\${{ inputs.${name} }}`]));
const stepOf = ({ steps }, id) => steps.find((step) => step.id === id);

test.each([
  ['actionlint', WORKFLOWS],
  [
    'zizmor',
    [
      ...['--offline', '--strict-collection', '--config', '.github/zizmor.yml'],
      ...[...WORKFLOWS, 'action.yml', COMPOSITE],
    ],
  ],
])('%s finds nothing', (tool, args) => {
  const { status, stdout, stderr } = spawnSync(tool, args, { cwd: PROJECT, encoding: 'utf8' });
  expect(status === 0 ? 'nothing' : `${stdout}${stderr}`).toBe('nothing');
});

test.each([...WORKFLOWS, COMPOSITE])('%s puts no expression into a script', (path) => {
  const { jobs, runs } = parse(read(path));
  const steps = (jobs ? Object.values(jobs) : [runs]).flatMap((job) => job.steps ?? []);
  expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
});

// A repository that demands pinned actions also checks those that it reaches through these.
test.each([COMPOSITE, REUSABLE])('%s pins each action to a commit', (path) => {
  const used = read(path).match(/(?<=^[ -]*uses: )[^.]\S*/gm);
  expect(used.filter((action) => !/@[\da-f]{40}$/.test(action))).toEqual([]);
});

test('the composite action passes on every input and output of the Action', () => {
  expect(composite.inputs).toMatchObject(action.inputs);
  expect(stepOf(composite.runs, 'gate').with).toEqual(passedOn(Object.keys(action.inputs)));
  for (const [name, output] of Object.entries(action.outputs)) {
    expect(composite.outputs[name]).toEqual({
      ...output,
      value: expect.stringContaining(`steps.gate.outputs.${name} `),
    });
  }
});

describe('the reusable workflow', () => {
  const { checks, publish, verdict } = reusable.jobs;

  test('passes on each input that it shares with the Action', () => {
    const shared = Object.keys(call.inputs).filter((name) => name in action.inputs);
    expect({
      ...stepOf(publish, 'publish').with,
      ...stepOf(checks, 'gate').with,
      comment: stepOf(publish, 'publish').with.comment,
      'check-run': stepOf(publish, 'publish').with['check-run'],
    }).toMatchObject(passedOn(shared));
  });

  test('passes on the outputs of its publishing step', () => {
    // The verdict has a job of its own, and the folder stays on its runner.
    const own = ['verdict', 'report-dir'];
    for (const name of Object.keys(action.outputs).filter((each) => !own.includes(each))) {
      expect([call.outputs[name]?.value, publish.outputs[name]]).toEqual([
        `\${{ jobs.publish.outputs.${name} }}`,
        `\${{ steps.publish.outputs.${name} }}`,
      ]);
    }
  });

  // act enforces neither.
  test("gives the project's code a read-only token, and persists none", () => {
    expect(new Set(Object.values(checks.permissions))).toEqual(new Set(['read']));
    const checkouts = [...checks.steps, ...publish.steps].filter(({ uses }) =>
      uses?.startsWith('actions/checkout'),
    );
    expect(checkouts.map((step) => step.with['persist-credentials'])).toEqual([
      false,
      false,
      false,
    ]);
  });

  test.each([
    ['PASS', 'success', 'success', 0],
    ['FAIL', 'success', 'success', 1],
    ['', 'success', 'success', 1],
    ['PASS', 'failure', 'success', 1],
    ['PASS', 'skipped', 'success', 1],
    ['PASS', 'success', 'cancelled', 1],
  ])('ends on "%s" after %s and %s with exit code %i', (VERDICT, CHECKS, PUBLISH, code) => {
    const env = { PATH: process.env.PATH, GITHUB_OUTPUT: '/dev/null', VERDICT, CHECKS, PUBLISH };
    expect(spawnSync('bash', ['-c', stepOf(verdict, 'decide').run], { env }).status).toBe(code);
  });
});

describe('docs/workflows.md', () => {
  const page = read('docs/workflows.md');

  test.each(EXAMPLES)('links to %s, and shows nothing else as that file', (path) => {
    const [, after] = page.split(`(../${path})`);
    const shown = /^:\n\n```yaml\n([^]*?)```/.exec(after)?.[1];
    expect([typeof after, shown ?? read(path)]).toEqual(['string', read(path)]);
  });

  test('lists the inputs and outputs that the wrappers add', () => {
    const added = [composite, call]
      .flatMap(({ inputs, outputs }) => Object.keys({ ...inputs, ...outputs }))
      .filter((name) => !(name in action.inputs || name in action.outputs));
    expect(added.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  });
});
