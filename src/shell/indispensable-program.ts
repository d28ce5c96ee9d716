import { parse } from 'unbash';
import { limitPassedBy } from './limits.js';
import { powerShellCall } from './powershell-call.js';

/** A word that the shell takes literally. */
const PLAIN = /^[\w./@+][\w./@+-]*$/;

/** The program that opens a script, if `sh -e` could not get past its absence. */
export function indispensableProgram(source: string): string | undefined {
  if (limitPassedBy(source) || powerShellCall(source)) return undefined;
  const { commands, errors } = parse(source);
  let node = errors?.length ? undefined : commands[0]?.command;
  if (node?.type === 'AndOr' && commands.length === 1 && !node.operators.includes('||')) {
    node = node.commands[0];
  }
  if (node?.type === 'Pipeline' && node.prefixes.length === 0) node = node.commands[0];
  if (node?.type !== 'Command' || node.prefix.length > 0) return undefined;
  return PLAIN.exec(node.name?.text ?? '')?.[0];
}
