export const id = 6946;
export const ids = [6946];
export const modules = {

/***/ 1916:
/***/ (function(__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 7336:
/***/ (function(module) {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 4764:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/commands/execute.ts
var execute = __webpack_require__(6033);
// EXTERNAL MODULE: ./src/commands/reports.ts
var reports = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/host/interruption.ts
var interruption = __webpack_require__(6507);
// EXTERNAL MODULE: ./src/host/secrets.ts + 3 modules
var secrets = __webpack_require__(262);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(2960);
// EXTERNAL MODULE: ./src/model/version.ts + 1 modules
var version = __webpack_require__(2516);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/cli/arguments.ts




const COMMANDS = [...model_result/* MODES */.FN, 'init', 'interview', 'explain'];
const FORMATS = ['text', 'json', 'markdown', 'sarif'];
const OPTIONS = {
    format: { type: 'string' },
    out: { type: 'string' },
    config: { type: 'string' },
    'config-from': { type: 'string' },
    base: { type: 'string' },
    sensor: { type: 'string', multiple: true },
    reaudit: { type: 'boolean' },
    'expected-results': { type: 'string' },
    name: { type: 'string' },
    action: { type: 'string' },
    directory: { type: 'string', short: 'C' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
};
const SEE_HELP = '`pantheon-gate --help` lists them all.';
function readArguments(args) {
    checkOptions(args);
    const { values, positionals } = (0,external_node_util_.parseArgs)({ args, options: OPTIONS, allowPositionals: true });
    const format = (0,input_error/* oneOf */.yL)(values.format ?? 'text', FORMATS, '`--format`');
    const [first, ...rest] = positionals;
    if (first === 'help')
        values.help = true;
    const command = COMMANDS.find((known) => known === first);
    if (command)
        return { command, operands: rest, format, flags: values };
    if (first !== undefined && !/[./\\]/.test(first) && !values.help) {
        throw new input_error/* InputError */.dz(`There is no command ${(0,words/* code */.aY)(first)}.`, {
            fix: `The nearest is ${(0,words/* code */.aY)((0,words/* nearest */.pA)(first, COMMANDS) ?? '')}; ${SEE_HELP}`,
        });
    }
    return { command: 'gate', operands: positionals, format, flags: values };
}
/** The format that was asked for, even among arguments that are otherwise unusable. */
function askedFormat(args) {
    const { format } = (0,external_node_util_.parseArgs)({ args, options: { format: OPTIONS.format }, strict: false }).values;
    return FORMATS.find((known) => known === format) ?? 'text';
}
/** Says what parseArgs would, in the product's own voice. */
function checkOptions(args) {
    for (const token of (0,external_node_util_.parseArgs)({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
        if (token.kind !== 'option')
            continue;
        const name = (0,words/* code */.aY)(token.rawName);
        if (!Object.hasOwn(OPTIONS, token.name)) {
            const known = (0,words/* nearest */.pA)(token.name, Object.keys(OPTIONS));
            throw new input_error/* InputError */.dz(`There is no option ${name}.`, {
                fix: `The nearest is \`--${known}\`; ${SEE_HELP}`,
            });
        }
        const takesValue = OPTIONS[token.name].type === 'string';
        const hasValue = Boolean(token.value) && (token.inlineValue || !token.value?.startsWith('-'));
        if (takesValue && !hasValue) {
            throw new input_error/* InputError */.dz(`${name} needs a value.`, { fix: 'Give it one, or drop it.' });
        }
        if (!takesValue && token.inlineValue) {
            throw new input_error/* InputError */.dz(`${name} takes no value.`, { fix: 'Give it alone, or drop it.' });
        }
    }
}

;// CONCATENATED MODULE: ./src/cli/help.ts
const HELP = `Pantheon Gate: is the plan sound, did the change keep to it, and do the checks pass?

Usage: pantheon-gate [COMMAND] [OPTIONS]

Commands
  gate [PLAN...]      Audit the change's plans, check the change, run the sensors (default)
  audit [PLAN...]     Hold plans to the eleven conditions; writes AUDIT.md
  verify [PLAN...]    Run the sensors and the due tasks' commands; writes VERIFY-REPORT.md
  judge REPORT        Judge the sensor section of a VERIFY-REPORT.md
  publish RESULT...   Merge saved results into one verdict; in a workflow, post it
  init                Write a config and a workflow for the checks that it finds
  interview [IDEA]    Apollo Mode: answer a few questions, then build the gate or the IDEA
  explain [RULE]      Say why a rule exists, with a failing and a mended example

Options
  -C DIR                   Work in DIR (default: the nearest folder with a config)
  --base REF               Compare with REF (default: the remote's default branch)
  --config FILE            Use FILE (default: .pantheon/config.json)
  --config-from base|head  Read the config at the base (default) or in the working tree
  --sensor NAME            Run only this sensor; may be repeated
  --reaudit                Audit a plan that says it is approved or finished
  --format FORMAT          text (default), json, markdown or sarif
  --out DIR                Write reports and logs to DIR (default: .pantheon/reports)
  --expected-results N     publish: fail with fewer than N results
  --name NAME              publish: keep this gate's comment apart from others
  --action REF             init, interview: what the workflow names in \`uses\`
  -h, --help               Show this help
  -v, --version            Show the version

Exit codes: 0 PASS or APPROVED, 1 FAIL or REJECTED, 2 blocked or unusable input.
`;

// EXTERNAL MODULE: ./src/cli/present.ts
var present = __webpack_require__(5001);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/cli/project-folder.ts


/** The nearest folder, from `start` up to the repository's root, that has a config; else `start`. */
function projectFolder(start) {
    for (let folder = start; folder !== (0,external_node_path_.dirname)(folder); folder = (0,external_node_path_.dirname)(folder)) {
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.pantheon/config.json')))
            return folder;
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'config.json')))
            break;
    }
    return start;
}

;// CONCATENATED MODULE: ./src/cli/main.ts













async function runCli(args) {
    // A reader such as `head` may leave early; the exit code still holds.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
    try {
        return await dispatch(readArguments(args));
    }
    catch (error) {
        await (0,present/* present */.Eb)((0,execute/* failedResult */.N)(error, 'gate'), askedFormat(args));
        return 2;
    }
}
async function dispatch(args) {
    const { command, operands, flags, format } = args;
    if (flags.help || flags.version) {
        process.stdout.write(flags.help ? HELP : `${version/* VERSION */.x}\n`);
        return 0;
    }
    if (command === 'explain') {
        const { explain } = await Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(3292), __webpack_require__.e(1917), __webpack_require__.e(4009), __webpack_require__.e(1707), __webpack_require__.e(3169), __webpack_require__.e(2799), __webpack_require__.e(6447)]).then(__webpack_require__.bind(__webpack_require__, 8497));
        process.stdout.write(explain(operands[0]));
        return 0;
    }
    if (command === 'init' || command === 'interview') {
        return (await __webpack_require__.e(/* import() */ 9298).then(__webpack_require__.bind(__webpack_require__, 9298))).setUp(args);
    }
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
    const cwd = looksUp ? projectFolder(here) : here;
    const github = mode === 'publish' ? await workflowGitHub() : undefined;
    const result = await (0,execute/* execute */.g)({
        mode,
        github,
        cwd,
        paths: cwd === here ? operands : operands.map((path) => (0,external_node_path_.resolve)(here, path)),
        outDir: flags.out === undefined ? (0,external_node_path_.resolve)(cwd, reports/* DEFAULT_OUT_DIR */.vx) : (0,external_node_path_.resolve)(here, flags.out),
        config: flags.config,
        configFrom: (0,input_error/* oneOf */.yL)(flags['config-from'] ?? 'base', ['base', 'head'], '`--config-from`'),
        base: flags.base,
        sensors: flags.sensor?.flatMap((names) => names.split(',')) ?? [],
        reaudit: flags.reaudit ?? false,
        expectedResults: (0,input_error/* positiveInteger */.Cq)(flags['expected-results'], '`--expected-results`'),
        redactor: new secrets/* Redactor */.p(process.env),
        listener: main_progress(format),
        signal: mode === 'gate' || mode === 'verify' ? (0,interruption/* interruption */.Y)() : undefined,
    });
    if (github) {
        const { post } = await Promise.all(/* import() */[__webpack_require__.e(8395), __webpack_require__.e(7893)]).then(__webpack_require__.bind(__webpack_require__, 7893));
        const { notices, warnings } = await post(result, github, {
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
async function workflowGitHub() {
    const { GITHUB_EVENT_PATH, GITHUB_TOKEN } = process.env;
    if (!GITHUB_EVENT_PATH || !GITHUB_TOKEN)
        return undefined;
    const [{ GitHub }, { readEvent }] = await Promise.all([
        __webpack_require__.e(/* import() */ 4720).then(__webpack_require__.bind(__webpack_require__, 4720)),
        __webpack_require__.e(/* import() */ 5015).then(__webpack_require__.bind(__webpack_require__, 5015)),
    ]);
    return new GitHub(readEvent(process.env), GITHUB_TOKEN);
}
function main_progress(format) {
    const { stderr } = process;
    if (stderr.isTTY && process.env.TERM !== 'dumb')
        return new progress/* LiveProgress */.I(stderr);
    // The text report lists the sensors itself.
    return format === 'text' ? undefined : (0,progress/* plainProgress */.E)(stderr, (0,present/* viewFor */.De)(stderr));
}


/***/ }),

/***/ 5001:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   De: () => (/* binding */ viewFor),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   VY: () => (/* binding */ isColored)
/* harmony export */ });
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2794);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7496);


function isColored(stream) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';
    return !NO_COLOR && (isForced || (stream.isTTY === true && TERM !== 'dumb'));
}
function viewFor(stream) {
    return new _report_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .TerminalView */ .C(isColored(stream));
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
    for (const piece of await documentOf(result, format))
        stdout.write(piece);
}
async function documentOf(result, format) {
    switch (format) {
        case 'text':
            return [`${result.verdict}\n`];
        case 'json':
            return (0,_report_json_js__WEBPACK_IMPORTED_MODULE_1__/* .resultJson */ .y)(result);
        case 'markdown':
            return [`${(await __webpack_require__.e(/* import() */ 3124).then(__webpack_require__.bind(__webpack_require__, 3124))).summary(result, {})}\n`];
        case 'sarif': {
            const [{ sarif }, { RULES }] = await Promise.all([
                __webpack_require__.e(/* import() */ 643).then(__webpack_require__.bind(__webpack_require__, 5881)),
                Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(3292), __webpack_require__.e(1917), __webpack_require__.e(4009), __webpack_require__.e(1707), __webpack_require__.e(3169), __webpack_require__.e(2799), __webpack_require__.e(1527)]).then(__webpack_require__.bind(__webpack_require__, 985)),
            ]);
            return [sarif(result, RULES)];
        }
    }
}


/***/ }),

/***/ 9851:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ plainProgress),
/* harmony export */   I: () => (/* binding */ LiveProgress)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _report_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7923);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);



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

/***/ 2516:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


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
