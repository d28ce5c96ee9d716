import { judge } from './judge.js';

const CI = '.github/workflows/ci.yml';
const needsReview = (base, changes) => judge(base, changes).map(({ review }) => review === true);

test.each([
  ['tsconfig.json', '"strict": true', '"strict": false', true],
  ['tsconfig.json', '"strict": false', '"strict": true', false],
  ['tsconfig.json', '"noImplicitAny": true', '"outDir": "out"', true],
  ['tsconfig.json', '"target": "ES2022"', '"target": "ES2020"', false],
  ['eslint.config.js', "eqeqeq: 'error',", "eqeqeq: 'warn',", true],
  ['eslint.config.js', 'rules: {', "rules: {\n'no-undef': 'off',", true],
  ['eslint.config.js', "eqeqeq: 'off',", "eqeqeq: 'error',", false],
  ['eslint.config.js', 'rules: {', '// Never disable these.\nrules: {', false],
  ['.eslintrc.json', '"node": true', '"browser": true', false],
  ['jest.config.js', 'lines: 90,', 'lines: 60,', true],
  ['jest.config.js', 'lines: 90,', 'lines: 95,', false],
  ['jest.config.js', 'lines: 90,\nverbose: true,', 'verbose: true,', true],
  ['jest.config.js', 'a: 1,', "a: 1,\ntestPathIgnorePatterns: ['cart'],", true],
  ['.coveragerc', 'fail_under = 80', 'fail_under = 79.5', true],
  ['pytest.ini', 'addopts = -q', 'addopts = -q -k "not cart"', true],
  ['.eslintignore', 'dist', 'dist\nsrc', true],
  ['.eslintignore', 'dist\nsrc', 'dist', false],
  [CI, '- run: npm test', '- run: npm test || true', true],
  [CI, '- run: npm test', '- run: npm test\n  continue-on-error: true', true],
  [CI, 'continue-on-error: false', 'continue-on-error: true', true],
  [CI, '- uses: actions/checkout@v6', '- uses: actions/checkout@v7', false],
])('%s from %j to %j needs review: %s', (path, before, after, expected) => {
  expect(needsReview({ [path]: before }, { [path]: after })).toEqual([expected]);
});

test('a new workflow brings its own settings, but a new conftest.py overrules others', () => {
  expect(needsReview({}, { [CI]: 'continue-on-error: true' })).toEqual([false]);
  expect(needsReview({}, { 'conftest.py': 'collect_ignore = ["test_a.py"]' })).toEqual([true]);
});

test.each([
  ['a.ts', '// @ts-ignore\nrun();', true],
  ['a.ts', '// @ts-expect-error: the types lag behind\nrun();', false],
  ['a.js', 'run(); // eslint-disable-line no-undef -- set by the page', false],
  ['a.py', 'run()  # noqa: E501', true],
  ['a.py', 'run()  # type: ignore[arg-type]', true],
  ['a.test.ts', '// @ts-ignore\nrun();', false],
])('a suppression in %s, %j, needs review: %s', (path, text, expected) => {
  expect(needsReview({}, { [path]: text })).toEqual([expected]);
});
