import { anyOf, indentOf, pattern, spot, textOf } from '../format.js';
import type { Block, Context, Format, Line, Problem, Spot } from '../format.js';

const POSITION = /(?<path>\S.*?):(?<line>\d+):(?<column>\d+)/;
const POINTER = pattern(/^\s*(?:--> |[,╭]-?─?\[ ?|┌─ )/, POSITION, / ?\]?$/);
const BARE_POINTER = pattern(/^ {4}/, POSITION, ':$');
const ESBUILD = /^[✘X▲] \[(?:ERROR|WARNING)\] /;
const HEADLINE = anyOf(
  /^(?:error|warning)(?:\[[^\]]+\])?: /, // rustc, ty, deno lint
  /^(?:ERROR| WARN) /, // Pyrefly
  /^\[[A-Z]+(?:_[A-Z]+)+\] /, // Rolldown
  /^(?:[A-Z]+\d+|[a-z]+(?:-[a-z]+)+:|unformatted:) /, // Ruff
  /^\s*(?:[x×✖!⚠] |(?:Error|Warning): )/, // oxlint, SWC
  ESBUILD,
);
const WARNING = /^\s*(?:[wW]arning|WARN |[!⚠▲i] )/;
const LEVEL_MARK = /^\s*(?:(?:error|warning): |[x×✖!⚠iℹ] |[✘X▲] \[\w+\] )/;
const SNIPPET = /^\s*(?:\d+ *)?[|│:·╵]|^\s+= |^\.\.\./;
const NUMBERED = /^\s*(\d+) \|/;
const PRIMARY = /^\s+\| +\^/;
const SECONDARY = /^\s+\| +-[^^]*$/;
const LABEL = /^\s*\|[\s|_-]*(?:\^+ (?![\s^-])|(?=expected .*, found ))(.+)$/;

const BIOME = pattern(
  /^(?<path>\S.*?)(?::(?<line>\d+):(?<column>\d+))? /,
  /(?<rule>[a-z][\w/]*) +(?:FIXABLE +)?━{3,}$/,
);
const SHELLCHECK = /^In (.+) line (\d+):$/;
const SHELLCHECK_NOTE = /^(\s*)\^[-^]* (SC\d+)(?: \((\w+)\))?: (.+)$/;

/** Diagnostics that quote the source: rustc, Ruff, oxlint, esbuild, Biome, ShellCheck. */
export const snippets: Format = {
  cues: ['--> ', '━━'],
  heeds: /:\d+(?::| ?\])?$|━$| line \d+:$/,
  open(line, context) {
    return pointer(line, context) ?? biome(line, context) ?? shellcheck(line);
  },
};

function pointer(line: Line, { before }: Context): Block | undefined {
  const isEsbuild = BARE_POINTER.test(line.text) && before.some(({ text }) => ESBUILD.test(text));
  const found = (isEsbuild ? BARE_POINTER : POINTER).exec(line.text)?.groups;
  if (!found) return undefined;
  const distance = before.findIndex(({ text }) => HEADLINE.test(text) || SNIPPET.test(text));
  const headline = before[distance];
  // esbuild's notes are not marked, but come after the message's own snippet.
  const isAside = isEsbuild
    ? SNIPPET.test(headline?.text ?? '')
    : /^\s*(?:note|help|info)\b/.test(before[0]?.text ?? '');
  if (isAside) return { takes: ({ text }) => SNIPPET.test(text), read: () => [] };
  if (!headline || !HEADLINE.test(headline.text)) return undefined;
  return {
    takes: ({ text }) => SNIPPET.test(text),
    read(lines) {
      const labelled = lines.filter(({ text }) => LABEL.test(text)).slice(0, 1);
      const labels = labelled.map(({ text }) => LABEL.exec(text)?.[1]);
      return [
        {
          level: WARNING.test(headline.text) ? 'warning' : 'error',
          message: [headline.text.replace(LEVEL_MARK, '').trim(), ...labels].join('\n'),
          spots: [atCaret(spot(line, found.path, found.line, found.column), lines)],
          lines: [headline, ...labelled],
        },
      ];
    },
  };
}

/** ty points at the first line that it underlines, even if a later one has the caret. */
function atCaret(pointed: Spot, lines: readonly Line[]): Spot {
  const numberOf = (line?: Line): number => Number(NUMBERED.exec(line?.text ?? '')?.[1]);
  const own = lines.findIndex((line) => numberOf(line) === pointed.line);
  if (!SECONDARY.test(lines[own + 1]?.text ?? '')) return pointed;
  const caret = lines.findIndex(({ text }) => PRIMARY.test(text));
  const line = numberOf(lines[caret - 1]);
  return caret > own && line ? { ...pointed, line, column: null } : pointed;
}

function biome(title: Line, context: Context): Block | undefined {
  const found = title.text.endsWith('━') ? BIOME.exec(title.text)?.groups : undefined;
  if (!found || !context.knows(found.path ?? '')) return undefined;
  return {
    takes: (line) => line.text === '' || indentOf(line) > 0,
    read(lines) {
      const said = lines.filter(({ text }) => LEVEL_MARK.test(text)).slice(0, 1);
      const message = textOf(said);
      return [
        {
          level: /^[!⚠iℹ]/.test(message) ? 'warning' : 'error',
          message: `${message.replace(LEVEL_MARK, '')} (${found.rule})`,
          spots: [spot(title, found.path, found.line, found.column)],
          lines: said,
        },
      ];
    },
  };
}

function shellcheck(title: Line): Block | undefined {
  const [, path, number] = SHELLCHECK.exec(title.text) ?? [];
  if (path === undefined) return undefined;
  return {
    // The quoted line itself may be blank.
    takes: ({ text }, lines) => text !== '' || lines.length === 1,
    read: (lines) =>
      lines.flatMap((line): Problem[] => {
        const [, indent, rule, level = 'error', said] = SHELLCHECK_NOTE.exec(line.text) ?? [];
        if (indent === undefined) return [];
        return [
          {
            level: level === 'error' ? 'error' : 'warning',
            message: `${said} (${rule})`,
            spots: [spot(title, path, number, String(indent.length + 1))],
            lines: [line],
          },
        ];
      }),
  };
}
