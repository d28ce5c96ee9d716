import { isDeepStrictEqual } from 'node:util';
import { code, quote } from '../model/words.js';
import type { Config } from './config.js';

/** What differs between two configs, a clause for each setting. */
export function configDifferences(before: Config, after: Config): string[] {
  return compare(byName(before), byName(after), []);
}

function byName(config: Config): object {
  return {
    ...config,
    sensors: Object.fromEntries(config.sensors.map((sensor) => [sensor.name, sensor])),
  };
}

function compare(before: unknown, after: unknown, keys: string[]): string[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (isRecord(before) && isRecord(after)) {
    const names = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...names].flatMap((name) => compare(before[name], after[name], [...keys, name]));
  }
  const setting = code(keys.join('.'));
  if (after === undefined) return [`${setting} is removed`];
  if (before === undefined) {
    return [isRecord(after) ? `${setting} is added` : `${setting} is set to ${shown(after)}`];
  }
  return [`${setting} goes from ${shown(before)} to ${shown(after)}`];
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function shown(value: unknown): string {
  return quote(JSON.stringify(value), 80);
}
