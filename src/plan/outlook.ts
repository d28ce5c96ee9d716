// Quick looks at a plan's text, which spare a pull request the parsing of every old plan.
import { posix } from 'node:path';
import { mayBeNative, nativeMarksIn } from './formats/pantheon.js';
import { homeOf } from './locations.js';
import { recognise } from './recognise.js';

const OPEN_BOX = /^[ \t]{0,40}[-*+] \[[^xX\]\n]\](?!\(|\\?\*[ \d])/m;
const TICKED_BOX = /^[ \t]{0,40}[-*+] \[[xX]\]/m;
const SEPARATORS = /[\s`,;:"'|<>]+/;

export function mayBePlan(path: string, text: string): boolean {
  // Among another tool's plans, a note that speaks of an audit or a rollback is no native plan.
  const isNative = homeOf(path) ? nativeMarksIn(text) > 0 : mayBeNative(path, text);
  return isNative || recognise(path, text) !== undefined;
}

/** In the formats whose tasks are done when their boxes are ticked, none is left open. */
export function isTickedOff(path: string, text: string): boolean {
  if (OPEN_BOX.test(text) || !TICKED_BOX.test(text)) return false;
  const format = recognise(path, text)?.format;
  return format !== undefined && !format.ignoresBoxes;
}

/** Tests whether a text may declare one of `paths`: by its name, by a folder above it, or by a glob. */
export function mentionTest(paths: readonly string[]): (text: string) => boolean {
  const names = new Set(paths.flatMap(withFolders));
  const extensions = new Set(paths.map((path) => posix.extname(path)));
  const matches = (word: string): boolean => {
    const path = word
      .replaceAll('\\_', '_')
      .replaceAll('\\', '/')
      .replace(/^\*\*(?!\/)|^\.?\//, '');
    const wildcard = path.search(/[*{]/);
    if (wildcard < 0) return names.has(path) || names.has(path.replace(/^[([]|[.)\]]{1,3}$/g, ''));
    const folder = path.slice(0, path.lastIndexOf('/', wildcard) + 1);
    return (
      names.has(folder) ||
      names.has(path.slice(0, wildcard)) ||
      (folder === '' && path.includes('*.') && extensions.has(posix.extname(path)))
    );
  };
  // Without its slash, a folder's name is only taken for one in backticks.
  return (text) =>
    text
      .replace(/`([\w./-]{1,200})`/g, '$1 $1/')
      .split(SEPARATORS)
      .some(matches);
}

function withFolders(path: string): string[] {
  return [path, ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}
