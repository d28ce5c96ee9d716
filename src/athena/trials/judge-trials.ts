import { distinctBy } from '../../model/distinct.js';
import { blocks, type FindingDraft } from '../../model/finding.js';
import type { Result } from '../../model/result.js';
import type { SensorResult } from '../../model/sensor.js';
import { textIn } from '../../model/tree.js';
import { code } from '../../model/words.js';
import type { TrialEvidence } from '../../project/trials/evidence.js';
import type { Examination } from '../changes/change-rule.js';
import { onlyShrinks } from '../changes/tests/subjects.js';
import { folded } from '../fold.js';
import { judgeSensor } from '../runs/judge.js';
import { judgeDefused } from './defused.js';
import { blameOf } from './inherited.js';
import { judgeOldTests } from './old-tests.js';
import { judgeProof } from './proof.js';

export interface Judged extends Pick<Result, 'sensors' | 'notes'> {
  findings: FindingDraft[];
}

/** Adds what the trials show to what the diff and the sensors did. */
export function judgeTrials(
  evidence: TrialEvidence & { records: Result['trials'] },
  { findings, sensors, plans }: Pick<Judged, 'findings' | 'sensors'> & Pick<Result, 'plans'>,
  change: Examination,
): Judged {
  const proven = distinctBy(
    evidence.sensors.flatMap((trials) => [
      ...judgeOldTests(trials, change).map((finding) => withTopic(finding, change)),
      ...judgeDefused(trials),
    ]),
    ({ rule, path, subject }) => [rule, path, subject].join('\0'),
  );
  const unread = evidence.unread.filter(
    (path) => !proven.some((each) => each.path === path && blocks(each)),
  );
  const blames = sensors.map((result) => {
    const trials = evidence.sensors.find(({ sensor }) => sensor.name === result.name);
    return trials ? blameOf(result, trials, change) : { result, isInherited: false };
  });
  const blamed = (finding: FindingDraft): FindingDraft => {
    const blame = blames.find(({ result }) => result.name === finding.sensor);
    if (finding.rule !== 'sensor-failed' || !blame) return finding;
    return blame.isInherited
      ? inherited(finding, sensors, change)
      : withOwnFailures(finding, blame.result);
  };

  return {
    sensors: blames.map(({ result }) => result),
    findings: [
      ...findings.filter((finding) => !isSettledBy(proven, finding, change)).map(blamed),
      ...folded([...proven, ...unread.map(neverRun)], change.config.rules),
      ...judgeProof(evidence, plans, change),
    ],
    notes: [
      ...blames.flatMap(({ note }) => note ?? []),
      ...evidence.records.flatMap(({ kind, sensor, reason }) =>
        reason
          ? `The ${kind} trial of ${code(sensor)} is inconclusive: ${reason.replace(/\.$/, '')}.`
          : [],
      ),
    ],
  };
}

function withTopic(finding: FindingDraft, change: Examination): FindingDraft {
  const { path, acceptsIntent } = finding;
  return path && acceptsIntent && onlyShrinks(change)
    ? { ...finding, topic: textIn(change.base, path) }
    : finding;
}

/** A run knows better than the diff what became of a test. A strict setting, and a skip, stand. */
function isSettledBy(
  proven: readonly FindingDraft[],
  finding: FindingDraft,
  { config }: Examination,
): boolean {
  if (!finding.tests || config.rules[finding.rule]) return false;
  const isCertain = blocks(finding) && !finding.lenient;
  if (isCertain && (finding.rule !== 'tests-removed' || !finding.acceptsIntent)) return false;
  const settling = isCertain
    ? proven.filter(({ rule, lenient }) => rule === 'behaviour-changed' || lenient)
    : proven;
  return finding.tests.every((test) => settling.some(({ tests }) => tests?.includes(test)));
}

function inherited(
  finding: FindingDraft,
  sensors: readonly SensorResult[],
  { config }: Examination,
): FindingDraft {
  const waiting = config.sensors.find(
    ({ name, needs }) =>
      needs.includes(finding.sensor ?? '') &&
      sensors.some(
        (each) =>
          each.name === name && each.status === 'SKIP' && each.reason?.startsWith('it needs'),
      ),
  );
  return {
    ...finding,
    inherited: true,
    isExcusable: !waiting,
    message: `${finding.message} The base fails in the same way, so this change is not the cause.`,
    action: waiting
      ? `Mend the base first, in a change of its own: ${code(waiting.name)} cannot run until then.`
      : 'Have the base mended once, in a change of its own, and then update this branch.',
  };
}

function withOwnFailures(finding: FindingDraft, result: SensorResult): FindingDraft {
  if (!result.tests.some((test) => test.inherited)) return finding;
  return { ...finding, ...judgeSensor(result).find(({ rule }) => rule === finding.rule) };
}

function neverRun(path: string): FindingDraft {
  return {
    rule: 'tests-not-run',
    severity: 'MAJOR',
    path,
    line: 1,
    subject: path,
    message: `No check runs the tests in ${code(path)}: they all pass with that file spoilt.`,
    action: 'Name and place it like the tests that do run, or add it to what selects them.',
  };
}
