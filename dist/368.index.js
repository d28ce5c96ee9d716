export const id = 368;
export const ids = [368];
export const modules = {

/***/ 13368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runHook: () => (/* binding */ runHook)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/commands/execute.ts + 20 modules
var execute = __webpack_require__(55713);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/commands/hook/memory.ts
var memory = __webpack_require__(18638);
// EXTERNAL MODULE: ./src/commands/hook/rule.ts
var rule = __webpack_require__(11056);
;// CONCATENATED MODULE: ./src/commands/hook/stop.ts



/** However the failures vary, one run of them ends here, before Claude Code's own cap of eight. */
const MOST_SEND_BACKS = 7;
const MOST_SESSIONS = 20;
async function answerStop(request, session) {
    const { outcome, brief, failures, circuitBreaker } = await (0,rule/* ruleOnce */.A)(request);
    if (outcome === 'broken')
        return couldNotJudge(brief);
    const { sessions } = (0,memory/* recall */.I)(request.outDir);
    const own = sessions.find(({ id }) => id === session);
    const others = sessions.filter((each) => each !== own).slice(-MOST_SESSIONS);
    if (outcome !== 'fail') {
        if (own)
            (0,memory/* remember */.k)(request.outDir, { sessions: others });
        if (outcome === 'pass')
            return { kind: 'silence' };
        return { kind: 'tell-person', message: `Pantheon Gate needs a person's review.\n${brief}` };
    }
    const streaks = Object.fromEntries(failures.map((key) => [key, (own?.streaks[key] ?? 0) + 1]));
    const longest = Math.max(...Object.values(streaks));
    const sentBack = own?.sentBack ?? 0;
    const isRepeating = longest >= circuitBreaker;
    const givesUp = isRepeating || sentBack >= Math.max(MOST_SEND_BACKS, circuitBreaker);
    (0,memory/* remember */.k)(request.outDir, {
        sessions: [...others, { id: session, sentBack: givesUp ? 0 : sentBack + 1, streaks }],
    });
    if (!givesUp) {
        return {
            kind: 'send-back',
            message: `Pantheon Gate: FAIL. Mend this before you stop.\n${brief}`,
        };
    }
    const why = isRepeating
        ? `The same failure has come ${(0,words/* plural */.LS)(longest, 'time')}`
        : `The agent was sent back ${(0,words/* plural */.LS)(sentBack, 'time')}`;
    return {
        kind: 'tell-person',
        message: `Pantheon Gate: FAIL. ${why}, so a person must decide how to go on.\n${brief}`,
        isNews: sentBack > 0,
    };
}
function couldNotJudge(why) {
    return { kind: 'tell-person', message: `Pantheon Gate could not judge this work.\n${why}` };
}

// EXTERNAL MODULE: ./src/commands/reports.ts + 1 modules
var reports = __webpack_require__(1335);
// EXTERNAL MODULE: ./src/facts/workspace.ts
var workspace = __webpack_require__(39522);
// EXTERNAL MODULE: ./src/host/encoding.ts
var encoding = __webpack_require__(49237);
// EXTERNAL MODULE: ./src/host/git/git.ts
var git = __webpack_require__(32537);
// EXTERNAL MODULE: ./src/host/process/interruption.ts
var interruption = __webpack_require__(59081);
// EXTERNAL MODULE: ./src/host/process/programs.ts
var programs = __webpack_require__(82099);
// EXTERNAL MODULE: ./src/host/secrets/redactor.ts + 6 modules
var redactor = __webpack_require__(89681);
// EXTERNAL MODULE: ./src/model/hook.ts
var model_hook = __webpack_require__(82070);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/report/brief.ts
var brief = __webpack_require__(5558);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(11506);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/project-folder.ts
var project_folder = __webpack_require__(50332);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(28395);
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__(73285);
// EXTERNAL MODULE: ./src/host/or-nothing.ts
var or_nothing = __webpack_require__(3929);
;// CONCATENATED MODULE: ./src/cli/hook/protocols.ts






/** A field that a later version of a tool spells otherwise counts as absent. */
const field = (type) => schemas/* catch */.MfU(schemas/* optional */.lqM(type), undefined);
const inputSchema = schemas/* object */.Ikc({
    // Claude Code and Codex
    session_id: field(schemas/* string */.YjP()),
    cwd: field(schemas/* string */.YjP()),
    permission_mode: field(schemas/* string */.YjP()),
    background_tasks: field(schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP() }))),
    // Cursor
    conversation_id: field(schemas/* string */.YjP()),
    workspace_roots: field(schemas/* array */.YOg(schemas/* string */.YjP())),
    status: field(schemas/* string */.YjP()),
    cursor_version: field(schemas/* string */.YjP()),
});
const WORKING_TASK = /^(subagent|workflow|teammate)$/;
function readStop(hook, text) {
    const input = inputSchema.safeParse((0,or_nothing/* orNothing */.b)(() => JSON.parse(text.trim() || '{}'))).data;
    if (!input) {
        throw new input_error/* InputError */.dz("The hook's input is not a JSON object.", {
            fix: `Let the agent's tool run this command, as \`pantheon-gate init --hooks ${hook}\` arranges.`,
        });
    }
    // Cursor runs Claude Code's hooks as well as its own.
    const agent = input.cursor_version === undefined ? hook : 'cursor';
    const folders = [input.cwd ?? [], input.workspace_roots ?? []].flat().filter(files/* isFolder */.lQ);
    const folder = folders.find((each) => each === process.cwd()) ?? folders[0] ?? process.cwd();
    const { cursor } = model_hook/* AGENT_SETTINGS */.mb;
    const isRepeat = agent !== hook && (0,model_hook/* runsHook */._C)((0,files/* readText */.yR)((0,external_node_path_.join)(folder, cursor), cursor) ?? '', agent);
    return {
        agent,
        session: `${agent} ${input.conversation_id ?? input.session_id}`,
        folder,
        isFinished: !isRepeat &&
            (input.status ?? 'completed') === 'completed' &&
            input.permission_mode !== 'plan' &&
            !input.background_tasks?.some(({ type }) => WORKING_TASK.test(type)),
    };
}
/** The JSON for stdout, if any. Codex rejects a field that it does not know. */
function replyTo(agent, answer) {
    if (answer.kind === 'silence')
        return undefined;
    const { kind, message } = answer;
    if (agent !== 'cursor') {
        return kind === 'send-back'
            ? { decision: 'block', reason: message }
            : { systemMessage: message };
    }
    if (kind === 'send-back')
        return { followup_message: message };
    // Only the agent can reach Cursor's user.
    return answer.isNews
        ? { followup_message: `Change nothing more. Tell the user this, and stop.\n${message}` }
        : {};
}

;// CONCATENATED MODULE: ./src/cli/hook/hook.ts




















async function runHook(args) {
    const [name] = args.operands;
    if (name === undefined) {
        throw new input_error/* InputError */.dz('`hook` needs the name of a hook.', {
            fix: `It must be one of ${model_hook/* HOOKS */.r.map(words/* code */.aY).join(', ')}.`,
        });
    }
    const hook = (0,input_error/* oneOf */.yL)(name, model_hook/* HOOKS */.r, 'The hook');
    // PowerShell, through which Cursor runs hooks on Windows, sends a byte order mark.
    const input = process.stdin.isTTY ? '' : (0,encoding/* decodeText */.g)(await (0,consumers_.buffer)(process.stdin));
    return hook === 'pre-push' ? prePush(args, input) : stop(hook, args, input);
}
/** Always 0, since each tool reads 2 as an order to go on, and drops the reply after any other code. */
async function stop(hook, args, input) {
    let agent = hook;
    let answer = { kind: 'silence' };
    try {
        const said = readStop(hook, input);
        agent = said.agent;
        if (said.isFinished)
            answer = await answerStop(requestFor(args, said.folder), said.session);
    }
    catch (error) {
        const result = (0,execute/* failedResult */.N)(error, 'gate');
        answer = couldNotJudge((0,brief/* brief */.d)(result.findings, result));
    }
    const reply = replyTo(agent, answer);
    if (reply)
        process.stdout.write(`${JSON.stringify(reply)}\n`);
    if (answer.kind === 'tell-person')
        process.stderr.write(`${answer.message}\n`);
    return 0;
}
const PUSH_ENDINGS = {
    pass: { exitCode: 0, headline: '' },
    // Only a pull request can be approved, and there is none before a push.
    review: { exitCode: 0, headline: "will need a person's review" },
    fail: { exitCode: 1, headline: 'FAIL' },
    broken: { exitCode: 2, headline: 'could not be judged' },
};
async function prePush(args, input) {
    const { stderr } = process;
    const { judgePush } = await Promise.all(/* import() */[__webpack_require__.e(488), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 55370));
    const listener = stderr.isTTY ? new progress/* LiveProgress */.I(stderr) : undefined;
    const pushed = await judgePush({ ...requestFor(args, '.'), listener }, input);
    for (const { commit, ref, ruling, notes } of pushed) {
        const { headline } = PUSH_ENDINGS[ruling.outcome];
        const subject = `${commit.slice(0, 7)} for ${(0,terminal/* safe */.g)(ref.replace('refs/heads/', ''))}`;
        const lines = [
            ...(headline ? [`Pantheon Gate, on ${subject}: ${headline}.`, ruling.brief] : []),
            ...notes.map((note) => `Note: ${(0,terminal/* safe */.g)(note)}`),
        ];
        stderr.write(lines.map((line) => `${line}\n`).join(''));
    }
    return Math.max(0, ...pushed.map(({ ruling }) => PUSH_ENDINGS[ruling.outcome].exitCode));
}
function requestFor({ flags }, folder) {
    const here = (0,workspace/* workingFolder */.gv)((0,external_node_path_.resolve)(flags.directory ?? folder));
    // With no config, an agent that has moved to a subfolder still answers for the whole change.
    const cwd = flags.directory === undefined && flags.config === undefined
        ? (0,project_folder/* projectFolder */.K)(here, (0,external_node_path_.resolve)((0,git/* findRepository */.W1)(here)?.root ?? here))
        : here;
    const env = process.env;
    return {
        cwd,
        paths: [],
        outDir: (0,external_node_path_.resolve)(cwd, flags.out ?? reports/* DEFAULT_OUT_DIR */.vx),
        ...(0,cli_arguments/* choicesIn */.sF)(flags),
        reaudit: false,
        redactor: new redactor/* Redactor */.p(env),
        signal: (0,interruption/* interruption */.Y)(),
        program: (0,programs/* findProgram */.Kp)('pantheon-gate', { cwd, env })
            ? 'pantheon-gate'
            : `node ${(0,words/* shellWord */.r7)(process.argv[1] ?? '')}`,
    };
}


/***/ }),

/***/ 20504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ge: () => (/* binding */ isUndisturbed),
/* harmony export */   JK: () => (/* binding */ editsIn),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   ge: () => (/* binding */ footingOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _facts_base_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62638);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73285);
/* harmony import */ var _host_git_borrow_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95440);
/* harmony import */ var _host_git_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32537);
/* harmony import */ var _host_git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22657);
/* harmony import */ var _host_or_nothing_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3929);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72516);
/* harmony import */ var _project_source_language_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91017);
/* harmony import */ var _report_file_names_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(82639);












/** Undefined outside a repository, where no verdict is kept. */
function footingOf(question) {
    const { cwd, outDir, base, config, configFrom, sensors, trials } = question;
    const { root, head } = (0,_host_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .findRepository */ .W1)(cwd) ?? {};
    if (!root || !head)
        return undefined;
    const clone = { root, history: new _host_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .History */ .B(root), tested: head };
    const { mergeBase, tip } = (0,_facts_base_js__WEBPACK_IMPORTED_MODULE_3__/* .localBase */ .tE)(clone, base) ?? (0,_facts_base_js__WEBPACK_IMPORTED_MODULE_3__/* .mainBranchBase */ .lc)(clone) ?? {};
    const flags = { cwd, config, configFrom, sensors, trials };
    const reports = `${(0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(root, outDir)}/`;
    return {
        settings: JSON.stringify([_model_version_js__WEBPACK_IMPORTED_MODULE_8__/* .VERSION */ .x, flags, head, mergeBase, tip]),
        hasBase: mergeBase !== undefined,
        edits: editsIn(root, reports),
        // A run by hand rewrites the result, and may know more than the verdict that was kept.
        ignored: [
            ...(0,_host_git_borrow_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoredPaths */ .jo)(root).filter((path) => !path.startsWith(reports) && !reports.startsWith(path)),
            reports + _report_file_names_js__WEBPACK_IMPORTED_MODULE_10__/* .RESULT */ .Mr,
        ].map((path) => stampOf(root, path)),
    };
}
function fingerprintOf(footing) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(footing)).digest('hex');
}
/** Whether a verdict that began on one footing holds for the one that it ended on. */
function isUndisturbed(before, after) {
    const [from, to] = [before, after].map(({ settings, edits }) => JSON.stringify([settings, edits.filter(({ mayBeLitter }) => !mayBeLitter)]));
    return from === to;
}
function editsIn(root, reports) {
    const options = ['--porcelain', '-z', '--no-renames', '-uall', '--ignore-submodules=none'];
    return (0,_host_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .splitNames */ .bZ)((0,_host_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, ['status', ...options])).flatMap((entry) => {
        const path = entry.slice(3);
        if (path.startsWith(reports))
            return [];
        const mayBeLitter = entry.startsWith('??') && (0,_project_source_language_js__WEBPACK_IMPORTED_MODULE_9__/* .languageOf */ .e)(path) === undefined;
        // A submodule is listed once, whatever changes inside it.
        const inner = (0,_host_or_nothing_js__WEBPACK_IMPORTED_MODULE_11__/* .orNothing */ .b)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path, '.git')))
            ? [(0,_host_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .findRepository */ .W1)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path))?.head, editsIn((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), reports)]
            : [];
        return { stamp: stampOf(root, path) + JSON.stringify(inner), mayBeLitter };
    });
}
/** No program can set the time of a file's last change back, as it can that of its content. */
function stampOf(root, path) {
    const stats = (0,_host_or_nothing_js__WEBPACK_IMPORTED_MODULE_11__/* .orNothing */ .b)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), { bigint: true }));
    return [path, stats?.size, stats?.ctimeNs].join('\0');
}


/***/ }),

/***/ 18638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ recall),
/* harmony export */   k: () => (/* binding */ remember)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28395);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73285);
/* harmony import */ var _host_or_nothing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3929);





const rulingSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** `review` awaits only a person's approval; `broken` means that the gate could not judge. */
    outcome: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['pass', 'fail', 'review', 'broken']),
    brief: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Keys that know each failure again. */
    failures: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    circuitBreaker: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
});
const memorySchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    last: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ fingerprint: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), ruling: rulingSchema })),
    /** For each agent's session that is failing: how often it was sent back, and each failure seen. */
    sessions: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), sentBack: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), streaks: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()) })),
});
const FILE = 'hooks.json';
/** Nothing is lost with the file, so one that cannot be read counts as none. */
function recall(outDir) {
    const saved = (0,_host_or_nothing_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .b)(() => JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(outDir, FILE), 'utf8')));
    return memorySchema.safeParse(saved).data ?? { sessions: [] };
}
function remember(outDir, news) {
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(outDir, `${FILE}.${process.pid}`);
    (0,_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeText */ .x3)(draft, JSON.stringify({ ...recall(outDir), ...news }));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(outDir, FILE));
}


/***/ }),

/***/ 11056:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ ruleOnce),
/* harmony export */   H: () => (/* binding */ rule)
/* harmony export */ });
/* harmony import */ var _athena_verdict_breaker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32677);
/* harmony import */ var _facts_gather_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3088);
/* harmony import */ var _host_or_nothing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3929);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41300);
/* harmony import */ var _report_brief_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5558);
/* harmony import */ var _execute_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55713);
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20504);
/* harmony import */ var _memory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18638);








const NOTHING_TO_JUDGE = { outcome: 'pass', brief: '', failures: [], circuitBreaker: 0 };
/** The last ruling if nothing has changed since, else a new one. */
async function ruleOnce(request) {
    // Whatever keeps the footing from being had stops the gate too, which then says why.
    const before = (0,_host_or_nothing_js__WEBPACK_IMPORTED_MODULE_7__/* .orNothing */ .b)(() => (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_5__/* .footingOf */ .ge)(request));
    const { last } = (0,_memory_js__WEBPACK_IMPORTED_MODULE_6__/* .recall */ .I)(request.outDir);
    if (before && last?.fingerprint === (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprintOf */ .ax)(before))
        return last.ruling;
    const ruling = await rule({ mayBeEmpty: before?.hasBase, ...request });
    const after = before && (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_5__/* .footingOf */ .ge)(request);
    const isFinal = ruling.outcome !== 'broken' && !request.signal?.aborted;
    if (after && isFinal && ruling !== NOTHING_TO_JUDGE && (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_5__/* .isUndisturbed */ .Ge)(before, after)) {
        (0,_memory_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .k)(request.outDir, { last: { fingerprint: (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprintOf */ .ax)(after), ruling } });
    }
    return ruling;
}
/** Runs the gate; where no check is configured, only its rules on plans and the diff. */
async function rule(request) {
    const facts = await (0,_facts_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .gatherFacts */ .p)(request).catch(() => undefined);
    const hasChecks = facts?.config.sensors.some(({ enabled }) => enabled) ?? true;
    const isEmpty = !hasChecks && !facts?.change && facts?.plans.length === 0;
    if (isEmpty && request.mayBeEmpty)
        return NOTHING_TO_JUDGE;
    return rulingOn(await (0,_execute_js__WEBPACK_IMPORTED_MODULE_4__/* .execute */ .g)({ ...request, mode: hasChecks ? 'gate' : 'inspect' }), request);
}
function rulingOn(result, { program }) {
    const blocking = result.findings.filter(_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv);
    const obstacles = blocking.filter((finding) => isObstacle(finding, result));
    const faults = blocking.filter((finding) => !obstacles.includes(finding) && finding.rule !== 'review-required');
    const { circuitBreaker } = result;
    if (faults.length === 0) {
        const outcome = obstacles.length > 0 ? 'broken' : blocking.length > 0 ? 'review' : 'pass';
        return { outcome, brief: (0,_report_brief_js__WEBPACK_IMPORTED_MODULE_3__/* .brief */ .d)(blocking, result), failures: [], circuitBreaker };
    }
    // The breaker tells one failing test from another, but leaves out what the base has too.
    const tracked = (0,_athena_verdict_breaker_js__WEBPACK_IMPORTED_MODULE_0__/* .trackFailures */ .n)(result, '').record.commits.flatMap(({ failures }) => failures);
    const command = result.reproduce?.replace(/^pantheon-gate/, () => program) ?? program;
    return {
        outcome: 'fail',
        brief: `${(0,_report_brief_js__WEBPACK_IMPORTED_MODULE_3__/* .brief */ .d)(faults, result)}\nThe whole verdict, from the repository's root: ${command}`,
        failures: tracked.length > 0 ? tracked.map(([key]) => key) : faults.map(({ key }) => key),
        circuitBreaker,
    };
}
/** A check that hangs or crashes may be the change's fault; one that cannot start is not. */
function isObstacle(finding, { sensors }) {
    if (finding.rule !== 'sensor-broken')
        return finding.rule === 'blocked';
    const reason = sensors.find(({ name }) => name === finding.sensor)?.reason ?? '';
    return !/^it (timed out|was ended by)/.test(reason);
}


/***/ }),

/***/ 95440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S7: () => (/* binding */ exportFiles),
/* harmony export */   jo: () => (/* binding */ ignoredPaths),
/* harmony export */   kg: () => (/* binding */ REPOSITORY_VARIABLE),
/* harmony export */   on: () => (/* binding */ borrowRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73285);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32537);
// Git for a scratch checkout. The user's repository is only read: no worktree, index or ref is added.




/** What a hook inherits, and what would point git in a scratch checkout at the user's repository. */
const REPOSITORY_VARIABLE = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;
/** Writes `paths` as `commit` has them under `folder`, with their modes, links and filters. */
function exportFiles(root, commit, { paths, folder, env }) {
    (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .inTemporaryFolder */ .PX)((temporary) => {
        const own = { ...env, GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temporary, 'index') };
        (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['read-tree', '--no-sparse-checkout', commit], { env: own });
        const input = paths.map((path) => `${path}\0`).join('');
        (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['checkout-index', '-z', '--stdin', `--prefix=${folder}/`], { env: own, input });
    });
}
/** Makes `folder` a repository at `commit` that borrows the objects and tags of the one at `root`. */
function borrowRepository(root, commit, folder) {
    const [objects = '', shallow = '', format = ''] = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, [
        'rev-parse',
        ...['--git-path', 'objects', '--git-path', 'shallow', '--show-object-format'],
    ])
        .toString()
        .split('\n');
    const inherited = Object.keys(process.env).filter((name) => REPOSITORY_VARIABLE.test(name));
    const env = Object.fromEntries(inherited.map((name) => [name, undefined]));
    (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(folder, ['init', '--quiet', '--template=', `--object-format=${format}`], {
        env: { ...env, GIT_DEFAULT_REF_FORMAT: 'files' },
    });
    const own = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, 'objects/info/alternates'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, objects)}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, 'HEAD'), `${commit}\n`);
    const tags = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags']);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, 'packed-refs'), tags);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, shallow)))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, shallow), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, 'shallow'));
    (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(folder, ['read-tree', commit], { env });
}
/** What git ignores. A folder that is ignored whole stands for its files, and ends in a slash. */
function ignoredPaths(root) {
    const options = ['--others', '--ignored', '--exclude-standard', '--directory'];
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .splitNames */ .bZ)((0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['ls-files', '-z', ...options]));
}


/***/ }),

/***/ 5558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ brief)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96768);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47923);
/* harmony import */ var _rerun_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41452);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87496);




const MOST_FINDINGS = 5;
const MOST_LOCATIONS = 4;
const EXCERPT_LINES = 6;
const LONGEST_MESSAGE = 400;
const LONGEST_QUOTE = 200;
/** Findings in a few plain lines, for an agent's context: place, cause, remedy and command. */
function brief(findings, { sensors }) {
    const items = findings.slice(0, MOST_FINDINGS).map((finding, index) => {
        const sensor = sensors.find(({ name }) => name === finding.sensor);
        const place = finding.path ? `${(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(finding)}: ` : '';
        const lines = [
            `${index + 1}. ${place}${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(finding.message, LONGEST_MESSAGE)}`,
            ...(sensor ? evidenceOf(sensor).map((line) => `> ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(line, LONGEST_QUOTE)}`) : []),
            `Fix: ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .nextStep */ .sk)(finding)}`,
            ...(sensor?.command ? [`Reproduce: ${(0,_rerun_js__WEBPACK_IMPORTED_MODULE_2__/* .rerun */ .n)(sensor)}`] : []),
        ];
        return lines.map(_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .safe */ .g).join('\n   ');
    });
    const rest = findings.length - items.length;
    return [...items, ...(rest > 0 ? [`…and ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rest, 'more problem')}.`] : [])].join('\n');
}
function evidenceOf(sensor) {
    const { cause, diagnostics, unlocated = [], stdout, stderr } = sensor;
    const located = diagnostics
        .filter(({ level }) => level === 'error')
        .map((error) => `${(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(error)}: ${error.message}`);
    const failures = [...located, ...unlocated].slice(0, MOST_LOCATIONS);
    const end = [stdout, stderr].flatMap((lines) => lines.filter((line) => line.trim() !== '').slice(-EXCERPT_LINES));
    const shown = failures.length > 0 ? failures.map((line) => line.replace(/\s+/g, ' ')) : end;
    return cause ? [cause, ...shown.filter((line) => line.trim() !== cause)] : shown;
}


/***/ })

};
