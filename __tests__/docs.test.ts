import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RULES } from '../src/athena/rules.js';
import { PROJECT } from './support/bundle.js';
import { nodesOf } from './support/markdown.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(PROJECT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const linksOf = (page) =>
  nodesOf(readFileSync(join(PROJECT, page), 'utf8'))
    .filter(({ url }) => url && !/^(https?:|#)/.test(url))
    .map(({ url }) => join(PROJECT, dirname(page), url.split('#')[0]));

test('the schema, the rules page and the tables of inputs, outputs and config match the code', () => {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/generate-docs.ts', '--check'],
    { cwd: PROJECT, encoding: 'utf8' },
  );
  expect([stdout, status, status && stderr]).toEqual(['', 0, 0]);
});

test('every rule is explained', () => {
  // The rules on the diff and the conditions get their findings' name from the list itself.
  const named = readdirSync(join(PROJECT, 'src'), { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .flatMap(
      (path) =>
        readFileSync(join(PROJECT, 'src', path), 'utf8').match(/(?<=rule: ')[a-z-]+/g) ?? [],
    );
  expect(named).toContain('sensor-failed');
  expect(RULES.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
});

test('every link leads somewhere, and the README leads to every page', () => {
  expect(PAGES.flatMap(linksOf).filter((target) => !existsSync(target))).toEqual([]);
  expect(linksOf('README.md')).toEqual(
    expect.arrayContaining(PAGES.slice(1).map((page) => join(PROJECT, page))),
  );
});
