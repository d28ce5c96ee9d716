import { indentOf, single, spot, spotsBy, textOf } from '../format.js';
import type { Context, Format, Line, Problem, Spot } from '../format.js';
import { testAt, type NamedTest } from '../../tests/mention.js';
import { crash, CRASH_SITE } from './exceptions.js';
import { brokenFile, failure, framesIn, gist, named, split, until } from './frames.js';
import { Nesting } from './nesting.js';

const NOT_OK = /^\s*not ok \d+(?: -)? ?(.*)$/;
/** Not yet meant to pass, or only the group of the tests that follow. */
const EXCUSED = / # (?:TODO|SKIP)\b| # time=\S+ \{$/i;
const HEADING = /^\s*(?:# Subtest: (.+)|(?:not )?ok \d+ - (.+) # time=\S+ \{)$/;
const SKIPPED = /^\s*ok \d+(?: -)? (.+?) # SKIP\b/i;
const RESULT = /^\s*(?:(?:not )?ok \d|1\.\.\d|# Subtest)/;
const KEY = /^\s*(\w+):(?: +(.*))?$/;
const TOLD = new Set(['error', 'message', 'operator', 'expected', 'actual', 'diff']);
const POSITION = /^(?:[^(]{0,200} \()?(.+):(\d+):(\d+)\)?$/;
const COMMENTED_POSITION =
  /^#\s+\(?(?:from function .* )?(?:in (?:test )?file|at) (.+?),? line (\d+)/;

/** The Test Anything Protocol: node --test, tap, tape, Bats and others. */
export function tap(): Format {
  const nesting = new Nesting();
  return {
    cues: ['not ok ', '# node:', '# Subtest', '# SKIP'],
    heeds: /^\s*(?:# |(?:not )?(?:ok|OK) \d)/,
    open(line, context) {
      if (line.text.startsWith('# ') && CRASH_SITE.test(line.text.slice(2))) {
        return {
          takes: ({ text }) => text.startsWith('#') && !RESULT.test(text),
          read: (lines) => crash(lines.map((each) => rewritten(each, each.text.slice(2)))),
        };
      }
      const heading = HEADING.exec(line.text)?.slice(1).find(Boolean);
      if (heading !== undefined) nesting.enter(line, unescaped(heading));
      const testOf = (name: string, outcome?: 'skipped'): NamedTest =>
        testAt(unescaped(name), / [>›] /, { groups: nesting.groupsOf(line), outcome });
      const skipped = SKIPPED.exec(line.text)?.[1];
      if (skipped !== undefined) return single(named(testOf(skipped, 'skipped')));

      const name = NOT_OK.exec(line.text)?.[1];
      if (name === undefined) return undefined;
      const test = testOf(name);
      return {
        takes: (next, lines) => belongs(next, line, lines),
        read: ([, ...body]) => (EXCUSED.test(name) ? [] : read(line, test, body, context)),
      };
    },
  };
}

function unescaped(name: string): string {
  return name.replace(/ # time=.*/, '').replace(/\\([#\\])/g, '$1');
}

function belongs(line: Line, title: Line, lines: readonly Line[]): boolean {
  const start = lines[1]?.text;
  if (start?.trim() === '---') {
    const hasEnded = lines.at(-1)?.text === start.replace('---', '...');
    return !hasEnded && (indentOf(line) > indentOf(title) || !RESULT.test(line.text));
  }
  if (RESULT.test(line.text)) return false;
  return line.text === '' || line.text.startsWith('#') || indentOf(line) > indentOf(title);
}

function rewritten(line: Line, text: string): Line {
  return { ...line, text };
}

function read(title: Line, test: NamedTest, body: Line[], context: Context): Problem[] {
  const start = body[0]?.text;
  if (start?.trim() !== '---') return [withComments(title, test, body)];
  // Vitest gives each of a test's errors a YAML document.
  return split(body, ({ text }) => text === start).flatMap((document) =>
    withYaml(title, test, fieldsOf(document), context),
  );
}

function withYaml(
  title: Line,
  { test, clues }: NamedTest,
  fields: Map<string, Line[]>,
  context: Context,
): Problem[] {
  if (/subtestsFailed|cancelledByParent/.test(textOf(fields.get('failureType') ?? []))) return [];

  const stack = (fields.get('stack') ?? []).map((line) =>
    rewritten(line, line.text.replace(/^\s*(?:at )?/, 'at ')),
  );
  // An error of several lines has the values in it already.
  const error = fields.get('error') ?? [];
  // With no error, as in tape, the operator is all that says what was compared.
  if (error.length > 0) fields.delete('operator');
  const said = gist(
    error.length > 3 ? error : [...fields].flatMap(([key, lines]) => (TOLD.has(key) ? lines : [])),
  );
  const told = said.filter(({ text }) => !/: [|>]-?$|^\s*(?:error:$|name: ")/.test(text));
  if (/\.[cm]?[jt]sx?$/.test(test) && context.knows(test)) return [brokenFile(title, test)];
  const location = declared(fields.get('location') ?? []);
  const message = textOf(told).replace(/^(?:error|message): (?:(['"])(.*)\1$)?/m, '$2') || test;
  const at = fields.get('at');
  const spots = [...framesIn(stack), ...(at ? declared(at) : location)];
  const placed = { ...clues, files: location.map(({ path }) => path) };
  return [{ level: 'error', message, spots, lines: [title, ...told], test, clues: placed }];
}

/** The lines of each top-level key of a YAML block. */
function fieldsOf(body: Line[]): Map<string, Line[]> {
  const fields = new Map<string, Line[]>();
  const first = body.find(({ text }) => KEY.test(text));
  let field: Line[] = [];
  for (const line of body) {
    if (!first || line.text.trim() === '...') continue;
    const key = indentOf(line) === indentOf(first) ? KEY.exec(line.text)?.[1] : undefined;
    if (key !== undefined) fields.set(key, (field = []));
    field.push(line);
  }
  return fields;
}

/** `at` or `location`, as one string or as a map. */
function declared(field: Line[]): Spot[] {
  const values = field.map(({ text }) => KEY.exec(text)?.[2]?.replace(/^['"]|['"]$/g, '') ?? '');
  const value = (key: RegExp): string | undefined =>
    values[field.findIndex(({ text }) => key.test(text))];
  const [, path = value(/^\s*file(?:Name)?:/), line = value(/^\s*line(?:Number)?:/), column] =
    POSITION.exec(values[0] ?? '') ?? [];
  return field[0] && path ? [spot(field[0], path, line, column)] : [];
}

function withComments(title: Line, test: NamedTest, lines: Line[]): Problem {
  const fallbacks = lines.flatMap((line) => spotsBy(COMMENTED_POSITION, line));
  const body = until(lines, ({ text }) => /^# tests \d/.test(text))
    .filter(({ text }) => !COMMENTED_POSITION.test(text))
    .map((line) => rewritten(line, line.text.replace(/^#/, '')));
  return failure({ title, ...test, body, fallbacks });
}
