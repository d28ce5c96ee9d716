import type { DiffLine } from '../../model/change.js';
import { groupBy } from '../../model/group-by.js';
import type { Grammar, Node, Parse } from '../../model/syntax.js';
import { partsOf, textOf } from '../tests/languages/outline.js';
import { grammarOf } from './language.js';
import { importedWords } from './names.js';
import { PUT_OFF, putsOff, TO_DO } from './remarks.js';
import { bareLines, sourceOf } from './source.js';

/** A `constant` is a function that ignores its arguments, and a `partial` ignores some. */
export type Placeholder = 'stub' | 'constant' | 'partial' | 'comment';

export interface Stub {
  name: string;
  line: number;
  /** It says so itself. */
  isAdmitted: boolean;
  /** New code calls it, and not as a method, which may be there to be overridden. */
  isCalled: boolean;
}

const FUNCTIONS = `function_declaration function_expression arrow_function method_definition
  function_definition function_item method_declaration method singleton_method`.split(/\s+/);
const GIVES_UP = /^(?:throw|raise|panic|todo|unimplemented|fail)/i;
const GUARD = /^(?:if\b.*\s+(?:throw|raise)\b.*[\s}]*|assert\b.*|\(void\) ?\w+;|let _ = .*)$/;
const EARLY_RETURN = /^if (?:\((?:[^()]|\([^()]*\))*\)|[^();]*?)[\s{:]*(return .*?)[\s}]*$/;
const DOES_NOTHING = /^(?:pass|\.\.\.|return|"""[^]*"""|'''[^]*''');?$/;
const ONE_VALUE = /^(?:return )?(?:[\w.-]+|"[^"]*"|'[^']*'|\[\]|\{\}|\w+\(\(?\)?\))(?:, nil)?;?$/;
const LITERAL =
  /^(?:return )?(?:-?[\d.]+|"(?:(?!#\{|\$[{a-z])[^"])*"|'[^']*'|(?:vec!)?\[\]|\{\}|(?:Vec|String)::new\(\));?$/;
const VACANT =
  /^(?:return )?(?:true|false|0|""|''|(?:vec!)?\[\]|(?:Vec|String)::new\(\)|Default::default\(\));?$/i;
const COPY =
  /^(?:return )?(?:\w+\.(?:clone|copy|slice|to_vec|to_owned)\(\)|list\(\w+\)|[[{] ?\.\.\.\w+ ?[\]}]);?$/;
const DECLARATION = /^(?:const|let) (?!.*\bawait\b)/;
/** Words that real code uses too, and that say more beside a body of one value. */
const FOR_NOW = /\b(?:placeholder|stub|for now|later)\b/i;
const ADMISSION = /\b(?:full|real|proper|actual) implementation (?:would|will|goes)/i;
/** Lines that only bring a function in or out. */
const WIRING =
  /^\W*$|^\s*(?:import|from|use|package|(?:pub )?mod|module|impl|end|(?:\w+ )*class|export (?:[{*]|default \w+;?$)|exports\.\w+ = \w+;?$)(?!\w)|^\s*@|\brequire\b/;
const MAY_IGNORE =
  /ignor|unused|reserv|compat|regardless|always|whatever|default(?!::|\(\))|interface|protocol|trait|overrid|hook|callback|handler|listener|\b(?:arguments|locals|super)\b/i;
/** Whoever calls the function decides on these. */
const OF_A_FRAMEWORK =
  /^(?:req|request|res|response|reply|next|done|ctx|context|event|env|environ|err|error|exc\w*|sender|args?|argc|argv|kwargs|opts|options|props|state|info|root|parent)$/;
const PLAIN_CALL = /(?<![\w.:])\w+(?=\()/g;
const MOST_IDLE_STEPS = 2;
const ABSTRACT = /\b(?:abstractmethod|Protocol|ABC)\b/;

/** What the added lines of a file amount to, if they only hold a place for the work that was `asked`. */
export function placeholderIn(
  parse: Parse,
  path: string,
  text: string,
  added: readonly DiffLine[],
  asked: string,
): Placeholder | undefined {
  const written = added.filter((each) => each.text.trim() !== '');
  const promises = written.some((each) => TO_DO.test(each.text));
  const grammar = grammarFor(path, text);
  if (!grammar) {
    const isBare = written.every((each) => TO_DO.test(each.text) || /^#+ |^\W*$/.test(each.text));
    return promises && isBare ? 'stub' : undefined;
  }
  return parse(grammar, text, (root) => {
    const kindOf = (node: Node): Placeholder | undefined =>
      placeholderOf(node) ?? (ignoresAsked(node, asked) ? 'partial' : undefined);
    const touched = root
      .descendantsOfType(FUNCTIONS)
      .filter((node) => written.some((line) => holds(node, line)));
    const idle = touched.filter(kindOf);
    const code = bareLines(sourceOf(root, text));
    const hasWork = written.some(
      (each) => !idle.some((node) => holds(node, each)) && !isWiring(code[each.line - 1] ?? ''),
    );
    if (hasWork || (idle.length === 0 && !promises)) return undefined;
    return idle.map(kindOf).find((kind) => kind !== 'stub') ?? 'stub';
  });
}

/** The functions on the added lines that do no work, in any of their versions. */
export function stubsIn(
  parse: Parse,
  path: string,
  text: string,
  added: readonly DiffLine[],
): Stub[] {
  const grammar = grammarFor(path, text);
  if (!grammar) return [];
  const imported = importedWords(text);
  const found = parse(grammar, text, (root) => {
    const code = bareLines(sourceOf(root, text));
    const isStub = (node: Node): boolean =>
      added.some((line) => holds(node, line)) &&
      !/\b(?:this|self)\./.test(node.text) &&
      (ownsUp(node) ? !!placeholderOf(node) : isVacant(node));
    const isCalled = (node: Node, name: string): boolean =>
      !/\b(?:self|cls)\b/.test(textOf(node, 'parameters')) &&
      added.some(
        (each) => !holds(node, each) && code[each.line - 1]?.match(PLAIN_CALL)?.includes(name),
      );
    const versions = groupBy(root.descendantsOfType(FUNCTIONS), nameOf);
    return [...versions].flatMap(([name, [node, ...others]]) => {
      // One that is also imported is the fallback for another platform.
      if (!name || !node || imported.includes(name) || ![node, ...others].every(isStub)) return [];
      const line = node.startPosition.row + 1;
      return { name, line, isAdmitted: ownsUp(node), isCalled: isCalled(node, name) };
    });
  });
  return found ?? [];
}

/** Whether a line only brings a name in or out. */
export function isWiring(line: string): boolean {
  return WIRING.test(line);
}

function ownsUp(node: Node): boolean {
  const isRefusal = (step: string): boolean => GIVES_UP.test(step) && TO_DO.test(step);
  return (
    node.text.split('\n').some(putsOff) ||
    (workOf(node).some(isRefusal) && !TO_DO.test(nameOf(node)))
  );
}

/** It answers yes, no or nothing whatever it is given, and does not say why. */
function isVacant(node: Node): boolean {
  return (
    partsOf(node.childForFieldName('parameters')).length > 0 &&
    VACANT.test(workOf(node).join()) &&
    !MAY_IGNORE.test(node.text)
  );
}

function placeholderOf(node: Node): Placeholder | undefined {
  const all = workOf(node);
  const ignoresAny = (code: string): boolean =>
    parametersOf(node).some((name) => !code.match(/\w+/g)?.includes(name));
  const [lead, last = ''] = [all.slice(0, -1), all.at(-1)];
  // Checking one argument is no work, in a function that ignores another.
  const isGuardedOnly = lead.every((step) => GUARD.test(step)) && ignoresAny(all.join());
  // Nor is a branch that returns what the function does anyway, or what is worked out for it.
  const isIdleBranch = (step: string): boolean =>
    ONE_VALUE.test(last) && EARLY_RETURN.exec(step)?.[1] === last;
  const isFixed =
    isIdleBranch(lead.at(-1) ?? '') &&
    lead.every((step) => isIdleBranch(step) || DECLARATION.test(step));
  const steps = isGuardedOnly || isFixed ? all.slice(-1) : all;
  const [step, ...others] = steps;
  if (step === undefined) return bodyOf(node) || node.type === 'method' ? 'stub' : undefined;
  const used = new Set(steps.join(' ').match(/\w+/g));
  const given = textOf(node, 'parameters').match(/\w+/g) ?? [];
  const isInert =
    given.length > 0 && !given.some((word) => used.has(word)) && !/\w\(/.test(steps.join());
  if (isInert && node.text.split('\n').some(putsOff)) return 'stub';
  if (others.length > 0) return undefined;
  if (ADMISSION.test(node.text)) return 'stub';
  const remarks = all.reduce((text, each) => text.replace(each, ''), node.text).replace(/.*/, '');
  const isPutOff = ownsUp(node) || [TO_DO, FOR_NOW, PUT_OFF].some((words) => words.test(remarks));
  const isOneValue =
    ONE_VALUE.test(step) && !parametersOf(node).some((name) => step.includes(`${name}.`));
  if (isPutOff && (GIVES_UP.test(step) || isOneValue || COPY.test(step) || ignoresAny(step))) {
    return 'stub';
  }
  const isConstant = LITERAL.test(step) || (isFixed && VACANT.test(step));
  return isConstant && /\w/.test(textOf(node, 'parameters')) ? 'constant' : undefined;
}

/** Whether a short function that the request names never reads a parameter that it names too. */
function ignoresAsked(node: Node, asked: string): boolean {
  const steps = workOf(node);
  const [wanted, read] = [new Set(asked.match(/\w+/g)), new Set(steps.join().match(/\w+/g))];
  const isIgnored = (name: string): boolean =>
    !read.has(name) &&
    !OF_A_FRAMEWORK.test(name) &&
    // A single letter is a parameter only in a signature.
    (name.length > 1 ? wanted.has(name) : new RegExp(`[(,] ?${name}[,)]`).test(asked));
  return (
    wanted.has(nameOf(node)) &&
    steps.length <= MOST_IDLE_STEPS &&
    !MAY_IGNORE.test(`${asked} ${node.text}`) &&
    parametersOf(node).some(isIgnored)
  );
}

/** Less those that say by their names that they may go unused. */
function parametersOf(node: Node): string[] {
  return partsOf(node.childForFieldName('parameters'))
    .flatMap((each) => each.descendantsOfType('identifier')[0]?.text ?? [])
    .filter((name) => !/^_|^(?:self|cls)$/.test(name));
}

/** Java's grammar reads a simple function of C, and a stub is no more. Abstract methods are no stubs. */
function grammarFor(path: string, text: string): Grammar | undefined {
  if (ABSTRACT.test(text)) return undefined;
  return path.endsWith('.c') ? 'java' : grammarOf(path);
}

function holds({ startPosition, endPosition }: Node, { line }: DiffLine): boolean {
  return startPosition.row < line && line <= endPosition.row + 1;
}

function nameOf(node: Node): string {
  const isAssigned = node.parent?.type === 'variable_declarator';
  return textOf(isAssigned && node.parent ? node.parent : node, 'name');
}

function bodyOf(node: Node): Node | undefined {
  return (
    node.childForFieldName('body') ?? partsOf(node).find(({ type }) => type === 'function_body')
  );
}

function workOf(node: Node): string[] {
  return stepsOf(bodyOf(node)).filter((step) => !DOES_NOTHING.test(step));
}

function stepsOf(node: Node | undefined): string[] {
  if (!node) return [];
  return /block$|body|^statement_list$/.test(node.type)
    ? partsOf(node).flatMap(stepsOf)
    : [node.text];
}
