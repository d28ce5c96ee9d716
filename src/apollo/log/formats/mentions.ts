import { anyOf, pattern, spot, type Line, type Spot } from '../format.js';
import { isLibraryPath } from '../paths.js';

/** Routers have folders such as `(shop)` and `[id]`. */
const PATH_PART = /(?:[^\s'"`([<=:‘“]|(?<=[/\\])[([]\[?)/;
const PATH = pattern(
  /(?<=^|[\s'"`([<=‘“])/,
  /(?=[^\s'"`([<=‘“.]*[.([]|[\w/-]*file)/, // only to pass quickly over plain words
  '(',
  anyOf(
    pattern(/(?:file:\/\/\/?)?(?:[A-Za-z]:)?/, PATH_PART, '{1,200}', /\.[A-Za-z]\w{0,9}/),
    /(?:[\w./-]{0,200}\/)?[A-Z]\w{1,10}file/,
  ),
  ')',
);
/** In each, the first number is the line and the second the column. */
const RIGHT_AFTER = anyOf(
  /:(\d+)(?::(\d+))?/,
  /:? ?[([]?(\d+)[:,.] ?(\d+)(?!\d| ?(?:[kKMG]i?B|m?s)\b)[)\]]?/, // no size, and no time
  /(?:: | ?\(| @ )(\d+)(?:[:)]|$)|#L(\d+)|\t(\d+)(?=\t[A-Za-z])/,
  /[,:]? ?[([]?(?:at |on |near )?[lL]ines?[: ] ?(\d+)(?:[,:]? ?(?:col(?:umn)?|char(?:acter)?s?|pos):? (\d+))?[)\]]?/,
);
const ADJOINED = new RegExp(pattern(PATH, /['"`’”\]]?/, RIGHT_AFTER), 'g');
const PATHS = new RegExp(pattern(PATH, /(?![\w/])/), 'g');
const APART = anyOf(
  /\b[lL]ine(?:number|no)?[:= ] ?(\d+)(?:[,;]? ?col(?:umn)?(?:number)?[:= ] ?(\d+))?/,
  / \((\d+):(\d+)\):?$/,
);

/** Every position that a line names, however it words it. */
export function mentionsOn(line: Line): Spot[] {
  if (!/\d/.test(line.text)) return [];
  const adjoined: Spot[] = [];
  // Unlike `matchAll`, this does not copy the pattern for each line.
  for (let found; (found = ADJOINED.exec(line.text));) {
    adjoined.push(spot(line, found[1], ...found.slice(2).filter(Boolean)));
  }
  const spots = adjoined.length > 0 ? adjoined : apart(line);
  return spots.filter(({ path }) => !isLibraryPath(path));
}

/** A path in one part of the line, and its position in another. */
function apart(line: Line): Spot[] {
  const numbers = APART.exec(line.text)?.slice(1).filter(Boolean);
  if (!numbers) return [];
  return pathsOn(line.text).map((path) => spot(line, path, ...numbers));
}

/** Every word that may be a file's path. */
export function pathsOn(text: string): string[] {
  return [...text.matchAll(PATHS)].map(([, path = '']) => path);
}

/** What a line says apart from the positions in it. */
export function withoutMentions(text: string): string {
  const rest = text.replace(ADJOINED, '');
  return rest === text && APART.test(text) ? text.replace(PATHS, '') : rest;
}

/** Whether a line names a position, in the repository or outside it. */
export function namesPosition(text: string): boolean {
  return text.search(ADJOINED) >= 0;
}

export function startsWithPosition(text: string): boolean {
  return text.trimStart().search(ADJOINED) === 0;
}
