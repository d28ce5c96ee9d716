import type { FolderTrail } from './folders.js';
import type { Block, Context, Line, Problem } from './format.js';
import { createFormats } from './formats/index.js';
import { Hunches } from './hunches.js';

const LINES_REMEMBERED = 20;
/** Of a long block, this many lines are kept from its start and at least as many from its end. */
const BLOCK_EDGE = 200;
/** A block that nothing ends must not slow the rest of the log. */
const BLOCK_LIMIT = 20_000;

/** A problem, with the lines around it and the folder that its tool had named. */
export interface Sighting {
  problem: Problem;
  block: readonly Line[];
  folder: string | undefined;
  packageName: string | undefined;
}

/** Cuts the output of one process into blocks, and has the formats read them. */
export class Channel implements Context {
  private readonly latest: Line[] = [];
  private readonly formats = createFormats();
  private readonly hunches = new Hunches(this);
  private block: Block | undefined;
  private lines: Line[] = [];
  private taken = 0;

  constructor(
    readonly knows: (path: string) => boolean,
    readonly wantsGuesses: () => boolean,
    private readonly trail: FolderTrail,
    private readonly report: (sighting: Sighting) => void,
  ) {}

  get before(): Line[] {
    return this.latest.slice(-LINES_REMEMBERED).reverse();
  }

  /** Whether the last line belongs to a report that was recognised for certain. */
  get inReport(): boolean {
    return this.block !== undefined && !this.block.yields?.();
  }

  get inBlock(): boolean {
    return this.block !== undefined;
  }

  get needsOnlyCues(): boolean {
    return this.block?.needsOnlyCues?.() === true;
  }

  get endsAtMargin(): boolean {
    return this.block?.endsAtMargin === true;
  }

  read(line: Line, isCued: boolean): void {
    const isFutile = !isCued && this.endsAtMargin;
    const continues = this.block?.takes(line, this.lines) === true && ++this.taken < BLOCK_LIMIT;
    if (!continues) this.close();
    const mayOpen = continues ? this.block?.yields?.() : !isFutile;
    const next = mayOpen ? this.open(line) : undefined;
    if (next) {
      this.close();
      this.block = next;
      this.lines = [line];
      this.taken = 0;
    } else if (continues && this.lines.push(line) > 3 * BLOCK_EDGE) {
      this.lines.splice(BLOCK_EDGE, BLOCK_EDGE);
    }
    const isLeft = isCued && line.text !== '' && !this.inReport;
    const hunch = isLeft && this.wantsGuesses() && this.hunches.read(line);
    if (hunch) this.tell(hunch, []);
    this.remember(line);
  }

  remember(line: Line): void {
    if (line.text === '' || this.latest.push(line) < 2 * LINES_REMEMBERED) return;
    this.latest.splice(0, LINES_REMEMBERED);
  }

  close(): void {
    for (const problem of this.block?.read(this.lines) ?? []) this.tell(problem, this.lines);
    this.block = undefined;
  }

  private tell(problem: Problem, block: readonly Line[]): void {
    const { current: folder, packageName } = this.trail;
    this.report({ problem, block, folder, packageName });
  }

  private open(line: Line): Block | undefined {
    if (line.text === '') return undefined;
    const block = this.formats.open(line, this);
    if (!block) this.trail.follow(line.text);
    return block;
  }
}
