import { anyOf, indentOf, spot, spotsBy } from '../format.js';
import type { Block, Format, Line, Problem } from '../format.js';
import { failure, isFrame, named, split } from './frames.js';

const TITLE = /^ {0,5}\d+(?:\.\d+)?\) (\S.*)$/;
const UNNUMBERED = /^(?:Failure|Error):$|^An error occurred (?:while loading|in an?) /;
const HEADING = /^ *\d+ failing$|^Failures:$|^There (?:was|were) \d+ (?:failure|error)s?:$/;
const SELF_EVIDENT = /^(?: *\d+\) )?(?:Failure|Error):$|^An error |^ +\d+\) test .* \(\S+\)$/;
const MARKS_KEPT = 1000;
const RSPEC_MARK = /^ +(\S.*) \(FAILED - (\d+)\)$/;
const END = anyOf(
  /^ *\d+ (?:passing|failing|pending)\b|^\s*[✓✔] /,
  /^(?:Finished in |Failures:|Pending:|FAILURES!|ERRORS!|OK, but|--$|There w|npm |> \S+@)/,
  /^\d+ (?:runs|specs?|examples?), /,
);
const AGGREGATE = /^\s*Got \d+ failures?/;
const MINITEST = /^\S.*?#(.+?)(?: \[(.+):(\d+)\])?:$/;
const TIMEOUT = /Timeout of \d+ms exceeded\..* \(([^()]+)\)$/;
/** RSpec prints no boundary between a group's name and its example's. */
const RSPEC_SUBJECT = /^[A-Z][\w:]*(?: ?[#.]\w+[?!=]?)? /;

/** `1) name`, a message and a stack: Mocha, Jasmine, RSpec, Minitest, PHPUnit, JUnit 4 and more. */
export function numbered(): Format {
  let afterHeading = false;
  const marked = new Map<string, string>();
  return {
    cues: [' 1) ', ') test ', ' failing', 'Failure', 'There w'],
    heeds: anyOf(RSPEC_MARK, END, HEADING, TITLE, UNNUMBERED),
    open({ text }) {
      const [, example, number] = RSPEC_MARK.exec(text) ?? [];
      if (example && number && marked.size < MARKS_KEPT) marked.set(number, example);
      if (END.test(text)) afterHeading = false;
      if (HEADING.test(text)) {
        afterHeading = true;
        return { takes: (line) => line.text === '', read: () => [] };
      }
      // Any program may print a numbered list.
      if (!startsReport(text) || !(afterHeading || SELF_EVIDENT.test(text))) return undefined;
      return report(marked.get(/\d+/.exec(text)?.[0] ?? ''));
    },
  };
}

function report(knownName: string | undefined): Block {
  let sawStack = false;
  return {
    takes(line, [title = line]) {
      if (END.test(line.text)) return false;
      if (startsReport(line.text)) return !sawStack && isListInMessage(line, title);
      if (isFrame(line)) return (sawStack = true);
      return !sawStack || !/^(?!Caused by)\S/.test(line.text);
    },
    read: (lines) =>
      read(lines).map((problem) => ({ ...problem, test: knownName ?? problem.test })),
  };
}

function isListInMessage(line: Line, title: Line): boolean {
  const [item, report] = [parseFloat(line.text), parseFloat(title.text)];
  return item <= report || (item > 0 && indentOf(line) < indentOf(title) - 1);
}

function startsReport(text: string): boolean {
  return TITLE.test(text) || UNNUMBERED.test(text);
}

function read([title, ...body]: readonly Line[]): Problem[] {
  const next = body.find(({ text }) => text !== '');
  if (!title || !next) return [];
  const name = TITLE.exec(title.text)?.[1];
  if (/^(?:Failure|Error):$/.test(name ?? title.text)) {
    return minitest(next, body.slice(body.indexOf(next) + 1));
  }
  if (name === undefined) return [failure({ title, body })];
  if (AGGREGATE.test(next.text)) return [named(name.replace(RSPEC_SUBJECT, ''))];
  if (/^ *\d+\.\d/.test(title.text)) return [failure({ body: [title, ...body] })];

  if (name.startsWith('test ') && /\.exs:\d+$/.test(next.text)) {
    const test = name.replace(/^test | \(\S+\)$/g, '');
    return [failure({ title, test, body: body.slice(1) })];
  }
  // Jasmine reports each expectation that a spec failed.
  const expectations = split(body, ({ text }) => text === '  Message:');
  if (expectations.length > 1) {
    return expectations.map((lines) => failure({ title, test: name, body: lines }));
  }
  return [mocha(title, name, body) ?? failure({ title, test: testIn(name, next), body })];
}

function minitest(title: Line, body: Line[]): Problem[] {
  const [, test, path, line] = MINITEST.exec(title.text) ?? [];
  if (test === undefined) return [];
  const problem = failure({ title, test, body });
  const assertion = path ? [spot(title, path, line)] : [];
  return [{ ...problem, spots: [...assertion, ...problem.spots] }];
}

/** Mocha gives each level of the name a line, two columns further in, and ends it with a colon. */
function mocha(title: Line, name: string, rest: Line[]): Problem | undefined {
  const path = [name];
  for (const line of rest) {
    if (indentOf(line) !== 5 + 2 * path.length) break;
    path.push(line.text.trim());
  }
  const groups = path.slice(0, -1);
  const leaf = path.at(-1) ?? name;
  if (!leaf.endsWith(':')) return undefined;
  const body = rest.slice(groups.length);
  const fallbacks = body.flatMap((line) => spotsBy(TIMEOUT, line));
  const test = { test: leaf.slice(0, -1), clues: { groups } };
  return failure({ title: rest[groups.length - 1] ?? title, ...test, body, fallbacks });
}

function testIn(name: string, next: Line): string {
  if (/Failure\/Error|Expected pending/.test(next.text)) {
    return name.replace(RSPEC_SUBJECT, '').replace(/ FIXED$/, '');
  }
  const method = /^[\w\\]+::(\w+(?: with data set (?:#\d+|"[^"]*"))?)|^(\S+)\([\w.$]+\)$/.exec(
    name,
  );
  return method?.[1] ?? method?.[2] ?? name;
}
