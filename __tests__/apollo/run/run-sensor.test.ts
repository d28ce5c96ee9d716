import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Repository } from '../../support/repository.js';
import { isAlive, pidsIn, posixTest, run, STUBBORN_TREE, until } from '../../support/sensors.js';

const listening = (output) => ({ started() {}, finished() {}, output });

describe('status', () => {
  test('a pass keeps the streams apart and saves both', async () => {
    const { result, log } = await run({ lint: 'echo out; printf err >&2' });
    expect(result).toMatchObject({
      status: 'PASS',
      exitCode: 0,
      failureClass: null,
      stdout: ['out'],
      stderr: ['err'],
    });
    expect([`${log(result)}`, `${log(result, 'stderr')}`]).toEqual(['out\n', 'err']);
  });

  test.each([
    ['lint', 'SPEC-MISMATCH'],
    ['test', 'SPEC-MISMATCH'],
    ['typecheck', 'SPEC-MISMATCH'],
    ['build', 'INTEG-FAIL'],
    ['install', 'INFRA-FAIL'],
    ['T-01', 'SPEC-MISMATCH'],
  ])('a failing %s is %s', async (name, failureClass) => {
    const { result } = await run({ [name]: 'exit 3' });
    expect(result).toMatchObject({ status: 'RESULT-FAIL', exitCode: 3, failureClass });
  });

  test.each([
    ['false; echo after', 1],
    ['false | cat', 1],
    ['exit 127', 127],
    ['exit 126', 126],
    ['exit 255', 255],
    ['yes | head -1', 141],
    ['echo "x: y: command not found"; exit 1', 1],
  ])('`%s` is a failure of the result', async (command, exitCode) => {
    expect((await run({ check: command })).result).toMatchObject({
      status: 'RESULT-FAIL',
      exitCode,
    });
  });

  posixTest.each([
    ['SIGKILL', 137],
    ['SIGTERM', 143],
    ['SIGINT', 130],
    ['SIGSEGV', 139],
  ])('death by %s breaks the sensor', async (signal, exitCode) => {
    const { result } = await run({ check: `ulimit -c 0; echo before; kill -${signal} $$` });
    expect(result).toMatchObject({
      status: 'SENS-FAIL',
      failureClass: 'SENS-FAIL',
      exitCode,
      reason: `it was ended by ${signal}`,
      stdout: ['before'],
      stderr: [],
    });
  });
});

describe('a command that cannot run', () => {
  posixTest.each([
    ['no-such-tool --all', '`no-such-tool` was not found'],
    ['no-such-tool | cat', '`no-such-tool` was not found'],
    ['./absent.sh', '`./absent.sh` was not found'],
    ['./plain.sh', '`./plain.sh` is not executable'],
    ['MODE=1 no-such-tool', '`no-such-tool` was not found'],
    ['cd . && ./plain.sh', '`./plain.sh` is not executable'],
    ['true && no-such-tool 2>&1', '`no-such-tool` was not found'],
    ['echo \0', 'its command or environment holds a NUL character'],
  ])('%j', async (command, reason) => {
    const entries = { bash: command, sh: { command, shell: 'sh' } };
    const { results } = await run(entries, { files: { 'plain.sh': 'true' } });
    const broken = { status: 'SENS-FAIL', exitCode: -1, reason };
    expect(results).toMatchObject([broken, broken]);
  });

  test('one that is too long', async () => {
    const { result } = await run({ check: `echo ${'x'.repeat(200_000)}` });
    expect(result).toMatchObject({ exitCode: -1, reason: expect.stringContaining('too long') });
  });

  test.each(['absent', 'file'])('the folder `%s`', async (cwd) => {
    const { result } = await run({ check: { command: 'true', cwd } }, { files: { file: '' } });
    expect(result).toMatchObject({ exitCode: -1, reason: `its folder \`${cwd}\` does not exist` });
  });

  posixTest('a program that a package script lacks keeps the real exit code', async () => {
    const files = { 'package.json': { scripts: { test: 'no-such-runner' } } };
    const { result } = await run({ test: 'npm test --no-update-notifier' }, { files });
    expect(result).toMatchObject({
      status: 'SENS-FAIL',
      exitCode: 127,
      reason: '`no-such-runner` was not found',
    });
  });
});

describe('the pre-run check lets through', () => {
  posixTest.each([
    'cd bin && ./tool',
    'A=1 B=2 env',
    'A+=1',
    '(exit 0)',
    '{ true; }',
    '! false',
    '[[ -d bin ]]',
    'for n in 1 2; do true; done',
    'if true; then true; fi',
    'greet() { true; }; greet',
    'greet () { true; }; greet',
    'function greet { true; }; greet',
    'source bin/tool',
    '. bin/tool',
    'time true',
    '# a comment\ntrue',
    'no-such-tool || true',
    'cp bin/tool made && ./made',
    'export PATH="$PWD/bin:$PATH"; tool',
    '"bin/tool"',
    'bin/to*',
    '2>/dev/null true',
    'echo warned > /dev/stderr',
    { command: 'tool', env: { PATH: 'bin' } },
    { command: './tool', cwd: 'bin' },
    { command: 'greet', env: { BASH_ENV: 'functions' } },
    { command: 'greet', env: { 'BASH_FUNC_greet%%': '() { true; }' } },
  ])('%j', async (entry) => {
    const folder = new Repository().write({
      'bin/tool': '#!/bin/sh\n',
      functions: 'greet() { true; }',
    });
    chmodSync(join(folder.root, 'bin/tool'), 0o755);
    expect((await run({ check: entry }, { folder })).result).toMatchObject({ status: 'PASS' });
  });
});

describe('control', () => {
  posixTest('a timeout ends the tree and keeps the output, whatever the exit code', async () => {
    const command = "trap 'exit 0' TERM; printf partial; sleep 120 & echo $! > pids; wait";
    const { result, folder } = await run({ check: { command, timeoutSeconds: 1 } });
    expect(result).toMatchObject({
      status: 'SENS-FAIL',
      reason: 'it timed out after 1 second',
      stdout: ['partial'],
    });
    expect(pidsIn(folder).map(isAlive)).toEqual([false]);
  });

  posixTest('cancellation ends stubborn and detached children, and starts no more', async () => {
    const folder = new Repository();
    const controller = new AbortController();
    const running = run(
      { first: { command: STUBBORN_TREE, retries: 2 }, second: 'touch ran' },
      { folder, signal: controller.signal },
    );
    await until(() => pidsIn(folder).length === 3);
    controller.abort();
    const { results } = await running;
    const cancelled = { status: 'SENS-FAIL', reason: 'the run was cancelled' };
    expect(results).toMatchObject([{ ...cancelled, stdout: ['started'] }, cancelled]);
    expect(results[0].attempts).toBeUndefined();
    expect(existsSync(join(folder.root, 'ran'))).toBe(false);
    await until(() => !pidsIn(folder).some(isAlive));
  });

  posixTest('a background child that holds the pipes is ended', async () => {
    const { result, folder } = await run({ check: 'sleep 120 & echo $! > pids; exit 2' });
    expect(result).toMatchObject({ status: 'RESULT-FAIL', exitCode: 2 });
    expect(pidsIn(folder).map(isAlive)).toEqual([false]);
  });

  posixTest('a daemon that has left the tree does not hang the run', async () => {
    const daemon = "child_process.spawn('sleep', ['300'], { detached: true, stdio: 'inherit' })";
    const { result } = await run({
      check: `node -e "d = ${daemon}; d.unref(); console.log(d.pid)"`,
    });
    process.kill(Number(result.stdout[0]));
    expect(result.status).toBe('PASS');
  });

  test('stdin is closed', async () => {
    const { result } = await run({ check: 'cat; read -r line' });
    expect(result).toMatchObject({ status: 'RESULT-FAIL', exitCode: 1 });
  });

  test('binary output and an endless line are saved whole', async () => {
    const { result, log } = await run({
      check: `node -e "process.stdout.write(Buffer.alloc(9e6, '00fffe41', 'hex'))"; exit 1`,
    });
    expect(result.status).toBe('RESULT-FAIL');
    expect(log(result).equals(Buffer.alloc(9e6, '00fffe41', 'hex'))).toBe(true);
  });

  test('a slow listener holds the command back, and misses nothing', async () => {
    const folder = new Repository();
    let bytes = 0;
    let ranAhead;
    const listener = listening(async (_sensor, _stream, chunk) => {
      if (bytes === 0) {
        await sleep(500);
        ranAhead = existsSync(join(folder.root, 'done'));
      }
      bytes += chunk.length;
    });
    await run({ check: 'head -c 8000000 /dev/zero; touch done' }, { folder, listener });
    expect({ bytes, ranAhead }).toEqual({ bytes: 8_000_000, ranAhead: false });
  });

  test('output that cannot be delivered ends the command and is no pass', async () => {
    const listener = listening(() => Promise.reject(new Error('the pipe is closed')));
    const { result } = await run({ check: 'echo one; sleep 300' }, { listener });
    expect(result).toMatchObject({ status: 'SENS-FAIL', reason: 'the pipe is closed' });
  });
});

describe('retries', () => {
  const passesThirdTime =
    'echo x >> tries; echo "try $(grep -c x tries)"; test $(grep -c x tries) = 3';

  test('a late pass counts its attempts and shows the last', async () => {
    const { result, log } = await run({ check: { command: passesThirdTime, retries: 5 } });
    expect(result).toMatchObject({ status: 'PASS', attempts: 3, stdout: ['try 3'] });
    expect(`${log(result)}`).toBe('try 3\n');
  });

  test('they run out', async () => {
    const { result } = await run({ check: { command: passesThirdTime, retries: 1 } });
    expect(result).toMatchObject({ status: 'RESULT-FAIL', attempts: 2 });
  });

  test.each(['true', 'true && no-such-tool'])('`%s` is not repeated', async (command) => {
    expect((await run({ check: { command, retries: 2 } })).result.attempts).toBeUndefined();
  });
});

describe('a run without tests', () => {
  const EMPTY = 'echo "No tests found, exiting with code 0"';

  test.each([
    ['test', EMPTY, true],
    ['lint', EMPTY, undefined],
    ['test', `${EMPTY}; exit 1`, undefined],
    ['test', `${EMPTY} # --passWithNoTests`, true],
    ['test', `${EMPTY} && node -p 0 -- --passWithNoTests`, undefined],
  ])('%s: %s', async (name, command, ranNoTests) => {
    expect((await run({ [name]: command })).result.ranNoTests).toBe(ranNoTests);
  });
});
