// Runs of one commit may share a comment and cover different parts of the gate.
import { blocks, type Finding } from '../../model/finding.js';
import type { Result } from '../../model/result.js';
import { code } from '../../model/words.js';
import { isOnTheDiff } from '../rules.js';

const PLANS = 'the audit';
const CHANGE = 'the rules on the diff';

/** The parts that fail in a run, named for people. */
export function failingParts({ findings }: Result): string[] {
  return [...new Set(findings.filter(blocks).flatMap((finding) => partOf(finding) ?? []))];
}

/** Whether a run has its own say on a part. */
export function covers({ mode, partial, blocked, sensors }: Result, part: string): boolean {
  if (sensors.some(({ name }) => checkNamed(name) === part)) return true;
  if (blocked) return false;
  if (mode === 'publish') return true;
  if (part === PLANS) return mode === 'gate' || mode === 'inspect' || mode === 'audit';
  if (part === CHANGE) return mode === 'gate' || mode === 'inspect';
  return !partial && mode !== 'inspect' && mode !== 'audit';
}

function partOf({ rule, sensor, plan }: Finding): string | undefined {
  if (sensor !== undefined) return checkNamed(sensor);
  if (isOnTheDiff(rule)) return CHANGE;
  return plan === undefined ? undefined : PLANS;
}

function checkNamed(name: string): string {
  return `the check ${code(name)}`;
}
