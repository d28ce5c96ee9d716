import type { Diagnostic, Observation } from '../../model/sensor.js';
import { shorten } from '../../model/words.js';
import { MESSAGE_LENGTH } from '../log/ledger.js';
import { DIAGNOSTICS_LIMIT, type PathResolver } from '../log/paths.js';
import { UNLOCATED_LIMIT } from '../log/shelf.js';
import type { Entry, Spot } from './entry.js';

const NAME_WORDS = 30;

/** Adds what reports record to what the log told, leaving out what both say. */
export function merge(logged: Observation, entries: Entry[], paths: PathResolver): Observation {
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
    const spot = locate(entry.spots, paths);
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

function locate(spots: Spot[], paths: PathResolver): Spot | undefined {
  for (const spot of spots) {
    const path = paths.resolve(spot.path);
    if (path !== undefined) return { ...spot, path };
  }
  return undefined;
}

function placeOf({ level, path, line }: Diagnostic): string {
  return `${level} ${path}:${line}`;
}

function fullName({ name, suite }: NonNullable<Entry['test']>): string {
  return !suite || name.includes(suite) ? name : `${suite} › ${name}`;
}

/**
 * A log and a report qualify a test's name differently, so two names match when one ends with the
 * words of the other. Each logged name answers for one reported test.
 */
function testMatcher(loggedNames: string[]): (name: string) => boolean {
  const whole = new Set(loggedNames.map((name) => endingsOf(name)[0]));
  const unclaimed = new Map<string, number>();
  for (const ending of loggedNames.flatMap(endingsOf)) {
    unclaimed.set(ending, (unclaimed.get(ending) ?? 0) + 1);
  }
  return (name) => {
    const match = endingsOf(name).find(
      (ending, index) => (index === 0 || whole.has(ending)) && unclaimed.get(ending),
    );
    if (match !== undefined) unclaimed.set(match, (unclaimed.get(match) ?? 0) - 1);
    return match !== undefined;
  };
}

/** "a b c", "b c" and "c". */
function endingsOf(name: string): string[] {
  const words = (name.match(/[\p{L}\p{N}_]+/gu) ?? [name]).slice(-NAME_WORDS);
  return words.map((_, index) => words.slice(index).join(' '));
}
