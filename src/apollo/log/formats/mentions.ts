import { anyOf, indentOf, pattern, single, spot, textOf } from '../format.js';
import type { Block, Format, Line, Problem, Spot } from '../format.js';
import { isLibraryPath } from '../paths.js';

const MENTION = new RegExp(
  pattern(
    /(?<=^|[\s'"`([<=])/,
    /((?:file:\/\/\/?)?(?:[A-Za-z]:)?[^\s'"`([<=:]{1,200}\.[A-Za-z]\w{0,9})['"`]?/,
    anyOf(/:(\d+)(?::(\d+))?/, /:? ?[([]?(\d+)[:,] ?(\d+)/, /[,:]? \(?(?:at |on )?line:? (\d+)/),
  ),
  'g',
);
const ALARM = /(?<!\b(?:0|no) )(?:error|fail|exception|fatal|panic|assert|expected|issue:)|[✖✗✘×]/i;
const HARMLESS = /^\s*(?:[✓✔√]|ok\b|PASS\b)|\b(?:warn(?:ing)?|note|info|debug)\b/i;
const INCLUSION = /^In file included /;
const QUOTED = /^ *\d+ \||^[\s^~]*$/;
const BELOW_A_HEADING = anyOf(QUOTED, /^(?: |Error\b|Warning\b)/);
const MESSAGE_LINES = 6;

/** Every position that a line names, however it words it. */
export function mentionsOn(line: Line): Spot[] {
  return [...line.text.matchAll(MENTION)]
    .map(([, path, ...numbers]) => spot(line, path, ...numbers.filter(Boolean)))
    .filter(({ path }) => !isLibraryPath(path));
}

/** For a tool that no format knows: a position that heads a message, or the first after an alarm. */
export function mentions(): Format {
  let answered = -1;
  return {
    cues: [],
    open(line, context) {
      if (!/\.[A-Za-z]/.test(line.text) || HARMLESS.test(line.text)) return undefined;
      const spots = mentionsOn(line).filter(({ path }) => context.knows(path));
      if (spots.length === 0) return undefined;
      if (indentOf(line) === 0 && line.text.endsWith(':') && !INCLUSION.test(line.text)) {
        return headed(spots);
      }
      const alarm = [line, ...context.before].find(({ text }) => ALARM.test(text));
      if (!alarm || alarm.index <= answered || HARMLESS.test(alarm.text)) return undefined;
      answered = line.index;
      return single(guess([alarm], spots));
    },
  };
}

function headed(spots: Spot[]): Block {
  return {
    takes: ({ text }, lines) => lines.length <= MESSAGE_LINES && BELOW_A_HEADING.test(text),
    read(lines) {
      const said = lines.slice(1).filter(({ text }) => !QUOTED.test(text));
      if (HARMLESS.test(said[0]?.text ?? '')) return [];
      return [guess(said.length > 0 ? said : [...lines], spots)];
    },
  };
}

function guess(lines: Line[], spots: Spot[]): Problem {
  return { level: 'error', message: textOf(lines), spots, lines, doubt: 'guess' };
}
