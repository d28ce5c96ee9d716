// Edits that change a number and nothing else.

const NUMBER = /\b\d[\w.]*/g;

export type Move = Record<'from' | 'to', number>;

/** The numbers that differ, if nothing else does. */
export function movesBetween(old: string, current: string): Move[] {
  if (old.replace(NUMBER, '') !== current.replace(NUMBER, '')) return [];
  const [from, to] = [numeralsIn(old), numeralsIn(current)];
  const valueOf = (number = ''): number => parseFloat(number.replaceAll('_', ''));
  return from.flatMap((number, index) =>
    number === to[index] ? [] : { from: valueOf(number), to: valueOf(to[index]) },
  );
}

export function numeralsIn(text: string): string[] {
  return text.match(NUMBER) ?? [];
}
