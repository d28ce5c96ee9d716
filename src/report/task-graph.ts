import type { Audit } from '../model/audit.js';
import { shorten } from '../model/words.js';
import { fence } from './markdown.js';

// GitHub's Mermaid draws no graph with more edges than this.
const MOST_EDGES = 500;
const MOST_UNLINKED_TASKS = 6;

/** The tasks' dependencies as a Mermaid chart, with cycles in red. */
export function taskGraph({ tasks, cycles }: Audit): string | undefined {
  const nodes = new Map(tasks.map(({ id }, index) => [id, `t${index + 1}`]));
  const edges = tasks.flatMap(({ id, dependsOn }) =>
    dependsOn.filter((needed) => nodes.has(needed)).map((needed) => [needed, id] as const),
  );
  const isTelling = edges.length > 0 || tasks.length <= MOST_UNLINKED_TASKS;
  if (!isTelling || tasks.length === 0 || edges.length > MOST_EDGES) return undefined;

  const inOneCycle = (ids: readonly string[]): boolean =>
    cycles.some((cycle) => ids.every((id) => cycle.includes(id)));
  const marked = tasks.filter(({ id }) => inOneCycle([id])).map(({ id }) => nodes.get(id));
  return fence(
    [
      'flowchart LR',
      ...tasks.map(
        ({ id, title }, index) =>
          `  t${index + 1}["${label(title && title !== id ? `${id}: ${title}` : id)}"]`,
      ),
      ...edges.map(
        ([from, to]) =>
          `  ${nodes.get(from)} ${inOneCycle([from, to]) ? '==>|cycle|' : '-->'} ${nodes.get(to)}`,
      ),
      ...(marked.length > 0
        ? ['  classDef cycle stroke:#cf222e,stroke-width:3px', `  class ${marked.join(',')} cycle`]
        : []),
    ],
    'mermaid',
  );
}

function label(text: string): string {
  return shorten(text.replaceAll('`', ''), 48).replace(
    /[^\p{L}\p{N} .,:/_…-]/gu,
    (character) => `#${character.codePointAt(0)};`,
  );
}
