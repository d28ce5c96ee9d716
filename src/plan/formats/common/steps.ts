import type { Check, Located } from '../../../model/plan.js';
import { opensWithProgram, runsIntoWords } from '../../../shell/prose.js';
import type { Block, Code } from '../../markdown/blocks.js';
import { codeSpans, oneLine } from '../../markdown/inline.js';
import { forShell, SHELL_LANGUAGE, withoutPrompts } from '../../values/commands.js';
import { expectationOf } from '../../values/expectations.js';
import { rulesOut } from '../../values/negation.js';

const STEP = /^[*_]{0,2}(?:step|passo|paso|шаг|步骤|ステップ) ?\d/i;
const EXPECTED_WORD = String.raw`Expect(?:ed)?\b[\w ()]{0,30}|Esperado|Ожида\S{1,8}|[预期][期望]\S{0,2}|期待\S{0,2}`;
const EXPECTED = new RegExp(String.raw`[*_]{0,2}(?:${EXPECTED_WORD})[*_]{0,2}[:：][*_]{0,2}`);
const RUN_LABEL =
  /^[*_]{0,2}(?:Run|Verify|Verification|Rodar|Ejecutar|运行|执行|実行)[*_]{0,2}[:：][*_ ]{0,4}/;
const SAYS_RUN = /\b(?:(?:re-?)?run|verify|verification|confirm|commit)\b|运行|验证|実行/i;
const SAYS_WRITE = /\b(?:create|write|add|replace|append|insert|contents?|example)\b/i;
const REMARK = /^(?:(?:--|[-=]>|[—→]) |[A-Z][a-z]+ [a-z])/;
const CODE_AS_STEP = /^`[^`]+`(?:$| (?:is )?(?:clean|green|passes|succeeds)\b)/;
const OPTIONAL = /(?:\bif\b[^.]*|\bor)(?: \w+)? $/i;

/** Commands, and the words that tell what they should do. */
interface Step {
  commands: Located[];
  words: string[];
  expected: Located[];
}

export interface Steps {
  checks: Check[];
  /** What stands after each "Expected:". */
  expected: Located[];
}

export function opensStep(text: string): boolean {
  return STEP.test(text);
}

/**
 * The commands that some prose asks to run, each with what it expects. `verifying` says that the
 * blocks are a verification, so a command in them needs no "Run:".
 */
export function stepsIn(blocks: readonly Block[], verifying = false): Steps {
  const steps: Step[] = [];
  const parts = blocks.flatMap(partsOf);
  let title = '';
  for (const [index, part] of parts.entries()) {
    const [before, after] = [parts[index - 1], parts[index + 1]];
    const last = steps.at(-1);
    if (part.kind === 'title') title = part.value;
    if (part.kind === 'expected' || isShownOutput(part, before)) {
      last?.expected.push({ value: textOf(part), line: part.line });
      continue;
    }
    const commands =
      part.kind === 'code'
        ? scriptIn(part, verifying || after?.kind === 'expected' || announces(before))
        : inlineCommands(part, verifying || after?.kind === 'expected');
    const own = part.kind === 'code' ? commentsOf(part.text) : withoutCommands(part, commands);
    const lead = part.kind === 'code' && before?.kind === 'text' ? before.value : '';
    const continues = last && last.expected.length === 0 && part.kind !== 'title';
    if (continues && commands.length === 0) last.words.push(verifying ? own : '');
    // One "Expected:" may follow several commands.
    else if (continues && !verifying) {
      for (const command of commands) last.commands.push(command);
      last.words.push(title, lead, own);
    } else steps.push({ commands, words: [title, lead, own], expected: [] });
  }
  const run = steps.filter(({ commands }) => commands.length > 0);
  return {
    checks: run.flatMap(({ commands, words, expected }) => {
      const said = expectationOf(expected.map(({ value }) => value).join('\n'), words.join('\n'));
      return commands.map((command) => ({ ...command, ...said }));
    }),
    expected: run.flatMap(({ expected }) => expected.slice(0, 1)).filter(({ value }) => value),
  };
}

interface Passage extends Located {
  kind: 'title' | 'text' | 'expected';
}
type Part = Passage | Code;

function textOf(part: Part): string {
  return part.kind === 'code' ? part.text : oneLine(part.value);
}

/** Cuts a paragraph before each "Run:" and "Expected:". */
function partsOf(block: Block): Part[] {
  if (block.kind === 'code') return [block];
  if (block.kind === 'row' || block.kind === 'break') return [];
  const isTitle = block.kind === 'heading' || block.checkbox !== undefined || opensStep(block.text);
  const parts: Passage[] = [];
  for (const [offset, text] of block.text.split('\n').entries()) {
    const line = block.line + offset;
    const label = EXPECTED.exec(text);
    const opening = text.slice(0, label?.index);
    const last = parts.at(-1);
    if (!label && isRemarkOn(last, { value: text, line })) {
      parts.push({ kind: 'expected', value: text, line });
    } else if (last && !RUN_LABEL.test(text) && !opensWithProgram(text)) {
      last.value += `\n${opening}`;
    } else if (opening.trim()) {
      parts.push({ kind: isTitle && !last ? 'title' : 'text', value: opening, line });
    }
    if (label) {
      parts.push({ kind: 'expected', value: text.slice(label.index + label[0].length), line });
    }
  }
  return parts;
}

/** The line under a bare command may say what it shows, which a shell would take for a command. */
function isRemarkOn(above: Passage | undefined, { value, line }: Located): boolean {
  if (above?.kind !== 'text' || above.line !== line - 1) return false;
  return opensWithProgram(above.value) && !/<<|\\$/.test(above.value) && REMARK.test(value);
}

function isShownOutput(part: Part, before: Part | undefined): boolean {
  if (part.kind !== 'code' || before === undefined || before.kind === 'code') return false;
  const text = before.value.trim();
  if (before.kind === 'expected') return text === '' || text.endsWith(':');
  return /\b(?:outputs?|prints?|shows?|see|returns?):$/i.test(text.slice(-40));
}

function announces(part: Part | undefined): boolean {
  if (!part || part.kind === 'code' || part.kind === 'expected') return false;
  return SAYS_RUN.test(part.value) && !SAYS_WRITE.test(part.value);
}

function scriptIn({ language, text, line }: Code, isAnnounced: boolean): Located[] {
  const script = withoutPrompts(text);
  const first = script.split('\n').find((each) => /^\s*[^\s#]/.test(each)) ?? '';
  const isScript = language ? SHELL_LANGUAGE.test(language) : opensWithProgram(first.trim());
  if (!isAnnounced || !isScript || !first || script.startsWith('#!')) return [];
  return [{ value: forShell(script, language), line }];
}

function inlineCommands({ kind, value: text, line }: Passage, isAnnounced: boolean): Located[] {
  const label = RUN_LABEL.exec(text)?.[0];
  const bare = text.slice(label?.length).trim();
  if ((label || isAnnounced) && opensWithProgram(bare) && !bare.includes('`')) {
    return [{ value: bare, line, ...(runsIntoWords(bare) && { inWords: true }) }];
  }
  const asksToRun = SAYS_RUN.exec(text)?.index ?? Infinity;
  const isWholeStep = kind === 'title' && CODE_AS_STEP.test(text);
  return codeSpans(text)
    .filter(({ code, start }) => {
      if (start === label?.length && /^\W*Run/.test(label)) return true;
      const before = text.slice(Math.max(0, start - 80), start);
      return (
        (isAnnounced || (isWholeStep && start === 0) || asksToRun < start) &&
        opensWithProgram(code) &&
        code !== 'true' &&
        !(rulesOut(before) || OPTIONAL.test(before))
      );
    })
    .map(({ code }) => ({ value: withoutPrompts(code), line }));
}

function withoutCommands({ value }: Passage, commands: readonly Located[]): string {
  return commands.slice(0, 20).reduce((text, command) => text.replace(command.value, ''), value);
}

export function commentsOf(script: string): string {
  return (script.match(/(?:^| )# .*/gm) ?? []).join('\n');
}

/** Only the last expectation of a command describes finished work. */
export function asLastExpected(checksOfTasks: readonly Check[][]): Check[][] {
  const last = new Map(checksOfTasks.flat().map((check) => [check.value, check.expects]));
  return checksOfTasks.map((checks) =>
    checks.map((check) =>
      last.get(check.value) === 'failure' ? { ...check, expects: 'failure' } : check,
    ),
  );
}
