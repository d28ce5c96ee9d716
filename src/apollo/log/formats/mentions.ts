import { anyOf, indentOf, pattern, spot, textOf } from '../format.js';
import type { Format, Line, Spot } from '../format.js';
import { isLibraryPath } from '../paths.js';

const MENTION = new RegExp(
  pattern(
    /(?<=^|[\s'"`([<=])/,
    /((?:file:\/\/\/?)?(?:[A-Za-z]:)?[^\s'"`([<=:]{1,200}\.[A-Za-z]\w{0,9})['"`]?/,
    anyOf(/:(\d+)(?::(\d+))?/, /:? ?[([]?(\d+)[:,] ?(\d+)/, /[,:]? \(?(?:at |on )?line:? (\d+)/),
  ),
  'g',
);
const ALARM = /(?<!\b(?:0|no) )(?:error|fail|exception|fatal|panic|assert|expected)|[✖✗✘×]/i;
const HARMLESS = /^\s*(?:[✓✔√]|ok\b|PASS\b)|\b(?:warn(?:ing)?|note|info|debug)\b/i;
const MESSAGE_LINES = 4;

/** Every position that a line names, however it words it. */
export function mentionsOn(line: Line): Spot[] {
  return [...line.text.matchAll(MENTION)]
    .map(([, path, ...numbers]) => spot(line, path, ...numbers.filter(Boolean)))
    .filter(({ path }) => !isLibraryPath(path));
}

/** For a tool that no format knows: the first position in the repository after an alarm. */
export function mentions(): Format {
  let answered = -1;
  return {
    cues: [],
    open(line, context) {
      if (!/\.[A-Za-z]/.test(line.text) || HARMLESS.test(line.text)) return undefined;
      const spots = mentionsOn(line).filter(({ path }) => context.knows(path));
      if (spots.length === 0) return undefined;
      const alarm = [line, ...context.before].find(({ text }) => ALARM.test(text));
      if (!alarm || alarm.index <= answered || HARMLESS.test(alarm.text)) return undefined;
      answered = line.index;
      return {
        // A colon announces the message.
        takes: (next, { length }) =>
          alarm === line && line.text.endsWith(':') && length <= MESSAGE_LINES && indentOf(next) > indentOf(line),
        yields: () => true,
        read([, ...rest]) {
          const lines = [alarm, ...rest];
          return [{ level: 'error', message: textOf(lines), spots, lines, doubt: 'guess' }];
        },
      };
    },
  };
}
