// Evidence that is missing or cut short never turns a FAIL into a PASS.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { cliJson } from '../support/bundle.js';
import { CART, CONFIG, project, rulesOf } from '../support/projects.js';
import { gistOf, reported } from '../support/reports.js';
import { changedRepository, repository } from '../support/repository.js';

/** What is left of some bytes: nothing at all, an empty file, or a share of them. */
const SHARE = fc.integer({ min: 1, max: 999 }).map((thousandths) => thousandths / 1000);
const cut = (bytes, share) => (share === null ? null : bytes.subarray(0, bytes.length * share));

const GREEN = '<testsuite name="a"><testcase name="adds"/></testsuite>';
const RED =
  '<testsuite name="b"><testcase name="sums"><failure><![CDATA[não]]></failure></testcase></testsuite>';
const JUNIT = `<?xml version="1.0"?>\n<testsuites>${GREEN}${RED}</testsuites>`;
const SARIF = JSON.stringify({
  runs: [{ results: [] }, { results: [{ level: 'error', message: { text: 'não' } }] }],
});
const REPORTS = [
  ['b.xml', Buffer.from(JUNIT)],
  ['utf-16.xml', Buffer.from(`\ufeff${JUNIT}`, 'utf16le')],
  ['npm.xml', Buffer.from(`\n> test\n\n${JUNIT}`)],
  ['b.sarif', Buffer.from(SARIF)],
  ['b.json', Buffer.from(SARIF)],
];

test.each(REPORTS)('any cut of %s is noticed, even beside a green report', async (name, whole) => {
  await fc.assert(
    fc.asyncProperty(SHARE, async (share) => {
      const written = { 'out/a.xml': GREEN, [`out/${name}`]: cut(whole, share) };
      expect(gistOf(await reported(written, { patterns: ['out/*'] }))).toContain(
        `malformed out/${name}`,
      );
    }),
    { seed: 15, numRuns: 60, examples: [[0]] },
  );
});

test('a missing or cut report fails the gate', async () => {
  const repo = repository(
    project({ test: { command: 'cp made r.xml || true', reports: ['r.xml'] } }),
  );
  for (const share of [1, null, 0, ...fc.sample(SHARE, { seed: 15, numRuns: 2 })]) {
    repo.write({ made: '' }).write({ made: cut(Buffer.from(JUNIT), share) });
    expect(rulesOf((await cliJson(repo, ['verify'])).result)).toContain('MAJOR sensor-report');
  }
});

test.each([
  ['a skipped test', { ...project(), ...CART.files }, CART.skipsTest],
  [
    'a config that drops its guard',
    project(undefined, { scope: { protected: ['README.md'] } }),
    { [CONFIG]: project()[CONFIG], 'README.md': 'New\n' },
  ],
])('no missing or cut object of git hides %s', async (_, base, change) => {
  const repo = changedRepository(base, change);
  const codeOf = async () => (await cliJson(repo, ['inspect', '--base', 'main'])).code;
  expect(await codeOf()).toBe(1);
  const objects = readdirSync(join(repo.root, '.git/objects'), { recursive: true })
    .filter((path) => /[\da-f]{38}$/.test(path))
    .map((path) => `.git/objects/${path}`);
  const shares = fc.sample(SHARE, { seed: 15, numRuns: objects.length });
  const passed = [];
  for (const [index, path] of objects.entries()) {
    const whole = readFileSync(join(repo.root, path));
    repo.write({ [path]: null });
    if ((await codeOf()) === 0) passed.push(`without ${path}`);
    repo.write({ [path]: cut(whole, shares[index]) });
    if ((await codeOf()) === 0) passed.push(`with ${shares[index]} of ${path}`);
    repo.write({ [path]: whole });
  }
  expect([objects.length > 5, passed]).toEqual([true, []]);
});
