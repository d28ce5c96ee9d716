import { parseArgs } from 'node:util';
import type { Request } from '../commands/request.js';
import { InputError, oneOf } from '../model/input-error.js';
import { MODES } from '../model/result.js';
import { code, nearest } from '../model/words.js';

const COMMANDS = [...MODES, 'replay', 'hook', 'init', 'interview', 'explain'] as const;
export type Command = (typeof COMMANDS)[number];

const FORMATS = ['text', 'json', 'markdown', 'sarif'] as const;
export type Format = (typeof FORMATS)[number];

const OPTIONS = {
  format: { type: 'string' },
  out: { type: 'string' },
  config: { type: 'string' },
  'config-from': { type: 'string' },
  base: { type: 'string' },
  sensor: { type: 'string', multiple: true },
  'no-trials': { type: 'boolean' },
  reaudit: { type: 'boolean' },
  'expected-results': { type: 'string' },
  last: { type: 'string' },
  name: { type: 'string' },
  action: { type: 'string' },
  team: { type: 'string' },
  hooks: { type: 'string', multiple: true },
  workflow: { type: 'string' },
  directory: { type: 'string', short: 'C' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export interface Arguments {
  command: Command;
  operands: string[];
  format: Format;
  flags: ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];
}

const SEE_HELP = '`pantheon-gate --help` lists them all.';

export function readArguments(args: string[]): Arguments {
  checkOptions(args);
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const format = oneOf(values.format ?? 'text', FORMATS, '`--format`');

  const [first, ...rest] = positionals;
  if (first === 'help') values.help = true;
  const command = COMMANDS.find((known) => known === first);
  if (command) return { command, operands: rest, format, flags: values };
  if (first !== undefined && !/[./\\]/.test(first) && !values.help) {
    throw new InputError(`There is no command ${code(first)}.`, {
      fix: `The nearest is ${code(nearest(first, COMMANDS) ?? '')}; ${SEE_HELP}`,
    });
  }
  return { command: 'gate', operands: positionals, format, flags: values };
}

/** The format that was asked for, even among arguments that are otherwise unusable. */
export function askedFormat(args: string[]): Format {
  const { format } = parseArgs({ args, options: { format: OPTIONS.format }, strict: false }).values;
  return FORMATS.find((known) => known === format) ?? 'text';
}

/** Says what parseArgs would, in the product's own voice. */
function checkOptions(args: string[]): void {
  for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option') continue;
    const name = code(token.rawName);
    if (!Object.hasOwn(OPTIONS, token.name)) {
      const known = nearest(token.name, Object.keys(OPTIONS));
      throw new InputError(`There is no option ${name}.`, {
        fix: `The nearest is \`--${known}\`; ${SEE_HELP}`,
      });
    }
    const takesValue = OPTIONS[token.name as keyof typeof OPTIONS].type === 'string';
    const hasValue = Boolean(token.value) && (token.inlineValue || !token.value?.startsWith('-'));
    if (takesValue && !hasValue) {
      throw new InputError(`${name} needs a value.`, { fix: 'Give it one, or drop it.' });
    }
    if (!takesValue && token.inlineValue) {
      throw new InputError(`${name} takes no value.`, { fix: 'Give it alone, or drop it.' });
    }
  }
}

/** What the flags say about any run of the gate, a hook's included. */
export function choicesIn(
  flags: Arguments['flags'],
): Pick<Request, 'config' | 'configFrom' | 'base' | 'sensors' | 'trials'> {
  return {
    config: flags.config,
    configFrom: oneOf(flags['config-from'] ?? 'base', ['base', 'head'], '`--config-from`'),
    base: flags.base,
    sensors: flags.sensor?.flatMap((names) => names.split(',')) ?? [],
    trials: !flags['no-trials'],
  };
}
