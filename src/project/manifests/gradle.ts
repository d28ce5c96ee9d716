import { lineFinder } from '../../model/lines.js';
import type { Entry, ManifestContent } from './declaration.js';

const STRING_OR_COMMENT = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const COORDINATES = /["']([A-Za-z][\w.-]*):([A-Za-z][\w.-]*)(?:(:[^"'\s])|["'@])/g;
const NAMED_PARTS = /\bgroup *[:=] *["']([\w.-]+)["']\s*,\s*name *[:=] *["']([\w.-]+)["']/g;
/** A plugin without a version is Gradle's own, or is declared elsewhere. */
const PLUGIN = /\b(id|kotlin)[ (]+["']([\w.-]+)["']\)?[ .]version\b/g;
const KOTLIN_MODULE = /\(kotlin\("([\w-]+)"/g;
const BRINGS_NOTHING = /\b(?:exclude|force|substitute|because|dependsOn|requireCapability)\b/;
const DECLARATION =
  /^\s*(?:\w*(?:[iI]mplementation|[aA]pi|[cC]ompile(?:Only)?|[rR]untimeOnly|[aA]nnotationProcessor)|kapt|ksp|classpath)[ (]+(\S.*)/;
/** The project's own modules and files, and entries of a version catalog, which is read by itself. */
const ACCOUNTED_FOR =
  /\b(?:project|projects|files|fileTree|gradleApi|gradleTestKit|localGroovy|\w*[lL]ibs)\b/;

/** Reads a build script in Groovy or Kotlin. A package is `group:artifact`, or a plugin's id. */
export function readGradle(source: string): ManifestContent {
  const text = source.replace(STRING_OR_COMMENT, (found) =>
    found.startsWith('/') ? found.replace(/[^\n]/g, ' ') : found,
  );
  const [lines, lineAt] = [text.split('\n'), lineFinder(text)];
  const listing = linesOfDependencies(lines);
  const find = (
    pattern: RegExp,
    nameOf: (parts: string[], line: number) => string | false,
  ): Entry[] =>
    [...text.matchAll(pattern)].flatMap(({ index, ...match }) => {
      const line = lineAt(index);
      const name = nameOf([match[1] ?? '', match[2] ?? '', match[3] ?? ''], line);
      return name && !BRINGS_NOTHING.test(before(text, index)) ? { name, line } : [];
    });

  const entries = [
    // Elsewhere in a script, a word with a colon may be a task, an image or an address.
    ...find(
      COORDINATES,
      ([group = '', artifact, version], line) =>
        (listing.has(line) || (group.includes('.') && version !== '')) && `${group}:${artifact}`,
    ),
    ...find(NAMED_PARTS, ([group, artifact]) => `${group}:${artifact}`),
    ...find(PLUGIN, ([call, id = '']) => (call === 'id' ? id : `org.jetbrains.kotlin.${id}`)),
    ...find(KOTLIN_MODULE, ([module]) => `org.jetbrains.kotlin:kotlin-${module}`),
  ];
  const explained = new Set(entries.map(({ line }) => line));
  const computed = [...listing].flatMap((line) => {
    const written = DECLARATION.exec(lines[line - 1] ?? '')?.[1]?.trim();
    return written && /\w/.test(written) && !explained.has(line) && !ACCOUNTED_FOR.test(written)
      ? { line, written }
      : [];
  });
  return { entries, computed };
}

/** The statement up to `index`. */
function before(text: string, index: number): string {
  return /[^\n;{]*$/.exec(text.slice(Math.max(0, index - 100), index))?.[0] ?? '';
}

/** The numbers of the lines in `dependencies { … }` blocks. */
function linesOfDependencies(lines: readonly string[]): Set<number> {
  const inside = new Set<number>();
  let depth = 0;
  for (const [index, line] of lines.entries()) {
    const start = depth > 0 ? 0 : line.search(/\bdependencies *\{/);
    if (start < 0) continue;
    inside.add(index + 1);
    const rest = line.slice(start);
    depth += rest.split('{').length - rest.split('}').length;
  }
  return inside;
}
