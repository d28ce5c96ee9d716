import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { spareMemory } from '../../host/memory.js';
import { ForeignFile, type Item } from './entry.js';
import { REPORT_NAME } from './report-files.js';

const HEAD_BYTES = 16 * 1024;
/** What a redirection may put before a report: blanks, and the lines in which npm names its script. */
const PREAMBLE = /^\s*(?:[>$] .*\s+)*/;
const DECLARED_LATIN = /^\s*<\?xml[^>]*encoding=["'](?:iso-8859-1|windows-1252|latin1)/i;

/** Hands over a report's items one by one. The content tells the format, since names are free. */
export async function readReport(path: string, take: (item: Item) => void): Promise<void> {
  spareMemory();
  const head = await buffer(createReadStream(path, { end: HEAD_BYTES - 1 }));
  const encoding = encodingOf(head);
  const text = (): AsyncIterable<string> => textOf(path, encoding);
  const first = new TextDecoder(encoding).decode(head).replace(PREAMBLE, '')[0];
  if (first === '<') return (await import('./junit.js')).readJUnit(text, take);
  if (first !== '{') {
    // Under a report's name, it is what is left of one.
    const Refusal =
      REPORT_NAME.test(path) || (!first && path.endsWith('.json')) ? Error : ForeignFile;
    throw new Refusal(first ? 'it is neither JUnit XML nor SARIF' : 'it is empty');
  }
  try {
    await (await import('./sarif.js')).readSarif(text, take);
  } catch (error) {
    if (error instanceof TypeError) {
      throw new Error('it does not follow SARIF 2.1', { cause: error });
    }
    throw error instanceof ForeignFile && REPORT_NAME.test(path) ? new Error(error.message) : error;
  }
}

/** Either format opens with ASCII, so UTF-16 shows by its mark or its zero byte. */
function encodingOf(head: Buffer): string {
  if (head[0] === 0xff || head[1] === 0) return 'utf-16le';
  if (head[0] === 0xfe || head[0] === 0) return 'utf-16be';
  return DECLARED_LATIN.test(head.toString('latin1')) ? 'latin1' : 'utf-8';
}

async function* textOf(path: string, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  let hasBegun = false;
  for await (const chunk of createReadStream(path)) {
    const text = decoder.decode(chunk as Buffer, { stream: true });
    yield hasBegun ? text : text.replace(PREAMBLE, '');
    hasBegun = true;
  }
}
