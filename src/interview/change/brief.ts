import { code } from '../../model/words.js';
import { executionSummaryOf } from '../../plan/locations.js';
import { blocksOf, fence } from '../../report/markdown.js';
import { fromProject, type Survey } from '../survey.js';
import type { ChangeSpecification } from './specify-change.js';

/** All that a builder is told. */
export function briefText({ plan, companion }: ChangeSpecification, survey: Survey): string {
  const path = fromProject(survey, plan.path);
  return `${blocksOf(
    companion.text.trimEnd(),
    '## Your task',
    [
      'Carry out the plan below in the current folder, in one run; nobody can answer questions.',
      `Read ${code(survey.config.audit.rulesFile)} first, and change only the plan's Files Expected.`,
      `Leave ${code(path)} and the gate's config as they are.`,
      `If another file must change, add this to ${code(executionSummaryOf(path))}:`,
    ].join('\n'),
    fence([deviationText('PATH', 'WHY')]),
    'Run the verification command, then say what you built and how to run it.',
    '## The plan',
    fence([plan.text.trimEnd()], 'markdown'),
  )}\n`;
}

export function deviationText(path: string, reason: string): string {
  return `[DEVIATION] Task: T-01\nUnplanned file: ${code(path)}\nReason: ${reason}`;
}
