import { bracketMatcher, indentedEnd, lineEnd } from '../../source/blocks.js';
import type { Source, Span } from '../../source/mask.js';
import { statementMarks, type MarkKind, type Outline } from './outline.js';

const DEFINITION =
  /^([ \t]*)(?:(@)|(?:async )?(def|class) (\w+)[ \t]*|(pytestmark|__test__)\b[^=\n]{0,80}=)/gm;
const SKIP_CALL = /\b(?:pytest\.(?:skip|xfail)|self\.skipTest|raise (?:unittest\.)?SkipTest)\b/g;
const MARK =
  /^@(?:(?:pytest\.)?mark\.|unittest\.)?(skip|skip_?[iI]f|skipUnless|xfail|expectedFailure)\b(\(\s*\w*[ =]?)?/;

interface Block extends Span {
  /** A runner collects the tests directly inside it. */
  collected: boolean;
}

export function outlinePython({ bare }: Source): Outline {
  const closing = bracketMatcher(bare);
  const outline: Outline = { tests: [], suites: [], marks: statementMarks(bare, SKIP_CALL) };
  const inherited = new Set(
    bare
      .match(/(?<=^[ \t]{0,40}class \w{1,99}\()[^)]{1,300}/gm)
      ?.join()
      .match(/\w+/g),
  );
  const open: Block[] = [];
  let decorators: number[] = [];
  for (const match of bare.matchAll(DEFINITION)) {
    const [whole, indent = '', decorator, keyword, name = '', variable] = match;
    const [start, next] = [match.index + indent.length, match.index + whole.length];
    while ((open.at(-1)?.end ?? Infinity) <= start) open.pop();
    if (decorator) {
      decorators.push(start);
      continue;
    }
    if (variable) {
      const value = bare.slice(next, indentedEnd(bare, next, indent.length));
      const kind =
        variable === '__test__' ? (/False/.test(value) ? 'skip' : undefined) : assignedKind(value);
      if (kind) {
        outline.marks.push({
          kind,
          at: start,
          covers: open.at(-1) ?? { start: 0, end: bare.length },
        });
      }
      continue;
    }
    const hasList = bare[next] === '(';
    const colon = bare.indexOf(':', hasList ? closing(next) : next);
    const body = colon < 0 ? lineEnd(bare, next) : colon + 1;
    const covers = { start, end: indentedEnd(bare, body, indent.length) };
    const written = decorators.map((at) => ({
      at,
      text: bare.slice(at, Math.min(at + 200, start)),
    }));
    decorators = [];
    for (const { at, text } of written) {
      const kind = decoratorKind(text);
      if (kind) outline.marks.push({ kind, at, covers });
    }
    const isFixture = written.some(({ text }) => /^@(?:pytest\.)?fixture/.test(text));
    if (keyword === 'class') outline.suites.push(covers);
    else if (name.startsWith('test') && !isFixture && (open.at(-1)?.collected ?? true)) {
      outline.tests.push({ ...covers, name, body });
    }
    const isSuite = hasList || /^Test|Mixin|Base|Contract/.test(name) || inherited.has(name);
    open.push({ ...covers, collected: keyword === 'class' && isSuite });
  }
  return outline;
}

function assignedKind(value: string): MarkKind | undefined {
  return value
    .split(/(?=\bmark\.)/)
    .map((part) => decoratorKind(`@${part}`))
    .find(Boolean);
}

function decoratorKind(decorator: string): MarkKind | undefined {
  const [, name, opening = ''] = MARK.exec(decorator) ?? [];
  const first = opening.slice(1).trim();
  if (name === undefined) return undefined;
  if (name === 'skip') return 'skip';
  if (name === 'xfail' || name === 'expectedFailure') {
    return /^(?:|True|(?:reason|strict|raises|run)=)$/.test(first) ? 'aside' : 'conditional';
  }
  return (name === 'skipUnless' ? /^(?:False|0)$/ : /^(?:True|1)$/).test(first)
    ? 'skip'
    : 'conditional';
}
