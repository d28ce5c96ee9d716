import { anyOf, indentOf, pattern, single, spot } from '../format.js';
import type { Block, Format, Line, Problem } from '../format.js';
import { failure, isFrame, leafOf, until } from './frames.js';

/** Node quotes the line that threw, under its path. */
export const CRASH_SITE = /^((?:file:\/\/|node:|\/|[A-Z]:\\)[^:]*(?::[\\/][^:]*)?):(\d+)$/;

const EXCEPTION = /(?:[\w$]+[.\\]){0,12}(?:[A-Z]\w{0,60})?(?:Error|Exception)(?: \[\w+\])?(?::|$)/;
const THROWN = anyOf(
  pattern(/^ ?(?:Uncaught |Unhandled exception\. | ?Exception during run: )?/, EXCEPTION),
  /^Exception in thread "|^error: |^==\d+==ERROR: /,
);
const RUBY = /^((?:[A-Za-z]:)?[^:]+):(\d+):in [`'][^']*': (.+)$/;
const PHP = /^(?:PHP )?(Parse error|Fatal error|Warning|Deprecated|Notice): +(.+)$/;
const PHP_PLACE = / in ((?:[A-Za-z]:)?[^:]{1,300}?)(?: on line |:)(\d+)$/;
const PERL = /^(\S.*) at (\S+\.(?:p[lm]|t)) line (\d+)[.,]/;
const BUN_VERDICT = /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/;
/** A message may run over this many lines before its stack starts. */
const MESSAGE_LINES = 30;

/** Exceptions that nothing caught, and Bun's tests, which print theirs the same way. */
export const exceptions: Format = {
  cues: ['rror', 'xception', 'node:', '(fail) ', '.pl line', '.pm line'],
  open(line, context) {
    const { text } = line;
    if (CRASH_SITE.test(text)) return stackTrace(crash);
    if (THROWN.test(text)) return stackTrace(thrown);
    if (BUN_VERDICT.test(text)) return single(...thrown([line]));

    const [, file, number, message] = RUBY.exec(text) ?? [];
    if (message !== undefined) {
      return stackTrace(([, ...body]) => {
        const spots = [spot(line, file, number), ...failure({ body }).spots];
        return [{ level: 'error', message, spots, lines: [line], doubt: 'loose' }];
      });
    }
    const [, said, script, at] = PERL.exec(text) ?? [];
    if (said !== undefined && context.knows(script ?? '')) {
      const spots = [spot(line, script, at)];
      return single({ level: 'error', message: said, spots, lines: [line], doubt: 'loose' });
    }
    return php(line);
  },
};

function stackTrace(read: Block['read']): Block {
  let inStack = false;
  return {
    takes(line, lines) {
      if (BUN_VERDICT.test(lines.at(-1)?.text ?? '')) return false;
      if (BUN_VERDICT.test(line.text)) return true;
      if (inStack)
        return indentOf(line) > 0 ? continuesStack(line) : /^Caused by: /.test(line.text);
      inStack = lines.length > 0 && indentOf(line) > 0 && isFrame(line);
      return inStack || (lines.length < MESSAGE_LINES && continuesMessage(line, lines));
    },
    read,
  };
}

function continuesStack(line: Line): boolean {
  return isFrame(line) || /^\s*(?:at |\.\.\. )/.test(line.text);
}

/** Whatever could start a report of its own ends this one. */
function continuesMessage({ text }: Line, lines: readonly Line[]): boolean {
  if (CRASH_SITE.test(lines[0]?.text ?? '') && lines.length <= 5) return true;
  if (/^\s*(?:-->|\d+\) |[●✖×✘] )|[:(]\d+[:,)]/.test(text)) return false;
  return /^(?:$|[\s+\-\]}]|Expected|Received|Require stack|\S+ [!=]==? )/.test(text);
}

function thrown(lines: readonly Line[]): Problem[] {
  const title = lines.at(-1);
  const name = BUN_VERDICT.exec(title?.text ?? '')?.[1];
  if (name !== undefined) {
    return [failure({ title, test: leafOf(name, ' > '), body: lines.slice(0, -1) })];
  }
  return [{ ...failure({ body: lines }), doubt: 'loose' }];
}

/** Node's own report of a crash, which no logger imitates. */
export function crash(lines: readonly Line[]): Problem[] {
  const [site] = lines;
  const quoted = until(lines, ({ text }) => /^\s*\^+$/.test(text)).length;
  if (!site || quoted > 2 || quoted === lines.length) return [];
  const [, path, number] = CRASH_SITE.exec(site.text) ?? [];
  const problem = failure({ body: lines.slice(quoted + 1) });
  const top = failure({ body: [site] }).spots.length > 0 || path?.startsWith('file:');
  return [{ ...problem, spots: [...(top ? [spot(site, path, number)] : []), ...problem.spots] }];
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
