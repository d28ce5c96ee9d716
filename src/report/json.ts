import type { Result } from '../model/result.js';

const DIAGNOSTICS_KEY = '\n      "diagnostics": [';
const DIAGNOSTICS_PER_PIECE = 500;
const INDENT = '\n        ';

/** The result as JSON, in pieces: with 100,000 diagnostics, one string would double the memory. */
export function* resultJson(result: Result): Generator<string> {
  const sensors = result.sensors.map((sensor) => ({ ...sensor, diagnostics: [] }));
  const [opening = '', ...rests] = JSON.stringify({ ...result, sensors }, null, 2).split(
    DIAGNOSTICS_KEY,
  );
  yield opening;
  for (const [index, { diagnostics }] of result.sensors.entries()) {
    yield DIAGNOSTICS_KEY;
    for (let start = 0; start < diagnostics.length; start += DIAGNOSTICS_PER_PIECE) {
      const lines = JSON.stringify(diagnostics.slice(start, start + DIAGNOSTICS_PER_PIECE))
        .slice(1, -1)
        .replaceAll('},{"path":', `},${INDENT}{"path":`);
      yield `${start > 0 ? ',' : ''}${INDENT}${lines}`;
    }
    yield `${diagnostics.length > 0 ? '\n      ' : ''}${rests[index]}`;
  }
  yield '\n';
}
