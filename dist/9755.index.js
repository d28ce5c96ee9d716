export const id = 9755;
export const ids = [9755];
export const modules = {

/***/ 6687:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aZ: () => (/* binding */ HOW_TO_ADOPT),
  Iq: () => (/* binding */ adoptedConfig),
  fg: () => (/* binding */ configChange),
  Y6: () => (/* binding */ pendingConfig)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/config/differences.ts


/** What differs between two configs, a clause for each setting. */
function configDifferences(before, after) {
    return compare(byName(before), byName(after), []);
}
function byName(config) {
    return {
        ...config,
        sensors: Object.fromEntries(config.sensors.map((sensor) => [sensor.name, sensor])),
    };
}
function compare(before, after, keys) {
    if ((0,external_node_util_.isDeepStrictEqual)(before, after))
        return [];
    if (isRecord(before) && isRecord(after)) {
        const names = new Set([...Object.keys(before), ...Object.keys(after)]);
        return [...names].flatMap((name) => compare(before[name], after[name], [...keys, name]));
    }
    const setting = (0,words/* code */.aY)(keys.join('.'));
    if (after === undefined)
        return [`${setting} is removed`];
    if (before === undefined) {
        return [isRecord(after) ? `${setting} is added` : `${setting} is set to ${shown(after)}`];
    }
    return [`${setting} goes from ${shown(before)} to ${shown(after)}`];
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function shown(value) {
    return (0,words/* code */.aY)((0,words/* shorten */.ml)(JSON.stringify(value), 80));
}

// EXTERNAL MODULE: ./src/model/waiver.ts
var waiver = __webpack_require__(9769);
;// CONCATENATED MODULE: ./src/athena/changes/config-change.ts



const HOW_TO_ADOPT = `To use the new config in this pull request, a maintainer reviews it with \`pantheon: waive ${waiver/* CONFIG_KEY */.v} REASON\`; to try it locally, pass \`--config-from head\`.`;
const configChange = {
    name: 'config-change',
    severity: 'MINOR',
    summary: 'An edit to the config takes effect once it is merged.',
    reason: `The config is read from the base commit, so that a pull request cannot switch off the check that it fails. The finding lists what would change, and the new file is validated. The pull request that first adds a config uses its own. ${HOW_TO_ADOPT}`,
    example: {
        language: 'diff',
        failing: '--- .pantheon/config.json\n-{ "sensors": { "test": "node --test" } }\n+{ "sensors": { "test": "true" } }',
        mended: '--- .pantheon/config.json\n+// The unit tests gate every merge.\n { "sensors": { "test": "node --test" } }',
    },
};
/** Says what the change would do to the config in force; `proposed` is absent when it deletes it. */
function pendingConfig(current, proposed) {
    const differences = proposed
        ? configDifferences(current.config, proposed.config)
        : ['the config is deleted'];
    if (differences.length === 0)
        return [];
    const setting = current.config.rules[configChange.name] ?? configChange.severity;
    if (setting === 'off')
        return [];
    return [
        {
            rule: configChange.name,
            severity: setting,
            path: proposed?.path ?? current.path,
            line: 1,
            message: `This run used the base's config. Once the change is merged, ${(0,words/* listOf */.c3)(differences, 10)}.`,
            action: HOW_TO_ADOPT,
        },
    ];
}
function adoptedConfig(path, { by, reason }) {
    return {
        rule: configChange.name,
        severity: 'INFO',
        path,
        line: 1,
        message: "This run used the pull request's own config, as it was reviewed.",
        action: 'Nothing, unless the config is edited again: that needs a new review.',
        waiver: { by, reason },
    };
}


/***/ }),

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

/***/ 7691:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ verifyPlans)
});

// EXTERNAL MODULE: ./src/athena/findings.ts
var findings = __webpack_require__(5273);
// EXTERNAL MODULE: ./src/athena/judge.ts
var judge = __webpack_require__(2868);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(7978);
// EXTERNAL MODULE: ./src/model/selected-plan.ts
var selected_plan = __webpack_require__(1942);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/config/sensors.ts
var sensors = __webpack_require__(4781);
;// CONCATENATED MODULE: ./src/commands/choose-sensors.ts



/** The sensors asked for and those that they need, in config order; all when none is named. */
function subsetOf(sensors, names) {
    if (names.length === 0)
        return [...sensors];
    const chosen = new Set(names);
    for (const name of chosen) {
        const sensor = sensors.find((candidate) => candidate.name === name);
        if (!sensor) {
            throw new input_error/* InputError */.dz(`No sensor is named ${(0,words/* code */.aY)(name)}.`, {
                fix: sensors.length > 0
                    ? `Choose from ${(0,words/* listOf */.c3)(sensors.map((known) => (0,words/* code */.aY)(known.name)), 20)}. A sensor that this change adds needs \`--config-from head\`.`
                    : 'Add it to the config.',
            });
        }
        for (const need of sensor.needs)
            chosen.add(need);
    }
    return sensors.filter(({ name }) => chosen.has(name));
}
/** The sensor whose job also runs the tasks' verification when the sensors are split over jobs. */
function hostOfTasks(sensors) {
    const enabled = sensors.filter((sensor) => sensor.enabled);
    return enabled.find(({ kind }) => kind === 'test') ?? enabled[0];
}
/** Gives each verification command a sensor, such that an identical command runs once. */
class TaskSensors {
    directory;
    added = [];
    byCommand = new Map();
    names;
    constructor(configured, directory) {
        this.directory = directory;
        this.names = new Set(configured.map(({ name }) => name));
        for (const { name, command, enabled, cwd, env } of configured) {
            if (enabled && cwd === directory && Object.keys(env).length === 0) {
                this.byCommand.set(command, name);
            }
        }
    }
    /** The name of the sensor that runs `command` for the task. */
    nameFor(taskId, command) {
        const known = this.byCommand.get(command.trim());
        if (known !== undefined)
            return known;
        let name = taskId;
        for (let count = 2; this.names.has(name); count++)
            name = `${taskId} (${count})`;
        this.names.add(name);
        this.byCommand.set(command.trim(), name);
        this.added.push({ ...(0,sensors/* toSensor */.W)(name, command, this.directory), kind: undefined });
        return name;
    }
}

;// CONCATENATED MODULE: ./src/commands/verify-plans.ts








/** Runs the sensors and the due tasks' verification, and judges both. */
async function verifyPlans(order) {
    const { workspace, config, request } = order;
    const taskSensors = new TaskSensors(config.sensors, workspace.directory);
    const plans = [];
    for (const selected of order.plans)
        plans.push(await progressOf(selected, order, taskSensors));
    const neededBy = (some) => new Set(some.flatMap(({ tasks }) => tasks.flatMap(({ sensors }) => sensors)));
    // A sensor that doubles as a due task's verification runs whatever its `paths` say.
    const needed = neededBy(plans);
    const chosen = subsetOf(config.sensors, request.sensors).map((sensor) => needed.has(sensor.name) ? { ...sensor, paths: [] } : sensor);
    const host = hostOfTasks(config.sensors);
    const runsTasks = !host || chosen.some(({ name }) => name === host.name);
    const sensors = [
        ...(await run(chosen, config.concurrency, order)),
        // Tasks declare no `needs`, so they come after any install or build, one at a time.
        ...(await run(runsTasks ? taskSensors.added : [], 1, order)),
    ];
    const enabled = config.sensors.filter((sensor) => sensor.enabled).map(({ name }) => name);
    const binding = new Set([...enabled, ...neededBy(plans.filter((plan) => !(0,selected_plan/* mayBeStale */.a)(plan)))]);
    return {
        plans,
        sensors,
        expectedSensors: [
            ...enabled,
            ...taskSensors.added.map(({ name }) => name).filter((name) => binding.has(name)),
        ],
        partial: enabled.some((name) => !chosen.some((sensor) => sensor.name === name)),
        findings: [
            ...sensors.flatMap((sensor) => binding.has(sensor.name) ? (0,judge/* judgeSensor */.oi)(sensor) : (0,judge/* judgeSensor */.oi)(sensor).map(findings/* atMostMinor */.Ss)),
            ...plans.flatMap((plan) => (0,selected_plan/* mayBeStale */.a)(plan) ? (0,judge/* judgeEscalations */.y7)(plan).map(findings/* atMostMinor */.Ss) : (0,judge/* judgeEscalations */.y7)(plan)),
        ],
    };
}
async function progressOf(selected, { workspace, config, request, withhold }, taskSensors) {
    // It reads commands with a shell parser, which a change with no plan is spared.
    const { scheduleTasks } = await Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(1917), __webpack_require__.e(4009), __webpack_require__.e(8750)]).then(__webpack_require__.bind(__webpack_require__, 8750));
    const { plan, link, before } = selected;
    const { change } = workspace;
    const begun = change ? (0,model_change/* changedPaths */.v)(change) : request.github ? 'done' : 'all';
    const isListed = config.plans.runVerification.includes(plan.format);
    const withheld = isListed
        ? withhold(selected)
        : `\`plans.runVerification\` does not list ${(0,words/* code */.aY)(plan.format)}`;
    return {
        plan: plan.path,
        planId: plan.id?.value,
        link,
        approvedBefore: change && before !== undefined && (0,model_plan/* claimsApproval */.ZN)(before),
        tasks: scheduleTasks(selected, begun, withheld).map(({ progress, commands }) => ({
            ...progress,
            sensors: [...new Set(commands.map((command) => taskSensors.nameFor(progress.id, command)))],
        })),
    };
}
async function run(sensors, concurrency, { workspace, request }) {
    if (sensors.length === 0)
        return [];
    const { github, outDir, redactor, signal, listener } = request;
    if (github?.event.privileged) {
        throw new input_error/* InputError */.dz(`Sensors do not run under ${(0,words/* code */.aY)(github.event.name)}, where a pull request's code would reach the repository's secrets.`, {
            fix: 'Run the gate on `pull_request`, and post its saved result from here with `mode: publish`.',
        });
    }
    const { runSensors } = await Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(704)]).then(__webpack_require__.bind(__webpack_require__, 704));
    github?.api.warmUp();
    const { root, files, change } = workspace;
    const results = await runSensors(sensors, {
        root,
        files,
        outDir,
        concurrency,
        // With nothing changed, as when a tag is pushed, every sensor is wanted.
        changedPaths: change?.files.length ? (0,model_change/* changedPaths */.v)(change) : undefined,
        redactor,
        signal,
        listener,
    });
    return results.map((result, index) => sensors[index]?.failOnWarnings ? { ...result, failOnWarnings: true } : result);
}


/***/ }),

/***/ 3613:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verify: () => (/* binding */ verify)
/* harmony export */ });
/* harmony import */ var _athena_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2868);
/* harmony import */ var _athena_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6477);
/* harmony import */ var _model_selected_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1942);
/* harmony import */ var _inquiry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2889);
/* harmony import */ var _verify_plans_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7691);





async function verify(request) {
    const inquiry = await (0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .openInquiry */ .CJ)(request);
    const { config, path, exists } = inquiry.loaded;
    if (!config.sensors.some(({ enabled }) => enabled)) {
        return (0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .conclude */ .Ep)(inquiry, {
            findings: await (0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .weigh */ .vi)([(0,_athena_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .noSensors */ .zT)(path, exists)], inquiry),
            verified: true,
        });
    }
    const withhold = ({ plan }) => (0,_athena_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isEscalated */ .p)(plan) ? 'the plan is ESCALATED' : undefined;
    // With no audit to carry it, an escalation counts against the verification.
    const escalations = inquiry.plans.filter(withhold).flatMap((selected) => {
        const blocked = (0,_athena_status_js__WEBPACK_IMPORTED_MODULE_1__/* .blockedByStatus */ .c)(selected.plan, true);
        return blocked ? [(0,_model_selected_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .mayBeStale */ .a)(selected) ? blocked : { ...blocked, plan: undefined }] : [];
    });
    const verification = await (0,_verify_plans_js__WEBPACK_IMPORTED_MODULE_3__/* .verifyPlans */ .A)({ ...inquiry, config, withhold });
    const findings = await (0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .weigh */ .vi)([...escalations, ...verification.findings], inquiry);
    return (0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .conclude */ .Ep)(inquiry, { ...verification, findings, verified: true });
}


/***/ }),

/***/ 249:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ namesOf),
/* harmony export */   v: () => (/* binding */ changedPaths)
/* harmony export */ });
/** Both names of a rename, else the one path. */
function namesOf(file) {
    return file.previousPath === undefined ? [file.path] : [file.path, file.previousPath];
}
function changedPaths(change) {
    return change.files.flatMap(namesOf);
}


/***/ }),

/***/ 1942:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ mayBeStale)
/* harmony export */ });
/** Only its files tie the plan to the change, so it may be stale and must not block. */
function mayBeStale({ link }) {
    return link === 'files';
}


/***/ })

};
