import { createHash } from 'node:crypto';
import { recordSchema, type CommentRecord, type Streaks } from '../model/record.js';
import type { Result } from '../model/result.js';
import { summary, type SummaryOptions } from './summary.js';

const COMMENT_BYTES = 65_000;
const RECORD_LINE = /^[^\n]*\n<!-- record:([\w+/=]+) -->/;

/** The first line of the comment of the gate called `name`. */
export function markerOf(name: string | undefined): string {
  if (name === undefined) return '<!-- pantheon-gate -->';
  const isPlain = /^\w+([ .-]\w+)*$/.test(name);
  return `<!-- pantheon-gate:${isPlain ? name : createHash('sha256').update(name).digest('hex').slice(0, 16)} -->`;
}

/** Whatever the gate's name. */
export function isGateComment(body: string): boolean {
  return body.startsWith('<!-- pantheon-gate');
}

export function commentBody(
  result: Result,
  options: SummaryOptions & { streaks: Streaks },
): string {
  const hidden = `${markerOf(options.name)}\n${recordLine(options.streaks.record)}\n`;
  return hidden + summary(result, { ...options, bytes: COMMENT_BYTES - Buffer.byteLength(hidden) });
}

/** A comment as it reads now, with another record. */
export function withRecord(body: string, record: CommentRecord): string {
  return body.replace(/<!-- record:[\w+/=]+ -->/, recordLine(record));
}

function recordLine(record: CommentRecord): string {
  return `<!-- record:${Buffer.from(JSON.stringify(record)).toString('base64')} -->`;
}

/** Undefined for a record that is missing or damaged, so that the count starts afresh. */
export function recordIn(body: string): CommentRecord | undefined {
  try {
    const json: unknown = JSON.parse(
      Buffer.from(RECORD_LINE.exec(body)?.[1] ?? '', 'base64').toString(),
    );
    return recordSchema.parse(json);
  } catch {
    return undefined;
  }
}
