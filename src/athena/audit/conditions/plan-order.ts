// The part of condition 10 for formats whose dependencies are between plans.
import type { Plan, PlanNode, PlanReference } from '../../../model/plan.js';
import { plural, quote, shorten } from '../../../model/words.js';
import type { Examined, Problem } from './condition.js';

export function planOrder({ own, others }: NonNullable<Plan['order']>): Examined {
  const nodes = new Map([...(others ?? []), own].map((node) => [node.id, node]));
  const count = plural(own.dependsOn.length, 'other plan');
  const alone = own.dependsOn.length > 0 && !others;
  return {
    problems: own.dependsOn.flatMap((reference) => problemsOf(reference, own, nodes, alone)),
    evidence: `It depends on ${count}${alone ? ', and no plan lies beside it to compare with' : ''}.`,
  };
}

function problemsOf(
  { id, value, line, sibling }: PlanReference,
  own: PlanNode,
  nodes: ReadonlyMap<string, PlanNode>,
  alone: boolean,
): Problem[] {
  if (id === undefined) return [];
  const written = quote(value);
  const target = nodes.get(id);
  if (!target) {
    const message = `The plan depends on ${written}, but there is no such plan.`;
    const action = 'Add that plan, or correct the dependency.';
    // A plan of another phase may have been archived since.
    return alone ? [] : [{ line, message, action, ...(!sibling && { severity: 'MINOR' }) }];
  }
  const way = wayBack(target, own, nodes);
  if (way) {
    const message =
      target === own
        ? 'The plan depends on itself.'
        : `Plans depend on each other in a cycle: ${shorten([own.id, ...way].join(' → '), 300)}.`;
    return [{ line, message, action: 'Remove a dependency, so that one plan can go first.' }];
  }
  if (own.wave === undefined || target.wave === undefined || target.wave < own.wave) return [];
  return [
    {
      line,
      severity: 'MINOR',
      message: `The plan is in wave ${own.wave}, but depends on ${written} of wave ${target.wave}.`,
      action: `Move it to wave ${target.wave + 1}, so that it starts when that plan is done.`,
    },
  ];
}

/** The ids along the shortest chain of dependencies from `start` to `goal`. */
function wayBack(
  start: PlanNode,
  goal: PlanNode,
  nodes: ReadonlyMap<string, PlanNode>,
): string[] | undefined {
  const ways = new Map([[start, [start.id]]]);
  for (const [node, way] of ways) {
    if (node === goal) return way;
    for (const { id = '' } of node.dependsOn) {
      const next = nodes.get(id);
      if (next && !ways.has(next)) ways.set(next, [...way, id]);
    }
  }
  return undefined;
}
