export const PLAN_FORMATS = [
  'pantheon',
  'gsd',
  'superpowers',
  'speckit',
  'kiro',
  'openspec',
] as const;
export type PlanFormat = (typeof PLAN_FORMATS)[number];

/** A value with the 1-based line that it starts on. */
export interface Located<T = string> {
  value: T;
  line: number;
}

/** A repository-relative file, folder or glob, with forward slashes. */
export type DeclaredPath = Located;

/** A field that holds several values; `line` is the line of its label. */
export interface ListField {
  line: number;
  items: Located[];
}

export type TaskState = 'TODO' | 'DONE' | 'SKIPPED' | 'ESCALATED';

export const TASK_FIELDS = [
  'id',
  'type',
  'description',
  'dependencies',
  'files',
  'criteria',
  'verification',
  'rollback',
  'risks',
  'mitigation',
] as const;
export type TaskField = (typeof TASK_FIELDS)[number];
export type HeaderField = 'id' | 'status' | 'createdAt';

/** A label with nothing after it, or a placeholder where a value belongs. */
export interface Blank<Field> extends Located {
  field: Field;
}

/** A field is absent when the plan lacks it or holds only a placeholder. */
export interface Task {
  /** The written id, else a stand-in such as "Task 2", so that every task can be named. */
  id: string;
  /** The line of the written id. */
  idLine?: number;
  /** The number in the task's heading, by which other tasks may refer to it. */
  number?: string;
  title: string;
  line: number;
  endLine: number;
  state: TaskState;
  type?: Located;
  description?: Located;
  /** References as written; no items means "None". */
  dependencies?: ListField;
  files?: ListField;
  criteria?: ListField;
  /** One item per command or script, as it would be given to a shell. */
  verification?: ListField;
  rollback?: Located;
  risks?: ListField;
  mitigation?: ListField;
  blanks?: Blank<TaskField>[];
}

export interface Deviation {
  /** The file that holds the entry: the plan or its execution summary. */
  source: string;
  line: number;
  task?: string;
  files: DeclaredPath[];
  reason?: string;
}

export interface CodeSample {
  language?: string;
  code: string;
  /** The line of the first line of code. */
  line: number;
}

export interface Plan {
  path: string;
  format: PlanFormat;
  /** Where missing metadata belongs. */
  headerLine: number;
  id?: Located;
  /** Upper-case, as in PENDING_AUDIT. */
  status?: Located;
  createdAt?: Located;
  blanks?: Blank<HeaderField>[];
  /** The plan's own scope section; for a fast-track plan without one, the files that it names. */
  scope?: DeclaredPath[];
  tasks: Task[];
  deviations: Deviation[];
  /** The source text of each paragraph, heading and cell, without fences and HTML comments. */
  prose: Located[];
  samples: CodeSample[];
}

const FINISHED_STATUSES = ['DONE', 'COMPLETED'];
const APPROVED_STATUSES = ['APPROVED', 'AUTO-APPROVED', ...FINISHED_STATUSES];
export const PLAN_STATUSES = ['PENDING_AUDIT', ...APPROVED_STATUSES, 'ESCALATED'];

export function filesOf(task: Task): string[] {
  return task.files?.items.map((file) => file.value) ?? [];
}

/** The plan's own scope section, else every file that its tasks expect. */
export function scopeOf(plan: Plan): string[] {
  return [...new Set(plan.scope?.map((path) => path.value) ?? plan.tasks.flatMap(filesOf))];
}

/** Every path that the scope section or a task declares, with its line. */
export function declaredPaths(plan: Plan): DeclaredPath[] {
  return [...(plan.scope ?? []), ...plan.tasks.flatMap((task) => task.files?.items ?? [])];
}

export function claimsApproval(plan: Plan): boolean {
  return APPROVED_STATUSES.includes(plan.status?.value ?? '');
}

export function isAutoApproved(plan: Pick<Plan, 'status'>): boolean {
  return plan.status?.value === 'AUTO-APPROVED';
}

export function isFinished(plan: Plan): boolean {
  if (FINISHED_STATUSES.includes(plan.status?.value ?? '')) return true;
  return (
    plan.tasks.length > 0 &&
    plan.tasks.every(({ state }) => state === 'DONE' || state === 'SKIPPED')
  );
}
