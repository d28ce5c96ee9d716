import type { Diagnostic } from '../../model/sensor.js';
import type { Excerpt } from './evidence.js';
import { DIAGNOSTICS_LIMIT } from './paths.js';

export const UNLOCATED_LIMIT = 50;

/** What is known of each line of a file. Most have one diagnostic, which then needs no key. */
type Lines = Map<number | null, Diagnostic | Set<string>>;

/** Problems of one kind, each once, in bounded memory. */
export class Shelf {
  readonly diagnostics: Diagnostic[] = [];
  readonly unlocated = new Set<string>();
  readonly excerpts: Excerpt[] = [];
  /** Of tests that failed just as an earlier one did, and so add only their names. */
  readonly titles: Excerpt[] = [];
  omitted = 0;
  private readonly seen = new Map<string, Lines>();

  /** Returns whether the diagnostic is news. */
  put(diagnostic: Diagnostic): boolean {
    if (this.has(diagnostic)) return false;
    if (this.diagnostics.length < DIAGNOSTICS_LIMIT) this.keep(diagnostic);
    else this.omitted++;
    return true;
  }

  has(diagnostic: Diagnostic): boolean {
    const known = this.seen.get(diagnostic.path)?.get(diagnostic.line);
    return known !== undefined && keysOf(known).has(keyOf(diagnostic));
  }

  putUnlocated(message: string): boolean {
    const { size } = this.unlocated;
    return size < UNLOCATED_LIMIT && this.unlocated.add(message).size > size;
  }

  private keep(diagnostic: Diagnostic): void {
    const { path, line } = diagnostic;
    let lines = this.seen.get(path);
    if (!lines) this.seen.set(path, (lines = new Map() as Lines));
    const known = lines.get(line);
    lines.set(line, known ? keysOf(known).add(keyOf(diagnostic)) : diagnostic);
    this.diagnostics.push(diagnostic);
  }
}

function keyOf({ column, message }: Diagnostic): string {
  return `${column}:${message}`;
}

function keysOf(known: Diagnostic | Set<string>): Set<string> {
  return known instanceof Set ? known : new Set([keyOf(known)]);
}
