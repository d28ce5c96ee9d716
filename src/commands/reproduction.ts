import { posix } from 'node:path';
import type { Facts } from '../facts/gather.js';
import { shellWord } from '../model/words.js';
import type { Request } from './request.js';

/** The command line that repeats a run from the root of a clone. */
export function reproduction(request: Request, { directory, base, plans, config }: Facts): string {
  // A clone cannot rerun other jobs, and `gate` would object to having no sensor.
  const hasOnlyJobs = request.needs && !config.sensors.some(({ enabled }) => enabled);
  // A clone has no pull request description to name a plan, so the command must.
  const binding = plans.filter(({ link }) => link !== 'files');
  const named = plans.some(({ link }) => link === 'named')
    ? binding.map(({ plan }) => posix.relative(directory, plan.path))
    : [];
  const words = [
    hasOnlyJobs ? 'inspect' : request.mode,
    ...named,
    ...(directory === '.' ? [] : ['-C', directory]),
    ...(base ? ['--base', base.label] : []),
    ...(request.config === undefined ? [] : ['--config', request.config]),
    ...(request.configFrom === 'head' ? ['--config-from', 'head'] : []),
    ...(request.trials || hasOnlyJobs ? [] : ['--no-trials']),
    ...(request.reaudit ? ['--reaudit'] : []),
  ];
  return ['pantheon-gate', ...words.map(shellWord)].join(' ');
}
