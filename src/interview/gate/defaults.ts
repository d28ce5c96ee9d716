import { InputError } from '../../model/input-error.js';
import { code } from '../../model/words.js';
import { enabledSensors } from '../config-text.js';
import { detect } from '../detect/detect.js';
import { newDraft } from '../draft.js';
import { fromProject, type Survey } from '../survey.js';
import type { Team } from './polls.js';
import { specifyGate, type GateSpecification } from './specify-gate.js';

const DEFAULTS = {
  'config-file': 'keep',
  'workflow-file': 'keep',
  plans: 'none',
  workflow: 'block',
  setup: 'nothing',
};

/** The gate that `init` writes: what was detected, and only in files that are not there yet. */
export function defaultGate(survey: Survey, team?: Team): GateSpecification {
  const detection = detect(survey);
  const path = fromProject(survey, survey.configPath);
  const hasConfig = survey.texts.has(survey.configPath);
  if (hasConfig && enabledSensors(survey).length === 0) {
    throw new InputError(
      'The config has no enabled sensor, and `init` changes no file that is there.',
      {
        path,
        fix: 'Add a sensor to it, or let `pantheon-gate interview` add the checks that it finds.',
      },
    );
  }
  if (!hasConfig && detection.checks.length === 0) {
    const looked =
      'No check was found in package.json scripts, a Python project, go.mod, Cargo.toml or a Makefile, so nothing was written.';
    throw new InputError([looked, ...detection.remarks].join(' '), {
      fix: `Add a test or lint script and run this again, or write ${code('{ "sensors": { "test": "COMMAND" } }')} to ${code(path)} first.`,
    });
  }

  const answers = Object.entries({ ...DEFAULTS, ...(!hasConfig && team && { team }) }).map(
    ([topic, value]) => ({
      topic,
      question: topic,
      value,
      label: value,
    }),
  );
  const spec = specifyGate({ ...newDraft(null, ''), answers }, survey, detection);
  const untouched = spec.edits.filter(({ action }) => action !== 'create');
  const lacksSetup = detection.labels.length === 0 && spec.edits.length > 0;
  const isIgnored = hasConfig && team && (team === 'no-person') !== survey.config.review.required;
  return {
    ...spec,
    edits: spec.edits.filter(({ action }) => action === 'create'),
    kept: [...spec.kept, ...untouched.map((edit) => edit.path)],
    notes: [
      ...spec.notes,
      ...untouched.map(
        (edit) => `${code(fromProject(survey, edit.path))} needs an edit that ${edit.purpose}.`,
      ),
      ...(isIgnored
        ? [`${code(path)} is kept, so set \`review.required\` to ${team === 'no-person'} there.`]
        : []),
      ...(lacksSetup
        ? ['No toolchain was recognised, so add to the workflow whatever the sensors need.']
        : []),
    ],
  };
}
