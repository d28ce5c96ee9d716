import { posix } from 'node:path';
import { isFileName } from '../../model/file-name.js';
import { withoutLinks } from '../markdown/inline.js';

const LETTER = String.raw`[^\s\`,;()"“”.:!?]`;
const WORD = `(?:[.:!?]{0,3}${LETTER}){1,400}`;
const TOKEN = new RegExp(String.raw`\`[^\`]+\`|[.;!?](?=\s|$)|\n|${WORD}`, 'g');
const LONGEST_PATH = 300;
const MEMBER =
  /^(?:process|import\.meta|req|res|request|response|ctx|self|this)\.(?:env|json|sum)$/i;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|three|d3|chart|nest)\.js$/i;

const PATH_RUN = /(?:\{[\w.,-]{1,200}\}|[\w@$%~.+*/\\:<>()[\]-]){3,400}/g;
const SOURCE_ROOT = /^(?:src|lib|apps?|packages|tests?|docs|scripts|internal|cmd|pkg|crates)\/\w/i;
const ELSEWHERE =
  /[<>$%~]|\.\.|^\/(?:users|home|tmp|etc|usr|var|api)\/|^[\w.-]+\.(?:com|org|io|dev|net)\//i;
const IN_FOLDER = /^[`*]{0,3} (?:in|under|to|at) [`*]{0,3}$/;

/** The words, inline code and sentence ends of some prose. */
export function tokensOf(text: string): string[] {
  return withoutLinks(text).match(TOKEN) ?? [];
}

/** The file that a token of prose names, if it names one. */
export function fileNamedBy(token: string): string | undefined {
  if (token.length > LONGEST_PATH) return undefined;
  const path = token
    .replace(/^`|`$|^\*\*(?!\/)|(?<!\/)\*\*$/g, '')
    .replaceAll('\\_', '_')
    .replaceAll('\\', '/')
    .replace(/:\d+(?:-\d+)?$/, '');
  // A leading slash is a route more often than a file.
  if (PRODUCT.test(path) || MEMBER.test(path) || /[\s<>$]|^\/|:\/\//.test(path)) return undefined;
  return isFileName(posix.basename(path)) ? posix.normalize(path) : undefined;
}

export function filesMentionedIn(text: string): string[] {
  return tokensOf(text).flatMap((token) => fileNamedBy(token) ?? []);
}

/** The files, folders and globs in some prose, even where other signs cling to them. */
export function pathsMentionedIn(source: string): string[] {
  const text = withoutLinks(source);
  const paths: string[] = [];
  let end = 0;
  for (const { 0: run, index } of text.matchAll(PATH_RUN)) {
    const path = pathIn(run);
    if (path === undefined) continue;
    const name = paths.at(-1) ?? '/';
    // "Create Cart.swift in Sources/Shop/" names one file.
    const holdsName =
      path.endsWith('/') && !name.includes('/') && IN_FOLDER.test(text.slice(end, index));
    paths.push(holdsName ? `${path}${paths.pop()}` : path);
    end = index + run.length;
  }
  return paths;
}

function pathIn(run: string): string | undefined {
  if (!/[./]|file|LICENSE|OWNERS/.test(run) || /:\d*[/\\]/.test(run)) return undefined;
  const parts = run
    .replace(/\\(?=[_*[\]])/g, '')
    .replaceAll('\\', '/')
    .split(':');
  return parts
    .map(withoutDecoration)
    .find(isPath)
    ?.replace(/^\.?\//, '');
}

function withoutDecoration(text: string): string {
  const path = text
    .replace(/^[([]{0,2}\*\*(?!\/)|(?<!\/)\*\*[.)\]]{0,3}$/g, '')
    .replace(/(?<=[\w/*}])[.)\]]{1,4}_?$/, '')
    .replace(/(?<=\.[a-z]{1,10}|\/)[_*]$/i, (mark, at: number, all: string) =>
      mark === '*' && all[at - 1] === '/' ? mark : '',
    )
    .replace(/(?<=\.[a-z]{1,10})\([^/]*$/i, '');
  // A bracket that a later one closes is part of a name, as in `(shop)/[id].ts`.
  return path.replace(/^[^()/]*\((?![^()]*\))|^\[(?![^[\]]*\])/, '');
}

function isPath(path: string): boolean {
  const name = posix.basename(path);
  const wildcards = path.match(/\*+/g)?.length ?? 0;
  if (ELSEWHERE.test(path) || PRODUCT.test(name) || MEMBER.test(path) || wildcards > 3) {
    return false;
  }
  if (isFileName(name)) return !/^[*.]+\.\w+$|^\.\w+\.(?:[jt]sx?)$/.test(path) || /rc\./.test(path);
  if (!/^\.?\w[^/]*\/|^\.\/\w/.test(path) || /^[\d./]+$/.test(path)) return false;
  return SOURCE_ROOT.test(path) || /(?:\/\**|[\w*]\.[a-z][a-z\d]{0,11})$/.test(path);
}
