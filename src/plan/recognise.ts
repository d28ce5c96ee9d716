import { posix } from 'node:path';
import { CERTAIN_SIGNS, SIGNS, type Format } from './formats/format.js';
import { FORMATS } from './formats/index.js';
import { isNativeCompanion, nativeMarksIn } from './formats/pantheon.js';
import { homeOf } from './locations.js';
import { outsideFences } from './markdown/fences.js';

/** The format, other than the native one, that a file seems to be written in. Parses nothing. */
export function recognise(
  path: string,
  text: string,
): { format: Format; certain: boolean } | undefined {
  if (isNativeCompanion(path)) return undefined;
  const prose = outsideFences(text.replace(/^\ufeff/, '').split(/\r\n?|\n/)).join('\n');
  const nativeMarks = nativeMarksIn(prose);
  if (nativeMarks > 1) return undefined;
  // A native plan that lacks most of its fields must be told so, not pass as something else.
  const seemsNative = nativeMarks > 0 || /GLOBAL_RULES|\*\*Verification Command/.test(prose);
  const [name, owner] = [posix.basename(path), homeOf(path)];
  for (const [rank, sign] of (seemsNative ? CERTAIN_SIGNS : SIGNS).entries()) {
    const format = FORMATS.find((each) => {
      const home = owner && (owner === each ? 'own' : 'other');
      return (sign !== 'home' || home === 'own') && each.signs[sign]?.({ name, text, prose, home });
    });
    if (format) return { format, certain: rank < CERTAIN_SIGNS.length };
  }
  return undefined;
}
