import { indentedEnd, matchAt } from '../../source/blocks.js';
import type { Source } from '../../source/mask.js';
import { statementMarks, type MarkKind, type Outline } from './outline.js';

const raw = String.raw;
const EXAMPLE = 'its?|specify|example|scenario|test|should|define_method';
const GROUP = 'describe|context|feature';
const BLOCK = new RegExp(
  raw`^([ \t]*)(?:def (test_\w+)|class \w|(?:RSpec\.)?([xf])?(?:(${EXAMPLE})|${GROUP})(?=[ (])|(skip|pending|focus)(?=[ (]"[^"]*"\)? do\b))`,
  'gm',
);
/** The rest of a line, and the lines that a comma carries it on to. */
const HEADER = /(?:.*,\r?\n){0,9}.*/y;
const NEVER = /\b(?:if: false|unless: true)\b/;
const TITLE = /^[ (]*"[^"]*"/;
const UNTITLED = /^(?:\(:\w+\??\))? *(?:do\b|\{)|\bdo\s*$/;
const OPENER = /\bdo\b|\{|^(?:\(\))? = /;
const METADATA = /[ (,]:(skip|pending|focus)\b|\b(skip|pending|focus):\s*(true\b|"|false\b)?/;
const SKIP_CALL =
  /(?<=(?:^|[{;]|\bdo)[ \t]{0,80})(?:skip|pending)\b(?=[ \t]*(?:$|[};]|\(?"[^"]*"(?!\)? do\b)|\(\)|\(?[:@A-Z]|if\b|unless\b))/gm;

export function outlineRuby({ text, bare }: Source): Outline {
  const outline: Outline = { tests: [], suites: [], marks: statementMarks(bare, SKIP_CALL) };
  for (const match of bare.matchAll(BLOCK)) {
    const [whole, indent = '', method, prefix, example, marked] = match;
    const [start, next] = [match.index + indent.length, match.index + whole.length];
    const header = matchAt(HEADER, bare, next) ?? '';
    const title = TITLE.exec(header)?.[0];
    const opener = OPENER.exec(header);
    if (example && title === undefined && !UNTITLED.test(header)) continue;

    const covers = { start, end: indentedEnd(bare, next, indent.length) };
    const kind = prefixKind(prefix ?? marked) ?? metadataKind(header.slice(0, opener?.index));
    if (kind) outline.marks.push({ kind, at: start, covers });
    if (!method && !example && !marked) {
      outline.suites.push(covers);
      continue;
    }
    const written = title && text.slice(next + title.indexOf('"') + 1, next + title.length - 1);
    const body = next + (opener ? opener.index + opener[0].length : header.length);
    const name = method ?? written ?? firstStatement(text.slice(body, covers.end));
    outline.tests.push({ ...covers, name, body });
  }
  return outline;
}

function firstStatement(body: string): string {
  return body.trim().split('\n', 1).join().trim().replace(/ \}$/, '');
}

function prefixKind(prefix: string | undefined): MarkKind | undefined {
  if (prefix === undefined) return undefined;
  return prefix.startsWith('f') ? 'focus' : 'skip';
}

function metadataKind(header: string): MarkKind | undefined {
  if (NEVER.test(header)) return 'skip';
  const [, symbol, key, value] = METADATA.exec(header.replace(/^[ (]*:\w+/, '')) ?? [];
  if (value === 'false') return undefined;
  return key !== undefined && value === undefined ? 'conditional' : prefixKind(symbol ?? key);
}
