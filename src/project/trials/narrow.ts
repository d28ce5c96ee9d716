// A trial is narrowed by leaving test files out of its checkout, which every runner that finds its
// own tests understands, through whatever scripts it is started.
import { posix } from 'node:path';
import { type ParsedChange, namesOf } from '../../model/change.js';
import type { Sensor } from '../../model/sensor.js';
import { languageOf } from '../source/language.js';
import { isNamedTest } from '../tests/test-files.js';
import { isTestPath, type Sides } from './sides.js';

const DISCOVERED = /^(?:javascript|python|go|ruby)$/;
/** A floor on coverage needs every test. */
const COVERAGE = /\b(?:nyc|c8|coverage|cov|cover)\b/;

/** The test files that an edit to other test files cannot affect. */
export function unaffectedTests(change: ParsedChange, sensor: Sensor, sides: Sides): string[] {
  const isOwnFile = (path: string): boolean =>
    isNamedTest(path) && DISCOVERED.test(languageOf(path) ?? '');
  const commands = [sensor.command, ...sides.launch.commands.map(({ text }) => text)].join('\n');
  if (!sides.edited.flatMap(namesOf).every(isOwnFile) || COVERAGE.test(commands)) return [];

  const changed = change.files.flatMap(namesOf).filter(isTestPath);
  // The test files of a Go package share their helpers.
  const packages = new Set(
    changed.filter((path) => path.endsWith('.go')).map((path) => posix.dirname(path)),
  );
  const texts = change.base.read(
    [...change.base.files].filter((path) => isTestPath(path) && languageOf(path)),
  );
  const others = [...texts.keys()].filter(
    (path) =>
      isOwnFile(path) &&
      !changed.includes(path) &&
      !(path.endsWith('.go') && packages.has(posix.dirname(path))),
  );
  const left = new Set(others);
  const kept = [
    commands,
    ...change.base.read([...sides.launch.files]).values(),
    ...[...texts].filter(([path]) => !left.has(path)).map(([, text]) => text),
    ...change.head.read(changed).values(),
  ];
  const named = new Set(kept.flatMap((text) => text.match(/[\w-]+(?:\.(?:test|spec))?/g) ?? []));
  const editedNames = sides.edited.flatMap(namesOf).map((path) => posix.parse(path).name);
  return others.filter(
    (path) =>
      !named.has(posix.parse(path).name) &&
      !editedNames.some((name) => name.length > 4 && texts.get(path)?.includes(name)),
  );
}
