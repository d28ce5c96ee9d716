import { readFileSync } from 'node:fs';
import type * as TreeSitter from 'web-tree-sitter';
import type { Grammar, Parse } from '../model/syntax.js';
import { optimiseLate } from './web-assembly.js';

/** A longer file is generated. */
const LONGEST_TEXT = 2_000_000;
/** Bounds error recovery. Steps, unlike seconds, give the same result on every machine. */
const MOST_STEPS = 100_000;

/** Starts tree-sitter. A grammar is read when the first text needs it. */
export async function loadParser(): Promise<Parse> {
  optimiseLate();
  // Left out of the bundle, which would break its way of finding its own WebAssembly.
  const library = locate('web-tree-sitter', 'web-tree-sitter.js').href;
  const { Language, Parser } = (await import(
    /* webpackIgnore: true */ library
  )) as typeof TreeSitter;
  await Parser.init();
  const parser = new Parser();
  const loaded: Partial<Record<Grammar, TreeSitter.Language>> = {};

  return (grammar, text, read) => {
    if (text.length > LONGEST_TEXT) return undefined;
    loaded[grammar] ??= Language.loadSync(new WebAssembly.Module(readFileSync(fileOf(grammar))));
    let steps = 0;
    // The grammars take a NUL for the end of the text.
    const tree = parser.setLanguage(loaded[grammar]).parse(text.replaceAll('\0', ' '), null, {
      progressCallback: () => ++steps > MOST_STEPS,
    });
    try {
      return tree ? read(tree.rootNode) : undefined;
    } finally {
      tree?.delete();
    }
  };
}

function fileOf(grammar: Grammar): URL {
  const scope = grammar === 'kotlin' ? '@tree-sitter-grammars/' : '';
  const owner = `${scope}tree-sitter-${grammar === 'tsx' ? 'typescript' : grammar}`;
  return locate(owner, `tree-sitter-${grammar}.wasm`);
}

/** The bundle has these files in one folder; the source finds each in its package. */
function locate(owner: string, file: string): URL {
  const here = import.meta.url;
  const folder = here.endsWith('.ts') ? `../../node_modules/${owner}` : 'grammars';
  return new URL(`${folder}/${file}`, here);
}
