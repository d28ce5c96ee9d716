import { join } from 'node:path';
import { Repository } from '../support/repository.js';
import { act, example } from './act.js';
import { conclusions, REJECTED_PLAN, SENSORS, shopPullRequest, uploadedFile } from './shop.js';

describe.each([
  ['matrix', 3],
  ['existing-jobs', 2],
])('%s.yml', (name, legs) => {
  test('merges its legs into one PASS', async () => {
    const pr = await shopPullRequest();
    const run = await act(example(name), pr);

    expect(Object.values(run.jobs)).toEqual(Array(legs + 1).fill('success'));
    const ran = run.uploaded.map((_, index) =>
      JSON.parse(uploadedFile(run, 'result.json', index))
        .sensors.filter(({ status }) => status === 'PASS')
        .map((sensor) => sensor.name),
    );
    expect(ran.sort()).toEqual([['lint'], ...Array(legs - 1).fill(['test'])]);
    expect(pr.github.comments).toHaveLength(1);
    expect(conclusions(pr)).toEqual(['success']);
  });

  test('fails the required job for a REJECTED plan', async () => {
    const pr = await shopPullRequest(REJECTED_PLAN);
    const run = await act(example(name), pr);

    expect(run.jobs.gate).toBe('failure');
    expect(pr.comment).toContain('REJECTED');
    expect(conclusions(pr)).toEqual(['failure']);
  });
});

describe('the required job fails', () => {
  test('when a leg is missing from the matrix', async () => {
    const workflow = example('matrix');
    workflow.jobs.checks.strategy.matrix.include.pop();
    const pr = await shopPullRequest();

    expect((await act(workflow, pr)).jobs.gate).toBe('failure');
    expect(pr.comment).toContain('only 2 of 3 expected results arrived');
  });

  test('when no leg runs a configured sensor', async () => {
    const pr = await shopPullRequest({}, { ...SENSORS, build: 'true' });

    expect((await act(example('matrix'), pr)).jobs.gate).toBe('failure');
    expect(pr.comment).toMatch(/`build`.*no job reported it/);
  });

  test('when a job is skipped', async () => {
    const workflow = example('existing-jobs');
    workflow.jobs.test.if = 'false';
    const pr = await shopPullRequest();

    expect((await act(workflow, pr)).jobs).toEqual({ lint: 'success', gate: 'failure' });
    expect(conclusions(pr)).toEqual(['failure']);
  });

  test('when a leg crashes before its gate', async () => {
    const workflow = example('matrix');
    workflow.jobs.checks.steps.unshift({ if: "matrix.os == 'windows-latest'", run: 'kill -9 $$' });
    const pr = await shopPullRequest();

    expect((await act(workflow, pr)).jobs.gate).toBe('failure');
    expect(pr.comment).toContain('only 2 of 3 expected results arrived');
  });

  test.each([
    ['matrix', 'checks'],
    ['existing-jobs', 'lint'],
  ])('when a job of %s.yml fails after its gate has passed', async (name, job) => {
    const workflow = example(name);
    workflow.jobs[job].steps.push({ run: 'exit 1' });
    const pr = await shopPullRequest();

    expect((await act(workflow, pr)).jobs.gate).toBe('failure');
    expect(conclusions(pr)).toEqual(['success']);
  });
});

test("a second attempt replaces a leg's failed result", async () => {
  const outside = new Repository();
  const pr = await shopPullRequest(
    {},
    { ...SENSORS, lint: `test -e '${join(outside.root, 'mended')}'` },
  );
  const first = await act(example('matrix'), pr);
  expect(first.jobs.gate).toBe('failure');

  outside.write({ mended: '' });
  const second = await act(example('matrix'), pr, { artifacts: first.artifacts });
  expect(second.jobs.gate).toBe('success');
  expect(second.uploaded).toEqual(first.uploaded);
});
