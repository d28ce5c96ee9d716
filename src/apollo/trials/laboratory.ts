import { orNothing } from '../../host/or-nothing.js';
import { messageOf } from '../../model/input-error.js';
import { resultWithoutRun, type Sensor, type SensorResult } from '../../model/sensor.js';
import type { Mix, Trial, TrialKind, TrialRun } from '../../model/trial.js';
import { code, listOf, plural } from '../../model/words.js';
import { failedIn } from '../../project/trials/evidence.js';
import { isTestPath } from '../../project/trials/sides.js';
import { launchChain } from '../../shell/launchers.js';
import { readScript } from '../../shell/read-script.js';
import { logStem } from '../run/raw-log.js';
import { type RunContext, runSensor } from '../run/run-sensor.js';
import { movedIn } from './move.js';
import { type Origin, Scratch } from './scratch.js';

export interface Setting extends Origin, RunContext {
  /** The configured sensors. */
  sensors: readonly Sensor[];
  /** For all trials together. */
  seconds: number;
}

const MOST_RECORDED_TESTS = 100;
/** These would point the user's Python environment at the scratch checkout. */
const REINSTALLS = /^(?:pip3? install|uv (?:sync|pip)|(?:poetry|pdm) (?:install|sync))$/;

/** Runs trials one after another in a scratch checkout, within one time limit, and records them. */
export class Laboratory {
  readonly records: Trial[] = [];
  private scratch?: Scratch;
  private timer?: NodeJS.Timeout;
  private readonly timeUp = new AbortController();
  private runs = 0;

  constructor(private readonly setting: Setting) {}

  get isOver(): boolean {
    return !!this.setting.signal?.aborted || this.timeUp.signal.aborted;
  }

  /** Never rejects: a trial that cannot run is inconclusive. */
  async run(sensor: Sensor, kind: TrialKind, mix: Mix): Promise<TrialRun> {
    const { listener, redactor, seconds } = this.setting;
    const startedAt = performance.now();
    // Not AbortSignal.timeout(), which Node may collect while only AbortSignal.any() refers to it.
    this.timer ??= setTimeout(() => this.timeUp.abort(), seconds * 1000);
    const shown = { ...sensor, name: `${sensor.name} (${kind} trial)` };
    const unrun = (reason: string): SensorResult =>
      resultWithoutRun(shown, 'SKIP', redactor.text(reason));

    const obstacle = this.isOver ? this.whyOver() : this.obstacleTo(sensor);
    if (obstacle === undefined) listener?.started(shown);
    const result =
      obstacle === undefined
        ? await this.attempt(shown, kind, mix).catch((error: unknown) =>
            unrun(`the scratch checkout could not be made (${messageOf(error)})`),
          )
        : unrun(obstacle);
    const durationMs = Math.round(performance.now() - startedAt);
    listener?.finished({ ...result, durationMs });

    const isCutShort = this.isOver && (result.status === 'SKIP' || result.status === 'SENS-FAIL');
    const reason = isCutShort ? this.whyOver() : whyUntelling(result);
    const record: Trial = {
      sensor: sensor.name,
      kind,
      outcome: reason ? 'inconclusive' : result.status === 'PASS' ? 'passed' : 'failed',
      durationMs,
      tests: failedIn({ result }).slice(0, MOST_RECORDED_TESTS),
      reason,
      logs: result.logs,
    };
    this.records.push(record);
    return { result, record, isCutShort };
  }

  /** Drops the record of a run that another takes the place of. */
  forget({ record }: TrialRun): void {
    this.records.splice(this.records.indexOf(record), 1);
  }

  /** Why a trial's control may have failed, as far as the scratch checkout is to blame. */
  advice(): string {
    const missing = this.scratch?.leftOut() ?? [];
    return missing.length > 0
      ? `A trial lacks what git ignores, here ${listOf(missing.map(code), 3)}. If the sensor uses that, have it \`needs\` a sensor of kind \`build\` that makes it.`
      : 'Make the sensor pass in a fresh clone of the base, with only its packages installed.';
  }

  close(): void {
    clearTimeout(this.timer);
    // A temporary folder that will not go is no reason to withhold the verdict.
    orNothing(() => this.scratch?.remove());
  }

  private async attempt(sensor: Sensor, kind: TrialKind, mix: Mix): Promise<SensorResult> {
    const scratch = (this.scratch ??= new Scratch(this.setting));
    // What a sensor has rewritten holds the head's behaviour, as an updated golden file does.
    const restored = (this.setting.rewritten ?? [])
      .filter((path) => isTestPath(path) || kind === 'control' || kind === 'new-tests')
      .map((path) => [path, 'base'] as const);
    const checkout = scratch.lay(new Map([...restored, ...mix]));
    const stop = [this.timeUp.signal, this.setting.signal].filter((each) => !!each);
    const context: RunContext = {
      ...this.setting,
      checkout,
      signal: AbortSignal.any(stop),
      relocate: (env) => scratch.relocate(env),
    };
    const run = (each: Sensor): Promise<SensorResult> =>
      runSensor(
        { ...each, command: movedIn(each.command, scratch.move) },
        logStem({ name: `${each.name.split(' (')[0]}-${kind}` }, this.runs++).replace(
          '/',
          '/trial-',
        ),
        context,
      );

    for (const build of this.buildsFor(sensor)) {
      const built = await run(build);
      if (built.status !== 'PASS') return { ...built, name: sensor.name, tests: [] };
    }
    const result = JSON.stringify({
      ...byItsOutput(await run(sensor)),
      command: this.setting.redactor.text(sensor.command),
    });
    // Its failures read like those of the user's own checkout, and compare with them.
    const [from, to] = [scratch.move.to, scratch.move.from].map((path) =>
      JSON.stringify(path).slice(1, -1),
    );
    return JSON.parse(result.replaceAll(from ?? '', () => to ?? '')) as SensorResult;
  }

  /** The builds that a sensor needs, directly or not, in the order in which they can run. */
  private buildsFor({ needs }: Sensor): Sensor[] {
    const needed = this.setting.sensors.filter(({ name }) => needs.includes(name));
    const all = needed.flatMap((need) => [...this.buildsFor(need), need]);
    return [...new Set(all)].filter(
      ({ kind, enabled, trials }) => kind === 'build' && enabled && trials,
    );
  }

  private obstacleTo(sensor: Sensor): string | undefined {
    const install = [sensor, ...this.buildsFor(sensor)].map(reinstallIn).find(Boolean);
    return (
      install &&
      `it runs ${code(install)}, which would change your Python environment. Move that to a sensor of kind \`install\``
    );
  }

  private whyOver(): string {
    return this.setting.signal?.aborted
      ? 'the run was cancelled'
      : `the ${plural(Math.round(this.setting.seconds), 'second')} for trials ran out. Raise \`trials.timeoutSeconds\``;
  }
}

/** The command by which a sensor would change the user's Python environment, if any. */
export function reinstallIn({ command }: Sensor): string | undefined {
  return readScript(command)
    .commands.flatMap(launchChain)
    .map(({ name, args }) => `${name} ${args[0]}`)
    .find((words) => REINSTALLS.test(words));
}

function whyUntelling({ status, reason, ranNoTests }: SensorResult): string | undefined {
  if (status === 'SKIP') return reason;
  return ranNoTests ? 'no test ran in the scratch checkout' : undefined;
}

/** An exit code of 0 does not outweigh failed tests. */
function byItsOutput(result: SensorResult): SensorResult {
  const isBelied = result.objection?.certain === true || failedIn({ result }).length > 0;
  return result.status === 'PASS' && isBelied ? { ...result, status: 'RESULT-FAIL' } : result;
}
