import { decodeText, refuseNul } from '../../src/host/encoding.js';
import { planText } from '../support/plans.js';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const SAVED_AS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': utf16,
  'UTF-16 LE with a mark': (text) => utf16(`\uFEFF${text}`),
  'UTF-16 BE': (text) => utf16(text).swap16(),
  'UTF-16 BE with a mark': (text) => utf16(`\uFEFF${text}`).swap16(),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1'),
};

describe.each(Object.entries(SAVED_AS))('saved as %s', (_, save) => {
  test.each([
    ['nothing', ''],
    ['a heading', '# Plan\n'],
    ['a short config', '{"circuitBreaker":2}'],
    ['a few accents', 'Größe: 5 €\n'],
    ['a mention of another charset', 'Add `<meta charset="utf-8">` to the café page.\n'],
    ['a plan', planText({ ending: 'Não há exceções.' })],
    ['a late accent', `${'plain words\n'.repeat(30_000)}café\n`],
    ['source with a NUL', "test.skip('adds', () => {}); // \0\n"],
  ])('%s keeps its text', (_, text) => {
    expect(decodeText(save(text))).toBe(text);
    expect(decodeText(save(text.replaceAll('\n', '\r\n')))).toBe(text);
  });
});

test('a NUL is refused with its line', () => {
  expect(() => refuseNul('a\nb\0', 'PLAN.md')).toThrow(
    expect.objectContaining({ path: 'PLAN.md', line: 2, fix: 'Save it as UTF-8.' }),
  );
});
