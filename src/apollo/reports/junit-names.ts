import type { SaxesTagPlain } from 'saxes';
import {
  goTest,
  rustTest,
  testAt,
  type Clues,
  type Mention,
  type NamedTest,
} from '../tests/mention.js';
import type { Spot } from './entry.js';

export type Attributes = Partial<Record<string, string>>;

/** The test that the innermost of `ancestors` is. Each writer puts its names in other attributes. */
export function mentionOf(
  ancestors: SaxesTagPlain[],
  outcome: Clues['outcome'],
  spots: Spot[],
): Mention {
  const all = (tag: string): Attributes[] =>
    ancestors.filter(({ name }) => name === tag).map(({ attributes }) => attributes);
  const [testcase = {}, suites] = [all('testcase').at(-1), all('testsuite')];
  const suite = suites.at(-1) ?? {};
  const name = testcase.name?.trim() || suite.name || 'unnamed test';
  const classname = testcase.classname?.trim() ?? '';
  const suiteNames = suites.map((each) => each.name ?? '');
  const { test, clues } = namesOf(name, classname, suiteNames);
  const files = [testcase.file, suite.file, suite.filepath].flatMap((path) => path ?? []);
  return {
    test,
    clues: { files, ...clues, outcome },
    frames: spots.map(({ path }) => path),
    folders: clues?.language === 'go' ? [`/${classname}`] : [],
  };
}

function namesOf(name: string, classname: string, suites: string[]): NamedTest {
  const suite = suites.at(-1) ?? '';
  const within = (groups: string[], test: string): NamedTest => ({
    test,
    clues: { groups: groups.filter(Boolean) },
  });
  // Node's runner gives every test the class name "test", and nests its suites.
  if (classname === 'test') return within(suites, name);
  // Vitest
  if (/\.[cm]?[jt]sx?$/.test(classname) && classname !== name) {
    return testAt(name, ' > ', { files: [classname] });
  }
  if (
    /^(?:Test|Example|Fuzz)\S*$/.test(name) &&
    classname === suite &&
    /^[a-z][^A-Z]*(?:\/|$)/.test(suite)
  ) {
    return goTest(name);
  }
  if (/^\w+(?:::\w+)+$/.test(name)) return rustTest(name);
  // jest-junit and mocha-junit-reporter join the groups and the name with spaces.
  if (classname === name) {
    return name.startsWith(`${suite} `)
      ? within([suite], name.slice(suite.length + 1))
      : within([], name);
  }
  if (name.endsWith(` ${classname}`)) {
    return within([name.slice(0, -classname.length - 1)], classname);
  }
  return { test: name, clues: { groups: classname ? [classname] : [], module: classname } };
}
