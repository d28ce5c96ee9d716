// Builds dist/, which serves both the command line (index.js) and the Action (action.js).
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import './compile-search.js';
import { copyGrammars } from './copy-grammars.js';
import { FINGERPRINT_FILE, fingerprintOf } from './fingerprint.js';

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const options = ['--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'];
// Taken first, so that an edit during the build leaves the bundle stale.
const fingerprint = fingerprintOf('.');

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [ncc, 'build', 'src/index.ts', '--out', 'dist', ...options], {
  stdio: 'inherit',
});
copyGrammars('dist');
// A global rather than a variable, which sensors would inherit.
writeFileSync(
  'dist/action.js',
  "globalThis.pantheonGateFront = 'action';\nawait import('./index.js');\n",
);
writeFileSync(FINGERPRINT_FILE, fingerprint);
