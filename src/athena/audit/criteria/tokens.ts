export interface Token {
  /** A literal is code, a quotation, a path or an identifier; a command is code with arguments. */
  kind: 'word' | 'name' | 'number' | 'literal' | 'command' | 'mark';
  /** The form by which vocabularies know the token. */
  key: string;
  start: number;
  end: number;
}

const CODE = /``.{1,300}?``|`[^`]+`/u;
const QUOTATION = /"[^"]*"|“[^“”]*”|«[^«»]*»|‘[^‘’]*’|'[^']{1,200}'(?![\p{L}\d])/u;
const TAG = /<\/?\p{L}[^<>]{0,80}>/u;
const SYMBOL = /[<>=≤≥]=?|[-=]>|→|[,;:()—–.!?]|-(?=\s)/u;
/** Anything up to a space; punctuation belongs to it only when more follows, as in `a.ts`. */
const CHUNK = /(?:[\p{L}\p{M}\d_/\\@#$%~+-]|[.:=](?=[\p{L}\d/\\])|['’](?=\p{L})|,(?=\d))+/u;
const TOKEN = new RegExp(
  `(${CODE.source})|(${QUOTATION.source}|${TAG.source})|(->|-(?=\\s))|(${CHUNK.source})|${SYMBOL.source}`,
  'gu',
);

const PLAIN_WORD = /^\p{L}[\p{L}\p{M}'’-]*$/u;
const CAMEL_CASE = /\p{Ll}\p{Lu}/u;
const NUMBER = /^(?:R?\$|[~+-])?\d/;
const ITALIC = /^_(\p{L}+)_$/u;
const SENTENCE_STARTS_AFTER = /^[.!?:;—–-]$/;

/** Without their accents, these Portuguese verbs would be other common words. */
const KEEPS_ACCENT = new Set(['é', 'está', 'dá']);

/** Lower case and no accents, since people often leave them out. */
export function keyOf(word: string): string {
  const lower = word.toLowerCase();
  if (KEEPS_ACCENT.has(lower)) return lower;
  return lower.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'");
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, 1: code, 2: quoted, 4: chunk, index } of text.matchAll(TOKEN)) {
    const word = chunk?.replace(ITALIC, '$1');
    let kind: Token['kind'] = 'mark';
    if (code !== undefined) kind = /^`+[\w./-]+ /.test(code) ? 'command' : 'literal';
    else if (quoted !== undefined) kind = 'literal';
    else if (word !== undefined) kind = kindOf(word, tokens.at(-1));
    tokens.push({ kind, key: keyOf(word ?? written), start: index, end: index + written.length });
  }
  return capitalsMarkNames(tokens) ? tokens : tokens.map(asWord);
}

function kindOf(chunk: string, previous: Token | undefined): Token['kind'] {
  if (NUMBER.test(chunk)) return 'number';
  if (!PLAIN_WORD.test(chunk) || CAMEL_CASE.test(chunk)) return 'literal';
  const startsSentence = previous === undefined || SENTENCE_STARTS_AFTER.test(previous.key);
  return !startsSentence && /^\p{Lu}/u.test(chunk) ? 'name' : 'word';
}

/** In Title Case or in capitals, a capital letter says nothing. */
function capitalsMarkNames(tokens: readonly Token[]): boolean {
  return tokens.some(({ kind }, index) => kind === 'word' && index > 0);
}

function asWord(token: Token): Token {
  return token.kind === 'name' ? { ...token, kind: 'word' } : token;
}
