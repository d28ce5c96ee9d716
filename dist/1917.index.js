export const id = 1917;
export const ids = [1917];
export const modules = {

/***/ 9987:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XB: () => (/* binding */ alwaysSucceeds),
/* harmony export */   xE: () => (/* binding */ isTautology),
/* harmony export */   xn: () => (/* binding */ whyPowerShellCannotFail)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4810);
/* harmony import */ var _powershell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9365);
/* harmony import */ var _wrappers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9496);





const ALWAYS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(': true echo printf sleep pwd date whoami hostname uname clear export unset');
/** These succeed unless they are given a file that may be missing. */
const WITHOUT_OPERANDS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('cat head tail sort uniq wc ls env');
/** A project's own `./test` is not the system's. */
const SYSTEM_PROGRAM = /^((\/usr)?\/bin\/)?[^/]+$/;
const COUNTS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('-n -c');
const LITERAL = String.raw `(?:'[^'\\]*'|"[^"\\]*"|\d*)`;
const TRIVIAL_STATEMENT = new RegExp(String.raw `^(?:(?:console\.log|print)\(${LITERAL}\)|puts ${LITERAL}|(?:process\.|sys\.)?exit\(0?\)|import sys|pass|assert True|true|\d*)$`);
const POWERSHELL_PRINTERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('write-host write-output write-warning write-verbose write-information echo out-null start-sleep get-date');
/** Whether a simple bash command succeeds whatever state the project is in. */
function alwaysSucceeds(command) {
    const { program, name, args } = command;
    if (!SYSTEM_PROGRAM.test(program))
        return false;
    if (ALWAYS.has(name) || name === 'tee')
        return true;
    if (WITHOUT_OPERANDS.has(name)) {
        const operands = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args, /^(head|tail)$/.test(name) ? COUNTS : undefined);
        return operands.length === 0 && !(name === 'sort' && args.some((arg) => /^-+c/i.test(arg)));
    }
    if (name === 'test' || name === '[')
        return isTautology(name === '[' ? args.slice(0, -1) : args);
    const statements = (0,_wrappers_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineProgram */ .c1)(command)?.source.split(';');
    return statements?.every((statement) => TRIVIAL_STATEMENT.test(statement.trim())) ?? false;
}
/** Whether the words of a `test` compare a constant with itself, or are one constant. */
function isTautology(words) {
    const [left = '', operator = '', right] = words;
    if (!/^\w+$/.test(left))
        return false;
    return (words.length === 1 || (words.length === 3 && left === right && /^(==?|-eq)$/.test(operator)));
}
function whyPowerShellCannotFail(source) {
    const { commands, errors } = (0,_powershell_js__WEBPACK_IMPORTED_MODULE_2__/* .readPowerShell */ .A)(source);
    // Method calls, casts and stopping preferences can throw, and the reader does not follow them.
    const mayThrow = /\bstop\b|\.\w+\(|\]::|\[\w+\]|\.ps1/i.test(source);
    if (errors.length > 0 || mayThrow)
        return undefined;
    const isExitZero = ({ name, args }) => name === 'exit' && args.join() === '0';
    const checks = commands.filter((each) => !POWERSHELL_PRINTERS.has(each.name) && !isExitZero(each));
    if (checks.length === 0) {
        return commands[0] ? `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(commands[0].text)} always succeeds` : 'it runs no command';
    }
    if (checks.every(({ name }) => name === 'test-path')) {
        return '`Test-Path` prints True or False and succeeds either way';
    }
    const endsEarly = checks.some(({ name }) => name === 'throw' || name === 'exit');
    return !endsEarly && /[;\n] *exit 0;?$/i.test(source.trim())
        ? 'the final `exit 0` discards its exit status'
        : undefined;
}


/***/ }),

/***/ 4810:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ hasOption),
/* harmony export */   _7: () => (/* binding */ fromFirstOperand),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   oL: () => (/* binding */ isOption),
/* harmony export */   sm: () => (/* binding */ valuesOf)
/* harmony export */ });
const NONE = new Set();
function isOption(word) {
    return word.length > 1 && word.startsWith('-');
}
/** The arguments that are neither options nor the values of the options in `valued`. */
function operandsOf(args, valued = NONE) {
    const operands = [];
    let isValue = false;
    for (const [index, arg] of args.entries()) {
        if (isValue)
            isValue = false;
        else if (arg === '--')
            return operands.concat(args.slice(index + 1));
        else if (isOption(arg))
            isValue = valued.has(arg);
        else
            operands.push(arg);
    }
    return operands;
}
/** The arguments from the first operand on: a subcommand or a wrapped command, with its own. */
function fromFirstOperand(args, valued = NONE) {
    let index = 0;
    while (isOption(args[index] ?? ''))
        index += valued.has(args[index] ?? '') ? 2 : 1;
    return args.slice(index);
}
/** Whether any of `options` is given; `-f` is also found in `-rf`, and `--x` in `--x=1`. */
function hasOption(args, ...options) {
    return args.some((arg) => options.some((option) => option.length === 2
        ? /^-[a-zA-Z]+$/.test(arg) && arg.includes(option.charAt(1))
        : arg === option || arg.startsWith(`${option}=`)));
}
/** The values given to any of `options`, as `--x value` or `--x=value`. */
function valuesOf(args, ...options) {
    return args.flatMap((arg, index) => {
        if (options.includes(arg))
            return args.slice(index + 1, index + 2);
        const joined = options.find((option) => arg.startsWith(`${option}=`));
        return joined === undefined ? [] : [arg.slice(joined.length + 1)];
    });
}


/***/ }),

/***/ 9792:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ whyCannotFail)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8919);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _always_succeeds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9987);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4810);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2951);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6688);
/* harmony import */ var _powershell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9365);
/* harmony import */ var _wrappers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9496);








/** After these, the text alone no longer tells how the shell will end. */
const OPAQUE = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)('trap eval exec kill return alias shopt');
const OK = { ok: true, failed: false };
const FAILED = { ok: false, failed: true };
const EITHER = { ok: true, failed: true };
const EXITED = { ok: false, failed: false };
/**
 * Why a command exits with 0 whatever it finds, as a clause; undefined unless that is certain.
 * With `strict` it runs in `bash -e -o pipefail`, as sensors do, and otherwise in plain `sh -c`.
 */
function whyCannotFail(command, { strict = true } = {}) {
    if ((0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limitPassedBy */ .pU)(command))
        return undefined;
    const direct = (0,_wrappers_js__WEBPACK_IMPORTED_MODULE_6__/* .directPowerShell */ .Ph)(command);
    if (direct !== undefined || (0,_powershell_js__WEBPACK_IMPORTED_MODULE_5__/* .looksLikePowerShell */ .P)(command)) {
        return (0,_always_succeeds_js__WEBPACK_IMPORTED_MODULE_2__/* .whyPowerShellCannotFail */ .xn)(direct ?? command);
    }
    const losses = [];
    const source = command.replaceAll('\r\n', '\n');
    if (scriptMayFail({ source, depth: 0, errexit: strict, pipefail: strict, losses })) {
        return undefined;
    }
    if (/^\s*(#.*)?$/.test(command))
        return 'it runs no command';
    return losses.at(-1) ?? `${quote(command)} always succeeds`;
}
function quote(text) {
    return (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(text, 60));
}
function textOf({ pos, end }, shell) {
    return shell.source.slice(pos, end);
}
function union(a, b) {
    return { ok: a.ok || b.ok, failed: a.failed || b.failed };
}
function scriptMayFail(start) {
    const script = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(start.source);
    if (script.errors?.length || start.depth > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .DEEPEST_INTERPRETER */ .e8)
        return true;
    return childMayFail(script, { ...start, mayExitFailing: false }, false);
}
/** Follows `node` in a process of its own, which its `exit` and `set` do not outlive. */
function childMayFail(node, parent, tested, last = OK) {
    const shell = { ...parent, mayExitFailing: false };
    return follow(node, shell, tested, last).failed || shell.mayExitFailing;
}
/** `tested` is true where `-e` is suspended: in a condition, and before `&&` or `||`. */
function follow(node, shell, tested, last) {
    switch (node.type) {
        case 'Script':
        case 'CompoundList':
            return followList(node.commands, shell, tested, last);
        case 'AndOr':
            return followAndOr(node, shell, tested, last);
        case 'If':
            return followBranches([node, ...node.elif], node.else, shell, tested);
        case 'BraceGroup':
            return follow(node.body, shell, tested, last);
        case 'Redirected':
            return follow(node.command, shell, tested, last);
        case 'Pipeline':
            return followPipeline(node, shell, tested);
        case 'Subshell':
            return settle(childMayFail(node.body, shell, tested, last) ? EITHER : OK, shell, tested);
        case 'Command':
            return settle(followCommand(node, shell, last), shell, tested);
        case 'TestCommand':
            return settle((0,_always_succeeds_js__WEBPACK_IMPORTED_MODULE_2__/* .isTautology */ .xE)(textOf(node, shell).split(/\s+/).slice(1, -1)) ? OK : EITHER, shell, tested);
        case 'For':
            return union(OK, follow(node.body, shell, tested, EITHER));
        default:
            shell.mayExitFailing = true;
            return EITHER;
    }
}
/** Applies `-e` to the status of a command. */
function settle(status, shell, tested) {
    if (!status.failed || tested || !shell.errexit)
        return status;
    shell.mayExitFailing = true;
    return { ok: status.ok, failed: false };
}
function followList(statements, shell, tested, last) {
    let status = last;
    for (const [index, { command, background }] of statements.entries()) {
        if (!status.ok && !status.failed) {
            shell.losses.push(`it exits before ${quote(textOf(command, shell))}`);
            break;
        }
        if (status.failed && index > 0) {
            shell.losses.push(`${quote(textOf(command, shell))} comes after the check and discards its exit status`);
        }
        if (background) {
            shell.losses.push('`&` runs it in the background, where its exit status is lost');
        }
        status = background ? OK : follow(command, shell, tested, status);
    }
    return status;
}
function followAndOr(node, shell, tested, last) {
    let status = last;
    for (const [index, command] of node.commands.entries()) {
        const operator = node.operators[index - 1];
        const isTested = tested || index < node.operators.length;
        if (operator === undefined) {
            status = follow(command, shell, isTested, status);
        }
        else if (operator === '&&' && status.ok) {
            status = union(follow(command, shell, isTested, OK), status.failed ? FAILED : EXITED);
        }
        else if (operator === '||' && status.failed) {
            status = union(follow(command, shell, isTested, FAILED), status.ok ? OK : EXITED);
            shell.losses.push(`${quote(`|| ${textOf(command, shell)}`)} discards its exit status`);
        }
    }
    return status;
}
function followBranches(branches, otherwise, shell, tested) {
    const ends = branches.map(({ clause, then }) => {
        follow(clause, shell, true, EITHER);
        return follow(then, shell, tested, OK);
    });
    const rest = otherwise ? follow(otherwise, shell, tested, FAILED) : OK;
    shell.losses.push('every branch of its `if` succeeds');
    return ends.reduce(union, rest);
}
function followPipeline(node, shell, tested) {
    if (node.prefixes.some(({ type }) => type === 'Negation'))
        return EITHER;
    const failing = node.commands.map((stage) => childMayFail(stage, shell, false));
    const final = node.commands.at(-1);
    if (shell.pipefail ? failing.includes(true) : failing.at(-1)) {
        return settle(EITHER, shell, tested);
    }
    if (final && failing.includes(true)) {
        shell.losses.push(`${quote(`| ${textOf(final, shell)}`)} hides its exit status`);
    }
    return OK;
}
function followCommand(node, shell, last) {
    const text = textOf(node, shell);
    const words = node.args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text));
    const written = (0,_command_js__WEBPACK_IMPORTED_MODULE_7__/* .invocation */ .H)([node.name?.value ?? ':', ...words]);
    if (OPAQUE.has(written.name) || /\$\{\w+:?\?/.test(text))
        shell.mayExitFailing = true;
    if (written.name === 'set')
        return applySet(words, shell);
    if (written.name === 'exit')
        return exit(words[0], shell, last);
    if (written.name === 'false')
        return FAILED;
    const assignsOutput = !node.name && /\$\(|`/.test(text);
    if (assignsOutput || node.redirects.some(mayFailToOpen))
        return EITHER;
    const command = {
        ...written,
        dialect: 'bash',
        text,
        writes: [],
        substitutions: [],
    };
    // `timeout` and `xargs` have failures of their own.
    return mayFail(/^(timeout|xargs)$/.test(written.name) ? command : (0,_wrappers_js__WEBPACK_IMPORTED_MODULE_6__/* .unwrap */ .oA)(command), shell)
        ? EITHER
        : OK;
}
function mayFailToOpen(redirect) {
    return redirect.type === 'Redirect' && redirect.operator === '<';
}
function mayFail(command, shell) {
    const inner = (0,_wrappers_js__WEBPACK_IMPORTED_MODULE_6__/* .innerScript */ .gV)(command);
    if (!inner)
        return !(0,_always_succeeds_js__WEBPACK_IMPORTED_MODULE_2__/* .alwaysSucceeds */ .XB)(command);
    if (inner.dialect === 'powershell') {
        const why = (0,_always_succeeds_js__WEBPACK_IMPORTED_MODULE_2__/* .whyPowerShellCannotFail */ .xn)(inner.source);
        if (why !== undefined)
            shell.losses.push(why);
        return why === undefined;
    }
    if (!_wrappers_js__WEBPACK_IMPORTED_MODULE_6__/* .POSIX_SHELLS */ .Ox.has(command.name))
        return true;
    return scriptMayFail({
        source: inner.source,
        depth: shell.depth + 1,
        errexit: (0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOption */ .Kz)(command.args, '-e') || command.args.includes('errexit'),
        pipefail: command.args.includes('pipefail'),
        losses: shell.losses,
    });
}
function exit(status, shell, last) {
    const keepsLast = status === undefined || status === '$?';
    if (keepsLast ? last.failed : status !== '0')
        shell.mayExitFailing = true;
    return EXITED;
}
function applySet(args, shell) {
    for (const [index, arg] of args.entries()) {
        if (!/^[-+][a-z]+$/.test(arg))
            continue;
        const named = arg.endsWith('o') ? args[index + 1] : undefined;
        if (arg.includes('e') || named === 'errexit')
            shell.errexit = arg.startsWith('-');
        if (named === 'pipefail')
            shell.pipefail = arg.startsWith('-');
    }
    return OK;
}


/***/ }),

/***/ 2951:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ invocation)
/* harmony export */ });
/** The `program`, `name` and `args` of the command that `words` spell. */
function invocation(words) {
    const [program = '', ...args] = words;
    const base = program.slice(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
    return { program, name: base.toLowerCase().replace(/\.(exe|cmd)$/, ''), args };
}


/***/ }),

/***/ 6688:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e8: () => (/* binding */ DEEPEST_INTERPRETER),
/* harmony export */   pU: () => (/* binding */ limitPassedBy),
/* harmony export */   t_: () => (/* binding */ LONGEST_SCRIPT)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

// No honest command comes near these; they bound the work that a hostile one can cause.
const LONGEST_SCRIPT = 10_000;
const DEEPEST_INTERPRETER = 5;
const DEEPEST_BRACKETS = 20;
/** The limit that keeps a text from being read, as a clause. */
function limitPassedBy(text) {
    if (text.length > LONGEST_SCRIPT) {
        return `it is longer than ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(LONGEST_SCRIPT, 'character')}`;
    }
    let depth = 0;
    for (const [bracket] of text.matchAll(/[(){}]/g)) {
        depth = Math.max(0, depth + ('({'.includes(bracket) ? 1 : -1));
        if (depth > DEEPEST_BRACKETS) {
            return `its brackets are nested more than ${DEEPEST_BRACKETS} deep`;
        }
    }
    return undefined;
}


/***/ }),

/***/ 9365:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readPowerShell),
/* harmony export */   P: () => (/* binding */ looksLikePowerShell)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2951);


const DEEPEST_NESTING = 50;
const MOST_VALUES = 64;
const TOKEN = new RegExp([
    /(?<skip>[ \t\r]+|,\s*|`\r?\n|<#[^]*?(?:#>|$)|#.*|\d?>&\d)/,
    /(?<pipe>\|(?!\|)\s*)/,
    /(?<end>[;\n]|&&?|\|\|)/,
    /(?<open>[$@]?\(|@?\{)/,
    /(?<close>[)}])/,
    /(?<redirect>[\d*]?>>?)/,
    /(?<word>(?:\$\{[^{}\n]*\}|'[^']*'|"(?:`[^]|[^"`])*"|`.|[^\s,;|&(){}>'"`])+)/,
    /(?<stray>[^])/,
]
    .map(({ source }) => source)
    .join('|'), 'y');
const QUOTING = /'([^']*)'|"((?:`[^]|[^"`])*)"|`(.)/g;
const STRING = /'[^']*'|"[^"]*"/g;
const KEYWORDS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('if elseif else for foreach while do until switch try catch finally function param');
/** A variable, literal, type, operator or member: a value, which runs no program. */
const EXPRESSION = /^([$'"[!]|-\w|\d+$|\.[A-Za-z]+$)/;
/** A call such as `[IO.File]::Delete(…)`, which works on files as a program would. */
const FILE_METHOD = /^\[(?:System\.)?IO\.(?:File|Directory)\]::(?:Delete|Move|Copy|Write)/i;
const VERBS = 'Add|Clear|Compare|ConvertFrom|ConvertTo|Copy|Expand|ForEach|Format|Get|Import|Install|Invoke|Join|Measure|Move|New|Out|Pop|Push|Remove|Rename|Resolve|Restart|Select|Set|Sort|Start|Stop|Test|Uninstall|Update|Where|Write';
const CMDLET = `(?:${VERBS})-[A-Z][A-Za-z]+|remove-item|write-host|test-path|iwr|irm|iex|del|rd|rmdir /[sSqQ]`;
const POWERSHELL_ONLY = new RegExp(String.raw `(?:^|[;|&\n({])[ \t]*(?:(?:${CMDLET})(?![\w./-])|(?:foreach ?\(|try ?\{|if ?\((?:-not|!|\$))|\$[\w:]+ ?=|\[[\w.]+\]::|if (?:not )?exist )`);
/** Whether a script that names no interpreter is PowerShell, or cmd.exe, which reads alike. */
function looksLikePowerShell(source) {
    const unquoted = source.replace(/'[^']*'|"[^"]*"/g, '""');
    return POWERSHELL_ONLY.test(unquoted) && !/[;\n] *(fi|done|esac)\b/.test(unquoted);
}
/** Finds the commands in a script. Expressions and control flow are only looked through. */
function readPowerShell(source) {
    const reading = { source, position: 0, commands: [], errors: [], variables: new Map() };
    readBlock(reading, undefined, 0);
    return { commands: reading.commands, errors: reading.errors };
}
function readBlock(reading, closer, depth) {
    let stage = emptyStage(false);
    let pipedFrom;
    let redirected = false;
    for (let token = nextToken(reading); token; token = nextToken(reading)) {
        const { kind, text, start } = token;
        if (kind === 'skip')
            continue;
        if (kind === 'pipe' || kind === 'end' || kind === 'close') {
            const command = finish(stage, pipedFrom, reading);
            if (text === closer)
                return;
            if (kind === 'close')
                reading.errors.push(`unexpected '${text}'`);
            pipedFrom = kind === 'pipe' ? command : undefined;
            stage = emptyStage(text === '&');
            continue;
        }
        if (stage.words.length === 0)
            stage.start = start;
        if (kind === 'open')
            readGroup(text, stage, reading, depth);
        else if (kind === 'word')
            (redirected ? stage.writes : stage.words).push(text);
        else if (kind === 'stray')
            stop(reading, `unterminated ${text}`);
        redirected = kind === 'redirect';
        stage.end = reading.position;
    }
    finish(stage, pipedFrom, reading);
    if (pipedFrom && stage.end === 0)
        reading.errors.push("expected a command after '|'");
    if (closer)
        reading.errors.push(`missing '${closer}'`);
}
function readGroup(opener, stage, reading, depth) {
    if (depth >= DEEPEST_NESTING)
        return stop(reading, 'brackets are nested too deeply');
    const [start, known] = [reading.position, reading.commands.length];
    const isBlock = opener.endsWith('{');
    readBlock(reading, isBlock ? '}' : ')', depth + 1);
    if (isBlock)
        return;
    for (const command of reading.commands.slice(known))
        stage.substitutions.push(command);
    const inside = reading.source.slice(start, reading.position - 1);
    const isListOfStrings = opener === '@(' && /^[\s,]*$/.test(inside.replace(STRING, ''));
    stage.words.push(...(isListOfStrings ? (inside.match(STRING) ?? []) : [`$(${inside})`]));
}
function stop(reading, error) {
    reading.errors.push(error);
    reading.position = reading.source.length;
}
function nextToken(reading) {
    const start = reading.position;
    TOKEN.lastIndex = start;
    const groups = Object.entries(TOKEN.exec(reading.source)?.groups ?? {});
    const [kind, text] = groups.find(([, matched]) => matched !== undefined) ?? [];
    if (kind === undefined || text === undefined)
        return undefined;
    reading.position += text.length;
    return { kind, text, start };
}
function emptyStage(called) {
    return { words: [], writes: [], substitutions: [], start: 0, end: 0, called };
}
/** Records the stage's command, and returns the command whose output the stage passes on. */
function finish(stage, pipedFrom, reading) {
    const [variable = '', operator, ...value] = stage.words;
    if (operator === '=' && value.every((word) => /^['"]/.test(word))) {
        reading.variables.set(variable, value.slice(0, MOST_VALUES));
    }
    const words = operator === '=' ? value : withoutExistenceTest(stage.words);
    const [first] = words;
    if (first === undefined || KEYWORDS.has(first.toLowerCase()))
        return undefined;
    if (!stage.called && EXPRESSION.test(first) && !FILE_METHOD.test(first)) {
        return stage.substitutions.at(-1);
    }
    const command = {
        ...(0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .invocation */ .H)(words.flatMap((word) => reading.variables.get(word) ?? word).map(unquote)),
        dialect: 'powershell',
        text: reading.source.slice(stage.start, stage.end),
        writes: stage.writes.map(unquote),
        pipedFrom,
        substitutions: stage.substitutions,
    };
    reading.commands.push(command);
    return command;
}
/** The command of cmd.exe's `if exist FILE command`. */
function withoutExistenceTest(words) {
    const test = /^if (not )?exist$/i;
    const length = [2, 3].find((count) => test.test(words.slice(0, count).join(' ')));
    return length === undefined ? words : words.slice(length + 1);
}
function unquote(word) {
    return word.replace(QUOTING, (_, single, double, escaped) => single ?? double?.replace(/`(.)/g, '$1') ?? escaped ?? '');
}


/***/ }),

/***/ 3970:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ readScript)
});

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 15 modules
var parser = __webpack_require__(8919);
// EXTERNAL MODULE: ./src/shell/command.ts
var command = __webpack_require__(2951);
;// CONCATENATED MODULE: ./src/shell/bash.ts


/** Bounds what braces and variables may multiply a word into. */
const MOST_EXPANSIONS = 64;
const LONGEST_EXPANSION = 1000;
const VARIABLE = /\$(\w+)|\$\{(\w+)(?::\?[^${}]*)?\}/;
const BRACE_LIST = /\{([^{},]*,[^{}]*)\}/;
const WINDOWS_PATH = /^[\w.:%]+\\[\w.*%]/;
function readBash(source) {
    const reading = { source, commands: [], errors: [], variables: new Map() };
    visit((0,parser/* parse */.qg)(source), reading);
    return { commands: reading.commands, errors: reading.errors };
}
function visit(node, reading) {
    switch (node.type) {
        case 'Script':
            for (const { message } of node.errors ?? [])
                reading.errors.push(message);
            return visitAll(node.commands, { ...reading, source: node.source ?? reading.source });
        case 'Command':
            return visitCommand(node, reading);
        case 'Pipeline':
            return visitPipeline(node, reading);
        case 'For':
            visitAll(node.wordlist ?? [], reading);
            remember(node.name.value, node.wordlist ?? [], reading);
            return visit(node.body, reading);
        case 'Subshell':
            return visitSubshell(node, reading);
        default:
            return visitAll(childrenOf(node), reading);
    }
}
function visitAll(nodes, reading) {
    for (const node of nodes)
        if (node)
            visit(node, reading);
}
function childrenOf(node) {
    switch (node.type) {
        case 'CompoundList':
        case 'AndOr':
            return node.commands;
        case 'Statement':
        case 'Redirected':
            return [node.command];
        case 'If':
            return [node.clause, node.then, ...node.elif, node.else];
        case 'Elif':
            return [node.clause, node.then];
        case 'While':
            return [node.clause, node.body];
        case 'Case':
            return node.items;
        case 'ArithmeticFor':
        case 'BraceGroup':
        case 'CaseItem':
        case 'Coproc':
        case 'Function':
        case 'Select':
            return [node.body];
        case 'Word':
        case 'DoubleQuoted':
            return node.parts ?? [];
        case 'CommandExpansion':
        case 'ProcessSubstitution':
            return [node.script];
        case 'Assignment':
            return [node.value];
        case 'Redirect':
        case 'HereString':
            return [node.target];
        default:
            return [];
    }
}
/** A subshell's `cd` ends with it, which a flat list of commands says as `pushd .` and `popd`. */
function visitSubshell(node, reading) {
    const { commands } = reading;
    const start = commands.length;
    visit(node.body, reading);
    const move = commands.slice(start).find(({ name }) => name === 'cd');
    if (!move)
        return;
    commands.splice(start, 0, { ...move, ...(0,command/* invocation */.H)(['pushd', '.']) });
    commands.push({ ...move, ...(0,command/* invocation */.H)(['popd']) });
}
function visitPipeline(node, reading) {
    let previous;
    for (const stage of node.commands) {
        const start = reading.commands.length;
        visit(stage, reading);
        for (const command of reading.commands.slice(start))
            command.pipedFrom ??= previous;
        previous = reading.commands.at(-1);
    }
}
function visitCommand(node, reading) {
    const start = reading.commands.length;
    visitAll([...node.prefix, node.name, ...node.suffix], reading);
    for (const item of [...node.prefix, ...node.args]) {
        if (item.type === 'Assignment' && item.value.type === 'Word') {
            remember(item.name, [item.value], reading);
        }
    }
    if (!node.name && node.redirects.length === 0)
        return;
    const words = [...(node.name ? [node.name] : []), ...node.args].flatMap((word) => word.type === 'Word' ? expand(word, reading) : [word.text]);
    reading.commands.push({
        ...(0,command/* invocation */.H)(node.name ? words : [':']),
        dialect: 'bash',
        text: reading.source.slice(node.pos, node.end),
        writes: node.redirects.flatMap((redirect) => fileWrittenBy(redirect, reading)),
        input: node.redirects.map(textFedBy).find((text) => text !== undefined),
        substitutions: reading.commands.slice(start),
    });
}
function fileWrittenBy(redirect, reading) {
    const writes = redirect.type === 'Redirect' && /^&?>[>|]?$/.test(redirect.operator);
    return writes && redirect.target ? expand(redirect.target, reading) : [];
}
function textFedBy(redirect) {
    if (redirect.type === 'HereDoc')
        return redirect.body.text;
    return redirect.type === 'HereString' ? redirect.target?.value : undefined;
}
function remember(name, words, reading) {
    const values = words.flatMap((word) => expand(word, reading));
    reading.variables.set(name, values.slice(0, MOST_EXPANSIONS));
}
/** The words that `word` stands for, as far as the script itself tells. */
function expand(word, { variables }) {
    // A plan written on Windows means `src\a.ts` as a path, not as an escape.
    if (WINDOWS_PATH.test(word.text))
        return [word.text];
    if (word.text.startsWith("'") || word.value.length > LONGEST_EXPANSION)
        return [word.value];
    const hasBraces = word.parts?.some(({ type }) => type === 'BraceExpansion');
    const words = hasBraces
        ? multiply(word.value, BRACE_LIST, ([, list]) => list?.split(','))
        : [word.value];
    const values = words.flatMap((value) => multiply(value, VARIABLE, ([, bare, braced]) => variables.get(bare ?? braced ?? '')));
    // Without quotes, a variable that holds a list becomes several words.
    return /^\$\{?\w+\}?$/.test(word.text) ? values.flatMap(splitWords) : values;
}
function splitWords(value) {
    return /[$`]/.test(value) ? [value] : value.trim().split(/\s+/, MOST_EXPANSIONS);
}
/** Replaces each match of `pattern` by each of its `choices`; a match with none stays. */
function multiply(text, pattern, choices) {
    const match = pattern.exec(text);
    if (!match)
        return [text];
    const head = text.slice(0, match.index);
    const tails = multiply(text.slice(match.index + match[0].length), pattern, choices);
    const words = (choices(match) ?? [match[0]])
        .flatMap((choice) => tails.map((tail) => head + choice + tail))
        .slice(0, MOST_EXPANSIONS);
    return words.some((word) => word.length > LONGEST_EXPANSION) ? [text] : words;
}

// EXTERNAL MODULE: ./src/shell/limits.ts
var limits = __webpack_require__(6688);
// EXTERNAL MODULE: ./src/shell/powershell.ts
var powershell = __webpack_require__(9365);
// EXTERNAL MODULE: ./src/shell/wrappers.ts
var wrappers = __webpack_require__(9496);
;// CONCATENATED MODULE: ./src/shell/read-script.ts




/**
 * The commands that a bash or PowerShell text would run. A wrapper gives way to the command that
 * it wraps, and `bash -c` or `powershell -Command` to the commands of its script.
 */
function readScript(text) {
    const excess = (0,limits/* limitPassedBy */.pU)(text);
    if (excess)
        return { commands: [], errors: [excess] };
    const direct = (0,wrappers/* directPowerShell */.Ph)(text);
    if (direct !== undefined)
        return read(direct, 'powershell', 0);
    return read(text.replaceAll('\r\n', '\n'), (0,powershell/* looksLikePowerShell */.P)(text) ? 'powershell' : 'bash', 0);
}
function read(source, dialect, depth) {
    const { commands, errors } = dialect === 'bash' ? readBash(source) : (0,powershell/* readPowerShell */.A)(source);
    // In place, since commands refer to one another through pipes and substitutions.
    for (const command of commands)
        Object.assign(command, (0,wrappers/* unwrap */.oA)(command));
    const open = (command) => {
        const inner = (0,wrappers/* innerScript */.gV)(command);
        if (!inner)
            return [command];
        if (depth >= limits/* DEEPEST_INTERPRETER */.e8) {
            errors.push('interpreters are nested too deeply');
            return [command];
        }
        const script = read(inner.source, inner.dialect, depth + 1);
        errors.push(...script.errors.slice(0, 1));
        // A script that a substitution supplies is unknown, so its interpreter stays in the list.
        return command.substitutions.length > 0 ? [command, ...script.commands] : script.commands;
    };
    return { commands: commands.flatMap(open), errors };
}


/***/ }),

/***/ 9496:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ox: () => (/* binding */ POSIX_SHELLS),
/* harmony export */   PF: () => (/* binding */ POWERSHELLS),
/* harmony export */   Ph: () => (/* binding */ directPowerShell),
/* harmony export */   c1: () => (/* binding */ inlineProgram),
/* harmony export */   gV: () => (/* binding */ innerScript),
/* harmony export */   oA: () => (/* binding */ unwrap)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4810);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2951);



/** Programs that run the rest of their line, each with its options that take a value. */
const WRAPPERS = new Map(Object.entries({
    builtin: '',
    command: '',
    corepack: '',
    'cross-env': '',
    doas: '-u',
    env: '-u --unset -C --chdir',
    exec: '-a',
    nice: '-n',
    nohup: '',
    stdbuf: '-i -o -e',
    sudo: '-u --user -g --group',
    time: '-f -o',
    timeout: '-s --signal -k --kill-after',
    xargs: '-I -n -P -L -d -E -s -a',
}).map(([name, valued]) => [name, (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(valued)]));
const MOST_WRAPPERS = 10;
const POSIX_SHELLS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('sh bash zsh dash ksh');
const POWERSHELLS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('powershell pwsh');
const POWERSHELL_VALUED = /^-(ex(ecutionpolicy)?|ep|w(indowstyle)?|wd|workingdirectory|version)$/i;
const POWERSHELL_CALL = /^(?:powershell|pwsh)(?:\.exe)?(?: +[\w-]+)*? +(["'])([^]*)\1$/i;
const UNQUOTED_POWERSHELL_CALL = /^(?:powershell|pwsh)(?:\.exe)?(?: +[\w-]+)*? +-c(?:ommand)? +(?![ "'-])([^]+)$/i;
/** The command that wrappers such as `sudo`, `env` and `timeout` would run. */
function unwrap(command) {
    let inner = command;
    for (let count = 0; count < MOST_WRAPPERS; count++) {
        const words = wrappedWords(inner);
        if (words.length === 0)
            break;
        const takesPipedArgs = inner.takesPipedArgs === true || inner.name === 'xargs';
        inner = { ...inner, ...(0,_command_js__WEBPACK_IMPORTED_MODULE_2__/* .invocation */ .H)(words), takesPipedArgs };
    }
    return inner;
}
function wrappedWords({ name, args }) {
    const valued = WRAPPERS.get(name);
    if (!valued || (name === 'command' && (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(args.slice(0, 1), '-v', '-V')))
        return [];
    const words = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .fromFirstOperand */ ._7)(args, valued).slice(name === 'timeout' ? 1 : 0);
    const start = words.findIndex((word) => !/^\w+=/.test(word));
    return start < 0 ? [] : words.slice(start);
}
/** The script that a command such as `bash -c` hands to an interpreter. */
function innerScript({ name, args, input, pipedFrom, dialect, }) {
    if (POSIX_SHELLS.has(name)) {
        const flag = args.findIndex((arg) => (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)([arg], '-c'));
        const echoed = pipedFrom?.name === 'echo' ? pipedFrom.args.join(' ') : undefined;
        const fed = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args).length === 0 ? (input ?? echoed) : undefined;
        const source = flag < 0 ? fed : args[flag + 1];
        return source === undefined ? undefined : { source, dialect: 'bash' };
    }
    if (name === 'eval')
        return { source: args.join(' '), dialect };
    if (name === 'cmd' && /^\/\/?c$/i.test(args[0] ?? '')) {
        return { source: args.slice(1).join(' '), dialect: 'powershell' };
    }
    const source = POWERSHELLS.has(name) ? powerShellSource(args) : undefined;
    return source === undefined ? undefined : { source, dialect: 'powershell' };
}
function powerShellSource(args) {
    const start = args.findIndex((arg, index) => !arg.startsWith('-') && !POWERSHELL_VALUED.test(args[index - 1] ?? ''));
    const isFileOrEncoded = /^-(f(ile)?|e(c|nc|ncodedcommand)?)$/i.test(args[start - 1] ?? '');
    return start < 0 || isFileOrEncoded ? undefined : args.slice(start).join(' ');
}
/**
 * The script of a text that is one `powershell -Command …`. Such a text goes straight to
 * PowerShell, so bash's reading of the `$(…)` and backticks in it does not apply.
 */
function directPowerShell(text) {
    const unquoted = UNQUOTED_POWERSHELL_CALL.exec(text.trim())?.[1];
    if (unquoted !== undefined)
        return unquoted;
    const [, quote, source] = POWERSHELL_CALL.exec(text.trim()) ?? [];
    if (quote === undefined || source === undefined || /^[^"']* -f(ile)? /i.test(text)) {
        return undefined;
    }
    const closesEarly = source.replace(/[\\`]"/g, '').includes(quote);
    return closesEarly ? undefined : source.replaceAll('\\"', '"');
}
/** The program of a one-liner such as `node -e "…"` or `python -c "…"`. */
function inlineProgram({ name, args, }) {
    const language = /^(node|python|ruby)[\d.]*$/.exec(name)?.[1];
    const [flag, source] = args;
    const isInline = flag === (language === 'python' ? '-c' : '-e');
    return language && isInline && source !== undefined ? { language, source } : undefined;
}


/***/ })

};
