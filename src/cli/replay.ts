import { resolve } from 'node:path';
import { replay } from '../commands/replay.js';
import { Redactor } from '../host/secrets/redactor.js';
import { InputError, positiveInteger } from '../model/input-error.js';
import type { Replay } from '../model/replay.js';
import { replayMarkdown, replayText } from '../report/replay.js';
import type { Arguments } from './arguments.js';
import { viewFor } from './present.js';
import { projectFolder } from './project-folder.js';

const USUAL_COUNT = 50;

/** What history held is no fault of this run, so the exit code is 0 whatever the verdicts. */
export async function showReplay({ flags, format, operands }: Arguments): Promise<number> {
  if (format === 'sarif' || operands.length > 0) {
    throw new InputError('`replay` takes no operand, and has no SARIF format.', {
      fix: 'Run it as in `pantheon-gate replay --last 100 --format json`.',
    });
  }
  const cwd =
    flags.directory === undefined ? projectFolder(resolve('.')) : resolve(flags.directory);
  const last = positiveInteger(flags.last, '`--last`') ?? USUAL_COUNT;
  const replayed = await replay(
    { cwd, last, base: flags.base, config: flags.config },
    showProgress,
  );
  const views = {
    text: (past: Replay) => replayText(past, viewFor(process.stdout)),
    json: (past: Replay) => `${JSON.stringify(past, null, 2)}\n`,
    markdown: replayMarkdown,
  };
  process.stdout.write(views[format](new Redactor(process.env).value(replayed)));
  return 0;
}

/** One line that is redrawn at a terminal; elsewhere a line for each tenth. */
function showProgress(done: number, all: number): void {
  const { stderr } = process;
  const line = `Replayed ${done} of ${all}`;
  if (stderr.isTTY) stderr.write(`\r${done < all ? line : '\x1b[K'}`);
  else if (done % Math.ceil(all / 10) === 0 || done === all) stderr.write(`${line}\n`);
}
