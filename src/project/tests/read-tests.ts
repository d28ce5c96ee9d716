import { lineFinder } from '../../model/lines.js';
import { languageOf, type Language } from '../source/language.js';
import { maskSource, type Source, type Span } from '../source/mask.js';
import { isBranched, unreachable } from './control-flow.js';
import { outlineJava, outlineRust } from './languages/annotated.js';
import { outlineGo } from './languages/go.js';
import { outlineJavaScript } from './languages/javascript.js';
import type { Declaration, Mark, MarkKind, Outline, Outliner } from './languages/outline.js';
import { outlinePython } from './languages/python.js';
import { outlineRuby } from './languages/ruby.js';
import { hasTestName } from './test-files.js';

export interface Marker {
  kind: MarkKind;
  line: number;
  /** The line that it stands on. */
  written: string;
}

export interface Test extends Declaration {
  path: string;
  line: number;
  source: Source;
  /** All the suites of its file. */
  suites: readonly Span[];
  markers: Marker[];
  /** It holds other tests, which answer for it. */
  isParent: boolean;
}

const OUTLINERS: Record<Language, Outliner> = {
  javascript: outlineJavaScript,
  python: outlinePython,
  go: outlineGo,
  rust: outlineRust,
  java: outlineJava,
  ruby: outlineRuby,
};

const SETUP = /\b(?:before|set_?up|describe|context)/i;

export function readTests(path: string, text: string): Test[] {
  const language = languageOf(path);
  if (!language || (language === 'rust' && !text.includes('test'))) return [];
  const source = maskSource(text, language);
  const outline = OUTLINERS[language](source);
  const lineAt = lineFinder(text);
  // From a file that pytest does not collect, only what a class hands down can run.
  const isInherited = language === 'python' && !hasTestName(path);
  const runnable = outline.tests.filter(
    ({ start }) => !isInherited || /[ \t]/.test(text.charAt(start - 1)),
  );
  const tests = runnable.map((test, index, all): Test => ({
    ...test,
    path,
    line: lineAt(test.start),
    source,
    suites: outline.suites,
    markers: [],
    isParent: (all[index + 1]?.start ?? Infinity) < test.end,
  }));
  for (const mark of [...outline.marks, ...unreachable(source.bare, tests)]) {
    const { kind, covers } = mark.covers ? mark : placed(mark, outline, source.bare);
    if (!covers) continue;
    const written = restOfLine(text, mark.at).trim();
    const marker = { kind, line: lineAt(mark.at), written };
    for (let index = firstFrom(tests, covers.start); index < tests.length; index++) {
      const test = tests[index];
      if (!test || test.start >= covers.end) break;
      if (!markerOf(test, kind)) test.markers.push(marker);
    }
  }
  return tests;
}

export function markerOf({ markers }: Test, ...kinds: MarkKind[]): Marker | undefined {
  return markers.find(({ kind }) => kinds.includes(kind));
}

export function isSkipped(test: Test): boolean {
  return markerOf(test, 'skip', 'aside') !== undefined;
}

function restOfLine(text: string, from: number): string {
  return text
    .slice(from, from + 200)
    .split('\n', 1)
    .join();
}

/** A call such as `t.Skip()` concerns the test that makes it; under a branch, only perhaps. */
function placed(mark: Mark, { tests, suites }: Outline, bare: string): Mark {
  const { at } = mark;
  const holds = ({ start, end }: Span): boolean => start < at && at < end;
  const nearby = tests.slice(Math.max(0, firstFrom(tests, at) - 100), firstFrom(tests, at));
  const test = nearby.findLast(holds);
  const lead = bare.slice(
    Math.max(test?.body ?? nearby.at(-1)?.end ?? 0, at - (test ? 2000 : 300)),
    at,
  );
  const kind = isBranched(lead, restOfLine(bare, at)) ? 'conditional' : mark.kind;
  if (test) return { kind, at, covers: test };

  const lastLines = lead.trimEnd().split('\n').slice(-1).join();
  const isReached = at === 0 || bare[at - 1] === '\n' || SETUP.test(lastLines);
  const covers = suites.findLast(holds) ?? { start: 0, end: bare.length };
  return isReached ? { kind, at, covers } : mark;
}

/** The index of the first test that starts at or after `offset`. */
function firstFrom(tests: readonly Span[], offset: number): number {
  let [low, high] = [0, tests.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tests[middle]?.start ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
