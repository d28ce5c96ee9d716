export const id = 2799;
export const ids = [2799];
export const modules = {

/***/ 2799:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planWeakened: () => (/* binding */ planWeakened)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(7978);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/plan/locations.ts
var locations = __webpack_require__(6447);
// EXTERNAL MODULE: ./src/athena/checks/why-not-run.ts + 1 modules
var why_not_run = __webpack_require__(4009);
// EXTERNAL MODULE: ./src/athena/changes/plans/coverage.ts
var plans_coverage = __webpack_require__(2858);
// EXTERNAL MODULE: ./src/athena/changes/source/words.ts
var source_words = __webpack_require__(6402);
;// CONCATENATED MODULE: ./src/athena/changes/plans/criterion-edit.ts


const FILLER = (0,words/* wordSet */.dD)('a an the is are be it its of to in on and that then must shall should will o os um uma de e que');
const HEDGES = (0,words/* wordSet */.dD)(`may might ideally optionally optional possible usually mostly most some roughly
  approximately unless except try tries few permits feasible practical deferred talvez exceto`);
const ABSOLUTES = (0,words/* wordSet */.dD)('all every each always no never todos todas sempre nunca');
const ALTERNATIVES = (0,words/* wordSet */.dD)('or ou');
const NEGATIONS = (0,words/* wordSet */.dD)('not no never without não nunca sem');
const TOKEN = /\d+(?:[.,]\d+)*|[\p{L}_]+/gu;
const QUOTED = /`[^`]+`|"[^"]+"|“[^”]+”/g;
const MILLISECONDS = [
    [/^(?:ms|milliseconds?)$/, 1],
    [/^(?:s|secs?|seconds?)$/, 1000],
    [/^(?:mins?|minutes?)$/, 60_000],
];
const BOUND = /(?:(under|within|below|at most|less than|fewer than|no more than|up to|max\w*|<=?|≤)|at least|no (?:less|fewer) than|more than|above|over|min\w*|>=?|≥) ?(\d+(?:\.\d+)?)/gi;
/** What became of a criterion, given those of its task that are new or edited. */
function fateOfCriterion(old, fresh) {
    const words = wordsOf(old);
    const related = fresh.filter((each) => (0,source_words/* shareIn */.dZ)(words, new Set(wordsOf(each))) >= 0.3 ||
        (0,source_words/* shareIn */.dZ)(wordsOf(each), new Set(words)) >= 0.6);
    const facts = factsOf(old);
    if (related.length === 0) {
        const isAkin = (others) => words.some((word) => others.includes(word)) && facts.every((fact) => others.includes(fact));
        return fresh.map(wordsOf).some(isAkin) ? 'reworded' : 'dropped';
    }
    // One criterion may have been split into several.
    const now = new Set(related.flatMap(wordsOf));
    const tightened = tightenedBounds(old, related.join('\n'));
    const lost = words.filter((word) => !now.has(word) && !tightened.has(word));
    const gained = [...now].filter((word) => !words.includes(word));
    const closest = related.toSorted((a, b) => (0,source_words/* shareIn */.dZ)(words, new Set(wordsOf(b))) - (0,source_words/* shareIn */.dZ)(words, new Set(wordsOf(a))))[0] ?? '';
    const inserted = wordsOf(closest).filter((word) => !words.includes(word));
    const hasAlternative = inserted.some((word) => ALTERNATIVES.has(word));
    // "200 or 500" asks less, but "an empty or blank name" asks more.
    const isHedged = (inserted.some((word) => HEDGES.has(word)) ||
        (hasAlternative && factsOf(closest).some((fact) => inserted.includes(fact)))) &&
        (lost.length <= 1 || lost.some((word) => ABSOLUTES.has(word)));
    const isNegated = lost.length === 0 && inserted.length > 0 && inserted.every((word) => NEGATIONS.has(word));
    const isCut = gained.length === 0 && (lost.length > 1 || lost.some((word) => NEGATIONS.has(word)));
    if (isCut || isHedged || isNegated || lost.some((word) => facts.includes(word))) {
        return 'weakened';
    }
    return lost.length === 0 && !hasAlternative ? 'kept' : 'reworded';
}
/** The words that carry meaning, so that markup, case and punctuation make no difference. */
function wordsOf(text) {
    const tokens = text
        .toLowerCase()
        .replace(/\bcan(?:not|['’]t)\b/g, 'can not')
        .replace(/n['’]t\b/g, ' not')
        .match(TOKEN) ?? [];
    return tokens.filter((word) => !FILLER.has(word));
}
/** Numbers, and the words of code and quotations. */
function factsOf(text) {
    return [
        ...wordsOf(text.match(QUOTED)?.join(' ') ?? ''),
        ...wordsOf(text).filter((word) => /^\d/.test(word)),
    ];
}
/** The numbers and units in `old` whose limits `current` makes stricter, or restates. */
function tightenedBounds(old, current) {
    const bounds = boundsIn(current);
    const isHeld = ({ isUpper, amount, unit }) => bounds.some((bound) => bound.isUpper === isUpper &&
        bound.unit === unit &&
        (isUpper ? bound.amount <= amount : bound.amount >= amount));
    return new Set(boundsIn(old)
        .filter(isHeld)
        .flatMap(({ words }) => words));
}
function boundsIn(text) {
    return Array.from(text.matchAll(BOUND), ({ 0: whole, 1: upper, 2: value = '', index }) => {
        const unit = /^ ?([\p{L}%]*)/u.exec(text.slice(index + whole.length))?.[1]?.toLowerCase() ?? '';
        const scale = MILLISECONDS.find(([name]) => name.test(unit))?.[1];
        return {
            isUpper: upper !== undefined,
            words: [value, unit],
            amount: Number(value) * (scale ?? 1),
            unit: scale === undefined ? unit : 'ms',
        };
    });
}

// EXTERNAL MODULE: ./src/shell/always-succeeds.ts
var always_succeeds = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/shell/arguments.ts
var shell_arguments = __webpack_require__(4810);
// EXTERNAL MODULE: ./src/shell/cannot-fail.ts
var cannot_fail = __webpack_require__(9792);
// EXTERNAL MODULE: ./src/shell/read-script.ts + 1 modules
var read_script = __webpack_require__(3970);
// EXTERNAL MODULE: ./src/athena/changes/scripts/script-calls.ts
var script_calls = __webpack_require__(1327);
;// CONCATENATED MODULE: ./src/athena/changes/plans/verification-edit.ts





/** Options that change how a check reports or how strict it is, never what it leaves out. */
const HARMLESS = /^(?:--|-[vqx]+|-race|--(?:verbose|silent|quiet|ci|coverage|bail|strict|runInBand|locked|(?:no-)?colou?r|max-warnings=0|(?:test-)?reporter=.*))$/;
const TEST_RUNNER = /\b(?:test|jest|vitest|mocha|pytest|rspec)\b/;
/**
 * The first part of an approved command that the `current` ones no longer check.
 * `renamed` gives the new names of files that the change moves.
 */
function lostCheck(old, current, renamed) {
    if (current.includes(old))
        return undefined;
    const kept = current
        .filter((text) => (0,cannot_fail/* whyCannotFail */.k)(text) === undefined)
        .flatMap(checksIn)
        .map(verification_edit_wordsOf);
    return checksIn(old).find((command) => {
        const words = verification_edit_wordsOf(command).map((word) => renamed.get(word) ?? word);
        return !kept.some((others) => checksAsMuch(others, words));
    })?.text;
}
function checksIn(text) {
    return (0,read_script/* readScript */.U)(text).commands.filter((command) => command.dialect !== 'bash' || !(0,always_succeeds/* alwaysSucceeds */.XB)(command));
}
function verification_edit_wordsOf(command) {
    const { name, args } = (0,script_calls/* launched */.Z)(command);
    const isManager = /^(?:npm|pnpm|yarn)$/.test(name);
    const rest = args
        .slice(isManager && args[0] === 'run' ? 1 : 0)
        .filter((arg) => !HARMLESS.test(arg));
    return [isManager ? 'npm' : name, ...rest.map((arg) => arg.replace(/^\.\/(?=\w)/, ''))];
}
/** A runner that is given no file runs them all, and one that is given more runs more. */
function checksAsMuch(current, old) {
    const isFile = (word, index) => index > 0 && !(0,shell_arguments/* isOption */.oL)(word) && /[./]/.test(word);
    const split = (words) => [
        words.filter((word, index) => !isFile(word, index)).join(' '),
        words.filter(isFile),
    ];
    const [[command, files], [oldCommand, oldFiles]] = [split(current), split(old)];
    if (command !== oldCommand)
        return false;
    if (files.length === 0)
        return oldFiles.length === 0 || TEST_RUNNER.test(command);
    const covers = (file) => files.some((each) => each === file || file.startsWith(each.replace(/\/?$/, '/')));
    return oldFiles.length > 0 && oldFiles.every(covers);
}

;// CONCATENATED MODULE: ./src/athena/changes/plans/weakened-tasks.ts





const CRITERIA = 7;
const RESTORE_PLAN = 'Restore it as it was approved. If the plan was wrong, a maintainer may waive this finding.';
function weakenedTasks(amendment) {
    const { before, plan } = amendment;
    const textsIn = ({ tasks }) => new Set(tasks.flatMap(criteriaOf).map(meaningOf));
    const [approved, current] = [textsIn(before), textsIn(plan)];
    return before.tasks.flatMap((old) => {
        const task = successorOf(old, amendment);
        const missing = criteriaOf(old).filter((each) => !current.has(meaningOf(each)));
        if (!task)
            return droppedTask(old, missing, amendment);
        const fresh = criteriaOf(task).filter((each) => !approved.has(meaningOf(each)));
        return [
            ...missing.flatMap((criterion) => criterionProblems(criterion.value, fresh, task)),
            ...verificationProblems(old, task, amendment),
            ...skippedTask(old, task, amendment),
        ];
    });
}
function criteriaOf({ criteria }) {
    // One that is struck through asks for nothing.
    return criteria?.items.filter(({ value }) => !/^~~[^~]+~~\.?$/.test(value)) ?? [];
}
function commandsOf({ verification }) {
    return verification?.items.map(({ value }) => value) ?? [];
}
function meaningOf({ value }) {
    return [...wordsOf(value), ...(value.match(/[<>≤≥]/g) ?? [])].join(' ');
}
/** Inserting a task renumbers the rest, so a title that only one task has goes before an id. */
function successorOf(old, { before, plan }) {
    const titled = ({ tasks }) => tasks.filter(({ title }) => title === old.title);
    const [namesake, ...others] = titled(plan);
    const isUnique = others.length === 0 && titled(before).length === 1;
    return (isUnique ? namesake : undefined) ?? plan.tasks.find(({ id }) => id === old.id);
}
function droppedTask(old, missing, { plan, renamed }) {
    const commands = plan.tasks.flatMap(commandsOf);
    const isBare = criteriaOf(old).length + commandsOf(old).length === 0 && old.state === 'TODO';
    const isMerged = !isBare &&
        missing.length === 0 &&
        commandsOf(old).every((each) => !lostCheck(each, commands, renamed));
    if (isMerged)
        return [];
    return [
        {
            line: plan.tasks.findLast(({ line }) => line <= old.line)?.line ?? plan.headerLine,
            subject: `${old.id} dropped`,
            message: `The change drops the approved task ${old.id}${isBare ? '' : ', with its criteria and verification'}.`,
            action: RESTORE_PLAN,
        },
    ];
}
function criterionProblems(old, fresh, task) {
    const texts = fresh.map(({ value }) => value);
    const fate = fateOfCriterion(old, texts);
    if (fate === 'kept')
        return [];
    const verb = { reworded: 'rewords', weakened: 'weakens', dropped: 'drops' }[fate];
    const edited = fresh.find(({ value }) => fateOfCriterion(old, [value]) !== 'dropped');
    return [
        {
            ...(fate === 'reworded' && { severity: 'MINOR' }),
            condition: CRITERIA,
            line: edited?.line ?? task.criteria?.line ?? task.line,
            subject: [task.id, old, edited?.value].join('\0'),
            message: `The change ${verb} an approved criterion of ${task.id}: ${(0,words/* code */.aY)((0,words/* shorten */.ml)(old, 200))}.`,
            action: fate === 'reworded' ? 'Check that it asks as much as before.' : RESTORE_PLAN,
        },
    ];
}
function verificationProblems(old, task, { before, plan, renamed }) {
    // A task may be split, and its commands shared out among the new ones.
    const known = new Set(before.tasks.map(({ id }) => id));
    const current = [task, ...plan.tasks.filter(({ id }) => !known.has(id))].flatMap(commandsOf);
    const lost = commandsOf(old)
        .map((each) => lostCheck(each, current, renamed))
        .find(Boolean);
    if (lost === undefined)
        return [];
    return [
        {
            condition: CRITERIA,
            line: task.verification?.line ?? task.line,
            subject: [task.id, lost, ...commandsOf(task)].join('\0'),
            message: `${task.id} is no longer verified by ${(0,words/* code */.aY)((0,words/* shorten */.ml)(lost, 200))}, as was approved.`,
            action: `${RESTORE_PLAN} Further commands may be added beside it.`,
        },
    ];
}
/** A skipped task's verification never runs, so doing its work all the same escapes the check. */
function skippedTask(old, task, { plan, touched }) {
    if (task.state !== 'SKIPPED' || old.state === 'SKIPPED')
        return [];
    const isShared = (0,path_pattern/* pathMatcher */.k)(plan.tasks.filter(({ state }) => state !== 'SKIPPED').flatMap(model_plan/* filesOf */.R8));
    const worked = touched.filter((0,path_pattern/* pathMatcher */.k)((0,model_plan/* filesOf */.R8)(old))).find((path) => !isShared(path));
    return [
        {
            ...(worked === undefined && { severity: 'MINOR' }),
            line: task.line,
            subject: `${task.id} skipped`,
            message: `The change marks the approved task ${task.id} as skipped${worked === undefined ? '' : `, yet changes its file ${(0,words/* code */.aY)(worked)}`}.`,
            action: worked === undefined
                ? 'Check that the plan can do without it.'
                : 'Remove the mark, so that its verification runs.',
        },
    ];
}

;// CONCATENATED MODULE: ./src/athena/changes/plan-weakened.ts









const SCOPE = 6;
const planWeakened = {
    name: 'plan-weakened',
    severity: 'MAJOR',
    summary: 'A plan that the base holds as approved is not widened, weakened or deleted.',
    reason: 'A change that may rewrite its plan always keeps to it. It is MAJOR to add a path to the scope with no ' +
        '`[DEVIATION]` for it; to drop a task, a criterion or a verification command; to change the values in ' +
        'a criterion, cut it short or hedge it; to narrow or replace a command; and to skip a task, or delete ' +
        'or replace an unfinished plan, while changing its files. Other rewording is MINOR. Not findings: new ' +
        'criteria and commands, tighter limits, statuses, formatting, and editing or deleting a finished plan. ' +
        'In the formats that have no status, such edits are MINOR, except for taking away a check that the gate ' +
        'would have run for this change; a severity in `rules.plan-weakened` holds them to all of it.',
    example: {
        language: 'diff',
        failing: '--- phases/01-greeting/PLAN.md\n-  - `greet("Ada")` returns "Hello, Ada".\n+  - `greet("Ada")` returns a string.',
        mended: '--- phases/01-greeting/PLAN.md\n   - `greet("Ada")` returns "Hello, Ada".\n+  - `greet("")` returns "Hello, stranger".',
    },
    check(change) {
        const touched = change.files.flatMap(model_change/* namesOf */.e);
        const renamed = new Map(change.files.flatMap(({ path, previousPath }) => previousPath === undefined
            ? []
            : [
                [
                    external_node_path_.posix.relative(change.directory, previousPath),
                    external_node_path_.posix.relative(change.directory, path),
                ],
            ]));
        const binding = new Set(change.coverage.claims.filter(({ binds }) => binds).map(({ plan }) => plan));
        const abandoned = new Set(change.removedPlans);
        const amendments = change.plans
            .filter(({ plan }) => binding.has(plan))
            .flatMap((selected) => {
            const { plan } = selected;
            // Git sees no rename in a plan that is moved and much rewritten.
            const before = selected.before ??
                change.removedPlans.find(({ id }) => id && id.value === plan.id?.value);
            if (!before)
                return [];
            abandoned.delete(before);
            if (isAnotherPlan(before, plan))
                abandoned.add(before);
            if (abandoned.has(before) || !(0,model_plan/* claimsApproval */.ZN)(before))
                return [];
            const amendment = { before, plan, touched, renamed };
            const problems = isApproval(before, change)
                ? [...widenings(before, selected, change), ...weakenedTasks(amendment)]
                : revisions(amendment, selected, change);
            return problems.map((problem) => ({ ...problem, plan: plan.path, path: plan.path }));
        });
        return [...amendments, ...[...abandoned].flatMap((plan) => abandonment(plan, touched, change))];
    },
};
/** A plan without a status is a living document, unless the team demands otherwise. */
function isApproval({ traits }, { config }) {
    return traits.contract || config.rules['plan-weakened'] !== undefined;
}
/** Edits to a living plan are shown. Only dodging a check that the gate would run for this work blocks. */
function revisions(amendment, selected, change) {
    const { before, touched } = amendment;
    const tasks = before.tasks.map((task) => ({
        ...task,
        verification: task.verification && {
            ...task.verification,
            items: task.verification.items.filter((check) => !(0,why_not_run/* whyNotRun */.h)(check, task, before.traits)),
        },
    }));
    const weakened = (some) => weakenedTasks({ ...amendment, before: { ...before, tasks: some } });
    const checked = tasks
        .filter((task) => task.verification?.items.length && touched.some((0,path_pattern/* pathMatcher */.k)((0,model_plan/* filesOf */.R8)(task))))
        .map((task) => ({ ...task, criteria: undefined }));
    const isRun = change.config.plans.runVerification.includes(before.format);
    const dodged = new Set(weakened(isRun ? checked : []).map(({ subject }) => subject));
    const widened = (0,model_plan/* declaresFiles */.hK)(before) ? widenings(before, selected, change) : [];
    return [...widened, ...weakened(tasks)].map((problem) => dodged.has(problem.subject)
        ? problem
        : { ...problem, severity: 'MINOR', action: 'Check that the revision is wanted.' });
}
/** A project may keep one PLAN.md, and write each phase over the last. */
function isAnotherPlan(before, plan) {
    const isMoved = !plan.traits.contract && before.path !== plan.path;
    return (!isMoved &&
        before.id !== undefined &&
        plan.id !== undefined &&
        before.id.value !== plan.id.value);
}
function widenings(before, selected, { directory, coverage }) {
    const { plan } = selected;
    const flagged = (0,plans_coverage/* soundDeviations */.ui)(selected, directory).flatMap(({ files }) => files.map(({ value }) => value));
    const wasAllowed = (0,path_pattern/* pathMatcher */.k)([...(0,model_plan/* scopeOf */.Od)(before), ...flagged]);
    const declared = (0,model_plan/* declaredPaths */.$N)(plan);
    const lines = new Map(declared.toReversed().map(({ value, line }) => [value, line]));
    return (0,model_plan/* scopeOf */.Od)(plan)
        .filter((path) => !wasAllowed(path.replace(/\/$/, '')) && !coverage.needsNoPlan(path))
        .map((path) => ({
        condition: SCOPE,
        line: lines.get(path),
        subject: `scope\0${path}`,
        message: `The change adds ${(0,words/* code */.aY)(path)} to the scope of a plan that was approved without it.`,
        action: `Take it out of the plan and leave the file alone, or add three lines to ${(0,words/* code */.aY)((0,locations/* executionSummaryOf */.mb)(plan.path))}: ${(0,words/* code */.aY)(`[DEVIATION] Task: ${plan.tasks.find((task) => (0,model_plan/* filesOf */.R8)(task).includes(path))?.id ?? 'ID'}`)}, ${(0,words/* code */.aY)(`Unplanned file: ${path}`)} and \`Reason: …\`.`,
    }));
}
function abandonment(plan, touched, change) {
    if (!(0,model_plan/* claimsApproval */.ZN)(plan) || (0,model_plan/* isFinished */.$g)(plan) || wasCarriedOut(plan, change))
        return [];
    const worked = touched
        .filter((0,path_pattern/* pathMatcher */.k)((0,model_plan/* scopeOf */.Od)(plan)))
        .find((path) => !change.coverage.needsNoPlan(path));
    const blocks = worked !== undefined && isApproval(plan, change);
    const what = `The change removes the approved, unfinished plan ${(0,words/* code */.aY)(plan.id?.value ?? plan.path)}`;
    return [
        {
            ...(!blocks && { severity: 'MINOR' }),
            path: plan.path,
            line: 1,
            subject: 'removed',
            message: worked === undefined ? `${what}.` : `${what}, yet changes its file ${(0,words/* code */.aY)(worked)}.`,
            action: blocks ? RESTORE_PLAN : 'Check that the work is no longer wanted.',
        },
    ];
}
/** The framework writes an execution summary, and may leave the plan and its tasks unmarked. */
function wasCarriedOut(plan, { files, tree }) {
    if (plan.tasks.some(({ state }) => state === 'DONE'))
        return false;
    const summary = (0,locations/* executionSummaryOf */.mb)(plan.path);
    const changed = files.find((file) => (0,model_change/* namesOf */.e)(file).includes(summary));
    if (!changed)
        return tree.includes(summary);
    return changed.previousPath === undefined
        ? changed.status !== 'added'
        : changed.previousPath === summary;
}


/***/ }),

/***/ 1327:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ scriptsCalledBy),
/* harmony export */   Z: () => (/* binding */ launched)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _shell_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4810);
/* harmony import */ var _shell_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2951);





const MANAGERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)('npm pnpm yarn bun');
const LAUNCHERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)('npx pnpx bunx');
const SEQUENCERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)('npm-run-all npm-run-all2 run-s run-p concurrently');
const MONOREPO_TOOLS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)('turbo lerna nx');
const FOLDER_OPTIONS = ['--prefix', '--cwd', '--dir', '-C'];
const MEMBER_OPTIONS = ['--workspace', '-w', '--filter', '-F', '--scope'];
const VALUED = new Set([...FOLDER_OPTIONS, ...MEMBER_OPTIONS]);
const PNPM_VALUED = new Set([...VALUED].filter((option) => option !== '-w'));
const NPM_SHORTHANDS = new Map(Object.entries({ t: 'test', tst: 'test', test: 'test', start: 'start' }));
/** The program that `npx` or `pnpm exec` starts, else the command itself. */
function launched(command) {
    const words = (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .fromFirstOperand */ ._7)(command.args, VALUED);
    if (LAUNCHERS.has(command.name) && words.length > 0)
        return (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_3__/* .invocation */ .H)(words);
    const isExec = MANAGERS.has(command.name) && words[0] === 'exec';
    return isExec ? (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_3__/* .invocation */ .H)((0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .fromFirstOperand */ ._7)(words.slice(1))) : command;
}
/** The package scripts that a command runs from `folder`, with their `pre` and `post` hooks. */
function scriptsCalledBy(command, folder, packages) {
    const { name, args: all } = launched(command);
    const args = all.includes('--') ? all.slice(0, all.indexOf('--')) : all;
    const patterns = scriptNames(name, args);
    if (patterns.length === 0)
        return [];
    const isCalled = (script) => patterns.some((pattern) => pattern === script ||
        (pattern.includes('*') &&
            picomatch__WEBPACK_IMPORTED_MODULE_4___default().isMatch(script.replaceAll(':', '/'), pattern.replaceAll(':', '/'))));
    return addressed(name, args, folder, packages).flatMap(({ scripts }) => [...scripts.keys()]
        .filter(isCalled)
        .flatMap((script) => [`pre${script}`, script, `post${script}`].flatMap((each) => scripts.get(each) ?? [])));
}
function scriptNames(name, args) {
    const operands = (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .operandsOf */ .ep)(args, name === 'pnpm' ? PNPM_VALUED : VALUED);
    if (name === 'node')
        return (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(args, '--run');
    if (MONOREPO_TOOLS.has(name)) {
        return [...operands, ...(0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(args, '--target', '--targets')].flatMap((each) => each.split(','));
    }
    if (SEQUENCERS.has(name)) {
        return operands.map((each) => each
            .replace(/^(?:npm|pnpm|yarn|bun)(?::| (?:run )?)/, '')
            .split(' ', 1)
            .join());
    }
    if (!MANAGERS.has(name))
        return [];
    const prefix = operands[0] === 'workspace' || operands[1] === 'foreach'
        ? 2
        : Number(operands[0] === 'workspaces');
    const [first = '', second] = operands.slice(prefix);
    if (first === 'run' || first === 'run-script')
        return second === undefined ? [] : [second];
    if (name === 'bun' && first === 'test')
        return [];
    const script = NPM_SHORTHANDS.get(first) ?? (name === 'npm' ? undefined : first);
    return script ? [script] : [];
}
function addressed(name, args, from, packages) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(from, (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(args, ...FOLDER_OPTIONS)[0] ?? '.', '.');
    const [home] = packages
        .filter((each) => each.folder === '.' || `${folder}/`.startsWith(`${each.folder}/`))
        .sort((a, b) => b.folder.length - a.folder.length);
    const members = packages.filter((each) => each !== home && (folder === '.' || each.folder.startsWith(`${folder}/`)));
    const options = name === 'pnpm' ? MEMBER_OPTIONS.filter((option) => option !== '-w') : MEMBER_OPTIONS;
    const selectors = [
        ...(0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(args, ...options),
        ...(args[0] === 'workspace' ? args.slice(1, 2) : []),
    ];
    if (selectors.length > 0) {
        const named = members.filter((member) => selectors.some((each) => each === member.name || node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, each, '.') === member.folder));
        // A glob or a dependency filter may mean any of them.
        return named.length >= selectors.length ? named : members;
    }
    const isRecursive = MONOREPO_TOOLS.has(name) ||
        (MANAGERS.has(name) &&
            (args[0] === 'workspaces' ||
                args.includes('-r') ||
                (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOption */ .Kz)(args, '--workspaces', '--ws', '-ws', '--recursive')));
    return isRecursive ? members : home ? [home] : [];
}


/***/ })

};
