import { auditPlan } from '../../athena/audit/audit.js';
import { weigh } from '../../athena/verdict/weigh.js';
import { blocks, type FindingDraft } from '../../model/finding.js';
import { attempt, InputError } from '../../model/input-error.js';
import { isManifest } from '../../project/manifests/kinds.js';
import { readPlan } from '../../plan/read-plan.js';
import { folderOf, type Survey } from '../survey.js';
import type { PlanLine } from './plan-text.js';
import { ABOUT_FILE, ABOUT_PACKAGE } from './polls.js';

export interface Objection {
  /** The topic whose answer would meet it; absent when the line comes from no answer. */
  topic?: string;
  text: string;
}

/** Athena's blocking findings on the plan as it stands, each traced to an answer by its line. */
export function objectionsTo(
  lines: readonly PlanLine[],
  survey: Survey,
  packages: readonly string[],
): Objection[] {
  const plan = attempt(() => readPlan('PLAN.md', lines.map(({ text }) => text).join('\n')));
  if (!plan || plan instanceof InputError) {
    return [{ topic: 'place', text: `Athena cannot read the plan. ${plan?.message ?? ''}` }];
  }

  const { config, texts, directory } = survey;
  const allowedPackages = [...config.audit.allowedPackages, ...packages];
  const audited = auditPlan(plan, {
    config: { ...config, audit: { ...config.audit, allowedPackages } },
    project: {
      files: folderOf(survey, directory).files,
      manifests: [...texts]
        .filter(([path]) => isManifest(path))
        .map(([path, text]) => ({ path, text })),
    },
  });
  const findings = audited.findings.filter((draft) =>
    weigh([draft], { rules: config.rules }).some(blocks),
  );
  // A path that is out of bounds also spoils the rollback, which is made from the paths.
  const hasBadPath = findings.some(({ rule }) => rule === 'scope');
  return findings
    .filter((finding) => !(hasBadPath && finding.rule === 'rollback'))
    .map((finding) => ({
      topic: topicOf(finding, lines[(finding.line ?? 0) - 1]?.topic),
      text: `Athena: ${finding.message}`,
    }));
}

function topicOf(
  { rule, subject, package: key }: FindingDraft,
  ofLine?: string,
): string | undefined {
  if (ofLine !== 'idea') return ofLine;
  if (key !== undefined) return ABOUT_PACKAGE + key;
  return rule === 'scope' && subject ? ABOUT_FILE + subject.replace('T-01: ', '') : undefined;
}
