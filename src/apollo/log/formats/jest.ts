import { marks, indentOf, spot } from '../format.js';
import type { Block, Context, Format, Line, Problem, Spot } from '../format.js';
import { failure, leafOf } from './frames.js';
import { problemOn } from './one-line.js';

const SUITE = /^ ?FAIL {1,2}(?:\S+ +(?=\S+\/))?(\S.*?)(?: \([\d.]+ m?s[^)]*\))?$/;
const TITLE = /^ {2}● (.+)$/;
const CONSOLE = /^ {2}(?:console\.[a-zA-Z]+|● Console)$/;
const BROKEN_SUITE = 'Test suite failed to run';
const SYNTAX_ERROR = /^\s*SyntaxError: ((?:[A-Za-z]:)?[^:]+): .* \((\d+):(\d+)\)$/;

export function jest(): Format {
  let suite: Spot[] = [];
  return {
    cues: [...marks('●'), 'sole.'],
    open(line, context) {
      if (CONSOLE.test(line.text)) return indented(() => []);
      const file = SUITE.exec(line.text)?.[1];
      if (file !== undefined) suite = [spot(line, file)];

      const name = TITLE.exec(line.text)?.[1];
      if (name === undefined) return undefined;
      const fallbacks = suite;
      return indented(([, ...body]) =>
        name === BROKEN_SUITE
          ? brokenSuite(failure({ title: line, body, fallbacks }), body, context)
          : [failure({ title: line, test: leafOf(name, ' › '), body, fallbacks })],
      );
    },
  };
}

function indented(read: Block['read']): Block {
  return { takes: (line) => line.text === '' || indentOf(line) > 2, read };
}

/** A suite that does not compile carries its compiler's errors. */
function brokenSuite(problem: Problem, body: Line[], context: Context): Problem[] {
  const compiled = body.flatMap((line) => problemOn(line, context) ?? []);
  if (compiled.length > 0) return compiled;
  const syntax = body.flatMap((line) => {
    const [, path, number, column] = SYNTAX_ERROR.exec(line.text) ?? [];
    if (path === undefined) return [];
    const spots = [spot(line, path, number, column)];
    return [{ ...problem, message: line.text.trim(), spots, lines: [line] }];
  });
  return syntax.length > 0 ? syntax : [problem];
}
