export const id = 7323;
export const ids = [7323];
export const modules = {

/***/ 5229:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ isGlob),
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

const GLOB_SYNTAX = /[*?[{]/;
function isGlob(pattern) {
    return GLOB_SYNTAX.test(pattern);
}
/**
 * Tests a path against files, folders and globs, less those after a `!`. A pattern is tried
 * literally first and parentheses are never syntax, since `app/(shop)/[id]/page.ts` is a file name.
 */
function pathMatcher(patterns) {
    const included = anyOf(patterns.filter((pattern) => !pattern.startsWith('!')));
    const exceptions = patterns
        .filter((pattern) => pattern.startsWith('!'))
        .map((pattern) => pattern.slice(1));
    if (exceptions.length === 0)
        return included;
    const excepted = anyOf(exceptions);
    return (path) => included(path) && !excepted(path);
}
function anyOf(patterns) {
    const trimmed = patterns.map((pattern) => pattern.replace(/^\.?\//, '').replace(/\/$/, ''));
    const literals = new Set(trimmed);
    const globs = trimmed.filter(isGlob).map(compile);
    return (path) => isOrIsUnder(path, literals) || globs.some((matches) => matches(path));
}
function compile(glob) {
    const withoutGroups = glob.replace(/[()]/g, '\\$&');
    const withoutClasses = withoutGroups.replace(/[[\]]/g, '\\$&');
    return picomatch__WEBPACK_IMPORTED_MODULE_0___default()([...new Set([withoutGroups, withoutClasses])], { dot: true, nonegate: true });
}
function isOrIsUnder(path, literals) {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
        if (literals.has(path.slice(0, end)))
            return true;
    }
    return false;
}


/***/ }),

/***/ 7978:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $9: () => (/* binding */ isAutoApproved),
/* harmony export */   $N: () => (/* binding */ declaredPaths),
/* harmony export */   $g: () => (/* binding */ isFinished),
/* harmony export */   Lr: () => (/* binding */ PLAN_FORMATS),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   P9: () => (/* binding */ PLAN_STATUSES),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   ZN: () => (/* binding */ claimsApproval),
/* harmony export */   _Y: () => (/* binding */ TASK_FIELDS),
/* harmony export */   hK: () => (/* binding */ declaresFiles)
/* harmony export */ });
const PLAN_FORMATS = [
    'pantheon',
    'gsd',
    'superpowers',
    'speckit',
    'kiro',
    'openspec',
];
const TASK_FIELDS = [
    'id',
    'type',
    'description',
    'dependencies',
    'files',
    'criteria',
    'verification',
    'rollback',
    'risks',
    'mitigation',
];
const FINISHED_STATUSES = ['DONE', 'COMPLETED'];
const APPROVED_STATUSES = ['APPROVED', 'AUTO-APPROVED', ...FINISHED_STATUSES];
const PLAN_STATUSES = ['PENDING_AUDIT', ...APPROVED_STATUSES, 'ESCALATED'];
function filesOf(task) {
    return task.files?.items.map((file) => file.value) ?? [];
}
/** A contract's own scope section, else every file that the plan or its tasks expect. */
function scopeOf(plan) {
    const paths = (plan.traits.contract ? plan.scope : undefined) ?? declaredPaths(plan);
    return [...new Set(paths.map(({ value }) => value))];
}
/** Whether the scope is a list that the author wrote, rather than paths found in prose. */
function declaresFiles({ traits, scope, tasks }) {
    if (traits.contract || !traits.declaresFiles)
        return traits.declaresFiles;
    return scope !== undefined || tasks.some(({ files }) => files?.items.length && !files.inferred);
}
/** Every path that the scope section or a task declares, with its line. */
function declaredPaths(plan) {
    return [...(plan.scope ?? []), ...plan.tasks.flatMap((task) => task.files?.items ?? [])];
}
/** A plan whose format has no status is approved by being merged. */
function claimsApproval(plan) {
    return !plan.traits.contract || APPROVED_STATUSES.includes(plan.status?.value ?? '');
}
function isAutoApproved(plan) {
    return plan.status?.value === 'AUTO-APPROVED';
}
function isFinished(plan) {
    if (plan.retired || FINISHED_STATUSES.includes(plan.status?.value ?? ''))
        return true;
    return (plan.tasks.length > 0 &&
        plan.tasks.every(({ state, optional }) => optional || state === 'DONE' || state === 'SKIPPED'));
}


/***/ }),

/***/ 6447:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ isStrayPlan),
/* harmony export */   IY: () => (/* binding */ planPlaces),
/* harmony export */   Lo: () => (/* binding */ companionsOf),
/* harmony export */   Xr: () => (/* binding */ ledgerOf),
/* harmony export */   d8: () => (/* binding */ stateFiles),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   mb: () => (/* binding */ executionSummaryOf),
/* harmony export */   nL: () => (/* binding */ pathBeforeArchive),
/* harmony export */   yh: () => (/* binding */ summariesOf)
/* harmony export */ });
/* unused harmony exports USUAL_PLACES, STATE_FILES */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5229);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7978);
// Where plans and their companions live. Kept apart from the readers, so that a change with no
// plan never loads a Markdown parser.



const USUAL_PLACES = {
    pantheon: ['PLAN.md', 'phases/*/PLAN.md', '.pantheon/PLAN.md', '.pantheon/phases/*/PLAN.md'],
    gsd: ['.planning/**/*PLAN.md', '.planning/**/*PLAN-*.md'],
    superpowers: ['docs/superpowers/plans/*.md', 'docs/plans/*.md'],
    speckit: ['specs/*/tasks.md', '.specify/specs/*/tasks.md'],
    kiro: ['.kiro/specs/**/tasks.md'],
    openspec: ['openspec/changes/*/tasks.md', 'openspec/changes/archive/*/tasks.md'],
};
/** Shared by a tool's plans, so a change to them ties it to none. */
const STATE_FILES = {
    pantheon: ['.pantheon'],
    gsd: ['.planning'],
    superpowers: ['.superpowers', 'docs/superpowers', 'docs/plans/*.md'],
    speckit: ['.specify/memory', '.specify/feature.json'],
    kiro: ['.kiro/specs', '.kiro/steering'],
    openspec: ['openspec'],
};
const EXECUTION_SUMMARY = 'EXECUTION-SUMMARY.md';
const COMPANIONS = ['SPEC.md', 'AUDIT.md', 'CONTRACT.md', EXECUTION_SUMMARY, 'VERIFY-REPORT.md'];
const TASK_LIST_COMPANIONS = 'spec plan research data-model quickstart requirements design proposal'.split(' ');
/** GSD's reports on a plan quote its tasks. */
const PLAN_REPORT = /PLAN-(?:CHECK|REVIEW|OUTLINE|VERIF|SUMMARY)[^/]*$/;
const ARCHIVED_CHANGE = /(?<=(?:^|\/)changes\/)archive\/(?:\d{4}-\d\d-\d\d-)?(?=[^/]+\/tasks\.md$)/;
/** Tests whether a repository path may hold a plan of the project in `directory`. */
function planPlaces(directory, include) {
    const usual = Object.values(USUAL_PLACES).flat();
    const matches = (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .pathMatcher */ .k)([...usual.map((place) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, place)), ...include]);
    return (path) => /\.(md|markdown)$/i.test(path) && !PLAN_REPORT.test(path) && matches(path);
}
/** The usual places at any depth, the most particular first. */
const HOMES = [
    ['gsd', /(?:^|\/)\.planning\//],
    ['kiro', /(?:^|\/)\.kiro\/specs\//],
    ['openspec', /(?:^|\/)openspec\/changes\//],
    ['speckit', /(?:^|\/)specs\/[^/]+\/tasks\.md$/],
    ['superpowers', /(?:^|\/)docs\/(?:superpowers\/)?plans\/[^/]+$/],
];
/** The tool in whose folder a file lies. */
function homeOf(path) {
    return HOMES.find(([, pattern]) => pattern.test(path))?.[0];
}
/** The files that belong to this one plan, as path patterns. */
function companionsOf(planPath) {
    const { dir, base, name } = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(planPath);
    const home = homeOf(planPath);
    const beside = (file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(dir, file);
    if (base === 'tasks.md') {
        return home ? [dir] : TASK_LIST_COMPANIONS.map((stem) => beside(`${stem}.md`));
    }
    if (home === 'superpowers') {
        const topic = name.replace(/^\d{4}-\d\d-\d\d-|(?:-implementation)?(?:-plan)?$/g, '');
        const design = `????-??-??-${topic}-design.md`;
        return [beside(design), beside(`../specs/${design}`), ledgerOf(planPath)];
    }
    return [...(home ? [] : COMPANIONS.map(beside)), ...summariesOf(planPath)];
}
function executionSummaryOf(planPath) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(planPath), EXECUTION_SUMMARY);
}
/** The names that GSD may give the summary of a plan that has been carried out. */
function summariesOf(planPath) {
    const { dir, base } = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(planPath);
    if (!base.includes('PLAN') || (base === 'PLAN.md' && homeOf(planPath) !== 'gsd'))
        return [];
    const number = /^[\d.]+[a-z]?-\d+[a-z]?(?=-)/i.exec(base)?.[0];
    const names = [base.replace('PLAN', 'SUMMARY'), ...(number ? [`${number}-SUMMARY.md`] : [])];
    return [...new Set(names)].map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(dir, name));
}
/** Where Superpowers notes the tasks that are complete. */
function ledgerOf(planPath) {
    const project = planPath.slice(0, Math.max(0, planPath.lastIndexOf('docs/')));
    return `${project}.superpowers/sdd/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(planPath).name}/progress.md`;
}
/** Where an archived OpenSpec change lay before; undefined for any other plan. */
function pathBeforeArchive(planPath) {
    return ARCHIVED_CHANGE.test(planPath) ? planPath.replace(ARCHIVED_CHANGE, '') : undefined;
}
/** The files in which planning tools keep their state, as path patterns. */
function stateFiles(directory) {
    return _model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAN_FORMATS */ .Lr.flatMap((format) => STATE_FILES[format]).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, path));
}
const SAMPLE_FOLDER = /(^|\/)(_*tests?_*|_*fixtures_*|testdata|examples?|samples?|templates?|vendor|node_modules)\//;
/** A PLAN.md outside the usual places that is neither a sample nor another project's. */
function isStrayPlan(path, directory, files) {
    const inside = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(directory, path);
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) !== 'PLAN.md' ||
        inside.startsWith('../') ||
        SAMPLE_FOLDER.test(inside)) {
        return false;
    }
    for (let folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path); folder !== directory; folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder)) {
        if (files.has(`${folder}/.pantheon/config.json`))
            return false;
    }
    return true;
}


/***/ }),

/***/ 1409:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sc: () => (/* binding */ opensWithProgram),
/* harmony export */   uT: () => (/* binding */ runsIntoWords),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _powershell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9365);


/** Programs whose arguments are ordinary words often enough that only an article gives prose away. */
const PROGRAMS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  alembic bash bun bundle cargo cat cd composer cp curl deno docker dotnet find flask gem gh git go
  gradle helm kubectl ls make mix mkdir mv mvn node npm npx php pip pip3 pnpm poetry powershell
  pwsh pytest python python3 rails rake rm rmdir ruby sed sh sudo terraform test touch uv yarn`);
const TOOLS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  ! [ [[ awk biome black bunx cmake ctest dart diff echo eslint flutter golangci-lint grep head jest jq
  just mocha mypy openspec phpunit pixi playwright prettier printf pyright rg rspec ruff shellcheck
  swift tail task timeout tox tsc tsx vitest wc xcodebuild zig`);
const OUTCOMES = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  passes succeeds fails returns shows should must exits reports outputs prints completes confirms
  compiles works runs contains exists produces displays matches finds builds starts has`);
const FREE_TEXT = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('echo printf grep rg if for while until case :');
/** English and Portuguese words that begin instructions and refusals, and name no program. */
const OPENERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  ask check confirm contact delete discard drop ensure inspect manual manually n/a na no no-op none noop
  not nothing open please re-run recreate redeploy reinstall remove rerun reset restore revert review
  roll rollback run same see simply skip pass tbd todo undo uninstall use verify visually we
  apagar conferir deletar desfazer excluir executar manualmente nada nenhum nenhuma não nao remover
  restaurar reverter rodar verificar voltar`);
const ARTICLES = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('the this that these those your its their uma este esta esse essa');
const GIT_IN_WORDS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('if or to last previous anterior último');
const CONNECTIVES = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  an and are be by if in is it of on or should then to was will with
  as com da das de dos em os ou para que se`);
/** Whether a text is a sentence, or a stand-in such as "N/A", rather than a command. */
function isProse(text) {
    if ((0,_powershell_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikePowerShell */ .P)(text))
        return false;
    const line = text.split('\n').find((each) => /^\s*[^\s#]/.test(each)) ?? '';
    const bare = line.replace(/"[^"]*"|(?<!\p{L})'[^']*'/gu, '""').split(/ #|[;|&]/)[0] ?? '';
    const [first = '', ...rest] = bare.trim().split(/\s+/);
    const word = first.replace(/^[(*_`]+(?=\p{L})/u, '').replace(/(?<=\p{L})[.,:!)*_`]{1,4}$/u, '');
    const lower = word.toLowerCase();
    if (FREE_TEXT.has(word))
        return false;
    if (OPENERS.has(lower))
        return !rest.some((arg) => /^--?[a-z]/.test(arg)) || word !== lower;
    if (rest.some((arg) => ARTICLES.has(arg)))
        return true;
    if (word === 'git' && rest.some((arg) => GIT_IN_WORDS.has(arg)))
        return true;
    if (PROGRAMS.has(word))
        return rest.some((arg) => /^(sure|manually|manualmente)\.?$/.test(arg));
    if (!/^[\p{L}'’-]+$/u.test(word) || rest.some((arg) => /^--?[a-z]/i.test(arg)))
        return false;
    const isCapitalised = /^\p{Lu}[\p{Ll}'’-]*$/u.test(word) && !/\.\w+$/.test(rest[0] ?? '');
    const isForeign = /[^\p{ASCII}]/u.test(word);
    return isCapitalised || isForeign || word === '-' || rest.some((arg) => CONNECTIVES.has(arg));
}
/** Whether a text opens with a well-known program and its arguments, or with a script's path. */
function opensWithProgram(text) {
    const [first = '', second] = text.replace(/^(?:[A-Z_]+=\S* ){1,9}/, '').split(/\s+/, 2);
    if (/^\.{0,2}[\w./-]*\/(?:gradlew|mvnw|[\w-]+\.sh)$|^\.\/[\w/-]+$|bin\/\w+$/.test(first)) {
        return second !== undefined || first.startsWith('./');
    }
    if (second === undefined)
        return /^(?:pytest|make|tox|tsc|jest|rspec|true)$/.test(first);
    return PROGRAMS.has(first) || TOOLS.has(first);
}
/** In "npm test passes", the last word is no argument. */
function runsIntoWords(text) {
    const [line = ''] = text.split('\n', 1);
    const [bare = ''] = line.replace(/"[^"]*"|'[^']*'/g, '""').split(/ #|\becho /, 1);
    const isOutcome = (word) => OUTCOMES.has(word.replace(/[.,:]$/, ''));
    if (/["']/.test(bare.replaceAll('""', '')))
        return false;
    return (/[^\p{ASCII}]| \([a-z]+ | -{1,2} (?:all|no|zero) /u.test(bare) ||
        bare.split(' ').some(isOutcome));
}


/***/ })

};
