import { namesOf } from '../../model/change.js';
import { blocks } from '../../model/finding.js';
import { groupBy } from '../../model/group-by.js';
import { pathMatcher } from '../../model/path-pattern.js';
import { declaresFiles } from '../../model/plan.js';
import { code, listOf } from '../../model/words.js';
import { PLAN_FORMATS } from '../../plan/formats/index.js';
import { homeOf } from '../../plan/locations.js';
import { firstChangedLine, type ChangeRule, type Examination } from './change-rule.js';
import { accountsFor } from './plans/coverage.js';
import { isCertain } from './unplanned-change.js';

export const planRequired: ChangeRule = {
  name: 'plan-required',
  severity: 'MAJOR',
  summary: 'A change to a path under `plans.requiredFor` comes with a plan that covers it.',
  reason:
    'Without this, the way round every plan rule is to have no plan. Each such file must be in the scope ' +
    'of a selected plan, or under one of its deviations; a deleted plan, or one that names other files or ' +
    'none, does not count, unless its format has no field for files and the change adds it, names it or works on it. Pull requests by `plans.exemptAuthors`, and files under `scope.alwaysAllowed`, ' +
    'owe none. The example has `"requiredFor": ["src/billing/"]`.',
  example: {
    language: 'diff',
    failing: '--- src/billing/tax.js\n-exports.rate = 0.2;\n+exports.rate = 0.21;',
    mended:
      '--- src/billing/tax.js\n-exports.rate = 0.2;\n+exports.rate = 0.21;\n' +
      '--- phases/02-tax/PLAN.md\n+### Task 1: Raise the rate\n+- **Files Expected:** `src/billing/tax.js`',
  },
  check(change) {
    const { config, coverage, author } = change;
    const { requiredFor, exemptAuthors } = config.plans;
    const isExempt = exemptAuthors.some((name) => name.toLowerCase() === author?.toLowerCase());
    // A format with no field for files cannot be asked to list them.
    const added = new Set(change.plans.filter(({ before }) => !before).map(({ plan }) => plan));
    const hasProsePlan = coverage.claims.some(
      ({ binds, isWorkedOn, plan }) =>
        binds && !declaresFiles(plan) && (isWorkedOn || added.has(plan)),
    );
    if (isExempt || hasProsePlan || straysBlock(change)) return [];

    const isRequired = pathMatcher(requiredFor);
    // A finished or stale plan's deviations were written for another change.
    const isOwed = (path: string): boolean =>
      isRequired(path) &&
      !coverage.needsNoPlan(path) &&
      !coverage.claims.some((claim) =>
        claim.binds ? accountsFor(claim, path) : claim.plans(path),
      );
    const first = change.files.find((file) => namesOf(file).some(isOwed));
    if (!first) return [];
    const owed = change.files.flatMap(namesOf).filter(isOwed).sort();
    return [
      {
        path: first.path,
        line: firstChangedLine(first),
        subject: owed.join('\0'),
        message: `\`plans.requiredFor\` demands a plan for ${listOf(owed.map(code))}, and no plan of this change covers ${owed.length === 1 ? 'it' : 'them'}.`,
        action: `Add ${planToAdd(change)}, or name one with a \`Plan: PATH\` line in the pull request's description.`,
      },
    ];
  },
};

/** In the format of the planning tool that has the most files here. */
function planToAdd({ head }: Examination): string {
  const homes = [...groupBy([...head.files], homeOf)].sort(([, a], [, b]) => b.length - a.length);
  const tool = homes.map(([home]) => home).find((home) => home && PLAN_FORMATS.includes(home.name));
  return tool
    ? `a plan in the ${code(tool.name)} format that names these files, at ${code(tool.places[0] ?? '')}`
    : 'a plan that lists these files, such as `phases/NAME/PLAN.md`';
}

/** Then `unplanned-change` stops every such file, and one finding for each is enough. */
function straysBlock({ coverage, config: { rules } }: Examination): boolean {
  const severity = rules['unplanned-change'] ?? rules.scope ?? 'MAJOR';
  const claims = coverage.claims.filter(({ binds, isWorkedOn }) => binds && isWorkedOn);
  const hasContract = claims.some(({ plan }) => plan.traits.contract);
  return hasContract && isCertain(claims) && severity !== 'off' && blocks({ severity });
}
