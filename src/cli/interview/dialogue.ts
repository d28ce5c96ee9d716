import { intro, isCancel, log, note, outro, text, updateSettings } from '@clack/prompts';
import type { Ending } from '../../commands/set-up/build.js';
import type { Card, Dialogue, ReviewAnswer } from '../../commands/set-up/dialogue.js';
import type { Option, Poll } from '../../interview/poll.js';
import type { Reply } from '../../interview/step.js';
import { tidy } from '../../interview/wording.js';
import type { Result } from '../../model/result.js';
import { code } from '../../model/words.js';
import { isColored, viewFor } from '../present.js';
import { choose, type Choice } from './choose.js';
import { dropPendingKeys, whileOpen } from './keyboard.js';
import { Typesetter } from './typesetter.js';

const REVIEW_ANSWERS: [ReviewAnswer, string][] = [
  ['build', 'Yes, begin the build'],
  ['ask-each', 'Yes, but ask before each edit'],
  ['more', 'No, ask more questions'],
];
const TONES = { info: log.info, done: log.success, warn: log.warn, error: log.error };
/** What the library puts around a card's text and before a choice's. */
const CARD_BORDER = 4;
const CHOICE_MARKS = 11;

export class TerminalDialogue implements Dialogue {
  private readonly type = new Typesetter(isColored(process.stdout));

  constructor(private readonly signal: AbortSignal) {
    // Ctrl-D would close the input under the prompt.
    updateSettings({ aliases: { '\x04': 'cancel' } });
  }

  open(): void {
    const { bold, dim, yellow } = this.type.colors;
    intro(yellow(bold('∵ Apollo Mode')));
    log.message(dim('Press a letter, or ↑ ↓ and Enter. Esc leaves, and keeps your answers.'), {
      spacing: 0,
    });
  }

  close({ exitCode, outcome, advice }: Ending): void {
    const tones = ['done', 'error', 'warn'] as const;
    this.say(tones[exitCode], [outcome]);
    outro(advice.flatMap((line) => this.type.lines(line)).join('\n   '));
  }

  say(tone: keyof typeof TONES, lines: readonly string[]): void {
    TONES[tone](lines.flatMap((line) => this.type.lines(line)).join('\n'));
  }

  async ask(poll: Poll, progress: string | undefined): Promise<Reply | undefined> {
    const { bold, dim, yellow } = this.type.colors;
    const message = [
      ...this.type.lines(poll.question, 0, bold),
      ...(poll.objection ? this.type.lines(poll.objection, 0, yellow) : []),
      ...this.type.lines(
        `${progress ? `Question ${progress}. ` : ''}Settles ${poll.settles}.`,
        0,
        dim,
      ),
    ].join('\n');
    const picked = await this.choose(message, [...poll.options, { label: `${poll.freeText}…` }]);
    if (picked === undefined) return undefined;
    const option = poll.options[picked];
    if (option) return { option };

    const typed = await whileOpen(this.signal, (signal) =>
      text({
        message: poll.freeText,
        signal,
        validate: (value = '') =>
          tidy(value) === '' ? 'Type an answer, or press Esc to leave.' : undefined,
      }),
    );
    return isCancel(typed) ? undefined : { text: typed };
  }

  /** A question that stands alone, outside an interview. */
  async pick(question: string, options: readonly Option[]): Promise<Option | undefined> {
    const message = this.type.lines(question, 0, this.type.colors.bold).join('\n');
    const picked = await this.choose(message, options);
    return picked === undefined ? undefined : options[picked];
  }

  show({ title, summary, files, blockers, notes, runNote }: Card): void {
    const { bold, dim, yellow } = this.type.colors;
    const section = (heading: string, items: string[], mark = dim('· ')): string[] =>
      items.length === 0
        ? []
        : ['', bold(heading), ...items.flatMap((item) => this.type.item(mark, item, CARD_BORDER))];
    const lines = [
      ...this.type.lines(title, CARD_BORDER, bold),
      ...section('Summary', summary),
      ...section('Files', files),
      ...(blockers.length > 0
        ? section('Blockers', blockers, yellow('! '))
        : ['', `${bold('Blockers')}  none`]),
      ...section('Notes', notes),
      ...section('Run', [runNote]),
    ];
    note(lines.join('\n'), '∵ Review', { format: String });
  }

  async approve(): Promise<ReviewAnswer | undefined> {
    const choices = REVIEW_ANSWERS.map(([, label]) => ({ label }));
    const picked = await this.choose(this.type.colors.bold('Begin the build?'), choices);
    return picked === undefined ? undefined : REVIEW_ANSWERS[picked]?.[0];
  }

  async confirmEdit(path: string, diff: string): Promise<boolean | undefined> {
    const name = this.type.lines(code(path)).join('');
    log.info([name, ...this.type.diff(diff)].join('\n'));
    const picked = await this.choose(`Make this edit to ${name}?`, [
      { label: 'Yes, make it' },
      { label: 'No, skip this file' },
    ]);
    return picked === undefined ? undefined : picked === 0;
  }

  relay(line: string): void {
    log.message(this.type.output(line), { spacing: 0 });
  }

  forgetKeys(): Promise<void> {
    return dropPendingKeys();
  }

  report(result: Result): void {
    const lines = viewFor(process.stdout).result(result).trimEnd().split('\n');
    log.message(lines.flatMap((line) => this.type.folded(line)));
  }

  private choose(message: string, choices: readonly Choice[]): Promise<number | undefined> {
    const fitted = choices.map(({ label, hint }) => ({
      label: this.type.lines(label, CHOICE_MARKS).join('\n     '),
      hint: hint && this.type.lines(hint).join(' '),
    }));
    return whileOpen(this.signal, (signal) => choose(message, fitted, signal));
  }
}
