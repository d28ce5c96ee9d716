import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Report } from './entry.js';
import { readJUnit } from './junit.js';
import { readSarif } from './sarif.js';

const HEAD_BYTES = 16 * 1024;

/** The content tells the format, since tools name their reports freely. */
export async function readReport(path: string): Promise<Report> {
  const head = await buffer(createReadStream(path, { end: HEAD_BYTES - 1 }));
  const encoding = head[0] === 0xff && head[1] === 0xfe ? 'utf-16le' : 'utf-8';
  const first = new TextDecoder(encoding).decode(head).trimStart()[0];
  if (first === '<') return readJUnit(textOf(path, encoding));
  if (first !== '{') throw new Error(first ? 'it is neither JUnit XML nor SARIF' : 'it is empty');

  const text = new TextDecoder(encoding).decode(await readFile(path));
  try {
    return { entries: readSarif(text), mentions: [] };
  } catch (error) {
    // The parser's own message would quote a piece of the file, perhaps half of a secret.
    if (error instanceof SyntaxError) {
      throw new Error('it is cut short or is not valid JSON', { cause: error });
    }
    if (error instanceof TypeError) {
      throw new Error('it does not follow SARIF 2.1', { cause: error });
    }
    throw error;
  }
}

async function* textOf(path: string, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of createReadStream(path)) {
    yield decoder.decode(chunk as Buffer, { stream: true });
  }
}
