import { findNodeAtLocation, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { lineFinder } from '../../model/lines.js';
import { type Entry, type ManifestContent } from './declaration.js';

const NPM_SECTIONS = [
  'dependencies',
  'devDependencies',
  'peerDependencies',
  'optionalDependencies',
];
const NPM_LINK = /^(workspace:|file:|link:|portal:|\.{0,2}\/)/;
const NPM_ALIAS = /^npm:(@?[^@]+)/;

export function readPackageJson(text: string): ManifestContent {
  return readSections(text, NPM_SECTIONS, (name, version) => {
    const real = NPM_ALIAS.exec(version)?.[1];
    return real ? { name: real, alias: name } : { name, local: NPM_LINK.test(version) };
  });
}

export function readComposerJson(text: string): ManifestContent {
  const content = readSections(text, ['require', 'require-dev'], (name, version) => ({
    name,
    local: version === 'self.version',
  }));
  // `php` and `ext-json` describe the platform; a package has a vendor.
  return { ...content, entries: content.entries.filter(({ name }) => name.includes('/')) };
}

function readSections(
  text: string,
  sections: readonly string[],
  describe: (name: string, version: string) => Omit<Entry, 'line'>,
): ManifestContent {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root) return { entries: [], isMalformed: true };
  const lineAt = lineFinder(text);
  const entries = sections
    .map((section) => findNodeAtLocation(root, [section]))
    .flatMap((section) => (section?.type === 'object' ? (section.children ?? []) : []))
    .map(({ children: [key, value] = [], offset }) => ({
      ...describe(stringOf(key) ?? '', stringOf(value) ?? ''),
      line: lineAt(offset),
    }));
  return {
    ownName: stringOf(findNodeAtLocation(root, ['name'])),
    entries,
    isMalformed: errors.length > 0,
  };
}

function stringOf(node: Node | undefined): string | undefined {
  return typeof node?.value === 'string' ? node.value : undefined;
}
