import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { leadOf } from '../../../src/model/sensor.js';
import { loadCases, observe } from './cases.js';

const FIXTURES = new URL('../../fixtures/', import.meta.url);
const numbered = (count, line) => Array.from({ length: count }, (_, n) => line(n + 1));
const read = (lines, options = {}) => observe({ stdout: lines.join('\n'), ...options });

function linesOf(name, file) {
  const url = new URL(`digests/${name}/${file}`, FIXTURES);
  return existsSync(url) ? readFileSync(url, 'utf8').trimEnd().split('\n') : [];
}

const observed = (name) => read(linesOf(name, 'log.txt'), { files: linesOf(name, 'files.txt') });
const kinds = readdirSync(new URL('digests', FIXTURES)).filter((name) => /^\d/.test(name));

test.each(kinds)('%s keeps its lines', (name) => {
  const { stdout } = observed(name);
  const wanted = linesOf(name, 'keep.txt').map((line) => line.trim());
  expect(wanted).not.toEqual([]);
  expect(wanted.filter((line) => !stdout.some((row) => row.includes(line)))).toEqual([]);
  expect(stdout.length).toBeLessThanOrEqual(50);
});

test('spare rows are filled from the end', () => {
  const lines = numbered(300, (n) => `step ${n}`);
  const { stdout } = read(lines);
  expect(stdout).toHaveLength(50);
  expect(stdout.slice(-35)).toEqual(lines.slice(-35));
});

test('warnings that alone fail a run come before its routine', () => {
  const warnings = numbered(12, (n) => `a.swift:${n}:1: warning: trailing space`);
  const lines = [...warnings, ...numbered(200, (n) => `Linting file ${n}`)];
  expect(read(lines, { files: ['a.swift'] }).stdout).toEqual(expect.arrayContaining(warnings));
});

test('a failure that is printed again as a workflow command appears once', () => {
  const runs = loadCases(new URL('logs', FIXTURES).pathname);
  const { stdout, diagnostics } = observe(
    runs.find(({ name }) => name === 'vitest-github-actions'),
  );
  expect(diagnostics).toHaveLength(2);
  expect(stdout.filter((row) => row.startsWith('::error'))).toEqual([]);
});

test('tests that fail in the same way are all listed', () => {
  const titles = numbered(12, (n) => `  ● query ${n}`);
  const reports = titles.flatMap((title) => [title, '    no database', '      at f (db.js:1:1)']);
  const table = numbered(80, (n) => `${'abcdefghij'[n % 10].repeat(n)} is covered`);
  const { stdout } = read([...reports, ...table], { files: ['db.js'] });
  expect(stdout).toEqual(expect.arrayContaining(titles));
});

test('the first failures keep their values, though these are the same', () => {
  const values = ['    Expected: true', '    Received: false'];
  const report = (n) => [
    ...[`  ● flag ${n}`, '    expect(received).toBe(expected)', ...values],
    ...numbered(7, (row) => `      ${n}${row} | check(${n}, ${row});`),
    `      at f (a.js:${n}:1)`,
  ];
  const { stdout } = read(numbered(30, report).flat(), { files: ['a.js'] });
  const below = (n) => stdout.slice(stdout.indexOf(`  ● flag ${n}`) + 2).slice(0, 2);
  expect(numbered(4, below)).toEqual(numbered(4, () => values));
});

test('the first of a flood of errors is shown', () => {
  const errors = numbered(
    400,
    (n) => `error: no answer from ${'abcdefghij'[n % 10].repeat(1 + n / 10)}`,
  );
  expect(read([...numbered(40, (n) => `step ${n}`), ...errors]).stdout).toContain(errors[0]);
});

test('a line that starts with a position is shown, however mild its words', () => {
  const line = 'rtl/counter.vhd:9:8: no declaration for "enable"';
  const routine = (name) => numbered(100, (n) => `analysing ${name} ${n}`);
  expect(read([...routine('unit'), line, ...routine('bench')]).stdout).toContain(line);
});

test('an error keeps the reason at the end of its long line', () => {
  const line = `error: could not fetch ${'mirror/'.repeat(90)}: connection reset by peer`;
  expect(read([line]).stdout).toEqual([line]);
});

test('a warning that names an exception is shown, though routine follows it', () => {
  const line = '[WARNING] ReportWriter IOException: No space left on device';
  const routine = (name) => numbered(100, (n) => `[INFO] Running ${name}${n}Test`);
  expect(read([...routine('Fare'), line, ...routine('Tide')]).stdout).toContain(line);
});

describe('the lead', () => {
  test.each([
    ['02-logged-errors-crowd-out', 'FAILED scenario refund_twice'],
    ['04-message-above-stack', 'Stops out of order'],
    ['07-error-then-usage-text', 'flag provided but not defined'],
    ['10-gradle-what-went-wrong', 'License violations were found'],
    ['14-python-chained-cause', "No module named 'tidetables'"],
  ])('of %s holds %j', (name, words) => {
    expect(leadOf(observed(name))).toContain(words);
  });

  test("is the first cause, and neither its consequence nor a wrapper's", () => {
    const lines = [
      'fatal: unable to read the tide table',
      'ERROR: the timetable was not built',
      'make: *** [Makefile:4: all] Error 2',
      'error Command failed with exit code 2.',
    ];
    expect(leadOf(read(lines))).toBe(lines[0]);
  });

  test("is not a wrapper's error, though that alone has a location", () => {
    const lines = ['FATAL: no tide table', ...numbered(5, (n) => `step ${n}`)];
    const thrown = ['Error: Process exited with code: 5', '    at run (build.js:52:24)'];
    expect(leadOf(read([...lines, ...thrown], { files: ['build.js'] }))).toBe(lines[0]);
  });

  test("is Maven's own error, and neither its table of modules nor its advice", () => {
    const error = '[ERROR] Plugin tides:1.2 could not be resolved: not in any mirror -> [Help 1]';
    const lines = [
      '[INFO] Timetable .......................... FAILURE [  2.310 s]',
      '[INFO] BUILD FAILURE',
      error,
      '[ERROR] [Help 1] https://example.com/PluginResolutionException',
    ];
    expect(leadOf(read(lines))).toBe(error);
  });

  test('is never the exit status that npm passes on', () => {
    expect(read(['2 links are dead', 'npm ERR! Exit status 1']).cause).toBeUndefined();
  });

  test('is no cause in a run that passed', () => {
    expect(read(['ERROR: retrying'], { exitCode: 0 }).cause).toBeUndefined();
  });
});

describe.each([
  ['short', 60],
  ['long', 2500],
])("a whole job's log with %s steps around the failed one", (_, length) => {
  const heading = (...script) => [
    `##[group]Run ${script[0]}`,
    ...script,
    ...['shell: /usr/bin/bash -e {0}', 'env:', '  CI: true', '##[endgroup]'],
  ];
  const end = ['Stale files:', '  gen/a.pb.go', '##[error]Process completed with exit code 1.'];
  const job = (output) =>
    read(
      [
        ...heading('./set-up.sh'),
        ...numbered(length, (n) => `fetched part ${n}`),
        'ERROR: the cache is cold',
        ...heading('make check', 'test -f a || echo "ERROR: a is gone"'),
        ...output,
        ...numbered(60, (n) => `checked part ${n}`),
        ...end,
        'Post job cleanup.',
        ...numbered(length, (n) => `db ERROR: duplicate key ${n}`),
      ].map((line) => `2026-01-05T10:15:07.1234567Z ${line}`),
    );

  test('shows its command and its end, and nothing of the cleaning up', () => {
    const { stdout, cause } = job([]);
    const rows = stdout.map((row) => row.replace(/^\S+Z /, ''));
    expect(rows).toEqual(expect.arrayContaining(['##[group]Run make check', ...end]));
    expect(rows.filter((row) => /duplicate key|a is gone/.test(row))).toEqual([]);
    expect(cause).toBeUndefined();
  });

  test('leads with its error', () => {
    expect(job(['FATAL: schema mismatch']).cause).toBe('FATAL: schema mismatch');
  });

  test.each([
    ['a tool opens a group', ['stopping', '##[endgroup]'], 'FATAL: schema mismatch'],
    ['an action without settings starts', ['##[endgroup]', 'stopping'], undefined],
  ])('tells whose an error is when %s below it', (_, below, cause) => {
    expect(job(['FATAL: schema mismatch', '##[group]Run ./stop', ...below]).cause).toBe(cause);
  });
});
