import { posix } from 'node:path';
import { blocks, type FindingDraft } from '../model/finding.js';
import { groupBy } from '../model/group-by.js';
import type { RuleSettings } from '../model/rule.js';
import { code, listOf, plural } from '../model/words.js';

/** Past this many of a kind, findings are folded into one, which one waiver covers. */
const MOST_OF_A_KIND = 20;
/** What asks nothing of anyone is folded much sooner. */
const MOST_REMARKS = 2;

export function folded(findings: readonly FindingDraft[], rules: RuleSettings): FindingDraft[] {
  const isRemark = (each: FindingDraft): boolean =>
    (!blocks(each) || !!each.lenient) && !each.review && !rules[each.rule];
  const kinds = groupBy(findings, (each) =>
    [
      ...[each.rule, each.severity, each.plan, each.lenient, each.review, each.acceptsIntent],
      // A package is allowed by name, so each keeps its own finding.
      isRemark(each) || each.package,
    ].join(),
  );
  return [...kinds.values()].flatMap((kind) => {
    const most = kind.every(isRemark) ? MOST_REMARKS : MOST_OF_A_KIND;
    const [first, ...others] = kind.slice(most);
    return first && others.length > 0 ? [...kind.slice(0, most), asOne(first, others)] : kind;
  });
}

function asOne(first: FindingDraft, others: readonly FindingDraft[]): FindingDraft {
  const all = [first, ...others];
  return {
    ...first,
    tests: first.tests && all.flatMap(({ tests = [] }) => tests),
    message: `${first.message} The same goes for ${plural(others.length, 'more case')}${whereabouts(first, others)}.`,
    subject: all.map(({ path, subject, message }) => `${path}\0${subject ?? message}`).join('\0'),
  };
}

function whereabouts(first: FindingDraft, others: readonly FindingDraft[]): string {
  if (first.package) {
    return `: ${listOf(
      others.map((each) => code(each.package ?? '')),
      20,
    )}`;
  }
  if (others.every(({ path, line }) => path === first.path && line)) {
    return `, on lines ${listOf([...new Set(others.map(({ line }) => String(line)))], 20)}`;
  }
  const folders = [...groupBy([first, ...others], ({ path = '' }) => posix.dirname(path))]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([folder, inside]) => `${code(`${folder}/`)} (${inside.length})`);
  return `; with this one, they are in ${listOf(folders)}`;
}
