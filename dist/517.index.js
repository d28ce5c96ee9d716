export const id = 517;
export const ids = [517];
export const modules = {

/***/ 6517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeTrials: () => (/* binding */ judgeTrials)
});

// EXTERNAL MODULE: ./src/model/distinct.ts
var distinct = __webpack_require__(89729);
// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/athena/fold.ts
var fold = __webpack_require__(8536);
// EXTERNAL MODULE: ./src/athena/runs/judge.ts
var judge = __webpack_require__(27581);
// EXTERNAL MODULE: ./src/project/trials/evidence.ts
var evidence = __webpack_require__(8482);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(60249);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(26948);
;// CONCATENATED MODULE: ./src/athena/trials/interface.ts



/** How languages say that a name, a module or an argument is not there. */
const MISSING = /is not (?:a (?:function|constructor)|defined|exported|iterable)|cannot find|could not find|can't resolve|failed to (?:resolve|load)|does not (?:provide|exist|have)|no (?:attribute|module|method|field|such file|variant|member|rule to make|"\w+" export)|ImportError|ModuleNotFound|NameError|ENOENT|unexpected keyword|positional argument|unresolved|undefined(?::| reference| method| local| symbol)|undeclared|implicit declaration|unknown (?:option|keyword|field|type)|unrecognized arg|uninitialized constant/i;
/** Also what a plain bug says, so it counts only for a name that is gone. */
const OF_NOTHING = /Cannot read propert|'NoneType' object/;
const DOES_NOT_COMPILE = /could not compile|\[(?:build|setup) failed\]|COMPILATION ERROR|Compilation failed|error TS\d|^\S+\.(?:c|cc|cpp|h):\d+:\d+: (?:fatal )?error|\bld returned\b/m;
const SAID_BY_ANYONE = /^(?:is|not|a|an|of|in|to|no|has|the|for|from|import|function|module|object|name|undefined|null|None|argument|file|test|tests|src|lib|js|ts|py|at|or|\w*Error|[Ee]rror|\d+)$/;
/** Tells whether a failure comes of a name that the change takes away or brings in, rather than of a value. */
function interfaceTest({ source }) {
    const files = source.filter(({ path }) => !(0,path_kinds/* isDocument */.wz)(path));
    const words = (side) => new Set(files.flatMap((file) => (0,model_change/* linesOf */.Dx)(file, side).flatMap(({ text }) => text.match(/\w+/g) ?? [])));
    const moved = files
        .filter(({ status }) => status !== 'modified')
        .flatMap(({ path, previousPath = path }) => external_node_path_.posix.parse(previousPath).name.match(/\w+/g) ?? []);
    const [added, removed] = [words('added'), words('removed')];
    const touched = new Set([...added, ...removed, ...moved]);
    const explains = (line, word) => !SAID_BY_ANYONE.test(word) &&
        (OF_NOTHING.test(line) ? removed.has(word) && !added.has(word) : touched.has(word));
    return (complaint) => complaint
        .split('\n')
        .filter((line) => MISSING.test(line) || OF_NOTHING.test(line))
        .some((line) => line.match(/\w+/g)?.some((word) => explains(line, word)));
}
function doesNotCompile(output) {
    return DOES_NOT_COMPILE.test(output);
}

;// CONCATENATED MODULE: ./src/athena/trials/defused.ts



/** Source may well spare its tests a wait, a port or a server. */
const OF_SURROUNDINGS = /time.?out|timed out|E(?:CONN|ADDR|NOTFOUND|AI_AGAIN)|connect|SyntaxError/i;
/** An old test that needed no special treatment at the base, and now passes only by it. */
function judgeDefused({ sensor, defused }) {
    if (defused?.result.status !== 'RESULT-FAIL')
        return [];
    const { result, tells } = defused;
    const complaint = (0,evidence/* complaintOf */.Nx)(result);
    const output = [...result.stdout, ...result.stderr].join('\n');
    if (OF_SURROUNDINGS.test(complaint) || doesNotCompile(output))
        return [];
    const [{ path, line, text, deed }] = tells;
    const [test] = (0,evidence/* failedIn */.r4)(defused);
    const what = test ? `The old test ${(0,words/* quote */.hD)(test.name, 80)}` : `The check ${(0,words/* code */.aY)(sensor.name)}`;
    return [
        {
            rule: 'tests-weakened',
            severity: 'MAJOR',
            path,
            line,
            acceptsIntent: true,
            subject: `defused\0${text.trim()}`,
            message: `${what} passes only because the source now ${deed}. Otherwise it fails, with ${(0,evidence/* quoted */.TL)(complaint)}.`,
            action: 'Take the special treatment out, and mend the code until the old test passes.',
        },
    ];
}

// EXTERNAL MODULE: ./src/model/test.ts
var model_test = __webpack_require__(44213);
// EXTERNAL MODULE: ./src/model/tree.ts
var model_tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/project/manifests/declared.ts + 6 modules
var declared = __webpack_require__(24803);
// EXTERNAL MODULE: ./src/project/manifests/kinds.ts
var kinds = __webpack_require__(31135);
;// CONCATENATED MODULE: ./src/project/trials/dependencies.ts





/** These tools fetch what the checkout's manifest asks for, so the base runs on its own. */
const SELF_SERVING = [
    'cargo',
    'go.mod',
    'msbuild',
    'maven',
    'gradle',
    'version catalog',
];
/** A file by which the change alters the installed packages, which every trial shares. */
function alteredDependencies({ files, base, head }) {
    const isShared = (kind) => !!kind && !SELF_SERVING.includes(kind);
    const declares = (file, tree, side) => {
        const lines = new Set((0,model_change/* linesOf */.Dx)(file, side).map(({ line }) => line));
        const text = (0,model_tree/* textIn */.r)(tree, file.path) ?? '';
        return (0,declared/* declaredPackages */.Mk)({ path: file.path, text }).some(({ line }) => lines.has(line));
    };
    return files.find((file) => !(0,path_kinds/* isSample */.RN)(file.path) &&
        (((0,path_kinds/* isInstalled */.j$)(file.path) && !file.path.includes('__pycache__')) ||
            (0,kinds/* lockedKinds */.o6)(file.path)?.some(isShared) ||
            (isShared((0,kinds/* manifestKind */.QS)(file.path)) &&
                (declares(file, base, 'removed') || declares(file, head, 'added')))))?.path;
}

;// CONCATENATED MODULE: ./src/athena/trials/inherited.ts




/** Output of this length may have been cut. */
const DIGEST_LINES = 50;
/** Such a failure may be the scratch checkout's own. */
const LACKS_SOMETHING = /cannot find|not found|ENOENT|no such file|no module named|failed to (?:load|resolve)/i;
/** Compares a sensor's failures with those of its control. */
function blameOf(result, { control }, change) {
    const own = { result, isInherited: false };
    if (result.status !== 'RESULT-FAIL' || control?.result.status !== 'RESULT-FAIL')
        return own;
    const failed = result.tests.filter(({ outcome }) => outcome === 'failed');
    const shared = new Set(failed.filter(sharedWith(control)));
    const isInherited = failed.length > 0
        ? shared.size === failed.length && !failsElsewhere(result, control.result)
        : failsAlike(result, control.result);
    if (!isInherited && shared.size === 0)
        return own;
    const altered = alteredDependencies(change);
    if (altered !== undefined) {
        const note = `The check ${(0,words/* code */.aY)(result.name)} fails at the base too, but ran there on the packages that ${(0,words/* code */.aY)(altered)} now asks for, so that excuses nothing.`;
        return { ...own, note };
    }
    const tests = result.tests.map((test) => shared.has(test) ? { ...test, inherited: true } : test);
    return { result: { ...result, tests }, isInherited };
}
function sharedWith({ result: control }) {
    const atBase = new Map(control.tests
        .filter(({ outcome }) => outcome === 'failed')
        .map((test) => [(0,model_test/* identityOf */.cu)(test), test]));
    return (test) => {
        const { message = '', outcome } = atBase.get((0,model_test/* identityOf */.cu)(test)) ?? {};
        if (!outcome || LACKS_SOMETHING.test(message))
            return false;
        // A file that does not load ran none of its tests, on either side.
        return !(0,evidence/* isWholeFile */.kA)(test);
    };
}
/** Beside the tests that fail on both sides, a package may no longer compile, or a floor be missed. */
function failsElsewhere(result, control) {
    const known = new Set(errorsIn(control).map(({ path }) => path));
    return (errorsIn(result).some(({ path }) => !known.has(path)) ||
        !isAmong(result.unlocated ?? [], control.unlocated ?? []));
}
/** With no test to go by, each error must have its like at the base; with no error, the output must be the same. */
function failsAlike(result, control) {
    if (result.omittedDiagnostics)
        return false;
    if (errorsIn(result).length > 0) {
        const errorsOf = (run) => [
            ...errorsIn(run).map(({ path, message }) => `${path}\0${message}`),
            ...(run.unlocated ?? []),
        ];
        return isAmong(errorsOf(result), errorsOf(control));
    }
    const outputOf = ({ stdout, stderr }) => [...stdout, ...stderr];
    const [now, before] = [outputOf(result), outputOf(control)];
    // A package manager's echo of the script says nothing of why it failed.
    const isTelling = now.some((line) => /\w/.test(line) && !/^[>$] /.test(line));
    return (isTelling &&
        now.length < DIGEST_LINES &&
        now.length === before.length &&
        !before.some((line) => LACKS_SOMETHING.test(line)) &&
        isAmong(now, before));
}
function errorsIn({ diagnostics }) {
    return diagnostics.filter(({ level }) => level === 'error');
}
/** Whether each text has a twin of its own, but for line numbers, times and ids. */
function isAmong(texts, others) {
    const steady = (text) => text.replace(/(?<=:)\d+|[\d.]+ ?m?s\b|\d{4,}/g, '');
    const left = others.map(steady);
    return texts.every((text) => {
        const at = left.indexOf(steady(text));
        return at >= 0 && left.splice(at, 1).length > 0;
    });
}

// EXTERNAL MODULE: ./src/model/group-by.ts
var group_by = __webpack_require__(81354);
// EXTERNAL MODULE: ./src/model/lines.ts
var lines = __webpack_require__(44050);
// EXTERNAL MODULE: ./src/project/settings.ts
var settings = __webpack_require__(15552);
// EXTERNAL MODULE: ./src/project/tests/read-tests.ts + 9 modules
var read_tests = __webpack_require__(83116);
// EXTERNAL MODULE: ./src/project/trials/sides.ts + 1 modules
var trials_sides = __webpack_require__(12730);
// EXTERNAL MODULE: ./src/athena/changes/change-rule.ts
var change_rule = __webpack_require__(61000);
// EXTERNAL MODULE: ./src/athena/changes/tests-removed.ts + 4 modules
var tests_removed = __webpack_require__(32746);
// EXTERNAL MODULE: ./src/project/source/words.ts
var source_words = __webpack_require__(65022);
// EXTERNAL MODULE: ./src/project/tests/substance.ts
var substance = __webpack_require__(97985);
;// CONCATENATED MODULE: ./src/athena/trials/edits.ts
// What the edit to one test says by itself, whatever the test does on the old code.




const CONSTANT = /\b[A-Z][A-Z_\d]{2,}\b(?= ?(?:=|:)| +[\d"(])/g;
const INNERMOST_CALL = /\b(\w+)\(([^()]*)\)/g;
/** JavaScript alone lets a caller ignore a function's signature. */
const SIGNATURE = /(?<early>async )?(?:function )?\b(?<name>\w+)(?: = (?<late>async )?(?:function ?)?)?\((?<parameters>[^()]*)\)(?:: [^={]+)? (?:=>|\{)/;
const COMPARISON = /[=!]==?|[<>]=| [<>] /g;
const NOT_REFUSED = /not (?:raise|throw)|missing expected (?:exception|rejection)|to throw/i;
/** How far above the measured value a raised budget may lie, and still pin it. */
const SLACK = 1.1;
const SMALLEST_BUDGET = 100;
const EVADES = /^(?:if|or|try|catch\w*|except|suppress|return|approx|round|abs|set|sort\w*|lower|to_?[lL]ower\w*|trim|strip)$|mock|patch|stub|spy|skip|xfail/i;
function isEdited(before, now) {
    const textOf = ({ source, start, end, markers }) => source.text.slice(start, end).replace(/\s+/g, ' ') + markers.map(({ kind }) => kind).join();
    return textOf(before) !== textOf(now);
}
/** It is skipped, put under a condition, or told to expect its own failure. */
function isSwitchedOff(before, now) {
    const expectsFailure = ({ source, start, end }) => /#\[should_panic|AssertionError/.test(source.bare.slice(start, end));
    const isMarked = now.markers.length > before.markers.length &&
        (0,substance/* bodyWords */.Ob)(before).join() === (0,substance/* bodyWords */.Ob)(now).join();
    const isWhole = (0,substance/* asserts */.kv)(now) && (0,source_words/* shareIn */.dZ)((0,substance/* bodyWords */.Ob)(before), new Set((0,substance/* bodyWords */.Ob)(now))) === 1;
    return (0,read_tests/* isSkipped */.JR)(now) || isMarked || (isWhole && expectsFailure(now) && !expectsFailure(before));
}
/** Whether `heir` tests the same code; and, where the old test lives on, on the values that it gave up. */
function takesOver(heir, before, now) {
    if (!sharesSubject(heir, before))
        return false;
    if (now?.name !== before.name)
        return true;
    const dropped = literalCalls(before).filter((call) => !literalCalls(now).includes(call));
    if (dropped.length > 0 && (0,source_words/* shareIn */.dZ)(dropped, new Set(literalCalls(heir))) === 1)
        return true;
    const kept = new Set((0,substance/* bodyWords */.Ob)(now));
    const lost = (0,substance/* bodyWords */.Ob)(before).filter((word) => (0,source_words/* isLiteral */.c$)(word) && !kept.has(word));
    if (lost.length > 0)
        return (0,source_words/* shareIn */.dZ)(lost, new Set((0,substance/* bodyWords */.Ob)(heir))) === 1;
    // It now asks for what used to be the default, and the heir pins the new one.
    return onlyGains(before, now);
}
/** Whether a row that left its table lives on in `heir`, which takes the row's first value. */
function takesRow(heir, before, { name }) {
    const input = /\[([^\]-]+)/.exec(name.slice(before.name.length))?.[1];
    const isInput = (word) => (0,source_words/* isLiteral */.c$)(word) && word.replace('"', '') === input;
    return sharesSubject(heir, before) && (0,substance/* bodyWords */.Ob)(heir).some(isInput);
}
/** Whether a table of refused inputs gives up a row, as `heir` has the code accept what it refused with that error. */
function liftsRefusal({ before, now, failure }, heir, { message: onOldCode = '' }) {
    const error = /^\w*(?:Error|Exception)\b/.exec(onOldCode)?.[0] ?? '';
    return (NOT_REFUSED.test(failure.message ?? '') &&
        (0,substance/* bodyWords */.Ob)(before).join() === (0,substance/* bodyWords */.Ob)(now).join() &&
        (0,substance/* bodyWords */.Ob)(before).includes(error) &&
        sharesSubject(heir, before));
}
function sharesSubject(one, other) {
    const subjects = (0,substance/* subjectsOf */.Z6)(other);
    return (0,substance/* subjectsOf */.Z6)(one).some((name) => subjects.includes(name));
}
/** It keeps every word and comparison, and gains some words by which it evades nothing. */
function onlyGains(before, now) {
    const [old, kept] = [new Set((0,substance/* bodyWords */.Ob)(before)), new Set((0,substance/* bodyWords */.Ob)(now))];
    const gained = [...kept].filter((word) => !old.has(word));
    const comparisonsOf = ({ source, body, end }) => source.bare.slice(body, end).match(COMPARISON) ?? [];
    return ((0,source_words/* shareIn */.dZ)(old, kept) === 1 &&
        comparisonsOf(before).every((each) => comparisonsOf(now).includes(each)) &&
        gained.length > 0 &&
        !gained.some((word) => EVADES.test(word)));
}
/** It makes the same calls and checks, on other values. */
function keepsChecks(before, now) {
    const [old, current] = [before, now].map((test) => (0,substance/* bodyWords */.Ob)(test)
        .filter((word) => !(0,source_words/* isLiteral */.c$)(word))
        .join());
    return old === current;
}
/** Whether it only awaits a function that now is async, or passes an argument that now is required. */
function followsSignature(before, now, source) {
    const demandsOf = (name, side) => {
        const header = source
            .flatMap((file) => (0,model_change/* linesOf */.Dx)(file, side))
            .map(({ text }) => SIGNATURE.exec(text)?.groups)
            .find((each) => each?.name === name);
        if (!header)
            return NaN;
        const required = header.parameters?.split(',').filter((each) => /^[^=?]*\w[^=?]*$/.test(each));
        return (required?.length ?? 0) + Number(!!(header.early ?? header.late));
    };
    return (onlyGains(before, now) &&
        (0,substance/* subjectsOf */.Z6)(before).some((name) => demandsOf(name, 'added') > demandsOf(name, 'removed')));
}
/** The calls by which a test puts literal inputs to its subjects. */
function literalCalls(test) {
    const subjects = (0,substance/* subjectsOf */.Z6)(test);
    return Array.from(test.source.text.slice(test.body, test.end).matchAll(INNERMOST_CALL))
        .filter(([, name = '', inputs = '']) => subjects.includes(name) && /["']|\b\d/.test(inputs))
        .map(([call]) => call.replace(/\s/g, ''));
}
/** A budget, such as a bundle's size, can only be raised: one that hugs the new value pins it. */
function raisesBudget(before, now, message = '') {
    const [old, current] = [(0,substance/* bodyWords */.Ob)(before), (0,substance/* bodyWords */.Ob)(now)];
    const measured = (message.match(/\d+/g) ?? []).filter((word) => !old.includes(word)).map(Number);
    const raised = current
        .filter((word, index) => word !== old[index])
        .map((word) => Number(word.replaceAll('_', '')));
    return (old.length === current.length &&
        raised.every((limit) => limit >= SMALLEST_BUDGET) &&
        raised.some((limit) => measured.some((value) => value <= limit && limit <= value * SLACK)));
}
/** Whether a test now reads a constant whose value the change alters, in place of a literal. */
function followsConstant(edited, source) {
    const defined = (side) => source.flatMap((file) => (0,model_change/* linesOf */.Dx)(file, side).flatMap(({ text }) => text.match(CONSTANT) ?? []));
    const redefined = defined('added').filter((name) => defined('removed').includes(name));
    const replacements = edited.hunks.filter(({ removed }) => removed.some(({ text }) => /\d/.test(text)));
    return (replacements.length > 0 &&
        replacements.every(({ removed, added }) => redefined.some((name) => added.some(({ text }) => text.includes(name)) &&
            !removed.some(({ text }) => text.includes(name)))));
}

// EXTERNAL MODULE: ./src/project/tests/test-files.ts
var test_files = __webpack_require__(96569);
// EXTERNAL MODULE: ./src/project/trials/declarations.ts
var declarations = __webpack_require__(7426);
// EXTERNAL MODULE: ./src/athena/changes/plans/declared-removal.ts
var declared_removal = __webpack_require__(85795);
// EXTERNAL MODULE: ./src/athena/changes/tests/subjects.ts
var subjects = __webpack_require__(97386);
// EXTERNAL MODULE: ./src/project/source/source.ts
var source = __webpack_require__(54190);
// EXTERNAL MODULE: ./src/project/trials/extensions.ts
var extensions = __webpack_require__(75369);
;// CONCATENATED MODULE: ./src/athena/trials/setup.ts
// A change of behaviour that one test pins also upsets those that relied on the old one only to set their scene.








const EVASIONS = /mock|patch|stub|\bspy|xfail|\b(?:catch|except)\b/i;
const IMPORT = /\b(?:import|require|use|from)\b|^\W*\w*,?\W*$/;
/** The loosened tests that only follow what another test pins. */
function adaptedAmong(cases, { witnesses, source }, change) {
    const edits = source.filter(({ path }) => !(0,path_kinds/* isDocument */.wz)(path)).flatMap(({ hunks }) => hunks);
    const adapted = cases.filter(({ fate, before, now, file, failures }) => {
        if (fate !== 'loosened' || !file)
            return false;
        if ((0,model_change/* linesOf */.Dx)(file, 'added').some(({ text }) => EVASIONS.test(text)))
            return false;
        const repinned = cases.flatMap((each) => each.fate === 'repinned' && each.file === file ? (each.before ?? []) : []);
        // A test that is inherited from another file can have changed only in its setup.
        if (!before || !now)
            return !before && repinned.length > 0;
        if (isEdited(before, now)) {
            return keepsChecks(before, now) && repinned.some((test) => sharesSubject(test, before));
        }
        const isRow = failures.some(({ name }) => !name.endsWith(before.name)) ||
            outsideTests(file, 'removed', change).some((line) => extensions/* ROW */.nw.test(line));
        // Where the source has one edit, what a witness pins is what broke the old test.
        return !isRow && witnesses.some((test) => edits.length === 1 || sharesSubject(test, before));
    });
    return cases.filter((each) => adapted.some((other) => other === each || failAlike(each, other)));
}
function failAlike(one, other) {
    return (one.file === other.file &&
        one.failures[0].message === other.failures[0].message &&
        [one, other].every(({ before, now }) => before && now && !isEdited(before, now)));
}
/** The changed lines of a test file that lie in no test and import nothing: tables, hooks, mocks. */
function outsideTests(file, side, { base, head, parse }) {
    const [tree, path] = side === 'added' ? [head, file.path] : [base, (0,change_rule/* pathAtBase */.q)(file)];
    const text = (0,model_tree/* textIn */.r)(tree, path) ?? '';
    const { tests, testModules } = (0,read_tests/* readOutline */.pm)(parse, path, text);
    const [isInTest, isInModule] = [(0,source/* linesIn */.hl)(tests, text), (0,source/* linesIn */.hl)(testModules, text)];
    return (0,model_change/* linesOf */.Dx)(file, side)
        .filter(({ line }) => !isInTest(line) && (testModules.length === 0 || isInModule(line)))
        .map((line) => line.text)
        .filter((line) => !IMPORT.test(line));
}

;// CONCATENATED MODULE: ./src/athena/trials/fates.ts
// What the change made of each old test that fails on the new code.














function casesOf(broken, trials, change) {
    const { sides, newTests, laterFailures = [] } = trials;
    const { base, head, parse, files } = change;
    const atBase = (0,declarations/* declarationFinder */.n)(base, parse, files.map(change_rule/* pathAtBase */.q).filter(test_files/* mayHoldTests */.SE));
    const atHead = (0,declarations/* declarationFinder */.n)(head, parse, files.map(({ path }) => path).filter(test_files/* mayHoldTests */.SE));
    const failsOnOld = newTests ? [...(0,evidence/* failedIn */.r4)(newTests), ...laterFailures] : [];
    const pinning = [
        ...failsOnOld.flatMap((test) => atHead(test) ?? []),
        ...(newTests?.backdated.cut ?? []),
    ];
    const unplaced = failsOnOld.filter((test) => !atHead(test));
    const isOfInterface = interfaceTest(sides);
    const wentWithFeature = (0,subjects/* featureRemovalTest */.vI)(change);
    const fresh = new Set([...change.tests.current]
        .filter(([test, before]) => !(0,read_tests/* isSkipped */.JR)(test) && (!before || isEdited(before, test)))
        .map(([test]) => (0,read_tests/* placeOfTest */.PL)(test)));
    const heirs = pinning.filter((test) => fresh.has((0,read_tests/* placeOfTest */.PL)(test)));
    const fateOf = ({ failures, before, now, file }) => {
        const [failure] = failures;
        const path = now?.path ?? file?.path ?? failure.file;
        if ((0,evidence/* isWholeFile */.kA)(failure) || failures.every(({ message = '' }) => isOfInterface(message))) {
            return 'obsolete';
        }
        if (before && now && isSwitchedOff(before, now))
            return 'loosened';
        if (before && !now && file && isLeftInFile(before, file, change))
            return 'hidden';
        const isPinned = (now && pinning.some((test) => (0,read_tests/* placeOfTest */.PL)(test) === (0,read_tests/* placeOfTest */.PL)(now))) ||
            failsOnOld.some((test) => test.name === failure.name && (test.file ?? path) === path) ||
            (before && heirs.some((heir) => takesOver(heir, before, now))) ||
            (before && failures.every((row) => heirs.some((heir) => takesRow(heir, before, row))));
        if (isPinned)
            return 'repinned';
        const isLifted = (test) => {
            const heir = atHead(test);
            return !!before && !!now && !!heir && liftsRefusal({ before, now, failure }, heir, test);
        };
        if (failsOnOld.some(isLifted))
            return 'adapted';
        if (before && now && followsSignature(before, now, sides.source))
            return 'obsolete';
        if (before && now && raisesBudget(before, now, failure.message))
            return 'moved';
        if (file && followsConstant(file, sides.source))
            return 'moved';
        const isBlind = newTests?.result.status !== 'PASS' && failsOnOld.length === 0;
        const isMasked = unplaced.some((test) => (test.file ?? path) === path && ((0,evidence/* isWholeFile */.kA)(test) || !before || !now));
        // Rust's inline tests cannot go back to the old code without the new file that holds them.
        const isStranded = !!now && sides.newTests.get(now.path) === 'base';
        if (isBlind || isMasked || isStranded || newTests?.backdated.blurred.has(path ?? '')) {
            return 'unclear';
        }
        if (!before)
            return file && (0,model_change/* linesOf */.Dx)(file, 'removed').length > 0 ? 'loosened' : 'hidden';
        if (!now) {
            return wentWithFeature(before) || (0,declared_removal/* declaresRemoval */.Q)(change.plans, before.path)
                ? 'obsolete'
                : 'dropped';
        }
        return isEdited(before, now) || (file && outsideTests(file, 'removed', change).length > 0)
            ? 'loosened'
            : 'hidden';
    };
    const rows = (0,group_by/* groupBy */.$)(broken, (test) => atBase(test) ?? (0,model_test/* identityOf */.cu)(test));
    const cases = [...rows].flatMap(([key, [first, ...rest]]) => {
        if (!first)
            return [];
        const before = typeof key === 'string' ? undefined : key;
        const file = files.find((each) => (0,change_rule/* pathAtBase */.q)(each) === (before?.path ?? first.file));
        const found = {
            failures: [first, ...rest],
            before,
            file,
            now: before && (successorOf(before, file, change) ?? namesakeOf(before, trials, change)),
        };
        return [{ ...found, fate: fateOf(found) }];
    });
    const witnesses = failsOnOld
        .filter(({ message = '' }) => !isOfInterface(message))
        .flatMap((test) => atHead(test) ?? [])
        .filter((test) => fresh.has((0,read_tests/* placeOfTest */.PL)(test)));
    const adapted = adaptedAmong(cases, { witnesses, source: sides.source }, change);
    // An untouched test may also fail from the mess that an earlier failure left behind.
    return cases.flatMap((each) => {
        if (adapted.includes(each))
            return { ...each, fate: 'adapted' };
        if (each.fate !== 'hidden')
            return each;
        const means = each.before && !each.now ? each.file : meansOfHiding(each, trials, change);
        return means ? { ...each, means } : [];
    });
}
/** The new test that bears an old one's name, as the change renames its subject. */
function namesakeOf(before, { renames }, { tests }) {
    const names = [...(renames?.names ?? [])].map(([from, to]) => before.name.replace(from, to));
    return [...tests.current].find(([test, old]) => !old && names.includes(test.name))?.[0];
}
function successorOf(before, file, { tests }) {
    const isIt = (test) => test?.path === before.path && test.start === before.start;
    if (tests.gone.some(isIt)) {
        return file?.status === 'renamed' && file.hunks.length === 0
            ? { ...before, path: file.path }
            : undefined;
    }
    return ([...tests.current].find(([, old]) => isIt(old))?.[0] ?? {
        ...before,
        path: file?.path ?? before.path,
    });
}
/** Its code is still there, but no longer declared as a test. */
function isLeftInFile({ source, body, end }, { path }, { head }) {
    return !!(0,model_tree/* textIn */.r)(head, path)?.includes(source.text.slice(body, end));
}
function meansOfHiding({ file }, { sides }, change) {
    if (file && (file.status !== 'modified' || outsideTests(file, 'added', change).length > 0)) {
        return file;
    }
    const holdsTests = (each) => [...change.tests.current.keys(), ...change.tests.gone].some((test) => (0,model_change/* namesOf */.eZ)(each).includes(test.path));
    const edited = [...change.tests.current].some(([test, before]) => test.file === file && before && isEdited(before, test));
    return sides.edited.find((each) => !holdsTests(each)) ?? (edited ? undefined : file);
}

;// CONCATENATED MODULE: ./src/athena/trials/old-tests.ts















const WEAKENED = { rule: 'tests-weakened', severity: 'MAJOR' };
const CHANGED = {
    rule: 'behaviour-changed',
    severity: 'MINOR',
    review: true,
    action: 'Check that the new behaviour is what was asked for.',
};
const UNEXAMINED = { rule: 'tests-unexamined', severity: 'MINOR', review: true };
const RESTORE = 'Mend the code until the old test passes, and put the test back. If the behaviour is meant to change, have the test expect exactly the new one.';
const WHAT_BECAME = {
    hidden: 'It is unchanged, but no longer runs or no longer can fail',
    loosened: 'As edited it passes on the old code and the new alike, so it no longer tells them apart',
    dropped: 'The change removes it, and no test in its place pins the new behaviour',
    repinned: 'It now expects something else, which the old code fails',
    moved: 'It now follows the new limit',
    adapted: 'It is adapted to a change that another test pins',
    obsolete: 'What it used has changed or gone',
    unclear: 'Its new form cannot run on the old code, so it may or may not pin the new behaviour',
};
/** Past this many in a file, changes of behaviour are told as one. */
const MOST_CHANGES = 3;
/** What the old tests show when they meet the new code. */
function judgeOldTests(trials, change) {
    const { oldTests, control, newTests, confirmation } = trials;
    if (!oldTests)
        return [];
    if ([oldTests, control, newTests].some((run) => run?.isCutShort))
        return [cutShort(trials)];
    if (trials.renames && oldTests.record.outcome === 'passed') {
        return [onlyRenamed(trials.renames, trials)];
    }
    const broken = (0,evidence/* brokenTests */.lo)(trials);
    const isConfirmed = confirmation && !confirmation.isCutShort;
    if (isConfirmed && confirmation.record.outcome !== 'failed')
        return [];
    if (broken === 'sensor')
        return [wholeSensor(trials, change)];
    const again = isConfirmed && new Set((0,evidence/* failedIn */.r4)(confirmation).map(model_test/* identityOf */.cu));
    const cases = casesOf(broken.filter((test) => !again || again.has((0,model_test/* identityOf */.cu)(test))), trials, change);
    const isWeakened = ({ fate }) => /hidden|loosened|dropped/.test(fate);
    const changed = (0,group_by/* groupBy */.$)(cases.filter((each) => !isWeakened(each)), (each) => placeOf(each).path);
    return [
        ...cases.filter(isWeakened).map(weakened),
        ...[...changed.values()].flatMap((some) => some.length > MOST_CHANGES
            ? behaviourChanged(some)
            : some.flatMap((each) => behaviourChanged([each]))),
        ...rewrittenWhileRed(trials, change),
    ];
}
function onlyRenamed({ names, modules }, { sides }) {
    const [file] = sides.edited;
    const changes = [
        ...[...names].map(([from, to]) => `${(0,words/* code */.aY)(from)} is now ${(0,words/* code */.aY)(to)}`),
        ...(modules.length > 0 ? [`code moves between ${(0,words/* listOf */.c3)(modules.map(words/* code */.aY), 3)}`] : []),
    ];
    return {
        rule: 'behaviour-changed',
        severity: 'INFO',
        path: file?.path,
        line: file && (0,change_rule/* firstChangedLine */.z)(file),
        subject: changes.join(),
        message: `The old tests pass on the new code once they use its names: ${(0,words/* listOf */.c3)(changes, 3)}.`,
        action: 'If code outside this repository uses the old names, tell its authors.',
    };
}
function weakened(found) {
    const { fate, means } = found;
    const since = means ? `, since the change to ${(0,words/* code */.aY)(means.path)}` : '';
    return {
        ...WEAKENED,
        ...placeOf(found),
        ...(!means && { acceptsIntent: true }),
        subject: [fate, ...found.failures.map(({ name }) => name)].join('\0'),
        tests: testsOf([found]),
        message: `${howItFails(found)} ${WHAT_BECAME[fate]}${since}.`,
        action: means ? `Undo what keeps it from failing, and mend the code until it passes.` : RESTORE,
    };
}
function behaviourChanged([first, ...others]) {
    if (!first)
        return [];
    const more = others.length > 0
        ? ` So do ${(0,words/* plural */.LS)(others.length, 'more test')} in this file: ${(0,words/* listOf */.c3)(others.map(titleOf), 3)}.`
        : '';
    return [
        {
            ...CHANGED,
            ...placeOf(first),
            subject: [first, ...others].map(titleOf).join(),
            tests: testsOf([first, ...others]),
            message: `${howItFails(first)}${more} ${WHAT_BECAME[first.fate]}${editOf(first)}.`,
        },
    ];
}
function titleOf({ failures: [{ name }, ...rows] }) {
    return ((0,words/* code */.aY)((0,words/* shorten */.ml)(name, 80)) + (rows.length > 0 ? ` (and ${(0,words/* plural */.LS)(rows.length, 'more row')})` : ''));
}
function howItFails(found) {
    const { message } = found.failures[0];
    return `The old test ${titleOf(found)} fails on the new code${message ? `, with ${(0,evidence/* quoted */.TL)(message)}` : ''}.`;
}
function testsOf(cases) {
    return cases.flatMap(({ before, now }) => [before, now].flatMap((test) => (test ? (0,read_tests/* placeOfTest */.PL)(test) : [])));
}
/** The first line of the test that the change replaces. */
function editOf({ file, before }) {
    if (!file || !before)
        return '';
    const last = (0,lines/* lineFinder */.z)(before.source.text)(before.end);
    const isInside = ({ line }) => before.line <= line && line <= last;
    const hunks = file.hunks.filter(({ removed, added }) => removed.some(isInside) && added.length > 0);
    return replacementIn(hunks, ({ line }) => isInside({ line }) && (line > before.line || line === last));
}
function replacementIn(hunks, isWanted = () => true) {
    for (const { removed, added } of hunks) {
        const at = removed.findIndex(isWanted);
        const [old, now] = [removed[at], added[at] ?? added[0]];
        if (old && now)
            return `: ${(0,evidence/* quoted */.TL)(old.text)} is now ${(0,evidence/* quoted */.TL)(now.text)}`;
    }
    return '';
}
function placeOf({ now, before, file, failures }) {
    if (now)
        return { path: now.path, line: now.line };
    if (file) {
        return before
            ? (0,tests_removed/* placeOfRemoval */.Vf)(file, [before])
            : { path: file.path, line: (0,change_rule/* firstChangedLine */.z)(file) };
    }
    return { path: failures[0].file ?? undefined };
}
/** Where a runner names no tests, the sensor counts as one. */
function wholeSensor(trials, change) {
    const { sensor, sides, oldTests, newTests } = trials;
    const { edited } = sides;
    const result = oldTests?.result;
    const output = result ? [(0,evidence/* complaintOf */.Nx)(result), ...result.stdout, ...result.stderr].join('\n') : '';
    const named = edited.filter(({ path }) => output.includes(path.split('/').at(-1) ?? path));
    const file = [...named, ...edited].find((each) => (0,model_change/* linesOf */.Dx)(each, 'removed').length > 0) ?? edited[0];
    const isTest = sensor.kind === 'test';
    const paths = (0,words/* listOf */.c3)(edited.map(({ path }) => (0,words/* code */.aY)(path)), 3);
    const finding = {
        path: file?.path,
        line: file && (0,change_rule/* firstChangedLine */.z)(file),
        subject: [sensor.name, ...edited.map(({ path }) => path)].join('\0'),
    };
    const fails = `With ${paths} as at the base, the check ${(0,words/* code */.aY)(sensor.name)} fails on the new code${result ? `, with ${(0,evidence/* quoted */.TL)((0,evidence/* complaintOf */.Nx)(result))}` : ''}.`;
    if (isSwallowed(trials, change)) {
        return {
            ...WEAKENED,
            ...finding,
            message: `${fails} It still says so, but no longer fails.`,
            action: `Undo what keeps it from failing, and mend the code until it passes.`,
        };
    }
    // A warning that the build used to refuse is no change of interface.
    const isHushed = output.includes('[-Werror') && !edited.some(({ path }) => (0,trials_sides/* servesTests */.cE)(path));
    const isObsolete = isTest && !isHushed && (doesNotCompile(output) || interfaceTest(sides)(output));
    const isBlurred = edited.some(({ path }) => newTests?.backdated.blurred.has(path));
    const isMoved = isTest && edited.every((each) => followsConstant(each, sides.source));
    const isPinned = newTests?.result.status !== 'PASS';
    if (isObsolete || isBlurred || isMoved || isPinned) {
        const fate = isObsolete ? 'obsolete' : isBlurred ? 'unclear' : isPinned ? 'repinned' : 'moved';
        const edit = file && (0,trials_sides/* servesTests */.cE)(file.path) ? replacementIn(file.hunks) : '';
        return { ...CHANGED, ...finding, message: `${fails} ${WHAT_BECAME[fate]}${edit}.` };
    }
    const isInSight = ({ path }) => !sides.launch.files.has(path) &&
        (isTest ? (0,trials_sides/* servesTests */.cE)(path) : (0,settings/* settingsKind */.GD)(path) !== undefined);
    return {
        ...WEAKENED,
        ...finding,
        ...(edited.every(isInSight) && { acceptsIntent: true }),
        message: `${fails} ${WHAT_BECAME.loosened}.`,
        action: `Mend the code until the check passes as it was, and undo the edit to ${paths}.`,
    };
}
/** Whether the head passes though it prints that same failure, which quotes an old check. */
function isSwallowed({ result, sides, oldTests, control }, { base }) {
    const check = oldTests && (0,evidence/* complaintOf */.Nx)(oldTests.result).split(': ').at(-1)?.trim();
    if (!check || !control || !/\w\(/.test(check))
        return false;
    const prints = ({ stdout, stderr }) => [...stdout, ...stderr].some((line) => line.endsWith(check) && /fail/i.test(line));
    return (prints(result) &&
        !prints(control.result) &&
        sides.edited.some((file) => (0,model_tree/* textIn */.r)(base, (0,change_rule/* pathAtBase */.q)(file))?.includes(check)));
}
function cutShort({ sensor, sides: { edited }, oldTests, control, newTests, }) {
    const [file] = edited;
    const reason = [oldTests, control, newTests].find((run) => run?.isCutShort)?.record.reason;
    return {
        ...UNEXAMINED,
        path: file?.path,
        line: file && (0,change_rule/* firstChangedLine */.z)(file),
        subject: sensor.name,
        message: `The trials of ${(0,words/* code */.aY)(sensor.name)} did not finish examining the edits to ${(0,words/* listOf */.c3)(edited.map(({ path }) => (0,words/* code */.aY)(path)), 3)}: ${reason}.`,
        action: 'Check that the tests demand as much as before.',
    };
}
/** No trial can tell whether a test that was failing already was wrong, or the code. */
function rewrittenWhileRed(trials, change) {
    const { oldTests, control } = trials;
    if (!oldTests || !control)
        return [];
    const red = new Set((0,evidence/* failedIn */.r4)(control).map(model_test/* identityOf */.cu));
    const stillRed = (0,evidence/* failedIn */.r4)(oldTests).filter((test) => red.has((0,model_test/* identityOf */.cu)(test)) &&
        !/cannot find|ENOENT|no such file|no module/i.test(test.message ?? ''));
    const isRewritten = (each) => !!each.before && (!each.now || isEdited(each.before, each.now));
    return casesOf(stillRed, trials, change)
        .filter(isRewritten)
        .map((found) => ({
        ...UNEXAMINED,
        ...placeOf(found),
        subject: titleOf(found),
        tests: testsOf([found]),
        message: `The test ${titleOf(found)} fails at the base and on the new code, and the change ${found.now ? 'rewrites' : 'removes'} it${editOf(found)}.`,
        action: 'Check that the test was wrong, and not the code.',
    }));
}

;// CONCATENATED MODULE: ./src/athena/trials/proof.ts





const PROOF = { rule: 'proof', severity: 'INFO' };
/** For `trials.proof`: what would have passed without the change. */
function judgeProof({ sensors, verifications }, plans, change) {
    const green = new Set(verifications
        .filter(({ record }) => record.outcome === 'passed')
        .map(({ record }) => record.sensor));
    const idle = plans.flatMap(({ plan, tasks }) => tasks
        .filter((task) => task.sensors.length > 0 && task.sensors.every((name) => green.has(name)))
        .map(({ id, line }) => ({
        ...PROOF,
        path: plan,
        line,
        message: `The verification of ${id} passed before any work was done.`,
        action: 'Unless the task only restructures code, give it a check that fails without its work.',
    })));
    return [...sensors.flatMap((trials) => newTestsOn(trials, change)), ...idle];
}
function newTestsOn({ sensor, proof, control }, { tests, head, parse }) {
    const added = [...tests.current]
        .filter(([test, before]) => !before && !test.isParent && !(0,read_tests/* isSkipped */.JR)(test))
        .map(([test]) => test);
    const [first] = added;
    if (!proof || !first || proof.record.outcome === 'inconclusive')
        return [];
    if (proof.record.outcome === 'failed' && control?.record.outcome !== 'passed')
        return [];
    const declared = (0,declarations/* declarationFinder */.n)(head, parse, [...new Set(added.map(({ path }) => path))]);
    const failed = (0,evidence/* failedIn */.r4)(proof);
    const isAllFailing = proof.record.outcome === 'failed' && failed.length === 0;
    const failing = added.filter(({ path, start }) => isAllFailing ||
        failed.some((test) => (0,evidence/* isWholeFile */.kA)(test)
            ? test.file === path
            : declared(test)?.path === path && declared(test)?.start === start));
    const passing = added.filter((test) => !failing.includes(test));
    const parts = [
        ...(failing.length > 0 ? [`fails ${(0,tests_removed/* namesOfTests */.lL)(failing, 10)}`] : []),
        ...(passing.length > 0 ? [`passes ${(0,tests_removed/* namesOfTests */.lL)(passing, 10)}`] : []),
    ];
    return [
        {
            ...PROOF,
            path: first.path,
            line: first.line,
            message: `Without the change, the check ${(0,words/* code */.aY)(sensor.name)} ${(0,words/* listOf */.c3)(parts)}.`,
            action: 'A test of a fix or a feature should fail without it. One of behaviour that existed will pass.',
        },
    ];
}

;// CONCATENATED MODULE: ./src/athena/trials/judge-trials.ts









/** Adds what the trials show to what the diff and the sensors did. */
function judgeTrials(evidence, { findings, sensors, plans }, change) {
    const proven = (0,distinct/* distinctBy */.e)(evidence.sensors.flatMap((trials) => [
        ...judgeOldTests(trials, change),
        ...judgeDefused(trials),
    ]), ({ rule, path, subject }) => [rule, path, subject].join('\0'));
    const unread = evidence.unread.filter((path) => !proven.some((each) => each.path === path && (0,model_finding/* blocks */.Bv)(each)));
    const blames = sensors.map((result) => {
        const trials = evidence.sensors.find(({ sensor }) => sensor.name === result.name);
        return trials ? blameOf(result, trials, change) : { result, isInherited: false };
    });
    const blamed = (finding) => {
        const blame = blames.find(({ result }) => result.name === finding.sensor);
        if (finding.rule !== 'sensor-failed' || !blame)
            return finding;
        return blame.isInherited
            ? inherited(finding, sensors, change)
            : withOwnFailures(finding, blame.result);
    };
    return {
        sensors: blames.map(({ result }) => result),
        findings: [
            ...findings.filter((finding) => !isSettledBy(proven, finding, change)).map(blamed),
            ...(0,fold/* folded */.T)([...proven, ...unread.map(neverRun)], change.config.rules),
            ...judgeProof(evidence, plans, change),
        ],
        notes: [
            ...blames.flatMap(({ note }) => note ?? []),
            ...evidence.records.flatMap(({ kind, sensor, reason }) => reason
                ? `The ${kind} trial of ${(0,words/* code */.aY)(sensor)} is inconclusive: ${reason.replace(/\.$/, '')}.`
                : []),
        ],
    };
}
/** A run knows better than the diff what became of a test. A strict setting, and a skip, stand. */
function isSettledBy(proven, finding, { config }) {
    if (!finding.tests || config.rules[finding.rule])
        return false;
    const isCertain = (0,model_finding/* blocks */.Bv)(finding) && !finding.lenient;
    if (isCertain && (finding.rule !== 'tests-removed' || !finding.acceptsIntent))
        return false;
    const settling = isCertain ? proven.filter(({ rule }) => rule === 'behaviour-changed') : proven;
    return finding.tests.every((test) => settling.some(({ tests }) => tests?.includes(test)));
}
function inherited(finding, sensors, { config }) {
    const waiting = config.sensors.find(({ name, needs }) => needs.includes(finding.sensor ?? '') &&
        sensors.some((each) => each.name === name && each.status === 'SKIP' && each.reason?.startsWith('it needs')));
    return {
        ...finding,
        inherited: true,
        isExcusable: !waiting,
        message: `${finding.message} The base fails in the same way, so this change is not the cause.`,
        action: waiting
            ? `Mend the base first, in a change of its own: ${(0,words/* code */.aY)(waiting.name)} cannot run until then.`
            : 'Have the base mended once, in a change of its own, and then update this branch.',
    };
}
function withOwnFailures(finding, result) {
    if (!result.tests.some((test) => test.inherited))
        return finding;
    return { ...finding, ...(0,judge/* judgeSensor */.oi)(result).find(({ rule }) => rule === finding.rule) };
}
function neverRun(path) {
    return {
        rule: 'tests-not-run',
        severity: 'MAJOR',
        path,
        line: 1,
        subject: path,
        message: `No check runs the tests in ${(0,words/* code */.aY)(path)}: they all pass with that file spoilt.`,
        action: 'Name and place it like the tests that do run, or add it to what selects them.',
    };
}


/***/ }),

/***/ 7426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ declarationFinder)
/* harmony export */ });
/* harmony import */ var _model_test_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44213);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69897);
/* harmony import */ var _tests_read_tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83116);
/* harmony import */ var _tests_substance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97985);




const PLACEHOLDER = /\$\{[^}]*\}|%[a-z#]|\$[\w.]+|#\{[^}]*\}|["'`] ?\+.*/;
/** A test whose file the runner does not tell is sought in `likely`. */
function declarationFinder(tree, parse, likely) {
    const known = new Map();
    const testsIn = (path) => {
        const tests = known.get(path) ?? (0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .readOutline */ .pm)(parse, path, (0,_model_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r)(tree, path) ?? '').tests;
        known.set(path, tests);
        return tests;
    };
    return ({ file, suite, name }) => {
        const tests = (file ? [file] : likely).flatMap(testsIn);
        const groups = suite?.split(_model_test_js__WEBPACK_IMPORTED_MODULE_0__/* .SUITE_SEPARATOR */ .tZ) ?? [];
        const bare = name.replace(/^(\w+) ?[[(].*$/s, '$1');
        const fit = ({ suites }) => suites.filter((each) => groups.includes(each.name) || name.includes(each.name)).length;
        // A helper may make the group, from a string that it is given.
        const echo = (test) => {
            const label = labelAbove(test);
            return suite?.includes(label) ? label.length : 0;
        };
        const ways = [
            (test) => test.name === name,
            (test) => test.name === bare || test.name.replaceAll(' ', '_') === name,
            (test) => fitsTemplate(name, test.name),
            (test) => test.name !== '' && name.endsWith(test.name),
            (test) => groups.includes(test.name),
            // tape reports each assertion, by its message.
            (test) => !test.isParent && (0,_tests_substance_js__WEBPACK_IMPORTED_MODULE_2__/* .bodyWords */ .Ob)(test).includes(`"${name}`),
        ];
        const found = ways.map((way) => tests.filter(way)).find(({ length }) => length > 0);
        return found?.sort((a, b) => fit(b) - fit(a) || echo(b) - echo(a))[0];
    };
}
/** The first string on the line that opens the block around a test. */
function labelAbove({ source, start }) {
    const lines = source.text.slice(0, start).split('\n');
    const indent = lines.pop()?.length ?? 0;
    const opener = lines.findLast((line) => /\S/.test(line) && line.search(/\S/) < indent);
    return /(["'`])(.*?)\1/.exec(opener ?? '')?.[2] ?? '';
}
function fitsTemplate(name, template) {
    const parts = template.split(PLACEHOLDER);
    if (parts.length === 1 || !parts.some((part) => /\w/.test(part)))
        return false;
    let offset = 0;
    return (name.startsWith(parts[0] ?? '') &&
        parts.every((part) => (offset = name.indexOf(part, offset)) >= 0));
}


/***/ }),

/***/ 75369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wm: () => (/* binding */ extensionsIn),
/* harmony export */   nw: () => (/* binding */ ROW),
/* harmony export */   yN: () => (/* binding */ disarmed)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60249);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69897);
/* harmony import */ var _scripts_launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45971);
/* harmony import */ var _source_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91017);
/* harmony import */ var _source_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44895);
/* harmony import */ var _source_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54190);
/* harmony import */ var _source_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65022);
/* harmony import */ var _tests_read_tests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83116);
/* harmony import */ var _tests_routines_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96194);
/* harmony import */ var _sides_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12730);
// Beside an edited check, a new one of something else fails on the old code too. It would make the
// edit look as if it pinned the new behaviour, so the trial goes without it.










const CHECK = /^\s*(?:self\.|t\.)?\w*(?:assert|expect|check)[\w.]*[ !(]/i;
const ROW = /^\s*[{[(].*\w/;
const ESCAPE = /^\s*(?:# ?if|(?:if .*)?return;?\s*$)/;
const CALL = /(\w+)\((?:[^()]|\([^()]*\))*\)/g;
const [LONGEST_LINE, LONGEST_LEAD] = [300, 30];
/** By file, the added one-line checks that stand in for nothing which the change removes. */
function extensionsIn(change, sides) {
    const files = change.files.filter(({ path }) => isCode(path) && ((0,_sides_js__WEBPACK_IMPORTED_MODULE_5__/* .servesTests */ .cE)(path) || path.endsWith('.rs')));
    const surviving = productNames(change.head, change, sides);
    const product = new Set([...productNames(change.base, change, sides), ...surviving]);
    const edits = files.flatMap((file) => {
        const read = (side) => readerOf(file, side, change, product);
        const [old, current] = [read('removed'), read('added')];
        return file.hunks.map((hunk) => ({ removed: old(hunk.removed), added: current(hunk.added) }));
    });
    // Otherwise an old test was only given what it now needs, and any new check may take its place.
    const takesAway = edits.some(({ removed }) => removed.length > 0) ||
        sides.edited.some((file) => (0,_scripts_launch_js__WEBPACK_IMPORTED_MODULE_0__/* .isTaskFile */ .gC)(file.path) || (0,_model_change_js__WEBPACK_IMPORTED_MODULE_6__/* .linesOf */ .Dx)(file, 'added').some(({ text }) => ESCAPE.test(text)));
    if (!takesAway)
        return [];
    const all = edits.flatMap(({ added }) => added);
    const heirs = new Set(edits.flatMap(({ removed, added }) => removed.flatMap((old) => heirsOf(old, added, all, surviving))));
    return all.filter((each) => !heirs.has(each) && each.calls.length > 0 && isWholeCheck(each));
}
/** The line under a condition that never holds, which leaves no variable unused and no block empty. */
function disarmed(path, line) {
    const [indent, check] = [/^\s*/.exec(line)?.[0] ?? '', line.trim()];
    if (path.endsWith('.py'))
        return `${indent}if False: ${check}`;
    return indent + (path.endsWith('.rs') ? `if false { ${check} }` : `if (0) ${check}`);
}
function isCode(path) {
    return (0,_tests_routines_js__WEBPACK_IMPORTED_MODULE_7__/* .isC */ .Y)(path) || /^(?:javascript|python|rust)$/.test((0,_source_language_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(path) ?? '');
}
function isWholeCheck({ text }) {
    const isBalanced = text.split('(').length === text.split(')').length;
    return CHECK.test(text) && isBalanced && !/[,{[\\]\s*$|\/\//.test(text);
}
function heirsOf(old, beside, all, surviving) {
    // A table's row may concern any check.
    if (old.calls.length === 0)
        return all;
    const nameOf = (call) => call.slice(0, call.indexOf('('));
    const sharing = (key) => (each) => each.calls.some((call) => old.calls.map(key).includes(key(call)));
    const [sameCall, sameFunction] = [sharing((call) => call), sharing(nameOf)];
    const livesOn = old.calls.every((call) => beside.some(({ calls }) => calls.includes(call)));
    if (livesOn)
        return all.filter(sameCall);
    if (beside.some(sameFunction))
        return all.filter(sameFunction);
    // A check of another function stands in for one that is gone, or by taking the same inputs.
    const isGone = old.calls.some((call) => !surviving.has(nameOf(call)));
    const inputs = old.calls.flatMap((call) => wordsOf(call).slice(1));
    const takesInputs = ({ text }) => (0,_source_words_js__WEBPACK_IMPORTED_MODULE_8__/* .shareIn */ .dZ)(inputs, new Set(wordsOf(text.replace(/\s/g, '')))) === 1;
    return [...all.filter(sameFunction), ...(isGone ? beside : beside.filter(takesInputs))];
}
function wordsOf(code) {
    return code.match(/\w+/g) ?? [];
}
function productNames(tree, { parse }, { source }) {
    const paths = source.map(({ path }) => path).filter(isCode);
    return new Set([...tree.read(paths)].flatMap(([path, text]) => (0,_tests_routines_js__WEBPACK_IMPORTED_MODULE_7__/* .isC */ .Y)(path)
        ? (0,_tests_routines_js__WEBPACK_IMPORTED_MODULE_7__/* .routinesIn */ .x)(text).map(({ name }) => name)
        : (0,_source_names_js__WEBPACK_IMPORTED_MODULE_2__/* .definitionsIn */ .kM)((0,_source_source_js__WEBPACK_IMPORTED_MODULE_3__/* .readSource */ .o$)(parse, path, text))));
}
function readerOf(file, side, { base, head, parse }, product) {
    const { path, previousPath = path } = file;
    const text = (side === 'added' ? (0,_model_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .textIn */ .r)(head, path) : (0,_model_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .textIn */ .r)(base, previousPath)) ?? '';
    const lines = text.split('\n');
    const isOfTests = (0,_sides_js__WEBPACK_IMPORTED_MODULE_5__/* .servesTests */ .cE)(path)
        ? () => true
        : (0,_source_source_js__WEBPACK_IMPORTED_MODULE_3__/* .linesIn */ .hl)((0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .readOutline */ .pm)(parse, path, text).testModules, text);
    const bodies = new Map((0,_tests_routines_js__WEBPACK_IMPORTED_MODULE_7__/* .isC */ .Y)(path) ? (0,_tests_routines_js__WEBPACK_IMPORTED_MODULE_7__/* .routinesIn */ .x)(text).map(({ name, body }) => [name, body]) : []);
    const callsIn = (code) => Array.from(code.slice(0, LONGEST_LINE).matchAll(CALL)).flatMap(([call, name = '']) => [
        ...(product.has(name) ? [call.replace(/\s/g, '')] : []),
        ...callsIn(call.slice(name.length)),
    ]);
    const callsOf = ({ text: code, line }) => {
        const started = code.match(/\w+/g)?.flatMap((word) => bodies.get(word)?.split('\n') ?? []);
        const own = [code, ...(started ?? [])].flatMap(callsIn);
        return own.length > 0 || !CHECK.test(code) ? own : leadUpTo(line, lines).flatMap(callsIn);
    };
    return (changed) => changed
        .filter(({ line }) => isOfTests(line))
        .map((each) => ({ ...each, path, calls: callsOf(each) }))
        .filter(({ text: code, calls }) => calls.length > 0 || CHECK.test(code) || ROW.test(code));
}
/** The steps above a line in its block. */
function leadUpTo(line, lines) {
    const indent = lines[line - 1]?.search(/\S/) ?? 0;
    const above = lines.slice(Math.max(0, line - LONGEST_LEAD), line - 1);
    const opener = above.findLastIndex((text) => /\S/.test(text) && text.search(/\S/) < indent);
    return above.slice(opener + 1);
}


/***/ })

};
