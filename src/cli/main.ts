import { resolve } from 'node:path';
import { execute, failedResult } from '../commands/execute.js';
import { post } from '../commands/post.js';
import { DEFAULT_OUT_DIR } from '../commands/reports.js';
import { readEvent } from '../github/event.js';
import { GitHub } from '../github/github.js';
import { interruption } from '../host/process/interruption.js';
import { Redactor } from '../host/secrets/redactor.js';
import { AGENTS } from '../model/hook.js';
import { positiveInteger } from '../model/input-error.js';
import { exitCodeOf, type Mode, type Result } from '../model/result.js';
import type { SensorListener } from '../model/sensor-listener.js';
import { VERSION } from '../model/version.js';
import { askedFormat, choicesIn, readArguments, type Arguments, type Format } from './arguments.js';
import { explain } from './explain.js';
import { HELP } from './help.js';
import { present, viewFor } from './present.js';
import { LiveProgress, plainProgress } from './progress.js';
import { projectFolder } from './project-folder.js';

export async function runCli(args: string[]): Promise<number> {
  process.stdout.on('error', failToPrint);
  process.stderr.on('error', () => undefined);
  try {
    return await dispatch(readArguments(args));
  } catch (error) {
    await present(failedResult(error, 'gate'), askedFormat(args));
    // To an agent's tool, 2 would mean that the agent must go on.
    return AGENTS.some((agent) => args.join(' ').includes(`hook ${agent}`)) ? 1 : 2;
  }
}

function failToPrint(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may leave early; the exit code still holds.
  if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') return;
  process.stderr.write(`The result could not be printed: ${error.message}\n`);
  process.on('exit', () => (process.exitCode = 2));
}

async function dispatch(args: Arguments): Promise<number> {
  const { command, operands, flags, format } = args;
  if (flags.help || flags.version) {
    process.stdout.write(flags.help ? HELP : `${VERSION}\n`);
    return 0;
  }
  if (command === 'explain') {
    process.stdout.write(explain(operands[0]));
    return 0;
  }
  if (command === 'init' || command === 'interview') {
    return (await import('./set-up.js')).setUp(args);
  }
  if (command === 'hook') return (await import('./hook/hook.js')).runHook(args);
  if (command === 'replay') return (await import('./replay.js')).showReplay(args);
  const result = await run(command, args);
  await present(result, format);
  return exitCodeOf(result);
}

async function run(mode: Mode, { operands, flags, format }: Arguments): Promise<Result> {
  const here = resolve(flags.directory ?? '.');
  // Run from a folder inside the project, the gate must not pass for want of its config.
  const looksUp =
    flags.directory === undefined &&
    flags.config === undefined &&
    mode !== 'judge' &&
    mode !== 'publish';
  const cwd = looksUp ? projectFolder(here) : here;
  const github = mode === 'publish' ? workflowGitHub() : undefined;
  const result = await execute({
    mode,
    ci: github?.event,
    github,
    cwd,
    paths: cwd === here ? operands : operands.map((path) => resolve(here, path)),
    outDir: flags.out === undefined ? resolve(cwd, DEFAULT_OUT_DIR) : resolve(here, flags.out),
    ...choicesIn(flags),
    reaudit: flags.reaudit ?? false,
    expectedResults: positiveInteger(flags['expected-results'], '`--expected-results`'),
    redactor: new Redactor(process.env),
    listener: progress(format),
    signal: mode === 'gate' || mode === 'verify' ? interruption() : undefined,
  });
  if (github) {
    const { notices, warnings } = await post(result, github, {
      name: flags.name,
      comment: true,
      checkRun: true,
    });
    for (const line of [...notices, ...warnings]) process.stderr.write(`${line}\n`);
  }
  return result;
}

/** GitHub, when the command runs in a workflow step that was given a token. */
function workflowGitHub(): GitHub | undefined {
  const { GITHUB_EVENT_PATH, GITHUB_TOKEN } = process.env;
  if (!GITHUB_EVENT_PATH || !GITHUB_TOKEN) return undefined;
  return new GitHub(readEvent(process.env), GITHUB_TOKEN);
}

function progress(format: Format): SensorListener | undefined {
  const { stderr } = process;
  if (stderr.isTTY && process.env.TERM !== 'dumb') return new LiveProgress(stderr);
  // The text report lists the sensors itself.
  return format === 'text' ? undefined : plainProgress(stderr, viewFor(stderr));
}
