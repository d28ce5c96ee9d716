import type { Node } from '../../../model/syntax.js';
import type { Found } from '../../source/walk.js';
import { unquoted } from '../../source/words.js';
import {
  argumentsOf,
  marksAmong,
  textOf,
  type Declaration,
  type Kinds,
  type Mark,
  type Outliner,
} from './outline.js';

const TEST = /^(?:Test|Fuzz)(?!Main$|[a-z])/;
/** A subtest, or one of Ginkgo's specs and containers. */
const NESTED = /^(?:t\.Run|([XPF])?(?:It|(Describe|Context|When)))$/;
const SKIP_CALL = /^(?:t|tb|f|\w+\.T\(\))\.Skip(?:f|Now)?$/;
const CONSTRAINTS: Kinds = [
  [/^\/\/(?:go:build| \+build) +(?:ignore|never|skip|disabled?)\s*$/, 'skip'],
  [/^\/\/(?:go:build| \+build) /, 'conditional'],
];

const WANTED = {
  functions: ['function_declaration', 'method_declaration'],
  calls: ['call_expression'],
  comments: ['comment'],
};

export const go: Outliner<typeof WANTED> = { wanted: WANTED, outline };

function* outline(root: Node, nodes: Found<typeof WANTED>): Iterable<Declaration | Mark> {
  for (const node of nodes.functions) {
    const [name, body] = [textOf(node, 'name'), node.childForFieldName('body')];
    if (TEST.test(name)) yield { is: 'test', name, node, body };
    if (name === 'TestMain' && !usesParameter(node)) yield { is: 'skip', node, covers: root };
  }
  for (const node of nodes.calls) {
    const callee = textOf(node, 'function');
    if (SKIP_CALL.test(callee)) yield { is: 'skip', node };
    const [nested, prefix, container] = NESTED.exec(callee) ?? [];
    if (!nested) continue;
    if (prefix) yield { is: prefix === 'F' ? 'focus' : 'skip', node, covers: node };
    const [title, ...rest] = argumentsOf(node);
    const body = rest.find(({ type }) => type === 'func_literal')?.childForFieldName('body');
    if (body && title?.type.endsWith('string_literal')) {
      yield { is: container ? 'suite' : 'test', name: unquoted(title.text), node, body };
    }
  }
  yield* marksAmong(nodes.comments, CONSTRAINTS, root);
}

function usesParameter(declaration: Node): boolean {
  const [, parameter, ...used] = declaration
    .descendantsOfType('identifier')
    .map(({ text }) => text);
  return used.some((name) => name === parameter);
}
