import { COMPILER_LINE } from './formats/one-line.js';
import type { Prefix } from './workspaces.js';

const LABEL = /^\[(?!warn|error|info|debug|note)([a-z][\w:.-]{0,60}) *\](?: |$)/;
/** No logger pads its tag, leaves it alone on a line, or follows it with npm's or Prettier's. */
const TELLTALE = /^\[[^\]]*(?: \]|\](?:$| > | \[warn\] ))/;
const LABELS_KEPT = 100;

/** The `[name]` that concurrently and npm-run-all put before each line, as loggers also do. */
export class Labels {
  private readonly known = new Set<string>();

  prefixOf(text: string): Prefix | undefined {
    const [whole, label] = LABEL.exec(text) ?? [];
    if (whole === undefined || label === undefined) return undefined;
    const isCertain = TELLTALE.test(text) || COMPILER_LINE.test(text.slice(whole.length));
    if (isCertain && this.known.size < LABELS_KEPT) this.known.add(label);
    return this.known.has(label) ? { label, length: whole.length } : undefined;
  }
}
