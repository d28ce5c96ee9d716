import { code, listOf } from '../../model/words.js';
import { likelyCommands } from '../commands.js';
import type { Detection } from '../detect/detect.js';
import { NOT_KNOWN, type Option, type Poll } from '../poll.js';
import { revisitPoll } from '../specification.js';
import type { Survey } from '../survey.js';

export const REVISIT_GATE = revisitPoll([
  { value: 'config-file checks setup', label: 'The checks that run' },
  { value: 'plans', label: 'Whether changes need a plan' },
  { value: 'team ci workflow workflow-file', label: 'When the gate runs, and what it blocks' },
  { value: 'protected', label: 'Files that no change may touch' },
]);

export function checksPoll(survey: Survey, detection: Detection): Poll {
  if (detection.checks.length === 0) {
    return {
      topic: 'checks',
      question: 'Which command shows that this project is healthy?',
      settles: 'the command in `sensors`',
      options: likelyCommands(survey, detection),
      freeText: 'Type the command',
    };
  }
  return {
    topic: 'checks',
    question: 'Which checks must pass before a merge?',
    settles: 'the commands in `sensors`',
    options: [
      {
        value: 'all',
        label: 'All that were found',
        hint: listOf(detection.checks.map(({ name }) => name)),
      },
      { value: 'no-style', label: 'All but formatting and lint' },
      { value: 'no-build', label: 'All but the build' },
      { value: 'tests', label: 'Only the tests' },
    ],
    freeText: 'Type one more command, to run beside all that were found',
  };
}

export const SETUP_POLL: Poll = {
  topic: 'setup',
  question: 'What must a fresh Ubuntu machine install before it can run that?',
  settles: "the workflow's set-up steps",
  options: [
    { value: 'nothing', label: 'Nothing', hint: "GitHub's runners have the common compilers" },
    { value: 'node', label: 'Node' },
    { value: 'python', label: 'Python' },
    { value: 'go', label: 'Go' },
  ],
  freeText: 'Type the command that installs it',
};

export function plansPoll(sourceFolders: readonly string[]): Poll {
  return {
    topic: 'plans',
    question: 'Do changes here start from a written plan?',
    settles: 'the rules file and `plans.requiredFor`',
    options: [
      { value: 'optional', label: 'Sometimes: audit a plan when a change has one' },
      {
        value: 'fast-track',
        label: 'Sometimes, and a small plan may be brief',
        hint: '`audit.fastTrack`',
      },
      { value: 'required', label: `Always, for a change to ${listOf(sourceFolders.map(code), 3)}` },
      { value: 'none', label: 'No: only run the checks' },
    ],
    freeText: 'Type the paths that need a plan',
  };
}

export const TEAMS = ['with-person', 'no-person'] as const;
export type Team = (typeof TEAMS)[number];

export const TEAM_POLL: Poll = {
  topic: 'team',
  question: 'Does a person read each pull request before it merges?',
  settles: '`review.required`',
  options: [
    { value: 'with-person', label: 'Yes', hint: 'the gate shows them where to look' },
    { value: 'no-person', label: 'No', hint: 'a doubtful change waits for an approval' },
    { value: 'some', label: 'Only some of them', hint: 'a doubtful change waits, too' },
    NOT_KNOWN,
  ],
  freeText: 'Type the bot or agent that merges in their place',
};

export const CI_TOPIC = 'ci';
export const WORKFLOW_KINDS = ['last-job', 'separate'] as const;
export type WorkflowKind = (typeof WORKFLOW_KINDS)[number];

export function ciPoll(path: string): Poll {
  return {
    topic: CI_TOPIC,
    question: `${code(path)} checks pull requests. How should the gate join it?`,
    settles: 'where the gate runs, and whether it needs a config',
    options: [
      { value: 'last-job', label: 'As its last job', hint: 'no config, and no check runs twice' },
      { value: 'report', label: 'As its last job, which only comments for now' },
      { value: 'separate', label: 'In a workflow of its own', hint: 'it runs the checks itself' },
      { value: 'none', label: 'Not at all: I will run it myself', hint: 'no workflow' },
    ],
    freeText: 'Type the only jobs that a last job should judge',
  };
}

export const WORKFLOW_POLL: Poll = {
  topic: 'workflow',
  question: 'What should the gate do on GitHub?',
  settles: "the workflow's events and `fail-on`",
  options: [
    { value: 'block', label: 'Fail a pull request that does not pass' },
    { value: 'push', label: 'That, and check each push to `main` or `master`' },
    { value: 'report', label: 'Only comment for now, and never fail' },
    { value: 'none', label: 'Nothing: I will run it myself', hint: 'no workflow' },
  ],
  freeText: 'Type the only branches whose pull requests it should guard',
};

export const PROTECTED_POLL: Poll = {
  topic: 'protected',
  question: "Which files should change only with a maintainer's waiver?",
  settles: '`scope.protected`',
  options: [
    { value: '', label: 'None' },
    { value: '**/migrations/**', label: 'Database migrations' },
    { value: 'LICENSE*, **/CODEOWNERS', label: 'The licence and the code owners' },
    { value: '**/*.snap, **/testdata/**', label: 'Snapshots and recorded test data' },
  ],
  freeText: 'Type the paths',
};

const KEEP: Option = { value: 'keep', label: 'Keep it as it is' };
const BACK_UP: Option = { value: 'back-up', label: 'Replace it, and keep a copy' };
const REPLACE: Option = { value: 'replace', label: 'Replace it' };

export function configFilePoll(path: string, hasSensors: boolean): Poll {
  const amend = {
    value: 'amend',
    label: 'Add what is missing',
    hint: 'comments and settings stay',
  };
  return {
    topic: 'config-file',
    question: `${code(path)} is already there. What should become of it?`,
    settles: `whether ${code(path)} is written`,
    options: hasSensors ? [KEEP, amend, BACK_UP, REPLACE] : [amend, KEEP, BACK_UP, REPLACE],
    freeText: 'Type one command to add to it',
  };
}

export function workflowFilePoll(path: string): Poll {
  return {
    topic: 'workflow-file',
    question: `${code(path)} is already there. What should become of it?`,
    settles: `whether ${code(path)} is written`,
    options: [
      KEEP,
      { value: 'beside', label: 'Keep it, and write the new one beside it' },
      BACK_UP,
      REPLACE,
    ],
    freeText: 'Type another file name for the new workflow',
  };
}
