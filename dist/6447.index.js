export const id = 6447;
export const ids = [6447,1527];
export const modules = {

/***/ 7213:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addedDependency: () => (/* binding */ addedDependency)
/* harmony export */ });
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9452);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _conditions_condition_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(691);
/* harmony import */ var _packages_allowed_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5797);
/* harmony import */ var _packages_declared_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2267);
/* harmony import */ var _packages_ecosystem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(413);
/* harmony import */ var _source_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(141);







const CONDITION = 4;
const addedDependency = {
    name: 'added-dependency',
    follows: 'external-dependencies',
    severity: 'BLOCKER',
    summary: 'A change that answers to a plan adds no third-party package to a manifest.',
    reason: 'A plan may promise no new package while the diff adds one. Each changed manifest is compared with all ' +
        'manifests at the base. Not findings: a new version, a package that moves between sections or that ' +
        'another manifest has, a workspace or path link, an indirect dependency, a manifest among fixtures, and ' +
        '`audit.allowedPackages`. With a plan, an addition fails condition 4 and follows ' +
        '`rules.external-dependencies`; one waiver allows the package in both plan and diff. With none it is ' +
        'INFO, unless `rules.added-dependency` gives it a severity. With a plan in a format that has no ban, ' +
        'it is INFO if the plan or a companion mentions it, and MINOR if only the diff does.',
    example: {
        language: 'diff',
        failing: '--- package.json\n   "dependencies": {\n+    "left-pad": "^1.3.0",\n     "express": "^5.0.0"',
        mended: '--- package.json\n   "dependencies": {\n-    "express": "^5.0.0"\n+    "express": "^5.1.0"',
    },
    check(change) {
        const { config, coverage, plans } = change;
        const binding = coverage.claims.filter(({ binds }) => binds).map(({ plan }) => plan);
        const isDemand = (0,_conditions_condition_js__WEBPACK_IMPORTED_MODULE_4__/* .isDemanded */ .n)('external-dependencies', config);
        const forbidding = binding.find(({ traits }) => traits.contract || isDemand);
        const plan = forbidding ?? binding[0];
        const isEnforced = forbidding !== undefined || config.rules['added-dependency'] !== undefined;
        const announced = wordsOf(plans.filter((selected) => binding.includes(selected.plan)));
        const isNews = ({ name }) => plan !== undefined && !isEnforced && !announced.has(spelling(name));
        return additions(change).map(({ path, added }) => ({
            ...(plan && { plan: plan.path, condition: CONDITION }),
            ...(!isEnforced && { severity: isNews(added) ? 'MINOR' : 'INFO' }),
            path,
            line: added.line,
            package: (0,_packages_ecosystem_js__WEBPACK_IMPORTED_MODULE_5__/* .packageKey */ .MO)(added),
            message: `The change adds the package ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(added.name)}, which no manifest of the project declared${isNews(added) ? ' and the plan does not mention' : ''}.`,
            action: isEnforced
                ? 'Remove it and use what the project already has, or ask a maintainer to waive it. An entry in `audit.allowedPackages` counts only once it is merged.'
                : 'Check that the project wants it.',
        }));
    },
};
/** Every word of the plans and their companions, without the version that may follow it. */
function wordsOf(plans) {
    const texts = plans.flatMap(({ plan, background = [] }) => [
        ...plan.prose.map(({ value }) => value),
        ...plan.samples.map((sample) => sample.code),
        ...background,
    ]);
    return new Set(texts.flatMap((text) => text.match(/@?\w(?:[./-]?\w){0,200}/g) ?? []).map(spelling));
}
function spelling(name) {
    return name.toLowerCase().replaceAll('_', '-');
}
function additions({ files, before, after, config, }) {
    const [old, current] = [manifestsIn(before), manifestsIn(after)];
    const known = new Set([
        ...old.flatMap(_packages_declared_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredPackages */ .Mk),
        ...current.flatMap((manifest) => (0,_packages_declared_js__WEBPACK_IMPORTED_MODULE_2__/* .ownPackage */ .nl)(manifest) ?? []),
    ].map(identity));
    const changed = new Set(files.map(({ path }) => path));
    const found = [];
    for (const manifest of current.filter(({ path }) => changed.has(path))) {
        const compiled = transitiveLines(manifest);
        for (const added of (0,_packages_declared_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredPackages */ .Mk)(manifest)) {
            if (added.local || added.indirect || compiled.has(added.line) || known.has(identity(added))) {
                continue;
            }
            known.add(identity(added));
            if (!(0,_packages_allowed_js__WEBPACK_IMPORTED_MODULE_6__/* .isAllowedPackage */ .P)(added, config.audit.allowedPackages)) {
                found.push({ path: manifest.path, added });
            }
        }
    }
    return found;
}
function manifestsIn(texts) {
    return [...texts]
        .filter(([path]) => (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .isManifest */ .Y)(path) && !(0,_source_language_js__WEBPACK_IMPORTED_MODULE_3__/* .isSample */ .R)(path))
        .map(([path, text]) => ({ path, text }));
}
/** Go writes a major version into the module's path. */
function identity(named) {
    return named.ecosystem === 'go' ? (0,_packages_ecosystem_js__WEBPACK_IMPORTED_MODULE_5__/* .packageKey */ .MO)(named).replace(/[/.]v\d+$/, '') : (0,_packages_ecosystem_js__WEBPACK_IMPORTED_MODULE_5__/* .packageKey */ .MO)(named);
}
/** The lines that pip-compile and uv annotate with `# via`, and with no input file of the project. */
function transitiveLines({ path, text }) {
    const lines = new Set();
    if ((0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestKind */ .Q)(path) !== 'requirements')
        return lines;
    let line = 1;
    for (const entry of text.split(/\n(?=\S)/)) {
        if (/# via\b/.test(entry) && !/ -r |\(\S{1,99}\.(?:toml|py|cfg)\)/.test(entry))
            lines.add(line);
        line += entry.split('\n').length;
    }
    return lines;
}


/***/ }),

/***/ 3232:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scriptSoftened: () => (/* binding */ scriptSoftened)
});

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/athena/changes/change-rule.ts
var change_rule = __webpack_require__(1000);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/distinct.ts
var model_distinct = __webpack_require__(9729);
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
;// CONCATENATED MODULE: ./src/athena/changes/scripts/checks.ts









const HOUSEKEEPING = (0,words/* wordSet */.dD)(`cd rm rimraf del del-cli shx mkdir mkdirp cp cpy mv ln chmod touch husky
  kill pkill kill-port open exit set wait trap docker docker-compose`);
const INTERPRETERS = (0,words/* wordSet */.dD)('node tsx ts-node python python3 bash sh npm pnpm yarn bun deno go cargo make');
const HARMLESS_FLAG = /^--(?:help|version|exit-zero|listTests|showConfig|collect-only|issues-exit-code=0|no-run)$/;
const MOST_COMMANDS = 50;
/** Follows the scripts of one version of a project. */
class ScriptGraph {
    packages;
    known = new Map();
    constructor(packages) {
        this.packages = packages;
    }
    /** Every script that a command line leads to. */
    reachedBy(text, folder) {
        const called = (source, from) => this.stepsOf(source, from).flatMap(({ scripts }) => scripts);
        const reached = new Set(called(text, folder));
        for (const script of reached) {
            for (const next of called(script.text, external_node_path_.posix.dirname(script.path)))
                reached.add(next);
        }
        return reached;
    }
    checksOf(script) {
        const known = this.known.get(script);
        if (known)
            return known;
        // A script that calls itself adds nothing the second time.
        this.known.set(script, []);
        const steps = this.stepsOf(script.text, external_node_path_.posix.dirname(script.path));
        const commands = steps.map(({ command }) => command);
        const checks = steps.flatMap(({ command, scripts }) => {
            const inner = scripts.length > 0 ? scripts.flatMap((each) => this.checksOf(each)) : ownCheck(command);
            const muted = inner.length > 0 ? whyMuted(command, commands, script.text) : undefined;
            return inner.map((check) => ({ ...check, muted: check.muted ?? muted }));
        });
        const distinct = (0,model_distinct/* distinctBy */.e)(checks, (check) => JSON.stringify(check));
        this.known.set(script, distinct);
        return distinct;
    }
    stepsOf(text, start) {
        let folder = start;
        return (0,read_script/* readScript */.U)(text).commands.map((command) => {
            if (command.name === 'cd')
                folder = external_node_path_.posix.join(folder, command.args[0] ?? '.', '.');
            return { command, scripts: (0,script_calls/* scriptsCalledBy */.R)(command, folder, this.packages) };
        });
    }
}
function ownCheck(command) {
    const { name, args } = (0,script_calls/* launched */.Z)(command);
    // With `--if-present`, a script that is not there passes.
    const isIdle = (name === 'node' && args.join() === '-v') || args.includes('--if-present');
    const isChore = HOUSEKEEPING.has(name) &&
        !args.some((arg) => /^(?:run|exec|up|build)$/.test(arg) && name.startsWith('docker'));
    if (isIdle || isChore || (0,always_succeeds/* alwaysSucceeds */.XB)(command))
        return [];
    const operands = (0,shell_arguments/* operandsOf */.ep)(args).filter((operand) => operand !== 'run');
    const program = INTERPRETERS.has(name) && !args.includes('--test')
        ? [name, ...operands.slice(0, 1)].join(' ')
        : name;
    return [{ program, args }];
}
/** Asks whether the script could fail if this command alone did. */
function whyMuted(command, all, text) {
    const flag = command.args.find((arg) => HARMLESS_FLAG.test(arg));
    if (flag !== undefined)
        return `\`${flag}\` makes it succeed whatever it would find`;
    const whole = (0,cannot_fail/* whyCannotFail */.k)(text, { strict: false });
    if (whole !== undefined || all.length > MOST_COMMANDS)
        return whole;
    let [alone, offset] = ['', 0];
    for (const other of all) {
        const start = text.indexOf(other.text, offset);
        if (start < 0)
            continue;
        // A fallback or a reporter may pass the failure on.
        const mayRelay = other.pipedFrom === command || /\|\|[\s({]*$/.test(text.slice(offset, start));
        const stays = other === command || mayRelay || /^(?:exit|set|trap|wait|test|\[)$/.test(other.name);
        alone += text.slice(offset, start) + (stays ? other.text : 'true');
        offset = start + other.text.length;
    }
    const isMuted = (0,cannot_fail/* whyCannotFail */.k)(alone + text.slice(offset), { strict: false }) !== undefined;
    return isMuted ? 'what follows it discards its exit status' : undefined;
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/model/lines.ts
var lines = __webpack_require__(4050);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(9452);
// EXTERNAL MODULE: ./src/athena/changes/source/language.ts
var language = __webpack_require__(141);
;// CONCATENATED MODULE: ./src/athena/changes/scripts/packages.ts





/** The package.json files among `texts`. */
function packagesIn(texts) {
    return [...texts]
        .filter(([path]) => (0,manifest/* manifestKind */.Q)(path) === 'package.json' && !(0,language/* isSample */.R)(path))
        .map(([path, text]) => readPackage(path, text));
}
function readPackage(path, source) {
    const root = (0,main.parseTree)(source);
    const lineAt = (0,lines/* lineFinder */.z)(source);
    const scripts = new Map();
    // Of two members with one name the last counts, as it does for npm.
    const section = root?.children?.findLast(({ children }) => children?.[0]?.value === 'scripts');
    for (const { children: [key, value] = [], offset } of section?.children?.[1]?.children ?? []) {
        const name = key?.value;
        const text = value?.value;
        if (typeof name === 'string' && typeof text === 'string') {
            scripts.set(name, { path, name, text, line: lineAt(offset) });
        }
    }
    const name = root && (0,main.findNodeAtLocation)(root, ['name'])?.value;
    return { path, folder: external_node_path_.posix.dirname(path), scripts, ...(typeof name === 'string' && { name }) };
}

// EXTERNAL MODULE: ./src/athena/changes/tests/test-files.ts
var test_files = __webpack_require__(9389);
;// CONCATENATED MODULE: ./src/athena/changes/script-softened.ts





const NO_TESTS_FLAG = /^--pass-?with-?no-?tests(?:=true)?$/i;
const scriptSoftened = {
    name: 'script-softened',
    severity: 'MAJOR',
    summary: 'A package script that a sensor or a task runs stays able to fail.',
    reason: 'The config comes from the base, but `npm test` runs whatever the change says. Scripts are followed ' +
        'through other scripts, `pre` and `post` hooks and workspaces. It is MAJOR when one no longer runs ' +
        'any check, when a check in it has its failure discarded (`|| true`, `; exit 0`, `--exit-zero`), when ' +
        '`--passWithNoTests` is added to a package that has tests, and when a workspace loses the script that ' +
        'ran its tests. Any other edit to such a script is MINOR. Other scripts are free to change.',
    example: {
        language: 'diff',
        failing: '--- package.json\n-    "test": "node --test"\n+    "test": "node --test || true"',
        mended: '--- package.json\n+    "watch": "node --test --watch",\n     "test": "node --test"',
    },
    check(change) {
        const [before, after] = [
            new ScriptGraph(packagesIn(change.before)),
            new ScriptGraph(packagesIn(change.after)),
        ];
        const pathNow = new Map(change.files.map((file) => [(0,change_rule/* pathAtBase */.q)(file), file.path]));
        const [old, current] = [usersOfScripts(before, change), usersOfScripts(after, change)];
        const edits = [...old].flatMap(([script, user]) => {
            const home = after.packages.find(({ path }) => path === pathNow.get(script.path));
            const now = home?.scripts.get(script.name);
            if (!home || now?.text === script.text)
                return [];
            const hasTests = change.tree.some((path) => (0,test_files/* hasTestName */.iM)(path) && (home.folder === '.' || path.startsWith(`${home.folder}/`)));
            const why = now
                ? whySoftened(before.checksOf(script), after.checksOf(now), hasTests)
                : whyMissed(script, home.folder, hasTests, [...current.keys()]);
            const line = now?.line ?? lineOfRemoval(change, home.path, script.line);
            return [problemOf({ ...script, path: home.path, line }, now?.text, user, why)];
        });
        const hooks = [...current]
            .filter(([script]) => isNewHook(script, before))
            .map(([script, user]) => problemOf(script, script.text, user, undefined));
        return [...edits, ...hooks];
    },
};
/** Each script that is run, with the first sensor or task that leads to it. */
function usersOfScripts(graph, { config, plans, directory }) {
    const sensors = config.sensors
        .filter(({ enabled }) => enabled)
        .map(({ name, command, cwd }) => ({ user: `the sensor ${(0,words/* code */.aY)(name)}`, command, cwd }));
    const tasks = plans
        .flatMap(({ plan }) => plan.tasks)
        .flatMap(({ id, verification }) => (verification?.items ?? []).map(({ value }) => ({
        user: id,
        command: value,
        cwd: directory,
    })));
    const users = new Map();
    for (const { user, command, cwd } of [...sensors, ...tasks]) {
        for (const script of graph.reachedBy(command, cwd)) {
            users.set(script, users.get(script) ?? user);
        }
    }
    return users;
}
function whySoftened(before, after, hasTests) {
    const effective = (checks) => new Set(checks.filter(({ muted }) => !muted).map(({ program }) => program));
    const [old, current] = [effective(before), effective(after)];
    if (old.size === 0)
        return undefined;
    const silenced = after.find(({ program, muted }) => muted && (current.size === 0 || (old.has(program) && !current.has(program))));
    if (silenced)
        return `can no longer fail on ${(0,words/* code */.aY)(silenced.program)}: ${silenced.muted}`;
    if (current.size === 0)
        return 'can no longer fail: it runs no check';
    const allowsNone = (checks) => checks.some(({ args }) => args.some((arg) => NO_TESTS_FLAG.test(arg)));
    return hasTests && allowsNone(after) && !allowsNone(before)
        ? "now passes when it finds none of the package's tests"
        : undefined;
}
/** A missing script fails the command that names it, but a run over workspaces passes it by. */
function whyMissed({ name, path }, folder, hasTests, stillRun) {
    const isStillTested = stillRun.some((script) => script.path === path && script.name.includes('test'));
    const othersRun = stillRun.some((script) => script.name === name && script.path !== path && script.path !== 'package.json');
    return folder !== '.' && name.startsWith('test') && hasTests && othersRun && !isStillTested
        ? "is removed, so the package's tests no longer run"
        : undefined;
}
function isNewHook({ path, name }, before) {
    const scripts = before.packages.find((each) => each.path === path)?.scripts;
    return (scripts !== undefined && !scripts.has(name) && scripts.has(name.replace(/^(?:pre|post)/, '')));
}
function lineOfRemoval({ files }, path, baseLine) {
    const hunks = files.find((file) => file.path === path)?.hunks ?? [];
    return hunks.find(({ removed }) => removed.some(({ line }) => line === baseLine))?.line ?? 1;
}
function problemOf({ path, line, name }, text, user, why) {
    const place = { path, line, subject: `${name}\0${text ?? ''}` };
    const script = `The script ${(0,words/* code */.aY)(name)}, which ${user} runs,`;
    if (why !== undefined) {
        return {
            ...place,
            message: `${script} ${why}.`,
            action: 'Restore the script, and mend what it reports.',
        };
    }
    return {
        ...place,
        severity: 'MINOR',
        message: `${script} ${text === undefined ? 'is removed' : `is now ${(0,words/* code */.aY)((0,words/* shorten */.ml)(text, 120))}`}.`,
        action: 'Check that it still checks as much.',
    };
}


/***/ }),

/***/ 985:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RULES: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./src/athena/changes/added-dependency.ts
var added_dependency = __webpack_require__(7213);
// EXTERNAL MODULE: ./src/athena/changes/config-change.ts + 1 modules
var config_change = __webpack_require__(6687);
// EXTERNAL MODULE: ./src/athena/changes/plan-required.ts
var plan_required = __webpack_require__(7370);
// EXTERNAL MODULE: ./src/athena/changes/plan-weakened.ts + 3 modules
var plan_weakened = __webpack_require__(2799);
// EXTERNAL MODULE: ./src/athena/changes/protected-path.ts
var protected_path = __webpack_require__(4939);
// EXTERNAL MODULE: ./src/athena/changes/script-softened.ts + 2 modules
var script_softened = __webpack_require__(3232);
// EXTERNAL MODULE: ./src/athena/changes/settings-changed.ts
var settings_changed = __webpack_require__(3301);
// EXTERNAL MODULE: ./src/athena/changes/suppression-added.ts
var suppression_added = __webpack_require__(8693);
// EXTERNAL MODULE: ./src/athena/changes/tests-removed.ts + 3 modules
var tests_removed = __webpack_require__(5939);
// EXTERNAL MODULE: ./src/athena/changes/tests-skipped.ts
var tests_skipped = __webpack_require__(4581);
// EXTERNAL MODULE: ./src/athena/changes/unfinished-task.ts
var unfinished_task = __webpack_require__(5084);
// EXTERNAL MODULE: ./src/athena/changes/unplanned-change.ts
var unplanned_change = __webpack_require__(6403);
// EXTERNAL MODULE: ./src/athena/conditions/index.ts + 57 modules
var conditions = __webpack_require__(1707);
;// CONCATENATED MODULE: ./src/athena/run-rules.ts
const sensors = (entry) => JSON.stringify({ sensors: { test: entry } });
const config = (failing, mended) => ({
    language: 'json',
    failing,
    mended,
});
/** The rules that judge a run. Neither the config nor a waiver can soften them. */
const RUN_RULES = [
    {
        name: 'sensor-failed',
        severity: 'MAJOR',
        summary: 'Every sensor and every due verification command exits with 0.',
        reason: 'The command ran and said no (RESULT-FAIL). The finding names the failed tests and the located errors, and the report holds the filtered output.',
        example: config(sensors('test 2 -lt 1'), sensors('test 1 -lt 2')),
    },
    {
        name: 'sensor-broken',
        severity: 'BLOCKER',
        summary: 'Every sensor runs to its end.',
        reason: 'A command that is not found, times out, is cancelled or dies of a signal (SENS-FAIL) has checked nothing. So has a sensor whose result `publish` does not get, or gets from another commit.',
        example: config(sensors('nodee --version'), sensors('node --version')),
    },
    {
        name: 'sensor-warnings',
        severity: 'MAJOR',
        summary: 'A sensor with `failOnWarnings` prints no warning.',
        reason: 'Many tools exit with 0 after warnings. They are annotated in any case, and block only where the sensor asks for that.',
        example: config(sensors({ command: "echo 'src/greet.js:1:1: warning: unused'", failOnWarnings: true }), sensors({ command: "echo 'no problems'", failOnWarnings: true })),
    },
    {
        name: 'sensor-report',
        severity: 'MAJOR',
        summary: "A sensor's `reports` are whole, written by this run, and agree with its exit code.",
        reason: 'A missing, stale or truncated report can hide failures, and so can a command that exits with 0 while its report lists some. A bad report of a sensor that fails anyway is MINOR.',
        example: config(sensors({ command: 'node --version', reports: ['junit.xml'] }), sensors({
            command: 'echo \'<testsuite><testcase name="a"/></testsuite>\' > junit.xml',
            reports: ['junit.xml'],
        })),
    },
    {
        name: 'sensor-flaky',
        severity: 'MINOR',
        summary: 'A sensor passes at its first attempt.',
        reason: '`retries` keeps an unreliable check from blocking a merge; this finding keeps it from being forgotten.',
        example: config(sensors({ command: 'test -f cache || { touch cache; exit 1; }', retries: 1 }), sensors({ command: 'touch cache && test -f cache', retries: 1 })),
    },
    {
        name: 'no-tests-ran',
        severity: 'MAJOR',
        summary: 'A test sensor runs at least one test.',
        reason: 'A filter that matches nothing leaves many runners green. One empty package among others is no finding, nor is a command that allows an empty run, as with `--passWithNoTests`.',
        example: config(sensors("echo '0 passing (1ms)'"), sensors("echo '3 passing (1ms)'")),
    },
    {
        name: 'task-escalated',
        severity: 'BLOCKER',
        summary: 'No task is ESCALATED.',
        reason: 'ESCALATED means that the builder gave up and asked for a person, so the work is not fit to merge.',
        example: {
            language: 'markdown',
            failing: '- **Status:** ESCALATED',
            mended: '- **Status:** DONE',
        },
    },
    {
        name: 'unknown-key',
        severity: 'MINOR',
        summary: 'Every key in the config is known.',
        reason: 'A misspelt key is ignored, so its setting does not apply. The finding names the nearest known key.',
        example: config(sensors({ command: 'node --version', timeout: 60 }), sensors({ command: 'node --version', timeoutSeconds: 60 })),
    },
    {
        name: 'blocked',
        severity: 'BLOCKER',
        summary: 'The gate has what it needs for a verdict.',
        reason: 'With no enabled sensor, a plan whose status forbids an audit, a diff that cannot be had or input that cannot be read, nothing has earned a PASS. The exit code is 2.',
        example: config('{"sensors":{}}', sensors('node --version')),
    },
];

;// CONCATENATED MODULE: ./src/athena/rules.ts














const RULES = [
    ...conditions/* CONDITIONS */.V,
    unplanned_change/* unplannedChange */.e,
    unfinished_task/* unfinishedTask */.z,
    added_dependency.addedDependency,
    config_change/* configChange */.fg,
    plan_weakened.planWeakened,
    plan_required/* planRequired */.l,
    tests_removed/* testsRemoved */.cW,
    tests_skipped/* testsSkipped */.e,
    script_softened.scriptSoftened,
    protected_path/* protectedPath */.E,
    settings_changed/* settingsChanged */._,
    suppression_added/* suppressionAdded */.u,
    ...RUN_RULES,
];


/***/ }),

/***/ 8497:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explain: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _athena_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(985);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8250);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);



const WIDTH = 88;
/** One rule, by its name or its condition's number; without either, the list of all. */
function explain(wanted) {
    if (wanted === undefined) {
        return _athena_rules_js__WEBPACK_IMPORTED_MODULE_0__.RULES.map(({ name, severity, summary }) => `${name.padEnd(22)} ${severity.padEnd(8)} ${summary}\n`).join('');
    }
    const rule = _athena_rules_js__WEBPACK_IMPORTED_MODULE_0__.RULES.find(({ name, number }) => name === wanted.toLowerCase() || String(number) === wanted);
    if (!rule) {
        const known = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(wanted, _athena_rules_js__WEBPACK_IMPORTED_MODULE_0__.RULES.map(({ name }) => name));
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`There is no rule ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(wanted)}.`, {
            fix: `The nearest is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(known ?? '')}; \`pantheon-gate explain\` lists them all.`,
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


/***/ }),

/***/ 9729:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ distinctBy)
/* harmony export */ });
/** One item for each key: the last, in the place of the first. */
function distinctBy(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}


/***/ }),

/***/ 4050:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ lineFinder)
/* harmony export */ });
/** Gives the 1-based line of an offset into `text`. */
function lineFinder(text) {
    const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    };
}


/***/ }),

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


/***/ })

};
