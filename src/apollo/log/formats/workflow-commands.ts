import { single, spot, type Format } from '../format.js';

const COMMAND = /^::(error|warning|notice)(?: (.*?))?::(.*)$/;
const ESCAPES: Record<string, string> = { '0A': '\n', '0D': '', '25': '%', '2C': ',', '3A': ':' };

/** `::error file=…::message`, which many tools print once they notice GitHub Actions. */
export const workflowCommands: Format = {
  cues: ['::notice'],
  heeds: COMMAND,
  open(line) {
    const [, command, list = '', said = ''] = COMMAND.exec(line.text) ?? [];
    if (command === undefined) return undefined;
    const property = (name: string): string | undefined => {
      const entry = list.split(',').find((each) => each.trimStart().startsWith(`${name}=`));
      return entry && unescape(entry.slice(entry.indexOf('=') + 1));
    };
    const path = property('file');
    return single({
      level: command === 'error' ? 'error' : 'warning',
      message: unescape(said).trim() || (property('title') ?? command),
      spots: path
        ? [spot(line, path, property('line'), property('col') ?? property('column'))]
        : [],
      lines: [line],
      doubt: path ? 'echo' : undefined,
    });
  },
};

function unescape(text: string): string {
  return text.replace(/%(0A|0D|25|2C|3A)/g, (_, hex: string) => ESCAPES[hex] ?? '');
}
