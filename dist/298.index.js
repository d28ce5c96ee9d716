export const id = 298;
export const ids = [298];
export const modules = {

/***/ 9298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   setUp: () => (/* binding */ setUp)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _commands_execute_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13);
/* harmony import */ var _commands_reports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1281);
/* harmony import */ var _host_process_interruption_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9081);
/* harmony import */ var _host_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2079);
/* harmony import */ var _interview_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5251);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8250);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6768);
/* harmony import */ var _present_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8872);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9851);










/** `init` and `interview`. Neither is a verdict, so in text an error stands alone. */
async function setUp(args) {
    const { command, flags, format } = args;
    const request = {
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(flags.directory ?? '.'),
        config: flags.config,
        action: flags.action,
    };
    try {
        return await (command === 'init' ? runInit(request, args) : runInterview(request, args));
    }
    catch (error) {
        if (format !== 'text')
            throw error;
        for (const finding of (0,_commands_execute_js__WEBPACK_IMPORTED_MODULE_1__/* .failedResult */ .N)(error, 'gate').findings) {
            process.stderr.write(`${(0,_present_js__WEBPACK_IMPORTED_MODULE_7__/* .viewFor */ .De)(process.stderr).finding(finding)}\n`);
        }
        return 2;
    }
}
async function runInit(request, { operands, flags, format }) {
    if (operands[0] !== undefined) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`\`init\` takes no argument, but was given ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(operands[0])}.`, {
            fix: 'Name another folder with `-C`.',
        });
    }
    const [{ init }, { requireNote }, { TEAMS }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(502), __webpack_require__.e(644), __webpack_require__.e(557)]).then(__webpack_require__.bind(__webpack_require__, 8557)),
        Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(502)]).then(__webpack_require__.bind(__webpack_require__, 1502)),
        __webpack_require__.e(/* import() */ 5).then(__webpack_require__.bind(__webpack_require__, 7005)),
    ]);
    const done = await init({
        ...request,
        team: flags.team === undefined ? undefined : (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_5__/* .oneOf */ .yL)(flags.team, TEAMS, '`--team`'),
        // Some CI services give a job a terminal that nobody watches.
        ask: canAsk(format) && !process.env.CI ? askAlone : undefined,
    });
    if (format === 'json') {
        process.stdout.write(`${JSON.stringify(done, null, 2)}\n`);
        return 0;
    }
    const view = (0,_present_js__WEBPACK_IMPORTED_MODULE_7__/* .viewFor */ .De)(process.stdout);
    const paragraphs = [
        [
            ...done.written.map((path) => `Wrote ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(path)}`),
            ...done.kept.map((path) => `Kept ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(path)}, which was already there`),
        ],
        done.summary,
        done.notes.map((note) => `Note: ${note}`),
        [
            `Try it with \`pantheon-gate\`${done.written.length > 0 ? ', then commit the files' : ''}.`,
            done.requiredCheck === null
                ? 'No workflow was seen to run the gate; add a step for it.'
                : requireNote(done.requiredCheck),
        ],
    ];
    const blocks = paragraphs.map((lines) => lines.map((line) => `${view.prose(line)}\n`).join(''));
    process.stdout.write(blocks.filter(Boolean).join('\n'));
    return 0;
}
function canAsk(format) {
    const { stdin, stdout, env } = process;
    return stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb' && format === 'text';
}
async function askAlone(question, options) {
    const { TerminalDialogue } = await Promise.all(/* import() */[__webpack_require__.e(170), __webpack_require__.e(191)]).then(__webpack_require__.bind(__webpack_require__, 7191));
    return new TerminalDialogue((0,_host_process_interruption_js__WEBPACK_IMPORTED_MODULE_9__/* .interruption */ .Y)()).pick(question, options);
}
async function runInterview(request, { operands, flags, format }) {
    const { stdout, env } = process;
    if (!canAsk(format)) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz('The interview needs a terminal, and has only the `text` format.', {
            fix: 'Run it in one, or run `pantheon-gate init`, which writes the detected config and workflow without questions.',
        });
    }
    const [{ interview }, { TerminalDialogue }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(36), __webpack_require__.e(502), __webpack_require__.e(644), __webpack_require__.e(684)]).then(__webpack_require__.bind(__webpack_require__, 8684)),
        Promise.all(/* import() */[__webpack_require__.e(170), __webpack_require__.e(191)]).then(__webpack_require__.bind(__webpack_require__, 7191)),
    ]);
    const signal = (0,_host_process_interruption_js__WEBPACK_IMPORTED_MODULE_9__/* .interruption */ .Y)();
    const dialogue = new TerminalDialogue(signal);
    const options = Object.entries({
        '-C': flags.directory,
        '--config': flags.config,
        '--action': flags.action,
    }).flatMap(([name, value]) => (value === undefined ? [] : [name, value]));
    dialogue.open();
    const ending = await interview({
        ...request,
        idea: (0,_interview_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .tidy */ .DZ)(operands.join(' ')).replace(/ +/g, ' ') || null,
        dialogue,
        commandFor: (idea) => [
            'pantheon-gate',
            'interview',
            ...options,
            ...(idea?.startsWith('-') ? ['--'] : []),
            ...(idea === null ? [] : [idea]),
        ]
            .map(_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r7)
            .join(' '),
        gate: {
            outDir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(request.cwd, flags.out ?? _commands_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_OUT_DIR */ .vx),
            config: flags.config,
            redactor: new _host_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_3__/* .Redactor */ .p(env),
            listener: new _progress_js__WEBPACK_IMPORTED_MODULE_8__/* .LiveProgress */ .I(stdout),
            signal,
        },
    });
    dialogue.close(ending);
    return ending.exitCode;
}


/***/ }),

/***/ 5251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ tidy),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   s$: () => (/* binding */ jsonText),
/* harmony export */   tF: () => (/* binding */ slugOf)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4285);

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


/***/ })

};
