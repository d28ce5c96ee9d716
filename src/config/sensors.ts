import { posix } from 'node:path';
import type { Sensor, SensorKind } from '../model/sensor.js';
import { code, nearest } from '../model/words.js';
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

export function guessKind(name: string): SensorKind | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_:./]/g, ' ')
    .toLowerCase();
  return KIND_BY_NAME.find(([, pattern]) => pattern.test(words))?.[0];
}

export interface SensorFault {
  sensor: string;
  key: keyof SensorSettings;
  message: string;
  fix: string;
}

/** The first fault that the schema cannot see: a missing command, or `needs` that cannot be met. */
export function findSensorFault(sensors: readonly Sensor[]): SensorFault | undefined {
  const needsOf = new Map(sensors.map(({ name, needs }) => [name, needs]));
  for (const { name, command, enabled, needs } of sensors) {
    if (enabled && !command) {
      const message = `The sensor ${code(name)} is enabled but has no command.`;
      return {
        sensor: name,
        key: 'command',
        message,
        fix: 'Give it a `command`, or set `"enabled": false`.',
      };
    }
    const unknown = needs.find((need) => !needsOf.has(need));
    if (unknown !== undefined) {
      const message = `The sensor ${code(name)} needs ${code(unknown)}, which is not a sensor.`;
      const fix = `Remove it, or correct it: the nearest name is ${code(nearest(unknown, needsOf.keys()) ?? name)}.`;
      return { sensor: name, key: 'needs', message, fix };
    }
    const cycle = cycleFrom(name, needsOf);
    if (cycle) {
      const message = `Sensors need each other in a circle: ${cycle.map(code).join(' → ')}.`;
      return { sensor: name, key: 'needs', message, fix: 'Remove one of these `needs`.' };
    }
  }
  return undefined;
}

function cycleFrom(start: string, needsOf: ReadonlyMap<string, string[]>): string[] | undefined {
  const ways = new Map([[start, [start]]]);
  for (const [name, way] of ways) {
    for (const need of needsOf.get(name) ?? []) {
      if (need === start) return [...way, start];
      if (!ways.has(need)) ways.set(need, [...way, need]);
    }
  }
  return undefined;
}
