export const CONFIG = '.pantheon/config.json';
export const PLAN = 'phases/01-greeting/PLAN.md';
export const GREET = 'exports.greet = (name) => `Hello, ${name}`;\n';

/** The files of a project with these sensors and settings. */
export function project(sensors = { test: 'node --version' }, settings = {}) {
  return { [CONFIG]: { sensors, ...settings }, 'README.md': '# Shop\n' };
}

/** A sensor that prints lint.log, and fails unless that is empty. */
export const REPLAY = 'cat lint.log; test ! -s lint.log';

export function rulesOf(result) {
  return result.findings.map(({ rule, severity }) => `${severity} ${rule}`);
}
