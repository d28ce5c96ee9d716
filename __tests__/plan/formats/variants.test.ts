import { filesOf, isFinished, scopeOf } from '../../../src/model/plan.js';
import { readPlan } from '../../../src/plan/read-plan.js';
import { pathsMentionedIn } from '../../../src/plan/values/mentions.js';
import {
  auditAt,
  fixture,
  gsdText,
  PLACES,
  superpowersText,
  ticked,
} from '../../support/formats.js';
import { planText } from '../../support/plans.js';

const FENCE = '```';
const idsOf = (plan) => plan.tasks.map(({ id }) => id);
const weights = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);

test.each([
  [
    'gsd',
    ['Task 1', 'b'],
    '<task id="1" name="A">\n<step>a</step>\n</task>\n<task id="b">b</task>',
  ],
  [
    'gsd',
    ['Task 1'],
    `---\nphase: 1\n---\n${FENCE}xml\n<task type="auto">\n<action>a</action>\n</task>\n${FENCE}`,
  ],
  ['gsd', ['Task 1'], gsdText({ action: '\n    <task type="auto">\n    </task>\n' })],
  [
    'gsd',
    ['Task 1', 'Task 2'],
    '<task type="auto">\n<action>a</action>\n<task>\n<action>b</action>\n</task>',
  ],
  [
    'gsd',
    ['Task 1'],
    '---\nwave: 1\n---\n<feature>\n<name>A</name>\n<behavior>b</behavior>\n</feature>',
  ],
  [
    'gsd',
    ['Task 4.1', 'Task 4.2'],
    '# Plan 04-01: A\n\n### Task 4.1: a\n\nb\n\n### Task 4.2: c\n\nd',
  ],
  ['gsd', ['Task 1'], '# Phase 9 Plan: A\n\n## Tasks\n\n### 1. a\n\nb\n\n## Risks\n\n### 2. c'],
  [
    'superpowers',
    ['Task 1', 'Task 2.1'],
    '## Task 1 - a\n\n**Step 1: b**\n\n#### Task 2.1：c\n\nd',
  ],
  ['superpowers', ['Task 1'], '# 计划\n\n### 任务 1：a\n\n**文件：**\n- 创建：`a.ts`'],
  ['superpowers', ['Task 1', 'Task 2'], superpowersText(`${FENCE}js\nnever closed`, 'b')],
  [
    'superpowers',
    ['Task 1', 'Task 2'],
    superpowersText(`${FENCE}\n### Task 2: sample\n${FENCE}`, 'b'),
  ],
  [
    'superpowers',
    ['Task 1'],
    superpowersText(`${FENCE}md\n${FENCE}sh\na\n${FENCE}\n### Task 9: sample\n${FENCE}`),
  ],
  [
    'speckit',
    ['T-001', 'T045b', 'T003'],
    '- [X] T-001 [DONE] a\n- [ ] **T045b**: b\n- ✅ T003 c\n- ✅ T-001 again',
  ],
  ['speckit', ['T001'], '# Tasks: A\n\n### T001: a\n\n**File**: `a.ts`\n\n- [ ] a step'],
  ['kiro', ['1', '1.1', '1.2'], '- [-] 1. a\n  - [~] 1.1 b\n  - [ ]\\* 1.2 c\n    - [ ] a detail'],
  ['kiro', ['7.1'], '## 7. A\n\n- [ ] 7.1 a\n  - _需求: 1.1, 1.2_'],
  ['openspec', ['1.1', 'Task 2'], '## 1. A\n\n- [x] **1.1** a\n  - [ ] 3 retries at most'],
  ['openspec', ['Task 1'], '# Tasks: A\n\nSome words.\n\n## Build\n\n- [ ] a'],
])('%s with tasks %j (%#)', (format, ids, text) => {
  const plan = readPlan('a.md', text);
  expect([plan?.format, plan && idsOf(plan)]).toEqual([format, ids]);
});

test.each([
  ['docs/plans/2026-03-02-cart-design.md', '# Cart Design\n\n## Task 1 of the user\n\nTo pay.'],
  ['docs/plans/next.md', '# Next\n\n## 1. Spring\n\n- [ ] 1.1 Carts\n- [ ] 1.2 Coupons'],
  ['docs/cart.md', '# Cart\n\nOne.\n\nTwo.\n\nThree.\n\n## Open questions\n\n- [ ] Who pays?'],
  ['docs/tools.md', `# Tools\n\n${FENCE}\`\n${fixture('speckit')}\n${FENCE}\``],
])('%s is no plan', (path, text) => {
  expect(readPlan(path, text)).toBeUndefined();
});

test.each([
  planText({ ending: `${FENCE}xml\n<task type="auto">\n</task>\n${FENCE}\n\n- [ ] T001 a` }),
  '# Plan\n\n### Task 1: a\n\n- **Files Expected:** a.ts\n\n**Step 1:** b',
  '# Plan\n\n### Task 1: a\n\nDo it.',
])('a native plan, however poor, passes as nothing else (%#)', (text) => {
  expect(readPlan('PLAN.md', text).format).toBe('pantheon');
});

test.each([
  ['Add it to src/a.ts, (src/b.ts) and **src/c.ts**.', ['src/a.ts', 'src/b.ts', 'src/c.ts']],
  ['_対象: src/a.ts_ 在`b.py`中', ['src/a.ts', 'b.py']],
  ['`app/(shop)/[id]/page.tsx:12-30`', ['app/(shop)/[id]/page.tsx']],
  ['Cart.swift in Sources/Shop/', ['Sources/Shop/Cart.swift']],
  [
    '`src/{a,b}.ts`, `tests/**/*.py`, Views/Cart.axaml',
    ['src/{a,b}.ts', 'tests/**/*.py', 'Views/Cart.axaml'],
  ],
  [
    'src\\a.cs, /src/b.ts, tests/c.py::test_d, __init__.py',
    ['src/a.cs', 'src/b.ts', 'tests/c.py', '__init__.py'],
  ],
  ['GET /users/me, and/or Node.js 1.2/1.3, https://a.example/b.js, ~/.zshrc, *.ts', []],
])('the paths in %j', (text, paths) => {
  expect(pathsMentionedIn(text)).toEqual(paths);
});

test.each([
  ['**Files**\n\n- `a.ts:12-30` (only if needed)\n\n**Steps**\n\n- Read `b.ts`', ['a.ts']],
  ['**Files:**\n- Modify: `a.ts`, `b.py::test_c`\n- Verify unchanged: `c.ts`', ['a.ts', 'b.py']],
  [
    '**Files:**\n- Create: `db/<timestamp>_add.sql`\n- [ ] **Step 1:** see `b.ts`',
    ['db/*_add.sql'],
  ],
  ['**Files:** None\n\nRead `a.ts`.', []],
  ['Edit `src/a.ts`.', ['src/a.ts']],
])('the files of a Superpowers task: %j', (body, files) => {
  expect(filesOf(readPlan('a.md', superpowersText(body)).tasks[0])).toEqual(files);
});

test('files may be listed once for a whole plan, or in front matter that is no valid YAML', () => {
  const table =
    '## File Structure\n\n| File | Why |\n|-|-|\n| `a.ts` | new |\n| `b.ts` | unchanged |\n\n';
  expect(scopeOf(readPlan('a.md', superpowersText('Go.').replace('###', `${table}###`)))).toEqual([
    'a.ts',
  ]);
  const header = 'plan: 02\ntitle: a: b\nfiles_modified:\n  - "c.ts"';
  expect(scopeOf(readPlan('a.md', gsdText({}, header)))).toEqual(['c.ts', 'src/greet.js']);
});

test.each([
  ['gsd', fixture('gsd'), { '.planning/phases/01-greeting/01-02-SUMMARY.md': '' }, true],
  ['gsd', fixture('gsd'), { '.planning/phases/01-greeting/01-01-SUMMARY.md': '' }, false],
  ['gsd', gsdText({}, 'status: superseded'), {}, true],
  ['superpowers', ticked(fixture('superpowers')), {}, true],
  ['superpowers', fixture('superpowers').replace('[ ]', '[x]'), {}, false],
  [
    'superpowers',
    superpowersText('a'),
    { '.superpowers/sdd/2026-03-02-greeting/progress.md': 'Task 1: complete' },
    true,
  ],
  ['kiro', ticked(fixture('kiro')), {}, true],
  ['speckit', '- [x] T001 a\n- [ ] T002 b (SKIPPED: not needed)', {}, true],
])("a %s plan is finished by its format's own sign (%#)", (format, text, files, finished) => {
  expect(isFinished(auditAt(PLACES[format], text, { files }).plan)).toBe(finished);
});

describe('dependencies between GSD plans', () => {
  const sibling = (header) => ({
    '.planning/phases/01-greeting/01-01-PLAN.md': gsdText({}, header),
  });
  test.each([
    ['01-09', {}, []],
    ['1-1', sibling('wave: 1'), []],
    ['01', sibling('wave: 1'), []],
    ['02, the database', sibling('wave: 1'), []],
    ['01-09', sibling('wave: 1'), ['BLOCKER task-dependencies']],
    ['00-03', sibling('wave: 1'), ['MINOR task-dependencies']],
    ['01-01', sibling('depends_on: [01-02]'), ['BLOCKER task-dependencies']],
    ['01-01', sibling('wave: 2'), ['MINOR task-dependencies']],
  ])('[%s] (%#)', (written, files, expected) => {
    const text = gsdText({}, `plan: 02\nwave: 2\ndepends_on: [${written}]`);
    expect(weights(auditAt(PLACES.gsd, text, { files }))).toEqual(expected);
  });
});

test.each([
  [
    'kiro',
    '.kiro/specs/greeting/requirements.md',
    '### Requirement 1\n\n#### Acceptance Criteria\n\n1. The page SHALL look beautiful',
    2,
  ],
  [
    'speckit',
    'specs/001-greeting/spec.md',
    '- **SC-001**: The page looks beautiful\n- Greet in [NEEDS CLARIFICATION: which language?]',
    2,
  ],
  [
    'openspec',
    'openspec/changes/add-greeting/specs/shop/spec.md',
    '- **THEN** the page looks beautiful',
    1,
  ],
])("a %s plan's companion is audited, but never blocks", (format, path, text, count) => {
  const { findings } = auditAt(PLACES[format], fixture(format), { files: { [path]: text } });
  expect(findings.map(({ severity }) => severity)).toEqual(Array(count).fill('MINOR'));
  expect(findings).toContainEqual(
    expect.objectContaining({
      path,
      plan: PLACES[format],
      message: expect.stringContaining('beautiful'),
    }),
  );
});

test.each([
  [{ verify: '<automated>npm test 2>&1 | tail -5</automated>' }, []],
  [{ verify: '<automated>grep -c greet src/greet.js</automated>' }, []],
  [{ verify: '<automated>test -f a && echo OK || echo MISSING</automated>' }, ['MINOR criteria']],
  [{ verify: '<automated>echo "Checked manually"</automated>' }, ['MINOR criteria']],
  [{ verify: '<automated>echo ok</automated>' }, ['MAJOR criteria']],
  [{ name: 'RED: test it', verify: '<automated>npm test || true</automated>' }, []],
  [
    { action: 'These are RED until Task 2.', verify: '<automated>npm test || true</automated>' },
    [],
  ],
  [
    {
      done: 'It prints the error message `no name`.',
      verify: '<automated>node a.js || true</automated>',
    },
    ['MINOR criteria'],
  ],
  [{ verify: undefined, automated: 'npm test' }, []],
  [{ verify: undefined, action: 'Export it.\n<verify>npm test</verify>' }, []],
  [{ verify: 'The banner shows the name.' }, []],
  [{ verify: undefined, acceptance_criteria: '- `greet` is exported' }, ['MINOR task-fields']],
  [{ acceptance_criteria: '- The code looks clean' }, ['MINOR criteria']],
  [{ action: 'Run `npm install left-pad`.' }, ['INFO external-dependencies']],
  [{ files: '~/.zshrc' }, ['MINOR scope']],
])('a GSD task with %j gives %j', (parts, expected) => {
  expect(weights(auditAt('a.md', gsdText(parts)))).toEqual(expected);
});

test.each([
  ['rollback', { rollback: 'git checkout -- src/greet.js' }],
  ['risks', { risks: 'A name may be empty.', mitigation: 'Fall back to "stranger".' }],
  ['global-rules', { action: 'Follow GLOBAL_RULES.md.' }],
  ['circuit-breaker', { action: 'Stop and escalate after 3 failed attempts.' }],
  ['metadata', {}, 'plan: 02\nstatus: ready\ndate: 2026-03-02'],
])('a team may demand %s, and a plan can supply it', (rule, parts, ...header) => {
  const settings = { rules: { [rule]: 'MAJOR' } };
  expect(new Set(weights(auditAt('a.md', gsdText(), { settings })))).toEqual(
    new Set([`MAJOR ${rule}`]),
  );
  expect(weights(auditAt('a.md', gsdText(parts, ...header), { settings }))).toEqual([]);
});

test('a team may demand the ban on packages', () => {
  const settings = { rules: { 'external-dependencies': 'BLOCKER' } };
  expect(weights(auditAt('a.md', '- [ ] T001 Run `npm install left-pad`', { settings }))).toEqual([
    'BLOCKER external-dependencies',
  ]);
});

test('a task that only heads its sub-tasks does not block', () => {
  const text = superpowersText('#### Task 1.1: Part\n\nRun: `npm test`');
  expect(weights(auditAt('a.md', text))).toEqual(['MINOR task-fields']);
});

test('a remark with a colon hides no file of the front matter', () => {
  const text = gsdText({}, 'files_modified:\n  - a.go (new: a test)\n  - path: b.go');
  expect(scopeOf(readPlan('a.md', text))).toEqual(['a.go', 'b.go', 'src/greet.js']);
});

test.each([
  ['Tasks 1-2', ['Task 1', 'Task 2']],
  ['Task 2 (its types), and the design', ['Task 2']],
  ['Task 9 of the billing plan', []],
  ['3 new packages', []],
])('a Superpowers task that depends on %j', (written, ids) => {
  const { audit } = auditAt('a.md', superpowersText('a', 'b', `**Depends on:** ${written}`));
  expect([audit.verdict, audit.tasks[2].dependsOn]).toEqual(['APPROVED', ids]);
});

test.each([
  ['npm test && git add src/a.js src/b.js # not src/c.js', ['src/a.js', 'src/b.js']],
  ['git add app/(shop)/[id].js \\\n  "app/(cart)/b.js"', ['app/(shop)/[id].js', 'app/(cart)/b.js']],
  ['git add <new file> src/a.js', ['src/a.js']],
  ["cat > save.sh <<'EOF'\ngit add src/a.js\nEOF", []],
  ['cd web\ngit add src/a.js', []],
])('a step that runs %j plans %j', (script, staged) => {
  const text = superpowersText(
    `**Files:**\n- Modify: \`x.js\`\n\n${FENCE}bash\n${script}\n${FENCE}`,
  );
  expect(filesOf(readPlan('PLAN.md', text).tasks[0])).toEqual(['x.js', ...staged]);
});

test.each(['none', 'N/A', '~'])('`depends_on: %s` names no plan', (value) => {
  const text = gsdText({}, `phase: 01-greeting\nplan: 02\ndepends_on: ${value}`);
  expect(readPlan(PLACES.gsd, text).order.own.dependsOn).toEqual([]);
});
