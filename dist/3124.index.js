export const id = 3124;
export const ids = [3124];
export const modules = {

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
