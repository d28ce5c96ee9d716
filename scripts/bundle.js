// Builds dist/, which serves both the command line (index.js) and the Action (action.js).
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import './compile-search.js';

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const options = ['--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'];

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [ncc, 'build', 'src/index.ts', '--out', 'dist', ...options], {
  stdio: 'inherit',
});
// V8 compiles a function in parentheses at once, but reads an arrow function twice.
for (const chunk of readdirSync('dist').filter((name) => name.endsWith('.index.js'))) {
  const code = readFileSync(`dist/${chunk}`, 'utf8');
  writeFileSync(
    `dist/${chunk}`,
    code.replace(/^\/\*{3}\/ \((\([\w, ]*\)) => \{$/gm, '/***/ (function$1 {'),
  );
}
// A global rather than a variable, which sensors would inherit.
writeFileSync(
  'dist/action.js',
  "globalThis.pantheonGateFront = 'action';\nawait import('./index.js');\n",
);
