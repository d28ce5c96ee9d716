import type { Language } from './language.js';

export interface Span {
  start: number;
  end: number;
}

/** Source code in which a pattern cannot mistake a comment or a string for code. */
export interface Source {
  text: string;
  /** As long as `text`, with comments blank and each string reduced to `"   "` on one line. */
  bare: string;
  comments: Span[];
}

const raw = String.raw;
const quoted = (quote: string): string =>
  raw`${quote}[^${quote}\\\n]*(?:\\[^][^${quote}\\\n]*)*${quote}?`;
const between = (open: string, close = open): string => raw`${open}[^]*?(?:${close}|$)`;

const SLASH_COMMENT = raw`\/\/.*|${between(raw`\/\*`, raw`\*\/`)}`;
const CHARACTER = raw`'(?:[^'\\\n]|\\.[^'\n]{0,8})'`;
const REGEX = raw`\/(?<=(?:[(,=:[!&|?;{~]|=>|return|match)\s{0,40}\/)(?![*/>])(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,100}\]){1,300}\/`;
const HEREDOC = raw`<<[~-]?['"]?(?<tag>[A-Z_]{2,40})\b${between('', raw`\n[ \t]*\k<tag>\b`)}`;

const SYNTAX: Record<Language, { comment: string; strings: string[] }> = {
  // After a letter, an apostrophe is JSX text.
  javascript: {
    comment: SLASH_COMMENT,
    strings: [quoted('"'), raw`(?<!\w)${quoted("'")}`, '`', REGEX],
  },
  python: { comment: '#.*', strings: [between('"""'), between("'''"), quoted('"'), quoted("'")] },
  go: { comment: SLASH_COMMENT, strings: [quoted('"'), between('`'), CHARACTER] },
  rust: {
    comment: SLASH_COMMENT,
    strings: [
      between(raw`\br(?<hashes>#{0,9})"`, raw`"\k<hashes>`),
      raw`"[^"\\]*(?:\\[^][^"\\]*)*"?`,
      CHARACTER,
    ],
  },
  java: {
    comment: SLASH_COMMENT,
    strings: [between('"""'), quoted('"'), CHARACTER, '`[^`\\n]{1,300}`'],
  },
  ruby: {
    comment: raw`#.*|${between(raw`(?<![^\n])=begin`, raw`\n=end`)}|\n__END__\b[^]*`,
    strings: [HEREDOC, quoted('"'), quoted("'"), REGEX],
  },
};

const TOKENS = new Map(
  Object.entries(SYNTAX).map(([language, { comment, strings }]) => [
    language,
    new RegExp(`(${comment})|${strings.join('|')}`, 'g'),
  ]),
);

/** A longer file is generated, and one string in it could exhaust the stack of a pattern. */
const LONGEST_SOURCE = 2_000_000;

export function maskSource(text: string, language: Language): Source {
  if (text.length > LONGEST_SOURCE) return { text, bare: '', comments: [] };
  const tokens = new RegExp(TOKENS.get(language) ?? '$^', 'g');
  const comments: Span[] = [];
  let bare = '';
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const start = match.index;
    if (match[0] === '`' && language === 'javascript') tokens.lastIndex = templateEnd(text, start);
    const length = tokens.lastIndex - start;
    bare += text.slice(bare.length, start);
    if (match[1] === undefined) {
      bare += length < 2 ? ' ' : `"${' '.repeat(length - 2)}"`;
    } else {
      bare += match[0].replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
      comments.push({ start, end: tokens.lastIndex });
    }
  }
  return { text, bare: bare + text.slice(bare.length), comments };
}

function templateEnd(text: string, start: number): number {
  const inText = /\\[^]|\$\{|`/g;
  const inCode = /\\[^]|'[^'\n]{0,200}'|"[^"\n]{0,200}"|[`{}]/g;
  const open = ['`'];
  let offset = start + 1;
  while (open.length > 0) {
    const isText = open.at(-1) === '`';
    const pattern = isText ? inText : inCode;
    pattern.lastIndex = offset;
    const token = pattern.exec(text)?.[0];
    if (token === undefined) return text.length;
    offset = pattern.lastIndex;
    if (token === (isText ? '`' : '}')) open.pop();
    else if (token === '`' || token === '{' || token === '${') open.push(token);
  }
  return offset;
}
