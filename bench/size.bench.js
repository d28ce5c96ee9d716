// Peak memory with 100 MB in the change, or in a report.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchFolder, MEGABYTE, withPeakMemory } from './measure.js';
import { commit, run } from './repository.js';

const BYTES = 100 * MEGABYTE;

const row = (n) => `${n},${(n * 7919) % 10007},in stock\n`;
const test = (n) => `test('step ${n}', () => { expect(step(${n})).toBe(${n + 1}); });\n`;
const testcase = (n) =>
  `<testcase classname="cart" name="adds ${n}"><failure message="not ${n}">at add (src/cart.js:${n + 1}:1)</failure></testcase>\n`;
const result = (n) =>
  `{"level":"error","message":{"text":"Not ${n}."},"locations":[{"physicalLocation":{"artifactLocation":{"uri":"src/cart.js"},"region":{"startLine":${n + 1}}}}]},`;

/** The files, how they open, go on and close, and the rule that must notice. */
const SAMPLES = {
  'a 100 MB data file in the change': { paths: ['stock.csv'], piece: row },
  'a 100 MB test file in the change': {
    paths: ['cart.test.js'],
    piece: test,
    rule: 'unexamined-file',
  },
  '100 MB in 50 data files': {
    paths: Array.from({ length: 50 }, (_, n) => `${n}.csv`),
    piece: row,
  },
  'a 100 MB JUnit report of failures': {
    paths: ['out/a.xml'],
    opening: '<testsuite>',
    piece: testcase,
    closing: '</testsuite>',
    rule: 'sensor-failed',
  },
  'a 100 MB SARIF report of errors': {
    paths: ['out/a.sarif'],
    opening: '{"runs":[{"results":[',
    piece: result,
    closing: '{}]}]}',
    rule: 'sensor-failed',
  },
};

export default async function measure() {
  const rows = [];
  for (const [name, sample] of Object.entries(SAMPLES)) {
    rows.push({
      name,
      limit: 300,
      unit: 'MB',
      value: await inScratchFolder((cwd) => peakOn(sample, cwd)),
    });
  }
  return rows;
}

function peakOn({ paths, rule, ...contents }, cwd) {
  const isReport = paths[0].startsWith('out/');
  const sensor = isReport ? { command: 'touch out/*; exit 1', reports: ['out'] } : 'node --version';
  run('git', ['init', '--quiet'], { cwd });
  commit(cwd, [
    ['.pantheon/config.json', JSON.stringify({ sensors: { test: sensor } })],
    ['.gitignore', 'out\n'],
    ['src/cart.js', ''],
  ]);
  mkdirSync(join(cwd, 'out'));
  for (const path of paths) fill(join(cwd, path), BYTES / paths.length, contents);
  commit(cwd, [['notes.md', 'Hello\n']]);

  const args = ['--base', 'HEAD~1', '--no-trials', '--format', 'json'];
  const { stdout, megabytes } = withPeakMemory(args, cwd);
  const found = JSON.parse(stdout).findings.map((finding) => finding.rule);
  if (found.join() !== (rule ?? '')) {
    throw new Error(`${paths[0]} gave [${found}], not [${rule ?? ''}].`);
  }
  return megabytes;
}

function fill(file, bytes, { opening = '', piece, closing = '' }) {
  writeFileSync(file, opening);
  for (let [size, first] = [0, 0]; size < bytes; first += 1000) {
    const text = Array.from({ length: 1000 }, (_, n) => piece(first + n)).join('');
    appendFileSync(file, text);
    size += text.length;
  }
  appendFileSync(file, closing);
}
