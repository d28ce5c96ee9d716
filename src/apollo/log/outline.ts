import { isDecoration } from './clean.js';
import type { Line } from './format.js';
import { STEP_EXIT, STEP_START } from './job-steps.js';
import { shapeOf, signOf } from './signs.js';
import { LINES_READ_FIRST } from './skimmer.js';

const LAST_LINES = 2000;
const LINES_IN_THE_MIDDLE = 3000;
const LINES_AFTER_AN_ALARM = 12;
/** Enough to show that a message is no rarity, and too few to crowd out others. */
const ALARMS_OF_ONE_SHAPE = 8;
export const LINES_AT_AN_EDGE = 80;
const EDGES_KEPT = 100;
const WORDS_OF_A_SHAPE = 4;

/** Numbers a stream's lines and folds repeats. Keeps its start, its end, and the alarms between. */
export class Outline {
  /** How many lines the stream has, without decoration. */
  length = 0;
  private added = 0;
  private previous: Line | undefined;
  private isAfterBreak = false;
  private readonly kept = new Set<Line>();
  private last: Line[] = [];
  private readonly shapes = new Map<string, number>();
  private owed = 0;
  private edges = 0;

  /** Whether the lines that follow an alarm are still to come. */
  get attentive(): boolean {
    return this.owed > 0;
  }

  /** Some are listed twice. */
  get lines(): Line[] {
    return [...this.kept, ...this.last.slice(-LAST_LINES)];
  }

  add(text: string, shown: string): Line {
    const line = { text, shown, index: this.length, count: 0, isAfterBreak: this.isAfterBreak };
    this.added++;
    const follows = this.owed > 0;
    if (follows) this.owed--;
    this.isAfterBreak = isDecoration(text);
    if (this.isAfterBreak) return line;

    this.length++;
    if (this.previous?.shown === shown) {
      this.previous.count++;
      return line;
    }
    line.count = 1;
    this.previous = line;
    if (follows || this.added <= LINES_READ_FIRST) this.kept.add(line);
    if (this.last.push(line) > 2 * LAST_LINES) this.last = this.last.slice(-LAST_LINES);
    return line;
  }

  skip(lines: number): void {
    this.length += lines;
    this.previous = undefined;
  }

  /** Keeps the latest line if it speaks of trouble. Mere complaints get half of the room. */
  notice(line: Line): void {
    if (line.count === 0 || this.added <= LINES_READ_FIRST) return;
    this.keepEdgesOfStep(line);
    const room = LINES_READ_FIRST + LINES_IN_THE_MIDDLE - this.kept.size;
    if (room <= 0) return;
    const shape = shapeOf(line.text, WORDS_OF_A_SHAPE);
    const seen = this.shapes.get(shape) ?? 0;
    if (seen === ALARMS_OF_ONE_SHAPE) return;
    const sign = signOf(line);
    if (sign !== 'alarm' && (sign !== 'complaint' || room < LINES_IN_THE_MIDDLE / 2)) return;
    this.shapes.set(shape, seen + 1);
    for (const near of this.last.slice(-2)) this.kept.add(near);
    this.owed = Math.max(this.owed, sign === 'alarm' ? LINES_AFTER_AN_ALARM : 2);
  }

  /** In a job's log, a failed step's end may lie far from the log's. */
  private keepEdgesOfStep({ shown }: Line): void {
    const isStart = shown.includes(STEP_START);
    if (!(isStart || shown.includes(STEP_EXIT)) || ++this.edges > EDGES_KEPT) return;
    for (const near of this.last.slice(isStart ? -1 : -LINES_AT_AN_EDGE)) this.kept.add(near);
    if (isStart) this.owed = LINES_AT_AN_EDGE / 2;
  }
}
