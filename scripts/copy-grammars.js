import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';

const isNeeded = (file) => file.endsWith('.wasm') || file === 'web-tree-sitter.js';

/** Puts tree-sitter and its grammars where src/host/parser.ts looks for them. */
export function copyGrammars(bundle) {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of Object.keys(devDependencies).filter((each) => each.includes('tree-sitter'))) {
    const folder = `node_modules/${name}`;
    for (const file of readdirSync(folder).filter(isNeeded)) {
      cpSync(`${folder}/${file}`, `${bundle}/grammars/${file}`);
    }
    const licence = readFileSync(`${folder}/LICENSE`, 'utf8');
    appendFileSync(`${bundle}/grammars/licenses.txt`, `${name}\n${licence}\n`);
  }
}
