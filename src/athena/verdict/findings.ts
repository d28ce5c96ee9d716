import { createHash } from 'node:crypto';
import { blocks, bySeverity, type Finding, type FindingDraft } from '../../model/finding.js';
import type { InputError } from '../../model/input-error.js';
import { CONFIGURABLE_RULES } from '../../model/rule.js';
import { CONFIG_KEY, type Waiver } from '../../model/waiver.js';

/** A finding with its key, before the verdict numbers it. */
export type KeyedFinding = Omit<Finding, 'id'>;

export function withKey({ subject, ...finding }: FindingDraft): KeyedFinding {
  const digest = createHash('sha256')
    .update(`${finding.path ?? ''}\0${subject ?? finding.message}`)
    .digest('hex');
  // A package keeps one key in the plan and in the manifest, so that one waiver allows it.
  const keyed = { ...finding, key: finding.package ?? `${finding.rule}-${digest.slice(0, 10)}` };
  return isWaivable(keyed) ? { ...keyed, waivable: true } : keyed;
}

function isWaivable(finding: KeyedFinding): boolean {
  if (!(CONFIGURABLE_RULES as readonly string[]).includes(finding.rule)) return false;
  return finding.severity === 'MAJOR' || (blocks(finding) && finding.package !== undefined);
}

export function applyWaivers(
  findings: readonly KeyedFinding[],
  waivers: readonly Waiver[],
): KeyedFinding[] {
  return findings.map((finding) => {
    const waiver = waivers.find((candidate) => covers(candidate, finding));
    if (!waiver) return finding;
    return {
      ...finding,
      severity: 'INFO',
      waivable: undefined,
      waiver: { by: waiver.by, reason: waiver.reason },
    };
  });
}

/** A package may also be waived by its bare name. */
export function covers({ key }: Waiver, finding: KeyedFinding): boolean {
  const bareName = finding.package?.slice(finding.package.indexOf(':') + 1);
  return (
    finding.waivable === true && (key === finding.key || (key === bareName && key !== CONFIG_KEY))
  );
}

export function blockedBy({ message, fix, path, line }: InputError): FindingDraft {
  return { rule: 'blocked', severity: 'BLOCKER', message, action: fix, path, line };
}

export function atMostMinor(finding: FindingDraft): FindingDraft {
  return blocks(finding) ? { ...finding, severity: 'MINOR' } : finding;
}

/** Orders the findings, gravest first, and gives them their ids. */
export function numbered(findings: readonly KeyedFinding[]): Finding[] {
  return findings.toSorted(bySeverity).map((finding, index) => {
    const id = `F-${String(index + 1).padStart(2, '0')}`;
    return Object.assign({ id }, finding, { id });
  });
}
