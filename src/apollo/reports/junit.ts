import { stripVTControlCharacters } from 'node:util';
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { plural } from '../../model/words.js';
import type { Mention } from '../tests/mention.js';
import { position, type Entry, type Report, type Spot } from './entry.js';
import { mentionOf, type Attributes } from './junit-names.js';
import { spotsIn } from './trace.js';

const LONGEST_TRACE = 64 * 1024;
const MESSAGE_LINES = 8;

/** Test runners copy colour codes into their reports, although XML forbids them. */
const TOLERATED = /disallowed character\.|malformed character entity/;
const OUTCOMES = new Map<string, 'skipped' | 'flaky'>([
  ['skipped', 'skipped'],
  ['flakyFailure', 'flaky'],
  ['flakyError', 'flaky'],
]);
const FRAME_LINE = /^\s*(at |❯ |# )/;
const ESLINT_ENTRY = /^line (\d+), col (\d+), (Error|Warning) - /;

/** Reads JUnit XML as it streams in. Throws if it is cut short or is some other document. */
export async function readJUnit(text: AsyncIterable<string>): Promise<Report> {
  const parser = new SaxesParser();
  const entries: Entry[] = [];
  const mentions: Mention[] = [];
  const open: SaxesTagPlain[] = [];
  let trace: string | undefined;
  let countedFailures = 0;
  let excused = false;

  parser.on('error', (error) => {
    if (!TOLERATED.test(error.message)) throw error;
  });
  parser.on('opentag', (tag) => {
    if (open.length === 0 && !isSuite(tag)) {
      throw new Error(`its root is <${tag.name}>, not <testsuites> or <testsuite>`);
    }
    open.push(tag);
    const { failures, errors, type } = tag.attributes;
    if (isSuite(tag)) countedFailures ||= (position(failures) ?? 0) + (position(errors) ?? 0);
    if (isFailure(tag)) trace = '';
    // Node's runner records the failure of a test that is marked as still to do.
    if (tag.name === 'skipped' && type === 'todo') excused = true;
  });
  const onText = (piece: string): void => {
    if (trace !== undefined) trace += piece.slice(0, LONGEST_TRACE - trace.length);
  };
  parser.on('text', onText);
  parser.on('cdata', onText);
  let sawFailure = false;
  parser.on('closetag', (tag) => {
    open.pop();
    if (tag.name === 'testcase') excused = false;
    const outcome = OUTCOMES.get(tag.name);
    if (outcome) mentions.push(mentionOf(open, outcome, []));
    if (!isFailure(tag)) return;
    if (!excused) {
      const entry = entryOf(tag.attributes, trace ?? '', open);
      entries.push(entry);
      if (entry.test) {
        mentions.push({ ...mentionOf(open, 'failed', entry.spots), message: entry.message });
      }
    }
    sawFailure = true;
    trace = undefined;
  });

  for await (const piece of text) parser.write(piece);
  parser.close();
  if (sawFailure || countedFailures === 0) return { entries, mentions };
  const name = `${plural(countedFailures, 'test')} that the report counts as failed`;
  const message = 'The report gives no details.';
  return {
    entries: [{ level: 'error', message, spots: [], test: { name } }],
    mentions: [...mentions, { test: name, frames: [], folders: [] }],
  };
}

function isSuite({ name }: SaxesTagPlain): boolean {
  return name === 'testsuites' || name === 'testsuite';
}

function isFailure({ name }: SaxesTagPlain): boolean {
  return name === 'failure' || name === 'error';
}

function entryOf(failure: Attributes, rawTrace: string, ancestors: SaxesTagPlain[]): Entry {
  const test: Attributes = ancestors.findLast(({ name }) => name === 'testcase')?.attributes ?? {};
  const suite: Attributes = ancestors.findLast(isSuite)?.attributes ?? {};
  const trace = withoutColour(rawTrace);
  const message = messageOf(failure, trace);

  const [, line, column, level] = ESLINT_ENTRY.exec(trace) ?? [];
  if (level !== undefined) {
    const spot = { path: suite.name ?? '', line: position(line), column: position(column) };
    return { level: level === 'Error' ? 'error' : 'warning', message, spots: [spot] };
  }
  return {
    level: 'error',
    message,
    spots: [...spotsIn(trace), ...declaredSpots(test, suite)],
    test: {
      name: test.name?.trim() || suite.name || 'unnamed test',
      // Node's runner gives every test the class name "test".
      suite: test.classname === 'test' ? suite.name : test.classname?.trim(),
    },
  };
}

/** The summary, unless the text above the frames says the same and more. */
function messageOf({ message = '', type }: Attributes, trace: string): string {
  const summary = withoutColour(message);
  const lines = trace.split('\n').filter((line) => line.trim() !== '');
  const firstFrame = lines.findIndex((line) => FRAME_LINE.test(line));
  const opening = lines.slice(0, firstFrame < 0 ? undefined : firstFrame).slice(0, MESSAGE_LINES);
  const isBare = /^(|(test )?fail(ed|ure)?)$/i.test(summary);
  const saysMore = firstFrame > 1 && opening[0]?.includes(summary);
  return ((isBare || saysMore) && opening.join('\n')) || summary || type || 'The test failed.';
}

function declaredSpots(test: Attributes, suite: Attributes): Spot[] {
  const own = test.file ? [{ path: test.file, line: position(test.line), column: null }] : [];
  const files = [suite.file, suite.filepath, test.classname, suite.name];
  return [...own, ...files.flatMap((path) => (path ? [{ path, line: null, column: null }] : []))];
}

/** The parser leaves a reference to the escape character as it is written. */
function withoutColour(text: string): string {
  return stripVTControlCharacters(text.replace(/&#(27|x1b);/gi, '\x1b')).trim();
}
