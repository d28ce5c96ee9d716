// Scores the digest beside `tail -50`: `npx tsx scripts/score-digests.ts FILE`. See docs/logs.md.
import { readLabelledLogs, scoreOf } from './labelled-logs.js';

const [file] = process.argv.slice(2);
if (file === undefined) {
  console.error('Name a gzipped file of labelled logs, as docs/logs.md describes it.');
  process.exit(2);
}

const logs = readLabelledLogs(file);
for (const isHeldOut of [false, true]) {
  const scores = logs.filter((log) => log.isHeldOut === isHeldOut).map(scoreOf);
  const mean = (shareOf: (score: (typeof scores)[number]) => number): string =>
    `${((100 * scores.reduce((sum, score) => sum + shareOf(score), 0)) / scores.length).toFixed(1)}%`;
  console.log(
    `${isHeldOut ? 'Held out' : 'For tuning'}, ${scores.length} logs:`,
    `key line ${mean(({ digest }) => digest.key)} (tail ${mean(({ tail }) => tail.key)}),`,
    `labelled lines ${mean(({ digest }) => digest.lines)} (tail ${mean(({ tail }) => tail.lines)}),`,
    `lead is labelled ${mean(({ lead }) => lead)},`,
    `longest digest ${Math.max(...scores.map(({ height }) => height))} lines`,
  );
}
