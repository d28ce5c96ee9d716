// A trial is narrowed by leaving test files out of its checkout, which every runner that finds its
// own tests understands, through whatever scripts it is started.
import { posix } from 'node:path';
import { type ParsedChange, namesOf } from '../../model/change.js';
import { groupBy } from '../../model/group-by.js';
import type { Sensor } from '../../model/sensor.js';
import { languageOf } from '../source/language.js';
import { fileNamesIn, isNamedTest } from '../tests/test-files.js';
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
  const editedNames = sides.edited.flatMap(namesOf).map((path) => posix.parse(path).name);
  const left = new Set(
    others.filter(
      (path) => !editedNames.some((name) => name.length > 4 && texts.get(path)?.includes(name)),
    ),
  );
  const kept = [
    commands,
    ...change.base.read([...sides.launch.files]).values(),
    ...[...texts].filter(([path]) => !left.has(path)).map(([, text]) => text),
    ...change.head.read(changed).values(),
  ];
  // A file that stays for being imported may import another.
  const byName = groupBy([...left], (path) => posix.parse(path).name);
  for (const text of kept) {
    for (const path of [...fileNamesIn(text)].flatMap((name) => byName.get(name) ?? [])) {
      if (left.delete(path)) kept.push(texts.get(path) ?? '');
    }
  }
  return [...left];
}
