import picomatch from 'picomatch';
import { normaliseName, type PackageName } from '../../../project/manifests/ecosystem.js';

const VERSION = /(?<=.)[@=<>~]/;

/**
 * Whether `audit.allowedPackages` admits a package. An entry is a name or `ecosystem:name`, in
 * which `*` stands for any text, as in `@types/*`. A version after the name is ignored.
 */
export function isAllowedPackage(
  { ecosystem, name }: PackageName,
  allowedPackages: readonly string[],
): boolean {
  return allowedPackages.some((entry) => {
    const bare = entry.startsWith(`${ecosystem}:`) ? entry.slice(ecosystem.length + 1) : entry;
    const allowed = normaliseName(ecosystem, bare.split(VERSION)[0] ?? '');
    if (allowed.includes('*')) return picomatch.isMatch(name, allowed, { bash: true });
    return name === allowed || (ecosystem === 'go' && name.startsWith(`${allowed}/`));
  });
}
