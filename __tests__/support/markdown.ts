import { remark } from 'remark';
import remarkGfm from 'remark-gfm';

export function nodesOf(markdown) {
  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  return flatten(remark().use(remarkGfm).parse(markdown));
}

/** What GitHub would treat as more than text. */
export function markupIn(markdown) {
  const nodes = nodesOf(markdown);
  const ofType = (...types) => nodes.filter(({ type }) => types.includes(type));
  const matches = (some, pattern) => some.flatMap(({ value }) => value.match(pattern) ?? []);
  const isBare = ({ url, children }) => children?.length === 1 && url.endsWith(children[0].value);
  return {
    tags: matches(ofType('html'), /(?<=<\/?)[a-z]+/gi),
    mentions: matches(ofType('text', 'html'), /@\w+/g),
    hiddenLinks: ofType('link', 'image', 'definition')
      .filter((node) => !isBare(node))
      .map(({ url }) => url),
    raggedTables: ofType('table').filter(
      ({ children }) => new Set(children.map((row) => row.children.length)).size > 1,
    ).length,
  };
}
