export const id = 3232;
export const ids = [3232];
export const modules = {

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


/***/ })

};
