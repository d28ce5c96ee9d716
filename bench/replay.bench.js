// `replay --last 200` in a repository of 5,000 files, against a `git diff` of each of those changes.
import { CLI, inScratchFolder, median } from './measure.js';
import { commit, file, run } from './repository.js';

const FILES = 5000;
const CHANGES = 200;

/** Edits four source files and a test file, and adds a note. */
function ordinaryChange(number) {
  const edits = [0, 1, 2, 3, 4].map((offset) => file(number * 5 + offset, 1));
  return [...edits, [`docs/note-${number}.md`, `# Change ${number}\n`]];
}

export default function measure() {
  return inScratchFolder(async (cwd) => {
    run('git', ['init', '--quiet'], { cwd });
    commit(
      cwd,
      Array.from({ length: FILES }, (_, number) => file(number, 0)),
    );
    for (let number = 0; number < CHANGES; number++) commit(cwd, ordinaryChange(number));
    run('git', ['gc', '--quiet'], { cwd });

    const commits = run('git', ['rev-list', `--max-count=${CHANGES}`, 'HEAD'], { cwd })
      .trim()
      .split('\n');
    const diffs = await median(() => {
      for (const id of commits) run('git', ['diff', `${id}~`, id], { cwd });
    }, 3);
    const replay = await median(() => {
      const args = [CLI, 'replay', '--last', String(CHANGES), '--format', 'json'];
      const { totals } = JSON.parse(run(process.execPath, args, { cwd }));
      if (totals.changes !== CHANGES || totals.failed > 0) {
        throw new Error(`The replay went wrong: ${JSON.stringify(totals)}`);
      }
    }, 3);
    const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;
    return [
      {
        name: 'a replay of 200 changes among 5,000 files takes',
        value: replay / diffs,
        limit: 25,
        unit: 'times their `git diff`',
        detail: `${seconds(replay)} against ${seconds(diffs)}`,
      },
    ];
  });
}
