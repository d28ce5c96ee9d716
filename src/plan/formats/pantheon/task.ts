import {
  TASK_FIELDS,
  type Blank,
  type ListField,
  type Located,
  type Task,
  type TaskField,
} from '../../../model/plan.js';
import type { Entry, Field } from '../../markdown/fields.js';
import { oneLine, plain } from '../../markdown/inline.js';
import { holdsNone, isPlaceholder, opensWithNothing, saysNothing } from '../../values/blanks.js';
import { commandsOf } from '../../values/commands.js';
import { pathsOf } from '../../values/paths.js';
import { referencesOf } from '../../values/references.js';
import type { TaskLabel } from './labels.js';
import type { TaskSource } from './outline.js';
import { withMitigationsApart } from './risks.js';
import { onlyStatus, taskStateOf } from './status.js';

/** For these, "None" is no answer. */
const NEVER_NONE: TaskField[] = ['id', 'type', 'description', 'criteria', 'verification'];

const CAPTION = /^[^\s`]+(?: [^\s`]+)?$|^[^`]{0,60}\b(?:following|these|seguintes?)\b[^`]{0,40}$/i;
const NO_FILES = /\b(?:no|read|leitura)\b/i;

export function readTask(path: string, source: TaskSource, index: number): Task {
  const { heading, line, endLine } = source;
  const { filled, blanks } = sortOut(withMitigationsApart(source.fields));
  const list = (name: TaskField, read: (entries: Entry[]) => Located[]): ListField | undefined => {
    const field = filled.get(name);
    return field && { line: field.line, items: read(field.entries) };
  };
  const text = (name: TaskField, read: (entries: Entry[]) => Located[]): Located | undefined => {
    const items = list(name, read)?.items ?? [];
    return items[0] && { value: items.map(({ value }) => value).join('\n'), line: items[0].line };
  };

  const written = filled.get('id')?.entries[0];
  const writtenId = written && idOf(written.text);
  const id = writtenId || heading.id || `Task ${heading.number ?? index + 1}`;
  const stated = source.fields
    .filter(({ name }) => name === 'status')
    .flatMap(({ entries }) => entries.slice(0, 1))
    .map((entry) => ({ value: taskStateOf(entry.text), line: entry.line }));

  return {
    id,
    idLine: writtenId ? written.line : heading.id ? line : undefined,
    number: heading.number,
    title: heading.title,
    line,
    endLine,
    state: onlyStatus(path, id, stated)?.value ?? heading.state ?? 'TODO',
    type: text('type', sentencesOf),
    description: text('description', sentencesOf),
    dependencies: list('dependencies', referencesOf),
    files: list('files', pathsOf),
    criteria: list('criteria', criteriaOf),
    verification: list('verification', commandsOf),
    rollback: text('rollback', (entries) => commandsOf(entries, { alternatives: true })),
    risks: list('risks', sentencesOf),
    mitigation: list('mitigation', sentencesOf),
    blanks,
  };
}

/** Merges the fields of one name, and sets aside what was left unfilled. */
function sortOut(fields: readonly Field<TaskLabel>[]): {
  filled: Map<TaskField, Field>;
  blanks: Blank<TaskField>[];
} {
  const filled = new Map<TaskField, Field>();
  const blanks: Blank<TaskField>[] = [];
  for (const field of fields) {
    const name = TASK_FIELDS.find((known) => known === field.name);
    if (!name) continue;
    if (field.entries.length === 0) blanks.push({ field: name, value: '', line: field.line });
    for (const entry of field.entries) {
      if (isBlank(name, entry.text)) {
        blanks.push({ field: name, value: plain(entry.text), line: entry.line });
        continue;
      }
      const merged = filled.get(name) ?? { ...field, entries: [] };
      merged.entries.push(entry);
      filled.set(name, merged);
    }
  }
  const files = filled.get('files')?.entries ?? [];
  if (files[0] && isVague(files)) {
    filled.delete('files');
    blanks.push({ field: 'files', value: plain(files[0].text), line: files[0].line });
  }
  return { filled, blanks: blanks.filter(({ field, value }) => value || !filled.has(field)) };
}

/** Words such as "the usual ones" neither name a file nor say that there is none. */
function isVague(files: readonly Entry[]): boolean {
  const saysNone = ({ text }: Entry): boolean =>
    NO_FILES.test(text) || holdsNone(text) || opensWithNothing(text);
  return !files.some((entry) => pathsOf([entry]).length > 0 || saysNone(entry));
}

function isBlank(name: TaskField, text: string): boolean {
  if (name === 'verification' && opensWithNothing(text)) return true;
  return isPlaceholder(text) || (NEVER_NONE.includes(name) && saysNothing(text));
}

function idOf(text: string): string {
  const [id = ''] = plain(text.slice(0, 200)).split(/\n| [-–—(|]/);
  return id
    .replace(/^\[(.+)\]$/, '$1')
    .replace(/[.,;]$/, '')
    .trim();
}

function sentencesOf(entries: readonly Entry[]): Located[] {
  const prose = entries.filter(({ fence }) => !fence);
  return (prose.length > 0 ? prose : entries).map(({ text, line }) => ({
    value: oneLine(text),
    line,
  }));
}

/** A criterion that ends in a colon is judged together with the details nested under it. */
function criteriaOf(entries: readonly Entry[]): Located[] {
  const criteria: Located[] = [];
  let lead: Entry | undefined;
  entries.forEach((entry, index) => {
    const text = oneLine(entry.text);
    const value = entry.fence ? `\`${text}\`` : text;
    const last = criteria.at(-1);
    if (lead && entry.indent <= lead.indent && !entry.fence) lead = undefined;
    if (last && (entry.fence || lead)) {
      last.value += ` ${value}`;
      return;
    }
    const introduces = /:[*_]*$/.test(text) && (entries[index + 1]?.indent ?? -1) > entry.indent;
    // A mere caption, such as "All of these hold:", leaves its items to stand alone.
    if (introduces && CAPTION.test(text)) return;
    if (introduces) lead = entry;
    criteria.push({ value, line: entry.line });
  });
  return criteria;
}
