export const id = 7126;
export const ids = [7126];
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

/***/ 7126:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge_judge)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/athena/findings.ts
var athena_findings = __webpack_require__(5273);
// EXTERNAL MODULE: ./src/athena/judge.ts
var judge = __webpack_require__(2868);
// EXTERNAL MODULE: ./src/athena/verdict.ts
var verdict = __webpack_require__(8338);
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__(3285);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/report/markdown.ts
var report_markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/model/rule.ts
var rule = __webpack_require__(1799);
// EXTERNAL MODULE: ./src/model/sensor.ts
var sensor = __webpack_require__(4439);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/report/read-verify-report.ts





const FACT = /^\s*[-*] \*\*([^*]+?):?\*\*:?(.*)$/;
const ASK_AGAIN = 'Run Apollo again with `pantheon-gate verify`, then judge the report that it writes.';
/** Whether a file is a verify report, however damaged, and so may have a judgment appended. */
function isVerifyReport(path, text) {
    return (text.trim() === '' ||
        /verify.report[^/\\]*$/i.test(path) ||
        /^(#+ +(VERIFY REPORT|Sensor Results)|\[APOLLO-BLOCKED)/im.test(text));
}
/** The report up to an earlier judgment, with any fence that a cut left open closed again. */
function withoutJudgment(text) {
    const { lines, openFence } = scan(text);
    const end = lines.findIndex((line) => !line.fenced && /^#{1,3} +Athena Judge?ment\s*$/i.test(line.text));
    const kept = end < 0 ? [text.trimEnd(), openFence ?? ''] : lines.slice(0, end).map((line) => line.text);
    return kept.join('\n').trimEnd();
}
/** Reads back what Apollo wrote in a VERIFY-REPORT.md that holds no judgment. */
function readSensorSection(path, text) {
    const { lines } = scan(text);
    const own = lines.filter(({ fenced }) => !fenced);
    const start = own.findIndex((line) => /^#{1,3} +Sensor Results/i.test(line.text));
    const [header, , ...rows] = start < 0
        ? []
        : sectionAfter(own, start).filter((line) => line.text.includes('|') && !FACT.test(line.text));
    const blocked = own.find((line) => /^\W*\[(APOLLO|ATHENA)-BLOCKED/.test(line.text));
    if (blocked || !header || rows.length === 0) {
        throw new input_error/* InputError */.dz('[ATHENA-BLOCKED: Apollo output missing] The report has no sensor results to judge.', {
            path,
            line: blocked?.number ?? own[start]?.number ?? 1,
            fix: ASK_AGAIN,
        });
    }
    const columns = cellsOf(header).map((title) => title.toLowerCase());
    const details = detailsByName(lines);
    const sensors = rows.map((row) => {
        const cells = cellsOf(row);
        const sensor = readRow((column) => cells[columns.indexOf(column)] ?? '');
        if (typeof sensor === 'string')
            throw malformed(path, row, sensor);
        return withDetails(sensor, details.get(sensor.name) ?? []);
    });
    for (const [name, [heading]] of details) {
        if (heading &&
            !sensors.some((sensor) => sensor.name === name && heading.text.includes(sensor.status))) {
            throw malformed(path, heading, `the details of ${(0,words/* code */.aY)(name)} disagree with the table`);
        }
    }
    const [count] = factsOf(own, 'Sensors');
    if (count && (parseInt(count.text, 10) !== sensors.length || details.size !== sensors.length)) {
        throw malformed(path, count, 'it does not hold all the sensors that it counts');
    }
    return {
        sensors,
        faults: factsOf(own, 'Fault in the change').map(readFault),
        partial: count?.text.includes('partial') ?? false,
        escalatedTasks: factsOf(own, 'Escalated task').map(({ text, number }) => ({
            id: plain(text),
            line: number,
        })),
    };
}
function readFault({ text }) {
    const [, name, message = text] = /^ `([\w-]+)` (.*)$/.exec(text) ?? [];
    return {
        rule: rule/* CHANGE_RULES */.PB.find((rule) => rule === name) ?? 'blocked',
        severity: 'MAJOR',
        message: plain(message),
        action: 'Mend it, and run `pantheon-gate gate` again.',
    };
}
function malformed(path, line, why) {
    return new input_error/* InputError */.dz(`[ATHENA-BLOCKED: Apollo output missing] The sensor section is malformed: ${why}.`, {
        path,
        line: line.number,
        fix: ASK_AGAIN,
    });
}
function scan(text) {
    let openFence;
    const lines = text.split('\n').map((line, index) => {
        const [, ticks = '', rest = ''] = /^ {0,3}(`{3,}|~{3,})(.*)$/.exec(line) ?? [];
        const wasOpen = openFence !== undefined;
        if (openFence === undefined)
            openFence = ticks && !rest.includes('`') ? ticks : undefined;
        else if (ticks.startsWith(openFence) && rest.trim() === '')
            openFence = undefined;
        return { text: line, number: index + 1, fenced: wasOpen || openFence !== undefined };
    });
    return { lines, openFence };
}
function sectionAfter(lines, start) {
    const end = lines.findIndex((line, index) => index > start && !line.fenced && /^#{1,3} /.test(line.text));
    return lines.slice(start + 1, end < 0 ? undefined : end);
}
function cellsOf({ text }) {
    const cells = text
        .trim()
        .replace(/^\||(?<!\\)\|$/g, '')
        .split(/(?<!\\)\|/);
    return cells.map((content) => plain(content.replaceAll('\\|', '|')));
}
function plain(markdown) {
    const unescaped = (text) => text.replace(/\\(\W|_)|\*\*|\u200b/g, '$1').replaceAll('&lt;', '<');
    return (0,report_markdown/* segments */.JF)(markdown)
        .map(({ text, isCode }) => (isCode ? text : unescaped(text)))
        .join('')
        .trim();
}
/** The row's sensor, or what is wrong with the row. */
function readRow(cell) {
    const name = cell('sensor');
    const status = sensor/* SENSOR_STATUSES */.ww.find((known) => known ===
        cell('status')
            .replace(/^[^A-Za-z]+/, '')
            .toUpperCase());
    const exitCode = /^-?\d+$/.test(cell('exit code')) ? Number(cell('exit code')) : null;
    if (!name)
        return 'a row names no sensor';
    if (!status)
        return `the status of ${(0,words/* code */.aY)(name)} is none of ${sensor/* SENSOR_STATUSES */.ww.join(', ')}`;
    if ((status === 'PASS' && exitCode !== 0) || (status === 'SKIP' && exitCode)) {
        return `${(0,words/* code */.aY)(name)} is ${status} with the exit code ${exitCode ?? 'missing'}`;
    }
    return {
        ...(0,sensor/* resultWithoutRun */.Nu)({ name, command: cell('command'), cwd: '.' }, 'SKIP', ''),
        status,
        exitCode,
        reason: undefined,
        failureClass: sensor/* FAILURE_CLASSES */.CJ.find((known) => known === cell('failure class')) ??
            (status === 'SENS-FAIL' ? status : null),
    };
}
/** Each "### name — status" heading with the lines under it. */
function detailsByName(lines) {
    const details = new Map();
    lines.forEach((line, index) => {
        const name = line.fenced
            ? undefined
            : /^### (.+) [—–-] \W*(?:PASS|RESULT-FAIL|SENS-FAIL|SKIP)\s*$/.exec(line.text)?.[1];
        if (name !== undefined)
            details.set(plain(name), [line, ...sectionAfter(lines, index)]);
    });
    return details;
}
function factsOf(lines, label) {
    return lines.flatMap((line) => {
        const [, found, value = ''] = (!line.fenced && FACT.exec(line.text)) || [];
        return found === label ? [{ ...line, text: value }] : [];
    });
}
function withDetails(sensor, lines) {
    const values = (label) => factsOf(lines, label).map(({ text }) => plain(text));
    const located = (label, level) => factsOf(lines, label).map(({ text }) => readDiagnostic(text, level));
    const warnings = located('Blocking warning', 'warning');
    return {
        ...sensor,
        stdout: streamOf(lines, 'stdout'),
        stderr: streamOf(lines, 'stderr'),
        diagnostics: [...located('Error', 'error'), ...warnings],
        failedTests: values('Failed test'),
        reason: values('Reason')[0],
        attempts: Number(values('Attempts')[0]) || undefined,
        ranNoTests: values('Tests run')[0] === 'none' || undefined,
        failOnWarnings: warnings.length > 0 || undefined,
        reportProblems: values('Report').flatMap((value) => {
            const [, report, problem] = /^(.+) is (missing|stale|malformed)$/.exec(value) ?? [];
            return report ? [{ report, problem }] : [];
        }),
    };
}
function readDiagnostic(markdown, level) {
    const [place, message] = (0,report_markdown/* segments */.JF)(markdown).filter(({ isCode }) => isCode);
    const [, path = '', line, column] = /^(.*?)(?::(\d+))?(?::(\d+))?$/.exec(place?.text ?? '') ?? [];
    return {
        path,
        line: Number(line) || null,
        column: Number(column) || null,
        level,
        message: message?.text ?? '',
    };
}
function streamOf(lines, label) {
    const [start] = factsOf(lines, label);
    const after = start ? lines.filter(({ number }) => number > start.number) : [];
    const end = after.findIndex((line) => !line.fenced && (FACT.test(line.text) || line.text.startsWith('---')));
    const body = after.slice(0, end < 0 ? undefined : end);
    const fenced = body.filter((line) => line.fenced);
    return (fenced.length > 0 ? fenced.slice(1, -1) : body)
        .map(({ text }) => text)
        .filter((text) => text.trim())
        .slice(0, 50);
}

// EXTERNAL MODULE: ./src/report/verify-report.ts
var verify_report = __webpack_require__(3180);
;// CONCATENATED MODULE: ./src/commands/judge.ts









/** Judges the sensor section of a VERIFY-REPORT.md, and appends the judgment to that file. */
function judge_judge({ cwd, paths, github }) {
    const [path, ...others] = paths;
    if (path === undefined || others.length > 0) {
        throw new input_error/* InputError */.dz('`judge` takes one report.', {
            fix: 'Name it, as in `pantheon-gate judge VERIFY-REPORT.md`; in the Action, with the `results` input.',
        });
    }
    const file = (0,external_node_path_.resolve)(cwd, path);
    const text = (0,files/* readText */.yR)(file, path);
    if (text === undefined) {
        throw new input_error/* InputError */.dz('[ATHENA-BLOCKED: Apollo output missing] The report does not exist.', {
            path,
            fix: 'Run Apollo with `pantheon-gate verify`, which writes it.',
        });
    }
    const facts = withoutJudgment(text);
    const section = (0,input_error/* attempt */.CD)(() => readSensorSection(path, facts));
    const findings = section instanceof input_error/* InputError */.dz
        ? [(0,athena_findings/* blockedBy */.yJ)(section)]
        : [
            ...section.sensors.flatMap(judge/* judgeSensor */.oi),
            ...section.faults,
            ...section.escalatedTasks.map((task) => (0,judge/* escalatedTask */.Q4)(path, task)),
        ];
    const result = (0,verdict/* decide */.L)({
        mode: 'judge',
        createdAt: new Date().toISOString(),
        commits: { head: github?.event.head },
        ...(section instanceof input_error/* InputError */.dz
            ? {}
            : { sensors: section.sensors, partial: section.partial }),
        findings: findings.map(athena_findings/* withKey */.iC),
        verified: true,
    });
    if (isVerifyReport(path, text))
        (0,files/* writeText */.x3)(file, `${(0,report_markdown/* blocksOf */.SH)(facts, (0,verify_report/* judgmentSection */.U7)(result))}\n`);
    return result;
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
