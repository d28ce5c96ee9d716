import { posix } from 'node:path';
import { changedPaths } from '../../model/change.js';
import { claimsApproval } from '../../model/plan.js';
import type { PlanProgress } from '../../model/progress.js';
import { mayBeStale, type SelectedPlan } from '../../model/selected-plan.js';
import type { Sensor } from '../../model/sensor.js';
import { code } from '../../model/words.js';
import { isInside } from '../../project/path-kinds.js';
import type { Subject } from '../subject.js';
import { hostOfTasks, subsetOf, TaskSensors } from './choose-sensors.js';
import { scheduleTasks } from './due-tasks.js';

/** What a run is to run. */
export interface Schedule {
  plans: PlanProgress[];
  /** The configured sensors that were asked for. */
  sensors: Sensor[];
  /** The due tasks' verification. */
  verifications: Sensor[];
  /** The sensors that a whole result holds. Only a plan that may be stale asks for any other. */
  expectedSensors: string[];
  partial: boolean;
}

export interface Order {
  /** The sensors asked for; none means all. */
  sensors: readonly string[];
  isCi: boolean;
  /** Why a plan's commands must not run, if they must not. */
  withhold: (selected: SelectedPlan) => string | undefined;
}

export function scheduleRuns(subject: Subject, order: Order): Schedule {
  const { sensors: configured } = subject.config;
  const taskSensors = new TaskSensors(configured);
  const plans = subject.plans.map((selected) => progressOf(selected, subject, order, taskSensors));

  // A sensor that doubles as a due task's verification runs whatever its `paths` say.
  const needed = sensorsOf(plans);
  const sensors = subsetOf(configured, order.sensors).map((sensor) =>
    needed.has(sensor.name) ? { ...sensor, paths: [] } : sensor,
  );
  const isChosen = (name: string): boolean => sensors.some((sensor) => sensor.name === name);
  const host = hostOfTasks(configured);
  const enabled = configured.filter((sensor) => sensor.enabled).map(({ name }) => name);
  const binding = sensorsOf(plans.filter((plan) => !mayBeStale(plan)));
  return {
    plans,
    sensors,
    verifications: !host || isChosen(host.name) ? taskSensors.added : [],
    expectedSensors: [
      ...enabled,
      ...taskSensors.added.map(({ name }) => name).filter((name) => binding.has(name)),
    ],
    partial: !enabled.every(isChosen),
  };
}

function sensorsOf(plans: readonly PlanProgress[]): Set<string> {
  return new Set(plans.flatMap(({ tasks }) => tasks.flatMap(({ sensors }) => sensors)));
}

function progressOf(
  selected: SelectedPlan,
  { change, config, directory }: Subject,
  { isCi, withhold }: Order,
  taskSensors: TaskSensors,
): PlanProgress {
  const { plan, link, before, folder = directory } = selected;
  // A command that spells out the way to the plan's package is not meant to start in it.
  const cwdOf = (command: string): string =>
    command.split(/[\s='"]/).some((word) => isInside(folder, posix.join(directory, word, '/')))
      ? directory
      : folder;
  const begun = change ? changedPaths(change) : isCi ? 'done' : 'all';
  const withheld = config.plans.runVerification.includes(plan.format)
    ? withhold(selected)
    : `\`plans.runVerification\` does not list ${code(plan.format)}`;
  return {
    plan: plan.path,
    planId: plan.id?.value,
    link,
    approvedBefore: change && before !== undefined && claimsApproval(before),
    tasks: scheduleTasks(selected, begun, withheld).map(({ progress, commands }) => ({
      ...progress,
      sensors: [
        ...new Set(
          commands.map((command) => taskSensors.nameFor(progress.id, command, cwdOf(command))),
        ),
      ],
    })),
  };
}
