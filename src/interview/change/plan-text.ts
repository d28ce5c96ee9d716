import { isGlob } from '../../model/path-pattern.js';
import { code, shellWord } from '../../model/words.js';
import { segments } from '../../report/markdown.js';
import { isPresent } from '../layout.js';
import { sentence } from '../wording.js';

/** What a plan of one task says. A part that is not known yet is absent. */
export interface PlanParts {
  phase: string;
  createdAt: string;
  type: string;
  description: string;
  paths: string[];
  criterion?: string;
  verification?: string;
  rollback?: string;
  risk?: string;
  mitigation?: string;
  exclusions?: string;
  rulesFile: string;
}

/** A line of the plan, and the topic whose answer it states. */
export interface PlanLine {
  text: string;
  topic?: string;
}

export function planLines(parts: PlanParts): PlanLine[] {
  const plain = (...texts: string[]): PlanLine[] => texts.map((text) => ({ text }));
  const field = (label: string, topic: string, value?: string): PlanLine[] =>
    value === undefined ? [] : [{ text: `- **${label}:** ${value}`, topic }];
  const said = (text?: string): string | undefined => text && literal(sentence(text));
  return [
    // No heading holds typed text, since a word such as DONE there would be read as a status.
    ...plain(
      `# PLAN - ${parts.phase}`,
      '',
      `- **Phase ID:** ${parts.phase}`,
      '- **Status:** PENDING_AUDIT',
      `- **Created At:** ${parts.createdAt}`,
      '',
      `Work follows ${code(parts.rulesFile)}. After 3 failed attempts at a task, stop and escalate.`,
      '',
      '## Tasks',
      '',
      '### Task 1: Make the change',
      '',
      '- **ID:** T-01',
      `- **Type:** ${parts.type}`,
    ),
    ...field('Description', 'idea', said(parts.description)),
    ...plain('- **Dependencies:** None'),
    ...field('Files Expected', 'place', parts.paths.map(code).join(', ') || undefined),
    ...field('Acceptance Criteria', 'success', said(parts.criterion)),
    ...field(
      'Verification Command',
      'verification',
      parts.verification && code(parts.verification),
    ),
    ...field('Rollback Command', 'place', parts.rollback && code(parts.rollback)),
    ...field('Risks', 'risk', said(parts.risk)),
    ...field('Mitigation', 'mitigation', said(parts.mitigation)),
    ...(parts.exclusions === undefined
      ? []
      : [
          ...plain('', '## Out of scope', ''),
          { text: `Left alone: ${said(parts.exclusions)}`, topic: 'exclusions' },
        ]),
  ];
}

/** A stash loses nothing, whatever else has changed in those files since. */
export function rollbackOf(paths: readonly string[], files: readonly string[]): string | undefined {
  const old = paths.filter((path) => isGlob(path) || isPresent(path, files));
  const fresh = paths.filter((path) => !old.includes(path));
  const commands = [
    old.length > 0 && `git stash push --include-untracked -- ${old.map(shellWord).join(' ')}`,
    fresh.length > 0 &&
      `rm ${fresh.some((path) => path.endsWith('/')) ? '-rf' : '-f'} -- ${fresh.map(shellWord).join(' ')}`,
  ];
  return commands.filter(Boolean).join(' && ') || undefined;
}

/** Text that opens no comment, label or link. Paths and commands keep their spelling, for the audit. */
function literal(text: string): string {
  return segments(text)
    .map(({ text: part, isCode }) =>
      // A bold label starts a field, even inside code.
      isCode && !/:\*\*|\*\*:/.test(part)
        ? code(part)
        : part.replace(/[\\`*<[\]]|:(?=[*_])|(?<!\w)_(?![\w.]*\/)/g, '\\$&'),
    )
    .join('');
}
