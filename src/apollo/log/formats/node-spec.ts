import { anyOf, indentOf, marks, single, spotsBy, type Format } from '../format.js';
import { brokenFile, failure, named } from './frames.js';
import { Nesting } from './nesting.js';

const TITLE = /^\s*✖ (.+) \([\d.]+ms\)$/;
const HEADING = /^\s*▶ (.+)$/;
const SKIPPED = /^\s*﹣ (.+) \([\d.]+ms\)(?: # .*)?$/;
const TITLES_KEPT = 10_000;
const RESULT = /^\s*[✔✖▶﹣ℹ] /;
const DECLARATION = /^test at (.+):(\d+):(\d+)$/;
const CONSEQUENCE = /^\s*'(?:\d+ subtests? failed|test did not finish before its parent)/;
const LATE_ERROR = /^\s*[#ℹ] Error: Test .* generated asynchronous activity after the test ended/;

/** The `spec` reporter of `node --test`. */
export function nodeSpec(): Format {
  const nesting = new Nesting();
  // The closing list repeats each title, with its file but without its groups.
  const groupsByTitle = new Map<string, string[]>();
  return {
    cues: marks('✖', '▶', '﹣'),
    heeds: anyOf(LATE_ERROR, HEADING, SKIPPED, TITLE),
    open(title, context) {
      if (LATE_ERROR.test(title.text)) return single(failure({ body: [title] }));
      const heading = HEADING.exec(title.text)?.[1];
      if (heading !== undefined) nesting.enter(title, heading);
      const skipped = SKIPPED.exec(title.text)?.[1];
      if (skipped !== undefined) {
        return single(
          named({ test: skipped, clues: { groups: nesting.groupsOf(title), outcome: 'skipped' } }),
        );
      }
      const test = TITLE.exec(title.text)?.[1];
      if (test === undefined) return undefined;
      const [above] = context.before;
      const fallbacks = above ? spotsBy(DECLARATION, above) : [];
      const path = fallbacks[0]?.path;
      const key = title.text.trim();
      if (!path && groupsByTitle.size < TITLES_KEPT) {
        groupsByTitle.set(key, nesting.groupsOf(title));
      }
      const clues = { groups: groupsByTitle.get(key), files: path ? [path] : [] };
      return {
        takes: (line) =>
          line.text === '' || (indentOf(line) > indentOf(title) && !RESULT.test(line.text)),
        read([, ...body]) {
          const first = body.find(({ text }) => text !== '');
          if (!first || CONSEQUENCE.test(first.text)) return [];
          if (/\.[cm]?[jt]s$/.test(test) && context.knows(test)) {
            return [brokenFile(title, test)];
          }
          return [failure({ title, test, clues, body, fallbacks })];
        },
      };
    },
  };
}
