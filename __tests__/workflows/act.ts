import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse, stringify } from 'yaml';
import { shallowCheckout } from '../support/action.js';
import { PROJECT, requireCurrentBundle } from '../support/bundle.js';
import { TOKENS } from '../support/github.js';
import { Repository, scratchFolder } from '../support/repository.js';

export const GATE_REPOSITORY = 'OWNER/pantheon-gate';
const SHIPPED = ['action.yml', 'dist', '.github'];
const PINNED = ['.github/workflows/gate.yml', '.github/actions/gate/action.yml'].flatMap((path) =>
  readFileSync(join(PROJECT, path), 'utf8').match(/(?<=uses: actions\/)\S+/g),
);
const STAND_INS = [
  'checkout@v7',
  'setup-node@v7',
  'download-artifact@v8',
  'upload-artifact@v7',
  ...new Set(PINNED),
];

const { OUTER_NETWORK } = process.env;
const isIsolated =
  OUTER_NETWORK &&
  OUTER_NETWORK !== readlinkSync('/proc/self/ns/net') &&
  Object.keys(networkInterfaces()).join() === 'lo';
if (!isIsolated) {
  throw new Error('act runs only in a network namespace. Use `npm run test:workflows`.');
}

/** This project as its users fetch it. act copies a folder, and actions/checkout fetches a tag. */
const release = { folder: scratchFolder(), repository: new Repository() };
for (const root of [release.folder, release.repository.root]) {
  requireCurrentBundle();
  for (const path of SHIPPED) cpSync(join(PROJECT, path), join(root, path), { recursive: true });
}
release.repository.git('init', '--quiet');
release.repository.commit();
release.repository.git('tag', 'v1');

export function example(name) {
  return parse(readFileSync(join(PROJECT, 'examples/workflows', `${name}.yml`), 'utf8'));
}

/**
 * Runs a workflow for a pull request. `artifacts` is the store of an earlier run, to share it.
 * `jobs` has each job's result by its name; a skipped job is absent.
 */
export async function act(workflow, pr, options = {}) {
  const { event = 'pull_request', token = TOKENS.workflow, artifacts = scratchFolder() } = options;
  const commit = options.commit ?? pr.merge();
  const trigger = pr.trigger({}, { checkout: shallowCheckout(pr.origin, commit) });
  const home = new Repository().write({
    'workflow.yml': stringify(workflow),
    'event.json': options.payload ?? trigger.payload,
  }).root;
  const variables = {
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_API_URL: pr.github.url,
    GITHUB_GRAPHQL_URL: `${pr.github.url}/graphql`,
    STAND_IN_REPOSITORIES: serve({ 'acme/shop': pr.origin, [GATE_REPOSITORY]: release.repository }),
    STAND_IN_ARTIFACTS: artifacts,
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    ...options.env,
  };
  const child = spawn(
    'act',
    [
      event,
      ...['--workflows', join(home, 'workflow.yml'), '--eventpath', join(home, 'event.json')],
      ...['--secret', `GITHUB_TOKEN=${token}`],
      ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
      ...offlineOptions(),
    ],
    {
      cwd: trigger.checkout.root,
      env: { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' },
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const run = readLog(stdout);
  if (process.env.ACT_LOG) process.stderr.write(`${run.log}\n${stderr}`);
  if (Object.keys(run.jobs).length === 0) throw new Error(`act ran no job:\n${run.log}\n${stderr}`);
  return { ...run, artifacts, uploaded: readdirSync(artifacts).sort() };
}

function offlineOptions() {
  const standIn = (action) =>
    `actions/${action}=${join(PROJECT, '__tests__/workflows/stand-ins', action.split('@')[0])}`;
  return [
    ...['--json', '--action-offline-mode', '--no-cache-server', '--no-skip-checkout'],
    ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...['--container-daemon-socket', '-'],
    ...['ubuntu-latest', 'windows-latest'].flatMap((os) => ['--platform', `${os}=-self-hosted`]),
    ...[`${GATE_REPOSITORY}@v1=${release.folder}`, ...STAND_INS.map(standIn)].flatMap((mapping) => [
      '--local-repository',
      mapping,
    ]),
  ];
}

/** A folder in which each repository is found by its `owner/name`. */
function serve(repositories) {
  const folder = scratchFolder();
  for (const [name, { root }] of Object.entries(repositories)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    symlinkSync(root, join(folder, name));
  }
  return folder;
}

function readLog(stdout) {
  const entries = stdout
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line))
    .map((entry) => ({ ...entry, job: jobName(entry.job) }));
  const logOf = (job) =>
    entries
      .filter((entry) => job === undefined || entry.job === job)
      .map((entry) => `[${entry.job}] ${entry.msg.trimEnd()}`)
      .join('\n');
  const ended = entries.filter(({ jobResult }) => jobResult && jobResult !== 'skipped');
  const jobs = Object.fromEntries(ended.map(({ job, jobResult }) => [job, jobResult]));
  return { jobs, log: logOf(), logOf };
}

/** act writes "workflow/job", and for a called workflow "caller/workflow/job". */
function jobName(path = '') {
  return path.trim().split('/').toSpliced(-2, 1).join(' / ');
}
