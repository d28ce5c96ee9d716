import { isLibraryPath, type PathResolver } from './paths.js';
import { isForeignFrame } from './signs.js';

const FRAME = /(?:\t|\s\s)(?:at \S|from [/\w].*:\d+:in )/;
const FILE_NAME = /[(/\\ ]([^(/\\ :]+):(?:line )?\d/;
const DEBUGGING = /^.{0,40}?\d\d:\d\d:\d\d.{1,24}?\b(?:DEBUG|TRACE)\b/;
const PASSED = /^[\w./]+(?:(?: > |::).* (?:PASSED|STARTED)| > .* SKIPPED)(?:\r*$| +\[)/;
const WARNED_OF = /^(\/[^:]*):[\d:]+ warning: /;
const FRAMES_READ = 3;
const OWN_FRAMES_READ = 3;

/** Most cued lines of a real log locate nothing: deep frames, and chatter. */
export class Surplus {
  private depth = 0;
  private own = 0;

  constructor(private readonly paths: PathResolver) {}

  /** A deep frame counts while its stack has few that may be the repository's. */
  includes(raw: string, inReport: boolean, wantsFrames: boolean): boolean {
    const frame = raw.search(FRAME);
    if (frame < 0) {
      this.depth = this.own = 0;
      return !inReport && isChatter(raw);
    }
    if (!wantsFrames) return true;
    const isOwn = this.own < OWN_FRAMES_READ && this.mayBeOwn(raw.slice(frame));
    if (isOwn) this.own++;
    return ++this.depth > FRAMES_READ && !isOwn;
  }

  private mayBeOwn(frame: string): boolean {
    const name = FILE_NAME.exec(frame)?.[1];
    if (name === undefined) return frame.includes('\x1b');
    return this.paths.filesNamed(name).length > 0 && !isForeignFrame(frame);
  }
}

/** A debugging entry, a test that did not fail, or a warning about installed code. */
function isChatter(raw: string): boolean {
  const path = WARNED_OF.exec(raw)?.[1];
  return path === undefined ? DEBUGGING.test(raw) || PASSED.test(raw) : isLibraryPath(path);
}
