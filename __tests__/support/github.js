import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { findOperation, violationOf } from './github-operations.js';

export const TOKENS = {
  workflow: 'workflow-token-0123456789',
  readOnly: 'read-only-token-0123456789',
  noActions: 'no-actions-token-0123456789',
  app: 'app-token-0123456789',
  personal: 'personal-token-0123456789',
};

const OWNERS = {
  [TOKENS.workflow]: { login: 'github-actions[bot]', type: 'Bot' },
  [TOKENS.readOnly]: { login: 'github-actions[bot]', type: 'Bot' },
  [TOKENS.noActions]: { login: 'github-actions[bot]', type: 'Bot' },
  [TOKENS.app]: { login: 'gatekeeper[bot]', type: 'Bot' },
  [TOKENS.personal]: { login: 'maintainer', type: 'User' },
};

const DENIED = [403, { message: 'Resource not accessible by integration' }];
const LOCKED = [403, { message: 'Unable to create comment because issue is locked.' }];
const NOT_FOUND = [404, { message: 'Not Found' }];

/** GitHub's API for one repository, on loopback. */
export class GitHubStandIn {
  pulls = [];
  comments = [];
  checkRuns = [];
  reviews = [];
  lineComments = [];
  /** Workflow runs, newest first. */
  runs = [];
  /** The jobs of the run, in every attempt, each with its `log`. */
  jobs = [];
  /** Logs are served from another origin, which must not see the token. */
  storage = { requests: [], server: createServer((...exchange) => this.#serveLog(...exchange)) };
  permissions = { maintainer: 'write', author: 'write' };
  /** The id of the operation of each request, in order. */
  calls = [];
  /** Requests that GitHub would have refused as malformed. */
  violations = [];
  #faults = [];
  #server = createServer((request, response) => this.#serve(request, response));

  static async start() {
    const github = new GitHubStandIn();
    await once(github.#server.listen(0, '127.0.0.1'), 'listening');
    github.url = `http://127.0.0.1:${github.#server.address().port}`;
    await once(github.storage.server.listen(0, '127.0.0.1'), 'listening');
    return github;
  }

  stop() {
    for (const server of [this.#server, this.storage.server]) {
      server.close();
      server.closeAllConnections();
    }
  }

  /** Spoils the next `times` calls of an operation; with `stored`, after carrying them out. */
  fail(
    operation,
    { status, headers = {}, message = 'Trouble', hang = false, stored = false, times = 1 },
  ) {
    this.#faults.push({ operation, status, headers, message, hang, stored, times });
  }

  addComment(login, body) {
    const user = { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
    const comment = { id: (this.comments.at(-1)?.id ?? 0) + 1, body, user };
    this.comments.push(comment);
    return comment;
  }

  addReview(login, body, { state = 'COMMENTED', commit = this.pulls[0].head.sha } = {}) {
    this.reviews.push({
      id: this.reviews.length + 1,
      user: { login },
      body,
      state,
      commit_id: commit,
    });
  }

  #serveLog({ url, headers }, response) {
    this.storage.requests.push({ authorization: headers.authorization });
    const { log } = this.jobs[Number(url.slice(1))];
    response
      .writeHead(log ? 200 : 404, { 'content-type': 'text/plain' })
      .end(log ?? 'BlobNotFound');
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.url);
    const payload = await text(request);
    const operation = url.pathname.endsWith('/graphql')
      ? { id: 'graphql' }
      : findOperation(request.method, url.pathname);
    this.calls.push(operation?.id ?? `${request.method} ${url.pathname}`);

    const answer = () =>
      this.#answer(
        request,
        operation,
        Object.fromEntries(url.searchParams),
        payload ? JSON.parse(payload) : undefined,
      );
    const fault = this.#faults.find(
      (known) => known.operation === operation?.id && known.times-- > 0,
    );
    if (fault?.stored) answer();
    if (fault?.hang) return;
    const [status, body, headers] = fault ? [fault.status, { message: fault.message }] : answer();
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers, ...fault?.headers })
      .end(JSON.stringify(body));
  }

  #answer(request, operation, query, body) {
    const token = request.headers.authorization?.split(' ')[1];
    const owner = OWNERS[token];
    if (!owner) return [401, { message: 'Bad credentials' }];
    if (operation?.id === 'graphql') return [200, { data: { viewer: { login: owner.login } } }];

    const violation = operation
      ? violationOf(operation, query, body)
      : `no such operation: ${request.url}`;
    if (violation) {
      this.violations.push(violation);
      return [operation ? 422 : 404, { message: violation }];
    }
    if (request.method !== 'GET' && token === TOKENS.readOnly) return DENIED;
    if (operation.id.startsWith('actions/') && token === TOKENS.noActions) return DENIED;
    return this.#operations({ ...operation.parameters, query, body, owner })[operation.id]();
  }

  #operations({ query, body, owner, ...path }) {
    const { per_page: size = 30, page = 1 } = query;
    const paged = (items) => [200, items.slice((page - 1) * size, page * size)];
    const found = (item, change = (same) => same) => (item ? [200, change(item)] : NOT_FOUND);
    const run = this.checkRuns.find(({ id }) => id === Number(path.check_run_id));
    const shown = ({ annotations, ...rest }) => ({
      ...rest,
      output: { annotations_count: annotations.length },
    });
    const append = (target) => {
      target.annotations.push(...(body.output?.annotations ?? []));
      return shown(target);
    };

    const rerun = (jobs) => {
      const old = this.runs.find(({ id }) => id === Number(path.run_id));
      if (!old?.conclusion) return [403, { message: 'This workflow is already running' }];
      Object.assign(old, { conclusion: null, reran: jobs });
      return [201, {}];
    };

    return {
      'actions/list-workflow-runs': () => {
        const runs = this.runs
          .filter((each) => each.path === `.github/workflows/${path.workflow_id}`)
          .filter((each) =>
            ['event', 'head_sha'].every((key) => !query[key] || each[key] === query[key]),
          );
        return [200, { total_count: runs.length, workflow_runs: paged(runs)[1] }];
      },
      'actions/re-run-workflow': () => rerun('all'),
      'actions/re-run-workflow-failed-jobs': () => rerun('failed'),
      'actions/list-jobs-for-workflow-run': () => {
        const latest = Math.max(...this.jobs.map((job) => job.run_attempt));
        const jobs = this.jobs
          .map((job, id) => ({ ...job, id, log: undefined }))
          .filter((job) => query.filter === 'all' || job.run_attempt === latest);
        return [200, { total_count: jobs.length, jobs: paged(jobs)[1] }];
      },
      'actions/download-job-logs-for-workflow-run': () => {
        const location = `http://127.0.0.1:${this.storage.server.address().port}/${path.job_id}`;
        return [302, undefined, { location }];
      },
      'users/get-authenticated': () => (owner.type === 'User' ? [200, owner] : DENIED),
      'repos/get-collaborator-permission-level': () => [
        200,
        { permission: this.permissions[path.username] ?? 'read' },
      ],
      'pulls/get': () =>
        found(this.pulls.find(({ number }) => number === Number(path.pull_number))),
      'pulls/list': () =>
        paged(this.pulls.filter(({ head }) => !query.head || head.label === query.head)),
      'repos/list-pull-requests-associated-with-commit': () => paged(this.pulls),
      'pulls/list-review-comments': () => paged(this.lineComments),
      'pulls/list-reviews': () => paged(this.reviews),
      'issues/list-comments': () => paged(this.comments),
      'issues/create-comment': () =>
        this.pulls.some(({ locked }) => locked) && owner.type === 'Bot'
          ? LOCKED
          : [201, this.addComment(owner.login, body.body)],
      'issues/update-comment': () =>
        found(
          this.comments.find(({ id }) => id === Number(path.comment_id)),
          (comment) => Object.assign(comment, body),
        ),
      'checks/create': () => {
        if (owner.type === 'User') return DENIED;
        this.checkRuns.push({ ...body, id: this.checkRuns.length + 1, annotations: [] });
        return [201, append(this.checkRuns.at(-1))];
      },
      'checks/update': () => found(run, append),
      'checks/get': () => found(run, shown),
      'checks/list-for-ref': () => [
        200,
        { check_runs: this.checkRuns.filter(({ head_sha }) => head_sha === path.ref).map(shown) },
      ],
    };
  }
}
