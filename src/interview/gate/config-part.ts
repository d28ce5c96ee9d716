import { code, listOf } from '../../model/words.js';
import { planPlaces } from '../../plan/locations.js';
import { objectionToCommand } from '../commands.js';
import {
  checksMissingFrom,
  configText,
  enabledSensors,
  sensorSettings,
  type Setting,
} from '../config-text.js';
import type { Detection, NamedCheck } from '../detect/detect.js';
import type { Purpose } from '../detect/toolchain.js';
import { answerOn, isTyped, type Answer, type Draft } from '../draft.js';
import { layoutOf, objectionToPaths, pathsIn } from '../layout.js';
import { rulesFileEdits } from '../rules-file.js';
import { objected, unanswered, type Edit } from '../specification.js';
import { folderOf, fromProject, type Survey } from '../survey.js';
import { asking, backUp, joined, type Part } from './part.js';
import { checksPoll, configFilePoll, plansPoll, PROTECTED_POLL, TEAM_POLL } from './polls.js';
import { mergesUnread } from './team.js';

type Settled = Partial<Part> & { settings?: Setting[] };

/** By the option that picks among the checks that were found. */
const LEFT_OUT = new Map<string, Purpose[]>([
  ['all', []],
  ['no-style', ['format', 'lint']],
  ['no-build', ['build']],
  ['tests', ['format', 'lint', 'build', 'typecheck', 'check']],
]);
const BOTS = ['dependabot[bot]', 'renovate[bot]'];

/** With `needsChecks` false, the team's own jobs are the checks, and a config only holds settings. */
export function configPart(
  draft: Draft,
  survey: Survey,
  detection: Detection,
  needsChecks: boolean,
): Part {
  const path = survey.configPath;
  const old = survey.texts.get(path);
  const hasSensors = enabledSensors(survey).length > 0;
  const poll = configFilePoll(fromProject(survey, path), hasSensors);
  const answer = old === undefined ? undefined : answerOn(draft, poll.topic);
  const fate = isTyped(answer) ? 'amend' : answer?.value;
  const startsAfresh = old === undefined || fate === 'replace' || fate === 'back-up';
  const isWritten = startsAfresh || fate === 'amend';
  const isOpen = isWritten && (startsAfresh || !hasSensors);

  const parts: Settled[] = [
    { summary: startsAfresh ? [] : enabledSensors(survey).map(describeCheck) },
    isWritten && (needsChecks || isTyped(answer))
      ? checksPart(
          draft,
          survey,
          needsChecks ? detection : { ...detection, checks: [] },
          startsAfresh,
          answer,
        )
      : {},
    plansPart(draft, survey, isOpen),
    teamPart(draft, survey, isOpen, startsAfresh),
    protectedPart(draft, survey),
  ];
  const settings = parts.flatMap((part) => part.settings ?? []);
  const text = configText(startsAfresh ? undefined : old, settings);
  const action = old === undefined ? 'create' : startsAfresh ? 'replace' : 'edit';
  const edit: Edit = { path, text, action, purpose: 'the checks and settings' };
  if (old === undefined) {
    return joined({ edits: needsChecks || settings.length > 0 ? [edit] : [] }, ...parts);
  }

  const mayChange =
    text !== old ||
    (needsChecks && (!hasSensors || checksMissingFrom(survey, detection.checks).length > 0));
  const noSensor = `${code(fromProject(survey, path))} has no enabled sensor, so the gate would have nothing to run.`;
  const isChanged = isWritten && text !== old;
  return joined(
    {
      polls: [poll],
      gaps:
        !answer && mayChange
          ? [unanswered(poll)]
          : fate === 'keep' && needsChecks && !hasSensors
            ? [objected(poll, noSensor)]
            : [],
      edits: isChanged ? [...(fate === 'back-up' ? [backUp(survey, path)] : []), edit] : [],
      kept: isChanged ? [] : [path],
      notes:
        fate === 'keep' && text !== old
          ? ['The config is kept, so the answers that belong in it change nothing.']
          : [],
    },
    ...parts,
  );
}

/** `onFile` is the answer about an existing config, which may be a command to add. */
function checksPart(
  draft: Draft,
  survey: Survey,
  detection: Detection,
  startsAfresh: boolean,
  onFile?: Answer,
): Settled {
  const poll = checksPoll(survey, detection);
  const answer = answerOn(draft, poll.topic);
  const hasOwn = !startsAfresh && enabledSensors(survey).length > 0;
  const leftOut = answer && !isTyped(answer) ? LEFT_OUT.get(answer.value) : undefined;
  const given = isTyped(onFile) ? onFile : leftOut ? undefined : answer;

  const found = detection.checks.filter(({ purpose }) => !leftOut?.includes(purpose));
  const wanted = startsAfresh ? found : checksMissingFrom(survey, found);
  const objection = given && objectionToCommand(given.value);
  const taken = [...wanted, ...(startsAfresh ? [] : survey.config.sensors)].map(({ name }) => name);
  const checks = given && !objection ? [...wanted, ownCheck(given.value, taken)] : wanted;

  const origin =
    given && given === onFile
      ? configFilePoll(fromProject(survey, survey.configPath), hasOwn)
      : poll;
  const gaps = objection ? [objected(origin, objection)] : [];
  if (!objection && checks.length === 0 && !hasOwn) {
    const why = 'That leaves no check, so the gate could never fail.';
    gaps.push(answer ? objected(poll, why) : unanswered(poll));
  }
  return {
    polls: [poll],
    gaps,
    summary: checks.map(describeCheck),
    settings: sensorSettings(checks),
  };
}

function ownCheck(command: string, taken: readonly string[]): NamedCheck {
  let name = taken.includes('test') ? 'check' : 'test';
  for (let count = 2; taken.includes(name); count++) name = `check-${count}`;
  return { name, purpose: 'check', command, cwd: '.' };
}

function describeCheck({ name, command, cwd }: Omit<NamedCheck, 'purpose'>): string {
  return `Check ${name}: ${code(command)}${cwd === '.' ? '' : ` in ${code(cwd)}`}`;
}

function plansPart(draft: Draft, survey: Survey, isOpen: boolean): Settled {
  const { files } = folderOf(survey, survey.directory);
  const { sourceFolders } = layoutOf(files);
  const folders = sourceFolders.length > 0 ? sourceFolders : ['src/'];
  const poll = plansPoll(folders);
  const { answer, gaps, polls } = asking(draft, poll);
  const hasPlans = survey.files.some(planPlaces(survey.directory, survey.config.plans.include));
  if (!answer && !(isOpen && hasPlans)) return { polls, gaps: isOpen ? gaps : [] };

  const choice = isTyped(answer) ? 'required' : (answer?.value ?? 'optional');
  if (choice === 'none') return { polls };
  const part = { polls, edits: rulesFileEdits(survey) };
  if (choice !== 'required') {
    return {
      ...part,
      summary: ['A change that comes with a plan is held to it.'],
      settings: choice === 'fast-track' ? [[['audit', 'fastTrack'], true]] : [],
    };
  }
  const typed = isTyped(answer) ? answer?.value : undefined;
  const objection = typed && objectionToPaths(typed, files);
  if (objection) return { polls, gaps: [objected(poll, objection)] };
  const paths = typed ? pathsIn(typed, files) : folders;
  return {
    ...part,
    summary: [
      `A change to ${listOf(paths.map(code))} needs a plan, unless Dependabot or Renovate makes it.`,
    ],
    settings: [
      [['plans', 'requiredFor'], paths],
      [['plans', 'exemptAuthors'], [...new Set([...survey.config.plans.exemptAuthors, ...BOTS])]],
    ],
  };
}

function teamPart(draft: Draft, survey: Survey, isOpen: boolean, startsAfresh: boolean): Settled {
  const { answer, gaps, polls } = asking(draft, TEAM_POLL);
  if (!answer) return { polls, gaps: isOpen ? gaps : [] };
  const required = mergesUnread(draft, survey);
  const standing = !startsAfresh && survey.config.review.required;
  return {
    polls,
    summary: required ? ['A pass that needs review fails until a person approves it.'] : [],
    settings: required === standing ? [] : [[['review', 'required'], required]],
  };
}

function protectedPart(draft: Draft, survey: Survey): Settled {
  const polls = [PROTECTED_POLL];
  const list = answerOn(draft, PROTECTED_POLL.topic)?.value;
  if (!list) return { polls };
  const { files } = folderOf(survey, survey.directory);
  const objection = objectionToPaths(list, files);
  if (objection) return { polls, gaps: [objected(PROTECTED_POLL, objection)] };
  const paths = pathsIn(list, files);
  return {
    polls,
    summary: [`A change to ${listOf(paths.map(code))} needs a maintainer's waiver.`],
    settings: [[['scope', 'protected'], paths]],
  };
}
