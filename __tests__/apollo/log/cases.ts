import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LogReader } from '../../../src/apollo/log/log-reader.js';
import { BYTES_READ_LAST, LINES_READ_FIRST } from '../../../src/apollo/log/skimmer.js';

export const ROOT = '/home/runner/work/app/app';

/** The recorded runs in a folder; `__tests__/fixtures/logs/README.md` describes them. */
export function loadCases(folder) {
  return readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, 'case.json')))
    .map((name) => {
      const read = (file) =>
        existsSync(join(folder, name, file)) ? readFileSync(join(folder, name, file)) : Buffer.of();
      const labels = JSON.parse(read('case.json').toString());
      return { name, ...labels, stdout: read('stdout.txt'), stderr: read('stderr.txt') };
    });
}

export function observe({ stdout = '', stderr = '', files = [], cwd = '.', exitCode = 1 }) {
  const reader = new LogReader({ root: ROOT, cwd, files });
  reader.write('stdout', Buffer.from(stdout));
  reader.write('stderr', Buffer.from(stderr));
  return reader.finish(exitCode);
}

/** The output amid so much else that only its cued lines are read. */
export function buried(output) {
  if (output.length === 0) return output;
  const noise = (count, width) => `${'fetching a dependency'.padEnd(width)}\n`.repeat(count);
  const [before, after] = ['\n'.repeat(LINES_READ_FIRST), noise(BYTES_READ_LAST / 2048, 2048)];
  return Buffer.concat([before, output, `\n${after}`].map((part) => Buffer.from(part)));
}

/** How an observation differs from a case's labels. */
export function compare(labels, { diagnostics, failedTests }) {
  const places = (list) => [...new Set(list.map(({ path, line }) => `${path}:${line}`))];
  const without = (list, others) => list.filter((item) => !others.includes(item));
  const found = places(diagnostics.filter(({ level }) => level === 'error'));
  const expected = places(labels.errors);
  const missed = without(expected, found);
  const wrong = without(found, [...expected, ...places(labels.alsoAcceptable)]);
  const warned = places(diagnostics.filter(({ level }) => level === 'warning'));
  return {
    recall: expected.length === 0 ? 1 : 1 - missed.length / expected.length,
    precision: found.length === 0 ? 1 : 1 - wrong.length / found.length,
    missed,
    wrong,
    missedWarnings: without(places(labels.warnings), warned),
    missedTests: without(labels.failedTests, failedTests),
  };
}
