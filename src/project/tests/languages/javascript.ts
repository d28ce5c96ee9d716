import type { Node } from '../../../model/syntax.js';
import type { Found } from '../../source/walk.js';
import { unquoted } from '../../source/words.js';
import { calleeFinder, modifierKind } from './javascript-callee.js';
import {
  argumentsOf,
  partsOf,
  textOf,
  type Declaration,
  type Mark,
  type MarkKind,
  type Outliner,
} from './outline.js';

const FUNCTIONS = [
  'arrow_function',
  'function_expression',
  'generator_function',
  'method_definition',
];
const SKIP_CALL = /^(?:(?:this|t|ctx|context)\.(?:skip|todo)|pending)$/;

const WANTED = {
  declarations: ['variable_declarator', 'function_declaration'],
  calls: ['call_expression'],
};

export const javascript: Outliner<typeof WANTED> = { wanted: WANTED, outline };

function* outline(root: Node, nodes: Found<typeof WANTED>): Iterable<Declaration | Mark> {
  const calleeOf = calleeFinder(root, nodes.declarations);
  if (root.text.includes('fixture')) yield* fixtureMarks(root);
  for (const node of nodes.calls) {
    const called = node.childForFieldName('function');
    if (called && SKIP_CALL.test(called.text) && argumentsOf(node).every(isText)) {
      yield { is: 'skip', node };
      continue;
    }
    const callee = calleeOf(called);
    if (!callee || callee.awaitsArguments) continue;
    const all = argumentsOf(node);
    const [title, ...rest] = all;
    const callback = functionIn(rest) ?? functionIn(all);
    if (!title || (!isText(title) && (!callback || isText(all.at(-1))))) {
      // Playwright's `test.skip()` and `test.skip(condition, reason)`.
      const isAlways = !title || title.type === 'true';
      if (callee.kind === 'skip') yield { is: isAlways ? 'skip' : 'conditional', node };
      continue;
    }
    const isNamed = !FUNCTIONS.includes(title.type) && title.type !== 'object';
    if (!callee.isCertain && !(callback && isNamed)) continue;
    // `fit` is also a word for curves and models.
    if (called?.text === 'fit' && !(callback && isText(title))) continue;

    const kind = callee.kind ?? optionKind(all);
    if (kind) yield { is: kind, node, covers: node };
    yield {
      is: callee.isSuite ? 'suite' : 'test',
      name: isNamed ? unquoted(title.text) : '',
      node,
      body: callback?.childForFieldName('body') ?? rest[0],
    };
  }
}

/** TestCafe's `fixture.skip` and `fixture.only` concern the tests up to the next fixture. */
function* fixtureMarks(root: Node): Iterable<Mark> {
  let mark: Mark | undefined;
  for (const node of partsOf(root)) {
    if (/^fixture\s*[.(`]/.test(node.text)) {
      const is = chainOf(partsOf(node)[0]).map(modifierKind).find(Boolean);
      mark = is && { is, node };
    } else if (mark) yield { ...mark, covers: node };
  }
}

/** The properties in `a.b().c`. */
function chainOf(last: Node | null | undefined): string[] {
  const names: string[] = [];
  for (
    let node = last;
    node;
    node = node.childForFieldName('function') ?? node.childForFieldName('object')
  ) {
    names.push(textOf(node, 'property'));
  }
  return names;
}

function isText(node: Node | undefined): boolean {
  return /^["'`]/.test(node?.text ?? '');
}

/** A test's function may be wrapped, as in `it('loads', fakeAsync(() => …))`. */
function functionIn(nodes: readonly Node[]): Node | undefined {
  return (
    nodes.find(({ type }) => FUNCTIONS.includes(type)) ??
    nodes.flatMap((node) => node.descendantsOfType(FUNCTIONS))[0]
  );
}

/** Reads the options of `test(name, { skip: true }, …)`. */
function optionKind(all: readonly Node[]): MarkKind | undefined {
  for (const option of partsOf(all.find(({ type }) => type === 'object'))) {
    const kind = modifierKind(unquoted(textOf(option, 'key') || option.text));
    const value = option.childForFieldName('value') ?? option;
    if (!kind || value.type === 'false') continue;
    return value.type === 'true' || value.type.endsWith('string') ? kind : 'conditional';
  }
  return undefined;
}
