// A generated repository of source files and their tests.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const IDENTITY = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];

export function run(program, args, options) {
  const { status, stdout, stderr } = spawnSync(program, args, { maxBuffer: 2 ** 30, ...options });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return stdout.toString();
}

/** Four source files to each test file; `version` changes a few lines of each. */
export function file(number, version) {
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

export function commit(cwd, files) {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  run('git', ['add', '--all'], { cwd });
  run('git', [...IDENTITY, '-c', 'gc.auto=0', 'commit', '--quiet', '--message', 'Change'], { cwd });
}
