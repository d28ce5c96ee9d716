import { applyEdits, modify } from 'jsonc-parser';
import type { Sensor } from '../model/sensor.js';
import type { NamedCheck } from './detect/detect.js';
import { inProject, type Survey } from './survey.js';
import { jsonText } from './wording.js';

/** A value, and the keys that lead to it in a JSON file; -1 is the end of a list. */
export type Setting = [keys: (string | number)[], value: unknown];

/** The config with these settings. An old one keeps its comments and every other setting. */
export function configText(text: string | undefined, settings: readonly Setting[]): string {
  if (text === undefined) return jsonText(JSON.parse(configText('{}', settings)));
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
  return settings.reduce(
    (amended, [keys, value]) =>
      applyEdits(amended, modify(amended, keys, value, { formattingOptions })),
    text,
  );
}

export function sensorSettings(checks: readonly NamedCheck[]): Setting[] {
  return checks.map(({ name, command, cwd }) => [
    ['sensors', name],
    cwd === '.' ? command : { command, cwd },
  ]);
}

/** The checks that the config has neither by name nor by command. A sensor with no command is a blank. */
export function checksMissingFrom(survey: Survey, checks: readonly NamedCheck[]): NamedCheck[] {
  const covers = (sensor: Sensor, { name, command, cwd }: NamedCheck): boolean =>
    sensor.command !== '' &&
    (sensor.name === name || (sensor.command === command && sensor.cwd === inProject(survey, cwd)));
  return checks.filter((check) => !survey.config.sensors.some((sensor) => covers(sensor, check)));
}

export function enabledSensors({ config }: Survey): Sensor[] {
  return config.sensors.filter(({ enabled }) => enabled);
}
