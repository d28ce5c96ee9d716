import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { failedResult } from '../../commands/execute.js';
import type { HookRequest } from '../../commands/hook/rule.js';
import { answerStop, couldNotJudge, type Answer } from '../../commands/hook/stop.js';
import { DEFAULT_OUT_DIR } from '../../commands/reports.js';
import { workingFolder } from '../../facts/workspace.js';
import { decodeText } from '../../host/encoding.js';
import { findRepository } from '../../host/git/git.js';
import { interruption } from '../../host/process/interruption.js';
import { findProgram } from '../../host/process/programs.js';
import { Redactor } from '../../host/secrets/redactor.js';
import { HOOKS, type Agent } from '../../model/hook.js';
import { InputError, oneOf } from '../../model/input-error.js';
import { code, shellWord } from '../../model/words.js';
import { brief } from '../../report/brief.js';
import { safe } from '../../report/terminal.js';
import { choicesIn, type Arguments } from '../arguments.js';
import { LiveProgress } from '../progress.js';
import { projectFolder } from '../project-folder.js';
import { readStop, replyTo } from './protocols.js';

export async function runHook(args: Arguments): Promise<number> {
  const [name] = args.operands;
  if (name === undefined) {
    throw new InputError('`hook` needs the name of a hook.', {
      fix: `It must be one of ${HOOKS.map(code).join(', ')}.`,
    });
  }
  const hook = oneOf(name, HOOKS, 'The hook');
  // PowerShell, through which Cursor runs hooks on Windows, sends a byte order mark.
  const input = process.stdin.isTTY ? '' : decodeText(await buffer(process.stdin));
  return hook === 'pre-push' ? prePush(args, input) : stop(hook, args, input);
}

/** Always 0, since each tool reads 2 as an order to go on, and drops the reply after any other code. */
async function stop(hook: Agent, args: Arguments, input: string): Promise<0> {
  let agent = hook;
  let answer: Answer = { kind: 'silence' };
  try {
    const said = readStop(hook, input);
    agent = said.agent;
    if (said.isFinished) answer = await answerStop(requestFor(args, said.folder), said.session);
  } catch (error) {
    const result = failedResult(error, 'gate');
    answer = couldNotJudge(brief(result.findings, result));
  }
  const reply = replyTo(agent, answer);
  if (reply) process.stdout.write(`${JSON.stringify(reply)}\n`);
  if (answer.kind === 'tell-person') process.stderr.write(`${answer.message}\n`);
  return 0;
}

const PUSH_ENDINGS = {
  pass: { exitCode: 0, headline: '' },
  // Only a pull request can be approved, and there is none before a push.
  review: { exitCode: 0, headline: "will need a person's review" },
  fail: { exitCode: 1, headline: 'FAIL' },
  broken: { exitCode: 2, headline: 'could not be judged' },
};

async function prePush(args: Arguments, input: string): Promise<number> {
  const { stderr } = process;
  const { judgePush } = await import('../../commands/hook/pre-push.js');
  const listener = stderr.isTTY ? new LiveProgress(stderr) : undefined;
  const pushed = await judgePush({ ...requestFor(args, '.'), listener }, input);
  for (const { commit, ref, ruling, notes } of pushed) {
    const { headline } = PUSH_ENDINGS[ruling.outcome];
    const subject = `${commit.slice(0, 7)} for ${safe(ref.replace('refs/heads/', ''))}`;
    const lines = [
      ...(headline ? [`Pantheon Gate, on ${subject}: ${headline}.`, ruling.brief] : []),
      ...notes.map((note) => `Note: ${safe(note)}`),
    ];
    stderr.write(lines.map((line) => `${line}\n`).join(''));
  }
  return Math.max(0, ...pushed.map(({ ruling }) => PUSH_ENDINGS[ruling.outcome].exitCode));
}

function requestFor({ flags }: Arguments, folder: string): HookRequest {
  const here = workingFolder(resolve(flags.directory ?? folder));
  // With no config, an agent that has moved to a subfolder still answers for the whole change.
  const cwd =
    flags.directory === undefined && flags.config === undefined
      ? projectFolder(here, resolve(findRepository(here)?.root ?? here))
      : here;
  const env = process.env as Record<string, string>;
  return {
    cwd,
    paths: [],
    outDir: resolve(cwd, flags.out ?? DEFAULT_OUT_DIR),
    ...choicesIn(flags),
    reaudit: false,
    redactor: new Redactor(env),
    signal: interruption(),
    program: findProgram('pantheon-gate', { cwd, env })
      ? 'pantheon-gate'
      : `node ${shellWord(process.argv[1] ?? '')}`,
  };
}
