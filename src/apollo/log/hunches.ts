import { spot, type Context, type Line, type Problem, type Spot } from './format.js';
import { namesPosition, pathsOn } from './formats/mentions.js';
import { ratingOf } from './formats/ratings.js';

const HEADING = /^\s*(?:FILE: )?\[?([^\s[\]]+\.\w+)\]?:?$/;
const ITEM = /^\s*[*•-] (\S+\.\w+)$/;
const LIST_TITLE = /\b(?:no|not|missing|invalid|failed|errors?|issues|unformatted)\b/i;
const COMPLAINT = /(?<!\b(?:0|no) )\b(?:invalid|not valid|failed|errors?)\b/i;
/** A wrapper quotes the command that failed, and the files in it are not at fault. */
const WRAPPER = /^\s*(?:npm|pnpm|yarn|[>$+]) |\b(?:command|exit(?:ed)?|script|recipe)\b(?![./])/i;
/** Runners head a test's own output with its file and name. */
const TEST_ID = /\.\w{1,9}(?:::\w| [>›] )/;
const QUOTED_LINE = /^\s*L?(\d+)(?: \||: {2})/;
const UNDER_A_CARET = /^\s*\^[~^]* +(\S.*)$/;
const DIFF = /^(?:[-+]|@@) /;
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
    if (problem) heading.awaitsComplaint = false;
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
  return isAlone ? hunch(above.text, place, above) : undefined;
}

function complaint(place: Spot, line: Line): Problem | undefined {
  if (DIFF.test(line.text)) return hunch('The check would change this file.', place, line);
  const isComplaint = ratingOf(line.text) === 'error' && !WRAPPER.test(line.text);
  return isComplaint ? hunch(line.text, place, line) : undefined;
}

function listed(item: Line, context: Context): Problem | undefined {
  const path = ITEM.exec(item.text)?.[1];
  if (path === undefined || !context.knows(path)) return undefined;
  const title = context.before.find(({ text }) => !ITEM.test(text));
  if (!title?.text.endsWith(':') || !LIST_TITLE.test(title.text)) return undefined;
  return hunch(title.text.slice(0, -1), spot(item, path), title);
}

function blamed(line: Line, context: Context): Problem | undefined {
  const rating = ratingOf(line.text);
  if (rating ? rating !== 'error' : !COMPLAINT.test(line.text)) return undefined;
  if (WRAPPER.test(line.text) || TEST_ID.test(line.text) || namesPosition(line.text)) {
    return undefined;
  }
  const path = pathsOn(line.text).find((each) => context.knows(each));
  if (path === undefined) return undefined;
  // With no rating, the file must be what the sentence is about.
  const text = line.text.trimStart();
  const isAboutIt = text.startsWith(path) && COMPLAINT.test(text.slice(path.length));
  return rating || isAboutIt ? hunch(text, spot(line, path), line) : undefined;
}

function hunch(message: string, place: Spot, said: Line): Problem {
  return { level: 'error', message: message.trim(), spots: [place], lines: [said], doubt: 'hunch' };
}
