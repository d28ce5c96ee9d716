import { posix } from 'node:path';
import type { FindingDraft } from '../../model/finding.js';
import { code, listOf, plural } from '../../model/words.js';
import type { ChangeFacts } from './change-rule.js';
import { CHANGE_RULES } from './index.js';
import { groupBy } from '../../model/group-by.js';
import { coverageOf } from './plans/coverage.js';
import { compareTests } from './tests/compare.js';

/** Past this many of a kind, findings are folded into one, which one waiver covers. */
const MOST_OF_A_KIND = 20;

/** Applies every rule on the diff. */
export function inspectChange(facts: ChangeFacts | undefined): FindingDraft[] {
  if (!facts) return [];
  const change = { ...facts, coverage: coverageOf(facts), tests: compareTests(facts) };
  return CHANGE_RULES.flatMap((rule) => {
    const findings = rule.check(change).map(({ severity = rule.severity, ...problem }) => ({
      ...problem,
      rule: rule.name,
      severity,
    }));
    // A package is allowed by name, so each keeps its own finding.
    const kinds = groupBy(findings, (each) =>
      [
        each.severity,
        each.plan,
        each.package,
        each.lenient,
        each.review,
        each.acceptsIntent,
      ].join(),
    );
    return [...kinds.values()].flatMap(folded);
  });
}

function folded(findings: FindingDraft[]): FindingDraft[] {
  const rest = findings.slice(MOST_OF_A_KIND);
  const [first] = rest;
  if (!first || rest.length === 1) return findings;
  const folders = [...groupBy(rest, ({ path = '' }) => posix.dirname(path))]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([folder, inside]) => `${code(`${folder}/`)} (${inside.length})`);
  return [
    ...findings.slice(0, MOST_OF_A_KIND),
    {
      ...first,
      message: `${first.message} The same goes for ${plural(rest.length - 1, 'more case')}; with this one, they are in ${listOf(folders)}.`,
      subject: rest
        .map(({ path, subject, message }) => `${path}\0${subject ?? message}`)
        .join('\0'),
    },
  ];
}
