import type { Severity } from './finding.js';
import type { ConditionRuleName } from './rule.js';

/** A value with the 1-based line that it starts on. */
export interface Located<T = string> {
  value: T;
  line: number;
}

/** A repository-relative file, folder or glob, with forward slashes. */
export type DeclaredPath = Located;

/** A field that holds several values; `line` is the line of its label. */
export interface ListField<Item = Located> {
  line: number;
  items: Item[];
}

/** A value that may stand in a companion of the plan. */
export interface Sourced extends Located {
  /** The companion; absent for the plan itself. */
  path?: string;
}

/** A command or script, as it would be given to a shell, and what the plan expects of it. */
export interface Check extends Located {
  /** `output` is something for a reader to look for. Absent when the plan does not say. */
  expects?: 'success' | 'failure' | 'output';
  /** The words around it speak of finding nothing, and a search that finds nothing fails. */
  expectsNothing?: boolean;
  /** The reader knows it for words, though a shell might accept them. */
  inWords?: boolean;
}

export const TASK_STATES = ['TODO', 'DONE', 'SKIPPED', 'ESCALATED'] as const;
export type TaskState = (typeof TASK_STATES)[number];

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
  /** The plan may be finished without it. */
  optional?: boolean;
  /** A checkpoint that awaits a person, and so needs no fields. */
  manual?: boolean;
  /** Fields that it or the plan supplies in another way, so that their absence weighs less. */
  excused?: TaskField[];
  type?: Located;
  description?: Located;
  /** References as written; no items means "None". */
  dependencies?: ListField;
  /** `inferred` files are those that its prose mentions, which it may only read. */
  files?: ListField & { inferred?: boolean };
  criteria?: ListField;
  verification?: ListField<Check>;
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

/** A field that a format asks for: what the format calls it, and how grave its absence is. */
export interface Demand {
  label: string;
  severity: Severity;
  /** How to supply it, where that differs from the native format. */
  advice?: string;
}

/** What a format can express. Rules read this, and never the format's name. */
export interface Traits {
  /** The format's name in a sentence. */
  title: string;
  /** The conditions that the format has no place for, each with the reason. */
  lacks: Partial<Record<ConditionRuleName, string>>;
  headerFields: Partial<Record<HeaderField, Demand>>;
  taskFields: Partial<Record<TaskField, Demand>>;
  /** It has a field for the files that the work changes. */
  declaresFiles: boolean;
  /**
   * It is written for a gate: its status decides what may happen to it, its scope section binds its
   * tasks, it may add no package, and its commands are judged by their exit status alone. The other
   * formats are written for an agent, who reads the output and the words around it.
   */
  contract: boolean;
}

/** A risk to the whole plan. */
export interface Threat extends Located {
  mitigation?: string;
  /** The plan chooses to live with it, or to leave it to someone else. */
  accepted: boolean;
}

/** A plan among those that it may depend on. */
export interface PlanNode {
  id: string;
  wave?: number;
  dependsOn: PlanReference[];
}

export interface PlanReference extends Located {
  /** The id of the plan that it names, in the form of `PlanNode.id`. */
  id?: string;
  /** It can only mean a plan in the same folder. */
  sibling: boolean;
}

export interface Plan {
  path: string;
  format: string;
  traits: Traits;
  /** Where missing metadata belongs. */
  headerLine: number;
  id?: Located;
  /** Upper-case, as in PENDING_AUDIT. */
  status?: Located;
  createdAt?: Located;
  blanks?: Blank<HeaderField>[];
  /** The plan's own scope section; for a fast-track plan without one, the files that it names. */
  scope?: DeclaredPath[];
  /** The files that it says it creates. */
  creates?: string[];
  /** Set aside by its tool's own sign, whatever its tasks say. */
  retired?: 'superseded' | 'archived';
  tasks: Task[];
  /** Criteria of the whole plan, or of a group of its tasks. */
  criteria?: Sourced[];
  /** References to requirements that its companion lacks. */
  unknownRequirements?: Located[];
  /** Open questions, and what a template left to fill in. */
  placeholders?: Sourced[];
  threats?: Threat[];
  /** Where dependencies are between plans. `others` is absent when the plan is read alone. */
  order?: { own: PlanNode; others?: PlanNode[] };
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

/** A contract's own scope section, else every file that the plan or its tasks expect. */
export function scopeOf(plan: Plan): string[] {
  const paths = (plan.traits.contract ? plan.scope : undefined) ?? declaredPaths(plan);
  return [...new Set(paths.map(({ value }) => value))];
}

/** Whether the scope is a list that the author wrote, rather than paths found in prose. */
export function declaresFiles({ traits, scope, tasks }: Plan): boolean {
  if (traits.contract || !traits.declaresFiles) return traits.declaresFiles;
  return scope !== undefined || tasks.some(({ files }) => files?.items.length && !files.inferred);
}

/** Every path that the scope section or a task declares, with its line. */
export function declaredPaths(plan: Plan): DeclaredPath[] {
  return [...(plan.scope ?? []), ...plan.tasks.flatMap((task) => task.files?.items ?? [])];
}

/** A plan whose format has no status is approved by being merged. */
export function claimsApproval(plan: Plan): boolean {
  return !plan.traits.contract || APPROVED_STATUSES.includes(plan.status?.value ?? '');
}

export function isAutoApproved(plan: Pick<Plan, 'status'>): boolean {
  return plan.status?.value === 'AUTO-APPROVED';
}

export function isFinished(plan: Plan): boolean {
  if (plan.retired || FINISHED_STATUSES.includes(plan.status?.value ?? '')) return true;
  return (
    plan.tasks.length > 0 &&
    plan.tasks.every(({ state, optional }) => optional || state === 'DONE' || state === 'SKIPPED')
  );
}

/** What a task asks for, in its own words. */
export function requestOf({ title, description }: Task): string {
  return `${title} ${description?.value}`;
}
