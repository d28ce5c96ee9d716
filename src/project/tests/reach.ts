// Whether code is reached always, perhaps or never. The grammars name their nodes much alike.
import type { Node } from '../../model/syntax.js';
import { ancestorsOf, partsOf, textOf, type Declaration, type Mark } from './languages/outline.js';

const BRANCH =
  /^(?:if|unless|switch|\w+_switch|select|case|when|match|catch|except|rescue|ternary|conditional)(?:_|$)|^(?:binary(?:_expression)?|boolean_operator)$/;
const BLOCK = /block$|body|^(?:statement_list|then)$/;
const FUNCTION =
  /^(?:\w*function(?!_body)\w*|method(?:_declaration|_definition)?|func_literal|lambda\w*|do_block)$/;
const SETUP = /\b(?:before|set_?up)/i;
export const IFS = ['if_statement', 'if_expression', 'if'];

/** The blocks under `if (false)`. */
export function deadBranches(ifs: readonly Node[]): Mark[] {
  return ifs.flatMap((node) => {
    const covers = /^\(?(?:false|False|0)\)?$/.test(textOf(node, 'condition')) && branchOf(node);
    return covers ? { is: 'skip', node, covers } : [];
  });
}

/** A `return` that comes before anything else that the test does. */
export function openingReturn({ node: test, body }: Declaration): Mark[] {
  if (!/return|next/.test(body?.text ?? '')) return [];
  let node = body;
  let isFollowed = false;
  while (node && (BLOCK.test(node.type) || isAlwaysTaken(node))) {
    const steps = BLOCK.test(node.type) ? partsOf(node).filter(isStep) : [branchOf(node)];
    isFollowed ||= steps.length > 1;
    node = steps[0];
  }
  if (!node || !isFollowed || !/^(?:return|next);?$/.test(node.text)) return [];
  return [{ is: 'skip', node, covers: test }];
}

/** A call such as `t.Skip()` concerns the test or suite that runs it; under a branch, only perhaps. */
export function placed({ is, node }: Mark, owners: ReadonlyMap<number, Declaration>): Mark[] {
  const ancestors = ancestorsOf(node);
  const owner = ancestors.map(({ id }) => owners.get(id)).find(Boolean);
  const covers = owner?.node ?? node.tree.rootNode;
  const start = owner?.body?.startIndex ?? covers.startIndex;
  const around = ancestors.filter(({ startIndex }) => startIndex >= start);
  const caller = owner?.is === 'test' ? owner.body : around.find(isFunction);
  if (caller && owner?.is !== 'test' && !isSetup(caller)) return [];

  const mayHaveLeft = caller
    ?.descendantsOfType(['return', 'next'], caller.startPosition, node.startPosition)
    .some(({ startIndex }) => startIndex < node.startIndex);
  const isBranched = around.some((each) => BRANCH.test(each.type) && !isAlwaysTaken(each));
  return [{ is: mayHaveLeft || isBranched ? 'conditional' : is, node, covers }];
}

function branchOf(branch: Node): Node | undefined {
  return branch.childForFieldName('consequence') ?? partsOf(branch)[1];
}

function isAlwaysTaken(node: Node): boolean {
  return node.type.startsWith('if') && /^\(?[tT]rue\)?$/.test(textOf(node, 'condition'));
}

/** A docstring does nothing. */
function isStep({ type, firstChild }: Node): boolean {
  return type !== 'expression_statement' || firstChild?.type !== 'string';
}

/** Ruby's `{ … }` is a function where other languages' is a block. */
function isFunction(node: Node): boolean {
  return FUNCTION.test(node.type) || (node.type === 'block' && node.parent?.type === 'call');
}

/** A hook is known by its name or annotation, or by the call that it is handed to. */
function isSetup(hook: Node): boolean {
  const call = [hook.parent, hook.parent?.parent].find((node) => node?.type.startsWith('call'));
  const [header = ''] = (call ?? hook).text.split(/[({]/, 1);
  return SETUP.test(header);
}
