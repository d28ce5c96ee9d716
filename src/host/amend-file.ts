import { readFileSync, writeFileSync } from 'node:fs';
import { decodeText } from './encoding.js';

const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;

/**
 * Gives a file a new text, as `decodeText` would read it. The lines around the edit keep their bytes,
 * and new ones get the file's line ending. A file in UTF-16 becomes UTF-8.
 */
export function amendFile(file: string, text: string): void {
  const bytes = readFileSync(file);
  const [mark = ''] = BYTE_ORDER_MARK.exec(bytes.toString('latin1', 0, 3)) ?? [];
  const raw = linesOf(bytes.toString('latin1', mark.length));
  const [old, wanted] = [linesOf(decodeText(bytes)), linesOf(text)];
  if (bytes.includes(0) || raw.length !== old.length) return writeFileSync(file, text);

  const most = Math.min(old.length, wanted.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === wanted[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  const ending = raw[0]?.endsWith('\r\n') ? '\r\n' : '\n';
  const middle = wanted.slice(head, wanted.length - tail).join('');
  writeFileSync(
    file,
    Buffer.concat([
      Buffer.from(mark + raw.slice(0, head).join(''), 'latin1'),
      Buffer.from(middle.replaceAll('\n', ending)),
      Buffer.from(raw.slice(raw.length - tail).join(''), 'latin1'),
    ]),
  );
}

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}
