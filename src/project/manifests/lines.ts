import { lineFinder } from '../../model/lines.js';
import { requirementName } from './ecosystem.js';
import { type Entry, type ManifestContent } from './declaration.js';

const GEM =
  /(?:^|\{ ?)(?:gem|\w+\.add_(?:runtime_|development_)?dependency)[ (]+(?:["']|%q[<(])([\w.-]+)/;
const GEM_PATH = /\bpath:|:path *=>/;
const GEM_PATH_BLOCK = /^path[ (].* do$/;
const MSBUILD_ITEM = /<!--[^]*?(?:-->|$)|<(?:(?:Global)?PackageReference|PackageVersion)\s[^<>]*/g;

/** Each line without its comment and its margins. */
function statementsOf(
  text: string,
  comment: RegExp,
): { statement: string; source: string; line: number }[] {
  return text.split('\n').map((source, index) => ({
    statement: (source.split(comment)[0] ?? '').trim(),
    source,
    line: index + 1,
  }));
}

export function readRequirements(text: string): ManifestContent {
  const entries = statementsOf(text, /(?:^|\s)#|\\\r?$/).flatMap(({ statement, line }) => {
    const name = /[#&]egg=([\w.-]+)/.exec(statement)?.[1] ?? requirementName(statement);
    const local = /(^-e |^--editable |@ ?)(\.|\/|file:)/.test(statement);
    return name === undefined ? [] : [{ name, line, local }];
  });
  return { entries };
}

export function readGoMod(text: string): ManifestContent {
  const required: Entry[] = [];
  const replacedByPath = new Set<string>();
  let ownName: string | undefined;
  let block: string | undefined;
  for (const { statement, source, line } of statementsOf(text, /\/\//)) {
    const words = statement.replaceAll('"', '').split(/\s+|(?=\()/);
    const [directive, name = '', ...rest] = block === undefined ? words : [block, ...words];
    if (name === '(') block = directive;
    else if (name === ')') block = undefined;
    else if (directive === 'module') ownName = name;
    else if (directive === 'require') {
      required.push({ name, line, indirect: /\/\/ *indirect/.test(source) });
    } else if (directive === 'replace' && /^[./]/.test(rest.at(-1) ?? '')) replacedByPath.add(name);
  }
  const entries = required.map((entry) => ({ ...entry, local: replacedByPath.has(entry.name) }));
  return { ownName, entries };
}

/** Reads a Gemfile or a gemspec. */
export function readGems(text: string): ManifestContent {
  const statements = statementsOf(text, /#/);
  let inPathBlock = false;
  const entries = statements.flatMap(({ statement, line }, index) => {
    if (GEM_PATH_BLOCK.test(statement) || statement === 'end') inPathBlock = statement !== 'end';
    const name = GEM.exec(statement)?.[1];
    if (name === undefined) return [];
    const following = statements.slice(index, index + 8).map((next) => next.statement);
    const declaration = following.slice(0, following.findIndex((part) => !part.endsWith(',')) + 1);
    return [{ name, line, local: inPathBlock || declaration.some((part) => GEM_PATH.test(part)) }];
  });
  return { ownName: /\.name *= *["']([\w.-]+)/.exec(text)?.[1], entries };
}

export function readMsBuild(text: string): ManifestContent {
  const lineAt = lineFinder(text);
  const entries = [...text.matchAll(MSBUILD_ITEM)].flatMap(({ 0: item, index }) => {
    const name = item.startsWith('<!--')
      ? undefined
      : /\bInclude *= *["']([\w.-]+)/.exec(item)?.[1];
    return name === undefined ? [] : [{ name, line: lineAt(index) }];
  });
  return { entries };
}
