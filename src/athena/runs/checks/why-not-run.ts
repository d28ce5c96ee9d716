import type { Check, Task, Traits } from '../../../model/plan.js';
import { wordSet } from '../../../model/words.js';
import { hasOption } from '../../../shell/arguments.js';
import { whyCannotFail } from '../../../shell/cannot-fail.js';
import { type Command } from '../../../shell/command.js';
import { isProse } from '../../../shell/prose.js';
import { readScript } from '../../../shell/read-script.js';
import { inlineProgram } from '../../../shell/wrappers.js';
import { sideEffectOf } from './side-effects.js';
import { isKnownCheck, onlyPrints, SEARCHES, toolOf } from './tools.js';

const PLACEHOLDER =
  /^(?:MISSING|TBD|TODO)\b|<[a-z][\w -]{0,40}>|(?:^| )(?:\.{3}|…)(?: |$)|\bpath\/to\/|\bYOUR_|\{\{/i;
const QUOTED = /"(?:\\.|[^"\\])*"|'[^']*'/g;
const OTHER_MACHINE =
  /(?:^|[\s="'])(?:~\/|\$\{?HOME\b|\/(?:Users|home|mnt|root|workspaces?|Volumes)\/|[A-Z]:[\\/]\w)/;
const OUTSIDE = /^(?:[/~$]|[a-z]:)/i;
/** These read all that they are given, so `pipefail` reports the check's own status. */
const PASS_THROUGH = wordSet('tail tee cat sort');
const LOOKS = wordSet('ls cat find test [ [[ stat head');

const IN_WORDS = 'it is prose, not a command';
const FOR_A_READER = 'its output needs a reader';

/**
 * Why a verification is no check of finished work that a machine can judge, as a clause. A contract
 * is taken at its word. A plan for an agent mixes checks with other steps, so doubt means no.
 */
export function whyNotRun(check: Check, task: Task, { contract }: Traits): string | undefined {
  if (contract) return isProse(check.value) ? IN_WORDS : undefined;
  return whyNoCheck(check, task) ?? whyUnreliable(check);
}

/** Why a command of a plan for an agent is some other kind of step. */
export function whyNoCheck({ value, expects, inWords }: Check, task: Task): string | undefined {
  if (task.manual) return 'it is a checkpoint for a person';
  if (PLACEHOLDER.test(value.replace(QUOTED, '""'))) return 'it holds a placeholder';
  if (inWords || isProse(value)) return IN_WORDS;
  const { commands, errors } = readScript(value);
  if (errors.length > 0) return 'it is no valid script';
  const effect = commands.map(sideEffectOf).find(Boolean);
  return effect ?? (expects === 'failure' ? 'it is expected to fail' : undefined);
}

function whyUnreliable({ value, expects, expectsNothing }: Check): string | undefined {
  const commands = readScript(value).commands.map(toolOf);
  const leaves = ({ name, args }: Command): boolean =>
    /^(?:cd|pushd)$/.test(name) &&
    OUTSIDE.test(args[0] ?? '~') &&
    !args[0]?.includes('git rev-parse');
  if (commands.some(leaves) || OTHER_MACHINE.test(value)) {
    return "it names a folder on its author's machine";
  }

  // What a substitution finds is judged by the command around it.
  const inner = new Set(
    commands.flatMap(({ substitutions }) => substitutions.map(({ text }) => text)),
  );
  const outer = commands.filter(({ text }) => !inner.has(text));
  if (outer.some(cutsPipe)) return 'its pipe would decide the exit status';
  if (whyCannotFail(value)) return FOR_A_READER;
  const negates = commands.some(({ isNegated, args }) => isNegated || args.includes('!'));
  if (expectsNothing && !negates && outer.some(failsOnNothing)) {
    return 'it may be meant to find nothing, which would fail it';
  }
  const provesPresence = expects === 'success' && outer.some(({ name }) => LOOKS.has(name));
  if (outer.every(onlyPrints) && !provesPresence) return FOR_A_READER;
  if (commands.some(assertsNothing)) return FOR_A_READER;
  const isKnown = commands.every((command) => isKnownCheck(command) || onlyPrints(command));
  return expects === 'success' || isKnown ? undefined : 'it is not known to be a check';
}

/** A one-liner that calls into the project and prints the result may do anything. */
function assertsNothing(command: Command): boolean {
  const source = inlineProgram(command)?.source;
  return source !== undefined && !/assert|exit|throw|raise/.test(source);
}

/** `| head` and `| grep -q` can kill the check before them, and `grep | wc -l` fails on a count of 0. */
function cutsPipe({ name, pipedFrom }: Command): boolean {
  if (!pipedFrom || PASS_THROUGH.has(name)) return false;
  return !(SEARCHES.has(name) && /^(?:cat|head|echo)$/.test(pipedFrom.name));
}

/** With `-q` or in a `test`, the author relies on the exit status. */
function failsOnNothing({ name, args }: Command): boolean {
  if (SEARCHES.has(name)) return !hasOption(args, '-q', '--quiet');
  return /^(?:ls|cat|find|stat)$/.test(name) || (name === 'git' && args[0] === 'grep');
}
