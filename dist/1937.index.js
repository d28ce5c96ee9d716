export const id = 1937;
export const ids = [1937];
export const modules = {

/***/ 5273:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kw: () => (/* binding */ applyWaivers),
/* harmony export */   Ss: () => (/* binding */ atMostMinor),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   iC: () => (/* binding */ withKey),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   yJ: () => (/* binding */ blockedBy)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1300);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1799);
/* harmony import */ var _model_waiver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9769);




function withKey({ subject, ...finding }) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(`${finding.path ?? ''}\0${subject ?? finding.message}`)
        .digest('hex');
    // A package keeps one key in the plan and in the manifest, so that one waiver allows it.
    const keyed = { ...finding, key: finding.package ?? `${finding.rule}-${digest.slice(0, 10)}` };
    return isWaivable(keyed) ? { ...keyed, waivable: true } : keyed;
}
function isWaivable(finding) {
    if (!_model_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIGURABLE_RULES */ .w1.includes(finding.rule))
        return false;
    return finding.severity === 'MAJOR' || ((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(finding) && finding.package !== undefined);
}
function applyWaivers(findings, waivers) {
    return findings.map((finding) => {
        const waiver = waivers.find((candidate) => covers(candidate, finding));
        if (!waiver)
            return finding;
        return {
            ...finding,
            severity: 'INFO',
            waivable: undefined,
            waiver: { by: waiver.by, reason: waiver.reason },
        };
    });
}
/** A package may also be waived by its bare name. */
function covers({ key }, finding) {
    const bareName = finding.package?.slice(finding.package.indexOf(':') + 1);
    return (finding.waivable === true && (key === finding.key || (key === bareName && key !== _model_waiver_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_KEY */ .v)));
}
function blockedBy({ message, fix, path, line }) {
    return { rule: 'blocked', severity: 'BLOCKER', message, action: fix, path, line };
}
function atMostMinor(finding) {
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(finding) ? { ...finding, severity: 'MINOR' } : finding;
}
/** Orders the findings, gravest first, and gives them their ids. */
function numbered(findings) {
    return findings.toSorted(_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .bySeverity */ .Np).map((finding, index) => {
        const id = `F-${String(index + 1).padStart(2, '0')}`;
        return Object.assign({ id }, finding, { id });
    });
}


/***/ }),

/***/ 8338:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1300);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2960);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5273);




/** The one place where verdicts are decided: any BLOCKER or MAJOR finding fails the run. */
function decide({ auditOwed, verified, findings: found, audits: audited = [], ...facts }) {
    const findings = (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .numbered */ .jN)(found);
    const audits = audited.map((audit) => settle(audit, findings));
    const blocking = findings.filter(_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv);
    const verifyVerdict = blocking.some((finding) => finding.plan === undefined) ? 'FAIL' : 'PASS';
    return {
        version: _model_result_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULT_VERSION */ .Rr,
        verdict: blocking.length > 0 ? 'FAIL' : 'PASS',
        auditVerdict: worstVerdict(audits) ?? (auditOwed ? 'BLOCKED' : 'SKIPPED'),
        verifyVerdict: verified ? verifyVerdict : 'SKIPPED',
        blocked: blocking.some((finding) => finding.rule === 'blocked'),
        partial: false,
        commits: {},
        expectedSensors: [],
        circuitBreaker: 3,
        plans: [],
        sensors: [],
        notes: [],
        changedLines: {},
        deletedFiles: [],
        ...facts,
        audits,
        findings,
    };
}
function worstVerdict(audits) {
    return ['BLOCKED', 'REJECTED', 'APPROVED'].find((verdict) => audits.some((audit) => audit.verdict === verdict));
}
/** Brings an audit in line with its final findings, which the diff adds to and waivers soften. */
function settle(audit, findings) {
    if (audit.verdict === 'BLOCKED')
        return audit;
    const own = findings.filter((finding) => finding.plan === audit.plan);
    return {
        ...audit,
        verdict: own.some(_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv) ? 'REJECTED' : 'APPROVED',
        checklist: audit.checklist.map((entry) => settleEntry(entry, own.filter((finding) => finding.condition === entry.condition))),
    };
}
function settleEntry(entry, findings) {
    const [gravest] = findings;
    if (!gravest)
        return entry;
    if (!(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(gravest)) {
        const softened = entry.result === 'FAIL';
        const evidence = softened
            ? `${gravest.waiver ? 'Waived' : 'Not blocking'}: ${entry.evidence}`
            : entry.evidence;
        return {
            ...entry,
            result: softened ? 'PASS' : entry.result,
            severity: gravest.severity,
            evidence,
        };
    }
    const others = findings.length > 1 ? ` (and ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(findings.length - 1, 'other finding')})` : '';
    const evidence = entry.result === 'FAIL' ? entry.evidence : `${gravest.message}${others}`;
    return { ...entry, result: 'FAIL', severity: gravest.severity, evidence };
}


/***/ }),

/***/ 6033:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ failedResult),
/* harmony export */   g: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _athena_findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5273);
/* harmony import */ var _athena_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8338);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8250);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1281);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7337);





const COMMANDS = {
    gate: async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8395), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(1519), __webpack_require__.e(3169), __webpack_require__.e(6093), __webpack_require__.e(5767)]).then(__webpack_require__.bind(__webpack_require__, 1817))).gate(request),
    audit: async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8395), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(1519), __webpack_require__.e(6093), __webpack_require__.e(2303)]).then(__webpack_require__.bind(__webpack_require__, 6689))).audit(request),
    verify: async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8395), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(1519), __webpack_require__.e(6093), __webpack_require__.e(9755)]).then(__webpack_require__.bind(__webpack_require__, 3613))).verify(request),
    judge: async (request) => (await __webpack_require__.e(/* import() */ 7126).then(__webpack_require__.bind(__webpack_require__, 7126))).judge(request),
    publish: async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8395), __webpack_require__.e(4006), __webpack_require__.e(4394)]).then(__webpack_require__.bind(__webpack_require__, 4394))).publish(request),
};
/** Runs a command and saves its reports. Whatever goes wrong, the answer is a Result. */
async function execute(request) {
    const failure = (error) => failedResult(error, request.mode, request.github?.event.head);
    try {
        (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .workingFolder */ .gv)(request);
        (0,_reports_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareReports */ .bE)(request);
        const result = redacted(await COMMANDS[request.mode](request).catch(failure), request.redactor);
        (0,_reports_js__WEBPACK_IMPORTED_MODULE_3__/* .saveReports */ .hB)(result, request.outDir);
        return result;
    }
    catch (error) {
        return redacted(failure(error), request.redactor);
    }
}
function failedResult(error, mode, head) {
    const cause = error instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz
        ? error
        : new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`The gate stopped on an unexpected error: ${(0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`, {
            fix: 'Run it again. If the error stays, report it to the maintainers of Pantheon Gate.',
        });
    return (0,_athena_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .decide */ .L)({
        mode,
        createdAt: new Date().toISOString(),
        commits: { head },
        findings: [(0,_athena_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .withKey */ .iC)((0,_athena_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .blockedBy */ .yJ)(cause))],
        auditOwed: mode === 'audit' || mode === 'gate',
        verified: mode !== 'audit',
    });
}
/** Only the logs of this run's own sensors have been redacted already, as they streamed. */
function redacted(result, redactor) {
    const hide = (value) => JSON.parse(JSON.stringify(value), (_, part) => typeof part === 'string' ? redactor.text(part) : part);
    if (result.mode === 'judge' || result.mode === 'publish')
        return hide(result);
    const { audits, plans, findings, notes } = result;
    return {
        ...result,
        ...hide({ audits, plans, findings, notes }),
        sensors: result.sensors.map((sensor) => ({
            ...sensor,
            ...hide({ command: sensor.command, reason: sensor.reason }),
        })),
    };
}


/***/ }),

/***/ 1281:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PS: () => (/* binding */ isReport),
/* harmony export */   bE: () => (/* binding */ prepareReports),
/* harmony export */   hB: () => (/* binding */ saveReports),
/* harmony export */   vx: () => (/* binding */ DEFAULT_OUT_DIR)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3285);
/* harmony import */ var _report_audit_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2088);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2794);
/* harmony import */ var _report_verify_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3180);






const DEFAULT_OUT_DIR = '.pantheon/reports';
const RESULT = 'result.json';
const AUDIT = 'AUDIT.md';
const VERIFY_REPORT = 'VERIFY-REPORT.md';
// `judge` and `publish` may be reading these very files.
const REPLACED = {
    gate: [RESULT, AUDIT, VERIFY_REPORT],
    audit: [RESULT, AUDIT],
    verify: [RESULT, VERIFY_REPORT],
    judge: [],
    publish: [],
};
/** Earlier reports go first: a killed run must leave no old PASS, and a formatter would trip on them. */
function prepareReports({ mode, cwd, outDir }) {
    const isOwnFolder = outDir === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, DEFAULT_OUT_DIR);
    if (isOwnFolder)
        (0,_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeText */ .x3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(outDir, '.gitignore'), '*\n');
    if (isOwnFolder && REPLACED[mode].includes(VERIFY_REPORT)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(outDir, 'logs'), { recursive: true, force: true });
    }
    for (const name of REPLACED[mode]) {
        if (isOwnFolder || name === RESULT)
            (0,_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFile */ .nM)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(outDir, name));
    }
}
function saveReports(result, outDir) {
    (0,_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeText */ .x3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(outDir, RESULT), (0,_report_json_js__WEBPACK_IMPORTED_MODULE_5__/* .resultJson */ .y)(result));
    if (result.auditVerdict !== 'SKIPPED')
        (0,_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeText */ .x3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(outDir, AUDIT), (0,_report_audit_report_js__WEBPACK_IMPORTED_MODULE_3__/* .auditReport */ .uR)(result));
    if (result.verifyVerdict !== 'SKIPPED' && result.mode !== 'judge') {
        (0,_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeText */ .x3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(outDir, VERIFY_REPORT), (0,_report_verify_report_js__WEBPACK_IMPORTED_MODULE_4__/* .verifyReport */ .yp)(result));
    }
}
/** Tests whether a path, from the report folder, is one that the gate writes. */
function isReport(path) {
    return [RESULT, AUDIT, VERIFY_REPORT].includes(path) || /^logs\/[^/]+$/.test(path);
}


/***/ }),

/***/ 7337:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FK: () => (/* binding */ isInside),
  OH: () => (/* binding */ openWorkspace),
  XM: () => (/* binding */ pathOf),
  TA: () => (/* binding */ readFile),
  Ul: () => (/* binding */ readFiles),
  gv: () => (/* binding */ workingFolder)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/host/encoding.ts
var encoding = __webpack_require__(9237);
// EXTERNAL MODULE: ./src/host/files.ts
var host_files = __webpack_require__(3285);
// EXTERNAL MODULE: ./src/host/git-diff.ts + 1 modules
var git_diff = __webpack_require__(8904);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/host/git.ts
var git = __webpack_require__(3086);
;// CONCATENATED MODULE: ./src/host/git-history.ts




const FETCH_TIMEOUT_MS = 300_000;
const WHOLE_HISTORY = 2 ** 31 - 1;
const DEPTHS = [32, 512, WHOLE_HISTORY];
/** A clone's history, which is fetched from `origin` only as far as a question needs it. */
class History {
    root;
    credentials;
    constructor(root, credentials) {
        this.root = root;
        this.credentials = credentials;
    }
    /** For commands that read files, which a partial clone fetches only then. */
    get gitEnv() {
        return this.credentials && authorization(this.credentials);
    }
    /** Makes sure that the commits are here, without their ancestors. */
    obtain(...commits) {
        const missing = commits.filter((commit) => !(0,git/* resolveCommit */.WL)(this.root, commit));
        if (missing.length > 0)
            this.fetch(missing, 1);
    }
    /** The tip of one of the remote's branches. */
    branch(name) {
        const ref = `refs/remotes/origin/${name}`;
        if (!(0,git/* resolveCommit */.WL)(this.root, ref))
            this.fetch([`+refs/heads/${name}:${ref}`], 1);
        return (0,git/* git */.$Y)(this.root, ['rev-parse', ref]).toString().trim();
    }
    /** Undefined when the two commits share no history. */
    mergeBase(one, other) {
        for (const depth of DEPTHS) {
            if (!this.isCutBetween(one, other))
                break;
            // The remote does not know unpushed commits, but deepening its branches serves them too.
            if ((0,input_error/* attempt */.CD)(() => this.fetch([one, other], depth)))
                this.fetch([], depth);
        }
        return (0,git/* askGit */.gG)(this.root, ['merge-base', one, other]);
    }
    /** Where history is cut off on either side, git may find no common ancestor, or too old a one. */
    isCutBetween(one, other) {
        const cuts = this.shallowCommits();
        if (cuts.size === 0)
            return false;
        const between = (0,git/* git */.$Y)(this.root, ['rev-list', `${one}...${other}`])
            .toString()
            .split('\n');
        return between.some((commit) => cuts.has(commit));
    }
    shallowCommits() {
        const file = (0,external_node_path_.resolve)(this.root, (0,git/* git */.$Y)(this.root, ['rev-parse', '--git-path', 'shallow']).toString().trim());
        return new Set((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n').filter(Boolean) : []);
    }
    fetch(refs, depth) {
        // A depth would cut the history of a complete clone.
        const limit = this.shallowCommits().size > 0 ? [`--depth=${depth}`] : [];
        const args = [
            'fetch',
            '--quiet',
            '--no-tags',
            '--no-auto-gc',
            '--no-recurse-submodules',
            ...limit,
            '--end-of-options',
            'origin',
            ...refs,
        ];
        let reply = (0,git/* tryGit */.Ii)(this.root, args, { timeout: FETCH_TIMEOUT_MS });
        if (!reply.ok && this.credentials) {
            reply = (0,git/* tryGit */.Ii)(this.root, args, {
                timeout: FETCH_TIMEOUT_MS,
                env: this.gitEnv,
            });
        }
        if (reply.ok)
            return;
        throw new input_error/* InputError */.dz(`The diff cannot be had: fetching ${refs.join(' and ') || 'more history'} failed (${reply.complaint}).`, {
            fix: 'In a workflow, give the token `contents: read`, or check out with `fetch-depth: 0`. Locally, run `git fetch --unshallow`.',
        });
    }
}
/** Passed in the environment, so that the token is neither stored nor shown in a process list. */
function authorization({ serverUrl, token }) {
    const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    const key = `http.${serverUrl}/.extraheader`;
    const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
    return {
        GIT_CONFIG_COUNT: String(first + 2),
        // The empty value drops a persisted header, since GitHub refuses two.
        [`GIT_CONFIG_KEY_${first}`]: key,
        [`GIT_CONFIG_VALUE_${first}`]: '',
        [`GIT_CONFIG_KEY_${first + 1}`]: key,
        [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: Basic ${basic}`,
    };
}

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/model/workflow-event.ts
var workflow_event = __webpack_require__(9913);
;// CONCATENATED MODULE: ./src/commands/base.ts




const MOST_COMMITS_ON_TOP = 10;
const DEFAULT_BRANCH_NAMES = ['HEAD', 'main', 'master', 'trunk'];
function localBase(clone, ref) {
    const label = ref ?? remoteDefaultBranch(clone.root);
    if (label === undefined)
        return undefined;
    const tip = (0,git/* resolveCommit */.WL)(clone.root, label);
    if (!tip) {
        throw new input_error/* InputError */.dz(`The base ${(0,words/* code */.aY)(label)} is not a commit in this repository.`, {
            fix: 'Give `--base` a branch, tag or commit that `git rev-parse` knows; fetch it first if it is remote.',
        });
    }
    const base = forkPoint(clone, tip, label);
    return ref === undefined ? { ...base, tip: base.mergeBase } : base;
}
function remoteDefaultBranch(root) {
    const patterns = DEFAULT_BRANCH_NAMES.map((name) => `refs/remotes/*/${name}`);
    const listed = (0,git/* askGit */.gG)(root, ['for-each-ref', '--format=%(refname:lstrip=2)', ...patterns])?.split('\n') ?? [];
    const remote = listed.some((ref) => ref.startsWith('origin/'))
        ? 'origin'
        : listed[0]?.split('/')[0];
    return DEFAULT_BRANCH_NAMES.map((name) => `${remote}/${name}`).find((ref) => listed.includes(ref));
}
function eventBase(clone, event) {
    const { base, head } = event;
    if ((0,workflow_event/* isAboutOneCommit */.z)(event) && !holdsHead(clone, event)) {
        throw new input_error/* InputError */.dz(`The checkout does not hold ${(0,words/* code */.aY)(head.slice(0, 7))}, the commit that this ${(0,words/* code */.aY)(event.name)} run is about.`, {
            fix: 'Run the gate on `pull_request`, `merge_group` or `push`, after `actions/checkout` without a `ref`.',
        });
    }
    if (!base)
        return undefined;
    if (base.kind === 'push')
        return pushBase(clone, base.commit, base.defaultBranch);
    const label = `origin/${base.branch}`;
    const [firstParent, secondParent] = (0,git/* parentsOf */.fY)(clone.root, clone.tested);
    // The event's base can trail the first parent of GitHub's test merge.
    const isTestMerge = firstParent !== undefined && secondParent === head;
    const tip = isTestMerge ? firstParent : base.commit;
    clone.history.obtain(tip);
    return isTestMerge ? { mergeBase: tip, tip, label } : forkPoint(clone, tip, label);
}
/** An earlier step may have merged or committed on top, and a shallow clone lacks the parents. */
function holdsHead({ root, tested }, { head, merge }) {
    let commit = tested;
    for (let step = 0; commit !== undefined && step < MOST_COMMITS_ON_TOP; step++) {
        if (commit === head || commit === merge)
            return true;
        const parents = (0,git/* parentsOf */.fY)(root, commit);
        if (parents.includes(head))
            return true;
        commit = parents[0] && (0,git/* resolveCommit */.WL)(root, parents[0]);
    }
    return false;
}
function pushBase(clone, before, defaultBranch) {
    if (before !== undefined) {
        try {
            clone.history.obtain(before);
            return forkPoint(clone, before, before);
        }
        catch (error) {
            // After a force push the earlier tip may be gone; the branch then counts as new.
            if (defaultBranch === undefined)
                throw error;
        }
    }
    if (defaultBranch === undefined)
        return undefined;
    return forkPoint(clone, clone.history.branch(defaultBranch), `origin/${defaultBranch}`);
}
function forkPoint({ root, history, tested }, tip, label) {
    const isAtHand = tip === tested || (0,git/* parentsOf */.fY)(root, tested)[0] === tip;
    const mergeBase = isAtHand ? tip : history.mergeBase(tip, tested);
    if (mergeBase)
        return { mergeBase, tip, label };
    throw new input_error/* InputError */.dz(`The diff cannot be had: ${(0,words/* code */.aY)(label)} shares no history with this commit.`, {
        fix: 'Rebase the change onto its base branch, or name another base with `--base`.',
    });
}

// EXTERNAL MODULE: ./src/commands/reports.ts
var reports = __webpack_require__(1281);
;// CONCATENATED MODULE: ./src/commands/workspace.ts











function workingFolder({ cwd }) {
    if ((0,host_files/* isFolder */.lQ)(cwd))
        return external_node_fs_.realpathSync.native(cwd);
    throw new input_error/* InputError */.dz(`The working directory ${(0,words/* code */.aY)(cwd)} does not exist.`, {
        fix: 'Correct `-C` or the `working-directory` input.',
    });
}
function openWorkspace(request) {
    const { github } = request;
    const folder = workingFolder(request);
    const repository = (0,git/* findRepository */.W1)(folder);
    const root = (0,external_node_path_.resolve)(repository?.root ?? folder);
    const directory = (0,host_files/* relativePath */.iZ)(root, folder);
    const tested = repository?.head;
    if (!tested && (request.base !== undefined || github?.event.base)) {
        throw new input_error/* InputError */.dz('The diff cannot be had: the working directory is not a git checkout with a commit.', {
            fix: github
                ? 'Add `actions/checkout` before the gate, on a runner that has git.'
                : 'Run inside the repository, or drop `--base`.',
        });
    }
    if (!repository)
        return { root, directory, files: (0,host_files/* walkFiles */.Fv)(root) };
    const outDir = (0,host_files/* isFolder */.lQ)(request.outDir)
        ? (0,host_files/* relativePath */.iZ)(root, external_node_fs_.realpathSync.native(request.outDir))
        : undefined;
    const untracked = (0,git/* untrackedFiles */.zw)(root).filter((path) => outDir === undefined || !(0,reports/* isReport */.PS)(external_node_path_.posix.relative(outDir, path)));
    const tracked = (0,git/* trackedFiles */.O)(root);
    const files = [...tracked, ...untracked];
    if (!tested)
        return { root, directory, files };
    const history = new History(root, github?.credentials);
    const clone = { root, history, tested };
    const base = github ? eventBase(clone, github.event) : localBase(clone, request.base);
    if (!base)
        return { ...clone, directory, files };
    // What earlier steps of a job leave in the tree is no part of the pull request.
    const changed = github
        ? (0,git_diff/* diffCommits */.i)(root, base.mergeBase, tested, history.gitEnv)
        : (0,git_diff/* diffWorkingTree */.z)(root, base.mergeBase, untracked);
    const deleted = new Set(changed.map((file) => (file.status === 'deleted' ? file.path : file.previousPath)));
    return {
        ...clone,
        directory,
        files: [...tracked.filter((path) => !deleted.has(path)), ...untracked],
        base,
        change: { base: base.mergeBase, files: changed },
    };
}
/** The repository path of a file that the user named from the working directory. */
function pathOf({ root, directory }, named) {
    const file = (0,external_node_path_.resolve)(root, directory, named);
    const folder = (0,external_node_path_.dirname)(file);
    // Links inside the repository stay as written: a change could bend them towards another file.
    const mayPassLink = (0,external_node_path_.isAbsolute)(named) && (0,host_files/* relativePath */.iZ)(root, file).startsWith('../') && (0,host_files/* isFolder */.lQ)(folder);
    return (0,host_files/* relativePath */.iZ)(root, mayPassLink ? (0,external_node_path_.join)(external_node_fs_.realpathSync.native(folder), (0,external_node_path_.basename)(file)) : file);
}
/** The text of a file at `commit`, or in the working tree without one. */
function readFile(workspace, path, commit) {
    const { root, files, change, tested, history } = workspace;
    if (commit !== undefined) {
        const blob = (0,git/* readBlobs */.b4)(root, commit, [path], history?.gitEnv).get(path);
        return blob && (0,encoding/* decodeText */.g)(blob, path);
    }
    const text = (0,host_files/* readText */.yR)((0,external_node_path_.resolve)(root, path), path);
    // A sparse checkout leaves files off the disk without deleting them.
    const isSparse = text === undefined && change && tested && files.includes(path);
    return isSparse ? readFile(workspace, path, tested) : text;
}
/** The texts of those `paths` that are text files at `commit`, or in the working tree without one. */
function readFiles(workspace, paths, commit) {
    const blobs = commit === undefined
        ? undefined
        : (0,git/* readBlobs */.b4)(workspace.root, commit, paths, workspace.history?.gitEnv);
    const texts = new Map();
    for (const path of paths) {
        const blob = blobs?.get(path);
        const text = (0,input_error/* attempt */.CD)(() => blobs ? blob && (0,encoding/* decodeText */.g)(blob, path) : readFile(workspace, path));
        if (typeof text === 'string')
            texts.set(path, text);
    }
    return texts;
}
function isInside(directory, path) {
    return directory === '.' || path.startsWith(`${directory}/`);
}


/***/ }),

/***/ 9237:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8250);


/** Decodes a text file however an editor saved it, with `\n` for every line ending. */
function decodeText(bytes, path) {
    const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
    if (text.includes('\0')) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('The file holds NUL bytes, so it is not text in UTF-8 or UTF-16.', {
            path,
            line: text.slice(0, text.indexOf('\0')).split('\n').length,
            fix: 'Save it as UTF-8.',
        });
    }
    return text.replace(/^\uFEFF+/, '').replace(/\r{1,2}\n|\r/g, '\n');
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return 'utf-16le';
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return 'utf-16be';
    // Without a byte order mark, UTF-16 shows as a zero in every other byte of Latin text.
    const sample = bytes.subarray(0, 512);
    const zeros = (parity) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
    if (zeros(1) > sample.length / 4)
        return 'utf-16le';
    if (zeros(0) > sample.length / 4)
        return 'utf-16be';
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf-8' : 'windows-1252';
}


/***/ }),

/***/ 3285:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ walkFiles),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   nM: () => (/* binding */ removeFile),
/* harmony export */   x3: () => (/* binding */ writeText),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8250);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9237);




const MEBIBYTE = 2 ** 20;
const SKIPPED_FOLDERS = new Set(['.git', 'node_modules', '.venv', 'venv', '__pycache__']);
const MOST_WALKED_FILES = 200_000;
function statOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    }
    catch {
        return undefined;
    }
}
function isFile(file) {
    return statOf(file)?.isFile() ?? false;
}
function isFolder(file) {
    return statOf(file)?.isDirectory() ?? false;
}
/** The text of `file`, or undefined when there is no such file. Errors call it `path`. */
function readText(file, path, mostMebibytes = 64) {
    const stats = statOf(file);
    if (!stats?.isFile())
        return undefined;
    if (stats.size > mostMebibytes * MEBIBYTE) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`The file is larger than the limit of ${mostMebibytes} MiB.`, {
            path,
            fix: 'Check that this is the right file, or split it.',
        });
    }
    try {
        return (0,_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file), path);
    }
    catch (error) {
        if (error instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz)
            throw error;
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`The file cannot be read: ${(0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`, {
            path,
            fix: 'Make it readable.',
        });
    }
}
/** Writes a text, or its pieces, creating the folder if need be. */
function writeText(file, text) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, '');
        for (const piece of typeof text === 'string' ? [text] : text)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, piece);
    }
    catch (error) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`A file cannot be written: ${(0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`, {
            fix: 'Make the folder writable, or choose another one.',
        });
    }
}
function removeFile(file) {
    if (isFile(file))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file);
}
/** The way from `root` to `file` with forward slashes; "." for the root itself. */
function relativePath(root, file) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/') || '.';
}
/** The files under a folder, for when git cannot list them. */
function walkFiles(root) {
    const files = [];
    const folders = [root];
    for (const folder of folders) {
        if (files.length > MOST_WALKED_FILES)
            break;
        for (const entry of entriesOf(folder)) {
            const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
            if (entry.isFile())
                files.push(relativePath(root, file));
            else if (entry.isDirectory() && !SKIPPED_FOLDERS.has(entry.name))
                folders.push(file);
        }
    }
    return files.sort();
}
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 8904:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ diffCommits),
  z: () => (/* binding */ diffWorkingTree)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/host/git.ts
var git = __webpack_require__(3086);
;// CONCATENATED MODULE: ./src/host/git-patch.ts
const FILE_HEADER = 'diff --git ';
const HUNK_HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))? @@/;
const ESCAPES = {
    a: '\x07',
    b: '\b',
    t: '\t',
    n: '\n',
    v: '\v',
    f: '\f',
    r: '\r',
};
/** Reads the output of `git diff --unified=0`. */
function parsePatch(output) {
    const files = new Map();
    const binary = [];
    for (const section of sections(output)) {
        const lines = section.split('\n');
        const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
        const header = firstHunk < 0 ? lines : lines.slice(0, firstHunk);
        const file = { ...identify(header), hunks: parseHunks(lines.slice(header.length)) };
        if (header.some((line) => line.startsWith('Binary files ')))
            binary.push(file.path);
        // A file that becomes a link is printed as a deletion and an addition.
        const earlier = files.get(file.path);
        files.set(file.path, earlier ? { ...file, status: 'modified', hunks: [...earlier.hunks, ...file.hunks] } : file);
    }
    return { files: [...files.values()], binary };
}
function* sections(output) {
    for (let start = 0; start < output.length;) {
        const next = output.indexOf(`\n${FILE_HEADER}`, start);
        const end = next < 0 ? output.length : next + 1;
        yield output.toString('utf8', start, end);
        start = end;
    }
}
function identify(header) {
    const field = (label) => header.find((line) => line.startsWith(label))?.slice(label.length);
    const [from, to] = [field('rename from '), field('rename to ')];
    if (from !== undefined && to !== undefined) {
        return { path: unquote(to), previousPath: unquote(from), status: 'renamed' };
    }
    // "a/NAME b/NAME": the halves are equal, whatever spaces the name holds.
    const names = field(FILE_HEADER) ?? '';
    const path = unquote(names.slice(0, (names.length - 1) / 2)).slice('a/'.length);
    if (field('new file mode'))
        return { path, status: 'added' };
    return { path, status: field('deleted file mode') ? 'deleted' : 'modified' };
}
function parseHunks(lines) {
    const hunks = [];
    let baseLine = 0;
    for (const line of lines) {
        const hunk = hunks.at(-1);
        const text = line.slice(1, line.endsWith('\r') ? -1 : undefined);
        if (line.startsWith('+'))
            hunk?.added.push({ line: hunk.line + hunk.added.length, text });
        else if (line.startsWith('-')) {
            hunk?.removed.push({ line: baseLine + hunk.removed.length, text });
        }
        else if (line.startsWith('@@')) {
            const [, from, to, count] = HUNK_HEADER.exec(line) ?? [];
            baseLine = Number(from);
            // For a pure removal git names the line before the gap.
            hunks.push({ line: Number(to) + (count === '0' ? 1 : 0), added: [], removed: [] });
        }
    }
    return hunks;
}
function unquote(name) {
    if (!name.startsWith('"'))
        return name;
    return name
        .slice(1, -1)
        .replace(/\\([0-7]{3}|.)/g, (_, escape) => escape.length === 3 ? String.fromCharCode(parseInt(escape, 8)) : (ESCAPES[escape] ?? escape));
}

;// CONCATENATED MODULE: ./src/host/git-diff.ts





// Spelled out, so that no user setting changes what is read.
const DIFF = [
    'diff',
    '--unified=0',
    '--inter-hunk-context=0',
    '--find-renames',
    '-l2000',
    '--no-color',
    '--no-ext-diff',
    '--no-textconv',
    '--no-relative',
    '--submodule=short',
    '--ignore-submodules=dirty',
    '--src-prefix=a/',
    '--dst-prefix=b/',
];
const SOURCE_EXTENSION = /^\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|sh|json|toml|ya?ml|txt|mod|cfg|ini|md)$/;
function diffCommits(root, from, to, env) {
    return diff(root, [from, to], env);
}
/** The working tree against `from`, with `untracked` files as additions. */
function diffWorkingTree(root, from, untracked) {
    if (untracked.length === 0)
        return diff(root, [from]);
    // A copy of the index learns of the new files, so that a plain `mv` shows as a rename.
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'pantheon-index-'));
    try {
        const env = { GIT_INDEX_FILE: (0,external_node_path_.join)(folder, 'index') };
        const index = (0,external_node_path_.resolve)(root, (0,git/* git */.$Y)(root, ['rev-parse', '--git-path', 'index']).toString().trim());
        if ((0,external_node_fs_.existsSync)(index))
            (0,external_node_fs_.cpSync)(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
        const empty = (0,git/* git */.$Y)(root, ['hash-object', '-w', '--stdin'], { input: '' }).toString().trim();
        const input = untracked.map((path) => `100644 ${empty}\t${path}\0`).join('');
        (0,git/* git */.$Y)(root, ['update-index', '-z', '--index-info'], { env, input });
        return diff(root, [from], env);
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}
function diff(root, commits, env) {
    const { files, binary } = parsePatch((0,git/* git */.$Y)(root, [...DIFF, ...commits, '--'], { env }));
    // `-diff` in .gitattributes, or one NUL byte, must not hide an edit to source code.
    const hidden = [...new Set(binary.map((path) => external_node_path_.posix.extname(path)))].filter((extension) => SOURCE_EXTENSION.test(extension));
    if (hidden.length === 0)
        return files;
    const globs = hidden.map((extension) => `*${extension}`);
    const forced = parsePatch((0,git/* git */.$Y)(root, [...DIFF, '--text', ...commits, '--', ...globs], { env }));
    const hunks = new Map(forced.files.map((file) => [file.path, file.hunks]));
    return files.map((file) => file.hunks.length > 0 ? file : { ...file, hunks: hunks.get(file.path) ?? [] });
}


/***/ }),

/***/ 3086:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   O: () => (/* binding */ trackedFiles),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   gG: () => (/* binding */ askGit),
/* harmony export */   zw: () => (/* binding */ untrackedFiles)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8250);


function settings() {
    // In a container job the checkout belongs to another user; its code is about to run anyway.
    const trust = process.env.GITHUB_ACTIONS === 'true' ? ['safe.directory=*'] : [];
    // Larger files are diffed as binary, so that a data set is not read line by line.
    return ['core.quotePath=false', 'core.bigFileThreshold=4m', ...trust];
}
function tryGit(cwd, args, options = {}) {
    const run = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...settings().flatMap((setting) => ['-c', setting]), ...args], {
        ...options,
        cwd,
        env: {
            ...process.env,
            LC_ALL: 'C',
            GIT_TERMINAL_PROMPT: '0',
            GIT_OPTIONAL_LOCKS: '0',
            ...options.env,
        },
        maxBuffer: 2 ** 31 - 1,
    });
    if (run.error)
        return { ok: false, output: Buffer.alloc(0), complaint: run.error.message };
    const lines = run.stderr.toString().trim().split('\n');
    const complaint = lines.find((line) => /^(fatal|error):/.test(line)) ?? lines[0] ?? '';
    return { ok: run.status === 0, output: run.stdout, complaint };
}
function git(cwd, args, options) {
    const { ok, output, complaint } = tryGit(cwd, args, options);
    if (ok)
        return output;
    throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`\`git ${args[0]}\` failed: ${complaint}`, {
        fix: 'Repair the repository or check it out afresh, then run the gate again.',
    });
}
/** The one line that git answers, or undefined when it has no answer. */
function askGit(cwd, args) {
    const { ok, output } = tryGit(cwd, args);
    return ok ? output.toString().trim() || undefined : undefined;
}
/** The repository that holds `folder`, if any. `head` is absent before the first commit. */
function findRepository(folder) {
    const { output, complaint } = tryGit(folder, [
        'rev-parse',
        '--show-toplevel',
        '--verify',
        '--quiet',
        'HEAD',
    ]);
    const [root, head] = output.toString().split('\n');
    if (root)
        return { root, head: head || undefined };
    if (/not a git repository|ENOENT/.test(complaint))
        return undefined;
    throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Git cannot open the repository: ${complaint}`, {
        fix: 'Make `git status` work in this folder; in a container that may take `git config --global --add safe.directory`.',
    });
}
function resolveCommit(root, ref) {
    return askGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}
/** Read from the commit itself, because a shallow clone hides its parents from other commands. */
function parentsOf(root, commit) {
    const [header = ''] = git(root, ['cat-file', 'commit', commit]).toString().split('\n\n', 1);
    return header.match(/(?<=^parent )\w+/gm) ?? [];
}
function trackedFiles(root) {
    return splitNames(git(root, ['ls-files', '-z', '--cached']));
}
function untrackedFiles(root) {
    // A nested repository is listed as a folder.
    return splitNames(git(root, ['ls-files', '-z', '--others', '--exclude-standard'])).filter((path) => !path.endsWith('/'));
}
function splitNames(output) {
    return [...new Set(output.toString().split('\0').slice(0, -1))];
}
/** The contents of those `paths` that are files at `commit`, read by one process. */
function readBlobs(root, commit, paths, env) {
    const blobs = new Map();
    const wanted = paths.filter((path) => !path.includes('\n') && !path.startsWith('../'));
    if (wanted.length === 0)
        return blobs;
    const input = wanted.map((path) => `${commit}:${path}\n`).join('');
    const output = git(root, ['cat-file', '--batch', '--follow-symlinks'], { input, env });
    let offset = 0;
    for (const path of wanted) {
        const headerEnd = output.indexOf('\n', offset);
        const [, type, size] = /^(?:\w+ )?(\w+) (\d+)$/.exec(output.toString('utf8', offset, headerEnd)) ?? [];
        offset = headerEnd + 1;
        if (size === undefined)
            continue;
        if (type === 'blob')
            blobs.set(path, output.subarray(offset, offset + Number(size)));
        offset += Number(size) + 1;
    }
    return blobs;
}


/***/ }),

/***/ 6507:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ interruption)
/* harmony export */ });
/** Aborts on the first SIGINT, SIGTERM or SIGHUP, leaving the run time to end its sensors and report. */
function interruption() {
    const controller = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) {
        process.once(signal, () => controller.abort());
    }
    return controller.signal;
}


/***/ }),

/***/ 262:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

;// CONCATENATED MODULE: ./src/host/key-shapes.ts
/** The prefixes of well-known keys, and what follows them. Each key starts with a `LONG_NAME`. */
const SHAPES = [
    [['ghp_', 'gho_', 'ghu_', 'ghs_', 'ghr_'], '[A-Za-z0-9]{30,255}'], // GitHub
    [['github_pat_'], '\\w{30,255}'],
    [['eC1hY2Nlc3MtdG9rZW46'], '[A-Za-z0-9+/=]{8,2048}'], // "x-access-token:…", as git sends it
    [['glpat-'], '[\\w-]{20,255}'], // GitLab
    [['npm_'], '[A-Za-z0-9]{36}'],
    [['pypi-AgE'], '[\\w-]{50,1024}'],
    [['AKIA', 'ASIA'], '[A-Z0-9]{16}'], // AWS
    [['AIza'], '[\\w-]{35}'], // Google
    [['xoxa-', 'xoxb-', 'xoxp-', 'xoxr-', 'xoxs-'], '[A-Za-z0-9-]{15,255}'], // Slack
    [['sk_live_', 'rk_live_'], '[A-Za-z0-9]{16,255}'], // Stripe
    [['sk-ant-api', 'sk-ant-admin', 'sk-proj-', 'sk-svcacct-'], '[\\w-]{20,255}'], // Anthropic, OpenAI
    [['eyJhbGci', 'eyJ0eXAi', 'eyJraWQi'], '[\\w-]{12,512}\\.[\\w-]{10,8192}\\.[\\w-]{10,1024}'], // JWT
];
const KEY_NAME = '[A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----';
const BEFORE_END = '(?:(?!-----END)[^])';
/** Before a line of the key may stand indentation, a log's prefix or an escaped line break. */
const KEY_LINE = `${BEFORE_END}{0,120}?[A-Za-z0-9+/=]{40,128}`;
const KEY_END = `${BEFORE_END}{0,240}-----END ${KEY_NAME}`;
/** The end is optional, and a beginning alone hides nothing: either would cost the rest of a log. */
const PRIVATE_KEY = `-----BEGIN ${KEY_NAME}(?:${KEY_LINE}){1,120}(?:${KEY_END})?`;
/** Every private key holds this in its first line. A rare first letter makes the search quick. */
const PRIVATE_KEY_CUE = 'VATE KEY';
const KEY_PREFIXES = SHAPES.flatMap(([prefixes]) => prefixes);
const KEY_PATTERNS = [
    PRIVATE_KEY,
    ...SHAPES.map(([prefixes, rest]) => `(?:${prefixes.join('|')})${rest}`),
];

// EXTERNAL MODULE: ./src/host/word-search.ts + 1 modules
var word_search = __webpack_require__(8436);
;// CONCATENATED MODULE: ./src/host/secret-sieve.ts


/** Fewer bytes go straight to the regular expression. */
const WORTH_SIFTING = 4096;
/**
 * Tells quickly that bytes hold no secret. A regular expression for the same secrets takes many
 * times as long, and nearly all output holds none.
 */
class SecretSieve {
    literals;
    searches;
    constructor(literals) {
        this.literals = literals;
    }
    mayHoldSecret(bytes) {
        if (bytes.length < WORTH_SIFTING || bytes.includes(PRIVATE_KEY_CUE))
            return true;
        const { keys, literals } = (this.searches ??= this.prepare(bytes));
        keys?.load(bytes);
        if (keys?.findInLongName(bytes.length) !== -1)
            return true;
        if (this.literals.length === 0)
            return false;
        literals?.load(bytes);
        return literals?.find(0, bytes.length) !== -1;
    }
    prepare(sample) {
        const prefixes = KEY_PREFIXES.map((prefix) => Buffer.from(prefix.slice(0, word_search/* LONG_NAME */.p)));
        return {
            keys: word_search/* WordSearch */.b.create(prefixes, sample),
            literals: this.literals.length > 0 ? word_search/* WordSearch */.b.create(this.literals, sample) : undefined,
        };
    }
}

;// CONCATENATED MODULE: ./src/host/secret-values.ts
/** Anything shorter turns up in ordinary text. */
const SHORTEST_SECRET = 8;
const SECRET_WORD = /(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|APIKEY)S?(_|$)/;
const SHORT_SECRET_WORD = /(^|_)(KEY|PASS|PWD|PAT|AUTH|AUTHORIZATION|COOKIE|DSN|WEBHOOK)(_|$)/;
const HARMLESS_KEY = /(PUBLIC|CACHE|PROJECT|CONFIG|PRIMARY|PARTITION|SORT)_KEY/;
const ABOUT_A_SECRET = /_(FILE|PATH|DIR|SOCK|NAME|USER|USERNAME|TYPE|MODE|METHOD|PROVIDER|HOST|(?<!WEBHOOK_)UR[LI])$/;
const PLAIN_WORD = /^([A-Za-z][a-z]{0,9}|[A-Z]{1,10}|development)$/;
const PATH_START = /^(~?\/|\.{1,2}[\\/]|[A-Za-z]:[\\/])/;
const BASE64 = /^[A-Za-z0-9+/]{24,}={0,2}$/;
const URL_PASSWORD = /:\/\/[^\s:/@]{0,256}:([^\s/@]{1,256})@/;
/** The values in `env` that look secret, one per line of a value that has several. */
function secretValues(env) {
    return Object.entries(env)
        .flatMap(([name, value = '']) => [
        ...(isSecretName(name) ? linesOf(value) : []),
        ...(URL_PASSWORD.exec(value)?.slice(1) ?? []),
    ])
        .filter((value) => !isOrdinary(value));
}
function linesOf(value) {
    return value.split(/[\r\n]+/).map((line) => line.trim());
}
function isSecretName(name) {
    const words = name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .replace(/\W/g, '_')
        .toUpperCase()
        .replace(HARMLESS_KEY, '');
    return (SECRET_WORD.test(words) || SHORT_SECRET_WORD.test(words)) && !ABOUT_A_SECRET.test(words);
}
/** Hiding such a value, as with `POSTGRES_PASSWORD=postgres`, would shred paths and messages. */
function isOrdinary(value) {
    return (value.length < SHORTEST_SECRET ||
        value.startsWith('-----') ||
        PLAIN_WORD.test(value) ||
        (PATH_START.test(value) && !looksRandom(value)));
}
function looksRandom(value) {
    return BASE64.test(value) && [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(value));
}

;// CONCATENATED MODULE: ./src/host/secrets.ts



const MASK = '***';
const NEWLINE = 0x0a;
/** The credentials that the runner hands to the gate itself. */
const OWN_TOKENS = [
    'INPUT_GITHUB-TOKEN',
    'ACTIONS_RUNTIME_TOKEN',
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
];
/** No secret is taken to be longer, so a stream holds back no more than this. */
const LONGEST_SECRET = 32 * 1024;
const PIECES = new RegExp(`[^]{${SHORTEST_SECRET},4096}`, 'g');
/** Replaces the gate's tokens, the secrets in an environment and well-known keys with `***`. */
class Redactor {
    env;
    otherSecrets;
    tokens;
    /** Bytes are read as Latin-1, so that output which is not UTF-8 passes unharmed. */
    literals;
    pattern;
    sieve;
    /** `extraSecrets` are the gate's own tokens, which are also kept from sensors. */
    constructor(env, extraSecrets = [], otherSecrets = []) {
        this.env = env;
        this.otherSecrets = otherSecrets;
        this.tokens = [...extraSecrets, ...OWN_TOKENS.map((name) => env[name] ?? '')]
            .flatMap(linesOf)
            .filter(Boolean);
        this.literals = spellingsOf([...this.tokens, ...secretValues(env), ...otherSecrets]);
        this.pattern = new RegExp([...this.literals.map(escaped), ...KEY_PATTERNS].join('|'), 'g');
        this.sieve = new SecretSieve(this.literals.map((literal) => Buffer.from(literal, 'latin1')));
    }
    /** A redactor that also knows the secrets in these environments. */
    including(environments) {
        const more = environments.flatMap(secretValues);
        return new Redactor(this.env, this.tokens, [...this.otherSecrets, ...more]);
    }
    holdsToken(value) {
        return this.tokens.some((token) => token.length < SHORTEST_SECRET ? value === token : value.includes(token));
    }
    text(value) {
        const bytes = asBytes(value);
        const redacted = bytes.replace(this.pattern, MASK);
        return redacted === bytes ? value : Buffer.from(redacted, 'latin1').toString();
    }
    stream() {
        let held = Buffer.alloc(0);
        const release = (bytes, isLast) => {
            const isClean = !this.sieve.mayHoldSecret(bytes);
            const limit = isLast ? bytes.length : settledLength(bytes, isClean);
            const { redacted, end } = isClean
                ? { redacted: bytes.subarray(0, limit), end: limit }
                : this.redactUpTo(bytes, limit);
            held = Buffer.from(bytes.subarray(end));
            return redacted;
        };
        return {
            write: (chunk) => release(held.length > 0 ? Buffer.concat([held, chunk]) : chunk, false),
            end: () => release(held, true),
        };
    }
    /** Masks the secrets that begin before `limit`; the last of them may end after it. */
    redactUpTo(bytes, limit) {
        const text = bytes.toString('latin1');
        let redacted = '';
        let position = 0;
        for (const match of text.matchAll(this.pattern)) {
            if (match.index >= limit)
                break;
            redacted += text.slice(position, match.index) + MASK;
            position = match.index + match[0].length;
        }
        const end = Math.max(limit, position);
        return { redacted: Buffer.from(redacted + text.slice(position, end), 'latin1'), end };
    }
}
/** The length of the start of `bytes` in which no later byte can begin or lengthen a secret. */
function settledLength(bytes, isClean) {
    const earliest = Math.max(0, bytes.length - LONGEST_SECRET);
    const recent = bytes.subarray(earliest);
    // Only a private key spans lines.
    const key = isClean ? -1 : recent.indexOf(PRIVATE_KEY_CUE);
    return earliest + recent.lastIndexOf(NEWLINE, key) + 1;
}
/** Each secret as it is, in JSON, in a URL and in Base64; the longest first. */
function spellingsOf(secrets) {
    const spellings = secrets
        .filter((secret) => secret.length >= SHORTEST_SECRET)
        .flatMap((secret) => [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(Buffer.from(secret).toString()),
        Buffer.from(secret)
            .toString('base64')
            .replace(/={1,2}$/, ''),
    ]);
    // A regular expression cannot hold a very long literal.
    const pieces = spellings.flatMap((spelling) => asBytes(spelling).match(PIECES) ?? []);
    return [...new Set(pieces)].sort((a, b) => b.length - a.length);
}
function escaped(literal) {
    return literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
function asBytes(text) {
    return Buffer.from(text).toString('latin1');
}


/***/ }),

/***/ 8436:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ LONG_NAME),
  b: () => (/* binding */ WordSearch)
});

;// CONCATENATED MODULE: ./src/host/search-binary.ts
// Generated from assembly/search.ts by `npm run bundle`.
const SEARCH_BINARY = 'AGFzbQEAAAABHwZgAn9/AX9gA39/fwF/YAAAYAF/AGABfwF/YAJ/fwADCAcBAgMEAAAFBQMBAAoGEAN/AUEAC38BQX8LfwFBAAsHSgcHcmVzZXJ2ZQADBXN0dWR5AAIDYWRkAAYEZmluZAAADmZpbmRJbkxvbmdOYW1lAAQNY291bnROZXdsaW5lcwAFBm1lbW9yeQIACAEBCp8PB88DAQd/IwAgAWohByMAIABqIQMDQCADIAdJBEAgAyACQQNsIgFqKAIAQYD23fF5bEEQdi0AgAggAyACQQF0IgRqKAIAQYD23fF5bEEQdi0AgAggAygCAEGA9t3xeWxBEHYtAIAIIAIgA2ooAgBBgPbd8XlsQRB2LQCACHJyciADIAJBAnRqIgUgAWooAgBBgPbd8XlsQRB2LQCACCAEIAVqKAIAQYD23fF5bEEQdi0AgAggBSgCAEGA9t3xeWxBEHYtAIAIIAIgBWooAgBBgPbd8XlsQRB2LQCACHJycnIEQCADIQEDQCABIAMgAkEDdGpJBEAgASgCAEGA9t3xeWxBEHYiBC0AgAgEfyMAIABqIQggBEECdEGAiARqKAIAIQQCfwNAIAQEQCAEIgUoAhAhBCAFKAIIIAEgBSgCDGsiCSgCAEcgCCAJS3IEf0EBBSAJIAUoAgRqIAdLCw0BQQQhBgNAIAYgBSgCBEgEfyAGIAlqLQAAIAYgBSgCAGotAABGBUEACwRAIAZBAWohBgwBCwtBASAGIAUoAgRGDQIaDAELC0EACwVBAAsEQCABIwBrDwsgASACaiEBDAELCwsgAyACQQN0aiEDDAELC0F/CwgAQYyIJCQCC0IBAn8DQCABQQNqIABMBEAjACABaigCAEGA9t3xeWxBEHZBAnRBgIgUaiICIAIoAgBBAWo2AgAgAUEBaiEBDAELCwuaAQEEfyAAIwFKBEAgACMBQQF0IgEgACABShskASMBQYACaiIAQfz///8DSwRAAAsjAkEEaiICIABBE2pBcHFBBGsiAGoiAT8AIgNBEHRBD2pBcHEiBEsEQCADIAEgBGtB//8DakGAgHxxQRB2IgQgAyAEShtAAEEASARAIARAAEEASARAAAsLCyMCIAEkAiAANgIAIAIkAAsjAAuABQMBewN+An8DQCAAIAZKBEAjACAGaiIH/QAEACIC/QwtLS0tLS0tLS0tLS0tLS0t/SMgAv0MRkZGRkZGRkZGRkZGRkZGRv1u/Qx1dXV1dXV1dXV1dXV1dXV1/ScgAv0MBQUFBQUFBQUFBQUFBQUFBf1u/QxFRUVFRUVFRUVFRUVFRUVF/Sf9UP1Q/WSsIAf9AAQQIgL9DC0tLS0tLS0tLS0tLS0tLS39IyAC/QxGRkZGRkZGRkZGRkZGRkZG/W79DHV1dXV1dXV1dXV1dXV1dXX9JyAC/QwFBQUFBQUFBQUFBQUFBQUF/W79DEVFRUVFRUVFRUVFRUVFRUX9J/1Q/VD9ZKxCEIaEIAf9AAQgIgL9DC0tLS0tLS0tLS0tLS0tLS39IyAC/QxGRkZGRkZGRkZGRkZGRkZG/W79DHV1dXV1dXV1dXV1dXV1dXX9JyAC/QwFBQUFBQUFBQUFBQUFBQUF/W79DEVFRUVFRUVFRUVFRUVFRUX9J/1Q/VD9ZKxCIIaEIAf9AAQwIgL9DC0tLS0tLS0tLS0tLS0tLS39IyAC/QxGRkZGRkZGRkZGRkZGRkZG/W79DHV1dXV1dXV1dXV1dXV1dXX9JyAC/QwFBQUFBQUFBQUFBQUFBQUF/W79DEVFRUVFRUVFRUVFRUVFRUX9J/1Q/VD9ZKxCMIaEIgNCAYggA4MiBUICiCAFgyIFQgSIIAWDIgVCCIggBYMiBUIEiCAFg0IAUgR/QQEFIAQgA0J/hXp8QhRaCwRAIAZBE2siB0EAIAdBAEobIAZBQGsiByAAIAAgB0obIAEQACIHQQBOBEAgBw8LCyADQn+FeSEEIAZBQGshBgwBCwtBfwuNAQECfyMAIABqIQAjACABaiEDA0AgAEEgaiIBIANNBEAgAiAA/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQgAP0ABBD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kQRB0cmlqIQIgASEADAELCwNAIAAgA0kEQCACIAAtAABBCkZqIQIgAEEBaiEADAELCyACC9IDAQp/IABBAWoiA0H8////A0sEQAALIwJBBGoiBCADQRNqQXBxQQRrIgNqIgU/ACIGQRB0QQ9qQXBxIgdLBEAgBiAFIAdrQf//A2pBgIB8cUEQdiIHIAYgB0obQABBAEgEQCAHQABBAEgEQAALCwsjAiAFJAIgAzYCACAEIwAgAPwKAAAgBCgCACEJA0AgASACSgRAIAIiAyEFA0AgBUEDaiAATARAIAUgAyAEIAVqKAIAQYD23fF5bEEQdkECdEGAiBRqKAIAIAMgBGooAgBBgPbd8XlsQRB2QQJ0QYCIFGooAgBIGyEDIAEgBWohBQwBCwsgAyAEaigCAEGA9t3xeWxBEHYhCCMCIgVBBGoiCkEcaiIHPwAiBkEQdEEPakFwcSILSwRAIAYgByALa0H//wNqQYCAfHFBEHYiCyAGIAtKG0AAQQBIBEAgC0AAQQBIBEAACwsLIwIgByQCQRw2AgAgBUEANgIEIAVBADYCCCAFQQA2AgwgBUEANgIQIAVBADYCFCAFIAQ2AgQgBSAANgIIIAUgCTYCDCAFIAM2AhAgBSAIQQJ0QYCIBGoiAygCADYCFCADIAo2AgAgCEGACGpBAToAACACQQFqIQIMAQsLCw==';

;// CONCATENATED MODULE: ./src/host/word-search.ts

/** So many letters, digits, `_` and `-` in a row make a long name. */
const LONG_NAME = 20;
const WIDEST_STRIDE = 32;
const SAMPLE_BYTES = 64 * 1024;
let compiled;
/**
 * Searches bytes for many words at once, at a cost that hardly grows with their number. It looks
 * up three bytes at a time, at steps too short to pass over a word.
 */
class WordSearch {
    kernel;
    stride;
    /**
     * Each word has at least four bytes. `sample` is typical text, and affects only the speed.
     * There is no search where WebAssembly cannot run, as under `--jitless` or `ulimit -v`.
     */
    static create(words, sample) {
        let kernel;
        try {
            compiled ??= new WebAssembly.Module(Buffer.from(SEARCH_BINARY, 'base64'));
            kernel = new WebAssembly.Instance(compiled).exports;
        }
        catch {
            return undefined;
        }
        return new WordSearch(kernel, words, sample.subarray(0, SAMPLE_BYTES));
    }
    constructor(kernel, words, sample) {
        this.kernel = kernel;
        this.stride = words.reduce((most, { length }) => Math.min(most, length - 2), WIDEST_STRIDE);
        this.load(sample);
        kernel.study(sample.length);
        for (const word of words) {
            this.load(word);
            kernel.add(word.length, this.stride);
        }
    }
    /** Sets the text that the other methods look at. */
    load(text) {
        const address = this.kernel.reserve(text.length);
        new Uint8Array(this.kernel.memory.buffer).set(text, address);
    }
    /** A position in a word between `from` and `end`, or -1. No other such word ends before it. */
    find(from, end) {
        return this.kernel.find(from, end, this.stride);
    }
    /** Like `find` and faster, but sure to find only a word that lies inside a long name's start. */
    findInLongName(end) {
        return this.kernel.findInLongName(end, this.stride);
    }
    countNewlines(from, end) {
        return this.kernel.countNewlines(from, end);
    }
}


/***/ }),

/***/ 1300:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   pq: () => (/* binding */ countOf)
/* harmony export */ });
const SEVERITIES = ['BLOCKER', 'MAJOR', 'MINOR', 'INFO'];
function blocks({ severity }) {
    return severity === 'BLOCKER' || severity === 'MAJOR';
}
/** Sorts the gravest first. */
function bySeverity(a, b) {
    return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}
function countOf(findings, severity) {
    return findings.filter((finding) => finding.severity === severity).length;
}


/***/ }),

/***/ 8250:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Cq: () => (/* binding */ positiveInteger),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   dz: () => (/* binding */ InputError),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

/** Input that cannot be used. It reaches the user as one message, with exit code 2. */
class InputError extends Error {
    fix;
    path;
    line;
    constructor(message, { fix, path, line }) {
        super(message);
        this.name = 'InputError';
        this.fix = fix;
        this.path = path;
        this.line = line;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** Returns, rather than throws, the InputError of `work`. */
function attempt(work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof InputError)
            return error;
        throw error;
    }
}
/** `value` as one of `choices`, in any case; `name` says where it came from. */
function oneOf(value, choices, name) {
    const choice = choices.find((known) => known === value.toLowerCase());
    if (choice)
        return choice;
    throw new InputError(`${name} cannot be ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(value)}.`, {
        fix: `It must be one of ${choices.map(_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY).join(', ')}.`,
    });
}
function positiveInteger(value, name) {
    if (value === undefined)
        return undefined;
    if (/^[1-9]\d{0,5}$/.test(value))
        return Number(value);
    throw new InputError(`${name} cannot be ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(value)}.`, {
        fix: 'It must be a whole number from 1.',
    });
}


/***/ }),

/***/ 138:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ PLAN_LINKS),
/* harmony export */   Yd: () => (/* binding */ NOT_STARTED),
/* harmony export */   q8: () => (/* binding */ taskOutcome)
/* harmony export */ });
/**
 * Why a plan was selected: it was `named` by an argument or the pull request's body, the change
 * `edited` it or a companion, the change only touches its `files`, or it was `found` with no base.
 */
const PLAN_LINKS = ['named', 'edited', 'files', 'found'];
const NOT_STARTED = 'not started';
function taskOutcome(task, sensors) {
    const statuses = task.sensors.map((name) => sensors.find((sensor) => sensor.name === name)?.status);
    if (task.state === 'ESCALATED' || statuses.some((status) => status?.endsWith('FAIL'))) {
        return 'FAIL';
    }
    return statuses.length > 0 && statuses.every((status) => status === 'PASS') ? 'PASS' : 'NOT RUN';
}


/***/ }),

/***/ 2960:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   Rr: () => (/* binding */ RESULT_VERSION)
/* harmony export */ });
const RESULT_VERSION = 1;
const MODES = ['gate', 'audit', 'verify', 'judge', 'publish'];
function exitCodeOf(result) {
    if (result.blocked)
        return 2;
    return result.verdict === 'PASS' ? 0 : 1;
}


/***/ }),

/***/ 1799:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PB: () => (/* binding */ CHANGE_RULES),
/* harmony export */   w1: () => (/* binding */ CONFIGURABLE_RULES)
/* harmony export */ });
/* unused harmony exports CONDITION_RULES, FIXED_RULES */
/** The eleven conditions, in order. */
const CONDITION_RULES = [
    'metadata',
    'task-fields',
    'naming',
    'external-dependencies',
    'global-rules',
    'scope',
    'criteria',
    'risks',
    'rollback',
    'task-dependencies',
    'circuit-breaker',
];
/** The rules that read the diff. */
const CHANGE_RULES = [
    'unplanned-change',
    'unfinished-task',
    'added-dependency',
    'config-change',
    'plan-weakened',
    'plan-required',
    'tests-removed',
    'tests-skipped',
    'script-softened',
    'protected-path',
    'settings-changed',
    'suppression-added',
];
/** The rules that keep a green verdict honest; no configuration or waiver reaches them. */
const FIXED_RULES = (/* unused pure expression or super */ null && ([
    'sensor-failed',
    'sensor-broken',
    'sensor-warnings',
    'sensor-report',
    'sensor-flaky',
    'no-tests-ran',
    'task-escalated',
    'unknown-key',
    'blocked',
]));
const CONFIGURABLE_RULES = [...CONDITION_RULES, ...CHANGE_RULES];


/***/ }),

/***/ 9769:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ CONFIG_KEY)
/* harmony export */ });
/** The key that adopts a pull request's own configuration. */
const CONFIG_KEY = 'config';


/***/ }),

/***/ 6768:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ longestBacktickRun),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   dD: () => (/* binding */ wordSet),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

/** "12,345". Spares loading Intl, which takes 20 ms. */
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
/** "1 file", "2 files". */
function plural(count, noun, nouns = `${noun}s`) {
    return `${grouped(count)} ${count === 1 ? noun : nouns}`;
}
/** "a, b and c", or "a, b and 3 more" past `limit`. */
function listOf(items, limit = 5) {
    const shown = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}
function shorten(text, limit) {
    return text.length <= limit
        ? text
        : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** Marks text as code in a message, on one line, whatever backticks it holds. */
function code(text) {
    const flat = text
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .join(' ')
        .trim() || ' ';
    const ticks = '`'.repeat(longestBacktickRun(flat) + 1);
    const pad = flat.startsWith('`') || flat.endsWith('`') ? ' ' : '';
    return `${ticks}${pad}${flat}${pad}${ticks}`;
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
/** The candidate that `word` most resembles, ignoring case. */
function nearest(word, candidates) {
    let best;
    let least = Infinity;
    for (const candidate of candidates) {
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), candidate.toLowerCase());
        if (edits < least)
            [best, least] = [candidate, edits];
    }
    return best;
}
/** Quotes text as one word of a shell command that is shown for copying. */
function shellWord(text) {
    return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
/** The set of the words in `list`, which keeps long vocabularies readable. */
function wordSet(list) {
    return new Set(list.trim().split(/\s+/));
}


/***/ }),

/***/ 9913:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ isAboutOneCommit)
/* harmony export */ });
/** On other events, such as a schedule, a workflow checks out whatever it likes. */
function isAboutOneCommit({ name, base }) {
    return base !== undefined || name === 'workflow_run';
}


/***/ }),

/***/ 2088:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dz: () => (/* binding */ checklistTable),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   uR: () => (/* binding */ auditReport)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7923);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);
/* harmony import */ var _task_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1400);




const NEXT_STEP = {
    APPROVED: 'The plan may be carried out.',
    REJECTED: 'Zeus must NOT update PLAN.md status. Developer must revise and re-run `/pantheon:audit` or `pantheon-gate audit`.',
    BLOCKED: 'The plan was not audited. Act on the finding, then run the audit again.',
};
/** AUDIT.md, with a section for each plan. */
function auditReport(result) {
    const sections = result.audits.map((audit) => planSection(audit, result));
    const body = sections.length > 0 ? sections.join('\n\n---\n\n') : withoutPlan(result);
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(`# AUDIT REPORT\n${body}`, ...result.notes.map((note) => `> ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(note)}`))}\n`;
}
function planSection(audit, result) {
    const findings = result.findings.filter((finding) => finding.plan === audit.plan);
    const graph = audit.verdict !== 'BLOCKED' && (0,_task_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .taskGraph */ .o)(audit);
    const approvedBefore = result.plans.find(({ plan }) => plan === audit.plan)?.approvedBefore;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(header((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(audit.plan), audit.verdict, result), approvedBefore !== undefined && (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .approvalLabel */ .ic)(approvedBefore), audit.checklist.length > 0 && `## Checklist\n\n${checklistTable(audit)}`, graph && `## Task Graph\n\n${graph}`, findingsSummary(findings), `## Verdict\n**${audit.verdict}** — ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(findings)}\n> ${NEXT_STEP[audit.verdict]}`);
}
function withoutPlan(result) {
    const findings = result.findings.filter(({ rule }) => rule === 'blocked');
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(header('none', result.auditVerdict, result), result.auditVerdict === 'BLOCKED' && findingsSummary(findings));
}
function header(plan, verdict, { createdAt }) {
    return [
        `- **Plan:** ${plan}`,
        '- **Auditor:** Athena',
        `- **Date:** ${createdAt}`,
        `- **Verdict:** ${verdict}`,
    ].join('\n');
}
function checklistTable({ checklist }) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['#', 'Condition', 'Result', 'Severity', 'Evidence'], checklist.map(({ condition, title, result, severity, evidence }) => [
        String(condition),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)(title),
        result,
        severity ?? '-',
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)(evidence),
    ]));
}
function findingsSummary(findings) {
    const rows = findings.map((finding) => [
        finding.id,
        finding.severity,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)(describe(finding)),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)((0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverLabel */ .jd)(finding) ?? finding.action),
    ]);
    const summary = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['ID', 'Severity', 'Description', 'Recommended Action'], rows);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)('## Findings Summary', summary, rows.length === 0 && 'No findings.');
}
function describe(finding) {
    return finding.path ? `${finding.message} (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(finding))})` : finding.message;
}


/***/ }),

/***/ 2794:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ resultJson)
/* harmony export */ });
const DIAGNOSTICS_KEY = '\n      "diagnostics": [';
const DIAGNOSTICS_PER_PIECE = 500;
const INDENT = '\n        ';
/** The result as JSON, in pieces: with 100,000 diagnostics, one string would double the memory. */
function* resultJson(result) {
    const sensors = result.sensors.map((sensor) => ({ ...sensor, diagnostics: [] }));
    const [opening = '', ...rests] = JSON.stringify({ ...result, sensors }, null, 2).split(DIAGNOSTICS_KEY);
    yield opening;
    for (const [index, { diagnostics }] of result.sensors.entries()) {
        yield DIAGNOSTICS_KEY;
        for (let start = 0; start < diagnostics.length; start += DIAGNOSTICS_PER_PIECE) {
            const lines = JSON.stringify(diagnostics.slice(start, start + DIAGNOSTICS_PER_PIECE))
                .slice(1, -1)
                .replaceAll('},{"path":', `},${INDENT}{"path":`);
            yield `${start > 0 ? ',' : ''}${INDENT}${lines}`;
        }
        yield `${diagnostics.length > 0 ? '\n      ' : ''}${rests[index]}`;
    }
    yield '\n';
}


/***/ }),

/***/ 7923:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   Rh: () => (/* binding */ statusLabel),
/* harmony export */   SS: () => (/* binding */ changeFaults),
/* harmony export */   W5: () => (/* binding */ verdictsOf),
/* harmony export */   ic: () => (/* binding */ approvalLabel),
/* harmony export */   jd: () => (/* binding */ waiverLabel),
/* harmony export */   p0: () => (/* binding */ duration)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1300);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1799);


const STATUS_ICONS = {
    PASS: '✅',
    'RESULT-FAIL': '❌',
    'SENS-FAIL': '⛔',
    SKIP: '⏭️',
};
function statusLabel(status) {
    return `${STATUS_ICONS[status]} ${status}`;
}
/** "path:line:column", as far as they are known. */
function placeOf({ path, line, column }) {
    return [path, line, line && column].filter(Boolean).join(':');
}
function duration(milliseconds) {
    if (milliseconds < 59_950)
        return `${(milliseconds / 1000).toFixed(1)} s`;
    const seconds = Math.round(milliseconds / 1000);
    return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
/** The specification's closing count. */
function tally(findings) {
    return `${(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(findings, 'BLOCKER')} BLOCKER finding(s), ${(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(findings, 'MAJOR')} MAJOR finding(s).`;
}
function waiverLabel({ waiver }) {
    return waiver && `Waived by ${waiver.by}${waiver.reason ? `: ${waiver.reason}` : '.'}`;
}
function approvalLabel(approvedBefore) {
    return approvedBefore
        ? 'The plan was approved before this change.'
        : 'The plan arrives with this change, or the base does not mark it as approved.';
}
/** The blocking findings on the diff that belong to no plan. */
function changeFaults({ findings }) {
    return findings.filter((finding) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)(finding) &&
        finding.plan === undefined &&
        _model_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .CHANGE_RULES */ .PB.some((rule) => rule === finding.rule));
}
/** The verdicts as people read them: a fault in the diff is no failure of the checks. */
function verdictsOf({ auditVerdict, verifyVerdict, audits, findings, mode, }) {
    const faults = findings.filter((finding) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)(finding) && finding.plan === undefined);
    const inChange = changeFaults({ findings });
    const checks = verifyVerdict === 'FAIL' && inChange.length === faults.length ? 'PASS' : verifyVerdict;
    return [
        ...(auditVerdict === 'SKIPPED'
            ? []
            : [
                { subject: audits.length > 1 ? `${audits.length} plans` : 'plan', verdict: auditVerdict },
            ]),
        ...(inChange.length > 0 ? [{ subject: 'change', verdict: 'FAIL' }] : []),
        ...(mode === 'audit' ? [] : [{ subject: 'checks', verdict: checks }]),
    ];
}


/***/ }),

/***/ 4285:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DJ: () => (/* binding */ withoutControls),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   Hn: () => (/* binding */ cell),
/* harmony export */   JF: () => (/* binding */ segments),
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   qy: () => (/* binding */ html),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
// Text from plans and logs passes through here, so that on GitHub it can only ever be text.

const INVISIBLE = '\u200b';
/** Splits a message at its `code spans`. */
function segments(message) {
    const parts = withoutControls(message).replace(/\s+/g, ' ').split(/(`+)/);
    const found = [];
    let prose = '';
    for (let index = 0; index < parts.length; index++) {
        const part = parts[index] ?? '';
        const end = part.startsWith('`') ? parts.indexOf(part, index + 1) : -1;
        if (end < 0) {
            prose += part;
            continue;
        }
        const text = parts
            .slice(index + 1, end)
            .join('')
            .replace(/^ (.+) $/, '$1');
        found.push({ text: prose, isCode: false }, { text, isCode: true });
        [prose, index] = ['', end];
    }
    return [...found, { text: prose, isCode: false }].filter(({ text }) => text !== '');
}
/** Drops what could drive a terminal or reorder text; keeps tabs and line feeds. */
function withoutControls(text) {
    return text
        .replace(/\r\n?/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '');
}
/** A message as one line of Markdown, in which only its code spans are markup. */
function inline(message) {
    return render(message, (text) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(withoutMarker(text)));
}
/** Like `inline`, for a table's cell, where a pipe ends the cell even inside code. */
function cell(message) {
    return render(message, (text) => text.includes('\\|')
        ? `<code>${escape(text)}</code>`
        : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(withoutMarker(text)).replaceAll('|', '\\|'));
}
function render(message, renderCode) {
    return segments(message)
        .map(({ text, isCode }) => (isCode ? renderCode(text) : escape(text)))
        .join('')
        .trim()
        .replace(/^[#+=>-]|^\d+(?=[.)](?: |$))/, (start) => /\d/.test(start) ? `${start}\\` : `\\${start}`);
}
function escape(text) {
    return (text
        .replace(/[\\`*~|$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
        .replace(/&(?=#?\w+;)/g, '&amp;')
        .replaceAll('<', '&lt;')
        // Brackets are only a link before a parenthesis, which leaves markers such as [DEVIATION] whole.
        .replace(/\](?=[(:])|\[(?=\^)/g, '\\$&')
        .replace(/[@#](?=\w)/g, `$&${INVISIBLE}`));
}
/** Text inside an HTML element, such as a summary, where Markdown's escapes do not apply. */
function html(text) {
    return withoutControls(text)
        .replace(/\s+/g, ' ')
        .replace(/[@#](?=\w)/g, `$&${INVISIBLE}`)
        .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[character] ?? character);
}
function withoutMarker(text) {
    return text.replace(/<!--(?= ?pantheon-gate)/g, `<!${INVISIBLE}--`);
}
function fence(lines, language = 'text') {
    const body = withoutMarker(withoutControls(lines.join('\n')));
    const ticks = '`'.repeat(Math.max(3, (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .longestBacktickRun */ .Az)(body) + 1));
    return `${ticks}${language}\n${body}\n${ticks}`;
}
/** `rows` hold finished Markdown; pass text through `cell` first. */
function table(header, rows) {
    const line = (cells) => `| ${cells.join(' | ')} |`;
    return [
        line(header),
        `|${header.map((title) => '-'.repeat(title.length + 2)).join('|')}|`,
        ...rows.map(line),
    ].join('\n');
}
function folded(summary, body) {
    return `<details><summary>${html(summary)}</summary>\n\n${body}\n\n</details>`;
}
/** Joins blocks with blank lines, leaving out the empty ones. */
function blocksOf(...blocks) {
    return blocks.filter(Boolean).join('\n\n');
}


/***/ }),

/***/ 1400:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ taskGraph)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4285);


// GitHub's Mermaid draws no graph with more edges than this.
const MOST_EDGES = 500;
const MOST_UNLINKED_TASKS = 6;
/** The tasks' dependencies as a Mermaid chart, with cycles in red. */
function taskGraph({ tasks, cycles }) {
    const nodes = new Map(tasks.map(({ id }, index) => [id, `t${index + 1}`]));
    const edges = tasks.flatMap(({ id, dependsOn }) => dependsOn.filter((needed) => nodes.has(needed)).map((needed) => [needed, id]));
    const isTelling = edges.length > 0 || tasks.length <= MOST_UNLINKED_TASKS;
    if (!isTelling || tasks.length === 0 || edges.length > MOST_EDGES)
        return undefined;
    const inOneCycle = (ids) => cycles.some((cycle) => ids.every((id) => cycle.includes(id)));
    const marked = tasks.filter(({ id }) => inOneCycle([id])).map(({ id }) => nodes.get(id));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fence */ .EU)([
        'flowchart LR',
        ...tasks.map(({ id, title }, index) => `  t${index + 1}["${label(title && title !== id ? `${id}: ${title}` : id)}"]`),
        ...edges.map(([from, to]) => `  ${nodes.get(from)} ${inOneCycle([from, to]) ? '==>|cycle|' : '-->'} ${nodes.get(to)}`),
        ...(marked.length > 0
            ? ['  classDef cycle stroke:#cf222e,stroke-width:3px', `  class ${marked.join(',')} cycle`]
            : []),
    ], 'mermaid');
}
function label(text) {
    return (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(text.replaceAll('`', ''), 48).replace(/[^\p{L}\p{N} .,:/_…-]/gu, (character) => `#${character.codePointAt(0)};`);
}


/***/ }),

/***/ 7496:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ TerminalView)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1300);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7923);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);
/* harmony import */ var _verify_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3180);






const MOST_LOCATIONS = 10;
const SEVERITY_COLORS = {
    BLOCKER: 'red',
    MAJOR: 'red',
    MINOR: 'yellow',
    INFO: 'blue',
};
/** Renders results for a person at a terminal. */
class TerminalView {
    colored;
    colors;
    constructor(colored) {
        this.colored = colored;
        this.colors = picocolors__WEBPACK_IMPORTED_MODULE_4___default().createColors(colored);
    }
    result(result) {
        return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(this.plans(result), result.sensors.map((sensor) => this.sensorLine(sensor)).join('\n'), ...result.findings.map((finding) => this.findingWithLog(finding, result)), result.notes.map((note) => `${this.colors.dim('Note:')} ${this.prose(note)}`).join('\n'), this.verdict(result))}\n`;
    }
    sensorLine({ name, command, status, durationMs, reason }) {
        const { green, red, dim } = this.colors;
        const mark = {
            PASS: green('✓'),
            SKIP: dim('-'),
            'RESULT-FAIL': red('✗'),
            'SENS-FAIL': red('✗'),
        }[status];
        const detail = reason === undefined
            ? dim(`${safe((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(command.replace(/\s+/g, ' '), 60))} ${durationMs > 0 ? `· ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(durationMs)}` : ''}`)
            : this.prose(reason);
        return `${mark} ${safe(name)}  ${this.word(status)}  ${detail}`;
    }
    finding(finding) {
        const { bold, dim } = this.colors;
        const severity = this.colors[SEVERITY_COLORS[finding.severity]](bold(finding.severity));
        const place = finding.path ? `${bold(safe((0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(finding)))}: ` : '';
        const waiver = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverLabel */ .jd)(finding);
        return [
            `${severity} ${place}${this.prose(finding.message)} ${dim(`[${finding.rule}]`)}`,
            waiver ? `  ${this.prose(waiver)}` : `  ${dim('Fix:')} ${this.prose(finding.action)}`,
            ...(finding.waivable
                ? [
                    dim(`  In a pull request, a reviewer may answer: pantheon: waive ${safe(finding.key)} REASON`),
                ]
                : []),
        ].join('\n');
    }
    findingWithLog(finding, { sensors, findings }) {
        const isFirst = findings.find(({ sensor }) => sensor === finding.sensor) === finding;
        const sensor = isFirst && finding.rule !== 'sensor-flaky'
            ? sensors.find(({ name }) => name === finding.sensor)
            : undefined;
        const stream = (name) => sensor?.[name].length
            ? [
                this.colors.dim(`  ╭ ${name}`),
                ...sensor[name].map((line) => `  ${this.colors.dim('│')} ${safe(line)}`),
            ]
            : [];
        const located = (sensor?.diagnostics ?? [])
            .filter(({ level }) => level === 'error')
            .slice(0, MOST_LOCATIONS)
            .map((error) => `  ${this.colors.bold(safe((0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(error)))}  ${safe((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(error.message.replace(/\s+/g, ' '), 160))}`);
        // The locations come last, where a terminal leaves them in sight.
        return [this.finding(finding), ...stream('stdout'), ...stream('stderr'), ...located].join('\n');
    }
    plans({ audits, plans, sensors }) {
        const paths = new Set([...audits, ...plans].map(({ plan }) => plan));
        return [...paths]
            .flatMap((path) => {
            const audit = audits.find(({ plan }) => plan === path);
            const tasks = plans.find(({ plan }) => plan === path)?.tasks ?? [];
            const summary = audit
                ? `  ${this.word(audit.verdict)}  ${this.colors.dim(`${audit.format}, ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(audit.tasks.length, 'task')}`)}`
                : '';
            const outcomes = new Map();
            for (const task of tasks) {
                const label = (0,_verify_report_js__WEBPACK_IMPORTED_MODULE_3__/* .verificationLabel */ .MP)(task, sensors);
                outcomes.set(label, [...(outcomes.get(label) ?? []), task.id]);
            }
            return [
                `Plan ${this.colors.bold(safe(path))}${summary}`,
                ...[...outcomes].map(([label, ids]) => `  ${this.colors.dim('·')} ${safe((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(ids, 6))}: ${this.prose(label)}`),
            ];
        })
            .join('\n');
    }
    verdict(result) {
        const { verdict, findings, partial } = result;
        const blocking = findings.filter(_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .blocks */ .Bv).length;
        const parts = [
            ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictsOf */ .W5)(result).map((part) => `${part.subject} ${this.word(part.verdict)}`),
            partial && 'partial',
            blocking > 0 && (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(blocking, 'blocking finding'),
            findings.length > blocking && (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(findings.length - blocking, 'remark'),
        ];
        return `${this.colors.bold(this.word(verdict))}  ${parts.filter(Boolean).join(' · ')}`;
    }
    word(verdict) {
        if (verdict.startsWith('SKIP'))
            return this.colors.dim(verdict);
        return verdict === 'PASS' || verdict === 'APPROVED'
            ? this.colors.green(verdict)
            : this.colors.red(verdict);
    }
    prose(message) {
        const styled = (text) => (this.colored ? this.colors.cyan(text) : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(text));
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .segments */ .JF)(message)
            .map(({ text, isCode }) => (isCode ? styled(safe(text)) : safe(text)))
            .join('');
    }
}
/** A runner obeys `##[command]` anywhere in a line, and this text may well end up in a job's log. */
function safe(text) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutControls */ .DJ)(text).replaceAll('\n', ' ').replaceAll('##[', '##\u200b[');
}


/***/ }),

/***/ 3180:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MP: () => (/* binding */ verificationLabel),
/* harmony export */   U7: () => (/* binding */ judgmentSection),
/* harmony export */   yp: () => (/* binding */ verifyReport)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1300);
/* harmony import */ var _model_progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(138);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _audit_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2088);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7923);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4285);






const HANDOVER = '---\n> Judgment section below is written by Athena.';
const MOST_LISTED = 20;
/** VERIFY-REPORT.md: Apollo's facts, then Athena's judgment. */
function verifyReport(result) {
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(sensorSection(result), HANDOVER, judgmentSection(result))}\n`;
}
function sensorSection(result) {
    const { sensors, plans, createdAt, mode } = result;
    const header = [
        '# VERIFY REPORT',
        `- **Phase:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(plans.map(({ planId, plan }) => planId ?? plan).join(', ')) || 'none'}`,
        '- **Sensor Agent:** Apollo',
        `- **Date:** ${createdAt}`,
        `- **Triggered by:** \`pantheon-gate ${mode}\``,
        `- **Sensors:** ${sensors.length}${result.partial ? ' (partial)' : ''}`,
    ];
    const rows = sensors.map(({ name, command, exitCode, status, failureClass }) => [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn)(name),
        command ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(command)) : '—',
        String(exitCode ?? '—'),
        (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .statusLabel */ .Rh)(status),
        failureClass ?? '—',
    ]);
    const escalated = plans.flatMap(({ tasks }) => tasks.filter(({ state }) => state === 'ESCALATED'));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(header.join('\n'), ...result.findings
        .filter((finding) => finding.rule === 'blocked' && !finding.plan)
        .map(({ message }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(message)), rows.length > 0 &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)('## Sensor Results', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Sensor', 'Command', 'Exit Code', 'Status', 'Failure Class'], rows)), ...escalated.map(({ id }) => `- **Escalated task:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(id)}`), ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .changeFaults */ .SS)(result).map((finding) => `- **Fault in the change:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(finding.rule)} ${(0,_audit_report_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0)(finding)}`)}`), rows.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)('## Sensor Details', ...sensors.map(sensorDetails)));
}
/** Holds every fact that a judgment rests on, so that `judge` can read them back. */
function sensorDetails(sensor) {
    const fact = (label, value) => value || value === 0
        ? [`- **${label}:** ${typeof value === 'string' ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(value) : value}`]
        : [];
    const located = (level, label) => sensor.diagnostics
        .filter((diagnostic) => diagnostic.level === level)
        .slice(0, MOST_LISTED)
        .flatMap((diagnostic) => fact(label, `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(diagnostic))} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(diagnostic.message, 200))}`));
    const stream = (label, lines) => lines.length > 0 ? `- **${label}:**\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .fence */ .EU)(lines)}\n` : `- **${label}:** *(none)*`;
    return [
        `### ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(sensor.name)} — ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .statusLabel */ .Rh)(sensor.status)}`,
        ...fact('Command', sensor.command && (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(sensor.command)),
        ...fact('Exit code', sensor.exitCode),
        ...fact('Reason', sensor.reason),
        ...fact('Attempts', sensor.attempts),
        ...fact('Tests run', sensor.ranNoTests && 'none'),
        ...(sensor.reportProblems ?? []).flatMap(({ report, problem }) => fact('Report', `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(report)} is ${problem}`)),
        ...sensor.failedTests.slice(0, MOST_LISTED).flatMap((test) => fact('Failed test', (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(test))),
        ...located('error', 'Error'),
        ...(sensor.failOnWarnings ? located('warning', 'Blocking warning') : []),
        ...(sensor.status === 'SKIP'
            ? []
            : [stream('stdout', sensor.stdout), stream('stderr', sensor.stderr)]),
    ]
        .join('\n')
        .trimEnd();
}
function judgmentSection(result) {
    const { sensors, plans, createdAt, verifyVerdict } = result;
    const findings = result.findings.filter(({ plan }) => plan === undefined);
    const rows = [
        ...sensors.map((sensor) => sensorRow(sensor, findings.filter((finding) => finding.sensor === sensor.name))),
        ...findings.filter(({ sensor }) => sensor === undefined).map(findingRow),
    ];
    const actions = [...new Set(findings.filter(_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv).map(({ action }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(action)))].slice(0, 3);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)('## Athena Judgment', ['- **Judge:** Athena', `- **Date:** ${createdAt}`, `- **Verdict:** ${verifyVerdict}`].join('\n'), rows.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Sensor', 'Result', 'Failure Class', 'Severity', 'Detail'], rows), ...plans.map((plan) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(`### Tasks of ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(plan.plan)}`, criteriaTable(plan, sensors))), result.partial && 'This result is partial: only some of the configured sensors were asked for.', ...result.notes.map(_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG), `**${verifyVerdict}** — ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(findings)}${actions.length > 0 ? `\n> Developer action: ${actions.join(' ')}` : ''}`);
}
function sensorRow(sensor, findings) {
    const fails = findings.some(_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv) || sensor.status.endsWith('FAIL');
    const detail = findings.map(_audit_report_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0).join(' ') || sensor.reason;
    return [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn)(sensor.name),
        fails ? 'FAIL' : sensor.status,
        sensor.failureClass ?? (fails ? 'SPEC-MISMATCH' : '-'),
        findings[0]?.severity ?? '-',
        detail ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn)(detail) : '-',
    ];
}
function findingRow(finding) {
    const failureClass = finding.rule === 'blocked' ? 'SENS-FAIL' : 'PROCESS-VIOLATION';
    const detail = [(0,_audit_report_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0)(finding), (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .waiverLabel */ .jd)(finding)].filter(Boolean).join(' ');
    return [
        finding.rule,
        (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(finding) ? 'FAIL' : 'PASS',
        (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(finding) ? failureClass : '-',
        finding.severity,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn)(detail),
    ];
}
function criteriaTable({ tasks }, sensors) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Task', 'Acceptance Criteria', 'Verification', 'Result'], tasks.map((task) => {
        const commands = task.sensors.map((name) => sensors.find((sensor) => sensor.name === name)?.command ?? name);
        return [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn)(task.id),
            task.criteria.map(_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn).join('<br>') || '-',
            commands.map((command) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(command))).join('<br>') || '-',
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn)(verificationLabel(task, sensors)),
        ];
    }));
}
function verificationLabel(task, sensors) {
    const outcome = (0,_model_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .taskOutcome */ .q8)(task, sensors);
    const left = task.notRun.map(({ command, reason }) => command ? `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(command, 60))} (${reason})` : reason);
    if (left[0] === _model_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .NOT_STARTED */ .Yd)
        return _model_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .NOT_STARTED */ .Yd;
    if (left.length === 0)
        return outcome === 'NOT RUN' ? 'Not run here' : outcome;
    return outcome === 'NOT RUN'
        ? `Not run: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(left)}`
        : `${outcome}; not run: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(left)}`;
}


/***/ })

};
