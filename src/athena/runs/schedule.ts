import type { Begun } from './due-tasks.js';
import { atMostMinor } from '../verdict/findings.js';
import { judgeEscalations, judgeSensor } from './judge.js';
import type { Config } from '../../config/config.js';
import { changedPaths } from '../../model/change.js';
import type { FindingDraft } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { claimsApproval } from '../../model/plan.js';
import type { PlanProgress } from '../../model/progress.js';
import { mayBeStale, type SelectedPlan } from '../../model/selected-plan.js';
import type { Sensor, SensorResult } from '../../model/sensor.js';
import { code } from '../../model/words.js';
import { hostOfTasks, subsetOf, TaskSensors } from './choose-sensors.js';
import type { Request } from '../../commands/request.js';
import type { Workspace } from '../../facts/workspace.js';

export interface Verification {
  plans: PlanProgress[];
  sensors: SensorResult[];
  expectedSensors: string[];
  partial: boolean;
  findings: FindingDraft[];
}

interface Order {
  workspace: Workspace;
  config: Config;
  request: Request;
  plans: readonly SelectedPlan[];
  /** Why a plan's commands must not run, if they must not. */
  withhold: (selected: SelectedPlan) => string | undefined;
}

/** Runs the sensors and the due tasks' verification, and judges both. */
export async function verifyPlans(order: Order): Promise<Verification> {
  const { workspace, config, request } = order;
  const taskSensors = new TaskSensors(config.sensors, workspace.directory);
  const plans: PlanProgress[] = [];
  for (const selected of order.plans) plans.push(await progressOf(selected, order, taskSensors));
  const neededBy = (some: PlanProgress[]): Set<string> =>
    new Set(some.flatMap(({ tasks }) => tasks.flatMap(({ sensors }) => sensors)));

  // A sensor that doubles as a due task's verification runs whatever its `paths` say.
  const needed = neededBy(plans);
  const chosen = subsetOf(config.sensors, request.sensors).map((sensor) =>
    needed.has(sensor.name) ? { ...sensor, paths: [] } : sensor,
  );
  const host = hostOfTasks(config.sensors);
  const runsTasks = !host || chosen.some(({ name }) => name === host.name);
  const sensors = [
    ...(await run(chosen, config.concurrency, order)),
    // Tasks declare no `needs`, so they come after any install or build, one at a time.
    ...(await run(runsTasks ? taskSensors.added : [], 1, order)),
  ];

  const enabled = config.sensors.filter((sensor) => sensor.enabled).map(({ name }) => name);
  const binding = new Set([...enabled, ...neededBy(plans.filter((plan) => !mayBeStale(plan)))]);
  return {
    plans,
    sensors,
    expectedSensors: [
      ...enabled,
      ...taskSensors.added.map(({ name }) => name).filter((name) => binding.has(name)),
    ],
    partial: enabled.some((name) => !chosen.some((sensor) => sensor.name === name)),
    findings: [
      ...sensors.flatMap((sensor) =>
        binding.has(sensor.name) ? judgeSensor(sensor) : judgeSensor(sensor).map(atMostMinor),
      ),
      ...plans.flatMap((plan) =>
        mayBeStale(plan) ? judgeEscalations(plan).map(atMostMinor) : judgeEscalations(plan),
      ),
    ],
  };
}

async function progressOf(
  selected: SelectedPlan,
  { workspace, config, request, withhold }: Order,
  taskSensors: TaskSensors,
): Promise<PlanProgress> {
  // It reads commands with a shell parser, which a change with no plan is spared.
  const { scheduleTasks } = await import('./due-tasks.js');
  const { plan, link, before } = selected;
  const { change } = workspace;
  const begun: Begun = change ? changedPaths(change) : request.github ? 'done' : 'all';
  const isListed = config.plans.runVerification.includes(plan.format);
  const withheld = isListed
    ? withhold(selected)
    : `\`plans.runVerification\` does not list ${code(plan.format)}`;
  return {
    plan: plan.path,
    planId: plan.id?.value,
    link,
    approvedBefore: change && before !== undefined && claimsApproval(before),
    tasks: scheduleTasks(selected, begun, withheld).map(({ progress, commands }) => ({
      ...progress,
      sensors: [...new Set(commands.map((command) => taskSensors.nameFor(progress.id, command)))],
    })),
  };
}

async function run(
  sensors: Sensor[],
  concurrency: number,
  { workspace, request }: Order,
): Promise<SensorResult[]> {
  if (sensors.length === 0) return [];
  const { github, outDir, redactor, signal, listener } = request;
  if (github?.event.privileged) {
    throw new InputError(
      `Sensors do not run under ${code(github.event.name)}, where a pull request's code would reach the repository's secrets.`,
      {
        fix: 'Run the gate on `pull_request`, and post its saved result from here with `mode: publish`.',
      },
    );
  }
  const { runSensors } = await import('../../apollo/run/run-sensors.js');
  github?.api.warmUp();
  const { root, files, change } = workspace;
  const results = await runSensors(sensors, {
    root,
    files,
    outDir,
    concurrency,
    // With nothing changed, as when a tag is pushed, every sensor is wanted.
    changedPaths: change?.files.length ? changedPaths(change) : undefined,
    redactor,
    signal,
    listener,
  });
  return results.map((result, index) =>
    sensors[index]?.failOnWarnings ? { ...result, failOnWarnings: true } : result,
  );
}
