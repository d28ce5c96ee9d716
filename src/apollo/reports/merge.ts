import type { Diagnostic, Observation } from '../../model/sensor.js';
import { shorten } from '../../model/words.js';
import { MESSAGE_LENGTH } from '../log/ledger.js';
import { DIAGNOSTICS_LIMIT, type PathResolver } from '../log/paths.js';
import { UNLOCATED_LIMIT } from '../log/shelf.js';
import { testMatcher } from '../tests/names.js';
import type { Entry } from './entry.js';

export type Facts = Omit<Observation, 'tests'>;

/** Adds what reports record to what the log told, leaving out what both say. */
export function merge(logged: Facts, entries: Entry[], paths: PathResolver): Facts {
  const isLoggedTest = testMatcher(logged.failedTests);
  const loggedPlaces = new Set(
    logged.diagnostics.flatMap((diagnostic) => [
      placeOf(diagnostic),
      placeOf({ ...diagnostic, line: null }),
    ]),
  );
  const failedTests = new Set(logged.failedTests);
  const unlocated = new Set(logged.unlocated);
  const added = new Map<string, Diagnostic>();

  for (const entry of entries) {
    const test = entry.test && fullName(entry.test);
    const isKnown = entry.test !== undefined && isLoggedTest(entry.test.name);
    if (test !== undefined && !isKnown) failedTests.add(test);

    const { level } = entry;
    const message = shorten(entry.message, MESSAGE_LENGTH);
    const spot = paths.locate(entry.spots);
    if (spot !== undefined) {
      const diagnostic = { ...spot, level, message };
      if (!loggedPlaces.has(placeOf(diagnostic))) added.set(JSON.stringify(diagnostic), diagnostic);
    } else if (level === 'error' && !isKnown && unlocated.size < UNLOCATED_LIMIT) {
      const subject = test ?? entry.spots.at(-1)?.path;
      unlocated.add(subject === undefined ? message : `${subject}: ${message}`);
    }
  }

  // Errors come first, so that the limit never drops one in favour of a warning.
  const all = [...logged.diagnostics, ...added.values()];
  const diagnostics = ['error', 'warning'].flatMap((level) =>
    all.filter((diagnostic) => diagnostic.level === level),
  );
  const omitted = (logged.omittedDiagnostics ?? 0) + diagnostics.splice(DIAGNOSTICS_LIMIT).length;
  return {
    ...logged,
    diagnostics,
    failedTests: [...failedTests],
    ...(unlocated.size > 0 && { unlocated: [...unlocated] }),
    ...(omitted > 0 && { omittedDiagnostics: omitted }),
  };
}

function placeOf({ level, path, line }: Diagnostic): string {
  return `${level} ${path}:${line}`;
}

function fullName({ name, suite }: NonNullable<Entry['test']>): string {
  return !suite || name.includes(suite) ? name : `${suite} › ${name}`;
}
