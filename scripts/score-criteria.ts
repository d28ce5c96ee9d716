// Scores the judge of criteria on files of `label<TAB>text` lines, where a label is `measurable` or
// `ambiguous`. Usage: npx tsx scripts/score-criteria.ts [--misses] FILE...
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { judgeCriterion } from '../src/athena/audit/criteria/judge.js';

const RIGHT_VERDICT = { measurable: 'measurable', ambiguous: 'subjective' };

const { values, positionals: files } = parseArgs({
  options: { misses: { type: 'boolean' } },
  allowPositionals: true,
});
if (files.length === 0) {
  console.error('Name at least one file of `label<TAB>text` lines.');
  process.exit(2);
}

for (const file of files) {
  const rows = readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  console.log(file);
  for (const [label, rightVerdict] of Object.entries(RIGHT_VERDICT)) {
    const judged = rows
      .filter(([rowLabel]) => rowLabel === label)
      .map(([, text = '']) => ({ text, ...judgeCriterion(text) }));
    const rejected = judged.filter(({ verdict }) => verdict === 'subjective').length;
    const flagged = rejected + judged.filter(({ verdict }) => verdict === 'doubtful').length;
    console.log(`  ${label}: ${judged.length} lines, ${rejected} rejected, ${flagged} flagged`);
    if (!values.misses) continue;
    for (const { text, verdict, words } of judged) {
      if (verdict !== rightVerdict) console.log(`    ${verdict} [${words.join('; ')}] ${text}`);
    }
  }
}
