// From a test as a runner names it to the place in the source that declares it.
import type { Parse } from '../../model/syntax.js';
import { SUITE_SEPARATOR, type TestResult } from '../../model/test.js';
import { textIn, type Tree } from '../../model/tree.js';
import { readOutline, type Test } from '../tests/read-tests.js';
import { bodyWords } from '../tests/substance.js';

const PLACEHOLDER = /\$\{[^}]*\}|%[a-z#]|\$[\w.]+|#\{[^}]*\}|["'`] ?\+.*/;

/** A test whose file the runner does not tell is sought in `likely`. */
export function declarationFinder(
  tree: Tree,
  parse: Parse,
  likely: readonly string[],
): (test: TestResult) => Test | undefined {
  const known = new Map<string, Test[]>();
  const testsIn = (path: string): Test[] => {
    const tests = known.get(path) ?? readOutline(parse, path, textIn(tree, path) ?? '').tests;
    known.set(path, tests);
    return tests;
  };
  return ({ file, suite, name }) => {
    const tests = (file ? [file] : likely).flatMap(testsIn);
    const groups = suite?.split(SUITE_SEPARATOR) ?? [];
    const bare = name.replace(/^(\w+) ?[[(].*$/s, '$1');
    const fit = ({ suites }: Test): number =>
      suites.filter((each) => groups.includes(each.name) || name.includes(each.name)).length;
    // A helper may make the group, from a string that it is given.
    const echo = (test: Test): number => {
      const label = labelAbove(test);
      return suite?.includes(label) ? label.length : 0;
    };
    const ways: ((test: Test) => boolean)[] = [
      (test) => test.name === name,
      (test) => test.name === bare || test.name.replaceAll(' ', '_') === name,
      (test) => fitsTemplate(name, test.name),
      (test) => test.name !== '' && name.endsWith(test.name),
      (test) => groups.includes(test.name),
      // tape reports each assertion, by its message.
      (test) => !test.isParent && bodyWords(test).includes(`"${name}`),
    ];
    const found = ways.map((way) => tests.filter(way)).find(({ length }) => length > 0);
    return found?.sort((a, b) => fit(b) - fit(a) || echo(b) - echo(a))[0];
  };
}

/** The first string on the line that opens the block around a test. */
function labelAbove({ source, start }: Test): string {
  const lines = source.text.slice(0, start).split('\n');
  const indent = lines.pop()?.length ?? 0;
  const opener = lines.findLast((line) => /\S/.test(line) && line.search(/\S/) < indent);
  return /(["'`])(.*?)\1/.exec(opener ?? '')?.[2] ?? '';
}

function fitsTemplate(name: string, template: string): boolean {
  const parts = template.split(PLACEHOLDER);
  if (parts.length === 1 || !parts.some((part) => /\w/.test(part))) return false;
  let offset = 0;
  return (
    name.startsWith(parts[0] ?? '') &&
    parts.every((part) => (offset = name.indexOf(part, offset)) >= 0)
  );
}
