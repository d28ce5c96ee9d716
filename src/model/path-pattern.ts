import picomatch from 'picomatch';

const GLOB_SYNTAX = /[*?[{]/;

export function isGlob(pattern: string): boolean {
  return GLOB_SYNTAX.test(pattern);
}

/**
 * Tests a path against files, folders and globs, less those after a `!`. A pattern is tried
 * literally first and parentheses are never syntax, since `app/(shop)/[id]/page.ts` is a file name.
 */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const included = anyOf(patterns.filter((pattern) => !pattern.startsWith('!')));
  const exceptions = patterns
    .filter((pattern) => pattern.startsWith('!'))
    .map((pattern) => pattern.slice(1));
  if (exceptions.length === 0) return included;
  const excepted = anyOf(exceptions);
  return (path) => included(path) && !excepted(path);
}

function anyOf(patterns: readonly string[]): (path: string) => boolean {
  const trimmed = patterns.map((pattern) => pattern.replace(/^\.?\//, '').replace(/\/$/, ''));
  const literals = new Set(trimmed);
  const globs = trimmed.filter(isGlob).map(compile);
  return (path) => isOrIsUnder(path, literals) || globs.some((matches) => matches(path));
}

function compile(glob: string): (path: string) => boolean {
  const withoutGroups = glob.replace(/[()]/g, '\\$&');
  const withoutClasses = withoutGroups.replace(/[[\]]/g, '\\$&');
  return picomatch([...new Set([withoutGroups, withoutClasses])], { dot: true, nonegate: true });
}

function isOrIsUnder(path: string, literals: ReadonlySet<string>): boolean {
  for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
    if (literals.has(path.slice(0, end))) return true;
  }
  return false;
}
