import { anyOf, indentOf, single, spot, spotsBy, textOf } from '../format.js';
import type { Block, Format, Line, Problem, Spot } from '../format.js';
import { isLibraryPath } from '../paths.js';
import type { Clues } from '../../tests/mention.js';
import { failure, gist, named, until } from './frames.js';

const FRAME = /^(?:E|\s*\|)?\s*File "(.+)", line (\d+)/;
const TRACEBACK = /^\s*Traceback \(most recent call last\):$|^ {2}File ".+", line \d+$/;
const CHAIN = /^(?:During handling of the above|The above exception was the direct)/;
const UNITTEST = /^(?:FAIL|ERROR)(?: \[[\d.]+s\])?: (\S+) \((\S+)\)/;
/** nose gives a dotted name or a docstring, which only the rule above it marks as a test's. */
const NOSE = /^(?:FAIL|ERROR)(?: \[[\d.]+s\])?: (?:([\w.]+)\.(?=\w+(?:\(|$)))?(.+)/;
const DIRECT_CAUSE = 'The above exception was the direct cause';
const SKIPPED = /^(\w+) \(([\w.]+)\) \.{3} skipped\b/;
const DOCTEST = /^File "(.+)", line (\d+), in (\S+)$/;

/** Tracebacks, on their own or from unittest, and doctest's reports. */
export const python: Format = {
  cues: ['Traceback (', '... skipped'],
  heeds: anyOf(TRACEBACK, SKIPPED, NOSE, DOCTEST),
  open(line, { before: [above] }) {
    if (TRACEBACK.test(line.text)) return uncaught(line.text.endsWith(':') ? indentOf(line) : 0);
    const [, skipped, owner = ''] = SKIPPED.exec(line.text) ?? [];
    if (skipped) {
      return single(
        named({ test: skipped, clues: { ...cluesIn(owner, skipped), outcome: 'skipped' } }),
      );
    }
    const [, module, title] = (above?.text.startsWith('====') && NOSE.exec(line.text)) || [];
    const [, test = title, id = module ?? ''] = UNITTEST.exec(line.text) ?? [];
    if (test !== undefined) {
      return {
        takes: ({ text }, lines) =>
          !/^={20}/.test(text) && (lines.length < 3 || !/^-{20,}$/.test(text)),
        read(lines) {
          const problem = traceback(
            until(lines, ({ text }) => /^Std(?:out|err):$|^-+ >> begin/.test(text)),
          );
          return [{ ...problem, test, clues: cluesIn(id, test), lines: [line, ...problem.lines] }];
        },
      };
    }
    const [, path, number, name] = DOCTEST.exec(line.text) ?? [];
    if (name === undefined) return undefined;
    return {
      takes: ({ text }) => /^(?:\s|Failed example|Expected|Got|Exception raised)/.test(text),
      read: ([, ...body]) => [failure({ test: name, body, fallbacks: [spot(line, path, number)] })],
    };
  },
};

/** Since Python 3.11, the module and class are followed by the test's name once more. */
function cluesIn(id: string, test: string): Clues {
  const module = id.endsWith(`.${test}`) ? id.slice(0, -test.length - 1) : id;
  return { module, groups: module.split('.').slice(-1) };
}

/** Of chained exceptions, the last is the one that ended the program. */
function uncaught(margin: number): Block {
  let inFrames = true;
  return {
    takes(line) {
      if (line.text !== '' && indentOf(line) < margin) return false;
      if (inFrames) {
        inFrames = line.text === '' || indentOf(line) > margin || TRACEBACK.test(line.text);
        return true;
      }
      inFrames = CHAIN.test(line.text.slice(margin));
      return inFrames || line.text === '';
    },
    read(lines) {
      const problem = traceback(lines.map((line) => ({ ...line, text: line.text.slice(margin) })));
      // An indented one is quoted by some other report, which may be no more than a warning.
      return [{ ...problem, doubt: margin > 0 ? 'guess' : 'loose' }];
    },
  };
}

export function pythonFrameOn(line: Line): Spot[] {
  return spotsBy(FRAME, line);
}

/** Python prints the innermost frame last. */
export function innermostFirst(frames: Spot[]): Spot[] {
  return frames.filter(({ path }) => !isLibraryPath(path)).reverse();
}

export function traceback(lines: readonly Line[]): Problem {
  const first = until(lines, ({ text }) => text.includes(DIRECT_CAUSE));
  const cause = first.length < lines.length ? raisedIn(first).slice(0, 1) : [];
  const said = [...cause, ...raisedIn(lines)];
  const spots = innermostFirst(lines.flatMap(pythonFrameOn));
  return { level: 'error', message: textOf(said) || 'Exception', spots, lines: said };
}

function raisedIn(lines: readonly Line[]): Line[] {
  const after = lines.slice(lines.findLastIndex(({ text }) => FRAME.test(text)) + 1);
  return gist(after.slice(until(after, ({ text }) => /^(?: +\| )?[^\s|]/.test(text)).length));
}
