export const id = 286;
export const ids = [286];
export const modules = {

/***/ 11506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ki: () => (/* binding */ askedFormat),
/* harmony export */   lR: () => (/* binding */ readArguments),
/* harmony export */   sF: () => (/* binding */ choicesIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38250);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77774);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96768);




const COMMANDS = [..._model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .MODES */ .FN, 'replay', 'hook', 'init', 'interview', 'explain'];
const FORMATS = ['text', 'json', 'markdown', 'sarif'];
const OPTIONS = {
    format: { type: 'string' },
    out: { type: 'string' },
    config: { type: 'string' },
    'config-from': { type: 'string' },
    base: { type: 'string' },
    sensor: { type: 'string', multiple: true },
    'no-trials': { type: 'boolean' },
    reaudit: { type: 'boolean' },
    'expected-results': { type: 'string' },
    last: { type: 'string' },
    name: { type: 'string' },
    action: { type: 'string' },
    team: { type: 'string' },
    hooks: { type: 'string', multiple: true },
    workflow: { type: 'string' },
    directory: { type: 'string', short: 'C' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
};
const SEE_HELP = '`pantheon-gate --help` lists them all.';
function readArguments(args) {
    checkOptions(args);
    const { values, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args, options: OPTIONS, allowPositionals: true });
    const format = (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(values.format ?? 'text', FORMATS, '`--format`');
    const [first, ...rest] = positionals;
    if (first === 'help')
        values.help = true;
    const command = COMMANDS.find((known) => known === first);
    if (command)
        return { command, operands: rest, format, flags: values };
    if (first !== undefined && !/[./\\]/.test(first) && !values.help) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`There is no command ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(first)}.`, {
            fix: `The nearest is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .pA)(first, COMMANDS) ?? '')}; ${SEE_HELP}`,
        });
    }
    return { command: 'gate', operands: positionals, format, flags: values };
}
/** The format that was asked for, even among arguments that are otherwise unusable. */
function askedFormat(args) {
    const { format } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args, options: { format: OPTIONS.format }, strict: false }).values;
    return FORMATS.find((known) => known === format) ?? 'text';
}
/** Says what parseArgs would, in the product's own voice. */
function checkOptions(args) {
    for (const token of (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
        if (token.kind !== 'option')
            continue;
        const name = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(token.rawName);
        if (!Object.hasOwn(OPTIONS, token.name)) {
            const known = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .pA)(token.name, Object.keys(OPTIONS));
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`There is no option ${name}.`, {
                fix: `The nearest is \`--${known}\`; ${SEE_HELP}`,
            });
        }
        const takesValue = OPTIONS[token.name].type === 'string';
        const hasValue = Boolean(token.value) && (token.inlineValue || !token.value?.startsWith('-'));
        if (takesValue && !hasValue) {
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${name} needs a value.`, { fix: 'Give it one, or drop it.' });
        }
        if (!takesValue && token.inlineValue) {
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${name} takes no value.`, { fix: 'Give it alone, or drop it.' });
        }
    }
}
/** What the flags say about any run of the gate, a hook's included. */
function choicesIn(flags) {
    return {
        config: flags.config,
        configFrom: (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(flags['config-from'] ?? 'base', ['base', 'head'], '`--config-from`'),
        base: flags.base,
        sensors: flags.sensor?.flatMap((names) => names.split(',')) ?? [],
        trials: !flags['no-trials'],
    };
}


/***/ }),

/***/ 96286:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/commands/execute.ts + 20 modules
var execute = __webpack_require__(55713);
// EXTERNAL MODULE: ./src/commands/post.ts + 2 modules
var post = __webpack_require__(80357);
// EXTERNAL MODULE: ./src/commands/reports.ts + 1 modules
var reports = __webpack_require__(1335);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/github/github.ts
var github = __webpack_require__(53264);
// EXTERNAL MODULE: ./src/host/process/interruption.ts
var interruption = __webpack_require__(59081);
// EXTERNAL MODULE: ./src/host/secrets/redactor.ts + 6 modules
var redactor = __webpack_require__(89681);
// EXTERNAL MODULE: ./src/model/hook.ts
var hook = __webpack_require__(82070);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/result.ts + 1 modules
var model_result = __webpack_require__(77774);
// EXTERNAL MODULE: ./src/model/version.ts + 1 modules
var version = __webpack_require__(72516);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(11506);
// EXTERNAL MODULE: ./src/athena/rules.ts + 2 modules
var rules = __webpack_require__(63490);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
;// CONCATENATED MODULE: ./src/cli/explain.ts



const WIDTH = 88;
/** One rule, by its name or its condition's number; without either, the list of all. */
function explain(wanted) {
    if (wanted === undefined) {
        return rules/* RULES */.y0.map(({ name, severity, summary }) => `${name.padEnd(22)} ${severity.padEnd(8)} ${summary}\n`).join('');
    }
    const rule = rules/* RULES */.y0.find(({ name, number }) => name === wanted.toLowerCase() || String(number) === wanted);
    if (!rule) {
        const known = (0,words/* nearest */.pA)(wanted, rules/* RULES */.y0.map(({ name }) => name));
        throw new input_error/* InputError */.dz(`There is no rule ${(0,words/* code */.aY)(wanted)}.`, {
            fix: `The nearest is ${(0,words/* code */.aY)(known ?? '')}; \`pantheon-gate explain\` lists them all.`,
        });
    }
    const { name, number, severity, summary, reason, example } = rule;
    const paragraphs = [
        `${name} (${number ? `condition ${number}, ` : ''}${severity})`,
        wrap(summary),
        wrap(reason),
        `Failing:\n${indent(example.failing)}`,
        `Mended:\n${indent(example.mended)}`,
    ];
    return `${paragraphs.join('\n\n')}\n`;
}
function wrap(text) {
    return text.replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, 'g'), '$1\n').trimEnd();
}
function indent(text) {
    return text.replace(/^/gm, '    ');
}

;// CONCATENATED MODULE: ./src/cli/help.ts
const HELP = `Pantheon Gate: is the plan sound, did the change keep to it, and do the checks pass?

Usage: pantheon-gate [COMMAND] [OPTIONS]

Commands
  gate [PLAN...]      Audit the change's plans, check the change, run the sensors (default)
  inspect [PLAN...]   Audit the plans and check the change; needs no config, and runs no code
  audit [PLAN...]     Hold plans to the eleven conditions; writes AUDIT.md
  verify [PLAN...]    Run the sensors and the due tasks' commands; writes VERIFY-REPORT.md
  judge REPORT        Judge the sensor section of a VERIFY-REPORT.md
  publish RESULT...   Merge saved results into one verdict; in a workflow, post it
  replay              Show what the rules would have said about the last merged changes
  hook NAME           Judge for claude, codex or cursor before it stops, or as git's pre-push
  init                Add the gate to the CI that is there, else write a config and a workflow
  interview [IDEA]    Apollo Mode: answer a few questions, then build the gate or the IDEA
  explain [RULE]      Say why a rule exists, with a failing and a mended example

Options
  -C DIR                   Work in DIR (default: the nearest folder with a config)
  --base REF               Compare with REF (default: the remote's default branch)
  --config FILE            Use FILE (default: .pantheon/config.json)
  --config-from base|head  Read the config at the base (default) or in the working tree
  --sensor NAME            Run only this sensor; may be repeated
  --no-trials              gate: do not rerun sensors on mixes of the base and the head
  --reaudit                Audit a plan that says it is approved or finished
  --format FORMAT          text (default), json, markdown or sarif
  --out DIR                Write reports and logs to DIR (default: .pantheon/reports)
  --expected-results N     publish: fail with fewer than N results
  --last N                 replay: how many changes (default: 50)
  --name NAME              publish: keep this gate's comment apart from others
  --action REF             init, interview: what the workflow names in \`uses\`
  --team KIND              init: with-person or no-person, which sets \`review.required\`
  --workflow KIND          init: last-job in the CI that is there (default), or separate
  --hooks LIST             init: install these of claude, codex, cursor and pre-push
  -h, --help               Show this help
  -v, --version            Show the version

Exit codes: 0 PASS or APPROVED, 1 FAIL or REJECTED, 2 blocked or unusable input.
`;

// EXTERNAL MODULE: ./src/cli/present.ts + 1 modules
var present = __webpack_require__(38872);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/project-folder.ts
var project_folder = __webpack_require__(50332);
;// CONCATENATED MODULE: ./src/cli/main.ts


















async function runCli(args) {
    process.stdout.on('error', failToPrint);
    process.stderr.on('error', () => undefined);
    try {
        return await dispatch((0,cli_arguments/* readArguments */.lR)(args));
    }
    catch (error) {
        await (0,present/* present */.Eb)((0,execute/* failedResult */.N)(error, 'gate'), (0,cli_arguments/* askedFormat */.Ki)(args));
        // To an agent's tool, 2 would mean that the agent must go on.
        return hook/* AGENTS */.jw.some((agent) => args.join(' ').includes(`hook ${agent}`)) ? 1 : 2;
    }
}
function failToPrint(error) {
    // A reader such as `head` may leave early; the exit code still holds.
    if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED')
        return;
    process.stderr.write(`The result could not be printed: ${error.message}\n`);
    process.on('exit', () => (process.exitCode = 2));
}
async function dispatch(args) {
    const { command, operands, flags, format } = args;
    if (flags.help || flags.version) {
        process.stdout.write(flags.help ? HELP : `${version/* VERSION */.x}\n`);
        return 0;
    }
    if (command === 'explain') {
        process.stdout.write(explain(operands[0]));
        return 0;
    }
    if (command === 'init' || command === 'interview') {
        return (await __webpack_require__.e(/* import() */ 298).then(__webpack_require__.bind(__webpack_require__, 69298))).setUp(args);
    }
    if (command === 'hook')
        return (await __webpack_require__.e(/* import() */ 368).then(__webpack_require__.bind(__webpack_require__, 13368))).runHook(args);
    if (command === 'replay')
        return (await __webpack_require__.e(/* import() */ 919).then(__webpack_require__.bind(__webpack_require__, 57919))).showReplay(args);
    const result = await run(command, args);
    await (0,present/* present */.Eb)(result, format);
    return (0,model_result/* exitCodeOf */.FO)(result);
}
async function run(mode, { operands, flags, format }) {
    const here = (0,external_node_path_.resolve)(flags.directory ?? '.');
    // Run from a folder inside the project, the gate must not pass for want of its config.
    const looksUp = flags.directory === undefined &&
        flags.config === undefined &&
        mode !== 'judge' &&
        mode !== 'publish';
    const cwd = looksUp ? (0,project_folder/* projectFolder */.K)(here) : here;
    const github = mode === 'publish' ? workflowGitHub() : undefined;
    const result = await (0,execute/* execute */.g)({
        mode,
        ci: github?.event,
        github,
        cwd,
        paths: cwd === here ? operands : operands.map((path) => (0,external_node_path_.resolve)(here, path)),
        outDir: flags.out === undefined ? (0,external_node_path_.resolve)(cwd, reports/* DEFAULT_OUT_DIR */.vx) : (0,external_node_path_.resolve)(here, flags.out),
        ...(0,cli_arguments/* choicesIn */.sF)(flags),
        reaudit: flags.reaudit ?? false,
        expectedResults: (0,input_error/* positiveInteger */.Cq)(flags['expected-results'], '`--expected-results`'),
        redactor: new redactor/* Redactor */.p(process.env),
        listener: main_progress(format),
        signal: mode === 'gate' || mode === 'verify' ? (0,interruption/* interruption */.Y)() : undefined,
    });
    if (github) {
        const { notices, warnings } = await (0,post/* post */.b)(result, github, {
            name: flags.name,
            comment: true,
            checkRun: true,
        });
        for (const line of [...notices, ...warnings])
            process.stderr.write(`${line}\n`);
    }
    return result;
}
/** GitHub, when the command runs in a workflow step that was given a token. */
function workflowGitHub() {
    const { GITHUB_EVENT_PATH, GITHUB_TOKEN } = process.env;
    if (!GITHUB_EVENT_PATH || !GITHUB_TOKEN)
        return undefined;
    return new github/* GitHub */.g((0,github_event/* readEvent */.j)(process.env), GITHUB_TOKEN);
}
function main_progress(format) {
    const { stderr } = process;
    if (stderr.isTTY && process.env.TERM !== 'dumb')
        return new progress/* LiveProgress */.I(stderr);
    // The text report lists the sensors itself.
    return format === 'text' ? undefined : (0,progress/* plainProgress */.E)(stderr, (0,present/* viewFor */.De)(stderr));
}


/***/ }),

/***/ 38872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VY: () => (/* binding */ isColored),
  Eb: () => (/* binding */ present),
  De: () => (/* binding */ viewFor)
});

// EXTERNAL MODULE: ./src/athena/rules.ts + 2 modules
var rules = __webpack_require__(63490);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/model/version.ts + 1 modules
var version = __webpack_require__(72516);
// EXTERNAL MODULE: ./src/report/links.ts
var links = __webpack_require__(83303);
;// CONCATENATED MODULE: ./src/report/sarif.ts


const LEVELS = {
    BLOCKER: 'error',
    MAJOR: 'error',
    MINOR: 'warning',
    INFO: 'note',
};
/** The findings and the sensors' diagnostics as SARIF 2.1.0. */
function sarif(result, rules) {
    const { findings, sensors, verdict, auditVerdict, verifyVerdict } = result;
    // Code scanning refuses the whole file over one result without a location.
    const anchor = result.configFile ?? '.pantheon/config.json';
    const driver = {
        name: 'Pantheon Gate',
        version: version/* VERSION */.x,
        rules: [
            ...rules.filter(({ name }) => findings.some(({ rule }) => rule === name)).map(describeRule),
            ...sensors.filter(({ diagnostics }) => diagnostics.length > 0).map(describeSensor),
        ],
    };
    const run = {
        tool: { driver },
        invocations: [{ executionSuccessful: !result.blocked }],
        results: [
            ...findings.map((finding) => ofFinding(finding, anchor)),
            ...sensors.flatMap((sensor) => ofDiagnostics(sensor, anchor)),
        ],
        properties: { verdict, auditVerdict, verifyVerdict },
    };
    return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}
function describeRule({ name, summary, reason, severity }) {
    return {
        id: name,
        shortDescription: { text: summary },
        fullDescription: { text: reason },
        defaultConfiguration: { level: LEVELS[severity] },
    };
}
function describeSensor({ name }) {
    return { id: `sensor/${name}`, shortDescription: { text: `Reported by the check ${name}.` } };
}
function ofFinding(finding, anchor) {
    return {
        ruleId: finding.rule,
        level: LEVELS[finding.severity],
        message: { text: `${finding.message} ${finding.action}` },
        locations: locationsOf(finding, finding.plan ?? anchor),
        partialFingerprints: { 'pantheonKey/v1': finding.key },
        properties: { severity: finding.severity },
    };
}
function ofDiagnostics({ name, diagnostics }, anchor) {
    return diagnostics.map((diagnostic) => ({
        ruleId: `sensor/${name}`,
        level: diagnostic.level,
        message: { text: diagnostic.message },
        locations: locationsOf(diagnostic, anchor),
    }));
}
function locationsOf({ path, line, column }, anchor) {
    const region = path && line ? { startLine: line, startColumn: column || undefined } : { startLine: 1 };
    return [{ physicalLocation: { artifactLocation: { uri: (0,links/* encodePath */.O)(path || anchor) }, region } }];
}

// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(73124);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
;// CONCATENATED MODULE: ./src/cli/present.ts





function isColored(stream) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';
    return !NO_COLOR && (isForced || (stream.isTTY === true && TERM !== 'dumb'));
}
function viewFor(stream) {
    return new terminal/* TerminalView */.C(isColored(stream));
}
/** The document goes to stdout; what is wrong with the input goes to stderr. */
async function present(result, format) {
    const { stdout, stderr } = process;
    const isOnlyError = result.blocked &&
        result.findings.length === 1 &&
        result.audits.length + result.sensors.length === 0;
    if (format === 'text' && !isOnlyError) {
        stdout.write(viewFor(stdout).result(result));
        return;
    }
    for (const finding of result.findings) {
        if (finding.rule === 'blocked' || finding.rule === 'unknown-key') {
            stderr.write(`${viewFor(stderr).finding(finding)}\n`);
        }
    }
    // One piece at a time, or a slow reader would leave the whole document queued in memory.
    for (const piece of documentOf(result, format)) {
        await new Promise((written) => stdout.write(piece, written));
    }
}
function documentOf(result, format) {
    switch (format) {
        case 'text':
            return [`${result.verdict}\n`];
        case 'json':
            return (0,json/* resultJson */.y)(result);
        case 'markdown':
            return [`${(0,summary/* summary */.z)(result, {})}\n`];
        case 'sarif':
            return [sarif(result, rules/* RULES */.y0)];
    }
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ plainProgress),
/* harmony export */   I: () => (/* binding */ LiveProgress)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96768);
/* harmony import */ var _report_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47923);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);



const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
/** One line for each sensor as it ends, for a stream that is no terminal. */
function plainProgress(stream, view) {
    return {
        started: () => undefined,
        finished: (result) => void stream.write(`${view.sensorLine(result)}\n`),
    };
}
/** A line for each sensor that is redrawn while any runs, and erased before the report. */
class LiveProgress {
    stream;
    running = new Map();
    ended = [];
    drawn = 0;
    timer;
    constructor(stream) {
        this.stream = stream;
    }
    started({ name }) {
        this.running.set(name, Date.now());
        this.timer ??= setInterval(() => this.draw(), FRAME_MS).unref();
        this.draw();
    }
    finished(result) {
        this.running.delete(result.name);
        this.ended.push(result);
        if (this.running.size === 0) {
            clearInterval(this.timer);
            this.timer = undefined;
        }
        this.draw();
    }
    draw() {
        const now = Date.now();
        const spinner = SPINNER[Math.floor(now / FRAME_MS) % SPINNER.length];
        const ended = this.ended.map(({ name, status }) => `${status === 'PASS' ? '✓' : status === 'SKIP' ? '-' : '✗'} ${name}  ${status}`);
        const running = [...this.running].map(([name, start]) => `${spinner} ${name}  ${(0,_report_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(now - start)}`);
        // A line that wraps or scrolls away could not be erased again.
        const lines = (running.length > 0 ? [...ended, ...running] : [])
            .slice(1 - (this.stream.rows || 24))
            .map((line) => `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutControls */ .DJ)(line), (this.stream.columns || 80) - 1)}\n`);
        this.stream.write(`${this.drawn > 0 ? `\x1b[${this.drawn}F\x1b[J` : ''}${lines.join('')}`);
        this.drawn = lines.length;
    }
}


/***/ }),

/***/ 50332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ projectFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The nearest folder, from `start` up to the repository's root, that has a config. */
function projectFolder(start, otherwise = start) {
    for (let folder = start; folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder); folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.pantheon/config.json')))
            return folder;
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'config.json')))
            break;
    }
    return otherwise;
}


/***/ }),

/***/ 82070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _C: () => (/* binding */ runsHook),
/* harmony export */   jw: () => (/* binding */ AGENTS),
/* harmony export */   mb: () => (/* binding */ AGENT_SETTINGS),
/* harmony export */   r: () => (/* binding */ HOOKS)
/* harmony export */ });
const AGENTS = ['claude', 'codex', 'cursor'];
const HOOKS = [...AGENTS, 'pre-push'];
/** Where each agent keeps a repository's hooks. */
const AGENT_SETTINGS = {
    claude: '.claude/settings.json',
    codex: '.codex/hooks.json',
    cursor: '.cursor/hooks.json',
};
/** Whether a command, or a file of them, runs this hook. */
function runsHook(text, hook) {
    return new RegExp(`^(?!\\s*#).*pantheon[-_]gate.* hook ${hook}\\b`, 'm').test(text);
}


/***/ }),

/***/ 72516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ REPOSITORY),
  x: () => (/* binding */ VERSION)
});

;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"1.0.0"};
;// CONCATENATED MODULE: ./src/model/version.ts

const VERSION = package_namespaceObject.rE;
const { repository } = package_namespaceObject;
/** Where this package lives, once it has a home. */
const REPOSITORY = typeof repository === 'object' ? repository.url : repository;


/***/ })

};
