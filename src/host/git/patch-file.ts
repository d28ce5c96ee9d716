import { closeSync, openSync, readSync } from 'node:fs';
import { NEWLINE } from '../../model/lines.js';

export const FILE_HEADER = 'diff --git ';

/** The memory for a diff's lines. In a larger change the largest edits go unread. */
const ROOM = 64 * 2 ** 20;
const BYTES_A_LINE = 100;
const LONGEST_HEADER = 64 * 1024;
const STEP = 2 ** 20;

interface Span {
  start: number;
  size: number;
  lines: number;
}

/** Each file's part of the patch in `file`; only its start, where there is no room for its lines. */
export function* sectionsIn(file: string): Generator<{ text: string; isWhole: boolean }> {
  const descriptor = openSync(file, 'r');
  try {
    const spans = spansIn(descriptor);
    const whole = fitting(spans);
    for (const span of spans) {
      const isWhole = whole.has(span);
      const bytes = Buffer.alloc(Math.min(span.size, isWhole ? Infinity : LONGEST_HEADER));
      readSync(descriptor, bytes, { position: span.start });
      yield { text: bytes.toString(), isWhole };
    }
  } finally {
    closeSync(descriptor);
  }
}

function spansIn(descriptor: number): Span[] {
  const spans: Span[] = [];
  const buffer = Buffer.alloc(STEP + FILE_HEADER.length);
  let open = { start: 0, lines: 0 };
  for (let position = 0; ; position += STEP) {
    const chunk = buffer.subarray(0, readSync(descriptor, buffer, { position }));
    for (let at = 0; (at = chunk.indexOf(NEWLINE, at) + 1) > 0 && at <= STEP;) {
      open.lines++;
      if (chunk[at] !== FILE_HEADER.charCodeAt(0)) continue;
      if (chunk.toString('latin1', at, at + FILE_HEADER.length) !== FILE_HEADER) continue;
      spans.push({ ...open, size: position + at - open.start });
      open = { start: position + at, lines: 0 };
    }
    if (chunk.length > STEP) continue;
    const size = position + chunk.length - open.start;
    return size > 0 ? [...spans, { ...open, size }] : spans;
  }
}

/** The spans for whose lines there is room, taken from the smallest up. */
function fitting(spans: readonly Span[]): Set<Span> {
  const costOf = ({ size, lines }: Span): number => size + lines * BYTES_A_LINE;
  let room = ROOM;
  return new Set(
    spans.toSorted((a, b) => costOf(a) - costOf(b)).filter((span) => (room -= costOf(span)) >= 0),
  );
}
