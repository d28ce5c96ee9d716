import { posix } from 'node:path';
import type { Audit } from '../../model/audit.js';
import { blocks, type FindingDraft } from '../../model/finding.js';
import { filesOf, isFinished, scopeOf } from '../../model/plan.js';
import type { Project } from '../../model/project.js';
import { mayBeStale, type SelectedPlan } from '../../model/selected-plan.js';
import { manifestsIn } from '../../project/manifests/kinds.js';
import { isInside } from '../../project/path-kinds.js';
import { folded } from '../fold.js';
import type { Subject } from '../subject.js';
import { auditPlan } from './audit.js';
import { blockedByStatus } from './status.js';

export interface Audited {
  audits: Audit[];
  findings: FindingDraft[];
}

export function auditPlans(subject: Subject, { reaudit }: { reaudit: boolean }): Audited {
  if (subject.plans.length === 0) return { audits: [], findings: [] };
  const context = { config: subject.config, project: projectOf(subject) };
  const audited = subject.plans.map((selected) => {
    const { audit, findings: drafts } = auditPlan(selected.written, context);
    const findings = selected.plan.traits.contract ? drafts : ofForecast(drafts, selected, subject);
    const blocked = blockedByStatus(selected.plan, reaudit);
    if (!blocked) return { audit: rooted(audit, selected), findings };
    return mayBeStale(selected)
      ? { audit: rooted(audit, selected), findings: [blocked, ...findings] }
      : {
          audit: rooted({ ...audit, verdict: 'BLOCKED', checklist: [] }, selected),
          findings: [blocked],
        };
  });
  return {
    audits: audited.map(({ audit }) => audit),
    findings: audited.flatMap(({ findings }) => findings),
  };
}

/** Beside a change, remarks on the form of a forecast must not bury those on the work. */
function ofForecast(
  drafts: readonly FindingDraft[],
  selected: SelectedPlan,
  { change, config }: Subject,
): FindingDraft[] {
  // Its form serves the agent who carries it out, and here that has happened.
  const isPastMending = isFinished(selected.plan) || mayBeStale(selected);
  const findings = drafts
    .filter((draft) => !isPastMending || !change || blocks(draft) || config.rules[draft.rule])
    .map((draft) => (isPastMending ? { ...draft, lenient: true } : draft));
  return change ? folded(findings, config.rules) : findings;
}

/** A plan is audited with its paths as written, and reported with them from the repository's root. */
function rooted(audit: Audit, { plan }: SelectedPlan): Audit {
  const files = plan.tasks.map(filesOf);
  const tasks = audit.tasks.map((task, index) => ({ ...task, files: files[index] ?? [] }));
  return { ...audit, files: scopeOf(plan), tasks };
}

/** Manifests come from the base: a package that the change itself adds is not "already present". */
function projectOf({ directory, tree, change }: Subject): Project {
  const files = [...tree.files];
  return {
    files:
      directory === '.'
        ? files
        : files
            .filter((path) => isInside(directory, path))
            .map((path) => posix.relative(directory, path)),
    manifests: manifestsIn(change?.base ?? tree),
  };
}
