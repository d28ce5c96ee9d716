import { toSensor } from '../../config/sensors.js';
import { InputError } from '../../model/input-error.js';
import type { Sensor } from '../../model/sensor.js';
import { code, listOf } from '../../model/words.js';

/** The sensors asked for and those that they need, in config order; all when none is named. */
export function subsetOf(sensors: readonly Sensor[], names: readonly string[]): Sensor[] {
  if (names.length === 0) return [...sensors];
  const chosen = new Set(names);
  for (const name of chosen) {
    const sensor = sensors.find((candidate) => candidate.name === name);
    if (!sensor) {
      throw new InputError(`No sensor is named ${code(name)}.`, {
        fix:
          sensors.length > 0
            ? `Choose from ${listOf(
                sensors.map((known) => code(known.name)),
                20,
              )}. A sensor that this change adds needs \`--config-from head\`.`
            : 'Add it to the config.',
      });
    }
    for (const need of sensor.needs) chosen.add(need);
  }
  return sensors.filter(({ name }) => chosen.has(name));
}

/** The sensor whose job also runs the tasks' verification when the sensors are split over jobs. */
export function hostOfTasks(sensors: readonly Sensor[]): Sensor | undefined {
  const enabled = sensors.filter((sensor) => sensor.enabled);
  return enabled.find(({ kind }) => kind === 'test') ?? enabled[0];
}

/** Gives each verification command a sensor, such that an identical command runs once. */
export class TaskSensors {
  readonly added: Sensor[] = [];
  private readonly byCommand = new Map<string, string>();
  private readonly names: Set<string>;

  constructor(configured: readonly Sensor[]) {
    this.names = new Set(configured.map(({ name }) => name));
    for (const { name, command, enabled, cwd, env } of configured) {
      if (enabled && Object.keys(env).length === 0) this.byCommand.set(`${cwd}\0${command}`, name);
    }
  }

  /** The name of the sensor that runs `command` in the folder `cwd` for the task. */
  nameFor(taskId: string, command: string, cwd: string): string {
    const key = `${cwd}\0${command.trim()}`;
    const known = this.byCommand.get(key);
    if (known !== undefined) return known;

    let name = taskId;
    for (let count = 2; this.names.has(name); count++) name = `${taskId} (${count})`;
    this.names.add(name);
    this.byCommand.set(key, name);
    this.added.push({ ...toSensor(name, command, cwd), kind: undefined });
    return name;
  }
}
