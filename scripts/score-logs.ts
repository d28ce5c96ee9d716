// Scores the log reader on a folder of recorded runs: `npx tsx scripts/score-logs.ts [FOLDER]`.
import { compare, loadCases, observe } from '../__tests__/apollo/log/cases.js';

const folder = process.argv[2] ?? '__tests__/fixtures/logs';
const scores = loadCases(folder).map((run) => {
  const observation = observe(run);
  const height = observation.stdout.length + observation.stderr.length;
  return { name: run.name, failing: run.errors.length > 0, height, ...compare(run, observation) };
});
if (scores.length === 0) {
  console.error(`No folder in ${folder} holds a case.json.`);
  process.exit(2);
}

for (const score of scores) {
  for (const fault of ['missed', 'wrong', 'missedWarnings', 'missedTests'] as const) {
    if (score[fault].length > 0) console.log(`${score.name}: ${fault}: ${score[fault].join(', ')}`);
  }
}

const percent = (shares: number[]) => (100 * shares.reduce((a, b) => a + b, 0)) / shares.length;
const recall = percent(scores.filter(({ failing }) => failing).map((score) => score.recall));
const precision = percent(scores.map((score) => score.precision));
const height = Math.max(...scores.map((score) => score.height));
console.log(
  `${scores.length} cases: recall ${recall.toFixed(1)}%, precision ${precision.toFixed(1)}%, ` +
    `longest digest ${height} lines`,
);
if (recall < 98 || precision < 99 || height > 50) process.exitCode = 1;
