import type { Node } from '../../../model/syntax.js';
import type { Found } from '../../source/walk.js';
import {
  ancestorsOf,
  marksAmong,
  partsOf,
  textOf,
  type Declaration,
  type Kinds,
  type Mark,
  type Outliner,
} from './outline.js';

const mark = (rest: RegExp): RegExp =>
  new RegExp(String.raw`^@?(?:(?:pytest\.)?mark\.|unittest\.)?(?:${rest.source})`);

const MARKS: Kinds = [
  [mark(/skip\b|skip_?[iI]f\(\s*(?:True|1)\s*[,)]|skipUnless\(\s*(?:False|0)\s*[,)]/), 'skip'],
  [
    mark(
      /expectedFailure\b|xfail\b(?!\()|xfail\(\s*(?:\)|True\b|(?:reason|strict|raises|run)\s*=)/,
    ),
    'aside',
  ],
  [mark(/(?:skip_?[iI]f|skipUnless|xfail)\b/), 'conditional'],
];
const STATEMENTS: Kinds = [
  [/^(?:(?:pytest\.(?:skip|xfail)|self\.skipTest)\(|raise (?:unittest\.)?SkipTest\b)/, 'skip'],
];

const WANTED = {
  classes: ['class_definition'],
  definitions: ['class_definition', 'function_definition'],
  assignments: ['assignment'],
  statements: ['call', 'raise_statement'],
};

export const python: Outliner<typeof WANTED> = { wanted: WANTED, outline };

function* outline(root: Node, nodes: Found<typeof WANTED>): Iterable<Declaration | Mark> {
  const bases = new Set(
    nodes.classes.flatMap((node) =>
      partsOf(node.childForFieldName('superclasses')).map(({ text }) => text),
    ),
  );
  const isCollected = (scope: Node): boolean =>
    scope.type === 'class_definition' &&
    (textOf(scope, 'superclasses') !== '' ||
      /^Test|Mixin|Base|Contract/.test(textOf(scope, 'name')) ||
      bases.has(textOf(scope, 'name')));

  for (const node of nodes.definitions) {
    const [name, body] = [textOf(node, 'name'), node.childForFieldName('body')];
    const decorators =
      node.parent?.type === 'decorated_definition' ? partsOf(node.parent).slice(0, -1) : [];
    yield* marksAmong(decorators, MARKS, node);
    if (node.type === 'class_definition') yield { is: 'suite', name, node, body };
    else if (name.startsWith('test') && !decorators.some(isFixture)) {
      const scope = scopeOf(node);
      if (!scope || isCollected(scope)) yield { is: 'test', name, node, body };
    }
  }
  for (const node of nodes.assignments) {
    const [name, value] = [textOf(node, 'left'), node.childForFieldName('right')];
    if (name === '__test__' && value?.type === 'false') {
      yield { is: 'skip', node, covers: scopeOf(node) ?? root };
    } else if (name === 'pytestmark' && value) {
      const marks = /list|tuple/.test(value.type) ? partsOf(value) : [value];
      for (const each of marksAmong(marks, MARKS, scopeOf(node) ?? root)) yield { ...each, node };
    }
  }
  yield* marksAmong(nodes.statements, STATEMENTS);
}

function isFixture({ text }: Node): boolean {
  return /^@(?:pytest\.)?fixture/.test(text);
}

function scopeOf(node: Node): Node | undefined {
  return ancestorsOf(node).find(({ type }) => /^(?:class|function)_definition$/.test(type));
}
