import type { Node } from '../../../model/syntax.js';
import type { Found, Wanted } from '../../source/walk.js';

/**
 * `conditional` may leave a test out, as on one platform. `aside` always does, in a way that is
 * usual for a new test: a slow one that runs on demand, or one that records a known bug.
 */
export type MarkKind = 'skip' | 'focus' | 'conditional' | 'aside';

export interface Declaration {
  /** A `test module` is a suite that is compiled for tests only, inside a file of other code. */
  is: 'test' | 'suite' | 'test module';
  name: string;
  node: Node;
  body: Node | null | undefined;
  /** Where it begins, if that is ahead of `node`. */
  first?: Node;
}

export interface Mark {
  is: MarkKind;
  node: Node;
  /** Absent for a statement, which concerns the test or suite that runs it. */
  covers?: Node;
}

export interface Outliner<W extends Wanted = Wanted> {
  wanted: W;
  /** Finds a file's tests and suites, and what keeps some of them from running, in any order. */
  outline(root: Node, nodes: Found<W>): Iterable<Declaration | Mark>;
}

/** The first pattern that matches decides. */
export type Kinds = readonly (readonly [RegExp, MarkKind])[];

export function* marksAmong(nodes: readonly Node[], kinds: Kinds, covers?: Node): Iterable<Mark> {
  for (const node of nodes) {
    const { text } = node;
    const is = kinds.find(([pattern]) => pattern.test(text))?.[1];
    if (is) yield { is, node, covers };
  }
}

export function textOf(node: Node, field: string): string {
  return node.childForFieldName(field)?.text ?? '';
}

/** The named children, less comments. */
export function partsOf(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter(({ type }) => !type.endsWith('comment')) ?? [];
}

export function argumentsOf(call: Node): Node[] {
  return partsOf(call.childForFieldName('arguments'));
}

/** Innermost first. */
export function ancestorsOf(node: Node): Node[] {
  const ancestors: Node[] = [];
  let outer: Node | null = node.tree.rootNode;
  for (; outer && outer.id !== node.id; outer = outer.childWithDescendant(node)) {
    ancestors.push(outer);
  }
  return ancestors.reverse();
}
