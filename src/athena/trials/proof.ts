import type { FindingDraft } from '../../model/finding.js';
import { code, listOf } from '../../model/words.js';
import { isSkipped } from '../../project/tests/read-tests.js';
import {
  failedIn,
  isWholeFile,
  type SensorTrials,
  type TrialEvidence,
} from '../../project/trials/evidence.js';
import type { PlanProgress } from '../../model/progress.js';
import type { Examination } from '../changes/change-rule.js';
import { namesOfTests } from '../changes/tests-removed.js';
import { declarationFinder } from '../../project/trials/declarations.js';

const PROOF = { rule: 'proof', severity: 'INFO' } as const;

/** For `trials.proof`: what would have passed without the change. */
export function judgeProof(
  { sensors, verifications }: TrialEvidence,
  plans: readonly PlanProgress[],
  change: Examination,
): FindingDraft[] {
  const green = new Set(
    verifications
      .filter(({ record }) => record.outcome === 'passed')
      .map(({ record }) => record.sensor),
  );
  const idle = plans.flatMap(({ plan, tasks }) =>
    tasks
      .filter((task) => task.sensors.length > 0 && task.sensors.every((name) => green.has(name)))
      .map(({ id, line }) => ({
        ...PROOF,
        path: plan,
        line,
        message: `The verification of ${id} passed before any work was done.`,
        action:
          'Unless the task only restructures code, give it a check that fails without its work.',
      })),
  );
  return [...sensors.flatMap((trials) => newTestsOn(trials, change)), ...idle];
}

function newTestsOn(
  { sensor, proof, control }: SensorTrials,
  { tests, head, parse }: Examination,
): FindingDraft[] {
  const added = [...tests.current]
    .filter(([test, before]) => !before && !test.isParent && !isSkipped(test))
    .map(([test]) => test);
  const [first] = added;
  if (!proof || !first || proof.record.outcome === 'inconclusive') return [];
  if (proof.record.outcome === 'failed' && control?.record.outcome !== 'passed') return [];

  const declared = declarationFinder(head, parse, [...new Set(added.map(({ path }) => path))]);
  const failed = failedIn(proof);
  const isAllFailing = proof.record.outcome === 'failed' && failed.length === 0;
  const failing = added.filter(
    ({ path, start }) =>
      isAllFailing ||
      failed.some((test) =>
        isWholeFile(test)
          ? test.file === path
          : declared(test)?.path === path && declared(test)?.start === start,
      ),
  );
  const passing = added.filter((test) => !failing.includes(test));
  const parts = [
    ...(failing.length > 0 ? [`fails ${namesOfTests(failing, 10)}`] : []),
    ...(passing.length > 0 ? [`passes ${namesOfTests(passing, 10)}`] : []),
  ];
  return [
    {
      ...PROOF,
      path: first.path,
      line: first.line,
      message: `Without the change, the check ${code(sensor.name)} ${listOf(parts)}.`,
      action:
        'A test of a fix or a feature should fail without it. One of behaviour that existed will pass.',
    },
  ];
}
