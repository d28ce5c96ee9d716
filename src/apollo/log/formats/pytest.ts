import { anyOf, single, spot, textOf } from '../format.js';
import type { Block, Format, Line, Problem, Spot } from '../format.js';
import type { Clues, NamedTest } from '../../tests/mention.js';
import { gist, named, until } from './frames.js';
import { innermostFirst, pythonFrameOn, traceback } from './python.js';

const SECTION = /^={3,} (.+) ={3,}$/;
const TITLE = /^_+ (?!_ )(.+) _+$/;
const CONFTEST = /^ImportError while loading conftest /;
const CAPTURED = /^-+ Captured .* -+$/;
const FRAME = /^((?:[A-Za-z]:)?[^\s:>][^:]*\.\w+):(\d+)(?::(?: (.*))?)?$/;
const SUMMARY = /^(?:FAILED|ERROR) ([^:]+?\.py)(?:::([^[ ]+(?:\[.*?\])?))?(?: - (.*))?$/;
const SKIPPED = /^([^:]+?\.py)::([^[ ]+(?:\[.*?\])?) SKIPPED\b/;
const RAISED = /^(?:assert |[\w.]+(?::|$))/;
const COLLECTING = 'ERROR collecting ';
const SUBTEST = /^(\w+) [([].*/;
const EXPLANATION = /^E(?: |$)/;

export function pytest(): Format {
  let inFailures = false;
  let sawReports = false;
  let width = 0;
  return {
    cues: ['==== ', '____ ', '_ test', '_ Test', '_ ERROR', 'E   ', '- Captured ', 'SKIPPED'],
    heeds: anyOf(SECTION, CONFTEST, TITLE, FRAME, SKIPPED, SUMMARY),
    open(line) {
      const section = SECTION.exec(line.text)?.[1];
      if (section !== undefined) inFailures = /^(?:FAILURES|ERRORS)$/.test(section);
      if (inFailures && section !== undefined) width = line.text.length;
      if (section === 'test session starts') sawReports = false;
      if (CONFTEST.test(line.text)) return report(line, undefined, width);

      const title = inFailures ? TITLE.exec(line.text)?.[1] : undefined;
      const block =
        title === undefined ? inFailures && crashLine(line) : report(line, title, width);
      if (!block) return summary(line, sawReports);
      sawReports = true;
      return block;
    },
  };
}

/** pytest's own headings are `width` wide, which tells them from those that a test printed. */
function report(title: Line, name: string | undefined, width: number): Block {
  let isPastFirstFrame = false;
  return {
    takes({ text }) {
      isPastFirstFrame ||= text.startsWith('_ _ _ ') || text.includes('- Captured ');
      return text.length < width - 1 || !(TITLE.test(text) || SECTION.test(text));
    },
    // The rest is mostly the source of each function on the stack.
    needsOnlyCues: () => isPastFirstFrame,
    read([, ...lines]) {
      const body = until(lines, ({ text }) => CAPTURED.test(text));
      const explanation = lastExplanation(body);
      const said = gist(explanation.length > 0 ? explanation : body.filter(isProse));
      const problem: Problem = body.some(({ text }) =>
        /^(?: +\+ Exception Group )?Traceback \(/.test(text),
      )
        ? traceback(body)
        : {
            level: 'error',
            message: textOf(said).replace(/^E(?: +|$)/gm, '') || title.text,
            spots: [...innermostFirst(body.flatMap(pytestFrameOn)), ...collected(title, name)],
            lines: said,
          };
      return [{ ...problem, ...testIn(name), lines: [title, ...problem.lines] }];
    },
  };
}

/** Neither a doctest's numbered source, nor a position, nor the name of an xdist worker. */
function isProse({ text }: Line): boolean {
  return !/^\d{3}\b|^\[gw\d/.test(text) && !FRAME.test(text);
}

function collected(title: Line, name = ''): Spot[] {
  return name.startsWith(COLLECTING) ? [spot(title, name.slice(COLLECTING.length))] : [];
}

function lastExplanation(body: Line[]): Line[] {
  const end = body.findLastIndex(({ text }) => EXPLANATION.test(text)) + 1;
  const start = body.slice(0, end).findLastIndex(({ text }) => !EXPLANATION.test(text)) + 1;
  const lines = body.slice(start, end).filter(({ text }) => text !== 'E');
  // A syntax error quotes the source before it says what is wrong.
  return lines[0] && pythonFrameOn(lines[0]).length > 0 ? lines.slice(-1) : lines;
}

export function pytestFrameOn(line: Line): Spot[] {
  const [, path, number] = FRAME.exec(line.text) ?? [];
  if (path !== undefined && !EXPLANATION.test(line.text)) return [spot(line, path, number)];
  return line.text.startsWith('E ') && !line.text.includes(', in ') ? pythonFrameOn(line) : [];
}

function testIn(title: string | undefined): NamedTest | undefined {
  if (title === undefined || title.startsWith(COLLECTING)) return undefined;
  const [, classes = '', name = ''] =
    /^(?:ERROR at \w+ of |\[doctest\] )?((?:\w+\.)*)(.*)/.exec(title) ?? [];
  // What leads a doctest's name is its module, and only the summary names it in full.
  const groups = title.startsWith('[doctest]') ? undefined : classes.split('.').slice(0, -1);
  return { test: name.replace(SUBTEST, '$1'), clues: { groups } };
}

/** The test `Class::name` of a file. Its parameters may hold `::` too. */
function testOf(path: string, id: string, outcome?: Clues['outcome']): NamedTest {
  const [, classes = '', test = id] = /^((?:\w+::)*)(.*)/.exec(id) ?? [];
  return { test, clues: { files: [path], groups: classes.split('::').slice(0, -1), outcome } };
}

/** `--tb=line` gives each failure one line. */
function crashLine(line: Line): Block | undefined {
  const [, path, number, message] = FRAME.exec(line.text) ?? [];
  if (message === undefined || !RAISED.test(message)) return undefined;
  return single({ level: 'error', message, spots: [spot(line, path, number)], lines: [line] });
}

/** With `--tb=no`, the summary is all there is. */
function summary(line: Line, sawReports: boolean): Block | undefined {
  const [, file = '', skipped] = SKIPPED.exec(line.text) ?? [];
  if (skipped) return single(named(testOf(file, skipped, 'skipped')));
  const [, path, id, message = line.text] = SUMMARY.exec(line.text) ?? [];
  if (path === undefined) return undefined;
  const test = id === undefined ? undefined : testOf(path, id);
  if (sawReports) return single(named(test));
  return single({ level: 'error', message, spots: [spot(line, path)], lines: [line], ...test });
}
