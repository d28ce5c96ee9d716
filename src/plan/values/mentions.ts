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
