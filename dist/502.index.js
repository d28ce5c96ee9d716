export const id = 502;
export const ids = [502,5];
export const modules = {

/***/ 433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ objectionToCommand),
/* harmony export */   bm: () => (/* binding */ likelyCommands),
/* harmony export */   yP: () => (/* binding */ objectionToSyntax)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _shell_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1409);
/* harmony import */ var _shell_read_script_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3970);
/* harmony import */ var _detect_not_a_check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(309);
/* harmony import */ var _poll_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1090);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8277);






const TEST_SCRIPT = /^((scripts?|bin|ci|\.ci)\/)?(run[-_]?)?(tests?|check|ci)\.sh$/;
const BY_FILE = [
    [/^gradlew$/, './gradlew check'],
    [/^pom\.xml$/, 'mvn --batch-mode verify'],
    [/\.(slnx?|csproj)$/, 'dotnet test'],
    [/^Rakefile$/, 'bundle exec rake'],
    [/^composer\.json$/, 'composer test'],
    [/^mix\.exs$/, 'mix test'],
    [/^deno\.jsonc?$/, 'deno test'],
    [/^Package\.swift$/, 'swift test'],
    [/\.test\.[cm]?js$/, 'node --test'],
];
/** Commands that may test a project whose checks were not found. A guess is never recommended. */
function likelyCommands(survey, { workflows }, first = []) {
    const { files } = (0,_survey_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(survey, survey.directory);
    const seen = [
        ...first,
        ...workflows.commands
            .filter((line) => /\b(tests?|check|verify)\b/.test(line) && !/\$|^#|\\$|install/.test(line))
            .filter((line) => objectionToCommand(line) === undefined)
            .map((line) => (0,_poll_js__WEBPACK_IMPORTED_MODULE_4__/* .commandOption */ .p5)(line, 'a workflow runs it')),
        ...files
            .filter((path) => TEST_SCRIPT.test(path))
            .map((path) => (0,_poll_js__WEBPACK_IMPORTED_MODULE_4__/* .commandOption */ .p5)(`bash ${path}`, 'the script is there')),
        ...BY_FILE.flatMap(([pattern, command]) => {
            const file = files.find((path) => pattern.test(path));
            return file === undefined ? [] : [(0,_poll_js__WEBPACK_IMPORTED_MODULE_4__/* .commandOption */ .p5)(command, `for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file)}`)];
        }),
    ];
    const unseen = 'no sign of it here';
    return (0,_poll_js__WEBPACK_IMPORTED_MODULE_4__/* .fourOf */ .Sk)(seen, [
        _poll_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_KNOWN */ .gE,
        (0,_poll_js__WEBPACK_IMPORTED_MODULE_4__/* .commandOption */ .p5)('make test', unseen),
        (0,_poll_js__WEBPACK_IMPORTED_MODULE_4__/* .commandOption */ .p5)('npm test', unseen),
        (0,_poll_js__WEBPACK_IMPORTED_MODULE_4__/* .commandOption */ .p5)('python3 -m pytest', unseen),
    ]);
}
function objectionToSyntax(command) {
    if ((0,_shell_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(command))
        return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(command)} is not a command.`;
    const [error] = (0,_shell_read_script_js__WEBPACK_IMPORTED_MODULE_2__/* .readScript */ .U)(command).errors;
    return error && `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(command)} is not valid shell: ${error}.`;
}
/** Why a typed command cannot serve as a check. */
function objectionToCommand(command) {
    const why = (0,_detect_not_a_check_js__WEBPACK_IMPORTED_MODULE_3__/* .whyNotACheck */ .l)([command]);
    return objectionToSyntax(command) ?? (why && `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(command)} is no check: it ${why}.`);
}


/***/ }),

/***/ 4773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ut: () => (/* binding */ configText),
/* harmony export */   XR: () => (/* binding */ enabledSensors),
/* harmony export */   eT: () => (/* binding */ sensorSettings),
/* harmony export */   yo: () => (/* binding */ checksMissingFrom)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8277);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5251);



/** The config with these settings. An old one keeps its comments and every other setting. */
function configText(text, settings) {
    if (text === undefined)
        return (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonText */ .s$)(JSON.parse(configText('{}', settings)));
    const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
    return settings.reduce((amended, [keys, value]) => (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(amended, (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(amended, keys, value, { formattingOptions })), text);
}
function sensorSettings(checks) {
    return checks.map(({ name, command, cwd }) => [
        ['sensors', name],
        cwd === '.' ? command : { command, cwd },
    ]);
}
/** The checks that the config has neither by name nor by command. A sensor with no command is a blank. */
function checksMissingFrom(survey, checks) {
    const covers = (sensor, { name, command, cwd }) => sensor.command !== '' &&
        (sensor.name === name || (sensor.command === command && sensor.cwd === (0,_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .inProject */ .nO)(survey, cwd)));
    return checks.filter((check) => !survey.config.sensors.some((sensor) => covers(sensor, check)));
}
function enabledSensors({ config }) {
    return config.sensors.filter(({ enabled }) => enabled);
}


/***/ }),

/***/ 309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ whyNotACheck)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4810);
/* harmony import */ var _shell_cannot_fail_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9792);
/* harmony import */ var _shell_launchers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2323);
/* harmony import */ var _shell_read_script_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3970);






const WATCH_FLAG = /^--(watch(All|-all)?|ui|looponfail)(=true)?$/;
const WATCHERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('nodemon tsc-watch onchange chokidar watchexec entr ptw pytest-watch');
const WATCHES_ON_W = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('tsc vue-tsc mocha ava vitest rollup webpack babel vite');
const WATCHING_CALL = /\b((vitest|cargo) (watch|dev)|cypress open)\b/;
const WATCHES_BY_DEFAULT = /\b(ng test|karma start)\b/;
const RUNS_ONCE = /--(no-watch|watch[= ]false|single-run)/;
const WRITE_FLAG = /^--(write|fix|apply(-unsafe)?|in-place|update-?[sS]napshots?)(=true)?$/;
const WRITES_ON_W = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('prettier gofmt gofumpt goimports shfmt');
const WRITES_ON_U = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('jest vitest');
const FORMATTER = /^(prettier|black|isort|rustfmt|ruff format|(cargo|go|deno|dprint) fmt)( |$)/;
const ONLY_REPORTS = ['--check', '--check-only', '--diff', '--list-different', '-c', '-l'];
/** Why these scripts, of which the first calls the others, cannot gate a merge; as a clause. */
function whyNotACheck([script = '', ...called]) {
    const scripts = [script, ...called];
    if (scripts.some((text) => /no tests? specified/i.test(text)))
        return 'is only a placeholder';
    const commands = scripts.flatMap((text) => (0,_shell_read_script_js__WEBPACK_IMPORTED_MODULE_4__/* .readScript */ .U)(text).commands).map(_shell_launchers_js__WEBPACK_IMPORTED_MODULE_3__/* .launched */ .ZZ);
    if (commands.some(watches))
        return 'watches for changes and never ends';
    if (commands.some(rewrites))
        return 'rewrites files';
    return script.trim() === '' || (0,_shell_cannot_fail_js__WEBPACK_IMPORTED_MODULE_2__/* .whyCannotFail */ .k)(script) ? 'cannot fail' : undefined;
}
function watches(command) {
    const line = wordsOf(command).join(' ');
    return (command.args.some((word) => WATCH_FLAG.test(word)) ||
        calls(command, WATCHERS) ||
        (calls(command, WATCHES_ON_W) && command.args.includes('-w')) ||
        WATCHING_CALL.test(line) ||
        (WATCHES_BY_DEFAULT.test(line) && !RUNS_ONCE.test(line)));
}
function rewrites(command) {
    const { args } = command;
    const formats = FORMATTER.test(wordsOf(command).join(' '));
    return (args.some((word) => WRITE_FLAG.test(word)) ||
        (calls(command, WRITES_ON_W) && args.includes('-w')) ||
        (calls(command, WRITES_ON_U) && args.includes('-u')) ||
        (formats && !(0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(args, ...ONLY_REPORTS)));
}
/** The program may follow another, as in `yarn tsc` or `dotenv -- nodemon`. */
function calls(command, programs) {
    return wordsOf(command).some((word) => programs.has(word));
}
function wordsOf({ name, args }) {
    return [name, ...args];
}


/***/ }),

/***/ 5832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ SETUP_PYTHON),
/* harmony export */   DU: () => (/* binding */ SETUP_NODE),
/* harmony export */   SR: () => (/* binding */ NODE_VERSION),
/* harmony export */   VO: () => (/* binding */ runIn),
/* harmony export */   a7: () => (/* binding */ PURPOSES),
/* harmony export */   hI: () => (/* binding */ SETUP_GO),
/* harmony export */   tg: () => (/* binding */ checksOf)
/* harmony export */ });
/** In the order in which they run: the quick ones first, and a build before what may need it. */
const PURPOSES = ['format', 'lint', 'build', 'typecheck', 'test', 'check'];
const SETUP_NODE = 'actions/setup-node@v7';
const SETUP_PYTHON = 'actions/setup-python@v7';
const SETUP_GO = 'actions/setup-go@v7';
const NODE_VERSION = '24';
function runIn(folder, run) {
    return folder === '.' ? { run } : { run, 'working-directory': folder };
}
/** The checks for those purposes that have a command. */
function checksOf(commands) {
    return PURPOSES.flatMap((purpose) => {
        const command = commands[purpose];
        return command ? [{ purpose, command }] : [];
    });
}


/***/ }),

/***/ 6408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LK: () => (/* binding */ parseDraft),
/* harmony export */   aK: () => (/* binding */ draftFolder),
/* harmony export */   cr: () => (/* binding */ newDraft),
/* harmony export */   g0: () => (/* binding */ answerOn),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   xN: () => (/* binding */ isTyped)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3305);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8250);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8277);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5251);





const DRAFT_VERSION = 1;
const answerSchema = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    topic: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    question: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The chosen option's value, or the typed text. */
    value: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The chosen option's words; absent for typed text. */
    label: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const draftSchema = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(DRAFT_VERSION),
    /** Null when the subject is the gate itself. */
    idea: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    createdAt: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    answers: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(answerSchema),
    /** Since the last review: how many questions were asked, and which topics were left open. */
    asked: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().check(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ._gte */ .qm(0)),
    deferred: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** Topics to ask about although nothing blocks. */
    reopened: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** The phase that an earlier build placed, with a digest of its files as they were written. */
    placed: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ phase: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), digest: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
    /** Whether an approved build has run to its end. */
    finished: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    outcomes: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ at: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), text: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
});
function newDraft(idea, createdAt) {
    const round = { asked: 0, deferred: [], reopened: [] };
    return {
        version: DRAFT_VERSION,
        idea,
        createdAt,
        answers: [],
        ...round,
        finished: false,
        outcomes: [],
    };
}
/** From the project's folder. Each idea has its own, so that no draft displaces another. */
function draftFolder(idea) {
    const name = idea === null ? 'gate' : `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .slugOf */ .tF)(idea)}-${digestOf(idea).slice(0, 6)}`;
    return `${_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .APOLLO_FOLDER */ .df}/${name}`;
}
function digestOf(...texts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 16);
}
function answerOn({ answers }, topic) {
    return answers.find((answer) => answer.topic === topic);
}
function isTyped(answer) {
    return answer !== undefined && answer.label === undefined;
}
function parseDraft(path, text) {
    const damaged = (why) => new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`The draft is damaged: ${why}. It was left as it is.`, {
        path,
        fix: 'Mend it, or delete it to start afresh. `SPEC.md` beside it still holds your answers.',
    });
    let json;
    try {
        json = JSON.parse(text);
    }
    catch {
        throw damaged('it is not valid JSON');
    }
    const version = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ version: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }).safeParse(json).data?.version ?? 0;
    if (version > DRAFT_VERSION) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`The draft has version ${version}, and this release reads version ${DRAFT_VERSION}. It was left as it is.`, { path, fix: 'Update Pantheon Gate, or delete the draft to start afresh.' });
    }
    const { data, error } = draftSchema.safeParse(json);
    if (data)
        return data;
    const key = error.issues[0]?.path.join('.');
    throw damaged(key ? `\`${key}\` is missing or wrong` : 'it is not an object');
}


/***/ }),

/***/ 7005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PROTECTED_POLL: () => (/* binding */ PROTECTED_POLL),
/* harmony export */   REVISIT_GATE: () => (/* binding */ REVISIT_GATE),
/* harmony export */   SETUP_POLL: () => (/* binding */ SETUP_POLL),
/* harmony export */   TEAMS: () => (/* binding */ TEAMS),
/* harmony export */   TEAM_POLL: () => (/* binding */ TEAM_POLL),
/* harmony export */   WORKFLOW_POLL: () => (/* binding */ WORKFLOW_POLL),
/* harmony export */   checksPoll: () => (/* binding */ checksPoll),
/* harmony export */   configFilePoll: () => (/* binding */ configFilePoll),
/* harmony export */   plansPoll: () => (/* binding */ plansPoll),
/* harmony export */   workflowFilePoll: () => (/* binding */ workflowFilePoll)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(433);
/* harmony import */ var _poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1090);
/* harmony import */ var _specification_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7026);




const REVISIT_GATE = (0,_specification_js__WEBPACK_IMPORTED_MODULE_3__/* .revisitPoll */ .K$)([
    { value: 'config-file checks setup', label: 'The checks that run' },
    { value: 'plans', label: 'Whether changes need a plan' },
    { value: 'team workflow workflow-file', label: 'When the gate runs, and what it blocks' },
    { value: 'protected', label: 'Files that no change may touch' },
]);
function checksPoll(survey, detection) {
    if (detection.checks.length === 0) {
        return {
            topic: 'checks',
            question: 'Which command shows that this project is healthy?',
            settles: 'the command in `sensors`',
            options: (0,_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .likelyCommands */ .bm)(survey, detection),
            freeText: 'Type the command',
        };
    }
    return {
        topic: 'checks',
        question: 'Which checks must pass before a merge?',
        settles: 'the commands in `sensors`',
        options: [
            {
                value: 'all',
                label: 'All that were found',
                hint: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(detection.checks.map(({ name }) => name)),
            },
            { value: 'no-style', label: 'All but formatting and lint' },
            { value: 'no-build', label: 'All but the build' },
            { value: 'tests', label: 'Only the tests' },
        ],
        freeText: 'Type one more command, to run beside all that were found',
    };
}
const SETUP_POLL = {
    topic: 'setup',
    question: 'What must a fresh Ubuntu machine install before it can run that?',
    settles: "the workflow's set-up steps",
    options: [
        { value: 'nothing', label: 'Nothing', hint: "GitHub's runners have the common compilers" },
        { value: 'node', label: 'Node' },
        { value: 'python', label: 'Python' },
        { value: 'go', label: 'Go' },
    ],
    freeText: 'Type the command that installs it',
};
function plansPoll(sourceFolders) {
    return {
        topic: 'plans',
        question: 'Do changes here start from a written plan?',
        settles: 'the rules file and `plans.requiredFor`',
        options: [
            { value: 'optional', label: 'Sometimes: audit a plan when a change has one' },
            {
                value: 'fast-track',
                label: 'Sometimes, and a small plan may be brief',
                hint: '`audit.fastTrack`',
            },
            { value: 'required', label: `Always, for a change to ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(sourceFolders.map(_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY), 3)}` },
            { value: 'none', label: 'No: only run the checks' },
        ],
        freeText: 'Type the paths that need a plan',
    };
}
const TEAMS = ['with-person', 'no-person'];
const TEAM_POLL = {
    topic: 'team',
    question: 'Does a person read each pull request before it merges?',
    settles: '`review.required`',
    options: [
        { value: 'with-person', label: 'Yes', hint: 'the gate shows them where to look' },
        { value: 'no-person', label: 'No', hint: 'a doubtful change waits for an approval' },
        { value: 'some', label: 'Only some of them', hint: 'a doubtful change waits, too' },
        _poll_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_KNOWN */ .gE,
    ],
    freeText: 'Type the bot or agent that merges in their place',
};
const WORKFLOW_POLL = {
    topic: 'workflow',
    question: 'What should the gate do on GitHub?',
    settles: "the workflow's events and `fail-on`",
    options: [
        { value: 'block', label: 'Fail a pull request that does not pass' },
        { value: 'push', label: 'That, and check each push to `main` or `master`' },
        { value: 'report', label: 'Only comment for now, and never fail' },
        { value: 'none', label: 'Nothing: I will run it myself', hint: 'no workflow' },
    ],
    freeText: 'Type the only branches whose pull requests it should guard',
};
const PROTECTED_POLL = {
    topic: 'protected',
    question: "Which files should change only with a maintainer's waiver?",
    settles: '`scope.protected`',
    options: [
        { value: '', label: 'None' },
        { value: '**/migrations/**', label: 'Database migrations' },
        { value: 'LICENSE*, **/CODEOWNERS', label: 'The licence and the code owners' },
        { value: '**/*.snap, **/testdata/**', label: 'Snapshots and recorded test data' },
    ],
    freeText: 'Type the paths',
};
const KEEP = { value: 'keep', label: 'Keep it as it is' };
const BACK_UP = { value: 'back-up', label: 'Replace it, and keep a copy' };
const REPLACE = { value: 'replace', label: 'Replace it' };
function configFilePoll(path, hasSensors) {
    const amend = {
        value: 'amend',
        label: 'Add what is missing',
        hint: 'comments and settings stay',
    };
    return {
        topic: 'config-file',
        question: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} is already there. What should become of it?`,
        settles: `whether ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} is written`,
        options: hasSensors ? [KEEP, amend, BACK_UP, REPLACE] : [amend, KEEP, BACK_UP, REPLACE],
        freeText: 'Type one command to add to it',
    };
}
function workflowFilePoll(path) {
    return {
        topic: 'workflow-file',
        question: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} is already there. What should become of it?`,
        settles: `whether ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} is written`,
        options: [
            KEEP,
            { value: 'beside', label: 'Keep it, and write the new one beside it' },
            BACK_UP,
            REPLACE,
        ],
        freeText: 'Type another file name for the new workflow',
    };
}


/***/ }),

/***/ 1502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  requireNote: () => (/* binding */ requireNote),
  specifyGate: () => (/* binding */ specifyGate)
});

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/interview/survey.ts
var interview_survey = __webpack_require__(8277);
// EXTERNAL MODULE: ./src/plan/locations.ts
var locations = __webpack_require__(6447);
// EXTERNAL MODULE: ./src/interview/commands.ts
var commands = __webpack_require__(433);
// EXTERNAL MODULE: ./src/interview/config-text.ts
var config_text = __webpack_require__(4773);
// EXTERNAL MODULE: ./src/interview/draft.ts
var interview_draft = __webpack_require__(6408);
// EXTERNAL MODULE: ./src/interview/layout.ts
var layout = __webpack_require__(1229);
// EXTERNAL MODULE: ./src/interview/rules-file.ts
var rules_file = __webpack_require__(4055);
// EXTERNAL MODULE: ./src/interview/specification.ts
var specification = __webpack_require__(7026);
;// CONCATENATED MODULE: ./src/interview/gate/part.ts


function joined(...parts) {
    return {
        summary: parts.flatMap(({ summary = [] }) => summary),
        edits: parts.flatMap(({ edits = [] }) => edits),
        kept: parts.flatMap(({ kept = [] }) => kept),
        gaps: parts.flatMap(({ gaps = [] }) => gaps),
        notes: parts.flatMap(({ notes = [] }) => notes),
        polls: parts.flatMap(({ polls = [] }) => polls),
    };
}
/** A poll's answer, or the gap that it leaves. */
function asking(draft, poll) {
    const answer = (0,interview_draft/* answerOn */.g0)(draft, poll.topic);
    return { answer, gaps: answer ? [] : [(0,specification/* unanswered */.bj)(poll)], polls: [poll] };
}
/** The first of `name(1)`, `name(2)` and so on that is free. */
function freePath({ isTaken }, name) {
    let count = 1;
    while (isTaken(name(count)))
        count++;
    return name(count);
}
function backUp(survey, path) {
    return {
        path: freePath(survey, (count) => `${path}.bak${count > 1 ? count : ''}`),
        text: survey.texts.get(path) ?? '',
        action: 'create',
        purpose: 'a copy of the old file',
    };
}

// EXTERNAL MODULE: ./src/interview/gate/polls.ts
var gate_polls = __webpack_require__(7005);
;// CONCATENATED MODULE: ./src/interview/gate/team.ts


/** Whether changes merge that no person has read: by the answer, else by the config. */
function mergesUnread(draft, { config }) {
    const answer = (0,interview_draft/* answerOn */.g0)(draft, gate_polls.TEAM_POLL.topic);
    return answer ? (0,interview_draft/* isTyped */.xN)(answer) || answer.value !== 'with-person' : config.review.required;
}

;// CONCATENATED MODULE: ./src/interview/gate/config-part.ts












/** By the option that picks among the checks that were found. */
const LEFT_OUT = new Map([
    ['all', []],
    ['no-style', ['format', 'lint']],
    ['no-build', ['build']],
    ['tests', ['format', 'lint', 'build', 'typecheck', 'check']],
]);
const BOTS = ['dependabot[bot]', 'renovate[bot]'];
function configPart(draft, survey, detection) {
    const path = survey.configPath;
    const old = survey.texts.get(path);
    const hasSensors = (0,config_text/* enabledSensors */.XR)(survey).length > 0;
    const poll = (0,gate_polls.configFilePoll)((0,interview_survey/* fromProject */.yt)(survey, path), hasSensors);
    const answer = old === undefined ? undefined : (0,interview_draft/* answerOn */.g0)(draft, poll.topic);
    const fate = (0,interview_draft/* isTyped */.xN)(answer) ? 'amend' : answer?.value;
    const startsAfresh = old === undefined || fate === 'replace' || fate === 'back-up';
    const isWritten = startsAfresh || fate === 'amend';
    const isOpen = isWritten && (startsAfresh || !hasSensors);
    const parts = [
        { summary: startsAfresh ? [] : (0,config_text/* enabledSensors */.XR)(survey).map(describeCheck) },
        isWritten ? checksPart(draft, survey, detection, startsAfresh, answer) : {},
        plansPart(draft, survey, isOpen),
        teamPart(draft, survey, isOpen, startsAfresh),
        protectedPart(draft, survey),
    ];
    const settings = parts.flatMap((part) => part.settings ?? []);
    const text = (0,config_text/* configText */.Ut)(startsAfresh ? undefined : old, settings);
    const action = old === undefined ? 'create' : startsAfresh ? 'replace' : 'edit';
    const edit = { path, text, action, purpose: 'the checks and settings' };
    if (old === undefined)
        return joined({ edits: [edit] }, ...parts);
    const mayChange = !hasSensors || text !== old || (0,config_text/* checksMissingFrom */.yo)(survey, detection.checks).length > 0;
    const noSensor = `${(0,words/* code */.aY)((0,interview_survey/* fromProject */.yt)(survey, path))} has no enabled sensor, so the gate would have nothing to run.`;
    const isChanged = isWritten && text !== old;
    return joined({
        polls: [poll],
        gaps: !answer && mayChange
            ? [(0,specification/* unanswered */.bj)(poll)]
            : fate === 'keep' && !hasSensors
                ? [(0,specification/* objected */.Ft)(poll, noSensor)]
                : [],
        edits: isChanged ? [...(fate === 'back-up' ? [backUp(survey, path)] : []), edit] : [],
        kept: isChanged ? [] : [path],
        notes: fate === 'keep' && text !== old
            ? ['The config is kept, so the answers that belong in it change nothing.']
            : [],
    }, ...parts);
}
/** `onFile` is the answer about an existing config, which may be a command to add. */
function checksPart(draft, survey, detection, startsAfresh, onFile) {
    const poll = (0,gate_polls.checksPoll)(survey, detection);
    const answer = (0,interview_draft/* answerOn */.g0)(draft, poll.topic);
    const hasOwn = !startsAfresh && (0,config_text/* enabledSensors */.XR)(survey).length > 0;
    const leftOut = answer && !(0,interview_draft/* isTyped */.xN)(answer) ? LEFT_OUT.get(answer.value) : undefined;
    const given = (0,interview_draft/* isTyped */.xN)(onFile) ? onFile : leftOut ? undefined : answer;
    const found = detection.checks.filter(({ purpose }) => !leftOut?.includes(purpose));
    const wanted = startsAfresh ? found : (0,config_text/* checksMissingFrom */.yo)(survey, found);
    const objection = given && (0,commands/* objectionToCommand */.CZ)(given.value);
    const taken = [...wanted, ...(startsAfresh ? [] : survey.config.sensors)].map(({ name }) => name);
    const checks = given && !objection ? [...wanted, ownCheck(given.value, taken)] : wanted;
    const origin = given && given === onFile
        ? (0,gate_polls.configFilePoll)((0,interview_survey/* fromProject */.yt)(survey, survey.configPath), hasOwn)
        : poll;
    const gaps = objection ? [(0,specification/* objected */.Ft)(origin, objection)] : [];
    if (!objection && checks.length === 0 && !hasOwn) {
        const why = 'That leaves no check, so the gate could never fail.';
        gaps.push(answer ? (0,specification/* objected */.Ft)(poll, why) : (0,specification/* unanswered */.bj)(poll));
    }
    return {
        polls: [poll],
        gaps,
        summary: checks.map(describeCheck),
        settings: (0,config_text/* sensorSettings */.eT)(checks),
    };
}
function ownCheck(command, taken) {
    let name = taken.includes('test') ? 'check' : 'test';
    for (let count = 2; taken.includes(name); count++)
        name = `check-${count}`;
    return { name, purpose: 'check', command, cwd: '.' };
}
function describeCheck({ name, command, cwd }) {
    return `Check ${name}: ${(0,words/* code */.aY)(command)}${cwd === '.' ? '' : ` in ${(0,words/* code */.aY)(cwd)}`}`;
}
function plansPart(draft, survey, isOpen) {
    const { files } = (0,interview_survey/* folderOf */.yS)(survey, survey.directory);
    const { sourceFolders } = (0,layout/* layoutOf */.aH)(files);
    const folders = sourceFolders.length > 0 ? sourceFolders : ['src/'];
    const poll = (0,gate_polls.plansPoll)(folders);
    const { answer, gaps, polls } = asking(draft, poll);
    const hasPlans = survey.files.some((0,locations/* planPlaces */.IY)(survey.directory, survey.config.plans.include));
    if (!answer && !(isOpen && hasPlans))
        return { polls, gaps: isOpen ? gaps : [] };
    const choice = (0,interview_draft/* isTyped */.xN)(answer) ? 'required' : (answer?.value ?? 'optional');
    if (choice === 'none')
        return { polls };
    const part = { polls, edits: (0,rules_file/* rulesFileEdits */.V)(survey) };
    if (choice !== 'required') {
        return {
            ...part,
            summary: ['A change that comes with a plan is held to it.'],
            settings: choice === 'fast-track' ? [[['audit', 'fastTrack'], true]] : [],
        };
    }
    const typed = (0,interview_draft/* isTyped */.xN)(answer) ? answer?.value : undefined;
    const objection = typed && (0,layout/* objectionToPaths */.r_)(typed, files);
    if (objection)
        return { polls, gaps: [(0,specification/* objected */.Ft)(poll, objection)] };
    const paths = typed ? (0,layout/* pathsIn */.Mr)(typed, files) : folders;
    return {
        ...part,
        summary: [
            `A change to ${(0,words/* listOf */.c3)(paths.map(words/* code */.aY))} needs a plan, unless Dependabot or Renovate makes it.`,
        ],
        settings: [
            [['plans', 'requiredFor'], paths],
            [['plans', 'exemptAuthors'], [...new Set([...survey.config.plans.exemptAuthors, ...BOTS])]],
        ],
    };
}
function teamPart(draft, survey, isOpen, startsAfresh) {
    const { answer, gaps, polls } = asking(draft, gate_polls.TEAM_POLL);
    if (!answer)
        return { polls, gaps: isOpen ? gaps : [] };
    const required = mergesUnread(draft, survey);
    const standing = !startsAfresh && survey.config.review.required;
    return {
        polls,
        summary: required ? ['A pass that needs review fails until a person approves it.'] : [],
        settings: required === standing ? [] : [[['review', 'required'], required]],
    };
}
function protectedPart(draft, survey) {
    const polls = [gate_polls.PROTECTED_POLL];
    const list = (0,interview_draft/* answerOn */.g0)(draft, gate_polls.PROTECTED_POLL.topic)?.value;
    if (!list)
        return { polls };
    const { files } = (0,interview_survey/* folderOf */.yS)(survey, survey.directory);
    const objection = (0,layout/* objectionToPaths */.r_)(list, files);
    if (objection)
        return { polls, gaps: [(0,specification/* objected */.Ft)(gate_polls.PROTECTED_POLL, objection)] };
    const paths = (0,layout/* pathsIn */.Mr)(list, files);
    return {
        polls,
        summary: [`A change to ${(0,words/* listOf */.c3)(paths.map(words/* code */.aY))} needs a maintainer's waiver.`],
        settings: [[['scope', 'protected'], paths]],
    };
}

// EXTERNAL MODULE: ./src/interview/detect/toolchain.ts
var toolchain = __webpack_require__(5832);
// EXTERNAL MODULE: ./src/interview/wording.ts
var wording = __webpack_require__(5251);
// EXTERNAL MODULE: ./src/interview/gate/workflow-text.ts
var workflow_text = __webpack_require__(7076);
;// CONCATENATED MODULE: ./src/interview/gate/workflow-part.ts












const SETUPS = {
    node: { uses: toolchain/* SETUP_NODE */.DU, with: { 'node-version': toolchain/* NODE_VERSION */.SR } },
    python: { uses: toolchain/* SETUP_PYTHON */.BQ, with: { 'python-version': '3.x' } },
    go: { uses: toolchain/* SETUP_GO */.hI, with: { 'go-version': 'stable' } },
};
const BRANCH = /^[\w*]+([./-][\w*]+)*$/;
function workflowPart(draft, survey, detection) {
    const usual = (0,workflow_text/* workflowPath */.RB)(survey);
    const existing = detection.workflows.gate;
    const occupied = existing?.path ?? (survey.isTaken(usual) ? usual : undefined);
    if (occupied === undefined)
        return written(draft, survey, detection, usual, 'create');
    const poll = (0,gate_polls.workflowFilePoll)((0,interview_survey/* fromProject */.yt)(survey, occupied));
    const { answer, gaps, polls } = asking(draft, poll);
    // A workflow that already runs the gate leaves nothing to ask.
    if (!answer || (!(0,interview_draft/* isTyped */.xN)(answer) && answer.value === 'keep')) {
        return { ...joined({ polls, gaps: existing ? [] : gaps, kept: [occupied] }), guard: existing };
    }
    const path = destination(answer, occupied, survey);
    if (path === undefined) {
        const objection = `${(0,words/* code */.aY)(answer.value)} is not a free name for a workflow, such as \`merge-gate.yml\`.`;
        return joined({ polls, gaps: [(0,specification/* objected */.Ft)(poll, objection)] });
    }
    const part = written(draft, survey, detection, path, path === occupied ? 'replace' : 'create');
    const needsCopy = path === occupied && answer.value === 'back-up' && part.edits.length > 0;
    const own = {
        polls,
        edits: needsCopy ? [backUp(survey, occupied)] : [],
        kept: path === occupied ? [] : [occupied],
    };
    return { ...joined(own, part), guard: part.guard };
}
function destination(answer, occupied, survey) {
    if ((0,interview_draft/* isTyped */.xN)(answer)) {
        const [, stem] = /^(\w[\w-]*)(?:\.ya?ml)?$/.exec(answer.value) ?? [];
        const path = `.github/workflows/${stem}.yml`;
        return stem === undefined || survey.isTaken(path) ? undefined : path;
    }
    if (answer.value !== 'beside')
        return occupied;
    return freePath(survey, (count) => occupied.replace(/(?=\.ya?ml$)/, `-${count + 1}`));
}
function written(draft, survey, detection, path, action) {
    const { answer, ...asked } = asking(draft, gate_polls.WORKFLOW_POLL);
    const branches = answer && (0,interview_draft/* isTyped */.xN)(answer) ? (0,wording/* itemsOf */.S3)(answer.value) : undefined;
    const choice = branches ? 'block' : answer?.value;
    if (choice === 'none')
        return joined(asked);
    if (branches && !(branches.length > 0 && branches.every((name) => BRANCH.test(name)))) {
        const objection = `${(0,words/* code */.aY)(answer?.value ?? '')} is not a list of branches, such as \`main, release/*\`.`;
        return joined(asked, { gaps: [(0,specification/* objected */.Ft)(gate_polls.WORKFLOW_POLL, objection)] });
    }
    const { steps, ...setup } = setupOf(draft, survey, detection);
    const onlyReports = choice === 'report';
    const text = (0,workflow_text/* workflowText */.LS)(survey, {
        setup: steps,
        branches,
        onPush: choice === 'push',
        // A review's event has no filter for branches.
        onReview: mergesUnread(draft, survey) && !branches,
        onlyReports,
    });
    const into = branches ? ` into ${(0,words/* listOf */.c3)(branches.map(words/* code */.aY))}` : '';
    const summary = onlyReports
        ? 'On GitHub the gate comments on each pull request, and never fails it.'
        : `On GitHub the gate judges each pull request${into}${choice === 'push' ? ', and each push to `main` or `master`' : ''}.`;
    const repeated = detection.checks.filter(({ command }) => detection.workflows.commands.includes(command));
    const notes = [
        survey.action === undefined &&
            `The workflow names the placeholder ${(0,words/* code */.aY)(workflow_text/* PLACEHOLDER_ACTION */.pW)}. Put in the repository that holds the Action, or pass \`--action\`.`,
        repeated.length > 0 &&
            `Another workflow already runs ${(0,words/* listOf */.c3)(repeated.map(({ command }) => (0,words/* code */.aY)(command)))}; once the gate is required, that can go.`,
    ].filter((note) => note !== false);
    return {
        ...joined(setup, asked, {
            summary: answer ? [summary] : [],
            edits: [{ path, text, action, purpose: 'the workflow' }],
            notes,
        }),
        guard: onlyReports ? undefined : { path, check: (0,workflow_text/* jobName */.dZ)(survey) },
    };
}
function setupOf(draft, survey, detection) {
    const hasChecks = (0,config_text/* enabledSensors */.XR)(survey).length > 0 || (0,interview_draft/* answerOn */.g0)(draft, 'checks') !== undefined;
    if (detection.labels.length > 0 || !hasChecks)
        return { steps: detection.setup };
    const { answer, ...asked } = asking(draft, gate_polls.SETUP_POLL);
    if (!answer)
        return { ...asked, steps: [] };
    if (!(0,interview_draft/* isTyped */.xN)(answer))
        return { ...asked, steps: [SETUPS[answer.value] ?? []].flat() };
    const objection = answer.value.includes('${{')
        ? 'GitHub would read `${{` as an expression. Put the command in a script, and name that.'
        : (0,commands/* objectionToSyntax */.yP)(answer.value);
    return objection
        ? { ...asked, gaps: [(0,specification/* objected */.Ft)(gate_polls.SETUP_POLL, objection)], steps: [] }
        : { ...asked, steps: [(0,toolchain/* runIn */.VO)(survey.directory, answer.value)] };
}

;// CONCATENATED MODULE: ./src/interview/gate/specify-gate.ts






/** Prettier reads only the `.gitignore` beside it, so it would check drafts and reports. */
const NOT_FOR_PRETTIER = ['.mercury/', '.pantheon/'];
function specifyGate(draft, survey, detection) {
    const workflow = workflowPart(draft, survey, detection);
    return {
        ...joined(configPart(draft, survey, detection), workflow, {
            edits: prettierEdits(survey),
            notes: detection.remarks,
            polls: [gate_polls.REVISIT_GATE],
        }),
        title: "This repository's gate",
        runNote: 'The files are written, and the gate runs once, here. Nothing is committed.',
        guard: workflow.guard,
    };
}
function requireNote(check) {
    return `To block merges, require the check ${(0,words/* code */.aY)(check)} in the default branch's rules on GitHub.`;
}
function prettierEdits(survey) {
    const manifest = survey.texts.get((0,interview_survey/* inProject */.nO)(survey, 'package.json')) ?? '';
    if (!/\bprettier [^"]{0,200}(?<= )(--check|-c|--list-different|-l)\b/.test(manifest))
        return [];
    const path = (0,interview_survey/* inProject */.nO)(survey, '.prettierignore');
    const old = survey.texts.get(path);
    const missing = NOT_FOR_PRETTIER.filter((folder) => !old?.includes(folder.slice(0, -1)));
    if (missing.length === 0 || (old === undefined && survey.isTaken(path)))
        return [];
    return [
        {
            path,
            text: `${old?.replace(/(?<=[^\n])$/, '\n') ?? ''}${missing.join('\n')}\n`,
            action: old === undefined ? 'create' : 'edit',
            purpose: `keeps Prettier out of ${missing.map(words/* code */.aY).join(' and ')}`,
        },
    ];
}


/***/ }),

/***/ 7076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ workflowText),
/* harmony export */   Oc: () => (/* binding */ actionReference),
/* harmony export */   RB: () => (/* binding */ workflowPath),
/* harmony export */   dZ: () => (/* binding */ jobName),
/* harmony export */   pW: () => (/* binding */ PLACEHOLDER_ACTION)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8250);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8277);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5251);





const PLACEHOLDER_ACTION = 'OWNER/pantheon-gate@v1';
const USUAL_CONFIGS = ['.pantheon/config.json', 'config.json'];
/** The job's name, which is also that of the check to require. */
function jobName({ directory }) {
    return directory === '.' ? 'gate' : `gate-${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .slugOf */ .tF)(directory)}`;
}
function workflowPath(survey) {
    return `.github/workflows/pantheon-${jobName(survey)}.yml`;
}
/** What a workflow names in `uses`: the flag, else this package's own home, if it has one. */
function actionReference(flag, repository, version) {
    if (flag === undefined) {
        const [, home] = /^(?:github:|.*github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(repository ?? '') ??
            [];
        return home && `${home}@v${version.split('.')[0]}`;
    }
    if (/^([\w-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(flag))
        return flag;
    throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`\`--action\` cannot be ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(flag)}.`, {
        fix: `Write it as in a workflow's \`uses\`, such as ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(PLACEHOLDER_ACTION)}.`,
    });
}
function workflowText(survey, choices) {
    const { directory, action = PLACEHOLDER_ACTION } = survey;
    const { setup, branches, onPush, onReview, onlyReports } = choices;
    const config = (0,_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .fromProject */ .yt)(survey, survey.configPath);
    const inputs = {
        ...(directory !== '.' && { 'working-directory': directory, name: (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .slugOf */ .tF)(directory) }),
        ...(!USUAL_CONFIGS.includes(config) && { config }),
        ...(onlyReports && { 'fail-on': 'never' }),
    };
    const on = {
        pull_request: branches ? { branches } : null,
        ...(onReview && { pull_request_review: { types: ['submitted', 'dismissed'] } }),
        merge_group: null,
        ...(onPush && { push: { branches: ['main', 'master'] } }),
    };
    const job = {
        'runs-on': 'ubuntu-latest',
        permissions: { contents: 'read', 'pull-requests': 'write', checks: 'write' },
        steps: [
            { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
            ...setup,
            { uses: action, ...(Object.keys(inputs).length > 0 && { with: inputs }) },
        ],
    };
    const name = directory === '.' ? 'Gate' : `Gate (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .slugOf */ .tF)(directory)})`;
    return [{ name }, { on }, { jobs: { [jobName(survey)]: job } }]
        .map((part) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(part, literal, { nullStr: '', lineWidth: 0 }))
        .join('\n');
}
/** Keeps GitHub from reading text as an expression, and spares a major version its quotes. */
function literal(key, value) {
    if (typeof value !== 'string')
        return value;
    if (key === 'node-version' && /^[1-9]\d*$/.test(value))
        return Number(value);
    return value.replaceAll('${{', () => "${{ '$' }}{{");
}


/***/ }),

/***/ 1229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   Wo: () => (/* binding */ isPresent),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   r_: () => (/* binding */ objectionToPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5229);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _project_path_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6948);
/* harmony import */ var _project_tests_test_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6569);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5251);






const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|sh|exs?)$/;
const SETTINGS = /\.config\.\w+$/;
const CONTAINER = /^(packages|apps|services|crates|libs|modules)$/;
function layoutOf(files) {
    const code = files.filter((path) => SOURCE.test(path) && !(0,_project_path_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isAside */ .Zl)(path) && !(0,_project_path_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isGenerated */ .UK)(path) && !SETTINGS.test(path));
    const sources = code.filter((path) => !(0,_project_tests_test_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestCode */ .MH)(path));
    const tests = code.filter(_project_tests_test_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestCode */ .MH);
    return {
        sources,
        tests,
        sourceFolders: foldersOf(sources),
        testFolders: foldersOf(tests).filter(_project_tests_test_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInTestFolder */ .wI),
    };
}
/** The top folder of a file, or its package in a monorepo; for a file at the root, its like. */
function homeOf(path) {
    const [top = '', second, third] = path.split('/');
    if (second === undefined)
        return `*${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path)}`;
    return CONTAINER.test(top) && third !== undefined ? `${top}/${second}/` : `${top}/`;
}
function foldersOf(files) {
    const counts = new Map();
    for (const home of files.map(homeOf))
        counts.set(home, (counts.get(home) ?? 0) + 1);
    return [...counts].sort(([, a], [, b]) => b - a).map(([folder]) => folder);
}
/** The paths in a list, with a slash after each folder that exists. */
function pathsIn(text, files) {
    const items = isPresent(text, files) ? [text] : (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(text);
    const paths = items.map((item) => {
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(item.replaceAll('\\', '/'));
        return files.some((file) => file.startsWith(`${path}/`)) ? `${path}/` : path;
    });
    return [...new Set(paths)];
}
function isPresent(path, files) {
    const folder = path.endsWith('/') ? path : `${path}/`;
    return files.some((file) => file === path || file.startsWith(folder));
}
/** Why a typed list is not one of paths. */
function objectionToPaths(text, files) {
    const paths = pathsIn(text, files);
    const word = paths.find((path) => !/[./]/.test(path) && !(0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .f)(path) && !isPresent(path, files));
    if (paths.length > 0 && word === undefined)
        return undefined;
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(word ?? text)} is no file or folder here. End a new folder's name with \`/\`.`;
}


/***/ }),

/***/ 1090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sk: () => (/* binding */ fourOf),
/* harmony export */   gE: () => (/* binding */ NOT_KNOWN),
/* harmony export */   p5: () => (/* binding */ commandOption)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

/** Leaves the topic open, and so makes it a blocker. */
const NOT_KNOWN = {
    value: '?',
    label: 'I do not know yet',
    hint: 'it stays a blocker',
};
/** The first four that differ, of options drawn from a repository. */
function fourOf(drawn, spare) {
    const all = [...drawn, ...spare];
    const [a = spare[0], b = spare[1], c = spare[2], d = spare[3]] = all.filter(({ value }, index) => all.findIndex((other) => other.value === value) === index);
    return [a, b, c, d];
}
function commandOption(command, hint) {
    return { value: command, label: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(command), hint };
}


/***/ }),

/***/ 4055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ rulesFileEdits)
/* harmony export */ });
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8277);

/** The rules that plans refer to, unless the project has its own. */
function rulesFileEdits(survey) {
    const { audit } = survey.config;
    const path = (0,_survey_js__WEBPACK_IMPORTED_MODULE_0__/* .inProject */ .nO)(survey, audit.rulesFile);
    const name = audit.rulesFile.split('/').at(-1) ?? '';
    const isElsewhere = survey.files.some((file) => file.endsWith(`.pantheon/${name}`));
    if (survey.isTaken(path) || isElsewhere || /^(\.\.|\/)/.test(path))
        return [];
    const text = `# Rules

These bind everyone who carries out a plan, person or agent.

1. Change only the files that the plan lists.
   Record any other as a \`[DEVIATION]\`, with a reason.
2. Add no package that the config does not allow.
3. Never skip, weaken or delete a test to make a check pass.
4. After 3 failed attempts at a task, stop and escalate to a person.
`;
    return [{ path, text, action: 'create', purpose: 'the rules that plans refer to' }];
}


/***/ }),

/***/ 7026:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ objected),
/* harmony export */   K$: () => (/* binding */ revisitPoll),
/* harmony export */   OA: () => (/* binding */ describeEdit),
/* harmony export */   RP: () => (/* binding */ REVISIT),
/* harmony export */   VS: () => (/* binding */ NOTE),
/* harmony export */   bj: () => (/* binding */ unanswered),
/* harmony export */   d7: () => (/* binding */ decisionsText),
/* harmony export */   v5: () => (/* binding */ specificationText)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4285);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8277);



const REVISIT = 'revisit';
const NOTE = 'note';
/** An option's value lists the topics to reopen, between spaces. */
function revisitPoll(options) {
    return {
        topic: REVISIT,
        question: 'What should we go into?',
        settles: 'which questions come next',
        options,
        freeText: 'Add a note to the specification',
    };
}
function unanswered(poll) {
    return { blocker: `Not known yet: ${poll.settles}.`, poll };
}
function objected(poll, objection) {
    return { blocker: objection, poll: { ...poll, objection } };
}
function describeEdit({ action, path, purpose }, survey) {
    const verb = { create: 'Create', edit: 'Edit', replace: 'Replace' }[action];
    return `${verb} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .fromProject */ .yt)(survey, path))}: ${purpose}`;
}
/** What was asked for and decided: the part that a builder needs. */
function decisionsText(title, summary, draft) {
    const decisions = draft.answers.map(({ question, label, value }) => `**${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(question)}** ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(label ?? value)}`);
    return (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .blocksOf */ .SH)(`# Specification: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(title)}`, section('Summary', summary.map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)), section('Decisions', decisions));
}
/** The whole specification, as `SPEC.md` in the draft's folder. */
function specificationText(spec, draft, survey) {
    const files = spec.edits.map((edit) => describeEdit(edit, survey));
    const blockers = spec.gaps.map(({ blocker }) => blocker);
    const outcomes = draft.outcomes.map(({ at, text }) => `${at}: ${text}`);
    return `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .blocksOf */ .SH)(decisionsText(spec.title, spec.summary, draft), section('Files', files.map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)), section('Blockers', blockers.map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)), section('Notes', spec.notes.map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)), `## Run\n\n${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(spec.runNote)}`, section('Outcomes', outcomes.map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)))}\n`;
}
function section(title, items) {
    return items.length > 0 && `## ${title}\n\n${items.map((item) => `- ${item}`).join('\n')}`;
}


/***/ }),

/***/ 8277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XC: () => (/* binding */ WORKFLOW_FILE),
/* harmony export */   df: () => (/* binding */ APOLLO_FOLDER),
/* harmony export */   nO: () => (/* binding */ inProject),
/* harmony export */   or: () => (/* binding */ filesWorthReading),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   yt: () => (/* binding */ fromProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _project_manifests_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1135);
/* harmony import */ var _project_tests_test_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6569);



const APOLLO_FOLDER = '.mercury/apollo';
const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const SETTINGS_FILE = /(^|\/)(pnpm-(workspace|lock)\.yaml|setup\.(cfg|py)|tox\.ini|(GNUm|M|m)akefile|\.pre-commit-config\.yaml|\.(prettier|git)ignore|\.tool-versions)$/;
const PLACED_FILE = /(^|\/)phases\/[^/]+\/(PLAN|SPEC)\.md$/;
const MOST_SAMPLES = 200;
function filesWorthReading(files) {
    return [
        ...files.filter((path) => (0,_project_manifests_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .isManifest */ .Yh)(path) || [SETTINGS_FILE, WORKFLOW_FILE, PLACED_FILE].some((is) => is.test(path))),
        ...files.filter(_project_tests_test_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isPythonTest */ .hB).slice(0, MOST_SAMPLES),
        ...files.filter((path) => path.endsWith('.rs')).slice(0, MOST_SAMPLES),
    ];
}
function folderOf({ files, texts }, path) {
    const prefix = path === '.' ? '' : `${path}/`;
    const inside = files
        .filter((file) => file.startsWith(prefix))
        .map((file) => file.slice(prefix.length));
    const names = new Set(inside);
    return {
        path,
        files: inside,
        has: (name) => names.has(name),
        text: (name) => texts.get(prefix + name),
    };
}
/** The repository path of a file of the project. */
function inProject({ directory }, name) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, name);
}
/** A repository path as the user would type it in the project's folder. */
function fromProject({ directory }, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${directory}`, `/${path}`) || '.';
}


/***/ })

};
