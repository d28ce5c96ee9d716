import { bracketMatcher, matchAt } from '../../source/blocks.js';
import type { Source } from '../../source/mask.js';
import { statementMarks, type MarkKind, type Outline } from './outline.js';

const raw = String.raw;
const RUNNER = raw`[xf]?(?:it|test|describe|context)|specify|suite`;
const WRAPPER = raw`(?:it|test|describe)[A-Z]\w*|[a-z]\w*(?:It|Test|Describe)`;
const EITHER = raw`\([^?\n]{1,120}\?\s*(?:${RUNNER})[.\w]*\s*:\s*(?:${RUNNER})[.\w]*\s*\)`;
const ALIAS = new RegExp(
  raw`\b(?:const|let|var) (\w+) =([^;=]{0,120}(?:===?[^;=]{0,80})?\?)?\s*((?:${RUNNER})\b[.\w]*)(?![\w.(])`,
  'g',
);
const IS_RUNNER = new RegExp(`^(?:${RUNNER})$`);
const OWN_FUNCTION = /\b(?:function|const|let|var) ([xf](?:it|test|describe|context))\b/g;

const MODIFIER = /\s*(?:\.\s*\w+|\[" *"\])/y;
const OPENING = /\s*(?:<[^()]{0,200}>)?[("]/y;
const TAKES_ARGUMENTS = /^(?:each|for|skipIf|runIf|if|todoIf|prop)$/;
const NO_TEST =
  /^(?:(?:before|after)\w*|step|use|extend|configure|setTimeout|slow|info|mock|expect|scoped)$/;
const TITLE = /\s*(?:"[^"]*"|[^,(){}]{1,200}(?:\([^()]{0,200}\))?(?=,))/y;
const FUNCTION_START = /=>\s*\{?|\bfunction\b[^{]{0,200}\{/;
const GIVES_REASON = /,\s*"[^"]*"[\s,]*\)$/;
const OPTION = /\b(skip|only|todo|ignore)\s*:\s*(true\b|"|false\b)?/;
const SKIP_CALL =
  /\b(?:this|t|ctx|context)\.(?:skip|todo)\(\s*(?:"[^"]*"\s*)?\)|(?<![.\w])pending\((?:"[^"]*")?\)/g;

const KINDS = new Map<string, MarkKind>([
  ['skip', 'skip'],
  ['todo', 'skip'],
  ['fixme', 'skip'],
  ['ignore', 'skip'],
  ['only', 'focus'],
  ['failing', 'aside'],
  ['fails', 'aside'],
  ['fail', 'aside'],
]);

/** A call such as `test.skip.each(table)(…)`, up to its last opening parenthesis. */
interface Call {
  start: number;
  open: number;
  end: number;
  /** The callee's name, then its modifiers. */
  names: string[];
  kind?: MarkKind;
}

export function outlineJavaScript(source: Source): Outline {
  const { text, bare } = source;
  const outline: Outline = { tests: [], suites: [], marks: statementMarks(bare, SKIP_CALL) };
  // Where `test` is the file's own function, a call without a callback is no declaration.
  const hasOwnRunner = /\bfunction (?:test|it)\b/.test(bare);
  for (const call of callsIn(source)) {
    const { start, open, end, names } = call;
    const title = matchAt(TITLE, bare, open + 1) ?? '';
    const isTitled = title.trimStart().startsWith('"');
    const afterTitle = open + 1 + title.length;
    const rest = bare.slice(afterTitle, end);
    const opener = FUNCTION_START.exec(rest);
    const isStatement = !isTitled && (!opener || GIVES_REASON.test(rest));
    if (isStatement || (!opener && (hasOwnRunner || !IS_RUNNER.test(names[0] ?? '')))) {
      // Playwright's `test.skip()` and `test.skip(condition, reason)`.
      const isAlways = /^\(\s*(?:true\b|\))/.test(bare.slice(open, end));
      if (call.kind === 'skip') {
        outline.marks.push({ kind: isAlways ? 'skip' : 'conditional', at: start });
      }
      continue;
    }
    // `fit` is also a word for curves and models.
    if (names.join() === 'fit' && !(opener && isTitled)) continue;
    const covers = { start, end };
    const kind = call.kind ?? optionKind(rest.slice(0, opener?.index));

    if (kind) outline.marks.push({ kind, at: start, covers });
    const written = text.slice(open + 1, afterTitle).trim();
    const declaration = {
      ...covers,
      name: isTitled ? written.slice(1, -1).replaceAll('\\', '') : written,
      body: afterTitle + (opener ? opener.index + opener[0].length : 0),
    };
    if (names.some((name) => /describe|context|suite/i.test(name))) outline.suites.push(covers);
    else outline.tests.push(declaration);
  }
  return outline;
}

function callsIn(source: Source): Call[] {
  const { bare } = source;
  const closing = bracketMatcher(bare);
  const aliases = new Map(Array.from(bare.matchAll(ALIAS), (match) => [match[1] ?? '', match]));
  const own = new Set(Array.from(bare.matchAll(OWN_FUNCTION), ([, name]) => name));
  const names = [RUNNER, WRAPPER, ...aliases.keys()].join('|');
  const callee = new RegExp(
    raw`(?<![.\w$]|function )(?:(?:Deno|QUnit|t)\.(?=test))?(${names})\b|${EITHER}`,
    'g',
  );
  return [...bare.matchAll(callee)].flatMap(({ 0: whole, 1: name, index: start }) => {
    if (own.has(name) && !aliases.has(name ?? '')) return [];
    const [, , condition, target] = aliases.get(name ?? '') ?? [];
    const called =
      name === undefined
        ? [/describe/.test(whole) ? 'describe' : 'test']
        : (target ?? name).split('.');
    const call = followChain(source, closing, start + whole.length, called);
    if (!call) return [];
    return [{ ...call, start, kind: name === undefined || condition ? 'conditional' : call.kind }];
  });
}

function followChain(
  { text, bare }: Source,
  closing: (open: number) => number,
  from: number,
  names: string[],
): Omit<Call, 'start'> | undefined {
  let kind: MarkKind | undefined;
  let offset = from;
  let awaitsArguments = false;
  for (;;) {
    const modifier = matchAt(MODIFIER, bare, offset);
    if (modifier !== undefined) {
      const name = text.slice(offset, (offset += modifier.length)).replace(/\W/g, '');
      if (NO_TEST.test(name)) return undefined;
      names.push(name);
      awaitsArguments = TAKES_ARGUMENTS.test(name);
      continue;
    }
    const opening = matchAt(OPENING, bare, offset);
    if (opening === undefined) return undefined;
    const open = offset + opening.length - 1;
    const isTemplate = opening.endsWith('"');
    const end = isTemplate ? bare.indexOf('"', open + 1) + 1 : closing(open);
    if (!awaitsArguments) {
      return isTemplate ? undefined : { open, end, names, kind: kind ?? namedKind(names) };
    }
    if (end <= open) return undefined;
    kind = conditionKind(names.at(-1) ?? '', bare.slice(open + 1, end - 1).trim()) ?? kind;
    [offset, awaitsArguments] = [end, false];
  }
}

function namedKind([callee = '', ...modifiers]: readonly string[]): MarkKind | undefined {
  if (/^x(?:it|test|describe|context)$/.test(callee)) return 'skip';
  if (/^f(?:it|test|describe|context)$/.test(callee)) return 'focus';
  return modifiers.map((name) => KINDS.get(name)).find(Boolean);
}

function conditionKind(modifier: string, condition: string): MarkKind | undefined {
  if (!/if$/i.test(modifier)) return undefined;
  const never = /^(?:skip|todo)If$/.test(modifier) ? /^(?:true|1)$/ : /^(?:false|0)$/;
  return never.test(condition) ? 'skip' : 'conditional';
}

/** Reads the options of `test(name, { skip: true }, …)`. */
function optionKind(options: string): MarkKind | undefined {
  const [, name, value] = OPTION.exec(options) ?? [];
  if (name === undefined || value === 'false') return undefined;
  return value === undefined ? 'conditional' : KINDS.get(name);
}
