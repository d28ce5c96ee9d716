import { spot, type Format, type Line, type Problem } from '../format.js';

const HEADING = /^((?:Unused|Unlisted|Unresolved|Duplicate) [A-Za-z ]{1,40}) \(\d+\)$/;
const PLACE = /^(.+?)(?::(\d+):(\d+))?$/;

/** Knip heads each kind of issue with its count, and ends each row with a file. */
export const knip: Format = {
  cues: ['Unused ', 'Unlisted ', 'Unresolved ', 'Duplicate '],
  heeds: HEADING,
  open(heading, context) {
    const [, kind] = HEADING.exec(heading.text) ?? [];
    if (kind === undefined) return undefined;
    // Rows are read as they come, since there may be more of them than a block keeps.
    const problems: Problem[] = [];
    return {
      takes(row) {
        const problem = read(heading, kind, row);
        const isRow = problem.spots.some(({ path }) => context.knows(path));
        return isRow && problems.push(problem) > 0;
      },
      read: () => problems,
    };
  },
};

function read(heading: Line, kind: string, row: Line): Problem {
  const cells = row.text.split(/ {2,}/);
  const [, path, line, column] = PLACE.exec(cells.pop() ?? '') ?? [];
  const message = cells[0] === undefined ? kind : `${kind}: ${cells[0]}`;
  return { level: 'error', message, spots: [spot(row, path, line, column)], lines: [heading] };
}
