import type { Reading } from './disguises.js';
import { KEY_PATTERNS } from './key-shapes.js';
import { SecretSieve } from './sieve.js';
import { spellingsOf } from './spellings.js';
import { SHORTEST_SECRET } from './values.js';

/** Where a secret starts in a text, and where it ends. */
export type Span = [start: number, end: number];

/** Finds some secrets, in all their spellings, and any well-known key. */
export class SecretFinder {
  readonly sieve: SecretSieve;
  private readonly literals: string[];
  private readonly pattern: RegExp;

  constructor(secrets: readonly string[]) {
    this.literals = [...new Set(secrets.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
    this.pattern = new RegExp([...this.literals.map(escaped), ...KEY_PATTERNS].join('|'), 'g');
    this.sieve = new SecretSieve(this.literals.map((literal) => Buffer.from(literal, 'latin1')));
  }

  find(readings: readonly Reading[]): Span[] {
    const spans: Span[] = [];
    for (const { text, origin } of readings) {
      // `matchAll` would copy the pattern for each of a result's many strings.
      for (let match; (match = this.pattern.exec(text));) {
        spans.push([origin(match.index), origin(this.pattern.lastIndex - 1) + 1]);
      }
    }
    return spans;
  }

  /** The beginnings of secrets that were cut off where a text was shortened. */
  findCut(text: string): Span[] {
    if (!text.includes('…')) return [];
    return [...text.matchAll(/…/g)].flatMap(({ index: end }) =>
      this.literals.flatMap((literal): Span[] => {
        const head = literal.slice(0, SHORTEST_SECRET);
        const start = text.indexOf(head, end - literal.length);
        const isCut = start >= 0 && start + head.length <= end;
        return isCut && literal.startsWith(text.slice(start, end)) ? [[start, end]] : [];
      }),
    );
  }
}

function escaped(literal: string): string {
  return literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
