export const id = 5767;
export const ids = [5767];
export const modules = {

/***/ 1607:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pk: () => (/* binding */ LEFT_OUT),
/* harmony export */   gD: () => (/* binding */ partToJudge),
/* harmony export */   u5: () => (/* binding */ isFastTrack)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7978);

const MAX_TASKS = 3;
const LEFT_OUT = {
    notApplicable: 'A fast-track plan may leave this out (`audit.fastTrack`).',
};
function isFastTrack(plan, config) {
    return config.audit.fastTrack && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .isAutoApproved */ .$9)(plan) && plan.tasks.length <= MAX_TASKS;
}
/** What a condition is to judge: of a fast-track plan, only the tasks that have its field. */
function partToJudge(rule, plan, config) {
    if ((rule !== 'risks' && rule !== 'rollback') || !isFastTrack(plan, config))
        return plan;
    const tasks = plan.tasks.filter((task) => task[rule]);
    return tasks.length > 0 ? { ...plan, tasks } : undefined;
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

/***/ 8319:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ describeRuleSetting),
/* harmony export */   H: () => (/* binding */ applyRuleSetting)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1300);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);


/**
 * A rule's findings as configured: none when it is off, else with its configured severity.
 * A doubt, which the rule itself made milder than usual, may be lowered but is never raised.
 */
function applyRuleSetting(rule, findings, settings) {
    const setting = settings[rule.name];
    if (setting === 'off')
        return [];
    if (setting === undefined)
        return [...findings];
    const severityOf = (finding) => {
        const isDoubt = !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)(finding) && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np)(finding, rule) > 0;
        return isDoubt && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np)(finding, { severity: setting }) > 0 ? finding.severity : setting;
    };
    return findings.map((finding) => ({ ...finding, severity: severityOf(finding) }));
}
/** A sentence that makes a rule's setting visible; undefined when it has none. */
function describeRuleSetting(rule, settings) {
    const setting = settings[rule];
    if (setting === undefined)
        return undefined;
    const key = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`rules.${rule}`);
    return setting === 'off' ? `Turned off by ${key}.` : `Severity set to ${setting} by ${key}.`;
}


/***/ }),

/***/ 2384:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ auditPlans)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _athena_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6477);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(249);
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7978);
/* harmony import */ var _model_selected_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1942);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7337);







async function auditPlans(plans, workspace, config, reaudit) {
    if (plans.length === 0)
        return { audits: [], findings: [] };
    const { auditPlan } = await Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(3292), __webpack_require__.e(1917), __webpack_require__.e(4009), __webpack_require__.e(1707), __webpack_require__.e(1156)]).then(__webpack_require__.bind(__webpack_require__, 1156));
    const context = { config, project: projectOf(workspace) };
    const audited = plans.map((selected) => {
        const { plan, written } = selected;
        const { audit, findings } = auditPlan(written, context);
        const tasks = audit.tasks.map((task, index) => ({
            ...task,
            files: plan.tasks.slice(index, index + 1).flatMap(_model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R8),
        }));
        const rooted = { ...audit, files: (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(plan), tasks };
        const blocked = (0,_athena_status_js__WEBPACK_IMPORTED_MODULE_1__/* .blockedByStatus */ .c)(plan, reaudit);
        if (!blocked)
            return { audit: rooted, findings };
        if ((0,_model_selected_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .mayBeStale */ .a)(selected))
            return { audit: rooted, findings: [blocked, ...findings] };
        return {
            audit: { ...rooted, verdict: 'BLOCKED', checklist: [] },
            findings: [blocked],
        };
    });
    return {
        audits: audited.map(({ audit }) => audit),
        findings: audited.flatMap(({ findings }) => findings),
    };
}
/** Manifests come from the base: a package that the change itself adds is not "already present". */
function projectOf(workspace) {
    const { directory, files, change } = workspace;
    const paths = [...new Set([...files, ...(change ? (0,_model_change_js__WEBPACK_IMPORTED_MODULE_6__/* .changedPaths */ .v)(change) : [])])].filter(_model_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isManifest */ .Y);
    return {
        files: directory === '.'
            ? files
            : files
                .filter((path) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(directory, path))
                .map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(directory, path)),
        manifests: [...(0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .readFiles */ .Ul)(workspace, paths, change?.base)].map(([path, text]) => ({
            path,
            text,
        })),
    };
}


/***/ }),

/***/ 1817:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gate: () => (/* binding */ gate)
});

// EXTERNAL MODULE: ./src/athena/findings.ts
var athena_findings = __webpack_require__(5273);
// EXTERNAL MODULE: ./src/athena/judge.ts
var judge = __webpack_require__(2868);
// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(1300);
// EXTERNAL MODULE: ./src/model/rule.ts
var model_rule = __webpack_require__(1799);
// EXTERNAL MODULE: ./src/model/selected-plan.ts
var selected_plan = __webpack_require__(1942);
// EXTERNAL MODULE: ./src/commands/audit-plans.ts
var audit_plans = __webpack_require__(2384);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/athena/changes/change-rule.ts
var change_rule = __webpack_require__(1000);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(9452);
// EXTERNAL MODULE: ./src/athena/changes/settings-changed.ts
var settings_changed = __webpack_require__(3301);
// EXTERNAL MODULE: ./src/athena/changes/suppression-added.ts
var suppression_added = __webpack_require__(8693);
// EXTERNAL MODULE: ./src/athena/changes/tests/rust-modules.ts
var rust_modules = __webpack_require__(8661);
// EXTERNAL MODULE: ./src/athena/changes/tests/test-files.ts
var test_files = __webpack_require__(9389);
;// CONCATENATED MODULE: ./src/athena/changes/files-to-read.ts






/** The paths whose whole text the rules need, at both ends of the change. */
function filesToRead(files, tree) {
    const changed = files
        .filter((file) => (0,model_change/* namesOf */.e)(file).some(isReadWhole) || (0,suppression_added/* maySuppress */.F)(file))
        .flatMap(model_change/* namesOf */.e);
    // A package or a script in one manifest is judged by what the others hold.
    const manifests = changed.some(manifest/* isManifest */.Y) ? tree.filter(manifest/* isManifest */.Y) : [];
    const modules = (0,rust_modules/* unlinkedModules */.i)({ files, tree }).map(({ path }) => path);
    return [...new Set([...changed, ...manifests, ...modules])];
}
function isReadWhole(path) {
    return (0,test_files/* mayHoldTests */.SE)(path) || (0,manifest/* isManifest */.Y)(path) || (0,settings_changed/* holdsSettings */.c)(path);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/athena/rule-settings.ts
var rule_settings = __webpack_require__(8319);
// EXTERNAL MODULE: ./src/athena/changes/group-by.ts
var group_by = __webpack_require__(1914);
// EXTERNAL MODULE: ./src/athena/changes/plans/coverage.ts
var coverage = __webpack_require__(2858);
// EXTERNAL MODULE: ./src/athena/changes/source/language.ts
var language = __webpack_require__(141);
// EXTERNAL MODULE: ./src/athena/changes/source/words.ts
var source_words = __webpack_require__(6402);
// EXTERNAL MODULE: ./src/athena/changes/tests/read-tests.ts + 8 modules
var read_tests = __webpack_require__(9858);
// EXTERNAL MODULE: ./src/athena/changes/tests/substance.ts
var substance = __webpack_require__(4405);
;// CONCATENATED MODULE: ./src/athena/changes/tests/compare.ts







const ALIKE = 0.6;
/** Bounds the search for rewritten tests, which compares each with each. */
const MOST_COMPARISONS = 250_000;
/** Ways to know a test again, surest first. */
const IDENTITIES = [
    (test) => `${test.file.path}\0${test.name}\0${test.source.text.slice(test.body, test.end)}`,
    (test) => `${test.name}\0${(0,substance/* bodyWords */.Ob)(test).join(' ')}`,
    (test) => `${test.file.path}\0${test.name}`,
    (test) => (0,substance/* bodyWords */.Ob)(test).join(' '),
    (test) => test.name.replace(/^test/i, '').toLowerCase().replace(/[\s_]/g, '') || undefined,
];
function compareTests(diff) {
    const testsIn = (file, path, text) => text !== undefined && (0,test_files/* mayHoldTests */.SE)(path)
        ? (0,read_tests/* readTests */.iv)(path, text).map((test) => Object.assign(test, { file }))
        : [];
    const isHidden = hidingTest(diff);
    const files = diff.files.filter((file) => !isPlainMove(file) || isHidden(file));
    let gone = files.flatMap((file) => file.status === 'added'
        ? []
        : testsIn(file, (0,change_rule/* pathAtBase */.q)(file), diff.before.get((0,change_rule/* pathAtBase */.q)(file))));
    let fresh = files.flatMap((file) => file.status === 'deleted' || isHidden(file)
        ? []
        : testsIn(file, file.path, diff.after.get(file.path)));
    const current = new Map(fresh.map((test) => [test, undefined]));
    const settle = (successorOf) => {
        gone = gone.filter((test) => {
            const successor = successorOf(test);
            if (successor)
                current.set(successor, test);
            return !successor;
        });
        fresh = fresh.filter((test) => !current.get(test));
    };
    for (const identity of IDENTITIES) {
        if (gone.length === 0 || fresh.length === 0)
            return { current, gone };
        const candidates = (0,group_by/* groupBy */.$)(fresh.toReversed(), identity);
        candidates.delete(undefined);
        settle((test) => candidates.get(identity(test))?.pop());
    }
    settle(likenessFinder(fresh, gone.length * fresh.length > MOST_COMPARISONS));
    return { current, gone };
}
function isPlainMove({ path, previousPath, hunks }) {
    return hunks.length === 0 && (0,test_files/* mayHoldTests */.SE)(path) && (0,test_files/* mayHoldTests */.SE)(previousPath ?? '');
}
/** Tests for a rename that drops the test suffix, in a project whose other tests keep theirs. */
function hidingTest({ tree }) {
    let named;
    return ({ path, previousPath }) => {
        if (previousPath === undefined || !(0,test_files/* hasTestName */.iM)(previousPath) || (0,test_files/* hasTestName */.iM)(path))
            return false;
        named ??= new Set(tree.filter(test_files/* hasTestName */.iM).map(language/* languageOf */.e));
        return named.has((0,language/* languageOf */.e)(path));
    };
}
/** Finds the new test that is an old one reworded and edited, and gives each out once. */
function likenessFinder(fresh, nearOnly) {
    const placeOf = ({ path }) => (nearOnly ? (0,test_files/* stemOf */.Vc)(path) : '');
    const unclaimed = (0,group_by/* groupBy */.$)(fresh
        .filter((test) => !(0,substance/* isTrivial */.Cn)(test))
        .map((test) => ({ test, words: new Set((0,substance/* substanceOf */.C6)(test)) })), ({ test }) => placeOf(test));
    return (old) => {
        if ((0,substance/* isTrivial */.Cn)(old))
            return undefined;
        const words = (0,substance/* substanceOf */.C6)(old);
        const candidates = unclaimed.get(placeOf(old)) ?? [];
        const shares = candidates.slice(0, 500).map((candidate) => (0,source_words/* shareIn */.dZ)(words, candidate.words));
        const best = Math.max(...shares);
        return best >= ALIKE ? candidates.splice(shares.indexOf(best), 1)[0]?.test : undefined;
    };
}

;// CONCATENATED MODULE: ./src/athena/changes/judge-change.ts






/** Past this many of a kind, findings are folded into one, which one waiver covers. */
const MOST_OF_A_KIND = 20;
function judgeChange(rules, facts) {
    const change = { ...facts, coverage: (0,coverage/* coverageOf */._5)(facts), tests: compareTests(facts) };
    const settings = facts.config.rules;
    return rules.flatMap((rule) => {
        const setting = settings[rule.name] ?? (rule.follows && settings[rule.follows]);
        const drafts = rule.check(change).map(({ severity = rule.severity, ...problem }) => ({
            ...problem,
            rule: rule.name,
            severity,
        }));
        const findings = (0,rule_settings/* applyRuleSetting */.H)(rule, drafts, { [rule.name]: setting });
        // A package is allowed by name, so each keeps its own finding.
        const kinds = (0,group_by/* groupBy */.$)(findings, (each) => [each.severity, each.plan, each.package].join());
        return [...kinds.values()].flatMap(folded);
    });
}
function folded(findings) {
    const rest = findings.slice(MOST_OF_A_KIND);
    const [first] = rest;
    if (!first || rest.length === 1)
        return findings;
    const folders = [...(0,group_by/* groupBy */.$)(rest, ({ path = '' }) => external_node_path_.posix.dirname(path))]
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([folder, inside]) => `${(0,words/* code */.aY)(`${folder}/`)} (${inside.length})`);
    return [
        ...findings.slice(0, MOST_OF_A_KIND),
        {
            ...first,
            message: `${first.message} The same goes for ${(0,words/* plural */.LS)(rest.length - 1, 'more case')}; with this one, they are in ${(0,words/* listOf */.c3)(folders)}.`,
            subject: rest
                .map(({ path, subject, message }) => `${path}\0${subject ?? message}`)
                .join('\0'),
        },
    ];
}

// EXTERNAL MODULE: ./src/athena/changes/plan-required.ts
var plan_required = __webpack_require__(7370);
// EXTERNAL MODULE: ./src/athena/changes/protected-path.ts
var protected_path = __webpack_require__(4939);
// EXTERNAL MODULE: ./src/athena/changes/tests-removed.ts + 3 modules
var tests_removed = __webpack_require__(5939);
// EXTERNAL MODULE: ./src/athena/changes/tests-skipped.ts
var tests_skipped = __webpack_require__(4581);
// EXTERNAL MODULE: ./src/athena/changes/unfinished-task.ts
var unfinished_task = __webpack_require__(5084);
// EXTERNAL MODULE: ./src/athena/changes/unplanned-change.ts
var unplanned_change = __webpack_require__(6403);
// EXTERNAL MODULE: ./src/host/git.ts
var git = __webpack_require__(3086);
// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
// EXTERNAL MODULE: ./src/plan/locations.ts
var locations = __webpack_require__(6447);
// EXTERNAL MODULE: ./src/plan/outlook.ts
var outlook = __webpack_require__(5716);
// EXTERNAL MODULE: ./src/commands/workspace.ts + 2 modules
var commands_workspace = __webpack_require__(7337);
;// CONCATENATED MODULE: ./src/commands/check-change.ts




















/** Gathers what the change rules need, with a few git processes, and applies them. */
async function checkChange(inquiry) {
    const { request, workspace, loaded, plans } = inquiry;
    const { change, directory } = workspace;
    if (!change || change.files.length === 0)
        return { findings: [], notes: [] };
    const { config } = loaded;
    const isGuarded = (0,path_pattern/* pathMatcher */.k)([...config.scope.protected, ...config.plans.requiredFor]);
    const files = change.files.filter((file) => (0,model_change/* namesOf */.e)(file).some((path) => (0,commands_workspace/* isInside */.FK)(directory, path) || isGuarded(path)));
    const paths = filesToRead(change.files, workspace.files);
    const mayBeExempt = config.plans.requiredFor.length > 0 && config.plans.exemptAuthors.length > 0;
    const facts = {
        files,
        tree: workspace.files,
        before: (0,commands_workspace/* readFiles */.Ul)(workspace, paths, change.base),
        // What earlier steps of a job do to the tree is no part of the pull request.
        after: (0,commands_workspace/* readFiles */.Ul)(workspace, paths, request.github && workspace.tested),
        directory,
        config,
        configPath: loaded.path,
        plans,
        removedPlans: await removedPlans(files, inquiry),
        hashes: hashesOfProtected(files, inquiry),
        author: mayBeExempt ? (await request.github?.reviewedPullRequest())?.author : undefined,
    };
    const outside = change.files.length - files.length;
    return {
        findings: judgeChange(await rulesFor(facts), facts),
        notes: outside > 0
            ? [
                `The change rules did not examine ${(0,words/* plural */.LS)(outside, 'changed file')} outside ${(0,words/* code */.aY)(directory)}.`,
            ]
            : [],
    };
}
/** The rules that need a parser are loaded only for a change that gives them work. */
async function rulesFor({ files, plans, removedPlans: removed, }) {
    const paths = new Set(files.flatMap(model_change/* namesOf */.e));
    const manifests = [...paths].filter(manifest/* isManifest */.Y);
    const rules = [
        unplanned_change/* unplannedChange */.e,
        unfinished_task/* unfinishedTask */.z,
        plan_required/* planRequired */.l,
        tests_removed/* testsRemoved */.cW,
        tests_skipped/* testsSkipped */.e,
        protected_path/* protectedPath */.E,
        settings_changed/* settingsChanged */._,
        suppression_added/* suppressionAdded */.u,
    ];
    if (manifests.length > 0) {
        rules.push((await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(7213)]).then(__webpack_require__.bind(__webpack_require__, 7213))).addedDependency);
    }
    if (manifests.some((path) => (0,manifest/* manifestKind */.Q)(path) === 'package.json')) {
        rules.push((await Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(1917), __webpack_require__.e(3232)]).then(__webpack_require__.bind(__webpack_require__, 3232))).scriptSoftened);
    }
    if (removed.length > 0 || plans.some(({ plan, before }) => before && paths.has(plan.path))) {
        rules.push((await Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(1917), __webpack_require__.e(4009), __webpack_require__.e(2799)]).then(__webpack_require__.bind(__webpack_require__, 2799))).planWeakened);
    }
    return rules;
}
async function removedPlans(files, { request, workspace, loaded, plans }) {
    const { directory } = workspace;
    const isPlace = (0,locations/* planPlaces */.IY)(directory, loaded.config.plans.include);
    const selected = new Set(plans.flatMap(({ plan, before }) => [plan.path, before?.path]));
    const present = new Set(workspace.files);
    // Where plans are named, an edited one that is not selected is still a plan.
    const isGone = ({ status, path }) => status !== 'added' &&
        !selected.has(path) &&
        (status === 'deleted' || request.paths.length === 0);
    const paths = files
        .filter(isGone)
        .map(change_rule/* pathAtBase */.q)
        .filter((path) => isPlace(path) || (path.endsWith('PLAN.md') && (0,locations/* isStrayPlan */.DR)(path, directory, present)));
    if (paths.length === 0)
        return [];
    // A design note is no plan, and one that is still in its tool's folder was only left alone.
    const now = (0,commands_workspace/* readFiles */.Ul)(workspace, files.filter(({ path }) => (0,locations/* homeOf */.lt)(path) && isPlace(path)).map(({ path }) => path));
    const kept = new Set(files
        .filter(({ path }) => now.has(path) && (0,outlook/* mayBePlan */.SO)(path, now.get(path) ?? ''))
        .map(change_rule/* pathAtBase */.q));
    const gone = [
        ...(0,commands_workspace/* readFiles */.Ul)(workspace, paths.filter((path) => !kept.has(path)), workspace.change?.base),
    ].filter(([path, text]) => (0,outlook/* mayBePlan */.SO)(path, text));
    if (gone.length === 0)
        return [];
    const { planAtBase } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(36), __webpack_require__.e(1255), __webpack_require__.e(3944)]).then(__webpack_require__.bind(__webpack_require__, 33));
    return gone.flatMap(([path]) => planAtBase(workspace, path) ?? []);
}
/** A binary file's diff has no lines by which a waiver could know it again. */
function hashesOfProtected(files, { workspace, loaded }) {
    const isProtected = (0,path_pattern/* pathMatcher */.k)(loaded.config.scope.protected);
    const paths = files
        .filter((file) => file.hunks.length === 0 && (0,model_change/* namesOf */.e)(file).some(isProtected))
        .map(({ path }) => path);
    const blobs = (0,git/* readBlobs */.b4)(workspace.root, workspace.tested ?? 'HEAD', paths);
    return new Map([...blobs].map(([path, blob]) => [path, (0,external_node_crypto_.createHash)('sha256').update(blob).digest('hex')]));
}

// EXTERNAL MODULE: ./src/commands/inquiry.ts + 6 modules
var commands_inquiry = __webpack_require__(2889);
// EXTERNAL MODULE: ./src/commands/verify-plans.ts + 1 modules
var verify_plans = __webpack_require__(7691);
;// CONCATENATED MODULE: ./src/commands/gate.ts









async function gate(request) {
    const inquiry = await (0,commands_inquiry/* openInquiry */.CJ)(request);
    const { workspace, loaded, plans } = inquiry;
    const { config } = loaded;
    const audited = await (0,audit_plans/* auditPlans */.u)(plans, workspace, config, true);
    const checked = await checkChange(inquiry);
    const findings = await (0,commands_inquiry/* weigh */.vi)([...audited.findings, ...checked.findings], inquiry);
    // A team may adopt the gate for its plans alone; a config with no sensor is a mistake.
    const hasSensors = config.sensors.some(({ enabled }) => enabled);
    if (!hasSensors && (loaded.exists || plans.length === 0)) {
        const blocked = (0,athena_findings/* withKey */.iC)((0,judge/* noSensors */.zT)(loaded.path, loaded.exists));
        return (0,commands_inquiry/* conclude */.Ep)(inquiry, {
            audits: audited.audits,
            findings: [...findings, blocked],
            notes: checked.notes,
            verified: true,
        });
    }
    // A stale plan's findings do not block the merge, yet they still keep its commands from running.
    const withhold = (selected) => {
        const against = (0,selected_plan/* mayBeStale */.a)(selected) ? audited.findings : findings;
        const objections = against.filter((finding) => finding.plan === selected.plan.path && (0,model_finding/* blocks */.Bv)(finding));
        if (objections.length === 0)
            return undefined;
        const isInDiff = objections.every(({ rule }) => model_rule/* CHANGE_RULES */.PB.some((name) => name === rule));
        return isInDiff ? 'the change does not keep to the plan' : 'the plan did not pass its audit';
    };
    const verification = await (0,verify_plans/* verifyPlans */.A)({ ...inquiry, config, withhold });
    return (0,commands_inquiry/* conclude */.Ep)(inquiry, {
        ...verification,
        audits: audited.audits,
        findings: [...findings, ...verification.findings.map(athena_findings/* withKey */.iC)],
        notes: hasSensors
            ? checked.notes
            : [
                ...checked.notes,
                'No checks are configured. `pantheon-gate init` writes a config with those that it finds.',
            ],
        verified: verification.sensors.length > 0,
    });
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


/***/ })

};
