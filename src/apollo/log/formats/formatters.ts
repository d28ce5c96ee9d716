import { single, spot, type Format, type Problem } from '../format.js';

const UNFORMATTED = [
  /^\[warn\] (?<path>.+)$/, // Prettier
  /^[wW]ould reformat:? (?<path>.+)$/, // Black, Ruff
  /^ERROR: (?<path>.+) Imports are incorrectly sorted/, // isort
  /^Diff in (?<path>.+?)(?::| at line )(?<line>\d+):$/, // rustfmt
  /^from (?<path>.+):$/, // deno fmt
  /^--- (?:a\/)?(?<path>[^\t]+?)(?:\.orig|:before)?(?:\t.*)?$/, // any `--diff`
];
const UNPARSABLE = [
  /^\[error\] (?<path>[^:]+): (?<message>.+) \((?<line>\d+):(?<column>\d+)\)$/, // Prettier
  /^error: cannot format (?<path>.+?): (?<message>Cannot parse[^:]*): (?<line>\d+):(?<column>\d+)/, // Black
];
const SHAPES = [...UNPARSABLE, ...UNFORMATTED];
const MESSAGE = 'The formatter would change this file.';

/** Formatters in check mode, which name files and seldom lines. */
export function formatters(): Format {
  let onlyNamesSoFar = true;
  return {
    cues: ['[warn]', 'mwarn', 'ould reformat', 'Diff in '],
    open(line, context) {
      for (const shape of SHAPES) {
        const found = shape.exec(line.text)?.groups;
        if (!found?.path || !context.knows(found.path)) continue;
        const spots = [spot(line, found.path, found.line, found.column)];
        const problem: Problem = {
          level: 'error',
          message: found.message ?? MESSAGE,
          spots,
          lines: [line],
        };
        return single(line.text.startsWith('---') ? { ...problem, doubt: 'loose' } : problem);
      }

      // `gofmt -l` and `prettier -l` print nothing but names.
      onlyNamesSoFar &&= /^[>$] /.test(line.text) || context.knows(line.text);
      if (!onlyNamesSoFar || /^[>$] /.test(line.text)) return undefined;
      const spots = [spot(line, line.text)];
      const message = 'The check listed this file.';
      return single({ level: 'error', message, spots, lines: [line], doubt: 'echo' });
    },
  };
}
