import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { PROJECT, start } from './bundle.js';
import { GitHubStandIn, TOKENS } from './github.js';
import { changedRepository, Repository, scratchFolder } from './repository.js';

export const ACTION = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));

const standIns = [];

afterEach(() => {
  const stopped = standIns.splice(0);
  for (const github of stopped) github.stop();
  expect(stopped.flatMap(({ violations }) => violations)).toEqual([]);
});

export async function standIn() {
  standIns.push(await GitHubStandIn.start());
  return standIns.at(-1);
}

/** Starts the bundled Action as the runner would; `done` resolves with all that it left behind. */
export function startAction({ github, checkout, event, payload, inputs = {}, env = {} }) {
  const temp = scratchFolder();
  const [eventFile, outputFile, summaryFile] = ['event.json', 'output', 'summary'].map((name) =>
    join(temp, name),
  );
  writeFileSync(eventFile, JSON.stringify(payload));
  for (const file of [outputFile, summaryFile]) writeFileSync(file, '');

  const defaults = Object.entries(ACTION.inputs).map(([name, input]) => [
    name,
    input.default ?? '',
  ]);
  const given = Object.entries({
    ...Object.fromEntries(defaults),
    'github-token': TOKENS.workflow,
    ...inputs,
  });
  const started = start(join(PROJECT, ACTION.runs.main), [], {
    cwd: checkout.root,
    env: {
      ...Object.fromEntries(
        given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
      ),
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL: github.url,
      GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
      GITHUB_SERVER_URL: 'https://github.example',
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_RUN_ID: '42',
      GITHUB_SHA: existsSync(join(checkout.root, '.git'))
        ? checkout.git('rev-parse', 'HEAD')
        : 'f'.repeat(40),
      GITHUB_WORKSPACE: checkout.root,
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: eventFile,
      GITHUB_OUTPUT: outputFile,
      GITHUB_STEP_SUMMARY: summaryFile,
      RUNNER_TEMP: temp,
      NO_COLOR: '1',
      ...env,
    },
  });
  const done = started.done.then((run) => {
    const entries = readFileSync(outputFile, 'utf8').matchAll(/^(.+)<<(.+)\r?\n(.*)\r?\n\2/gm);
    const outputs = Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
    const report = (name) => readFileSync(join(outputs['report-dir'], name), 'utf8');
    const isSaved = outputs['report-dir'] && existsSync(join(outputs['report-dir'], 'result.json'));
    const result = isSaved ? JSON.parse(report('result.json')) : undefined;
    return { ...run, outputs, report, result, summary: readFileSync(summaryFile, 'utf8') };
  });
  return { ...started, done };
}

export function runAction(options) {
  return startAction(options).done;
}

/** One commit and no history, as actions/checkout leaves it. */
export function shallowCheckout(origin, commit) {
  const checkout = new Repository();
  checkout.git('init', '--quiet');
  checkout.git('remote', 'add', 'origin', pathToFileURL(origin.root).href);
  checkout.git('fetch', '--quiet', '--no-tags', '--depth=1', 'origin', commit);
  checkout.git('checkout', '--quiet', '--detach', commit);
  return checkout;
}

/** Pull request 7 of acme/shop, which makes `changes` to `base`. */
export async function pullRequest(base, changes, { body = '', author = 'author' } = {}) {
  return new PullRequest(await standIn(), changedRepository(base, changes), { body, author });
}

class PullRequest {
  constructor(
    public github,
    public origin,
    { body, author },
  ) {
    origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    this.pull = {
      number: 7,
      body,
      user: { login: author },
      head: { sha: origin.git('rev-parse', 'change'), ref: 'change', label: 'fork:change' },
      base: { sha: origin.git('rev-parse', 'main'), ref: 'main' },
    };
    github.pulls.push(this.pull);
  }

  get head() {
    return this.pull.head.sha;
  }

  /** The body of the newest comment. */
  get comment() {
    return this.github.comments.at(-1)?.body;
  }

  push(changes, message = undefined) {
    this.pull.head.sha = this.origin.commit(changes, message);
  }

  /** Commits to main, without telling the pull request. */
  advanceBase(changes, message = undefined) {
    this.origin.git('switch', '--quiet', 'main');
    const commit = this.origin.commit(changes, message);
    this.origin.git('switch', '--quiet', 'change');
    return commit;
  }

  /** Makes the commit that GitHub tests: the head merged into main. */
  merge() {
    this.origin.git('switch', '--quiet', '--detach', 'main');
    this.origin.git('merge', '--quiet', '--no-ff', '--no-edit', 'change');
    const commit = this.origin.git('rev-parse', 'HEAD');
    this.origin.git('update-ref', 'refs/pull/7/merge', commit);
    this.origin.git('switch', '--quiet', 'change');
    return commit;
  }

  /** The options of `runAction` for this pull request as it stands. */
  trigger(inputs = {}, options = {}) {
    const checkout = options.checkout ?? shallowCheckout(this.origin, this.merge());
    const payload = {
      pull_request: structuredClone(this.pull),
      repository: { default_branch: 'main' },
    };
    return { github: this.github, event: 'pull_request', payload, inputs, ...options, checkout };
  }

  run(inputs, options) {
    return runAction(this.trigger(inputs, options));
  }

  runInQueue(inputs) {
    const [base_sha, head_sha] = [this.origin.git('rev-parse', 'main'), this.merge()];
    const head_ref = `refs/heads/gh-readonly-queue/main/pr-7-${base_sha}`;
    const payload = { merge_group: { base_sha, head_sha, head_ref, base_ref: 'refs/heads/main' } };
    return this.run(inputs, {
      event: 'merge_group',
      payload,
      checkout: shallowCheckout(this.origin, head_sha),
    });
  }
}

/** The workflow commands in a log that the runner would obey, as [name, properties, message]. */
export function workflowCommands(log) {
  const commands = [];
  let resumeToken;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const [, name, properties = '', message] =
      /^\s*::([^ :]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)()\](.*)/.exec(line) ?? [];
    if (resumeToken) resumeToken = name === resumeToken ? undefined : resumeToken;
    else if (name === 'stop-commands') resumeToken = message;
    else if (name) commands.push([name, properties, message]);
  }
  return commands;
}
