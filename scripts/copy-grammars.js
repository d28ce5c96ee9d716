import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';

/** Puts every installed tree-sitter grammar where src/host/parser.ts looks for it. */
export function copyGrammars(bundle) {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of Object.keys(devDependencies).filter((each) => /(^|\/)tree-sitter-/.test(each))) {
    const folder = `node_modules/${name}`;
    for (const file of readdirSync(folder).filter((each) => each.endsWith('.wasm'))) {
      cpSync(`${folder}/${file}`, `${bundle}/grammars/${file}`);
    }
    const licence = readFileSync(`${folder}/LICENSE`, 'utf8');
    appendFileSync(`${bundle}/licenses.txt`, `\n${name}\n${licence}`);
  }
}
