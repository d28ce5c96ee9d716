import { single, spot, type Block, type Format, type Line } from '../format.js';
import { isLibraryPath } from '../paths.js';
import { failure, leafOf, named, until } from './frames.js';

const PANIC = /^\s*thread '[^']*'(?: \(\d+\))? panicked at (?:'(.*)', )?(.+):(\d+):(\d+):?$/;
const PANIC_END = /^\s*(?:note: |thread '|---- |failures:$|test |error: |(?:FAIL|PASS) \[|─)/;
const FAILED = /^test (\S+)(?: - should panic)? \.\.\. FAILED$|^\s*FAIL \[[^\]]*\] .* (\S+)$/;
const OUTPUT = /^---- (.+) stdout ----$/;
const DOCTEST = /^(.+?\.\w+) - (?:(.*) )?\(line (\d+)\)/;
const NO_PANIC = /^note: (test did not panic as expected) at (.+):(\d+):(\d+)$/;

/** Panics, and the tests of `cargo test` and nextest. */
export const rust: Format = {
  cues: ['panicked at', ' stdout ----'],
  open(line) {
    const { text } = line;
    if (PANIC.test(text)) return panic(line);
    const [, test, nextest] = FAILED.exec(text) ?? [];
    const name = test ?? nextest ?? OUTPUT.exec(text)?.[1];
    if (name !== undefined) return doctest(line, name) ?? single(named(leafOf(name, '::')));

    const [, message, path, number, column] = NO_PANIC.exec(text) ?? [];
    if (message === undefined) return undefined;
    const spots = [spot(line, path, number, column)];
    return single({ level: 'error', message, spots, lines: [line] });
  },
};

function panic(title: Line): Block {
  const [, said, path = '', number, column] = PANIC.exec(title.text) ?? [];
  return {
    takes: ({ text }) => !PANIC_END.test(text),
    read([, ...body]) {
      const told = until(body, ({ text }) => text.endsWith('stack backtrace:'));
      const problem = failure({ title, body: told });
      const site = isLibraryPath(path) ? [] : [spot(title, path, number, column)];
      const spots = [...site, ...failure({ body }).spots];
      return [{ ...problem, message: said ?? problem.message, spots }];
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
      const problem = failure({ title, test: item ?? name, body });
      return [{ ...problem, spots: [spot(title, path, number)] }];
    },
  };
}
