import type { FindingDraft } from '../../model/finding.js';
import type { SensorResult } from '../../model/sensor.js';
import { code, listOf } from '../../model/words.js';
import { isDocument, isGenerated } from '../../project/path-kinds.js';
import { lockedKinds } from '../../project/manifests/kinds.js';
import { isTestCode } from '../../project/tests/test-files.js';

const RULE = 'checkout-changed';
/** What installs and checks rewrite in the ordinary way. */
const BY_PRODUCT = /\.(?:log|out|xml|sarif|html|lcov|info|tsbuildinfo|pyc)$|(?:^|\/)\.[^/]*cov/;

/** Whether a check's result could depend on the file. */
export function isUnderTest(path: string): boolean {
  if (isGenerated(path) || lockedKinds(path)) return false;
  return isTestCode(path) || !(isDocument(path) || BY_PRODUCT.test(path));
}

/** What changed under the checks while one of them ran. */
export function alteredBy({ name, movedHead, rewrote = [] }: SensorResult): FindingDraft[] {
  if (movedHead) {
    return [
      {
        rule: RULE,
        severity: 'MAJOR',
        message: `HEAD moved while the check ${code(name)} ran, so the checks did not all see the commit that this verdict names.`,
        action:
          'Keep `git checkout`, `git reset` and `git commit` out of the checks, or run them in a copy.',
      },
    ];
  }
  return doubtAbout(
    rewrote,
    `while the check ${code(name)} ran`,
    'Commit what the check writes, or have it only report, as with `--check` in place of `--fix`.',
  );
}

/** In CI, the files that differ from the commit before any check has run. */
export function alteredBeforehand(paths: readonly string[]): FindingDraft[] {
  return doubtAbout(
    paths,
    'in an earlier step of the job',
    'Commit what the step writes, or move the step after the gate.',
  );
}

function doubtAbout(paths: readonly string[], when: string, action: string): FindingDraft[] {
  return paths.slice(0, 1).map((path) => ({
    rule: RULE,
    severity: 'MINOR',
    review: true,
    path,
    message: `${listOf(paths.map(code), 5)} changed ${when}, so the checks ran on other code than the change's.`,
    action,
  }));
}
