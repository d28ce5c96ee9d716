import { anyOf, indentOf, pattern, spot, spotsBy } from '../format.js';
import type { Block, Context, Format, Line, Problem } from '../format.js';

const TAG =
  /^\s*(?:\[(ERROR|WARN(?:ING)?|INFO|error|warn)\] +|([ew]|[eE]rror|ERROR|[wW]arning|WARNING|vet|\S*ld): (?:\S+\.o:(?=[\w/]))?|([×✖!⚠iℹ]) |\d+>)?/;
const PATH = /((?:file:\/\/\/?)?(?:[A-Za-z]:)?[^\s:"'`][^:"`\t]{0,400}?)/;
const POSITION = anyOf(
  /:(\d+)(?:[:.,](\d+))?(?:-\d+(?:[:.]\d+)?|:\d+:\d+)?(?::| -|(?=\s))/,
  /(?:: )?\((\d+)(?:, ?(\d+))?(?:,\d+,\d+)?\) ?:/, // tsc, MSBuild
  /:\[(\d+)(?:,(\d+))?\]/, // Maven
  /: line (\d+)(?:, col (\d+),|:)/, // ESLint's compact format, bash
);
/** A whole file at fault, or a linker's offset in place of a line. */
const NO_POSITION = /:(?= (?:error: |warning: |[A-Z]{2,5}\d{3,4} ))|:\(\.\w+[^)]{0,80}\):/;
/** The groups: three kinds of tag, the path, a line and a column for each position, the rest. */
const LOCATED = pattern(TAG, PATH, anyOf(POSITION, NO_POSITION), /\s*(.*)$/);
export const COMPILER_LINE = pattern(
  /^[\w./][^\s:(]*/,
  anyOf(
    /(?::\d+:\d+(?::| -)|\(\d+,\d+\):) (?:error|warning)\b/,
    /:\d+: (?:error|warning): (?!in ")/, // javac and mypy, but not Boost.Test
    /:\d+:\d+: [A-Z]{1,5}\d{3,4}\b/, // Flake8, Ruff, Pylint
  ),
);

const CODE = /(?:[A-Z]+\d+ )?/;
const ERROR = anyOf(
  pattern(/^/, CODE, /\[?(?:fatal |syntax |runtime )?(?:[eE]rror|ERROR|fatal|Fatal)\b/),
  /^[EF](?:\d{4})?: |^\[[EF]\d{4}\(/, // pylint, RuboCop
  /\[[Ee]rror(?:\/[^\]]{1,80})?\]$/,
);
const WARNING = anyOf(
  pattern(
    /^/,
    CODE,
    /\[?(?:[wW]arning|WARNING|[wW]arn|[iI]nfo|information|style|[hH]int|[sS]uggestion)(?:[:\][]| [-A-Z])/,
  ),
  /^(?:performance|portability): |^warning |^[A-Z]\w*Warning: /,
  /^[CRWI](?:\d{4})?: |^\[[CRWI]\d{4}[(\]]/,
  /^\((?:WARNING|INFO)\/\d\) |^note: .* \[SC\d+\]$/, // docutils, ShellCheck
  /\[[Ww]arning(?:\/[^\]]{1,80})?\]$/,
);
const ONLY_A_COLUMN = /^[\d:-]+$/;
const ASIDE = anyOf(
  /^(?:note|Note|help|remark|MESSAGE)\b(?!.* \[SC\d+\]$)|^(?:required|instantiated) (?:from|by) /,
  /^(?:0x[\da-f]+ )?in [`'\w]|^at [^:]*:$/,
);
/** A rule's code tells a tool's diagnostic from a line that a test printed. */
const RULE_CODE = /^(?:error )?[A-Z]{1,5}\d{3,4}\b|\([a-z-]+\)$| \[[\w/@-]+\]$|^[EF]: /;
const SYSTEM_HEADER = /^\/[^:]{0,300}\/c\+\+\/[^:]{1,200}:\d+:\d+: error/;
const INSTANTIATION = /^([^:]+):(\d+):(\d+): .*(?:required from|requested) here$/;
const TEMPLATE_LINES = 80;
const LEADING_LEVEL = /^(?:error|warning)(?:: |:$| - )/;
const PROJECT_SUFFIX = / \[[^[\]]+\.\w+proj(?:::[^[\]]+)?\]$/;
const SOURCE_FILE = /^\S+\.[A-Za-z]\w{0,7}$/;
const DETAIL = /^(?:\[ERROR\])?\s+(?:[A-Za-z"'•][^:]*[ :]|have |want )/;
const DETAIL_LINES = 6;
const PASSED_TEST = /^\s+[✓✔√] /;
const NOTE = ': note: ';
const QUOTED_LINES = 12;
const WRAPPED = /\.pyi?(?::\d+){1,4}: error:/;
const WRAPPED_END = /\[[a-z-]+\]$/;

/** `path:line:column: message` and its relatives, which most compilers and linters print. */
export const oneLine: Format = {
  // A line that starts with `warning` names its position, or stands above one.
  cues: [' warning', '[warning', ':warning', 'Warning', 'WARN', ':(.text'],
  heeds: /[:(][ ([\d]/,
  open(line, context) {
    const problem = problemOn(line, context);
    if (!problem) return undefined;
    if (WRAPPED.test(line.text) && !WRAPPED_END.test(line.text)) return wrapped(problem);
    return SYSTEM_HEADER.test(line.text)
      ? inTemplate(problem, context)
      : withDetails(problem, line);
  },
};

/** The commonest of those, which no other format can mean, and so need not wait its turn. */
export const compilerLine: Format = {
  cues: [],
  heeds: COMPILER_LINE,
  open: (line, context) => oneLine.open(line, context),
};

export function problemOn(line: Line, context: Context): Problem | undefined {
  const found = LOCATED.exec(line.text);
  if (!found) return undefined;
  const groups = found.slice(1);
  const [tag, word, mark, path = ''] = groups;
  const rest = groups.at(-1);
  if (!rest || ONLY_A_COLUMN.test(rest) || ASIDE.test(rest)) return undefined;
  const [number, column] = groups.slice(4, -1).filter(Boolean);
  const stated = levelIn(rest);
  const level = stated ?? levelOfTag(tag ?? word ?? mark);

  // Without a level, only a real file at the margin sets a diagnostic apart from chatter.
  if (level === undefined && indentOf(line) > 0) return undefined;
  const isSource = stated && (SOURCE_FILE.test(path) || path.includes('/c++/'));
  if (!isSource && !context.knows(path)) return undefined;
  if (number === undefined && !context.knows(path)) return undefined;

  const isGo = column !== undefined && path.endsWith('.go');

  return {
    level: level ?? 'error',
    message: rest.replace(LEADING_LEVEL, '').replace(PROJECT_SUFFIX, ''),
    spots: [spot(line, path, number, column)],
    lines: [line],
    doubt: isGo || RULE_CODE.test(rest) ? undefined : 'loose',
  };
}

/** Compilers blame a library's template; GCC names the line that used it before, Clang after. */
function inTemplate(problem: Problem, context: Context): Block {
  const { before } = context;
  return {
    takes: ({ text }, lines) => lines.length < TEMPLATE_LINES && /^\s|: note: /.test(text),
    read(lines) {
      const uses = [...lines, ...before].flatMap((line) => spotsBy(INSTANTIATION, line));
      return [{ ...problem, spots: [...problem.spots, ...uses] }];
    },
  };
}

/** `mypy --pretty` wraps a message at the margin, and ends it with the rule's name. */
function wrapped(problem: Problem): Block {
  const isWhole = (lines: readonly Line[]): boolean => WRAPPED_END.test(lines.at(-1)?.text ?? '');
  return {
    takes: ({ text }, lines) => lines.length <= DETAIL_LINES && !isWhole(lines) && /^\S/.test(text),
    yields: () => true,
    read(lines) {
      if (!isWhole(lines)) return [problem];
      const message = [problem.message, ...lines.slice(1).map(({ text }) => text)].join(' ').trim();
      return [{ ...problem, message, lines: [...lines], doubt: undefined }];
    },
  };
}

function levelIn(rest: string): Problem['level'] | undefined {
  if (WARNING.test(rest)) return 'warning';
  return ERROR.test(rest) ? 'error' : undefined;
}

function levelOfTag(tag: string | undefined): Problem['level'] | undefined {
  if (tag === undefined) return undefined;
  return /^[wi!⚠ℹ]/i.test(tag) ? 'warning' : 'error';
}

/** A note on the very same position goes on with the message. */
function noteOn({ text }: Line, first: Line): string | undefined {
  const end = text.indexOf(NOTE);
  const isSamePosition = end > 0 && first.text.startsWith(text.slice(0, end + 2));
  return isSamePosition ? text.slice(end + NOTE.length).trim() : undefined;
}

/** Indented lines below a diagnostic quote the source, or go on with the message. */
function withDetails(problem: Problem, first: Line): Block {
  return {
    endsAtMargin: true,
    takes: (line, lines) =>
      lines.length < QUOTED_LINES &&
      (indentOf(line) > indentOf(first) || line.text.startsWith('[ERROR]   ')
        ? !PASSED_TEST.test(line.text) && !LOCATED.test(line.text)
        : noteOn(line, first) !== undefined),
    read(lines) {
      const caret = lines.findLastIndex(({ text }) => /^[\s|]*[~^][\s~^]*$/.test(text));
      const details = lines
        .slice(Math.max(caret, 0) + 1)
        .filter((line) => DETAIL.test(line.text) || noteOn(line, first))
        .slice(0, DETAIL_LINES);
      if (details.length === 0) return [problem];
      const said = details.map(
        (line) => noteOn(line, first) ?? line.text.replace(/^\[ERROR\]/, '').trim(),
      );
      const message = [problem.message, ...said].join('\n').trim();
      return [{ ...problem, message, lines: [first, ...details] }];
    },
  };
}
