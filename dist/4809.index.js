export const id = 4809;
export const ids = [4809,7893,4720,5015,3124];
export const modules = {

/***/ 4809:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(7264);
// EXTERNAL MODULE: ./src/commands/execute.ts
var execute = __webpack_require__(6033);
// EXTERNAL MODULE: ./src/commands/post.ts + 5 modules
var post = __webpack_require__(7893);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(5015);
// EXTERNAL MODULE: ./src/github/github.ts + 1 modules
var github_github = __webpack_require__(4720);
// EXTERNAL MODULE: ./src/host/interruption.ts
var interruption = __webpack_require__(6507);
// EXTERNAL MODULE: ./src/host/secrets.ts + 3 modules
var secrets = __webpack_require__(262);
// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(2960);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
;// CONCATENATED MODULE: ./src/action/inputs.ts



/** An empty input means its default, so that a wrapper can pass its own inputs through. */
function readInputs() {
    if (/^(interview|init)$/i.test(inputs_text('mode') ?? '')) {
        throw new input_error/* InputError */.dz('The interview needs a terminal, so it cannot run in a workflow.', {
            fix: 'On your own machine, run `pantheon-gate interview`, or `pantheon-gate init`, which asks nothing. Commit what it writes.',
        });
    }
    const mode = choice('mode', model_result/* MODES */.FN);
    const [plans, results] = [list('plan'), list('results')];
    return {
        mode,
        paths: mode === 'publish' || (mode === 'judge' && results.length > 0) ? results : plans,
        config: inputs_text('config'),
        configFrom: choice('config-from', ['base', 'head']),
        workingDirectory: inputs_text('working-directory') ?? '.',
        sensors: list('sensors'),
        reaudit: choice('reaudit', ['false', 'true']) === 'true',
        expectedResults: (0,input_error/* positiveInteger */.Cq)(inputs_text('expected-results'), 'The input `expected-results`'),
        comment: choice('comment', ['true', 'false']) === 'true',
        checkRun: choice('check-run', ['true', 'false']) === 'true',
        name: inputs_text('name'),
        failOn: choice('fail-on', ['failure', 'never']),
    };
}
function inputs_text(name) {
    return core/* getInput */.V4(name) || undefined;
}
/** The first choice is the default. */
function choice(name, choices) {
    return (0,input_error/* oneOf */.yL)(inputs_text(name) ?? choices[0], choices, `The input \`${name}\``);
}
function list(name) {
    return (inputs_text(name) ?? '')
        .split(/[\n,]/)
        .map((item) => item.trim())
        .filter(Boolean);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/action/job-log.ts






// Registered by setup-node. They would annotate each failure a second time, and console noise too.
const PROBLEM_MATCHERS = ['tsc', 'eslint-stylish', 'eslint-compact'];
/** Turns the runner's commands off, so that output cannot issue any; the result turns them on again. */
function stopCommands() {
    const token = (0,external_node_crypto_.randomUUID)();
    process.stdout.write(`::stop-commands::${token}\n`);
    return () => void process.stdout.write(`\n::${token}::\n`);
}
function printAsText(text) {
    const resume = stopCommands();
    process.stdout.write(text);
    resume();
}
/**
 * Streams each sensor's output into a folded group. Groups cannot interleave, so a sensor that
 * starts beside another is replayed from its saved log later.
 */
class JobLog {
    outDir;
    live;
    waiting = [];
    hasStarted = false;
    constructor(outDir) {
        this.outDir = outDir;
    }
    started(sensor) {
        if (!this.hasStarted) {
            for (const owner of PROBLEM_MATCHERS)
                core/* info */.pq(`::remove-matcher owner=${owner}::`);
        }
        this.hasStarted = true;
        this.live ??= { name: sensor.name, close: openGroup(sensor) };
    }
    async output(sensor, _, chunk) {
        if (this.live?.name === sensor.name)
            await write(Buffer.from(chunk));
    }
    finished(result) {
        if (this.live?.name !== result.name) {
            this.waiting.push(result);
            return;
        }
        this.live.close();
        this.live = undefined;
    }
    /** Prints the output that could not be streamed. */
    async flush() {
        this.live?.close();
        for (const { logs, ...sensor } of this.waiting) {
            if (!logs)
                continue;
            const close = openGroup(sensor);
            for (const log of [logs.stdout, logs.stderr])
                await replay((0,external_node_path_.join)(this.outDir, log));
            close();
        }
    }
}
function openGroup({ name, command }) {
    core/* startGroup */.Oh((0,words/* shorten */.ml)(`${name}: ${command}`.replace(/\s+/g, ' '), 200));
    const resume = stopCommands();
    return () => {
        resume();
        core/* endGroup */.N4();
    };
}
async function replay(file) {
    try {
        for await (const chunk of (0,external_node_fs_.createReadStream)(file))
            await write(chunk);
    }
    catch {
        await write(Buffer.from(`The log ${file} is gone.\n`));
    }
}
/** Chunks that arrive while stdout is full all wait for the same moment. */
let drained;
async function write(chunk) {
    if (process.stdout.write(chunk))
        return;
    await (drained ??= (0,external_node_events_.once)(process.stdout, 'drain').finally(() => (drained = undefined)));
}

// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(1300);
// EXTERNAL MODULE: ./src/report/annotations.ts
var report_annotations = __webpack_require__(856);
// EXTERNAL MODULE: ./src/report/labels.ts
var labels = __webpack_require__(7923);
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(3124);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
;// CONCATENATED MODULE: ./src/action/present.ts









const JOB_SUMMARY_BYTES = 1_000_000;
/** The runner shows ten annotations of each level for a step, and drops the rest. */
const LOG_ANNOTATIONS = 10;
const LOG_COMMANDS = { failure: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
function setOutputs(result, reportDir, escalated) {
    const outputs = {
        verdict: result.verdict,
        'audit-verdict': result.auditVerdict,
        'verify-verdict': result.verifyVerdict,
        blockers: (0,finding/* countOf */.pq)(result.findings, 'BLOCKER'),
        majors: (0,finding/* countOf */.pq)(result.findings, 'MAJOR'),
        escalated,
        'report-dir': reportDir,
    };
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}
/** Shows the result in the job's log and summary, which take no permission. */
function present(result, posted) {
    printAsText(new terminal/* TerminalView */.C(!process.env.NO_COLOR).result(result));
    for (const notice of posted?.notices ?? [])
        core/* notice */.lm(notice);
    for (const warning of posted?.warnings ?? [])
        core/* warning */.$e(warning);
    if (!posted?.annotated)
        annotateLog(result);
    const file = process.env.GITHUB_STEP_SUMMARY;
    try {
        if (file) {
            (0,external_node_fs_.appendFileSync)(file, `${(0,summary.summary)(result, { ...posted?.view, bytes: JOB_SUMMARY_BYTES })}\n`);
        }
    }
    catch (error) {
        core/* warning */.$e(`The job summary could not be written: ${(0,input_error/* messageOf */.bD)(error)}`);
    }
}
function annotateLog(result) {
    const annotations = (0,report_annotations/* annotationsOf */.I)(result);
    for (const [level, emit] of Object.entries(LOG_COMMANDS)) {
        for (const { path, line, column, title, message } of annotations
            .filter((annotation) => annotation.level === level)
            .slice(0, LOG_ANNOTATIONS)) {
            emit(message, { title, file: path, startLine: line, startColumn: column });
        }
    }
}
/** Says why the step fails, unless the annotations have taken all the runner's room for errors. */
function announceFailure(result, posted) {
    const errors = posted?.annotated
        ? []
        : (0,report_annotations/* annotationsOf */.I)(result).filter(({ level }) => level === 'failure');
    if (errors.length >= LOG_ANNOTATIONS)
        return;
    const first = result.findings.find(finding/* blocks */.Bv);
    const place = first?.path ? `${(0,labels/* placeOf */.$t)(first)}: ` : '';
    core/* error */.z3(`${(0,summary.headline)(result)}. ${place}${first?.message} ${first?.action}`);
}

;// CONCATENATED MODULE: ./src/action/main.ts















async function runAction() {
    // Node would wait at exit for V8 to optimise the HTTP parser, which a few calls never repay.
    (0,external_node_v8_.setFlagsFromString)('--liftoff-only');
    // Should the step be killed, this is the verdict that remains.
    core/* setOutput */.uH('verdict', 'FAIL');
    try {
        return await run();
    }
    catch (error) {
        const result = (0,execute/* failedResult */.N)(error, 'gate');
        present(result, undefined);
        setOutputs(result, '', false);
        announceFailure(result, undefined);
        return (0,model_result/* exitCodeOf */.FO)(result);
    }
}
async function run() {
    const inputs = readInputs();
    const token = core/* getInput */.V4('github-token');
    const signal = (0,interruption/* interruption */.Y)();
    const github = new github_github.GitHub((0,github_event.readEvent)(process.env), token, signal);
    const outDir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'pantheon-gate-'));
    core/* setOutput */.uH('report-dir', outDir);
    const cwd = (0,external_node_path_.resolve)(process.env.GITHUB_WORKSPACE ?? '.', inputs.workingDirectory);
    const listener = new JobLog(outDir);
    const result = await (0,execute/* execute */.g)({
        ...inputs,
        cwd,
        outDir,
        github,
        redactor: new secrets/* Redactor */.p(process.env, [token]),
        listener,
        signal,
    });
    await listener.flush();
    const posted = await (0,post.post)(result, github, inputs);
    present(result, posted);
    setOutputs(result, outDir, posted.escalated);
    if (result.verdict === 'PASS' || inputs.failOn === 'never')
        return 0;
    announceFailure(result, posted);
    return (0,model_result/* exitCodeOf */.FO)(result);
}


/***/ }),

/***/ 7893:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  post: () => (/* binding */ post)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(1300);
;// CONCATENATED MODULE: ./src/model/record.ts
const RECORD_VERSION = 1;

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/athena/breaker.ts




const MOST_FAILURES = 200;
const MOST_LABELS = 20;
/** Counts, for each failure of `commit`, the commits in a row that had it. */
function trackFailures(result, commit, earlier) {
    // A rerun replaces its commit's entry, so it never adds to a streak.
    const commits = earlier?.commits ?? [];
    const previous = commits.at(commits.at(-1)?.commit === commit ? -2 : -1);
    const before = new Map(previous?.failures.map((failure) => [failure[0], failure]));
    const counted = result.findings.filter((finding) => (0,model_finding/* blocks */.Bv)(finding) && !isInfrastructure(finding, result));
    const labels = new Map(counted.flatMap((finding) => failuresOf(finding, result)));
    const current = [...labels].map(([key, label]) => [
        key,
        (before.get(key)?.[1] ?? 0) + 1,
        label,
    ]);
    const gone = [...before.values()].filter(([key]) => !labels.has(key));
    const unseen = gone.filter(([key]) => !wasLookedFor(key, result));
    const failures = [...current, ...(result.verdict === 'PASS' ? [] : unseen)]
        .sort((a, b) => b[1] - a[1])
        .slice(0, MOST_FAILURES)
        .map(([key, streak, label], index) => label && index < MOST_LABELS ? [key, streak, label] : [key, streak]);
    const named = (keep) => current.filter(([, streak]) => keep(streak)).map(([, , label]) => label);
    return {
        record: {
            version: RECORD_VERSION,
            commits: [...(previous ? [previous] : []), { commit, failures }],
        },
        tripped: named((streak) => streak >= result.circuitBreaker),
        trend: previous && {
            since: previous.commit,
            added: named((streak) => streak === 1),
            remaining: named((streak) => streak > 1),
            fixed: gone.filter((failure) => !unseen.includes(failure)).map(([, , label]) => label),
        },
    };
}
function isInfrastructure(finding, { sensors }) {
    if (finding.rule === 'blocked')
        return finding.path === undefined;
    return sensors.some((sensor) => sensor.name === finding.sensor && !gaveAnswer(sensor));
}
function gaveAnswer({ status, failureClass }) {
    return status === 'PASS' || (status === 'RESULT-FAIL' && failureClass !== 'INFRA-FAIL');
}
/** A failure is not fixed just because its sensor was skipped or broke, or the run was blocked. */
function wasLookedFor(key, { sensors, expectedSensors, blocked }) {
    const isSource = (name) => key.startsWith(sourceOf(name));
    const sensor = sensors.find(({ name }) => isSource(name));
    return sensor ? gaveAnswer(sensor) : !blocked && !expectedSensors.some(isSource);
}
/** The start of the keys of one sensor's failures. */
function sourceOf(sensor = '') {
    return digest(sensor, 4);
}
function digest(text, length) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('base64url').slice(0, length);
}
/** A failing sensor counts by test or by error, so that mending one and breaking another is progress. */
function failuresOf(finding, { sensors }) {
    const failure = (identity, label) => [
        sourceOf(finding.sensor) + digest(`${finding.key}\0${identity}`, 8),
        label,
    ];
    const sensor = sensors.find(({ name }) => name === finding.sensor);
    if (!sensor)
        return [failure('', (0,words/* shorten */.ml)(finding.message, 90))];
    if (sensor.failedTests.length > 0) {
        return sensor.failedTests.map((test) => failure(test, (0,words/* code */.aY)((0,words/* shorten */.ml)(test, 60))));
    }
    const errors = sensor.diagnostics.filter(({ level }) => level === 'error');
    if (errors.length === 0)
        return [failure('', `the check ${(0,words/* code */.aY)((0,words/* shorten */.ml)(sensor.name, 60))}`)];
    return errors.map(({ path, message }) => {
        const [headline = ''] = message.split('\n', 1);
        return failure(`${path}\0${headline}`, (0,words/* code */.aY)((0,words/* shorten */.ml)(`${path}: ${headline}`, 80)));
    });
}

// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(8943);
;// CONCATENATED MODULE: ./src/github/check-runs.ts

const ANNOTATIONS_PER_REQUEST = 50;
/** Forty requests; GitHub allows 80 writes a minute. */
const MOST_ANNOTATIONS = 2000;
const SUMMARY_BYTES = 65_000;
/** Creates the run already completed, so that a cancelled job leaves none open. */
async function postCheckRun(api, { name, commit, passed, title, summary, annotations }) {
    const outputFrom = (start) => ({
        title,
        summary,
        annotations: annotations.slice(start, start + ANNOTATIONS_PER_REQUEST).map(toApi),
    });
    const externalId = (0,external_node_crypto_.randomUUID)();
    const { id } = await api.call('POST /repos/{owner}/{repo}/check-runs', {
        name,
        head_sha: commit,
        external_id: externalId,
        status: 'completed',
        conclusion: passed ? 'success' : 'failure',
        output: outputFrom(0),
    }, async () => {
        const found = await api.call('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', { ref: commit, check_name: name, filter: 'all', per_page: 100 });
        return found.check_runs.find((run) => run.external_id === externalId);
    });
    // An update appends its annotations, so one is resent only if the count shows it missing.
    const route = '/repos/{owner}/{repo}/check-runs/{check_run_id}';
    for (let sent = ANNOTATIONS_PER_REQUEST; sent < annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
        await api.call(`PATCH ${route}`, { check_run_id: id, output: outputFrom(sent) }, async () => {
            const run = await api.call(`GET ${route}`, { check_run_id: id });
            return (run.output?.annotations_count ?? Infinity) > sent ? run : undefined;
        });
    }
}
function toApi({ path, line, column, level, title, message }) {
    return {
        path,
        start_line: line,
        end_line: line,
        start_column: column,
        end_column: column,
        annotation_level: level,
        title,
        message,
    };
}

;// CONCATENATED MODULE: ./src/github/comments.ts

const WORKFLOW_BOT = 'github-actions[bot]';
/** The one comment that a gate keeps on a pull request. */
class StickyComment {
    api;
    pullRequest;
    marker;
    logins = new Map();
    constructor(api, pullRequest, marker) {
        this.api = api;
        this.pullRequest = pullRequest;
        this.marker = marker;
    }
    /** Anyone can paste the marker, so the author must be the token's owner too. */
    async find() {
        const comments = await this.api.list('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', { issue_number: this.pullRequest });
        for (const comment of comments.toReversed()) {
            const author = comment.user?.login;
            if (author && comment.body?.startsWith(this.marker) && (await this.isOwn(author))) {
                return comment;
            }
        }
        return undefined;
    }
    async write(body, existing) {
        if (existing) {
            try {
                await this.api.call('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', {
                    comment_id: existing.id,
                    body,
                });
                return;
            }
            catch (error) {
                // Somebody deleted it just now.
                if (!(error instanceof api/* ApiError */.h) || error.status !== 404)
                    throw error;
            }
        }
        await this.api.call('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', { issue_number: this.pullRequest, body }, () => this.find());
    }
    async isOwn(author) {
        const isBot = author.endsWith('[bot]');
        if (!this.logins.has(isBot))
            this.logins.set(isBot, isBot ? this.botLogin() : this.userLogin());
        return (await this.logins.get(isBot)) === author;
    }
    /** Only a person's token may ask this. */
    async userLogin() {
        try {
            return (await this.api.call('GET /user')).login;
        }
        catch (error) {
            if (error instanceof api/* ApiError */.h && !error.isUncertain && !error.isRateLimit)
                return undefined;
            throw error;
        }
    }
    /** An app's token learns its name only from GraphQL, which may leave out the `[bot]`. */
    async botLogin() {
        const url = process.env.GITHUB_GRAPHQL_URL || '/graphql';
        const reply = await this.api
            .once(`POST ${url}`, {
            query: '{ viewer { login } }',
        })
            .catch(() => undefined);
        const login = reply?.data?.viewer?.login;
        return login ? `${login.replace(/\[bot\]$/, '')}[bot]` : WORKFLOW_BOT;
    }
}

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/report/annotations.ts
var report_annotations = __webpack_require__(856);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(8395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js + 1 modules
var core_api = __webpack_require__(3305);
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(3124);
;// CONCATENATED MODULE: ./src/report/comment.ts




const COMMENT_BYTES = 65_000;
const RECORD_LINE = /^[^\n]*\n<!-- record:([\w+/=]+) -->/;
const recordSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(RECORD_VERSION),
    commits: schemas/* array */.YOg(schemas/* object */.Ikc({
        commit: schemas/* string */.YjP().check(core_api/* _regex */.Fk(/^[0-9a-f]{7,64}$/)),
        failures: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* int */.Whr().check(core_api/* _gte */.qm(1)), schemas/* optional */.lqM(schemas/* string */.YjP())])),
    })),
});
/** The first line of the comment of the gate called `name`. */
function markerOf(name) {
    if (name === undefined)
        return '<!-- pantheon-gate -->';
    const isPlain = /^\w+([ .-]\w+)*$/.test(name);
    return `<!-- pantheon-gate:${isPlain ? name : (0,external_node_crypto_.createHash)('sha256').update(name).digest('hex').slice(0, 16)} -->`;
}
function commentBody(result, options) {
    const record = Buffer.from(JSON.stringify(options.streaks.record)).toString('base64');
    const hidden = `${markerOf(options.name)}\n<!-- record:${record} -->\n`;
    return hidden + (0,summary.summary)(result, { ...options, bytes: COMMENT_BYTES - Buffer.byteLength(hidden) });
}
/** Undefined for a record that is missing or damaged, so that the count starts afresh. */
function recordIn(body) {
    try {
        const json = JSON.parse(Buffer.from(RECORD_LINE.exec(body)?.[1] ?? '', 'base64').toString());
        return recordSchema.parse(json);
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/commands/post.ts









/** Shows a result on GitHub. A failure to do so is a warning, and leaves the verdict alone. */
async function post(result, github, options) {
    const failed = (error) => ({ error });
    const links = {
        name: options.name,
        repositoryUrl: github.repositoryUrl,
        runUrl: github.event.runUrl,
    };
    const comment = options.comment
        ? await postComment(result, github, links).catch(failed)
        : undefined;
    const view = { ...links, streaks: comment?.streaks };
    const check = options.checkRun ? await postCheck(result, github, view).catch(failed) : undefined;
    const failures = [
        { what: 'comment', permission: 'pull-requests: write', error: comment?.error },
        { what: 'check run', permission: 'checks: write', error: check?.error },
    ].filter(({ error }) => error !== undefined);
    const denied = failures.filter(({ error }) => error instanceof api/* ApiError */.h && error.isDenied);
    const denial = `The token lacks ${(0,words/* listOf */.c3)(denied.map(({ permission }) => (0,words/* code */.aY)(permission)))}: a fork's and Dependabot's can only read, and a personal one cannot create check runs. The verdict is the same; the job summary shows it.`;
    return {
        view,
        escalated: Boolean(comment?.streaks?.tripped.length),
        annotated: check !== undefined && check.error === undefined,
        notices: [...(comment?.notice ? [comment.notice] : []), ...(denied.length > 0 ? [denial] : [])],
        warnings: failures
            .filter((failure) => !denied.includes(failure))
            .map(({ what, error }) => `The ${what} could not be posted: ${(0,input_error/* messageOf */.bD)(error)}. The verdict stands.`),
    };
}
async function postComment(result, github, view) {
    const { event, api } = github;
    const number = event.source ? await github.findSourcePullRequest() : event.pullRequest?.number;
    if (number === undefined) {
        return event.source
            ? { notice: 'No open pull request has this commit as its head, so there is no comment.' }
            : {};
    }
    const sticky = new StickyComment(api, number, markerOf(view.name));
    const existing = await sticky.find();
    const record = existing?.body ? recordIn(existing.body) : undefined;
    // Asked last, to leave a newer run the least time to come in between.
    const latest = await github.readPullRequest(number).catch(() => undefined);
    const isOutdated = latest
        ? latest.head !== event.head
        : record?.commits.at(-2)?.commit === event.head;
    if (isOutdated) {
        return { notice: 'The pull request has a newer commit, so its comment is left alone.' };
    }
    const streaks = trackFailures(result, event.head, record);
    return sticky.write(commentBody(result, { ...view, streaks }), existing).then(() => ({ streaks }), (error) => ({ streaks, error }));
}
async function postCheck(result, { api, event }, view) {
    const annotations = (0,report_annotations/* annotationsOf */.I)(result);
    const left = annotations.length - MOST_ANNOTATIONS;
    const remark = left > 0
        ? `\n\n_${(0,words/* plural */.LS)(left, 'more location')} could not be annotated; result.json lists them._`
        : '';
    await postCheckRun(api, {
        name: view.name ? `Pantheon Gate (${view.name})` : 'Pantheon Gate',
        commit: result.commits.head ?? event.head,
        passed: result.verdict === 'PASS',
        title: (0,summary.headline)(result),
        summary: (0,summary.summary)(result, { ...view, bytes: SUMMARY_BYTES - remark.length }) + remark,
        annotations: annotations.slice(0, MOST_ANNOTATIONS),
    });
    return {};
}


/***/ }),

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


/***/ }),

/***/ 9729:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ distinctBy)
/* harmony export */ });
/** One item for each key: the last, in the place of the first. */
function distinctBy(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}


/***/ }),

/***/ 856:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ annotationsOf),
/* harmony export */   _: () => (/* binding */ isOnChangedLine)
/* harmony export */ });
/* harmony import */ var _model_distinct_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9729);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1300);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7923);




const LEVELS = {
    BLOCKER: 'failure',
    MAJOR: 'failure',
    MINOR: 'warning',
    INFO: 'notice',
};
const URGENCY = ['failure', 'warning', 'notice'];
// One number that GitHub cannot store would cost the whole check run.
const LAST_LINE = 2 ** 31 - 1;
const TITLE_CHARACTERS = 255;
// Far below the 64 kB that GitHub takes, at any width of character.
const MESSAGE_CHARACTERS = 4000;
/** Every located finding and diagnostic, the most useful first: by level, then on changed lines. */
function annotationsOf(result) {
    const all = [
        ...result.findings.flatMap(ofFinding),
        ...result.sensors.flatMap((sensor) => ofSensor(sensor, result)),
    ];
    const distinct = (0,_model_distinct_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .e)(all, ({ path, line, column, message }) => `${path}:${line}:${column}:${message}`);
    const rank = (annotation) => {
        const nearness = isOnChangedLine(annotation, result)
            ? 0
            : Object.hasOwn(result.changedLines, annotation.path)
                ? 1
                : 2;
        return URGENCY.indexOf(annotation.level) * 3 + nearness;
    };
    return distinct
        .map((annotation) => ({ annotation, rank: rank(annotation) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ annotation }) => ({
        ...annotation,
        title: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(annotation.title, TITLE_CHARACTERS),
        message: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(annotation.message, MESSAGE_CHARACTERS),
    }));
}
function isOnChangedLine({ path = '', line }, { changedLines }) {
    const ranges = Object.hasOwn(changedLines, path) ? changedLines[path] : undefined;
    return ranges?.some(([first, last]) => !line || (first <= line && line <= last)) ?? false;
}
/** A sensor's finding is left out, because its diagnostics say the same line by line. */
function ofFinding(finding) {
    const { path, line = 1, severity, rule, message, action, sensor } = finding;
    if (path === undefined || sensor !== undefined)
        return [];
    return [
        {
            path,
            line,
            level: LEVELS[severity],
            title: `${severity}: ${rule}`,
            message: `${message}\n${(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverLabel */ .jd)(finding) ?? action}`,
        },
    ];
}
function ofSensor({ name, diagnostics }, { findings }) {
    const blocking = findings.filter((finding) => finding.sensor === name && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(finding));
    const warningsBlock = blocking.some(({ rule }) => rule === 'sensor-warnings');
    return diagnostics.map(({ path, line, column, level, message }) => ({
        path,
        line: line && line <= LAST_LINE ? line : 1,
        column: column && column <= LAST_LINE ? column : undefined,
        level: (level === 'error' ? blocking.length > 0 : warningsBlock) ? 'failure' : 'warning',
        title: name,
        message: message || `${name} reports this line.`,
    }));
}


/***/ }),

/***/ 3303:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ encodePath),
/* harmony export */   c: () => (/* binding */ linker)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7923);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);



function linker({ commits, deletedFiles }, repositoryUrl) {
    return ({ path = '', line }) => {
        const label = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)({ path, line }), 200)));
        const commit = deletedFiles.includes(path) ? commits.base : commits.head;
        if (!repositoryUrl || !commit || path.split('/').includes('..') || path.length > 1000) {
            return label;
        }
        // GitHub renders Markdown unless asked not to, and then has no lines to jump to.
        const anchor = line ? `${/\.(md|markdown|mdx)$/i.test(path) ? '?plain=1' : ''}#L${line}` : '';
        return `[${label}](${repositoryUrl}/blob/${commit}/${encodePath(path)}${anchor})`;
    };
}
function encodePath(path) {
    const wellFormed = Buffer.from(path).toString();
    return encodeURIComponent(wellFormed)
        .replaceAll('%2F', '/')
        .replaceAll('(', '%28')
        .replaceAll(')', '%29');
}


/***/ }),

/***/ 3124:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  headline: () => (/* binding */ headline),
  summary: () => (/* binding */ summary)
});

// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(1300);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/report/labels.ts
var labels = __webpack_require__(7923);
// EXTERNAL MODULE: ./src/report/links.ts
var links = __webpack_require__(3303);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/audit-report.ts
var audit_report = __webpack_require__(2088);
// EXTERNAL MODULE: ./src/report/task-graph.ts
var task_graph = __webpack_require__(1400);
// EXTERNAL MODULE: ./src/report/verify-report.ts
var verify_report = __webpack_require__(3180);
;// CONCATENATED MODULE: ./src/report/summary-details.ts






function planSections({ result, room }) {
    if (!room.tables)
        return [];
    const paths = new Set([...result.audits, ...result.plans].map(({ plan }) => plan));
    return [...paths].flatMap((path) => {
        const audit = result.audits.find(({ plan }) => plan === path);
        const progress = result.plans.find(({ plan }) => plan === path);
        return [
            ...(audit?.checklist.length ? [auditSection(audit)] : []),
            ...(progress?.tasks.length ? [tasksSection(progress, result.sensors)] : []),
        ];
    });
}
function auditSection(audit) {
    return {
        title: `Plan audit of ${audit.plan}: ${audit.verdict} (Athena)`,
        body: (0,markdown/* blocksOf */.SH)((0,audit_report/* checklistTable */.Dz)(audit), (0,task_graph/* taskGraph */.o)(audit)),
    };
}
function tasksSection({ plan, tasks, approvedBefore }, sensors) {
    const files = (paths) => (0,markdown/* cell */.Hn)((0,words/* listOf */.c3)(paths.map(words/* code */.aY), 6)) || '–';
    const name = ({ id, title, ticked, state }) => {
        const mark = ticked ? ' (ticked in this change)' : state === 'DONE' ? ' (done)' : '';
        return (0,markdown/* cell */.Hn)(`${id}${title && title !== id ? `: ${(0,words/* shorten */.ml)(title, 60)}` : ''}${mark}`);
    };
    const hasBase = approvedBefore !== undefined;
    const rows = tasks.map((task) => [
        name(task),
        files(task.planned),
        ...(hasBase ? [files(task.changed)] : []),
        (0,markdown/* cell */.Hn)((0,verify_report/* verificationLabel */.MP)(task, sensors)),
    ]);
    return {
        title: `Tasks of ${plan}${hasBase ? ': planned against changed' : ''}`,
        body: (0,markdown/* blocksOf */.SH)(hasBase && (0,labels/* approvalLabel */.ic)(approvedBefore), (0,markdown/* table */.tp)(['Task', 'Planned', ...(hasBase ? ['Changed'] : []), 'Verification'], rows)),
    };
}
function checksSection({ result: { sensors }, room }) {
    if (!room.tables || sensors.length === 0)
        return [];
    const rows = sensors.map(({ name, command, status, exitCode, durationMs, reason }) => [
        (0,markdown/* cell */.Hn)(name),
        command ? (0,markdown/* cell */.Hn)((0,words/* code */.aY)((0,words/* shorten */.ml)(command, 120))) : '–',
        `${(0,labels/* statusLabel */.Rh)(status)}${reason ? `: ${(0,markdown/* cell */.Hn)(reason)}` : ''}`,
        String(exitCode ?? '–'),
        status === 'SKIP' ? '–' : (0,labels/* duration */.p0)(durationMs),
    ]);
    return [
        {
            title: 'Checks (Apollo)',
            body: (0,markdown/* table */.tp)(['Check', 'Command', 'Status', 'Exit code', 'Time'], rows),
        },
    ];
}
function logSections({ result, room }) {
    const stream = (label, lines) => lines.length > 0 && `${label}:\n\n${(0,markdown/* fence */.EU)(lines)}`;
    return result.sensors
        .filter(({ name, stdout, stderr }) => stdout.length + stderr.length > 0 && result.findings.some(({ sensor }) => sensor === name))
        .slice(0, room.logs)
        .map(({ name, stdout, stderr }) => ({
        title: `Output of ${name}`,
        body: (0,markdown/* blocksOf */.SH)(stream('stdout', stdout), stream('stderr', stderr)),
    }));
}

// EXTERNAL MODULE: ./src/report/annotations.ts
var annotations = __webpack_require__(856);
;// CONCATENATED MODULE: ./src/report/summary-findings.ts




const EXCERPT_LINES = 8;
// Comments break at any new line, but summaries need this; a <br> would break comments twice.
const LINE_BREAK = '  \n';
/** The blocking findings: where, what is wrong, and what to do. */
function problemList(findings, frame) {
    const items = findings.slice(0, frame.room.findings).map((finding, index) => {
        const marker = `${index + 1}. `;
        return (marker + problem(finding, frame).replace(/\n(?=[^\n])/g, `\n${' '.repeat(marker.length)}`));
    });
    return [...items, ...overflow(findings.length - items.length, 'more problem')].join('\n\n');
}
function remarkList(findings, frame) {
    const { room, link } = frame;
    const items = findings.slice(0, room.findings).map((finding) => {
        const text = (0,markdown/* inline */.mG)((0,words/* shorten */.ml)(`${finding.message} ${(0,labels/* waiverLabel */.jd)(finding) ?? finding.action}`, room.characters));
        return `- ${finding.path ? `${link(finding)}: ` : ''}${text} <sub>${tags(finding)}</sub>`;
    });
    return [items.join('\n'), ...overflow(findings.length - items.length, 'more remark')].join('\n\n');
}
function overflow(count, noun) {
    return count > 0 ? [`…and ${(0,words/* plural */.LS)(count, noun)}, in the run's reports.`] : [];
}
function problem(finding, frame) {
    const { result, room, link } = frame;
    const text = (message) => (0,markdown/* inline */.mG)((0,words/* shorten */.ml)(message, room.characters));
    const sensor = result.sensors.find(({ name }) => name === finding.sensor);
    const evidence = sensor ? evidenceOf(sensor, finding, frame) : '';
    const what = `${finding.path && !sensor ? `${link(finding)}: ` : ''}${text(finding.message)}`;
    const lines = [
        `**Fix:** ${text(finding.action)}`,
        ...(sensor?.command ? [`**Reproduce:** ${text((0,words/* code */.aY)(rerun(sensor)))}`] : []),
        `<sub>${tags(finding)}</sub>`,
    ];
    return `${what}${evidence ? `\n${evidence}\n\n` : LINE_BREAK}${lines.join(LINE_BREAK)}`;
}
function rerun({ cwd, command }) {
    const oneLine = command.includes('\n')
        ? `bash -e -c $${(0,words/* shellWord */.r7)(command.replaceAll('\\', '\\\\')).replaceAll("'\\''", "\\'").replaceAll('\n', '\\n')}`
        : command;
    return cwd === '.' ? oneLine : `cd ${(0,words/* shellWord */.r7)(cwd)} && ${oneLine}`;
}
/** A sensor's located failures, those on changed lines first; else the end of its output. */
function evidenceOf(sensor, { rule }, { result, room, link }) {
    const level = rule === 'sensor-warnings' ? 'warning' : 'error';
    const located = sensor.diagnostics.filter((diagnostic) => diagnostic.level === level);
    const isChanged = (diagnostic) => (0,annotations/* isOnChangedLine */._)(diagnostic, result);
    const ordered = [
        ...located.filter(isChanged),
        ...located.filter((diagnostic) => !isChanged(diagnostic)),
    ];
    const quote = (message) => (0,markdown/* inline */.mG)((0,words/* code */.aY)((0,words/* shorten */.ml)(message.replace(/\s+/g, ' '), Math.min(room.characters, 240))));
    const unlocated = sensor.unlocated ?? [];
    const items = [
        ...ordered
            .slice(0, room.locations)
            .map((diagnostic) => `- ${link(diagnostic)}: ${quote(diagnostic.message)}`),
        ...unlocated.slice(0, room.locations).map((message) => `- ${quote(message)}`),
    ].slice(0, room.locations);
    const rest = located.length + unlocated.length + (sensor.omittedDiagnostics ?? 0) - items.length;
    if (items.length > 0) {
        return [...items, ...(rest > 0 ? [`- …and ${(0,words/* grouped */.zD)(rest)} more`] : [])].join('\n');
    }
    const stderr = sensor.stderr.slice(-EXCERPT_LINES);
    const stdout = sensor.stdout.slice(-Math.max(EXCERPT_LINES - stderr.length, EXCERPT_LINES / 2));
    return room.logs > 0 && stdout.length + stderr.length > 0 ? (0,markdown/* fence */.EU)([...stdout, ...stderr]) : '';
}
function tags({ id, severity, rule, condition, waivable, key }) {
    const waiver = waivable && `a reviewer may answer ${(0,words/* code */.aY)(`pantheon: waive ${key} REASON`)}`;
    return (0,markdown/* inline */.mG)([id, severity, condition ? `${rule} (condition ${condition})` : rule, waiver]
        .filter(Boolean)
        .join(' · '));
}

;// CONCATENATED MODULE: ./src/report/summary.ts







// Detail is shed in this order until the text fits.
const ROOMS = [
    { findings: 50, locations: 10, characters: 2000, logs: 20, tables: true },
    { findings: 50, locations: 10, characters: 2000, logs: 2, tables: true },
    { findings: 50, locations: 5, characters: 1000, logs: 2, tables: false },
    { findings: 20, locations: 3, characters: 500, logs: 0, tables: false },
    { findings: 3, locations: 1, characters: 300, logs: 0, tables: false },
];
/** The result as Markdown, for the comment, the check run and the job summary. */
function summary(result, options) {
    const link = (0,links/* linker */.c)(result, options.repositoryUrl);
    for (const room of ROOMS) {
        const text = (0,markdown/* blocksOf */.SH)(body({ result, room, link }, options), room !== ROOMS[0] && shedNotice(options));
        if (Buffer.byteLength(text) <= (options.bytes ?? Infinity))
            return text;
    }
    return (0,markdown/* blocksOf */.SH)(`**${result.verdict}** · ${verdicts(result).join(' · ')}`, shedNotice(options));
}
function shedNotice({ runUrl }) {
    const where = runUrl ? `[the run's reports](${runUrl})` : "the run's reports";
    return `_Some detail was left out to fit GitHub's size limit; ${where} hold all of it._`;
}
function body(frame, options) {
    const { result } = frame;
    const remarks = result.findings.filter((finding) => !(0,model_finding/* blocks */.Bv)(finding));
    const notes = result.notes.slice(0, frame.room.findings).map(markdown/* inline */.mG);
    const details = [...planSections(frame), ...checksSection(frame), ...logSections(frame)];
    if (remarks.length > 0) {
        details.unshift({
            title: `${(0,words/* plural */.LS)(remarks.length, 'remark')}, not blocking`,
            body: remarkList(remarks, frame),
        });
    }
    if (result.verdict === 'PASS') {
        const waived = remarks.filter(({ waiver }) => waiver).length;
        const facts = [
            ...verdicts(result),
            remarks.length > waived && (0,words/* plural */.LS)(remarks.length - waived, 'remark'),
            waived > 0 && `${waived} waived`,
        ];
        return (0,markdown/* blocksOf */.SH)(`✅ **PASS** · ${facts.filter(Boolean).join(' · ')}${options.name ? ` · ${(0,markdown/* inline */.mG)(options.name)}` : ''}`, (0,markdown/* folded */.TM)('Details', (0,markdown/* blocksOf */.SH)(trend(options), ...notes, ...details.map(({ title, body }) => `#### ${(0,markdown/* inline */.mG)(title)}\n\n${body}`), footer(result, options))));
    }
    return (0,markdown/* blocksOf */.SH)(`### ❌ ${headline(result)}${options.name ? ` (${(0,markdown/* inline */.mG)(options.name)})` : ''}`, capitalized(verdicts(result).join(' · ')), escalation(result, options), problemList(result.findings.filter(model_finding/* blocks */.Bv), frame), trend(options), result.reproduce !== undefined && `To reproduce locally:\n\n${(0,markdown/* fence */.EU)([result.reproduce], 'sh')}`, ...notes, ...details.map(({ title, body }) => (0,markdown/* folded */.TM)(title, body)), footer(result, options));
}
/** The verdict in a line of plain text. */
function headline(result) {
    const count = result.findings.filter(model_finding/* blocks */.Bv).length;
    if (count === 0)
        return result.partial ? 'PASS, for the checks that this run covers' : 'PASS';
    return `FAIL: ${(0,words/* plural */.LS)(count, 'problem blocks', 'problems block')} this merge`;
}
function verdicts(result) {
    const { sensors, partial } = result;
    const ran = sensors.filter(({ status }) => status !== 'SKIP');
    const passed = ran.filter(({ status }) => status === 'PASS').length;
    const counts = [
        passed === ran.length ? `${passed} passed` : `${ran.length - passed} of ${ran.length} failed`,
        ...(sensors.length > ran.length ? [`${sensors.length - ran.length} skipped`] : []),
    ];
    return [
        ...(0,labels/* verdictsOf */.W5)(result).map(({ subject, verdict }) => `${subject} **${verdict}**${subject === 'checks' && sensors.length > 0 ? ` (${counts.join(', ')})` : ''}`),
        ...(partial ? ['**partial** result'] : []),
    ];
}
function capitalized(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}
function escalation({ circuitBreaker }, { streaks }) {
    if (!streaks?.tripped.length)
        return undefined;
    const stuck = (0,words/* listOf */.c3)(streaks.tripped.slice(0, 100).map(markdown/* inline */.mG), 3);
    return `> [!CAUTION]\n> **ESCALATED: this needs a person.** Agents should stop retrying. The same failure is on ${(0,words/* plural */.LS)(circuitBreaker, 'commit')} in a row: ${stuck}`;
}
function trend({ streaks }) {
    if (!streaks?.trend)
        return undefined;
    const { since, added, fixed, remaining } = streaks.trend;
    const line = (what, labels) => {
        const named = labels
            .filter((label) => label !== undefined)
            .slice(0, 3)
            .map(markdown/* inline */.mG);
        const rest = labels.length > named.length ? ['…'] : [];
        return labels.length > 0
            ? [`- **${labels.length} ${what}:** ${[...named, ...rest].join(' · ')}`]
            : [];
    };
    const lines = [
        ...line('new', added),
        ...line('still failing', remaining),
        ...line('fixed', fixed),
    ];
    return lines.length > 0
        ? [`Since the last push (${(0,words/* code */.aY)(since.slice(0, 7))}):`, ...lines].join('\n')
        : undefined;
}
function footer({ commits }, { runUrl }) {
    const parts = [
        'Pantheon Gate',
        commits.head && `commit ${(0,markdown/* html */.qy)(commits.head.slice(0, 7))}`,
        runUrl && `[run and logs](${runUrl})`,
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}


/***/ })

};
