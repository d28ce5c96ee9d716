import { isGlob, pathMatcher } from '../../model/path-pattern.js';

type Matcher = (path: string) => boolean;

/**
 * Like `pathMatcher`, for the thousands of patterns of a long plan: a glob is compiled and tried
 * only for the paths under the folder that it starts in.
 */
export function scopeMatcher(patterns: readonly string[]): Matcher {
  const groups = new Map<string, { patterns: string[]; matches?: Matcher }>();
  for (const pattern of new Set(patterns)) {
    const names = pattern.replace(/^\.?\/|\/$/g, '').split('/');
    const folder = names
      .slice(0, names.some(isGlob) ? names.findIndex(isGlob) : undefined)
      .join('/');
    const group = groups.get(folder) ?? { patterns: [] };
    group.patterns.push(pattern);
    groups.set(folder, group);
  }
  return (path) => {
    const names = path.split('/');
    return ['', ...names.map((_, depth) => names.slice(0, depth + 1).join('/'))].some((folder) => {
      const group = groups.get(folder);
      return group !== undefined && (group.matches ??= pathMatcher(group.patterns))(path);
    });
  };
}
