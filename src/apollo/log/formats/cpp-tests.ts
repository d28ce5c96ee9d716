import { pattern, spot, textOf } from '../format.js';
import type { Block, Format, Line, Spot } from '../format.js';
import { gist, leafOf } from './frames.js';

const POSITION = /^(\S.*?)(?::(\d+)|\((\d+)\)): /;
const CATCH = pattern(POSITION, /FAILED:$/);
const DOCTEST = pattern(POSITION, /(?:FATAL )?ERROR: (.+)$/);
const BOOST = pattern(POSITION, /(?:fatal )?error: in "(.+?)": (.+)$/);
const CHECKPOINT = pattern(POSITION, /last checkpoint/);
const CATCH_RULE = /^-{40}/;
const DOCTEST_NAME = 'TEST CASE:';

/** Catch2, doctest and Boost.Test, which start each failed assertion with its position. */
export const cppTests: Format = {
  cues: ['-'.repeat(79), DOCTEST_NAME],
  heeds: /: (?:FAILED:$|(?:FATAL )?ERROR: |(?:fatal )?error: in ")/,
  open(title, { before }) {
    if (CATCH.test(title.text)) {
      const rule = before.findIndex(({ text }) => CATCH_RULE.test(text));
      return assertion(title, '', rule < 0 ? undefined : before[rule + 1]?.text.trim());
    }
    const headline = DOCTEST.exec(title.text)?.[4];
    const name = before.find(({ text }) => text.startsWith(DOCTEST_NAME));
    if (!headline || !name) return boost(title);
    return assertion(title, headline, name.text.slice(DOCTEST_NAME.length).trim());
  },
};

function assertion(title: Line, headline: string, test: string | undefined): Block {
  return {
    takes: ({ text }) => text !== '' && !POSITION.test(text),
    read([, ...body]) {
      const said = gist(body);
      const message = `${headline}\n${textOf(said)}`.trim() || title.text;
      return [{ level: 'error', message, spots: spotsOn(title), lines: [title, ...said], test }];
    },
  };
}

/** An exception has no position of its own, but the last one that the test passed follows it. */
function boost(title: Line): Block | undefined {
  const [name, message] = BOOST.exec(title.text)?.slice(4) ?? [];
  if (name === undefined || message === undefined) return undefined;
  const test = leafOf(name, '/');
  return {
    takes: ({ text }) => CHECKPOINT.test(text),
    read: (lines) => [
      { level: 'error', message, spots: lines.flatMap(spotsOn), lines: [title], test },
    ],
  };
}

function spotsOn(line: Line): Spot[] {
  const [, path, plain, bracketed] = POSITION.exec(line.text) ?? [];
  return [spot(line, path, plain ?? bracketed)];
}
