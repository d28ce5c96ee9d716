export const CONFIG = '.pantheon/config.json';
export const PLAN = 'phases/01-greeting/PLAN.md';
export const GREET = 'exports.greet = (name) => `Hello, ${name}`;\n';

/** The files of a project with these sensors and settings. */
export function project(sensors = { test: 'node --version' }, settings = {}) {
  return { [CONFIG]: { sensors, ...settings }, 'README.md': '# Shop\n' };
}

/** A sensor that prints lint.log, and fails unless that is empty. */
export const REPLAY = 'cat lint.log; test ! -s lint.log';

const TAX_TEST = "test('adds tax', () => assert.equal(total(100), 120));\n";
const REFUND_TEST = "test('refunds', () => assert.equal(refund('order-1'), false));\n";

/** Some code with two tests, and changes to those tests alone. */
export const CART = {
  files: {
    'src/cart.js': 'exports.total = (net) => net * 1.2;\nexports.refund = (id) => id === "paid";\n',
    'test/cart.test.js': TAX_TEST + REFUND_TEST,
  },
  removesTest: { 'test/cart.test.js': REFUND_TEST },
  skipsTest: { 'test/cart.test.js': TAX_TEST.replace('test', 'test.skip') + REFUND_TEST },
  focusesTest: { 'test/cart.test.js': TAX_TEST.replace('test', 'test.only') + REFUND_TEST },
  hidesTest: { 'test/cart.test.js': `// ${TAX_TEST}${REFUND_TEST}` },
  addsSkippedTest: {
    'test/cart.test.js': `${TAX_TEST}${REFUND_TEST}test.skip('rounds', () => assert.equal(round(1.5), 2));\n`,
  },
};

export function rulesOf(result) {
  return result.findings.map(({ rule, severity }) => `${severity} ${rule}`);
}
