import { bracketMatcher } from '../../source/blocks.js';
import type { Source } from '../../source/mask.js';
import { statementMarks, type Outline } from './outline.js';

const TEST =
  /^func (?:\([^()\n]{0,99}\) )?((?:Test|Fuzz)(?!Main\b|[a-z])\w*)\([^()]{0,200}\)\s*\{/gm;
/** A subtest, or one of Ginkgo's specs. */
const SUBTEST = /\b(?:t\.Run|[XPF]?It)\(("[^"]*"), func\([^()]{0,200}\)\s*\{/g;
const GINKGO_PREFIX = /(?<![\w.])([XPF])(?:It|Describe|Context|When)\(/g;
const SKIP_CALL = /\b(?:t|tb|f|\w+\.T\(\))\.Skip(?:f|Now)?\(/g;
const MAIN = /^func TestMain\((\w+) \*testing\.M\) \{/m;
const CONSTRAINT = /^\/\/(?:go:build| \+build) (.*)/;

export function outlineGo({ text, bare, comments }: Source): Outline {
  const closing = bracketMatcher(bare);
  const tests = [...bare.matchAll(TEST), ...bare.matchAll(SUBTEST)]
    .map(({ 0: whole, 1: name = '', index: start }) => {
      const body = start + whole.length;
      const quote = start + whole.indexOf('"');
      return {
        name: name.startsWith('"') ? text.slice(quote + 1, quote + name.length - 1) : name,
        start,
        body,
        end: closing(body - 1),
      };
    })
    .sort((a, b) => a.start - b.start);

  const marks = statementMarks(bare, SKIP_CALL);
  for (const { 0: call, 1: prefix, index: at } of bare.matchAll(GINKGO_PREFIX)) {
    const covers = { start: at, end: closing(at + call.length - 1) };
    marks.push({ kind: prefix === 'F' ? 'focus' : 'skip', at, covers });
  }
  const wholeFile = { start: 0, end: text.length };
  const main = MAIN.exec(bare);
  if (main) {
    const open = main.index + main[0].length - 1;
    const runsTests = bare
      .slice(open, closing(open))
      .split(/\W+/)
      .includes(main[1] ?? '');
    if (!runsTests) marks.push({ kind: 'skip', at: main.index, covers: wholeFile });
  }
  for (const { start, end } of comments) {
    const tags = CONSTRAINT.exec(text.slice(start, end))?.[1]?.trim();
    if (tags === undefined) continue;
    const kind = /^(?:ignore|never|skip|disabled?)$/.test(tags) ? 'skip' : 'conditional';
    marks.push({ kind, at: start, covers: wholeFile });
  }
  return { tests, suites: [], marks };
}
