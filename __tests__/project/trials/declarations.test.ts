import { loadParser } from '../../../src/host/parser.js';
import { treeOf } from '../../../src/model/tree.js';
import { declarationFinder } from '../../../src/project/trials/declarations.js';

const TAPE = `test('cart', (t) => {
  t.test('tax', (st) => st.equal(tax(1999), 400, 'rounds up'));
  t.test('fee', (st) => st.equal(fee(100), 0, 'is waived'));
});
`;
const find = declarationFinder(treeOf(new Map([['test/cart.js', TAPE]])), await loadParser(), [
  'test/cart.js',
]);

test.each([
  ['tax', 'tax'],
  ['is waived', 'fee'],
  ['should be equal', undefined],
])('a failure named %j belongs to the test %j', (name, expected) => {
  expect(find({ file: null, suite: null, name, outcome: 'failed' })?.name).toBe(expected);
});

test.each([
  ['when paying in EUR', 2],
  ['when paying in USD', 5],
])('of two tests with one name, that %j is on line %i', async (suite, line) => {
  const text = ['EUR', 'USD']
    .map((currency) => `whenPaying('${currency}', () => {\n  it('rounds', () => check());\n});\n`)
    .join('');
  const file = 'test/pay.js';
  const finder = declarationFinder(treeOf(new Map([[file, text]])), await loadParser(), []);
  expect(finder({ file, suite, name: 'rounds', outcome: 'failed' }).line).toBe(line);
});
