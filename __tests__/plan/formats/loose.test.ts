import { filesOf, isFinished, scopeOf } from '../../../src/model/plan.js';
import { readPlan } from '../../../src/plan/read-plan.js';
import { auditAt, gsdText, PLACES, superpowersText } from '../../support/formats.js';

const commandsOf = ({ tasks }) => tasks[0].verification?.items.map(({ value }) => value) ?? [];
const table = (state) =>
  `| Id | Task | Files | State |\n|-|-|-|-|\n| **T1** | Greet | \`src/a.js\` | ✅ |\n| T2 | Wave | \`src/b.js\` | ${state} |`;

describe.each(['speckit', 'kiro', 'openspec'])('a %s list that leaves the template', (format) => {
  test.each([
    ['bare checkboxes', '- [x] Greet in `src/a.js`\n- [ ] Wave in `src/b.js`'],
    ['a table', table('open')],
    ['a table with dotted ids', table('open').replace('T2', 'T1.2')],
    ['bullets with ids', '- T001 Greet in `src/a.js`\n- **T002** Wave in `src/b.js`'],
    [
      'a numbered list',
      '1. Greet\n   1. Edit `src/a.js`\n\n## Later\n\n1. Wave in `src/b.js`\n\nNotes\n\n- Be brief',
    ],
  ])('is read from %s', (_, text) => {
    const { plan, findings } = auditAt(PLACES[format], `# Greeting\n\n${text}\n`);
    expect([plan.format, plan.tasks.length, isFinished(plan)]).toEqual([format, 2, false]);
    expect(scopeOf(plan)).toEqual(['src/a.js', 'src/b.js']);
    expect(findings).toEqual([]);
  });

  test('is finished when every row says so', () => {
    expect(isFinished(readPlan(PLACES[format], table('Done')))).toBe(true);
  });

  test('may list the files of a group under its heading', () => {
    const text = '## Greeting\n\n**Files**: `src/a.js`\n\n- [ ] Greet\n- [ ] Wave in `src/b.js`';
    const { plan, findings } = auditAt(PLACES[format], text);
    expect([scopeOf(plan), findings]).toEqual([['src/a.js', 'src/b.js'], []]);
  });
});

test.each([
  ['openspec/changes/greet/proposal.md', '# Why\n\n1. Guests feel ignored'],
  ['docs/tasks.md', '# Chores\n\n1. Water the plants'],
  ['specs/001-greet/tasks.md', '# Limits\n\n| No | Limit |\n|-|-|\n| 1 | Ten guests |'],
])('%s is no plan', (path, text) => {
  expect(readPlan(path, text)).toBeUndefined();
});

test.each([
  ['Requirements: 2', 'kiro'],
  ['Requirements: 2, 3', 'kiro'],
  ['Requirements: 2 free ports', 'openspec'],
])('a list with %j is of %s', (detail, format) => {
  expect(readPlan('a.md', `# Tasks\n\n- [ ] 1. Greet\n  - ${detail}\n`).format).toBe(format);
});

test.each([
  ['npm test\n-- lists the greeting', 'npm test'],
  ['npm test\n→ all green', 'npm test'],
  ['npm test\nShould list the greeting', 'npm test'],
  ['npm test \\\n-- greet', 'npm test \\\n-- greet'],
])('the command in %j', (verify, command) => {
  expect(commandsOf(readPlan('a.md', gsdText({ verify })))).toEqual([command]);
});

test.each([
  ['- [ ] `npm test`', ['npm test']],
  ['- [ ] `npm test` is green, unlike `npm run lint`', ['npm test']],
  ['- [ ] `npm test` gains a flag', []],
  ['- [ ] `src/a.js`', []],
  ['Scripts to document:\n\n- `npm test`', []],
])('the checks of the step %j', (step, commands) => {
  expect(commandsOf(readPlan('a.md', superpowersText(step)))).toEqual(commands);
});

test.each([
  ['Modify `src/b.js`:', ['src/a.js', 'src/b.js']],
  ['Do not modify `src/b.js`.', ['src/a.js']],
  ['Update `src/**` as needed.', ['src/a.js']],
])('the files of a task with the step %j', (step, files) => {
  const text = superpowersText(
    `**Files:**\n- Modify: \`src/a.js\`\n\n**Step 1: Greet**\n\n${step}`,
  );
  expect(filesOf(readPlan('a.md', text).tasks[0])).toEqual(files);
});

test('the mark of a parallel task may stand where its checkbox would', () => {
  const { tasks } = readPlan(PLACES.speckit, '- T001 Greet\n- [P] T002 Wave');
  expect(tasks.map(({ id, title }) => `${id} ${title}`)).toEqual(['T001 Greet', 'T002 Wave']);
});

test.each([
  ['- [ ] **Task 1.1**: Greet\n- [ ] **Task 1.2**: Wave', ['1.1 Greet', '1.2 Wave']],
  ['- [ ] 1. Greet\n- [ ] (P) 2. Wave', ['1 Greet', '2 Wave']],
])('the numbered list %j is a plan wherever it lies', (list, expected) => {
  for (const path of [PLACES.kiro, 'a.md', 'PLAN.md']) {
    const { tasks } = readPlan(path, `# Greeting\n\n${list}\n`);
    expect(tasks.map(({ id, title }) => `${id} ${title}`)).toEqual(expected);
  }
});

test.each([
  ['Hosted: the Redis/Postgres settings.', []],
  ['Greeter/Waver wiring, `src/a.js`', ['src/a.js']],
  ['Modify: Greeter/Views', ['Greeter/Views']],
  ['Modify: Greeter/Views for the banner', ['Greeter/Views']],
  ['Modify: Sources/Greeter target', ['Sources/Greeter']],
  ['Modify: `Greeter/Views` layout', ['Greeter/Views']],
])('the files of the entry %j', (entry, files) => {
  const text = superpowersText(`**Files:**\n- ${entry}\n\n**Step 1: Greet**`);
  expect(filesOf(readPlan('a.md', text).tasks[0])).toEqual(files);
});

test.each([
  ['Name the scene in `project.godot` and add `.gitkeep`', ['project.godot', '.gitkeep']],
  ['Serve localhost:3000/assets/ from `src/a.js`', ['src/a.js']],
])('the files of the item %j', (item, files) => {
  expect(scopeOf(readPlan(PLACES.speckit, `- [ ] T001 ${item}`))).toEqual(files);
});
