// Java and Kotlin, which share their test frameworks.
import type { Node } from '../../../model/syntax.js';
import type { Found } from '../../source/walk.js';
import { unquoted } from '../../source/words.js';
import {
  marksAmong,
  partsOf,
  textOf,
  type Declaration,
  type Kinds,
  type Mark,
  type Outliner,
} from './outline.js';

const TEST = /^@(?:\w+\.)*(?!Before|After)(?:\w*Test|TestFactory|TestTemplate|Property|Theory)\b/;
const ANNOTATIONS: Kinds = [
  [/^@(?:\w+\.)*(?:Disabled|Ignore)\b|^@Test\([^]*\benabled\s*=\s*false/, 'skip'],
  [/^@(?:\w+\.)*(?:Disabled|Enabled)[A-Z]/, 'conditional'],
];
const STATEMENTS: Kinds = [
  [/^(?:\w+\.)*(?:assume(?:True\(\s*false|False\(\s*true)\b|Assumptions\.abort\()/, 'skip'],
  [/^throw (?:new )?(?:Skip|TestAborted|AssumptionViolated)Exception\b/, 'skip'],
  [/^(?:\w+\.)*assume(?:True|False|That|NotNull)\(/, 'conditional'],
];

const WANTED = {
  declarations: ['class_declaration', 'method_declaration', 'function_declaration'],
  expressions: ['annotated_expression', 'infix_expression'],
  calls: ['method_invocation', 'call_expression', 'throw_statement', 'throw_expression'],
};

export const java: Outliner<typeof WANTED> = { wanted: WANTED, outline };

function* outline(_: Node, nodes: Found<typeof WANTED>): Iterable<Declaration | Mark> {
  for (const node of nodes.declarations) {
    const parts = partsOf(node);
    const modifiers = parts.find(({ type }) => type === 'modifiers')?.children ?? [];
    const name = unquoted(textOf(node, 'name'));
    const body = parts.find(({ type }) => /block|body/.test(type));
    const has = (modifier: RegExp): boolean => modifiers.some(({ text }) => modifier.test(text));
    yield* marksAmong(modifiers, ANNOTATIONS, node);
    if (node.type === 'class_declaration') yield { is: 'suite', name, node, body };
    else if (
      body &&
      !has(/^(?:private|static)$/) &&
      (has(TEST) || (has(/^public$/) && isJUnit3(node)))
    ) {
      yield { is: 'test', name, node, body };
    }
  }
  // Kotlin's grammar takes some annotated classes for an expression: `class`, a name and a lambda.
  for (const node of nodes.expressions) {
    const [first, name, body] = partsOf(node);
    if (first?.type === 'annotation') yield* marksAmong([first], ANNOTATIONS, node);
    else if (first?.text === 'class' && name) yield { is: 'suite', name: name.text, node, body };
  }
  yield* marksAmong(nodes.calls, STATEMENTS);
}

function isJUnit3(method: Node): boolean {
  if (!textOf(method, 'name').startsWith('test') || textOf(method, 'parameters') !== '()') {
    return false;
  }
  const owner = method.parent?.parent;
  return !!owner && textOf(owner, 'superclass').endsWith('TestCase');
}
