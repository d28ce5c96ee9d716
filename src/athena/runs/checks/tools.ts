// What a command in a plan does, as far as its words tell.
import { wordSet } from '../../../model/words.js';
import { hasOption } from '../../../shell/arguments.js';
import { invocation, type Command } from '../../../shell/command.js';
import { launched } from '../../../shell/launchers.js';
import { NODE_MANAGERS, subcommandOf, verbOf } from '../../../shell/subcommand.js';

const PACKAGE_MANAGERS = new Set([...NODE_MANAGERS, 'composer', 'deno']);

const CHECKERS = wordSet(`
  [ [[ test true false diff cmp actionlint ava biome ctest eslint flake8 golangci-lint jest markdownlint
  mocha mypy oxlint phpstan phpunit pest pylint pyright pytest rspec rubocop shellcheck stylelint
  svelte-check tox tsc vitest vue-tsc yamllint unittest py_compile compileall`);
const RUNNERS = wordSet(`
  npm pnpm yarn bun composer deno go cargo dotnet swift mvn mvnw gradle gradlew make just task mix rake
  rails flutter dart zig ruff playwright openspec next vite ng nx turbo node tsx python python3 bash sh php`);
const CHECK_WORD =
  /(?:^|[^a-z])(?:tests?|spec|e2e|lint|(?:type)?check|types|tsc|vet|clippy|analyze|build|compile|verify|validate|smoke|quality)(?![a-z])/i;

export const SEARCHES = wordSet('grep egrep fgrep rg ag');
const PRINTERS = wordSet(`
  echo printf cd pwd cat head tail sort uniq wc ls tree find tee cut tr awk sed jq stat du file set export`);
const GIT_READS = wordSet(
  'status diff log show grep ls-files rev-parse check-ignore blame describe',
);

/** The tool that is launched. `yarn tsc` may name a script, but then one that runs `tsc`. */
export function toolOf(written: Command): Command {
  const command = launched(written);
  const words = subcommandOf(command);
  const [verb = ''] = words;
  const isTool = PACKAGE_MANAGERS.has(command.name) && CHECKERS.has(verb) && verb !== 'test';
  return isTool ? { ...command, ...invocation(words) } : command;
}

/** A test runner, linter, compiler or comparison, or a script that is named like one. */
export function isKnownCheck(command: Command): boolean {
  const { name, program, args } = command;
  if (CHECKERS.has(name) || SEARCHES.has(name)) return true;
  if (args.some((arg) => /^--(?:check|test|exit-code)$/.test(arg))) return true;
  if (name === 'node' && hasOption(args, '-c')) return true;
  if (hasOption(args.slice(0, 1), '-e', '-c', '-p')) return false;
  return RUNNERS.has(name)
    ? CHECK_WORD.test(verbOf(command))
    : program.includes('/') && CHECK_WORD.test(name);
}

export function readsGit(command: Command): boolean {
  return command.name === 'git' && GIT_READS.has(verbOf(command));
}

/** It shows something, and its exit status says little of what. */
export function onlyPrints(command: Command): boolean {
  if (command.name === 'jq' && hasOption(command.args, '-e')) return false;
  return PRINTERS.has(command.name) || (readsGit(command) && !isKnownCheck(command));
}
