import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { plural } from '../../model/words.js';
import { ForeignFile, position, type Item, type Text } from './entry.js';
import {
  hasFailedStatus,
  isFault,
  itemOf,
  type Attributes,
  type Case,
  type Child,
} from './junit-case.js';

const LONGEST_TEXT = 64 * 1024;
const MOST_CHILDREN = 100;

/** Test runners copy colour codes and HTML into their reports, although XML forbids them. */
const TOLERATED =
  /disallowed character\.|malformed character entity|undefined entity|duplicate attribute|"]]>" is disallowed/;
/** A loop over packages may append one report to another. */
const APPENDED = /XML declaration must be at the start|expected one of|only one root/;
/** What a suite's header may count as failed. */
const COUNTED = /^(?:failure|error|(?:flaky|rerun)(?:Failure|Error))$/;

interface Suite extends Pick<Child, 'name' | 'attributes'> {
  /** How many faults the report had shown before it. */
  faultsBefore: number;
}

/** Reads JUnit XML as it streams in. Throws if it is cut short or is some other document. */
export async function readJUnit(text: Text, take: (item: Item) => void): Promise<void> {
  const parser = new SaxesParser();
  const reader = new SuiteReader(take);
  parser.on('error', (error) => {
    if (!TOLERATED.test(error.message) && !APPENDED.test(error.message)) throw error;
  });
  parser.on('opentag', (tag) => reader.open(tag));
  parser.on('text', (piece) => reader.text(piece));
  parser.on('cdata', (piece) => reader.text(piece));
  parser.on('closetag', (tag) => reader.close(tag));

  // The parser has no limit of its own on the text that it gathers, and a test may print any amount.
  const gathered = parser as unknown as { text: string };
  for await (const piece of text()) {
    parser.write(piece);
    if (gathered.text.length > LONGEST_TEXT) gathered.text = gathered.text.slice(0, LONGEST_TEXT);
  }
  parser.close();
  reader.end();
}

/** Gathers each test case, and holds the suites' headers against the cases. */
class SuiteReader {
  private readonly suites: Suite[] = [];
  private testcase: Case | undefined;
  private child: Child | undefined;
  private faults = 0;
  private hasCases = false;
  /** The most that any header counts, of failures that no case shows and of tests that ran. */
  private readonly counted = { unshown: 0, ran: 0 };
  /** gotestsum counts every line of the toolchain's stderr among its `errors`. */
  private isGo = false;

  constructor(private readonly take: (item: Item) => void) {}

  open({ name, attributes }: SaxesTagPlain): void {
    if (COUNTED.test(name) || (name === 'testcase' && hasFailedStatus(attributes))) this.faults++;
    if (isSuite(name)) this.suites.push({ name, attributes, faultsBefore: this.faults });
    else if (this.suites.length === 0) {
      throw new ForeignFile(`its root is <${name}>, not <testsuites> or <testsuite>`);
    } else if (name === 'testcase') {
      this.endCase();
      this.testcase = this.caseOf(attributes);
    } else if (name === 'property') this.isGo ||= attributes.name === 'go.version';
    else if (this.testcase ?? isFault(name)) this.child ??= { name, attributes, text: '' };
  }

  text(piece: string): void {
    if (this.child) this.child.text += piece.slice(0, LONGEST_TEXT - this.child.text.length);
  }

  close({ name }: SaxesTagPlain): void {
    if (name === this.child?.name) this.endChild(this.child);
    else if (name === 'testcase') this.endCase();
    else if (isSuite(name)) this.endSuite();
  }

  end(): void {
    this.take({ entries: [], ran: this.hasCases ? 0 : this.counted.ran });
    if (this.counted.unshown === 0) return;
    const name = `${plural(this.counted.unshown, 'test')} that the report counts as failed`;
    const message = 'The report gives no details.';
    this.take({
      entries: [{ level: 'error', message, spots: [], test: { name } }],
      mention: { test: name, frames: [], folders: [] },
      ran: 1,
    });
  }

  private caseOf(attributes: Attributes): Case {
    const suites = this.suites.filter(({ name }) => name === 'testsuite');
    return { attributes, suites: suites.map((suite) => suite.attributes), children: [] };
  }

  private endChild(child: Child): void {
    this.child = undefined;
    const { children } = this.testcase ?? {};
    // A suite that cannot be loaded has a fault of its own.
    if (!children) this.report({ ...this.caseOf({}), children: [child] });
    else if (children.filter(({ name }) => name === child.name).length < MOST_CHILDREN) {
      children.push(child);
    }
  }

  private endCase(): void {
    if (this.testcase) this.report(this.testcase);
    this.testcase = undefined;
  }

  private report(testcase: Case): void {
    this.hasCases = true;
    this.take(itemOf(testcase));
  }

  private endSuite(): void {
    const { attributes, faultsBefore = 0 } = this.suites.pop() ?? {};
    const count = (name: string): number => position(attributes?.[name]) ?? 0;
    const failed = count('failures') + (this.isGo ? 0 : count('errors'));
    const { counted } = this;
    // A header may count attempts or assertions, so it has a say only where no case shows a fault.
    if (this.faults === faultsBefore) counted.unshown = Math.max(counted.unshown, failed);
    counted.ran = Math.max(counted.ran, count('tests') - count('skipped') - count('disabled'));
  }
}

function isSuite(name: string): boolean {
  return name === 'testsuites' || name === 'testsuite';
}
