// The first trial of a run, which makes the scratch checkout, against `git worktree add`.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, inScratchFolder, median, middleOf } from './measure.js';
import { commit, file, run } from './repository.js';

const [FILES, PACKAGES, FILES_A_PACKAGE, RUNS] = [10_000, 1000, 50, 3];

export default function measure() {
  return inScratchFolder(async (folder) => {
    const cwd = join(folder, 'project');
    run('git', ['init', '--quiet', cwd]);
    commit(cwd, [
      ['.pantheon/config.json', '{ "sensors": { "test": "true" } }'],
      ['.gitignore', 'node_modules\n'],
      ['packages/p0/package.json', '{ "name": "p0" }'],
      ['test/rate.json', '20\n'],
      ...Array.from({ length: FILES }, (_, number) => file(number, 0)),
    ]);
    // An edited fixture calls for one trial, and keeps it from leaving any test file out.
    commit(cwd, [['test/rate.json', '21\n']]);
    run('git', ['gc', '--quiet'], { cwd });
    install(join(cwd, 'node_modules'));

    let trees = 0;
    const worktree = await median(
      () => run('git', ['worktree', 'add', '--detach', join(folder, `tree-${trees++}`)], { cwd }),
      RUNS,
    );
    const scratch = middleOf(Array.from({ length: RUNS }, () => trialTime(cwd)));
    return [
      {
        name: 'a scratch checkout of 10,000 files, with 50,000 in node_modules, takes',
        value: scratch / worktree,
        limit: 3,
        unit: 'times `git worktree add`',
        detail: `${Math.round(scratch)} ms against ${Math.round(worktree)} ms`,
      },
    ];
  });
}

/** The link to a workspace package makes the gate read every manifest, as it must in a monorepo. */
function install(modules) {
  for (let number = 0; number < PACKAGES; number++) {
    const home = join(modules, `package-${number}`);
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, 'package.json'), `{ "name": "package-${number}" }`);
    for (let n = 1; n < FILES_A_PACKAGE; n++) writeFileSync(join(home, `${n}.js`), '');
  }
  symlinkSync(join(modules, '../packages/p0'), join(modules, 'p0'), 'junction');
}

function trialTime(cwd) {
  const output = run(process.execPath, [CLI, '--base', 'HEAD~1', '--format', 'json'], { cwd });
  const [trial] = JSON.parse(output).trials;
  if (trial?.outcome !== 'passed') throw new Error(`No trial passed: ${JSON.stringify(trial)}`);
  return trial.durationMs;
}
