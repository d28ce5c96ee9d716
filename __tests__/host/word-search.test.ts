import fc from 'fast-check';
import { LONG_NAME, PatternSearch, WordSearch } from '../../src/host/word-search.js';

const OPTIONS = { seed: 11, numRuns: 300 };

// So few letters that words overlap, share their hashes and nearly match.
const text = (constraints) =>
  fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\xff'), size: 'max', ...constraints });
const bytesOf = (value) => Buffer.from(value, 'latin1');

test.each([4, 7, 40])('finds the first word of %i bytes or more in any range', (minLength) => {
  const words = fc.array(text({ minLength, maxLength: minLength + 5 }), { minLength: 1 });
  const pieces = fc.array(fc.oneof(text({ maxLength: 90 }), fc.nat()));
  const property = fc.property(words, pieces, fc.nat(99), fc.nat(9), (words, pieces, from, cut) => {
    const whole = pieces
      .map((each) => (typeof each === 'string' ? each : words[each % words.length]))
      .join('');
    const end = Math.max(whole.length - cut, 0);
    const search = WordSearch.create(words.map(bytesOf), bytesOf(whole));
    search.load(bytesOf(whole));

    const spans = [...whole].flatMap((_, start) =>
      words
        .filter((word) => start >= from && whole.slice(0, end).startsWith(word, start))
        .map((word) => [start, start + word.length]),
    );
    const found = search.find(from, end);
    expect(found === -1).toBe(spans.length === 0);
    expect(spans.some(([start, end]) => start <= found && found < end)).toBe(found !== -1);
    expect(spans.filter(([, end]) => end <= found)).toEqual([]);
  });
  fc.assert(property, OPTIONS);
});

test.each([
  ['WebAssembly', (words) => WordSearch.create(words, Buffer.of())],
  ['a pattern', (words) => new PatternSearch(words)],
])('finds the bounds of each line with a word, by %s', (_, create) => {
  const word = 'abba';
  const search = create([bytesOf(word)]);
  const property = fc.property(text({ maxLength: 2000 }), fc.nat(3), (some, skipped) => {
    const whole = `${some}${word}\n`;
    const lines = [...whole.matchAll(/.*\n/g)].slice(skipped);
    search.load(bytesOf(whole));
    expect(Array.from(search.findLines(lines[0]?.index ?? whole.length, whole.length))).toEqual(
      lines
        .filter(([line]) => line.includes(word))
        .flatMap(({ 0: line, index }) => [index, index + line.length - 1]),
    );
  });
  fc.assert(property, OPTIONS);
});

test('finds the start of a long name at every alignment, and passes over a short one', () => {
  const search = WordSearch.create([Buffer.from('key_')], Buffer.of());
  const finds = (value) => {
    search.load(Buffer.from(value));
    return search.findInLongName(value.length) >= 0;
  };
  const name = 'key_azAZ09-'.padEnd(LONG_NAME, 'x');
  for (let margin = 0; margin < 200; margin++) {
    expect(finds(' '.repeat(margin) + name)).toBe(true);
    expect(finds(`${' '.repeat(margin)}${name.slice(0, -1)} `)).toBe(false);
  }
});

test('counts the newlines in any range, also of a text that outgrows the last', () => {
  const search = WordSearch.create([], Buffer.of());
  const property = fc.property(text({ maxLength: 300 }), fc.nat(50), (whole, from) => {
    search.load(bytesOf(whole));
    expect(search.countNewlines(from, whole.length)).toBe(whole.slice(from).split('\n').length - 1);
  });
  fc.assert(property, OPTIONS);

  search.load(Buffer.alloc(5_000_000, '\n'));
  expect(search.countNewlines(1, 5_000_000)).toBe(4_999_999);
});
