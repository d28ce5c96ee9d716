import { posix } from 'node:path';
import type { Sensor, SensorKind } from '../model/sensor.js';
import { sensorSchema, type SensorSettings } from './schema.js';

const KIND_BY_NAME: [SensorKind, RegExp][] = [
  ['install', /\b(install|setup|bootstrap|deps)\b/],
  ['typecheck', /\b(type ?check\w*|types?|tsc|mypy|pyright)\b/],
  ['lint', /lint|\b(format\w*|fmt|prettier|style|vet|clippy|ruff|rubocop|biome|shellcheck)\b/],
  ['build', /\b(build|compile|bundle|make)\b/],
  ['test', /\b(\w*tests?|r?specs?|e2e|unit|integration|jest|mocha|coverage)\b/],
];

export function toSensor(name: string, entry: string | SensorSettings, directory: string): Sensor {
  const settings = typeof entry === 'string' ? sensorSchema.parse({ command: entry }) : entry;
  return {
    ...settings,
    name,
    command: settings.command?.trim() ?? '',
    kind: settings.kind ?? guessKind(name),
    cwd: posix.join(directory, settings.cwd.replaceAll('\\', '/'), '.'),
    env: Object.fromEntries(
      Object.entries(settings.env).map(([key, value]) => [key, String(value)]),
    ),
  };
}

function guessKind(name: string): SensorKind | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_:./]/g, ' ')
    .toLowerCase();
  return KIND_BY_NAME.find(([, pattern]) => pattern.test(words))?.[0];
}
