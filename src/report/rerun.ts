import type { SensorResult } from '../model/sensor.js';
import { shellWord } from '../model/words.js';
import { powerShellCall } from '../shell/powershell-call.js';

const LAUNCHES = {
  bash: 'bash -e -o pipefail -c',
  sh: 'sh -e -c',
  pwsh: 'pwsh -Command',
  cmd: 'cmd /c',
};
/** Where `-e` or `pipefail` may decide the exit code. */
const NEEDS_OPTIONS = /(?<!\|)\|(?!\|)|[;\n]/;
/** Where `NAME=value` before the command would not reach all of it. */
const IS_COMPOUND = /[&|$`(]/;

/** One line that runs a sensor as the gate did, from the repository's root. */
export function rerun({ cwd, command, env = {}, shell = 'bash' }: SensorResult): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${oneLineWord(value)}`);
  const isPlain =
    powerShellCall(command) !== undefined ||
    (shell === 'bash' &&
      !NEEDS_OPTIONS.test(command) &&
      (variables.length === 0 || !IS_COMPOUND.test(command)));
  const line = [...variables, isPlain ? command : `${LAUNCHES[shell]} ${oneLineWord(command)}`];
  return `${cwd === '.' ? '' : `cd ${shellWord(cwd)} && `}${line.join(' ')}`;
}

function oneLineWord(text: string): string {
  if (!text.includes('\n')) return shellWord(text);
  return `$'${text.replace(/[\\']/g, '\\$&').replaceAll('\n', '\\n')}'`;
}
