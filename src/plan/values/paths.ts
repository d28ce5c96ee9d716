import { posix } from 'node:path';
import type { DeclaredPath } from '../../model/plan.js';
import type { Entry } from '../markdown/fields.js';
import { withoutLinks } from '../markdown/inline.js';
import { isFileName } from '../../model/file-name.js';
import { opensWithNothing } from './blanks.js';

const MAX_PATH_LENGTH = 1024;
const CODE = '(?<!`)`+(?<code>[^`]+)`+|"(?<quoted>[^"]{1,300})"';
const REMARK = String.raw`(?<remark>\([^()]{0,300}\)(?![\w/]))`;
const WORD = String.raw`(?:\{[^{}\s]{1,200}\}|[^\s,;\`])+`;
const TOKEN = new RegExp(`${CODE}|${REMARK}|[,;\n]|${WORD}`, 'g');
/** A full stop that follows a code span or a remark is no path. */
const STOP = /(?<=[`)])\.(?=\s|$)/g;
const SEPARATOR = /^(?:[,;\n+&→⇒]|[-=]>|and|e|or|to|para)$/;
const CLAUSE_END = /^[,;\n]$/;
const INTRODUCES = /:[*_]*$/;
/** As in "Redis/Postgres settings"; Swift and Unity give their folders capitals too. */
const PAIR_OF_NAMES = /^(?!(?:Sources?|Tests|Assets|Packages)\/)[A-Z]\w*\/[A-Z]\w*$/;
const NOUN = /^(?!(?:for|to|with|in|if|as|and|or|only|folder|directory)\b)[a-z]+\.?$/;
const ONLY_READ = new RegExp(
  String.raw`^[\s*_([]*(?:read(?:s|[- ]only)?|reference(?: only)?|(?:somente |apenas )?leitura)[*_]*[:)\]]|` +
    String.raw`[(—–-] ?(?:read[- ]only|reference only|unchanged|not modified|(?:somente|apenas) leitura)[).]?$`,
  'i',
);

/** Where a word stands: in a list, before its first path, in a remark, or after a remark's comma. */
type Place = 'list' | 'lead' | 'remark' | 'clause';

/** The files, folders and globs that a field lists, without the remarks around them. */
export function pathsOf(entries: readonly Entry[]): DeclaredPath[] {
  const paths: DeclaredPath[] = [];
  const parents: { indent: number; folder?: DeclaredPath; isLeaf: boolean }[] = [];
  for (const { text, line, indent } of entries.flatMap(linesOfFence)) {
    while ((parents.at(-1)?.indent ?? -1) >= Math.max(indent, 0)) parents.pop();
    const { folder, isLeaf } = parents.at(-1) ?? {};
    // What is nested under a file describes it.
    if (isLeaf) continue;
    const written = opensWithNothing(text) ? [] : pathsIn(text);
    const onlyRead = written.length <= 1 && ONLY_READ.test(text);
    const found = (onlyRead ? [] : written).map((path) => ({ value: within(folder, path), line }));
    // A folder with files listed under it stands for those files.
    if (found.length > 0 && folder && paths.at(-1) === folder) paths.pop();
    for (const path of found) paths.push(path);
    const last = found.at(-1);
    const isFolder = last?.value.endsWith('/') ?? false;
    if (indent < 0) continue;
    parents.push({
      indent,
      folder: isFolder ? last : folder,
      isLeaf: onlyRead || (last !== undefined && !isFolder),
    });
  }
  return paths;
}

function within(folder: DeclaredPath | undefined, path: string): string {
  return !folder || path.startsWith(folder.value) ? path : posix.join(folder.value, path);
}

function linesOfFence(entry: Entry): Entry[] {
  if (!entry.fence) return [entry];
  return entry.text.split('\n').map((text, offset) => ({
    ...entry,
    text: text.split(/(?:^|\s)#/)[0] ?? '',
    line: entry.line + offset,
  }));
}

/** Paths come first, or after a word such as "Create:"; the words after a path are a remark. */
function pathsIn(text: string): string[] {
  const tokens = [...withoutLinks(text).replace(STOP, ';').matchAll(TOKEN)].filter(
    ({ groups }) => !groups?.remark,
  );
  const paths: string[] = [];
  let place: Place = 'list';
  for (const [index, { 0: token, groups }] of tokens.entries()) {
    if (SEPARATOR.test(token)) {
      if (place === 'remark' && CLAUSE_END.test(token)) place = 'clause';
      continue;
    }
    const code = groups?.code ?? groups?.quoted;
    const next = tokens[index + 1]?.[0] ?? ',';
    const standsAlone = CLAUSE_END.test(next) && !INTRODUCES.test(token);
    const isProse = PAIR_OF_NAMES.test(token) && NOUN.test(next);
    const found = (code?.split(', ') ?? [bare(token)])
      .map(normalised)
      .filter((path) => !isProse && accepts(place, path, code !== undefined, standsAlone));
    for (const path of found) paths.push(path);
    if (found.length > 0) place = INTRODUCES.test(token) ? 'remark' : 'list';
    else if (INTRODUCES.test(token) && place !== 'remark') place = 'list';
    else place = paths.length === 0 ? 'lead' : 'remark';
  }
  return paths;
}

function accepts(place: Place, path: string, isCode: boolean, standsAlone: boolean): boolean {
  if (path === '' || path.length > MAX_PATH_LENGTH || place === 'remark') return false;
  if (place === 'clause') return isFileName(posix.basename(path));
  if (looksLikePath(path)) return true;
  if (place === 'lead') return isCode && standsAlone;
  return isCode || (standsAlone && /^(?!etc$)(?:\.?\w[\w.-]*|[.*~]+)$/.test(path));
}

function bare(token: string): string {
  if (token.length > MAX_PATH_LENGTH) return '';
  return token
    .replace(/\\([_*[\]])(?<!\w\\\*)/g, '$1')
    .replace(/^(\*\*|')(?![/*])(.+)\1:?$/, '$2')
    .replace(/(?<=[\w/*])[.:]$/, '');
}

function looksLikePath(path: string): boolean {
  if (/^(?:e\.g|i\.e|and\/or|n\/a|\w+:\/.*)$/i.test(path) && !/^[a-z]:/i.test(path)) return false;
  if (
    /^(?:create|new|add|modify|update|edit)\/(?:modify|modified|update|edit|create):?$/i.test(path)
  ) {
    return false;
  }
  return /[\w*.~]\/|\/[\w*.]|[\w*}]\.[a-z{*]/i.test(path) || isFileName(path);
}

/** With forward slashes, and without `./` or a line number. Whether it may be used is not judged. */
function normalised(path: string): string {
  const trimmed = path
    .trim()
    .replaceAll('\\', '/')
    .replace(/(?::\d+(?:[-–:,]\d+){0,9}|#L\d+(?:-L?\d+)?)$/, '')
    .replace(/ \([^()/]*\)$/, '');
  return trimmed === '' ? '' : posix.normalize(trimmed);
}
