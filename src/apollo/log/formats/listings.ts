import { marks, anyOf, pattern, spot } from '../format.js';
import type { Format, Line, Problem } from '../format.js';

const LEVEL = /(?<level>error|warning|warn|info|✖|⚠|×|‼|ℹ|ERROR|WARNING)/;
const ROWS = [
  pattern(/^\s+(?:Line )?(?<line>\d+):(?<column>\d+):? +/, LEVEL, /:? +(?<message>\S.*)$/),
  pattern(/^(?<line>\d+):(?<column>\d+) +(?<level>Error|Warning): (?<message>.+)$/), // next lint
  pattern(/^ *(?<line>\d+) \| /, LEVEL, / +\| (?:\[[x ]\] )?(?<message>.+)$/), // PHP_CodeSniffer
];
const WARNING = anyOf(/^w/, /^W/, /info|[⚠‼ℹ]/);
const FILE_NAME = /^(?:FILE: )?(\S.*\.\w+)$/;

/** A file's name, then a row for each problem: ESLint, Stylelint, yamllint, PHP_CodeSniffer. */
export const listings: Format = {
  cues: [...marks('✖', '⚠', '‼', '× '), '  info  '],
  open(first, context) {
    if (!rowOn(first)) return undefined;
    const header = context.before.find(({ text }) => !/^-{8}|^FOUND \d/.test(text));
    const path = FILE_NAME.exec(header?.text ?? '')?.[1] ?? header?.text;
    if (!header || path === undefined) return undefined;

    // Rows are read as they come, since a file may have more of them than a block keeps.
    const problems: Problem[] = [];
    const take = (line: Line): boolean => {
      const row = rowOn(line);
      if (!row) return /^ {4}/.test(line.text);
      problems.push({
        level: WARNING.test(row.level ?? '') ? 'warning' : 'error',
        message: (row.message ?? '').replace(/ {2,}/g, ' '),
        spots: [spot(line, path, row.line, row.column)],
        lines: [header],
      });
      return true;
    };
    take(first);
    return { takes: take, read: () => problems };
  },
};

function rowOn({ text }: Line): Record<string, string | undefined> | undefined {
  if (!/^ *(?:Line )?\d/.test(text)) return undefined;
  return ROWS.map((row) => row.exec(text)?.groups).find(Boolean);
}
