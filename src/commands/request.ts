import type { Question } from '../facts/gather.js';
import type { Redactor } from '../host/secrets/redactor.js';
import type { Needs } from '../model/job.js';
import type { Mode } from '../model/result.js';
import type { SensorListener } from '../model/sensor-listener.js';
import type { Sensor } from '../model/sensor.js';

/** What a front asks for. For `judge`, `paths` holds the report; for `publish`, the results. */
export interface Request extends Question {
  mode: Mode;
  sensors: string[];
  /** Sensors that must not run here, as where the installed packages are borrowed. */
  leavesOut?: (sensor: Sensor) => boolean;
  /** The jobs that count as sensors, where the gate is a workflow's last. */
  needs?: Needs;
  reaudit: boolean;
  trials: boolean;
  expectedResults?: number;
  redactor: Redactor;
  listener?: SensorListener;
  signal?: AbortSignal;
}
