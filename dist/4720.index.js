export const id = 4720;
export const ids = [4720,5015];
export const modules = {

/***/ 8943:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ ApiError),
/* harmony export */   j: () => (/* binding */ Api)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8250);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);



const CALL_TIMEOUT_MS = 10_000;
/** The most time that a run loses to failed calls and to waiting, in all. */
const PATIENCE_MS = 75_000;
/** The runner kills a cancelled step after 7.5 s. */
const CANCELLED_TIMEOUT_MS = 1_500;
const MOST_ATTEMPTS = 4;
const FIRST_BACKOFF_MS = 500;
const UNSTATED_LIMIT_MS = 60_000;
const PAGE_SIZE = 100;
const MOST_PAGES = 100;
class ApiError extends Error {
    status;
    headers;
    constructor(message, 
    /** Absent when no answer came. */
    status, headers = {}) {
        super(status ? `${status} ${message}` : message);
        this.status = status;
        this.headers = headers;
    }
    get isRateLimit() {
        const saysSo = this.headers['retry-after'] !== undefined ||
            this.headers['x-ratelimit-remaining'] === '0' ||
            /rate limit/i.test(this.message);
        return this.status === 429 || (this.status === 403 && saysSo);
    }
    get isDenied() {
        return this.status === 403 && !this.isRateLimit;
    }
    /** GitHub may have carried the request out before the answer was lost. */
    get isUncertain() {
        return this.status === undefined || this.status >= 500;
    }
    /** How long to wait before another attempt; Infinity when another is pointless. */
    backoff(attempt) {
        const { 'retry-after': after, 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': reset, } = this.headers;
        if (!this.isRateLimit && !this.isUncertain)
            return Infinity;
        if (Number(after) >= 0)
            return Number(after) * 1000;
        if (!this.isRateLimit)
            return FIRST_BACKOFF_MS * 2 ** (attempt - 1);
        return remaining === '0' && Number(reset) > 0
            ? Math.max(Number(reset) * 1000 - Date.now(), 0)
            : UNSTATED_LIMIT_MS;
    }
}
/** GitHub's API for one repository, with timeouts and with retries that never write twice. */
class Api {
    token;
    repository;
    cancelled;
    octokit;
    lostMs = 0;
    constructor(token, repository, cancelled) {
        this.token = token;
        this.repository = repository;
        this.cancelled = cancelled;
    }
    /**
     * `landed` is for a write that must not be repeated: after an uncertain failure it looks for the
     * write's outcome, and the request is sent again only if there is none.
     */
    async call(route, parameters = {}, landed) {
        for (let attempt = 1;; attempt++) {
            const started = Date.now();
            try {
                return await this.once(route, parameters);
            }
            catch (error) {
                if (!(error instanceof ApiError))
                    throw error;
                this.lostMs += Date.now() - started;
                const wait = error.backoff(attempt);
                const givesUp = attempt === MOST_ATTEMPTS || this.lostMs + wait > PATIENCE_MS || this.cancelled?.aborted;
                if (givesUp)
                    throw error;
                this.lostMs += wait;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait, undefined, { signal: this.cancelled }).catch(() => undefined);
                const outcome = error.isUncertain ? await landed?.() : undefined;
                if (outcome !== undefined)
                    return outcome;
            }
        }
    }
    async list(route, parameters) {
        const items = [];
        for (let page = 1; page <= MOST_PAGES; page++) {
            const found = await this.call(route, { ...parameters, per_page: PAGE_SIZE, page });
            if (!Array.isArray(found))
                throw new ApiError('the answer is not a list');
            items.push(...found);
            if (found.length < PAGE_SIZE)
                break;
        }
        return items;
    }
    /** Loads the client ahead of the first call, while the run waits for something else. */
    warmUp() {
        if (this.token)
            this.client().catch(() => undefined);
    }
    client() {
        // Options for `request` go with each call: given to getOctokit, they would drop its proxy.
        return (this.octokit ??= Promise.all(/* import() */[__webpack_require__.e(4119), __webpack_require__.e(2413)]).then(__webpack_require__.bind(__webpack_require__, 2413)).then(({ getOctokit }) => getOctokit(this.token)));
    }
    /** One attempt, for a question that has a fallback. */
    async once(route, parameters = {}) {
        if (!this.token)
            throw new ApiError('no token was given', 401);
        const octokit = await this.client();
        const signal = AbortSignal.timeout(this.cancelled?.aborted ? CANCELLED_TIMEOUT_MS : CALL_TIMEOUT_MS);
        const repository = route.includes('{owner}') ? this.repository : {};
        try {
            return (await octokit.request(route, { ...repository, ...parameters, request: { signal } }))
                .data;
        }
        catch (error) {
            const { response } = error;
            const message = signal.aborted ? 'no answer came in time' : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)((0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), 200);
            throw new ApiError(message, response?.status, response?.headers);
        }
    }
}


/***/ }),

/***/ 5015:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readEvent: () => (/* binding */ readEvent),
/* harmony export */   toPullRequest: () => (/* binding */ toPullRequest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8250);


const NO_COMMIT = /^0+$/;
const QUEUE_BRANCH = /\/pr-(\d+)-[^/]*$/;
// The events after which `workflow_run` is about code that is already in the repository.
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'release', 'merge_group'];
function readEvent(env) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
    const serverUrl = (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
    const runUrl = env.GITHUB_RUN_ID
        ? `${serverUrl}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID}`
        : undefined;
    const common = {
        name,
        owner,
        repo,
        serverUrl,
        runUrl,
        head: env.GITHUB_SHA ?? '',
        privileged: name === 'pull_request_target',
    };
    try {
        const payload = (env.GITHUB_EVENT_PATH ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(env.GITHUB_EVENT_PATH, 'utf8')) : {});
        return { ...common, ...specifics(name, payload, env) };
    }
    catch (error) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`The workflow's event cannot be read: ${(0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`, {
            fix: '`GITHUB_EVENT_PATH` must name the whole JSON payload of the event.',
        });
    }
}
function specifics(name, payload, env) {
    const { pull_request: pull, merge_group: group, workflow_run: run } = payload;
    if (pull) {
        const pullRequest = toPullRequest({ ...pull, number: pull.number ?? payload.number });
        return {
            head: pull.head.sha,
            merge: name === 'pull_request_target' ? undefined : env.GITHUB_SHA,
            pullRequest,
            base: { kind: 'pull-request', commit: pull.base.sha, branch: pull.base.ref },
        };
    }
    if (group) {
        const base = {
            kind: 'merge-group',
            commit: group.base_sha,
            branch: branchOf(group.base_ref),
        };
        return {
            head: group.head_sha,
            base,
            queued: Number(QUEUE_BRANCH.exec(group.head_ref)?.[1]) || undefined,
        };
    }
    if (run) {
        const repository = run.head_repository;
        const isTrusted = TRUSTED_EVENTS.includes(run.event) &&
            repository?.full_name === env.GITHUB_REPOSITORY &&
            !run.pull_requests?.length;
        const owner = repository?.owner?.login ?? repository?.full_name?.split('/')[0];
        const isForPullRequest = owner !== undefined && !TRUSTED_EVENTS.includes(run.event);
        return {
            head: run.head_sha,
            privileged: !isTrusted,
            source: isForPullRequest ? { owner, branch: run.head_branch } : undefined,
        };
    }
    if (name.startsWith('pull_request') || name === 'merge_group' || name === 'workflow_run') {
        throw new Error(`it does not describe a ${name}`);
    }
    return name === 'push' ? { base: pushBase(payload, env.GITHUB_REF) } : {};
}
function pushBase({ before, repository }, ref = '') {
    const commit = before && !NO_COMMIT.test(before) ? before : undefined;
    const defaultBranch = repository?.default_branch === branchOf(ref) ? undefined : repository?.default_branch;
    return commit || defaultBranch ? { kind: 'push', commit, defaultBranch } : undefined;
}
function branchOf(ref = '') {
    return ref.replace(/^refs\/heads\//, '');
}
function toPullRequest({ number, user, body, head }) {
    return { number, author: user?.login ?? '', body: body ?? '', head: head.sha };
}


/***/ }),

/***/ 4720:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GitHub: () => (/* binding */ GitHub)
});

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(8943);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(5015);
;// CONCATENATED MODULE: ./src/github/reviews.ts

const WAIVER = /pantheon:[ \t]+waive[ \t]+`?([^\s`]+)`?[ \t]+(\S.*)/i;
const PLACEHOLDER = /^(REASON|<reason>)/;
const STANDING = ['APPROVED', 'COMMENTED', 'CHANGES_REQUESTED'];
const MAY_WRITE = ['admin', 'maintain', 'write'];
/** The waivers in a pull request's reviews by people who can write to the repository. */
async function readWaivers(api, pullRequest, excludedAuthor) {
    const reviews = await api.list('GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
        pull_number: pullRequest,
    });
    const written = reviews
        .filter(({ state }) => STANDING.includes(state.toUpperCase()))
        .flatMap(waiversIn);
    const refused = [];
    for (const login of new Set(written.map(({ by }) => by))) {
        if (login.toLowerCase() === excludedAuthor?.toLowerCase() || !(await mayWrite(api, login))) {
            refused.push(login);
        }
    }
    return { waivers: written.filter(({ by }) => !refused.includes(by)), refused };
}
function waiversIn({ body, user, commit_id: commit }) {
    if (!body || !user)
        return [];
    const lines = body.replace(/<!--[^]*?(-->|$)/g, '').split(/\r?\n/);
    return lines.flatMap((line) => {
        const match = WAIVER.exec(line);
        const [, key = '', reason = ''] = match ?? [];
        if (!match || isOnlyMentioned(line.slice(0, match.index)) || PLACEHOLDER.test(reason)) {
            return [];
        }
        return [
            {
                key: key.replace(/[:,]$/, ''),
                reason: reason.trimEnd().replace(/`$/, ''),
                by: user.login,
                commit: commit ?? '',
            },
        ];
    });
}
/** A quotation, or a code span inside a sentence, speaks of a waiver without granting it. */
function isOnlyMentioned(before) {
    return /^\s*>/.test(before) || (before.endsWith('`') && /\p{L}/u.test(before));
}
async function mayWrite(api, username) {
    try {
        const { permission } = await api.call('GET /repos/{owner}/{repo}/collaborators/{username}/permission', { username });
        return MAY_WRITE.includes(permission);
    }
    catch (error) {
        if (error instanceof github_api/* ApiError */.h && error.status === 404)
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/github/github.ts





/** What a run can learn from GitHub. Each question is asked once, and only when it matters. */
class GitHub {
    event;
    api;
    credentials;
    /** What could not be learned, for the report. */
    notes = [];
    found;
    pushed;
    granted;
    constructor(event, token, cancelled) {
        this.event = event;
        this.api = new github_api/* Api */.j(token, { owner: event.owner, repo: event.repo }, cancelled);
        this.credentials = token ? { serverUrl: event.serverUrl, token } : undefined;
    }
    get repositoryUrl() {
        return `${this.event.serverUrl}/${this.event.owner}/${this.event.repo}`;
    }
    /** The event's pull request, or the queued one. */
    pullRequest() {
        return (this.found ??= this.findPullRequest().catch((error) => {
            this.notes.push(`The pull request could not be read (${(0,input_error/* messageOf */.bD)(error)}); that takes \`pull-requests: read\`.`);
            return undefined;
        }));
    }
    waivers(allowAuthor) {
        return (this.granted ??= this.findWaivers(allowAuthor).catch((error) => {
            this.notes.push(`The reviews could not be read (${(0,input_error/* messageOf */.bD)(error)}), so no waiver applies.`);
            return [];
        }));
    }
    async readPullRequest(number) {
        return (0,github_event.toPullRequest)(await this.api.call('GET /repos/{owner}/{repo}/pulls/{pull_number}', {
            pull_number: number,
        }));
    }
    /** Under `workflow_run`: a fork's run lists no pull request, and its artifact could name any. */
    async findSourcePullRequest() {
        const { source, head } = this.event;
        const open = await this.api.list('GET /repos/{owner}/{repo}/pulls', {
            state: 'open',
            head: `${source?.owner}:${source?.branch}`,
        });
        return open.find((candidate) => candidate.head.sha === head)?.number;
    }
    /** Like `pullRequest`, and on a push, the one that was pushed to or has just been merged. */
    async reviewedPullRequest() {
        const { base, head } = this.event;
        if (base?.kind !== 'push')
            return this.pullRequest();
        this.pushed ??= this.api
            .list('GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls', {
            commit_sha: head,
        })
            .catch(() => []);
        const found = (await this.pushed).find((pull) => pull.merge_commit_sha === head || pull.head.sha === head);
        return found && (0,github_event.toPullRequest)(found);
    }
    async findPullRequest() {
        const { pullRequest, queued } = this.event;
        return queued === undefined ? pullRequest : this.readPullRequest(queued);
    }
    async findWaivers(allowAuthor) {
        const pullRequest = await this.reviewedPullRequest();
        if (!pullRequest)
            return [];
        const { waivers, refused } = await readWaivers(this.api, pullRequest.number, allowAuthor ? undefined : pullRequest.author);
        if (refused.length > 0) {
            this.notes.push(`Waivers by ${(0,words/* listOf */.c3)(refused)} do not count: they take write access${allowAuthor ? '' : ", and someone other than the pull request's author"}.`);
        }
        return waivers;
    }
}


/***/ })

};
