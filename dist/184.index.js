export const id = 184;
export const ids = [184];
export const modules = {

/***/ 3184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runTrials: () => (/* binding */ runTrials)
});

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/model/test.ts
var model_test = __webpack_require__(4213);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/model/group-by.ts
var group_by = __webpack_require__(1354);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(6948);
// EXTERNAL MODULE: ./src/project/scripts/launch.ts
var launch = __webpack_require__(5971);
// EXTERNAL MODULE: ./src/project/source/language.ts
var language = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/project/source/source.ts
var source_source = __webpack_require__(4190);
// EXTERNAL MODULE: ./src/project/source/words.ts
var source_words = __webpack_require__(5022);
// EXTERNAL MODULE: ./src/project/tests/read-tests.ts + 8 modules
var read_tests = __webpack_require__(620);
// EXTERNAL MODULE: ./src/project/trials/hunks.ts
var trials_hunks = __webpack_require__(7986);
// EXTERNAL MODULE: ./src/project/trials/sides.ts + 2 modules
var trials_sides = __webpack_require__(8462);
;// CONCATENATED MODULE: ./src/project/trials/backdate.ts
// A test file that uses a new name does not load on the old code, which would make every test in it
// look as if it pinned something new. So what uses such names is taken out, and the rest is asked.












const WORD = /[\w-]+/g;
const C_FUNCTION = /^\w[\w *]*?(\w+)\([^;]*$/;
const C_SOURCE = /\.(?:c|cc|cpp|h|hpp)$/;
const IMPORT = /\b(?:import|require|use|from|include|mod)\b|^\s*\w+,$/;
function backdate(change, sides) {
    const backdated = { mix: new Map(sides.newTests), cut: [], blurred: new Set() };
    const names = newNames(change, sides);
    for (const file of change.files.filter(({ path }) => (0,language/* languageOf */.e)(path) ?? C_SOURCE.test(path))) {
        const text = textUnder(backdated.mix, file.path, change);
        if (text !== undefined)
            backdateFile(file, text, { change, names, backdated });
    }
    const absent = new Set([...backdated.mix]
        .filter(([, version]) => version === 'absent')
        .map(([path]) => external_node_path_.posix.parse(path).name));
    const listsAbsent = ({ added }) => added.some(({ text }) => text.match(WORD)?.some((word) => absent.has(word)));
    for (const { path, hunks } of change.files.filter(({ path }) => (0,launch/* isTaskFile */.gC)(path))) {
        const text = backdated.mix.has(path) ? undefined : (0,tree/* textIn */.r)(change.head, path);
        if (text !== undefined)
            backdated.mix.set(path, { text: (0,trials_hunks/* undone */.S)(text, hunks, listsAbsent) });
    }
    return backdated;
}
/** Also without the tests in which the compiler found errors; nothing if it found none there. */
function withoutUncompiled({ mix, cut, blurred }, diagnostics, change) {
    const revised = { mix: new Map(mix), cut: [...cut], blurred };
    const errors = diagnostics.filter(({ level, path }) => level === 'error' && isCompiled(path));
    for (const [path, some] of (0,group_by/* groupBy */.$)(errors, (error) => error.path)) {
        const text = textUnder(mix, path, change) ?? '';
        const unfit = (0,read_tests/* readOutline */.pm)(change.parse, path, text).tests.filter((test) => some.some(({ line }) => (0,source_source/* linesIn */.hl)([test], text)(line ?? 0)));
        if (unfit.length > 0)
            revised.mix.set(path, { text: (0,trials_hunks/* undone */.S)(text, [], () => false, (0,source_source/* linesIn */.hl)(unfit, text)) });
        revised.cut.push(...unfit);
    }
    return revised.cut.length > cut.length ? revised : undefined;
}
function backdateFile(file, text, { change, names, backdated }) {
    const { path, status } = file;
    const source = (0,source_source/* readSource */.o$)(change.parse, path, text);
    const { tests } = (0,read_tests/* readOutline */.pm)(change.parse, path, text);
    const known = new Set((0,tree/* textIn */.r)(change.base, file.previousPath ?? path)?.match(/\w+/g));
    const isNew = (word) => names.has(word) && !known.has(word);
    // An interpreter trips only over an import; any other use fails the one test that holds it.
    const isInterpreted = (0,language/* languageOf */.e)(path) !== undefined && !isCompiled(path);
    const stopsLoading = (line) => (!isInterpreted || IMPORT.test(line)) && !!line.match(WORD)?.some(isNew);
    const unfit = isCompiled(path) ? tests.filter((test) => (0,source_words/* wordsIn */.Hn)(source, test).some(isNew)) : [];
    if (status === 'added' && (isInterpreted || unfit.length === tests.length)) {
        if (!text.split('\n').some(stopsLoading))
            return;
        backdated.mix.set(path, 'absent');
        backdated.cut.push(...tests);
        names.add(external_node_path_.posix.parse(path).name);
        return;
    }
    const isInTest = (0,source_source/* linesIn */.hl)(tests, text);
    const isUndone = ({ added, removed }) => {
        if (!added.some((each) => !isInTest(each.line) && stopsLoading(each.text)))
            return false;
        // The call of a function that is taken out has to go too.
        for (const each of added)
            names.add(C_FUNCTION.exec(each.text)?.[1] ?? '');
        if (removed.some((each) => /\w/.test(each.text) && !IMPORT.test(each.text)))
            backdated.blurred.add(path);
        return true;
    };
    // A spliced file's lines are no longer those of the diff.
    const hunks = backdated.mix.has(path) || status === 'added' ? [] : file.hunks;
    const older = (0,trials_hunks/* undone */.S)(text, hunks, isUndone, (0,source_source/* linesIn */.hl)(unfit, text));
    if (older !== text)
        backdated.mix.set(path, { text: older });
    backdated.cut.push(...unfit);
}
function isCompiled(path) {
    return /^(?:rust|go|java)$/.test((0,language/* languageOf */.e)(path) ?? '');
}
/** Undefined for a file that is the base's, or is not there. */
function textUnder(mix, path, { head }) {
    const version = mix.get(path);
    if (version === undefined)
        return (0,tree/* textIn */.r)(head, path);
    return typeof version === 'object' ? version.text : undefined;
}
/** The words that the head's source has and the base's lacks, and the names of its new files. */
function newNames({ base, head, parse }, { source, oldTests }) {
    const files = source.filter(({ path }) => !(0,path_kinds/* isDocument */.wz)(path) && !(0,trials_sides/* servesTests */.cE)(path));
    const old = new Set([...base.read(files.map((file) => file.previousPath ?? file.path)).values()].flatMap((text) => text.match(/\w+/g) ?? []));
    return new Set(files.flatMap((file) => {
        const spliced = oldTests.get(file.path);
        const text = typeof spliced === 'object'
            ? spliced.text
            : (0,model_change/* linesOf */.Dx)(file, 'added')
                .map((line) => line.text)
                .join('\n');
        const words = (0,source_words/* wordsIn */.Hn)((0,source_source/* readSource */.o$)(parse, file.path, text), { start: 0, end: text.length });
        const own = base.files.has(file.path) || !head.files.has(file.path)
            ? []
            : [external_node_path_.posix.parse(file.path).name];
        return [...own, ...words.filter((word) => !(0,source_words/* isLiteral */.c$)(word) && !old.has(word))];
    }));
}

// EXTERNAL MODULE: ./src/project/trials/evidence.ts
var evidence = __webpack_require__(8482);
// EXTERNAL MODULE: ./src/project/tests/test-files.ts
var test_files = __webpack_require__(6569);
;// CONCATENATED MODULE: ./src/project/trials/narrow.ts
// A trial is narrowed by leaving test files out of its checkout, which every runner that finds its
// own tests understands, through whatever scripts it is started.





const DISCOVERED = /^(?:javascript|python|go|ruby)$/;
/** A floor on coverage needs every test. */
const COVERAGE = /\b(?:nyc|c8|coverage|cov|cover)\b/;
/** The test files that an edit to other test files cannot affect. */
function unaffectedTests(change, sensor, sides) {
    const isOwnFile = (path) => (0,test_files/* isNamedTest */.cC)(path) && DISCOVERED.test((0,language/* languageOf */.e)(path) ?? '');
    const commands = [sensor.command, ...sides.launch.commands.map(({ text }) => text)].join('\n');
    if (!sides.edited.flatMap(model_change/* namesOf */.eZ).every(isOwnFile) || COVERAGE.test(commands))
        return [];
    const changed = change.files.flatMap(model_change/* namesOf */.eZ).filter(trials_sides/* servesTests */.cE);
    // The test files of a Go package share their helpers.
    const packages = new Set(changed.filter((path) => path.endsWith('.go')).map(external_node_path_.posix.dirname));
    const texts = change.base.read([...change.base.files].filter((path) => (0,trials_sides/* servesTests */.cE)(path) && (0,language/* languageOf */.e)(path)));
    const others = [...texts.keys()].filter((path) => isOwnFile(path) &&
        !changed.includes(path) &&
        !(path.endsWith('.go') && packages.has(external_node_path_.posix.dirname(path))));
    const left = new Set(others);
    const kept = [
        commands,
        ...change.base.read([...sides.launch.files]).values(),
        ...[...texts].filter(([path]) => !left.has(path)).map(([, text]) => text),
        ...change.head.read(changed).values(),
    ];
    const named = new Set(kept.flatMap((text) => text.match(/[\w-]+(?:\.(?:test|spec))?/g) ?? []));
    const editedNames = sides.edited.flatMap(model_change/* namesOf */.eZ).map((path) => external_node_path_.posix.parse(path).name);
    return others.filter((path) => !named.has(external_node_path_.posix.parse(path).name) &&
        !editedNames.some((name) => name.length > 4 && texts.get(path)?.includes(name)));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: ./src/project/scripts/packages.ts
var scripts_packages = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/project/settings.ts
var settings = __webpack_require__(5552);
;// CONCATENATED MODULE: ./src/project/trials/newcomers.ts
// New test files that a sensor may never read.










const PYTHON_TEST = /^(?:async )?def (test\w+)/gm;
const SHORTEST_TRACE = 8;
/** Those that nothing vouches for: no older file is named and placed alike, and no script names them. */
function newcomersIn(change, sensors) {
    const arrivals = change.files
        .filter(({ status, path }) => /added|renamed/.test(status) && !(0,path_kinds/* isShowpiece */.Sf)(path))
        .flatMap(({ path }) => testFileAt(path, change) ?? []);
    if (arrivals.length === 0)
        return [];
    const launches = sensors.map((sensor) => (0,launch/* launchOf */.v4)(sensor, change.head));
    const launching = [
        ...launches.flatMap(({ commands }) => commands.map(({ text }) => text)),
        ...change.head.read(launches.flatMap(({ files }) => [...files])).values(),
    ].join('\n');
    const isListed = (path) => new Set(launching.match(/[\w-]+(?:\.(?:test|spec))?/g)).has(external_node_path_.posix.parse(path).name);
    const elsewhere = otherWaysToTest(change, new Set(launches.flatMap(({ scripts }) => [...scripts].map(({ text }) => text))));
    const older = [...change.base.files].filter((path) => change.head.files.has(path) && !(0,path_kinds/* isSample */.RN)(path) && ((0,test_files/* isNamedTest */.cC)(path) || path.endsWith('.rs')));
    return arrivals.flatMap((file) => {
        const { path } = file;
        const alike = older.filter((other) => shapeOf(other) === shapeOf(path));
        // Cargo compiles a file under src/ only if a `mod` line names it.
        const isFoundAlike = alike.length > 0 && !alike.some(isListed) && !/(?:^|\/)src\/.*\.rs$/.test(path);
        if (isFoundAlike || isListed(path) || marksOf(path).some((mark) => elsewhere.includes(mark)))
            return [];
        const nearest = older
            .filter((other) => kindOf(other) === kindOf(path))
            .sort((a, b) => sharedFolders(b, path) - sharedFolders(a, path))
            .slice(0, 20);
        const relative = nearest.map((other) => testFileAt(other, change)).find(Boolean);
        return relative ? { ...file, relative } : [];
    });
}
function testFileAt(path, { head, parse }) {
    if (!(0,trials_sides/* servesTests */.cE)(path) && !path.endsWith('.rs'))
        return undefined;
    const text = (0,tree/* textIn */.r)(head, path) ?? '';
    const names = [
        ...(0,read_tests/* readOutline */.pm)(parse, path, text)
            .tests.filter((test) => !(0,read_tests/* isSkipped */.JR)(test))
            .map(({ name }) => name),
        ...(path.endsWith('.py')
            ? Array.from(text.matchAll(PYTHON_TEST), ([, name = '']) => name)
            : []),
    ];
    const isShared = /conftest|helper|util|support|shared|common|base|mixin/i.test(path);
    const holdsTests = (0,language/* languageOf */.e)(path)
        ? names.length > 0 && ((0,test_files/* isNamedTest */.cC)(path) || !isShared)
        : (0,test_files/* isNamedTest */.cC)(path);
    if (!holdsTests)
        return undefined;
    const traces = [external_node_path_.posix.basename(path), ...names].filter(({ length }) => length >= SHORTEST_TRACE);
    return { path, traces };
}
/** The scripts, workflows and settings by which tests may run outside the gate's sensors. */
function otherWaysToTest({ head }, launched) {
    const scripts = (0,scripts_packages/* packagesIn */.j)(head)
        .flatMap((each) => [...each.scripts.values()])
        .filter(({ text }) => !launched.has(text))
        .map(({ name, text }) => `${name} ${text}`);
    const paths = [...head.files].filter((path) => (0,settings/* settingsKind */.GD)(path) === 'a workflow' || /(?:playwright|cypress)\.config/.test(path));
    return [...scripts, ...head.read(paths).values()].join('\n');
}
/** What sets a suite apart, such as `e2e` in its folder or its files' names. */
function marksOf(path) {
    const { dir, base } = external_node_path_.posix.parse(path);
    const parts = [external_node_path_.posix.basename(dir), ...base.split('.').slice(1, -1), base];
    return parts.filter((part) => !/^(?:_*tests?_*|specs?|src|lib|)$/.test(part));
}
/** The folder, and the name less its subject: `test/*.test.js`. */
function shapeOf(path) {
    return path.replace(/(?<=^|\/)(test[_-])?[^/.]*?([_-]tests?|[_-]spec|Tests?)?(?=\.[^/]*$)/, '$1*$2');
}
function kindOf(path) {
    return (0,language/* languageOf */.e)(path) ?? external_node_path_.posix.extname(path);
}
function sharedFolders(one, other) {
    const parts = other.split('/');
    return one.split('/').findIndex((part, index) => part !== parts[index]);
}

;// CONCATENATED MODULE: ./src/apollo/trials/discovery.ts




const SPOILT = { text: ') This is not code in any language.\n' };
/**
 * The new test files that no sensor reads, though one reads their nearest relative. The proof is
 * that every sensor still passes when they are spoilt.
 */
async function unreadTests(change, passed, { laboratory, outDir }) {
    const newcomers = newcomersIn(change, [...passed.keys()]);
    if (newcomers.length === 0)
        return [];
    const logs = [...passed.values()].flatMap(({ logs }) => (logs ? [logs.stdout, logs.stderr] : []));
    const seen = await tracedIn(logs.map((log) => (0,external_node_path_.join)(outDir, log)), newcomers.flatMap((each) => [each, each.relative]));
    const isRead = async (files) => {
        const mix = new Map(files.map(({ path }) => [path, SPOILT]));
        for (const sensor of passed.keys()) {
            const { record } = await laboratory.run({ ...sensor, retries: 0 }, 'discovery', mix);
            if (record.outcome !== 'passed')
                return record.outcome === 'failed' || undefined;
        }
        return false;
    };
    const unseen = newcomers.filter((each) => !seen.has(each));
    if (unseen.length === 0 || (await isRead(unseen)) !== false)
        return [];
    const unread = [];
    const known = new Map();
    for (const { path, relative } of unseen) {
        if (!known.has(relative.path))
            known.set(relative.path, seen.has(relative) || (await isRead([relative])));
        if (known.get(relative.path))
            unread.push(path);
    }
    return unread;
}
async function tracedIn(logs, files) {
    const seen = new Set();
    for (const log of logs) {
        for await (const line of (0,external_node_readline_.createInterface)((0,external_node_fs_.createReadStream)(log))) {
            for (const file of files) {
                if (file.traces.some((trace) => line.includes(trace)))
                    seen.add(file);
            }
        }
    }
    return seen;
}

// EXTERNAL MODULE: ./src/host/or-nothing.ts
var or_nothing = __webpack_require__(3929);
// EXTERNAL MODULE: ./src/model/sensor.ts
var model_sensor = __webpack_require__(4439);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/shell/launchers.ts
var launchers = __webpack_require__(2323);
// EXTERNAL MODULE: ./src/shell/read-script.ts + 1 modules
var read_script = __webpack_require__(3970);
// EXTERNAL MODULE: ./src/apollo/run/raw-log.ts
var raw_log = __webpack_require__(2016);
// EXTERNAL MODULE: ./src/apollo/run/run-sensor.ts + 64 modules
var run_sensor = __webpack_require__(575);
;// CONCATENATED MODULE: ./src/apollo/trials/move.ts



/** The scratch checkout's counterpart of a path in the user's; any other path stays. */
function moved(path, { from, to }) {
    const inside = (0,external_node_path_.relative)(from, path);
    return /^\.\.(?:[/\\]|$)/.test(inside) || (0,external_node_path_.isAbsolute)(inside) ? path : (0,external_node_path_.join)(to, inside);
}
/** Replaces the user's checkout wherever a command or a variable spells it out. */
function movedIn(text, { from, to }) {
    return text.split(from).reduce((done, rest) => done + (/^[\w.-]/.test(rest) ? from : to) + rest);
}
/** Where a path leads in the end; a path that leads nowhere stays. */
function realPathOf(path) {
    return (0,or_nothing/* orNothing */.b)(() => external_node_fs_.realpathSync.native(path)) ?? path;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/host/files.ts
var host_files = __webpack_require__(3285);
// EXTERNAL MODULE: ./src/host/git/git.ts
var git = __webpack_require__(2537);
;// CONCATENATED MODULE: ./src/host/git/borrow.ts
// Git for a scratch checkout. The user's repository is only read: no worktree, index or ref is added.




/** What a hook inherits, and what would point git in a scratch checkout at the user's repository. */
const REPOSITORY_VARIABLE = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;
/** Writes `paths` as `commit` has them under `folder`, with their modes, links and filters. */
function exportFiles(root, commit, { paths, folder, env }) {
    (0,host_files/* inTemporaryFolder */.PX)((temporary) => {
        const own = { ...env, GIT_INDEX_FILE: (0,external_node_path_.join)(temporary, 'index') };
        (0,git/* git */.$Y)(root, ['read-tree', '--no-sparse-checkout', commit], { env: own });
        const input = paths.map((path) => `${path}\0`).join('');
        (0,git/* git */.$Y)(root, ['checkout-index', '-z', '--stdin', `--prefix=${folder}/`], { env: own, input });
    });
}
/** Makes `folder` a repository at `commit` that borrows the objects and tags of the one at `root`. */
function borrowRepository(root, commit, folder) {
    const [objects = '', shallow = '', format = ''] = (0,git/* git */.$Y)(root, [
        'rev-parse',
        ...['--git-path', 'objects', '--git-path', 'shallow', '--show-object-format'],
    ])
        .toString()
        .split('\n');
    const inherited = Object.keys(process.env).filter((name) => REPOSITORY_VARIABLE.test(name));
    const env = Object.fromEntries(inherited.map((name) => [name, undefined]));
    (0,git/* git */.$Y)(folder, ['init', '--quiet', '--template=', `--object-format=${format}`], {
        env: { ...env, GIT_DEFAULT_REF_FORMAT: 'files' },
    });
    const own = (0,external_node_path_.join)(folder, '.git');
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(own, 'objects/info/alternates'), `${(0,external_node_path_.resolve)(root, objects)}\n`);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(own, 'HEAD'), `${commit}\n`);
    const tags = (0,git/* git */.$Y)(root, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags']);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(own, 'packed-refs'), tags);
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, shallow)))
        (0,external_node_fs_.cpSync)((0,external_node_path_.resolve)(root, shallow), (0,external_node_path_.join)(own, 'shallow'));
    (0,git/* git */.$Y)(folder, ['read-tree', commit], { env });
}
/** What git ignores. A folder that is ignored whole stands for its files, and ends in a slash. */
function ignoredPaths(root) {
    const options = ['--others', '--ignored', '--exclude-standard', '--directory'];
    return (0,git/* splitNames */.bZ)((0,git/* git */.$Y)(root, ['ls-files', '-z', ...options]));
}

// EXTERNAL MODULE: ./src/project/manifests/kinds.ts
var kinds = __webpack_require__(1135);
;// CONCATENATED MODULE: ./src/apollo/trials/copy.ts




/** Copies a file, link or folder, if it is there. A link into the user's checkout is bent to the scratch one. */
function copy(source, target, move) {
    const stats = (0,external_node_fs_.lstatSync)(source, { throwIfNoEntry: false });
    if (stats?.isFile())
        (0,external_node_fs_.copyFileSync)(source, target, external_node_fs_.constants.COPYFILE_FICLONE);
    else if (stats?.isSymbolicLink()) {
        const home = (0,external_node_path_.dirname)(moved(target, { from: move.to, to: move.from }));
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
/** What a link in the user's folder `home` must say in the scratch checkout. */
function bent(written, home, move) {
    const path = (0,external_node_path_.resolve)(home, written);
    if (moved(path, move) !== path)
        return (0,external_node_path_.isAbsolute)(written) ? moved(path, move) : written;
    // It may come back through another link, as one made by `npm link` does.
    const real = realPathOf(path);
    return moved(real, move) === real ? path : moved(real, move);
}
/** Windows lets anyone link a folder, as a junction. */
function copy_link(existing, path, isToFolder = (0,host_files/* isFolder */.lQ)(existing)) {
    (0,external_node_fs_.symlinkSync)(existing, path, isToFolder ? 'junction' : 'file');
}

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
        (0,external_node_fs_.mkdirSync)(moved(folder, this.move), { recursive: true });
        const special = [...this.homes.keys(), ...this.leadingBack];
        for (const entry of (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })) {
            if (CACHE.test(entry.name))
                continue;
            const source = (0,external_node_path_.join)(folder, entry.name);
            const target = moved(source, this.move);
            const home = this.homes.get(source);
            if (home)
                copy_link(moved(home, this.move), target, true);
            else if (!entry.isDirectory() || this.leadingBack.has(source))
                copy(source, target, this.move);
            else if (holdsPackages(source) || special.some((path) => path.startsWith(source + external_node_path_.sep)))
                this.mirror(source);
            else
                copy_link(source, target, true);
            if (entry.isFile() && (0,external_node_path_.basename)(folder) === '.bin')
                this.bendLauncher(target);
        }
    }
    isProjectCode(path) {
        const real = realPathOf(path);
        const inside = (0,external_node_path_.relative)(this.move.from, real).split(external_node_path_.sep);
        return moved(real, this.move) !== real && !inside.includes('node_modules');
    }
    /** pnpm's launchers spell out the checkout, in a NODE_PATH that holds the workspace's packages. */
    bendLauncher(path) {
        const bytes = (0,external_node_fs_.readFileSync)(path);
        if (bytes.length > LARGEST_LAUNCHER || !bytes.includes(this.move.from))
            return;
        (0,external_node_fs_.writeFileSync)(path, movedIn(bytes.toString(), this.move));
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
        for (const folder of new Set(['.', ...files.map(external_node_path_.posix.dirname)])) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(to, folder), { recursive: true });
        }
        for (const path of files) {
            const version = mix.get(path);
            if (typeof version === 'object') {
                if ((0,host_files/* isFile */.fo)((0,external_node_path_.join)(from, path)))
                    (0,external_node_fs_.cpSync)((0,external_node_path_.join)(from, path), (0,external_node_path_.join)(to, path), { dereference: true });
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(to, path), version.text);
            }
            else
                copy((0,external_node_path_.join)(version ? (0,external_node_path_.join)(this.folder, 'base') : from, path), (0,external_node_path_.join)(to, path), this.move);
        }
        this.addInstalled(ignored);
        borrowRepository(from, commits.head, to);
        return { root: to, tree: mixedTree(files, mix, change.base, checkout.tree) };
    }
    /** A sensor's variables, leading into the scratch checkout and never out of it. */
    relocate(env) {
        const { from, to } = this.move;
        const entries = Object.entries(env)
            .filter(([name]) => !REPOSITORY_VARIABLE.test(name))
            .map(([name, value]) => [
            name,
            /^path$/i.test(name) ? this.searchPath(value) : movedIn(value, this.move),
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
        const { checkout, change, commits, gitEnv } = this.origin;
        const paths = (0,model_change/* changedPaths */.vl)(change).filter((path) => change.base.files.has(path));
        exportFiles(checkout.root, commits.base, {
            paths,
            folder: (0,external_node_path_.join)(this.folder, 'base'),
            env: gitEnv,
        });
        (0,host_files/* writeText */.x3)((0,external_node_path_.join)(this.folder, 'site/sitecustomize.py'), PYTHON_SITE);
        // Node also finds packages in the folders above a project.
        let above = (0,external_node_path_.dirname)(checkout.root);
        while (above !== (0,external_node_path_.dirname)(above) && !(0,host_files/* isFolder */.lQ)((0,external_node_path_.join)(above, 'node_modules')))
            above = (0,external_node_path_.dirname)(above);
        if ((0,host_files/* isFolder */.lQ)((0,external_node_path_.join)(above, 'node_modules')))
            copy_link((0,external_node_path_.join)(above, 'node_modules'), (0,external_node_path_.join)(this.folder, 'node_modules'));
        const ignored = ignoredPaths(checkout.root).map((path) => path.replace(/\/$/, ''));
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
            const target = moved(source, this.move);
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
            .map((folder) => (0,external_node_fs_.existsSync)(movedIn(folder, this.move)) ? movedIn(folder, this.move) : folder)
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

;// CONCATENATED MODULE: ./src/apollo/trials/laboratory.ts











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
        const unrun = (reason) => (0,model_sensor/* resultWithoutRun */.Nu)(shown, 'SKIP', redactor.text(reason));
        const obstacle = this.isOver ? this.whyOver() : this.obstacleTo(sensor);
        if (obstacle === undefined)
            listener?.started(shown);
        const result = obstacle === undefined
            ? await this.attempt(shown, kind, mix).catch((error) => unrun(`the scratch checkout could not be made (${(0,input_error/* messageOf */.bD)(error)})`))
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
            tests: (0,evidence/* failedIn */.r4)({ result }).slice(0, MOST_RECORDED_TESTS),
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
            ? `A trial lacks what git ignores, here ${(0,words/* listOf */.c3)(missing.map(words/* code */.aY), 3)}. If the sensor uses that, have it \`needs\` a sensor of kind \`build\` that makes it.`
            : 'Make the sensor pass in a fresh clone of the base, with only its packages installed.';
    }
    close() {
        clearTimeout(this.timer);
        // A temporary folder that will not go is no reason to withhold the verdict.
        (0,or_nothing/* orNothing */.b)(() => this.scratch?.remove());
    }
    async attempt(sensor, kind, mix) {
        const scratch = (this.scratch ??= new Scratch(this.setting));
        const checkout = scratch.lay(mix);
        const stop = [this.timeUp.signal, this.setting.signal].filter((each) => !!each);
        const context = {
            ...this.setting,
            checkout,
            redactor: this.setting.redactor.including(this.setting.sensors.map(({ env }) => env)),
            signal: AbortSignal.any(stop),
            relocate: (env) => scratch.relocate(env),
        };
        const run = (each) => (0,run_sensor/* runSensor */.w)({ ...each, command: movedIn(each.command, scratch.move) }, (0,raw_log/* logStem */.S)({ name: `${each.name.split(' (')[0]}-${kind}` }, this.runs++).replace('/', '/trial-'), context);
        for (const build of this.buildsFor(sensor)) {
            const built = await run(build);
            if (built.status !== 'PASS')
                return { ...built, name: sensor.name, tests: [] };
        }
        const result = JSON.stringify({
            ...(await run(sensor)),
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
        const install = [sensor, ...this.buildsFor(sensor)]
            .flatMap((each) => (0,read_script/* readScript */.U)(each.command).commands)
            .flatMap(launchers/* launchChain */.nI)
            .map(({ name, args }) => `${name} ${args[0]}`)
            .find((words) => REINSTALLS.test(words));
        return (install &&
            `it runs ${(0,words/* code */.aY)(install)}, which would change your Python environment. Move that to a sensor of kind \`install\``);
    }
    whyOver() {
        return this.setting.signal?.aborted
            ? 'the run was cancelled'
            : `the ${(0,words/* plural */.LS)(Math.round(this.setting.seconds), 'second')} for trials ran out. Raise \`trials.timeoutSeconds\``;
    }
}
function whyUntelling({ status, reason, ranNoTests }) {
    if (status === 'SKIP')
        return reason;
    return ranNoTests ? 'no test ran in the scratch checkout' : undefined;
}

;// CONCATENATED MODULE: ./src/apollo/trials/run-trials.ts








/** Runs the trials that the change and the sensors' results call for. */
async function runTrials(order) {
    const { change, results, proof } = order;
    const laboratory = new Laboratory(order);
    const resultOf = ({ name }) => results.find((each) => each.name === name);
    try {
        const sensors = [];
        for (const sensor of order.sensors.filter(isTriable)) {
            const result = resultOf(sensor);
            if (result?.status === 'PASS' || result?.status === 'RESULT-FAIL') {
                sensors.push(await trySensor(sensor, result, change, laboratory));
            }
        }
        // Only if every test sensor can be asked is it certain that none reads a file.
        const testers = order.sensors.filter(({ enabled, kind }) => enabled && kind === 'test');
        const passed = new Map(testers.flatMap((sensor) => {
            const result = resultOf(sensor);
            return sensor.trials && result?.status === 'PASS' ? [[sensor, result]] : [];
        }));
        const isAskable = passed.size > 0 && passed.size === testers.length;
        const unread = isAskable ? await unreadTests(change, passed, { ...order, laboratory }) : [];
        const verifications = [];
        if (proof) {
            const hasTests = change.files.some(({ path }) => (0,trials_sides/* servesTests */.cE)(path) || path.endsWith('.rs'));
            for (const each of sensors.filter(({ sensor }) => hasTests && passed.has(sensor))) {
                each.proof = await laboratory.run(each.sensor, 'new-tests', each.sides.newTests);
                if (each.proof.record.outcome !== 'failed')
                    continue;
                each.control ??= await laboratory.run(each.sensor, 'control', (0,trials_sides/* controlOf */.rs)(change));
            }
            for (const sensor of proof.verifications) {
                verifications.push(await laboratory.run(sensor, 'control', (0,trials_sides/* controlOf */.rs)(change)));
            }
        }
        // Otherwise a run that is cancelled in time would pass, with its edited tests unexamined.
        const hasFailed = results.some(({ status }) => status === 'SENS-FAIL');
        if (order.signal?.aborted && !hasFailed) {
            throw new input_error/* InputError */.dz('The run was cancelled during its trials.', {
                fix: 'Run the gate again.',
            });
        }
        return { sensors, unread, verifications, records: laboratory.records };
    }
    finally {
        laboratory.close();
    }
}
function isTriable({ trials, kind }) {
    return trials && kind !== undefined && kind !== 'install';
}
async function trySensor(sensor, result, change, laboratory) {
    const trials = { sensor, sides: (0,trials_sides/* sidesOf */.Mm)(change, sensor) };
    const { sides } = trials;
    if (result.status !== 'PASS') {
        trials.control = await laboratory.run(sensor, 'control', (0,trials_sides/* controlOf */.rs)(change));
        // A change whose failures may all be excused still answers for its edits to other tests.
        const inherited = new Set((0,evidence/* failedIn */.r4)(trials.control).map(model_test/* identityOf */.cu));
        const failed = (0,evidence/* failedIn */.r4)({ result });
        if (failed.length === 0 || !failed.every((test) => inherited.has((0,model_test/* identityOf */.cu)(test))))
            return trials;
    }
    if (sides.edited.length === 0)
        return trials;
    const unaffected = sensor.kind === 'test' ? unaffectedTests(change, sensor, sides) : [];
    const run = async (kind, mix) => {
        const absent = unaffected.map((path) => [path, 'absent']);
        const narrowed = await laboratory.run(sensor, kind, new Map([...mix, ...absent]));
        if (unaffected.length === 0 || !missesFiles(narrowed, unaffected))
            return narrowed;
        laboratory.forget(narrowed);
        return laboratory.run(sensor, kind, mix);
    };
    trials.oldTests = await run('old-tests', sides.oldTests);
    if (trials.oldTests.record.outcome !== 'failed')
        return trials;
    trials.control ??= await run('control', (0,trials_sides/* controlOf */.rs)(change));
    const broken = (0,evidence/* brokenTests */.lo)(trials);
    if (broken.length === 0) {
        const { record, result: control } = trials.control;
        const reason = record.reason ??
            `its control failed too, on the base alone, with ${(0,evidence/* quoted */.TL)((0,evidence/* complaintOf */.Nx)(control))}. ${laboratory.advice()}`;
        Object.assign(trials.oldTests.record, { outcome: 'inconclusive', reason });
        return trials;
    }
    let backdated = backdate(change, sides);
    let newTests = await run('new-tests', backdated.mix);
    const revised = (0,evidence/* failedIn */.r4)(newTests).every(evidence/* isWholeFile */.kA)
        ? withoutUncompiled(backdated, newTests.result.diagnostics, change)
        : undefined;
    if (revised) {
        laboratory.forget(newTests);
        backdated = revised;
        newTests = await run('new-tests', backdated.mix);
    }
    trials.newTests = { ...newTests, backdated };
    const pinned = new Set((0,evidence/* failedIn */.r4)(newTests).map(({ name }) => name));
    const isInDoubt = newTests.record.outcome === 'passed' ||
        (broken !== 'sensor' && pinned.size > 0 && broken.some(({ name }) => !pinned.has(name)));
    if (isInDoubt && !laboratory.isOver) {
        trials.confirmation = await run('old-tests', sides.oldTests);
        if (trials.confirmation.isCutShort)
            laboratory.forget(trials.confirmation);
    }
    return trials;
}
/** Whether a narrowed run may have failed for want of the files that it left out. */
function missesFiles(run, absent) {
    if (run.record.outcome === 'passed' || run.isCutShort)
        return false;
    const { stdout, stderr, diagnostics } = run.result;
    const output = [...stdout, ...stderr].join('\n');
    return (((0,evidence/* failedIn */.r4)(run).length === 0 && !diagnostics.some(({ level }) => level === 'error')) ||
        absent.some((path) => output.includes(path.split('/').at(-1) ?? path)));
}


/***/ })

};
