// Sends large logs through the whole command, and compares it with grep on the same file.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { inScratchFolder, MEGABYTE, withPeakMemory } from './measure.js';

const LOG_BYTES = 200 * MEGABYTE;
const REAL_BYTES = 115 * MEGABYTE;
const FILES = 200;
const RUNS = 5;

const source = (n) => `src/module${n % FILES}.ts`;
const compileError = (n) =>
  `${source(n)}(${n + 1},7): error TS2322: Type 'string' is not assignable to type 'number'.\n`;

/** Each shape has one failure for every hundred lines that it prints. */
const SHAPES = {
  'build log': {
    noise: (n) =>
      `2026-01-05T10:15:${10 + (n % 50)}.120Z [info] compiled ${source(n)} in ${n % 900} ms, cache entry ${n}\n`,
    failure: compileError,
    noiseLines: 99,
  },
  'coloured test run': {
    noise: (n) =>
      `    \x1b[32m✓\x1b[39m \x1b[2mkeeps the order of the basket in case ${n} (${n % 90} ms)\x1b[22m\n`,
    failure: (n) =>
      `FAIL ${source(n)}\n\x1b[31m  ● basket › adds item ${n}\x1b[39m\n\n    expect(received).toBe(expected)\n\n` +
      `    Expected: 1\n    Received: 2\n\n      at Object.<anonymous> (${source(n)}:${n + 1}:5)\n\n` +
      `PASS ${source(n)}\n`,
    noiseLines: 990,
  },
};

const UNREADABLE = {
  'one endless line': () => Buffer.alloc(MEGABYTE, 'error: '),
  'binary output': () => {
    let state = 1;
    return Buffer.alloc(MEGABYTE).map(
      () => (state = Math.imul(state, 1664525) + 1013904223) >>> 24,
    );
  },
};

/** Each start, followed by each unit over and over, tempts a pattern to backtrack. */
const STARTS = ['', '  ', 'error: ', '    at ', 'src/module1.ts:1:1: ', 'FAIL ', '  1) ', '--- '];
const UNITS = [...'a 1:(-^[|="\\', 'a.', 'a ', '/a', '1:', 'a.ts:1 ', ' at a (', 'line 1 ', ' > '];
const CRAFTED_BYTES = 500;
const LONGER = 8;

export default async function measure() {
  return [...(await inScratchFolder(realLogs)), ...(await inScratchFolder(generatedLogs))];
}

/** Other people's logs are not in the repository. docs/logs.md describes the file. */
function realLogs(folder) {
  if (!process.env.LABELLED_LOGS) {
    console.log('skip real logs: set LABELLED_LOGS to a file of them');
    return [];
  }
  const rows = gunzipSync(readFileSync(process.env.LABELLED_LOGS)).toString().trimEnd().split('\n');
  const runs = rows.map((row) => JSON.parse(row));
  createProject(
    folder,
    runs.flatMap(({ files }) => files),
  );
  const joined = Buffer.from(runs.map(({ log }) => `${log}\n`).join(''));
  const log = Buffer.concat(Array(Math.ceil(REAL_BYTES / joined.length)).fill(joined));
  writeFileSync(join(folder, 'log'), log);
  return againstGrep(folder, `${Math.round(log.length / MEGABYTE)} MB of real logs`, 20).rows;
}

function generatedLogs(folder) {
  createProject(
    folder,
    Array.from({ length: FILES }, (_, n) => source(n)),
  );
  const rows = [];
  for (const [name, shape] of Object.entries(SHAPES)) {
    const failures = writeLog(folder, shape);
    const { rows: timed, locations } = againstGrep(folder, `200 MB ${name}`, 10);
    rows.push(...timed, {
      name: `200 MB ${name}, locations lost`,
      value: Math.abs(failures - locations),
      limit: 0,
      unit: `of ${failures}`,
    });
  }

  writeLog(folder, SHAPES['build log']);
  rows.push(memoryRow('2 GB build log', verify(folder, 10)));

  for (const [name, megabyte] of Object.entries(UNREADABLE)) {
    writeFileSync(join(folder, 'log'), Buffer.alloc(LOG_BYTES, megabyte()));
    rows.push(memoryRow(`200 MB, ${name}`, verify(folder)));
  }
  return [...rows, growthRow(folder)];
}

/** The two take turns, so that a busy spell of the machine slows both. */
function againstGrep(folder, name, limit) {
  const turns = Array.from({ length: RUNS }, () => ({
    grep: timeGrep(folder),
    run: verify(folder),
  }));
  const { grep, run } = turns.sort((a, b) => ratioOf(a) - ratioOf(b))[Math.floor(RUNS / 2)];
  const detail = `${Math.round(run.milliseconds)} ms against ${Math.round(grep)} ms`;
  const time = {
    name: `${name}, time`,
    value: ratioOf({ grep, run }),
    limit,
    unit: '× grep',
    detail,
  };
  return { rows: [time, memoryRow(name, run)], locations: run.locations };
}

/** The same bytes in longer lines take no longer, unless some pattern is superlinear. */
function growthRow(folder) {
  const time = (length, copies) => {
    const lines = STARTS.flatMap((start) =>
      UNITS.flatMap((unit) =>
        Array.from({ length: copies }, (_, n) => `${start.padEnd(length, unit)} error ${n}\n`),
      ),
    );
    writeFileSync(join(folder, 'log'), lines.join(''));
    return verify(folder).milliseconds;
  };
  const [short, long] = [time(CRAFTED_BYTES, 20 * LONGER), time(CRAFTED_BYTES * LONGER, 20)];
  return {
    name: `crafted lines ${LONGER} times as long, time`,
    value: long / short,
    limit: 1.2,
    unit: '× per byte',
    detail: `${Math.round(long)} ms against ${Math.round(short)} ms`,
  };
}

function ratioOf({ grep, run }) {
  return run.milliseconds / grep;
}

function timeGrep(folder) {
  const start = performance.now();
  execFileSync('grep', ['-acE', 'error|FAIL|warning', join(folder, 'log')]);
  return performance.now() - start;
}

function memoryRow(name, { megabytes, milliseconds }) {
  const detail = `in ${Math.round(milliseconds)} ms`;
  return { name: `${name}, memory`, value: megabytes, limit: 200, unit: 'MB', detail };
}

function createProject(folder, files) {
  const project = join(folder, 'project');
  mkdirSync(join(project, '.pantheon'), { recursive: true });
  const inside = files.map((file) => join(project, normalize(`/${file}`)));
  for (const file of inside) mkdirSync(dirname(file), { recursive: true });
  // One log's file may be another's folder.
  for (const file of inside) if (!existsSync(file)) writeFileSync(file, '');
  execFileSync('git', ['init', '--quiet'], { cwd: project });
}

/** Returns the number of failures in the log. */
function writeLog(folder, { noise, failure, noiseLines }) {
  const file = join(folder, 'log');
  writeFileSync(file, '');
  let failures = 0;
  for (let bytes = 0; bytes < LOG_BYTES; failures++) {
    const lines = Array.from({ length: noiseLines }, (_, n) => noise(failures * noiseLines + n));
    const block = Buffer.from(lines.join('') + failure(failures));
    appendFileSync(file, block);
    bytes += block.length;
  }
  return failures;
}

/** Each further copy of the log gets line numbers of its own, so that no failure is a repeat. */
function verify(folder, copies = 1) {
  const cwd = join(folder, 'project');
  const more = Array.from({ length: copies - 1 }, (_, n) => `sed 's/ts(/ts(${n + 1}00/' ../log`);
  const command = ['cat ../log', ...more, 'exit 1'].join('; ');
  writeFileSync(
    join(cwd, '.pantheon/config.json'),
    JSON.stringify({ sensors: { build: command } }),
  );

  const out = join(folder, 'out');
  const args = ['verify', '--format', 'json', '--out', out];
  const start = performance.now();
  const { stdout, stderr, status, megabytes } = withPeakMemory(args, cwd);
  const milliseconds = performance.now() - start;
  rmSync(out, { recursive: true, force: true });
  if (status !== 1) throw new Error(`The command exited with ${status}: ${stderr}`);

  const [{ diagnostics }] = JSON.parse(stdout).sensors;
  return { milliseconds, megabytes, locations: diagnostics.length };
}
