export const id = 298;
export const ids = [298];
export const modules = {

/***/ 69298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   setUp: () => (/* binding */ setUp)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _commands_execute_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55713);
/* harmony import */ var _commands_reports_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1335);
/* harmony import */ var _host_process_interruption_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(59081);
/* harmony import */ var _host_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89681);
/* harmony import */ var _interview_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15251);
/* harmony import */ var _model_hook_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82070);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38250);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96768);
/* harmony import */ var _report_replay_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83819);
/* harmony import */ var _present_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38872);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9851);













const RECENT_CHANGES = 20;
/** `init` and `interview`. Neither is a verdict, so in text an error stands alone. */
async function setUp(args) {
    const { command, flags, format } = args;
    const request = {
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(flags.directory ?? '.'),
        config: flags.config,
        action: flags.action,
    };
    try {
        return await (command === 'init' ? runInit(request, args) : runInterview(request, args));
    }
    catch (error) {
        if (format !== 'text')
            throw error;
        for (const finding of (0,_commands_execute_js__WEBPACK_IMPORTED_MODULE_2__/* .failedResult */ .N)(error, 'gate').findings) {
            process.stderr.write(`${(0,_present_js__WEBPACK_IMPORTED_MODULE_10__/* .viewFor */ .De)(process.stderr).finding(finding)}\n`);
        }
        return 2;
    }
}
async function runInit(request, { operands, flags, format }) {
    if (operands[0] !== undefined) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(`\`init\` takes no argument, but was given ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(operands[0])}.`, {
            fix: 'Name another folder with `-C`.',
        });
    }
    const [{ init }, { requireNote }, { TEAMS, WORKFLOW_KINDS }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(552), __webpack_require__.e(512), __webpack_require__.e(687)]).then(__webpack_require__.bind(__webpack_require__, 22687)),
        __webpack_require__.e(/* import() */ 552).then(__webpack_require__.bind(__webpack_require__, 70552)),
        __webpack_require__.e(/* import() */ 5).then(__webpack_require__.bind(__webpack_require__, 57005)),
    ]);
    const done = await init({
        ...request,
        team: flags.team === undefined ? undefined : (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_7__/* .oneOf */ .yL)(flags.team, TEAMS, '`--team`'),
        workflow: flags.workflow === undefined
            ? undefined
            : (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_7__/* .oneOf */ .yL)(flags.workflow, WORKFLOW_KINDS, '`--workflow`'),
        hooks: hooksIn(flags.hooks),
        script: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? ''),
        // Some CI services give a job a terminal that nobody watches.
        ask: canAsk(format) && !process.env.CI ? askAlone : undefined,
    });
    if (format === 'json') {
        process.stdout.write(`${JSON.stringify({ ...done, replay: await recentPast(request) }, null, 2)}\n`);
        return 0;
    }
    const view = (0,_present_js__WEBPACK_IMPORTED_MODULE_10__/* .viewFor */ .De)(process.stdout);
    const paragraphs = [
        [
            ...done.written.map((path) => `Wrote ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(path)}`),
            ...done.kept.map((path) => `Kept ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(path)}, which was already there`),
        ],
        done.summary,
        done.notes.map((note) => `Note: ${note}`),
        [
            `Try it with ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(done.command)}${done.written.length > 0 ? ', then commit the files' : ''}.`,
            done.requiredCheck === null
                ? 'No workflow was seen to run the gate; add a step for it.'
                : requireNote(done.requiredCheck),
        ],
    ];
    const blocks = paragraphs.map((lines) => lines.map((line) => `${view.prose(line)}\n`).join(''));
    process.stdout.write(blocks.filter(Boolean).join('\n'));
    const past = await recentPast(request);
    if (past) {
        const title = `What the rules would have said lately, as \`pantheon-gate replay --last ${RECENT_CHANGES}\` shows it:`;
        process.stdout.write(`\n${view.prose(title)}\n\n${(0,_report_replay_js__WEBPACK_IMPORTED_MODULE_9__/* .replayText */ .z)(past, view)}`);
    }
    return 0;
}
function hooksIn(lists) {
    const names = lists?.flatMap((list) => list.trim().split(/\s*[\s,]\s*/)) ?? [];
    return [...new Set(names.map((name) => (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_7__/* .oneOf */ .yL)(name, _model_hook_js__WEBPACK_IMPORTED_MODULE_6__/* .HOOKS */ .r, 'A hook in `--hooks`')))];
}
/** The files are written by now, so a history that is missing or cannot be read is no error. */
async function recentPast({ cwd, config }) {
    const { replay } = await __webpack_require__.e(/* import() */ 476).then(__webpack_require__.bind(__webpack_require__, 16476));
    const past = await replay({ cwd, config, last: RECENT_CHANGES }, () => undefined).catch(() => null);
    return past?.changes.length ? new _host_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_4__/* .Redactor */ .p(process.env).value({ ...past, notes: [] }) : null;
}
function canAsk(format) {
    const { stdin, stdout, env } = process;
    return stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb' && format === 'text';
}
async function askAlone(question, options) {
    const { TerminalDialogue } = await Promise.all(/* import() */[__webpack_require__.e(170), __webpack_require__.e(191)]).then(__webpack_require__.bind(__webpack_require__, 17191));
    return new TerminalDialogue((0,_host_process_interruption_js__WEBPACK_IMPORTED_MODULE_12__/* .interruption */ .Y)()).pick(question, options);
}
async function runInterview(request, { operands, flags, format }) {
    const { stdout, env } = process;
    if (!canAsk(format)) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz('The interview needs a terminal, and has only the `text` format.', {
            fix: 'Run it in one, or run `pantheon-gate init`, which writes the detected config and workflow without questions.',
        });
    }
    const [{ interview }, { TerminalDialogue }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(36), __webpack_require__.e(552), __webpack_require__.e(512), __webpack_require__.e(684)]).then(__webpack_require__.bind(__webpack_require__, 8684)),
        Promise.all(/* import() */[__webpack_require__.e(170), __webpack_require__.e(191)]).then(__webpack_require__.bind(__webpack_require__, 17191)),
    ]);
    const signal = (0,_host_process_interruption_js__WEBPACK_IMPORTED_MODULE_12__/* .interruption */ .Y)();
    const dialogue = new TerminalDialogue(signal);
    const options = Object.entries({
        '-C': flags.directory,
        '--config': flags.config,
        '--action': flags.action,
    }).flatMap(([name, value]) => (value === undefined ? [] : [name, value]));
    dialogue.open();
    const ending = await interview({
        ...request,
        idea: (0,_interview_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .tidy */ .DZ)(operands.join(' ')).replace(/ +/g, ' ') || null,
        dialogue,
        commandFor: (idea) => [
            'pantheon-gate',
            'interview',
            ...options,
            ...(idea?.startsWith('-') ? ['--'] : []),
            ...(idea === null ? [] : [idea]),
        ]
            .map(_model_words_js__WEBPACK_IMPORTED_MODULE_8__/* .shellWord */ .r7)
            .join(' '),
        gate: {
            outDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(request.cwd, flags.out ?? _commands_reports_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_OUT_DIR */ .vx),
            config: flags.config,
            redactor: new _host_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_4__/* .Redactor */ .p(env),
            listener: new _progress_js__WEBPACK_IMPORTED_MODULE_11__/* .LiveProgress */ .I(stdout),
            signal,
        },
    });
    dialogue.close(ending);
    return ending.exitCode;
}


/***/ }),

/***/ 15251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ tidy),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   s$: () => (/* binding */ jsonText),
/* harmony export */   tF: () => (/* binding */ slugOf)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54285);

const LONGEST_SLUG = 28;
/** What a person typed, on one line and free of anything that could drive a terminal. */
function tidy(text) {
    return (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutControls */ .DJ)(text)
        .replace(/[\t\n\u2028\u2029]+/g, ' ')
        .trim();
}
function wordsOf(text) {
    const spaced = text
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .replace(/([a-z])([A-Z])/g, '$1 $2');
    return spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
}
/** The first words of a text, as a name that is safe in any path. */
function slugOf(text) {
    const slug = wordsOf(text).join('-');
    if (slug.length <= LONGEST_SLUG)
        return slug || 'change';
    return slug
        .slice(0, LONGEST_SLUG + 1)
        .replace(/(-(an?|and|the|to|of|for|in|by|with))*-[^-]*$/, '');
}
function sentence(text) {
    return /[.!?]$/.test(text) ? text : `${text}.`;
}
/** The items of a typed list: between commas, else between spaces. */
function itemsOf(text) {
    return text
        .split(text.includes(',') ? ',' : / +/)
        .map((item) => item.trim().replace(/^`(.+)`$/, '$1'))
        .filter((item) => item !== '' && item !== 'and');
}
/** JSON laid out as formatters leave it, since a project's own checks may look at the file. */
function jsonText(value) {
    const text = JSON.stringify(value, null, 2).replace(/^(.*\[)\n((?: +".*\n)+) *(\],?)$/gm, (whole, opening, items, closing) => {
        const line = opening + items.trim().split(/\n +/).join(' ') + closing;
        return line.length <= 80 ? line : whole;
    });
    return `${text}\n`;
}


/***/ }),

/***/ 83819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ replayMarkdown),
/* harmony export */   z: () => (/* binding */ replayText)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96768);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47923);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54285);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87496);





const CHANGE_COLUMNS = ['Commit', 'Date', 'Verdict', 'Rules', 'Subject'];
const RULE_COLUMNS = ['Rule', 'Blocks', 'Needs review', 'Remarks'];
function replayText(replay, view) {
    const changes = aligned([CHANGE_COLUMNS, ...replay.changes.map(changeRow)]).map((line) => line.replace(/FAIL|PASS(?:, needs review)?/, (outcome) => view.word(outcome)));
    const rules = ruleRows(replay);
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(changes.join('\n'), blockLines(replay)
        .map((line) => view.prose(line))
        .join('\n'), rules.length > 0 && aligned([RULE_COLUMNS, ...rules]).join('\n'), ...[...replay.notes, tally(replay)].map((line) => view.prose(line)))}\n`;
}
function replayMarkdown(replay) {
    const rules = ruleRows(replay);
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(...[tally(replay), ...replay.notes].map(_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(CHANGE_COLUMNS, replay.changes.map((change) => changeRow(change).map(_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn))), blockLines(replay)
        .map((line) => `- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(line)}`)
        .join('\n'), rules.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(RULE_COLUMNS, rules))}\n`;
}
function changeRow(change) {
    const { commit, date, subject, findings } = change;
    const matters = (finding) => change.verdict === 'FAIL' ? (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(finding) : finding.review;
    const rules = new Set(findings.filter(matters).map(({ rule }) => rule));
    return [commit.slice(0, 7), date, (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeOf */ .sG)(change), [...rules].join(', '), (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(subject, 60)];
}
/** The first reason for each block. */
function blockLines({ changes }) {
    return changes.flatMap(({ commit, findings }) => {
        const first = findings.find(_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv);
        const place = first?.path ? ` ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(first)}` : '';
        return first ? `${commit.slice(0, 7)}${place}: ${first.message}` : [];
    });
}
function ruleRows({ totals }) {
    return totals.rules.map((each) => [each.rule, each.blocks, each.reviews, each.remarks].map(String));
}
function tally({ totals: { changes, failed, needsReview } }) {
    return `Of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(changes, 'change')}, ${failed} would have failed and ${needsReview} would have needed review. No check was run.`;
}
function aligned(rows) {
    const widthOf = (column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
    const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
    return rows.map((row) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .safe */ .g)(row
        .map((text, column) => text.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd()));
}


/***/ })

};
