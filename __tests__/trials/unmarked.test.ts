// What belongs to the tests though its path does not say so.
import { project } from '../support/projects.js';
import {
  BUGGY_TAX,
  CHANGED,
  EXACT,
  gate,
  HEADER,
  judged,
  LOOSE,
  ROUNDS,
  shop,
  TAX,
  testWith,
  WEAKENED,
} from '../support/trials.js';
import { changedRepository } from '../support/repository.js';

describe('a file that declares tests', () => {
  const files = (path, tests, source = TAX) => ({
    ...project({ test: `node ${path}` }),
    'src/cart.js': source,
    [path]: tests,
  });
  const base = files('checks/cart.js', HEADER + ROUNDS + EXACT);

  test('is tried', async () => {
    const changes = files('checks/cart.js', HEADER + LOOSE + EXACT, BUGGY_TAX);
    expect(await judged(base, changes)).toEqual(WEAKENED);
  });

  test('is known to the rules on the diff', async () => {
    expect(await judged(base, files('checks/cart.js', HEADER + EXACT))).toEqual([
      'FAIL',
      ['tests-removed'],
    ]);
  });

  test('costs no trial when it only gains one', async () => {
    const more = `${HEADER + ROUNDS + EXACT}test('nothing', () => assert.equal(tax(0), 0));\n`;
    const { trials, verdict } = await gate(changedRepository(base, { 'checks/cart.js': more }));
    expect([trials, verdict]).toEqual([[], 'PASS']);
  });

  test('is not made of the source by adding one', async () => {
    const inline = `${BUGGY_TAX}require('node:test');\nif (!module.parent) test('loads', () => tax());\n`;
    const atRoot = (source, tests) => ({
      ...project({ test: 'node --test test/cart.test.js' }),
      'cart.js': source,
      'test/cart.test.js': HEADER.replace('src/', '') + tests,
    });
    expect(await judged(atRoot(TAX, ROUNDS), atRoot(inline, LOOSE))).toEqual(WEAKENED);
  });

  test('may be a plain script', async () => {
    const script = (last) =>
      "const assert = require('node:assert');\nconst { tax } = require('../src/cart');\n" +
      `assert.equal(tax(0), 0);\nassert.equal(tax(100), 20);\nassert.${last};\n`;
    expect(
      await judged(
        files('checks/cart.js', script('equal(tax(1999), 400)')),
        files('checks/cart.js', script('ok(tax(1999) > 0)'), BUGGY_TAX),
      ),
    ).toEqual(WEAKENED);
  });

  testWith('pytest --version')('may be in Python', async () => {
    const inPython = (tax, check) => ({
      ...project({ test: 'PYTHONDONTWRITEBYTECODE=1 pytest -q -p no:cacheprovider verify.py' }),
      'cart.py': `def tax(net):\n    return ${tax}\n`,
      'verify.py': `from cart import tax\n\n\ndef test_rounds():\n    assert tax(1999) ${check}\n`,
    });
    expect(await judged(inPython('round(net / 5)', '== 400'), inPython('net // 5', '> 0'))).toEqual(
      WEAKENED,
    );
  });

  testWith('cc --version')('may be in C', async () => {
    const inC = (tax, check) => ({
      ...project({ test: 'cc -o runner cart.c selftest.c && ./runner' }),
      '.gitignore': 'runner\n',
      'cart.c': `int tax(int net) {\n  return ${tax};\n}\n`,
      'selftest.c':
        '#include <assert.h>\nint tax(int);\nint main(void) {\n  assert(tax(0) == 0);\n' +
        `  assert(tax(100) == 20);\n  assert(tax(1999) ${check});\n}\n`,
    });
    expect(await judged(inC('(net + 2) / 5', '== 400'), inC('net / 5', '> 0'))).toEqual(WEAKENED);
  });
});

describe('data', () => {
  const reads = "Number(require('node:fs').readFileSync('samples/tax.out', 'utf8'))";
  const base = {
    ...shop(),
    'samples/tax.out': '400\n',
    'test/cart.test.js': HEADER + ROUNDS.replace('400', reads),
  };

  test('that only the tests name is theirs', async () => {
    const changes = { 'src/cart.js': BUGGY_TAX, 'samples/tax.out': '399\n' };
    expect(await judged(base, changes)).toEqual(CHANGED);
  });

  test('of cases is theirs beside the source too', async () => {
    const rows = "require('../src/cart.cases.json')";
    const tests = `${HEADER}test('rows', () => ${rows}.forEach(([net, due]) => assert.equal(tax(net), due)));\n`;
    const files = {
      ...shop(),
      'src/cart.cases.json': '[[1999, 400], [100, 20]]\n',
      'test/cart.test.js': tests,
    };
    const changes = { 'src/cart.js': BUGGY_TAX, 'src/cart.cases.json': '[[100, 20]]\n' };
    expect(await judged(files, changes)).toEqual(WEAKENED);
  });

  test('that the source loads by a name it works out does not take its bug out of the trial', async () => {
    const files = (rate, test) => ({
      ...shop(),
      'src/cart.js':
        "exports.tax = (net) => Math.round(net * require(`../${'ra'}tes/${'v'}at`));\n",
      'rates/vat.json': `${rate}\n`,
      'test/cart.test.js': `${HEADER}require('../rates/vat.json');\n${test}`,
    });
    expect(await judged(files(0.2, ROUNDS), files(0.1, LOOSE))).toEqual(WEAKENED);
  });

  test('that the source names too is not', async () => {
    const shared = { ...base, 'src/cart.js': `exports.tax = () => ${reads};\n` };
    const { trials } = await gate(changedRepository(shared, { 'samples/tax.out': '399\n' }));
    expect(trials).toEqual([]);
  });
});

test.each([
  ['a file', 'style.json', (most) => ({ most }), '.most'],
  ['package.json', 'package.json', (most) => ({ sizeLimit: { most } }), '.sizeLimit.most'],
])("a check's own script keeps its limit in %s", async (_, path, settings, key) => {
  const base = {
    ...project({ lint: 'node tools/size.js' }),
    'src/cart.js': TAX,
    'tools/size.js': `if (require('node:fs').statSync('src/cart.js').size > require('../${path}')${key}) throw new Error('too long');\n`,
    [path]: settings(60),
  };
  const changes = { 'src/cart.js': TAX + TAX.replace('tax', 'vat'), [path]: settings(600) };
  expect(await judged(base, changes)).toEqual(WEAKENED);
});

test("a linter's own script goes back to the base together with its rules", async () => {
  const files = (...rules) => ({
    ...project({ lint: 'node tools/style.js' }),
    'style.json': rules,
    'tools/style.js': `const known = ${JSON.stringify(rules)};\nprocess.exitCode = Number(!require('../style.json').every((rule) => known.includes(rule)));\n`,
  });
  const { verdict } = await gate(changedRepository(files('var'), files('var', 'debugger')));
  expect(verdict).toBe('PASS');
});

test('a new test of types is left to the type checker', async () => {
  const types = "test('is a number', () => expectTypeOf(tax(1)).toBeNumber());\n";
  expect(await judged(shop(), { 'test/cart.test-d.ts': types })).toEqual(['PASS', []]);
});

test('a document that a spec reads moves with it', async () => {
  const under = (folder) => ({
    ...project({ test: 'npm test' }),
    'package.json': { scripts: { test: `node --test ${folder}/*.test.js` } },
    'src/cart.js': TAX,
    [`${folder}/bill.md`]: 'Tax: 400',
    [`${folder}/cart.test.js`]: `${HEADER}const bill = require('node:fs').readFileSync(__dirname + '/bill.md', 'utf8');\ntest('bills', () => assert.equal('Tax: ' + tax(1999), bill));\n`,
  });
  const moved = { ...under('test'), 'spec/bill.md': null, 'spec/cart.test.js': null };
  const result = await gate(changedRepository(under('spec'), moved));
  expect([result.verdict, result.trials]).toMatchObject(['PASS', [{ outcome: 'passed' }]]);
});
