import { InputError } from '../../model/input-error.js';
import { code } from '../../model/words.js';
import { enabledSensors } from '../config-text.js';
import { detect, type Detection } from '../detect/detect.js';
import { newDraft } from '../draft.js';
import type { Edit } from '../specification.js';
import { fromProject, type Survey } from '../survey.js';
import { hostOf, isLastJob } from './last-job-part.js';
import { CI_TOPIC, type Team, type WorkflowKind } from './polls.js';
import { specifyGate, type GateSpecification } from './specify-gate.js';

const DEFAULTS = {
  'config-file': 'keep',
  'workflow-file': 'keep',
  plans: 'none',
  workflow: 'block',
  setup: 'nothing',
};

export interface Preferences {
  team?: Team;
  workflow?: WorkflowKind;
}

/** The gate that `init` writes: new files, and a last job in a workflow that is there. */
export function defaultGate(survey: Survey, { team, workflow }: Preferences): GateSpecification {
  const detection = detect(survey);
  const path = fromProject(survey, survey.configPath);
  const hasConfig = survey.texts.has(survey.configPath);
  const given = {
    ...DEFAULTS,
    [CI_TOPIC]: workflow ?? 'last-job',
    ...(!hasConfig && team && { team }),
  };
  const answers = Object.entries(given).map(([topic, value]) => ({
    topic,
    question: topic,
    value,
    label: value,
  }));
  const draft = { ...newDraft(null, ''), answers };
  const host = hostOf(survey, detection);
  const isLast = isLastJob(draft, host, detection);
  if (workflow === 'last-job' && !isLast) {
    throw new InputError('No workflow here can take the gate as its last job.', {
      fix: 'It must check each `pull_request`, not run the gate yet, and be called by no other workflow. Else drop `--workflow`.',
    });
  }
  if (!isLast) requireChecks(survey, detection);

  const spec = specifyGate(draft, survey, detection);
  const isMade = (edit: Edit): boolean => edit.action === 'create' || edit.path === host?.path;
  const untouched = spec.edits.filter((edit) => !isMade(edit));
  const lacksSetup = spec.runsChecks && detection.labels.length === 0 && spec.edits.length > 0;
  const isIgnored = hasConfig && team && (team === 'no-person') !== survey.config.review.required;
  return {
    ...spec,
    edits: spec.edits.filter(isMade),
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

function requireChecks(survey: Survey, { checks, remarks }: Detection): void {
  const path = fromProject(survey, survey.configPath);
  const hasConfig = survey.texts.has(survey.configPath);
  if (hasConfig && enabledSensors(survey).length === 0) {
    throw new InputError('The config has no enabled sensor, and `init` does not change it.', {
      path,
      fix: 'Add a sensor to it, or let `pantheon-gate interview` add the checks that it finds.',
    });
  }
  if (!hasConfig && checks.length === 0) {
    const looked =
      'No check was found in package.json scripts, a Python project, go.mod, Cargo.toml, a Makefile or a workflow, so nothing was written.';
    throw new InputError([looked, ...remarks].join(' '), {
      fix: `Add a test or lint script and run this again, or write ${code('{ "sensors": { "test": "COMMAND" } }')} to ${code(path)} first.`,
    });
  }
}
