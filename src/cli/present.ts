import { RULES } from '../athena/rules.js';
import type { Result } from '../model/result.js';
import { resultJson } from '../report/json.js';
import { sarif } from '../report/sarif.js';
import { summary } from '../report/summary.js';
import { TerminalView } from '../report/terminal.js';
import type { Format } from './arguments.js';

export function isColored(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';
  return !NO_COLOR && (isForced || (stream.isTTY === true && TERM !== 'dumb'));
}

export function viewFor(stream: NodeJS.WriteStream): TerminalView {
  return new TerminalView(isColored(stream));
}

/** The document goes to stdout; what is wrong with the input goes to stderr. */
export async function present(result: Result, format: Format): Promise<void> {
  const { stdout, stderr } = process;
  const isOnlyError =
    result.blocked &&
    result.findings.length === 1 &&
    result.audits.length + result.sensors.length === 0;
  if (format === 'text' && !isOnlyError) {
    stdout.write(viewFor(stdout).result(result));
    return;
  }
  for (const finding of result.findings) {
    if (finding.rule === 'blocked' || finding.rule === 'unknown-key') {
      stderr.write(`${viewFor(stderr).finding(finding)}\n`);
    }
  }
  // One piece at a time, or a slow reader would leave the whole document queued in memory.
  for (const piece of documentOf(result, format)) {
    await new Promise((written) => stdout.write(piece, written));
  }
}

function documentOf(result: Result, format: Format): Iterable<string> {
  switch (format) {
    case 'text':
      return [`${result.verdict}\n`];
    case 'json':
      return resultJson(result);
    case 'markdown':
      return [`${summary(result, {})}\n`];
    case 'sarif':
      return [sarif(result, RULES)];
  }
}
