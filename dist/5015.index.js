export const id = 5015;
export const ids = [5015];
export const modules = {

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


/***/ })

};
