import { anyOf, indentOf, marks, spot, spotsBy, textOf } from '../format.js';
import type { Block, Context, Format, Line, Problem, Spot } from '../format.js';
import { testAt } from '../../tests/mention.js';
import { failure, isFrame, tailsOf, within } from './frames.js';
import { problemOn } from './one-line.js';

const SUITE = /^ ?FAIL {1,3}(\S.*?)(?: \([\d.]+ m?s[^)]*\))?$/;
const TITLE = /^ {2}● (.+)$/;
const CONSOLE = /^ {2}(?:console\.[a-zA-Z]+|● Console)$/;
const BROKEN_SUITE = 'Test suite failed to run';
const WRONG_ERROR = /^ {4}expect\(received\)(?:\.rejects)?\.toThrow\w*\(expected\)/;
const CAUGHT_INDENT = 10;
const SYNTAX_ERROR = /^\s*SyntaxError: ((?:[A-Za-z]:)?[^:]+): .* \((\d+):(\d+)\):?$/;

export function jest(): Format {
  let suite: Spot[] = [];
  return {
    cues: [...marks('●'), 'sole.'],
    heeds: anyOf(CONSOLE, SUITE, TITLE),
    open(line, context) {
      if (CONSOLE.test(line.text)) return indented(() => []);
      const file = SUITE.exec(line.text)?.[1];
      if (file !== undefined) {
        const known = tailsOf(file).find((path) => context.knows(path));
        suite = [spot(line, known ?? file)];
      }

      const name = TITLE.exec(line.text)?.[1];
      if (name === undefined) return undefined;
      const fallbacks = suite;
      // A second space sets Jest's own remarks, such as on open handles, apart from a test.
      if (name.startsWith(' ')) {
        return indented(([, ...body]) => [{ ...failure({ title: line, body }), doubt: 'loose' }]);
      }
      return indented(([, ...body]) => {
        const problem = failure({ title: line, body: withoutCaughtStack(body), fallbacks });
        const test = testAt(name, ' › ', { files: fallbacks.map(({ path }) => path) });
        const problems =
          name === BROKEN_SUITE ? brokenSuite(problem, body, context) : [{ ...problem, ...test }];
        return problems.map((each) => within(projectOf(fallbacks[0], problem.spots), each));
      });
    },
  };
}

/** `toThrow` quotes the stack of what it caught, further in, but it is the assertion that failed. */
function withoutCaughtStack(body: Line[]): Line[] {
  const first = body.find(({ text }) => text !== '');
  if (!first || !WRONG_ERROR.test(first.text)) return body;
  return body.filter((line) => indentOf(line) < CAUGHT_INDENT || !isFrame(line));
}

/** The suite's path starts from the working folder, and its own frame's from its project. */
function projectOf(suite: Spot | undefined, frames: Spot[]): string | undefined {
  const own = frames.find(({ path }) => suite?.path.endsWith(`/${path}`));
  return own && suite?.path.slice(0, -own.path.length - 1);
}

function indented(read: Block['read']): Block {
  return { takes: (line) => line.text === '' || indentOf(line) > 2, read };
}

/** A suite that does not compile carries its compiler's errors. */
function brokenSuite(problem: Problem, body: Line[], context: Context): Problem[] {
  const compiled = body.flatMap((line) => problemOn(line, context) ?? []);
  if (compiled.length > 0) return compiled;
  const syntax = body
    .flatMap((line) => spotsBy(SYNTAX_ERROR, line))
    .map((at) => ({ ...problem, message: at.source.text.trim(), spots: [at], lines: [at.source] }));
  if (syntax.length > 0) return syntax;
  // A page of advice comes before what Node itself said.
  const said = body.filter(({ text }) => text.trimStart().startsWith('SyntaxError: '));
  const isAdvice = problem.message.startsWith('Jest encountered an unexpected token');
  if (!isAdvice || said.length === 0) return [problem];
  return [{ ...problem, message: textOf(said), lines: said }];
}
