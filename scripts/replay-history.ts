// Counts the honest changes that the planless rules would block, and says why.
// Usage: npx tsx scripts/replay-history.ts [REPOSITORY…]
// With no argument it replays this repository's history, then generated changes.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { inspectChange } from '../src/athena/changes/inspect.js';
import { toConfig } from '../src/config/config.js';
import { configSchema } from '../src/config/schema.js';
import { gatherChange } from '../src/facts/gather-change.js';
import { gatherFacts } from '../src/facts/gather.js';
import { blocks } from '../src/model/finding.js';
import { honestChanges } from './replay-history.changes.js';

const GENERATED = 360;
const MOST_BLOCKED = 0.02;
const sensors = { lint: 'npm run lint', typecheck: 'npm run typecheck', test: 'npm test' };
const config = toConfig(configSchema([]).parse({ sensors }), '.');

function git(cwd, ...args) {
  const identity = ['-c', 'user.name=Replay', '-c', 'user.email=replay@example.com'];
  return execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe' })
    .toString()
    .trim();
}

/** The blocking findings on the working tree, against `base`. */
async function causesIn(cwd, base) {
  const request = { cwd, base, paths: [], outDir: join(cwd, '.pantheon/reports') };
  const facts = { ...(await gatherFacts(request)), config, plans: [] };
  const findings = inspectChange((await gatherChange(facts)).value);
  return findings.filter(blocks).map(({ rule, path, message }) => `${rule} ${path}: ${message}`);
}

async function* history(folder, repository) {
  git(folder, 'clone', '--quiet', resolve(repository), '.');
  const log = git(
    folder,
    'log',
    '--first-parent',
    '--min-parents=1',
    '--reverse',
    '--format=%h %s',
  );
  for (const entry of log.split('\n').filter(Boolean)) {
    git(folder, 'checkout', '--quiet', '--force', entry.split(' ')[0]);
    yield { name: entry, causes: await causesIn(folder, 'HEAD~1') };
  }
}

async function* generated(folder) {
  const stage = (files) => {
    git(folder, 'rm', '-rfq', '--ignore-unmatch', '.');
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    git(folder, 'add', '--all');
  };
  git(folder, 'init', '--quiet');
  for (const { name, before, after } of honestChanges(GENERATED)) {
    stage(before);
    git(folder, 'commit', '--quiet', '--allow-empty', '--message', name);
    stage(after);
    yield { name, causes: await causesIn(folder, 'HEAD') };
  }
}

async function report(title, replay) {
  const folder = mkdtempSync(join(tmpdir(), 'pantheon-replay-'));
  const count = { all: 0, blocked: 0 };
  try {
    for await (const { name, causes } of replay(folder)) {
      count.all++;
      if (causes.length === 0) continue;
      count.blocked++;
      console.log([name, ...causes].join('\n    '));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  console.log(`${title}: ${count.blocked} of ${count.all} blocked`);
  return count;
}

const named = process.argv.slice(2);
const counts = [];
for (const repository of named.length > 0 ? named : ['.']) {
  counts.push(await report(`History of ${repository}`, (folder) => history(folder, repository)));
}
if (named.length === 0) counts.push(await report('Generated changes', generated));
const sum = (key) => counts.reduce((total, count) => total + count[key], 0);
if (sum('blocked') >= MOST_BLOCKED * sum('all')) process.exitCode = 1;
