import type { Located } from '../../model/plan.js';
import type { Entry } from '../markdown/fields.js';
import { oneLine, plain } from '../markdown/inline.js';
import { opensWithNothing, startsWithNone } from './blanks.js';

const NO_DEPENDENCIES = /^(?:no (?:\w+ ){0,2}dep|sem dep|independent|first task)/i;
const SEPARATOR = /[,;&+]| (?:and|e|\/) /i;
const REMARK = /(?<=\d|[A-Z]{2})(?::| [-–—] (?!(?:task )?[a-z]{0,4}-?\d+\s*(?:,|$))| because )/i;

/** The references in a list of dependencies, without their remarks: "T-01", "Task 2", "T1-T3". */
export function referencesOf(entries: readonly Entry[]): Located[] {
  return entries.flatMap(({ text, line }) => {
    const written = plain(oneLine(text));
    if (opensWithNothing(written) || startsWithNone(written) || NO_DEPENDENCIES.test(written)) {
      return [];
    }
    const list = written.replace(/(?<=\S) ?\([^()]*\)/g, '');
    const [head = ''] = list.split(REMARK, 1);
    // After a remark, only what opens a new clause with an id is another reference.
    const later = list
      .slice(head.length)
      .split(/[,;]/)
      .slice(1)
      .map((clause) => clause.split(REMARK, 1)[0] ?? '')
      .filter((clause) => /^\s*(?:task |t-?)\d\S*\s*$/i.test(clause));
    return [...head.split(SEPARATOR), ...later]
      .map((piece) => plain(piece.replace(/[[\]()"']/g, '').replace(/(?<!\.)\.$/, '')))
      .filter((value) => value !== '')
      .map((value) => ({ value, line }));
  });
}
