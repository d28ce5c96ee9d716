import type { GitHub } from '../github/github.js';
import type { Redactor } from '../host/secrets/redactor.js';
import type { Mode } from '../model/result.js';
import type { SensorListener } from '../model/sensor-listener.js';

/** What a front asks for. Paths are as the user gave them, from `cwd`. */
export interface Request {
  mode: Mode;
  /** The working directory, absolute. */
  cwd: string;
  /** Plans; for `judge` the report, for `publish` the results. */
  paths: string[];
  /** The folder for reports, absolute. */
  outDir: string;
  config?: string;
  configFrom: 'base' | 'head';
  base?: string;
  sensors: string[];
  reaudit: boolean;
  expectedResults?: number;
  /** Present in a workflow run, whose event then decides the base. */
  github?: GitHub;
  redactor: Redactor;
  listener?: SensorListener;
  signal?: AbortSignal;
}
