import { indentOf, spot, type Context, type Line, type Problem, type Spot } from './format.js';
import { namesPosition, pathsOn } from './formats/mentions.js';
import { ratingOf } from './formats/ratings.js';

const HEADING = /^\s*(?:FILE: )?\[?([^\s[\]]+\.\w+)\]?:?$/;
const ITEM = /^\s*[*•-] (\S+\.\w+)$/;
const LIST_TITLE = /(?<!\b(?:0|no) )\b(?:ha(?:ve|s) no|missing|invalid|failed|unformatted)\b/i;
const COMPLAINT = /(?<!\b(?:0|no) )\b(?:invalid|not valid|failed)\b(?![:=] ?0)/i;
/** All that may stand before the file in a rated line: the rating, and a rule's name. */
const LEAD = /^\W{0,8}(?:[A-Za-z]+\W{1,4}(?:[\w/-]{1,60}: |file=)?)?$/;
const AFTER_A_SUBJECT = /^(?:$|: | [-→]| \w+=)/;
/** A file that is not there is not the repository's file of that name. */
const ABSENT = /no such file|not found|ENOENT|does not exist/i;
/** Runners head a test's own output with its file and name. */
const TEST_NAME = /^(?:::\w| [>›] )/;
const QUOTED_LINE = /^\s*L?(\d+)(?: \||: {2})/;
const UNDER_A_CARET = /^\s*\^[~^]* +(\S.*)$/;
const DIFF = /^(?:- {2}|@@ )/;
const LINES_UNDER_A_HEADING = 150;

interface Heading {
  place: Spot;
  /** A bare name may be the last of any list of files, so a complaint below need not be about it. */
  awaitsComplaint: boolean;
}

/**
 * The last resort, for a tool that prints no position: it blames a file in a sentence, in a list, or
 * in a heading. This only looks on, so that it never takes a line from a format.
 */
export class Hunches {
  private heading: Heading | undefined;

  constructor(private readonly context: Context) {}

  read(line: Line): Problem | undefined {
    const { text } = line;
    const path = HEADING.exec(text)?.[1];
    if (path !== undefined && this.context.knows(path)) {
      this.heading = { place: spot(line, path), awaitsComplaint: text.trim() !== path };
      return undefined;
    }
    return this.underHeading(line) ?? listed(line, this.context) ?? blamed(line, this.context);
  }

  private underHeading(line: Line): Problem | undefined {
    const { heading } = this;
    if (!heading || line.index - heading.place.source.index > LINES_UNDER_A_HEADING) {
      return undefined;
    }
    const problem =
      quoted(heading.place.path, line, this.context) ??
      (heading.awaitsComplaint ? complaint(heading.place, line) : undefined);
    if (problem || indentOf(line) === 0) heading.awaitsComplaint = false;
    return problem;
  }
}

/** One numbered line of source has its message after a caret below it, or else above it. */
function quoted(path: string, line: Line, { before }: Context): Problem | undefined {
  const [source, above] = before;
  const number = QUOTED_LINE.exec(source?.text ?? '')?.[1];
  if (!source || !above || number === undefined) return undefined;
  const place = spot(source, path, number);
  const pointed = UNDER_A_CARET.exec(line.text)?.[1];
  if (pointed !== undefined) return hunch(pointed, place, line);
  const isAlone = ![above, line].some(({ text }) => QUOTED_LINE.test(text) || HEADING.test(text));
  const isEntry = indentOf(source) > 0 && indentOf(source) === indentOf(above);
  return isAlone && isEntry ? hunch(above.text, place, above) : undefined;
}

function complaint(place: Spot, line: Line): Problem | undefined {
  if (DIFF.test(line.text)) return hunch('The check would change this file.', place, line);
  return ratingOf(line.text) === 'error' ? hunch(line.text, place, line) : undefined;
}

function listed(item: Line, context: Context): Problem | undefined {
  const path = ITEM.exec(item.text)?.[1];
  if (path === undefined || !context.knows(path)) return undefined;
  const title = context.before.find(({ text }) => !ITEM.test(text));
  if (!title?.text.endsWith(':') || !LIST_TITLE.test(title.text)) return undefined;
  const isError = (ratingOf(title.text) ?? 'error') === 'error';
  return isError ? hunch(title.text.slice(0, -1), spot(item, path), title) : undefined;
}

/** The file must be the line's subject. One in the middle of a sentence is too often a bystander. */
function blamed(line: Line, context: Context): Problem | undefined {
  const { text } = line;
  if (ratingOf(text) !== 'error' && !COMPLAINT.test(text)) return undefined;
  const [path] = pathsOn(text);
  if (path === undefined || !context.knows(path)) return undefined;
  const lead = text.slice(0, text.indexOf(path));
  const rest = text.slice(lead.length + path.length);
  if (ABSENT.test(rest) || TEST_NAME.test(rest) || namesPosition(text)) return undefined;
  const isSubject =
    lead.trim() === ''
      ? COMPLAINT.test(rest)
      : LEAD.test(lead) && ratingOf(lead) === 'error' && AFTER_A_SUBJECT.test(rest);
  return isSubject ? hunch(text, spot(line, path), line) : undefined;
}

function hunch(message: string, place: Spot, said: Line): Problem {
  return { level: 'error', message: message.trim(), spots: [place], lines: [said], doubt: 'hunch' };
}
