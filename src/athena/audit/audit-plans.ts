import { posix } from 'node:path';
import { blockedByStatus } from './status.js';
import type { Config } from '../../config/config.js';
import type { Audit } from '../../model/audit.js';
import { changedPaths } from '../../model/change.js';
import type { FindingDraft } from '../../model/finding.js';
import { isManifest } from '../../project/manifests/kinds.js';
import { filesOf, scopeOf } from '../../model/plan.js';
import type { Project } from '../../model/project.js';
import { mayBeStale, type SelectedPlan } from '../../model/selected-plan.js';
import { readFiles, type Workspace } from '../../facts/workspace.js';
import { isInside } from '../../project/path-kinds.js';

export interface Audited {
  audits: Audit[];
  findings: FindingDraft[];
}

export async function auditPlans(
  plans: readonly SelectedPlan[],
  workspace: Workspace,
  config: Config,
  reaudit: boolean,
): Promise<Audited> {
  if (plans.length === 0) return { audits: [], findings: [] };
  const { auditPlan } = await import('./audit.js');
  const context = { config, project: projectOf(workspace) };

  const audited = plans.map((selected) => {
    const { plan, written } = selected;
    const { audit, findings } = auditPlan(written, context);
    const tasks = audit.tasks.map((task, index) => ({
      ...task,
      files: plan.tasks.slice(index, index + 1).flatMap(filesOf),
    }));
    const rooted = { ...audit, files: scopeOf(plan), tasks };

    const blocked = blockedByStatus(plan, reaudit);
    if (!blocked) return { audit: rooted, findings };
    if (mayBeStale(selected)) return { audit: rooted, findings: [blocked, ...findings] };
    return {
      audit: { ...rooted, verdict: 'BLOCKED' as const, checklist: [] },
      findings: [blocked],
    };
  });
  return {
    audits: audited.map(({ audit }) => audit),
    findings: audited.flatMap(({ findings }) => findings),
  };
}

/** Manifests come from the base: a package that the change itself adds is not "already present". */
function projectOf(workspace: Workspace): Project {
  const { directory, files, change } = workspace;
  const paths = [...new Set([...files, ...(change ? changedPaths(change) : [])])].filter(
    isManifest,
  );
  return {
    files:
      directory === '.'
        ? files
        : files
            .filter((path) => isInside(directory, path))
            .map((path) => posix.relative(directory, path)),
    manifests: [...readFiles(workspace, paths, change?.base)].map(([path, text]) => ({
      path,
      text,
    })),
  };
}
