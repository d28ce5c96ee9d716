// Whether code is reached always, perhaps or never, as far as its text shows.
import { bracketMatcher, indentedEnd } from '../source/blocks.js';
import type { Declaration, Mark } from './languages/outline.js';

const raw = String.raw;
const IF_TRUE = raw`\bif ?(?:\((?:true|True)\)|(?:true|True)\b)`;
const ALWAYS = new RegExp(IF_TRUE, 'g');
const BRANCH = /\b(?:if|unless|else|switch|case|catch|except|rescue)\b|&&|\|\||\s\?\s/;
const LEAVES = /\b(?:return|next)\b/;
const DOCSTRING = raw`"[^"]*"\s*`;
const EARLY_RETURN = new RegExp(
  raw`^\s*(?:${DOCSTRING})?(?:${IF_TRUE}[\s:{]*)?(?=(?:return|next)[ \t]*[;}\r\n][\s;}]*\w)`,
);
const IF_FALSE = /^([ \t]*)if ?(?:\((?:false|False|0)\)|false|False) ?(?:(\{)|:?\r?$)/gm;

/** Whether a statement depends on a condition, given its block's code before it and its own line. */
export function isBranched(lead: string, statement: string): boolean {
  const lines = lead.split('\n');
  const firstIndent = lines
    .slice(1)
    .find((line) => line.trim() !== '')
    ?.match(/^\s*/)?.[0];
  // Back at the block's own depth, the branches above have all ended.
  const isOutermost = lines.at(-1) === firstIndent && !LEAVES.test(lead);
  return BRANCH.test(((isOutermost ? '' : lead) + statement).replace(ALWAYS, ''));
}

/** Tests that return before they do anything, and blocks under `if (false)`. */
export function unreachable(bare: string, tests: readonly Declaration[]): Mark[] {
  const returns = tests.flatMap((test): Mark[] => {
    const lead = EARLY_RETURN.exec(bare.slice(test.body, test.end))?.[0];
    return lead === undefined ? [] : [{ kind: 'skip', at: test.body + lead.length, covers: test }];
  });
  let closing: ((open: number) => number) | undefined;
  const blocks = Array.from(bare.matchAll(IF_FALSE), (match): Mark => {
    const [whole, indent = '', brace] = match;
    const start = match.index + whole.length;
    closing ??= bracketMatcher(bare);
    const end = brace ? closing(start - 1) : indentedEnd(bare, start, indent.length);
    return { kind: 'skip', at: match.index, covers: { start, end } };
  });
  return [...returns, ...blocks];
}
