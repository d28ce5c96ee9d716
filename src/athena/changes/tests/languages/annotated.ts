// Rust and Java both mark a test by what is written above its function.
import { bracketMatcher, matchAt } from '../../source/blocks.js';
import type { Source } from '../../source/mask.js';
import { statementMarks, type MarkKind, type Outline } from './outline.js';

interface Convention {
  /** Matches an annotation up to its opening bracket, if it has one. */
  annotation: RegExp;
  test: RegExp;
  name: RegExp;
  kinds: [RegExp, MarkKind][];
}

const RUST: Convention = {
  annotation: /#\[/g,
  test: /^#\[\s*(?:\w+::)*(?:\w+_)?(?:test|rstest|test_case|quickcheck|proptest)\b/,
  name: /\bfn (\w+)/d,
  kinds: [
    [/^#\[\s*ignore\b/, 'aside'],
    [/^#\[cfg\((?:any\(\)|false|FALSE|never|not\(test\))\)\]/, 'skip'],
    [/^#\[cfg_attr\(\s*(?:test|all\(\)),\s*ignore\b/, 'aside'],
    [/^#\[cfg_attr\([^]*\bignore\b|^#\[cfg\((?!test\))/, 'conditional'],
  ],
};

const JAVA: Convention = {
  annotation: /@[\w.]+\(?/g,
  test: /^@(?:\w+\.)*(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property|Theory)\b/,
  name: /(?<![\w$])([\w$]+|"[^"]*")\s*\(/d,
  kinds: [
    [/^@(?:\w+\.)*(?:Disabled|Ignore)\b|^@Test\([^]*\benabled\s*=\s*false/, 'skip'],
    [/^@(?:\w+\.)*(?:Disabled|Enabled)[A-Z]/, 'conditional'],
  ],
};
const FAILED_ASSUMPTION = /\bassume(?:True\(\s*false|False\(\s*true)\b|\bAssumptions\.abort\(/g;
const SIGNATURE = /[^{};]{0,2000}\{/y;
const BEFORE_ANNOTATION = /\s*(?:(?:public|protected|private)\s+)?(?=[@#])/y;

export function outlineRust(source: Source): Outline {
  return outlineAnnotated(source, RUST);
}

export function outlineJava(source: Source): Outline {
  const outline = outlineAnnotated(source, JAVA);
  return {
    ...outline,
    marks: [...outline.marks, ...statementMarks(source.bare, FAILED_ASSUMPTION)],
  };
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
    const covers = { start: annotations[0]?.at ?? at, end: closing(body - 1) };
    for (const annotation of annotations) {
      const kind = convention.kinds.find(([pattern]) => pattern.test(annotation.written))?.[1];
      if (kind) outline.marks.push({ kind, at: annotation.at, covers });
    }
    const name = convention.name.exec(signature)?.indices?.[1];
    if (name && annotations.some(({ written }) => convention.test.test(written))) {
      const written = text.slice(end + name[0], end + name[1]);
      outline.tests.push({ ...covers, name: written.replaceAll('`', ''), body });
    }
  }
  return outline;
}
