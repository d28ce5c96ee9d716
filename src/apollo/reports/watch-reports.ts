import { open, readFile } from 'node:fs/promises';
import { createReadStream } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { Redactor } from '../../host/secrets.js';
import { messageOf } from '../../model/input-error.js';
import type { Observation, ReportProblem, SensorResult } from '../../model/sensor.js';
import { PathResolver, type Place } from '../log/paths.js';
import type { Entry } from './entry.js';
import { readJUnit } from './junit.js';
import { merge } from './merge.js';
import { stampsOf } from './report-files.js';
import { readSarif } from './sarif.js';

type Findings = Observation & Pick<SensorResult, 'reportProblems'>;

/**
 * Notes the report files as they are before a run. The function returned adds those that the run
 * has written to what its log told.
 */
export function watchReports(
  patterns: readonly string[],
  place: Place,
  redactor: Redactor,
): (logged: Observation) => Promise<Findings> {
  const cwd = resolve(place.root, place.cwd);
  const before = new Map(patterns.flatMap((pattern) => [...stampsOf(pattern, cwd)]));

  return async (logged) => {
    const problems: ReportProblem[] = [];
    const written = patterns.flatMap((report) => {
      const stamps = stampsOf(report, cwd);
      const fresh = [...stamps.keys()].filter((path) => stamps.get(path) !== before.get(path));
      if (fresh.length === 0)
        problems.push({ report, problem: stamps.size > 0 ? 'stale' : 'missing' });
      return fresh.sort();
    });

    const entries: Entry[][] = [];
    for (const path of new Set(written)) {
      try {
        entries.push((await readReport(path)).map((entry) => redacted(entry, redactor)));
      } catch (error) {
        const report = relative(cwd, path).replaceAll('\\', '/');
        problems.push({ report, problem: 'malformed', detail: redactor.text(messageOf(error)) });
      }
    }
    return {
      ...merge(logged, entries.flat(), new PathResolver(place)),
      ...(problems.length > 0 && { reportProblems: problems }),
    };
  };
}

/** The content tells the format, since tools name their reports freely. */
async function readReport(path: string): Promise<Entry[]> {
  const head = await headOf(path);
  const encoding = head[0] === 0xff && head[1] === 0xfe ? 'utf-16le' : 'utf-8';
  const first = new TextDecoder(encoding).decode(head).trimStart()[0];
  if (first === '<') return readJUnit(textOf(path, encoding));
  if (first !== '{') throw new Error(first ? 'it is neither JUnit XML nor SARIF' : 'it is empty');

  const text = new TextDecoder(encoding).decode(await readFile(path));
  try {
    return readSarif(text);
  } catch (error) {
    // The parser's own message would quote a piece of the file, perhaps half of a secret.
    if (error instanceof SyntaxError)
      throw new Error('it is cut short or is not valid JSON', { cause: error });
    if (error instanceof TypeError)
      throw new Error('it does not follow SARIF 2.1', { cause: error });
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

function redacted({ level, message, spots, test }: Entry, redactor: Redactor): Entry {
  return {
    level,
    message: redactor.text(message),
    spots: spots.map((spot) => ({ ...spot, path: redactor.text(spot.path) })),
    test: test && { name: redactor.text(test.name), suite: redactor.text(test.suite ?? '') },
  };
}
