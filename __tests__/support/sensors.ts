import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runSensors } from '../../src/apollo/run/run-sensors.js';
import { toSensor } from '../../src/config/sensors.js';
import { sensorSchema } from '../../src/config/schema.js';
import { Redactor } from '../../src/host/secrets/redactor.js';
import { treeOf } from '../../src/model/tree.js';
import { Repository, scratchFolder } from './repository.js';

/** For what only POSIX has: signals, process groups and file modes. */
export const posixTest = process.platform === 'win32' ? test.skip : test;

export function isInstalled(program, ...args) {
  return spawnSync(program, args).status === 0;
}

/** Runs sensors, given by name as in a config file, in a new folder that holds `files`. */
export async function run(entries, { files = {}, folder = new Repository(), ...options } = {}) {
  const outDir = scratchFolder();
  const sensors = Object.entries(entries).map(([name, entry]) =>
    toSensor(name, typeof entry === 'string' ? entry : sensorSchema.parse(entry), '.'),
  );
  const results = await runSensors(sensors, {
    checkout: {
      root: folder.write(files).root,
      tree: treeOf(new Map(Object.entries(files).map(([path, text]) => [path, String(text)]))),
    },
    outDir,
    concurrency: 1,
    redactor: new Redactor(process.env),
    ...options,
  });
  const log = (result, stream = 'stdout') => readFileSync(join(outDir, result.logs[stream]));
  return { results, result: results[0], folder, log };
}

/** Runs `work` with variables set in, or removed from, this process's environment. */
export async function withEnvironment(variables, work) {
  const assign = (entries) => {
    for (const [name, value] of entries) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  };
  const before = Object.keys(variables).map((name) => [name, process.env[name]]);
  assign(Object.entries(variables));
  try {
    return await work();
  } finally {
    assign(before);
  }
}

export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 600) throw new Error(`Still not true: ${condition}`);
    await sleep(25);
  }
}

/** The process ids that a command wrote to the file `pids`. */
export function pidsIn(folder) {
  if (!existsSync(join(folder.root, 'pids'))) return [];
  return folder.read('pids').split('\n').filter(Boolean).map(Number);
}

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // In a container without an init process, the dead stay listed as zombies.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** A command that writes three ids to `pids` and hangs: a child, one deaf to TERM, one detached. */
export const STUBBORN_TREE = [
  'echo started',
  'sleep 120 & echo $! >> pids',
  "(trap '' TERM; exec sleep 120) & echo $! >> pids",
  `node -e "const { pid } = child_process.spawn('sleep', ['120'], { detached: true }); fs.appendFileSync('pids', pid + '\\n')"`,
].join('\n');
