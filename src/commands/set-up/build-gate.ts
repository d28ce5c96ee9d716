import type { Detection } from '../../interview/detect/detect.js';
import {
  type GateSpecification,
  localCommand,
  requireNote,
} from '../../interview/gate/specify-gate.js';
import { exitCodeOf } from '../../model/result.js';
import { code, listOf, plural } from '../../model/words.js';
import {
  makeEdits,
  NOTHING_WRITTEN,
  runGate,
  unfinished,
  type Build,
  type Ending,
} from './build.js';

export async function buildGate(
  build: Build,
  spec: GateSpecification,
  { setup }: Detection,
): Promise<Ending> {
  const { isTaken, configPath } = build.site.survey;
  const written = await makeEdits(build, spec.edits);
  if (!written) return NOTHING_WRITTEN;
  const wrote = `Wrote ${plural(written.length, 'file')}`;
  if (spec.runsChecks && !isTaken(configPath)) {
    return unfinished(2, `${wrote}, but no config, so the gate did not run.`);
  }

  const result = await runGate(build, [], spec.runsChecks ? 'gate' : 'inspect');
  const installs = setup.flatMap((step) => ('run' in step ? [code(step.run)] : []));
  const lacksTools =
    result.sensors.some(({ status }) => status === 'SENS-FAIL') && installs.length > 0;
  const { guard } = spec;
  const isGuarded =
    guard &&
    isTaken(guard.path) &&
    !spec.edits.some((edit) => edit.path === guard.path && !written.includes(edit));
  return {
    exitCode: exitCodeOf(result),
    finished: true,
    outcome: `${wrote}, and the gate's verdict is ${result.verdict}.`,
    advice: [
      lacksTools && `This machine may lack what the workflow installs with ${listOf(installs)}.`,
      `Run it again at any time with ${code(localCommand(spec))}.`,
      written.length > 0 && 'Commit the files, and open a pull request.',
      isGuarded && requireNote(guard.check),
    ].filter((line) => typeof line === 'string'),
  };
}
