import { anyOf, indentOf, spot } from '../format.js';
import type { Format, Line, Problem, Spot } from '../format.js';
import { failure, isFrame, leafOf } from './frames.js';

const TITLE = /^ {0,5}\d+(?:\.\d+)?\) (\S.*)$/;
const UNNUMBERED = /^(?:Failure|Error):$|^An error occurred (?:while loading|in an?) /;
const HEADING = /^ *\d+ failing$|^Failures:$|^There (?:was|were) \d+ (?:failure|error)s?:$/;
const OTHER_HEADING = /^There (?:was|were) \d+ (?:risky|skipped|incomplete|PHPUnit|warning)/;
const END = anyOf(
  /^ *\d+ (?:passing|failing|pending|failed|passed)\b|^\s*[✓✔] /,
  /^(?:Finished in |Failures:|Pending:|FAILURES!|ERRORS!|OK, but|--$|There w|npm |> \S+@)/,
  /^\d+ (?:runs|specs?|examples?), /,
);
const NOT_A_FAILURE = /^\s*# |^\s*Got \d+ failures?/;
const MINITEST = /^\S.*?#(.+?)(?: \[(.+):(\d+)\])?:$/;
const PLAYWRIGHT = /^(?:\[[^\]]+\] › )?([^:]+):(\d+):(\d+) › (.+?)(?: ─+)?$/;
const TIMEOUT = /Timeout of \d+ms exceeded\..* \(([^()]+)\)$/;
/** RSpec prints no boundary between a group's name and its example's. */
const RSPEC_SUBJECT = /^[A-Z][\w:]*(?: ?[#.]\w+[?!=]?)? /;

/** `1) name`, a message and a stack: Mocha, Jasmine, RSpec, Minitest, PHPUnit, JUnit 4 and more. */
export const numbered: Format = {
  cues: [' 1) ', ' failing', 'Failure', 'There w'],
  open({ text }) {
    if (HEADING.test(text)) return { takes: (line) => line.text === '', read: () => [] };
    if (OTHER_HEADING.test(text)) return { takes: (line) => !END.test(line.text), read: () => [] };
    if (!startsReport(text)) return undefined;
    return { takes: (line) => !startsReport(line.text) && !END.test(line.text), read };
  },
};

function startsReport(text: string): boolean {
  return TITLE.test(text) || UNNUMBERED.test(text);
}

function read([title, ...body]: readonly Line[]): Problem[] {
  const next = body.find(({ text }) => text !== '');
  if (!title || !next || NOT_A_FAILURE.test(next.text)) return [];
  const name = TITLE.exec(title.text)?.[1];
  if (/^(?:Failure|Error|Skipped):$/.test(name ?? title.text)) {
    return name === 'Skipped:' ? [] : minitest(next, body.slice(body.indexOf(next) + 1));
  }
  // Any program may print a numbered list; a failure has a stack.
  if (
    !body.some(isFrame) &&
    !/Error\b/.test(
      body
        .slice(0, 5)
        .map(({ text }) => text)
        .join(),
    )
  ) {
    return [];
  }
  if (name === undefined) return [failure({ title, body })];

  const [, file, line, column, spec] = PLAYWRIGHT.exec(name) ?? [];
  if (spec !== undefined) {
    const fallbacks = [spot(title, file, line, column)];
    return [failure({ title, test: leafOf(spec, ' › '), body, fallbacks })];
  }
  if (name.startsWith('test ') && /\.exs:\d+$/.test(next.text)) {
    const problem = failure({
      title,
      test: name.replace(/^test | \(\S+\)$/g, ''),
      body: body.slice(1),
    });
    return [problem];
  }
  return [mocha(title, name, body) ?? failure({ title, test: testIn(name, next), body })];
}

function minitest(title: Line, body: Line[]): Problem[] {
  const [, test, path, line] = MINITEST.exec(title.text) ?? [];
  if (test === undefined) return [];
  return [failure({ title, test, body, fallbacks: path ? [spot(title, path, line)] : [] })];
}

/** Mocha gives each level of the name a line, two columns further in, and ends it with a colon. */
function mocha(title: Line, name: string, rest: Line[]): Problem | undefined {
  let depth = 0;
  let leaf = { line: title, name };
  for (const line of rest) {
    if (leaf.name.endsWith(':') || indentOf(line) !== 7 + 2 * depth) break;
    leaf = { line, name: line.text.trim() };
    depth++;
  }
  if (!leaf.name.endsWith(':')) return undefined;
  const body = rest.slice(depth);
  const fallbacks = body.flatMap((line): Spot[] => {
    const path = TIMEOUT.exec(line.text)?.[1];
    return path === undefined ? [] : [spot(line, path)];
  });
  return failure({ title: leaf.line, test: leaf.name.slice(0, -1), body, fallbacks });
}

function testIn(name: string, next: Line): string {
  if (next.text.includes('Failure/Error')) return name.replace(RSPEC_SUBJECT, '');
  const method = /^[\w\\]+::(\w+(?: with data set (?:#\d+|"[^"]*"))?)|^(\S+)\([\w.$]+\)$/.exec(
    name,
  );
  return method?.[1] ?? method?.[2] ?? name;
}
