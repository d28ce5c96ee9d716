import { anyOf, indentOf, pattern, spot } from '../format.js';
import type { Block, Format, Line, Problem } from '../format.js';
import { testAt } from '../../tests/mention.js';
import { cleared, failure, named } from './frames.js';

const TEST = /(?<id>(?:\[[^\]]+\] › )?(?<path>[^:]+):(?<line>\d+):(?<column>\d+)) › (?<name>.+)$/;
const TITLE = pattern(/^ {2}\d+\) /, TEST);
const ENTRY = pattern(/^ {4}/, TEST);
const SNIPPET_TITLE = /^ {7}at [^:]+:\d+$/;
const TALLY = /^ {2}\d+ (failed|flaky)$/;

/** Playwright reports failed and flaky tests alike, and sorts them in its closing list. */
export const playwright: Format = {
  cues: [' flaky'],
  heeds: anyOf(TALLY, TITLE),
  open(title) {
    const verdict = TALLY.exec(title.text)?.[1];
    if (verdict !== undefined) return closingList(verdict === 'flaky');
    const found = TITLE.exec(title.text)?.groups;
    if (!found) return undefined;
    const fallbacks = [spot(title, found.path, found.line, found.column)];
    return {
      takes: (line) => line.text === '' || indentOf(line) > 2,
      read([, ...lines]) {
        const body = lines.filter(({ text }) => !SNIPPET_TITLE.test(text));
        return [{ ...failure({ title, body, fallbacks }), suspect: found.id }];
      },
    };
  },
};

function closingList(isFlaky: boolean): Block {
  const verdictOn = ({ text }: Line): Problem[] => {
    const { id = '', path = '', name = '' } = ENTRY.exec(text)?.groups ?? {};
    const outcome = isFlaky ? 'flaky' : undefined;
    const test = named(testAt(name.split(' ─')[0] ?? name, ' › ', { files: [path], outcome }));
    return isFlaky ? [cleared(id), test] : [test];
  };
  return {
    takes: ({ text }) => ENTRY.test(text),
    read: ([, ...entries]) => entries.flatMap(verdictOn),
  };
}
