import { anyOf, indentOf, spot, textOf } from '../format.js';
import type { Block, Format, Line, Problem } from '../format.js';
import { gist, isFrame, until } from './frames.js';
import { mentionsOn } from './mentions.js';

const WEBPACK =
  /^(ERROR|WARNING)(?:\[\w+\])? in ([^\s(].*?)(?: (\d+):(\d+)(?:-[\d:]+)?|:(\d+):(\d+)|\((\d+),(\d+)\))?$/;
const PARSE_POSITION = /(?:\(|╭─\[)(\d+):(\d+)[)\]]$/;
const BOILERPLATE = /^(?:\||>|resolve |You may need|\[tsl\]|ts-loader|(?:\S+ )?\d+:[\d:-]+$)/;
const NEXT = /^(\.\/\S.*):(\d+):(\d+)$/;

/** webpack, and the type check of `next build`. */
export const bundlers: Format = {
  cues: [],
  heeds: anyOf(WEBPACK, NEXT),
  open(title) {
    const [, level, path, ...position] = WEBPACK.exec(title.text) ?? [];
    if (level !== undefined) {
      const numbers = position.filter((number) => number !== undefined);
      return report(title, level === 'ERROR' ? 'error' : 'warning', path, numbers);
    }
    const [, file, ...numbers] = NEXT.exec(title.text) ?? [];
    return file === undefined ? undefined : report(title, 'error', file, numbers);
  },
};

function report(title: Line, level: Problem['level'], path = '', position: string[]): Block {
  return {
    takes: (line) => line.text !== '' && !WEBPACK.test(line.text),
    read([, ...body]) {
      const said = gist(until(body, isFrame))
        .filter((line) => !BOILERPLATE.test(line.text))
        .filter((line) => indentOf(line) === 0 || /TS\d+|× /.test(line.text))
        .slice(0, 3);
      const quoted = body.map(({ text }) => PARSE_POSITION.exec(text)?.slice(1)).find(Boolean);
      const [line, column] = position.length > 0 ? position : (quoted ?? []);
      const below = line === undefined ? body.flatMap(mentionsOn) : [];
      const spots = [
        ...below.filter((each) => each.path === path),
        spot(title, path, line, column),
      ];
      return [{ level, message: textOf(said) || title.text, spots, lines: said }];
    },
  };
}
