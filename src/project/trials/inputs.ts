// Data is part of the tests, whatever its name, if only they read it: a golden file, or a script's settings.
import { posix } from 'node:path';
import type { ChangedFile, ParsedChange } from '../../model/change.js';
import { oncePer } from '../../model/once.js';
import type { Tree } from '../../model/tree.js';
import { isManifest } from '../manifests/kinds.js';
import { isDocument, isVendored } from '../path-kinds.js';
import { type Launch, mayLaunch } from '../scripts/launch.js';
import { languageOf } from '../source/language.js';
import { isC } from '../tests/routines.js';
import { isTestCode } from '../tests/test-files.js';

const LIKE_SETTINGS = /conf|setting|rules|ignore|rc\b|threshold|baseline|allow|cover|lint|budget/i;
const SETTINGS_FORMAT = /\.(?:jsonc?|ya?ml|toml|ini|cfg|conf|txt)$|^\.[\w-]+$/;

/** Whether a changed file lies in a folder of data that the base's tests name, and its source does not. */
export function isTestData(path: string, change: ParsedChange): boolean {
  return testData(change.files, change).has(path);
}

const testData = oncePer((files: readonly ChangedFile[], { base }: ParsedChange): Set<string> => {
  const { tests, source, folders } = codeOf(base);
  const isData = (path: string): boolean =>
    base.files.has(path) &&
    /^[^.].*\//.test(path) &&
    !folders.has(posix.dirname(path)) &&
    (!isDocument(path) || path.endsWith('.txt')) &&
    !isManifest(path) &&
    !isTestCode(path);
  const isTheirs = (path: string): boolean => {
    const names = [posix.basename(path), ...posix.dirname(path).split('/').slice(-1)];
    const isIn = (named: Set<string>): boolean => names.some((name) => named.has(name));
    return isIn(namedBy(tests, base)) && !isIn(namedBy(source, base));
  };
  return new Set(
    files
      .map(({ path }) => path)
      .filter(isData)
      .filter(isTheirs),
  );
});

/** Whether a check's own command or script names the file as its settings, and the source does not. */
export function isSettingOf({ commands, files }: Launch, path: string, base: Tree): boolean {
  const name = posix.basename(path);
  if (!LIKE_SETTINGS.test(name) || !SETTINGS_FORMAT.test(name)) return false;
  const texts = [...commands.map(({ text }) => text), ...base.read([...files]).values()];
  return texts.some((text) => text.includes(name)) && !namedBy(codeOf(base).source, base).has(name);
}

const codeOf = oncePer(({ files }: Tree) => {
  const code = [...files].filter((path) => (languageOf(path) ?? isC(path)) && !isVendored(path));
  return {
    tests: code.filter(isTestCode),
    source: code.filter((path) => !isTestCode(path) && !mayLaunch(path)),
    folders: new Set(code.map((path) => posix.dirname(path))),
  };
});

/** The files and folders that the strings of some code may name. */
const namedBy = oncePer((paths: readonly string[], tree: Tree): Set<string> => {
  const texts = [...tree.read(paths).values()];
  return new Set(texts.flatMap((text) => text.match(/(?<=["'`/])[\w.-]+(?=["'`/])/g) ?? []));
});
