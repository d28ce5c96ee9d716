import type { Node } from '../../model/syntax.js';

/** Types of node, under names of the asker's choosing. */
export type Wanted = Record<string, readonly string[]>;
export type Found<W extends Wanted> = Record<keyof W, Node[]>;

/** Gathers all that is wanted in one walk, since each takes a fifth as long as the parse. */
export function walk<W extends Wanted>(root: Node, wanted: W): Found<W> {
  const nodes = root.descendantsOfType(Object.values(wanted).flat());
  const types = nodes.map(({ type }) => type);
  return Object.fromEntries(
    Object.entries(wanted).map(([name, own]) => [
      name,
      nodes.filter((_, index) => own.includes(types[index] ?? '')),
    ]),
  ) as Found<W>;
}
