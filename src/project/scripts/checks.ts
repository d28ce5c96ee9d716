import { posix } from 'node:path';
import { distinctBy } from '../../model/distinct.js';
import type { Tree } from '../../model/tree.js';
import { wordSet } from '../../model/words.js';
import { alwaysSucceeds } from '../../shell/always-succeeds.js';
import { operandsOf } from '../../shell/arguments.js';
import { whyCannotFail } from '../../shell/cannot-fail.js';
import { type Command } from '../../shell/command.js';
import { inFolders } from '../../shell/folders.js';
import { launched } from '../../shell/launchers.js';
import { readScript } from '../../shell/read-script.js';
import { packagesIn, type Package, type PackageScript } from './packages.js';
import { handedCall, scriptsCalledBy } from './script-calls.js';

/** A program that a script runs, itself or through other scripts, and that may find a fault. */
export interface Check {
  /** Such as `jest` or `node scripts/check.js`. */
  program: string;
  args: string[];
  /** Why its failure would not fail the script, as a clause. */
  muted?: string;
}

interface Step {
  command: Command;
  folder: string;
  scripts: PackageScript[];
}

const HOUSEKEEPING = wordSet(`cd rm rimraf del del-cli mkdir mkdirp cp cpy mv ln chmod touch husky
  kill pkill kill-port open exit set wait trap docker docker-compose`);
const INTERPRETERS = wordSet(
  'node tsx ts-node python python3 bash sh npm pnpm yarn bun deno go cargo make',
);
const HARMLESS_FLAG =
  /^--(?:help|version|exit-zero|listTests|showConfig|collect-only|issues-exit-code=0|no-run)$/;
const MOST_COMMANDS = 50;

/** Follows the scripts of one version of a project. */
export class ScriptGraph {
  readonly packages: readonly Package[];
  private readonly known = new Map<PackageScript, Check[]>();

  constructor(tree: Tree) {
    this.packages = packagesIn(tree);
  }

  /** Every script that a command line leads to. */
  reachedBy(text: string, start: string): Set<PackageScript> {
    const called = (source: string, from: string): PackageScript[] =>
      this.stepsOf(source, from).flatMap(({ command, folder, scripts }) => {
        const call = scripts.length === 0 && !alwaysSucceeds(command) && handedCall(command);
        return call ? scriptsCalledBy(call, folder, this.packages) : scripts;
      });
    const reached = new Set(called(text, start));
    for (const script of reached) {
      for (const next of called(script.text, posix.dirname(script.path))) reached.add(next);
    }
    return reached;
  }

  checksOf(script: PackageScript): Check[] {
    const known = this.known.get(script);
    if (known) return known;
    // A script that calls itself adds nothing the second time.
    this.known.set(script, []);
    const steps = this.stepsOf(script.text, posix.dirname(script.path));
    const commands = steps.map(({ command }) => command);
    const checks = steps.flatMap(({ command, scripts }) => {
      const inner =
        scripts.length > 0
          ? scripts.flatMap((each) => this.checksOf(each))
          : ownCheck(launched(command));
      const muted = inner.length > 0 ? whyMuted(command, commands, script.text) : undefined;
      return inner.map((check) => ({ ...check, muted: check.muted ?? muted }));
    });
    const distinct = distinctBy(checks, (check) => JSON.stringify(check));
    this.known.set(script, distinct);
    return distinct;
  }

  /** The commands of a text, each with the scripts that it calls itself. */
  stepsOf(text: string, start: string): Step[] {
    const placed = inFolders(readScript(text).commands, start, (...path) =>
      posix.join(...path, '.'),
    );
    return Array.from(placed, ([command, folder]) => {
      return { command, folder, scripts: scriptsCalledBy(command, folder, this.packages) };
    });
  }
}

function ownCheck(command: Command): Check[] {
  const { name, args } = command;
  // With `--if-present`, a script that is not there passes.
  const isIdle = (name === 'node' && args.join() === '-v') || args.includes('--if-present');
  const isChore =
    HOUSEKEEPING.has(name) &&
    !args.some((arg) => /^(?:run|exec|up|build)$/.test(arg) && name.startsWith('docker'));
  if (isIdle || isChore || alwaysSucceeds(command)) return [];
  const operands = operandsOf(args).filter((operand) => operand !== 'run');
  const program =
    INTERPRETERS.has(name) && !args.includes('--test')
      ? [name, ...operands.slice(0, 1)].join(' ')
      : name;
  return [{ program, args }];
}

/** Asks whether the script could fail if this command alone did. */
function whyMuted(command: Command, all: readonly Command[], text: string): string | undefined {
  const flag = command.args.find((arg) => HARMLESS_FLAG.test(arg));
  if (flag !== undefined) return `\`${flag}\` makes it succeed whatever it would find`;
  const whole = whyCannotFail(text, { strict: false });
  if (whole !== undefined || all.length > MOST_COMMANDS) return whole;

  let [alone, offset] = ['', 0];
  for (const other of all) {
    const start = text.indexOf(other.text, offset);
    if (start < 0) continue;
    // A fallback or a reporter may pass the failure on.
    const mayRelay = other.pipedFrom === command || other.isFallback;
    const stays =
      other === command || mayRelay || /^(?:exit|set|trap|wait|test|\[)$/.test(other.name);
    alone += text.slice(offset, start) + (stays ? other.text : 'true');
    offset = start + other.text.length;
  }
  const isMuted = whyCannotFail(alone + text.slice(offset), { strict: false }) !== undefined;
  return isMuted ? 'what follows it discards its exit status' : undefined;
}
