// Data is part of the tests, whatever its name, if only they read it: a golden file, or a script's settings.
import { posix } from 'node:path';
import { type ChangedFile, namesOf, type ParsedChange } from '../../model/change.js';
import { oncePer } from '../../model/once.js';
import { type Sensor } from '../../model/sensor.js';
import type { Tree } from '../../model/tree.js';
import { isManifest } from '../manifests/kinds.js';
import { isVendored } from '../path-kinds.js';
import { type Launch, mayLaunch } from '../scripts/launch.js';
import { isReadableCode } from '../tests/routines.js';
import { isTestCode } from '../tests/test-files.js';

const LIKE_SETTINGS =
  /conf|setting|rules|ignore|rc\b|threshold|baseline|allow|cover|lint|budget|limit|floor|quality/i;
const FOR_READERS = /(?:^|\/)(?:docs?\/|README|CHANGE)/i;
const LIKE_CASES =
  /(?<![a-z])(?:case|vector|expect|golden|fixture|sample|approved|test|spec(?!i))/i;
/** Code with no grammar here, and programs with no extension. */
const LIKE_CODE =
  /\.(?:sh|bash|ps1|php|cs|swift|exs?|dart|lua|pl|scala|vue|svelte|astro)$|\/[^/.]+$/;
/** Prose, unless a test reads it. */
export const SPECIFICATION = /(?:^|\/)specs?\/.*\.md$/;
const SETTINGS_FORMAT = /\.(?:jsonc?|ya?ml|toml|ini|cfg|conf|txt)$|^\.[\w-]+$/;

/** Whether the base's tests name a changed file, or its folder of data, and the source does not. */
export function isTestData(path: string, change: ParsedChange): boolean {
  return testData(change.files, change).has(path);
}

/** Whether its name or its folder says so too. */
export function holdsCases(path: string, change: ParsedChange): boolean {
  const isLikeCases = LIKE_CASES.test(posix.basename(path)) || SPECIFICATION.test(path);
  return isLikeCases && isTestData(path, change);
}

/** Whether it may yet be the product's, loaded by a name that is worked out. Then it blocks nothing. */
export function isDoubtfulData(path: string, change: ParsedChange): boolean {
  return isTestData(path, change) && !LIKE_CASES.test(path);
}

const testData = oncePer((files: readonly ChangedFile[], { base }: ParsedChange): Set<string> => {
  const isData = (path: string): boolean =>
    base.files.has(path) &&
    /^[^.].*(?:\/|\.[ct]sv$)/.test(path) &&
    !isReadableCode(path) &&
    !LIKE_CODE.test(path) &&
    !FOR_READERS.test(path) &&
    !isManifest(path) &&
    (!isTestCode(path) || SPECIFICATION.test(path));
  const isTheirs = (path: string): boolean => {
    const { tests, source, folders } = codeOf(base);
    const { base: file, name, dir } = posix.parse(path);
    const folder = posix.basename(dir);
    const isIn = (paths: readonly string[], names: string[]): boolean =>
      names.some((each) => namedBy(paths, base).has(each));
    return folders.has(dir)
      ? isIn(tests, [file]) && !isIn(source, [file, name])
      : isIn(tests, [file, folder]) && !isIn(source, [file, name, folder]);
  };
  return new Set(files.flatMap(namesOf).filter(isData).filter(isTheirs));
});

/**
 * Whether a check's own command or script names the file as its settings, and the source does not.
 * What a linter reads is that; a test or a build reads much else.
 */
export function isSettingOf(
  { kind }: Sensor,
  { commands, files }: Launch,
  path: string,
  base: Tree,
): boolean {
  const name = posix.basename(path);
  if (!mayBeSettingOf(kind, path)) return false;
  const texts = [...commands.map(({ text }) => text), ...base.read([...files]).values()];
  return texts.some((text) => text.includes(name)) && !namedBy(codeOf(base).source, base).has(name);
}

export function mayBeSettingOf(kind: Sensor['kind'], path: string): boolean {
  const name = posix.basename(path);
  return (
    SETTINGS_FORMAT.test(name) && !isManifest(path) && (kind === 'lint' || LIKE_SETTINGS.test(name))
  );
}

const codeOf = oncePer(({ files }: Tree) => {
  const code = [...files].filter((path) => isReadableCode(path) && !isVendored(path));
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
