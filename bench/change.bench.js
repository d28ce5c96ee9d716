// What a change of 5,000 files adds to a run of the gate, against `git diff` for the same change.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, inScratchFolder, median } from './measure.js';

const FILES = 5000;
const IDENTITY = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];

function run(program, args, options) {
  const { status, stderr } = spawnSync(program, args, { maxBuffer: 2 ** 30, ...options });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
}

/** Four source files to each test file; `version` changes a few lines of each. */
function file(number, version) {
  const folder = `packages/p${number % 50}`;
  const tenOf = (line) =>
    Array.from({ length: 10 }, (_, n) => line(n, n % 4 ? 0 : version)).join('');
  if (number % 5 === 0) {
    const test = (n, v) =>
      `test('step ${n} of ${number}', () => {\n  expect(step${n}(${number})).toBe(${n + v});\n});\n`;
    return [`${folder}/test/m${number}.test.js`, tenOf(test)];
  }
  const step = (n, v) =>
    `export function step${n}(value) {\n  return value * ${number} + ${n + v};\n}\n`;
  return [`${folder}/src/m${number}.js`, tenOf(step)];
}

function commit(cwd, files) {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  run('git', ['add', '--all'], { cwd });
  run('git', [...IDENTITY, '-c', 'gc.auto=0', 'commit', '--quiet', '--message', 'Change'], { cwd });
}

export default function measure() {
  return inScratchFolder(async (cwd) => {
    const version = (v) => Array.from({ length: FILES }, (_, number) => file(number, v));
    run('git', ['init', '--quiet'], { cwd });
    commit(cwd, [
      ['.pantheon/config.json', '{ "sensors": { "test": "node --version" } }'],
      ...version(0),
    ]);
    commit(cwd, version(1));
    run('git', ['gc', '--quiet'], { cwd });

    const gate = (base, env) => run(process.execPath, [CLI, '--base', base], { cwd, env });
    const diff = await median(() => run('git', ['diff', 'HEAD~1'], { cwd }));
    const idle = await median(() => gate('HEAD'));
    const busy = await median(() => gate('HEAD~1'));
    const trace = join(cwd, '.git', 'trace');
    gate('HEAD~1', { ...process.env, GIT_TRACE: trace });
    return [
      {
        name: 'a change of 5,000 files adds',
        value: (busy - idle) / diff,
        limit: 15,
        unit: 'times `git diff`',
        detail: `${Math.round(busy - idle)} ms against ${Math.round(diff)} ms`,
      },
      {
        name: 'its run starts',
        value: readFileSync(trace, 'utf8').match(/built-in: git/g).length,
        limit: 25,
        unit: 'git processes',
      },
    ];
  });
}
