import type { TaskState } from '../../../model/plan.js';
import { plain } from '../../markdown/inline.js';
import { taskStateOf } from './status.js';

export interface TaskTitle {
  title: string;
  number?: string;
  id?: string;
  state?: TaskState;
  /** The title says "Task 2", or opens with an id such as T-02. */
  explicit: boolean;
}

const NUMBER = String.raw`\d{1,6}(?:\.\d{1,4}){0,3}[a-z]?`;
const ID = String.raw`[A-Z][A-Za-z]{0,7}[-_]?\d{1,6}[a-z]?(?:[-_.][A-Za-z0-9]{1,30}){0,6}`;
const END = String.raw`(?![A-Za-zÀ-ÿ\d])`;
const TASK_WORD = '(?:[Tt]ask|TASK|[Tt]arefa|TAREFA)';
const NUMBERED = new RegExp(String.raw`^(${TASK_WORD} ?#?)?(${NUMBER}|\[N\])${END}`);
const UNNUMBERED = new RegExp(`^${TASK_WORD}(?: [A-Z])?:`);
const LEADING_ID = new RegExp(String.raw`^(${TASK_WORD} )?[[(]?(${ID})${END}[\])]?`);
const TRAILING_ID = new RegExp(String.raw`[[(](?:(?:ID|id): ?)?(${ID})[\])]$`);
const TASK_ID = /^(?:T|TASK|TSK)[-_]?\d/i;
const DONE_MARK = /^\[[xX]\]|^[✅✔✓☑]|[✅✔✓☑]\uFE0F?$/u;
const DECORATION = /^(?:\[[ xX]\])?(?:[\s*_#>.:\u2000-\u2bff\ud800-\udfff-]|\ufe0f)*/;
const STATE_MARK = /(?:[[(]|[—–-] )(DONE|COMPLETED|SKIPPED|ESCALATED)[\])]?$/;

/** Reads "Task 2: Name", "T-02 — Name", "Task 2 (T-02): Name", "2. Name [T-02]" and the like. */
export function readTaskTitle(source: string): TaskTitle {
  const text = plain(source.slice(0, 300));
  const stateMark = STATE_MARK.exec(text)?.[1];
  const state = DONE_MARK.test(text) ? 'DONE' : stateMark ? taskStateOf(stateMark) : undefined;
  let rest = text.replace(STATE_MARK, '').replace(DECORATION, '');

  const numbered = NUMBERED.exec(rest);
  const unnumbered = UNNUMBERED.exec(rest);
  rest = withoutSeparator(rest.slice((numbered ?? unnumbered)?.[0].length));
  const leading = LEADING_ID.exec(rest);
  // In "Task 2: OAuth2 login" and "S3 upload", the first word is part of the name.
  const isId =
    leading !== null &&
    (TASK_ID.test(leading[2] ?? '') ||
      leading[1] !== undefined ||
      /[\])]$/.test(leading[0]) ||
      /^(?::| [-–—] )/.test(rest.slice(leading[0].length)));
  if (isId) rest = withoutSeparator(rest.slice(leading[0].length));
  const trailing = isId ? null : TRAILING_ID.exec(rest.trimEnd());
  const trailingId = TASK_ID.test(trailing?.[1] ?? '') ? trailing : null;
  const id = isId ? leading[2] : trailingId?.[1];

  return {
    title: rest.slice(0, trailingId?.index).replace(DONE_MARK, '').trim(),
    number: numbered?.[2] === '[N]' ? undefined : numbered?.[2],
    id,
    state,
    explicit:
      unnumbered !== null ||
      numbered?.[1] !== undefined ||
      (isId && (!!leading[1] || TASK_ID.test(id ?? ''))),
  };
}

function withoutSeparator(text: string): string {
  return text.replace(/^[\s:：.)·|–—-]+/, '');
}
