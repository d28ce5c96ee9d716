// Superpowers, and GSD without its tags, write a task as a heading with steps under it.
import type { DeclaredPath, Task } from '../../../model/plan.js';
import { readScript } from '../../../shell/read-script.js';
import { commandLinesOf, withoutPlaceholders } from '../../../shell/sample.js';
import { enforceLimit } from '../../limits.js';
import type { Block } from '../../markdown/blocks.js';
import type { Source } from '../../markdown/document.js';
import {
  closedSampleTest,
  coverAfter,
  withNestedFences,
  type Cover,
} from '../../markdown/fences.js';
import { plain } from '../../markdown/inline.js';
import { isPlaceholder } from '../../values/blanks.js';
import { pathsMentionedIn } from '../../values/mentions.js';
import { TASK_WORD } from './glance.js';
import { distinct, labelledIn, listOf, mentionsIn } from './fields.js';
import { dependencyReader } from './references.js';
import { stepsIn } from './steps.js';

const NUMBER = String.raw`[A-Z]{0,2}-?\d{1,4}[a-z]?(?:[.-][A-Z]?\d{1,4}[a-z]?){0,4}`;
export const TASK_HEADING = new RegExp(
  String.raw`^(#{2,4}) [^\w\n]{0,8}?(?:\[[ x]\] )?${TASK_WORD} ?(${NUMBER})(?![a-z\d])(.*)$`,
  'i',
);
const DONE_MARK = /[✅✓✔]|\[x\]|[[(—–-] ?(?:DONE|COMPLETED?)\b/;
const NAMES_FILE = /\/[^/*]+\.\w+$|^[^/*]+$/;
const ORDERS_CHANGE = /^(?:Create|Modify|Update|Edit|Delete) `([^`\s]+\/[^`\s]+)`/;
const dependenciesOf = dependencyReader(`(?:tasks? )?${NUMBER}`);

/** Some lines of a plan, from 0, with the end left out. */
export interface Span {
  start: number;
  end: number;
}

export interface Section extends Span {
  number: string;
  title: string;
  /** Its sub-tasks, or a heading that may belong to it, follow at once. */
  mayGoOn?: boolean;
}

/**
 * The sections under the headings that `pattern` matches: its groups are the hashes, the number
 * and the title. A sample often leaves a fence open, so a fenced heading counts when it continues
 * the numbering and no later heading does, unless the fence is plainly closed.
 */
export function sectionsOf({ path, lines }: Source, pattern: RegExp): Section[] {
  const matches = lines.map((text) => pattern.exec(text));
  const lastLineOf = new Map(matches.map((match, index) => [match?.[2], index]));
  const isClosedSample = closedSampleTest(lines);
  const sections: Section[] = [];
  let open: { section: Section; level: number } | undefined;
  let cover: Cover;
  for (const [index, text] of lines.entries()) {
    const [, hashes, number = '', title = ''] = matches[index] ?? [];
    const previous = sections.at(-1)?.number;
    const resumes =
      cover !== 'comment' &&
      !isClosedSample(cover) &&
      lastLineOf.get(number) === index &&
      follows(previous, number);
    const isTask = hashes !== undefined && (!cover || resumes);
    const level = (cover && !isTask ? undefined : /^#+(?= )/.exec(text)?.[0].length) ?? Infinity;
    // A title in the middle of a plan is a comment or a sample that a fence let slip.
    if (open && (isTask || (level > 1 && level <= open.level && !/^#+ Step/i.test(text)))) {
      open.section.end = index;
      open.section.mayGoOn = !isTask || level > open.level;
      open = undefined;
    }
    if (isTask) {
      open = { section: { start: index, end: lines.length, number, title }, level };
      sections.push(open.section);
    }
    cover = isTask ? undefined : coverAfter(cover, text);
  }
  enforceLimit('tasks', sections.length, { path });
  return sections;
}

function follows(previous: string | undefined, number: string): boolean {
  const next = previous?.replace(/\d+(?=[a-z]?$)/, (last) => String(Number(last) + 1));
  const nextGroup = previous?.replace(/^(\d+)\.\d+$/, (_, group) => `${Number(group) + 1}.1`);
  return number !== previous && (number === next?.replace(/[a-z]$/, '') || number === nextGroup);
}

/** Parses each span by itself, and so too what lies between them. */
export function partition(
  { lines, parse }: Source,
  spans: readonly Span[],
): { inside: Block[][]; outside: Block[]; blocks: Block[] } {
  const read = ({ start, end }: Span): Block[] =>
    start < end ? parse(withNestedFences(lines.slice(start, end)), start + 1) : [];
  const inside = spans.map(read);
  const outside = [...spans, { start: lines.length }].flatMap(({ start }, index) =>
    read({ start: spans[index - 1]?.end ?? 0, end: start }),
  );
  return {
    inside,
    outside,
    blocks: [...outside, ...inside.flat()].sort((a, b) => a.line - b.line),
  };
}

/** `blocks` are those of the section, its heading first. */
export function taskOfSection(
  { start, end, number, title, mayGoOn }: Section,
  blocks: readonly Block[],
  scope: readonly DeclaredPath[] | undefined,
): Task & { creates: string[] } {
  const body = blocks.slice(1).filter(({ kind }) => kind !== 'break');
  const { dependsOn, files, criteria, ...labelled } = labelledIn(body);
  const { checks, expected } = stepsIn(body);
  const paragraphs = body.filter((block) => block.kind === 'paragraph');
  const boxes = paragraphs.flatMap(({ checkbox }) => checkbox ?? []);
  const isDone = DONE_MARK.test(title) || (boxes.length > 0 && boxes.every((box) => box === 'x'));
  const text = paragraphs.map((paragraph) => paragraph.text).join('\n');
  const isBlank = body.length === paragraphs.length && isPlaceholder(text);
  const line = start + 1;
  return {
    ...labelled,
    id: `Task ${number}`,
    number,
    title: plain(title.slice(0, 300)).replace(/^[\s:：.)*–—-]+/, ''),
    line,
    endLine: end,
    state: isDone ? 'DONE' : 'TODO',
    description: isBlank ? undefined : { value: text, line: body[0]?.line ?? line },
    excused: mayGoOn && body.length === 0 ? ['description', 'files', 'verification'] : [],
    blanks: isBlank && text ? [{ field: 'description', value: text, line }] : [],
    // "Dependencies: 2 new packages" names no task.
    dependencies: dependenciesOf(dependsOn.filter(({ value }) => /^\W{0,4}tasks? /i.test(value))),
    files: files
      ? {
          ...files,
          items: distinct([...files.items, ...filesIn(body, staged), ...filesIn(body, ordered)]),
        }
      : inferredFiles(blocks, scope),
    criteria: listOf([...(criteria?.items ?? []), ...expected]),
    verification: listOf(checks),
  };
}

/** A file that a step stages, or opens by telling the agent to change, is planned though unlisted. */
function filesIn(blocks: readonly Block[], passagesOf: (block: Block) => string[]): DeclaredPath[] {
  return blocks.flatMap((block) =>
    passagesOf(block)
      .flatMap(pathsMentionedIn)
      .filter((value) => NAMES_FILE.test(value))
      .map((value) => ({ value, line: block.line })),
  );
}

function staged(block: Block): string[] {
  if (block.kind !== 'code' || !block.text.includes('git add')) return [];
  // Plans leave a folder such as `(shop)/` unquoted, which the parser accepts only as a glob.
  const commands = commandLinesOf(block.text.replace(/(?=\([\w.-]+\)\/)/g, '@')).flatMap(
    ({ text }) => readScript(withoutPlaceholders(text)).commands,
  );
  if (commands.some(({ name }) => name === 'cd')) return [];
  return commands
    .filter(({ name, args }) => name === 'git' && args[0] === 'add')
    .flatMap(({ args }) => args.slice(1).map((path) => path.replaceAll('@(', '(')));
}

function ordered(block: Block): string[] {
  return block.kind === 'paragraph' ? (ORDERS_CHANGE.exec(block.text)?.slice(1) ?? []) : [];
}

/** The files of a task that lists none: those that it mentions, within the plan's list if it has one. */
export function inferredFiles(
  blocks: readonly Block[],
  scope: readonly DeclaredPath[] | undefined,
): Task['files'] {
  const listed = new Set(scope?.map(({ value }) => value));
  const isOwn = ({ value }: DeclaredPath): boolean =>
    scope ? listed.has(value) : !value.endsWith('/');
  const files = listOf(mentionsIn(blocks).filter(isOwn));
  return files && { ...files, inferred: true };
}
