export const id = 488;
export const ids = [488];
export const modules = {

/***/ 44488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ reinstallIn),
/* harmony export */   o: () => (/* binding */ Laboratory)
/* harmony export */ });
/* harmony import */ var _host_or_nothing_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3929);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38250);
/* harmony import */ var _model_sensor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14439);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96768);
/* harmony import */ var _project_trials_evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8482);
/* harmony import */ var _project_trials_sides_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85399);
/* harmony import */ var _shell_launchers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72323);
/* harmony import */ var _shell_read_script_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93970);
/* harmony import */ var _run_raw_log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22016);
/* harmony import */ var _run_run_sensor_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99828);
/* harmony import */ var _move_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94012);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(65106);












const MOST_RECORDED_TESTS = 100;
/** These would point the user's Python environment at the scratch checkout. */
const REINSTALLS = /^(?:pip3? install|uv (?:sync|pip)|(?:poetry|pdm) (?:install|sync))$/;
/** Runs trials one after another in a scratch checkout, within one time limit, and records them. */
class Laboratory {
    setting;
    records = [];
    scratch;
    timer;
    timeUp = new AbortController();
    runs = 0;
    constructor(setting) {
        this.setting = setting;
    }
    get isOver() {
        return !!this.setting.signal?.aborted || this.timeUp.signal.aborted;
    }
    /** Never rejects: a trial that cannot run is inconclusive. */
    async run(sensor, kind, mix) {
        const { listener, redactor, seconds } = this.setting;
        const startedAt = performance.now();
        // Not AbortSignal.timeout(), which Node may collect while only AbortSignal.any() refers to it.
        this.timer ??= setTimeout(() => this.timeUp.abort(), seconds * 1000);
        const shown = { ...sensor, name: `${sensor.name} (${kind} trial)` };
        const unrun = (reason) => (0,_model_sensor_js__WEBPACK_IMPORTED_MODULE_1__/* .resultWithoutRun */ .Nu)(shown, 'SKIP', redactor.text(reason));
        const obstacle = this.isOver ? this.whyOver() : this.obstacleTo(sensor);
        if (obstacle === undefined)
            listener?.started(shown);
        const result = obstacle === undefined
            ? await this.attempt(shown, kind, mix).catch((error) => unrun(`the scratch checkout could not be made (${(0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})`))
            : unrun(obstacle);
        const durationMs = Math.round(performance.now() - startedAt);
        listener?.finished({ ...result, durationMs });
        const isCutShort = this.isOver && (result.status === 'SKIP' || result.status === 'SENS-FAIL');
        const reason = isCutShort ? this.whyOver() : whyUntelling(result);
        const record = {
            sensor: sensor.name,
            kind,
            outcome: reason ? 'inconclusive' : result.status === 'PASS' ? 'passed' : 'failed',
            durationMs,
            tests: (0,_project_trials_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .failedIn */ .r4)({ result }).slice(0, MOST_RECORDED_TESTS),
            reason,
            logs: result.logs,
        };
        this.records.push(record);
        return { result, record, isCutShort };
    }
    /** Drops the record of a run that another takes the place of. */
    forget({ record }) {
        this.records.splice(this.records.indexOf(record), 1);
    }
    /** Why a trial's control may have failed, as far as the scratch checkout is to blame. */
    advice() {
        const missing = this.scratch?.leftOut() ?? [];
        return missing.length > 0
            ? `A trial lacks what git ignores, here ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(missing.map(_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY), 3)}. If the sensor uses that, have it \`needs\` a sensor of kind \`build\` that makes it.`
            : 'Make the sensor pass in a fresh clone of the base, with only its packages installed.';
    }
    close() {
        clearTimeout(this.timer);
        // A temporary folder that will not go is no reason to withhold the verdict.
        (0,_host_or_nothing_js__WEBPACK_IMPORTED_MODULE_11__/* .orNothing */ .b)(() => this.scratch?.remove());
    }
    async attempt(sensor, kind, mix) {
        const scratch = (this.scratch ??= new _scratch_js__WEBPACK_IMPORTED_MODULE_10__/* .Scratch */ .f(this.setting));
        // What a sensor has rewritten holds the head's behaviour, as an updated golden file does.
        const restored = (this.setting.rewritten ?? [])
            .filter((path) => (0,_project_trials_sides_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestPath */ .MQ)(path) || kind === 'control' || kind === 'new-tests')
            .map((path) => [path, 'base']);
        const checkout = scratch.lay(new Map([...restored, ...mix]));
        const stop = [this.timeUp.signal, this.setting.signal].filter((each) => !!each);
        const context = {
            ...this.setting,
            checkout,
            signal: AbortSignal.any(stop),
            relocate: (env) => scratch.relocate(env),
        };
        const run = (each) => (0,_run_run_sensor_js__WEBPACK_IMPORTED_MODULE_8__/* .runSensor */ .w)({ ...each, command: (0,_move_js__WEBPACK_IMPORTED_MODULE_9__/* .movedIn */ .B7)(each.command, scratch.move) }, (0,_run_raw_log_js__WEBPACK_IMPORTED_MODULE_7__/* .logStem */ .S)({ name: `${each.name.split(' (')[0]}-${kind}` }, this.runs++).replace('/', '/trial-'), context);
        for (const build of this.buildsFor(sensor)) {
            const built = await run(build);
            if (built.status !== 'PASS')
                return { ...built, name: sensor.name, tests: [] };
        }
        const result = JSON.stringify({
            ...byItsOutput(await run(sensor)),
            command: this.setting.redactor.text(sensor.command),
        });
        // Its failures read like those of the user's own checkout, and compare with them.
        const [from, to] = [scratch.move.to, scratch.move.from].map((path) => JSON.stringify(path).slice(1, -1));
        return JSON.parse(result.replaceAll(from ?? '', () => to ?? ''));
    }
    /** The builds that a sensor needs, directly or not, in the order in which they can run. */
    buildsFor({ needs }) {
        const needed = this.setting.sensors.filter(({ name }) => needs.includes(name));
        const all = needed.flatMap((need) => [...this.buildsFor(need), need]);
        return [...new Set(all)].filter(({ kind, enabled, trials }) => kind === 'build' && enabled && trials);
    }
    obstacleTo(sensor) {
        const install = [sensor, ...this.buildsFor(sensor)].map(reinstallIn).find(Boolean);
        return (install &&
            `it runs ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(install)}, which would change your Python environment. Move that to a sensor of kind \`install\``);
    }
    whyOver() {
        return this.setting.signal?.aborted
            ? 'the run was cancelled'
            : `the ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(Math.round(this.setting.seconds), 'second')} for trials ran out. Raise \`trials.timeoutSeconds\``;
    }
}
/** The command by which a sensor would change the user's Python environment, if any. */
function reinstallIn({ command }) {
    return (0,_shell_read_script_js__WEBPACK_IMPORTED_MODULE_6__/* .readScript */ .U)(command)
        .commands.flatMap(_shell_launchers_js__WEBPACK_IMPORTED_MODULE_5__/* .launchChain */ .nI)
        .map(({ name, args }) => `${name} ${args[0]}`)
        .find((words) => REINSTALLS.test(words));
}
function whyUntelling({ status, reason, ranNoTests }) {
    if (status === 'SKIP')
        return reason;
    return ranNoTests ? 'no test ran in the scratch checkout' : undefined;
}
/** An exit code of 0 does not outweigh failed tests. */
function byItsOutput(result) {
    const isBelied = result.objection?.certain === true || (0,_project_trials_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .failedIn */ .r4)({ result }).length > 0;
    return result.status === 'PASS' && isBelied ? { ...result, status: 'RESULT-FAIL' } : result;
}


/***/ }),

/***/ 94012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ movedIn),
/* harmony export */   aW: () => (/* binding */ moved),
/* harmony export */   dN: () => (/* binding */ realPathOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _host_or_nothing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3929);



/** The scratch checkout's counterpart of a path in the user's; any other path stays. */
function moved(path, { from, to }) {
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(from, path);
    return /^\.\.(?:[/\\]|$)/.test(inside) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inside) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, inside);
}
/** Replaces the user's checkout wherever a command or a variable spells it out. */
function movedIn(text, { from, to }) {
    return text.split(from).reduce((done, rest) => done + (/^[\w.-]/.test(rest) ? from : to) + rest);
}
/** Where a path leads in the end; a path that leads nowhere stays. */
function realPathOf(path) {
    return (0,_host_or_nothing_js__WEBPACK_IMPORTED_MODULE_2__/* .orNothing */ .b)(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path)) ?? path;
}


/***/ }),

/***/ 65106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ Scratch)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/host/files.ts
var host_files = __webpack_require__(73285);
// EXTERNAL MODULE: ./src/host/git/borrow.ts
var borrow = __webpack_require__(95440);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(60249);
// EXTERNAL MODULE: ./src/project/manifests/kinds.ts
var kinds = __webpack_require__(31135);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(26948);
// EXTERNAL MODULE: ./src/project/scripts/packages.ts
var scripts_packages = __webpack_require__(59541);
// EXTERNAL MODULE: ./src/apollo/trials/move.ts
var trials_move = __webpack_require__(94012);
;// CONCATENATED MODULE: ./src/apollo/trials/copy.ts




const SMALL_FILE = 1024 * 1024;
/** Copies a file, link or folder, if it is there. A link into the user's checkout is bent to the scratch one. */
function copy(source, target, move) {
    const stats = (0,external_node_fs_.lstatSync)(source, { throwIfNoEntry: false });
    if (stats?.isFile())
        copyFile(source, target, stats);
    else if (stats?.isSymbolicLink()) {
        const home = (0,external_node_path_.dirname)((0,trials_move/* moved */.aW)(target, { from: move.to, to: move.from }));
        copy_link(bent((0,external_node_fs_.readlinkSync)(source), home, move), target, (0,host_files/* isFolder */.lQ)(source));
    }
    else if (stats?.isDirectory()) {
        (0,external_node_fs_.mkdirSync)(target, { recursive: true });
        for (const name of (0,external_node_fs_.readdirSync)(source)) {
            if (name !== '.git')
                copy((0,external_node_path_.join)(source, name), (0,external_node_path_.join)(target, name), move);
        }
    }
}
/** ext4 sends a copied file to the disk at once, which makes small ones slow to copy and to remove. */
function copyFile(source, target, { size, mode }) {
    if (size > SMALL_FILE)
        (0,external_node_fs_.copyFileSync)(source, target, external_node_fs_.constants.COPYFILE_FICLONE);
    else
        (0,external_node_fs_.writeFileSync)(target, (0,external_node_fs_.readFileSync)(source), { mode });
}
/** What a link in the user's folder `home` must say in the scratch checkout. */
function bent(written, home, move) {
    const path = (0,external_node_path_.resolve)(home, written);
    if ((0,trials_move/* moved */.aW)(path, move) !== path)
        return (0,external_node_path_.isAbsolute)(written) ? (0,trials_move/* moved */.aW)(path, move) : written;
    // It may come back through another link, as one made by `npm link` does.
    const real = (0,trials_move/* realPathOf */.dN)(path);
    return (0,trials_move/* moved */.aW)(real, move) === real ? path : (0,trials_move/* moved */.aW)(real, move);
}
/** Windows lets anyone link a folder, as a junction. */
function copy_link(existing, path, isToFolder = (0,host_files/* isFolder */.lQ)(existing)) {
    (0,external_node_fs_.symlinkSync)(existing, path, isToFolder ? 'junction' : 'file');
}

// EXTERNAL MODULE: ./src/host/or-nothing.ts
var or_nothing = __webpack_require__(3929);
;// CONCATENATED MODULE: ./src/apollo/trials/node-modules.ts
// Installed packages are linked one by one. Node follows a link to its real place and resolves from
// there, so whatever could lead on to the project's own code is copied instead.





const CACHE = /^\.(?:cache|tmp|turbo|vite.*)$/;
const HOLDS_PACKAGES = /^(?:\.bin|\.pnpm|node_modules)$/;
const LARGEST_LAUNCHER = 20_000;
/** The `node_modules` folders of a checkout, surveyed once and mirrored for each trial. */
class NodeModules {
    move;
    /** For each copy of one of the project's packages, its original. */
    homes = new Map();
    leadingBack = new Set();
    /** `own` holds the folder of each of the project's packages, by name. */
    constructor(folders, own, move) {
        this.move = move;
        const installed = folders.flatMap(installedIn);
        const names = new Set();
        for (const { name, folder, isLink } of installed) {
            const home = own.get(name);
            // Yarn 1 and `npm install --install-links` copy a local package. An older release of it differs.
            if (!isLink && home && manifestIn(folder) === manifestIn(home))
                this.homes.set(folder, home);
            if (this.homes.has(folder) || (isLink && this.isProjectCode(folder)))
                names.add(name);
        }
        if (names.size === 0)
            return;
        const others = installed
            .filter(({ isLink, folder }) => !isLink && !this.homes.has(folder))
            .map((each) => ({ ...each, needs: dependenciesOf(each.folder) }));
        // The set grows as it is walked, which takes in the dependants of dependants.
        for (const name of names) {
            for (const dependant of others.filter(({ needs }) => needs.has(name))) {
                this.leadingBack.add(dependant.folder);
                names.add(dependant.name);
            }
        }
    }
    mirror(folder) {
        (0,external_node_fs_.mkdirSync)((0,trials_move/* moved */.aW)(folder, this.move), { recursive: true });
        const special = [...this.homes.keys(), ...this.leadingBack];
        for (const entry of (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })) {
            if (CACHE.test(entry.name))
                continue;
            const source = (0,external_node_path_.join)(folder, entry.name);
            const target = (0,trials_move/* moved */.aW)(source, this.move);
            const home = this.homes.get(source);
            if (home)
                copy_link((0,trials_move/* moved */.aW)(home, this.move), target, true);
            else if (!entry.isDirectory() || this.leadingBack.has(source)) {
                copy(source, target, this.move);
            }
            else if (holdsPackages(source) || special.some((path) => path.startsWith(source + external_node_path_.sep))) {
                this.mirror(source);
            }
            else
                copy_link(source, target, true);
            if (entry.isFile() && (0,external_node_path_.basename)(folder) === '.bin')
                this.bendLauncher(target);
        }
    }
    isProjectCode(path) {
        const real = (0,trials_move/* realPathOf */.dN)(path);
        const inside = (0,external_node_path_.relative)(this.move.from, real).split(external_node_path_.sep);
        return (0,trials_move/* moved */.aW)(real, this.move) !== real && !inside.includes('node_modules');
    }
    /** pnpm's launchers spell out the checkout, in a NODE_PATH that holds the workspace's packages. */
    bendLauncher(path) {
        const bytes = (0,external_node_fs_.readFileSync)(path);
        if (bytes.length > LARGEST_LAUNCHER || !bytes.includes(this.move.from))
            return;
        (0,external_node_fs_.writeFileSync)(path, (0,trials_move/* movedIn */.B7)(bytes.toString(), this.move));
    }
}
function holdsPackages(folder) {
    const name = (0,external_node_path_.basename)(folder);
    const isScope = name.startsWith('@') && (0,external_node_path_.basename)((0,external_node_path_.dirname)(folder)) !== '.pnpm';
    return isScope || HOLDS_PACKAGES.test(name);
}
function installedIn(folder) {
    const parent = (0,external_node_path_.basename)(folder);
    const entries = (0,or_nothing/* orNothing */.b)(() => (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
        const path = (0,external_node_path_.join)(folder, entry.name);
        if (entry.isFile() || entry.name === '.bin' || CACHE.test(entry.name))
            return [];
        if (entry.isDirectory() && holdsPackages(path))
            return installedIn(path);
        // In pnpm's store, a package lies in a folder with links to what it depends on.
        if (parent === '.pnpm')
            return installedIn((0,external_node_path_.join)(path, 'node_modules'));
        const name = parent.startsWith('@') ? `${parent}/${entry.name}` : entry.name;
        return { name, folder: path, isLink: entry.isSymbolicLink() };
    });
}
function dependenciesOf(folder) {
    const manifest = (0,or_nothing/* orNothing */.b)(() => JSON.parse(manifestIn(folder) ?? ''));
    const fields = ['dependencies', 'peerDependencies', 'optionalDependencies'];
    return new Set(fields.flatMap((field) => Object.keys(manifest?.[field] ?? {})));
}
function manifestIn(folder) {
    return (0,or_nothing/* orNothing */.b)(() => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'package.json'), 'utf8'));
}

;// CONCATENATED MODULE: ./src/apollo/trials/python-site.ts
/**
 * A `sitecustomize.py`, which Python runs after an editable install has pointed it at the user's
 * checkout. It bends those paths and import hooks to the scratch one, whatever environment is active.
 */
const PYTHON_SITE = `
import importlib.machinery, importlib.util, os, sys

FROM, TO = os.environ["PANTHEON_TRIAL_FROM"], os.environ["PANTHEON_TRIAL_TO"]

def moved(path):
    real = os.path.realpath(path) if os.path.isabs(path) else path
    installed = "site-packages" in real or (real + os.sep).startswith(sys.base_prefix + os.sep + "lib")
    return TO + real[len(FROM):] if (real + os.sep).startswith(FROM + os.sep) and not installed else path

class Bent:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if not spec or not spec.origin or moved(spec.origin) == spec.origin:
            return spec
        origin = moved(spec.origin)
        return importlib.util.spec_from_file_location(name, origin) if os.path.exists(origin) else None

sys.path[:] = [moved(path) for path in sys.path]
sys.meta_path[:] = [
    Bent(finder) if "editable" in repr(finder).lower() else finder for finder in sys.meta_path
]

others = [path for path in sys.path if path != os.path.dirname(__file__)]
shadowed = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
if shadowed:
    shadowed.loader.exec_module(importlib.util.module_from_spec(shadowed))
`;

;// CONCATENATED MODULE: ./src/apollo/trials/scratch.ts













const INSTALLED_FOLDER = /^(?:vendor|\.yarn|\.bundle|\.pixi|bower_components)$/;
/** `_version.py` is written when a Python project is installed. */
const LOCAL_SETTING = /^(?:\.(?:env.*|pnp\..*|npmrc|\w+-version)|_version\.py)$/;
const PYTHON_PROJECT = /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg))$/;
/**
 * A checkout outside the user's, laid out afresh for each trial. Of what git ignores it takes only
 * installed packages and local settings: built output would carry one side's code into the other's run.
 */
class Scratch {
    origin;
    move;
    folder = external_node_fs_.realpathSync.native((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'pantheon-trial-')));
    files;
    ignored;
    modules;
    constructor(origin) {
        this.origin = origin;
        const { root, tree } = origin.checkout;
        this.move = { from: root, to: (0,external_node_path_.join)(this.folder, 'work', (0,external_node_path_.basename)(root) || 'project') };
        this.files = [...tree.files];
    }
    /** The user's files as they are now, but for `mix`. */
    lay(mix) {
        const ignored = (this.ignored ??= this.prepare());
        const { from, to } = this.move;
        const { change, checkout, commits } = this.origin;
        (0,external_node_fs_.rmSync)(to, { recursive: true, force: true, maxRetries: 3 });
        const isThere = (path) => mix.get(path) !== 'absent' && (mix.get(path) !== 'base' || change.base.files.has(path));
        const files = [...new Set([...this.files, ...mix.keys()])].filter(isThere);
        for (const folder of new Set(['.', ...files.map((path) => external_node_path_.posix.dirname(path))])) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(to, folder), { recursive: true });
        }
        for (const path of files) {
            const version = mix.get(path);
            if (typeof version === 'object') {
                if ((0,host_files/* isFile */.fo)((0,external_node_path_.join)(from, path))) {
                    (0,external_node_fs_.cpSync)((0,external_node_path_.join)(from, path), (0,external_node_path_.join)(to, path), { dereference: true });
                }
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(to, path), version.text);
            }
            else {
                copy((0,external_node_path_.join)(version ? (0,external_node_path_.join)(this.folder, 'base') : from, path), (0,external_node_path_.join)(to, path), this.move);
            }
        }
        this.addInstalled(ignored);
        (0,borrow/* borrowRepository */.on)(from, commits.head, to);
        return { root: to, tree: mixedTree(files, mix, change.base, checkout.tree) };
    }
    /** A sensor's variables, leading into the scratch checkout and never out of it. */
    relocate(env) {
        const { from, to } = this.move;
        const entries = Object.entries(env)
            .filter(([name]) => !borrow/* REPOSITORY_VARIABLE */.kg.test(name))
            .map(([name, value]) => [
            name,
            /^path$/i.test(name) ? this.searchPath(value) : (0,trials_move/* movedIn */.B7)(value, this.move),
        ]);
        const own = Object.fromEntries(entries);
        // Ahead of a copy of the head that `pip install .` may have left among the packages.
        const projects = this.files
            .filter((path) => PYTHON_PROJECT.test(path) && !(0,path_kinds/* isShowpiece */.Sf)(path))
            .map((path) => (0,external_node_path_.join)(to, (0,external_node_path_.dirname)(path)))
            .map((folder) => (hasSourceLayout(folder) ? (0,external_node_path_.join)(folder, 'src') : folder));
        const pythonPath = [(0,external_node_path_.join)(this.folder, 'site'), own.PYTHONPATH, ...projects];
        return {
            ...own,
            PANTHEON_TRIAL_FROM: from,
            PANTHEON_TRIAL_TO: to,
            PYTHONPATH: pythonPath.filter(Boolean).join(external_node_path_.delimiter),
            PYTHONDONTWRITEBYTECODE: '1',
            // Each would write the scratch checkout's code to where the user's next run finds it.
            UV_NO_SYNC: '1',
            pnpm_config_verify_deps_before_run: 'false',
            CARGO_TARGET_DIR: (0,external_node_path_.join)(this.folder, 'target'),
            CARGO_BUILD_BUILD_DIR: (0,external_node_path_.join)(this.folder, 'target'),
        };
    }
    /** What git ignores and a trial therefore lacks. */
    leftOut() {
        return (this.ignored ?? []).filter((path) => !this.isShared(path) && !/(?:^|\/)[._]/.test(path));
    }
    remove() {
        (0,external_node_fs_.rmSync)(this.folder, { recursive: true, force: true, maxRetries: 3 });
    }
    prepare() {
        const { checkout, change, commits, gitEnv, rewritten = [] } = this.origin;
        const paths = (0,model_change/* changedPaths */.vl)(change).filter((path) => change.base.files.has(path));
        (0,borrow/* exportFiles */.S7)(checkout.root, commits.base, {
            paths: [...paths, ...rewritten],
            folder: (0,external_node_path_.join)(this.folder, 'base'),
            env: gitEnv,
        });
        (0,host_files/* writeText */.x3)((0,external_node_path_.join)(this.folder, 'site/sitecustomize.py'), PYTHON_SITE);
        // Node also finds packages in the folders above a project.
        let above = (0,external_node_path_.dirname)(checkout.root);
        while (above !== (0,external_node_path_.dirname)(above) && !(0,host_files/* isFolder */.lQ)((0,external_node_path_.join)(above, 'node_modules'))) {
            above = (0,external_node_path_.dirname)(above);
        }
        if ((0,host_files/* isFolder */.lQ)((0,external_node_path_.join)(above, 'node_modules'))) {
            copy_link((0,external_node_path_.join)(above, 'node_modules'), (0,external_node_path_.join)(this.folder, 'node_modules'));
        }
        const ignored = (0,borrow/* ignoredPaths */.jo)(checkout.root).map((path) => path.replace(/\/$/, ''));
        const built = [
            process.env.CARGO_TARGET_DIR,
            ...ignored.map((path) => (0,external_node_path_.join)(checkout.root, path)),
        ];
        const target = built.find((folder) => folder && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.rustc_info.json')));
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(this.folder, 'target'));
        // Cargo keeps the dependencies, and rebuilds the project's crates, whose files are newer.
        if (target) {
            (0,external_node_fs_.cpSync)(target, (0,external_node_path_.join)(this.folder, 'target'), {
                recursive: true,
                preserveTimestamps: true,
                mode: external_node_fs_.constants.COPYFILE_FICLONE,
                filter: (path) => (0,external_node_path_.basename)(path) !== 'incremental',
            });
        }
        return ignored;
    }
    surveyModules(ignored) {
        const { from } = this.move;
        const own = (0,scripts_packages/* packagesIn */.j)(this.origin.checkout.tree).flatMap(({ name, folder, path }) => name && !(0,path_kinds/* isShowpiece */.Sf)(path) ? [[name, (0,external_node_path_.join)(from, folder)]] : []);
        const folders = ignored.filter((path) => (0,external_node_path_.basename)(path) === 'node_modules');
        return new NodeModules(folders.map((path) => (0,external_node_path_.join)(from, path)), new Map(own), this.move);
    }
    addInstalled(ignored) {
        const { from } = this.move;
        const modules = (this.modules ??= this.surveyModules(ignored));
        for (const path of ignored) {
            const source = (0,external_node_path_.join)(from, path);
            const target = (0,trials_move/* moved */.aW)(source, this.move);
            if ((0,external_node_fs_.existsSync)(target) || !(0,host_files/* isFolder */.lQ)((0,external_node_path_.dirname)(target)))
                continue;
            if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(source, '.rustc_info.json')))
                copy_link((0,external_node_path_.join)(this.folder, 'target'), target);
            else if (!this.isShared(path))
                continue;
            else if (!(0,host_files/* isFolder */.lQ)(source))
                copy(source, target, this.move);
            else if ((0,external_node_path_.basename)(path) === 'node_modules')
                modules.mirror(source);
            else
                copy_link(source, target);
        }
    }
    isShared(path) {
        const name = (0,external_node_path_.basename)(path);
        return (name === 'node_modules' ||
            INSTALLED_FOLDER.test(name) ||
            LOCAL_SETTING.test(name) ||
            (0,kinds/* lockedKinds */.o6)(path) !== undefined ||
            ((0,path_kinds/* isInstalled */.j$)(path) && !path.includes('__pycache__')) ||
            ['pyvenv.cfg', 'conda-meta'].some((mark) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.move.from, path, mark))));
    }
    /** Tools that are installed inside the user's checkout are used where they are. */
    searchPath(value) {
        return value
            .split(external_node_path_.delimiter)
            .map((folder) => (0,external_node_fs_.existsSync)((0,trials_move/* movedIn */.B7)(folder, this.move)) ? (0,trials_move/* movedIn */.B7)(folder, this.move) : folder)
            .join(external_node_path_.delimiter);
    }
}
/** A `src` that is itself a package may hold modules that would shadow Python's own. */
function hasSourceLayout(project) {
    return (0,host_files/* isFolder */.lQ)((0,external_node_path_.join)(project, 'src')) && !(0,host_files/* isFile */.fo)((0,external_node_path_.join)(project, 'src/__init__.py'));
}
function mixedTree(files, mix, base, head) {
    return {
        files: new Set(files),
        read: (paths) => new Map([
            ...head.read(paths.filter((path) => !mix.has(path))),
            ...base.read(paths.filter((path) => mix.get(path) === 'base')),
            ...paths.flatMap((path) => {
                const version = mix.get(path);
                return typeof version === 'object' ? [[path, version.text]] : [];
            }),
        ]),
    };
}


/***/ })

};
