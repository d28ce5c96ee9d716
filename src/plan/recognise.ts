// Tells the formats apart by a look at the text, without loading a Markdown parser.
import { posix } from 'node:path';
import type { PlanFormat } from '../model/plan.js';
import { homeOf } from './locations.js';
import { outsideFences } from './markdown/fences.js';

export interface Recognition {
  format: Exclude<PlanFormat, 'pantheon'>;
  /** The text has a mark that only this format makes, or lies in the tool's own folder. */
  certain: boolean;
}

const line = (pattern: string, flags = ''): RegExp => new RegExp(`^${pattern}`, `m${flags}`);
const BOX = String.raw`[ \t]{0,40}(?:[-*+]|\d{1,3}\.) {1,4}\[[^\]\n]\](?!\()(?:\\?\*(?!\*))? {0,4}`;
const LABEL = String.raw`[ \t>*_|-]{0,12}`;
const HEADING = '#{1,4} [^\\w\\n]{0,8}';

export const TASK_WORD = '(?:task|tarefa|tarea|tâche|aufgabe|задача|任务|任務|タスク|태스크|작업)';

const TASK_HEADING = line(String.raw`#{2,4} [^\w\n]{0,8}${TASK_WORD} ?[a-z]{0,2}-?\d`, 'i');
const ANY_BOX = line(BOX, 'g');
const NUMBERED_BOX = line(String.raw`${BOX}(?:\(P\) )?\*{0,2}(?:Task )?\d`);
const LOOSE_ITEM = line(String.raw`(?:${BOX}|\d{1,3}[.)] |[-*+] \W{0,2}T-?\d|\|)`);
const NUMBERED_HEADING = line(String.raw`#{2,4} (?:phase )?\d`, 'i');
const NOTE_TITLE = /^# (?!.*\b(?:plan|tasks)\b)(?:.*\b)?(?:design|roadmap|notes)$/i;

const NATIVE_MARKS = [
  line(`${LABEL}(?:phase[ _-]?id|id da fase)\\b`, 'i'),
  line(String.raw`${LABEL}status\W{1,8}(?:pending\W?.audit|auto.approved)`, 'i'),
  line(`${LABEL}files expected\\b`, 'i'),
  line(`${LABEL}rollback command\\b`, 'i'),
];
const NATIVE_WORDS =
  /(?:phase|plan)[\s_\\-]{0,2}id|id da fase|roll ?back|revers|audit|auto.approved/i;
/** These repeat a plan's header and tasks without being plans. */
const NATIVE_COMPANION = /^(?:SPEC|AUDIT|CONTRACT|EXECUTION-SUMMARY|VERIFY-REPORT|PROGRESS)\.md$/i;

const TASK_ELEMENT = line(String.raw`[ \t]{0,40}<task[\s>]`);
const GSD_KEY = line('(?:wave|files_modified|must_haves|autonomous):');
const GSD_ELEMENT = line(String.raw`[ \t]{0,40}<(?:objective|must_haves|verify|action|feature)>`);
const GSD_HEADER = line(
  String.raw`(?:# (?:plan:? [\d.]+-\d|phase [\d.]+\b.{0,120}\bplan\b|plan\b.{0,60}\bphase \d|quick task)|\*\*(?:wave\b|phase:?\*\*)|(?:phase|plan): )`,
  'i',
);
const TASKS_SECTION = line(String.raw`#{2,3} (?:\w+ )?tasks?\b`, 'i');

const SUPERPOWERS_BANNER = /REQUIRED SUB-SKILL|\bsuperpowers:[a-z]|For agentic workers/;
const SUPERPOWERS_STEP = line(String.raw`(?:${BOX}|#{3,5} )?\*{0,2}(?:Step \d|Run:|Expected:)`);
const SUPERPOWERS_LABEL = line(String.raw`\*\*(?:Files?|Goal|Architecture|Tech Stack):?\*\*`);

const SPECKIT_ITEM = line(String.raw`${BOX}[*\`[]{0,3}T-?\d`, 'g');
const SPECKIT_OTHER_ITEM = line(String.raw`(?:${HEADING}(?:\[.\] )?|- ✅ \*{0,2})T-?\d{3}`);
const TASKS_TITLE = line(
  String.raw`#{1,2} (?:implementation )?(?:tasks|tarefas|tareas|任务)(?![a-z])`,
  'i',
);

const KIRO_REFERENCE = line(
  String.raw`${LABEL}(?:[_*](?:Requirements?|Validates)\b|Requirements: \d+(?:\.\d|,|$)|_[^\s:：_]{1,20}[:：] ?\d+\.\d+[,_])`,
);
const KIRO_PARENT = line(String.raw`${BOX}\*{0,2}\d+\. `);
const SUB_ITEM = line(String.raw`${BOX}\*{0,2}\d+\.\d`);
const KIRO_TITLE = line('# (?:Implementation Plan|实[现施]计划|実装計画)', 'i');

/** A quick look that spares other files the parser and its limits. */
export function mayBeNative(path: string, text: string): boolean {
  const name = posix.basename(path);
  return name === 'PLAN.md' || (!NATIVE_COMPANION.test(name) && NATIVE_WORDS.test(text));
}

export function hasNativeMark(text: string): boolean {
  return NATIVE_MARKS.some((mark) => mark.test(text));
}

/** The format, other than the native one, that a file seems to be written in. */
export function recognise(path: string, text: string): Recognition | undefined {
  if (NATIVE_COMPANION.test(posix.basename(path))) return undefined;
  const prose = outsideFences(text.replace(/^\ufeff/, '').split(/\r\n?|\n/)).join('\n');
  const nativeMarks = NATIVE_MARKS.filter((mark) => mark.test(prose)).length;
  if (nativeMarks > 1) return undefined;
  const home = homeOf(path);
  const certain = byHome(home, text, prose) ?? byMark(text, prose);
  if (certain) return { format: certain, certain: true };
  // A native plan that lacks most of its fields must be told so, not pass as something else.
  if (nativeMarks > 0 || /GLOBAL_RULES|\*\*Verification Command/.test(prose)) return undefined;
  const name = posix.basename(path);
  const format =
    byShape(prose, name === 'PLAN.md', home !== undefined) ??
    (name === 'tasks.md' ? byPlace(home, prose) : undefined);
  return format && { format, certain: false };
}

type Found = Recognition['format'] | undefined;

function byHome(home: PlanFormat | undefined, text: string, prose: string): Found {
  if (home === 'openspec' && count(ANY_BOX, prose) > 0) return home;
  if (home === 'kiro' && NUMBERED_BOX.test(prose)) return home;
  if (home === 'speckit' && SPECKIT_OTHER_ITEM.test(prose)) return home;
  return home === 'gsd' && !SUPERPOWERS_BANNER.test(text) && hasGsdTasks(text) ? home : undefined;
}

function byMark(text: string, prose: string): Found {
  const hasHeadings = TASK_HEADING.test(prose);
  if (TASK_ELEMENT.test(prose) && text.includes('</task>') && !hasHeadings) return 'gsd';
  if ((GSD_KEY.test(prose) || GSD_ELEMENT.test(prose)) && hasGsdTasks(text)) return 'gsd';
  if (hasHeadings && SUPERPOWERS_BANNER.test(prose.slice(0, 3000))) return 'superpowers';
  const ids = count(SPECKIT_ITEM, prose);
  if (ids > 0 && (ids * 4 >= count(ANY_BOX, prose) || TASKS_TITLE.test(prose))) return 'speckit';
  if (NUMBERED_BOX.test(prose) && KIRO_REFERENCE.test(prose) && !/openspec/i.test(prose)) {
    return 'kiro';
  }
  return GSD_HEADER.test(prose) && TASK_ELEMENT.test(text) ? 'gsd' : undefined;
}

/** `hasHome`: among another tool's plans, a list of checkboxes is a roadmap or a note. */
function byShape(prose: string, isNamedPlan: boolean, hasHome: boolean): Found {
  const hasHeadings = TASK_HEADING.test(prose);
  const hasSteps = hasHeadings && SUPERPOWERS_STEP.test(prose);
  const isGsd = !hasHome && GSD_HEADER.test(prose.slice(0, 1000)) && hasGsdTasks(prose);
  if (isGsd && !(hasSteps && prose.includes('**Architecture'))) return 'gsd';
  if (hasSteps) return 'superpowers';
  if (NOTE_TITLE.test(prose.trimStart().split('\n', 1)[0] ?? '')) return undefined;
  if (hasHome) return hasHeadings ? 'superpowers' : undefined;
  if (SPECKIT_OTHER_ITEM.test(prose) && /^# Tasks\b/m.test(prose)) return 'speckit';
  if (!hasHeadings || NUMBERED_BOX.test(prose) || /^# Tasks\b/m.test(prose)) {
    const list = checklistOf(prose, isNamedPlan);
    if (list) return list;
  }
  return hasHeadings && (!isNamedPlan || SUPERPOWERS_LABEL.test(prose)) ? 'superpowers' : undefined;
}

/** Where a tool keeps its `tasks.md`, any list is that tool's, however loosely it is written. */
function byPlace(home: PlanFormat | undefined, prose: string): Found {
  const keepsList = home === 'speckit' || home === 'kiro' || home === 'openspec';
  return keepsList && LOOSE_ITEM.test(prose) ? home : undefined;
}

function checklistOf(prose: string, isNamedPlan: boolean): Found {
  const boxes = count(ANY_BOX, prose);
  if (boxes === 0) return undefined;
  if (NUMBERED_BOX.test(prose)) {
    if (/openspec/i.test(prose)) return 'openspec';
    const isOutline = KIRO_PARENT.test(prose) && (SUB_ITEM.test(prose) || !TASKS_TITLE.test(prose));
    return KIRO_TITLE.test(prose) || (isOutline && !/^## \d+\. /m.test(prose))
      ? 'kiro'
      : 'openspec';
  }
  const share = boxes / count(/^[ \t]*\S/gm, prose);
  const isTitled = TASKS_TITLE.test(prose.trimStart().split('\n', 1)[0] ?? '');
  const isList = NUMBERED_HEADING.test(prose)
    ? share >= 0.3 || boxes >= 12
    : share >= 0.6 && !isNamedPlan;
  return isTitled || isList ? 'openspec' : undefined;
}

function hasGsdTasks(text: string): boolean {
  if (TASK_ELEMENT.test(text) || TASK_HEADING.test(text) || /^<feature>/m.test(text)) return true;
  return TASKS_SECTION.test(text) && NUMBERED_HEADING.test(text);
}

function count(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}
