import { anyOf, marks, single, spot, type Format, type Line, type Problem } from '../format.js';
import { testAt } from '../../tests/mention.js';
import { failure, leafOf, named, until, within } from './frames.js';

const TITLE = /^ FAIL {2}(?:\|([^|]+)\| | (\S+) {2})?(\S.*?)(?: > (.+)| \[ .+ \])$/;
const UNHANDLED = /^⎯+ (?:Unhandled (?:Rejection|Error)|Uncaught Exception|Startup Error) ⎯+$/;
const SKIPPED = /^ ↓ (?:\|[^|]+\| )?(\S.*?) > (.+)$/;
const END = /^⎯⎯|^ Test Files /;

export const vitest: Format = {
  cues: ['FAIL', 'Unhandled ', 'Uncaught ', 'Startup ', ...marks('↓')],
  heeds: anyOf(SKIPPED, TITLE, UNHANDLED),
  open({ text }) {
    const [, file = '', skipped] = SKIPPED.exec(text) ?? [];
    if (skipped) {
      return single(named(testAt(skipped, ' > ', { files: [file], outcome: 'skipped' })));
    }
    return { takes: (line, lines) => !END.test(line.text) && !startsAnother(line, lines), read };
  },
};

/** Rstest draws no rule between its reports. */
function startsAnother({ text }: Line, lines: readonly Line[]): boolean {
  return TITLE.test(text) && lines.at(-1)?.text === '';
}

/** Tests that fail alike share one report. */
function read(lines: readonly Line[]): Problem[] {
  const titles = until(lines, (line) => line !== lines[0] && !TITLE.test(line.text));
  const body = lines.slice(titles.length);
  return titles.map((title) => {
    const [, plain, coloured, file, name] = TITLE.exec(title.text) ?? [];
    const fallbacks = file === undefined ? [] : [spot(title, file)];
    const project = plain ?? coloured;
    const test = name ? testAt(name, ' > ', { files: fallbacks.map(({ path }) => path) }) : {};
    const problem = failure({ title, ...test, body, fallbacks });
    return within(project && leafOf(project, '/'), { ...problem, explainsExit: true });
  });
}
