import { type Context, anyOf, indentOf, pattern, single, spot } from '../format.js';
import type { Block, Format, Line, Problem } from '../format.js';
import { isLibraryPath } from '../paths.js';
import { testAt } from '../../tests/mention.js';
import { failure, isFrame, until } from './frames.js';

/** Node quotes the line that threw, under its path. */
export const CRASH_SITE = pattern(
  /^(?: Exception during run: )?/,
  /((?:file:\/\/|node:|\/|[A-Z]:\\)[^:]*(?::[\\/][^:]*)?):(\d+)$/,
);

const EXCEPTION = /(?:[\w$]+[.\\]){0,12}(?:[A-Z]\w{0,60})?(?:Error|Exception)(?: \[\w+\])?(?::|$)/;
const THROWN = anyOf(
  pattern(/^ ?(?:Uncaught |Unhandled exception\. | ?Exception during run: )?/, EXCEPTION),
  /^Exception in thread "|^error(?:: | during build:)|^==\d+==ERROR: |^TS\d+ \[ERROR\]: /,
  /^WARNING: ThreadSanitizer: /,
);
const RUBY = /^((?:[A-Za-z]:)?[^:]+):(\d+):in [`'][^']*': (.+)$/;
const PHP = /^(?:PHP )?(Parse error|Fatal error|Warning|Deprecated|Notice): +(.+)$/;
const PHP_PLACE = / in ((?:[A-Za-z]:)?[^:]{1,300}?)(?: on line |:)(\d+)$/;
const PERL = /^([^\s#].*) at (\S+\.(?:p[lm]|t)) line (\d+)[.,]/;
const BUN_VERDICT = /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/;
const MORE_MESSAGE = /^(?:$|\s+[^\s✓✔]|[-+\]}]|Expected|Received|Require stack)/;
/** A message may run over this many lines before its stack starts. */
const MESSAGE_LINES = 30;
/** The path, the source, a caret, a blank line and the exception itself. */
const CRASH_LINES = 5;

/** Exceptions that nothing caught, and Bun's tests, which print theirs the same way. */
export const exceptions: Format = {
  cues: ['rror', 'xception', 'node:', '(fail) ', 'Sanitizer'],
  heeds: /rror|xception|ERROR|Sanitizer|\(fail\) |:\d+(?:$|:in )| line \d/,
  open(line, context) {
    const { text } = line;
    if (CRASH_SITE.test(text)) return stackTrace(crash, CRASH_LINES);
    if (THROWN.test(text)) return stackTrace((lines) => thrown(lines, context));
    if (BUN_VERDICT.test(text)) return single(...thrown([line], context));

    const [, file, number, message] = RUBY.exec(text) ?? [];
    if (message !== undefined) {
      return stackTrace(([, ...body]) => {
        const spots = [spot(line, file, number), ...failure({ body }).spots];
        return [{ level: 'error', message, spots, lines: [line], doubt: 'loose' }];
      });
    }
    const [, said, script, at] = PERL.exec(text) ?? [];
    if (said !== undefined && context.wantsGuesses() && context.knows(script ?? '')) {
      const spots = [spot(line, script, at)];
      return single({ level: 'error', message: said, spots, lines: [line], doubt: 'loose' });
    }
    return php(line);
  },
};

function stackTrace(read: Block['read'], certainLines = 1): Block {
  let length = 1;
  let strays = 0;
  let inStack = false;
  let hasVerdict = false;
  return {
    takes(line) {
      if (hasVerdict) return false;
      hasVerdict = BUN_VERDICT.test(line.text);
      if (inStack) return hasVerdict || continuesStack(line);
      inStack = indentOf(line) > 0 && isFrame(line);
      if (++length > certainLines && !MORE_MESSAGE.test(line.text)) strays++;
      return inStack || hasVerdict || (length <= MESSAGE_LINES && strays <= 1);
    },
    yields: () => !inStack && !hasVerdict && (length === 1 || length > certainLines),
    read,
  };
}

function continuesStack(line: Line): boolean {
  return (
    /^\s+(?:at |\.\.\. )|^Caused by: /.test(line.text) || (indentOf(line) > 0 && isFrame(line))
  );
}

function thrown(lines: readonly Line[], context: Context): Problem[] {
  const title = lines.at(-1);
  const name = BUN_VERDICT.exec(title?.text ?? '')?.[1];
  if (name !== undefined) {
    return [failure({ title, ...testAt(name, ' > '), body: lines.slice(0, -1) })];
  }
  if (!context.wantsGuesses()) return [];
  if (lines.some(isFrame)) return [{ ...failure({ body: lines }), doubt: 'loose' }];
  // Without a stack, nothing shows where the message ends.
  return [{ ...failure({ body: lines.slice(0, 1) }), doubt: 'guess' }];
}

/** Node's own report of a crash, which no logger imitates. */
export function crash(lines: readonly Line[]): Problem[] {
  const [site] = lines;
  const quoted = until(lines, ({ text }) => /^\s*\^+$/.test(text)).length;
  if (!site || quoted > 2 || quoted === lines.length) return [];
  const [, path = '', number] = CRASH_SITE.exec(site.text) ?? [];
  const problem = failure({ body: lines.slice(quoted + 1) });

  const top = isLibraryPath(path) ? [] : [spot(site, path, number)];
  return [{ ...problem, spots: [...top, ...problem.spots] }];
}

function php(line: Line): Block | undefined {
  const [, kind, said = ''] = PHP.exec(line.text) ?? [];
  const place = PHP_PLACE.exec(said.slice(Math.max(said.lastIndexOf(' in '), 0)));
  if (kind === undefined || !place) return undefined;
  return single({
    level: kind.endsWith('error') ? 'error' : 'warning',
    message: said.slice(0, -place[0].length),
    spots: [spot(line, place[1], place[2])],
    lines: [line],
  });
}
