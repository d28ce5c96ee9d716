import { lineFinder } from '../../model/lines.js';
import type { Node, Parse } from '../../model/syntax.js';
import { grammarOf, languageOf, type Language } from '../source/language.js';
import { holds, NOT_CODE, sourceOf, spanOf, type Source, type Span } from '../source/source.js';
import { walk } from '../source/walk.js';
import { go } from './languages/go.js';
import { java } from './languages/java.js';
import { javascript } from './languages/javascript.js';
import type { Declaration, Mark, MarkKind, Outliner } from './languages/outline.js';
import { python } from './languages/python.js';
import { ruby } from './languages/ruby.js';
import { rust } from './languages/rust.js';
import { deadBranches, IFS, openingReturn, placed } from './reach.js';
import { hasTestName } from './test-files.js';

export interface Marker {
  kind: MarkKind;
  line: number;
  /** The line that it stands on. */
  written: string;
}

export interface Suite extends Span {
  name: string;
}

export interface Test extends Suite {
  path: string;
  line: number;
  /** Where its statements begin. */
  body: number;
  source: Source;
  /** The suites, classes, modules and tests around it, outermost first. */
  suites: readonly Suite[];
  markers: Marker[];
  /** It holds other tests, which answer for it. */
  isParent: boolean;
}

export interface Outline {
  tests: Test[];
  /** Rust's `#[cfg(test)]` modules. */
  testModules: Suite[];
}

const OUTLINERS: Record<Language, Outliner> = { javascript, python, go, rust, java, ruby };

export function readOutline(parse: Parse, path: string, text: string): Outline {
  const [language, grammar] = [languageOf(path), grammarOf(path)];
  const empty = { tests: [], testModules: [] };
  if (!language || !grammar || (language === 'rust' && !text.includes('test'))) return empty;
  const outline =
    parse(grammar, text, (root) => outlineOf(root, OUTLINERS[language], path, text)) ?? empty;
  if (language !== 'python' || hasTestName(path)) return outline;
  // From a file that pytest does not collect, only what a class hands down can run.
  return { ...outline, tests: outline.tests.filter(({ suites }) => suites.length > 0) };
}

export function markerOf({ markers }: Test, ...kinds: MarkKind[]): Marker | undefined {
  return markers.find(({ kind }) => kinds.includes(kind));
}

export function isSkipped(test: Test): boolean {
  return markerOf(test, 'skip', 'aside') !== undefined;
}

function outlineOf(root: Node, outliner: Outliner, path: string, text: string): Outline {
  const nodes = walk(root, { ...outliner.wanted, ifs: IFS, notCode: NOT_CODE });
  const found = [...outliner.outline(root, nodes)].sort(
    (a, b) => a.node.startIndex - b.node.startIndex,
  );
  const [source, lineAt] = [sourceOf(root, text, nodes.notCode), lineFinder(text)];
  const outline: Outline = { tests: [], testModules: [] };

  let suites: Suite[] = [];
  for (const { is, name, node, body, first = node } of found.filter((each) => 'name' in each)) {
    const [start, end] = [first.startIndex, node.endIndex];
    const suite = { name, start, end };
    suites = suites.filter((outer) => holds(outer, start));
    if (is === 'test module') outline.testModules.push(suite);
    if (is === 'test') {
      const previous = outline.tests.at(-1);
      if (previous && holds(previous, start)) previous.isParent = true;
      outline.tests.push({
        name,
        start,
        end,
        path,
        line: lineAt(start),
        body: body?.startIndex ?? end,
        source,
        suites,
        markers: [],
        isParent: false,
      });
    }
    suites = [...suites, suite];
  }

  for (const { is: kind, node, covers = node } of [...marksOf(found), ...deadBranches(nodes.ifs)]) {
    const [at, covered] = [node.startIndex, spanOf(covers)];
    const [written = ''] = text.slice(at, at + 200).split('\n', 1);
    const marker = { kind, line: lineAt(at), written: written.trim() };
    for (const test of outline.tests) {
      const isCovered = covered.start <= test.body && test.end <= covered.end;
      if (isCovered && !markerOf(test, kind)) test.markers.push(marker);
    }
  }
  return outline;
}

function marksOf(found: readonly (Declaration | Mark)[]): Mark[] {
  const owners = new Map(
    found.filter((each) => 'name' in each).map((each) => [each.node.id, each]),
  );
  return found.flatMap((each) => {
    if ('name' in each) return each.is === 'test' ? openingReturn(each) : [];
    return each.covers ? each : placed(each, owners);
  });
}

/** Names a declared test among those of one change. */
export function placeOfTest({ path, name }: Pick<Test, 'path' | 'name'>): string {
  return `${path}\0${name}`;
}

export function isSameTest(one: Test, other: Test | undefined): boolean {
  return !!other && placeOfTest(one) === placeOfTest(other);
}
