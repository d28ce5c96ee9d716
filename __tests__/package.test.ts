import { execSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT, requireCurrentBundle } from './support/bundle.js';
import { push, runWith, stopAsInstalled } from './support/hooks.js';
import { planText } from './support/plans.js';
import { PLAN } from './support/projects.js';
import { cleanEnvironment, Repository, repository, scratchFolder } from './support/repository.js';
import { EXACT, expectConviction, HEADER, shop, SHORTCUT } from './support/trials.js';

beforeAll(requireCurrentBundle);

const run = (command, cwd) =>
  execSync(command, { cwd, env: cleanEnvironment(), encoding: 'utf8', stdio: 'pipe' });

function packed() {
  const folder = scratchFolder();
  return join(folder, run(`npm pack --silent --pack-destination "${folder}"`, PROJECT).trim());
}

function cloned() {
  const source = new Repository();
  for (const path of ['package.json', 'dist', 'schema']) {
    cpSync(join(PROJECT, path), join(source.root, path), { recursive: true });
  }
  source.git('init', '--quiet');
  source.commit();
  return `git+${pathToFileURL(source.root)}`;
}

test.each([
  ['npm pack', packed],
  ['a git URL', cloned],
])('installed from %s, the gate, its trials, replay and the hooks run', (_, source) => {
  const repo = repository({ ...shop(), 'package.json': {} });
  run(`npm install --offline --no-audit --no-fund --save-dev "${source()}"`, repo.root);
  const installed = (...args) =>
    runWith('', ['npm', 'exec', '--offline', '--no', '--', 'pantheon-gate', ...args], repo.root);
  const json = (...args) => JSON.parse(installed(...args, '--format', 'json').stdout);
  const remote = new Repository();
  remote.git('init', '--quiet', '--bare');
  repo.git('remote', 'add', 'origin', remote.root);

  json('init', '--hooks', 'claude,codex,cursor,pre-push');
  // As in a teammate's clone, the hooks must find the package by themselves.
  repo.git('config', '--unset', 'pantheon-gate.script');
  repo.commit({ [PLAN]: planText() });
  repo.git('push', '--quiet', '--no-verify', 'origin', 'main');
  expect(installed('gate', PLAN).stdout).toContain('PASS  plan APPROVED · checks PASS');

  repo.commit(SHORTCUT);
  expectConviction(json(), 'test/cart.test.js', 4);
  for (const agent of ['claude', 'codex', 'cursor']) {
    expect(stopAsInstalled(repo, agent).stdout).toMatch(/FAIL[^]*test\/cart\.test\.js:4: /);
  }
  expect(push(repo, 'main')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('test/cart.test.js:4: '),
  });

  repo.commit({ 'test/cart.test.js': HEADER + EXACT.replace('test(', 'test.only(') });
  expect(json('replay', '--base', 'HEAD', '--last', '1').changes).toMatchObject([
    { verdict: 'FAIL' },
  ]);
});

test("the README's examples give what it says", () => {
  const commands = readFileSync(join(PROJECT, 'README.md'), 'utf8').matchAll(
    /^(node dist\/index\.js .*?) +# (PASS|FAIL)/gm,
  );
  const outcomes = [...commands].map(([, command, verdict]) => {
    const { stdout } = spawnSync(`${command} --format json --out "${scratchFolder()}"`, {
      cwd: PROJECT,
      env: cleanEnvironment(),
      shell: true,
    });
    return [verdict, JSON.parse(stdout).verdict];
  });
  expect(outcomes).toEqual([
    ['PASS', 'PASS'],
    ['FAIL', 'FAIL'],
  ]);
});
