import { anyOf, single, spot, type Block, type Format, type Line } from '../format.js';
import { isLibraryPath } from '../paths.js';
import { rustTest } from '../../tests/mention.js';
import { cleared, failure, named, until } from './frames.js';

const PANIC = /^\s*thread '([^']*)'(?: \(\d+\))? panicked at (?:'(.*)', )?(.+):(\d+):(\d+):?$/;
const PANIC_END = anyOf(
  /^\s*(?:note: |thread '|---- |failures:$|test |(?:FAIL|PASS) \[|─)/,
  /^error: (?:test|doctest|process|\d+ targets?) /,
);
const SECTION = /^(successes|failures|test result):/;
const MEANT_TO_PANIC = /^test (\S+) - should panic \.\.\. ok$/;
const IGNORED = /^test (\S+)(?: - should panic)? \.\.\. ignored\b/;
const FAILED = anyOf(
  /^test (\S+)(?: - should panic)? \.\.\. FAILED$/,
  /^(\S+) --- FAILED$/,
  /^\s*FAIL \[[^\]]*\] .* (\S+)$/,
);
const OUTPUT = /^---- (.+) stdout ----$/;
const DOCTEST = /^(.+?\.\w+) - (?:(.*) )?\(line (\d+)\)/;
const NO_PANIC = /^note: (test did not panic as expected) at (.+):(\d+):(\d+)$/;

/** Panics, and the tests of `cargo test` and nextest. */
export function rust(): Format {
  let section: string | undefined;
  let speaker: string | undefined;
  return {
    cues: ['panicked at', ' stdout ----', 'should panic', 'successes:', 'failures:', '... ignored'],
    heeds: anyOf(SECTION, OUTPUT, PANIC, IGNORED, MEANT_TO_PANIC, FAILED, NO_PANIC),
    open(line) {
      const { text } = line;
      section = SECTION.exec(text)?.[1] ?? section;
      // `--show-output` prints what the tests that passed had to say.
      if (section === 'successes') return undefined;
      speaker = OUTPUT.exec(text)?.[1] ?? speaker;
      if (PANIC.test(text)) return panic(line, section === 'failures', speaker);
      const ignored = IGNORED.exec(text)?.[1];
      if (ignored !== undefined) return single(named(rustTest(ignored, 'skipped')));
      const passed = MEANT_TO_PANIC.exec(text)?.[1];
      if (passed !== undefined) return single(cleared(passed));

      const [, test, terse, nextest] = FAILED.exec(text) ?? [];
      const name = test ?? terse ?? nextest ?? OUTPUT.exec(text)?.[1];
      if (name !== undefined) return doctest(line, name) ?? single(named(rustTest(name)));

      const [, message, path, number, column] = NO_PANIC.exec(text) ?? [];
      if (message === undefined) return undefined;
      const spots = [spot(line, path, number, column)];
      return single({ level: 'error', message, spots, lines: [line] });
    },
  };
}

/** A test's thread bears its name. */
function panic(title: Line, isOfFailedTest: boolean, speaker: string | undefined): Block {
  const [, thread, said, path = '', number, column] = PANIC.exec(title.text) ?? [];
  const suspect = isOfFailedTest ? undefined : thread;
  return {
    takes: ({ text }) => !PANIC_END.test(text),
    read([, ...body]) {
      const told = until(body, ({ text }) => text.endsWith('stack backtrace:'));
      const problem = failure({ title, body: told });
      const site = isLibraryPath(path) ? [] : [spot(title, path, number, column)];
      const spots = [...site, ...failure({ body }).spots];
      // The place of its panic tells a test from its namesakes in other files.
      const test =
        isOfFailedTest && thread && thread === speaker
          ? [{ ...named(rustTest(thread)), spots, cause: said ?? problem.message }]
          : [];
      return [{ ...problem, message: said ?? problem.message, spots, suspect }, ...test];
    },
  };
}

/** The positions inside a doctest's output belong to a generated program. */
function doctest(title: Line, name: string): Block | undefined {
  const [, path, item, number] = DOCTEST.exec(name) ?? [];
  if (path === undefined) return undefined;
  return {
    takes: ({ text }) => !OUTPUT.test(text) && text !== 'failures:',
    read([, ...body]) {
      const clues = { groups: [], files: [path] };
      const problem = failure({ title, test: item ?? name, clues, body });
      return [{ ...problem, spots: [spot(title, path, number)] }];
    },
  };
}
