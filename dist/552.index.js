export const id = 552;
export const ids = [552,5];
export const modules = {

/***/ 60433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ objectionToCommand),
/* harmony export */   bm: () => (/* binding */ likelyCommands),
/* harmony export */   yP: () => (/* binding */ objectionToSyntax)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96768);
/* harmony import */ var _shell_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71409);
/* harmony import */ var _shell_read_script_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93970);
/* harmony import */ var _detect_not_a_check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(309);
/* harmony import */ var _poll_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91090);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78277);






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

/***/ 94773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ut: () => (/* binding */ configText),
/* harmony export */   XR: () => (/* binding */ enabledSensors),
/* harmony export */   eT: () => (/* binding */ sensorSettings),
/* harmony export */   yo: () => (/* binding */ checksMissingFrom)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78277);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15251);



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

/***/ 9284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AP: () => (/* binding */ isCalled),
/* harmony export */   D7: () => (/* binding */ ciWorkflows),
/* harmony export */   Ew: () => (/* binding */ hasPathFilter),
/* harmony export */   FW: () => (/* binding */ checkingWorkflows),
/* harmony export */   Rb: () => (/* binding */ pullRequestJobs)
/* harmony export */ });
/* harmony import */ var _project_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36413);
/* harmony import */ var _project_workflow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22200);
// Which of a repository's jobs check a pull request.


const OUTSIDE_PULL_REQUESTS = [
    /^github\.event_name == '(?!pull_request'|merge_group')\w+'$/,
    /^github\.event_name != 'pull_request'$/,
    /^github\.ref == 'refs\/(heads|tags)\/[^']*'$/,
    /^github\.ref_type == 'tag'$/,
    /^startsWith\(github\.ref, ?'refs\/(heads|tags)[^']*'\)$/,
];
const UNCONDITIONAL = /^(always\(\)|! ?cancelled\(\))$/;
const TESTS = /(?<![a-z])(\w*tests?|r?specs?|tox|nox|jest|mocha|verify)(?![a-z])/i;
const CHECKS = /lint|check|build|compile|format|fmt|typ(e|ing)|tsc|clippy|pre-commit|audit|analy|scan|codeql|zizmor|knip|\b(ci|vet|make|ruff|mypy)\b/i;
function pullRequestJobs({ jobs }) {
    const conditionOf = ({ body }) => ((0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(body, 'if')) ?? '')
        .replace(/\$\{\{|\}\}/g, '')
        .replace(/\s+/g, ' ')
        .trim();
    const never = withDependants(jobs, (job) => isOutsidePullRequests(conditionOf(job)));
    const conditional = withDependants(jobs, (job) => conditionOf(job) !== '' && !UNCONDITIONAL.test(conditionOf(job)));
    return jobs
        .filter((job) => !never.has(job))
        .map((job) => ({ ...job, mayBeSkipped: conditional.has(job) }));
}
/** GitHub skips a job after a skipped one, unless its condition asks for the status itself. */
function withDependants(jobs, test) {
    const found = new Set(jobs.filter(test));
    for (const { id } of found) {
        for (const job of jobs) {
            const runsAnyway = /\b(always|cancelled|failure)\(\)/.test((0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(job.body, 'if')) ?? '');
            if (!runsAnyway && (0,_project_workflow_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsIn */ .Hn)((0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(job.body, 'needs')).includes(id))
                found.add(job);
        }
    }
    return found;
}
/** Only what is certain: a job that is wrongly kept costs nothing, and one wrongly left out is a hole. */
function isOutsidePullRequests(condition) {
    const outermost = condition.replace(/(?<!\w)\((?:[^()]|\([^()]*\))*\)/g, '()');
    return outermost
        .split('||')
        .every((way) => way.split('&&').some((term) => OUTSIDE_PULL_REQUESTS.some((is) => is.test(term.trim()))));
}
/** The workflows that check each new commit of a pull request, the team's main one first. */
function checkingWorkflows(all, event = 'pull_request') {
    const rank = (workflow) => {
        const jobs = pullRequestJobs(workflow);
        const said = jobs.map(descriptionOf);
        const tests = said.some((text) => TESTS.test(text));
        if (!tests && !said.some((text) => CHECKS.test(text)))
            return 0;
        // `paths` marks a workflow for one corner; `paths-ignore` is usual on the main one.
        const isGeneral = !filtersOf(workflow, event).includes('paths');
        const certain = jobs.filter(({ mayBeSkipped }) => !mayBeSkipped);
        return (tests ? 1000 : 0) + (isGeneral ? 100 : 0) + jobs.length + certain.length;
    };
    return all
        .filter((workflow) => workflow.events.has(event) && !isForTags(workflow, event))
        .filter(({ events }) => {
        const types = (0,_project_workflow_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsIn */ .Hn)((0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(events.get(event), 'types'));
        return types.length === 0 || types.includes('synchronize');
    })
        .filter((workflow) => rank(workflow) > 0)
        .sort((a, b) => rank(b) - rank(a));
}
/** Those that check a change before it merges; where none does, those that check it afterwards. */
function ciWorkflows(all) {
    const onPush = checkingWorkflows(all, 'push');
    const onAnyBranch = onPush.filter((workflow) => !filtersOf(workflow, 'push').includes('branches'));
    const before = [...new Set([...checkingWorkflows(all), ...onAnyBranch])];
    return before.length > 0 ? before : onPush;
}
function hasPathFilter(workflow) {
    return filtersOf(workflow, 'pull_request').some((filter) => filter.startsWith('paths'));
}
function isForTags(workflow, event) {
    const has = (kind) => filtersOf(workflow, event).some((filter) => filter.startsWith(kind));
    return has('tags') && !has('branches');
}
function filtersOf({ events }, event) {
    return (0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(events.get(event)).map(([filter]) => filter);
}
/** Its caller would have to grant what the gate needs, or fail to start. */
function isCalled({ path }, all) {
    return all.some(({ jobs }) => jobs.some(({ body }) => (0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(body, 'uses'))?.split('@')[0]?.endsWith(`/${path}`)));
}
function descriptionOf({ id, check, steps }) {
    const actions = steps.map((step) => (0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_project_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(step, 'uses')) ?? '');
    return [
        id,
        check,
        ...steps.flatMap(_project_workflow_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx),
        ...actions.filter((uses) => !/^actions\//.test(uses)),
    ]
        .join('\n')
        .replace(/latest|checkout/gi, '');
}


/***/ }),

/***/ 309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ whyNotACheck)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96768);
/* harmony import */ var _shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74810);
/* harmony import */ var _shell_cannot_fail_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89792);
/* harmony import */ var _shell_launchers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72323);
/* harmony import */ var _shell_read_script_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93970);






const WATCH_FLAG = /^--(watch(All|-all)?|looponfail)(=true)?$/;
/** Mocha's `--ui` names a style of test, and opens nothing. */
const OPENS_UI = / --ui(=true)?( (?!bdd|tdd|qunit|exports)|$)/;
const WATCHERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('nodemon tsc-watch onchange chokidar watchexec entr ptw pytest-watch');
const WATCHES_ON_W = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('tsc vue-tsc mocha ava vitest rollup webpack babel vite');
const WATCHING_CALL = /\b((vitest|cargo) (watch|dev)|cypress open)\b/;
const WATCHES_BY_DEFAULT = /\b(ng test|karma start)\b/;
const RUNS_ONCE = /--(no-watch|watch[= ]false|single-run)/;
const WRITE_FLAG = /^--(write|fix|apply(-unsafe)?|in-place|update-?[sS]napshots?)(=true)?$/;
const WRITES_ON_W = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('prettier gofmt gofumpt goimports shfmt');
const WRITES_ON_U = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('jest vitest');
const FORMATTER = /^(prettier|black|isort|rustfmt|oxfmt|ruff format|(cargo|go|deno|dprint) fmt)( |$)/;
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
        OPENS_UI.test(line) ||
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

/***/ 45832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ CHECKOUT),
/* harmony export */   $x: () => (/* binding */ PINS),
/* harmony export */   BQ: () => (/* binding */ SETUP_PYTHON),
/* harmony export */   DU: () => (/* binding */ SETUP_NODE),
/* harmony export */   SR: () => (/* binding */ NODE_VERSION),
/* harmony export */   VO: () => (/* binding */ runIn),
/* harmony export */   a7: () => (/* binding */ PURPOSES),
/* harmony export */   hI: () => (/* binding */ SETUP_GO),
/* harmony export */   tg: () => (/* binding */ checksOf),
/* harmony export */   w7: () => (/* binding */ cacheOf)
/* harmony export */ });
/** In the order in which they run: the quick ones first, and a build before what may need it. */
const PURPOSES = ['format', 'lint', 'build', 'typecheck', 'test', 'check'];
const CHECKOUT = 'actions/checkout';
const SETUP_NODE = 'actions/setup-node';
const SETUP_PYTHON = 'actions/setup-python';
const SETUP_GO = 'actions/setup-go';
const CACHE = 'actions/cache';
/** Some repositories allow an action only by its commit. */
const PINS = new Map([
    [CHECKOUT, { version: 'v7.0.1', commit: '3d3c42e5aac5ba805825da76410c181273ba90b1' }],
    [SETUP_NODE, { version: 'v7.0.0', commit: '820762786026740c76f36085b0efc47a31fe5020' }],
    [SETUP_PYTHON, { version: 'v7.0.0', commit: '5fda3b95a4ea91299a34e894583c3862153e4b97' }],
    [SETUP_GO, { version: 'v7.0.0', commit: 'b7ad1dad31e06c5925ef5d2fc7ad053ef454303e' }],
    [CACHE, { version: 'v6.1.0', commit: '55cc8345863c7cc4c66a329aec7e433d2d1c52a9' }],
]);
const NODE_VERSION = '24';
function runIn(folder, run) {
    return folder === '.' ? { run } : { run, 'working-directory': folder };
}
/** For a tool whose set-up has no cache. It is renewed when a file of one of these names changes. */
function cacheOf(tool, paths, names) {
    const hash = `hashFiles(${names.map((name) => `'**/${name}'`).join(', ')})`;
    const key = { expression: `format('${tool}-{0}-{1}', runner.os, ${hash})` };
    return { uses: CACHE, with: { path: paths.join('\n'), key } };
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
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73305);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38250);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78277);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15251);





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

/***/ 16631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w4: () => (/* binding */ hostOf),
  UX: () => (/* binding */ idsOf),
  mM: () => (/* binding */ isLastJob),
  $h: () => (/* binding */ lastJobPart)
});

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/interview/config-text.ts
var config_text = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/interview/detect/ci-jobs.ts
var ci_jobs = __webpack_require__(9284);
// EXTERNAL MODULE: ./src/project/data.ts
var data = __webpack_require__(36413);
// EXTERNAL MODULE: ./src/interview/draft.ts
var interview_draft = __webpack_require__(6408);
// EXTERNAL MODULE: ./src/interview/specification.ts
var specification = __webpack_require__(17026);
// EXTERNAL MODULE: ./src/interview/survey.ts
var interview_survey = __webpack_require__(78277);
// EXTERNAL MODULE: ./src/interview/wording.ts
var wording = __webpack_require__(15251);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/project/workflow.ts
var workflow = __webpack_require__(22200);
// EXTERNAL MODULE: ./src/interview/gate/workflow-text.ts
var workflow_text = __webpack_require__(37076);
;// CONCATENATED MODULE: ./src/interview/gate/add-job.ts




/** The workflow with one more job after its others, and no line changed; undefined if that cannot be. */
function withJob(text, id, job) {
    const jobs = (0,dist/* parseDocument */.Tp)(text).get('jobs', true);
    if (!(0,dist/* isMap */.jh)(jobs) || jobs.flow || !jobs.range)
        return undefined;
    const [first] = jobs.items;
    if (!(0,dist/* isScalar */.jn)(first?.key) || !(0,dist/* isMap */.jh)(first.value))
        return undefined;
    const columnOf = (offset = 0) => offset - text.lastIndexOf('\n', offset - 1) - 1;
    const margin = columnOf(first.key.range?.[0]);
    const layout = {
        indent: first.value.flow ? margin : columnOf(first.value.range?.[0]) - margin,
        indentSeq: !/^( +)steps:\n+\1- /m.test(text),
    };
    // What is indented belongs to the last job, even a comment; what is not, to the next key.
    const start = jobs.range[0] - margin;
    const [block = ''] = /^[ \t].*(?:\n(?:#.*\n|\n)*[ \t].*)*\n?/.exec(text.slice(start)) ?? [];
    const end = start + block.length;
    const before = text.slice(0, end).replace(/(?<=[^\n])$/, '\n');
    const added = (0,workflow_text/* yamlText */.pS)({ [id]: job }, layout).replace(/^(?=.)/gm, ' '.repeat(margin));
    const amended = `${before}\n${added}${text.slice(end)}`;
    return isOnlyAdded(text, amended, id) ? amended : undefined;
}
function isOnlyAdded(text, amended, id) {
    // A script that ends the file may gain the blank line after it.
    const [old, now] = [text, amended].map((each) => JSON.parse(JSON.stringify((0,workflow/* parseWorkflow */.hM)(each) ?? {}), (_, value) => typeof value === 'string' ? value.trimEnd() : value));
    const { [id]: job, ...jobs } = now?.jobs ?? {};
    return job !== undefined && (0,external_node_util_.isDeepStrictEqual)(old, { ...now, jobs });
}

// EXTERNAL MODULE: ./src/interview/gate/part.ts
var part = __webpack_require__(51574);
// EXTERNAL MODULE: ./src/interview/gate/polls.ts
var polls = __webpack_require__(57005);
;// CONCATENATED MODULE: ./src/interview/gate/last-job-part.ts












/** The workflow that can take the gate as its last job, unless one runs the gate already. */
function hostOf(survey, { workflows }) {
    if (workflows.gate)
        return undefined;
    return (0,ci_jobs/* checkingWorkflows */.FW)(workflows.all).find((workflow) => !(0,ci_jobs/* isCalled */.AP)(workflow, workflows.all) &&
        withJob(survey.texts.get(workflow.path) ?? '', freeId(workflow, survey), { if: 'x' }));
}
/** Whether the team's own jobs are the checks. A draft from before that question keeps its workflow. */
function isLastJob(draft, host, found) {
    if (!host)
        return found.workflows.gate?.isLast ?? false;
    const answer = (0,interview_draft/* answerOn */.g0)(draft, polls.CI_TOPIC);
    if (!answer)
        return !(0,interview_draft/* answerOn */.g0)(draft, polls.WORKFLOW_POLL.topic);
    return (0,interview_draft/* isTyped */.xN)(answer) || answer.value === 'last-job' || answer.value === 'report';
}
function lastJobPart(draft, survey, detection, host) {
    const shown = (0,words/* code */.aY)((0,interview_survey/* fromProject */.yt)(survey, host.path));
    const poll = (0,polls.ciPoll)((0,interview_survey/* fromProject */.yt)(survey, host.path));
    const { answer, ...asked } = (0,part/* asking */.os)(draft, poll);
    const typed = answer && (0,interview_draft/* isTyped */.xN)(answer) ? (0,wording/* itemsOf */.S3)(answer.value) : undefined;
    const all = (0,ci_jobs/* pullRequestJobs */.Rb)(host);
    const jobs = all.filter(({ id }) => typed?.includes(id) ?? true);
    if (typed && jobs.length < Math.max(1, new Set(typed).size)) {
        const objection = `${shown} has only the jobs ${idsOf(all)} for a pull request.`;
        return (0,part/* joined */.oR)(asked, { gaps: [(0,specification/* objected */.Ft)(poll, objection)] });
    }
    const id = freeId(host, survey);
    const onlyReports = !typed && answer?.value === 'report';
    const skippable = jobs.filter(({ mayBeSkipped }) => mayBeSkipped);
    const sensors = (0,config_text/* enabledSensors */.XR)(survey);
    const job = (0,workflow_text/* gateJob */.Tt)(survey, {
        needs: jobs.map((each) => each.id),
        allowedSkips: skippable.map((each) => each.id),
        runsOn: ownRunner(jobs),
        setup: (sensors.length > 0 ? detection.setup : []).map((step) => 'run' in step && host.folder !== '.' ? { 'working-directory': '.', ...step } : step),
        onlyReports,
    });
    const text = withJob(survey.texts.get(host.path) ?? '', id, job) ?? '';
    const others = host.jobs.filter((each) => !all.some((needed) => needed.id === each.id));
    const twice = sensors.filter(({ command }) => detection.workflows.commands.includes(command));
    const notes = [
        skippable.length > 0 &&
            `${idsOf(skippable)} may be skipped by a condition, which \`allowed-skips\` accepts. Take out any that must always run.`,
        others.length > 0 &&
            `No pull request runs ${idsOf(others)}, so the gate does not wait for that.`,
        (0,ci_jobs/* hasPathFilter */.Ew)(host) &&
            `${shown} has a path filter, so some pull requests would get no verdict and wait for ever on a required check. Drop the filter.`,
        twice.length > 0 &&
            `The config runs ${(0,words/* listOf */.c3)(twice.map(({ command }) => (0,words/* code */.aY)(command)))} once more, which is what trials need. Disable a sensor that needs none.`,
    ];
    return {
        ...(0,part/* joined */.oR)(asked, {
            summary: [
                `On GitHub the job ${(0,words/* code */.aY)(id)} judges each pull request by its plans, its diff and ${idsOf(jobs)}${onlyReports ? ', and never fails it' : ''}.`,
            ],
            edits: [{ path: host.path, text, action: 'edit', purpose: `adds the last job ${(0,words/* code */.aY)(id)}` }],
            notes: notes.filter((note) => note !== false),
        }),
        guard: onlyReports ? undefined : { path: host.path, check: id, workflow: host.name },
    };
}
function freeId({ jobs }, survey) {
    const taken = jobs.flatMap(({ id, check }) => [id.toLowerCase(), check.toLowerCase()]);
    let id = (0,workflow_text/* jobName */.dZ)(survey);
    while (taken.includes(id))
        id = `pantheon-${id}`;
    return id;
}
/** A team that uses none of GitHub's runners may have none. */
function ownRunner(jobs) {
    const runners = jobs.map(({ body }) => (0,data.at)(body, 'runs-on')).filter(Boolean);
    const isHosted = (runner) => /^(ubuntu|windows|macos)-/i.test((0,data/* textOf */.b6)(runner) ?? '');
    return runners.some(isHosted)
        ? undefined
        : runners.find((runner) => !JSON.stringify(runner).includes('${{'));
}
function idsOf(jobs) {
    return (0,words/* listOf */.c3)(jobs.map(({ id }) => (0,words/* code */.aY)(id)), 12);
}


/***/ }),

/***/ 51574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kp: () => (/* binding */ freePath),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   os: () => (/* binding */ asking),
/* harmony export */   vm: () => (/* binding */ backUp)
/* harmony export */ });
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6408);
/* harmony import */ var _specification_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17026);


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
    const answer = (0,_draft_js__WEBPACK_IMPORTED_MODULE_0__/* .answerOn */ .g0)(draft, poll.topic);
    return { answer, gaps: answer ? [] : [(0,_specification_js__WEBPACK_IMPORTED_MODULE_1__/* .unanswered */ .bj)(poll)], polls: [poll] };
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


/***/ }),

/***/ 57005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI_TOPIC: () => (/* binding */ CI_TOPIC),
/* harmony export */   PROTECTED_POLL: () => (/* binding */ PROTECTED_POLL),
/* harmony export */   REVISIT_GATE: () => (/* binding */ REVISIT_GATE),
/* harmony export */   SETUP_POLL: () => (/* binding */ SETUP_POLL),
/* harmony export */   TEAMS: () => (/* binding */ TEAMS),
/* harmony export */   TEAM_POLL: () => (/* binding */ TEAM_POLL),
/* harmony export */   WORKFLOW_KINDS: () => (/* binding */ WORKFLOW_KINDS),
/* harmony export */   WORKFLOW_POLL: () => (/* binding */ WORKFLOW_POLL),
/* harmony export */   checksPoll: () => (/* binding */ checksPoll),
/* harmony export */   ciPoll: () => (/* binding */ ciPoll),
/* harmony export */   configFilePoll: () => (/* binding */ configFilePoll),
/* harmony export */   plansPoll: () => (/* binding */ plansPoll),
/* harmony export */   workflowFilePoll: () => (/* binding */ workflowFilePoll)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96768);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60433);
/* harmony import */ var _poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91090);
/* harmony import */ var _specification_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17026);




const REVISIT_GATE = (0,_specification_js__WEBPACK_IMPORTED_MODULE_3__/* .revisitPoll */ .K$)([
    { value: 'config-file checks setup', label: 'The checks that run' },
    { value: 'plans', label: 'Whether changes need a plan' },
    { value: 'team ci workflow workflow-file', label: 'When the gate runs, and what it blocks' },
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
const CI_TOPIC = 'ci';
const WORKFLOW_KINDS = ['last-job', 'separate'];
function ciPoll(path) {
    return {
        topic: CI_TOPIC,
        question: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} checks pull requests. How should the gate join it?`,
        settles: 'where the gate runs, and whether it needs a config',
        options: [
            { value: 'last-job', label: 'As its last job', hint: 'no config, and no check runs twice' },
            { value: 'report', label: 'As its last job, which only comments for now' },
            { value: 'separate', label: 'In a workflow of its own', hint: 'it runs the checks itself' },
            { value: 'none', label: 'Not at all: I will run it myself', hint: 'no workflow' },
        ],
        freeText: 'Type the only jobs that a last job should judge',
    };
}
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

/***/ 70552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  localCommand: () => (/* binding */ localCommand),
  requireNote: () => (/* binding */ requireNote),
  specifyGate: () => (/* binding */ specifyGate)
});

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/project/data.ts
var data = __webpack_require__(36413);
// EXTERNAL MODULE: ./src/interview/config-text.ts
var config_text = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/interview/detect/ci-jobs.ts
var ci_jobs = __webpack_require__(9284);
// EXTERNAL MODULE: ./src/interview/draft.ts
var interview_draft = __webpack_require__(6408);
// EXTERNAL MODULE: ./src/interview/survey.ts
var interview_survey = __webpack_require__(78277);
// EXTERNAL MODULE: ./src/plan/locations.ts
var locations = __webpack_require__(76447);
// EXTERNAL MODULE: ./src/interview/commands.ts
var commands = __webpack_require__(60433);
// EXTERNAL MODULE: ./src/interview/layout.ts
var layout = __webpack_require__(41229);
// EXTERNAL MODULE: ./src/interview/rules-file.ts
var rules_file = __webpack_require__(74055);
// EXTERNAL MODULE: ./src/interview/specification.ts
var specification = __webpack_require__(17026);
// EXTERNAL MODULE: ./src/interview/gate/part.ts
var gate_part = __webpack_require__(51574);
// EXTERNAL MODULE: ./src/interview/gate/polls.ts
var gate_polls = __webpack_require__(57005);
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
/** With `needsChecks` false, the team's own jobs are the checks, and a config only holds settings. */
function configPart(draft, survey, detection, needsChecks) {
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
        isWritten && (needsChecks || (0,interview_draft/* isTyped */.xN)(answer))
            ? checksPart(draft, survey, needsChecks ? detection : { ...detection, checks: [] }, startsAfresh, answer)
            : {},
        plansPart(draft, survey, isOpen),
        teamPart(draft, survey, isOpen, startsAfresh),
        protectedPart(draft, survey),
    ];
    const settings = parts.flatMap((part) => part.settings ?? []);
    const text = (0,config_text/* configText */.Ut)(startsAfresh ? undefined : old, settings);
    const action = old === undefined ? 'create' : startsAfresh ? 'replace' : 'edit';
    const edit = { path, text, action, purpose: 'the checks and settings' };
    if (old === undefined) {
        return (0,gate_part/* joined */.oR)({ edits: needsChecks || settings.length > 0 ? [edit] : [] }, ...parts);
    }
    const mayChange = text !== old ||
        (needsChecks && (!hasSensors || (0,config_text/* checksMissingFrom */.yo)(survey, detection.checks).length > 0));
    const noSensor = `${(0,words/* code */.aY)((0,interview_survey/* fromProject */.yt)(survey, path))} has no enabled sensor, so the gate would have nothing to run.`;
    const isChanged = isWritten && text !== old;
    return (0,gate_part/* joined */.oR)({
        polls: [poll],
        gaps: !answer && mayChange
            ? [(0,specification/* unanswered */.bj)(poll)]
            : fate === 'keep' && needsChecks && !hasSensors
                ? [(0,specification/* objected */.Ft)(poll, noSensor)]
                : [],
        edits: isChanged ? [...(fate === 'back-up' ? [(0,gate_part/* backUp */.vm)(survey, path)] : []), edit] : [],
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
    const { answer, gaps, polls } = (0,gate_part/* asking */.os)(draft, poll);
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
    const { answer, gaps, polls } = (0,gate_part/* asking */.os)(draft, gate_polls.TEAM_POLL);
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

// EXTERNAL MODULE: ./src/interview/gate/last-job-part.ts + 1 modules
var last_job_part = __webpack_require__(16631);
// EXTERNAL MODULE: ./src/interview/detect/toolchain.ts
var toolchain = __webpack_require__(45832);
// EXTERNAL MODULE: ./src/interview/wording.ts
var wording = __webpack_require__(15251);
// EXTERNAL MODULE: ./src/interview/gate/workflow-text.ts
var workflow_text = __webpack_require__(37076);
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
    const { answer, gaps, polls } = (0,gate_part/* asking */.os)(draft, poll);
    // A workflow that already runs the gate leaves nothing to ask.
    if (!answer || (!(0,interview_draft/* isTyped */.xN)(answer) && answer.value === 'keep')) {
        return { ...(0,gate_part/* joined */.oR)({ polls, gaps: existing ? [] : gaps, kept: [occupied] }), guard: existing };
    }
    const path = destination(answer, occupied, survey);
    if (path === undefined) {
        const objection = `${(0,words/* code */.aY)(answer.value)} is not a free name for a workflow, such as \`merge-gate.yml\`.`;
        return (0,gate_part/* joined */.oR)({ polls, gaps: [(0,specification/* objected */.Ft)(poll, objection)] });
    }
    const part = written(draft, survey, detection, path, path === occupied ? 'replace' : 'create');
    const needsCopy = path === occupied && answer.value === 'back-up' && part.edits.length > 0;
    const own = {
        polls,
        edits: needsCopy ? [(0,gate_part/* backUp */.vm)(survey, occupied)] : [],
        kept: path === occupied ? [] : [occupied],
    };
    return { ...(0,gate_part/* joined */.oR)(own, part), guard: part.guard };
}
function destination(answer, occupied, survey) {
    if ((0,interview_draft/* isTyped */.xN)(answer)) {
        const [, stem] = /^(\w[\w-]*)(?:\.ya?ml)?$/.exec(answer.value) ?? [];
        const path = `.github/workflows/${stem}.yml`;
        return stem === undefined || survey.isTaken(path) ? undefined : path;
    }
    if (answer.value !== 'beside')
        return occupied;
    return (0,gate_part/* freePath */.kp)(survey, (count) => occupied.replace(/(?=\.ya?ml$)/, `-${count + 1}`));
}
function written(draft, survey, detection, path, action) {
    const { answer, ...asked } = (0,gate_part/* asking */.os)(draft, gate_polls.WORKFLOW_POLL);
    const branches = answer && (0,interview_draft/* isTyped */.xN)(answer) ? (0,wording/* itemsOf */.S3)(answer.value) : undefined;
    const choice = branches ? 'block' : answer?.value;
    if (choice === 'none')
        return (0,gate_part/* joined */.oR)(asked);
    if (branches && !(branches.length > 0 && branches.every((name) => BRANCH.test(name)))) {
        const objection = `${(0,words/* code */.aY)(answer?.value ?? '')} is not a list of branches, such as \`main, release/*\`.`;
        return (0,gate_part/* joined */.oR)(asked, { gaps: [(0,specification/* objected */.Ft)(gate_polls.WORKFLOW_POLL, objection)] });
    }
    const { steps, ...setup } = setupOf(draft, survey, detection);
    const onlyReports = choice === 'report';
    const text = (0,workflow_text/* workflowText */.LS)(survey, {
        setup: steps,
        branches,
        onPush: choice === 'push',
        onlyReports,
    });
    const into = branches ? ` into ${(0,words/* listOf */.c3)(branches.map(words/* code */.aY))}` : '';
    const summary = onlyReports
        ? 'On GitHub the gate comments on each pull request, and never fails it.'
        : `On GitHub the gate judges each pull request${into}${choice === 'push' ? ', and each push to `main` or `master`' : ''}.`;
    return {
        ...(0,gate_part/* joined */.oR)(setup, asked, {
            summary: answer ? [summary] : [],
            edits: [{ path, text, action, purpose: 'the workflow' }],
        }),
        guard: onlyReports
            ? undefined
            : { path, check: (0,workflow_text/* jobName */.dZ)(survey), workflow: (0,workflow_text/* workflowName */.tv)(survey) },
    };
}
function setupOf(draft, survey, detection) {
    const hasChecks = (0,config_text/* enabledSensors */.XR)(survey).length > 0 || (0,interview_draft/* answerOn */.g0)(draft, 'checks') !== undefined;
    if (detection.labels.length > 0 || !hasChecks)
        return { steps: detection.setup };
    const { answer, ...asked } = (0,gate_part/* asking */.os)(draft, gate_polls.SETUP_POLL);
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
const PINNED = /@[\da-f]{40}$/;
function specifyGate(draft, survey, detection) {
    const host = (0,last_job_part/* hostOf */.w4)(survey, detection);
    const isLast = (0,last_job_part/* isLastJob */.mM)(draft, host, detection);
    const workflow = host && isLast
        ? (0,last_job_part/* lastJobPart */.$h)(draft, survey, detection, host)
        : (0,interview_draft/* answerOn */.g0)(draft, gate_polls.CI_TOPIC)?.value === 'none'
            ? (0,gate_part/* joined */.oR)()
            : workflowPart(draft, survey, detection);
    const config = configPart(draft, survey, detection, !isLast);
    const { guard } = workflow;
    const written = workflow.edits.at(-1)?.path;
    return {
        // Where the gate runs decides which questions the config has.
        ...(0,gate_part/* joined */.oR)(...(isLast ? [workflow, config] : [config, workflow]), {
            edits: prettierEdits(survey),
            notes: [
                ...(written ? workflowNotes(survey, detection, written) : []),
                ...(isLast ? [] : detection.remarks),
            ],
            polls: [gate_polls.REVISIT_GATE, ...(host && !isLast ? [(0,gate_polls.ciPoll)((0,interview_survey/* fromProject */.yt)(survey, host.path))] : [])],
        }),
        runsChecks: !isLast || (0,config_text/* enabledSensors */.XR)(survey).length > 0,
        title: "This repository's gate",
        runNote: 'The files are written, and the gate runs once, here. Nothing is committed.',
        guard,
    };
}
/** The command that gives the verdict on the user's machine. */
function localCommand(spec) {
    return spec?.runsChecks ? 'pantheon-gate' : 'pantheon-gate inspect';
}
function requireNote(check) {
    return `To block merges, require the check ${(0,words/* code */.aY)(check)} in the default branch's rules on GitHub.`;
}
/** What the workflow at `path` leaves to the team. */
function workflowNotes(survey, { workflows }, path) {
    const checking = (0,ci_jobs/* checkingWorkflows */.FW)(workflows.all);
    const beside = (checking.length > 0 ? (0,ci_jobs/* ciWorkflows */.D7)(workflows.all) : [])
        .filter((workflow) => workflow.path !== path)
        .map((workflow) => `${(0,last_job_part/* idsOf */.UX)((0,ci_jobs/* pullRequestJobs */.Rb)(workflow))} in ${(0,words/* code */.aY)((0,interview_survey/* fromProject */.yt)(survey, workflow.path))}`);
    const pinsActions = workflows.all
        .flatMap(({ jobs }) => jobs.flatMap(({ steps }) => steps))
        .some((step) => PINNED.test((0,data/* textOf */.b6)((0,data.at)(step, 'uses')) ?? ''));
    const [onPush] = checking.length === 0 ? (0,ci_jobs/* checkingWorkflows */.FW)(workflows.all, 'push') : [];
    return [
        survey.action === undefined &&
            `The workflow names the placeholder ${(0,words/* code */.aY)(workflow_text/* PLACEHOLDER_ACTION */.pW)}. Put in the repository that holds the Action, or pass \`--action\`.`,
        pinsActions &&
            !PINNED.test(survey.action ?? '') &&
            'Your workflows pin actions to commits. Pin the gate too, as `--action OWNER/REPO@COMMIT` does.',
        beside.length > 0 &&
            `The gate does not see the jobs of other workflows, so keep these required too: ${beside.join('; ')}.`,
        onPush &&
            `${(0,words/* code */.aY)((0,interview_survey/* fromProject */.yt)(survey, onPush.path))} does not run on \`pull_request\`, so the gate cannot be its last job, and runs the checks itself.`,
    ].filter((note) => typeof note === 'string');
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

/***/ 37076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ workflowText),
/* harmony export */   Oc: () => (/* binding */ actionReference),
/* harmony export */   RB: () => (/* binding */ workflowPath),
/* harmony export */   Tt: () => (/* binding */ gateJob),
/* harmony export */   Tx: () => (/* binding */ USUAL_CONFIGS),
/* harmony export */   dZ: () => (/* binding */ jobName),
/* harmony export */   pS: () => (/* binding */ yamlText),
/* harmony export */   pW: () => (/* binding */ PLACEHOLDER_ACTION),
/* harmony export */   tv: () => (/* binding */ workflowName)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38250);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96768);
/* harmony import */ var _project_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36413);
/* harmony import */ var _detect_toolchain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45832);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78277);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15251);







const PLACEHOLDER_ACTION = 'OWNER/pantheon-gate@v1';
const LONGEST_INLINE_LIST = 60;
const USUAL_CONFIGS = ['.pantheon/config.json', 'config.json'];
/** The job's name, which is also that of the check to require. */
function jobName({ directory }) {
    return directory === '.' ? 'gate' : `gate-${(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .slugOf */ .tF)(directory)}`;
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
function workflowName({ directory }) {
    return directory === '.' ? 'Gate' : `Gate (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .slugOf */ .tF)(directory)})`;
}
function workflowText(survey, choices) {
    const { branches, onPush } = choices;
    const on = {
        pull_request: branches ? { branches } : null,
        merge_group: null,
        ...(onPush && { push: { branches: ['main', 'master'] } }),
    };
    // A push is judged by its own commits, so the next one must not displace it.
    const concurrency = {
        group: {
            expression: "format('{0}-{1}', github.workflow, github.event.pull_request.number || github.sha)",
        },
        'cancel-in-progress': true,
    };
    const jobs = { [jobName(survey)]: gateJob(survey, choices) };
    return [{ name: workflowName(survey) }, { on }, { concurrency }, { jobs }]
        .map((part) => yamlText(part))
        .join('\n');
}
function gateJob(survey, choices) {
    const { directory, action = PLACEHOLDER_ACTION } = survey;
    const { setup, onlyReports, runsOn = 'ubuntu-latest', needs, allowedSkips = [] } = choices;
    const config = (0,_survey_js__WEBPACK_IMPORTED_MODULE_5__/* .fromProject */ .yt)(survey, survey.configPath);
    const inputs = {
        ...(needs && { jobs: { expression: 'toJSON(needs)' } }),
        ...(allowedSkips.length > 0 && { 'allowed-skips': allowedSkips.join(', ') }),
        ...(directory !== '.' && { 'working-directory': directory, name: (0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .slugOf */ .tF)(directory) }),
        ...(!USUAL_CONFIGS.includes(config) && { config }),
        ...(onlyReports && { 'fail-on': 'never' }),
    };
    return {
        // Without `always()` a failure would skip the job, and a skipped job counts as a pass.
        ...(needs && { needs, if: 'always()' }),
        'runs-on': runsOn,
        permissions: {
            ...(needs && { actions: 'read' }),
            checks: 'write',
            contents: 'read',
            'pull-requests': 'write',
        },
        steps: [
            { uses: _detect_toolchain_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECKOUT */ .$b, with: { 'persist-credentials': false } },
            ...setup,
            { uses: action, ...(Object.keys(inputs).length > 0 && { with: inputs }) },
        ],
    };
}
function yamlText(value, layout = {}) {
    const style = { nullStr: '', lineWidth: 0, flowCollectionPadding: false };
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value, nodeFor, { ...style, aliasDuplicateObjects: false, ...layout });
}
/** Pins an action, keeps GitHub from reading text as an expression, and spares a major version its quotes. */
function nodeFor(key, value) {
    if (key === 'needs' && JSON.stringify(value).length < LONGEST_INLINE_LIST) {
        return Object.assign(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLSeq */ .Rw(), { items: value, flow: true });
    }
    const expression = (0,_project_data_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_project_data_js__WEBPACK_IMPORTED_MODULE_3__.at)(value, 'expression'));
    if (expression)
        return `\${{ ${expression} }}`;
    if (typeof value !== 'string')
        return value;
    const pin = key === 'uses' && _detect_toolchain_js__WEBPACK_IMPORTED_MODULE_4__/* .PINS */ .$x.get(value);
    if (pin) {
        return Object.assign(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5(`${value}@${pin.commit}`), { comment: ` ${pin.version}` });
    }
    if (key === 'node-version' && /^[1-9]\d*$/.test(value))
        return Number(value);
    return value.replaceAll('${{', () => "${{ '$' }}{{");
}


/***/ }),

/***/ 41229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   Wo: () => (/* binding */ isPresent),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   r_: () => (/* binding */ objectionToPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5229);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96768);
/* harmony import */ var _project_path_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26948);
/* harmony import */ var _project_tests_test_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96569);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15251);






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
    const word = paths.find((path) => !/[./]/.test(path) && !(0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)(path) && !isPresent(path, files));
    if (paths.length > 0 && word === undefined)
        return undefined;
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(word ?? text)} is no file or folder here. End a new folder's name with \`/\`.`;
}


/***/ }),

/***/ 91090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sk: () => (/* binding */ fourOf),
/* harmony export */   gE: () => (/* binding */ NOT_KNOWN),
/* harmony export */   p5: () => (/* binding */ commandOption)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96768);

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

/***/ 74055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ rulesFileEdits)
/* harmony export */ });
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78277);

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

/***/ 17026:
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
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96768);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78277);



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

/***/ 78277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   df: () => (/* binding */ APOLLO_FOLDER),
/* harmony export */   nO: () => (/* binding */ inProject),
/* harmony export */   or: () => (/* binding */ filesWorthReading),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   yt: () => (/* binding */ fromProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _project_manifests_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31135);
/* harmony import */ var _project_path_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26948);
/* harmony import */ var _project_tests_test_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96569);




const APOLLO_FOLDER = '.mercury/apollo';
const SETTINGS_FILE = /(^|\/)(pnpm-(workspace|lock)\.yaml|setup\.(cfg|py)|tox\.ini|(GNUm|M|m)akefile|\.pre-commit-config\.yaml|\.(prettier|git)ignore|\.tool-versions)$/;
const PLACED_FILE = /(^|\/)phases\/[^/]+\/(PLAN|SPEC)\.md$/;
const MOST_SAMPLES = 200;
function filesWorthReading(files) {
    return [
        ...files.filter((path) => (0,_project_manifests_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .isManifest */ .Yh)(path) || [SETTINGS_FILE, _project_path_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOW_FILE */ .XC, PLACED_FILE].some((is) => is.test(path))),
        ...files.filter(_project_tests_test_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isPythonTest */ .hB).slice(0, MOST_SAMPLES),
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
