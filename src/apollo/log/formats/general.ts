import { anyOf, indentOf, pattern, single, textOf } from '../format.js';
import type { Block, Context, Format, Line, Problem, Spot } from '../format.js';
import { gist, isFrame } from './frames.js';
import { mentionsOn, namesPosition, startsWithPosition, withoutMentions } from './mentions.js';
import { isHeadline, ratingOf, type Rating } from './ratings.js';

const MILD = /^\W*severity: +(?:low|warning)\b/i;
const ALARM = /(?<!\b(?:0|no) )(?:error|fail|exception|fatal|panic|assert|expected|issue:)|[✖✗✘×]/i;

/** How a line starts that only says where, and leaves the what to the lines above. */
const POINTER = pattern(
  /^[^A-Za-z]{0,60}/,
  anyOf(
    /(?:at|by|from|in|on|via|(?:[cC]alled|[rR]aised|[rR]e-raised) (?:from|at|by)|Loc(?:ation)?:) /,
    /(?:@|#\d+|-->) /,
  ),
);
const BARE_HEADING = /^File\W[^A-Za-z]*$|^ (?:in|at) [^:]*:$/;
const ADDRESS = /\b0x[\da-fA-F]{2}|^\s*:?in [`']/;
/** Where a step or a test is defined, who included a header, or which recipe ran the tool. */
const REFERENCE = / # \S+:\d+$|^In file included |^\s+from \S+:\d+[,:]$|^g?make\b.*: \*{3} \[/;
const QUOTED = anyOf(
  /^\W{0,12}L?\d+(?: ?[|│]|: |\t)/,
  /^\s*[|│·](?:[\s\d|_-]*$|\s*[\^~])/,
  /^[\s^~.\u2500-\u257f-]*$/,
);
const SECTION = /^\W*(?:Failures|Errors|Failed tests):?$/;
const EXCEPTION = /[a-z](?:Error|Exception)\b/;
const CLOCK = /\d\d:\d\d:\d\d/;
const WORD = /(?<=^|\s)\W{0,3}[A-Za-z]\S/g;
const GUTTER = /^│ */gm;
const LINES_ABOVE = 3;
const LINES_BELOW = 8;

/**
 * For a tool that no format knows. A position in the repository has its message on the same line,
 * in the lines above it, or in those below. Of the positions under one message, the first counts.
 */
export function general(): Format {
  /** The index of the last line that had a position, or that was taken as the message of one. */
  let settled = -1;
  return {
    cues: [],
    open(line, context) {
      const spots = mentionsOn(line).filter(({ path }) => context.knows(path));
      if (spots.length === 0 || REFERENCE.test(line.text)) return undefined;
      const since = context.before.filter(({ index }) => index > settled).reverse();
      const isFirst = settled < 0;
      settled = line.index;

      const own = withoutMentions(line.text);
      const layout = layoutOf(line, own, since.at(-1));
      if (layout === 'inline') return inline(line, own, spots, context);
      if (layout === 'below') return headed(spots, ({ index }) => (settled = index));
      return pointed(line, spots, messageAmong(since, isFirst));
    },
  };
}

/** Where the message stands, going by what the line says besides its position. */
function layoutOf(line: Line, own: string, above: Line | undefined): 'inline' | 'above' | 'below' {
  const isAtMargin = indentOf(line) === 0;
  if (isAtMargin && BARE_HEADING.test(own)) return 'below';
  if (!ratingOf(own) && (POINTER.test(own) || ADDRESS.test(own))) return 'above';
  if ((own.match(WORD)?.length ?? 0) > (isAtMargin ? 0 : 1)) return 'inline';
  return (isAtMargin || line.text.endsWith(':')) && !isHeadline(above) ? 'below' : 'above';
}

/** A stack may have one line of prose between its frames; two in a row start a new message. */
function messageAmong(lines: Line[], isFirst: boolean): Line[] {
  const isPlain = (line: Line | undefined): boolean =>
    line !== undefined && isProse(line) && !namesPosition(line.text);
  const prose = lines.filter(isProse);
  const headline = prose.findLastIndex(({ text }) => ratingOf(text));
  const isNew =
    isFirst ||
    headline >= 0 ||
    prose.some(({ text }) => ALARM.test(text)) ||
    lines.some((line, at) => isPlain(line) && isPlain(lines[at + 1]));
  const start = headline >= 0 ? headline : prose.findLastIndex(({ text }) => EXCEPTION.test(text));
  return isNew ? gist(prose.slice(start >= 0 ? start : -LINES_ABOVE)) : [];
}

function isProse(line: Line): boolean {
  return !isFrame(line) && ![POINTER, QUOTED, SECTION].some((shape) => shape.test(line.text));
}

function pointed(line: Line, spots: Spot[], said: Line[]): Block | undefined {
  if (!said[0]) return undefined;
  const isMild = said.some(({ text }) => MILD.test(text));
  const rating = isMild ? 'warning' : (ratingOf(said[0].text) ?? 'error');
  // A warning with a stack is a program's own logging.
  if (rating === 'warning' && /^\s*at /.test(line.text)) return undefined;
  return single(...guess(rating, textOf(said), spots, said));
}

function inline(line: Line, own: string, spots: Spot[], { before }: Context): Block | undefined {
  const heading = before.find((above) => indentOf(above) < indentOf(line));
  const inherited = /\d warnings?$/.test(heading?.text ?? '') ? 'warning' : undefined;
  const rating = ratingOf(own) ?? inherited;
  const isLogged = CLOCK.test(own) && (rating ? rating !== 'error' : !ALARM.test(own));
  if (isLogged) return undefined;
  // A line that starts with its position is the whole message. Any other may be a report's title.
  const isTitle = !startsWithPosition(line.text);
  return {
    takes(next, lines) {
      const isSameParagraph = isTitle && lines.every(({ text }) => text !== '');
      const belongs = next.text === '' || indentOf(next) > indentOf(line) || isSameParagraph;
      return belongs && lines.length < LINES_BELOW;
    },
    yields: () => true,
    read([, ...below]) {
      const details = below.filter((each) => isProse(each) && !namesPosition(each.text));
      const start = isTitle ? line.text.trim() : own.replace(/^[\s:,-]+/, '');
      return guess(rating ?? 'error', `${start}\n${textOf(details)}`, spots, [line, ...details]);
    },
  };
}

/** Quoted source may stand between the position and its message. */
function headed(spots: Spot[], onMessage: (line: Line) => void): Block {
  const said: Line[] = [];
  return {
    takes(line, lines) {
      if (lines.length > LINES_BELOW || namesPosition(line.text)) return false;
      if (QUOTED.test(line.text)) return said.length === 0;
      if (said[0] && indentOf(line) <= indentOf(said[0])) return false;
      onMessage(line);
      return said.push(line) > 0;
    },
    // Such a message would pass for an exception.
    yields: () => !said[0]?.text.startsWith('Error'),
    read: () =>
      said[0] ? guess(ratingOf(said[0].text) ?? 'error', textOf(said), spots, said) : [],
  };
}

function guess(rating: Rating, text: string, spots: Spot[], lines: Line[]): Problem[] {
  if (rating === 'aside') return [];
  const message = text.replace(GUTTER, '').trim();
  // Loggers name their own line too, but within the message, and hardly ever with its column.
  const isLogLike = spots.every(({ column, source }) => column === null && source === lines[0]);
  const doubt = rating === 'error' || isLogLike ? 'guess' : undefined;
  return [{ level: rating, message, spots, lines, doubt }];
}
