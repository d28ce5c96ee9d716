import type { ChangedFile, Hunk } from '../../model/change.js';
import { FILE_HEADER, sectionsIn } from './patch-file.js';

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
  binary: Set<string>;
}

/** Reads a file with the output of `git diff --unified=0`. */
export function readPatch(patchFile: string): Patch {
  const files = new Map<string, ChangedFile>();
  const binary = new Set<string>();
  for (const { text, isWhole } of sectionsIn(patchFile)) {
    const firstHunk = text.indexOf('\n@@');
    const headerEnd = firstHunk < 0 ? text.length : firstHunk;
    // A copy, since a path that is cut from the text would keep all of it in memory.
    const header = structuredClone(text.slice(0, headerEnd)).split('\n');
    const isRead = isWhole || firstHunk < 0;
    const hunks = isRead ? parseHunks(text.slice(headerEnd).split('\n')) : [];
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
