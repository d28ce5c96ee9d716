import { marks, indentOf, single, spot, type Format } from '../format.js';
import { brokenFile, failure } from './frames.js';

const TITLE = /^\s*✖ (.+) \([\d.]+ms\)$/;
const RESULT = /^\s*[✔✖▶﹣ℹ] /;
const DECLARATION = /^test at (.+):(\d+):(\d+)$/;
const CONSEQUENCE = /^\s*'(?:\d+ subtests? failed|test did not finish before its parent)/;
const LATE_ERROR = /^\s*[#ℹ] Error: Test .* generated asynchronous activity after the test ended/;

/** The `spec` reporter of `node --test`. */
export const nodeSpec: Format = {
  cues: marks('✖'),
  open(title, context) {
    if (LATE_ERROR.test(title.text)) return single(failure({ body: [title] }));
    const test = TITLE.exec(title.text)?.[1];
    if (test === undefined) return undefined;
    const [above] = context.before;
    const [, path, number, column] = DECLARATION.exec(above?.text ?? '') ?? [];
    const fallbacks = above && path ? [spot(above, path, number, column)] : [];
    return {
      takes: (line) =>
        line.text === '' || (indentOf(line) > indentOf(title) && !RESULT.test(line.text)),
      read([, ...body]) {
        const first = body.find(({ text }) => text !== '');
        if (!first || CONSEQUENCE.test(first.text)) return [];
        if (/\.[cm]?[jt]s$/.test(test) && context.knows(test)) {
          return [brokenFile(title, test)];
        }
        return [failure({ title, test, body, fallbacks })];
      },
    };
  },
};
