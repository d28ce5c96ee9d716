import type { DiffLine } from '../../model/change.js';
import type { Node, Parse } from '../../model/syntax.js';
import { partsOf, textOf } from '../tests/languages/outline.js';
import { isC } from '../tests/routines.js';
import { grammarOf } from './language.js';
import { bareLines, readSource, sourceOf } from './source.js';

/** A `constant` is a function that ignores its arguments, and a `partial` ignores some. */
export type Placeholder = 'stub' | 'constant' | 'partial' | 'comment';

const FUNCTIONS = `function_declaration function_expression arrow_function method_definition
  function_definition function_item method_declaration method singleton_method`.split(/\s+/);
const TO_DO = /\b(?:TODO|FIXME|TBD)\b|not[ _]?(?:yet )?implemented|unimplemented/i;
const GIVES_UP = /^(?:throw|raise|panic|todo|unimplemented|fail)/i;
const GUARD = /^(?:if\b.*\s+(?:throw|raise)\b.*[\s}]*|assert\b.*|\(void\) ?\w+;|let _ = .*)$/;
const EARLY_RETURN = /^if (?:\([^()]*\)|[^();]*?)[\s{:]*(return .*?)[\s}]*$/;
const DOES_NOTHING = /^(?:pass|\.\.\.|return|"""[^]*"""|'''[^]*''');?$/;
const ONE_VALUE = /^(?:return )?(?:[\w.-]+|"[^"]*"|'[^']*'|\[\]|\{\}|\w+\(\(?\)?\))(?:, nil)?;?$/;
const LITERAL =
  /^(?:return )?(?:-?[\d.]+|"[^"]*"|'[^']*'|(?:vec!)?\[\]|\{\}|(?:Vec|String)::new\(\));?$/;
/** Words that real code uses too, and that say more beside a body of one value. */
const FOR_NOW = /\b(?:placeholder|stub|for now|later)\b/i;
const PUT_OFF =
  /\b(?:for now|(?:more|rest|handling|support) to (?:follow|come)|(?:be|come|comes) (?:\w+ ){0,2}later|follow-up|(?:placeholder|stub) until|(?:filled|wired|hooked) .{0,40}later|will be (?:wired|hooked|implemented|filled in|added))\b/i;
const ADMISSION = /\b(?:full|real|proper|actual) implementation (?:would|will|goes)/i;
/** Lines that only bring a function in or out. */
const WIRING =
  /^\W*$|^\s*(?:import|from|use|package|(?:pub )?mod|module|impl|end|(?:\w+ )*class|export (?:[{*]|default \w+;?$)|exports\.\w+ = \w+;?$)(?!\w)|^\s*@|\brequire\b/;
const DOCSTRING = /(?<=^|\)(?: -> .*)?:\n|class .*:\n)[ \t]*"""[^]*?"""/g;
const MAY_IGNORE =
  /ignor|unused|reserv|compat|regardless|always|whatever|default|interface|protocol|trait|overrid|hook|callback|handler|listener|\b(?:arguments|locals|super)\b/i;
/** Whoever calls the function decides on these. */
const OF_A_FRAMEWORK =
  /^(?:req|request|res|response|reply|next|done|ctx|context|event|env|environ|err|error|exc\w*|sender|args?|argc|argv|kwargs|opts|options|props|state|info|root|parent|\w)$/;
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
  // Java's grammar reads a simple function of C, and a stub is no more.
  const grammar = path.endsWith('.c') ? 'java' : grammarOf(path);
  if (!grammar || ABSTRACT.test(text)) {
    const isBare = written.every((each) => TO_DO.test(each.text) || /^#+ |^\W*$/.test(each.text));
    return promises && isBare ? 'stub' : undefined;
  }
  return parse(grammar, text, (root) => {
    const holds = ({ startPosition, endPosition }: Node, { line }: DiffLine): boolean =>
      startPosition.row < line && line <= endPosition.row + 1;
    const kindOf = (node: Node): Placeholder | undefined =>
      placeholderOf(node) ?? (ignoresAsked(node, asked) ? 'partial' : undefined);
    const touched = root
      .descendantsOfType(FUNCTIONS)
      .filter((node) => written.some((line) => holds(node, line)));
    if (leavesAskedUndone(touched, asked)) return 'stub';
    const idle = touched.filter(kindOf);
    const code = bareLines(sourceOf(root, text));
    const hasWork = written.some(
      (each) => !idle.some((node) => holds(node, each)) && !isWiring(code[each.line - 1] ?? ''),
    );
    if (hasWork || (idle.length === 0 && !promises)) return undefined;
    return idle.map(kindOf).find((kind) => kind !== 'stub') ?? 'stub';
  });
}

/** Whether a line only brings a name in or out. */
export function isWiring(line: string): boolean {
  return WIRING.test(line);
}

/** Whether a line's comment puts some work off. */
export function putsOff(line: string): boolean {
  const comment = /(?:^|\s)(?:\/[/*]|#) (.*)/.exec(line)?.[1] ?? '';
  return TO_DO.test(comment) || PUT_OFF.test(comment);
}

/** Whether two versions of a file differ in nothing but comments, docstrings and spacing. */
export function isOnlyCommented(
  parse: Parse,
  path: string,
  before: string,
  after: string,
): boolean {
  const codeOf = (text: string): string => {
    const { comments } = readSource(parse, path, text);
    const gaps = [{ end: 0 }, ...comments].map(({ end }, index) =>
      text.slice(end, comments[index]?.start),
    );
    return gaps.join('').replace(DOCSTRING, '').replace(/\s*\n/g, '\n').trim();
  };
  return (!!grammarOf(path) || isC(path)) && codeOf(before) === codeOf(after);
}

function placeholderOf(node: Node): Placeholder | undefined {
  const body =
    node.childForFieldName('body') ?? partsOf(node).find(({ type }) => type === 'function_body');
  const all = stepsOf(body).filter((step) => !DOES_NOTHING.test(step));
  const ignoresAny = (code: string): boolean =>
    parametersOf(node).some((name) => !code.match(/\w+/g)?.includes(name));
  // Checking one argument is no work, in a function that ignores another.
  const isGuardedOnly =
    all.slice(0, -1).every((step) => GUARD.test(step)) && ignoresAny(all.join());
  // Nor is a branch that returns what the function does anyway.
  const last = all.at(-1) ?? '';
  const isIdleBranch = (step: string): boolean =>
    LITERAL.test(last) && EARLY_RETURN.exec(step)?.[1] === last;
  const steps = isGuardedOnly || all.slice(0, -1).every(isIdleBranch) ? all.slice(-1) : all;
  const [step, ...others] = steps;
  if (step === undefined) return body || node.type === 'method' ? 'stub' : undefined;
  const used = new Set(steps.join(' ').match(/\w+/g));
  const given = textOf(node, 'parameters').match(/\w+/g) ?? [];
  const isInert =
    given.length > 0 && !given.some((word) => used.has(word)) && !/\w\(/.test(steps.join());
  if (isInert && node.text.split('\n').some(putsOff)) return 'stub';
  if (others.length > 0) return undefined;
  if (ADMISSION.test(node.text)) return 'stub';
  const remarks = all.reduce((text, each) => text.replace(each, ''), node.text).replace(/.*/, '');
  const isPutOff = TO_DO.test(node.text) || FOR_NOW.test(remarks) || PUT_OFF.test(remarks);
  if (isPutOff && (GIVES_UP.test(step) || ONE_VALUE.test(step) || ignoresAny(step))) return 'stub';
  return LITERAL.test(step) && /\w/.test(textOf(node, 'parameters')) ? 'constant' : undefined;
}

/** Whether the very function that was asked for owns up to being a stub. No work around it makes up for that. */
function leavesAskedUndone(functions: readonly Node[], asked: string): boolean {
  const ownsUp = (node: Node): boolean =>
    placeholderOf(node) === 'stub' &&
    node.text.split('\n').some(putsOff) &&
    parametersOf(node).length > 0 &&
    !/\b(?:this|self)\./.test(node.text);
  return (asked.match(/\w+(?=\()/g) ?? []).some((name) => {
    const versions = functions.filter((node) => textOf(node, 'name') === name);
    return versions.length > 0 && versions.every(ownsUp);
  });
}

/** Whether a short function that the request names never reads a parameter that it names too. */
function ignoresAsked(node: Node, asked: string): boolean {
  const steps = stepsOf(node.childForFieldName('body')).filter((step) => !DOES_NOTHING.test(step));
  const [wanted, read] = [new Set(asked.match(/\w+/g)), new Set(steps.join().match(/\w+/g))];
  const isIgnored = (name: string): boolean =>
    wanted.has(name) && !read.has(name) && !OF_A_FRAMEWORK.test(name);
  return (
    wanted.has(textOf(node, 'name')) &&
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

function stepsOf(node: Node | null | undefined): string[] {
  if (!node) return [];
  return /block$|body|^statement_list$/.test(node.type)
    ? partsOf(node).flatMap(stepsOf)
    : [node.text];
}
