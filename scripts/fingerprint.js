// The bundle records a digest of all that it was built from, so that tests can refuse a stale one.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const FINGERPRINT_FILE = 'dist/fingerprint.txt';

const SOURCE_FOLDERS = ['src', 'assembly'];
const BUILD_FILES = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'scripts/bundle.js',
  'scripts/compile-search.js',
  'scripts/copy-grammars.js',
];

/** The same on every system, and whatever else an editor leaves among the sources. */
export function fingerprintOf(project) {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(project, folder), { recursive: true })
      .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
      .filter((path) => /\/[^./][^/]*\.(ts|json)$/.test(path)),
  );
  const hash = createHash('sha256');
  for (const path of [...BUILD_FILES, ...sources.sort()]) {
    const text = readFileSync(join(project, path), 'utf8').replaceAll('\r\n', '\n');
    hash.update(`${path}\0${text}\0`);
  }
  return `${hash.digest('hex')}\n`;
}

export function isBundleCurrent(project) {
  const recorded = join(project, FINGERPRINT_FILE);
  return existsSync(recorded) && readFileSync(recorded, 'utf8') === fingerprintOf(project);
}
