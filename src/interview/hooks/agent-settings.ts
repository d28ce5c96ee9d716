import { parse, type ParseError } from 'jsonc-parser';
import { AGENT_SETTINGS, type Agent } from '../../model/hook.js';
import { InputError } from '../../model/input-error.js';
import { code } from '../../model/words.js';
import { configText, type Setting } from '../config-text.js';
import { at, entriesOf, textOf } from '../../project/data.js';
import type { Survey } from '../survey.js';
import { agentCommand, isInstalledIn } from './launcher.js';

/** The tools' own limits are too short for a test suite, and a hook that is cut off judges nothing. */
const TIMEOUT_SECONDS = 1800;

/** The agent's settings with the gate among its stop hooks, and all else as it was. */
export function agentSettings(agent: Agent, survey: Survey, old: string | undefined): string {
  const event = agent === 'cursor' ? 'stop' : 'Stop';
  const text = old?.trim() ? old : undefined;
  const settings = readSettings(AGENT_SETTINGS[agent], text ?? '{}', event);
  const commands = entriesOf(at(settings, 'hooks', event))
    .flatMap(([, entry]) => [entry, ...entriesOf(at(entry, 'hooks')).map(([, hook]) => hook)])
    .map((hook) => textOf(at(hook, 'command')));
  if (text && isInstalledIn(commands.join('\n'), agent, survey)) return text;

  const hook = { command: agentCommand(agent, survey), timeout: TIMEOUT_SECONDS };
  const last = ['hooks', event, -1];
  if (agent !== 'cursor') {
    return configText(text, [[last, { hooks: [{ type: 'command', ...hook }] }]]);
  }
  const version: Setting[] = at(settings, 'version') === undefined ? [[['version'], 1]] : [];
  // Cursor would stop listening after five replies in a conversation; the gate has its own limit.
  return configText(text, [...version, [last, { ...hook, loop_limit: null }]]);
}

function readSettings(path: string, text: string, event: string): unknown {
  const errors: ParseError[] = [];
  const settings: unknown = parse(text, errors, { allowTrailingComma: true });
  const refuse = (why: string, line?: number): never => {
    throw new InputError(`No hook can be added: ${why}. Nothing was written.`, {
      path,
      line,
      fix: 'Mend the file, and run this again.',
    });
  };
  if (errors[0]) refuse('the file is not JSON', text.slice(0, errors[0].offset).split('\n').length);
  const isObject = (value: unknown): boolean => value instanceof Object && !Array.isArray(value);
  const [hooks, list] = [at(settings, 'hooks'), at(settings, 'hooks', event)];
  if (!isObject(settings)) refuse('the file does not hold an object');
  if (hooks !== undefined && !isObject(hooks)) refuse('`hooks` is not an object');
  if (list !== undefined && !Array.isArray(list)) refuse(`${code(`hooks.${event}`)} is not a list`);
  return settings;
}
