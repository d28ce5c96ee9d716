import {
  anyOf,
  firstMatch,
  pattern,
  spot,
  spotsBy,
  textOf,
  type Line,
  type Problem,
  type Spot,
} from '../format.js';
import { isLibraryPath } from '../paths.js';
import type { Clues, NamedTest } from '../../tests/mention.js';
import { mentionsOn } from './mentions.js';

const FILE = /(?<path>(?:file:\/\/\/?|node:)?(?:[A-Za-z]:)?[^\s:][^:]{0,400})/;
const LINE = /:(?<line>\d+)/;
const POSITION = pattern(LINE, /:(?<column>\d+)/);

const FRAMES = [
  pattern(/^\s*(?:at|›) [^(]{0,300}(?:\(\w*\) )?\(/, FILE, POSITION, /\)(?: \{|,)?$/), // V8
  pattern(/^\s*(?:at|›) (?:async )?/, FILE, POSITION, /(?: \{|,)?$/), // V8, Rust
  pattern(/^\s*#\d+ (?:0x[\da-f]+ in )?(?:[^(]{1,200}\(.{0,400}\)(?: const)?|\S+) /, FILE, LINE), // sanitizers
  pattern(/^(?!.* at )\s*(?:# |from )?/, FILE, LINE, /(?::in [`'].*)?$/), // Ruby, PHPUnit
  pattern(/^\t/, FILE, LINE, / \+0x[\da-f]+/), // Go
  pattern(/^ +\/?/, /(?<path>\S+\.go)/, LINE, / \+0x[\da-f]+$/), // Go's race detector
  pattern(/^\s*at [^)]{1,400}\) in /, FILE, /:(?:line )?(?<line>\d+)$/), // .NET
  pattern(/^\s*(?:\(\w+ [\d.]+\) )?(?<path>\S+\.exs?)/, LINE, ': '), // Elixir
  /^#\d+ (?<path>[^(]+)\((?<line>\d+)\): /, // PHP
];
const VITEST_FRAME = pattern(/^\s*❯ /, FILE, POSITION, '$');
const UNPARSABLE = /^\s*(?:Syntax|Parse)Error\b/;
/** Node names the file whose import failed, but not the line. */
const IMPORTER = / imported from '?([^']{1,400})'?$/;
const CAUSED_BY = /^\s*Caused by: \S/;
const JVM_FRAME = /^\s*(?:at )?(?:[\w.@-]*\/){0,2}([\w$][\w.$<> -]*)\(([\w$-]+\.\w+):(\d+)\)/;
const JVM_LIBRARY = /^(?:javax?|jdk|sun|kotlinx?|scala|junit|org\.(?:junit|apache|gradle))\./;

/** The positions that a line of a stack trace may mean, best first. */
function spotsOn(line: Line): Spot[] {
  if (!/[:(](?:line )?\d/.test(line.text)) return [];
  const [, method, file = '', number] = JVM_FRAME.exec(line.text) ?? [];
  if (method !== undefined) {
    if (JVM_LIBRARY.test(method)) return [];
    const folders = method.split('.').slice(0, -2);
    const paths = [[...folders, file].join('/'), ...(file.endsWith('.java') ? [] : [file])];
    return paths.map((path) => spot(line, path, number));
  }
  const vitest = VITEST_FRAME.exec(line.text)?.groups;
  if (vitest?.path) {
    return tailsOf(vitest.path).map((path) => spot(line, path, vitest.line, vitest.column));
  }
  const found = firstMatch(FRAMES, line.text);
  return found ? [spot(line, found.path, found.line, found.column)] : [];
}

/** Only a space parts the name of a function or project from a path, and either may hold more spaces. */
export function tailsOf(text: string): string[] {
  const words = text.split(' ', 12);
  const tails = words.map((_, first) => words.slice(first).join(' '));
  const library = tails.findLast(isLibraryPath);
  return library === undefined ? tails : [library];
}

/** The frames of a stack trace in the order printed, without those of libraries. */
export function framesIn(lines: readonly Line[]): Spot[] {
  return lines.flatMap(spotsOn).filter(({ path }) => !isLibraryPath(path));
}

const PLACELESS_FRAME = /^\s*at (?:\S.*\)$|<|node:)/;

export function isFrame(line: Line): boolean {
  return (
    PLACELESS_FRAME.test(line.text) ||
    JVM_FRAME.test(line.text) ||
    spotsOn(line).some(({ path }) => /\.\w+$|^node:/.test(path))
  );
}

const QUOTED_SOURCE = /^\s*(?:> *)?\d+ ?[|│]|^\s*(?:[|│]\s*)?[\^~]+$/;
const LABEL = /^\s*(?:Error Message|Message|Stack(?: Trace)?|stack ?(?:back)?trace|Backtrace):$/;
const VALUE = anyOf(
  /^(?:E +)?\s*[-+](?![-+])|^E +(?:assert |At index )/,
  /\b(?:expected|received|obtained|actual|got|want|left|right|but was|which is)\b/,
);
const VALUE_IN_ANY_CASE = new RegExp(VALUE, 'i');
const MESSAGE_LINES = 10;

/** The lines that say what went wrong. Of a long message: its start, and the values that differ. */
export function gist(lines: readonly Line[]): Line[] {
  const said = lines.filter(
    ({ text }) => text !== '' && !QUOTED_SOURCE.test(text) && !LABEL.test(text),
  );
  if (said.length <= MESSAGE_LINES) return said;
  const isValue = (line: Line | undefined): boolean => VALUE_IN_ANY_CASE.test(line?.text ?? '');
  const isAnnounced = (above: Line | undefined): boolean =>
    isValue(above) && /:$/.test(above?.text ?? '');
  return said
    .filter((line, index) => index < 2 || isValue(line) || isAnnounced(said[index - 1]))
    .filter((line, index, kept) => !isSameSide(line, kept.slice(Math.max(index - 3, 0), index)))
    .slice(0, MESSAGE_LINES);
}

/** One long side of a diff must leave room for the other. */
function isSameSide(line: Line, above: Line[]): boolean {
  const sideOf = ({ text }: Line): string | undefined => /^(?:E +)?\s*([-+])/.exec(text)?.[1];
  const side = sideOf(line);
  return side !== undefined && above.length === 3 && above.every((each) => sideOf(each) === side);
}

export function until(lines: readonly Line[], stop: (line: Line) => boolean): Line[] {
  const end = lines.findIndex(stop);
  return lines.slice(0, end < 0 ? lines.length : end);
}

/** Groups of lines, each from one that `starts` it. Lines before the first are left out. */
export function split(lines: readonly Line[], starts: (line: Line) => boolean): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) {
    if (starts(line)) groups.push([line]);
    else groups.at(-1)?.push(line);
  }
  return groups;
}

interface Report {
  title?: Line;
  test?: string;
  clues?: Clues;
  /** The message, then the stack. */
  body: readonly Line[];
  /** Where the failure lies if no frame is in the repository. */
  fallbacks?: Spot[];
}

/** The shape that most runners and runtimes give to a failure. */
export function failure({ title, test, clues, body, fallbacks = [] }: Report): Problem {
  const told = gist(until(body, isFrame));
  const root = body.findLast(({ text }) => CAUSED_BY.test(text));
  const said = root && !told.includes(root) ? [...told, root] : told;
  const [frames, mentioned] = [framesIn(body), said.flatMap(mentionsOn)];
  // The stack of a file that does not parse shows only who loaded it.
  const isUnparsable = said.some(({ text }) => UNPARSABLE.test(text));
  const spots = isUnparsable ? [...mentioned, ...frames] : [...frames, ...mentioned];
  return {
    level: 'error',
    message: textOf(said) || (title?.text.trim() ?? ''),
    spots: [...spots, ...fallbacks, ...said.flatMap((line) => spotsBy(IMPORTER, line))],
    lines: title ? [title, ...said] : said,
    test,
    clues,
  };
}

/** A runner with several projects prints paths from the folder of each. */
export function within(folder: string | undefined, problem: Problem): Problem {
  if (!folder) return problem;
  const spots = problem.spots.flatMap((each) => [
    { ...each, path: `${folder}/${each.path}` },
    each,
  ]);
  const files = problem.clues?.files?.flatMap((file) => [`${folder}/${file}`, file]);
  return { ...problem, spots, ...(files && { clues: { ...problem.clues, files } }) };
}

/** A test file that ended badly; its own output has told why, if anything has. */
export function brokenFile(title: Line, path: string): Problem {
  const message = 'The test file failed outside any test.';
  return { level: 'error', message, spots: [spot(title, path)], lines: [title], doubt: 'guess' };
}

/** A line that only names a test: a failed one, unless the clues say otherwise. */
export function named(test: string | NamedTest | undefined): Problem {
  return {
    level: 'error',
    message: '',
    spots: [],
    lines: [],
    ...(typeof test === 'object' ? test : { test }),
  };
}

/** A line that tells that a suspect passed. */
export function cleared(suspect: string): Problem {
  return { ...named(undefined), clears: suspect };
}

export function leafOf(name: string, separator: string | RegExp): string {
  return name.split(separator).at(-1)?.trim() ?? name;
}
