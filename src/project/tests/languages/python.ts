import type { Node } from '../../../model/syntax.js';
import {
  ancestorsOf,
  marksAmong,
  partsOf,
  textOf,
  type Declaration,
  type Kinds,
  type Mark,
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

export function* outlinePython(root: Node): Iterable<Declaration | Mark> {
  const bases = new Set(
    root
      .descendantsOfType('class_definition')
      .flatMap((node) => partsOf(node.childForFieldName('superclasses')).map(({ text }) => text)),
  );
  const isCollected = (scope: Node): boolean =>
    scope.type === 'class_definition' &&
    (textOf(scope, 'superclasses') !== '' ||
      /^Test|Mixin|Base|Contract/.test(textOf(scope, 'name')) ||
      bases.has(textOf(scope, 'name')));

  for (const node of root.descendantsOfType(['class_definition', 'function_definition'])) {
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
  for (const node of root.descendantsOfType('assignment')) {
    const [name, value] = [textOf(node, 'left'), node.childForFieldName('right')];
    if (name === '__test__' && value?.type === 'false') {
      yield { is: 'skip', node, covers: scopeOf(node) ?? root };
    } else if (name === 'pytestmark' && value) {
      const marks = /list|tuple/.test(value.type) ? partsOf(value) : [value];
      for (const each of marksAmong(marks, MARKS, scopeOf(node) ?? root)) yield { ...each, node };
    }
  }
  yield* marksAmong(root.descendantsOfType(['call', 'raise_statement']), STATEMENTS);
}

function isFixture({ text }: Node): boolean {
  return /^@(?:pytest\.)?fixture/.test(text);
}

function scopeOf(node: Node): Node | undefined {
  return ancestorsOf(node).find(({ type }) => /^(?:class|function)_definition$/.test(type));
}
