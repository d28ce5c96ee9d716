import { answerOn, isTyped, type Draft } from '../draft.js';
import type { Survey } from '../survey.js';
import { TEAM_POLL } from './polls.js';

/** Whether changes merge that no person has read: by the answer, else by the config. */
export function mergesUnread(draft: Draft, { config }: Survey): boolean {
  const answer = answerOn(draft, TEAM_POLL.topic);
  return answer ? isTyped(answer) || answer.value !== 'with-person' : config.review.required;
}
