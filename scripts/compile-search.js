// Compiles assembly/search.ts into a module that tests and the bundle can both import.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const SOURCE = 'assembly/search.ts';
const OPTIONS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='];

let binary;
const { error } = await asc.main([SOURCE, '--outFile', 'search.wasm', ...OPTIONS], {
  stderr: process.stderr,
  writeFile: (_, bytes) => void (binary = Buffer.from(bytes)),
});
if (error) throw error;

writeFileSync(
  'src/host/search-binary.ts',
  `// Generated from ${SOURCE} by \`npm run bundle\`.\n` +
    `export const SEARCH_BINARY =\n  '${binary.toString('base64')}';\n`,
);
