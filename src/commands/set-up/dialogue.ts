import type { Poll } from '../../interview/poll.js';
import type { Reply } from '../../interview/step.js';
import type { Result } from '../../model/result.js';

export type ReviewAnswer = 'build' | 'ask-each' | 'more';

export interface Card {
  title: string;
  summary: string[];
  files: string[];
  blockers: string[];
  notes: string[];
  runNote: string;
}

/**
 * The person at the terminal. Texts are written like a finding's message, and a question gives
 * undefined after Esc or Ctrl-C.
 */
export interface Dialogue {
  say(tone: 'info' | 'done' | 'warn' | 'error', lines: readonly string[]): void;
  ask(poll: Poll, progress: string | undefined): Promise<Reply | undefined>;
  show(card: Card): void;
  approve(): Promise<ReviewAnswer | undefined>;
  confirmEdit(path: string, diff: string): Promise<boolean | undefined>;
  /** A line that the builder printed. */
  relay(line: string): void;
  /** Keys pressed during a long wait must not answer the question after it. */
  forgetKeys(): Promise<void>;
  report(result: Result): void;
}
