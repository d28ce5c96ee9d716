// Times `pantheon-gate audit` as a whole process, on sound plans and on input built to be slow.
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, inScratchFolder, median, nodeStartup } from './measure.js';

const LIMIT = 2 * 1024 * 1024;

const HEADER = `# PLAN - Reports

- **Phase ID:** 07-reports
- **Status:** PENDING_AUDIT
- **Created At:** 2026-03-02T09:00:00Z

Work follows GLOBAL_RULES.md. After 3 failed attempts at a task, stop and escalate.

## Tasks
`;

/** About a kilobyte, as in real plans. */
const task = (n) => `
### Task ${n}: Export report ${n}
- **ID:** T-${n}
- **Type:** code
- **Description:** Create \`src/reports/r${n}.ts\`, which reads the orders through \`src/db.ts\` and
  returns them as CSV. Quote fields that hold a comma, and describe the columns in \`docs/r${n}.md\`.
- **Dependencies:** ${n === 1 ? 'None' : `T-${n - 1}`}
- **Files Expected:**
  - \`src/reports/r${n}.ts\`
  - \`__tests__/reports/r${n}.test.ts\`
  - \`docs/r${n}.md\`
- **Acceptance Criteria:**
  - \`GET /reports/${n}\` returns status 200 and one line for each order.
  - With no orders, the response holds only the header line.
  - All tests in \`__tests__/reports/r${n}.test.ts\` pass.
- **Verification Command:** \`npm test -- __tests__/reports/r${n}.test.ts && test -f docs/r${n}.md\`
- **Rollback Command:** \`rm -f src/reports/r${n}.ts __tests__/reports/r${n}.test.ts docs/r${n}.md\`
- **Risks:** A large table may not fit in memory.
- **Mitigation:** Stream the rows in pages of 1,000, and test with 100,000 orders.
`;

const planOf = (tasks) => HEADER + Array.from({ length: tasks }, (_, n) => task(n + 1)).join('');
const filling = (unit) => unit.repeat((LIMIT - 2000) / unit.length);
const numbered = (count, unit) =>
  Array.from({ length: count }, (_, n) => unit.replace('#', n)).join('');
const inField = (label, text) => planOf(1).replace(`**${label}:**`, () => `**${label}:** ${text}`);

const SLOW_INPUT = {
  'brackets in a description': inField('Description', filling('a]')),
  'asterisks in a description': inField('Description', filling('*a')),
  'a line of paths': inField('Files Expected', filling('a/*.js, ')),
  'a line of dependencies': inField('Dependencies', filling('T-9, ')),
  'a line of installs': inField('Description', filling('`npm i a` ')),
  'the most installs': inField('Description', 'npm i a '.repeat(49_000)),
  'globs in a rollback': inField('Files Expected', numbered(19_000, 'a/#.js, ')).replace(
    '`rm -f ',
    `\`rm -f ${numbered(1500, 'a#* ')}`,
  ),
  'the most list items': planOf(1) + '- a\n'.repeat(99_000),
  'the most headings': planOf(1) + '# a\n'.repeat(99_000),
  'the longest table': `${planOf(1)}\n| a | b |\n|-|-|\n${'| a | b |\n'.repeat(99_000)}`,
  'the most empty tasks': HEADER + '### Task 1\n'.repeat(10_000),
  'deep quotes': planOf(1) + filling('>'),
};

export default async function measure() {
  return inScratchFolder(async (folder) => {
    execFileSync('git', ['init', '--quiet'], { cwd: folder });
    const time = (plan, runs, exitCodes = [0]) => {
      writeFileSync(join(folder, 'PLAN.md'), plan);
      return median(() => audit(folder, exitCodes), runs);
    };
    const node = await nodeStartup();
    const small = await time(planOf(20), 11);
    const medium = await time(planOf(200), 5);
    const most = Math.floor(LIMIT / task(1000).length) - 1;
    const large = await time(planOf(most), 3);
    const rows = [
      ratio('audit of 20 tasks', small, node, 14, '× node -e 0'),
      ratio('audit of 200 tasks', medium, small, 6, '× 20 tasks'),
      ratio(`audit of 2 MiB (${most} tasks)`, large, medium, Math.ceil(most / 200), '× 200 tasks'),
    ];
    for (const [name, plan] of Object.entries(SLOW_INPUT)) {
      rows.push(ratio(`audit of ${name}`, await time(plan, 1, [0, 1, 2]), large, 3, '× 2 MiB'));
    }
    return rows;
  });
}

function audit(cwd, exitCodes) {
  const args = [CLI, 'audit', '--format', 'json', 'PLAN.md'];
  const run = spawnSync(process.execPath, args, { cwd, timeout: 120_000, maxBuffer: Infinity });
  if (!exitCodes.includes(run.status)) {
    throw new Error(`The audit ended with ${run.status ?? run.signal}: ${run.stderr}`);
  }
  JSON.parse(run.stdout);
}

function ratio(name, time, baseline, limit, unit) {
  const detail = `${time.toFixed(0)} ms against ${baseline.toFixed(0)} ms`;
  return { name, value: time / baseline, limit, unit, detail };
}
