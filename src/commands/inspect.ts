import { gatherFacts } from '../facts/gather.js';
import { InputError } from '../model/input-error.js';
import type { Result } from '../model/result.js';
import { conclude } from './conclude.js';
import { examine } from './examine.js';
import type { Request } from './request.js';

/** Judges the plans and the diff. It needs no config, and runs none of the project's code. */
export async function inspect(request: Request): Promise<Result> {
  const facts = await gatherFacts(request);
  if (!request.needs && !facts.change && facts.plans.length === 0) {
    throw new InputError('There is nothing to inspect: no base to compare with, and no plan.', {
      fix: 'Name the base, as in `pantheon-gate inspect --base main`; in a workflow, run it on `pull_request` or `push`.',
    });
  }
  const { audits, findings, notes } = await examine(facts);
  return conclude(request, facts, { audits, findings, notes, verified: false });
}
