// What comments say of the work, and whether they are all that changed.

import type { Parse } from '../../model/syntax.js';
import { isC } from '../tests/routines.js';
import { grammarOf } from './language.js';
import { readSource } from './source.js';

export const TO_DO = /\b(?:TODO|FIXME|TBD)\b|not[ _]?(?:yet )?implemented|unimplemented/i;
export const PUT_OFF =
  /\b(?:for now|(?:more|rest|handling|support) to (?:follow|come)|(?<!\b(?:how|what|which|whether|not|easy|easier|hard)) to follow(?=[.;]| once)|(?:be|come|comes) (?:\w+ ){0,2}later|follow-up|(?:placeholder|stub) until|(?:filled|wired|hooked) .{0,40}later|will be (?:wired|hooked|implemented|filled in|added))\b/i;
const DOCSTRING = /(?<=^|\)(?: -> .*)?:\n|class .*:\n)[ \t]*"""[^]*?"""/g;

/** Whether a line's comment puts some work off. */
export function putsOff(line: string): boolean {
  const comment = /(?:^|\s)(?:\/[/*]|#) (.*)/.exec(line)?.[1] ?? '';
  return TO_DO.test(comment) || PUT_OFF.test(comment);
}

/** Whether two versions of a file differ in nothing but comments, docstrings and spacing. */
export function isOnlyCommented(
  parse: Parse,
  path: string,
  before: string,
  after: string,
): boolean {
  const codeOf = (text: string): string => {
    const { comments } = readSource(parse, path, text);
    const gaps = [{ end: 0 }, ...comments].map(({ end }, index) =>
      text.slice(end, comments[index]?.start),
    );
    return gaps.join('').replace(DOCSTRING, '').replace(/\s*\n/g, '\n').trim();
  };
  return (!!grammarOf(path) || isC(path)) && codeOf(before) === codeOf(after);
}
