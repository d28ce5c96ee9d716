import { InputError } from '../model/input-error.js';
import { declaredPaths, type Plan } from '../model/plan.js';

const SPLIT = 'Split the plan into smaller ones.';
const SIMPLIFY = 'Name a folder, or write several simpler globs.';

/** What bounds the time that a plan can take: the most allowed, what an excess is, and its fix. */
const LIMITS = {
  bytes: [2 * 1024 * 1024, 'The file is larger than the limit of 2 MiB.', SPLIT],
  frontMatter: [64 * 1024, 'The front matter is larger than the limit of 64 KiB.', SPLIT],
  lines: [100_000, 'The file is past the limit of 100,000 lines.', SPLIT],
  markers: [100_000, 'The file is past the limit of 100,000 list markers.', SPLIT],
  tasks: [10_000, 'The plan is past the limit of 10,000 tasks.', SPLIT],
  paths: [20_000, 'The plan is past the limit of 20,000 paths.', SPLIT],
  globs: [500, 'The plan is past the limit of 500 different globs.', 'Name folders instead.'],
  nesting: [20, 'Lists or quotes are nested past the limit of 20 levels.', 'Flatten them.'],
  wildcards: [6, 'A glob is past the limit of 6 wildcards.', SIMPLIFY],
  wildcardsInName: [3, 'A name in a glob is past the limit of 3 wildcards.', SIMPLIFY],
} as const;

export function enforceLimit(
  name: keyof typeof LIMITS,
  amount: number,
  place: { path: string; line?: number },
): void {
  const [most, message, fix] = LIMITS[name];
  if (amount > most) throw new InputError(message, { ...place, fix });
}

/** Globs are matched by backtracking, whose time is a power of their wildcards. */
export function enforcePathLimits(plan: Plan): void {
  const paths = [...declaredPaths(plan), ...plan.deviations.flatMap(({ files }) => files)];
  enforceLimit('paths', paths.length, { path: plan.path });
  const globs = new Set(paths.map(({ value }) => value).filter((path) => path.includes('*')));
  enforceLimit('globs', globs.size, { path: plan.path });
  const wildcardsOf = (text: string): number => text.match(/\*+/g)?.length ?? 0;
  for (const { value, line } of paths) {
    const place = { path: plan.path, line };
    enforceLimit('wildcards', wildcardsOf(value), place);
    for (const name of value.split('/')) enforceLimit('wildcardsInName', wildcardsOf(name), place);
  }
}
