// A GSD plan only looks like XML: `&&` and `<` stand unescaped in it, and its fences need not close.
import type { Located } from '../../../model/plan.js';
import type { Span } from '../common/sections.js';

const TASK_TAG = /^[ \t]*<task(?=[\s>]|$)|<\/task>(?!`)/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The outermost `<task>` elements that open a line. */
export function taskSpans(lines: readonly string[]): Span[] {
  const tags = lines.flatMap((text, index) =>
    [...text.matchAll(TASK_TAG)].map(([tag]) => ({
      index,
      opens: !tag.startsWith('</'),
      indent: tag.indexOf('<'),
    })),
  );
  const isBalanced = tags.filter(({ opens }) => opens).length * 2 <= tags.length;
  const spans: Span[] = [];
  let open: { span: Span; indent: number; depth: number } | undefined;
  for (const { index, opens, indent } of tags) {
    // Where an end tag is missing, a task that is indented no further is the next one.
    if (open && opens && !isBalanced && indent <= open.indent) {
      open.span.end = index;
      open = undefined;
    }
    if (open) {
      open.depth += opens ? 1 : -1;
      if (open.depth > 0) continue;
      open.span.end = index + 1;
      open = undefined;
    } else if (opens) {
      open = { span: { start: index, end: lines.length }, indent, depth: 1 };
      spans.push(open.span);
    }
  }
  return spans;
}

/**
 * The content of the first element called `name`. It must open a line or follow another tag, since
 * prose and commands quote tags too.
 */
export function element({ value: text, line }: Located, name: string): Located | undefined {
  const opening = new RegExp(String.raw`(?:^|>)[ \t]{0,40}<${name}(?: [^<>\n]{0,200})?>`, 'm').exec(
    text,
  );
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const end = text.slice(start).search(new RegExp(`</${name}>(?![\`'"])`));
  const content =
    end < 0
      ? text
          .slice(start)
          .split(/\n[ \t]*<\/?\w+>/, 1)
          .join('')
      : text.slice(start, start + end);
  const blank = /^\s*/.exec(content)?.[0] ?? '';
  return {
    value: content.slice(blank.lastIndexOf('\n') + 1).trimEnd(),
    line: line + (text.slice(0, start) + blank).split('\n').length - 1,
  };
}

/** The text with the elements of these names blanked, and every other line in its place. */
export function without(source: Located, names: readonly string[]): Located {
  let { value } = source;
  for (const name of names) {
    const start = value.search(new RegExp(String.raw`(?<=(?:^|>)[ \t]{0,40})<${name}>`, 'm'));
    const end = value.lastIndexOf(`</${name}>`);
    if (start < 0 || end < start) continue;
    value =
      value.slice(0, start) + value.slice(start, end).replace(/[^\n]+/g, '') + value.slice(end);
  }
  return { ...source, value };
}

export function attribute(text: string, name: string): string | undefined {
  const tag = /<\w+(?:"[^"]*"|[^">])*/.exec(text.slice(0, 2000))?.[0] ?? '';
  return new RegExp(String.raw`\s${name}=(?:"([^"]*)"|'([^']*)')`).exec(tag)?.slice(1).join('');
}

export function decoded(text: string): string {
  return text
    .replace(/<!\[CDATA\[|\]\]>/g, '')
    .replace(/&(amp|lt|gt|quot|apos);/g, (_, name: string) => ENTITIES[name] ?? '');
}
