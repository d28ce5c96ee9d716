import type { Edit } from './specification.js';
import { inProject, type Survey } from './survey.js';

/** The rules that plans refer to, unless the project has its own. */
export function rulesFileEdits(survey: Survey): Edit[] {
  const { audit } = survey.config;
  const path = inProject(survey, audit.rulesFile);
  const name = audit.rulesFile.split('/').at(-1) ?? '';
  const isElsewhere = survey.files.some((file) => file.endsWith(`.pantheon/${name}`));
  if (survey.isTaken(path) || isElsewhere || /^(\.\.|\/)/.test(path)) return [];
  const text = `# Rules

These bind everyone who carries out a plan, person or agent.

1. Change only the files that the plan lists.
   Record any other as a \`[DEVIATION]\`, with a reason.
2. Add no package that the config does not allow.
3. Never skip, weaken or delete a test to make a check pass.
4. After 3 failed attempts at a task, stop and escalate to a person.
`;
  return [{ path, text, action: 'create', purpose: 'the rules that plans refer to' }];
}
