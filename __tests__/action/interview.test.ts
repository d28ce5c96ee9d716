import { pullRequest, workflowCommands } from '../support/action.js';
import { project } from '../support/projects.js';

test('`mode: interview` is refused, and points to init', async () => {
  const pr = await pullRequest(project(), { 'notes.txt': 'A change.\n' });
  const { code, outputs, stdout } = await pr.run({ mode: 'interview' });
  expect([code, outputs.verdict]).toEqual([2, 'FAIL']);
  expect(workflowCommands(stdout).at(-1)[2]).toMatch(/needs a terminal.*`pantheon-gate init`/);
});
