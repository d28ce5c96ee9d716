import { alwaysSucceeds } from '../../../shell/always-succeeds.js';
import { isOption, valuesOf } from '../../../shell/arguments.js';
import { whyCannotFail } from '../../../shell/cannot-fail.js';
import type { Command } from '../../../shell/command.js';
import { launched, placeOptionsOf } from '../../../shell/launchers.js';
import { readScript } from '../../../shell/read-script.js';

/** Options that change how a check reports or how strict it is, never what it leaves out. */
const HARMLESS =
  /^(?:--|-[vqx]+|-race|--(?:verbose|silent|quiet|ci|coverage|bail|strict|runInBand|locked|(?:no-)?colou?r|max-warnings=0|(?:test-)?reporter=.*))$/;
const TEST_RUNNER = /\b(?:test|jest|vitest|mocha|pytest|rspec)\b/;

/**
 * The first part of an approved command that the `current` ones no longer check.
 * `renamed` gives the new names of files that the change moves.
 */
export function lostCheck(
  old: string,
  current: readonly string[],
  renamed: ReadonlyMap<string, string>,
): string | undefined {
  if (current.includes(old)) return undefined;
  const kept = current
    .filter((text) => whyCannotFail(text) === undefined)
    .flatMap(checksIn)
    .map(wordsOf);
  return checksIn(old).find((command) => {
    const words = wordsOf(command).map((word) => renamed.get(word) ?? word);
    return !kept.some((others) => checksAsMuch(others, words));
  })?.text;
}

function checksIn(text: string): Command[] {
  return readScript(text).commands.filter(
    (command) => command.dialect !== 'bash' || !alwaysSucceeds(command),
  );
}

function wordsOf(command: Command): string[] {
  const { name, args } = launched(command);
  const isManager = /^(?:npm|pnpm|yarn)$/.test(name);
  const rest = args
    .slice(isManager && args[0] === 'run' ? 1 : 0)
    .filter((arg) => !HARMLESS.test(arg));
  // The launcher makes no difference, but the place where it starts the tool does.
  const launcher = command.args.slice(0, command.args.length - args.length);
  const places = valuesOf(launcher, '--package', ...placeOptionsOf(command.name));
  const words = [...rest, ...places.map((place) => `--in=${place}`)];
  return [isManager ? 'npm' : name, ...words.map((arg) => arg.replace(/^\.\/(?=\w)/, ''))];
}

/** A runner that is given no file runs them all, and one that is given more runs more. */
function checksAsMuch(current: readonly string[], old: readonly string[]): boolean {
  const isFile = (word: string, index: number): boolean =>
    index > 0 && !isOption(word) && /[./]/.test(word);
  const split = (words: readonly string[]): [string, string[]] => [
    words.filter((word, index) => !isFile(word, index)).join(' '),
    words.filter(isFile),
  ];
  const [[command, files], [oldCommand, oldFiles]] = [split(current), split(old)];
  if (command !== oldCommand) return false;
  if (files.length === 0) return oldFiles.length === 0 || TEST_RUNNER.test(command);
  const covers = (file: string): boolean =>
    files.some((each) => each === file || file.startsWith(each.replace(/\/?$/, '/')));
  return oldFiles.length > 0 && oldFiles.every(covers);
}
