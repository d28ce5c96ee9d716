import { anyOf, pattern } from './format.js';
import { COMPILER_LINE } from './formats/one-line.js';
import type { Prefix } from './workspaces.js';

/** No logger starts a line so. */
const TASK = anyOf(
  pattern(
    anyOf(/(?:@[\w.-]+\/)?[a-z][\w-]*:/, /[\w@.-]+\/[\w/-]+ /),
    /(?:test|lint|build|check|typecheck|e2e)[\w:-]{0,40}:/, // Turborepo, pnpm
  ),
  /@[\w.-]+\/[\w.-]+:/, // Lerna
  /\[[^\]/]{1,80}\/[^\]]{1,80}\] +\|/, // act
);
const NAME = anyOf(
  /\[(?!warn|error|info|debug|note|success)[a-z@][\w:./-]{0,60} *\]:?/, // concurrently, npm-run-all, Melos
  /[a-z][\w.-]{0,60} +\|/, // docker compose, foreman
);
const CLOCK = /\[?(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d(?:[.,]\d+)?\]?/;
const LABEL = pattern('^(?:(', TASK, ')|(', NAME, ')|', CLOCK, ')(?: |$)');
/** No logger pads its tag, leaves it alone on a line, or follows it with npm's or Prettier's. */
const TELLTALE = /^\[[^\]]*(?: \]|\](?: > | \[warn\] ))/;
const BLANK_OR_RULE = /^(?:$|===|---)/;
const SIGHTINGS_NEEDED = 3;
const LABELS_KEPT = 500;

/** Tells what a runner puts before every line from what a logger or a sentence may start with. */
export class Labels {
  private readonly sightings = new Map<string, number>();

  prefixOf(text: string): Prefix | undefined {
    const found = LABEL.exec(text);
    if (!found) return undefined;
    const [{ length }, task, name] = found;
    if (task) return { label: task, length };

    const key = name ?? found[0].trimEnd().replace(/\d/g, '0');
    let seen = this.sightings.get(key) ?? 0;
    if (seen < SIGHTINGS_NEEDED) {
      const rest = text.slice(length);
      const isCertain = BLANK_OR_RULE.test(rest) || TELLTALE.test(text) || COMPILER_LINE.test(rest);
      if (isCertain) seen = SIGHTINGS_NEEDED;
      else if (name) seen++;
      if (this.sightings.size < LABELS_KEPT) this.sightings.set(key, seen);
    }
    return seen < SIGHTINGS_NEEDED ? undefined : { label: name ?? '', length };
  }
}
