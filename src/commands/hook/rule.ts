import { trackFailures } from '../../athena/verdict/breaker.js';
import { gatherFacts } from '../../facts/gather.js';
import { orNothing } from '../../host/or-nothing.js';
import { blocks, type Finding } from '../../model/finding.js';
import type { Result } from '../../model/result.js';
import { brief } from '../../report/brief.js';
import { execute } from '../execute.js';
import type { Request } from '../request.js';
import { fingerprintOf, footingOf, isUndisturbed } from './fingerprint.js';
import { recall, remember, type Ruling } from './memory.js';

export interface HookRequest extends Omit<Request, 'mode'> {
  /** How to start the gate from a shell on this machine. */
  program: string;
  /** No diff is no fault: a first push has no base, and a checkout may not differ from its own. */
  mayBeEmpty?: boolean;
}

const NOTHING_TO_JUDGE: Ruling = { outcome: 'pass', brief: '', failures: [], circuitBreaker: 0 };

/** The last ruling if nothing has changed since, else a new one. */
export async function ruleOnce(request: HookRequest): Promise<Ruling> {
  // Whatever keeps the footing from being had stops the gate too, which then says why.
  const before = orNothing(() => footingOf(request));
  const { last } = recall(request.outDir);
  if (before && last?.fingerprint === fingerprintOf(before)) return last.ruling;

  const ruling = await rule({ mayBeEmpty: before?.hasBase, ...request });
  const after = before && footingOf(request);
  const isFinal = ruling.outcome !== 'broken' && !request.signal?.aborted;
  if (after && isFinal && ruling !== NOTHING_TO_JUDGE && isUndisturbed(before, after)) {
    remember(request.outDir, { last: { fingerprint: fingerprintOf(after), ruling } });
  }
  return ruling;
}

/** Runs the gate; where no check is configured, only its rules on plans and the diff. */
export async function rule(request: HookRequest): Promise<Ruling> {
  const facts = await gatherFacts(request).catch(() => undefined);
  const hasChecks = facts?.config.sensors.some(({ enabled }) => enabled) ?? true;
  const isEmpty = !hasChecks && !facts?.change && facts?.plans.length === 0;
  if (isEmpty && request.mayBeEmpty) return NOTHING_TO_JUDGE;

  return rulingOn(await execute({ ...request, mode: hasChecks ? 'gate' : 'inspect' }), request);
}

function rulingOn(result: Result, { program }: HookRequest): Ruling {
  const blocking = result.findings.filter(blocks);
  const obstacles = blocking.filter((finding) => isObstacle(finding, result));
  const faults = blocking.filter(
    (finding) => !obstacles.includes(finding) && finding.rule !== 'review-required',
  );
  const { circuitBreaker } = result;
  if (faults.length === 0) {
    const outcome = obstacles.length > 0 ? 'broken' : blocking.length > 0 ? 'review' : 'pass';
    return { outcome, brief: brief(blocking, result), failures: [], circuitBreaker };
  }

  // The breaker tells one failing test from another, but leaves out what the base has too.
  const tracked = trackFailures(result, '').record.commits.flatMap(({ failures }) => failures);
  const command = result.reproduce?.replace(/^pantheon-gate/, () => program) ?? program;
  return {
    outcome: 'fail',
    brief: `${brief(faults, result)}\nThe whole verdict, from the repository's root: ${command}`,
    failures: tracked.length > 0 ? tracked.map(([key]) => key) : faults.map(({ key }) => key),
    circuitBreaker,
  };
}

/** A check that hangs or crashes may be the change's fault; one that cannot start is not. */
function isObstacle(finding: Finding, { sensors }: Result): boolean {
  if (finding.rule !== 'sensor-broken') return finding.rule === 'blocked';
  const reason = sensors.find(({ name }) => name === finding.sensor)?.reason ?? '';
  return !/^it (timed out|was ended by)/.test(reason);
}
