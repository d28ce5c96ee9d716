import { observe } from './cases.js';

const FILES = ['src/a.x', 'src/b.x', 'Makefile'];

const read = (lines, exitCode = 1) =>
  observe({ stdout: lines.join('\n'), files: FILES, exitCode }).diagnostics.map(
    ({ level, path, line, message }) => `${level} ${path}:${line} ${message}`,
  );

describe('the message stands', () => {
  test.each([
    'src/a.x(3, 7) cannot add these',
    '  src/a.x:3:7: cannot add these',
    'src/a.x: 3: cannot add these',
    'src/a.x [3, 7]: cannot add these',
    'src/a.x#L3 cannot add these',
    'src/a.x (line 3, column 7): cannot add these',
  ])('after the position in %j', (line) => {
    expect(read([line])).toEqual(['error src/a.x:3 cannot add these']);
  });

  test.each([
    '  error • cannot add these • src/a.x:3:7 • bad_sum',
    'ERROR: BadSum - src/a.x:3:7 - cannot add these',
    'Syntax error on line 3 of src/a.x',
  ])('around the position in %j', (line) => {
    expect(read([line])).toEqual([`error src/a.x:3 ${line.trim()}`]);
  });

  test('below it, after the quoted source', () => {
    const report = (line, said) => [`src/a.x:${line}:1`, `${line} | a + b`, '  |   ^', said, ''];
    expect(read([...report(3, 'Error: cannot add'), ...report(5, 'Warning: unused')])).toEqual([
      'error src/a.x:3 Error: cannot add',
      'warning src/a.x:5 Warning: unused',
    ]);
  });

  test('above a stack, whose first frame in the repository counts', () => {
    const frame = (place) => [`  [1] some.function()`, `     @ ${place}`];
    const lines = [
      'FAIL adds',
      'wanted 4, got 3',
      ...['/usr/lib/x/sum.x:9', 'src/a.x:3', 'src/b.x:8'].map((place) => `     @ ${place}`),
      'FAIL halves',
      ...['src/b.x:2', 'src/a.x:6'].flatMap(frame),
    ];
    expect(read(lines)).toEqual([
      'error src/a.x:3 FAIL adds\nwanted 4, got 3',
      'error src/b.x:2 FAIL halves\n[1] some.function()',
    ]);
  });

  test("in rows under the file's name", () => {
    const lines = ['src/a.x', '  (3, 7)  cannot add', '', 'src/b.x', '  line 5: unused'];
    expect(read(lines)).toEqual(['error src/a.x:3 cannot add', 'error src/b.x:5 unused']);
  });
});

test.each([
  ['a passed test', ['  ✓ adds two numbers (src/a.x:3)']],
  ['a skipped test', ['SKIP adds: not ready', '   Loc: [src/a.x(3)]']],
  ['the definition of a step', ['    Given five in stock # src/a.x:3']],
  ['a logger', ['10:15:00 connecting to the queue src/a.x:3', '[INFO] ready (src/a.x:4)']],
  ['a logged warning', ['Warning: keys should be unique', '    at List (src/a.x:3:1)']],
  ["make's recipe", ['make: *** [Makefile:3: test] Error 1']],
  ['a structured log', ['level=info caller=src/a.x:3 msg="no error so far"']],
  ['a passed test with an alarming name', ['  ✓  1 src/a.x:7:1 error page renders']],
  ["Playwright's progress", ['[1/2] [chromium] › src/a.x:3:1 › shows an error']],
  ['a list of slow tests', ['Slowest examples:', '  Cart adds', '    0.1 seconds ./src/a.x:3']],
  ['a remark', ['Loaded settings from src/a.x line 3']],
  ['a warning with a Go stack', ['WARN recovered', 'main.f()', '\tsrc/a.x:3 +0x1d']],
  ['the size of a file', ['src/a.x 1.25 kB', 'src/b.x 0.4 s to compile']],
  ['a numbered step', ['Reading', 'src/a.x', 'Starting', '1:  upload', 'done']],
  ['the time of day', ['Saved', 'Makefile', '10:30 backup started']],
  ['a file outside the repository', ['Error: cannot add', '  in other/c.x line 3']],
])('%s is no finding, even in a failed run', (_, lines) => {
  expect(read(lines)).toEqual([]);
});

test.each(['✓ adds', 'INFO starting', 'WARNING: the cache is cold'])(
  'an earlier %j does not excuse a failure',
  (earlier) => {
    expect(read([earlier, 'Assertion failed: total is 3', '    at src/a.x:3:1'])).toEqual([
      'error src/a.x:3 Assertion failed: total is 3',
    ]);
  },
);

test("an indented level is not taken for the name of one of Ant's tasks", () => {
  expect(read(['     [warn] src/a.x:3:1: unused'], 0)).toEqual(['warning src/a.x:3 unused']);
});

test('a quoted traceback neither adds to nor swallows a real error', () => {
  const quoted = ['  Traceback (most recent call last):', '    File "src/b.x", line 2, in f'];
  expect(read([...quoted, 'src/a.x:3:1: error: no'])).toEqual(['error src/a.x:3 no']);
});

test.each([
  '[FAIL] cache is not reachable, going on',
  '[FAILED] Failed to start queue.service',
  'Error (code 5): connection refused',
  'Error: connect(ECONNREFUSED)',
])('%j names no test', (stdout) => {
  expect(observe({ stdout }).failedTests).toEqual([]);
});

test('a warning that a logger could have written counts only if it explains a failure', () => {
  const line = 'WARNING disk is low in src/a.x line 3';
  expect(read([line], 0)).toEqual([]);
  expect(read([line], 1)).toEqual([`warning src/a.x:3 ${line}`]);
});

test('a guess gives way to a location of a known format', () => {
  const lines = ['  seen src/b.x:9:1 earlier today', 'src/a.x:3:7: error: cannot add'];
  expect(read(lines)).toEqual(['error src/a.x:3 cannot add']);
});

describe('with no position anywhere', () => {
  test.each([
    [['src/a.x is invalid', 'src/b.x is valid'], 'src/a.x is invalid'],
    [['FAIL - src/a.x - needs an owner'], 'FAIL - src/a.x - needs an owner'],
    [['error: src/a.x: cannot be parsed'], 'error: src/a.x: cannot be parsed'],
    [['These files have no licence:', '* src/a.x'], 'These files have no licence'],
    [['FILE: src/a.x', '  [✓] b', '  [✖] dead link', '  [✖] dead link, again'], '[✖] dead link'],
    [['src/a.x:', '  sum:', '-   a+b', '+   a + b'], 'The check would change this file.'],
  ])('%j blames the file, once', (lines, message) => {
    const { diagnostics, unlocated } = observe({ stdout: lines.join('\n'), files: FILES });
    expect(diagnostics).toMatchObject([{ level: 'error', path: 'src/a.x', line: null, message }]);
    expect(unlocated).toBeUndefined();
    expect(read(lines, 0)).toEqual([]);
  });

  test.each([
    [['src/a.x', '  L3 |a + b', '        ^ cannot add']],
    [['src/a.x', '  cannot add', '  3:  a + b', '  bad-sum']],
  ])('%j takes the line from the quoted source', (lines) => {
    expect(read(lines)).toEqual(['error src/a.x:3 cannot add']);
  });

  test.each([
    [['npm error command sh -c run src/a.x']],
    [['error Command failed: run src/a.x']],
    [['packing', 'src/b.x', 'src/a.x', 'error: the disk is full']],
    [['warning src/a.x: No license field']],
    [['ERROR: executor failed running [/bin/sh -c run src/a.x]: exit 1']],
    [['× Building wheel for lxml (a.x) did not run successfully.']],
    [['error: a.x: No such file or directory']],
    [['2026-05-01 10:00:00,123 ERROR a.x Could not connect']],
    [['Error: failed to upload src/a.x: 503 Service Unavailable']],
    [['src/a.x:', 'CREATE TABLE', 'Error: connect ECONNREFUSED']],
    [['src/a.x:', '+ docker push app']],
    [['No issues found in:', '- src/a.x']],
    [['Warning: these files have no owner:', '- src/a.x']],
    [['src/a.x: passed: 3, failed: 0']],
    [['src/a.x::test_upload retried after it failed']],
    [['error | src/a.x > logs a failed lookup']],
    [['These files were written:', '- src/a.x']],
    [['the download failed before src/a.x was read']],
  ])('%j blames no file', (lines) => {
    expect(read(lines)).toEqual([]);
  });

  test('a blamed file gives way to any position', () => {
    expect(read(['src/b.x is invalid', 'Syntax error on line 3 of src/a.x'])).toEqual([
      'error src/a.x:3 Syntax error on line 3 of src/a.x',
    ]);
  });

  test("a blamed file does not part an exception's message from its stack", () => {
    const lines = ['Error: cannot start', '  src/b.x is invalid', '    at load (src/a.x:3:1)'];
    expect(read(lines)).toEqual(['error src/a.x:3 Error: cannot start\nsrc/b.x is invalid']);
  });
});

test('a terse row does not hide the rows below it', () => {
  const lines = ['Found 2 problems:', '  src/a.x:3:1  no-console', '  src/b.x:9:2  Prefer const'];
  expect(read(lines)).toContain('error src/b.x:9 Prefer const');
});

test("a heading like Knip's does not swallow a compiler's lines", () => {
  expect(read(['Duplicate keys found (1)', 'src/a.x:3:1: error: no'])).toEqual([
    'error src/a.x:3 no',
  ]);
});

test.each([
  ['t/sum.out', 'The output differs from this file.'],
  ['src/a.x', 'The formatter would change this file.'],
])('a diff of %s says %j', (path, message) => {
  const stdout = `--- ${path}\t2026-01-05 10:15:00\n+++ -\t2026-01-05 10:15:01\n@@ -1 +1 @@\n-4\n+3\n`;
  expect(observe({ stdout, files: [path] }).diagnostics).toMatchObject([{ path, message }]);
});

test("a package's name and a colon before each line are looked through", () => {
  const lines = ['', 'Analyzing...', 'src/a.x:3:7: cannot add these'];
  expect(read(lines.map((line) => `[shop_core]: ${line}`))).toEqual([
    'error src/a.x:3 cannot add these',
  ]);
});
