import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { InputError } from '../model/input-error.js';
import { APOLLO_FOLDER } from './survey.js';
import { slugOf } from './wording.js';

const DRAFT_VERSION = 1;

const answerSchema = z.object({
  topic: z.string(),
  question: z.string(),
  /** The chosen option's value, or the typed text. */
  value: z.string(),
  /** The chosen option's words; absent for typed text. */
  label: z.optional(z.string()),
});

const draftSchema = z.object({
  version: z.literal(DRAFT_VERSION),
  /** Null when the subject is the gate itself. */
  idea: z.nullable(z.string()),
  createdAt: z.string(),
  answers: z.array(answerSchema),
  /** Since the last review: how many questions were asked, and which topics were left open. */
  asked: z.int().check(z.gte(0)),
  deferred: z.array(z.string()),
  /** Topics to ask about although nothing blocks. */
  reopened: z.array(z.string()),
  /** The phase that an earlier build placed, with a digest of its files as they were written. */
  placed: z.optional(z.object({ phase: z.string(), digest: z.string() })),
  /** Whether an approved build has run to its end. */
  finished: z.boolean(),
  outcomes: z.array(z.object({ at: z.string(), text: z.string() })),
});

export type Answer = z.output<typeof answerSchema>;
export type Draft = z.output<typeof draftSchema>;

export function newDraft(idea: string | null, createdAt: string): Draft {
  const round = { asked: 0, deferred: [], reopened: [] };
  return {
    version: DRAFT_VERSION,
    idea,
    createdAt,
    answers: [],
    ...round,
    finished: false,
    outcomes: [],
  };
}

/** From the project's folder. Each idea has its own, so that no draft displaces another. */
export function draftFolder(idea: string | null): string {
  const name = idea === null ? 'gate' : `${slugOf(idea)}-${digestOf(idea).slice(0, 6)}`;
  return `${APOLLO_FOLDER}/${name}`;
}

export function digestOf(...texts: (string | undefined)[]): string {
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 16);
}

export function answerOn({ answers }: Draft, topic: string): Answer | undefined {
  return answers.find((answer) => answer.topic === topic);
}

export function isTyped(answer: Answer | undefined): boolean {
  return answer !== undefined && answer.label === undefined;
}

export function parseDraft(path: string, text: string): Draft {
  const damaged = (why: string): InputError =>
    new InputError(`The draft is damaged: ${why}. It was left as it is.`, {
      path,
      fix: 'Mend it, or delete it to start afresh. `SPEC.md` beside it still holds your answers.',
    });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged('it is not valid JSON');
  }
  const version = z.object({ version: z.number() }).safeParse(json).data?.version ?? 0;
  if (version > DRAFT_VERSION) {
    throw new InputError(
      `The draft has version ${version}, and this release reads version ${DRAFT_VERSION}. It was left as it is.`,
      { path, fix: 'Update Pantheon Gate, or delete the draft to start afresh.' },
    );
  }
  const { data, error } = draftSchema.safeParse(json);
  if (data) return data;
  const key = error.issues[0]?.path.join('.');
  throw damaged(key ? `\`${key}\` is missing or wrong` : 'it is not an object');
}
