export const id = 277;
export const ids = [277];
export const modules = {

/***/ 8482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nx: () => (/* binding */ complaintOf),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   kA: () => (/* binding */ isWholeFile),
/* harmony export */   lo: () => (/* binding */ brokenTests),
/* harmony export */   r4: () => (/* binding */ failedIn)
/* harmony export */ });
/* harmony import */ var _model_distinct_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9729);
/* harmony import */ var _model_test_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4213);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _tests_test_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6569);




/** A group that fails only through a test inside it is not listed. */
function failedIn({ result }) {
    const failed = result.tests.filter(({ outcome }) => outcome === 'failed');
    const groups = new Set(failed.flatMap(({ file, suite }) => (suite?.split(_model_test_js__WEBPACK_IMPORTED_MODULE_0__/* .SUITE_SEPARATOR */ .tZ) ?? []).map((name) => `${file}\0${name}`)));
    const tests = failed.filter(({ file, name, suite }) => !groups.has(`${file}\0${name}`) || suite?.includes(name));
    return tests.length > 0 && tests.every(({ file }) => file)
        ? [...tests, ...unloadedFiles(result, tests)]
        : tests;
}
/** Some runners tell of a file that does not load by an error alone, and go on with the others. */
function unloadedFiles({ diagnostics }, tests) {
    const errors = diagnostics.filter(({ level, path, message }) => level === 'error' &&
        (0,_tests_test_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isNamedTest */ .cC)(path) &&
        !tests.some((test) => test.file === path || test.message === message));
    return (0,_model_distinct_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .e)(errors, ({ path }) => path).map(({ path, message }) => ({
        file: path,
        suite: null,
        name: path,
        outcome: 'failed',
        message,
    }));
}
/** A runner reports a file that it cannot load as a failed test of that name. */
function isWholeFile({ file, name }) {
    const base = file?.split('/').at(-1) ?? '';
    // unittest calls it by its module, and Jest by no name at all.
    const isModule = base.endsWith('.py') && name.includes('.') && name.endsWith(`.${base.slice(0, -3)}`);
    return (base !== '' && name.includes(base)) || isModule || name.startsWith('Test suite failed');
}
/**
 * The old tests that fail on the new code and not on the old. `sensor` where the runner names
 * none, and nothing when the control cannot tell.
 */
function brokenTests({ oldTests, control }) {
    if (!oldTests || !control || control.isCutShort)
        return [];
    const [failed, excused] = [failedIn(oldTests), failedIn(control)];
    if (control.result.status === 'PASS')
        return failed.length > 0 ? failed : 'sensor';
    if (excused.length === 0)
        return [];
    const known = new Set(excused.map(_model_test_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu));
    const unloaded = new Set(excused.filter(isWholeFile).map(({ file }) => file));
    return failed.filter((test) => !known.has((0,_model_test_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(test)) && !unloaded.has(test.file));
}
/** The first thing that a run says of its failure. */
function complaintOf(result) {
    const { tests, diagnostics, unlocated = [], stdout, stderr, reason } = result;
    return (tests.find(({ outcome, message }) => outcome === 'failed' && message)?.message ??
        diagnostics.find(({ level }) => level === 'error')?.message ??
        unlocated[0] ??
        reason ??
        [...stdout.slice(-3), ...stderr.slice(-3)].join(' '));
}
function quoted(complaint) {
    return (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(complaint.replace(/\s+/g, ' '), 200));
}


/***/ }),

/***/ 7986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ undone)
/* harmony export */ });
/** `text`, which is a file after `hunks`, with some of them undone and the `dropped` lines left out. */
function undone(text, hunks, isUndone, dropped = () => false) {
    const lines = text.split('\n').map((line, index) => (dropped(index + 1) ? [] : [line]));
    let shift = 0;
    for (const hunk of hunks) {
        const { removed, added } = hunk;
        const first = added[0]?.line ?? (removed[0]?.line ?? 1) + shift;
        shift += added.length - removed.length;
        if (!isUndone(hunk))
            continue;
        for (const { line } of added)
            lines[line - 1] = [];
        lines[first - 1] = [...removed.map(({ text }) => text), ...(lines[first - 1] ?? [])];
    }
    return lines.flat().join('\n');
}


/***/ }),

/***/ 8462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rs: () => (/* binding */ controlOf),
  cE: () => (/* binding */ servesTests),
  Mm: () => (/* binding */ sidesOf)
});

// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(6948);
// EXTERNAL MODULE: ./src/project/scripts/launch.ts
var scripts_launch = __webpack_require__(5971);
// EXTERNAL MODULE: ./src/project/settings.ts
var settings = __webpack_require__(5552);
// EXTERNAL MODULE: ./src/project/tests/test-files.ts
var test_files = __webpack_require__(6569);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/lines.ts
var lines = __webpack_require__(4050);
// EXTERNAL MODULE: ./src/project/tests/read-tests.ts + 8 modules
var read_tests = __webpack_require__(620);
;// CONCATENATED MODULE: ./src/project/trials/additions.ts
// A change that only adds tests breaks no promise, and needs no trial.







/** A new file that runners load by themselves, and that can then change what other tests do. */
const LOADED_UNASKED = /(?:^|\/)(?:conftest\.py|sitecustomize\.py|main_test\.go|__mocks__\/.*)$/;
const LOADED_HOOK = /^(?:set_?up\w*|tear_?down\w*|TestMain|init|pytest_\w+)$/i;
const IDLE = /^\s*(?:[)\]};,]*|(?:\/\/|# ).*|end|#\[cfg\(test\)\])\s*$/;
const BLOCK_COMMENT = /^[ \t]*\/\*[^]*?\*\//gm;
/** An import that binds no name runs for its effects, and does not count. */
const IMPORT = /^\s*(?:import (?!['"]\.)|(?:from|use|#include|require\w*) |(?:const|let|var) .* = require\()/;
const LONG_IMPORT = /^[ \t]*(?:import|from|use|const|let|var) .*[({]\n(?:[\w \t,./"-]*\n)+[ \t]*[)}].*/gm;
const CHECK = /^\s*(?:await |self\.|t\.)?(?:assert|expect(?!\.extend)|check|require\.)(?![\w.]* =[^=])/i;
const NEW_CASE = /^\s*@pytest\.mark\.parametrize\b/;
const FUNCTION = /^\s*(?:(?:async |export |pub )*(?:function|def|fn|func|class) (\w+)|const (\w+) = (?:async )?\(|(?:static )?(?:void|int) (\w+)\(|[A-Z_]*TEST\w*\((\w+))/;
const CALL = /^\s*(?:\w+ \+= )?(?:\w+\()?(\w+)(?:\(\))?\)?;?\s*$/;
/** `before` is the file as the old tests have it; absent for a new one. */
function onlyAddsTests(file, before, change) {
    const { path, status } = file;
    if (status === 'added')
        return !LOADED_UNASKED.test(path) && !(0,settings/* settingsKind */.GD)(path);
    const after = (0,tree/* textIn */.r)(change.head, path);
    if (status !== 'modified' || before === undefined || after === undefined)
        return false;
    if ((0,scripts_launch/* isTaskFile */.gC)(path))
        return onlyListsNewTests(file, change);
    if ((0,settings/* settingsKind */.GD)(path) ?? (0,settings/* settingsSections */.O_)(path) ?? !((0,test_files/* isTestCode */.MH)(path) || path.endsWith('.rs'))) {
        return false;
    }
    if (path.endsWith('.snap')) {
        const kept = new Set(snapshotsIn(after));
        return snapshotsIn(before).every((snapshot) => kept.has(snapshot));
    }
    // In a fixture or a golden file, any line may be an expectation.
    if (!/\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|c|cc|cpp)$/.test(path))
        return false;
    const isInNewTest = newTestLines(path, before, after, change);
    const lines = statementsIn(after).map((line, index) => (isInNewTest(index + 1) ? '' : line));
    const runs = addedRuns(statementsIn(before), lines);
    const known = new Set(before.match(/\w+/g));
    const defined = new Set();
    const isHarmless = (run) => {
        let depth = Infinity;
        return run.every((line) => {
            const indent = line.search(/\S/);
            if (IDLE.test(line) || indent > depth)
                return true;
            const name = FUNCTION.exec(line)?.slice(1).join('');
            if (name && !known.has(name) && !LOADED_HOOK.test(name))
                defined.add(name);
            const opens = defined.has(name ?? '') || NEW_CASE.test(line) || CHECK.test(line);
            depth = opens ? indent : Infinity;
            // Python lets a later import take over a name.
            const bound = /^\s*from \S+ import (.*)/.exec(line)?.[1]?.match(/\w+/g) ?? [];
            const isImport = IMPORT.test(line) && !bound.some((word) => known.has(word));
            return opens || isImport || defined.has(CALL.exec(line)?.[1] ?? '');
        });
    };
    return runs?.every(isHarmless) ?? false;
}
function snapshotsIn(text) {
    return text.split(/^(?=exports\[)/m).map((snapshot) => snapshot.trim());
}
/** The lines, each in its place, with block comments blank and each import on one line. */
function statementsIn(text) {
    const breaksIn = (part) => part.replace(/[^\n]/g, '');
    return text
        .replaceAll('\r\n', '\n')
        .replace(BLOCK_COMMENT, breaksIn)
        .replace(LONG_IMPORT, (whole) => {
        const joined = whole.replaceAll('\n', ' ');
        return IMPORT.test(joined) ? joined + breaksIn(whole) : whole;
    })
        .split('\n');
}
/** What `after` adds between the lines of `before`; nothing if it lacks one of them. An import may grow. */
function addedRuns(before, after) {
    const wanted = before.filter((line) => !IDLE.test(line));
    const wordsOf = (line) => line.match(/[\w./-]+/g) ?? [];
    const runs = [[]];
    for (const line of after) {
        const old = wanted[runs.length - 1] ?? '';
        const isGrown = IMPORT.test(old) &&
            IMPORT.test(line) &&
            wordsOf(old).every((word) => wordsOf(line).includes(word));
        if (isGrown || (old && line === old))
            runs.push([]);
        else
            runs.at(-1)?.push(line);
    }
    return runs.length > wanted.length ? runs : undefined;
}
function newTestLines(path, before, after, { parse }) {
    if (!(0,test_files/* mayHoldTests */.SE)(path))
        return () => false;
    const declared = (text) => (0,read_tests/* readOutline */.pm)(parse, path, text).tests.flatMap((test) => [...test.suites, test]);
    const old = new Set(declared(before).map(({ name }) => name));
    const lineAt = (0,lines/* lineFinder */.z)(after);
    const fresh = declared(after)
        .filter(({ name }) => !old.has(name))
        .map(({ start, end }) => ({ first: lineAt(start), last: lineAt(end) }));
    return (line) => fresh.some(({ first, last }) => first <= line && line <= last);
}
function onlyListsNewTests(file, { files }) {
    const names = files
        .filter(({ status }) => status === 'added')
        .map(({ path }) => external_node_path_.posix.parse(path).name);
    return file.hunks.every(({ removed, added }) => {
        const text = added.map((line) => line.text).join('\n');
        const kept = new Set(text.match(/\S+/g));
        return (names.some((name) => text.includes(name)) &&
            removed.every((line) => line.text.match(/\S+/g)?.every((word) => kept.has(word)) ?? true));
    });
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/project/trials/hunks.ts
var hunks = __webpack_require__(7986);
;// CONCATENATED MODULE: ./src/project/trials/splice.ts
// Files that hold both source and tests, put together from one's half and the other's.










const STRICTNESS = /^(?:strict|no[A-Z]|alwaysStrict|skipLibCheck|checkJs|exactOptional|allowUn)/;
const BUILDS = /build|compile|bundle|generate|codegen/;
const TEST_MODULE_LINE = /#\[cfg\(test\)\]\s*(?:pub(?:\(\w+\))? )?mod (\w+);/g;
/** Undefined when the edit to the file is all source. */
function splice(file, context) {
    if (file.status === 'added' || file.status === 'deleted')
        return undefined;
    const [combine, isForTests] = [combinerOf(file, context), hunkSorterOf(file, context)];
    if (!combine && !isForTests)
        return undefined;
    const before = (0,tree/* textIn */.r)(context.change.base, file.previousPath ?? file.path);
    const after = (0,tree/* textIn */.r)(context.change.head, file.path);
    if (before === undefined || after === undefined)
        return undefined;
    const oldTests = combine
        ? combine(after, before)
        : (0,hunks/* undone */.S)(after, file.hunks, (hunk) => !!isForTests?.(hunk));
    if (oldTests === after)
        return undefined;
    const newTests = combine
        ? combine(before, after)
        : (0,hunks/* undone */.S)(after, file.hunks, (hunk) => !isForTests?.(hunk));
    return { oldTests, newTests };
}
function combinerOf({ path }, { change, sensor }) {
    const sections = (0,settings/* settingsSections */.O_)(path);
    if (external_node_path_.posix.basename(path) === 'package.json') {
        const scripts = [change.base, change.head]
            .flatMap((tree) => [...(0,scripts_launch/* launchOf */.v4)(sensor, tree).scripts])
            .filter((script) => script.path === path)
            .map(({ name }) => name)
            // How the source is built belongs to the source.
            .filter((name) => sensor.kind === 'build' || name.includes('test') || !BUILDS.test(name));
        return jsonCombiner((key, inner) => inner === undefined
            ? !!sections?.wanted.test(key)
            : key === 'scripts' && scripts.includes(inner));
    }
    if ((0,settings/* settingsKind */.GD)(path) === 'compiler settings') {
        if (!path.endsWith('.json'))
            return (_, tests) => tests;
        return jsonCombiner((key, inner) => inner === undefined ? key === 'exclude' : key === 'compilerOptions' && STRICTNESS.test(inner));
    }
    if (sections)
        return sectionCombiner(sections, (0,settings/* settingsSwitch */.GY)(path));
    return path.endsWith('.rs') && sensor.kind === 'test' ? rustCombiner(change.parse) : undefined;
}
/** In a build file, the lines that name new or vanished source files belong with those files. */
function hunkSorterOf({ path }, { change, launchers }) {
    const textsOf = ({ removed, added }) => [...removed, ...added].map(({ text }) => text);
    const pattern = (0,settings/* settingsSwitch */.GY)(path);
    if (pattern)
        return (hunk) => textsOf(hunk).some((text) => pattern.test(text));
    if (!(0,scripts_launch/* isTaskFile */.gC)(path) || !launchers.has(path))
        return undefined;
    const moved = new Set(change.files
        .filter(({ status }) => status !== 'modified')
        .flatMap(model_change/* namesOf */.eZ)
        .filter((each) => !(0,test_files/* isTestCode */.MH)(each))
        .map((each) => external_node_path_.posix.parse(each).name));
    return (hunk) => !textsOf(hunk).some((text) => text.match(/[\w-]+/g)?.some((word) => moved.has(word)));
}
function jsonCombiner(isForTests) {
    const membersOf = (value) => new Map(Object.entries(typeof value === 'object' ? (value ?? {}) : {}));
    const keysOf = (...all) => new Set(all.flatMap((members) => [...members.keys()]));
    return (source, tests) => {
        const [own, wanted] = [membersOf((0,main.parse)(source)), membersOf((0,main.parse)(tests))];
        let text = source;
        const take = (path, from, to) => {
            if (!(0,external_node_util_.isDeepStrictEqual)(from, to))
                text = (0,main.applyEdits)(text, (0,main.modify)(text, path, to, {}));
        };
        for (const key of keysOf(own, wanted)) {
            if (isForTests(key))
                take([key], own.get(key), wanted.get(key));
            const [from, to] = [membersOf(own.get(key)), membersOf(wanted.get(key))];
            for (const inner of keysOf(from, to)) {
                if (isForTests(key, inner))
                    take([key, inner], from.get(inner), to.get(inner));
            }
        }
        return text;
    };
}
function sectionCombiner({ opener, wanted }, switches) {
    const split = (text) => {
        const sections = text.split(/^(?=\[)/m).map((section) => `${section.trimEnd()}\n`);
        const isWanted = (section) => wanted.test(opener.exec(section)?.[1] ?? '');
        return {
            others: sections.filter((section) => !isWanted(section)).join(''),
            forTests: sections.filter(isWanted).join(''),
        };
    };
    return (source, tests) => {
        const [own, other] = [split(source), split(tests)];
        const others = own.others
            .split('\n')
            .filter((line) => !switches?.test(line) || other.others.includes(line))
            .join('\n');
        return others === own.others && own.forTests === other.forTests
            ? source
            : others + other.forTests;
    };
}
function rustCombiner(parse) {
    const regionsOf = (text) => {
        const { testModules, tests } = (0,read_tests/* readOutline */.pm)(parse, 'lib.rs', text);
        const lines = Array.from(text.matchAll(TEST_MODULE_LINE), ({ 0: line, 1: name = '', index }) => ({
            name,
            start: index,
            end: index + line.length,
        }));
        const all = [...testModules, ...lines, ...tests].sort((a, b) => a.start - b.start);
        return all.filter(({ start }) => !all.some((outer) => outer.start < start && start < outer.end));
    };
    return (source, tests) => {
        const wanted = regionsOf(tests);
        let [text, offset] = ['', 0];
        for (const { name, start, end } of regionsOf(source)) {
            const at = wanted.findIndex((region) => region.name === name);
            const [twin] = at < 0 ? [] : wanted.splice(at, 1);
            text += source.slice(offset, start) + (twin ? tests.slice(twin.start, twin.end) : '');
            offset = end;
        }
        const rest = wanted.map(({ start, end }) => `\n${tests.slice(start, end)}\n`);
        return text + source.slice(offset) + rest.join('');
    };
}

;// CONCATENATED MODULE: ./src/project/trials/sides.ts
// Which of a change's files are tests, in the wide sense that trials need, and which are source.








const TEST_AIDS = /(?:^|\/)(?:conftest\.py|_*(?:mocks|snapshots|goldens?)_*\/.*)$|\.(?:snap|golden|ambr)$/;
const LINTER = /lint|prettier|biome|ruff|flake8|clippy|fmt|rubocop|pre-commit|shellcheck/;
const NOTES = /(?:^|\/)(?:specs?\/.*\.md|(?:README|AGENTS|CLAUDE)[^/]*)$/;
/** The base alone. */
function controlOf({ files }) {
    const paths = files.flatMap(model_change/* namesOf */.eZ).filter((path) => !(0,path_kinds/* isInstalled */.j$)(path));
    return new Map(paths.map((path) => [path, 'base']));
}
function sidesOf(change, sensor) {
    const launch = (0,scripts_launch/* launchOf */.v4)(sensor, change.base);
    const launchers = new Set([...launch.files, ...(0,scripts_launch/* launchOf */.v4)(sensor, change.head).files]);
    const isWhole = (path) => (launchers.has(path) && !(0,scripts_launch/* isTaskFile */.gC)(path)) ||
        (/^(?:lint|test) /.test((0,settings/* settingsKind */.GD)(path) ?? '') && !(0,path_kinds/* isVendored */.Ee)(path)) ||
        (sensor.kind === 'test' && servesTests(path));
    const [oldTests, newTests] = [new Map(), new Map()];
    const [source, tests] = [[], []];
    for (const file of change.files.filter(({ path }) => !(0,path_kinds/* isInstalled */.j$)(path))) {
        const names = (0,model_change/* namesOf */.eZ)(file);
        const spliced = names.some(isWhole) ? undefined : splice(file, { change, sensor, launchers });
        if (spliced) {
            oldTests.set(file.path, { text: spliced.oldTests });
            newTests.set(file.path, 'base');
            newTests.set(file.previousPath ?? file.path, { text: spliced.newTests });
        }
        else
            for (const path of names)
                (isWhole(path) ? oldTests : newTests).set(path, 'base');
        if (spliced || names.some(isWhole))
            tests.push(file);
        if (!names.some(isWhole))
            source.push(file);
    }
    const isEdit = (file) => {
        const old = oldTests.get(file.path);
        const before = typeof old === 'object' ? old.text : (0,tree/* textIn */.r)(change.base, file.path);
        return concerns(sensor, file, launchers, launch) && !onlyAddsTests(file, before, change);
    };
    return { oldTests, newTests, source, edited: tests.filter(isEdit), launch };
}
/** Tests, helpers, fixtures and snapshots. A module such as `testing.py` may well be the product. */
function servesTests(path) {
    if ((0,path_kinds/* isVendored */.Ee)(path) || (NOTES.test(path) && (0,path_kinds/* isDocument */.wz)(path) && !(0,path_kinds/* isSample */.RN)(path)))
        return false;
    const isOnlyCalledSo = path.endsWith('.py') && (0,test_files/* hasTestName */.iM)(path) && !(0,test_files/* isNamedTest */.cC)(path) && !(0,test_files/* isInTestFolder */.wI)(path);
    return TEST_AIDS.test(path) || ((0,test_files/* isTestCode */.MH)(path) && !isOnlyCalledSo);
}
/** Whether the file lies in the sensor's folder, or is a setting above it. */
function concerns({ cwd, kind }, file, launchers, { commands }) {
    const lints = kind === 'lint' || commands.some(({ text }) => LINTER.test(text));
    return (0,model_change/* namesOf */.eZ)(file).some((path) => {
        if (kind !== 'test' && (0,settings/* settingsKind */.GD)(path) === 'test settings')
            return false;
        if (!lints && (0,settings/* settingsKind */.GD)(path) === 'lint settings')
            return false;
        const folder = path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.';
        return launchers.has(path) || (0,path_kinds/* isInside */.FK)(cwd, path) || (0,path_kinds/* isInside */.FK)(folder, `${cwd}/`);
    });
}


/***/ })

};
