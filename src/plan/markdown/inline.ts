export interface CodeSpan {
  start: number;
  end: number;
  code: string;
}

const LINK = /\[([^[\]]{1,300})\]\([^()\s]{0,500}\)/g;
const WRAPPED = /^(\*{1,3}|_{1,3}|`+|"|')(?![*_`])(.*[^*_`])\1$/s;

/** The inline code of a text, in order, found in linear time. */
export function codeSpans(text: string): CodeSpan[] {
  const runs = [...text.matchAll(/`+/g)].map((run) => ({ at: run.index, size: run[0].length }));
  const nextOfSize = new Map<number, number>();
  const closers: (number | undefined)[] = [];
  for (const { at, size } of runs.toReversed()) {
    closers.push(nextOfSize.get(size));
    nextOfSize.set(size, at);
  }
  const spans: CodeSpan[] = [];
  for (const { at, size } of runs) {
    const closer = closers.pop();
    if (closer === undefined || at < (spans.at(-1)?.end ?? 0)) continue;
    const code = text.slice(at + size, closer);
    spans.push({ start: at, end: closer + size, code: code.replaceAll('\n', ' ').trim() });
  }
  return spans;
}

/** The text with each character of its inline code replaced by `mark`, so that offsets still hold. */
export function maskCode(text: string, mark = ' '): string {
  let masked = '';
  for (const { start, end } of codeSpans(text)) {
    masked += text.slice(masked.length, start) + mark.repeat(end - start);
  }
  return masked + text.slice(masked.length);
}

export function withoutLinks(text: string): string {
  return text.replace(LINK, '$1');
}

/** Undoes the escapes that editors and formatters add, as in `PENDING\_AUDIT`. */
export function unescaped(text: string): string {
  return text.replace(/\\([_*[\]<>#|~-])/g, '$1');
}

/** Takes off emphasis, quotes or backticks that surround the whole text. */
export function unwrapped(text: string): string {
  let inner = text.trim();
  for (let layer = 0; layer < 3 && inner.length < 1000; layer++) {
    const [, marker = '', content] = WRAPPED.exec(inner) ?? [];
    if (content === undefined || content.includes(marker)) break;
    inner = content.trim();
  }
  return inner;
}

/** A short value as it reads when rendered. */
export function plain(text: string): string {
  return unwrapped(unescaped(withoutLinks(text)).replace(/\*\*|`/g, ''));
}

/** Lower-case words without accents or punctuation, for comparing with a vocabulary. */
export function folded(text: string): string {
  const spaced = text.replace(/\(e?s\)/g, '').replace(/([a-z])([A-Z])/g, '$1 $2');
  const unaccented = spaced.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return unaccented.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
}

export function oneLine(text: string): string {
  return text.replaceAll('\n', ' ').trim();
}
