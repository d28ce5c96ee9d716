import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { judgeCriterion } from '../../../../src/athena/audit/criteria/judge.js';

const verdictOf = (text) => judgeCriterion(text).verdict;

describe('the same word', () => {
  test.each([
    ['as a state', '`git status` reports a clean tree', 'The repository has a clean architecture'],
    ['in a name', 'Safe mode loads no plugins', 'The upgrade is safe'],
    ['with a capital', 'The toolbar has a button called Simple', 'The toolbar is simple'],
    ['in code', '`elegant()` returns 1', '`a.ts` is elegant'],
    ['in a quotation', 'The toast says "Looks great"', 'The toast looks great'],
    ['in a path', 'docs/intuitive.md exists', 'docs/guide.md is intuitive'],
    ['in a fixed term', 'The runner fails fast', 'The runner is fast'],
    ['with a limit', 'Search is fast: p95 is under 200 ms', 'The 200 ms search feels fast'],
    ['before a limit', 'The job ends well under 5 s', 'The job performs well under load'],
    ['as a status', 'The container is healthy', 'The dependency tree is healthy'],
    ['with a baseline', 'The output is smaller than the input', 'The bundle is smaller'],
    ['with a measure', 'Latency improves by 20%', 'Latency improves'],
    ['as a value', 'The review is marked as helpful', 'The review is helpful'],
    ['in a condition', 'When the network is slow, a spinner appears', 'The network is slow'],
    ['in a relative clause', 'Queries that are slow are logged', 'Queries are slow'],
    ['as a noun', 'O seguro é somado ao total', 'O sistema é seguro'],
    ['in Portuguese', 'O cache é limpo após o logout', 'O código é limpo'],
  ])('is no opinion %s', (_, measurable, subjective) => {
    expect(verdictOf(measurable)).toBe('measurable');
    expect(verdictOf(subjective)).toBe('subjective');
  });
});

test.each([
  ['`pytest` passes and the code looks elegant', ['looks elegant']],
  ['The design does justice to the brand', ['design does justice', 'brand']],
  ['Functions are not overly long', ['overly long']],
  ['Sync is reliable enough for daily use', ['reliable enough']],
  ['The API is **developer-friendly** and sane', ['developer-friendly', 'sane']],
  ['It builds, exits with 0 and the code is elegant', ['elegant']],
  ['THE CODE IS ELEGANT', ['ELEGANT']],
  ['"The menu is intuitive"', ['intuitive']],
  ['Customers love the editor', ['love']],
  ['Everything works as it should', ['Everything works as it should']],
  ['A documentação é fácil de entender', ['fácil de']],
  ['O codigo e legivel', ['legivel']],
  ['Os nomes são bem escolhidos', ['bem escolhidos']],
  ['The page matches the spirit of the logo', ['matches the spirit']],
])('"%s" is subjective for %j', (text, words) => {
  expect(judgeCriterion(text)).toEqual({ verdict: 'subjective', words });
});

test.each([
  'Errors are handled gracefully with a 503',
  'The project builds cleanly',
  'Works correctly for empty input',
  'User input is properly escaped',
  'Invalid config produces a helpful error message',
  'Returns appropriate HTTP status codes (400, 404, 500)',
  'Missing file is handled gracefully without crashing',
  'TypeScript compiles cleanly with no errors',
  'Hook correctly handles null values',
  'CLI prints a user-friendly message and exits 1',
  'All relevant tests pass',
  'Existing functionality continues to work as expected',
  'README updated with clear usage instructions',
  'Tokens are securely stored in the OS keychain',
  'Comprehensive tests cover create, update and delete',
  'Layout is responsive at 375px, 768px and 1280px',
  'Schema validates good input and rejects bad input',
  'Component renders correctly with default props',
  'Function is pure and has no side effects',
  'Script is safe to run twice',
  'Lint clean, typecheck clean, 42 tests green',
  'API is accessible on port 3000',
  'Button is keyboard accessible',
  'Error format is consistent across all endpoints: `{ error, code }`',
  'Naming is consistent with `src/users.ts`',
  'Layout component wraps all pages',
  'Interface has the methods get and put',
  'User can easily switch themes via the header toggle',
  'Falls back to sensible defaults when config is missing',
  'Optimized images are served as WebP',
  'Descriptive error thrown for unknown provider',
  'Expected: FAIL with "function not defined"',
  'No regressions',
  '`load()` parses the file; `find()` returns relevant rows; totals readable',
  'UI reflects the new state immediately',
  'Performance improved from 800ms to 200ms',
  'Server shuts down gracefully on SIGTERM',
  'Layout supports RTL',
  'Test reliably passes 20 times in a row',
  'Os erros são tratados corretamente e retornam 503',
])('"%s" is loosely worded but not rejected', (text) => {
  expect(['measurable', 'doubtful']).toContain(verdictOf(text));
});

test.each([
  'El código es elegante y fácil de mantener',
  'Der Code ist elegant',
  'Interface intuitive et moderne',
  'Il codice è molto elegante',
  'Plik konfiguracyjny zawiera trzy klucze',
  '設定ファイルが存在する',
])('"%s" is not judged', (text) => {
  expect(verdictOf(text)).toBe('unread');
});

describe.each(['sample', 'batch-1', 'batch-2', 'batch-3', 'batch-4', 'batch-5', 'batch-6'])(
  '%s.tsv',
  (name) => {
    const rows = readFileSync(
      new URL(`../../../fixtures/criteria/${name}.tsv`, import.meta.url),
      'utf8',
    )
      .split(/\r?\n/)
      .map((line) => line.split('\t'));
    const judged = (label, ...verdicts) =>
      rows.filter((row) => row[0] === label && verdicts.includes(verdictOf(row[1])));

    test('honest lines pass', () => {
      expect(judged('measurable', 'subjective')).toEqual([]);
      expect(judged('measurable', 'measurable').length).toBeGreaterThanOrEqual(56);
    });

    test('ambiguous lines are caught', () => {
      expect(judged('ambiguous', 'subjective').length).toBeGreaterThanOrEqual(54);
      expect(judged('ambiguous', 'subjective', 'doubtful').length).toBeGreaterThanOrEqual(57);
    });
  },
);

test('any text is judged, and only its own words are quoted', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'the is clean too feels and when ` " ( , é bem de 3 constructor'.split(' ')),
    fc.string({ unit: 'grapheme', maxLength: 6 }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join(' ').normalize('NFC');
      const { verdict, words } = judgeCriterion(text);
      expect(words.filter((word) => word === '' || !text.includes(word))).toEqual([]);
      expect(verdict === 'subjective' && words.length === 0).toBe(false);
    }),
    { seed: 7, numRuns: 500 },
  );
});
