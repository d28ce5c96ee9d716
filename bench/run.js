// Runs every bench/*.bench.js, or those named: `npm run bench -- audit`.
// Each exports a function that returns rows of { name, value, limit, unit, detail }.
import { readdirSync } from 'node:fs';
import { isBundleCurrent } from '../scripts/fingerprint.js';

const wanted = process.argv.slice(2);
const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.bench.js'))
  .map((file) => file.replace('.bench.js', ''));

const unknown = wanted.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is named ${unknown.join(', ')}. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

if (!isBundleCurrent('.')) {
  console.error('dist/ was not built from these sources. Run `npm run bundle`.');
  process.exit(2);
}

for (const benchmark of wanted.length > 0 ? wanted : known) {
  const { default: measure } = await import(`./${benchmark}.bench.js`);
  for (const { name, value, limit, unit, detail = '' } of await measure()) {
    const holds = value <= limit;
    if (!holds) process.exitCode = 1;
    console.log(
      `${holds ? 'ok  ' : 'OVER'} ${name}: ${value.toFixed(1)} ${unit} (limit ${limit}) ${detail}`,
    );
  }
}
