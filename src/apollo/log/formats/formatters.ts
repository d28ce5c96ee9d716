import { screenFor, single, spot } from '../format.js';
import type { Block, Context, Format, Line, Problem } from '../format.js';

const UNFORMATTED = [
  /^\[warn\] (?<path>.+)$/, // Prettier
  /^[wW]ould reformat:? (?<path>.+)$/, // Black, Ruff
  /^ERROR: (?<path>.+) Imports are incorrectly sorted/, // isort
  /^Diff in (?<path>.+?)(?:(?::| at line )(?<line>\d+))?:$/, // rustfmt, StyLua
  /^from (?<path>.+):$/, // deno fmt, dprint
  /^--- (?:(?:a|old|original)\/)?(?<path>[^\t]+?)(?:\.orig|:before)?(?:\t.*)?$/, // any `--diff`
];
const UNPARSABLE = [
  /^\[error\] (?<path>[^:]+): (?<message>.+) \((?<line>\d+):(?<column>\d+)\)$/, // Prettier
  /^error: cannot format (?<path>.+?): (?<message>Cannot parse[^:]*): (?<line>\d+):(?<column>\d+)/, // Black
];
const SHAPES = [...UNPARSABLE, ...UNFORMATTED];
const ANY_SHAPE = screenFor(...SHAPES);
const MESSAGE = 'The formatter would change this file.';
/** Tests run `diff` too, on files that no formatter takes. */
const EXPECTED_OUTPUT = /\.(?:txt|out|err|std\w+|exp|expected|golden|ok|log|csv)$/;
const DIFFERS = 'The output differs from this file.';

/** Formatters in check mode, which name files and seldom lines. */
export function formatters(): Format {
  let isFirstOutput = true;
  return {
    cues: [
      '[warn]',
      'mwarn',
      'ould reformat',
      'Diff in ',
      '--- a/',
      '--- old/',
      '--- original/',
      '\t(original)',
      '.orig',
    ],
    open(line, context) {
      for (const shape of ANY_SHAPE.test(line.text) ? SHAPES : []) {
        const found = shape.exec(line.text)?.groups;
        if (!found?.path || !context.knows(found.path)) continue;
        const spots = [spot(line, found.path, found.line, found.column)];
        const isDiff = line.text.startsWith('---');
        const problem: Problem = {
          level: 'error',
          message:
            found.message ?? (isDiff && EXPECTED_OUTPUT.test(found.path) ? DIFFERS : MESSAGE),
          spots,
          lines: [line],
        };
        return single(isDiff ? { ...problem, doubt: 'loose' } : problem);
      }

      if (!isFirstOutput || /^[>$] /.test(line.text)) return undefined;
      isFirstOutput = false;
      return context.knows(line.text) ? bareNames(line, context) : undefined;
    },
  };
}

/** `gofmt -l` and `prettier -l` print nothing but names. */
function bareNames(first: Line, context: Context): Block {
  const names = [first];
  return {
    takes(line) {
      if (context.knows(line.text)) return names.push(line) > 0;
      // The name was only the heading of a linter's rows.
      const isUnderlined = names.length === 1 && /^[=─]+$/.test(line.text);
      if (isUnderlined || /^(?:\s|(?:ERROR: |WARNING: )?\d)/.test(line.text)) names.length = 0;
      return false;
    },
    yields: () => names.length === 1,
    read: () =>
      names.map((line) => ({
        level: 'error',
        message: 'The check listed this file.',
        spots: [spot(line, line.text)],
        lines: [line],
        doubt: 'echo',
      })),
  };
}
