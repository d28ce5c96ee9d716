import type { Node } from '../../../model/syntax.js';
import type { Found } from '../../source/walk.js';
import { unquoted } from '../../source/words.js';
import {
  argumentsOf,
  marksAmong,
  partsOf,
  textOf,
  type Declaration,
  type Kinds,
  type Mark,
  type Outliner,
} from './outline.js';

const BLOCK =
  /^(?:[xf]?(?:its?|specify|example|scenario|test|should|(describe|context|feature))|define_method|skip|pending|focus)$/;
const SKIP = /^(?:skip|pending)$/;
const PREFIXES: Kinds = [
  [/^(?:RSpec\.)?(?:x|skip|pending)/, 'skip'],
  [/^(?:RSpec\.)?f(?!eature)/, 'focus'],
];
const METADATA: Kinds = [
  [/^(?::(?:skip|pending)$|(?:skip|pending):\s*(?:true$|["'])|if: false$|unless: true$)/, 'skip'],
  [/^(?::focus|focus:\s*true)$/, 'focus'],
  [/^(?:skip|pending|focus):(?!\s*false$)/, 'conditional'],
];
/** Where a lone name is a statement, and so a call. */
const STATEMENT_HOLDER = /^(?:program|body_statement|block_body|then|else|begin|\w+_modifier)$/;

const WANTED = {
  definitions: ['class', 'method'],
  keywords: ['def'],
  calls: ['call'],
  names: ['identifier'],
};

export const ruby: Outliner<typeof WANTED> = { wanted: WANTED, outline };

function* outline(_: Node, nodes: Found<typeof WANTED>): Iterable<Declaration | Mark> {
  for (const node of nodes.definitions) {
    const [name, body] = [textOf(node, 'name'), node.childForFieldName('body')];
    if (name.startsWith('test_')) yield { is: 'test', name, node, body };
    else if (name && node.type === 'class') yield { is: 'suite', name, node, body };
  }
  // The grammar lacks `def test_total = assert total`, and leaves it as a row of tokens.
  for (const first of nodes.keywords.filter(({ parent }) => parent?.isError)) {
    const [name, row] = [first.nextSibling, first.parent?.children ?? []];
    const node = row.findLast(({ startPosition }) => startPosition.row === first.startPosition.row);
    if (node && name?.text.startsWith('test_')) {
      yield { is: 'test', name: name.text, first, node, body: name.nextSibling };
    }
  }
  for (const node of nodes.calls) {
    const method = textOf(node, 'method');
    const [known, group] = BLOCK.exec(method) ?? [];
    if (!known || !/^(?:RSpec)?$/.test(textOf(node, 'receiver'))) continue;
    const block = node.childForFieldName('block');
    const [title, ...metadata] = argumentsOf(node);
    if (!block && SKIP.test(method)) yield { is: 'skip', node };
    else if (block || title?.type === 'string') {
      const body = block?.childForFieldName('body');
      const name = group || title?.type === 'string' ? title : partsOf(body)[0];
      yield* marksAmong([node], PREFIXES, node);
      for (const mark of marksAmong(metadata, METADATA, node)) yield { ...mark, node };
      yield { is: group ? 'suite' : 'test', name: unquoted(name?.text ?? ''), node, body };
    }
  }
  for (const node of nodes.names) {
    const parent = SKIP.test(node.text) ? node.parent : null;
    const isCondition = parent?.childForFieldName('condition')?.id === node.id;
    if (parent && STATEMENT_HOLDER.test(parent.type) && !isCondition) yield { is: 'skip', node };
  }
}
