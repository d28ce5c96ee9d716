// What users stored with a release must open, whole, in every later one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { trackFailures } from '../src/athena/verdict/breaker.js';
import { readConfig } from '../src/facts/config-file.js';
import { markerOf, recordIn } from '../src/report/comment.js';
import { pullRequest } from './support/action.js';
import { cliJson, PROJECT } from './support/bundle.js';
import { planText } from './support/plans.js';
import { CONFIG, GREET, PLAN, rulesOf } from './support/projects.js';
import { Repository } from './support/repository.js';

const RELEASED = join(PROJECT, '__tests__/fixtures/released');

describe.each(readdirSync(RELEASED))('what %s stored', (release) => {
  const read = (name) => readFileSync(join(RELEASED, release, name), 'utf8');
  const run = (command, name) =>
    cliJson(new Repository().write({ [name]: read(name) }), [command, name]);

  test('the config loads without a warning', () => {
    expect(readConfig({ path: 'config.json', text: read('config.json') }, '.')).toMatchObject({
      warnings: [],
      config: { circuitBreaker: 2 },
    });
  });

  test('the result is published whole', async () => {
    const { result } = await run('publish', 'result.json');
    expect(result).toMatchObject({
      ...JSON.parse(read('result.json')),
      mode: 'publish',
      createdAt: expect.any(String),
    });
  });

  test('the verify report is judged', async () => {
    expect(rulesOf((await run('judge', 'VERIFY-REPORT.md')).result)).toEqual([
      'MAJOR sensor-failed',
    ]);
  });

  test("the comment is found, and its record's streaks go on", () => {
    expect(read('comment.md').split('\n')[0]).toBe(markerOf(undefined));
    const { tripped } = trackFailures(
      JSON.parse(read('result.json')),
      'f'.repeat(40),
      recordIn(read('comment.md')),
    );
    expect(tripped).toHaveLength(2);
  });

  test('the Action continues the comment, with its count of failures', async () => {
    const pr = await pullRequest(
      { [CONFIG]: read('config.json') },
      {
        [PLAN]: planText({ tasks: [{ 'Acceptance Criteria': ['The code looks elegant'] }] }),
        'src/greet.js': GREET,
        'lint.log': 'src/greet.js:1:9: error: no such export\n',
      },
    );
    const { id } = pr.github.addComment('github-actions[bot]', read('comment.md'));
    const { outputs } = await pr.run();

    expect(pr.github.comments.map((comment) => comment.id)).toEqual([id]);
    const [stored] = recordIn(read('comment.md')).commits;
    expect(recordIn(pr.comment).commits).toMatchObject([
      stored,
      { commit: pr.head, failures: stored.failures.map(([key, , label]) => [key, 2, label]) },
    ]);
    expect(pr.comment).toContain('2 still failing');
    expect(outputs.escalated).toBe('true');
  });
});
