import type { FolderTrail } from './folders.js';
import type { Block, Context, Line, Problem } from './format.js';
import { createFormats } from './formats/index.js';

const LINES_REMEMBERED = 8;
/** Of a long block, this many lines are kept from its start and at least as many from its end. */
const BLOCK_EDGE = 200;
/** A block that nothing ends must not slow the rest of the log. */
const BLOCK_LIMIT = 20_000;

/** A problem, with the lines around it and the folder that its tool had named. */
export interface Sighting {
  problem: Problem;
  block: readonly Line[];
  folder: string | undefined;
}

/** Cuts the output of one process into blocks, and has the formats read them. */
export class Channel implements Context {
  readonly before: Line[] = [];
  private readonly formats = createFormats();
  private block: Block | undefined;
  private lines: Line[] = [];
  private taken = 0;

  constructor(
    readonly knows: (path: string) => boolean,
    private readonly trail: FolderTrail,
    private readonly report: (sighting: Sighting) => void,
  ) {}

  get inBlock(): boolean {
    return this.block !== undefined;
  }

  read(line: Line): void {
    if (this.block?.takes(line, this.lines) && ++this.taken < BLOCK_LIMIT) {
      if (this.lines.push(line) > 3 * BLOCK_EDGE) this.lines.splice(BLOCK_EDGE, BLOCK_EDGE);
    } else {
      this.close();
      if (line.text !== '') this.open(line);
    }
    this.remember(line);
  }

  remember(line: Line): void {
    if (line.text !== '' && this.before.unshift(line) > LINES_REMEMBERED) this.before.pop();
  }

  close(): void {
    for (const problem of this.block?.read(this.lines) ?? []) {
      this.report({ problem, block: this.lines, folder: this.trail.current });
    }
    this.block = undefined;
  }

  private open(line: Line): void {
    for (const format of this.formats) {
      this.block = format.open(line, this);
      if (!this.block) continue;
      this.lines = [line];
      this.taken = 0;
      return;
    }
    this.trail.follow(line.text);
  }
}
