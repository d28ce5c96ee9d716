import type { Key } from 'node:readline';
import { isCancel, select, settings } from '@clack/prompts';

const LETTERS = 'ABCDE';
const MOVES: Record<string, number> = { up: -1, left: -1, down: 1, right: 1 };

export interface Choice {
  label: string;
  hint?: string;
}

/** The index of the choice that a letter, or the arrows and Enter, picked; undefined after Esc. */
export async function choose(
  message: string,
  choices: readonly Choice[],
  signal: AbortSignal,
): Promise<number | undefined> {
  const options = choices.map(({ label, hint }, value) => ({
    value,
    hint,
    label: `${LETTERS[value]}. ${label}`,
  }));
  const picked = select({ message, options, signal, showInstructions: false });

  // The library's list knows only arrows, so a letter presses them.
  let cursor = 0;
  const press = (name: string): boolean => process.stdin.emit('keypress', undefined, { name });
  const onKey = (_: unknown, { name = '', ctrl, meta }: Key): void => {
    const move = MOVES[settings.aliases.get(name) ?? name] ?? 0;
    cursor = (cursor + move + options.length) % options.length;
    const wanted = name.length === 1 && !ctrl && !meta ? LETTERS.indexOf(name.toUpperCase()) : -1;
    if (wanted < 0 || wanted >= options.length) return;
    while (cursor !== wanted) press('down');
    press('return');
  };
  process.stdin.on('keypress', onKey);
  try {
    const value = await picked;
    return isCancel(value) ? undefined : value;
  } finally {
    process.stdin.off('keypress', onKey);
  }
}
