export const id = 715;
export const ids = [715];
export const modules = {

/***/ 20715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJobs: () => (/* binding */ readJobs)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/group-by.ts
var group_by = __webpack_require__(81354);
// EXTERNAL MODULE: ./src/model/job.ts
var model_job = __webpack_require__(31146);
// EXTERNAL MODULE: ./src/model/sensor.ts
var model_sensor = __webpack_require__(14439);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/apollo/run/classify.ts
var classify = __webpack_require__(67127);
;// CONCATENATED MODULE: ./src/apollo/jobs/job-results.ts
// What became of a job, told as a sensor's result.





/** One result, but for a job whose legs failed in different ways: each further way has its own. */
function resultsOfJob(job, kind, culprits) {
    const outcome = outcomeOf(job, kind);
    const read = culprits.filter(({ observed }) => observed);
    const [first = [], ...others] = (0,group_by/* groupBy */.$)(read, ({ observed }) => signatureOf(observed)).values();
    return [[...first, ...culprits.filter(({ observed }) => !observed)], ...others].map((alike, index) => ({
        ...outcome,
        ...alike[0]?.observed,
        name: index === 0 ? job.id : (alike[0]?.run.name ?? job.id),
        durationMs: alike[0]?.run.durationMs ?? 0,
        job: {
            id: job.id,
            runs: alike.map(({ run }) => run.name),
            steps: (0,model_job/* culpritsAmong */.Nt)(alike[0]?.run.steps ?? []).map(({ name }) => name),
            stopped: index === 0 && outcome.failureClass ? job.stopped : [],
        },
    }));
}
function outcomeOf({ id, result, mayBeSkipped, unmet }, kind) {
    const sensor = { name: id, command: '', cwd: '.', kind };
    const without = (status, reason) => (0,model_sensor/* resultWithoutRun */.Nu)(sensor, status, reason);
    switch (result) {
        case 'success':
            return (0,model_sensor/* bareResult */.cJ)(sensor, { exitCode: 0, status: 'PASS', failureClass: null });
        case 'failure': {
            const failureClass = (0,classify/* failureClassOf */.Sf)(kind);
            return (0,model_sensor/* bareResult */.cJ)(sensor, { exitCode: null, status: 'RESULT-FAIL', failureClass });
        }
        case 'cancelled':
            return without('SENS-FAIL', 'it was cancelled, or ran out of time');
        case 'skipped':
            if (unmet.length > 0) {
                return without('SKIP', `it needs ${(0,words/* listOf */.c3)(unmet.map(words/* code */.aY))}, which did not pass`);
            }
            return mayBeSkipped
                ? without('SKIP', '`allowed-skips` lists it')
                : without('SENS-FAIL', 'it was skipped');
        default:
            return without('SENS-FAIL', `its result is ${(0,words/* code */.aY)(result)}`);
    }
}
/** Legs that fail in the same tests and places fail in one way, whatever else they print. */
function signatureOf(observed) {
    const { failedTests = [], diagnostics = [], command } = observed ?? {};
    const places = diagnostics
        .filter(({ level }) => level === 'error')
        .map(({ path, line }) => `${path}:${line}`);
    const failures = [...failedTests, ...places].sort();
    return JSON.stringify(failures.length > 0 ? failures : command);
}

// EXTERNAL MODULE: ./src/apollo/observe.ts + 58 modules
var observe = __webpack_require__(18350);
// EXTERNAL MODULE: ./src/apollo/run/raw-log.ts
var raw_log = __webpack_require__(22016);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./src/apollo/log/clean.ts
var clean = __webpack_require__(46191);
// EXTERNAL MODULE: ./src/apollo/log/job-steps.ts
var job_steps = __webpack_require__(21767);
;// CONCATENATED MODULE: ./src/apollo/jobs/job-log.ts
// The log of a job on GitHub: one text for all its steps, with a time before each line.




const STAMP = /^\uFEFF?(\d{4}-\d\d-\d\dT[\d:.]+Z) ?/;
const GROUP = '##[group]';
const CHECKOUT = /^Working directory is '(.+)'$/;
const RUNNERS_OWN = /^##\[(?:endgroup\]|debug\]|(?:start|end)-action )/;
/** GitHub gives a step's times in whole seconds. */
const SECOND = 1000;
async function* linesIn(file) {
    let index = 0;
    for await (const line of (0,external_node_readline_.createInterface)({
        input: (0,external_node_fs_.createReadStream)(file),
        crlfDelay: Infinity,
    })) {
        const [stamp = '', time] = STAMP.exec(line) ?? [];
        yield { index: index++, time, text: line.slice(stamp.length) };
    }
}
async function sectionsOf(file) {
    let current = { title: 'Set up job', script: '', from: 0, to: Infinity };
    const sections = [current];
    const begin = (title, index) => {
        current.to = index;
        sections.push((current = { title, script: '', from: index, to: Infinity }));
    };
    let above = '';
    let header;
    for await (const { index, time = '', text } of linesIn(file)) {
        if (above.startsWith(job_steps/* STEP_START */.Mv) && (0,job_steps/* isHeading */.Vq)(above, (0,clean/* plainText */.wh)(text))) {
            begin(above.slice(GROUP.length), index - 1);
            header = [];
        }
        above = header ? '' : text;
        if (header && text.startsWith(job_steps/* GROUP_END */.s8)) {
            Object.assign(current, scriptIn(header), { from: index + 1 });
            header = undefined;
        }
        else if (header)
            header.push((0,clean/* plainText */.wh)(text));
        else if (job_steps/* CLEANING_UP */.sg.test(text))
            begin(text, index);
        else if (text.startsWith(job_steps/* STEP_ERROR */.wA)) {
            current.failedAt = Date.parse(time);
            if (text.startsWith(job_steps/* STEP_EXIT */.a4))
                current.exitCode = parseInt(text.slice(job_steps/* STEP_EXIT */.a4.length));
        }
        else
            current.checkout ??= CHECKOUT.exec(text)?.[1];
    }
    return sections;
}
/** The header's variables are left out: they are no part of the output, and may be private. */
function scriptIn(header) {
    const end = header.findIndex((line) => line.startsWith('shell: '));
    return end < 0
        ? { script: '' }
        : { script: header.slice(0, end).join('\n').trim(), shell: header[end] };
}
/**
 * The section of each of these steps. The log does not name steps, and one that may fail
 * (`continue-on-error`) looks like one that did, so their times decide first.
 */
function sectionsFor(steps, sections) {
    const left = sections.filter(({ failedAt }) => failedAt !== undefined);
    const found = (steps.length > 0 ? steps : [undefined]).toReversed().flatMap((step) => {
        const score = ({ failedAt = NaN, title, exitCode }) => (step && failedAt >= step.startedAt && failedAt < step.completedAt + SECOND ? 4 : 0) +
            (title === step?.name ? 2 : 0) +
            (exitCode === undefined ? 0 : 1);
        const best = Math.max(...left.map(score));
        return left.splice(left.findLastIndex((section) => score(section) === best), 1);
    });
    // A runner that was lost reports no error.
    return found.length > 0 ? found.sort((a, b) => a.from - b.from) : sections.slice(-1);
}
/** What the programs of these sections printed, a line at a time. */
async function* outputOf(file, sections) {
    for await (const { index, text } of linesIn(file)) {
        const isInside = sections.some(({ from, to }) => index >= from && index < to);
        if (isInside && !RUNNERS_OWN.test(text) && !text.startsWith(job_steps/* STEP_EXIT */.a4))
            yield `${text}\n`;
    }
}

;// CONCATENATED MODULE: ./src/apollo/jobs/observe-job.ts





const CHUNK_CHARACTERS = 65_536;
/** Reads the failed steps in a job's log as a sensor's output is read. */
async function observeJob({ job, run, file }, logStem, { checkout, outDir, redactor }) {
    const steps = (0,model_job/* culpritsAmong */.Nt)(run.steps);
    const all = await sectionsOf(file);
    const sections = sectionsFor(steps, all);
    const { script = '', shell = '', exitCode = null } = sections[0] ?? {};
    const cwd = job.folderOf({ name: steps[0]?.name, script });
    const root = all.find((section) => section.checkout)?.checkout ?? checkout.root;
    const observer = (0,observe/* observe */.l)({ checkout: { ...checkout, root }, cwd });
    const logs = { stdout: `${logStem}.stdout.log`, stderr: `${logStem}.stderr.log` };
    // GitHub keeps the two streams as one.
    await new raw_log/* RawLog */.p((0,external_node_path_.join)(outDir, logs.stderr), redactor, () => undefined).close();
    const log = new raw_log/* RawLog */.p((0,external_node_path_.join)(outDir, logs.stdout), redactor, (chunk) => observer.write('stdout', chunk));
    let pending = '';
    for await (const line of outputOf(file, sections)) {
        pending += line;
        if (pending.length < CHUNK_CHARACTERS)
            continue;
        await log.write(Buffer.from(pending));
        pending = '';
    }
    await log.write(Buffer.from(pending));
    await log.close();
    const { ranNoTests, ...observation } = await observer.end(exitCode ?? 1).facts();
    return { ...observation, command: script, cwd, exitCode, shell: shellIn(shell), logs };
}
function shellIn(setting) {
    if (/pwsh|powershell/i.test(setting))
        return 'pwsh';
    return /cmd\.exe/i.test(setting) ? 'cmd' : undefined;
}

// EXTERNAL MODULE: ./src/config/sensors.ts
var sensors = __webpack_require__(74781);
// EXTERNAL MODULE: ./src/facts/jobs.ts + 1 modules
var facts_jobs = __webpack_require__(40276);
// EXTERNAL MODULE: ./src/github/jobs.ts
var github_jobs = __webpack_require__(20203);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
;// CONCATENATED MODULE: ./src/commands/read-jobs.ts










/** For each needed job. The legs of a large matrix mostly fail alike. */
const MOST_LOGS = 10;
/** The needed jobs as sensors, whose names differ from those that are `taken`. */
async function readJobs({ needs, github, outDir, redactor }, { root, tree }, taken) {
    const { value: jobs, notes } = await (0,facts_jobs/* gatherJobs */.S)(needs, github, tree);
    const context = { checkout: { root, tree }, outDir, redactor };
    const file = (0,external_node_path_.join)(outDir, 'job.log');
    let logs = taken.length;
    const read = async (job, run) => {
        try {
            await (0,github_jobs/* downloadLog */.f)(github.api, run, file);
            return { run, observed: await observeJob({ job, run, file }, (0,raw_log/* logStem */.S)(run, logs++), context) };
        }
        catch (error) {
            notes.push(`The log of ${(0,words/* code */.aY)(run.name)} could not be read (${(0,input_error/* messageOf */.bD)(error)}). ${facts_jobs/* GRANT_ACTIONS */.V} If it has that, the log is not there: rerun the job.`);
            return { run };
        }
        finally {
            (0,external_node_fs_.rmSync)(file, { force: true });
        }
    };
    const names = new Set(taken);
    const results = [];
    for (const job of jobs) {
        const culprits = [];
        for (const [index, run] of job.culprits.entries()) {
            const neverStarted = run.conclusion === 'cancelled' && run.steps.length === 0;
            culprits.push(index >= MOST_LOGS || neverStarted ? { run } : await read(job, run));
        }
        for (const result of resultsOfJob(job, (0,sensors/* guessKind */.m4)(job.id), culprits)) {
            while (names.has(result.name))
                result.name += ' (job)';
            names.add(result.name);
            results.push(result);
        }
    }
    return { value: results, notes };
}


/***/ })

};
