import { decide, type Evidence } from '../athena/verdict/verdict.js';
import { idleWaiverNotes, weigh, type WeighedFinding } from '../athena/verdict/weigh.js';
import type { Facts } from '../facts/gather.js';
import { placeOnHead } from '../facts/place-on-head.js';
import type { FindingDraft } from '../model/finding.js';
import type { Noted } from '../model/noted.js';
import type { Result } from '../model/result.js';
import { reproduction } from './reproduction.js';
import type { Request } from './request.js';

/** What a command's own steps found. */
interface Found extends Omit<Evidence, 'mode' | 'createdAt' | 'findings'> {
  findings: FindingDraft[];
}

/** The last steps of `gate`, `audit` and `verify`: weigh, and decide. */
export async function conclude(request: Request, facts: Facts, found: Found): Promise<Result> {
  const weighed = await weighAll([...found.findings, ...facts.configFile.findings], facts);
  const result = decide({
    ...found,
    mode: request.mode,
    createdAt: new Date().toISOString(),
    commits: facts.commits,
    reproduce: reproduction(request, facts),
    circuitBreaker: facts.config.circuitBreaker,
    findings: weighed.value,
    notes: [...new Set([...facts.notes, ...(found.notes ?? []), ...weighed.notes])],
  });
  return placeOnHead(result, facts);
}

/** Weighs by all the facts. GitHub is asked for the reviews only if there is something to waive. */
export async function weighAll(
  drafts: readonly FindingDraft[],
  { config, plans, pullRequest }: Facts,
): Promise<Noted<WeighedFinding[]>> {
  const standing = { rules: config.rules, plans };
  const unwaived = weigh(drafts, standing);
  if (!unwaived.some(({ waivable }) => waivable)) return { value: unwaived, notes: [] };
  const { value: waivers, notes } = await pullRequest.waivers(config.waivers.allowAuthor);
  const findings = weigh(drafts, { ...standing, waivers });
  return { value: findings, notes: [...notes, ...idleWaiverNotes(findings, waivers)] };
}
