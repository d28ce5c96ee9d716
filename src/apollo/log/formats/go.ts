import { posix } from 'node:path';
import { anyOf, indentOf, pattern, single, spot, textOf } from '../format.js';
import type { Block, Format, Line, Problem } from '../format.js';
import { goTest, type NamedTest } from '../../tests/mention.js';
import { failure, framesIn, gist, named, split } from './frames.js';

const RUNNING = /^=== (?:RUN|CONT|NAME) +(\S+)$/;
/** The second is gotestsum's, with the package. */
const FAILED = /^(?:\s*--- FAIL:|=== FAIL: \S+) (\S+) \(/;
const SKIPPED = /^\s*--- SKIP: (\S+) \(/;
const VERDICT = /^\s*--- (?:FAIL|PASS|SKIP): /;
const PACKAGE_END = /^(?:ok {2}|FAIL)\t/;
const ENTRY = /^ {4,}((?:[A-Za-z]:)?[^\s:][^:]*\.go):(\d+):(?: (.*))?$/;
const PANIC = /^(?:panic: |fatal error: |WARNING: DATA RACE$)/;
const PANIC_END = /^(?:FAIL|exit status |={18}$|--- |=== |ok {2}\t)/;
const UNFINISHED = /^\t{1,2}((?:Test|Fuzz)\S*) \([\d.hms]+\)$/;
const TESTIFY_NOISE =
  /^\s*(?:Error Trace|Test):|^\s*(?:\S+\.go:\d+:?|Diff:|--- Expected|\+\+\+ Actual|@@ .*)$/;
const COMPARISON = /\b(?:want(?:ed|s|err)?|(?:un)?expected|mismatch|should|must)\b|Error Trace|!=/i;
const COMPLAINT = anyOf(
  /\bgot:? [^a-z]|\) (?:=|returned) |\w err(?:or)?(?::| =) /,
  /\b(?:failed|missing|invalid|wrong|incorrect|not|is (?:empty|nil))\b/,
);
const NARRATION = pattern(
  /\.go:\d+: /,
  anyOf(
    /(?!missing|failed|returned|received|string|nothing)[A-Za-z][a-z]{1,20}(?:ing|ed) [^:]*$/,
    /\[?(?:[dD]one|[fF]inished|[cC]lean|debug|DEBUG|info|INFO|[sS]tep|[sS]et ?up|[tT]ear ?down)/,
  ),
);
const PANIC_MESSAGE_LINES = 20;
const TESTS_REMEMBERED = 200;
const ENTRIES_REMEMBERED = 200;

/** `go test`, panics and the race detector. With `-v`, a test's output precedes its verdict. */
export function go(): Format {
  const output = new Map<string, Line[]>();
  const parents = new Set<string>();
  let running = '';

  function remember(lines: readonly Line[]): Problem[] {
    output.set(running, [...(output.get(running) ?? []), ...lines].slice(-ENTRIES_REMEMBERED));
    const [oldest = ''] = output.keys();
    if (output.size > TESTS_REMEMBERED) output.delete(oldest);
    return [];
  }

  return {
    cues: ['panic: ', 'DATA RACE', '--- SKIP'],
    heeds: anyOf(PANIC, PACKAGE_END, RUNNING, ENTRY, SKIPPED, FAILED),
    open(line, context) {
      if (PANIC.test(line.text)) return panic(line);
      if (PACKAGE_END.test(line.text)) [output, parents].forEach((memory) => memory.clear());
      running = RUNNING.exec(line.text)?.[1] ?? running;

      if (ENTRY.test(line.text)) {
        const announced = context.before.find(({ text }) => RUNNING.test(text));
        running = RUNNING.exec(announced?.text ?? '')?.[1] ?? running;
        return { takes: (next) => indentOf(next) > indentOf(line), read: remember };
      }
      const skipped = SKIPPED.exec(line.text)?.[1];
      if (skipped !== undefined) return single(named(goTest(skipped, 'skipped')));
      const name = FAILED.exec(line.text)?.[1];
      if (name === undefined) return undefined;
      if (name.startsWith('Example')) return example(line, name);
      // With `-json`, a subtest's verdict comes before its parent's.
      if (parents.size < TESTS_REMEMBERED) parents.add(posix.dirname(name));
      return failedTest(line, name, output.get(name) ?? [], parents.has(name));
    },
  };
}

function failedTest(title: Line, name: string, earlier: Line[], isParent: boolean): Block {
  let panicked = false;
  return {
    takes(line) {
      const inside = indentOf(line) > indentOf(title);
      const isSubtest = inside && VERDICT.test(line.text);
      isParent ||= isSubtest;
      panicked = /^panic: (?!test timed out)/.test(line.text);
      return line.text === '' || (inside && !isSubtest);
    },
    read([, ...body]) {
      const test = isParent ? undefined : goTest(name);
      const chosen = failuresAmong(entriesIn([...earlier, ...body]), isParent || panicked);
      return [named(test), ...chosen.flatMap((entry) => problemOf(entry, title, test))];
    },
  };
}

function example(title: Line, test: string): Block {
  return {
    takes: ({ text }) => !PANIC.test(text) && !PANIC_END.test(text),
    read: ([, ...body]) => [failure({ title, ...goTest(test), body })],
  };
}

/** `t.Log` and `t.Error` print alike, so the wording has to tell them apart. */
function failuresAmong(entries: Line[][], isExplained: boolean): Line[][] {
  const says = (wording: RegExp, entry: Line[]): boolean => wording.test(textOf(entry));
  const remarks = entries.filter((entry) => says(COMPARISON, entry) || !says(NARRATION, entry));
  const last = isExplained ? undefined : (remarks.at(-1) ?? entries.at(-1));
  return entries.filter(
    (entry) =>
      entry === last ||
      says(COMPARISON, entry) ||
      (says(COMPLAINT, entry) && !says(NARRATION, entry)),
  );
}

function entriesIn(lines: Line[]): Line[][] {
  const entries = split(lines, ({ text }) => ENTRY.test(text));
  return entries.filter(([first]) => !first?.text.includes('race detected during execution'));
}

function problemOf([first, ...rest]: Line[], title: Line, test: NamedTest | undefined): Problem[] {
  if (!first) return [];
  const [, path, number, said = ''] = ENTRY.exec(first.text) ?? [];
  const details = gist(rest.filter(({ text }) => !TESTIFY_NOISE.test(text)));
  const message = `${said}\n${textOf(details)}`.trim().replace(/^Error:\s+/, '') || title.text;
  const spots = [spot(first, path, number)];
  return [{ level: 'error', message, spots, lines: [title, first, ...details], ...test }];
}

function panic(title: Line): Block {
  let sawGoroutine = false;
  return {
    takes({ text }, lines) {
      sawGoroutine ||= /goroutine \d/.test(text);
      return !PANIC_END.test(text) && (sawGoroutine || lines.length < PANIC_MESSAGE_LINES);
    },
    // C compilers have a `fatal error:` too.
    yields: () => !sawGoroutine && title.text.startsWith('fatal'),
    read: (lines) => [
      { ...failure({ title, body: [] }), spots: framesIn(lines) },
      ...unfinishedTests(lines).map(named),
    ],
  };
}

/** A timeout lists the tests that were running, along with their parents. */
function unfinishedTests(lines: readonly Line[]): NamedTest[] {
  const names = lines.flatMap(({ text }) => UNFINISHED.exec(text)?.[1] ?? []);
  const isParent = (name: string): boolean => names.some((other) => other.startsWith(`${name}/`));
  return names.filter((name) => !isParent(name)).map((name) => goTest(name));
}
