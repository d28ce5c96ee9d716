// Rust and Java both mark a test by what is written above its function.
import { bracketMatcher, indentedEnd, matchAt } from '../../source/blocks.js';
import type { Source } from '../../source/mask.js';
import { statementMarks, type Declaration, type MarkKind, type Outline } from './outline.js';

interface Convention {
  /** Matches an annotation up to its opening bracket, if it has one. */
  annotation: RegExp;
  test: RegExp;
  name: RegExp;
  /** A signature that the runner passes over, whatever stands above it. */
  hidden?: RegExp;
  kinds: [RegExp, MarkKind][];
}

const RUST: Convention = {
  annotation: /#\[/g,
  test: /^#\[\s*(?:\w+::)*(?:\w+_)?(?:test|rstest|test_case|quickcheck|proptest)\b|^#\[cfg_attr\(.*, test\)\]/,
  name: /\bfn (\$?\w+)/d,
  kinds: [
    [/^#\[\s*ignore\b/, 'aside'],
    [/^#\[cfg\((?:any\(\)|false|FALSE|never|not\(test\))\)\]/, 'skip'],
    [/^#\[cfg_attr\(\s*(?:test|all\(\)),\s*ignore\b/, 'aside'],
    [/^#\[cfg_attr\([^]*\bignore\b|^#\[cfg\((?!test\))/, 'conditional'],
  ],
};

const JAVA: Convention = {
  annotation: /@[\w.]+\(?/g,
  test: /^@(?:\w+\.)*(?!Before|After)(?:\w*Test|TestFactory|TestTemplate|Property|Theory)\b/,
  name: /(?<![\w$])([\w$]+|"[^"]*")\s*\(/d,
  hidden: /\b(?:private|static|class)\b/,
  kinds: [
    [/^@(?:\w+\.)*(?:Disabled|Ignore)\b|^@Test\([^]*\benabled\s*=\s*false/, 'skip'],
    [/^@(?:\w+\.)*(?:Disabled|Enabled)[A-Z]/, 'conditional'],
  ],
};
const ABORT =
  /\bassume(?:True\(\s*false|False\(\s*true)\b|\bAssumptions\.abort\(|\bthrow (?:new )?(?:Skip|TestAborted|AssumptionViolated)Exception\b/g;
const ASSUMPTION = /\bassume(?:True|False|That|NotNull)\(/g;
const JUNIT3_CLASS = /\bextends [\w.]*TestCase\b/;
const JUNIT3_TEST = /\bpublic void (test\w*)\(\)[^{};]{0,200}\{/g;
const INNER_ATTRIBUTE = /^#!(\[cfg\(.{0,200}\)\])/gm;
/** Up to a body in braces, or Kotlin's `= expression`. An array type has a semicolon. */
const SIGNATURE = /(?:[^{};]|; ?\w{1,40}\]){0,2000}?(?:\{|(?<=\) )=(?=\s))/y;
const BEFORE_ANNOTATION = /\s*(?:(?:public|protected|private)\s+)?(?=[@#])/y;

export function outlineRust(source: Source): Outline {
  const outline = outlineAnnotated(source, RUST);
  for (const { 1: attribute = '', index: at } of source.bare.matchAll(INNER_ATTRIBUTE)) {
    const kind = kindOf(`#${attribute}`, RUST);
    if (kind) outline.marks.push({ kind, at, covers: { start: at, end: source.bare.length } });
  }
  return outline;
}

export function outlineJava(source: Source): Outline {
  const { bare } = source;
  const { tests, suites, marks } = outlineAnnotated(source, JAVA);
  return {
    tests: tests.length === 0 && JUNIT3_CLASS.test(bare) ? testsByName(bare) : tests,
    suites,
    marks: [
      ...marks,
      ...statementMarks(bare, ABORT),
      ...statementMarks(bare, ASSUMPTION, 'conditional'),
    ],
  };
}

function testsByName(bare: string): Declaration[] {
  const closing = bracketMatcher(bare);
  return Array.from(bare.matchAll(JUNIT3_TEST), ({ 0: whole, 1: name = '', index: start }) => {
    const body = start + whole.length;
    return { name, start, body, end: closing(body - 1) };
  });
}

function expressionEnd(bare: string, start: number, body: number): number {
  const indent = start - bare.lastIndexOf('\n', start) - 1;
  return indentedEnd(bare, body, indent);
}

function kindOf(annotation: string, { kinds }: Convention): MarkKind | undefined {
  return kinds.find(([pattern]) => pattern.test(annotation))?.[1];
}

function outlineAnnotated({ text, bare }: Source, convention: Convention): Outline {
  const closing = bracketMatcher(bare);
  const outline: Outline = { tests: [], suites: [], marks: [] };
  let run: { at: number; written: string }[] = [];
  let end = 0;
  for (const { 0: opening, index: at } of bare.matchAll(convention.annotation)) {
    if (at < end) continue;
    end = /[[(]$/.test(opening) ? closing(at + opening.length - 1) : at + opening.length;
    run.push({ at, written: bare.slice(at, end) });
    if (matchAt(BEFORE_ANNOTATION, bare, end) !== undefined) continue;

    const annotations = run;
    run = [];
    const signature = matchAt(SIGNATURE, bare, end);
    if (signature === undefined) continue;
    const body = end + signature.length;
    const start = annotations[0]?.at ?? at;
    const covers = {
      start,
      end: signature.endsWith('{') ? closing(body - 1) : expressionEnd(bare, start, body),
    };
    for (const annotation of annotations) {
      const kind = kindOf(annotation.written, convention);
      if (kind) outline.marks.push({ kind, at: annotation.at, covers });
    }
    if (convention.hidden?.test(signature)) continue;
    const name = convention.name.exec(signature)?.indices?.[1];
    if (name && annotations.some(({ written }) => convention.test.test(written))) {
      const written = text.slice(end + name[0], end + name[1]);
      outline.tests.push({ ...covers, name: written.replaceAll('`', ''), body });
    }
  }
  return outline;
}
