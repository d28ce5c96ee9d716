import { marks, anyOf, pattern, spot } from '../format.js';
import type { Block, Format, Line, Problem } from '../format.js';

const LEVEL = /(?<level>error|warning|warn|info|✖|⚠|×|‼|ℹ|ERROR|WARNING)/;
const ROWS = [
  pattern(/^\s+(?:Line )?(?<line>\d+):(?<column>\d+):? +/, LEVEL, /:? +(?<message>\S.*)$/),
  pattern(/^(?<line>\d+):(?<column>\d+) +(?<level>Error|Warning): (?<message>.+)$/), // next lint
  pattern(/^ *(?<line>\d+) \| /, LEVEL, / +\| (?:\[[x ]\] )?(?<message>.+)$/), // PHP_CodeSniffer
  /^ +(?<line>\d+):(?<column>\d+) +(?<message>(?:[A-Z]+\d+|[a-z-]+:) .+)$/, // Ruff, grouped
  /^(?<level>[CRWEF]): *(?<line>\d+): *(?<column>\d+): (?<message>.+)$/, // RuboCop, simple
];
const WARNING = anyOf(/^w/, /^[WCR]/, /info|[⚠‼ℹ]/);
const FILE_NAME = /^(?:FILE: |== )?(\S.*?)(?::| ==)?$/;

/** A file's name, then a row for each problem: ESLint, Stylelint, yamllint, PHP_CodeSniffer. */
export function listings(): Format {
  let header: Line | undefined;
  return {
    cues: [...marks('✖', '⚠', '‼', '× '), 'FILE: ', ': Lint/', ': Style/', ': Layout/'],
    open(first, context) {
      if (!rowOn(first)) return undefined;
      // A message of several lines may stand between a file's name and a later row.
      const above = context.before.find(({ text }) => !/^-{8}|^FOUND \d/.test(text));
      const name = fileIn(above);
      if (!header || context.knows(name) || /^\S+\.\w+$/.test(name)) header = above;
      return header && rows(header, first);
    },
  };
}

function fileIn(header: Line | undefined): string {
  return FILE_NAME.exec(header?.text ?? '')?.[1] ?? '';
}

/** Rows are read as they come, since a file may have more of them than a block keeps. */
function rows(header: Line, first: Line): Block {
  const path = fileIn(header);
  const problems: Problem[] = [];
  const takes = (line: Line): boolean => {
    const row = rowOn(line);
    if (!row) return false;
    problems.push({
      level: WARNING.test(row.level ?? '') ? 'warning' : 'error',
      message: (row.message ?? '').replace(/ {2,}/g, '  '),
      spots: [spot(line, path, row.line, row.column)],
      lines: [header],
    });
    return true;
  };
  takes(first);
  return { takes, read: () => problems };
}

function rowOn({ text }: Line): Record<string, string | undefined> | undefined {
  if (!/^(?:[A-Z]:)? *(?:Line )?\d/.test(text)) return undefined;
  return ROWS.map((row) => row.exec(text)?.groups).find(Boolean);
}
