// What a change of 5,000 files adds to a run of the gate, against `git diff` for the same change.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, inScratchFolder, median } from './measure.js';
import { commit, file, run } from './repository.js';

const FILES = 5000;

export default function measure() {
  return inScratchFolder(async (cwd) => {
    const version = (v) => Array.from({ length: FILES }, (_, number) => file(number, v));
    run('git', ['init', '--quiet'], { cwd });
    commit(cwd, [
      ['.pantheon/config.json', '{ "sensors": { "test": "node --version" } }'],
      ...version(0),
    ]);
    commit(cwd, version(1));
    run('git', ['gc', '--quiet'], { cwd });

    const gate = (base, env) =>
      run(process.execPath, [CLI, '--base', base, '--no-trials'], { cwd, env });
    const diff = await median(() => run('git', ['diff', 'HEAD~1'], { cwd }));
    const idle = await median(() => gate('HEAD'));
    const busy = await median(() => gate('HEAD~1'));
    const trace = join(cwd, '.git', 'trace');
    gate('HEAD~1', { ...process.env, GIT_TRACE: trace });
    return [
      {
        name: 'a change of 5,000 files adds',
        value: (busy - idle) / diff,
        limit: 15,
        unit: 'times `git diff`',
        detail: `${Math.round(busy - idle)} ms against ${Math.round(diff)} ms`,
      },
      {
        name: 'its run starts',
        value: readFileSync(trace, 'utf8').match(/built-in: git/g).length,
        limit: 25,
        unit: 'git processes',
      },
    ];
  });
}
