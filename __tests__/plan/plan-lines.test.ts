import { plansNamedIn } from '../../src/plan/plan-lines.js';

test.each([
  'Plan: a/PLAN.md',
  '## Plan: ./a/PLAN.md (task 1)',
  '- **Plan:** `a/PLAN.md` — T-01',
  'plan: a/PLAN.md#task-1.',
  'Plan: [the plan](https://github.example/acme/shop/blob/main/a/PLAN.md?plain=1)',
])('%s names the plan', (line) => {
  expect(plansNamedIn(`Intro\r\n${line}\r\n`)).toEqual(['a/PLAN.md']);
});

test.each([
  ['Plans: a.md, "my b.md" and c.md', ['a.md', 'my b.md', 'c.md']],
  ['Plan: update the tests, CHANGELOG.md', []],
  ['Plan: https://wiki.example/plan.md', []],
  ['<!--\nPlan: a.md\n-->', []],
  ['```\nPlan: a.md\n```', []],
])('%j names %j', (description, paths) => {
  expect(plansNamedIn(description)).toEqual(paths);
});
