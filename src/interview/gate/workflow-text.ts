import { stringify } from 'yaml';
import { InputError } from '../../model/input-error.js';
import { code } from '../../model/words.js';
import type { Step } from '../detect/toolchain.js';
import { fromProject, type Survey } from '../survey.js';
import { slugOf } from '../wording.js';

export const PLACEHOLDER_ACTION = 'OWNER/pantheon-gate@v1';
const USUAL_CONFIGS = ['.pantheon/config.json', 'config.json'];

export interface WorkflowChoices {
  setup: readonly Step[];
  /** Only pull requests into these. */
  branches?: string[];
  onPush?: boolean;
  /** An approval reruns the gate. */
  onReview?: boolean;
  onlyReports?: boolean;
}

/** The job's name, which is also that of the check to require. */
export function jobName({ directory }: Survey): string {
  return directory === '.' ? 'gate' : `gate-${slugOf(directory)}`;
}

export function workflowPath(survey: Survey): string {
  return `.github/workflows/pantheon-${jobName(survey)}.yml`;
}

/** What a workflow names in `uses`: the flag, else this package's own home, if it has one. */
export function actionReference(
  flag: string | undefined,
  repository: string | undefined,
  version: string,
): string | undefined {
  if (flag === undefined) {
    const [, home] =
      /^(?:github:|.*github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(repository ?? '') ??
      [];
    return home && `${home}@v${version.split('.')[0]}`;
  }
  if (/^([\w-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(flag)) return flag;
  throw new InputError(`\`--action\` cannot be ${code(flag)}.`, {
    fix: `Write it as in a workflow's \`uses\`, such as ${code(PLACEHOLDER_ACTION)}.`,
  });
}

export function workflowText(survey: Survey, choices: WorkflowChoices): string {
  const { directory, action = PLACEHOLDER_ACTION } = survey;
  const { setup, branches, onPush, onReview, onlyReports } = choices;
  const config = fromProject(survey, survey.configPath);
  const inputs = {
    ...(directory !== '.' && { 'working-directory': directory, name: slugOf(directory) }),
    ...(!USUAL_CONFIGS.includes(config) && { config }),
    ...(onlyReports && { 'fail-on': 'never' }),
  };
  const on = {
    pull_request: branches ? { branches } : null,
    ...(onReview && { pull_request_review: { types: ['submitted', 'dismissed'] } }),
    merge_group: null,
    ...(onPush && { push: { branches: ['main', 'master'] } }),
  };
  const job = {
    'runs-on': 'ubuntu-latest',
    permissions: { contents: 'read', 'pull-requests': 'write', checks: 'write' },
    steps: [
      { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
      ...setup,
      { uses: action, ...(Object.keys(inputs).length > 0 && { with: inputs }) },
    ],
  };
  const name = directory === '.' ? 'Gate' : `Gate (${slugOf(directory)})`;
  return [{ name }, { on }, { jobs: { [jobName(survey)]: job } }]
    .map((part) => stringify(part, literal, { nullStr: '', lineWidth: 0 }))
    .join('\n');
}

/** Keeps GitHub from reading text as an expression, and spares a major version its quotes. */
function literal(key: unknown, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (key === 'node-version' && /^[1-9]\d*$/.test(value)) return Number(value);
  return value.replaceAll('${{', () => "${{ '$' }}{{");
}
