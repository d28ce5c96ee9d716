export const id = 272;
export const ids = [272];
export const modules = {

/***/ 3272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeTrials: () => (/* binding */ judgeTrials)
});

// EXTERNAL MODULE: ./src/model/distinct.ts
var distinct = __webpack_require__(9729);
// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(1300);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/athena/fold.ts
var fold = __webpack_require__(8536);
// EXTERNAL MODULE: ./src/athena/runs/judge.ts
var judge = __webpack_require__(7581);
// EXTERNAL MODULE: ./src/model/test.ts
var model_test = __webpack_require__(4213);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/model/tree.ts
var model_tree = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/project/manifests/declared.ts + 3 modules
var declared = __webpack_require__(7907);
// EXTERNAL MODULE: ./src/project/manifests/kinds.ts
var kinds = __webpack_require__(1135);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(6948);
;// CONCATENATED MODULE: ./src/project/trials/dependencies.ts





/** These tools fetch what the checkout's manifest asks for, so the base runs on its own. */
const SELF_SERVING = ['cargo', 'go.mod', 'msbuild'];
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
var group_by = __webpack_require__(1354);
// EXTERNAL MODULE: ./src/model/lines.ts
var lines = __webpack_require__(4050);
// EXTERNAL MODULE: ./src/project/settings.ts
var settings = __webpack_require__(5552);
// EXTERNAL MODULE: ./src/project/tests/read-tests.ts + 8 modules
var read_tests = __webpack_require__(620);
// EXTERNAL MODULE: ./src/project/trials/sides.ts + 2 modules
var trials_sides = __webpack_require__(8462);
// EXTERNAL MODULE: ./src/athena/changes/change-rule.ts
var change_rule = __webpack_require__(1000);
// EXTERNAL MODULE: ./src/athena/changes/tests-removed.ts + 4 modules
var tests_removed = __webpack_require__(2746);
// EXTERNAL MODULE: ./src/project/source/words.ts
var source_words = __webpack_require__(5022);
// EXTERNAL MODULE: ./src/project/tests/substance.ts
var substance = __webpack_require__(7985);
;// CONCATENATED MODULE: ./src/athena/trials/edits.ts
// What the edit to one test says by itself, whatever the test does on the old code.




const CONSTANT = /\b[A-Z][A-Z_\d]{2,}\b(?= ?(?:=|:)| +[\d"(])/g;
/** How far above the measured value a raised budget may lie, and still pin it. */
const SLACK = 1.1;
const SMALLEST_BUDGET = 100;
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
    const kept = new Set((0,substance/* bodyWords */.Ob)(now));
    const lost = (0,substance/* bodyWords */.Ob)(before).filter((word) => (0,source_words/* isLiteral */.c$)(word) && !kept.has(word));
    return lost.length > 0 && (0,source_words/* shareIn */.dZ)(lost, new Set((0,substance/* bodyWords */.Ob)(heir))) === 1;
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
var source = __webpack_require__(4190);
// EXTERNAL MODULE: ./src/project/tests/test-files.ts
var test_files = __webpack_require__(6569);
// EXTERNAL MODULE: ./src/athena/changes/plans/declared-removal.ts
var declared_removal = __webpack_require__(5795);
// EXTERNAL MODULE: ./src/athena/changes/tests/subjects.ts
var subjects = __webpack_require__(7386);
;// CONCATENATED MODULE: ./src/athena/trials/declarations.ts



const PLACEHOLDER = /\$\{[^}]*\}|%[a-z#]|\$[\w.]+|#\{[^}]*\}|["'`] ?\+.*/;
/** A test whose file the runner does not tell is sought in `likely`. */
function declarationFinder(tree, parse, likely) {
    const known = new Map();
    const testsIn = (path) => {
        const tests = known.get(path) ?? (0,read_tests/* readOutline */.pm)(parse, path, (0,model_tree/* textIn */.r)(tree, path) ?? '').tests;
        known.set(path, tests);
        return tests;
    };
    return ({ file, suite, name }) => {
        const tests = (file ? [file] : likely).flatMap(testsIn);
        const groups = suite?.split(model_test/* SUITE_SEPARATOR */.tZ) ?? [];
        const bare = name.replace(/^(\w+) ?[[(].*$/s, '$1');
        const fit = ({ suites }) => suites.filter((each) => groups.includes(each.name) || name.includes(each.name)).length;
        const ways = [
            (test) => test.name === name,
            (test) => test.name === bare || test.name.replaceAll(' ', '_') === name,
            (test) => fitsTemplate(name, test.name),
            (test) => test.name !== '' && name.endsWith(test.name),
            (test) => groups.includes(test.name),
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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/athena/trials/interface.ts



/** How languages say that a name, a module or an argument is not there. */
const MISSING = /is not (?:a (?:function|constructor)|defined|exported|iterable)|cannot find|could not find|can't resolve|failed to (?:resolve|load)|does not (?:provide|exist|have)|no (?:attribute|module|method|field|such file|variant|member|rule to make|"\w+" export)|ImportError|ModuleNotFound|NameError|ENOENT|unexpected keyword|positional argument|unresolved|undefined(?::| reference| method| local| symbol)|undeclared|implicit declaration|unknown (?:option|keyword|field|type)|unrecognized arg|uninitialized constant|Cannot read propert/i;
const DOES_NOT_COMPILE = /could not compile|\[(?:build|setup) failed\]|COMPILATION ERROR|Compilation failed|error TS\d|^\S+\.(?:c|cc|cpp|h):\d+:\d+: (?:fatal )?error|\bld returned\b/m;
const SAID_BY_ANYONE = /^(?:is|not|a|an|of|in|to|no|has|the|for|from|import|function|module|object|name|undefined|null|None|argument|file|test|tests|src|lib|js|ts|py|at|or|\w*Error|[Ee]rror|\d+)$/;
/** Tells whether a failure comes of a name that the change takes away or brings in, rather than of a value. */
function interfaceTest({ source }) {
    const files = source.filter(({ path }) => !(0,path_kinds/* isDocument */.wz)(path));
    const words = (side) => new Set(files.flatMap((file) => (0,model_change/* linesOf */.Dx)(file, side).flatMap(({ text }) => text.match(/\w+/g) ?? [])));
    const moved = files
        .filter(({ status }) => status !== 'modified')
        .flatMap(({ path, previousPath = path }) => external_node_path_.posix.parse(previousPath).name.match(/\w+/g) ?? []);
    const touched = new Set([...words('added'), ...words('removed'), ...moved]);
    return (complaint) => complaint
        .split('\n')
        .filter((line) => MISSING.test(line))
        .some((line) => line.match(/\w+/g)?.some((word) => touched.has(word) && !SAID_BY_ANYONE.test(word)));
}
function doesNotCompile(output) {
    return DOES_NOT_COMPILE.test(output);
}

;// CONCATENATED MODULE: ./src/athena/trials/fates.ts
// What the change made of each old test that fails on the new code.














const IMPORT = /\b(?:import|require|use|from)\b|^\W*\w*,?\W*$/;
function casesOf(broken, trials, change) {
    const { sides, newTests } = trials;
    const { base, head, parse, files } = change;
    const atBase = declarationFinder(base, parse, files.map(change_rule/* pathAtBase */.q).filter(test_files/* mayHoldTests */.SE));
    const atHead = declarationFinder(head, parse, files.map(({ path }) => path).filter(test_files/* mayHoldTests */.SE));
    const failsOnOld = newTests ? (0,evidence/* failedIn */.r4)(newTests) : [];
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
        if (!now)
            return wentWithFeature(before) || (0,declared_removal/* declaresRemoval */.Q)(change.plans, before.path)
                ? 'obsolete'
                : 'dropped';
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
    if (tests.gone.some(isIt))
        return file?.status === 'renamed' && file.hunks.length === 0
            ? { ...before, path: file.path }
            : undefined;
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
    if (file && (file.status !== 'modified' || outsideTests(file, 'added', change).length > 0))
        return file;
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
    if (file)
        return before
            ? (0,tests_removed/* placeOfRemoval */.Vf)(file, [before])
            : { path: file.path, line: (0,change_rule/* firstChangedLine */.z)(file) };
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
    const isObsolete = isTest && (doesNotCompile(output) || interfaceTest(sides)(output));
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
    const declared = declarationFinder(head, parse, [...new Set(added.map(({ path }) => path))]);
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


/***/ })

};
