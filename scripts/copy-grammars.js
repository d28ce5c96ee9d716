import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';

const wasmIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.wasm'));

/** Puts tree-sitter and its grammars where src/host/parser.ts looks for them. */
export function copyGrammars(bundle) {
  // ncc emits tree-sitter's own file too, but as text, which ruins it.
  for (const file of wasmIn(bundle)) rmSync(`${bundle}/${file}`);

  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of Object.keys(devDependencies).filter((each) => each.includes('tree-sitter'))) {
    const folder = `node_modules/${name}`;
    for (const file of wasmIn(folder)) cpSync(`${folder}/${file}`, `${bundle}/grammars/${file}`);
    const licence = readFileSync(`${folder}/LICENSE`, 'utf8');
    appendFileSync(`${bundle}/grammars/licenses.txt`, `${name}\n${licence}\n`);
  }
}
