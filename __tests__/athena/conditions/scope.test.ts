import { findingsOf, severitiesOf } from '../../support/audits.js';
import { lineOf, planText } from '../../support/plans.js';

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
