export type Ecosystem = 'npm' | 'pypi' | 'cargo' | 'go' | 'gem' | 'composer' | 'nuget' | 'maven';

export interface PackageName {
  ecosystem: Ecosystem;
  /** As `normaliseName` gives it. */
  name: string;
}

/** The one spelling of all those that the ecosystem takes for the same package. */
export function normaliseName(ecosystem: Ecosystem, name: string): string {
  if (ecosystem === 'go') return name;
  if (ecosystem === 'pypi') return name.toLowerCase().replace(/[-_.]+/g, '-');
  return ecosystem === 'cargo' ? name.toLowerCase().replaceAll('_', '-') : name.toLowerCase();
}

export function packageNamed(ecosystem: Ecosystem, name: string): PackageName {
  return { ecosystem, name: normaliseName(ecosystem, name) };
}

/** `ecosystem:name`, as findings and waivers name a package. */
export function packageKey({ ecosystem, name }: PackageName): string {
  return `${ecosystem}:${name}`;
}

/** The name in a Python requirement such as `uvicorn[standard]>=0.30`; none for a path or URL. */
export function requirementName(requirement: string): string | undefined {
  return /^[A-Za-z0-9][\w.-]*(?=\s*(?:$|[[(<>=!~;@,]|--))/.exec(requirement.trim())?.[0];
}
