import fc from 'fast-check';
import { cyclesOf, edgesOf, linksOf } from '../../../src/athena/audit/task-graph.js';

/** The cycles of a graph that is given as each node's successors. */
function cyclesIn(graph) {
  const tasks = graph.map((targets, node) => ({
    id: `N${node}`,
    title: '',
    line: node,
    dependencies: { items: targets.map((target) => ({ value: `N${target}`, line: node })) },
  }));
  return cyclesOf(edgesOf(tasks, linksOf(tasks))).map((cycle) => cycle.map(({ line }) => line));
}

/** Peels off nodes that need nothing that is left; only a cycle leaves some behind. */
function hasCycle(graph, left = [...graph.keys()]) {
  const waiting = left.filter((node) => graph[node].some((target) => left.includes(target)));
  return waiting.length === left.length ? left.length > 0 : hasCycle(graph, waiting);
}

test('the cycle check agrees with an independent one, and every cycle is real', () => {
  const graphs = fc.integer({ min: 1, max: 10 }).chain((size) => {
    const targets = fc.oneof(fc.constant([]), fc.array(fc.nat(size - 1), { maxLength: 3 }));
    return fc.array(targets, { minLength: size, maxLength: size });
  });
  const outcomes = new Set();
  const agrees = (graph) => {
    const cycles = cyclesIn(graph);
    outcomes.add(hasCycle(graph));
    expect(cycles.length > 0).toBe(hasCycle(graph));
    for (const cycle of cycles) {
      expect(cycle[0]).toBe(Math.min(...cycle));
      cycle.forEach((node, at) => expect(graph[node]).toContain(cycle[(at + 1) % cycle.length]));
    }
    const untouched = [...graph.keys()].filter((node) => !cycles.flat().includes(node));
    expect(hasCycle(graph, untouched)).toBe(false);
  };
  fc.assert(fc.property(graphs, agrees), { seed: 10, numRuns: 1000 });
  expect(outcomes.size).toBe(2);
});

test('a cycle may be longer than the call stack is deep', () => {
  const ring = Array.from({ length: 20_000 }, (_, node) => [(node + 1) % 20_000]);
  expect(cyclesIn(ring).map((cycle) => cycle.length)).toEqual([20_000]);
});
