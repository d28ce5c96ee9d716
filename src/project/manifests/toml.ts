import { parse, TomlError } from 'smol-toml';
import { at, entriesOf, textOf } from '../data.js';
import { normaliseName, requirementName } from './ecosystem.js';
import type { Entry, ManifestContent } from './declaration.js';

type Table = Record<string, unknown>;
type Unplaced = Omit<Entry, 'line'>;

const CARGO_SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies'];
const PIPFILE_SETTINGS = ['source', 'requires', 'scripts', 'pipenv'];
const MOST_BROKEN_LINES = 10;

export function readCargoToml(text: string): ManifestContent {
  const { root, isMalformed } = parseTolerantly(text);
  const owners = [root, root.workspace, ...valuesIn(root.target)];
  const entries = owners
    .flatMap((owner) => CARGO_SECTIONS.flatMap((section) => rowsOf(at(owner, section))))
    .map(([key, detail]): Unplaced => {
      const real = textOf(at(detail, 'package'));
      return { name: real ?? key, alias: real && key, local: isLink(detail) };
    });
  return { ownName: textOf(at(root.package, 'name')), entries: place(entries, text), isMalformed };
}

export function readPyproject(text: string): ManifestContent {
  const { root, isMalformed } = parseTolerantly(text);
  const project = at(root, 'project');
  const poetry = at(root, 'tool', 'poetry');
  const uv = at(root, 'tool', 'uv');
  const ownName = textOf(at(project, 'name')) ?? textOf(at(poetry, 'name'));
  const links = keyedEntries(at(uv, 'sources')).filter(({ local }) => local);
  const localNames = new Set(
    [ownName ?? '', ...links.map(({ name }) => name)].map((name) => normaliseName('pypi', name)),
  );
  const listed = [
    at(project, 'dependencies'),
    ...valuesIn(at(project, 'optional-dependencies')),
    ...valuesIn(root['dependency-groups']),
    at(uv, 'dev-dependencies'),
    ...valuesIn(at(root, 'tool', 'pdm', 'dev-dependencies')),
    ...valuesIn(at(root, 'tool', 'hatch', 'envs')).map((env) => at(env, 'dependencies')),
    at(root, 'build-system', 'requires'),
  ]
    .flat()
    .filter((requirement) => typeof requirement === 'string')
    .map((requirement): Unplaced => {
      const name = requirementName(requirement) ?? '';
      return {
        name,
        local: localNames.has(normaliseName('pypi', name)) || /@ ?file:/.test(requirement),
      };
    });
  const keyed = [
    at(poetry, 'dependencies'),
    at(poetry, 'dev-dependencies'),
    ...valuesIn(at(poetry, 'group')).map((group) => at(group, 'dependencies')),
  ]
    .flatMap(keyedEntries)
    .filter(({ name }) => name !== 'python');
  return { ownName, entries: place([...listed, ...keyed], text), isMalformed };
}

export function readPipfile(text: string): ManifestContent {
  const { root, isMalformed } = parseTolerantly(text);
  const entries = Object.entries(root)
    .filter(([category]) => !PIPFILE_SETTINGS.includes(category))
    .flatMap(([, packages]) => keyedEntries(packages));
  return { entries: place(entries, text), isMalformed };
}

/** Gradle's `libs.versions.toml`. A plugin goes by its id. */
export function readVersionCatalog(text: string): ManifestContent {
  const { root, isMalformed } = parseTolerantly(text);
  const lines = text.split('\n').map((line) => line.replace(/["']/g, '').trim());
  const listedIn = (section: string, parts: number): Entry[] => {
    const start = lines.findIndex((line) => line.startsWith(`[${section}]`));
    const walk = (table: unknown, prefix: string): Entry[] =>
      rowsOf(table).flatMap(([key, detail]) => {
        const [group, artifact] = [textOf(at(detail, 'group')), textOf(at(detail, 'name'))];
        const written =
          typeof detail === 'string'
            ? detail
            : (textOf(at(detail, 'module')) ??
              textOf(at(detail, 'id')) ??
              (group && `${group}:${artifact}`));
        // An alias with dots in it is a table in a table.
        if (!written) return walk(detail, `${prefix}${key}.`);
        const isOwn = (line: string, index: number): boolean =>
          index > start &&
          line.split(/[ =]/, 1)[0]?.replace(/\.(?:module|group|id)$/, '') === prefix + key;
        return { name: written.split(':', parts).join(':'), line: lines.findIndex(isOwn) + 1 || 1 };
      });
    return walk(root[section], '');
  };
  return { entries: [...listedIn('libraries', 2), ...listedIn('plugins', 1)], isMalformed };
}

/** Drops the lines that do not parse, so that one slip does not hide every dependency. */
function parseTolerantly(text: string): { root: Table; isMalformed: boolean } {
  const lines = text.split('\n');
  for (let attempt = 0; attempt < MOST_BROKEN_LINES; attempt++) {
    try {
      return { root: parse(lines.join('\n')), isMalformed: attempt > 0 };
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      lines.splice(error.line - 1, 1);
    }
  }
  return { root: {}, isMalformed: true };
}

/** A list is no table, though it has entries too. */
function rowsOf(table: unknown): [string, unknown][] {
  return Array.isArray(table) ? [] : entriesOf(table);
}

function valuesIn(table: unknown): unknown[] {
  return rowsOf(table).map(([, value]) => value);
}

function isLink(detail: unknown): boolean {
  return textOf(at(detail, 'path')) !== undefined || at(detail, 'workspace') === true;
}

function keyedEntries(table: unknown): Unplaced[] {
  return rowsOf(table).map(([name, detail]) => ({ name, local: isLink(detail) }));
}

/** The parser keeps no positions, so each name is looked up among the lines that list packages. */
function place(entries: readonly Unplaced[], text: string): Entry[] {
  const linesByName = new Map<string, number[]>();
  let section = '';
  let key = '';
  for (const [index, line] of text.split('\n').entries()) {
    const header = /^\[([^\]]+)\]/.exec(line.trim())?.[1];
    const ownKey = /^["']?([\w.-]+)["']? *=/.exec(line.trim())?.[1];
    section = header ?? section;
    key = header ? '' : (ownKey ?? key);
    if (!/dependenc|packages|requires/.test(`${section} ${key}`) || /^\s*#/.test(line)) continue;
    const quoted = Array.from(line.matchAll(/(?:^|[[,])[ \t]*["']([\w.-]+)/g), ([, name]) => name);
    for (const name of new Set([
      header?.split('.').at(-1),
      ownKey,
      ownKey?.split('.')[0],
      ...quoted,
    ])) {
      if (name) linesByName.set(name, [...(linesByName.get(name) ?? []).slice(0, 50), index + 1]);
    }
  }
  return entries.map((entry) => ({
    ...entry,
    line: linesByName.get(entry.alias ?? entry.name)?.shift() ?? 1,
  }));
}
