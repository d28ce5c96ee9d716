import type { Threat } from '../../../model/plan.js';
import type { Block } from '../../markdown/blocks.js';
import { plain } from '../../markdown/inline.js';
import { isPlaceholder, saysNothing } from '../../values/blanks.js';

/** The rows of the tables that have a column of threats and one of mitigations. */
export function threatsIn(blocks: readonly Block[]): Threat[] {
  return blocks.flatMap((block) => {
    // A row with too few or too many cells cannot be told by its columns.
    if (block.kind !== 'row' || block.columns?.length !== block.cells.length) return [];
    const { cells, columns, line } = block;
    const cell = (heading: RegExp): string | undefined => {
      const index = columns.findIndex((column) => heading.test(column));
      return index < 0 ? undefined : plain(cells[index] ?? '');
    };
    const [value, mitigation] = [cell(/threat|risk/i), cell(/mitigation/i)];
    if (!value || saysNothing(value) || mitigation === undefined) return [];
    const disposition = cell(/disposition/i) ?? '';
    return {
      value,
      line,
      mitigation: isPlaceholder(mitigation) || saysNothing(mitigation) ? undefined : mitigation,
      accepted: /^(?:accept|transfer)/i.test(disposition) || saysNothing(disposition),
    };
  });
}
