import type { Deviation } from '../../../model/plan.js';
import { deviationsOf } from '../../deviations.js';
import type { Document } from '../../markdown/document.js';
import { oneLine, plain } from '../../markdown/inline.js';
import { mentionsIn } from '../common/fields.js';
import { under } from '../common/plan.js';

/** GSD's executor explains each unplanned file under "Deviations from Plan" in the summary. */
export function deviationsInSummary(document: Document): Deviation[] {
  const entries: Deviation[] = [];
  let title: string | undefined;
  for (const block of under(document.blocks, /^deviations/i)) {
    if (block.kind === 'code' || block.kind === 'break') continue;
    const words = plain(oneLine(block.kind === 'row' ? block.cells.join('; ') : block.text));
    if (block.kind === 'heading' || (block.kind === 'paragraph' && !block.bullet)) title = words;
    const files = mentionsIn([block]).filter(({ value }) => !/[*]|\/$/.test(value));
    // An entry's title gives the reason for the bullet that merely lists its files.
    const reason = /^files?\b/i.test(words) ? title : words;
    if (files.length > 0) entries.push({ source: document.path, line: block.line, files, reason });
  }
  return [...entries, ...deviationsOf(document)];
}
