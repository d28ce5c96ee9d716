import picomatch from 'picomatch';
import { normaliseName, type PackageName } from './ecosystem.js';

/**
 * Whether `audit.allowedPackages` admits a package. An entry is a name or `ecosystem:name`, in
 * which `*` stands for any text, as in `@types/*`.
 */
export function isAllowedPackage(
  { ecosystem, name }: PackageName,
  allowedPackages: readonly string[],
): boolean {
  return allowedPackages.some((entry) => {
    const bare = entry.startsWith(`${ecosystem}:`) ? entry.slice(ecosystem.length + 1) : entry;
    const allowed = normaliseName(ecosystem, bare);
    if (allowed.includes('*')) return picomatch.isMatch(name, allowed, { bash: true });
    return name === allowed || (ecosystem === 'go' && name.startsWith(`${allowed}/`));
  });
}
