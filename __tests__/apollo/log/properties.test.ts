import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { LogReader } from '../../../src/apollo/log/log-reader.js';
import { loadCases, observe, ROOT } from './cases.js';

const runs = loadCases(fileURLToPath(new URL('../../fixtures/logs', import.meta.url)));
const files = [...new Set(runs.flatMap((run) => run.files))];
const recorded = runs.flatMap((run) => [run.stdout, run.stderr]);
const lines = recorded.flatMap((output) => output.toString().split('\n'));
const OPTIONS = { seed: 20260105, numRuns: 40 };

const noise = (count) => Array.from({ length: count }, (_, n) => `step ${n} done\n`).join('');
const piece = fc.oneof(
  fc.constantFrom(...recorded),
  fc
    .array(fc.constantFrom(...lines), { maxLength: 60, size: 'max' })
    .map((some) => some.join('\n')),
  fc.constantFrom(3, 30, 2100, 45_000).map(noise),
  fc.constantFrom(4090, 4093, 4096, 600_000).map((length) => `${'x'.repeat(length)} error\n`),
  fc.uint8Array({ maxLength: 300 }),
);
const output = fc
  .array(piece, { maxLength: 8 })
  .map((pieces) => Buffer.concat(pieces.map((each) => Buffer.from(each))));
const run = fc.record({ stdout: output, stderr: output, exitCode: fc.constantFrom(0, 1) });

test('where chunks split, and how the streams take turns, never changes the result', () => {
  const sizes = fc.array(
    fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 10, max: 70_000 })),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(run, sizes, (streams, sizes) => {
      const reader = new LogReader({ root: ROOT, cwd: '.', files });
      const length = Math.max(streams.stdout.length, streams.stderr.length);
      const steps = [...sizes, 257];
      for (let at = 0, turn = 0; at < length; turn++) {
        const end = at + steps[turn % steps.length];
        reader.write('stderr', streams.stderr.subarray(at, end));
        reader.write('stdout', streams.stdout.subarray(at, end));
        at = end;
      }
      expect(reader.finish(streams.exitCode)).toEqual(observe({ ...streams, files }));
    }),
    OPTIONS,
  );
});

test('one byte at a time reads like all at once', () => {
  for (const { stdout, files, cwd, exitCode } of runs) {
    const reader = new LogReader({ root: ROOT, cwd, files });
    for (const byte of stdout) reader.write('stdout', Buffer.of(byte));
    expect(reader.finish(exitCode)).toEqual(observe({ stdout, files, cwd, exitCode }));
  }
});

test('the digest never passes fifty lines, paths are real, and a pass has no errors', () => {
  fc.assert(
    fc.property(run, (streams) => {
      const { stdout, stderr, diagnostics, objection } = observe({ ...streams, files });
      expect(stdout.length + stderr.length).toBeLessThanOrEqual(50);
      expect([...stdout, ...stderr].filter((line) => line.length > 1000)).toEqual([]);
      expect(diagnostics.filter(({ path }) => !files.includes(path))).toEqual([]);
      const passed = streams.exitCode === 0 && !objection?.certain;
      expect(passed && diagnostics.some(({ level }) => level === 'error')).toBe(false);
    }),
    { ...OPTIONS, numRuns: 100 },
  );
});

test('the lines shown and the lines counted add up to the output', () => {
  const failures = fc.uniqueArray(fc.nat(6000), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6000 }), failures, (length, failures) => {
      const text = Array.from({ length }, (_, n) =>
        failures.includes(n) ? `a.c:${n + 1}:1: error: no` : `step ${n}`,
      );
      let position = 0;
      for (const line of observe({ stdout: text.join('\n'), files: ['a.c'] }).stdout) {
        const cut = /^\[\.\.\. (\d+) lines truncated \.\.\.\]$/.exec(line);
        if (!cut) expect(line).toBe(text[position]);
        position += cut ? Number(cut[1]) : 1;
      }
      expect(position).toBe(length);
    }),
    OPTIONS,
  );
});
