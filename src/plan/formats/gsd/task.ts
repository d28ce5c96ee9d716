import type { Check, DeclaredPath, Located, Task } from '../../../model/plan.js';
import { opensWithProgram, runsIntoWords } from '../../../shell/prose.js';
import type { Block } from '../../markdown/blocks.js';
import { readBlocks } from '../../markdown/document.js';
import { oneLine, plain, unwrapped } from '../../markdown/inline.js';
import { isPlaceholder } from '../../values/blanks.js';
import { commandsOf } from '../../values/commands.js';
import { expectationOf, speaksOfNothing } from '../../values/expectations.js';
import { changedPathsOf, labelledIn, listOf } from '../common/fields.js';
import { inferredFiles } from '../common/sections.js';
import { stepsIn } from '../common/steps.js';
import { attribute, decoded, element, without } from './elements.js';

const NUMBERED = /^Task ([\w.-]{1,20}?)(?:[:.]? [-–—]|[:：.]|(?= \())\s*(?!\d)/i;
const RED =
  /\bRED\b|\b[Ff]ailing (?:\w+ ){0,2}tests?\b|\b[Tt]ests? (?:\w+ ){0,3}(?:fail|FAIL)(?:ing)?\b(?! (?:if|when))/;
const GREEN = /\bGREEN\b|\b(?:pass|PASS)(?:es|ing)?\b/;
const QUOTING = ['action', 'description', 'implementation'];

export interface TaskSource extends Located {
  path: string;
  endLine: number;
  blocks: readonly Block[];
}

/** Reads a `<task>` or a `<feature>`. `scope` is the plan's own list of files. */
export function readTask(source: TaskSource, index: number, scope?: DeclaredPath[]): Task {
  const { path, value: text, line, endLine, blocks } = source;
  // An action may quote a whole task, with tags of its own.
  const own = without(source, QUOTING);
  const child = (name: string): Located | undefined => element(own, name);
  const name = child('name')?.value ?? child('title')?.value ?? attribute(text, 'name') ?? '';
  const written = plain(oneLine(decoded(name)));
  const numbered = NUMBERED.exec(written);
  const type = attribute(text, 'type');
  const labelled = labelledIn(/<action>/.test(text) ? [] : blocks);
  const parts = partsOf(path, own);
  const task: Task = {
    id: idOf(attribute(text, 'id') ?? numbered?.[1] ?? String(index + 1)),
    title: written.slice(numbered?.[0].length),
    line,
    endLine,
    state: 'TODO',
    manual: type?.startsWith('checkpoint') === true || type === 'manual',
    type: type === undefined ? undefined : { value: type, line },
    description: descriptionOf(source),
    files:
      filesOf(child('files') ?? filesAttribute(source)) ??
      labelled.files ??
      inferredFiles(actionOf(source), scope),
    criteria: parts.criteria ?? labelled.criteria,
    verification: parts.verification,
    rollback: rollbackOf(child('rollback')) ?? labelled.rollback,
    risks: listOf(statementsOf(path, child('risks'))) ?? labelled.risks,
    mitigation: listOf(statementsOf(path, child('mitigation'))) ?? labelled.mitigation,
    blanks: (['description', 'verification'] as const).flatMap((field) => {
      const found = field === 'description' ? element(source, 'action') : child('verify');
      return found && isPlaceholder(found.value) ? [{ ...found, field }] : [];
    }),
  };
  return isRed(task.title, child('done')?.value ?? '') ? expectingFailure(task) : task;
}

/** The criteria and the verification among a task's tags. */
export function partsOf(path: string, task: Located): Pick<Task, 'criteria' | 'verification'> {
  const criteria = ['acceptance_criteria', 'done'].flatMap((name) =>
    statementsOf(path, element(task, name)),
  );
  const verify = element(task, 'verify') ?? element(task, 'verification');
  const expectsNothing = criteria.some(({ value }) => speaksOfNothing(value));
  const checks = verify && !isPlaceholder(verify.value) ? checksOf(path, verify) : [];
  return {
    criteria: listOf(criteria),
    verification: listOf(
      checks.map((check) => ({ ...check, expectsNothing: check.expectsNothing || expectsNothing })),
    ),
  };
}

/** The bullets or paragraphs of an element. */
export function statementsOf(path: string, content: Located | undefined): Located[] {
  return blocksOf(path, content).flatMap((block) => {
    const value =
      block.kind === 'paragraph' ? oneLine(block.text.replace(/<\/?[a-z_]+>(?![`'"])/g, '')) : '';
    return isPlaceholder(value) || /:\**$/.test(value) ? [] : [{ value, line: block.line }];
  });
}

function blocksOf(path: string, content: Located | undefined): Block[] {
  return content ? readBlocks(path, decoded(content.value).split('\n'), content.line) : [];
}

function checksOf(path: string, verify: Located): Check[] {
  const automated = automatedIn(verify);
  if (automated.length > 0) return automated.flatMap((each) => automatedChecks(path, each));
  const text = decoded(verify.value).trim();
  const { checks } = stepsIn(blocksOf(path, verify), true);
  if (checks.length === 0) return [{ value: oneLine(text), line: verify.line, inWords: true }];
  const isWhole = checks.length === 1 && checks[0]?.value === unwrapped(text);
  return isWhole ? checks.map((check) => ({ ...check, expects: 'success' })) : checks;
}

function automatedIn({ value, line }: Located): Located[] {
  let at = line;
  return value.split(/(?=<automated>)/).flatMap((part) => {
    const found = element({ value: part, line: at }, 'automated');
    at += part.split('\n').length - 1;
    return found ?? [];
  });
}

function automatedChecks(path: string, automated: Located): Check[] {
  const indent = /^[ \t]*/.exec(automated.value)?.[0] ?? '';
  const value = decoded(automated.value).replaceAll(`\n${indent}`, '\n').trim();
  if (value.startsWith('`')) {
    const { checks } = stepsIn(blocksOf(path, automated), true);
    if (checks.length > 0)
      return checks.map((check) => ({ ...check, expects: check.expects ?? 'success' }));
  }
  const comments = (value.match(/(?:^| )# .*/gm) ?? []).join('\n');
  const { expects = 'success', expectsNothing } = expectationOf('', comments);
  const inWords = runsIntoWords(value) || (/^MISSING\b/.test(value) && !opensWithProgram(value));
  return [{ value: unwrapped(value), line: automated.line, expects, expectsNothing, inWords }];
}

function isRed(title: string, done: string): boolean {
  if (RED.test(title)) return !/\bGREEN\b|\bimplement/i.test(title);
  return RED.test(done) && !GREEN.test(done);
}

function expectingFailure(task: Task): Task {
  const checks = task.verification?.items ?? [];
  return {
    ...task,
    verification: listOf(checks.map((check) => ({ ...check, expects: 'failure' }))),
  };
}

function idOf(written: string): string {
  return /^\d+[a-z]?(?:\.\d+)?$/i.test(written) ? `Task ${written}` : written;
}

/** Its action, else whatever it says besides its name and its other fields. */
function descriptionOf(source: TaskSource): Located | undefined {
  const action = element(source, 'action');
  const rest = without(source, [
    'name',
    'title',
    'files',
    'read_first',
    'verify',
    'done',
    'acceptance_criteria',
  ]);
  const value = (action?.value ?? rest.value.replace(/<\/?\w[^<>]*>/g, '')).trim();
  return isPlaceholder(value) ? undefined : { value, line: action?.line ?? source.line };
}

/** Its blocks, without the files that it only reads. */
function actionOf(source: TaskSource): Block[] {
  return blocksOf(source.path, without(source, ['read_first', 'verify']));
}

function filesAttribute({ value: text, line }: Located): Located | undefined {
  const value = attribute(text, 'files');
  return value === undefined ? undefined : { value, line };
}

export function filesOf(content: Located | undefined): Task['files'] {
  if (!content) return undefined;
  const entries = content.value.split('\n').map((text, offset) => ({
    text: text
      .replace(/<\/?(?:file|path|create|modify)\b[^<>]*>/g, ' ')
      .replace(/^\s*[-*] /, '')
      .trim(),
    line: content.line + offset,
    indent: -1,
  }));
  return { line: content.line, items: changedPathsOf(entries) };
}

function rollbackOf(content: Located | undefined): Located | undefined {
  if (!content) return undefined;
  return commandsOf([{ text: decoded(content.value).trim(), line: content.line, indent: -1 }])[0];
}
