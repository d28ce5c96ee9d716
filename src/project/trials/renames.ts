// An old test that fails for want of a name says nothing of behaviour. Given the name that the change
// uses instead, it can. Only a name or its module is ever rewritten: never an input or an expected value.
import { posix } from 'node:path';
import { type ParsedChange, type ChangedFile, namesOf } from '../../model/change.js';
import { textIn } from '../../model/tree.js';
import type { Mix, Version } from '../../model/trial.js';
import { definitionsIn } from '../source/names.js';
import { readSource } from '../source/source.js';
import { isReadableCode, isC, routinesIn } from '../tests/routines.js';
import { isTestPath, type Sides } from './sides.js';

export interface Renames {
  /** The new name of each definition that has one. */
  names: ReadonlyMap<string, string>;
  /** The file in which each definition now is that has left its own, under its old name. */
  moved: ReadonlyMap<string, string>;
  /** The files that those have left or come to. */
  modules: readonly string[];
}

interface TestText {
  path: string;
  text: string;
}

const IMPORT =
  /^[ \t]*(?:(?:import|from|use|# ?include) (?:[^\n({]*(?:\([^()]*\)|\{[^{}]*\}))?.*|(?:const|let|var) (?:\w+|\{[^{}]*\}) = require\(.*)/gm;
const RELATIVE = /(?<=["'])\.\.?\/[^"']*/g;
const STRING_OR_WORD = /"[^"]*"|'[^']*'|\w+/g;

export function renamesIn(
  { base, head, parse }: ParsedChange,
  { source, oldTests }: Sides,
): Renames {
  // With its old inline tests, which are no definitions of the source.
  const sourceNow = (path: string): string | undefined => {
    const spliced = oldTests.get(path);
    return typeof spliced === 'object' ? spliced.text : textIn(head, path);
  };
  const defined = (path: string, text = ''): string[] =>
    isC(path)
      ? routinesIn(text).map(({ name }) => name)
      : definitionsIn(readSource(parse, path, text));
  const files = source
    .filter(({ path }) => isReadableCode(path) && !isTestPath(path))
    .map((file) => ({
      file,
      before: defined(file.path, textIn(base, file.previousPath ?? file.path)),
      after: defined(file.path, sourceNow(file.path)),
    }));
  const old = new Set(files.flatMap(({ before }) => before));
  const current = new Set(files.flatMap(({ after }) => after));

  // A definition is renamed if a new one takes its place among the others.
  const names = new Map<string, string>();
  for (const { before, after } of files) {
    const anchors = [undefined, ...before.filter((name) => current.has(name))];
    for (const anchor of anchors) {
      const lost = runAfter(anchor, before, (name) => !current.has(name));
      const gained = runAfter(anchor, after, (name) => !old.has(name));
      for (const [index, name] of lost.entries()) {
        if (gained[index]) names.set(name, gained[index]);
      }
    }
  }

  const moved = new Map(
    files.flatMap(({ file, before, after }) =>
      before.flatMap((name): [string, string][] => {
        const stays = after.includes(name);
        const home = stays ? file : files.find((each) => each.after.includes(name))?.file;
        return home && (!stays || file.status === 'renamed') ? [[name, home.path]] : [];
      }),
    ),
  );
  const modules = files
    .filter(
      ({ file, before, after }) =>
        file.status === 'renamed' || [...before, ...after].some((name) => moved.has(name)),
    )
    .flatMap(({ file }) => namesOf(file));
  return { names, moved, modules };
}

/** The names that follow `anchor`, or begin the list, for as long as they are wanted. */
function runAfter(
  anchor: string | undefined,
  names: readonly string[],
  isWanted: (name: string) => boolean,
): string[] {
  if (anchor && !names.includes(anchor)) return [];
  const rest = names.slice(anchor ? names.indexOf(anchor) + 1 : 0);
  const end = rest.findIndex((name) => !isWanted(name));
  return end < 0 ? rest : rest.slice(0, end);
}

/** The old tests in the head's names; nothing if no test follows a rename or a move. */
export function oldTestsRenamed(
  change: ParsedChange,
  { oldTests, edited }: Sides,
  renames: Renames,
): Mix | undefined {
  const texts = edited.flatMap((file): [string, Version][] => {
    const [before, after] = endsOf(file, change);
    const spliced = oldTests.get(before.path);
    const text = typeof spliced === 'object' ? spliced.text : before.text;
    const renamed = respelt(text, [before, after], renames);
    return renamed === text ? [] : [[before.path, { text: renamed }]];
  });
  return texts.length > 0 ? new Map([...oldTests, ...texts]) : undefined;
}

/** `text`, which holds a file's new tests, in the base's names. */
export function inOldNames(
  file: ChangedFile,
  text: string,
  { change, renames }: { change: ParsedChange; renames: Renames },
): string {
  const names = new Map([...renames.names].map(([from, to]) => [to, from]));
  const [before, after] = endsOf(file, change);
  return respelt(text, [after, before], { ...renames, names });
}

function endsOf(
  { path, previousPath = path }: ChangedFile,
  { base, head }: ParsedChange,
): [TestText, TestText] {
  return [
    { path: previousPath, text: textIn(base, previousPath) ?? '' },
    { path, text: textIn(head, path) ?? '' },
  ];
}

/** `text`, which is made from `own`, calling the source as `model` does. The lines that they share are left alone. */
function respelt(text: string, [own, model]: [TestText, TestText], renames: Renames): string {
  const lines = new Set(model.text.split('\n'));
  const words = new Set(model.text.match(/\w+/g));
  const requalified = [...renames.moved].flatMap(([name, home]) => {
    const from = spellingOf(name, own.text);
    const to = spellingOf(name, model.text) ?? pathInCrate(name, home, own.path);
    return from && to && from !== to ? { from: wholeName(from), to } : [];
  });
  const respell = (line: string): string => {
    const renamed = line.replace(STRING_OR_WORD, (word, at: number) => {
      const name = renames.names.get(word);
      // A field may keep the name that a function gives up.
      const isMeant = line[at + word.length] === '(' || line.match(IMPORT) || !words.has(word);
      return name && words.has(name) && isMeant ? name : word;
    });
    if (line.match(IMPORT)) return renamed;
    return requalified.reduce((code, { from, to }) => code.replace(from, to), renamed);
  };
  return withImportsOf(model, { ...own, text }, renames)
    .split('\n')
    .map((line) => (lines.has(line) ? line : respell(line)))
    .join('\n');
}

/** How a file calls a definition: by its name alone, or through a module that it imports. */
function spellingOf(name: string, text: string): string | undefined {
  const imported = new Set(text.match(IMPORT)?.join().match(/\w+/g));
  const calls = new RegExp(String.raw`(?<![\w.:])(?:\w+(?:\.|::))*${name}(?=\()`, 'g');
  return text
    .match(calls)
    ?.find((call) => call === name || imported.has(call.split(/\W/)[0] ?? ''));
}

/** For Rust's inline tests, which move away with their function and leave no call to go by. */
function pathInCrate(name: string, home: string, caller: string): string | undefined {
  const module = /(?:^|\/)src\/(.*?)(?:\/mod)?\.rs$/.exec(home)?.[1];
  if (!module || home === caller || isTestPath(caller)) return undefined;
  return ['crate', ...module.split('/'), name].join('::');
}

function wholeName(spelling: string): RegExp {
  return new RegExp(String.raw`(?<![\w.:])${spelling.replaceAll('.', '\\.')}(?=\()`, 'g');
}

/** `own`, importing what has moved from where `model` does. */
function withImportsOf(model: TestText, own: TestText, { moved, modules }: Renames): string {
  const telling = new Set([...moved.keys(), ...modules.flatMap(namesOfModule)]);
  const importsOf = (text: string): string[] =>
    (text.match(IMPORT) ?? []).filter((each) =>
      each.match(/[\w-]+/g)?.some((word) => telling.has(word)),
    );
  const [here, there] = [posix.dirname(own.path), posix.dirname(model.path)];
  const wanted = importsOf(model.text).map((each) =>
    here === there
      ? each
      : each.replace(RELATIVE, (path) => `./${posix.relative(here, posix.join(there, path))}`),
  );
  const present = importsOf(own.text);
  const fresh = wanted.filter((each) => !present.includes(each));
  const stale = present.filter((each) => !wanted.includes(each));
  if (fresh.length === 0) return own.text;
  const place = stale[0] ?? present[0];
  return own.text.replace(IMPORT, (each) => {
    const kept = stale.includes(each) ? [] : [each];
    return (each === place ? [...kept, ...fresh] : kept).join('\n');
  });
}

/** A package's entry file goes by its folder's name too. */
function namesOfModule(path: string): string[] {
  const { name, dir } = posix.parse(path);
  return /^(?:index|__init__|mod)$/.test(name) ? [name, posix.basename(dir)] : [name];
}
