import { existsSync } from 'node:fs';
import { pullRequest, startAction } from '../support/action.js';
import { project } from '../support/projects.js';

const LINES = 500_000;

test('a long log reaches a slow job log whole and in order', async () => {
  const pr = await pullRequest(project({ build: `seq ${LINES}` }), { 'notes.txt': 'new' });
  const { child, done } = startAction(pr.trigger());
  child.stdout.on('data', () => {
    child.stdout.pause();
    setTimeout(() => child.stdout.resume(), 10);
  });
  const { stdout, stderr, outputs } = await done;

  const numbers = stdout.match(/^\d+$/gm);
  expect(numbers).toHaveLength(LINES);
  expect(numbers.findIndex((number, index) => Number(number) !== index + 1)).toBe(-1);
  expect([stderr, outputs.verdict]).toEqual(['', 'PASS']);
});

test("the set-up actions' matchers are removed, and a sensor's outputs go to a file of no use", async () => {
  const test = 'echo a=b >>"$GITHUB_OUTPUT"; test -f "$GITHUB_OUTPUT"; echo "file $GITHUB_OUTPUT"';
  const { stdout, outputs } = await (await pullRequest(project({ test }), { a: '' })).run();

  expect(stdout.match(/(?<=^::remove-matcher owner=)[\w-]+/gm)).toEqual(
    expect.arrayContaining(['tsc', 'eslint-stylish', 'eslint-compact', 'go', 'python']),
  );
  expect([outputs.verdict, existsSync(/^file (.+)/m.exec(stdout)[1])]).toEqual(['PASS', false]);
});
