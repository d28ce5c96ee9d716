import { readPlan } from '../../../src/plan/read-plan.js';
import { isDate } from '../../../src/plan/values/dates.js';
import { planText } from '../../support/plans.js';

const taskOf = (fields) => readPlan('PLAN.md', planText({ tasks: [fields] })).tasks[0];
const values = (field) => field?.items.map(({ value }) => value);

test.each([
  ['`a.ts` (new), `b.ts` (exports `c`, `d.ts`)', ['a.ts', 'b.ts']],
  ['a.ts (new), b.ts and docs/', ['a.ts', 'b.ts', 'docs/']],
  ['`a.ts` `b.ts`', ['a.ts', 'b.ts']],
  ['`a.ts` — exports `parse`, `user.email` and is used by `b.ts`', ['a.ts']],
  ['a.ts: new; b.ts: modified', ['a.ts', 'b.ts']],
  ['Create: `a.ts`; Modify: `b.ts`', ['a.ts', 'b.ts']],
  ['Create `a.ts` and `b.ts`', ['a.ts', 'b.ts']],
  ['[NEW] src/a.ts', ['src/a.ts']],
  ['**Modify:** `src/a.ts:12-30`', ['src/a.ts']],
  ['**src/a.ts** - the parser', ['src/a.ts']],
  ['[src/a.ts](../../src/a.ts)', ['src/a.ts']],
  ['`old.ts` → `new.ts`', ['old.ts', 'new.ts']],
  ['*.ts,*.js', ['*.ts', '*.js']],
  ['src/{a,b}.ts', ['src/{a,b}.ts']],
  ['app/(shop)/[id]/page.tsx', ['app/(shop)/[id]/page.tsx']],
  ['\\_\\_tests\\_\\_/a.ts', ['__tests__/a.ts']],
  ['.\\src\\a.ts, `./b.ts`', ['src/a.ts', 'b.ts']],
  ['`docs/User Guide.md`', ['docs/User Guide.md']],
  ['docs/ação.md', ['docs/ação.md']],
  ['Dockerfile, .gitignore, bin', ['Dockerfile', '.gitignore', 'bin']],
  ['None (this task only runs the checks)', []],
  ['No files change.', []],
  [['`a.ts`', '`b.ts` (read-only)', 'Read: `c.ts`'], ['a.ts']],
  [
    ['`a.ts`\n    - imports `b.ts`', 'Modify:\n    - `c.ts`'],
    ['a.ts', 'c.ts'],
  ],
  [['`src/`\n    - `a.ts`\n    - `src/b.ts`'], ['src/a.ts', 'src/b.ts']],
])('the files %j', (written, expected) => {
  expect(values(taskOf({ 'Files Expected': written }).files)).toEqual(expected);
});

test.each([
  ['`npm test` and `npm run lint`', ['npm test', 'npm run lint']],
  ['`npm test` (prints `0 failed`)', ['npm test']],
  ['Run `make`; it should print `all done`', ['make']],
  ['`npm test` || `true`', ['npm test || true']],
  ['``echo `date` | grep 2``', ['echo `date` | grep 2']],
  ['`[ -f a.ts ]`', ['[ -f a.ts ]']],
  ['Open `index.html` in a browser', ['Open `index.html` in a browser']],
  [
    ['`npm test`', 'Expected: `3 passed`', 'Lint: `eslint .`'],
    ['npm test', 'eslint .'],
  ],
  ['\n  ```sh\n  cd a\n  make\n  ```\n  ```text\n  ok\n  ```', ['cd a\nmake']],
  ['\n  ```console\n  $ make\n  ok\n  ```', ['make']],
  ['\n  ```powershell\n  Get-Item a.ts\n  ```', ['pwsh -NoProfile -Command Get-Item a.ts']],
  ['N/A (only `a b.md` changes)', undefined],
])('the verification %j', (written, expected) => {
  expect(values(taskOf({ 'Verification Command': written }).verification)).toEqual(expected);
});

test.each([
  ['N/A', 'N/A'],
  ['`N/A`', 'N/A'],
  ['git restore a.ts (drops the edit)', 'git restore a.ts'],
  ['cd a && (make clean)', 'cd a && (make clean)'],
  ['Delete `a.ts` by hand', 'Delete `a.ts` by hand'],
  ['Revert with `git checkout -- a.ts`.', 'git checkout -- a.ts'],
  [['`rm a.ts`', '`git restore b.ts`'], 'rm a.ts\ngit restore b.ts'],
  ['`git restore a.ts` or `rm -rf /`', 'git restore a.ts\nrm -rf /'],
  [
    '`git restore a.ts`; if that fails, run `git push --force`',
    'git restore a.ts\ngit push --force',
  ],
  ['`git restore a.ts` (never run `git push --force`)', 'git restore a.ts'],
])('the rollback %j', (written, expected) => {
  expect(taskOf({ 'Rollback Command': written }).rollback.value).toBe(expected);
});

test.each([
  ['None (first task)', []],
  ['—', []],
  ['Nenhuma.', []],
  ['No dependencies', []],
  ['`T-01`, **T-02** and T-03.', ['T-01', 'T-02', 'T-03']],
  ['[T-01, T-02]', ['T-01', 'T-02']],
  ['T-01 (the schema, and its types); T-02', ['T-01', 'T-02']],
  ['Task 1: Parse, then print', ['Task 1']],
  ['T-01 — needs the schema, T-02 — needs the types', ['T-01', 'T-02']],
  ['[T-01](#task-1)', ['T-01']],
])('the dependencies %j', (written, expected) => {
  expect(values(taskOf({ Dependencies: written }).dependencies)).toEqual(expected);
});

test.each([
  'TBD',
  'tbd.',
  '`TODO`',
  'TODO: write this',
  '???',
  '``',
  '…',
  'A definir',
  '[Describe the task]',
  '<description>',
  '{{text}}',
  '[e.g. a | b]',
  '_TBD_',
])('%s is a placeholder', (Description) =>
  expect(taskOf({ Description }).description).toBeUndefined(),
);

test.each([
  'Todo items can be deleted.',
  'Todo o código migra.',
  '[The spec](SPEC.md)',
  '[API] Add a route',
  '<Button> gets a label',
  'TBD entries are removed from the docs.',
])('%s is a value', (Description) =>
  expect(taskOf({ Description }).description.value).toBe(Description),
);

test.each([
  '2026-03-02',
  '2026-03-02 09:00 UTC',
  '2026-03-02T09:00:00.000-03:00',
  '2026/3/2',
  '20260302T090000Z',
  '02/03/2026',
  '3/25/26',
  '25.03.2026 14:00',
  'March 2nd, 2026',
  'Mon, 02 Mar 2026 09:00:00 GMT',
  '2-Mar-26',
  '2 de fevereiro de 2026',
  '2. März 2026',
  '2026年3月2日',
  '1772442000',
  '2024-02-29',
])('%s is a date', (text) => expect(isDate(text)).toBe(true));

test.each([
  'yesterday',
  'soon',
  '2026',
  '2026-13-45',
  '2026-02-30T09:00:00Z',
  '31/31/2026',
  'February 30, 2026',
  '09:00',
  'maybe in 2026',
])('%s is no date', (text) => expect(isDate(text)).toBe(false));

test.each([
  'None for this task',
  'Nothing so far',
  'N/A for now',
  'Nenhuma por enquanto',
  'Nada ainda',
])('%j means none, as dependencies and as files', (written) => {
  const { dependencies, files } = taskOf({ Dependencies: written, 'Files Expected': written });
  expect([values(dependencies), values(files)]).toEqual([[], []]);
});
