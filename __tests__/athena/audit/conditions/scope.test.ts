import { findingsOf, severitiesOf } from '../../../support/audits.js';
import { lineOf, planText } from '../../../support/plans.js';

const describing = (Description, rest = {}) => planText({ tasks: [{ Description }], ...rest });

test.each([
  'Update `src/server.js` to call the greeting.',
  'Add the greeting and also modify src/server.js.',
  'Register the route in `src/server.js`.',
  'Add a route for the greeting to `src/server.js`.',
  'Edit `src/greet.js` and `src/server.js`.',
  'Read `docs/api.md`, then rewrite [src/server.js](../src/server.js).',
  'Do not touch the tests, but delete `src/server.js`.',
  'Remove the old handler from `src/server.js`.',
  'Refactor `src/greet.js` and make sure to update `src/server.js`.',
  '`src/server.js` must also be updated.',
  'This task also modifies the config file `src/server.js`.',
  'Extend `src/server.js` with a route.',
  'Update the call in `src/server.js` to match.',
  'Add the greeting and export it from `src/server.js`.',
  'Atualizar o arquivo `src/server.js` com a nova rota.',
  'Adicionar a rota no `src/server.js`.',
  'In `src/server.js`, replace the inline greeting.',
  '`src/server.js`: add the route.',
  'Em `src/server.js`, adicionar a rota.',
  'Drop `src/server.js`.',
  'Fix the failing import in `src/server.js`.',
  'Add error handling in `src/server.js`.',
  'We will update `src/server.js`.',
  'The builder should also update `src/server.js`.',
  'Add a call to `greet()` in `src/server.js`.',
  'Update `src/server.js` so that the next task can use it.',
  'Edit `src/server.js`, although it is out of scope.',
])('changes a file outside the scope: %s', (description) => {
  const text = describing(description);
  expect(findingsOf('scope', text)).toMatchObject([
    {
      severity: 'MAJOR',
      line: lineOf(text, 'Description'),
      message: expect.stringContaining('`src/server.js`'),
    },
  ]);
});

test.each([
  'Add a greeting, using the names in `src/names.js`.',
  'Create `src/greet.js`, which imports `src/names.js`.',
  'Implement the greeting as described in docs/api.md.',
  'Implement the interface in `src/greet.js` (see `src/types.ts`).',
  'Add a greeting that reads its defaults from `config.json`.',
  'Add a command that writes `out/report.json`.',
  'Add a function to write `out/report.json`.',
  'Add a greeting in the style of `src/farewell.js`.',
  'Add a greeting without changing `src/server.js`.',
  "Don't edit `src/server.js` or `src/app.js`.",
  'Add the greeting; `src/server.js` is not modified.',
  'Add the greeting, leaving `src/server.js` untouched.',
  'Add a link to `docs/api.md`.',
  'T-02 will update `src/server.js`.',
  'Update `greet.js` for Node.js and set `user.name`.',
  'Add the route `/api/users.json`.',
  'Update PROGRESS.md.',
  'The command creates `config.json`.',
  'Fix the bug reported in `docs/bugs.md`.',
  'Create a class extending `src/base.js`.',
  '`src/server.js` exports the router.',
  'Set `process.env` and update `res.json`.',
  'Criar a saudação conforme `docs/api.md`, sem alterar `src/server.js`.',
])('changes none: %s', (description) => {
  expect(findingsOf('scope', describing(description))).toEqual([]);
});

test.each([
  'Add a parser handling `data/names.csv`.',
  'Implement the endpoints in `docs/api.md`.',
  'Create a `config.json` loader.',
  'Add `secrets.json` to the ignore list.',
  'It must write `report.json` at runtime.',
  'Generate `dist/greet.min.js`.',
  'A later phase will update `src/server.js`.',
  'Delete `src/server.js` in a future release.',
  'Uma fase futura vai atualizar `src/server.js`.',
  'The installer will create `config/local.json`.',
  'Editing `src/server.js` is out of scope.',
  'Out of scope: update `src/server.js`.',
  'If you modify `src/server.js`, flag a deviation.',
  'Add a redirect to `docs/new.html`.',
  'Implement the interface in `src/types.ts`.',
  'Document `src/server.js`.',
  'Add a section explaining the settings in `config/app.json`.',
  'Implementar a função seguindo o padrão em `src/server.js`.',
  'Replace `src/legacy.js` usage with the new helper.',
])('leaves doubt: %s', (description) => {
  expect(severitiesOf('scope', describing(description))).toEqual(['MINOR']);
});

test("another task's file, a folder and scope.alwaysAllowed are in scope", () => {
  const tasks = [{ Description: 'Edit `lib/a/b.js` and `NEWS.md`.' }, { 'Files Expected': 'lib/' }];
  const settings = { scope: { alwaysAllowed: ['NEWS.md'] } };
  expect(findingsOf('scope', planText({ tasks }), { settings })).toEqual([]);
});

test('a deviation flags a file only with a reason', () => {
  const entry = '[DEVIATION] Task: T-01\nUnplanned file: src/server.js\nReason: ';
  const flagged = (reason) => describing('Edit `src/server.js`.', { ending: entry + reason });
  expect(severitiesOf('scope', flagged('It imports the greeting.'))).toEqual([]);
  expect(severitiesOf('scope', flagged('TBD'))).toEqual(['MAJOR']);
});

test('a scope section binds the files that tasks expect, each reported once', () => {
  const text = planText({
    preamble: '## File Scope\n\n- `src/g*.js`',
    tasks: [{}, { Description: 'Create `src/part2.js`.' }],
  });
  expect(findingsOf('scope', text)).toMatchObject([
    { severity: 'MAJOR', line: lineOf(text, '- `src/part2.js`') },
  ]);
});

test.each([
  '../other/a.js',
  'src/../../a.js',
  '/etc/hosts',
  '~/.bashrc',
  'C:\\a.js',
  '.git/hooks/pre-commit',
  '**',
  '**/*',
  '*',
  '.',
  './',
])('the path %s is unusable', (path) => {
  const text = planText({ tasks: [{ 'Files Expected': [`\`${path}\``] }] });
  expect(severitiesOf('scope', text)).toEqual(['MAJOR']);
});

test.each(['src/**', '**/*.md', '.github/workflows/ci.yml', '..a/b.js'])(
  'the path %s is sound',
  (path) => {
    expect(findingsOf('scope', planText({ tasks: [{ 'Files Expected': [path] }] }))).toEqual([]);
  },
);

test('a leading slash may stand for the root of the repository', () => {
  const text = planText({ tasks: [{ 'Files Expected': ['/src/greet.js', '/etc/hosts'] }] });
  expect(findingsOf('scope', text, { files: ['src/index.js', 'etc/a.conf'] })).toMatchObject([
    { line: lineOf(text, '/etc/hosts') },
  ]);
});
