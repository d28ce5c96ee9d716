import type { SensorListener } from '../model/sensor-listener.js';
import type { Sensor, SensorResult } from '../model/sensor.js';
import { shorten } from '../model/words.js';
import { duration } from '../report/labels.js';
import { withoutControls } from '../report/markdown.js';
import type { TerminalView } from '../report/terminal.js';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;

/** One line for each sensor as it ends, for a stream that is no terminal. */
export function plainProgress(stream: NodeJS.WriteStream, view: TerminalView): SensorListener {
  return {
    started: () => undefined,
    finished: (result) => void stream.write(`${view.sensorLine(result)}\n`),
  };
}

/** A line for each sensor that is redrawn while any runs, and erased before the report. */
export class LiveProgress implements SensorListener {
  private readonly running = new Map<string, number>();
  private readonly ended: SensorResult[] = [];
  private drawn = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly stream: NodeJS.WriteStream) {}

  started({ name }: Sensor): void {
    this.running.set(name, Date.now());
    this.timer ??= setInterval(() => this.draw(), FRAME_MS).unref();
    this.draw();
  }

  finished(result: SensorResult): void {
    this.running.delete(result.name);
    this.ended.push(result);
    if (this.running.size === 0) {
      clearInterval(this.timer);
      this.timer = undefined;
    }
    this.draw();
  }

  private draw(): void {
    const now = Date.now();
    const spinner = SPINNER[Math.floor(now / FRAME_MS) % SPINNER.length];
    const ended = this.ended.map(
      ({ name, status }) =>
        `${status === 'PASS' ? '✓' : status === 'SKIP' ? '-' : '✗'} ${name}  ${status}`,
    );
    const running = [...this.running].map(
      ([name, start]) => `${spinner} ${name}  ${duration(now - start)}`,
    );
    // A line that wraps or scrolls away could not be erased again.
    const lines = (running.length > 0 ? [...ended, ...running] : [])
      .slice(1 - (this.stream.rows || 24))
      .map((line) => `${shorten(withoutControls(line), (this.stream.columns || 80) - 1)}\n`);
    this.stream.write(`${this.drawn > 0 ? `\x1b[${this.drawn}F\x1b[J` : ''}${lines.join('')}`);
    this.drawn = lines.length;
  }
}
