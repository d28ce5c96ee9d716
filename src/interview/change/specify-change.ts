import { code, listOf } from '../../model/words.js';
import { likelyCommands, objectionToCommand } from '../commands.js';
import {
  checksMissingFrom,
  configText,
  enabledSensors,
  sensorSettings,
  type Setting,
} from '../config-text.js';
import type { Detection } from '../detect/detect.js';
import { answerOn, digestOf, type Draft } from '../draft.js';
import { layoutOf, objectionToPaths } from '../layout.js';
import { commandOption, type Poll } from '../poll.js';
import { rulesFileEdits } from '../rules-file.js';
import {
  decisionsText,
  objected,
  unanswered,
  type Edit,
  type Gap,
  type Specification,
} from '../specification.js';
import { folderOf, inProject, type Survey } from '../survey.js';
import { sentence, slugOf } from '../wording.js';
import { decide, knownCommands, type Decisions } from './decisions.js';
import { objectionsTo, type Objection } from './objections.js';
import { placePoll } from './places.js';
import { planLines } from './plan-text.js';
import * as polls from './polls.js';

export interface ChangeSpecification extends Specification {
  phase: string;
  /** The two files of the phase, whether or not they are already in place. */
  plan: Edit;
  companion: Edit;
  /** The files that may change, from the project's folder. */
  paths: string[];
  verification?: string;
}

export function specifyChange(
  draft: Draft,
  survey: Survey,
  detection: Detection,
): ChangeSpecification {
  const commands = knownCommands(survey, detection);
  const decisions = decide(draft, survey, commands);
  const phase = phaseOf(draft, survey);
  const lines = planLines({ ...decisions, phase });
  const asked = pollsFor(survey, detection, decisions, commands);
  const objections = objectionsTo(lines, survey, decisions.packages);
  const gaps = gapsOf(draft, survey, asked, decisions, objections);

  const summary = summaryOf(decisions);
  const file = (name: string, text: string, purpose: string): Edit => {
    const path = inProject(survey, `phases/${phase}/${name}`);
    return {
      path,
      text: `${text}\n`,
      purpose,
      action: survey.isTaken(path) ? 'replace' : 'create',
    };
  };
  const plan = file('PLAN.md', lines.map(({ text }) => text).join('\n'), 'the plan');
  const companion = file('SPEC.md', decisionsText(decisions.idea, summary, draft), 'your answers');
  const isInPlace = ({ path, text }: Edit): boolean => survey.texts.get(path) === text;
  const { builder } = survey.config.apollo;
  return {
    title: decisions.idea,
    summary: gaps.length > 0 ? summary : [...summary, 'Athena approves the plan.'],
    edits: [
      plan,
      companion,
      ...rulesFileEdits(survey),
      ...configEdits(survey, detection, decisions),
    ].filter((edit) => !isInPlace(edit)),
    kept: [plan, companion].filter(isInPlace).map(({ path }) => path),
    gaps,
    notes: [],
    runNote: builder
      ? `The plan is placed. Then ${code(builder)} runs once, with the specification on stdin, and the gate judges what it made.`
      : 'No `apollo.builder` is configured, so the build stops after placing the plan.',
    polls: [polls.REVISIT_CHANGE, ...asked],
    phase,
    plan,
    companion,
    paths: decisions.paths,
    verification: decisions.verification,
  };
}

/** The polls that apply so far, in the order in which they are asked. */
function pollsFor(
  survey: Survey,
  detection: Detection,
  decisions: Decisions,
  commands: string[],
): Poll[] {
  const { files } = folderOf(survey, survey.directory);
  const { idea, type, verification, risk, paths } = decisions;
  const elsewhere = layoutOf(files).sourceFolders.find(
    (folder) => folder.endsWith('/') && !paths.some((path) => path.startsWith(folder)),
  );
  const checks = commands.map((command) => commandOption(command, "one of the project's checks"));
  return [
    polls.kindPoll(idea),
    placePoll(idea, files),
    polls.verificationPoll(likelyCommands(survey, detection, checks)),
    verification !== undefined && polls.successPoll(verification, commands, type),
    polls.riskPoll(),
    risk !== undefined && !polls.MITIGATIONS.has(risk) && polls.MITIGATION_POLL,
    polls.exclusionsPoll(elsewhere),
  ].filter((poll) => poll !== false);
}

function gapsOf(
  draft: Draft,
  survey: Survey,
  asked: Poll[],
  { verification }: Decisions,
  objections: Objection[],
): Gap[] {
  const { files } = folderOf(survey, survey.directory);
  const gaps = asked.flatMap((poll): Gap[] => {
    const { topic } = poll;
    const given = answerOn(draft, topic)?.value;
    if (given === undefined && !(topic === 'verification' && verification)) {
      return [unanswered(poll)];
    }
    const objection =
      (given && topic === 'place' && objectionToPaths(given, files)) ||
      objections.find((found) => found.topic === topic)?.text ||
      (given && topic === 'verification' && objectionToCommand(given));
    if (objection) return [objected(poll, objection)];
    // What the idea itself asks for can be judged once the scope is known.
    return topic === 'place' ? objections.flatMap(gapInIdea) : [];
  });
  // A risk with no mitigation yet is a question of its own, not a fault of the risk.
  const waits = gaps.some(({ poll }) => poll.topic === 'mitigation');
  const open = gaps.filter(({ poll }) => !(waits && poll.topic === 'risk'));
  // Until every answer is in, the rest of her findings only say what is missing.
  if (open.length > 0) return open;
  return objections.map(({ text }) => objected(polls.kindPoll(draft.idea ?? ''), text));
}

function gapInIdea({ topic = '', text }: Objection): Gap[] {
  if (topic.startsWith(polls.ABOUT_PACKAGE)) {
    return [objected(polls.packagePoll(topic.slice(polls.ABOUT_PACKAGE.length)), text)];
  }
  if (topic.startsWith(polls.ABOUT_FILE)) {
    return [objected(polls.filePoll(topic.slice(polls.ABOUT_FILE.length)), text)];
  }
  return [];
}

function summaryOf({
  description,
  paths,
  criterion,
  verification,
  risk,
  mitigation,
  exclusions,
}: Decisions): string[] {
  const rows = {
    What: description,
    Where: listOf(paths.map(code), Infinity),
    'Done when': criterion,
    'Verified by': verification && code(verification),
    Risk: risk,
    Safeguard: mitigation,
    'Left alone': exclusions,
  };
  return Object.entries(rows).flatMap(([label, text]) =>
    text ? [`${label}: ${sentence(text)}`] : [],
  );
}

/** The phase that this draft placed, while nobody has edited it; else the next free one. */
function phaseOf({ idea, placed }: Draft, survey: Survey): string {
  const folder = folderOf(survey, inProject(survey, 'phases'));
  const digest =
    placed &&
    digestOf(...['PLAN.md', 'SPEC.md'].map((name) => folder.text(`${placed.phase}/${name}`)));
  if (placed && digest === placed.digest) return placed.phase;
  const last = folder.files.reduce(
    (most, path) => Math.max(most, Number(/^\d{1,4}(?=[-_/])/.exec(path) ?? 0)),
    0,
  );
  for (let number = last + 1; ; number++) {
    const phase = `${String(number).padStart(2, '0')}-${slugOf(idea ?? '')}`;
    if (!survey.isTaken(`${folder.path}/${phase}`)) return phase;
  }
}

/** Allows the agreed packages. A config must have a sensor, or the gate after the build is blocked. */
function configEdits(
  survey: Survey,
  detection: Detection,
  { packages, verification }: Decisions,
): Edit[] {
  const { configPath: path, config } = survey;
  const old = survey.texts.get(path);
  const allowed = config.audit.allowedPackages;
  const added = packages.filter((key) => !allowed.includes(key));
  const lacksSensors =
    enabledSensors(survey).length === 0 && (added.length > 0 || config.apollo.builder !== null);
  if (verification === undefined || (added.length === 0 && !lacksSensors)) return [];

  const found = checksMissingFrom(survey, detection.checks);
  const sensors: Setting[] =
    found.length > 0 ? sensorSettings(found) : [[['sensors', 'verification'], verification]];
  const allowance: Setting = [
    ['audit', 'allowedPackages'],
    [...allowed, ...added],
  ];
  const settings = [...(lacksSensors ? sensors : []), ...(added.length > 0 ? [allowance] : [])];
  const purposes = [
    lacksSensors && 'adds the checks',
    added.length > 0 && `allows ${listOf(added.map(code))}`,
  ];
  return [
    {
      path,
      text: configText(old, settings),
      action: old === undefined ? 'create' : 'edit',
      purpose: purposes.filter(Boolean).join(' and '),
    },
  ];
}
