// A job as GitHub's API shows it, with its log as the runner writes it.
const START = Date.parse('2026-03-02T10:00:00Z');

/**
 * Each step is `{ run, uses, name, output, exitCode, conclusion, seconds }`. Steps take no time
 * unless they say so, which leaves the API's whole seconds unable to tell them apart.
 */
export function jobRun(name, steps, { conclusion, attempt = 1 } = {}) {
  let now = START;
  const lines = [];
  const print = (...texts) =>
    lines.push(
      ...texts.map((text) => `${new Date(now++).toISOString().replace('Z', '0000Z')} ${text}`),
    );
  const second = () => new Date(now).toISOString().replace(/\.\d+/, '');

  print("Current runner version: '2.336.0'", '##[group]GITHUB_TOKEN Permissions', '##[endgroup]');
  const listed = steps.map(({ run, uses, output = '', exitCode = 0, seconds = 0, ...step }, at) => {
    const title = `Run ${uses ?? run.split('\n')[0]}`;
    const started_at = second();
    const header = uses
      ? ['with:', '  depth: 1']
      : [
          ...run.split('\n').map((line) => `\x1b[36;1m${line}\x1b[0m`),
          'shell: /usr/bin/bash -e {0}',
        ];
    print(`##[group]${title}`, ...header, 'env:', '  REGION: north', '##[endgroup]');
    if (output) print(...output.trimEnd().split('\n'));
    now += seconds * 1000;
    if (exitCode) print(`##[error]Process completed with exit code ${exitCode}.`);
    return {
      name: step.name ?? title,
      number: at + 1,
      status: 'completed',
      conclusion: step.conclusion ?? (exitCode ? 'failure' : 'success'),
      started_at,
      completed_at: second(),
    };
  });
  print('Post job cleanup.', '[command]/usr/bin/git version', 'Cleaning up orphan processes');

  return {
    name,
    run_attempt: attempt,
    status: 'completed',
    conclusion:
      conclusion ?? listed.find((step) => step.conclusion !== 'success')?.conclusion ?? 'success',
    started_at: new Date(START).toISOString(),
    completed_at: second(),
    steps: listed,
    log: `\uFEFF${lines.join('\n')}\n`,
  };
}
