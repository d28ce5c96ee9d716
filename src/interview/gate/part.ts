import { answerOn, type Answer, type Draft } from '../draft.js';
import type { Poll } from '../poll.js';
import { unanswered, type Edit, type Gap, type Specification } from '../specification.js';
import type { Survey } from '../survey.js';

/** What one file adds to the specification. */
export type Part = Pick<Specification, 'summary' | 'edits' | 'kept' | 'gaps' | 'notes' | 'polls'>;

export function joined(...parts: Partial<Part>[]): Part {
  return {
    summary: parts.flatMap(({ summary = [] }) => summary),
    edits: parts.flatMap(({ edits = [] }) => edits),
    kept: parts.flatMap(({ kept = [] }) => kept),
    gaps: parts.flatMap(({ gaps = [] }) => gaps),
    notes: parts.flatMap(({ notes = [] }) => notes),
    polls: parts.flatMap(({ polls = [] }) => polls),
  };
}

/** A poll's answer, or the gap that it leaves. */
export function asking(draft: Draft, poll: Poll): { answer?: Answer; gaps: Gap[]; polls: Poll[] } {
  const answer = answerOn(draft, poll.topic);
  return { answer, gaps: answer ? [] : [unanswered(poll)], polls: [poll] };
}

/** The first of `name(1)`, `name(2)` and so on that is free. */
export function freePath({ isTaken }: Survey, name: (count: number) => string): string {
  let count = 1;
  while (isTaken(name(count))) count++;
  return name(count);
}

export function backUp(survey: Survey, path: string): Edit {
  return {
    path: freePath(survey, (count) => `${path}.bak${count > 1 ? count : ''}`),
    text: survey.texts.get(path) ?? '',
    action: 'create',
    purpose: 'a copy of the old file',
  };
}
