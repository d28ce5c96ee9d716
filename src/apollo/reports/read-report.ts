import { createReadStream } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import type { Report } from './entry.js';
import { readJUnit } from './junit.js';
import { readSarif } from './sarif.js';

/** The content tells the format, since tools name their reports freely. */
export async function readReport(path: string): Promise<Report> {
  const head = await headOf(path);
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

async function headOf(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read();
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

async function* textOf(path: string, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of createReadStream(path)) {
    yield decoder.decode(chunk as Buffer, { stream: true });
  }
}
