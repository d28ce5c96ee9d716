export const id = 5;
export const ids = [5];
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
