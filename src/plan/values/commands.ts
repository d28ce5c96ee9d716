import type { Located } from '../../model/plan.js';
import { powerShellCall } from '../../shell/powershell-call.js';
import type { Entry } from '../markdown/fields.js';
import { codeSpans, oneLine, plain, type CodeSpan } from '../markdown/inline.js';
import { opensWithNothing } from './blanks.js';
import { rulesOut } from './negation.js';

export const SHELL_LANGUAGE =
  /^(?:(?:ba|z|da)?sh|shell\S*|console|terminal|powershell|pwsh|ps1?|cmd|bat)$/;
const PROMPT = /^\s*(?:\$|PS[^>\n]{0,80}>) /;
const OPEN_FENCE = /^`{3,}\w*\n([^`]*)`*$/;
const LEAD_IN = /(?:^|:|\b(?:run|execute|use|with|via|rode|rodar|executar|com))[\s*_]*$/i;
const SEQUENCE = /^[\s,;+]*(?:(?:and|then|e|depois|followed by|run)\s+){0,3}$/i;
const RUN = /\b(?:run|execute|then|rode|depois)[:,]? $/i;
const ALTERNATIVE = /\b(?:or|ou|else|otherwise|use|with|and)[:,]? $/i;
const POWERSHELL = /^(?:powershell|pwsh|ps1?)$/;
/** After a word, a bracket opens no subshell, and a long dash is no option. */
const CLOSING_REMARK = /(?<=[\w/"'.*~^])(?: \(\p{L}[^()"|&$]{2,100}\)\.?| [—–] [^"|&]{2,200})$/u;
const OPERATOR = /^\s*(&&|\|\|?)\s*$/;
const EXPECTATION = /^[*_]*(?:expect|output|result|should|note|esperad|sa[ií]da|resultado)/i;

/**
 * The commands in a field: its fences and inline code, without the remarks around them. A field
 * with neither is taken whole, so that a condition can tell a bare command from prose.
 */
export function commandsOf(entries: readonly Entry[], { alternatives = false } = {}): Located[] {
  const marked: Located[] = [];
  let inExpectation = false;
  for (const { text, line, fence } of entries) {
    const language = fence?.language;
    if (!fence) inExpectation = marked.length > 0 && EXPECTATION.test(text);
    const isScript = language !== undefined && SHELL_LANGUAGE.test(language);
    if (!isScript && (inExpectation || (language && marked.length > 0))) continue;
    const script = fence ? text : OPEN_FENCE.exec(text)?.[1];
    const commands =
      script === undefined
        ? inlineCommands(text, alternatives)
        : [forShell(withoutPrompts(script), language)];
    for (const value of commands) marked.push({ value, line });
  }
  if (marked.length > 0) return marked;
  return entries
    .filter(({ text }, index) => index === 0 || !EXPECTATION.test(text))
    .map(({ text, line }) => ({ value: bareCommand(text), line }));
}

function inlineCommands(text: string, alternatives: boolean): string[] {
  if (opensWithNothing(text)) return [];
  const commands: string[] = [];
  let previous = { end: 0, taken: false };
  for (const span of codeSpans(text)) {
    const gap = text.slice(previous.end, span.start).slice(-200);
    const command = span.code.replace(PROMPT, '');
    const operator = previous.taken ? OPERATOR.exec(gap)?.[1] : undefined;
    const isAnother =
      (previous.taken && follows(gap)) ||
      (command.includes(' ') && (RUN.test(gap) || (alternatives && ALTERNATIVE.test(gap))));
    const taken: boolean =
      operator !== undefined ||
      (!rulesOut(gap) && (commands.length === 0 ? opens(gap, span, text) : isAnother));
    if (taken) commands.push(operator ? `${commands.pop()} ${operator} ${command}` : command);
    previous = { end: span.end, taken };
  }
  return commands;
}

/** Commands run in bash unless they begin with another shell's name. */
export function forShell(script: string, language = ''): string {
  const isBare = POWERSHELL.test(language) && !powerShellCall(script);
  return isBare && /\$|\b[A-Z][a-z]+-[A-Z]/.test(script)
    ? `pwsh -NoProfile -Command ${script}`
    : script;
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
export function withoutPrompts(script: string): string {
  const lines = script.trim().split('\n');
  if (!PROMPT.test(lines[0] ?? '')) return script.trim();
  return lines
    .filter((line, index) => PROMPT.test(line) || lines[index - 1]?.endsWith('\\'))
    .map((line) => line.replace(PROMPT, ''))
    .join('\n');
}

function bareCommand(text: string): string {
  if (opensWithNothing(text)) return plain(oneLine(text));
  const command = oneLine(text.replaceAll('\\\n', ''));
  return command.replaceAll('\\_', '_').replace(PROMPT, '').replace(CLOSING_REMARK, '');
}
