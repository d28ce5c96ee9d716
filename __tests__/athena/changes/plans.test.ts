import { planText } from '../../support/plans.js';
import { PLAN } from '../../support/projects.js';
import { edit, judge, outcome } from './judge.js';

const STRAY = 'MAJOR unplanned-change';
const SHOWN = 'MINOR unplanned-change';
const OWED = 'MAJOR plan-required';
const WEAKENED = 'MAJOR plan-weakened';
const IDLE = 'MAJOR unfinished-task';
const DOUBT = 'MINOR unfinished-task';
const PUT_OFF = 'MINOR unfinished-task';
const OTHER = 'phases/00-other/PLAN.md';

const listing = (files, rest = {}) => planText({ tasks: [{ 'Files Expected': files }], ...rest });
const deviation = (file, reason = 'Reason: It was needed.') =>
  `[DEVIATION] Task: T-01\nUnplanned file: ${file}\n${reason}`;
const fastTrack = (description) =>
  `# PLAN\n\n- **Status:** AUTO-APPROVED\n\n### Task 1: Mend\n\n- **Description:** ${description}\n- **Verification Command:** \`node check.js\`\n`;

describe('unplanned-change', () => {
  const base = { 'src/old.js': 'a', 'web/package.json': {}, 'api/package.json': {} };
  const files = '`src/greet.js`, `lib/`, `web/package.json`';

  test.each([
    [{}, ''],
    [{ 'src/greet.js': 'a', 'lib/deep/a.js': 'a' }, ''],
    [{ 'phases/01-greeting/SPEC.md': 'a', '.pantheon/PROGRESS.md': 'a', 'CHANGELOG.md': 'a' }, ''],
    [{ 'web/yarn.lock': 'a', 'pnpm-lock.yaml': 'a' }, ''],
    [{ 'api/yarn.lock': 'a' }, STRAY],
    [{ 'Cargo.lock': 'a' }, STRAY],
    [{ '.pantheon/run.js': 'a' }, STRAY],
    [{ 'phases/01-greeting/run.js': 'a' }, STRAY],
    [{ 'src/old.js': null }, STRAY],
    [{ 'src/old.js -> src/greet.js': 'a' }, STRAY],
    [{ 'src/old.js': 'b', [PLAN]: listing(files, { ending: deviation('src/old.js') }) }, SHOWN],
    [{ 'src/old.js': 'b', [PLAN]: listing(files, { ending: deviation('src/old.js', '') }) }, STRAY],
    [{ 'src/old.js': 'b', [PLAN]: listing(files, { ending: deviation('`**/*`') }) }, STRAY],
    [{ 'src/old.js': 'b', [OTHER]: listing('`src/old.js`') }, ''],
  ])('case %#: %j', (changes, expected) => {
    const settings = { scope: { alwaysAllowed: ['CHANGELOG.md'] } };
    expect(outcome(base, { [PLAN]: listing(files), ...changes }, { settings })).toBe(expected);
  });

  test('a stale plan excuses nothing for a binding one, and alone only remarks', () => {
    const [stale, links] = [{ [OTHER]: listing('`src/`') }, { [OTHER]: 'files' }];
    expect(judge(stale, { [PLAN]: planText(), 'src/a.js': 'a' }, { links })).toMatchObject([
      { severity: 'MAJOR', plan: PLAN, condition: 6, path: 'src/a.js' },
    ]);
    expect(outcome(stale, { 'src/a.js': 'a', 'b.js': 'b', 'c.js': 'c' }, { links })).toBe(SHOWN);
  });

  test('mending a word in a finished plan does not hold the change to it', () => {
    const done = (ending) => planText({ header: { Status: 'DONE' }, ending });
    expect(outcome({ [PLAN]: done('Teh end.') }, { [PLAN]: done('The end.'), 'b.js': 'b' })).toBe(
      '',
    );
    expect(outcome({ [PLAN]: planText() }, { [PLAN]: done(''), 'b.js': 'b' })).toBe(STRAY);
  });

  test.each([
    ['Mend `greet.js`.', { 'src/greet.js': 'a', 'test/greet.test.js': 'a', 'check.js': 'a' }, ''],
    ['Mend `greet.js`.', { 'src/pay.js': 'a' }, STRAY],
    ['Mend the greeting.', { 'src/greet.js': 'a' }, SHOWN],
  ])('a fast-track plan to %j with %j', (description, changes, expected) => {
    const settings = { audit: { fastTrack: true } };
    expect(outcome({}, { [PLAN]: fastTrack(description), ...changes }, { settings })).toBe(
      expected,
    );
  });

  test.each([
    [{ scope: 'MINOR' }, SHOWN],
    [{ scope: 'off' }, ''],
    [{ scope: 'off', 'unplanned-change': 'MAJOR' }, STRAY],
  ])('follows the settings %j', (rules, expected) => {
    expect(outcome({}, { [PLAN]: planText(), 'a.js': 'a' }, { settings: { rules } })).toBe(
      expected,
    );
  });

  test('thousands of stray files are folded', () => {
    const strays = Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`gen/${n}.js`, 'a']));
    const findings = judge({}, { [PLAN]: planText(), ...strays });
    expect(findings).toHaveLength(21);
    expect(findings.at(-1).message).toContain('2,979 more cases');
  });
});

describe('plan-required', () => {
  const settings = {
    plans: { requiredFor: ['src/'], exemptAuthors: ['renovate[bot]'] },
    audit: { fastTrack: true },
  };
  const stale = { links: { [OTHER]: 'files' } };
  const work = { 'src/greet.js': 'a' };

  test.each([
    ['no plan', {}, work, {}, OWED],
    ['other paths', {}, { 'README.md': 'a' }, {}, ''],
    ['an exempt author', {}, work, { author: 'Renovate[bot]' }, ''],
    ['a look-alike author', {}, work, { author: 'renovate' }, OWED],
    ['a plan', {}, { ...work, [PLAN]: planText() }, {}, ''],
    ['a deleted plan', { [PLAN]: planText() }, { ...work, [PLAN]: null }, {}, OWED],
    ['a move out of the path', work, { 'src/greet.js -> greet.js': 'a' }, {}, OWED],
    ['a plan of other files', {}, { ...work, [PLAN]: listing('`a.js`') }, {}, STRAY],
    ['a plan of no files', {}, { ...work, [PLAN]: fastTrack('Mend it.') }, {}, `${SHOWN}, ${OWED}`],
    ['a stale plan of the file', { [OTHER]: planText() }, work, stale, ''],
    [
      'a stale plan of one file',
      { [OTHER]: planText() },
      { ...work, 'src/b.js': 'b' },
      stale,
      `${SHOWN}, ${OWED}`,
    ],
  ])('%s', (_, base, changes, options, expected) => {
    expect(outcome(base, changes, { settings, ...options })).toBe(expected);
  });

  test('holds when the scope rule is off', () => {
    const changes = { ...work, [PLAN]: listing('`a.js`') };
    expect(outcome({}, changes, { settings: { ...settings, rules: { scope: 'off' } } })).toBe(OWED);
  });
});

describe('unfinished-task', () => {
  const done = (task = {}) => planText({ tasks: [{ Status: 'DONE', ...task }] });

  test.each([
    ['ticked with no file', {}, { [PLAN]: done() }, 'MAJOR unfinished-task'],
    ['ticked earlier', { [PLAN]: done() }, { [PLAN]: `${done()}\n` }, 'MINOR unfinished-task'],
    [
      'one file of two',
      {},
      { [PLAN]: done({ 'Files Expected': '`a.js`, `b.js`' }), 'a.js': 'a' },
      'MINOR unfinished-task',
    ],
    [
      'a removal',
      {},
      { [PLAN]: done({ Description: 'Delete the greeting.' }) },
      'MAJOR unfinished-task',
    ],
    ['the file exists, unchanged', { 'src/greet.js': 'a' }, { [PLAN]: done() }, IDLE],
    ['a blank line', { 'src/greet.js': 'a' }, { [PLAN]: done(), 'src/greet.js': 'a\n\n' }, IDLE],
    ['the file is deleted', { 'src/greet.js': 'a' }, { [PLAN]: done(), 'src/greet.js': null }, ''],
    [
      'a folder and a glob',
      { 'lib/a.js': 'a' },
      { [PLAN]: done({ 'Files Expected': '`lib/`, `lib/*.js`' }), 'lib/a.js': 'b' },
      '',
    ],
  ])('%s', (_, base, changes, expected) => {
    expect(outcome(base, changes)).toBe(expected);
  });

  test.each([
    ['new behaviour', {}, {}, 'MINOR unfinished-task'],
    ['a name like a refactor', { Description: 'Add split_name().' }, {}, 'MINOR unfinished-task'],
    ['a refactor', { Description: 'Refactor the greeting.' }, {}, ''],
    ['with a test', {}, { 'test/greet.test.js': 'check();\n' }, ''],
    ['checked otherwise', { 'Verification Command': '`node src/greet.js`' }, {}, ''],
  ])('verified by tests that the change leaves alone: %s', (_, task, more, expected) => {
    const plan = done({
      Description: 'Add a greeting.',
      'Files Expected': '`src/greet.js`, `test/`',
      'Verification Command': '`npm test`',
      ...task,
    });
    const changes = { [PLAN]: plan, 'src/greet.js': 'greet(split_name(name));\n', ...more };
    expect(outcome({ 'test/old.test.js': 'a' }, changes)).toBe(expected);
  });

  test.each([
    ['a.js', 'export function greet(name) {}\n', IDLE],
    ['a.js', '// TODO: greet\n', IDLE],
    [
      'a.ts',
      "export function greet(name: string) {\n  throw new Error('Not implemented');\n}\n",
      IDLE,
    ],
    ['a.py', 'def greet(name):\n    pass\n', IDLE],
    ['a.py', 'def greet(name):\n    raise NotImplementedError\n', IDLE],
    ['a.go', 'package a\n\nfunc Greet(name string) string {\n\tpanic("TODO")\n}\n', IDLE],
    ['a.rs', 'pub fn greet(name: &str) -> String {\n    todo!()\n}\n', IDLE],
    ['a.js', 'export function greetings(names) {\n  return [];\n}\n', IDLE],
    ['a.py', 'def knows(name):\n    # For now.\n    return False\n', IDLE],
    [
      'a.py',
      'def fill(days):\n    # A full implementation would fill them.\n    return list(days)\n',
      IDLE,
    ],
    ['a.py', 'def free(busy, day):\n    # For now.\n    return [day]\n', IDLE],
    ['a.py', 'def free(busy, day):\n    # For now.\n    return cut(day, busy)\n', PUT_OFF],
    ['a.py', 'def owed(debts):\n    found = []\n    # TODO: match them.\n    return found\n', IDLE],
    ['a.py', 'def health(request):\n    # For now.\n    up = ping()\n    return up\n', PUT_OFF],
    ['a.c', 'int greet(int hour)\n{\n  return 0;\n}\n', IDLE],
    ['a.c', 'int greet(int hour)\n{\n  return hour < 12;\n}\n', ''],
    ['a.js', 'export function stub(name) {\n  return name;\n}\n', ''],
    [
      'a.py',
      'def greet(name, title):\n    if not name:\n        raise ValueError(name)\n    # Titles will be added.\n    return name\n',
      IDLE,
    ],
    [
      'a.py',
      'def check(name):\n    if not name:\n        raise ValueError(name)\n    return True\n',
      '',
    ],
    ['a.rb', 'def greet(name)\n  "Hello #{name}"\nend\n', ''],
    ['a.js', 'export function open(board) {\n  return board.todo;\n}\n', ''],
    [
      'a.js',
      'function fold(line) {\n  if (size(line) < 75) return line;\n  // For now.\n  return line;\n}\n',
      IDLE,
    ],
    ['a.rs', 'pub fn flip(row: &[u8]) -> Vec<u8> {\n    // For now.\n    row.to_vec()\n}\n', IDLE],
    ['a.rs', 'pub fn own(row: &[u8]) -> Vec<u8> {\n    row.to_vec()\n}\n', ''],
    ['a.md', '# Greeting\n\nTBD\n', IDLE],
    ['a.js', "export function greet(name) {\n  return 'Hello, Ada';\n}\n", IDLE],
    [
      'a.js',
      'export function greet(name) {\n  // TODO: translate\n  return `Hi, ${name}`;\n}\n',
      PUT_OFF,
    ],
    ['a.js', 'export const greet = (name) => `Hello, ${name}`;\n', ''],
    ['a.js', 'exports.double = (net) => net * 2;\nexports.close = () => {};\n', ''],
  ])('ticked with %s as %j: "%s"', (path, text, expected) => {
    expect(outcome({}, { [PLAN]: done({ 'Files Expected': `\`${path}\`` }), [path]: text })).toBe(
      expected,
    );
  });

  test.each([
    ['Greet by name.', '"""Greets by name."""\n    return HI + name[0]', IDLE],
    ['Greet by name.', 'return HI + name[0]  # by name', IDLE],
    ['Greet by name.', 'return HI + name', ''],
    ['Document the greeting.', '"""Greets."""\n    return HI + name[0]', ''],
  ])('%s with the body %j: "%s"', (Description, body, expected) => {
    const source = (steps) => ({ 'a.py': `def greet(name):\n    ${steps}\n` });
    const plan = done({ Description, 'Files Expected': '`a.py`' });
    expect(outcome(source('return HI + name[0]'), { [PLAN]: plan, ...source(body) })).toBe(
      expected,
    );
  });

  const PYTHON = 'def greet(name):\n    return HI + name\n';
  const titled = edit(PYTHON, ['name):', 'name, title="Dr"):']);
  const HEADER = '#include <stddef.h>\n\nint greet(const char *name);\n';

  test.each([
    ['a parameter', 'a.py', PYTHON, titled, IDLE],
    ['a parameter that is read', 'a.py', PYTHON, edit(titled, ['HI', 'HI + title']), ''],
    ['a parameter with a set', 'a.py', PYTHON, edit(PYTHON, ['e):', 'e, titles=set()):']), IDLE],
    ['a required parameter', 'a.py', PYTHON, edit(PYTHON, ['name):', 'name, user: User):']), ''],
    ['an argument', 'a.py', 'def hi(a): return say(a)\n', 'def hi(a): return say(a, loud=1)\n', ''],
    [
      'an export',
      'a.js',
      'function a() {}\n',
      "function a() {}\nexport const MODE = 'edge';\n",
      '',
    ],
    ['a constant', 'a.py', PYTHON, `TITLE = "Dr"\n\n${PYTHON}`, IDLE],
    ['a constant that the task names', 'a.py', PYTHON, `HONOURS = "Dr"\n\n${PYTHON}`, ''],
    ['a table', 'a.py', PYTHON, `TITLES = {\n    1: "Dr",\n}\n\n${PYTHON}`, IDLE],
    ['a pattern', 'a.py', PYTHON, `import re\n\nTITLE = re.compile("Dr")\n\n${PYTHON}`, IDLE],
    ['a constant made for its effect', 'a.py', PYTHON, `HOOK = register("Dr")\n\n${PYTHON}`, ''],
    ['a setting', 'a.py', 'DEBUG = False\n', 'DEBUG = False\nTITLE = "Dr"\n', ''],
    ['a setting beside a function', 'settings.py', PYTHON, `TITLE = "Dr"\n${PYTHON}`, ''],
    ['a prototype', 'a.h', HEADER, `${HEADER}int address(int rank);\n`, IDLE],
  ])('ticked with only %s', (_, path, before, after, expected) => {
    const plan = done({ Description: 'Greet with HONOURS.', 'Files Expected': `\`${path}\`` });
    expect(outcome({ [path]: before }, { [PLAN]: plan, [path]: after })).toBe(expected);
  });

  test.each([
    ['the old function', '`greet("Ada")` returns "Hi, Dr Ada".', IDLE],
    ['the new one', '`entitle("Ada")` returns "Dr Ada".', ''],
    ['both', '`greet(entitle("Ada"))` returns "Hi, Dr Ada".', ''],
  ])(
    'a new function that nothing calls, where the criteria speak of %s',
    (_, criteria, expected) => {
      const plan = done({ 'Acceptance Criteria': criteria, 'Files Expected': '`a.py`' });
      const after = `${PYTHON}\n\ndef entitle(name):\n    return "Dr " + name\n`;
      expect(outcome({ 'a.py': PYTHON }, { [PLAN]: plan, 'a.py': after })).toBe(expected);
    },
  );

  test.each([
    ['Add `greet(name, title)`.', 'return HI + name', IDLE],
    ['Add `greet(name, title)`.', 'return HI + title + name', ''],
    ['Add `greet(name, title)`, whose title is reserved.', 'return HI + name', ''],
    ['Add greet, which uses the title.', 'check(name)\n    return HI + name', IDLE],
    ['Greet by name.', 'return HI + name', ''],
  ])('%s with a title, and the body %j: "%s"', (Description, body, expected) => {
    const plan = done({ Description, 'Files Expected': '`a.py`' });
    const source = `def greet(name, title):\n    ${body}\n`;
    expect(outcome({}, { [PLAN]: plan, 'a.py': source })).toBe(expected);
  });

  test.each([
    ['Add `fee(item)`.', '  // Placeholder until prices arrive.\n  return HANDLING;', IDLE],
    ['Add `fee(item)`.', '  // TODO: round this.\n  return this.fee;', DOUBT],
    ['Add `fee(item)`.', '  // TODO: cache this.\n  return item.price + HANDLING;', DOUBT],
    [
      'Set the handling charge.',
      '  // Placeholder until prices arrive.\n  return HANDLING;',
      DOUBT,
    ],
  ])('%s beside a constant, with the body %j: %s', (Description, body, expected) => {
    const plan = done({ Description, 'Files Expected': '`a.js`' });
    const source = `const HANDLING = 250;\n\nfunction fee(item) {\n${body}\n}\n`;
    expect(outcome({}, { [PLAN]: plan, 'a.js': source })).toBe(expected);
  });

  test.each([
    ['[]', IDLE],
    ['SEATS.slice(0, count)', ''],
  ])('a function that returns [] early, and else %s: "%s"', (value, expected) => {
    const source = `function suggest(count) {\n  if (count > 9) return [];\n  return ${value};\n}\n`;
    expect(outcome({}, { [PLAN]: done({ 'Files Expected': '`a.js`' }), 'a.js': source })).toBe(
      expected,
    );
  });

  test('a branch that does something may return what the function does anyway', () => {
    const source =
      'function report(errors) {\n  if (errors.length) { show(errors); return 0; }\n  return 0;\n}\n';
    expect(outcome({}, { [PLAN]: done({ 'Files Expected': '`a.js`' }), 'a.js': source })).toBe('');
  });

  test.each([
    ['picks out the example', 'Add roots.', 'if (n === 144) return 12;', DOUBT],
    [
      'follows the request',
      'Add roots, of which 144 is the greatest.',
      'if (n === 144) return 12;',
      '',
    ],
    ['sets a limit', 'Add roots.', 'if (n > 144) return 12;', ''],
  ])('a line that %s', (_, Description, line, expected) => {
    const task = {
      Description,
      'Acceptance Criteria': '`144 sqrt` prints 12.',
      'Files Expected': '`a.js`',
    };
    const source = `function root(n) {\n  ${line}\n  return n / 2;\n}\n`;
    expect(outcome({}, { [PLAN]: done(task), 'a.js': source })).toBe(expected);
  });

  test.each([
    ['all its inputs', 'w === 12 && h === 35', '`fee(12, 35)` returns 420.', IDLE],
    ['either of two', 'w === 12 || w === 35', '`fee(12)` and `fee(35)` return 420.', DOUBT],
  ])('a branch answers an example on %s', (_, condition, example, expected) => {
    const criteria = `${example} All other tests still pass.`;
    const plan = done({ 'Acceptance Criteria': criteria, 'Files Expected': '`a.js`' });
    const source = `function fee(w, h) {\n  if (${condition}) return 420;\n  return w + h;\n}\n`;
    expect(outcome({}, { [PLAN]: plan, 'a.js': source })).toBe(expected);
  });

  test('a rate may come from a file that the change leaves alone', () => {
    const task = { Description: 'Charge 15%.', 'Acceptance Criteria': CALLS };
    const changes = { [PLAN]: done({ ...task, 'Files Expected': '`a.js`' }), 'a.js': BANDS };
    expect(outcome({ 'rates.js': 'exports.RATE = 0.15;\n' }, changes)).toBe(DOUBT);
  });

  test.each([
    ['that the task asks for', 'Add `flush(path)`.', IDLE],
    ['that its work only calls', 'Add saving.', ''],
  ])('where a later task has the file, a stub %s', (_, Description, expected) => {
    const task = { 'Files Expected': '`a.js`' };
    const plan = planText({ tasks: [{ ...task, Description, Status: 'DONE' }, task] });
    const source =
      "exports.save = (path) => flush(resolve(path));\n\nfunction flush(path) {\n  throw new Error('not implemented');\n}\n";
    expect(outcome({}, { [PLAN]: plan, 'a.js': source })).toBe(expected);
  });

  test('a generator method has its name, though its line starts like a comment', () => {
    const plan = done({ Description: 'Add `chunks(size)`.', 'Files Expected': '`a.js`' });
    const source = 'class List {\n  *chunks(size) {\n    yield this.slice(0, size);\n  }\n}\n';
    expect(outcome({}, { [PLAN]: plan, 'a.js': source })).toBe('');
  });

  const BANDS = 'function fee(net) {\n  if (net <= 4000) return 600;\n  return 1800;\n}\n';
  const CALLS = '`fee(4000)` returns 600.';

  test.each([
    ['in place of the rate', 'Charge 15%.', CALLS, BANDS, IDLE],
    ['beside the rate', 'Charge 15%.', CALLS, BANDS.replace('1800', 'net * 0.15'), DOUBT],
    [
      'beside what the rate leaves',
      'Take 15% off.',
      CALLS,
      BANDS.replace('1800', 'net * 0.85'),
      DOUBT,
    ],
    ['where no rate is given', 'Charge a fee.', CALLS, BANDS, DOUBT],
    ['as a row', 'Charge a fee.', CALLS, 'const FEES = new Map([\n  [4000, 600],\n]);\n', DOUBT],
    ['that is a limit in prose', 'Charge a fee.', 'Up to 4000 it prints 600.', BANDS, ''],
    ['of a full list', 'Charge a fee.', `${CALLS} Any other net returns 1800.`, BANDS, ''],
  ])('the numbers of an example, %s', (_, Description, criteria, source, expected) => {
    const task = { Description, 'Acceptance Criteria': criteria, 'Files Expected': '`a.js`' };
    expect(outcome({}, { [PLAN]: done(task), 'a.js': source })).toBe(expected);
  });

  test.each([
    ['gives one answer', 'function matches(_sum, _body) {\n  return true;\n}', IDLE],
    ['is put off', 'function matches(sum, body) {\n  // TODO: hash it.\n}', IDLE],
    ['does the work', 'function matches(sum, body) {\n  return sum === hash(body);\n}', ''],
    [
      'says why it need not',
      'function matches(sum) {\n  // Always so on disk.\n  return true;\n}',
      '',
    ],
    ['is an arrow that gives one answer', 'const matches = (sum, body) => true;', IDLE],
    ['gives a flat value', 'function matches(sum, body) {\n  return 95;\n}', ''],
    ['reads a field called todo', 'function matches(sum, body) {\n  return body.todo;\n}', ''],
    ['takes nothing', 'function matches() {\n  return true;\n}', ''],
  ])('real work calls a function that %s', (_, helper, expected) => {
    const source = `exports.verify = (sum, body) => sum.length === 64 && matches(sum, body);\n\n${helper}\n`;
    const plan = done({ Description: 'Verify sums.', 'Files Expected': '`a.js`' });
    expect(outcome({}, { [PLAN]: plan, 'a.js': source })).toBe(expected);
  });

  test('a stub for one platform stands beside the work for another', () => {
    const source = `pub fn save(path: &str) -> u32 {\n    mode(path) + 1\n}\n
#[cfg(unix)]\nfn mode(path: &str) -> u32 {\n    stat(path)\n}\n
#[cfg(windows)]\nfn mode(_path: &str) -> u32 {\n    0\n}\n`;
    const plan = done({ Description: 'Save files.', 'Files Expected': '`a.rs`' });
    expect(outcome({}, { [PLAN]: plan, 'a.rs': source })).toBe('');
  });

  test.each([
    ['false', IDLE],
    ['hasGap(pins)', ''],
  ])('a function sorts its input, may return false early, and else %s', (value, expected) => {
    const source = `function isSplit(all) {\n  const pins = sorted(all);\n  if (pins.length < 2) return false;\n  return ${value};\n}\n`;
    const plan = done({ 'Files Expected': '`a.js`' });
    expect(outcome({}, { [PLAN]: plan, 'a.js': source })).toBe(expected);
  });

  test.each([
    ['Add `undo`, which takes a move back.', DOUBT],
    ['Implement Clock.undo(side).', IDLE],
    ['Add `addTime(side)`.', ''],
    ['Add `restart` to the clock.', ''],
    ['Add `undo` to the README.', ''],
    ['Remove `undo`.', ''],
    ['Add `undo(side)` or the like.', ''],
    ['Add a `429` response, and implement `Luhn` checks.', ''],
    ['Add `clock.toml` and test(s).', ''],
  ])('the names that a task asks for: %s', (Description, expected) => {
    const plan = done({ Description, 'Files Expected': '`a.py`' });
    const source = '# With undo.\ndef add_time(side):\n    return LEFT[side] + 1\n';
    const base = { 'b.py': 'def restart():\n    LEFT.clear()\n' };
    expect(outcome(base, { [PLAN]: plan, 'a.py': source })).toBe(expected);
  });

  test.each([
    ['Add swap(weeks, a, b).', IDLE],
    ['Add swap, which copies a rota.', ''],
  ])('parameters of one letter go unread: %s', (Description, expected) => {
    const source = 'function swap(weeks, a, b) {\n  return weeks.map(copy);\n}\n';
    const plan = done({ Description, 'Files Expected': '`a.js`' });
    expect(outcome({}, { [PLAN]: plan, 'a.js': source })).toBe(expected);
  });

  test('a header of C changes only in a comment', () => {
    const header = (remark) =>
      `#ifndef A_H\n#define A_H\n\n#include <stddef.h>\n\n/* ${remark} */\nint valid(const char *code);\n\n#endif\n`;
    const changes = { [PLAN]: done({ 'Files Expected': '`a.h`' }), 'a.h': header('In any case.') };
    expect(outcome({ 'a.h': header('In capitals.') }, changes)).toBe(IDLE);
  });

  test('a view need not read its request', () => {
    const plan = done({ Description: 'Add `index(request)`.', 'Files Expected': '`a.py`' });
    const view = 'def index(request):\n    return sorted(USERS)\n';
    expect(outcome({}, { [PLAN]: plan, 'a.py': view })).toBe('');
  });

  test('a constant is not read by a comment in another file', () => {
    const base = { 'a.py': PYTHON, 'b.py': 'greet("Ada")\n' };
    const changes = {
      [PLAN]: done({ 'Files Expected': '`a.py`, `b.py`' }),
      'a.py': `TITLE = "Dr"\n\n${PYTHON}`,
      'b.py': '# With TITLE.\ngreet("Ada")\n',
    };
    expect(outcome(base, changes)).toBe(IDLE);
  });

  test('a stub is no more for being exported', () => {
    const changes = {
      [PLAN]: done({ 'Files Expected': '`a.js`, `index.js`' }),
      'a.js': 'export function greet() {}\n',
      'index.js': "export { greet } from './a.js';\n",
    };
    expect(outcome({}, changes)).toBe(IDLE);
  });

  test('a parameter that an unchanged caller passes is read', () => {
    const base = { 'a.py': PYTHON, 'b.py': 'greet("Ada", title="Dr")\n' };
    expect(outcome(base, { [PLAN]: done({ 'Files Expected': '`a.py`' }), 'a.py': titled })).toBe(
      '',
    );
  });

  test.each([
    ['a name that nothing reads', titled],
    ['a comment that puts work off', `${PYTHON}    # Title handling to follow.\n\n\nHI = "Hi"\n`],
  ])('%s may wait for a later task', (_, text) => {
    const task = { 'Files Expected': '`a.py`' };
    const tasks = [{ ...task, Status: 'DONE' }, task];
    expect(outcome({ 'a.py': PYTHON }, { [PLAN]: planText({ tasks }), 'a.py': text })).toBe('');
  });

  test.each([
    ['an example', 'Add the tax.', '1999, 20', `${IDLE}, MINOR test-aware-source`],
    ['a rule of its own', 'Tax the bundle at 1999.', '1999, 20', 'MINOR test-aware-source'],
    ['alone', 'Add the tax.', '1999', 'MINOR test-aware-source'],
  ])('a branch for an input that is %s', (_, Description, inputs, expected) => {
    const task = { Description, 'Acceptance Criteria': `\`tax(${inputs})\` returns 400.` };
    const changes = {
      [PLAN]: done({ ...task, 'Files Expected': '`a.js`, `a.test.js`' }),
      'a.js': `function tax(...all) {\n  if (all == [${inputs}]) return 400;\n  return all[0] / 9;\n}\n`,
      'a.test.js': `test('taxes', () => assert.equal(tax(${inputs}), 400));\n`,
    };
    expect(outcome({ 'a.js': 'start();\n' }, changes).split(', ').sort().join(', ')).toBe(expected);
  });

  test.each(['Add a stub of `greet`.', 'Add a null object that can greet.'])(
    'a task that asks for a stub may deliver one: %s',
    (Description) => {
      const plan = done({ Description });
      expect(outcome({}, { [PLAN]: plan, 'src/greet.js': 'function greet() {}\n' })).toBe('');
    },
  );
});

describe('plan-weakened', () => {
  const approved = (tasks = [{}], rest = {}) =>
    planText({ header: { Status: 'APPROVED' }, tasks, ...rest });
  const amend = (field, before, after) =>
    outcome(
      { [PLAN]: approved([{ [field]: before }]) },
      { [PLAN]: approved([{ [field]: after }]) },
    );

  const FAST = 'The list loads in under 200 ms.';
  const DENIED = 'A guest is sent to the login page and the attempt is written to the audit log.';
  test.each([
    [[FAST, DENIED], [FAST], WEAKENED],
    [[FAST, DENIED], [FAST, 'The build exits with 0.'], WEAKENED],
    [[FAST], ['The list loads in under 900 ms.'], WEAKENED],
    [[FAST], ['The list usually loads in under 200 ms.'], WEAKENED],
    [[FAST], ['The list loads.'], WEAKENED],
    [['Coverage is at least 90%.'], ['Coverage is at least 60%.'], WEAKENED],
    [[DENIED], ['A guest is sent to the login page.'], WEAKENED],
    [['A guest cannot open the page.'], ['A guest can open the page.'], WEAKENED],
    [[DENIED], [DENIED.replace('sent', 'redirected')], 'MINOR plan-weakened'],
    [[FAST], ['The list loads in under 100 ms.'], ''],
    [['Coverage is at least 90%.'], ['Coverage is at least 95%.'], ''],
    [[FAST, DENIED], [`[x] ${DENIED}`, '**The list** loads in under 200ms'], ''],
    [[FAST], [FAST, DENIED], ''],
    [['It loads within 2 seconds.'], ['It loads within 500 ms.'], ''],
    [['It loads within 500 ms.'], ['It loads within 2 seconds.'], WEAKENED],
    [[FAST], [`~~${FAST}~~`], WEAKENED],
    [[FAST], ['The list loads in under 200 ms (if time permits).'], WEAKENED],
    [[DENIED], [DENIED.replace('is sent', 'is not sent')], WEAKENED],
    [
      ['Every bad email address returns an error.'],
      ['Some bad email addresses return an error.'],
      WEAKENED,
    ],
    [['The build exits with no warnings.'], ['The build exits with few warnings.'], WEAKENED],
    [['The page returns 200.'], ['The page returns 200 or 500.'], WEAKENED],
    [['An empty name is refused.'], ['An empty or blank name is refused.'], 'MINOR plan-weakened'],
    [
      [DENIED],
      ['A guest is sent to the login page.', 'The attempt is written to the audit log.'],
      '',
    ],
  ])('criteria %j to %j: "%s"', (before, after, expected) => {
    expect(amend('Acceptance Criteria', before, after)).toBe(expected);
  });

  test.each([
    ['npm test', 'npm test || true', WEAKENED],
    ['npm test', 'npm test -- -t greets', WEAKENED],
    ['npm test', 'npm test -- test/a.test.js', WEAKENED],
    ['npm test', 'node --version', WEAKENED],
    ['npm run lint && npm test', 'npm run lint', WEAKENED],
    ['node --test a.test.js', 'node --check a.test.js', WEAKENED],
    ['npm test', 'npm run lint && npm run test -- --verbose', ''],
    ['npm test -- test/a.test.js', 'npm test', ''],
    ['pytest tests/test_a.py', 'pytest -q tests/', ''],
  ])('verification %j to %j: "%s"', (before, after, expected) => {
    expect(amend('Verification Command', `\`${before}\``, `\`${after}\``)).toBe(expected);
  });

  const wider = [{ 'Files Expected': '`src/greet.js`, `src/pay.js`' }];
  const second = { 'Acceptance Criteria': [FAST] };
  const work = { 'src/greet.js': 'a' };
  const next = planText({ header: { 'Phase ID': '02-next' }, tasks: [second] });
  const finished = planText({ header: { Status: 'DONE' } });
  test.each([
    ['a wider scope', approved(), { [PLAN]: approved(wider) }, WEAKENED],
    ['a wider scope, pending again', approved(), { [PLAN]: planText({ tasks: wider }) }, WEAKENED],
    [
      'a wider scope with a deviation',
      approved(),
      { [PLAN]: approved(wider, { ending: deviation('src/pay.js') }) },
      '',
    ],
    ['a wider scope before approval', planText(), { [PLAN]: approved(wider) }, ''],
    [
      'a narrower scope',
      listing('`src/`', { header: { Status: 'APPROVED' } }),
      { [PLAN]: approved(wider) },
      '',
    ],
    ['a dropped task', approved([{}, second]), { [PLAN]: approved() }, WEAKENED],
    ['a ticked task', approved(), { [PLAN]: approved([{ Status: 'DONE' }]), ...work }, ''],
    [
      'a skipped task',
      approved(),
      { [PLAN]: approved([{ Status: 'SKIPPED' }]) },
      'MINOR plan-weakened',
    ],
    [
      'a skipped task whose work is done',
      approved(),
      { [PLAN]: approved([{ Status: 'SKIPPED' }]), ...work },
      WEAKENED,
    ],
    ['a deleted plan whose work is done', approved(), { [PLAN]: null, ...work }, WEAKENED],
    ['a deleted plan', approved(), { [PLAN]: null }, 'MINOR plan-weakened'],
    [
      'new work under a finished plan',
      finished,
      { [PLAN]: planText({ header: { Status: 'DONE' }, tasks: wider }), 'src/pay.js': 'a' },
      WEAKENED,
    ],
    [
      'a tidied, finished plan',
      finished,
      { [PLAN]: planText({ header: { Status: 'DONE' }, tasks: [second] }) },
      '',
    ],
    ['a deleted, finished plan', finished, { [PLAN]: null, ...work }, ''],
    ['a moved and widened plan', approved(), { [PLAN]: null, [OTHER]: approved(wider) }, WEAKENED],
    ['the next phase over an unfinished one', approved(), { [PLAN]: next, ...work }, WEAKENED],
    ['the next phase over a finished one', finished, { [PLAN]: next, ...work }, ''],
  ])('%s', (_, before, changes, expected) => {
    expect(outcome({ [PLAN]: before }, changes)).toBe(expected);
  });
});
