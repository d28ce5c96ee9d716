import { posix } from 'node:path';
import type { DeclaredPath } from '../../model/plan.js';
import type { Entry } from '../markdown/fields.js';
import { withoutLinks } from '../markdown/inline.js';
import { isFileName } from '../../model/file-name.js';
import { opensWithNothing } from './blanks.js';

const MAX_PATH_LENGTH = 1024;
const CODE = '`+(?<code>[^`]+)`+|"(?<quoted>[^"]{1,300})"';
const REMARK = String.raw`(?<remark>\([^()]{0,300}\)(?![\w/]))`;
const WORD = String.raw`(?:\{[^{}\s]{1,200}\}|[^\s,;\`])+`;
const TOKEN = new RegExp(`${CODE}|${REMARK}|[,;\n]|${WORD}`, 'g');
const SEPARATOR = /^(?:[,;\n+&→⇒]|[-=]>|and|e|or|to|para)$/;
const ONLY_READ = new RegExp(
  String.raw`^[\s*_([]*(?:read(?:s|[- ]only)?|reference(?: only)?|(?:somente |apenas )?leitura)[*_]*[:)\]]|` +
    String.raw`[(—–-] ?(?:read[- ]only|reference only|unchanged|not modified|(?:somente|apenas) leitura)[).]?$`,
  'i',
);

/** The files, folders and globs that a field lists, without the remarks around them. */
export function pathsOf(entries: readonly Entry[]): DeclaredPath[] {
  const paths: DeclaredPath[] = [];
  let parent: { indent: number; skips: boolean } | undefined;
  for (const { text, line, indent } of entries.flatMap(linesOfFence)) {
    const nested = parent !== undefined && parent.indent >= 0 && indent > parent.indent;
    if (nested && parent?.skips) continue;
    const onlyRead = ONLY_READ.test(text) && pathsIn(text).length <= 1;
    const found = onlyRead || opensWithNothing(text) ? [] : pathsIn(text);
    for (const value of found) paths.push({ value, line });
    // What is nested under a file describes it.
    const skips = onlyRead || found.some((path) => !path.endsWith('/'));
    if (!nested || skips) parent = { indent, skips };
  }
  return paths;
}

function linesOfFence(entry: Entry): Entry[] {
  if (!entry.fence) return [entry];
  return entry.text.split('\n').map((text, offset) => ({
    ...entry,
    text: text.split(/(?:^|\s)#/)[0] ?? '',
    line: entry.line + offset,
  }));
}

function pathsIn(text: string): string[] {
  const tokens = [...withoutLinks(text).matchAll(TOKEN)].filter(({ groups }) => !groups?.remark);
  const paths: string[] = [];
  let expected = true;
  let inRemark = false;
  tokens.forEach(({ 0: token, groups }, index) => {
    if (SEPARATOR.test(token)) {
      expected ||= !inRemark || /[,;\n]/.test(token);
      return;
    }
    const code = groups?.code ?? groups?.quoted;
    const next = tokens[index + 1]?.[0] ?? ',';
    const standsAlone = expected && !inRemark && /^[,;]$/.test(next) && !/:\W*$/.test(token);
    const candidates = code?.split(/, /) ?? [bare(token)];
    const accepted = candidates.map(normalised).filter((path) => {
      if (path === '' || path.length > MAX_PATH_LENGTH) return false;
      if (inRemark && paths.length > 0) return expected && isFileName(posix.basename(path));
      if (code !== undefined) return !inRemark || looksLikePath(path) || next === ',';
      return looksLikePath(path) || (standsAlone && /^[\w.*~-]+$/.test(path) && path !== 'etc');
    });
    for (const path of accepted) paths.push(path);
    // "Create:" introduces paths; other words start a remark.
    const introduces = /:[*_]*$/.test(token) && accepted.length === 0;
    inRemark =
      accepted.length === 0
        ? !(introduces && (expected || paths.length === 0))
        : inRemark && paths.length > 1;
    expected = introduces && !inRemark;
  });
  return paths;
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
  )
    return false;
  return /[\w*.~]\/|\/[\w*.]|[\w*}]\.[a-z{*]/i.test(path) || isFileName(path);
}

/** With forward slashes, and without `./` or a line number. Whether it may be used is not judged. */
export function normalised(path: string): string {
  const trimmed = path
    .trim()
    .replaceAll('\\', '/')
    .replace(/(?::\d+(?:[-–:,]\d+){0,9}|#L\d+(?:-L?\d+)?)$/, '')
    .replace(/ \([^()/]*\)$/, '');
  return trimmed === '' ? '' : posix.normalize(trimmed);
}
