import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { orNothing } from '../../host/or-nothing.js';
import { isGlob, pathMatcher } from '../../model/path-pattern.js';
import { isManifest } from '../../project/manifests/kinds.js';
import { isInstalled } from '../../project/path-kinds.js';

export const REPORT_NAME = /\.(xml|sarif|sarif\.json)$/i;

/**
 * The files that a pattern names, each with a stamp that any write changes. Comparing stamps, unlike
 * comparing with the clock, works where the file system keeps coarse time or another time.
 * What cannot be reached counts as absent, and is reported as missing.
 */
export function stampsOf(pattern: string, cwd: string): Map<string, string> {
  return new Map(
    filesNamedBy(pattern.replaceAll('\\', '/'), cwd).flatMap((path) => {
      const stats = orNothing(() => statSync(path, { bigint: true }));
      if (!stats?.isFile()) return [];
      return [[path, [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join()] as const];
    }),
  );
}

/** The package or module in which a report lies, unless that is where the sensor ran. */
export function packageAround(report: string, cwd: string): string | undefined {
  const isAroundSensor = (folder: string): boolean => join(cwd, sep).startsWith(join(folder, sep));
  for (let folder = dirname(report); !isAroundSensor(folder); folder = dirname(folder)) {
    if (orNothing(() => readdirSync(folder))?.some(isManifest)) return folder;
    if (folder === dirname(folder)) break;
  }
  return undefined;
}

function filesNamedBy(pattern: string, cwd: string): string[] {
  const literal = resolve(cwd, pattern);
  const stats = orNothing(() => statSync(literal));
  if (stats?.isDirectory()) {
    const reports = filesUnder(literal, Infinity).filter((path) => REPORT_NAME.test(path));
    return reports.map((path) => join(literal, path));
  }
  if (stats !== undefined || !isGlob(pattern)) return [literal];

  const segments = pattern.split('/');
  const glob = segments.splice(segments.findIndex(isGlob));
  const base = resolve(cwd, segments.join('/'));
  return filesUnder(base, pattern.includes('**') ? Infinity : glob.length)
    .filter(pathMatcher([glob.join('/')]))
    .map((path) => join(base, path));
}

function filesUnder(folder: string, depth: number): string[] {
  const entries = orNothing(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => {
    if (!entry.isDirectory()) return [entry.name];
    if (depth <= 1 || entry.name === '.git' || isInstalled(`${entry.name}/`)) return [];
    return filesUnder(join(folder, entry.name), depth - 1).map((path) => `${entry.name}/${path}`);
  });
}
