import { posix } from 'node:path';
import { type Change, linesOf } from '../../model/change.js';
import { textIn } from '../../model/tree.js';
import { isDocument } from '../path-kinds.js';
import type { Sides } from './sides.js';

/** How languages say that a name, a module or an argument is not there. */
const MISSING =
  /is not (?:a (?:function|constructor)|defined|exported|iterable)|cannot find|could not find|can't resolve|failed to (?:resolve|load)|does not (?:provide|exist|have)|no (?:attribute|module|method|field|such file|variant|member|rule to make|"\w+" export)|ImportError|ModuleNotFound|NameError|ENOENT|unexpected keyword|positional argument|unresolved|undefined(?::| reference| method| local| symbol)|undeclared|implicit declaration|unknown (?:option|keyword|field|type)|unrecognized arg|uninitialized constant/i;
/** Also what a plain bug says, so it counts only for a name that is gone. */
const OF_NOTHING = /Cannot read propert|'NoneType' object/;
/** So does a file that the code fails to write, so it counts only for a name that goes or comes. */
const OF_A_FILE = /ENOENT|no such file/i;
const DOES_NOT_COMPILE =
  /could not compile|\[(?:build|setup) failed\]|COMPILATION ERROR|Compilation failed|error TS\d|^\S+\.(?:c|cc|cpp|h):\d+:\d+: (?:fatal )?error|\bld returned\b/m;
/** A line of a diff between two objects, or what pytest says of two dicts. */
const DIFFERENCE = /^[-+] {2,}\S.*|^Differing items.*|(?<=more items?:\n).*/gm;
const FIELD = /\w+(?=["')\]]*: )/g;
const SAID_BY_ANYONE =
  /^(?:is|not|a|an|of|in|to|no|has|the|for|from|import|function|module|object|name|undefined|null|None|argument|file|test|tests|src|lib|js|ts|py|at|or|\w*Error|[Ee]rror|\d+)$/;

/** Tells whether a failure comes of a name that the change takes away or brings in, rather than of a value. */
export function interfaceTest({ source }: Sides): (complaint: string) => boolean {
  const files = source.filter(({ path }) => !isDocument(path));
  const words = (side: 'added' | 'removed'): Set<string> =>
    new Set(
      files.flatMap((file) => linesOf(file, side).flatMap(({ text }) => text.match(/\w+/g) ?? [])),
    );
  const moved = files
    .filter(({ status }) => status !== 'modified')
    .flatMap(({ path, previousPath = path }) => posix.parse(previousPath).name.match(/\w+/g) ?? []);
  const [added, removed] = [words('added'), words('removed')];
  const touched = new Set([...added, ...removed, ...moved]);
  const explains = (line: string, word: string): boolean => {
    if (SAID_BY_ANYONE.test(word)) return false;
    if (OF_NOTHING.test(line)) return removed.has(word) && !added.has(word);
    const isKept = added.has(word) && removed.has(word) && !moved.includes(word);
    return touched.has(word) && !(isKept && OF_A_FILE.test(line));
  };
  return (complaint) =>
    complaint
      .split('\n')
      .filter((line) => MISSING.test(line) || OF_NOTHING.test(line))
      .some((line) => line.match(/\w+/g)?.some((word) => explains(line, word)));
}

export function doesNotCompile(output: string): boolean {
  return DOES_NOT_COMPILE.test(output);
}

/** Tells whether a failure shows no difference but in fields that the change brings in. */
export function newFieldTest({ source }: Sides, { base }: Change): (complaint: string) => boolean {
  const files = source.filter(({ path }) => !isDocument(path));
  const isNew = (name: string): boolean =>
    files.some((file) => linesOf(file, 'added').some(({ text }) => text.includes(name))) &&
    !files.some((file) => textIn(base, file.previousPath ?? file.path)?.includes(name));
  return (complaint) => {
    const lines = complaint.match(DIFFERENCE) ?? [];
    const names = lines.flatMap((line) => line.match(FIELD) ?? ['']);
    return lines.length > 0 && names.every(isNew);
  };
}
