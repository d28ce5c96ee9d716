import type { ChangedFile, Hunk } from '../../model/change.js';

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

export interface Patch {
  files: ChangedFile[];
  /** The paths whose contents git left out. */
  binary: string[];
}

/** Reads the output of `git diff --unified=0`. */
export function parsePatch(output: Buffer): Patch {
  const files = new Map<string, ChangedFile>();
  const binary: string[] = [];
  for (const section of sections(output)) {
    const lines = section.split('\n');
    const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
    const header = firstHunk < 0 ? lines : lines.slice(0, firstHunk);
    const file = { ...identify(header), hunks: parseHunks(lines.slice(header.length)) };
    if (header.some((line) => line.startsWith('Binary files '))) binary.push(file.path);

    // A file that becomes a link is printed as a deletion and an addition.
    const earlier = files.get(file.path);
    files.set(
      file.path,
      earlier ? { ...file, status: 'modified', hunks: [...earlier.hunks, ...file.hunks] } : file,
    );
  }
  return { files: [...files.values()], binary };
}

function* sections(output: Buffer): Generator<string> {
  for (let start = 0; start < output.length;) {
    const next = output.indexOf(`\n${FILE_HEADER}`, start);
    const end = next < 0 ? output.length : next + 1;
    yield output.toString('utf8', start, end);
    start = end;
  }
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
