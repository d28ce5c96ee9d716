// Runs the Action on a passing pull request, and compares what it adds to its sensors' own time
// with starting Node.
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { tsImport } from 'tsx/esm/api';
import { GitHubStandIn, TOKENS } from '../__tests__/support/github.js';
import { inScratchFolder, median } from './measure.js';

const { planText } = await tsImport('../__tests__/support/plans.ts', import.meta.url);

const ACTION = fileURLToPath(new URL('../dist/action.js', import.meta.url));
const RUNS = 9;
const SOURCE_FILES = 200;
const SENSORS = { lint: 'node --check src/part0.js', test: 'node src/greet.js' };
const VERIFICATION = 'node --check src/greet.js';

// Asynchronous, since this process also answers as GitHub.
const run = promisify(execFile);
const middle = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export default function measure() {
  return inScratchFolder(async (folder) => {
    const github = await GitHubStandIn.start();
    try {
      const { origin, merge, pull } = createPullRequest(folder);
      github.pulls.push(pull);
      writeFileSync(join(folder, 'event.json'), JSON.stringify({ pull_request: pull }));

      // The first round creates the comment, and the others update it.
      const rounds = [];
      while (rounds.length < RUNS) {
        rounds.push(await round(folder, shallowCheckout(folder, origin, merge), merge, github));
      }
      return rowsOf(rounds);
    } finally {
      github.stop();
    }
  });
}

function rowsOf(rounds) {
  const [added, sensors, startup] = ['added', 'sensors', 'startup'].map((key) =>
    middle(rounds.map((one) => one[key])),
  );
  const [calls] = rounds.map((one) => one.calls).sort((a, b) => b.length - a.length);
  return [
    {
      name: 'Action on a passing pull request, time added',
      value: added / startup,
      limit: 20,
      unit: '× node -e 0',
      detail: `${Math.round(added)} ms against ${Math.round(startup)} ms; the sensors take ${Math.round(sensors)} ms`,
    },
    {
      name: 'Action on a passing pull request, API calls',
      value: calls.length,
      limit: 6,
      unit: 'calls',
      detail: calls.join(', '),
    },
  ];
}

/** All three timings are taken together, so that a busy moment weighs on each. */
async function round(folder, cwd, merge, github) {
  const plain = { cwd, env: { PATH: process.env.PATH, HOME: folder } };
  const startup = await median(() => run(process.execPath, ['-e', '0'], plain), 3);
  const sensors = await median(async () => {
    for (const command of [...Object.values(SENSORS), VERIFICATION]) {
      await run('bash', ['-c', command], plain);
    }
  }, 1);

  const temp = mkdtempSync(join(folder, 'temp-'));
  const [output, summary] = ['output', 'summary'].map((name) => join(temp, name));
  for (const file of [output, summary]) writeFileSync(file, '');
  const env = {
    ...plain.env,
    'INPUT_GITHUB-TOKEN': TOKENS.workflow,
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_SHA: merge,
    GITHUB_WORKSPACE: cwd,
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(folder, 'event.json'),
    GITHUB_OUTPUT: output,
    GITHUB_STEP_SUMMARY: summary,
    RUNNER_TEMP: temp,
  };
  const total = await median(() => run(process.execPath, [ACTION], { cwd, env }), 1);
  requireWholeRun(output, github);
  return { startup, sensors, added: total - sensors, calls: github.calls.splice(0) };
}

/** A run that did less would be quick for the wrong reason. */
function requireWholeRun(output, github) {
  const reports = [...readFileSync(output, 'utf8').matchAll(/^report-dir<<.*\r?\n(.*)/gm)].at(
    -1,
  )[1];
  const { auditVerdict, sensors } = JSON.parse(readFileSync(join(reports, 'result.json'), 'utf8'));
  const isWhole =
    auditVerdict === 'APPROVED' &&
    sensors.filter(({ status }) => status === 'PASS').length === Object.keys(SENSORS).length + 1 &&
    github.comments.length === 1 &&
    github.checkRuns.splice(0).length === 1;
  if (!isWhole) throw new Error('The Action did not audit the plan, run every sensor and post.');
}

function git(cwd, ...args) {
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  return execFileSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8' }).trim();
}

function commit(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--message', 'Change');
  return git(root, 'rev-parse', 'HEAD');
}

function createPullRequest(folder) {
  const origin = join(folder, 'origin');
  git(folder, 'init', '--quiet', '--initial-branch', 'main', origin);
  git(origin, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
  const sources = Array.from({ length: SOURCE_FILES }, (_, n) => [
    `src/part${n}.js`,
    `exports.part = ${n};\n`,
  ]);
  const base = commit(origin, {
    ...Object.fromEntries(sources),
    '.pantheon/config.json': JSON.stringify({ sensors: SENSORS }),
    'GLOBAL_RULES.md': '# Rules\n',
    'src/greet.js': 'exports.greet = () => "";\n',
  });
  git(origin, 'switch', '--quiet', '--create', 'change');
  const head = commit(origin, {
    'phases/01-greeting/PLAN.md': planText({
      tasks: [{ 'Verification Command': `\`${VERIFICATION}\`` }],
    }),
    'src/greet.js': 'exports.greet = (name) => `Hello, ${name}`;\n',
  });
  git(origin, 'switch', '--quiet', '--detach', 'main');
  git(origin, 'merge', '--quiet', '--no-ff', '--no-edit', 'change');
  const pull = {
    number: 7,
    user: { login: 'author' },
    head: { sha: head },
    base: { sha: base, ref: 'main' },
  };
  return { origin, merge: git(origin, 'rev-parse', 'HEAD'), pull };
}

/** One commit and no history, as actions/checkout leaves it. */
function shallowCheckout(folder, origin, merge) {
  const root = mkdtempSync(join(folder, 'checkout-'));
  git(root, 'init', '--quiet', '--initial-branch', 'main');
  git(root, 'remote', 'add', 'origin', pathToFileURL(origin).href);
  git(root, 'fetch', '--quiet', '--no-tags', '--depth=1', 'origin', merge);
  git(root, 'checkout', '--quiet', '--detach', merge);
  return root;
}
