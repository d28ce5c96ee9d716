export const id = 4394;
export const ids = [4394];
export const modules = {

/***/ 2868:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q4: () => (/* binding */ escalatedTask),
/* harmony export */   oi: () => (/* binding */ judgeSensor),
/* harmony export */   y7: () => (/* binding */ judgeEscalations),
/* harmony export */   zT: () => (/* binding */ noSensors)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

const NO_SENSORS = '[APOLLO-BLOCKED: config.json missing or has no sensors]';
function judgeSensor(sensor) {
    return findingsOf(sensor).map((finding) => ({
        subject: sensor.name,
        ...finding,
        sensor: sensor.name,
    }));
}
function findingsOf(sensor) {
    switch (sensor.status) {
        case 'SKIP':
            return [];
        case 'SENS-FAIL':
            return [broken(sensor)];
        case 'RESULT-FAIL':
            // A failing command often dies before its report, so that adds nothing graver.
            return [failed(sensor), ...badReports(sensor, 'MINOR')];
        case 'PASS':
            return [
                ...badReports(sensor, 'MAJOR'),
                ...hollowPass(sensor),
                ...warned(sensor),
                ...flaky(sensor),
            ];
    }
}
function broken(sensor) {
    const { name, reason } = sensor;
    return {
        rule: 'sensor-broken',
        severity: 'BLOCKER',
        message: `The check ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)} gave no result: ${reason ?? 'it could not run'}.`,
        action: repairOf(sensor),
    };
}
function repairOf({ command, reason }) {
    if (!command)
        return 'Run every job of this commit to its end, and publish all of their results.';
    if (reason?.includes('cancelled'))
        return 'Run the gate again, to its end.';
    return `Make ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(command, 120))} run to its end: install what it needs in an earlier step, or mend its \`command\`, \`cwd\` or \`timeoutSeconds\`.`;
}
function failed(sensor) {
    const hasLocations = sensor.diagnostics.some(({ level }) => level === 'error');
    const what = sensor.failedTests.length > 0
        ? 'Make the failing tests pass'
        : hasLocations
            ? 'Mend the errors'
            : 'Mend the cause that its output shows';
    return {
        rule: 'sensor-failed',
        severity: 'MAJOR',
        message: `The check ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(sensor.name)} failed ${failuresOf(sensor) ?? `with exit code ${sensor.exitCode}`}.`,
        action: `${what}, until ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(sensor.command, 120))} exits with 0.`,
        ...firstLocation(sensor, 'error'),
    };
}
function failuresOf({ failedTests, diagnostics, omittedDiagnostics = 0, }) {
    if (failedTests.length > 0) {
        return `in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(failedTests.length, 'test')}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(failedTests.map((test) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(test, 80))), 3)}`;
    }
    const errors = diagnostics.filter(({ level }) => level === 'error').length;
    if (errors === 0)
        return undefined;
    return `with ${omittedDiagnostics > 0 ? 'at least ' : ''}${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(errors, 'error')}`;
}
function badReports({ name, reportProblems = [] }, severity) {
    const states = {
        missing: 'is missing',
        stale: 'is stale: this run did not write it',
        malformed: 'is truncated or malformed',
    };
    return reportProblems.map(({ report, problem, detail }) => ({
        rule: 'sensor-report',
        severity,
        subject: `${name} ${report}`,
        message: `The report ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(report)} of the check ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)} ${states[problem]}${detail ? ` (${detail})` : ''}.`,
        action: "Have the command write the whole report on every run, or correct the sensor's `reports`.",
    }));
}
/** An exit code of 0 that the sensor's own output belies. */
function hollowPass(sensor) {
    const failures = failuresOf(sensor);
    if (failures) {
        return [
            {
                rule: 'sensor-report',
                severity: 'MAJOR',
                message: `The check ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(sensor.name)} exited with 0, but its report says that it failed ${failures}.`,
                action: "Mend the failures, and let the command pass on its tool's exit code.",
                ...firstLocation(sensor, 'error'),
            },
        ];
    }
    if (!sensor.ranNoTests)
        return [];
    return [
        {
            rule: 'no-tests-ran',
            severity: 'MAJOR',
            message: `The check ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(sensor.name)} exited with 0, but no test ran.`,
            action: 'Correct the pattern or filter that selects the tests. If none is expected, say so in the command, as with `--passWithNoTests`.',
        },
    ];
}
function warned(sensor) {
    const count = sensor.diagnostics.filter(({ level }) => level === 'warning').length;
    if (!sensor.failOnWarnings || count === 0)
        return [];
    return [
        {
            rule: 'sensor-warnings',
            severity: 'MAJOR',
            message: `The check ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(sensor.name)} gave ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, 'warning')}, and has \`failOnWarnings\`.`,
            action: 'Mend the warnings.',
            ...firstLocation(sensor, 'warning'),
        },
    ];
}
function flaky({ name, attempts = 1 }) {
    if (attempts === 1)
        return [];
    return [
        {
            rule: 'sensor-flaky',
            severity: 'MINOR',
            message: `The check ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)} is flaky: it passed only on attempt ${attempts}.`,
            action: 'Find what made the earlier attempts fail; their output is in the raw log.',
        },
    ];
}
function firstLocation(sensor, level) {
    const first = sensor.diagnostics.find((diagnostic) => diagnostic.level === level);
    return first ? { path: first.path, line: first.line ?? undefined } : {};
}
function judgeEscalations({ plan, tasks }) {
    return tasks
        .filter(({ state }) => state === 'ESCALATED')
        .map((task) => escalatedTask(plan, task));
}
function escalatedTask(path, { id, line }) {
    return {
        rule: 'task-escalated',
        severity: 'BLOCKER',
        path,
        line,
        message: `Task ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)} is ESCALATED: its builder gave up and asked for a person.`,
        action: 'Resolve what stopped the task, then set its status to `DONE`, `TODO` or `SKIPPED`.',
    };
}
function noSensors(path, hasFile) {
    return {
        rule: 'blocked',
        severity: 'BLOCKER',
        path,
        line: hasFile ? 1 : undefined,
        message: `${NO_SENSORS} With no check, nothing can pass.`,
        action: `Enable one in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, as in \`{ "sensors": { "test": "npm test" } }\`, or let \`pantheon-gate init\` write the file.`,
    };
}


/***/ }),

/***/ 4394:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/distinct.ts
var distinct = __webpack_require__(9729);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(1300);
// EXTERNAL MODULE: ./src/model/sensor.ts
var model_sensor = __webpack_require__(4439);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/athena/findings.ts
var findings = __webpack_require__(5273);
// EXTERNAL MODULE: ./src/athena/judge.ts
var judge = __webpack_require__(2868);
// EXTERNAL MODULE: ./src/athena/verdict.ts
var verdict = __webpack_require__(8338);
;// CONCATENATED MODULE: ./src/athena/merge-results.ts







const GRAVITY = ['SKIP', 'PASS', 'RESULT-FAIL', 'SENS-FAIL'];
/** One verdict from the results of several jobs. What is missing counts as SENS-FAIL. */
function mergeResults(saved, expectation) {
    const commit = expectation.commit ?? saved.find(({ result }) => result.commits.head)?.result.commits.head;
    const isOurs = ({ result: { commits } }) => commits.head === commit || commits.tested === commit;
    const results = saved.filter(isOurs).map(({ result }) => result);
    const expectedSensors = [...new Set(results.flatMap((result) => result.expectedSensors))];
    const worst = worstByName(results);
    const names = new Set([...expectedSensors, ...worst.keys()]);
    const judged = [
        ...[...names].map((name) => worst.get(name) ?? lacking(name, 'no job reported it')),
        ...saved
            .filter((file) => !isOurs(file))
            .map(({ path, result }) => lacking(path, fromElsewhere(result, commit))),
        ...expectation.absent.map((path) => lacking(path, 'the file does not exist')),
        ...(saved.length < (expectation.count ?? 0)
            ? [
                lacking('results', `only ${saved.length} of ${expectation.count} expected results arrived`),
            ]
            : []),
    ];
    const others = results.flatMap(({ findings }) => findings.filter(({ sensor }) => sensor === undefined));
    const findings = [...(0,distinct/* distinctBy */.e)(others, identity), ...judged.flatMap((entry) => entry.findings)];
    // A saved FAIL stands even if its findings were lost.
    const unexplained = findings.some(finding/* blocks */.Bv)
        ? undefined
        : saved.find(({ result }) => claimsFailure(result));
    if (unexplained) {
        findings.push(...lacking(unexplained.path, 'it says FAIL and gives no finding').findings);
    }
    const [first] = results;
    return (0,verdict/* decide */.L)({
        mode: 'publish',
        createdAt: expectation.createdAt,
        commits: { ...first?.commits, head: commit },
        reproduce: results.find(({ reproduce }) => reproduce)?.reproduce,
        circuitBreaker: first?.circuitBreaker ?? 3,
        expectedSensors,
        audits: (0,distinct/* distinctBy */.e)(results.flatMap(({ audits }) => audits), ({ plan }) => plan),
        plans: (0,distinct/* distinctBy */.e)(results.flatMap(({ plans }) => plans), ({ plan }) => plan),
        sensors: judged.map(({ sensor }) => sensor),
        findings,
        notes: [...new Set(results.flatMap(({ notes }) => notes))],
        changedLines: Object.fromEntries(results.flatMap(({ changedLines }) => Object.entries(changedLines))),
        deletedFiles: [...new Set(results.flatMap(({ deletedFiles }) => deletedFiles))],
        auditOwed: results.some(({ auditVerdict }) => auditVerdict === 'BLOCKED'),
        verified: judged.length > 0 || results.some(({ verifyVerdict }) => verifyVerdict !== 'SKIPPED'),
    });
}
function worstByName(results) {
    const worst = new Map();
    for (const result of results) {
        for (const sensor of result.sensors) {
            const own = result.findings.filter((finding) => finding.sensor === sensor.name);
            const judged = { sensor, findings: own.length > 0 ? own : (0,judge/* judgeSensor */.oi)(sensor).map(findings/* withKey */.iC) };
            const rival = worst.get(sensor.name);
            if (!rival || isWorse(judged, rival))
                worst.set(sensor.name, judged);
        }
    }
    return worst;
}
/** By status; of two passes, the one with findings, such as a run in which no test ran. */
function isWorse(one, other) {
    const measures = [
        ({ sensor }) => GRAVITY.indexOf(sensor.status),
        ({ findings }) => findings.filter(finding/* blocks */.Bv).length,
        ({ findings }) => findings.length,
    ];
    return (measures.map((measure) => measure(one) - measure(other)).find(Boolean) ?? 0) > 0;
}
function lacking(name, reason) {
    const sensor = (0,model_sensor/* resultWithoutRun */.Nu)({ name, command: '', cwd: '.' }, 'SENS-FAIL', reason);
    return { sensor, findings: (0,judge/* judgeSensor */.oi)(sensor).map(findings/* withKey */.iC) };
}
function fromElsewhere({ commits }, commit) {
    const short = (id) => (0,words/* code */.aY)(id?.slice(0, 7) ?? 'unknown');
    return `it is from another commit, ${short(commits.head)} instead of ${short(commit)}`;
}
function claimsFailure({ verdict, audits }) {
    return verdict === 'FAIL' || audits.some((audit) => audit.verdict !== 'APPROVED');
}
function identity({ key, plan, line, severity, message }) {
    return JSON.stringify([key, plan, line, severity, message]);
}

// EXTERNAL MODULE: ./src/host/files.ts
var host_files = __webpack_require__(3285);
// EXTERNAL MODULE: ./src/host/git.ts
var git = __webpack_require__(3086);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(8395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js + 1 modules
var api = __webpack_require__(3305);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(7978);
// EXTERNAL MODULE: ./src/model/progress.ts
var progress = __webpack_require__(138);
// EXTERNAL MODULE: ./src/model/result.ts
var result = __webpack_require__(2960);
;// CONCATENATED MODULE: ./src/report/read-result.ts
// A saved result may come from a fork's run, so every field is checked before any is shown.








const MOST_ITEMS = 10_000;
const MOST_DIAGNOSTICS = 500_000;
const read_result_text = schemas/* pipe */.FsL(schemas/* string */.YjP(), schemas/* transform */.pdi((value) => (0,words/* shorten */.ml)(value, 20_000)));
const count = schemas/* int */.Whr().check(api/* _gte */.qm(0));
const line = schemas/* int */.Whr().check(api/* _gte */.qm(1));
const commit = schemas/* optional */.lqM(schemas/* string */.YjP().check(api/* _regex */.Fk(/^[0-9a-f]{7,64}$/)));
const flag = schemas/* _default */.Rvf(schemas/* boolean */.zMY(), false);
function list(item, most = MOST_ITEMS) {
    return schemas/* _default */.Rvf(schemas/* array */.YOg(item).check(api/* _maxLength */.Eb(most)), []);
}
const audit = schemas/* object */.Ikc({
    plan: read_result_text,
    planId: schemas/* optional */.lqM(read_result_text),
    format: schemas/* enum */.k5n(plan/* PLAN_FORMATS */.Lr),
    verdict: schemas/* enum */.k5n(['APPROVED', 'REJECTED', 'BLOCKED']),
    files: list(read_result_text),
    tasks: list(schemas/* object */.Ikc({
        id: read_result_text,
        title: schemas/* _default */.Rvf(read_result_text, ''),
        line: schemas/* _default */.Rvf(line, 1),
        files: list(read_result_text),
        dependsOn: list(read_result_text),
    })),
    cycles: list(list(read_result_text)),
    checklist: list(schemas/* object */.Ikc({
        condition: line,
        title: schemas/* _default */.Rvf(read_result_text, ''),
        result: schemas/* enum */.k5n(['PASS', 'FAIL', 'N/A']),
        severity: schemas/* _default */.Rvf(schemas/* nullable */.mee(schemas/* enum */.k5n(finding/* SEVERITIES */.oC)), null),
        evidence: read_result_text,
    })),
});
const read_result_progress = schemas/* object */.Ikc({
    plan: read_result_text,
    planId: schemas/* optional */.lqM(read_result_text),
    link: schemas/* enum */.k5n(progress/* PLAN_LINKS */.K2),
    approvedBefore: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    tasks: list(schemas/* object */.Ikc({
        id: read_result_text,
        title: read_result_text,
        line,
        state: schemas/* enum */.k5n(['TODO', 'DONE', 'SKIPPED', 'ESCALATED']),
        ticked: flag,
        criteria: list(read_result_text),
        planned: list(read_result_text),
        changed: list(read_result_text, MOST_DIAGNOSTICS),
        sensors: list(read_result_text),
        notRun: list(schemas/* object */.Ikc({ command: schemas/* optional */.lqM(read_result_text), reason: read_result_text })),
    })),
});
const sensor = schemas/* object */.Ikc({
    name: read_result_text,
    command: read_result_text,
    cwd: schemas/* _default */.Rvf(read_result_text, '.'),
    kind: schemas/* optional */.lqM(schemas/* enum */.k5n(model_sensor/* SENSOR_KINDS */.Bx)),
    exitCode: schemas/* nullable */.mee(schemas/* int */.Whr()),
    status: schemas/* enum */.k5n(model_sensor/* SENSOR_STATUSES */.ww),
    failureClass: schemas/* _default */.Rvf(schemas/* nullable */.mee(schemas/* enum */.k5n(model_sensor/* FAILURE_CLASSES */.CJ)), null),
    durationMs: schemas/* number */.aig(),
    stdout: list(read_result_text, 50),
    stderr: list(read_result_text, 50),
    diagnostics: list(schemas/* object */.Ikc({
        path: read_result_text,
        line: schemas/* _default */.Rvf(schemas/* nullable */.mee(count), null),
        column: schemas/* _default */.Rvf(schemas/* nullable */.mee(count), null),
        level: schemas/* enum */.k5n(['error', 'warning']),
        message: read_result_text,
    }), MOST_DIAGNOSTICS),
    failedTests: list(read_result_text, MOST_DIAGNOSTICS),
    omittedDiagnostics: schemas/* optional */.lqM(count),
    unlocated: schemas/* optional */.lqM(schemas/* array */.YOg(read_result_text)),
    ranNoTests: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    reason: schemas/* optional */.lqM(read_result_text),
    attempts: schemas/* optional */.lqM(count),
    reportProblems: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* object */.Ikc({
        report: read_result_text,
        problem: schemas/* enum */.k5n(['missing', 'stale', 'malformed']),
        detail: schemas/* optional */.lqM(read_result_text),
    }))),
    failOnWarnings: schemas/* optional */.lqM(schemas/* literal */.euz(true)),
    logs: schemas/* optional */.lqM(schemas/* object */.Ikc({ stdout: read_result_text, stderr: read_result_text })),
});
const read_result_finding = schemas/* object */.Ikc({
    id: read_result_text,
    key: schemas/* _default */.Rvf(read_result_text, ''),
    // Any well-formed name, since a later release may know more rules.
    rule: schemas/* custom */.IeY((value) => typeof value === 'string' && /^[a-z][a-z0-9-]{0,60}$/.test(value)),
    condition: schemas/* optional */.lqM(line),
    severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC),
    message: read_result_text,
    action: read_result_text,
    path: schemas/* optional */.lqM(read_result_text),
    line: schemas/* optional */.lqM(line),
    plan: schemas/* optional */.lqM(read_result_text),
    sensor: schemas/* optional */.lqM(read_result_text),
    package: schemas/* optional */.lqM(read_result_text),
    waivable: schemas/* optional */.lqM(schemas/* literal */.euz(true)),
    waiver: schemas/* optional */.lqM(schemas/* object */.Ikc({ by: read_result_text, reason: read_result_text })),
});
const resultSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(result/* RESULT_VERSION */.Rr),
    verdict: schemas/* enum */.k5n(['PASS', 'FAIL']),
    auditVerdict: schemas/* _default */.Rvf(schemas/* enum */.k5n(['APPROVED', 'REJECTED', 'BLOCKED', 'SKIPPED']), 'SKIPPED'),
    verifyVerdict: schemas/* _default */.Rvf(schemas/* enum */.k5n(['PASS', 'FAIL', 'SKIPPED']), 'SKIPPED'),
    blocked: flag,
    partial: flag,
    mode: schemas/* _default */.Rvf(schemas/* enum */.k5n(result/* MODES */.FN), 'gate'),
    createdAt: schemas/* _default */.Rvf(read_result_text, ''),
    commits: schemas/* _default */.Rvf(schemas/* object */.Ikc({ base: commit, head: commit, tested: commit }), {}),
    reproduce: schemas/* optional */.lqM(read_result_text),
    expectedSensors: list(read_result_text),
    circuitBreaker: schemas/* _default */.Rvf(line, 3),
    audits: schemas/* array */.YOg(audit).check(api/* _maxLength */.Eb(MOST_ITEMS)),
    plans: list(read_result_progress),
    sensors: schemas/* array */.YOg(sensor).check(api/* _maxLength */.Eb(MOST_ITEMS)),
    findings: schemas/* array */.YOg(read_result_finding).check(api/* _maxLength */.Eb(MOST_DIAGNOSTICS)),
    notes: list(read_result_text),
    changedLines: schemas/* _default */.Rvf(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* tuple */.PVZ([count, count]))), {}),
    deletedFiles: list(read_result_text, MOST_DIAGNOSTICS),
});
function readResult({ path, text: json }) {
    const fix = 'Publish the `result.json` that a run of this release wrote, whole and unedited.';
    let value;
    try {
        value = JSON.parse(json);
    }
    catch (error) {
        throw new input_error/* InputError */.dz(`The result is not valid JSON: ${(0,words/* code */.aY)((0,input_error/* messageOf */.bD)(error))}`, { path, fix });
    }
    const parsed = resultSchema.safeParse(value);
    if (parsed.success)
        return parsed.data;
    const field = parsed.error.issues[0]?.path.join('.') || 'top level';
    const problem = field === 'version'
        ? `is not of version ${result/* RESULT_VERSION */.Rr}, which this release reads`
        : `has a missing or wrong ${(0,words/* code */.aY)(field)}`;
    throw new input_error/* InputError */.dz(`The result ${problem}.`, { path, fix });
}

;// CONCATENATED MODULE: ./src/commands/publish.ts








const MOST_RESULTS = 512;
const MOST_MEBIBYTES = 64;
const MOST_CHARACTERS_IN_ALL = 256 * 2 ** 20;
/** Merges saved results into one. It reads those files and runs nothing. */
function publish({ cwd, paths, outDir, expectedResults, github }) {
    const matches = paths.map((path) => ({ path, files: resultFiles(cwd, path) }));
    const files = [...new Set(matches.flatMap((match) => match.files))];
    if (files.length === 0 && expectedResults === undefined) {
        throw new input_error/* InputError */.dz(`There is no result to publish${paths.length > 0 ? ` in ${(0,words/* listOf */.c3)(paths.map(words/* code */.aY))}` : ''}.`, {
            fix: 'Name the `result.json` files or their folders, and check that the jobs which write them ran to their end.',
        });
    }
    // What an earlier `publish` left in the report folder is not one more job's result.
    const own = (0,host_files/* relativePath */.iZ)(cwd, (0,external_node_path_.join)(outDir, 'result.json'));
    const saved = readResults(cwd, files).filter(({ path, result }) => path !== own || result.mode !== 'publish' || files.length === 1);
    return mergeResults(saved, {
        commit: github?.event.head ?? (0,git/* resolveCommit */.WL)(cwd, 'HEAD'),
        count: expectedResults ?? 1,
        absent: matches.filter((match) => match.files.length === 0).map(({ path }) => path),
        createdAt: new Date().toISOString(),
    });
}
/** A file, the result.json files under a folder, or what a glob matches. */
function resultFiles(cwd, path) {
    const target = (0,external_node_path_.resolve)(cwd, path);
    if ((0,host_files/* isFile */.fo)(target))
        return [target];
    const parts = path.replaceAll('\\', '/').split('/');
    const fixed = (0,host_files/* isFolder */.lQ)(target) ? parts.length : parts.findIndex(path_pattern/* isGlob */.f);
    if (fixed < 0)
        return [];
    const folder = (0,external_node_path_.resolve)(cwd, parts.slice(0, fixed).join('/'));
    const glob = parts.slice(fixed).join('/');
    const matches = (0,path_pattern/* pathMatcher */.k)([
        ...(glob.endsWith('.json') ? [glob] : []),
        external_node_path_.posix.join(glob, '**/result.json'),
    ]);
    return (0,host_files/* walkFiles */.Fv)(folder)
        .filter(matches)
        .map((file) => (0,external_node_path_.join)(folder, file));
}
function readResults(cwd, files) {
    let characters = 0;
    return files.map((file, index) => {
        const path = (0,host_files/* relativePath */.iZ)(cwd, file);
        const text = (0,host_files/* readText */.yR)(file, path, MOST_MEBIBYTES) ?? '';
        characters += text.length;
        if (index >= MOST_RESULTS || characters > MOST_CHARACTERS_IN_ALL) {
            throw new input_error/* InputError */.dz(`The results are past the limit of ${MOST_RESULTS} files and 256 MiB in all.`, { path, fix: 'Name only those of this run.' });
        }
        return { path, result: readResult({ path, text }) };
    });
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

/***/ 5229:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ isGlob),
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

const GLOB_SYNTAX = /[*?[{]/;
function isGlob(pattern) {
    return GLOB_SYNTAX.test(pattern);
}
/**
 * Tests a path against files, folders and globs, less those after a `!`. A pattern is tried
 * literally first and parentheses are never syntax, since `app/(shop)/[id]/page.ts` is a file name.
 */
function pathMatcher(patterns) {
    const included = anyOf(patterns.filter((pattern) => !pattern.startsWith('!')));
    const exceptions = patterns
        .filter((pattern) => pattern.startsWith('!'))
        .map((pattern) => pattern.slice(1));
    if (exceptions.length === 0)
        return included;
    const excepted = anyOf(exceptions);
    return (path) => included(path) && !excepted(path);
}
function anyOf(patterns) {
    const trimmed = patterns.map((pattern) => pattern.replace(/^\.?\//, '').replace(/\/$/, ''));
    const literals = new Set(trimmed);
    const globs = trimmed.filter(isGlob).map(compile);
    return (path) => isOrIsUnder(path, literals) || globs.some((matches) => matches(path));
}
function compile(glob) {
    const withoutGroups = glob.replace(/[()]/g, '\\$&');
    const withoutClasses = withoutGroups.replace(/[[\]]/g, '\\$&');
    return picomatch__WEBPACK_IMPORTED_MODULE_0___default()([...new Set([withoutGroups, withoutClasses])], { dot: true, nonegate: true });
}
function isOrIsUnder(path, literals) {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
        if (literals.has(path.slice(0, end)))
            return true;
    }
    return false;
}


/***/ }),

/***/ 7978:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $9: () => (/* binding */ isAutoApproved),
/* harmony export */   $N: () => (/* binding */ declaredPaths),
/* harmony export */   $g: () => (/* binding */ isFinished),
/* harmony export */   Lr: () => (/* binding */ PLAN_FORMATS),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   P9: () => (/* binding */ PLAN_STATUSES),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   ZN: () => (/* binding */ claimsApproval),
/* harmony export */   _Y: () => (/* binding */ TASK_FIELDS),
/* harmony export */   hK: () => (/* binding */ declaresFiles)
/* harmony export */ });
const PLAN_FORMATS = [
    'pantheon',
    'gsd',
    'superpowers',
    'speckit',
    'kiro',
    'openspec',
];
const TASK_FIELDS = [
    'id',
    'type',
    'description',
    'dependencies',
    'files',
    'criteria',
    'verification',
    'rollback',
    'risks',
    'mitigation',
];
const FINISHED_STATUSES = ['DONE', 'COMPLETED'];
const APPROVED_STATUSES = ['APPROVED', 'AUTO-APPROVED', ...FINISHED_STATUSES];
const PLAN_STATUSES = ['PENDING_AUDIT', ...APPROVED_STATUSES, 'ESCALATED'];
function filesOf(task) {
    return task.files?.items.map((file) => file.value) ?? [];
}
/** A contract's own scope section, else every file that the plan or its tasks expect. */
function scopeOf(plan) {
    const paths = (plan.traits.contract ? plan.scope : undefined) ?? declaredPaths(plan);
    return [...new Set(paths.map(({ value }) => value))];
}
/** Whether the scope is a list that the author wrote, rather than paths found in prose. */
function declaresFiles({ traits, scope, tasks }) {
    if (traits.contract || !traits.declaresFiles)
        return traits.declaresFiles;
    return scope !== undefined || tasks.some(({ files }) => files?.items.length && !files.inferred);
}
/** Every path that the scope section or a task declares, with its line. */
function declaredPaths(plan) {
    return [...(plan.scope ?? []), ...plan.tasks.flatMap((task) => task.files?.items ?? [])];
}
/** A plan whose format has no status is approved by being merged. */
function claimsApproval(plan) {
    return !plan.traits.contract || APPROVED_STATUSES.includes(plan.status?.value ?? '');
}
function isAutoApproved(plan) {
    return plan.status?.value === 'AUTO-APPROVED';
}
function isFinished(plan) {
    if (plan.retired || FINISHED_STATUSES.includes(plan.status?.value ?? ''))
        return true;
    return (plan.tasks.length > 0 &&
        plan.tasks.every(({ state, optional }) => optional || state === 'DONE' || state === 'SKIPPED'));
}


/***/ }),

/***/ 4439:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ SENSOR_KINDS),
/* harmony export */   CJ: () => (/* binding */ FAILURE_CLASSES),
/* harmony export */   Nu: () => (/* binding */ resultWithoutRun),
/* harmony export */   OF: () => (/* binding */ SHELLS),
/* harmony export */   ww: () => (/* binding */ SENSOR_STATUSES)
/* harmony export */ });
const SENSOR_KINDS = ['lint', 'test', 'typecheck', 'build', 'install'];
const SHELLS = ['bash', 'sh', 'pwsh', 'cmd'];
const SENSOR_STATUSES = ['PASS', 'RESULT-FAIL', 'SENS-FAIL', 'SKIP'];
const FAILURE_CLASSES = [
    'SPEC-MISMATCH',
    'INTEG-FAIL',
    'INFRA-FAIL',
    'SENS-FAIL',
    'PROCESS-VIOLATION',
];
/** The result of a sensor that never started. */
function resultWithoutRun(sensor, status, reason) {
    const skipped = status === 'SKIP';
    return {
        name: sensor.name,
        command: sensor.command,
        cwd: sensor.cwd,
        kind: sensor.kind,
        exitCode: skipped ? null : -1,
        status,
        failureClass: skipped ? null : 'SENS-FAIL',
        reason,
        durationMs: 0,
        stdout: [],
        stderr: [],
        diagnostics: [],
        failedTests: [],
    };
}


/***/ })

};
