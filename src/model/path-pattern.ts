import picomatch from 'picomatch';

const GLOB_SYNTAX = /[*?[{]/;

export function isGlob(pattern: string): boolean {
  return GLOB_SYNTAX.test(pattern);
}

/**
 * Tests a path against files, folders and globs, as a workflow's `paths` does: `!` takes away from
 * the patterns before it. A pattern is tried literally first and parentheses are never syntax,
 * since `app/(shop)/[id]/page.ts` is a file name.
 */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const first = patterns.findIndex((pattern) => !isException(pattern));
  // An exception that comes first would take nothing away, so it holds for all.
  const ordered = [...patterns.slice(first), ...patterns.slice(0, first)];
  const runs: { includes: boolean; patterns: string[] }[] = [];
  for (const pattern of ordered) {
    const includes = !isException(pattern);
    if (runs.at(-1)?.includes !== includes) runs.push({ includes, patterns: [] });
    runs.at(-1)?.patterns.push(includes ? pattern : pattern.slice(1));
  }
  const tests = runs.map((run) => ({ ...run, matches: anyOf(run.patterns) }));
  return (written) => {
    const path = written.normalize();
    return tests.findLast(({ matches }) => matches(path))?.includes ?? false;
  };
}

export function isException(pattern: string): boolean {
  return pattern.startsWith('!');
}

/** Whether some file in `folder`, whatever it holds, could match. */
export function mayReachInto(patterns: readonly string[], folder: string): boolean {
  const depth = folder.split('/').length;
  return patterns.some((pattern) => {
    const start = pattern.split('/').slice(0, depth).join('/');
    return !isException(pattern) && pathMatcher([start.replace(/\*\*.*/, '**')])(folder);
  });
}

function anyOf(patterns: readonly string[]): (path: string) => boolean {
  const trimmed = patterns.map((pattern) =>
    pattern
      .normalize()
      .replace(/^\.?\//, '')
      .replace(/\/$/, ''),
  );
  const literals = new Set(trimmed);
  const globs = trimmed.filter(isGlob).map(compile);
  return (path) => isOrIsUnder(path, literals) || globs.some((matches) => matches(path));
}

function compile(glob: string): (path: string) => boolean {
  const withoutGroups = glob.replace(/[()]/g, '\\$&');
  const withoutClasses = withoutGroups.replace(/[[\]]/g, '\\$&');
  // In a workflow, `**` crosses folders wherever it stands, and `*.jsx?` makes the `x` optional.
  const asInWorkflow = withoutGroups
    .replace(/(?<=[^/*])\*\*(?!\*)|(?<!\*)\*\*(?=[^/*])/g, '{*,*/**/*}')
    .replace(/(?<!\?)([a-z\d])\?(?!\?)/gi, '{$1,}');
  const readings = new Set([withoutGroups, withoutClasses, asInWorkflow]);
  return picomatch([...readings], { dot: true, nonegate: true });
}

function isOrIsUnder(path: string, literals: ReadonlySet<string>): boolean {
  for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
    if (literals.has(path.slice(0, end))) return true;
  }
  return false;
}
