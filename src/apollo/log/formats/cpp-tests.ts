import { spot, textOf, type Format, type Line, type Spot } from '../format.js';
import { gist, leafOf } from './frames.js';

const CATCH = /^(\S.*?)(?::(\d+)|\((\d+)\)): FAILED:$/;
const DOCTEST = /^(\S.*?)(?::(\d+)|\((\d+)\)): (?:FATAL )?ERROR: (.+)$/;
const BOOST = /^(\S.*?)(?::(\d+)|\((\d+)\)): (?:fatal )?error: in "(.+?)": (.+)$/;
const CHECKPOINT = /^(\S.*?)(?::(\d+)|\((\d+)\)): last checkpoint/;
const RULE = /^-{40}/;

/** Catch2, doctest and Boost.Test, which start each failed assertion with its position. */
export const cppTests: Format = {
  cues: [],
  open(title, { before }) {
    if (!/FAILED:$|ERROR: |error: in "/.test(title.text)) return undefined;
    const boost = BOOST.exec(title.text);
    if (boost) {
      const [, , , , name = '', message = ''] = boost;
      return {
        takes: ({ text }) => CHECKPOINT.test(text),
        read(lines) {
          const spots = lines.flatMap((line) => positionOn(line, BOOST, CHECKPOINT));
          return [{ level: 'error', message, spots, lines: [title], test: leafOf(name, '/') }];
        },
      };
    }

    const headline = DOCTEST.exec(title.text)?.[4];
    const test = CATCH.test(title.text)
      ? before[before.findIndex(({ text }) => RULE.test(text)) + 1]?.text.trim()
      : headline &&
        before
          .find(({ text }) => text.startsWith('TEST CASE:'))
          ?.text.slice(10)
          .trim();
    if (!test) return undefined;
    return {
      takes: ({ text }) => text !== '',
      read([, ...body]) {
        const said = gist(body);
        const message = `${headline ?? ''}\n${textOf(said)}`.trim() || 'FAILED';
        const spots = positionOn(title, CATCH, DOCTEST);
        return [{ level: 'error', message, spots, lines: [title, ...said], test }];
      },
    };
  },
};

function positionOn(line: Line, ...shapes: RegExp[]): Spot[] {
  return shapes.flatMap((shape) => {
    const [, path, plain, bracketed] = shape.exec(line.text) ?? [];
    return path === undefined ? [] : [spot(line, path, plain ?? bracketed)];
  });
}
