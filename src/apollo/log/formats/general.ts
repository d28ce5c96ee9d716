import { anyOf, indentOf, pattern, single, textOf } from '../format.js';
import type { Block, Context, Format, Line, Problem, Spot } from '../format.js';
import { gist, isFrame } from './frames.js';
import { mentionsOn, namesPosition, startsWithPosition, withoutMentions } from './mentions.js';
import { isHeadline, ratingOf, type Rating } from './ratings.js';

/** Where a message stands, as seen from its position. */
type Layout = 'inline' | 'above' | 'below';

/** An entry of a log, below the level of an error. */
const ROUTINE =
  /\blevel"?[=:] ?"?(?:trace|debug|info|warn)|:\d\d:\d\d[^:]{1,30}\b(?:trace|debug)\b/i;
const MILD = /^\W*severity: +(?:low|warning)\b/i;
const ALARM = /(?<!\b(?:0|no) )(?:error|fail|exception|fatal|panic|assert|expected|issue:)|[✖✗✘×]/i;

/** How a line starts that only says where, and leaves the what to the lines above. */
const POINTER = pattern(
  /^[^A-Za-z]{0,60}/,
  anyOf(
    /(?:at|by|from|in|on|via|(?:[cC]alled|[rR]aised|[rR]e-raised) (?:from|at|by)|Loc(?:ation)?:|file:) /,
    /(?:@|#\d+|-->) /,
  ),
);
const BARE_HEADING = /^File\W.*:$|^ (?:in|at) [^:]*:$/;
const NUMBERED_TITLE = /^\d+\) \S+ \S/;
/** What a frame has beside its position: an address, a method, or Sass's name for the outermost. */
const FRAME_DETAIL = /\b0x[\da-fA-F]{2}|(?:^\s*:?|:)in [`']| root stylesheet$/;
/** Where a step or a test is defined, who included a header, or which recipe ran the tool. */
const REFERENCE = anyOf(
  / # \S+:\d+$|:\d+ # |:\d+:\d+ › /,
  /^In file included |^\s+from \S+:\d+[,:]$/,
  /^g?make\b.*: \*{3} \[/,
);
const QUOTED = anyOf(
  /^\W{0,12}L?\d+(?: ?[|│]|: |\t)/,
  /^\s*[|│·](?:[\s\d|_-]*$|\s*[\^~])/,
  /^[\s^~.\u2500-\u257f-]*$/,
);
const SECTION = /^\W*(?:Failures|Errors|Failed tests):?$/;
const EXCEPTION = /[a-z](?:Error|Exception)\b/;
/** What is left of `program: path:line: message`. */
const BY_A_PROGRAM = /^[\w.-]+: (?::|$)/;
const LOGGED = /\d\d:\d\d:\d\d/;
const STACK = anyOf(/^\s*(?:at|by|from|❯|↳|#\d+) |^\t/, FRAME_DETAIL);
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
      if (!context.wantsGuesses() || ROUTINE.test(line.text)) return undefined;
      const spots = mentionsOn(line).filter(({ path }) => context.knows(path));
      if (spots.length === 0 || REFERENCE.test(line.text)) return undefined;
      const since = context.before.filter(({ index }) => index > settled).reverse();
      settled = line.index;

      const own = withoutMentions(line.text);
      const layout = layoutOf(line, own, spots, since.at(-1));
      if (layout === 'inline') return inline(line, own, spots, context);
      if (layout === 'below') return headed(spots, ({ index }) => (settled = index));
      return pointed(line, spots, messageOf(line, since));
    },
  };
}

/** `own` is what the line says besides its position. */
function layoutOf(line: Line, own: string, spots: Spot[], above: Line | undefined): Layout {
  const isAtMargin = indentOf(line) === 0;
  if (isAtMargin && BARE_HEADING.test(own)) return 'below';
  if (ratingOf(own) || NUMBERED_TITLE.test(own)) return 'inline';
  if (POINTER.test(own) || FRAME_DETAIL.test(own)) return 'above';
  if ((own.match(WORD)?.length ?? 0) > (isAtMargin ? 0 : 1)) {
    const isFinding =
      ALARM.test(own) ||
      hasColumn(spots) ||
      startsWithPosition(line.text) ||
      BY_A_PROGRAM.test(own);
    return isFinding || LOGGED.test(own) ? 'inline' : 'above';
  }
  return (isAtMargin || line.text.endsWith(':')) && !isHeadline(above) ? 'below' : 'above';
}

/** Loggers name their own line too, but hardly ever its column. */
function hasColumn(spots: Spot[]): boolean {
  return spots.some(({ column }) => column !== null);
}

/** What the lines since the last position say of the one on `line`, if they speak of trouble. */
function messageOf(line: Line, since: Line[]): Line[] {
  const prose = since.filter(isProse);
  const rated = prose.findLastIndex(({ text }) => ratingOf(text));
  const [headline, ...rest] = prose.slice(Math.max(rated, 0));
  if (!headline) return [];
  if (ratingOf(headline.text) === 'error') return [headline, ...rest];

  const unrated = rated < 0 ? prose : rest;
  const thrown = unrated.findLastIndex(({ text }) => EXCEPTION.test(text));
  if (thrown >= 0) return unrated.slice(thrown);
  if (unrated.some(({ text }) => ALARM.test(text))) return unrated.slice(-LINES_ABOVE);
  if (rated >= 0 && line.index - headline.index <= LINES_ABOVE) return [headline, ...rest];
  return STACK.test(line.text) && hasParagraph(since) ? unrated.slice(-LINES_ABOVE) : [];
}

/** A stack may have one line of prose between its frames; two in a row start a new message. */
function hasParagraph(lines: Line[]): boolean {
  const plain = lines.map((line) => isProse(line) && !namesPosition(line.text));
  return plain.some((isPlain, at) => isPlain && plain[at + 1]);
}

function isProse(line: Line): boolean {
  return !isFrame(line) && ![POINTER, QUOTED, SECTION].some((shape) => shape.test(line.text));
}

function pointed(line: Line, spots: Spot[], message: Line[]): Block | undefined {
  const said = gist(message);
  if (!said[0]) return undefined;
  const isMild = said.some(({ text }) => MILD.test(text));
  const rating = isMild ? 'warning' : (ratingOf(said[0].text) ?? 'error');
  // A warning with a stack is a program's own logging.
  if (rating === 'warning' && STACK.test(line.text)) return undefined;
  // So may be one that other lines part from its position.
  const isLogLike = said.length > 1 && !isMild;
  return single(...guess({ rating, text: textOf(said), spots, lines: said, isLogLike }));
}

function inline(line: Line, own: string, spots: Spot[], { before }: Context): Block | undefined {
  const heading = before.find((above) => indentOf(above) < indentOf(line));
  const inherited = /\b[1-9]\d* warnings?$/.test(heading?.text ?? '') ? 'warning' : undefined;
  const rating = ratingOf(own) ?? inherited;
  // A line that starts with its position is the whole message. Any other may be a report's title.
  const isTitle = !startsWithPosition(line.text);
  const isTrouble = rating ? rating === 'error' : ALARM.test(own);
  if (!isTrouble && LOGGED.test(own)) return undefined;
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
      return guess({
        rating: rating ?? 'error',
        text: `${start}\n${textOf(details)}`,
        spots,
        lines: [line, ...details],
        isLogLike: isTitle || !hasColumn(spots),
      });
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
    read() {
      if (!said[0]) return [];
      const rating = ratingOf(said[0].text) ?? 'error';
      return guess({ rating, text: textOf(said), spots, lines: said });
    },
  };
}

interface Guess {
  rating: Rating;
  text: string;
  spots: Spot[];
  lines: Line[];
  /** If it is a warning, it counts only when it is all that explains a failed run. */
  isLogLike?: boolean;
}

function guess({ rating, text, spots, lines, isLogLike }: Guess): Problem[] {
  if (rating === 'aside') return [];
  const doubt = rating === 'error' || isLogLike ? 'guess' : undefined;
  return [{ level: rating, message: text.replace(GUTTER, '').trim(), spots, lines, doubt }];
}
