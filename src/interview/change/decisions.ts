import { posix } from 'node:path';
import { isManifest } from '../../project/manifests/kinds.js';
import { code, shellWord } from '../../model/words.js';
import { enabledSensors } from '../config-text.js';
import type { Detection } from '../detect/detect.js';
import { LOCKFILES } from '../detect/node-managers.js';
import { answerOn, isTyped, type Answer, type Draft } from '../draft.js';
import { homeOf, objectionToPaths, pathsIn } from '../layout.js';
import { folderOf, fromProject, type Survey } from '../survey.js';
import { sentence } from '../wording.js';
import { rollbackOf, type PlanParts } from './plan-text.js';
import { ABOUT_FILE, ABOUT_PACKAGE, MITIGATIONS } from './polls.js';

const OTHER_LOCKFILES = [
  'uv.lock',
  'poetry.lock',
  'go.sum',
  'Cargo.lock',
  'Gemfile.lock',
  'composer.lock',
];

export interface Decisions extends Omit<PlanParts, 'phase'> {
  /** As it was last worded. */
  idea: string;
  /** Packages to add to `audit.allowedPackages`. */
  packages: string[];
}

/** The project's checks as commands that run from its folder, the tests first. */
export function knownCommands(survey: Survey, detection: Detection): string[] {
  // A sensor with a shell or variables of its own cannot be written as a plain command.
  const configured = enabledSensors(survey)
    .filter(
      ({ shell, env, kind }) =>
        shell === 'bash' && kind !== 'install' && Object.keys(env).length === 0,
    )
    .map(({ command, cwd, kind }) => ({ command, cwd: fromProject(survey, cwd), purpose: kind }));
  return (configured.length > 0 ? configured : detection.checks)
    .filter(({ command }) => !command.includes('\n'))
    .toSorted((a, b) => Number(b.purpose === 'test') - Number(a.purpose === 'test'))
    .map(({ command, cwd }) => (cwd === '.' ? command : `(cd ${shellWord(cwd)} && ${command})`));
}

export function decide(draft: Draft, survey: Survey, commands: readonly string[]): Decisions {
  const { files } = folderOf(survey, survey.directory);
  const value = (topic: string): string | undefined => answerOn(draft, topic)?.value;
  const about = (prefix: string, ...choices: string[]): string[] =>
    draft.answers
      .filter(
        (answer) =>
          answer.topic.startsWith(prefix) && !isTyped(answer) && choices.includes(answer.value),
      )
      .map(({ topic }) => topic.slice(prefix.length));

  const packages = about(ABOUT_PACKAGE, 'allow');
  const place = value('place');
  const chosen = place === undefined || objectionToPaths(place, files) ? [] : pathsIn(place, files);
  const more = [
    ...about(ABOUT_FILE, 'allow'),
    ...(packages.length > 0 ? manifestsFor(chosen, files) : []),
  ];
  const paths = chosen.length > 0 ? [...new Set([...chosen, ...more])] : [];
  const kind = answerOn(draft, 'kind');
  const risk = value('risk');
  return {
    ...wording(draft, kind),
    createdAt: draft.createdAt,
    type: kind && !isTyped(kind) ? kind.value : 'code',
    paths,
    packages,
    criterion: value('success'),
    verification: value('verification') ?? commands[0],
    rollback: rollbackOf(paths, files),
    risk,
    mitigation: risk && (MITIGATIONS.get(risk) ?? value('mitigation')),
    exclusions: value('exclusions'),
    rulesFile: survey.config.audit.rulesFile,
  };
}

function wording(draft: Draft, kind: Answer | undefined): Pick<Decisions, 'idea' | 'description'> {
  const objections = draft.answers.filter(({ topic }) =>
    [ABOUT_PACKAGE, ABOUT_FILE].some((prefix) => topic.startsWith(prefix)),
  );
  const reworded = objections.findLast(isTyped);
  const idea = reworded?.value ?? draft.idea ?? '';
  const limits = objections
    .filter((answer) => !isTyped(answer) && answer.value !== 'allow')
    .map(limitOf);
  if (limits.length > 0) {
    // The idea's own words ask for what has now been ruled out, so the task must not repeat them.
    const description = [
      'Build the idea that `SPEC.md` records, within these limits.',
      ...limits,
    ].join(' ');
    return { idea, description };
  }
  const detail = !reworded && kind && isTyped(kind) ? ` ${kind.value}` : '';
  return { idea, description: sentence(idea) + detail };
}

function limitOf({ topic, value }: Answer): string {
  const limit = topic.startsWith(ABOUT_PACKAGE)
    ? `Do not add ${code(topic.slice(topic.indexOf(':') + 1))}`
    : `Do not change ${code(topic.slice(ABOUT_FILE.length))}`;
  return `${limit}${value === 'later' ? '; the part that needs it is for later' : ''}.`;
}

/** What installing a package changes: the manifests and lockfiles at the root and beside the work. */
function manifestsFor(paths: readonly string[], files: readonly string[]): string[] {
  const folders = new Set(['./', ...paths.map((path) => homeOf(`${path}/`.replace('//', '/')))]);
  const isLockfile = (name: string): boolean => name in LOCKFILES || OTHER_LOCKFILES.includes(name);
  return files.filter(
    (file) =>
      folders.has(`${posix.dirname(file)}/`) &&
      (isManifest(file) || isLockfile(posix.basename(file))),
  );
}
