import { readPlan } from '../../../src/plan/read-plan.js';
import { auditText } from '../../support/audits.js';
import { lineOf, planText } from '../../support/plans.js';

const SECOND = {
  Dependencies: 'T-01',
  'Files Expected': ['`src/**/a/**/b.js`', '`__tests__/part2.test.js`'],
  'Verification Command': '`node --test | grep -q ok`',
  'Rollback Command': '`git checkout -- src __tests__`',
};
const PLAN = planText({ tasks: [{}, SECOND] });
const FIELD = /^- \*\*(.+?):\*\*(.*)$/gm;

const read = (text) => readPlan('PLAN.md', text);
const values = (field) => field?.items.map(({ value }) => value);

/** What a plan says, whatever its lines. */
function contentOf(plan) {
  return {
    header: [plan.id?.value, plan.status?.value, plan.createdAt?.value],
    scope: plan.scope,
    tasks: plan.tasks.map((task) => ({
      id: task.id,
      single: [task.type?.value, task.description?.value, task.rollback?.value],
      lists: ['dependencies', 'files', 'criteria', 'verification', 'risks', 'mitigation'].map(
        (name) => values(task[name]),
      ),
    })),
  };
}

const relabelled = (labels) =>
  PLAN.replace(FIELD, (_, label, rest) => `- **${labels[label] ?? label}:**${rest}`);
const inlineLists = (separator) =>
  PLAN.replace(/:\*\*\n {2}- /g, ':** ').replace(/\n {2}- /g, separator);
const asTables = (text, header) =>
  text
    .replace(/\n\n(?=- \*\*)/g, `\n\n${header}\n|---|---|\n`)
    .replace(FIELD, (_, label, rest) => `| **${label}** |${rest} |`);
const HEADER = /- \*\*Phase ID[^]*?Z\n/;
const FRONT = 'phase_id: 01-greeting\nstatus: PENDING_AUDIT\ncreatedAt: 2026-03-02T09:00:00Z';

describe('the same plan, typed another way', () => {
  const ways = {
    'colon outside the bold': PLAN.replace(FIELD, '- **$1**:$2'),
    'no colon': PLAN.replace(FIELD, '- **$1**$2'),
    'a dash for the colon': PLAN.replace(/:\*\* /g, '** — '),
    'plain labels': PLAN.replace(FIELD, '- $1:$2'),
    'italic labels': PLAN.replace(FIELD, '- _$1:_$2'),
    'underscores for bold': PLAN.replace(FIELD, '- __$1:__$2'),
    'no bullets': PLAN.replace(FIELD, '**$1:**$2'),
    'no bullets, and lists at the margin': PLAN.replace(FIELD, '**$1:**$2').replace(/^ +/gm, ''),
    'neither bullets nor bold': PLAN.replace(FIELD, '$1:$2'),
    'a paragraph for each field': PLAN.replace(FIELD, '\n**$1:**$2'),
    'lists that are not indented': PLAN.replace(/^ +/gm, ''),
    'upper-case labels': PLAN.replace(FIELD, (_, a, b) => `- **${a.toUpperCase()}:**${b}`),
    'lower-case labels': PLAN.replace(FIELD, (_, a, b) => `- ${a.toLowerCase()}:${b}`),
    'snake-case labels': PLAN.replace(FIELD, (_, a, b) => `- ${a.replace(' ', '_')}:${b}`),
    'labels with icons': PLAN.replace(FIELD, '- 📌 **$1:**$2'),
    'labels as headings': PLAN.replace(FIELD, '\n#### $1\n\n$2'),
    'numbered fields': PLAN.replace(FIELD, '1. **$1:**$2'),
    'stars and pluses': PLAN.replace(/^- /gm, '* ').replace(/^ {2}- /gm, '  + '),
    'pasted bullets and spaces': PLAN.replace(/^( *)- /gm, '$1• ').replace(/\*\* /g, '**\u00a0'),
    tabs: PLAN.replace(/^ {2}/gm, '\t'),
    'everything indented': PLAN.replace(/^(?= *-)/gm, '    '),
    'trailing spaces': PLAN.replace(/\n/g, '  \n'),
    'blank lines everywhere': PLAN.replace(/\n/g, '\n\n'),
    'no blank lines': PLAN.replace(/\n\n/g, '\n'),
    'a rule right under a field': PLAN.replace(FIELD, '$1:$2').replace(/test\.\n/g, 'test.\n---\n'),
    checkboxes: PLAN.replace(/^ {2}- /gm, '  - [ ] '),
    'wrapped lines': PLAN.replace(/ (greets|an empty|cover|returns|checkout)/g, '\n  $1'),
    'values on the next line': PLAN.replace(/:\*\* /g, ':**\n  '),
    'lists on one line': inlineLists(', '),
    'bare paths and commands': PLAN.replace(/`((?:src|__|node|git).*)`/g, '$1'),
    'fenced commands': PLAN.replace(/Command:\*\* `(.*)`/g, 'Command:**\n  ```bash\n  $1\n  ```'),
    'fences at the margin': PLAN.replace(/Command:\*\* `(.*)`/g, 'Command:**\n\n~~~\n$ $1\n~~~\n'),
    'fences that open on the label': PLAN.replace(/nd:\*\* `(.*)`/g, 'nd:** ```sh\n  $1\n  ```'),
    'tables of fields': asTables(inlineLists('<br>'), '| Field | Value |'),
    'tables with escaped pipes': asTables(inlineLists(', ').replace(' | ', ' \\| '), '| | |'),
    'several fields on a line': PLAN.replace(/\n- (?=\*\*(Status|Type|Created))/g, ' | '),
    'a quoted header': PLAN.replace(HEADER, (header) => header.replace(/^- /gm, '> ')),
    'front matter': `---\n${FRONT}\n---\n${PLAN.replace(HEADER, '')}`,
    'front matter that is no valid YAML': `---\ntitle: a: b\n${FRONT}\n---\n${PLAN.replace(HEADER, '')}`,
    'a header table': PLAN.replace(
      HEADER,
      'Phase ID | Status | Created At\n--|--|--\n01-greeting | `PENDING_AUDIT` | 2026-03-02T09:00:00Z\n',
    ),
    'a metadata section': PLAN.replace('- **Phase', 'An introduction.\n\n## Metadata\n\n- **Phase'),
    'a decorated status': PLAN.replace('PENDING_AUDIT', '🟡 Pending audit (since Monday)'),
    'ids in headings': PLAN.replace(/Task \d: Greeting\n\n- \*\*ID:\*\* (.*)/g, '$1: Greeting\n'),
    'ids after the number': PLAN.replace(/: Greeting\n\n- \*\*ID:\*\* (.*)/g, ' ($1): Greeting\n'),
    'ids after the title': PLAN.replace(/: Greeting\n\n- \*\*ID:\*\* (.*)/g, ' — Greeting [$1]\n'),
    'a mistyped first heading': PLAN.replace('### Task 1', '##3 Task 1'),
    'a mistyped second heading': PLAN.replace('### Task 2', '###Task 2'),
    'a bold line among headings': PLAN.replace('### Task 2: Greeting', '**Task 2: Greeting**'),
    'headings with only a title': PLAN.replace(/Task \d: /g, ''),
    'no Tasks heading': PLAN.replace('## Tasks\n', '').replace(/^###/gm, '##'),
    'tasks in groups': PLAN.replace(/### Task (\d)/g, '### Wave $1\n\n#### Task $1'),
    'bold lines for headings': PLAN.replace(/### (.*)/g, '**$1**'),
    'tasks as list items': PLAN.replace(
      /### Task \d: (.*)\n\n([^#]*)/g,
      (_, title, body) => `1. ${title}\n${body.replace(/^(?=.)/gm, '   ')}`,
    ),
    'underlined headings': PLAN.replace(/### (.*)/g, '$1\n------').replace(
      '## Tasks',
      'Tasks\n=====',
    ),
    'folded tasks': PLAN.replace(/(### .*)\n\n([^#]*)/g, '$1\n<details>\n$2</details>\n\n'),
    'fields that the gate does not know': PLAN.replace(/^- \*\*R/gm, '- **Owner:** Platform\n$&'),
    'short labels': relabelled({
      'Phase ID': 'Phase',
      'Created At': 'Created',
      Dependencies: 'Depends on',
      'Files Expected': 'Files',
      'Acceptance Criteria': 'Acceptance',
      'Verification Command': 'Verify',
      'Rollback Command': 'Rollback',
      Risks: 'Risk(s)',
      Mitigation: 'Mitigations',
    }),
    'Portuguese labels': relabelled({
      'Phase ID': 'ID da Fase',
      'Created At': 'Criado em',
      Type: 'Tipo',
      Description: 'Descrição',
      Dependencies: 'Dependências',
      'Files Expected': 'Arquivos Esperados',
      'Acceptance Criteria': 'Critérios de Aceitação',
      'Verification Command': 'Comando de Verificação',
      'Rollback Command': 'Comando de Rollback',
      Risks: 'Riscos',
      Mitigation: 'Mitigação',
    }).replace(/Task/g, 'Tarefa'),
    'a mitigation under its risk': PLAN.replace(/- \*\*Mitigation/g, '  $&'),
    'a mitigation beside its risk': PLAN.replace(/\n- \*\*Mitigation:\*\*/g, ' Mitigation:'),
    'a table of risks': PLAN.replace(
      /- \*\*Risks:\*\* (.*)\n.*:\*\* (.*)/g,
      '- **Risks:**\n\n| ID | Risk | Mitigation |\n|-|-|-|\n| R1 | $1 | $2 |',
    ),
    comments: PLAN.replace(FIELD, '$& <!-- note -->').replace(
      '## Tasks',
      '## Tasks\n<!--\n### Task 9: Old\n\n- **Status:** DONE\n-->',
    ),
    'a sample task in a fence': `${PLAN}\n## Notes\n\n\`\`\`md\n### Task 3: Sample\n- **ID:** T-03\n\`\`\`\n`,
    'a log that names the tasks again': `${PLAN}\n## Log\n\n### Task 1\n\n- **Status:** DONE\n`,
    'a summary table of the tasks': PLAN.replace(
      '## Tasks',
      '## Tasks\n\n| ID | Type | Status |\n|-|-|-|\n| T-01 | feature | TODO |',
    ),
  };

  test('the reference reads as written', () => {
    const plan = read(PLAN);
    expect(contentOf(plan).header).toEqual([
      '01-greeting',
      'PENDING_AUDIT',
      '2026-03-02T09:00:00Z',
    ]);
    expect(plan.tasks[1]).toMatchObject({
      id: 'T-02',
      number: '2',
      title: 'Greeting',
      state: 'TODO',
      line: lineOf(PLAN, 'Task 2'),
      endLine: PLAN.trimEnd().split('\n').length,
      dependencies: { items: [{ value: 'T-01' }] },
      files: {
        items: [
          { value: 'src/**/a/**/b.js', line: lineOf(PLAN, 'b.js') },
          { value: '__tests__/part2.test.js', line: lineOf(PLAN, 'part2.test') },
        ],
      },
      verification: { items: [{ value: 'node --test | grep -q ok' }] },
      rollback: { value: 'git checkout -- src __tests__', line: lineOf(PLAN, '-- src __') },
    });
  });

  test.each(Object.entries(ways))('%s', (_, text) => {
    expect(text).not.toBe(PLAN);
    expect(contentOf(read(text))).toEqual(contentOf(read(PLAN)));
    expect(auditText(text).findings).toEqual([]);
  });
});

describe('tasks', () => {
  const taskOf = (fields) => read(planText({ tasks: [fields] })).tasks[0];

  test('may be the rows of a table', () => {
    const table =
      '| ID | Title | Files | Verify |\n|-|-|-|-|\n| A1 | Greet | a.js, b.js | `npm test` |';
    const [task] = read(planText({ tasks: [], ending: table })).tasks;
    expect([task.id, task.title, values(task.files)]).toEqual(['A1', 'Greet', ['a.js', 'b.js']]);
  });

  test('may stand in the front matter', () => {
    const text = '---\ntasks:\n  - id: 01\n    dependencies: []\n    files:\n      - a.js\n---\n';
    expect(read(text).tasks).toMatchObject([
      {
        id: '01',
        line: 3,
        dependencies: { items: [] },
        files: { items: [{ value: 'a.js', line: 6 }] },
      },
    ]);
  });

  test('a label in the value of another field is part of that value', () => {
    const task = taskOf({ 'Acceptance Criteria': ['Status: 404', '**Type:** `text/html`'] });
    expect(values(task.criteria)).toEqual(['Status: 404', '**Type:** `text/html`']);
    expect(task.type.value).toBe('feature');
  });

  test('a criterion keeps the details nested under it, and a caption is none', () => {
    const criteria = ['`GET /` returns:\n    - an id\n    - a name', 'Also:\n    - Lint passes.'];
    expect(values(taskOf({ 'Acceptance Criteria': criteria }).criteria)).toEqual([
      '`GET /` returns: an id a name',
      'Lint passes.',
    ]);
  });

  test.each([
    ['✅ Done (abc123)', 'DONE'],
    ['`completed`', 'DONE'],
    ['Concluída', 'DONE'],
    ['SKIPPED: not needed', 'SKIPPED'],
    ['**ESCALATED**', 'ESCALATED'],
    ['Not done', 'TODO'],
    ['TODO | DONE', 'TODO'],
  ])('the status %s is %s', (Status, state) => {
    expect(taskOf({ Status }).state).toBe(state);
  });

  test.each([
    ['[x] Task 1: Greeting', { state: 'DONE', title: 'Greeting', number: '1' }],
    ['Task 1: Greeting ✅', { state: 'DONE', title: 'Greeting' }],
    ['Task 2.1 - OAuth2 login', { id: 'Task 2.1', title: 'OAuth2 login', idLine: undefined }],
    ['Task T1-SKILLS: Skills', { id: 'T1-SKILLS', title: 'Skills' }],
    ['1. AUTH-7 — Login', { id: 'AUTH-7', number: '1', title: 'Login' }],
  ])('the heading %s', (heading, expected) => {
    const text = planText({ tasks: [{ ID: undefined }] }).replace('Task 1: Greeting', heading);
    expect(read(text).tasks).toMatchObject([expected]);
  });

  test('a section after the last task lends it no field', () => {
    const text = planText({ tasks: [{ Risks: undefined }], ending: '## Risks\n\nThe schedule.' });
    expect(read(text).tasks[0].risks).toBeUndefined();
  });

  test('a long plan keeps its lines', () => {
    const text = planText({ tasks: Array.from({ length: 40 }, () => ({})) });
    const lines = read(text).tasks.map((task) => task.rollback.line);
    const expected = text
      .split('\n')
      .flatMap((line, at) => (line.includes('Rollback') ? at + 1 : []));
    expect(lines).toEqual(expected);
  });
});

describe('the scope section', () => {
  test.each([
    ['## File Scope\n\n- `src/`\n- docs/a.md (new)', ['src/', 'docs/a.md']],
    ['## Scope\n\nOnly these:\n\n- `a.js`\n\n**Out of scope:**\n\n- `b.js`', ['a.js']],
    ['## Scope\n\nThe work is confined to these files.\n\n- `a.js`', ['a.js']],
    ['## Scope\n\n### Backend\n\n- `a.js`\n\n### Out of scope\n\n- `b.js`', ['a.js']],
    ['## Scope\n\n| File | Change |\n|-|-|\n| `a.js` | new |\n| `b.js` | edit |', ['a.js', 'b.js']],
    ['## Approved File Scope\n\n```\nsrc/**\na.js # entry\n```', ['src/**', 'a.js']],
    ['- **Scope:** `a.js`, `b.js`', ['a.js', 'b.js']],
    ['## Scope\n\nAdd a greeting to `src/greet.js`.', undefined],
    ['## Scope\n\n- Greeting by name\n- A flag in `cli.js`\n- `README.md` update', undefined],
    ['## Scope\n\n- `/api/users`\n- `user.email`', undefined],
    ['## Out of Scope\n\n- `a.js`', undefined],
  ])('%j', (preamble, expected) => {
    expect(read(planText({ preamble })).scope?.map(({ value }) => value)).toEqual(expected);
  });
});
