// Which expressions declare tests: `it`, `test.skip.each(table)`, `(ci ? it : it.skip)`, an alias.
import type { Node } from '../../../model/syntax.js';
import { unquoted } from '../../source/words.js';
import { argumentsOf, partsOf, textOf, type MarkKind } from './outline.js';

export interface Callee {
  isSuite: boolean;
  /** A runner's own function, rather than one that is only named like it. */
  isCertain: boolean;
  kind?: MarkKind;
  /** A modifier such as `each`, which is called before the test is. */
  awaitsArguments?: string;
}

const RUNNER = /^(?:([xf])?(?:it|test|describe|context)|specify|suite|(?:Deno|QUnit|t)\.test)$/;
const WRAPPER = /^(?:(?:it|test|describe)[A-Z]\w*|[a-z]\w*(?:It|Test|Describe))$/;
const SUITE = /describe|context|suite/i;
const TAKES_ARGUMENTS = /^(?:each|for|skipIf|runIf|if|todoIf|prop)$/;
const MANNER = /^(?:describe|concurrent|sequential|serial|parallel)$/;
const NO_TEST =
  /^(?:(?:before|after)\w*|step|use|extend|configure|setTimeout|slow|info|mock|expect|scoped)$/;
const IMPORT = /^(?:import|const|let|var)\b([^'"=]{1,2000})(?:from|=\s*require\()\s*['"]([^'"]+)/;
const RUNNER_MODULE = /test|spec|jest|jasmine|helper|support|setup/i;
const LONGEST_CHAIN = 8;

export function modifierKind(name: string): MarkKind | undefined {
  if (/^(?:skip|todo|fixme|ignore)$/.test(name)) return 'skip';
  if (/^fail(?:s|ing)?$/.test(name)) return 'aside';
  return name === 'only' ? 'focus' : undefined;
}

export function calleeFinder(
  root: Node,
  declarations: readonly Node[],
): (node: Node | null) => Callee | undefined {
  const declared = new Map<string, Callee | undefined>();

  function calleeOf(node: Node | null | undefined, depth = 0): Callee | undefined {
    if (!node || depth > LONGEST_CHAIN) return undefined;
    const inner = (field: string): Callee | undefined =>
      calleeOf(node.childForFieldName(field), depth + 1);
    switch (node.type) {
      case 'identifier': {
        const { text } = node;
        return declared.has(text) ? declared.get(text) : named(text);
      }
      case 'member_expression':
      case 'subscript_expression': {
        const object = inner('object');
        if (!object) return named(node.text);
        return modified(object, textOf(node, 'property') || unquoted(textOf(node, 'index')));
      }
      case 'call_expression': {
        const callee = inner('function');
        return callee?.awaitsArguments ? applied(callee, argumentsOf(node)[0]?.text) : undefined;
      }
      case 'parenthesized_expression':
        return calleeOf(partsOf(node)[0], depth + 1);
      case 'ternary_expression': {
        const either = inner('consequence') ?? inner('alternative');
        return either && { ...either, kind: 'conditional' };
      }
      default:
        return undefined;
    }
  }

  for (const node of declarations) {
    const name = textOf(node, 'name');
    const alias = calleeOf(node.childForFieldName('value'));
    const shadowed = named(name);
    if (alias?.isCertain) declared.set(name, alias);
    else if (shadowed?.kind) declared.set(name, undefined);
    else if (shadowed && node.type === 'function_declaration') {
      declared.set(name, { ...shadowed, isCertain: false });
    }
  }
  // `fit` is also a word for curves and layouts.
  if (importsOwn(root, 'fit')) declared.set('fit', undefined);
  return calleeOf;
}

/** Whether the file takes `name` from a module that is no test runner or helper. */
function importsOwn(root: Node, name: string): boolean {
  if (!root.text.includes(name)) return false;
  return partsOf(root).some((statement) => {
    const [, names, module = ''] = IMPORT.exec(statement.text) ?? [];
    return names?.split(/\W+/).includes(name) && !RUNNER_MODULE.test(module);
  });
}

function named(name: string): Callee | undefined {
  const [runner, prefix] = RUNNER.exec(name) ?? [];
  if (!runner && !WRAPPER.test(name)) return undefined;
  const kind = prefix === undefined ? undefined : prefix === 'x' ? 'skip' : 'focus';
  return { isSuite: SUITE.test(name), isCertain: runner !== undefined, kind };
}

function modified({ isSuite, isCertain, kind }: Callee, name: string): Callee | undefined {
  const isKnown =
    modifierKind(name) !== undefined || TAKES_ARGUMENTS.test(name) || MANNER.test(name);
  // Runners gain modifiers, such as `it.effect`, but `testRows.forEach` is a list's method.
  if (NO_TEST.test(name) || !(isKnown || isCertain)) return undefined;
  return {
    isSuite: isSuite || SUITE.test(name),
    isCertain: isCertain && isKnown,
    kind: kind ?? modifierKind(name),
    awaitsArguments: TAKES_ARGUMENTS.test(name) ? name : undefined,
  };
}

function applied({ awaitsArguments: modifier = '', ...callee }: Callee, condition = ''): Callee {
  if (!/if$/i.test(modifier)) return callee;
  const never = /^(?:skip|todo)If$/.test(modifier) ? /^(?:true|1)$/ : /^(?:false|0)$/;
  return { ...callee, kind: never.test(condition) ? 'skip' : (callee.kind ?? 'conditional') };
}
