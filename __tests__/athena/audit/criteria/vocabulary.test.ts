import { english } from '../../../../src/athena/audit/criteria/english/language.js';
import { portuguese } from '../../../../src/athena/audit/criteria/portuguese/language.js';

// A missing comma at the end of a line would silently join two entries into one that never matches.
test.each([
  ['English', english],
  ['Portuguese', portuguese],
])('every %s entry is words with single spaces between them', (_, { vocabulary, senses }) => {
  const entries = [...Object.values(vocabulary), ...Object.values(senses)].flatMap((list) =>
    list.split(/,\s*/),
  );
  expect(entries.length).toBeGreaterThan(1000);
  expect(entries.filter((entry) => !/^\S+( \S+)*$/.test(entry))).toEqual([]);
});
