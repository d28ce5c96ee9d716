import { groupBy } from '../../model/group-by.js';
import { once } from '../../model/once.js';
import type { Diagnostic, Observation } from '../../model/sensor.js';
import { DIAGNOSTICS_LIMIT, type PathResolver } from '../log/paths.js';
import { UNLOCATED_LIMIT } from '../log/shelf.js';
import { testMatcher } from '../tests/names.js';
import type { Entry } from './entry.js';

export type Facts = Omit<Observation, 'tests'>;
type Test = NonNullable<Entry['test']>;

/** Adds what reports record to what the log told, leaving out what both say. */
export function merge(logged: Facts, entries: Entry[], paths: PathResolver): Facts {
  const titleOf = titler(entries);
  const isLoggedTest = testMatcher(logged.failedTests);
  const isLogged = new Map<string, boolean>();
  const loggedPlaces = once(
    () =>
      new Set(
        logged.diagnostics.flatMap((diagnostic) => [
          placeOf(diagnostic),
          placeOf({ ...diagnostic, line: null }),
        ]),
      ),
  );
  const failedTests = new Set(logged.failedTests);
  const unlocated = new Set(logged.unlocated);
  const added = new Map<string, Diagnostic>();

  for (const entry of entries) {
    const test = entry.test && titleOf(entry.test);
    // A test may fail in several ways, and claims its logged name once.
    if (test && !isLogged.has(test)) isLogged.set(test, isLoggedTest(entry.test?.name ?? ''));
    const isKnown = isLogged.get(test ?? '');
    if (test !== undefined && !isKnown) failedTests.add(test);

    const { level, message } = entry;
    const spot = paths.locate(entry.spots, entry.folders);
    if (spot !== undefined) {
      const diagnostic = { ...spot, level, message };
      if (!loggedPlaces().has(placeOf(diagnostic))) {
        added.set(JSON.stringify(diagnostic), diagnostic);
      }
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

/** Names a test as its report does, and by its origin too where another has the same name. */
function titler(entries: Entry[]): (test: Test) => string {
  const namesakes = groupBy(
    entries.flatMap(({ test }) => test ?? []),
    fullName,
  );
  const shared = new Set(
    [...namesakes]
      .filter(([, tests]) => tests.some(({ origin }) => origin !== tests[0]?.origin))
      .map(([name]) => name),
  );
  return (test) => {
    const name = fullName(test);
    return shared.has(name) ? fullName({ name, suite: test.origin }) : name;
  };
}

function fullName({ name, suite }: Test): string {
  return !suite || name.includes(suite) ? name : `${suite} › ${name}`;
}
