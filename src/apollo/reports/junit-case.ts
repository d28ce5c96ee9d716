// What one <testcase> means. JUnit XML has no standard, so each writer says it in its own way.
import { stripVTControlCharacters } from 'node:util';
import { position, type Entry, type Item, type Spot } from './entry.js';
import { mentionOf, nameOf, retriedAs } from './junit-names.js';
import { spotsIn } from './trace.js';

export type Attributes = Partial<Record<string, string>>;

export interface Child {
  name: string;
  attributes: Attributes;
  text: string;
}

export interface Case {
  attributes: Attributes;
  /** Outermost first. */
  suites: Attributes[];
  children: Child[];
}

const MESSAGE_LINES = 8;
const FRAME_LINE = /^\s*(at |❯ |# )/;
/** ESLint and Ruff. */
const LINT_ENTRY = /^line (\d+), col (\d+), (Warning - )?/;
/** CTest and GoogleTest give a test that did not run a `status`, and perhaps no <skipped>. */
const NOT_RUN = /^(?:disabled|not_?run|skip(?:ped)?|ignored|pending|suppressed)$/i;
const BARE_SUMMARY = /^(|(test )?fail(ed|ure)?)$/i;

export function isFault(tag: string): boolean {
  return tag === 'failure' || tag === 'error';
}

export function hasFailedStatus({ status = '' }: Attributes): boolean {
  return /^(?:fail(?:ed|ure)?|error(?:ed)?)$/i.test(status);
}

export function itemOf(testcase: Case): Item {
  const { attributes, children } = testcase;
  const attemptAt = retriedAs(testcase);
  const entries = faultsOf(testcase).map((fault) => entryOf(fault, testcase));
  const failure = entries.find(({ test }) => test);
  if (failure) {
    const mention = { ...mentionOf(testcase, 'failed', failure.spots), message: failure.message };
    const { folders } = mention;
    return { entries: entries.map((entry) => ({ ...entry, folders })), mention, ran: 1, attemptAt };
  }

  const skip = children.find(({ name }) => name === 'skipped');
  if (skip ?? [attributes.status, attributes.result].some((word = '') => NOT_RUN.test(word))) {
    const ran = skip?.attributes.type === 'pytest.xfail' ? 1 : 0;
    return { entries, mention: mentionOf(testcase, 'skipped', []), ran };
  }
  const isFlaky = children.some(({ name }) => name.startsWith('flaky'));
  return {
    entries,
    ran: 1,
    attemptAt,
    ...(isFlaky && { mention: mentionOf(testcase, 'flaky', []) }),
  };
}

function faultsOf({ attributes, children }: Case): Child[] {
  // Some runners record the failure of a test that is marked as a known gap, and pass.
  const isKnownGap =
    attributes.status === 'disabled' ||
    children.some(({ name, attributes: { type } }) => name === 'skipped' && type === 'todo');
  if (isKnownGap) return [];
  // PHPUnit 9 writes a test without assertions as an error, and passes.
  const faults = children.filter(
    ({ name, attributes: { type } }) => isFault(name) && !type?.endsWith('RiskyTestError'),
  );
  const isUnexplained = faults.length === 0 && hasFailedStatus(attributes);
  return isUnexplained ? [{ name: 'failure', attributes: {}, text: '' }] : faults;
}

function entryOf(fault: Child, testcase: Case): Entry {
  const { attributes: test, suites, children } = testcase;
  const suite = suites.at(-1) ?? {};
  // CTest leaves the failure empty, and tells all in the test's output.
  const output = children.filter(({ name }) => name.startsWith('system-')).map(({ text }) => text);
  const trace = withoutColour(fault.text) || withoutColour(output.join('\n'));
  const message = messageOf(fault.attributes, trace);

  const [, line, column, isWarning] = LINT_ENTRY.exec(trace) ?? [];
  if (line !== undefined) {
    const spot = { path: suite.name ?? '', line: position(line), column: position(column) };
    return { level: isWarning ? 'warning' : 'error', message, spots: [spot] };
  }
  return {
    level: 'error',
    message,
    spots: [
      ...spotAt(fault.attributes.file, position(fault.attributes.line)),
      ...spotsIn(trace),
      ...spotsIn(fault.attributes.message ?? ''),
      ...declaredSpots(test, suite),
    ],
    test: {
      name: nameOf(testcase),
      // Node's runner gives every test the class name "test".
      suite: test.classname === 'test' ? suite.name : test.classname?.trim(),
      origin: test.file ?? suite.file ?? suite.name,
    },
  };
}

/** The summary, unless the text above the frames says the same and more. */
function messageOf({ message = '', type }: Attributes, trace: string): string {
  const summary = withoutColour(message);
  const lines = trace.split('\n').filter((line) => line.trim() !== '');
  const firstFrame = lines.findIndex((line) => FRAME_LINE.test(line));
  const opening = lines.slice(0, firstFrame < 0 ? undefined : firstFrame).slice(0, MESSAGE_LINES);
  const saysMore = BARE_SUMMARY.test(summary) || (firstFrame > 1 && opening[0]?.includes(summary));
  return (saysMore && opening.join('\n')) || summary || type || 'The test failed.';
}

function declaredSpots(test: Attributes, suite: Attributes): Spot[] {
  // pytest alone counts its lines from 0.
  const line = position(Number(test.line ?? test.lineno) + (suite.name === 'pytest' ? 1 : 0));
  const files = [test.file, suite.file, suite.filepath, test.classname, suite.name];
  return files.flatMap((path) => spotAt(path, line));
}

function spotAt(path: string | undefined, line: number | null): Spot[] {
  return path ? [{ path, line, column: null }] : [];
}

/** The parser leaves a reference to the escape character as it is written. */
function withoutColour(text: string): string {
  return stripVTControlCharacters(text.replace(/&#(27|x1b);/gi, '\x1b')).trim();
}
