import {
  goTest,
  rustTest,
  testAt,
  type Clues,
  type Mention,
  type NamedTest,
} from '../tests/mention.js';
import type { Spot } from './entry.js';
import type { Case } from './junit-case.js';

const SCRIPT = /\.[cm]?[jt]sx?$/;

export function nameOf({ attributes, suites }: Case): string {
  return attributes.name?.trim() || suites.at(-1)?.name || 'unnamed test';
}

/**
 * What the attempts at a test share. gotestsum and Gradle list each attempt as a case, in a suite
 * that bears its class name. Elsewhere, and among JUnit's `[1] …`, a namesake is another test.
 */
export function retriedAs({ attributes: { classname, name }, suites }: Case): string | undefined {
  if (!classname || !name || classname !== suites.at(-1)?.name) return undefined;
  const isFunction = classname !== name && classname !== 'test' && !SCRIPT.test(classname);
  return isFunction && !name.startsWith('[') ? `${classname}\0${name}` : undefined;
}

/** The test that a case is. Each writer puts its names in other attributes. */
export function mentionOf(written: Case, outcome: Clues['outcome'], spots: Spot[]): Mention {
  const { attributes: testcase, suites } = written;
  const suite = suites.at(-1) ?? {};
  const classname = testcase.classname?.trim() ?? '';
  const suiteNames = suites.map((each) => each.name ?? '');
  const { test, clues } = namesOf(nameOf(written), classname, suiteNames);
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
  if (SCRIPT.test(classname) && classname !== name) {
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
  // pytest's one suite says nothing of a file that it could not collect.
  if (!classname) return within(suite === 'pytest' || suite === name ? [] : [suite], name);
  return { test: name, clues: { groups: [classname], module: classname } };
}
