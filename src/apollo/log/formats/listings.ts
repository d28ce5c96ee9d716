import { anyOf, firstMatch, indentOf, marks, pattern, spot } from '../format.js';
import type { Block, Format, Line, Problem } from '../format.js';

const LEVEL =
  /(?<level>error|warning|warn|info|hint|suggestion|✖|⚠|×|‼|ℹ|ERROR|WARNING|Error|Warning)/;
const POSITION = /(?:Line )?\(?(?<line>\d+)(?::|, )(?<column>\d+)(?:-[\d:]+)?\)?:? +/;
const MESSAGE = /(?<message>\S.*)$/;
const RATED_ROWS = [
  pattern(/^\s*/, POSITION, LEVEL, /:? +/, MESSAGE),
  pattern(/^\s*/, LEVEL, /:? +/, POSITION, MESSAGE), // XO, TSLint
  pattern(/^ *(?<line>\d+) \| /, LEVEL, / +\| (?:\[[x ]\] )?/, MESSAGE), // PHP_CodeSniffer
  /^ +(?<line>\d+):(?<column>\d+) +(?<message>(?:[A-Z]+\d+|[a-z-]+:) .+)$/, // Ruff, grouped
  /^(?<level>[CRWEF]): *(?<line>\d+): *(?<column>\d+): (?<message>.+)$/, // RuboCop, simple
];
/** These count only under the name of a file that exists. */
const PLAIN_ROWS = [
  pattern(/^(?!\s*\d\d:\d\d:? \S)\s*(?:(?<rule>[A-Z]+\d+) +)?/, POSITION, MESSAGE), // no clock
  pattern(/^L: *(?<line>\d+) \| P: *(?<column>\d+) \| +/, MESSAGE), // SQLFluff
  pattern(
    /^\s*(?:[lL]ine |L)(?<line>\d+)(?:,? +col(?:umn)? (?<column>\d+))?[:,]? +(?!\|)/,
    MESSAGE,
  ),
];
const WARNING = anyOf(/^w/, /^[WCR]/, /info|hint|sugg|[⚠‼ℹ]/);
const FILE_NAME = /^\s*(?:FILE: |== \[?)?(\S.*?)(?::|(?::\d+){2}| ==|\] FAIL)?$/;
const UNDERLINE = /^[-─=]{8}|^FOUND \d/;

/** A file's name, then a row for each problem: ESLint, Stylelint, yamllint, SQLFluff and more. */
export function listings(): Format {
  let header: Line | undefined;
  return {
    cues: [...marks('✖', '⚠', '‼', '× '), 'FILE: ', ': Lint/', ': Style/', ': Layout/', ' | P:'],
    heeds: /^\s*(?:\S{1,8} +)?[L(]?\d/,
    open(first, context) {
      const isRated = firstMatch(RATED_ROWS, first.text) !== undefined;
      if (!isRated && !firstMatch(PLAIN_ROWS, first.text)) return undefined;

      // A message of several lines may stand between a file's name and a later row.
      const above = context.before.find(({ text }) => !UNDERLINE.test(text));
      const name = fileIn(above);
      const isNamed = context.knows(name);
      if (isNamed || (isRated && (!header || /^\S+\.\w+$/.test(name)))) header = above;
      else if (!isRated) return undefined;
      return header && rows(header, first, isRated ? RATED_ROWS : [...RATED_ROWS, ...PLAIN_ROWS]);
    },
  };
}

function fileIn(header: Line | undefined): string {
  return FILE_NAME.exec(header?.text ?? '')?.[1] ?? '';
}

/** Rows are read as they come, since a file may have more of them than a block keeps. */
function rows(header: Line, first: Line, shapes: RegExp[]): Block {
  const path = fileIn(header);
  const problems: Problem[] = [];
  const takes = (line: Line): boolean => {
    const row = firstMatch(shapes, line.text);
    if (!row) return shapes !== RATED_ROWS && indentOf(line) > indentOf(first) + 2;
    problems.push({
      level: WARNING.test(row.level ?? '') ? 'warning' : 'error',
      message: `${row.rule ?? ''} ${row.message}`.trim().replace(/ {2,}/g, '  '),
      spots: [spot(line, path, row.line, row.column)],
      lines: [header],
    });
    return true;
  };
  takes(first);
  return { takes, read: () => problems };
}
