import { code } from '../../model/words.js';
import type { Detection } from '../detect/detect.js';
import type { Draft } from '../draft.js';
import type { Edit, Specification } from '../specification.js';
import { inProject, type Survey } from '../survey.js';
import { configPart } from './config-part.js';
import { joined } from './part.js';
import { REVISIT_GATE } from './polls.js';
import { workflowPart, type WorkflowPart } from './workflow-part.js';

export interface GateSpecification extends Specification, Pick<WorkflowPart, 'guard'> {}

/** Prettier reads only the `.gitignore` beside it, so it would check drafts and reports. */
const NOT_FOR_PRETTIER = ['.mercury/', '.pantheon/'];

export function specifyGate(draft: Draft, survey: Survey, detection: Detection): GateSpecification {
  const workflow = workflowPart(draft, survey, detection);
  return {
    ...joined(configPart(draft, survey, detection), workflow, {
      edits: prettierEdits(survey),
      notes: detection.remarks,
      polls: [REVISIT_GATE],
    }),
    title: "This repository's gate",
    runNote: 'The files are written, and the gate runs once, here. Nothing is committed.',
    guard: workflow.guard,
  };
}

export function requireNote(check: string): string {
  return `To block merges, require the check ${code(check)} in the default branch's rules on GitHub.`;
}

function prettierEdits(survey: Survey): Edit[] {
  const manifest = survey.texts.get(inProject(survey, 'package.json')) ?? '';
  if (!/\bprettier [^"]{0,200}(?<= )(--check|-c|--list-different|-l)\b/.test(manifest)) return [];
  const path = inProject(survey, '.prettierignore');
  const old = survey.texts.get(path);
  const missing = NOT_FOR_PRETTIER.filter((folder) => !old?.includes(folder.slice(0, -1)));
  if (missing.length === 0 || (old === undefined && survey.isTaken(path))) return [];
  return [
    {
      path,
      text: `${old?.replace(/(?<=[^\n])$/, '\n') ?? ''}${missing.join('\n')}\n`,
      action: old === undefined ? 'create' : 'edit',
      purpose: `keeps Prettier out of ${missing.map(code).join(' and ')}`,
    },
  ];
}
