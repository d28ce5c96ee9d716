export const id = 730;
export const ids = [730];
export const modules = {

/***/ 62186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ onlyAddsTests)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44050);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69897);
/* harmony import */ var _scripts_launch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45971);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15552);
/* harmony import */ var _tests_read_tests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83116);
/* harmony import */ var _tests_test_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96569);
/* harmony import */ var _doc_examples_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12009);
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
        return !LOADED_UNASKED.test(path) && !(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsKind */ .GD)(path);
    const after = (0,_model_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .textIn */ .r)(change.head, path);
    if (status !== 'modified' || before === undefined || after === undefined)
        return false;
    if ((0,_scripts_launch_js__WEBPACK_IMPORTED_MODULE_1__/* .isTaskFile */ .gC)(path))
        return onlyListsNewTests(file, change);
    if ((0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsKind */ .GD)(path) ?? (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsSections */ .O_)(path) ?? !((0,_tests_test_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestCode */ .MH)(path) || path.endsWith('.rs'))) {
        return false;
    }
    if (path.endsWith('.snap')) {
        const kept = new Set(snapshotsIn(after));
        return snapshotsIn(before).every((snapshot) => kept.has(snapshot));
    }
    // In a fixture or a golden file, any line may be an expectation.
    if (!/\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|c|cc|cpp)$/.test(path))
        return false;
    const examplesOf = (text) => [...(0,_doc_examples_js__WEBPACK_IMPORTED_MODULE_6__/* .examplesIn */ .$)(path, text).values()].join();
    if (path.endsWith('.rs') && !(0,_tests_test_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestCode */ .MH)(path) && examplesOf(before) !== examplesOf(after)) {
        return false;
    }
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
    if (!(0,_tests_test_files_js__WEBPACK_IMPORTED_MODULE_4__/* .mayHoldTests */ .SE)(path))
        return () => false;
    const declared = (text) => (0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_3__/* .readOutline */ .pm)(parse, path, text).tests.flatMap((test) => [...test.suites, test]);
    const old = new Set(declared(before).map(({ name }) => name));
    const lineAt = (0,_model_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .lineFinder */ .z)(after);
    const fresh = declared(after)
        .filter(({ name }) => !old.has(name))
        .map(({ start, end }) => ({ first: lineAt(start), last: lineAt(end) }));
    return (line) => fresh.some(({ first, last }) => first <= line && line <= last);
}
function onlyListsNewTests(file, { files }) {
    const names = files
        .filter(({ status }) => status === 'added')
        .map(({ path }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path).name);
    return file.hunks.every(({ removed, added }) => {
        const text = added.map((line) => line.text).join('\n');
        const kept = new Set(text.match(/\S+/g));
        return (names.some((name) => text.includes(name)) &&
            removed.every((line) => line.text.match(/\S+/g)?.every((word) => kept.has(word)) ?? true));
    });
}


/***/ }),

/***/ 12009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ examplesIn),
/* harmony export */   v: () => (/* binding */ exampleEditTest)
/* harmony export */ });
const RUST_DOC = /^\s*\/\/[/!]/;
/** The lines of a file's examples, by number. */
function examplesIn(path, text) {
    const examples = new Map();
    let isOpen = false;
    for (const [index, line] of text.split('\n').entries()) {
        const isFence = path.endsWith('.rs') && RUST_DOC.test(line) && line.includes('```');
        if (path.endsWith('.rs'))
            isOpen = RUST_DOC.test(line) && isOpen !== isFence;
        else
            isOpen = /^\s*>>> /.test(line) || (isOpen && !/^\s*(?:"""|'''|$)/.test(line));
        if (isOpen || isFence)
            examples.set(index + 1, line);
    }
    return examples;
}
/** Tests for a hunk that rewrites or removes some of an example, and touches no code. */
function exampleEditTest(path, before, after) {
    const [old, current] = [examplesIn(path, before), examplesIn(path, after)];
    const isProse = (text) => RUST_DOC.test(text) || text.trim() === '';
    return ({ removed, added }) => removed.some(({ line }) => old.has(line)) &&
        removed.every(({ line, text }) => old.has(line) || isProse(text)) &&
        added.every(({ line, text }) => current.has(line) || isProse(text));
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

/***/ 12730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rs: () => (/* binding */ controlOf),
  cE: () => (/* binding */ servesTests),
  Mm: () => (/* binding */ sidesOf)
});

// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(60249);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(26948);
// EXTERNAL MODULE: ./src/project/scripts/launch.ts
var scripts_launch = __webpack_require__(45971);
// EXTERNAL MODULE: ./src/project/settings.ts
var settings = __webpack_require__(15552);
// EXTERNAL MODULE: ./src/project/source/language.ts
var language = __webpack_require__(91017);
// EXTERNAL MODULE: ./src/project/tests/read-tests.ts + 9 modules
var read_tests = __webpack_require__(83116);
// EXTERNAL MODULE: ./src/project/tests/test-files.ts
var test_files = __webpack_require__(96569);
// EXTERNAL MODULE: ./src/project/trials/additions.ts
var additions = __webpack_require__(62186);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/project/trials/doc-examples.ts
var doc_examples = __webpack_require__(12009);
// EXTERNAL MODULE: ./src/project/trials/hunks.ts
var hunks = __webpack_require__(7986);
;// CONCATENATED MODULE: ./src/project/trials/splice.ts
// Files that hold both source and tests, put together from one's half and the other's.











const STRICTNESS = /^(?:strict|no[A-Z]|alwaysStrict|skipLibCheck|checkJs|exactOptional|allowUn)/;
const PYTEST_SETTINGS = ['pyproject.toml', 'pytest.ini', 'setup.cfg', 'tox.ini'];
const BUILDS = /build|compile|bundle|generate|codegen/;
const TEST_MODULE_LINE = /#\[cfg\(test\)\]\s*(?:pub(?:\(\w+\))? )?mod (\w+);/g;
/** Undefined when the edit to the file is all source. */
function splice(file, context) {
    if (file.status === 'added' || file.status === 'deleted')
        return undefined;
    const combine = combinerOf(file, context);
    const hasExamples = runsExamples(file, context);
    const sorter = combine ? undefined : hunkSorterOf(file, context);
    if (!combine && !sorter && !hasExamples)
        return undefined;
    const before = (0,tree/* textIn */.r)(context.change.base, file.previousPath ?? file.path);
    const after = (0,tree/* textIn */.r)(context.change.head, file.path);
    if (before === undefined || after === undefined)
        return undefined;
    const isForTests = hasExamples ? (0,doc_examples/* exampleEditTest */.v)(file.path, before, after) : sorter;
    const newSource = isForTests ? (0,hunks/* undone */.S)(after, file.hunks, isForTests) : after;
    const oldTests = combine?.(newSource, before) ?? newSource;
    if (oldTests === after)
        return undefined;
    const oldSource = isForTests ? (0,hunks/* undone */.S)(after, file.hunks, (hunk) => !isForTests(hunk)) : before;
    return { oldTests, newTests: combine?.(oldSource, after) ?? oldSource };
}
function runsExamples({ path }, { change: { base }, sensor }) {
    if (sensor.kind !== 'test')
        return false;
    if (!path.endsWith('.py'))
        return path.endsWith('.rs');
    const texts = [
        ...(0,scripts_launch/* launchOf */.v4)(sensor, base).commands.map(({ text }) => text),
        ...base.read(PYTEST_SETTINGS.filter((each) => base.files.has(each))).values(),
    ];
    return texts.some((text) => text.includes('doctest'));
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
        // npm hands `config` to the scripts, so it may hold a threshold.
        return jsonCombiner((key, inner) => inner === undefined
            ? key === 'config' || !!sections?.wanted.test(key)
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
const RUNNER_IMPORT = /["'](?:(?:node|bun):test|vitest|@jest\/globals|mocha|ava|tape|tap|uvu)["']/;
const NOTES = /(?:^|\/)(?:specs?\/.*\.md|(?:README|AGENTS|CLAUDE)[^/]*)$/;
/** The base alone. */
function controlOf({ files }) {
    const paths = files.flatMap(model_change/* namesOf */.eZ).filter((path) => !(0,path_kinds/* isInstalled */.j$)(path));
    return new Map(paths.map((path) => [path, 'base']));
}
function sidesOf(change, sensor) {
    const launch = (0,scripts_launch/* launchOf */.v4)(sensor, change.base);
    const launchers = new Set([...launch.files, ...(0,scripts_launch/* launchOf */.v4)(sensor, change.head).files]);
    const unusual = sensor.kind === 'test' ? unusualTestFiles(change) : new Set();
    const isWhole = (path) => (launchers.has(path) && !(0,scripts_launch/* isTaskFile */.gC)(path)) ||
        (/^(?:lint|test) /.test((0,settings/* settingsKind */.GD)(path) ?? '') && !(0,path_kinds/* isVendored */.Ee)(path)) ||
        (sensor.kind === 'test' && servesTests(path)) ||
        unusual.has(path);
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
        return concerns(sensor, file, launchers, launch) && !(0,additions/* onlyAddsTests */.M)(file, before, change);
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
/** The changed files that import a runner and declare tests, though their paths do not say so. */
function unusualTestFiles({ files, base, head, parse }) {
    const paths = files
        .flatMap(model_change/* namesOf */.eZ)
        .filter((path) => (0,language/* languageOf */.e)(path) === 'javascript' && !(0,path_kinds/* isVendored */.Ee)(path) && !servesTests(path));
    const texts = [base, head].flatMap((tree) => [
        ...tree.read(paths.filter((path) => tree.files.has(path))),
    ]);
    const declaresTests = ([path, text]) => RUNNER_IMPORT.test(text) && (0,read_tests/* readOutline */.pm)(parse, path, text).tests.length > 0;
    return new Set(texts.filter(declaresTests).map(([path]) => path));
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
