import { CLI, start } from '../../support/bundle.js';
import { repository } from '../../support/repository.js';
import { isAlive, pidsIn, posixTest, STUBBORN_TREE, until } from '../../support/sensors.js';

/** Sends `signal` to the gate while a sensor runs, and waits until the sensor's tree is gone. */
async function interrupt(signal) {
  const sensors = { slow: STUBBORN_TREE, later: 'true' };
  const repo = repository({ '.pantheon/config.json': { sensors } });
  const { child, done } = start(CLI, ['verify', '--format', 'json'], { cwd: repo.root });
  await until(() => pidsIn(repo).length === 3);
  expect(pidsIn(repo).map(isAlive)).toEqual([true, true, true]);
  child.kill(signal);
  const ended = await done;
  await until(() => !pidsIn(repo).some(isAlive));
  return ended;
}

posixTest.each(['SIGINT', 'SIGTERM'])(
  '%s leaves no process, and a failing result',
  async (signal) => {
    const { code, stdout } = await interrupt(signal);
    expect(code).not.toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      verdict: 'FAIL',
      sensors: [{ status: 'SENS-FAIL', stdout: ['started'] }, { status: 'SENS-FAIL' }],
    });
  },
);

posixTest('SIGKILL leaves no process', async () => {
  expect((await interrupt('SIGKILL')).code).toBeNull();
});
