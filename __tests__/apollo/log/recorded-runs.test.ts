import { fileURLToPath } from 'node:url';
import { compare, loadCases, observe } from './cases.js';

const runs = loadCases(fileURLToPath(new URL('../../fixtures/logs', import.meta.url)));
const NOISE = Buffer.from(
  Array.from({ length: 2500 }, (_, n) => `fetching dependency ${n}\n`).join(''),
);

/** Nothing marks these formats' lines, so they are read only near the start of a stream. */
const WITHOUT_CUES = ['deno-fmt', 'gofmt-list', 'prettier-list', 'ruff-grouped'];

describe.each(runs)('$name', (run) => {
  const observation = observe(run);

  test('yields its locations and failed tests, and no others', () => {
    expect(compare(run, observation)).toMatchObject({
      missed: [],
      wrong: [],
      missedWarnings: [],
      missedTests: [],
    });
    expect(run.exitCode === 0 && observation.ranNoTests === true).toBe(
      run.name.endsWith('no-tests'),
    );
    expect(observation.diagnostics.filter(({ message }) => message.trim() === '')).toEqual([]);
  });

  test('fits in fifty lines without control characters', () => {
    const lines = [...observation.stdout, ...observation.stderr];
    expect(lines.length).toBeLessThanOrEqual(50);
    expect(lines.join('')).not.toMatch(/(?!\t)\p{Cc}/u);
  });

  if (!WITHOUT_CUES.includes(run.name)) {
    test('yields the same deep inside a long log, where only cued lines are read', () => {
      const bury = (output) => Buffer.concat([NOISE, output, Buffer.from('\n'), NOISE]);
      const buried = observe({ ...run, stdout: bury(run.stdout), stderr: bury(run.stderr) });
      expect(buried.diagnostics).toEqual(observation.diagnostics);
      expect(buried.failedTests).toEqual(observation.failedTests);
      expect(buried.ranNoTests).toBe(observation.ranNoTests);
    });
  }
});
