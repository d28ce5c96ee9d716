import { isDecoration } from './clean.js';
import { DIGEST_LINES, type Material } from './digest.js';
import { anyOf, type Line } from './format.js';

export const ALARM_CUES = ['rror', 'ERROR', 'ERR!', 'FAIL', 'failed', 'Failed', 'atal', 'FATAL'];

const ALARM = /[eE]rror|ERR(?:OR|!)|FAIL|[fF]ailed|[fF]atal|FATAL|[wW]arning|WARN/;
const PLAIN_ALARM = anyOf(
  /^\W{0,8}(?:[eE]rror|ERROR|FAIL|[fF]atal|FATAL|npm (?:ERR!|error))/,
  /(?:Error|Exception|ERROR|FATAL)[:\]]|\bFAILED\b/,
);
const PASSING = /^\s*(?:[✓✔√]|ok \d|PASS\b|--- PASS|=== RUN|# Subtest)|(?:\.\.\. ok|PASSED)\b/;
const LINES_AFTER_AN_ALARM = 2;
const LAST_LINES = 8;

/** Numbers a stream's lines, folds repeats, and keeps the few that the digest may want. */
export class Outline {
  private length = 0;
  private previous: Line | undefined;
  private readonly first: Line[] = [];
  private readonly last: Line[] = [];
  /** By their wording without numbers, so that a flood of one message takes few places. */
  private readonly plainAlarms = new Map<string, Line>();
  private readonly otherAlarms = new Map<string, Line>();
  private readonly similarAlarms: Line[] = [];
  private readonly aftermath: Line[] = [];
  private owed = 0;

  /** Whether the lines that follow an alarm are still to come. */
  get attentive(): boolean {
    return this.owed > 0;
  }

  add(text: string, shown: string): Line {
    const line = { text, shown, index: this.length, count: 0 };
    const follows = this.owed > 0;
    if (follows) this.owed--;
    if (isDecoration(text)) return line;

    this.length++;
    if (this.previous?.shown === shown) {
      this.previous.count++;
      return line;
    }
    line.count = 1;
    this.previous = line;
    if (this.first.length <= DIGEST_LINES) this.first.push(line);
    if (this.last.push(line) > LAST_LINES) this.last.shift();
    if (follows) this.aftermath.push(line);
    return line;
  }

  skip(lines: number): void {
    this.length += lines;
    this.previous = undefined;
  }

  /** Considers a line that no format recognised. */
  notice(line: Line): void {
    if (line.count === 0 || !ALARM.test(line.text) || PASSING.test(line.text)) return;
    const plain = PLAIN_ALARM.test(line.text);
    const alarms = plain ? this.plainAlarms : this.otherAlarms;
    if (alarms.size >= DIGEST_LINES) return;
    const wording = line.text.replace(/\d+/g, '0');
    if (!alarms.has(wording)) {
      alarms.set(wording, line);
      if (plain) this.owed = LINES_AFTER_AN_ALARM;
    } else if (this.similarAlarms.length < DIGEST_LINES) {
      this.similarAlarms.push(line);
    }
  }

  material(): Omit<Material, 'errors' | 'warnings'> {
    const { length, first, last } = this;
    const plainAlarms = [...this.plainAlarms.values()];
    const otherAlarms = [...this.aftermath, ...this.otherAlarms.values(), ...this.similarAlarms];
    return { length, first, last, plainAlarms, otherAlarms };
  }
}
