import type { DeclaredPath, Located, Task } from '../../../model/plan.js';
import type { Block } from '../../markdown/blocks.js';
import type { Source } from '../../markdown/document.js';
import { oneLine, plain } from '../../markdown/inline.js';
import { isPlaceholder } from '../../values/blanks.js';
import { commandsOf } from '../../values/commands.js';
import { changedPathsOf, labelledIn, listOf } from '../common/fields.js';
import { inferredFiles } from '../common/sections.js';
import { blocksOf, partsOf, statementsOf } from './checks.js';
import { attribute, decoded, element, without } from './elements.js';

const NUMBERED = /^Task ([\w.-]{1,20}?)(?:[:.]? [-–—]|[:：.]|(?= \())\s*(?!\d)/i;
const RED =
  /\bRED\b|\b[Ff]ailing (?:\w+ ){0,2}tests?\b|\b[Tt]ests? (?:\w+ ){0,3}(?:fail|FAIL)(?:ing)?\b(?! (?:if|when))/;
const LEFT_FAILING = /\b(?:RED|fail\w*) until (?:task|plan|wave)\b|\b(?:may|expected to) fail\b/i;
const GREEN = /\bGREEN\b|\b(?:pass|PASS)(?:es|ing)?\b/;
const QUOTING = ['action', 'description', 'implementation'];
const OTHER_FIELDS = 'name title files read_first verify done acceptance_criteria'.split(' ');

export interface TaskSource extends Located {
  file: Source;
  endLine: number;
  blocks: readonly Block[];
}

/** Reads a `<task>` or a `<feature>`. `scope` is the plan's own list of files. */
export function readTask(source: TaskSource, index: number, scope?: DeclaredPath[]): Task {
  const { file, value: text, line, endLine, blocks } = source;
  // An action may quote a whole task, with tags of its own.
  const own = without(source, QUOTING);
  const child = (name: string): Located | undefined => element(own, name);
  const name =
    (child('name') ?? child('n') ?? child('title'))?.value ?? attribute(text, 'name') ?? '';
  const written = plain(oneLine(decoded(name)));
  const numbered = NUMBERED.exec(written);
  const type = attribute(text, 'type');
  const labelled = labelledIn(/<action>/.test(text) ? [] : blocks);
  const parts = partsOf(file, child('verify') || /\n\s{0,40}<task[\s>]/.test(text) ? own : source);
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
      filesOf(child('files') ?? child('files_modified') ?? filesAttribute(source)) ??
      labelled.files ??
      inferredFiles(blocksOf(file, without(source, ['read_first', 'verify'])), scope),
    criteria: parts.criteria ?? labelled.criteria,
    verification: parts.verification,
    // Later templates put what to check here, and leave `<verify>` out.
    excused: child('acceptance_criteria') && !child('verify') ? ['verification'] : undefined,
    rollback: rollbackOf(child('rollback')) ?? labelled.rollback,
    risks: listOf(statementsOf(file, child('risks'))) ?? labelled.risks,
    mitigation: listOf(statementsOf(file, child('mitigation'))) ?? labelled.mitigation,
    blanks: (['description', 'verification'] as const).flatMap((field) => {
      const found = field === 'description' ? element(source, 'action') : child('verify');
      return found && isPlaceholder(found.value) ? [{ ...found, field }] : [];
    }),
  };
  return isRed(task, child('done')?.value ?? '') ? expectingFailure(task) : task;
}

function isRed({ title, description }: Task, done: string): boolean {
  if (RED.test(title)) return !/\bGREEN\b|\bimplement/i.test(title);
  if (LEFT_FAILING.test(`${description?.value}\n${done}`)) return true;
  return RED.test(done) && !GREEN.test(done);
}

function expectingFailure(task: Task): Task {
  const checks = task.verification?.items ?? [];
  return { ...task, verification: listOf(checks.map((each) => ({ ...each, expects: 'failure' }))) };
}

function idOf(written: string): string {
  return /^\d+[a-z]?(?:\.\d+)?$/i.test(written) ? `Task ${written}` : written;
}

/** Its action, else whatever it says besides its name and its other fields. */
function descriptionOf(source: TaskSource): Located | undefined {
  const action = element(source, 'action');
  const rest = without(source, OTHER_FIELDS);
  const value = (action?.value ?? rest.value.replace(/<\/?\w[^<>]*>/g, '')).trim();
  return isPlaceholder(value) ? undefined : { value, line: action?.line ?? source.line };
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
