import { parse, TomlError } from 'smol-toml';
import { normaliseName, requirementName } from './ecosystem.js';
import type { Entry, ManifestContent } from './declaration.js';

type Table = Record<string, unknown>;
type Unplaced = Omit<Entry, 'line'>;

const CARGO_SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies'];
const PIPFILE_SETTINGS = ['source', 'requires', 'scripts', 'pipenv'];
const MOST_BROKEN_LINES = 10;

export function readCargoToml(text: string): ManifestContent {
  const root = parseTolerantly(text);
  const owners = [root, root.workspace, ...valuesIn(root.target)];
  const entries = owners
    .flatMap((owner) =>
      CARGO_SECTIONS.flatMap((section) => Object.entries(tableAt(owner, section))),
    )
    .map(([key, detail]): Unplaced => {
      const real = stringAt(detail, 'package');
      return { name: real ?? key, alias: real && key, local: isLink(detail) };
    });
  return { ownName: stringAt(root.package, 'name'), entries: place(entries, text) };
}

export function readPyproject(text: string): ManifestContent {
  const root = parseTolerantly(text);
  const project = tableAt(root, 'project');
  const poetry = tableAt(root, 'tool', 'poetry');
  const uv = tableAt(root, 'tool', 'uv');
  const ownName = stringAt(project, 'name') ?? stringAt(poetry, 'name');
  const links = keyedEntries(uv.sources).filter(({ local }) => local);
  const localNames = new Set(
    [ownName ?? '', ...links.map(({ name }) => name)].map((name) => normaliseName('pypi', name)),
  );
  const listed = [
    project.dependencies,
    ...valuesIn(project['optional-dependencies']),
    ...valuesIn(root['dependency-groups']),
    uv['dev-dependencies'],
    ...valuesIn(tableAt(root, 'tool', 'pdm', 'dev-dependencies')),
    ...valuesIn(tableAt(root, 'tool', 'hatch', 'envs')).map((env) => tableAt(env).dependencies),
    tableAt(root, 'build-system').requires,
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
    poetry.dependencies,
    poetry['dev-dependencies'],
    ...valuesIn(poetry.group).map((group) => tableAt(group, 'dependencies')),
  ]
    .flatMap(keyedEntries)
    .filter(({ name }) => name !== 'python');
  return { ownName, entries: place([...listed, ...keyed], text) };
}

export function readPipfile(text: string): ManifestContent {
  const entries = Object.entries(parseTolerantly(text))
    .filter(([category]) => !PIPFILE_SETTINGS.includes(category))
    .flatMap(([, packages]) => keyedEntries(packages));
  return { entries: place(entries, text) };
}

/** Drops the lines that do not parse, so that one slip does not hide every dependency. */
function parseTolerantly(text: string): Table {
  const lines = text.split('\n');
  for (let attempt = 0; attempt < MOST_BROKEN_LINES; attempt++) {
    try {
      return parse(lines.join('\n'));
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      lines.splice(error.line - 1, 1);
    }
  }
  return {};
}

function tableAt(value: unknown, ...keys: string[]): Table {
  const table = typeof value === 'object' && value && !Array.isArray(value) ? (value as Table) : {};
  const [key, ...rest] = keys;
  return key === undefined ? table : tableAt(table[key], ...rest);
}

function valuesIn(table: unknown): unknown[] {
  return Object.values(tableAt(table));
}

function stringAt(table: unknown, key: string): string | undefined {
  const value = tableAt(table)[key];
  return typeof value === 'string' ? value : undefined;
}

function isLink(detail: unknown): boolean {
  return stringAt(detail, 'path') !== undefined || tableAt(detail).workspace === true;
}

function keyedEntries(table: unknown): Unplaced[] {
  return Object.entries(tableAt(table)).map(([name, detail]) => ({ name, local: isLink(detail) }));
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
