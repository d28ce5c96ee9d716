import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError } from '../model/input-error.js';

const DETECTION = {
  includeEncodings: ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'],
  maxBytes: Number.MAX_SAFE_INTEGER,
};

/** Decodes a text file however an editor saved it, with `\n` for every line ending. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, DETECTION);
  // iconv-lite settles byte order and mark itself. Bytes that are not text have no encoding.
  const text = iconv.decode(bytes, encoding?.replace(/-(sig|le|be)$/i, '') ?? 'utf-8');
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
