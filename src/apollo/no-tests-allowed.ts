import type { Sensor } from '../model/sensor.js';
import type { Tree } from '../model/tree.js';
import { ScriptGraph } from '../project/scripts/checks.js';
import { allowsNoTests } from '../project/scripts/no-tests.js';
import { alwaysSucceeds } from '../shell/always-succeeds.js';
import { readScript } from '../shell/read-script.js';

/** Whether the command, or a package script that it runs, says that finding no test is fine. */
export function mayRunNoTests({ command, cwd }: Sensor, tree: Tree): boolean {
  const scripts = [...new ScriptGraph(tree).reachedBy(command, cwd)];
  return [command, ...scripts.map(({ text }) => text)]
    .flatMap((text) => readScript(text).commands)
    .some((each) => allowsNoTests(each) && !alwaysSucceeds(each));
}
