import type { Sensor, SensorResult } from './sensor.js';

/** Follows sensors as they run. Calls for sensors that run side by side interleave. */
export interface SensorListener {
  /** Called once, however many attempts follow, and not for a sensor that is left out. */
  started(sensor: Sensor): void;
  /**
   * Takes redacted output, whose bytes are overwritten once this returns. The command is held back
   * until a returned promise settles.
   */
  output?(sensor: Sensor, stream: 'stdout' | 'stderr', chunk: Buffer): void | Promise<void>;
  /** Called for every sensor, started or not. */
  finished(result: SensorResult): void;
}
