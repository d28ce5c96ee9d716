import type { PathResolver } from './paths.js';
import { isForeignFrame } from './signs.js';

const FRAME = /(?:\t|\s\s)at \S/;
const FRAMES_READ = 6;
const OWN_FRAMES_READ = 3;

/** Most cued lines of a real log are the depths of its stack traces, which locate nothing. */
export class DeepFrames {
  private depth = 0;
  private own = 0;

  constructor(private readonly paths: PathResolver) {}

  /** Must see each line. A deep frame counts while the stack has few that may be the repository's. */
  isSurplus(raw: string): boolean {
    if (!FRAME.test(raw)) {
      this.depth = this.own = 0;
      return false;
    }
    const isOwn = this.own < OWN_FRAMES_READ && this.mayBeOwn(raw);
    if (isOwn) this.own++;
    return ++this.depth > FRAMES_READ && !isOwn;
  }

  private mayBeOwn(raw: string): boolean {
    const name = /[(/\\ ]([^(/\\ :]+):(?:line )?\d/.exec(raw.slice(raw.search(FRAME)))?.[1];
    if (raw.includes('\x1b') && name === undefined) return true;
    return name !== undefined && this.paths.filesNamed(name).length > 0 && !isForeignFrame(raw);
  }
}
