import type { Located } from '../../model/plan.js';
import type { Entry } from '../markdown/fields.js';
import { codeSpans, oneLine, type CodeSpan } from '../markdown/inline.js';
import { opensWithNothing } from './blanks.js';

const SHELL_LANGUAGE =
  /^(?:(?:ba|z|da)?sh|shell\S*|console|terminal|powershell|pwsh|ps1?|cmd|bat)$/;
const PROMPT = /^\s*(?:\$|PS[^>\n]{0,80}>) /;
const OPEN_FENCE = /^`{3,}\w*\n([^`]*)`*$/;
const LEAD_IN = /(?:^|:|\b(?:run|execute|use|with|via|rode|rodar|executar|com))[\s*_]*$/i;
const SEQUENCE = /^[\s,;+]*(?:(?:and|then|e|depois|followed by|run)\s+){0,3}$/i;
const OPERATOR = /^\s*(&&|\|\|?)\s*$/;
const EXPECTATION = /^[*_]*(?:expect|output|result|should|note|esperad|sa[ií]da|resultado)/i;

/**
 * The commands in a field: its fences and inline code, without the remarks around them. A field
 * with neither is taken whole, so that a condition can tell a bare command from prose.
 */
export function commandsOf(entries: readonly Entry[]): Located[] {
  const marked: Located[] = [];
  let inExpectation = false;
  for (const entry of entries) {
    const { text, line, fence } = entry;
    const language = fence?.language;
    if (!fence) inExpectation = marked.length > 0 && EXPECTATION.test(text);
    const isScript = language !== undefined && SHELL_LANGUAGE.test(language);
    if (!isScript && (inExpectation || (language && marked.length > 0))) continue;
    const script = fence ? text : OPEN_FENCE.exec(text)?.[1];
    const commands = script === undefined ? inlineCommands(text) : [withoutPrompts(script)];
    for (const value of commands) marked.push({ value, line });
  }
  if (marked.length > 0) return marked;
  return entries
    .filter(({ text }, index) => index === 0 || !EXPECTATION.test(text))
    .map(({ text, line }) => ({ value: bareCommand(text), line }));
}

function inlineCommands(text: string): string[] {
  if (opensWithNothing(text)) return [];
  const commands: string[] = [];
  let previous: CodeSpan | undefined;
  for (const span of codeSpans(text)) {
    const gap = text.slice(previous?.end ?? 0, span.start).slice(-200);
    const command = span.code.replace(PROMPT, '');
    const operator = previous && OPERATOR.exec(gap)?.[1];
    if (operator) commands.push(`${commands.pop()} ${operator} ${command}`);
    else if (previous ? follows(gap) : opens(gap, span, text)) commands.push(command);
    else if (previous) break;
    else continue;
    previous = span;
  }
  return commands;
}

/** In "Delete `a.ts` by hand" and "test `wc -l < a` -gt 1", the code is not the command. */
function opens(before: string, { code, end }: CodeSpan, text: string): boolean {
  const isSubstitution = /[="[]\s?$/.test(before) || /^ -\w/.test(text.slice(end, end + 3));
  return LEAD_IN.test(before) || (code.includes(' ') && !isSubstitution);
}

function follows(gap: string): boolean {
  return SEQUENCE.test(gap.replace(/\([^()]*\)/, ''));
}

/** Of a terminal transcript, only what was typed. */
function withoutPrompts(script: string): string {
  const lines = script.trim().split('\n');
  if (!PROMPT.test(lines[0] ?? '')) return script.trim();
  return lines
    .filter((line, index) => PROMPT.test(line) || lines[index - 1]?.endsWith('\\'))
    .map((line) => line.replace(PROMPT, ''))
    .join('\n');
}

function bareCommand(text: string): string {
  return oneLine(text.replaceAll('\\\n', '')).replaceAll('\\_', '_').replace(PROMPT, '');
}
