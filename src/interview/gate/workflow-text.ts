import { Scalar, stringify, YAMLSeq, type ToStringOptions } from 'yaml';
import { InputError } from '../../model/input-error.js';
import { code } from '../../model/words.js';
import { at, textOf } from '../../project/data.js';
import { CHECKOUT, PINS, type Step } from '../detect/toolchain.js';
import { fromProject, type Survey } from '../survey.js';
import { slugOf } from '../wording.js';

export const PLACEHOLDER_ACTION = 'OWNER/pantheon-gate@v1';
const LONGEST_INLINE_LIST = 60;
export const USUAL_CONFIGS = ['.pantheon/config.json', 'config.json'];

export interface JobChoices {
  setup: readonly Step[];
  onlyReports?: boolean;
  runsOn?: unknown;
  /** For a last job, those that it judges, and which of them may be skipped. */
  needs?: string[];
  allowedSkips?: string[];
}

export interface WorkflowChoices extends JobChoices {
  /** Only pull requests into these. */
  branches?: string[];
  onPush?: boolean;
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

export function workflowName({ directory }: Survey): string {
  return directory === '.' ? 'Gate' : `Gate (${slugOf(directory)})`;
}

export function workflowText(survey: Survey, choices: WorkflowChoices): string {
  const { branches, onPush } = choices;
  const on = {
    pull_request: branches ? { branches } : null,
    merge_group: null,
    ...(onPush && { push: { branches: ['main', 'master'] } }),
  };
  // A push is judged by its own commits, so the next one must not displace it.
  const concurrency = {
    group: {
      expression:
        "format('{0}-{1}', github.workflow, github.event.pull_request.number || github.sha)",
    },
    'cancel-in-progress': true,
  };
  const jobs = { [jobName(survey)]: gateJob(survey, choices) };
  return [{ name: workflowName(survey) }, { on }, { concurrency }, { jobs }]
    .map((part) => yamlText(part))
    .join('\n');
}

export function gateJob(survey: Survey, choices: JobChoices): object {
  const { directory, action = PLACEHOLDER_ACTION } = survey;
  const { setup, onlyReports, runsOn = 'ubuntu-latest', needs, allowedSkips = [] } = choices;
  const config = fromProject(survey, survey.configPath);
  const inputs = {
    ...(needs && { jobs: { expression: 'toJSON(needs)' } }),
    ...(allowedSkips.length > 0 && { 'allowed-skips': allowedSkips.join(', ') }),
    ...(directory !== '.' && { 'working-directory': directory, name: slugOf(directory) }),
    ...(!USUAL_CONFIGS.includes(config) && { config }),
    ...(onlyReports && { 'fail-on': 'never' }),
  };
  return {
    // Without `always()` a failure would skip the job, and a skipped job counts as a pass.
    ...(needs && { needs, if: 'always()' }),
    'runs-on': runsOn,
    permissions: {
      ...(needs && { actions: 'read' }),
      checks: 'write',
      contents: 'read',
      'pull-requests': 'write',
    },
    steps: [
      { uses: CHECKOUT, with: { 'persist-credentials': false } },
      ...setup,
      { uses: action, ...(Object.keys(inputs).length > 0 && { with: inputs }) },
    ],
  };
}

export function yamlText(value: object, layout: ToStringOptions = {}): string {
  const style = { nullStr: '', lineWidth: 0, flowCollectionPadding: false };
  return stringify(value, nodeFor, { ...style, aliasDuplicateObjects: false, ...layout });
}

/** Pins an action, keeps GitHub from reading text as an expression, and spares a major version its quotes. */
function nodeFor(key: unknown, value: unknown): unknown {
  if (key === 'needs' && JSON.stringify(value).length < LONGEST_INLINE_LIST) {
    return Object.assign(new YAMLSeq(), { items: value, flow: true });
  }
  const expression = textOf(at(value, 'expression'));
  if (expression) return `\${{ ${expression} }}`;
  if (typeof value !== 'string') return value;
  const pin = key === 'uses' && PINS.get(value);
  if (pin) {
    return Object.assign(new Scalar(`${value}@${pin.commit}`), { comment: ` ${pin.version}` });
  }
  if (key === 'node-version' && /^[1-9]\d*$/.test(value)) return Number(value);
  return value.replaceAll('${{', () => "${{ '$' }}{{");
}
