export const id = 809;
export const ids = [809];
export const modules = {

/***/ 84809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(57264);
// EXTERNAL MODULE: ./src/commands/execute.ts + 20 modules
var execute = __webpack_require__(55713);
// EXTERNAL MODULE: ./src/commands/post.ts + 2 modules
var post = __webpack_require__(80357);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/github/github.ts
var github_github = __webpack_require__(53264);
// EXTERNAL MODULE: ./src/host/process/interruption.ts
var interruption = __webpack_require__(59081);
// EXTERNAL MODULE: ./src/host/secrets/redactor.ts + 6 modules
var secrets_redactor = __webpack_require__(89681);
// EXTERNAL MODULE: ./src/host/web-assembly.ts
var web_assembly = __webpack_require__(20533);
// EXTERNAL MODULE: ./src/model/result.ts + 1 modules
var model_result = __webpack_require__(77774);
// EXTERNAL MODULE: ./src/host/or-nothing.ts
var or_nothing = __webpack_require__(3929);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/project/data.ts
var data = __webpack_require__(36413);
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
        needs: needsIn(inputs_text('jobs'), mode),
        trials: choice('trials', ['true', 'false']) === 'true',
        reaudit: choice('reaudit', ['false', 'true']) === 'true',
        expectedResults: (0,input_error/* positiveInteger */.Cq)(inputs_text('expected-results'), 'The input `expected-results`'),
        comment: choice('comment', ['true', 'false']) === 'true',
        checkRun: choice('check-run', ['true', 'false']) === 'true',
        name: inputs_text('name'),
        failOn: choice('fail-on', ['failure', 'never']),
    };
}
function needsIn(json, mode) {
    if (json === undefined)
        return undefined;
    if (mode !== 'gate' && mode !== 'inspect' && mode !== 'verify') {
        throw new input_error/* InputError */.dz(`The mode ${(0,words/* code */.aY)(mode)} does not judge other jobs.`, {
            fix: 'Drop the input `jobs`, or choose `gate`, `inspect` or `verify`.',
        });
    }
    const jobs = (0,data/* entriesOf */.Mc)((0,or_nothing/* orNothing */.b)(() => JSON.parse(json)));
    const results = new Map(jobs.map(([id, job]) => [id, (0,data/* textOf */.b6)((0,data.at)(job, 'result')) ?? '']));
    if (results.size === 0 || [...results.values()].includes('')) {
        throw new input_error/* InputError */.dz('The input `jobs` does not give the results of other jobs.', {
            fix: "Write `jobs: ${{ toJSON(needs) }}`, and list those jobs in the `needs` of the gate's job.",
        });
    }
    return { results, allowedSkips: list('allowed-skips') };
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
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/action/job-log.ts






// Registered by setup-node, setup-go, setup-python, setup-dotnet and setup-java. They would annotate
// each failure a second time, and console noise too.
const PROBLEM_MATCHERS = ['tsc', 'eslint-stylish', 'eslint-compact', 'go', 'python', 'csc', 'java'];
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
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/report/annotations.ts
var report_annotations = __webpack_require__(856);
// EXTERNAL MODULE: ./src/report/labels.ts
var labels = __webpack_require__(47923);
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(73124);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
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
        'needs-review': result.needsReview,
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
            (0,external_node_fs_.appendFileSync)(file, `${(0,summary/* summary */.z)(result, { ...posted?.view, bytes: JOB_SUMMARY_BYTES })}\n`);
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
    core/* error */.z3(`${(0,summary/* headline */.P)(result)}. ${place}${first?.message} ${first?.action}`);
}

;// CONCATENATED MODULE: ./src/action/main.ts















async function runAction() {
    (0,web_assembly/* optimiseLate */.x)();
    // Should the step be killed, this is the verdict that remains.
    core/* setOutput */.uH('verdict', 'FAIL');
    const token = core/* getInput */.V4('github-token');
    const redactor = new secrets_redactor/* Redactor */.p(process.env, [token]);
    try {
        return await run(token, redactor);
    }
    catch (error) {
        const result = redactor.value((0,execute/* failedResult */.N)(error, 'gate'));
        present(result, undefined);
        setOutputs(result, '', false);
        announceFailure(result, undefined);
        return (0,model_result/* exitCodeOf */.FO)(result);
    }
}
async function run(token, redactor) {
    const inputs = readInputs();
    const signal = (0,interruption/* interruption */.Y)();
    const github = new github_github/* GitHub */.g((0,github_event/* readEvent */.j)(process.env), token, signal);
    const outDir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'pantheon-gate-'));
    core/* setOutput */.uH('report-dir', outDir);
    const cwd = (0,external_node_path_.resolve)(process.env.GITHUB_WORKSPACE ?? '.', inputs.workingDirectory);
    const listener = new JobLog(outDir);
    const result = await (0,execute/* execute */.g)({
        ...inputs,
        cwd,
        outDir,
        ci: github.event,
        github,
        redactor,
        listener,
        signal,
    });
    await listener.flush();
    const posted = redactor.value(await (0,post/* post */.b)(result, github, inputs));
    present(result, posted);
    setOutputs(result, outDir, posted.escalated);
    if (result.verdict === 'PASS' || inputs.failOn === 'never')
        return 0;
    announceFailure(result, posted);
    return (0,model_result/* exitCodeOf */.FO)(result);
}


/***/ })

};
