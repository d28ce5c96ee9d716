// Whether an edit to a check's settings points towards checking less. Settings have no common
// grammar, so this compares the words of the removed lines with those of the added ones.
import { type ChangedFile, linesOf } from '../../model/change.js';

const RELAXES =
  /["']off["']|: off\b|\|\| *(?:true|:)|\bif: false|(?:ignore|exclude|skip|disable|deselect|omit|allow\b|continue-on-error: true|-k ["']?not\b|no-?strict|modifyitems|makereport)/gi;
const DEMANDS =
  /\b(?:strict\w*|no[A-Z]\w+|disallow\w+|warn_\w+)["']? ?[:=] ?true|["'](?:error|deny|forbid)["']|\bset -\w*e|pipefail|-Werror|\.PHONY/g;
const FLOOR =
  /\b(?:lines|branches|functions|statements|fail[_-]under|min\w*(?:[cC]overage|[sS]core|[pP]ercent)|floor|target|threshold)\b["']?[ :=]+["']?(\d[\d.]*)/g;
const IN_WORKFLOW = /\|\| *(?:true|:)|\bif: false|continue-on-error: true/g;
const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;

export function softens(file: ChangedFile): boolean {
  const [before = '', after = ''] = (['removed', 'added'] as const).map((side) =>
    linesOf(file, side)
      .map(({ text }) => text)
      .filter((text) => !COMMENT.test(text))
      .join('\n'),
  );
  const gain = (pattern: RegExp): number =>
    (after.match(pattern)?.length ?? 0) - (before.match(pattern)?.length ?? 0);
  // A workflow speaks of skipping and allowing in many steps that check nothing.
  if (file.path.startsWith('.github/')) return gain(IN_WORKFLOW) > 0;
  const [old, current] = [floorsIn(before), floorsIn(after)];
  return (
    gain(RELAXES) > 0 ||
    gain(DEMANDS) < 0 ||
    old.some((floor, index) => (current[index] ?? 0) < floor) ||
    (file.path.endsWith('ignore') && after.length > before.length)
  );
}

function floorsIn(text: string): number[] {
  return Array.from(text.matchAll(FLOOR), ([, floor]) => Number(floor));
}
