import { execSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT, requireCurrentBundle } from './support/bundle.js';
import { planText } from './support/plans.js';
import { GREET, PLAN, project } from './support/projects.js';
import { cleanEnvironment, Repository, repository, scratchFolder } from './support/repository.js';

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
])('installed from %s, the command gates a project', (_, source) => {
  const repo = repository({
    ...project(),
    [PLAN]: planText(),
    'src/greet.js': GREET,
    'package.json': {},
    '.gitignore': 'node_modules\n',
  });
  run(`npm install --offline --no-audit --no-fund --save-dev "${source()}"`, repo.root);
  expect(run('npm exec --offline --no -- pantheon-gate', repo.root)).toContain(
    'PASS  plan APPROVED · checks PASS',
  );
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
