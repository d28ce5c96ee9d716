import type { Located } from '../../../model/plan.js';
import type { Source } from '../../markdown/document.js';
import type { Data } from '../../markdown/front-matter.js';
import { saysNothing } from '../../values/blanks.js';

const MOST_LINES = 400;

/** The scalar or the list under a key of the front matter, or under a key nested in it. */
export function valuesOf({ frontMatter, lines }: Source, ...keys: string[]): Located[] {
  if (!frontMatter) return valuesInBrokenYaml(lines, keys.at(-1) ?? '');
  const data = keys.reduce<Data | undefined>(
    (outer, key) => outer?.entries?.find(([name]) => name.replace('-', '_') === key)?.[1],
    frontMatter,
  );
  return (data?.items ?? (data ? [data] : []))
    .map((item) => ({ value: textOf(item, item !== data).trim(), line: item.line }))
    .filter(({ value }) => value !== '' && !saysNothing(value));
}

/** To YAML, the item `- a.go (new: a test)` is a map. */
function textOf({ text, entries: [entry] = [] }: Data, isItem: boolean): string {
  if (text !== undefined || !entry || !isItem) return text ?? '';
  const [key, { text: value = '' }] = entry;
  return /^\w+$/.test(key) ? value : `${key}: ${value}`;
}

/** GSD reads its front matter leniently, so an unquoted colon or backtick in it is common. */
function valuesInBrokenYaml(lines: readonly string[], key: string): Located[] {
  const head = lines[0]?.trimEnd() === '---' ? lines.slice(0, MOST_LINES) : [];
  const end = head.findIndex((text, index) => index > 0 && text.trimEnd() === '---');
  const start = head
    .slice(0, Math.max(0, end))
    .findIndex((text) => text.trimStart().startsWith(`${key}:`));
  if (start < 0) return [];
  const inline = (head[start] ?? '')
    .trim()
    .slice(key.length + 1)
    .trim();
  const values = (inline.startsWith('[') ? inline.slice(1, -1).split(',') : [inline]).map(
    (value) => ({ value, line: start + 1 }),
  );
  for (let index = start + 1; /^\s*(?:- |#)/.test(head[index] ?? ''); index++) {
    values.push({ value: (head[index] ?? '').replace(/^\s*(?:- |#.*)/, ''), line: index + 1 });
  }
  return values
    .map(({ value, line }) => ({ value: value.trim().replace(/^(["'])(.*)\1$/, '$2'), line }))
    .filter(({ value }) => value !== '');
}
