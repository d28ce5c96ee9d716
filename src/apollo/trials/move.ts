import { realpathSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { orNothing } from '../../host/or-nothing.js';

/** The user's checkout and the scratch one, both absolute and free of links. */
export interface Move {
  from: string;
  to: string;
}

/** The scratch checkout's counterpart of a path in the user's; any other path stays. */
export function moved(path: string, { from, to }: Move): string {
  const inside = relative(from, path);
  return /^\.\.(?:[/\\]|$)/.test(inside) || isAbsolute(inside) ? path : join(to, inside);
}

/** Replaces the user's checkout wherever a command or a variable spells it out. */
export function movedIn(text: string, { from, to }: Move): string {
  return text.split(from).reduce((done, rest) => done + (/^[\w.-]/.test(rest) ? from : to) + rest);
}

/** Where a path leads in the end; a path that leads nowhere stays. */
export function realPathOf(path: string): string {
  return orNothing(() => realpathSync.native(path)) ?? path;
}
