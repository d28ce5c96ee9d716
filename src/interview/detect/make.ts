import { code, listOf, wordSet } from '../../model/words.js';
import { readScript } from '../../shell/read-script.js';
import type { Folder } from '../survey.js';
import { whyNotACheck } from './not-a-check.js';
import { PURPOSES, type Check, type Purpose, type Toolchain } from './toolchain.js';

const TARGET_NAMES: Record<Purpose, string[]> = {
  format: ['format-check', 'fmt-check', 'check-format', 'check-fmt'],
  lint: ['lint', 'vet'],
  build: ['build'],
  typecheck: ['typecheck', 'type-check', 'mypy'],
  test: ['test', 'tests', 'check'],
  check: [],
};

const ON_EVERY_RUNNER = wordSet(`[ : awk bash cat cc c++ cd cmp cp diff echo exit false find g++ gcc
  git grep hash make mkdir mv printf rm sed set sh shellcheck sort test touch true wc`);
const ASSIGNMENT = /^(\w+)[ \t]*[:?]*=(.*)$/;
const RULE = /^([\w./-][^:=#]*)::?(?!=)([^#;]*)(?:;(.*))?/;
const BUILT_IN: [string, string][] = [
  ['MAKE', 'make'],
  ['CC', 'cc'],
  ['CXX', 'c++'],
  ['RM', 'rm -f'],
];

interface Target {
  needs: string[];
  recipe: string[];
}

/** The targets that are checks. Beside a toolchain, only those that its set-up is enough for. */
export function detectMake(folder: Folder, beside: readonly Toolchain[]): Toolchain | undefined {
  const text = ['GNUmakefile', 'makefile', 'Makefile'].map(folder.text).find(Boolean);
  if (text === undefined) return undefined;
  const targets = targetsOf(text);
  const provided = new Set(beside.flatMap(({ programs }) => programs));
  const hasOthers = beside.some(({ checks }) => checks.length > 0);

  const checks: Check[] = [];
  const remarks: string[] = [];
  for (const purpose of PURPOSES) {
    const name = TARGET_NAMES[purpose].find((target) => targets.has(target));
    if (name === undefined) continue;
    const command = `make ${name}`;
    const lines = recipesFrom(name, targets);
    const why = whyNotACheck([lines.join(' && ')]);
    const lacking = listOf(
      programsOf(lines)
        .filter((program) => !provided.has(program))
        .map(code),
    );
    if (why) remarks.push(`${code(command)} is left out: it ${why}.`);
    else if (lacking && hasOthers) {
      remarks.push(`${code(command)} is left out: the workflow would not have ${lacking}.`);
    } else {
      checks.push({ purpose, command });
      if (lacking) remarks.push(`${code(command)} runs ${lacking}; see that the workflow has it.`);
    }
  }
  return { label: 'Make', setup: [], checks, programs: [], remarks };
}

function targetsOf(makefile: string): Map<string, Target> {
  const variables = new Map(BUILT_IN);
  const expand = (text: string): string =>
    text.replace(/\$\$|\$[({](\w+)[)}]/g, (whole, name?: string) =>
      name === undefined ? '$' : (variables.get(name) ?? `$${name}`),
    );
  const targets = new Map<string, Target>();
  let recipe: string[] = [];
  for (const line of makefile.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    const [, variable, value = ''] = ASSIGNMENT.exec(line) ?? [];
    const [, names, needs = '', inline] = RULE.exec(line) ?? [];
    if (line.startsWith('\t')) recipe.push(expand(line.trim()));
    else if (variable) variables.set(variable, expand(value.trim()).slice(0, 1000));
    else if (names) {
      recipe = inline ? [expand(inline.trim())] : [];
      for (const name of names.trim().split(/\s+/)) {
        targets.set(name, { needs: expand(needs).split(/\s+/).filter(Boolean), recipe });
      }
    }
  }
  return targets;
}

/** The lines that making `name` runs. One whose failure is ignored says so in the shell's words. */
function recipesFrom(name: string, targets: ReadonlyMap<string, Target>): string[] {
  const reached = new Set([name]);
  for (const target of reached) {
    for (const need of targets.get(target)?.needs ?? []) reached.add(need);
  }
  return (
    [...reached]
      .reverse()
      // What has no rule here is made by a pattern or by one of make's own.
      .flatMap((target) => targets.get(target)?.recipe ?? [`make ${target}`])
      .filter((line) => !/^@?(#|\$[({](info|warning) |$)/.test(line))
      .map((line) => `(${line.replace(/^[@+-]+/, '')}${/^[@+]*-/.test(line) ? ' || true' : ''})`)
  );
}

function programsOf(lines: readonly string[]): string[] {
  const commands = lines.flatMap((line) => readScript(line).commands);
  const programs = commands.map(({ program }) => program);
  return [...new Set(programs)].filter(
    (program) => !ON_EVERY_RUNNER.has(program) && !/^(\.\/|\$|shell$|$)/.test(program),
  );
}
