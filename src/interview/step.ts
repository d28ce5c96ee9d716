import type { Draft } from './draft.js';
import { NOT_KNOWN, type Option, type Poll } from './poll.js';
import { NOTE, REVISIT, type Specification } from './specification.js';
import { tidy } from './wording.js';

export type Reply = { option: Option } | { text: string };

export type Event =
  | { kind: 'answered'; poll: Poll; reply: Reply }
  /** A review with blockers was shown, and the interview goes on to them. */
  | { kind: 'blocked' }
  | { kind: 'more-questions' }
  | { kind: 'placed'; phase: string; digest: string }
  | { kind: 'recorded'; at: string; outcome: string; finished?: boolean };

/** The poll to ask now, or undefined when it is time for the review. */
export function nextPoll(draft: Draft, spec: Specification, budget: number): Poll | undefined {
  const reopened = draft.reopened.flatMap((topic) =>
    spec.polls.filter((poll) => poll.topic === topic),
  );
  // Choosing what to go into is part of the review, so a budget of one still allows a question.
  if (reopened[0]?.topic === REVISIT) return reopened[0];
  if (draft.asked >= budget) return undefined;
  return [...reopened, ...spec.gaps.map(({ poll }) => poll)].find(
    ({ topic }) => !draft.deferred.includes(topic),
  );
}

/** The whole logic of the interview: from a draft and what happened, the next draft. */
export function step(draft: Draft, event: Event): Draft {
  switch (event.kind) {
    case 'answered':
      return event.poll.topic === REVISIT
        ? revisited(draft, event.reply)
        : answered(draft, event.poll, event.reply);
    case 'blocked':
      return { ...draft, asked: 0, deferred: [] };
    case 'more-questions':
      return { ...draft, asked: 0, deferred: [], reopened: [REVISIT] };
    case 'placed':
      return { ...draft, placed: { phase: event.phase, digest: event.digest } };
    case 'recorded': {
      const outcomes = [...draft.outcomes, { at: event.at, text: event.outcome }];
      return { ...draft, outcomes, finished: event.finished ?? false };
    }
  }
}

function answered(draft: Draft, { topic, question, voids }: Poll, reply: Reply): Draft {
  const others = draft.answers.filter(
    (answer) => answer.topic !== topic && !(voids && answer.topic.startsWith(voids)),
  );
  const after = {
    ...draft,
    asked: draft.asked + 1,
    reopened: draft.reopened.filter((other) => other !== topic),
  };
  if ('text' in reply) {
    return { ...after, answers: [...others, { topic, question, value: tidy(reply.text) }] };
  }
  const { value, label } = reply.option;
  if (value === NOT_KNOWN.value) {
    return { ...after, answers: others, deferred: [...draft.deferred, topic] };
  }
  return { ...after, answers: [...others, { topic, question, value, label }] };
}

function revisited(draft: Draft, reply: Reply): Draft {
  if ('option' in reply) return { ...draft, reopened: reply.option.value.split(' ') };
  const note = { topic: NOTE, question: 'Anything else?', value: tidy(reply.text) };
  return { ...draft, reopened: [], answers: [...draft.answers, note] };
}
