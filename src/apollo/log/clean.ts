/* eslint-disable no-control-regex -- control characters are this file's subject */
import { anyOf } from './format.js';

const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f\ufeff]/;
const INVISIBLE = new RegExp(
  anyOf(
    /\x1b\[[0-?]*[ -/]*[@-~]?/, // colours and cursor moves
    /\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)?/, // titles and links
    /\x1b[()]?[0-~]/,
    CONTROL,
  ),
  'g',
);
const REDRAW = /\r|\x1b\[[01]?G/;

/** What a terminal would be left showing of a line. */
export function plainText(raw: string): string {
  const line = raw.trimEnd();
  if (!CONTROL.test(line)) return line;
  const drawings = REDRAW.test(line) ? line.split(REDRAW) : [line];
  for (const drawing of drawings.reverse()) {
    const text = drawing.replace(INVISIBLE, '').trimEnd();
    if (text !== '') return text;
  }
  return '';
}

const DECORATION = anyOf(
  /^[\s\-=_*#~+.·•/\\|\u2500-\u259f⎯]*$/, // separator
  /^\s*[\u2800-\u28ff◐◓◑◒](?:\s|$)/, // spinner
  /^⎯+\[\d+\/\d+\]⎯+$/,
  /^[.sxX]+ +\[ *\d+%\]$/, // dots of passing tests
  /^\s*(?:Progress(?: \(\d+\))?:|(?:remote: )?\w+ (?:objects|deltas): +\d+%)/,
);
const BAR = /[[|][=#>\-. ]{8,120}[\]|]|[█▉▊▋▌▍▎▏░▒▓━#]{4}/;
const AMOUNT = /\d ?%|\d\/\d|\d ?[kMG]i?B/;
const ALARM = /error|fail|warn|:\d+:\d/i;

/** Blank lines, separators, banners, spinners and progress bars. */
export function isDecoration(text: string): boolean {
  if (DECORATION.test(text)) return true;
  return BAR.test(text) && AMOUNT.test(text) && !ALARM.test(text);
}

const RULE = /([=_\-*━─⎯])\1{7,}/g;

/** Keeps the title of `======== FAILURES ========` and little of its rule. */
export function withShortRules(text: string): string {
  return /^\s*[|│\d]/.test(text) ? text : text.replace(RULE, '$1$1$1');
}
