import { code } from '../model/words.js';
import { blocksOf, inline } from '../report/markdown.js';
import type { Draft } from './draft.js';
import type { Poll } from './poll.js';
import { fromProject, type Survey } from './survey.js';

export interface Edit {
  /** From the repository's root. */
  path: string;
  text: string;
  action: 'create' | 'edit' | 'replace';
  /** What the file is for, in a few words. */
  purpose: string;
}

/** Something that is still unknown, and the poll that would settle it. */
export interface Gap {
  blocker: string;
  poll: Poll;
}

/** What the answers so far amount to. Its sentences are written like a finding's message. */
export interface Specification {
  title: string;
  summary: string[];
  edits: Edit[];
  /** Files that are already there and stay as they are. */
  kept: string[];
  gaps: Gap[];
  notes: string[];
  /** What a yes sets in motion. */
  runNote: string;
  /** The polls for topics that may be reopened, and the one that asks which. */
  polls: Poll[];
  /** For a change, the plan so far. */
  plan?: Edit;
}

export const REVISIT = 'revisit';
export const NOTE = 'note';

/** An option's value lists the topics to reopen, between spaces. */
export function revisitPoll(options: Poll['options']): Poll {
  return {
    topic: REVISIT,
    question: 'What should we go into?',
    settles: 'which questions come next',
    options,
    freeText: 'Add a note to the specification',
  };
}

export function unanswered(poll: Poll): Gap {
  return { blocker: `Not known yet: ${poll.settles}.`, poll };
}

export function objected(poll: Poll, objection: string): Gap {
  return { blocker: objection, poll: { ...poll, objection } };
}

export function describeEdit({ action, path, purpose }: Edit, survey: Survey): string {
  const verb = { create: 'Create', edit: 'Edit', replace: 'Replace' }[action];
  return `${verb} ${code(fromProject(survey, path))}: ${purpose}`;
}

/** What was asked for and decided: the part that a builder needs. */
export function decisionsText(title: string, summary: readonly string[], draft: Draft): string {
  const decisions = draft.answers.map(
    ({ question, label, value }) => `**${inline(question)}** ${inline(label ?? value)}`,
  );
  return blocksOf(
    `# Specification: ${inline(title)}`,
    section('Summary', summary.map(inline)),
    section('Decisions', decisions),
  );
}

/** The whole specification, as `SPEC.md` in the draft's folder. */
export function specificationText(spec: Specification, draft: Draft, survey: Survey): string {
  const files = spec.edits.map((edit) => describeEdit(edit, survey));
  const blockers = spec.gaps.map(({ blocker }) => blocker);
  const outcomes = draft.outcomes.map(({ at, text }) => `${at}: ${text}`);
  return `${blocksOf(
    decisionsText(spec.title, spec.summary, draft),
    section('Files', files.map(inline)),
    section('Blockers', blockers.map(inline)),
    section('Notes', spec.notes.map(inline)),
    `## Run\n\n${inline(spec.runNote)}`,
    section('Outcomes', outcomes.map(inline)),
  )}\n`;
}

function section(title: string, items: readonly string[]): string | false {
  return items.length > 0 && `## ${title}\n\n${items.map((item) => `- ${item}`).join('\n')}`;
}
