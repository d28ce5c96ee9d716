export const id = 221;
export const ids = [221];
export const modules = {

/***/ 74221:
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
// EXTERNAL MODULE: ./src/model/test.ts
var model_test = __webpack_require__(44213);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(60249);
// EXTERNAL MODULE: ./src/model/tree.ts
var model_tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/project/manifests/declared.ts + 6 modules
var declared = __webpack_require__(24803);
// EXTERNAL MODULE: ./src/project/manifests/kinds.ts
var kinds = __webpack_require__(31135);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(26948);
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

// EXTERNAL MODULE: ./src/project/trials/evidence.ts
var evidence = __webpack_require__(8482);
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
// EXTERNAL MODULE: ./src/project/tests/read-tests.ts + 8 modules
var read_tests = __webpack_require__(10620);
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
/** How far above the measured value a raised budget may lie, and still pin it. */
const SLACK = 1.1;
const SMALLEST_BUDGET = 100;
const EVADES = /^(?:if|or|try|catch\w*|except|suppress|return|approx|round|abs|sort\w*|lower|to_?[lL]ower\w*|trim|strip)$|mock|patch|stub|spy|skip|xfail/i;
function isEdited(before, now) {
    const textOf = ({ source, start, end, markers }) => source.text.slice(start, end).replace(/\s+/g, ' ') + markers.map(({ kind }) => kind).join();
    return textOf(before) !== textOf(now);
}
/** It is skipped, put under a condition, or told to expect its own failure. */
function isSwitchedOff(before, now) {
    const expectsFailure = ({ source, start, end }) => /#\[should_panic|AssertionError/.test(source.bare.slice(start, end));
    const isMarked = now.markers.length > before.markers.length &&
        (0,substance/* bodyWords */.Ob)(before).join() === (0,substance/* bodyWords */.Ob)(now).join();
    const keepsChecks = (0,substance/* asserts */.kv)(now) && (0,source_words/* shareIn */.dZ)((0,substance/* bodyWords */.Ob)(before), new Set((0,substance/* bodyWords */.Ob)(now))) === 1;
    return ((0,read_tests/* isSkipped */.JR)(now) || isMarked || (keepsChecks && expectsFailure(now) && !expectsFailure(before)));
}
/** Whether `heir` tests the same code; and, where the old test lives on, on the values that it gave up. */
function takesOver(heir, before, now) {
    const subjects = (0,substance/* subjectsOf */.Z6)(before);
    if (!(0,substance/* subjectsOf */.Z6)(heir).some((name) => subjects.includes(name)))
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
    const old = new Set((0,substance/* bodyWords */.Ob)(before));
    const gained = [...kept].filter((word) => !old.has(word));
    return (0,source_words/* shareIn */.dZ)(old, kept) === 1 && gained.length > 0 && !gained.some((word) => EVADES.test(word));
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

// EXTERNAL MODULE: ./src/project/source/source.ts
var source = __webpack_require__(54190);
// EXTERNAL MODULE: ./src/project/tests/test-files.ts
var test_files = __webpack_require__(96569);
// EXTERNAL MODULE: ./src/project/trials/declarations.ts
var declarations = __webpack_require__(7426);
// EXTERNAL MODULE: ./src/athena/changes/plans/declared-removal.ts
var declared_removal = __webpack_require__(85795);
// EXTERNAL MODULE: ./src/athena/changes/tests/subjects.ts
var subjects = __webpack_require__(97386);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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

;// CONCATENATED MODULE: ./src/athena/trials/fates.ts
// What the change made of each old test that fails on the new code.














const IMPORT = /\b(?:import|require|use|from)\b|^\W*\w*,?\W*$/;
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
            (before && heirs.some((heir) => takesOver(heir, before, now)));
        if (isPinned)
            return 'repinned';
        if (before && now && raisesBudget(before, now, failure.message))
            return 'moved';
        if (file && followsConstant(file, sides.source))
            return 'moved';
        const isBlind = newTests?.result.status !== 'PASS' && failsOnOld.length === 0;
        const isMasked = unplaced.some((test) => (test.file ?? path) === path && ((0,evidence/* isWholeFile */.kA)(test) || !before || !now));
        if (isBlind || isMasked || newTests?.backdated.blurred.has(path ?? ''))
            return 'unclear';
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
            now: before && successorOf(before, file, change),
        };
        return [{ ...found, fate: fateOf(found) }];
    });
    // An untouched test may also fail from the mess that an earlier failure left behind.
    return cases.flatMap((each) => {
        if (each.fate !== 'hidden')
            return each;
        const means = each.before && !each.now ? each.file : meansOfHiding(each, trials, change);
        return means ? { ...each, means } : [];
    });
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
    const broken = (0,evidence/* brokenTests */.lo)(trials);
    const isConfirmed = confirmation && !confirmation.isCutShort;
    if (isConfirmed && confirmation.record.outcome !== 'failed')
        return [];
    if (broken === 'sensor')
        return [wholeSensor(trials)];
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
function wholeSensor({ sensor, sides, oldTests, newTests }) {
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
    const proven = (0,distinct/* distinctBy */.e)(evidence.sensors.flatMap((trials) => judgeOldTests(trials, change)), ({ rule, path, subject }) => [rule, path, subject].join('\0'));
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
/* harmony import */ var _tests_read_tests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10620);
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

/***/ 7426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ declarationFinder)
/* harmony export */ });
/* harmony import */ var _model_test_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44213);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69897);
/* harmony import */ var _tests_read_tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10620);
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
        return found?.sort((a, b) => fit(b) - fit(a))[0];
    };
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
// EXTERNAL MODULE: ./src/project/tests/read-tests.ts + 8 modules
var read_tests = __webpack_require__(10620);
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
