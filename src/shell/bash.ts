import { parse } from 'unbash';
import type * as Bash from 'unbash';
import { invocation, type Command, type Script } from './command.js';

/** Bounds what braces and variables may multiply a word into. */
const MOST_EXPANSIONS = 64;
const LONGEST_EXPANSION = 1000;

const VARIABLE = /\$(\w+)|\$\{(\w+)(?::\?[^${}]*)?\}/;
const BRACE_LIST = /\{([^{},]*,[^{}]*)\}/;
const WINDOWS_PATH = /^[\w.:%]+\\[\w.*%]/;

interface Reading extends Script {
  source: string;
  /** The values that each variable was given in the script itself. */
  variables: Map<string, string[]>;
}

export function readBash(source: string): Script {
  const reading: Reading = { source, commands: [], words: [], errors: [], variables: new Map() };
  visit(parse(source), reading);
  return reading;
}

function visit(node: Bash.SyntaxNode, reading: Reading): void {
  switch (node.type) {
    case 'Script':
      for (const { message } of node.errors ?? []) reading.errors.push(message);
      return visitAll(node.commands, { ...reading, source: node.source ?? reading.source });
    case 'Command':
      return visitCommand(node, reading);
    case 'Statement':
      for (const command of commandsIn(node.command, reading)) {
        command.isInBackground ||= node.background;
      }
      return;
    case 'AndOr':
      return visitAndOr(node, reading);
    case 'Pipeline':
      return visitPipeline(node, reading);
    case 'For':
      visitAll(node.wordlist ?? [], reading);
      remember(node.name.value, node.wordlist ?? [], reading);
      return visit(node.body, reading);
    case 'Word':
      reading.words.push(node.value);
      return visitAll(node.parts ?? [], reading);
    case 'TestCommand':
      return void reading.words.push(reading.source.slice(node.pos, node.end));
    case 'Subshell':
      return visitSubshell(node, reading);
    default:
      return visitAll(childrenOf(node), reading);
  }
}

function visitAll(nodes: readonly (Bash.SyntaxNode | undefined)[], reading: Reading): void {
  for (const node of nodes) if (node) visit(node, reading);
}

/** Visits a node, and gives the commands that it added. */
function commandsIn(node: Bash.SyntaxNode, reading: Reading): Command[] {
  const start = reading.commands.length;
  visit(node, reading);
  return reading.commands.slice(start);
}

function childrenOf(node: Bash.SyntaxNode): readonly (Bash.SyntaxNode | undefined)[] {
  switch (node.type) {
    case 'CompoundList':
      return node.commands;
    case 'Redirected':
      return [node.command];
    case 'If':
      return [node.clause, node.then, ...node.elif, node.else];
    case 'Elif':
      return [node.clause, node.then];
    case 'While':
      return [node.clause, node.body];
    case 'Case':
      return node.items;
    case 'ArithmeticFor':
    case 'BraceGroup':
    case 'CaseItem':
    case 'Coproc':
    case 'Function':
    case 'Select':
      return [node.body];
    case 'DoubleQuoted':
      return node.parts ?? [];
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return [node.script];
    case 'Assignment':
      return [node.value];
    case 'Redirect':
    case 'HereString':
      return [node.target];
    default:
      return [];
  }
}

/** A subshell's `cd` ends with it, which a flat list of commands says as `pushd .` and `popd`. */
function visitSubshell(node: Bash.Subshell, reading: Reading): void {
  const { commands } = reading;
  const start = commands.length;
  const move = commandsIn(node.body, reading).find(({ name }) => name === 'cd');
  if (!move) return;
  commands.splice(start, 0, { ...move, ...invocation(['pushd', '.']) });
  commands.push({ ...move, ...invocation(['popd']) });
}

function visitAndOr(node: Bash.AndOr, reading: Reading): void {
  for (const [index, part] of node.commands.entries()) {
    const [first] = commandsIn(part, reading);
    if (first && node.operators[index - 1] === '||') first.isFallback = true;
  }
}

function visitPipeline(node: Bash.Pipeline, reading: Reading): void {
  const isNegated = node.prefixes.some(({ type }) => type === 'Negation');
  let previous: Command | undefined;
  for (const stage of node.commands) {
    for (const command of commandsIn(stage, reading)) {
      command.pipedFrom ??= previous;
      command.isNegated ||= isNegated;
    }
    previous = reading.commands.at(-1);
  }
}

function visitCommand(node: Bash.Command, reading: Reading): void {
  const start = reading.commands.length;
  visitAll([...node.prefix, node.name, ...node.suffix], reading);
  for (const item of [...node.prefix, ...node.args]) {
    if (item.type === 'Assignment' && item.value.type === 'Word') {
      remember(item.name, [item.value], reading);
    }
  }
  if (!node.name && node.redirects.length === 0) return;
  const words = [...(node.name ? [node.name] : []), ...node.args].flatMap((word) =>
    word.type === 'Word' ? expand(word, reading) : [word.text],
  );
  reading.commands.push({
    ...invocation(node.name ? words : [':']),
    dialect: 'bash',
    text: reading.source.slice(node.pos, node.end),
    writes: node.redirects.flatMap((redirect) => fileWrittenBy(redirect, reading)),
    input: node.redirects.map(textFedBy).find((text) => text !== undefined),
    delimiter: node.redirects.findLast((each) => each.type === 'HereDoc')?.delimiter?.value,
    substitutions: reading.commands.slice(start),
  });
}

function fileWrittenBy(redirect: Bash.Redirection, reading: Reading): string[] {
  const writes = redirect.type === 'Redirect' && /^&?>[>|]?$/.test(redirect.operator);
  return writes && redirect.target ? expand(redirect.target, reading) : [];
}

function textFedBy(redirect: Bash.Redirection): string | undefined {
  if (redirect.type === 'HereDoc') return redirect.body.text;
  return redirect.type === 'HereString' ? redirect.target?.value : undefined;
}

function remember(name: string, words: readonly Bash.Word[], reading: Reading): void {
  const values = words.flatMap((word) => expand(word, reading));
  reading.variables.set(name, values.slice(0, MOST_EXPANSIONS));
}

/** The words that `word` stands for, as far as the script itself tells. */
function expand(word: Bash.Word, { variables }: Reading): string[] {
  // A plan written on Windows means `src\a.ts` as a path, not as an escape.
  if (WINDOWS_PATH.test(word.text)) return [word.text];
  if (word.text.startsWith("'") || word.value.length > LONGEST_EXPANSION) return [word.value];
  const hasBraces = word.parts?.some(({ type }) => type === 'BraceExpansion');
  const words = hasBraces
    ? multiply(word.value, BRACE_LIST, ([, list]) => list?.split(','))
    : [word.value];
  const values = words.flatMap((value) =>
    multiply(value, VARIABLE, ([, bare, braced]) => variables.get(bare ?? braced ?? '')),
  );
  // Without quotes, a variable that holds a list becomes several words.
  return /^\$\{?\w+\}?$/.test(word.text) ? values.flatMap(splitWords) : values;
}

function splitWords(value: string): string[] {
  return /[$`]/.test(value) ? [value] : value.trim().split(/\s+/, MOST_EXPANSIONS);
}

/** Replaces each match of `pattern` by each of its `choices`; a match with none stays. */
function multiply(
  text: string,
  pattern: RegExp,
  choices: (match: RegExpExecArray) => string[] | undefined,
): string[] {
  const match = pattern.exec(text);
  if (!match) return [text];
  const head = text.slice(0, match.index);
  const tails = multiply(text.slice(match.index + match[0].length), pattern, choices);
  const words = (choices(match) ?? [match[0]])
    .flatMap((choice) => tails.map((tail) => head + choice + tail))
    .slice(0, MOST_EXPANSIONS);
  return words.some((word) => word.length > LONGEST_EXPANSION) ? [text] : words;
}
