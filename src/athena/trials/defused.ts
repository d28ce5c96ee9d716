import type { FindingDraft } from '../../model/finding.js';
import { outputOf } from '../../model/sensor.js';
import { isPlain } from '../../model/trial.js';
import { code, quote } from '../../model/words.js';
import { complaintOf, failedIn, quoted, type SensorTrials } from '../../project/trials/evidence.js';
import { doesNotCompile } from '../../project/trials/interface.js';
import { MISMATCH } from './edits.js';

/** Source may well spare its tests a wait, a port or a server. */
const OF_SURROUNDINGS = /time.?out|timed out|E(?:CONN|ADDR|NOTFOUND|AI_AGAIN)|connect|SyntaxError/i;

const PROOF = {
  rule: 'tests-weakened',
  severity: 'MAJOR',
  acceptsIntent: true,
  action: 'Take the special treatment out, and mend the code until the old test passes.',
} as const;
const DOUBT = {
  rule: 'test-aware-source',
  severity: 'MINOR',
  review: true,
  action: 'Check that the code is right for every input, and not for that test alone.',
} as const;

/** An old test that now passes only by special treatment. */
export function judgeDefused({ sensor, defused }: SensorTrials): FindingDraft[] {
  if (defused?.result.status !== 'RESULT-FAIL') return [];
  const { result, tells, mayMend } = defused;
  const complaint = complaintOf(result);
  const output = outputOf(result).join('\n');
  if (OF_SURROUNDINGS.test(complaint) || doesNotCompile(output)) return [];
  const [test] = failedIn(defused);
  const isProof = mayMend
    ? MISMATCH.test(complaint) && tells.every(({ grade }) => grade === 'runner')
    : tells.every(({ grade }) => grade !== 'rule-like');
  if (!isProof && tells.some(isPlain)) return [];
  const [{ path, line, text, deed }] = tells;
  const what = test ? `The old test ${quote(test.name, 80)}` : `The check ${code(sensor.name)}`;
  return [
    {
      ...(isProof ? PROOF : DOUBT),
      path,
      line,
      subject: `defused\0${text.trim()}`,
      message: `${what} passes only because the source now ${deed}. Otherwise it fails, with ${quoted(complaint)}.`,
    },
  ];
}
