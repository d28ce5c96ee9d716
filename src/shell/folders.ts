import { wordSet } from '../model/words.js';
import { operandsOf } from './arguments.js';
import type { Command } from './command.js';

const CHANGES_FOLDER = wordSet('cd chdir set-location sl pushd push-location');
const RETURNS = wordSet('popd pop-location');

/** Each command with the folder that it works in. `resolve` says where a `cd` leads. */
export function* inFolders(
  commands: readonly Command[],
  start: string,
  resolve: (from: string, target: string) => string,
): Generator<[Command, string]> {
  const pushed: string[] = [];
  let [cwd, previous] = [start, start];
  for (const command of commands) {
    if (CHANGES_FOLDER.has(command.name)) {
      const [target = '~'] = operandsOf(command.args);
      if (command.name.startsWith('push')) pushed.push(cwd);
      [cwd, previous] = [target === '-' ? previous : resolve(cwd, target), cwd];
    } else if (RETURNS.has(command.name)) cwd = pushed.pop() ?? cwd;
    yield [command, cwd];
  }
}
