import type { ChangedFile, Hunk } from '../../model/change.js';
import { NEWLINE } from '../../model/lines.js';

const FILE_HEADER = 'diff --git ';
const HUNK_HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))? @@/;
const ESCAPES: Record<string, string> = {
  a: '\x07',
  b: '\b',
  t: '\t',
  n: '\n',
  v: '\v',
  f: '\f',
  r: '\r',
};

/** The memory for a diff's lines. In a larger change the largest edits go unread. */
const ROOM = 64 * 2 ** 20;
const BYTES_A_LINE = 100;

export interface Patch {
  files: ChangedFile[];
  /** The paths whose contents git left out. */
  binary: Set<string>;
}

/** Reads the output of `git diff --unified=0`. */
export function parsePatch(output: Buffer): Patch {
  const files = new Map<string, ChangedFile>();
  const binary = new Set<string>();
  const all = [...sections(output)];
  const read = fitting(all);
  for (const section of all) {
    const firstHunk = section.indexOf('\n@@');
    const headerEnd = firstHunk < 0 ? section.length : firstHunk;
    const header = section.toString('utf8', 0, headerEnd).split('\n');
    const isRead = read.has(section) || firstHunk < 0;
    const hunks = isRead ? parseHunks(section.toString('utf8', headerEnd).split('\n')) : [];
    const file: ChangedFile = { ...identify(header), hunks, ...(!isRead && { tooLarge: 'diff' }) };
    if (header.some((line) => line.startsWith('Binary files '))) binary.add(file.path);

    // A file that becomes a link is printed as a deletion and an addition.
    const earlier = files.get(file.path);
    files.set(
      file.path,
      earlier
        ? { ...earlier, ...file, status: 'modified', hunks: [...earlier.hunks, ...hunks] }
        : file,
    );
  }
  return { files: [...files.values()], binary };
}

function* sections(output: Buffer): Generator<Buffer> {
  for (let start = 0; start < output.length;) {
    const next = output.indexOf(`\n${FILE_HEADER}`, start);
    const end = next < 0 ? output.length : next + 1;
    yield output.subarray(start, end);
    start = end;
  }
}

/** The sections for whose lines there is room, taken from the smallest up. */
function fitting(all: readonly Buffer[]): Set<Buffer> {
  const kept = new Set<Buffer>();
  let room = ROOM;
  for (const section of all.toSorted((a, b) => a.length - b.length)) {
    let cost = section.length;
    for (let at = 0; cost <= room && (at = section.indexOf(NEWLINE, at) + 1) > 0;)
      cost += BYTES_A_LINE;
    if (cost > room) continue;
    room -= cost;
    kept.add(section);
  }
  return kept;
}

function identify(header: string[]): Omit<ChangedFile, 'hunks'> {
  const field = (label: string): string | undefined =>
    header.find((line) => line.startsWith(label))?.slice(label.length);

  const [from, to] = [field('rename from '), field('rename to ')];
  if (from !== undefined && to !== undefined) {
    return { path: unquote(to), previousPath: unquote(from), status: 'renamed' };
  }
  // "a/NAME b/NAME": the halves are equal, whatever spaces the name holds.
  const names = field(FILE_HEADER) ?? '';
  const path = unquote(names.slice(0, (names.length - 1) / 2)).slice('a/'.length);
  if (field('new file mode')) return { path, status: 'added' };
  return { path, status: field('deleted file mode') ? 'deleted' : 'modified' };
}

function parseHunks(lines: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let baseLine = 0;
  for (const line of lines) {
    const hunk = hunks.at(-1);
    const text = line.slice(1, line.endsWith('\r') ? -1 : undefined);
    if (line.startsWith('+')) hunk?.added.push({ line: hunk.line + hunk.added.length, text });
    else if (line.startsWith('-')) {
      hunk?.removed.push({ line: baseLine + hunk.removed.length, text });
    } else if (line.startsWith('@@')) {
      const [, from, to, count] = HUNK_HEADER.exec(line) ?? [];
      baseLine = Number(from);
      // For a pure removal git names the line before the gap.
      hunks.push({ line: Number(to) + (count === '0' ? 1 : 0), added: [], removed: [] });
    }
  }
  return hunks;
}

function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, escape: string) =>
      escape.length === 3 ? String.fromCharCode(parseInt(escape, 8)) : (ESCAPES[escape] ?? escape),
    );
}
