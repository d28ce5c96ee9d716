import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { failedResult } from '../commands/execute.js';
import { DEFAULT_OUT_DIR } from '../commands/reports.js';
import type { SiteRequest } from '../commands/set-up/site.js';
import { interruption } from '../host/process/interruption.js';
import { Redactor } from '../host/secrets/redactor.js';
import type { Option } from '../interview/poll.js';
import { tidy } from '../interview/wording.js';
import { HOOKS, type Hook } from '../model/hook.js';
import { InputError, oneOf } from '../model/input-error.js';
import type { Replay } from '../model/replay.js';
import { code, shellWord } from '../model/words.js';
import { replayText } from '../report/replay.js';
import type { Arguments, Format } from './arguments.js';
import { viewFor } from './present.js';
import { LiveProgress } from './progress.js';

const RECENT_CHANGES = 20;

/** `init` and `interview`. Neither is a verdict, so in text an error stands alone. */
export async function setUp(args: Arguments): Promise<number> {
  const { command, flags, format } = args;
  const request = {
    cwd: resolve(flags.directory ?? '.'),
    config: flags.config,
    action: flags.action,
  };
  try {
    return await (command === 'init' ? runInit(request, args) : runInterview(request, args));
  } catch (error) {
    if (format !== 'text') throw error;
    for (const finding of failedResult(error, 'gate').findings) {
      process.stderr.write(`${viewFor(process.stderr).finding(finding)}\n`);
    }
    return 2;
  }
}

async function runInit(
  request: SiteRequest,
  { operands, flags, format }: Arguments,
): Promise<number> {
  if (operands[0] !== undefined) {
    throw new InputError(`\`init\` takes no argument, but was given ${code(operands[0])}.`, {
      fix: 'Name another folder with `-C`.',
    });
  }
  const [{ init }, { requireNote }, { TEAMS, WORKFLOW_KINDS }] = await Promise.all([
    import('../commands/set-up/init.js'),
    import('../interview/gate/specify-gate.js'),
    import('../interview/gate/polls.js'),
  ]);
  const done = await init({
    ...request,
    team: flags.team === undefined ? undefined : oneOf(flags.team, TEAMS, '`--team`'),
    workflow:
      flags.workflow === undefined
        ? undefined
        : oneOf(flags.workflow, WORKFLOW_KINDS, '`--workflow`'),
    hooks: hooksIn(flags.hooks),
    script: realpathSync(process.argv[1] ?? ''),
    // Some CI services give a job a terminal that nobody watches.
    ask: canAsk(format) && !process.env.CI ? askAlone : undefined,
  });
  if (format === 'json') {
    process.stdout.write(
      `${JSON.stringify({ ...done, replay: await recentPast(request) }, null, 2)}\n`,
    );
    return 0;
  }
  const view = viewFor(process.stdout);
  const paragraphs = [
    [
      ...done.written.map((path) => `Wrote ${code(path)}`),
      ...done.kept.map((path) => `Kept ${code(path)}, which was already there`),
    ],
    done.summary,
    done.notes.map((note) => `Note: ${note}`),
    [
      `Try it with ${code(done.command)}${done.written.length > 0 ? ', then commit the files' : ''}.`,
      done.requiredCheck === null
        ? 'No workflow was seen to run the gate; add a step for it.'
        : requireNote(done.requiredCheck),
    ],
  ];
  const blocks = paragraphs.map((lines) => lines.map((line) => `${view.prose(line)}\n`).join(''));
  process.stdout.write(blocks.filter(Boolean).join('\n'));

  const past = await recentPast(request);
  if (past) {
    const title = `What the rules would have said lately, as \`pantheon-gate replay --last ${RECENT_CHANGES}\` shows it:`;
    process.stdout.write(`\n${view.prose(title)}\n\n${replayText(past, view)}`);
  }
  return 0;
}

function hooksIn(lists: string[] | undefined): Hook[] {
  const names = lists?.flatMap((list) => list.trim().split(/\s*[\s,]\s*/)) ?? [];
  return [...new Set(names.map((name) => oneOf(name, HOOKS, 'A hook in `--hooks`')))];
}

/** The files are written by now, so a history that is missing or cannot be read is no error. */
async function recentPast({ cwd, config }: SiteRequest): Promise<Replay | null> {
  const { replay } = await import('../commands/replay.js');
  const past = await replay({ cwd, config, last: RECENT_CHANGES }, () => undefined).catch(
    () => null,
  );
  return past?.changes.length ? new Redactor(process.env).value({ ...past, notes: [] }) : null;
}

function canAsk(format: Format): boolean {
  const { stdin, stdout, env } = process;
  return stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb' && format === 'text';
}

async function askAlone(question: string, options: readonly Option[]): Promise<Option | undefined> {
  const { TerminalDialogue } = await import('./interview/dialogue.js');
  return new TerminalDialogue(interruption()).pick(question, options);
}

async function runInterview(
  request: SiteRequest,
  { operands, flags, format }: Arguments,
): Promise<number> {
  const { stdout, env } = process;
  if (!canAsk(format)) {
    throw new InputError('The interview needs a terminal, and has only the `text` format.', {
      fix: 'Run it in one, or run `pantheon-gate init`, which writes the detected config and workflow without questions.',
    });
  }
  const [{ interview }, { TerminalDialogue }] = await Promise.all([
    import('../commands/set-up/interview.js'),
    import('./interview/dialogue.js'),
  ]);
  const signal = interruption();
  const dialogue = new TerminalDialogue(signal);
  const options = Object.entries({
    '-C': flags.directory,
    '--config': flags.config,
    '--action': flags.action,
  }).flatMap(([name, value]) => (value === undefined ? [] : [name, value]));

  dialogue.open();
  const ending = await interview({
    ...request,
    idea: tidy(operands.join(' ')).replace(/ +/g, ' ') || null,
    dialogue,
    commandFor: (idea) =>
      [
        'pantheon-gate',
        'interview',
        ...options,
        ...(idea?.startsWith('-') ? ['--'] : []),
        ...(idea === null ? [] : [idea]),
      ]
        .map(shellWord)
        .join(' '),
    gate: {
      outDir: resolve(request.cwd, flags.out ?? DEFAULT_OUT_DIR),
      config: flags.config,
      redactor: new Redactor(env),
      listener: new LiveProgress(stdout),
      signal,
    },
  });
  dialogue.close(ending);
  return ending.exitCode;
}
