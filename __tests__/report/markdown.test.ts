import fc from 'fast-check';
import { code } from '../../src/model/words.js';
import { cell, fence, inline, table } from '../../src/report/markdown.js';
import { markupIn, nodesOf } from '../support/markdown.js';

const PIECES = [
  '`',
  '``',
  '```',
  '|',
  '\\',
  '\n',
  ' ',
  'a',
  '@a',
  '<b>',
  '[a](b)',
  '![a](b)',
  '[a]: b',
  '*',
  '_',
  '~~',
  '#',
  '- ',
  '1. ',
  '>',
  '&lt;',
  '---',
  '=',
];
const awkward = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 12 })
  .map((pieces) => pieces.join(''));
const holds = (check) => fc.assert(fc.property(awkward, check), { seed: 7, numRuns: 1500 });
const typesIn = (markdown) => [...new Set(nodesOf(markdown).map(({ type }) => type))];

test('a message renders as text and code alone', () => {
  holds((text) => {
    expect(['root', 'paragraph', 'text', 'inlineCode']).toEqual(
      expect.arrayContaining(typesIn(inline(text))),
    );
    expect(markupIn(inline(text)).mentions).toEqual([]);
  });
});

test('a cell stays one cell', () => {
  holds((text) => {
    const nodes = nodesOf(table(['a', 'b', 'c'], [[cell(text), cell(code(text)), 'end']]));
    expect(nodes.filter(({ type }) => type === 'tableCell')).toHaveLength(6);
  });
});

test('a fence holds exactly its lines', () => {
  holds((text) => {
    expect(nodesOf(fence([text])).slice(1)).toMatchObject([{ type: 'code', value: text }]);
  });
});

test.each([
  ['[ATHENA-BLOCKED] PENDING_AUDIT', '[ATHENA-BLOCKED] PENDING_AUDIT'],
  ['see `__tests__/a.ts` and __b__', 'see `__tests__/a.ts` and \\_\\_b\\_\\_'],
])('%s is escaped no more than it must be', (message, markdown) => {
  expect(inline(message)).toBe(markdown);
});
