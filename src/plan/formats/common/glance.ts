// What several formats look for in a text, before any parser is loaded.

export interface Glance {
  /** The file's name, without its folder. */
  name: string;
  text: string;
  /** The text outside fences and comments. */
  prose: string;
  /** It lies in this format's own folder, in another's, or in none. */
  home?: 'own' | 'other';
}

export const line = (pattern: string, flags = ''): RegExp => new RegExp(`^${pattern}`, `m${flags}`);
export const BOX = String.raw`[ \t]{0,40}(?:[-*+]|\d{1,3}\.) {1,4}\[[^\]\n]\](?!\()(?:\\?\*(?!\*))? {0,4}`;
export const LABEL = String.raw`[ \t>*_|-]{0,12}`;

export const TASK_WORD = '(?:task|tarefa|tarea|tâche|aufgabe|задача|任务|任務|タスク|태스크|작업)';
export const HEADED_TASK = line(String.raw`#{2,4} [^\w\n]{0,8}${TASK_WORD} ?[a-z]{0,2}-?\d`, 'i');
export const ANY_BOX = line(BOX, 'g');
export const NUMBERED_BOX = line(String.raw`${BOX}(?:\(P\) )?\*{0,2}(?:Task )?\d`);
export const NUMBERED_HEADING = line(String.raw`#{2,4} (?:phase )?\d`, 'i');
export const TASKS_TITLE = line(
  String.raw`#{1,2} (?:implementation )?(?:tasks|tarefas|tareas|任务)(?![a-z])`,
  'i',
);
export const SUPERPOWERS_BANNER = /REQUIRED SUB-SKILL|\bsuperpowers:[a-z]|For agentic workers/;
const STEP = line(String.raw`(?:${BOX}|#{3,5} )?\*{0,2}(?:Step \d|Run:|Expected:)`);
const LOOSE_ITEM = line(String.raw`(?:${BOX}|\d{1,3}[.)] |[-*+] \W{0,2}T-?\d|\|)`);
const NOTE_TITLE = /^# (?!.*\b(?:plan|tasks)\b)(?:.*\b)?(?:design|roadmap|notes)$/i;

export const titleOf = (prose: string): string => prose.trimStart().split('\n', 1).join('');
export const count = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;
export const isNote = (prose: string): boolean => NOTE_TITLE.test(titleOf(prose));
export const hasSteps = (prose: string): boolean => HEADED_TASK.test(prose) && STEP.test(prose);

/** Among a tool's plans, a list of checkboxes is a roadmap or a note. */
export function mayBeTaskList({ prose, home }: Glance): boolean {
  if (home || isNote(prose)) return false;
  return !HEADED_TASK.test(prose) || NUMBERED_BOX.test(prose) || /^# Tasks\b/m.test(prose);
}

/** Where a tool keeps its `tasks.md`, any list is that tool's, however loosely it is written. */
export function isListAtHome({ name, prose, home }: Glance): boolean {
  return home === 'own' && name === 'tasks.md' && LOOSE_ITEM.test(prose);
}
