import { anyOf, pattern, single, spot, type Format, type Line, type Spot } from '../format.js';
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
      const message = alarm.text.trim();
      return single({ level: 'error', message, spots, lines: [alarm], doubt: 'guess' });
    },
  };
}
