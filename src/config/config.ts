import { posix } from 'node:path';
import { isGlob } from '../model/path-pattern.js';
import type { Sensor } from '../model/sensor.js';
import { configSchema, type Settings } from './schema.js';
import { toSensor } from './sensors.js';

/** The settings with every default filled in and every path relative to the repository. */
export interface Config extends Omit<
  Settings,
  '$schema' | 'project' | 'runtime' | 'commit_template' | 'sensors'
> {
  sensors: Sensor[];
}

/** `directory` is the repository-relative folder that the settings' paths start from. */
export function toConfig(settings: Settings, directory: string): Config {
  const { concurrency, plans, audit, rules, scope, review, waivers, circuitBreaker, apollo } =
    settings;
  const rooted = (patterns: string[]): string[] => rootedPatterns(patterns, directory);
  return {
    sensors: Object.entries(settings.sensors).map(([name, entry]) => {
      const sensor = toSensor(name, entry, directory);
      return { ...sensor, paths: rooted(sensor.paths) };
    }),
    concurrency,
    plans: { ...plans, include: rooted(plans.include), requiredFor: rooted(plans.requiredFor) },
    audit,
    rules,
    scope: { alwaysAllowed: rooted(scope.alwaysAllowed), protected: rooted(scope.protected) },
    trials: settings.trials,
    review,
    waivers,
    circuitBreaker,
    apollo,
  };
}

function rootedPatterns(patterns: readonly string[], directory: string): string[] {
  const onlyExceptions =
    patterns.length > 0 && patterns.every((pattern) => pattern.startsWith('!'));
  return [...(onlyExceptions ? ['**'] : []), ...patterns].map((pattern) => {
    const sign = pattern.startsWith('!') ? '!' : '';
    const path = posix.join(directory, pattern.slice(sign.length).replaceAll('\\', '/'));
    if (path === '.' || path === './') return `${sign}**`;
    // A glob may end in a folder's name, as in `packages/*/src`, and then covers what is in it.
    const mayBeFolder =
      isGlob(path) && (path.endsWith('/') || /^[\w-]+$/.test(posix.basename(path)));
    return sign + (mayBeFolder ? posix.join(path, '**') : path);
  });
}

export function defaultConfig(): Config {
  return toConfig(configSchema([]).parse({}), '.');
}
