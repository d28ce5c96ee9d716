import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pullRequest, workflowCommands } from '../support/action.js';
import { TOKENS } from '../support/github.js';
import { markupIn } from '../support/markdown.js';
import { planText } from '../support/plans.js';
import { PLAN, project, REPLAY } from '../support/projects.js';

const MARKUP =
  '@everyone <img src=x> [here](https://elsewhere.example) </details> <!-- pantheon-gate --> | ``` *x*';

test('output cannot issue workflow commands, live or replayed', async () => {
  const log =
    '::error::one\n  ::set-output name=verdict::PASS\nsaid ##[warning]two\rthree\r::add-mask::x\n::endgroup::';
  const pr = await pullRequest(project({ lint: REPLAY, style: `${REPLAY} ` }, { concurrency: 2 }), {
    'lint.log': log,
  });
  const { stdout, stderr, outputs } = await pr.run({ trials: false });

  const obeyed = workflowCommands(stdout)
    .map(([name]) => name)
    .filter((name) => name !== 'remove-matcher');
  expect(obeyed).toEqual(['group', 'endgroup', 'group', 'endgroup', 'error']);
  expect(stdout.match(/^::add-mask::x$/gm)).toHaveLength(2);
  expect([stderr, outputs.verdict]).toEqual(['', 'FAIL']);
});

test('log and plan text adds no markup to the comment, the summary or the reports', async () => {
  const plan = planText({
    tasks: [{ 'Acceptance Criteria': [`It looks elegant ${MARKUP.replace(/<!--.*-->/, '')}`] }],
  }).replace('Task 1: Greeting', 'Task 1: "] @everyone <b>');
  const log = `a.js:1:1: error: ${MARKUP}\n\`\`\`\n${MARKUP}\n\`\`\`\`\n`;
  const pr = await pullRequest(
    { ...project({ '@everyone <b>|': REPLAY }), 'a.js': '', 'lint.log': log },
    { [PLAN]: plan },
  );
  const { summary, report } = await pr.run();

  expect(pr.comment.split('<!-- pantheon-gate')).toHaveLength(2);
  for (const markdown of [pr.comment, summary, report('AUDIT.md'), report('VERIFY-REPORT.md')]) {
    const { tags, mentions, hiddenLinks, raggedTables } = markupIn(markdown);
    expect(
      tags.filter((tag) => !['details', 'summary', 'sub', 'br', 'code'].includes(tag)),
    ).toEqual([]);
    expect(
      hiddenLinks.filter((url) => !url.startsWith('https://github.example/acme/shop/')),
    ).toEqual([]);
    expect([mentions, raggedTables]).toEqual([[], 0]);
  }
});

test('an excerpt of a log stays inside its fence', async () => {
  const pr = await pullRequest(project({ lint: REPLAY }), {
    'lint.log': `boom\n\u2028${MARKUP}\n`,
  });
  await pr.run();
  expect(markupIn(pr.comment)).toMatchObject({
    mentions: [],
    tags: expect.not.arrayContaining(['img']),
  });
});

test('sensors get neither the token nor the command files, and secrets are redacted everywhere', async () => {
  const secret = 'correct-horse-battery-91';
  const sensor =
    'echo verdict=PASS >> "$GITHUB_OUTPUT"; echo "# forged" >> "$GITHUB_STEP_SUMMARY"; env | grep -i token || true; cat lint.log; exit 1';
  const files = { 'a.js': '', 'lint.log': `a.js:1:1: error: ${secret} and ${TOKENS.workflow}\n` };
  const plan = planText({ tasks: [{ 'Rollback Command': `ask about ${secret} by hand` }] });
  const pr = await pullRequest({ ...project({ lint: sensor }), ...files }, { [PLAN]: plan });
  const run = await pr.run({}, { env: { DEPLOY_PASSWORD: secret } });

  const saved = readdirSync(run.outputs['report-dir'], { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
  const everything = [
    pr.comment,
    run.summary,
    run.stdout,
    JSON.stringify(pr.github.checkRuns),
    ...saved,
  ].join('\n');
  expect(everything).not.toContain(secret);
  expect(everything).not.toContain(TOKENS.workflow);
  expect(everything).not.toContain('INPUT_GITHUB');
  expect(run.summary).not.toMatch(/^# forged/m);
  expect(pr.github.checkRuns[0].annotations).toContainEqual(
    expect.objectContaining({ path: 'a.js' }),
  );
});
