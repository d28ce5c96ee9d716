import { spot, type Format, type Problem } from '../format.js';
import { split } from './frames.js';

const HEADING = /^ {2}Line +(\S.*?)(?: \(in context of .*)?$/;
const ROW = /^ {2}:?(\d+) +(\S.*)$/;

/** PHPStan draws a table for each file, and wraps its messages. */
export const phpstan: Format = {
  cues: ['  Line  '],
  heeds: HEADING,
  open(heading, context) {
    const path = HEADING.exec(heading.text)?.[1];
    if (path === undefined || !context.knows(path)) return undefined;
    return {
      takes: ({ text }, lines) => lines.length === 1 || text.startsWith('  '),
      read: (lines) =>
        split(lines, ({ text }) => ROW.test(text)).flatMap(([row, ...wrapped]): Problem[] => {
          if (!row) return [];
          const [, number, start] = ROW.exec(row.text) ?? [];
          const message = [start, ...wrapped.map(({ text }) => text)].join(' ').replace(/ +/g, ' ');
          return [{ level: 'error', message, spots: [spot(row, path, number)], lines: [heading] }];
        }),
    };
  },
};
