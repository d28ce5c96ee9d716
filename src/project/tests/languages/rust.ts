import type { Node } from '../../../model/syntax.js';
import type { Found } from '../../source/walk.js';
import {
  marksAmong,
  textOf,
  type Declaration,
  type Kinds,
  type Mark,
  type Outliner,
} from './outline.js';

const TEST =
  /^#?\[\s*(?:(?:\w+::)*(?:\w+_)?(?:test|rstest|test_case|quickcheck|proptest)\b|cfg_attr\(.*, test\)\])/;
const ATTRIBUTES: Kinds = [
  [/^#?\[\s*(?:cfg_attr\(\s*(?:test|all\(\)),\s*)?ignore\b/, 'aside'],
  [/^#?!?\[cfg\((?:any\(\)|false|FALSE|never|not\(test\))\)\]/, 'skip'],
  [/^#?!?\[(?:cfg_attr\([^]*\bignore\b|cfg\((?!test\)))/, 'conditional'],
];

const WANTED = {
  items: ['function_item', 'mod_item', 'impl_item'],
  innerAttributes: ['inner_attribute_item'],
  keywords: ['fn'],
};

export const rust: Outliner<typeof WANTED> = { wanted: WANTED, outline };

function* outline(root: Node, nodes: Found<typeof WANTED>): Iterable<Declaration | Mark> {
  for (const node of nodes.items) {
    const attributes = attributesBefore(node);
    const [name, body] = [textOf(node, 'name'), node.childForFieldName('body')];
    const found = { name, node, body, first: attributes[0] };
    yield* marksAmong(attributes, ATTRIBUTES, node);
    if (attributes.some(isTest)) yield { is: 'test', ...found };
    else if (node.type === 'mod_item' && body) {
      const isForTests = attributes.some(({ text }) => /^#\[cfg\((?:all\()?test\b/.test(text));
      yield { is: isForTests ? 'test module' : 'suite', ...found };
    }
  }
  for (const node of nodes.innerAttributes) {
    yield* marksAmong([node], ATTRIBUTES, node.parent ?? root);
  }
  for (const keyword of nodes.keywords) {
    if (keyword.parent?.type.startsWith('token_')) yield* inMacro(keyword);
  }
}

/** Inside a macro such as `proptest!`, a function is only a row of tokens. */
function* inMacro(keyword: Node): Iterable<Declaration | Mark> {
  const attributes = attributesBefore(keyword);
  let body = keyword.nextSibling;
  while (body && !body.text.startsWith('{')) body = body.nextSibling;
  if (!body || !attributes.some(isTest)) return;
  yield* marksAmong(attributes, ATTRIBUTES, body);
  yield {
    is: 'test',
    name: keyword.nextSibling?.text ?? '',
    node: body,
    body,
    first: attributes[0],
  };
}

function attributesBefore(item: Node): Node[] {
  const attributes: Node[] = [];
  for (let node = item.previousSibling; node; node = node.previousSibling) {
    if (node.type === 'attribute_item' || node.text.startsWith('[')) attributes.unshift(node);
    else if (!/^(?:#|pub|async|\w+_comment)$/.test(node.type)) break;
  }
  return attributes;
}

function isTest({ text }: Node): boolean {
  return TEST.test(text);
}
