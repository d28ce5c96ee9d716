import { isUtf8 } from 'node:buffer';
import { InputError } from '../model/input-error.js';

/** Decodes a text file however an editor saved it, with `\n` for every line ending. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  return text.replace(/^\uFEFF+/, '').replace(/\r{1,2}\n|\r/g, '\n');
}

/** Source may hold a NUL. In a plan, a config or a result, it means that the file is not text. */
export function refuseNul(text: string, path: string): string {
  if (!text.includes('\0')) return text;
  throw new InputError('The file holds NUL bytes, so it is not text in UTF-8 or UTF-16.', {
    path,
    line: text.slice(0, text.indexOf('\0')).split('\n').length,
    fix: 'Save it as UTF-8.',
  });
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // Without a byte order mark, UTF-16 shows as a zero in every other byte of Latin text.
  const sample = bytes.subarray(0, 512);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > sample.length / 4) return 'utf-16le';
  if (zeros(0) > sample.length / 4) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
