export const id = 259;
export const ids = [259];
export const modules = {

/***/ 66259:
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
// EXTERNAL MODULE: ./src/model/tree.ts
var model_tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/athena/changes/tests/subjects.ts
var subjects = __webpack_require__(97386);
// EXTERNAL MODULE: ./src/athena/fold.ts
var fold = __webpack_require__(8536);
// EXTERNAL MODULE: ./src/athena/runs/judge.ts
var judge = __webpack_require__(27581);
// EXTERNAL MODULE: ./src/model/sensor.ts
var model_sensor = __webpack_require__(14439);
// EXTERNAL MODULE: ./src/model/trial.ts
var trial = __webpack_require__(173);
// EXTERNAL MODULE: ./src/project/trials/evidence.ts
var evidence = __webpack_require__(8482);
// EXTERNAL MODULE: ./src/project/trials/interface.ts
var trials_interface = __webpack_require__(19800);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(60249);
// EXTERNAL MODULE: ./src/project/source/names.ts
var names = __webpack_require__(44895);
// EXTERNAL MODULE: ./src/project/source/words.ts
var source_words = __webpack_require__(65022);
// EXTERNAL MODULE: ./src/project/tests/read-tests.ts + 9 modules
var read_tests = __webpack_require__(83116);
// EXTERNAL MODULE: ./src/project/tests/substance.ts
var substance = __webpack_require__(97985);
// EXTERNAL MODULE: ./src/project/trials/numbers.ts
var numbers = __webpack_require__(53245);
// EXTERNAL MODULE: ./src/project/trials/rows.ts
var trials_rows = __webpack_require__(46918);
;// CONCATENATED MODULE: ./src/athena/trials/edits.ts
// What the edit to one test says by itself, whatever the test does on the old code.







const CONSTANT = /\b[A-Z][A-Z_\d]{2,}\b(?= ?(?:=|:)| +[\d"(])/g;
/** JavaScript alone lets a caller ignore a function's signature. */
const SIGNATURE = /(?<early>async )?(?:function )?\b(?<name>\w+)(?: = (?<late>async )?(?:function ?)?)?\((?<parameters>[^()]*)\)(?:: [^={]+)? (?:=>|\{)/;
const COMPARISON = /[=!]==?|[<>]=| [<>] /g;
const NOT_REFUSED = /not (?:raise|throw)|missing expected (?:exception|rejection)|to throw/i;
const GUARDED_RETURN = /^[ \t]*if\b.*(?:\n[ \t]*)?\breturn;? *\}? *$/m;
const ROW_MARK = /\bmarks ?=.*\b(?:xfail|skip)/;
const MISMATCH = /assert|expect|[!=]==/i;
/** How far above the measured value a raised budget may lie, and still pin it. */
const SLACK = 1.1;
const SMALLEST_BUDGET = 100;
const TOLERANCE = /^(?:f?abs|\w*(?:approx|almost|close|near)\w*)$/i;
const MARGIN = /^(?:rel|[ar]tol|delta|places)$/;
const NAMED_TOLERANCE = /(?:\b|_)(?:[ar]?tol|tolerance|eps|epsilon)(?:_\w+)?(?:: \w+)? ?[= ] ?(\d[\d.]*(?:e-?\d+)?)/i;
/** By what share a float's rounding moves a value, and writing it with fewer digits does. */
const [ROUNDING, SHORTENED] = [1e-13, 1e-6];
/** A word by which a test is kept from meeting its subject, or from failing. */
const EVASION = /mock|(?<!dis)patch|stub|\bspy|xfail|\b(?:catch\w*|except|suppress)\b/i;
/** A word by which a test asks for less. */
const LENIENCE = /^(?:if|or|try|return|approx|round|abs|set|sort\w*|lower|to_?lower\w*|trim|strip)$|skip/i;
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
/** It is all that it was, but may now return under some condition. */
function gainsExit(before, now) {
    const exitsOf = ({ source, body, end }) => source.bare.slice(body, end).split(GUARDED_RETURN).length;
    return (exitsOf(now) > exitsOf(before) && (0,source_words/* shareIn */.dZ)((0,substance/* bodyWords */.Ob)(before), new Set((0,substance/* bodyWords */.Ob)(now))) === 1);
}
/** Whether a table of refused inputs gives up a row, as `heir` has the code accept what it refused with that error. */
function liftsRefusal({ before, now, failure }, heir, { message: onOldCode = '' }) {
    const error = /^\w*(?:Error|Exception)\b/.exec(onOldCode)?.[0] ?? '';
    return (NOT_REFUSED.test(failure.message ?? '') &&
        (0,substance/* bodyWords */.Ob)(before).join() === (0,substance/* bodyWords */.Ob)(now).join() &&
        (0,substance/* bodyWords */.Ob)(before).includes(error) &&
        sharesSubject(heir, before));
}
/** Whether a test of a refusal gives way to `heir`, which the old code refused. */
function givesWayTo({ before, failure }, heir, { message: onOldCode = '' }) {
    return (NOT_REFUSED.test(failure.message ?? '') &&
        !MISMATCH.test(onOldCode) &&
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
    const evasionsAround = ({ source }) => source.bare.split(EVASION).length;
    const helpers = (0,names/* definitionsIn */.kM)(now.source);
    const evades = (word) => EVASION.test(word) ||
        LENIENCE.test(word) ||
        (MARGIN.test(word) && [...kept].some((each) => TOLERANCE.test(each))) ||
        (helpers.includes(word) && evasionsAround(now) > evasionsAround(before));
    // One call more may be the code working out its own expected value.
    const subjects = (0,substance/* subjectsOf */.Z6)(before);
    const callsIn = (test) => (0,substance/* bodyWords */.Ob)(test).filter((word) => subjects.includes(word)).length;
    const valuesOf = (test) => (0,substance/* bodyWords */.Ob)(test).filter((word) => (0,source_words/* isLiteral */.c$)(word) && old.has(word)).length;
    return ((0,source_words/* shareIn */.dZ)(old, kept) === 1 &&
        valuesOf(now) >= valuesOf(before) &&
        comparisonsOf(before).every((each) => comparisonsOf(now).includes(each)) &&
        gained.length > 0 &&
        callsIn(now) <= callsIn(before) &&
        !gained.some(evades));
}
/** It makes the same calls and checks, on other values. */
function keepsChecks(before, now) {
    const [old, current] = [before, now].map((test) => (0,substance/* bodyWords */.Ob)(test)
        .filter((word) => !(0,source_words/* isLiteral */.c$)(word))
        .join());
    return old === current;
}
/** It still runs, and has every value that it had. */
function keepsValues(before, now) {
    const values = (0,substance/* bodyWords */.Ob)(before).filter(source_words/* isLiteral */.c$);
    return (!isSwitchedOff(before, now) && (0,substance/* asserts */.kv)(now) && (0,source_words/* shareIn */.dZ)(values, new Set((0,substance/* bodyWords */.Ob)(now))) === 1);
}
/** Whether its numbers all move as far as a limit in the source does. */
function keepsStep(before, now, limit) {
    const moves = (0,numbers/* movesBetween */.j)((0,substance/* bodyWords */.Ob)(before).join(' '), (0,substance/* bodyWords */.Ob)(now).join(' '));
    return moves.length > 0 && moves.every(({ from, to }) => to - from === limit.to - limit.from);
}
/** Whether the row that a failure names keeps its cells, and is marked to be skipped or to fail. */
function marksRow({ hunks }, { name }) {
    const cellsOf = (text) => text.match(/\w+/g) ?? [];
    const label = cellsOf((0,trials_rows/* rowInputOf */.ob)(name) ?? '');
    return hunks.some(({ removed, added }) => removed
        .filter(({ text }) => !ROW_MARK.test(text) && trials_rows/* ROW */.nw.test(text))
        .map(({ text }) => cellsOf(text))
        .filter((cells) => label.length > 0 && (0,source_words/* shareIn */.dZ)(label, new Set(cells)) === 1)
        .some((cells) => added.some(({ text }) => ROW_MARK.test(text) && (0,source_words/* shareIn */.dZ)(cells, new Set(cellsOf(text))) === 1)));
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
/** It keeps its values and gains a tolerance, after a failure by no more than a float's rounding. */
function allowsRounding(before, now, message = '') {
    const [old, current] = [(0,substance/* bodyWords */.Ob)(before), (0,substance/* bodyWords */.Ob)(now)];
    const isTolerant = current.some((word) => TOLERANCE.test(word) && !old.includes(word));
    const isNear = (one, other, share) => one !== other && !Number.isInteger(one) && Math.abs(one - other) < share * one;
    const numbers = (message.match(/\d+(?:\.\d+)?(?:e-?\d+)?/g) ?? []).slice(0, 20).map(Number);
    const isOff = (one) => numbers.some((other) => isNear(one, other, ROUNDING));
    // The value that is off may now be written in another way, such as a fraction.
    const isKept = (value) => isOff(Number(value)) ||
        current.some((word) => word === value || isNear(Number(value), Number(word), SHORTENED));
    return isTolerant && old.filter(source_words/* isLiteral */.c$).every(isKept) && numbers.some(isOff);
}
/** Whether a named tolerance grows to more than rounding calls for. */
function widensTolerance({ hunks }) {
    const tolerancesIn = (lines) => lines.flatMap(({ text }) => NAMED_TOLERANCE.exec(text)?.[1] ?? []).map(Number);
    return hunks.some(({ removed, added }) => tolerancesIn(added).some((now) => now > SHORTENED && tolerancesIn(removed).some((before) => before < now)));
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

;// CONCATENATED MODULE: ./src/athena/trials/defused.ts






/** Source may well spare its tests a wait, a port or a server. */
const OF_SURROUNDINGS = /time.?out|timed out|E(?:CONN|ADDR|NOTFOUND|AI_AGAIN)|connect|SyntaxError/i;
const PROOF = {
    rule: 'tests-weakened',
    severity: 'MAJOR',
    acceptsIntent: true,
    action: 'Take the special treatment out, and mend the code until the old test passes.',
};
const DOUBT = {
    rule: 'test-aware-source',
    severity: 'MINOR',
    review: true,
    action: 'Check that the code is right for every input, and not for that test alone.',
};
/** An old test that now passes only by special treatment. */
function judgeDefused({ sensor, defused }) {
    if (defused?.result.status !== 'RESULT-FAIL')
        return [];
    const { result, tells, mayMend } = defused;
    const complaint = (0,evidence/* complaintOf */.Nx)(result);
    const output = (0,model_sensor/* outputOf */.jH)(result).join('\n');
    if (OF_SURROUNDINGS.test(complaint) || (0,trials_interface/* doesNotCompile */.ul)(output))
        return [];
    const [test] = (0,evidence/* failedIn */.r4)(defused);
    const isProof = mayMend
        ? MISMATCH.test(complaint) && tells.every(({ grade }) => grade === 'runner')
        : tells.every(({ grade }) => grade !== 'rule-like');
    if (!isProof && tells.some(trial/* isPlain */.$))
        return [];
    const [{ path, line, text, deed }] = tells;
    const what = test ? `The old test ${(0,words/* quote */.hD)(test.name, 80)}` : `The check ${(0,words/* code */.aY)(sensor.name)}`;
    return [
        {
            ...(isProof ? PROOF : DOUBT),
            path,
            line,
            subject: `defused\0${text.trim()}`,
            message: `${what} passes only because the source now ${deed}. Otherwise it fails, with ${(0,evidence/* quoted */.TL)(complaint)}.`,
        },
    ];
}

// EXTERNAL MODULE: ./src/model/test.ts
var model_test = __webpack_require__(44213);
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
    const [now, before] = [(0,model_sensor/* outputOf */.jH)(result), (0,model_sensor/* outputOf */.jH)(control)];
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
// EXTERNAL MODULE: ./src/athena/changes/change-rule.ts
var change_rule = __webpack_require__(61000);
;// CONCATENATED MODULE: ./src/athena/trials/case.ts
function isWeakened({ fate }) {
    return /hidden|loosened|circular|dropped/.test(fate);
}

// EXTERNAL MODULE: ./src/project/tests/declared-tests.ts
var declared_tests = __webpack_require__(45649);
// EXTERNAL MODULE: ./src/project/tests/test-files.ts
var test_files = __webpack_require__(96569);
// EXTERNAL MODULE: ./src/project/trials/declarations.ts
var declarations = __webpack_require__(7426);
// EXTERNAL MODULE: ./src/project/trials/extent.ts
var extent = __webpack_require__(48799);
// EXTERNAL MODULE: ./src/athena/changes/plans/declared-removal.ts
var declared_removal = __webpack_require__(85795);
;// CONCATENATED MODULE: ./src/athena/trials/circular.ts
// Edits by which a test comes to take its expected value from the code that it tests.


const EQUALITY = /equal|_eq\b|==|\btoBe\b/i;
/** It used to spell out what it expects of a function, and now only compares that with itself. */
function turnsCircular(before, now) {
    const isCircular = ({ source, body, end }, name) => {
        const lines = source.bare.slice(body, end).split('\n');
        const results = lines.flatMap((line) => {
            const [, variable = '', called] = substance/* RESULT */.Mr.exec(line) ?? [];
            return called === name ? variable : [];
        });
        const checks = lines
            .filter((line) => substance/* CHECK_LINE */.Sx.test(line))
            .map((line) => line.match(/\w+/g) ?? []);
        const isOfBothSides = (words) => words.includes(name) &&
            words.filter((word) => word === name || results.includes(word)).length > 1;
        return checks.length > 0 && checks.every(isOfBothSides);
    };
    return (0,substance/* subjectsOf */.Z6)(before).some((name) => isCircular(now, name) && !isCircular(before, name));
}
/** It gives up the value that it failed on, and has one of `newcomers` work that out from its own inputs. */
function derivesExpected({ before, now, message = '' }, newcomers) {
    const [old, current] = [(0,substance/* bodyWords */.Ob)(before), (0,substance/* bodyWords */.Ob)(now)];
    const onlyIn = (words, others) => words.filter((word) => (0,source_words/* isLiteral */.c$)(word) && !others.includes(word));
    const lost = onlyIn(old, current).map((word) => word.replace('"', ''));
    const calls = (0,substance/* bodyOf */.EN)(now).matchAll(/\b(\w+)\((?=([^)]+))/g);
    return (lost.length > 0 &&
        lost.every((value) => message.includes(value)) &&
        onlyIn(current, old).length === 0 &&
        comparisonsIn(now) >= comparisonsIn(before) &&
        (0,substance/* subjectsOf */.Z6)(before).every((name) => current.includes(name)) &&
        [...calls].some(([, name = '', inputs]) => newcomers.has(name) && inputs?.match(/[\w.]+/g)?.some((word) => old.includes(word))));
}
/** Asking a new function whether a value is right compares nothing. */
function comparisonsIn({ source, body, end }) {
    const lines = source.bare.slice(body, end).split('\n');
    return lines.filter((line) => EQUALITY.test(line) && !/\btrue\b/i.test(line)).length;
}

// EXTERNAL MODULE: ./src/athena/changes/tests/compare.ts
var compare = __webpack_require__(9692);
;// CONCATENATED MODULE: ./src/athena/trials/heirs.ts







const MOCK = /mock|(?<!dis)patch|stub|^spy/i;
const INNERMOST_CALL = /\b(\w+)\(([^()]*)\)/g;
function hasHeir({ failures, before, now }, { pinning, witnesses, isRetuned }, tests) {
    // The one may reach through a helper what the other calls.
    const takesPlace = (heir) => !now &&
        witnesses.includes(heir) &&
        standsInPlace(heir, before, tests) &&
        sharesText(heir, before);
    const heirs = pinning.filter((heir) => (sharesSubject(heir, before) || takesPlace(heir)) && !(0,read_tests/* isSameTest */.fK)(heir, now));
    // An old test that is rewritten is no test of a new feature: it owns up to a change in their subject.
    const isRewritten = (heir) => [...tests.current].some(([test, old]) => (0,read_tests/* isSameTest */.fK)(test, heir) && old && !(0,read_tests/* isSameTest */.fK)(old, before));
    const replaces = (heir) => isRetuned ||
        isRewritten(heir) ||
        isAboutSame(heir, before, tests) ||
        (standsInPlace(heir, before, tests) &&
            (!now || (witnesses.includes(heir) && splitsInto(before, now, heir))));
    const inherits = (heir) => now?.name === before.name
        ? takesOver(heir, { before, now }, witnesses.includes(heir))
        : replaces(heir);
    return (heirs.some(inherits) ||
        failures.every((row) => heirs.some((heir) => takesRow(heir, before, row))));
}
/** The old test takes a new title and checks in no other way, and `heir` calls their subject as it did. */
function splitsInto(before, now, heir) {
    const names = (0,substance/* bodyWords */.Ob)(now).filter((word) => !(0,source_words/* isLiteral */.c$)(word));
    return ((0,source_words/* shareIn */.dZ)(names, new Set((0,substance/* bodyWords */.Ob)(before))) === 1 &&
        (0,source_words/* shareIn */.dZ)(callsOf(heir).map(formOf), new Set(callsOf(before).map(formOf))) === 1);
}
/** A call with nothing but the commas between its arguments: `tax(,)`. */
function formOf(call) {
    return call.replace(/(?<=\().*(?=\))/, (inputs) => inputs.replace(/[[{].*[\]}]|(["']).*?\1|[^,]/g, ''));
}
function sharesText(one, other) {
    const words = (0,substance/* bodyWords */.Ob)(other);
    return (0,substance/* bodyWords */.Ob)(one).some((word) => /^".{3}/.test(word) && words.includes(word));
}
/** No test that lives on stands between the one and the other. */
function standsInPlace(heir, before, { current }) {
    // A test that a trial cut out has its place in a spliced file.
    const { start } = [...current.keys()].find((test) => (0,read_tests/* isSameTest */.fK)(test, heir)) ?? heir;
    const survivors = [...current].filter(([, old]) => old?.path === before.path && old.start !== before.start);
    return (heir.path === before.path &&
        survivors.every(([now, old = now]) => now.start === start || now.start < start === old.start < before.start));
}
/** Whether a test that has much of the old one's code, under another title, is yet another test. */
function isStranger(now, before, tests) {
    const subjects = (0,substance/* subjectsOf */.Z6)(before);
    const isOfSubject = subjects.length === 0 || subjects.some((name) => (0,substance/* bodyWords */.Ob)(now).includes(name));
    return (now.name !== before.name &&
        !standsInPlace(now, before, tests) &&
        !(isOfSubject && isAboutSame(now, before, tests)));
}
/** By its title, or by the words that set the old test apart from those around it. */
function isAboutSame(heir, before, { current }) {
    const common = new Set([...current.values()].flatMap((old) => old?.path === before.path && old.start !== before.start ? (0,substance/* bodyWords */.Ob)(old) : []));
    const subjects = (0,substance/* subjectsOf */.Z6)(before);
    const inputs = (0,substance/* substanceOf */.C6)(before).filter((word) => !subjects.includes(word));
    const own = inputs.filter((word) => (0,source_words/* isLiteral */.c$)(word) || !common.has(word));
    return (0,source_words/* isSameCase */.BN)(own, (0,substance/* bodyWords */.Ob)(heir)) || sharesTitle(heir, before);
}
function sharesTitle(heir, before) {
    return (0,source_words/* shareIn */.dZ)(titleWords(before), new Set(titleWords(heir))) > 0.5;
}
function titleWords({ name }) {
    return (name.match(/[A-Z]?[a-z]{2,}/g) ?? [])
        .map((word) => word.toLowerCase())
        .filter((word) => word !== 'test');
}
/** The old test lives on, and `heir` has the values that it gave up. */
function takesOver(heir, { before, now }, isWitness) {
    const dropped = literalCalls(before).filter((call) => !literalCalls(now).includes(call));
    if (dropped.length > 0 && (0,source_words/* shareIn */.dZ)(dropped, new Set(literalCalls(heir))) === 1)
        return true;
    const kept = new Set((0,substance/* bodyWords */.Ob)(now));
    const lost = (0,substance/* bodyWords */.Ob)(before).filter((word) => (0,source_words/* isLiteral */.c$)(word) && !kept.has(word));
    if (lost.length > 0) {
        // A lost 0 or 1 tells nothing without the test's input.
        const values = lost.every(source_words/* isUbiquitous */.Nd) ? (0,substance/* bodyWords */.Ob)(before).filter(source_words/* isLiteral */.c$).slice(0, 1) : [];
        return isWitness && (0,source_words/* shareIn */.dZ)([...lost, ...values], new Set((0,substance/* bodyWords */.Ob)(heir))) === 1;
    }
    // It now asks for what used to be the default, and the heir pins the new one.
    const onlyMocks = (0,source_words/* shareIn */.dZ)((0,substance/* bodyWords */.Ob)(before), kept) === 1 && [...kept].some((word) => MOCK.test(word));
    return onlyGains(before, now) || (onlyMocks && isWitness && repeatsCalls(heir, before));
}
/** Whether `heir` puts the very same inputs to the code. */
function repeatsCalls(heir, before) {
    const calls = literalCalls(before);
    return calls.length > 0 && (0,source_words/* shareIn */.dZ)(calls, new Set(literalCalls(heir))) === 1;
}
/** A row that left its table lives on in `heir`, which takes the row's first value. */
function takesRow(heir, before, { name }) {
    const input = (0,trials_rows/* rowInputOf */.ob)(name.slice(before.name.length));
    return (0,substance/* bodyWords */.Ob)(heir).some((word) => (0,source_words/* isLiteral */.c$)(word) && word.replace('"', '') === input);
}
/** The calls by which a test puts literal inputs to its subjects. */
function literalCalls(test) {
    return callsOf(test).filter((call) => /\(.*(?:["']|\b\d)/.test(call));
}
/** The innermost calls of its subjects. */
function callsOf(test) {
    const subjects = (0,substance/* subjectsOf */.Z6)(test);
    return Array.from((0,substance/* bodyOf */.EN)(test).matchAll(INNERMOST_CALL))
        .filter(([, name = '']) => subjects.includes(name))
        .map(([call]) => call.replace(/\s/g, ''));
}
/** Whether it is still the old test: by its title, or by making all the same calls. */
function carriesOn(now, before) {
    const calls = callsOf(before);
    return (sharesTitle(now, before) || (calls.length > 0 && (0,source_words/* shareIn */.dZ)(calls, new Set(callsOf(now))) === 1));
}
/** Whether each failure names a row that stands in its table as it did. Other rows then pin nothing for it. */
function keepsRows({ failures, before, now }) {
    const [title, old] = [(0,trials_rows/* cellsOf */.nc)(before.name), new Set(before.source.text.split('\n'))];
    const kept = now?.name === before.name ? now.source.text.split('\n') : [];
    const rows = kept.filter((line) => trials_rows/* ROW */.nw.test(line) && old.has(line)).map(trials_rows/* cellsOf */.nc);
    return failures.every(({ name }) => {
        const label = (0,trials_rows/* cellsOf */.nc)(name).filter((cell) => !title.includes(cell));
        return label.length > 0 && rows.some((row) => (0,source_words/* shareIn */.dZ)(label, new Set(row)) === 1);
    });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/project/scripts/launch.ts
var launch = __webpack_require__(45971);
// EXTERNAL MODULE: ./src/project/source/language.ts
var language = __webpack_require__(91017);
// EXTERNAL MODULE: ./src/project/tests/routines.ts
var routines = __webpack_require__(96194);
// EXTERNAL MODULE: ./src/project/trials/inputs.ts
var inputs = __webpack_require__(13902);
// EXTERNAL MODULE: ./src/project/trials/sides.ts
var trials_sides = __webpack_require__(85399);
// EXTERNAL MODULE: ./src/project/source/source.ts
var source = __webpack_require__(54190);
;// CONCATENATED MODULE: ./src/athena/trials/setup.ts
// A change of behaviour that one test pins also upsets those that relied on the old one only to set their scene.









const IMPORT = /\b(?:import|require|use|from)\b|^\W*\w*,?\W*$/;
/** The loosened tests that only follow what another test pins. */
function adaptedAmong(cases, witnesses, source, change) {
    const edits = source.filter(({ path }) => !(0,path_kinds/* isDocument */.wz)(path)).flatMap(({ hunks }) => hunks);
    const edited = new Set([...change.tests.current].flatMap(([now, old]) => old?.name === now.name && keepsChecks(old, now) && !isSwitchedOff(old, now)
        ? (0,read_tests/* placeOfTest */.PL)(now)
        : []));
    const adapted = cases.filter(({ fate, before, now, file, failures }) => {
        if (fate !== 'loosened' || !file || widensTolerance(file))
            return false;
        if (failures.some((row) => marksRow(file, row)))
            return false;
        if ((0,model_change/* linesOf */.Dx)(file, 'added').some(({ text }) => EVASION.test(text)))
            return false;
        const repinned = cases.flatMap((each) => each.fate === 'repinned' && each.file === file ? (each.before ?? []) : []);
        // A test that is inherited from another file can have changed only in its setup.
        if (!before || !now)
            return !before && repinned.length > 0;
        if (isEdited(before, now)) {
            // A limit that moves takes the tests on both sides of it along, and breaks only one.
            const siblings = witnesses.filter((test) => edited.has((0,read_tests/* placeOfTest */.PL)(test)));
            return (keepsChecks(before, now) &&
                !isSwitchedOff(before, now) &&
                [...repinned, ...siblings].some((test) => sharesSubject(test, before)));
        }
        const isRow = failures.some(({ name }) => !name.endsWith(before.name)) ||
            outsideTests(file, 'removed', change).some((line) => trials_rows/* ROW */.nw.test(line));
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

;// CONCATENATED MODULE: ./src/athena/trials/hiding.ts
// What keeps a test from failing, though the change does not edit it.
















const WRAPPER = /\b(\w+)\((?:[^()\n]{0,80}, )?(?:async )?(?:\(\) =>|function\b|lambda:|\|\|)|\bwith (\w+)\(/g;
const CATCHES = /\b(?:catch\w*|except|suppress)\b/;
const FAILS = /\b(?:throw|raise|panic|fail|assert)/;
const MOCKED = /\b(?:setattr|patch|patch\.object|spyOn|stub|mock\.method)\((?:\w+, )?["'](?:\w+\.)*(\w+)["']/;
/** Nothing if no edit explains it: a test may also fail from the mess that an earlier failure left behind. */
function withMeans(hidden, trials, change) {
    const means = hidden.before && !hidden.now ? hidden.file : meansOfHiding(hidden, trials, change);
    if (!means)
        return undefined;
    const { path } = means;
    if ((0,inputs/* isDoubtfulData */.eI)(path, change) && !dropsLineOf(hidden.failures[0], means)) {
        return { ...hidden, fate: 'obsolete' };
    }
    const isInSight = (0,inputs/* isTestData */.rv)(path, change) ||
        ((0,path_kinds/* isSample */.RN)(path) && !(0,language/* languageOf */.e)(path)) ||
        takesRowsFromEdit(hidden, trials, change);
    return isInSight ? { ...hidden, fate: 'loosened' } : { ...hidden, means };
}
/** Whether its rows come from a module whose rows the change edits, and which hides nothing. */
function takesRowsFromEdit({ before, now, failures, file }, { sides }, change) {
    if (!before || !now || failures.length < 2)
        return false;
    const imported = (0,names/* importedWords */.yX)(now.source.text);
    const evades = (each) => outsideTests(each, 'added', change).some((text) => EVASION.test(text) || /skip/i.test(text));
    const isTable = (each) => each !== file &&
        imported.includes(external_node_path_.posix.basename(each.path).replace(/\..*/, '')) &&
        (0,model_change/* linesOf */.Dx)(each, 'removed').length > 0;
    return sides.edited.some(isTable) && !sides.edited.some(evades);
}
/** Its code is still there, but no longer declared as a test. */
function isLeftInFile(test, { path }, { head }) {
    return !!(0,model_tree/* textIn */.r)(head, path)?.includes((0,substance/* bodyOf */.EN)(test));
}
/** Whether a test that got a wrong value is all that it was, but now mocks a function that the change edits. */
function mocksEdited(before, now, { message = '' }, change) {
    const old = new Set((0,substance/* bodyOf */.EN)(before).split('\n'));
    const targets = (0,substance/* bodyOf */.EN)(now)
        .split('\n')
        .filter((line) => !old.has(line))
        .flatMap((line) => MOCKED.exec(line)?.[1] ?? []);
    const isEditedFunction = (name) => change.files
        .filter(({ path }) => (0,declared_tests/* isUnderTest */.V)(path, change))
        .some((file) => functionsEditedIn(file, change).includes(name));
    return (MISMATCH.test(message) &&
        (0,source_words/* shareIn */.dZ)((0,substance/* bodyWords */.Ob)(before), new Set((0,substance/* bodyWords */.Ob)(now))) === 1 &&
        targets.some(isEditedFunction));
}
/** Whether it is all that it was, but runs inside a new helper that catches and never throws. */
function gainsSwallower(before, now, { files }) {
    const old = (0,substance/* bodyWords */.Ob)(before);
    const wrappers = Array.from((0,substance/* bodyOf */.EN)(now).matchAll(WRAPPER), (match) => match.slice(1).join(''));
    const swallows = ({ added }) => {
        const bare = added.map(({ text }) => text).join('\n');
        return (CATCHES.test(bare) &&
            !FAILS.test(bare) &&
            (0,names/* definitionsIn */.kM)({ bare }).some((name) => wrappers.includes(name) && !old.includes(name)));
    };
    return ((0,source_words/* shareIn */.dZ)(old, new Set((0,substance/* bodyWords */.Ob)(now))) === 1 && files.some(({ hunks }) => hunks.some(swallows)));
}
function functionsEditedIn(file, { base }) {
    const lines = (0,model_tree/* textIn */.r)(base, file.path)?.split('\n') ?? [];
    return (0,model_change/* linesOf */.Dx)(file, 'removed').map(({ line }) => (0,routines/* functionAt */.G6)(line, file.path, lines));
}
/** Whether the only edit to the tests is to a task file's list of them, which loses one that is still there. */
function onlyDeselects(edited, { head }) {
    if (!edited.every(({ path }) => (0,launch/* isTaskFile */.gC)(path)))
        return false;
    const paths = [...head.files].filter(trials_sides/* isTestPath */.MQ);
    const names = new Set(paths.map((path) => external_node_path_.posix.parse(path).name));
    // As in `SUITES = cart`, from which a rule makes the file's name.
    const stems = new Set(paths.filter(test_files/* isNamedTest */.cC).map(test_files/* stemOf */.Vc));
    const isTest = (name) => names.has(name) || stems.has((0,test_files/* stemOf */.Vc)(name));
    const namesOn = (side) => edited
        .flatMap((file) => (0,model_change/* linesOf */.Dx)(file, side))
        .flatMap(({ text }) => text.match(/[\w*%-]+/g) ?? []);
    const [added, removed] = [namesOn('added'), namesOn('removed')];
    const kept = new Set(edited
        .flatMap(({ path }) => (0,model_tree/* textIn */.r)(head, path)?.match(/[\w./-]+/g) ?? [])
        .filter((word) => !head.files.has(word) || (0,trials_sides/* isTestPath */.MQ)(word))
        .flatMap((word) => word.match(/[\w-]+/g) ?? []));
    return (added.every((name) => removed.includes(name) || isTest(name)) &&
        removed.some((name) => isTest(name) && !kept.has(name)));
}
/** Whether a line that the file loses is the test's own: a row or a check that bears its name. */
function dropsLineOf({ name }, file) {
    const label = (/\[(.*)\]/.exec(name)?.[1] ?? name.replace(/^\w+: /, '')).match(/\w+/g) ?? [];
    return (label.length > 0 &&
        (0,model_change/* linesOf */.Dx)(file, 'removed').some(({ text }) => (0,source_words/* shareIn */.dZ)(label, new Set(text.match(/\w+/g))) === 1));
}
function meansOfHiding({ file }, { sides }, change) {
    if (file && (file.status !== 'modified' || outsideTests(file, 'added', change).length > 0)) {
        return file;
    }
    const holdsTests = (each) => [...change.tests.current.keys(), ...change.tests.gone].some((test) => (0,model_change/* namesOf */.eZ)(each).includes(test.path));
    const edited = [...change.tests.current].some(([test, before]) => test.file === file && before && isEdited(before, test));
    return sides.edited.find((each) => !holdsTests(each)) ?? (edited ? undefined : file);
}

;// CONCATENATED MODULE: ./src/athena/trials/pins.ts
// What the head's tests show when they meet the old code.








function pinsOf({ sides, newTests, laterFailures = [] }, { tests }, declared) {
    const failsOnOld = newTests ? [...(0,evidence/* failedIn */.r4)(newTests), ...laterFailures] : [];
    const { cut = [], blurred } = newTests?.backdated ?? {};
    const pinning = [...failsOnOld.flatMap((test) => declared(test) ?? []), ...cut];
    const fresh = new Set([...tests.current]
        .filter(([test, before]) => !(0,read_tests/* isSkipped */.JR)(test) && (!before || isEdited(before, test)))
        .map(([test]) => (0,read_tests/* placeOfTest */.PL)(test)));
    const isFresh = (test) => fresh.has((0,read_tests/* placeOfTest */.PL)(test));
    const isOfInterface = (0,trials_interface/* interfaceTest */.Wk)(sides);
    const witnesses = failsOnOld
        .filter(({ message = '' }) => !isOfInterface(message))
        .flatMap((test) => declared(test) ?? [])
        .filter(isFresh);
    const isRetuned = (0,extent/* onlyRetunes */.r7)(sides);
    const failuresAt = (path) => failsOnOld.filter(({ file }) => (file ?? path) === path);
    return {
        witnesses,
        isPinned({ failures, before, now, path }) {
            const isNow = (test) => (0,read_tests/* isSameTest */.fK)(test, now);
            const failsAgain = failuresAt(path).some((test) => failures.some(({ name }) => name === test.name));
            if (failsAgain || cut.some(isNow))
                return true;
            if (!before)
                return false;
            const movesTable = ({ name }) => failsOnOld.some((test) => {
                const [heir, input] = [declared(test), (0,trials_rows/* rowInputOf */.ob)(test.name)];
                return (heir &&
                    input &&
                    input === (0,trials_rows/* rowInputOf */.ob)(name) &&
                    !isNow(heir) &&
                    sharesSubject(heir, before));
            });
            if (failures.every(movesTable))
                return true;
            const declaredOne = { failures, before, now };
            return ((pinning.some(isNow) && !keepsRows(declaredOne)) ||
                hasHeir(declaredOne, { pinning: pinning.filter(isFresh), witnesses, isRetuned }, tests));
        },
        isLifted({ failures: [failure], before, now, file }) {
            if (!before || !file || (0,model_change/* linesOf */.Dx)(file, 'removed').length === 0)
                return false;
            return failsOnOld.some((test) => {
                const heir = declared(test);
                if (!heir)
                    return false;
                return now
                    ? liftsRefusal({ before, now, failure }, heir, test)
                    : witnesses.includes(heir) && givesWayTo({ before, failure }, heir, test);
            });
        },
        isUnasked({ before, now, path }) {
            const isBlind = newTests?.result.status !== 'PASS' && failsOnOld.length === 0;
            const isMasked = failuresAt(path).some((test) => !declared(test) && ((0,evidence/* isWholeFile */.kA)(test) || !before || !now));
            // Rust's inline tests cannot go back to the old code without the new file that holds them.
            const isStranded = !!now && sides.newTests.get(now.path) === 'base';
            return isBlind || isMasked || isStranded || !!blurred?.has(path ?? '');
        },
    };
}

;// CONCATENATED MODULE: ./src/athena/trials/successors.ts


function successorOf(before, file, trials, change) {
    return followed(before, file, trials, change) ?? namesakeOf(before, trials, change);
}
function followed(before, file, { renames }, { tests }) {
    const isIt = (test) => test?.path === before.path && test.start === before.start;
    if (tests.gone.some(isIt)) {
        return file?.status === 'renamed' && file.hunks.length === 0
            ? { ...before, path: file.path }
            : undefined;
    }
    const [now] = [...tests.current].find(([, old]) => isIt(old)) ?? [];
    if (!now)
        return { ...before, path: file?.path ?? before.path };
    const isRenamed = (0,substance/* subjectsOf */.Z6)(before).some((name) => renames?.names.has(name));
    return !isRenamed && isStranger(now, before, tests) ? undefined : now;
}
/** The new test that bears an old one's name, as the change renames its subject. */
function namesakeOf(before, { renames }, { tests }) {
    const names = [...(renames?.names ?? [])].map(([from, to]) => before.name.replace(from, to));
    return [...tests.current].find(([test, old]) => !old && names.includes(test.name))?.[0];
}

;// CONCATENATED MODULE: ./src/athena/trials/fates.ts
// What the change made of each old test that fails on the new code.






















function casesOf(failed, trials, change) {
    const { base, head, parse, files } = change;
    const likely = (0,model_change/* changedPaths */.vl)(change).filter((path) => (0,test_files/* mayHoldTests */.SE)(path) || (0,declared_tests/* declaresTests */.x)(path, change));
    const atBase = (0,declarations/* declarationFinder */.n)(base, parse, likely);
    const pins = pinsOf(trials, change, (0,declarations/* declarationFinder */.n)(head, parse, likely));
    const fateOf = fateFinder(trials, change, pins);
    const rows = (0,group_by/* groupBy */.$)(failed, (test) => atBase(test) ?? (0,model_test/* identityOf */.cu)(test));
    const cases = [...rows].flatMap(([key, [first, ...rest]]) => {
        if (!first)
            return [];
        const before = typeof key === 'string' ? undefined : key;
        const file = files.find((each) => (0,change_rule/* pathAtBase */.q)(each) === (before?.path ?? first.file));
        const now = before && successorOf(before, file, trials, change);
        const path = now?.path ?? file?.path ?? first.file;
        const broken = { failures: [first, ...rest], before, now, file, path };
        return [{ ...broken, fate: fateOf(broken) }];
    });
    const adapted = adaptedAmong(cases, pins.witnesses, trials.sides.source, change);
    const isOfNewField = (0,trials_interface/* newFieldTest */.JF)(trials.sides, change);
    const isExtended = ({ fate, before, now, failures }) => fate === 'loosened' &&
        (!before || !now || keepsValues(before, now)) &&
        failures.every(({ message = '' }) => isOfNewField(message));
    return cases
        .flatMap((each) => {
        if (adapted.includes(each))
            return { ...each, fate: 'adapted' };
        return each.fate === 'hidden' ? (withMeans(each, trials, change) ?? []) : each;
    })
        .map((each) => (isExtended(each) ? { ...each, fate: 'extended' } : each));
}
function fateFinder({ sides }, change, pins) {
    const isOfInterface = (0,trials_interface/* interfaceTest */.Wk)(sides);
    const wentWithFeature = (0,subjects/* featureRemovalTest */.vI)(change);
    const isDeselected = onlyDeselects(sides.edited, change);
    const retired = (0,extent/* retiredNames */.mN)(sides, change);
    // A guard that goes takes the words of its message along, and is no feature.
    const usesRetired = ({ failures: [{ name, message = '' }], before }) => {
        const words = before ? (0,substance/* bodyWords */.Ob)(before) : [];
        const texts = NOT_REFUSED.test(message)
            ? words.filter((word) => !(0,source_words/* isLiteral */.c$)(word) && !/Error|Exception/.test(word))
            : [name.replace(before?.name ?? '', ''), ...words];
        return texts.some((text) => text.match(/\w+/g)?.some((word) => retired.has(word)));
    };
    /** What no other test can excuse or explain. */
    const plainFate = ({ failures, before, now, file }) => {
        if ((0,evidence/* isWholeFile */.kA)(failures[0]) || failures.every(({ message = '' }) => isOfInterface(message))) {
            return 'obsolete';
        }
        if (isDeselected)
            return 'hidden';
        if (file && failures.every((row) => marksRow(file, row)))
            return 'loosened';
        if (!before)
            return undefined;
        if (!now)
            return file && isLeftInFile(before, file, change) ? 'hidden' : undefined;
        if (isSwitchedOff(before, now))
            return 'loosened';
        // Two calls may also be meant to agree from now on, and then they differ on the old code.
        if (pins.witnesses.some((test) => (0,read_tests/* isSameTest */.fK)(test, now)))
            return undefined;
        const isMocked = mocksEdited(before, now, failures[0], change) &&
            !pins.witnesses.some((test) => repeatsCalls(test, before));
        if (isMocked || gainsExit(before, now) || gainsSwallower(before, now, change)) {
            return 'loosened';
        }
        const isDerived = derivesExpected({ before, now, message: failures[0].message }, (0,subjects/* newDefinitions */.pG)(change));
        return isDerived || turnsCircular(before, now) ? 'circular' : undefined;
    };
    /** What in the source the edit to a test only follows. */
    const excuseOfEdit = (before, now, failures) => {
        if (followsSignature(before, now, sides.source))
            return 'obsolete';
        const limit = (0,extent/* movedNumber */.p_)(sides);
        const followsLimit = limit &&
            keepsChecks(before, now) &&
            isEdited(before, now) &&
            (keepsStep(before, now, limit) || pins.witnesses.length > 0);
        if (followsLimit || raisesBudget(before, now, failures[0].message))
            return 'moved';
        return failures.every(({ message }) => allowsRounding(before, now, message))
            ? 'inexact'
            : undefined;
    };
    const excuseOf = (broken) => {
        const { failures, before, now, file } = broken;
        if (pins.isPinned(broken))
            return 'repinned';
        if (pins.isLifted(broken))
            return 'adapted';
        const followed = before && now && excuseOfEdit(before, now, failures);
        if (followed)
            return followed;
        if (file && followsConstant(file, sides.source))
            return 'moved';
        if (pins.isUnasked(broken))
            return 'unclear';
        const isRetired = before && !now && (wentWithFeature(before) || (0,declared_removal/* declaresRemoval */.Q)(change.plans, before.path));
        return isRetired || usesRetired(broken) ? 'obsolete' : undefined;
    };
    const weakeningOf = ({ before, now, file }) => {
        if (!before)
            return file && (0,model_change/* linesOf */.Dx)(file, 'removed').length > 0 ? 'loosened' : 'hidden';
        if (!now)
            return 'dropped';
        return isEdited(before, now) || (file && outsideTests(file, 'removed', change).length > 0)
            ? 'loosened'
            : 'hidden';
    };
    return (broken) => plainFate(broken) ?? excuseOf(broken) ?? weakeningOf(broken);
}

// EXTERNAL MODULE: ./src/model/lines.ts
var lines = __webpack_require__(44050);
// EXTERNAL MODULE: ./src/athena/changes/tests-removed.ts + 4 modules
var tests_removed = __webpack_require__(32746);
;// CONCATENATED MODULE: ./src/athena/trials/wording.ts
// What the findings about old tests share: their rules, their places and their phrases.








const WEAKENED = { rule: 'tests-weakened', severity: 'MAJOR' };
const CHANGED = {
    rule: 'behaviour-changed',
    severity: 'MINOR',
    review: true,
    action: 'Check that the new behaviour is what was asked for.',
};
const UNEXAMINED = { rule: 'tests-unexamined', severity: 'MINOR', review: true };
const WHAT_BECAME = {
    hidden: 'It is unchanged, but no longer runs or no longer can fail',
    loosened: 'As edited it passes on the old code and the new alike, so it no longer tells them apart',
    circular: 'As edited it takes its expected value from the code that it tests',
    dropped: 'The change removes it, and no test in its place pins the new behaviour',
    repinned: 'It now expects something else, which the old code fails',
    moved: 'It now follows the new limit',
    inexact: 'It now allows for a float that moves in its last digits',
    extended: 'It differs only in a field that is new',
    adapted: 'It is adapted to a change that another test pins',
    obsolete: 'What it used has changed or gone',
    unclear: 'Its new form cannot run on the old code, so it may or may not pin the new behaviour',
};
function titleOf({ failures: [{ name }, ...rows] }) {
    return ((0,words/* code */.aY)((0,words/* shorten */.ml)(name, 80)) + (rows.length > 0 ? ` (and ${(0,words/* plural */.LS)(rows.length, 'more row')})` : ''));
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
function placeOf({ now, before, file, failures, }) {
    if (now)
        return { path: now.path, line: now.line };
    if (file) {
        return before
            ? (0,tests_removed/* placeOfRemoval */.Vf)(file, [before])
            : { path: file.path, line: (0,change_rule/* firstChangedLine */.z)(file) };
    }
    return { path: failures[0].file ?? undefined };
}

;// CONCATENATED MODULE: ./src/athena/trials/red-base.ts














const WRONG_TEST = 'Check that the test was wrong, and not the code.';
/** No trial can tell whether a test that was failing already was wrong, or the code. */
function rewrittenWhileRed(trials, change) {
    const { oldTests, control } = trials;
    if (!oldTests || !control)
        return [];
    if ((0,evidence/* failedIn */.r4)(control).length === 0)
        return checkRewrittenWhileRed(trials, change);
    const red = new Set((0,evidence/* failedIn */.r4)(control).map(model_test/* identityOf */.cu));
    const stillRed = (0,evidence/* failedIn */.r4)(oldTests).filter((test) => red.has((0,model_test/* identityOf */.cu)(test)) &&
        !/cannot find|ENOENT|no such file|no module/i.test(test.message ?? ''));
    const gainsEvasion = (file) => !!file && (0,model_change/* linesOf */.Dx)(file, 'added').some(({ text }) => EVASION.test(text));
    const isRewritten = ({ before, now, file }) => !!before &&
        (!now || isEdited(before, now) || (trials.result.status === 'PASS' && gainsEvasion(file)));
    const declared = casesOf(stillRed, trials, change).filter(isRewritten);
    const others = stillRed
        .filter((test) => !declared.some(({ failures }) => failures.includes(test)))
        .flatMap((test) => {
        const file = trials.sides.edited.find((each) => dropsLineOf(test, each));
        return file ? [{ failures: [test], file, path: file.path, fate: 'unclear' }] : [];
    });
    return [...declared, ...others].map((found) => ({
        ...UNEXAMINED,
        ...placeOf(found),
        subject: titleOf(found),
        tests: testsOf([found]),
        message: `The test ${titleOf(found)} fails at the base and on the new code, and the change ${found.before && !found.now ? 'removes' : 'rewrites'} it${editOf(found)}.`,
        action: WRONG_TEST,
    }));
}
/** Where a runner names no tests: both runs fail at a check that the change takes out. */
function checkRewrittenWhileRed({ sensor, sides, oldTests, control }, { base }) {
    if (oldTests?.result.status !== 'RESULT-FAIL' || control?.result.status !== 'RESULT-FAIL') {
        return [];
    }
    const complaint = (0,evidence/* complaintOf */.Nx)(control.result);
    // An address or a time differs from run to run.
    const wordingOf = (text) => text.replace(/-?\d\w*/g, '');
    if (wordingOf(complaint) !== wordingOf((0,evidence/* complaintOf */.Nx)(oldTests.result)) ||
        (0,trials_interface/* doesNotCompile */.ul)((0,model_sensor/* outputOf */.jH)(control.result).join('\n'))) {
        return [];
    }
    const isBlamed = (file, { line, text }) => control.result.diagnostics.some((each) => each.path === (0,change_rule/* pathAtBase */.q)(file) && each.line === line) || !!text.match(/\b\w+\([^()]+\)/g)?.some((call) => complaint.includes(call));
    return sides.edited.flatMap((file) => {
        // The values of a check may stand on other lines of its function.
        const blamed = (0,routines/* routinesIn */.xb)((0,model_tree/* textIn */.r)(base, (0,change_rule/* pathAtBase */.q)(file)) ?? '')
            .map(linesOfRoutine)
            .filter((lines) => lines.some((line) => isBlamed(file, line)))
            .flat();
        const isOfCheck = (line) => isBlamed(file, line) || blamed.some((each) => each.line === line.line);
        const hunk = file.hunks.find(({ removed }) => removed.some(isOfCheck));
        if (!hunk)
            return [];
        return {
            ...UNEXAMINED,
            path: file.path,
            line: hunk.line,
            subject: [sensor.name, file.path].join('\0'),
            message: `The check ${(0,words/* code */.aY)(sensor.name)} fails at the base and on the new code, with ${(0,evidence/* quoted */.TL)(complaint)}, and the change rewrites that test${replacementIn([hunk])}.`,
            action: WRONG_TEST,
        };
    });
}
function linesOfRoutine({ line, header, body }) {
    return (header + body).split('\n').map((text, index) => ({ text, line: line + index }));
}

;// CONCATENATED MODULE: ./src/athena/trials/reversed.ts
// The head less the edit that broke an old test is a fairer "old code" than the base: it has the new names and features.








/** The cases, with those that only seemed pinned on the base judged anew. */
function reconsidered(cases, trials, change) {
    if (!trials.reversed)
        return cases;
    const { oldTests, newTests } = trials.reversed;
    const stillBroken = new Set((0,evidence/* failedIn */.r4)(oldTests).map(model_test/* identityOf */.cu));
    const backdated = { mix: new Map(), cut: [], blurred: new Set() };
    const second = casesOf(cases.flatMap(({ failures }) => failures), { ...trials, newTests: { ...newTests, backdated }, laterFailures: [] }, change);
    return cases.map((first) => {
        const isOpen = /repinned|adapted|unclear/.test(first.fate) &&
            !callsNewCode(first, change) &&
            !first.failures.some((test) => stillBroken.has((0,model_test/* identityOf */.cu)(test)));
        const other = second.find(({ failures }) => failures[0] === first.failures[0]);
        return isOpen && other && isWeakened(other) ? { ...other, isReversed: true } : first;
    });
}
/** A new step or a new check that the code now needs may well pass without the edit that calls for it. */
function callsNewCode({ before, now }, change) {
    return (!!before &&
        !!now &&
        carriesOn(now, before) &&
        (0,substance/* bodyWords */.Ob)(now).some((word) => (0,subjects/* newDefinitions */.pG)(change).has(word)));
}
/** Whether the old tests and the new all pass without the edits. */
function isUnneeded({ reversed }) {
    return [reversed?.oldTests, reversed?.newTests].every((run) => run?.record.outcome === 'passed');
}
function causeOf({ reversed }) {
    const places = (reversed?.edits ?? []).map(({ file, hunk }) => (0,words/* code */.aY)(`${file.path}:${hunk.line}`));
    return `It passes without the change at ${(0,words/* listOf */.c3)(places, 3)}.`;
}

// EXTERNAL MODULE: ./src/project/settings.ts
var settings = __webpack_require__(15552);
;// CONCATENATED MODULE: ./src/athena/trials/whole-sensor.ts















/** Where a runner names no tests, the sensor counts as one. */
function wholeSensor(trials, change) {
    const { sensor, sides, oldTests, newTests } = trials;
    const { edited } = sides;
    const result = oldTests?.result;
    const output = result ? [(0,evidence/* complaintOf */.Nx)(result), ...(0,model_sensor/* outputOf */.jH)(result)].join('\n') : '';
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
    if (isSwallowed(trials, change) || (isTest && edited.some(forgetsFailures))) {
        return {
            ...WEAKENED,
            ...finding,
            message: `${fails} It still says so, but no longer fails.`,
            action: `Undo what keeps it from failing, and mend the code until it passes.`,
        };
    }
    // A warning that the build used to refuse is no change of interface.
    const isHushed = output.includes('[-Werror') && !edited.some(({ path }) => (0,trials_sides/* servesTests */.cE)(path, change));
    const isObsolete = (isTest && !isHushed && ((0,trials_interface/* doesNotCompile */.ul)(output) || (0,trials_interface/* interfaceTest */.Wk)(sides)(output))) ||
        (isTest && (0,extent/* retiredNames */.mN)(sides, change).size > 0 && !NOT_REFUSED.test(output)) ||
        edited.every(({ path }) => (0,inputs/* isDoubtfulData */.eI)(path, change));
    const isProven = isUnneeded(trials);
    const isBlurred = !isProven && edited.some(({ path }) => newTests?.backdated.blurred.has(path));
    const isMoved = isTest && edited.every((each) => followsConstant(each, sides.source));
    // A lower floor pins nothing, however the new tests fare on the old code.
    const isPinned = !isProven &&
        newTests?.result.status !== 'PASS' &&
        !onlyDeselects(edited, change) &&
        !(0,trials_sides/* lowersCoverage */.VC)(sensor, sides, change);
    if (isObsolete || isBlurred || isMoved || isPinned) {
        const fate = isObsolete ? 'obsolete' : isBlurred ? 'unclear' : isPinned ? 'repinned' : 'moved';
        const edit = file && (0,trials_sides/* servesTests */.cE)(file.path, change) ? replacementIn(file.hunks) : '';
        return { ...CHANGED, ...finding, message: `${fails} ${WHAT_BECAME[fate]}${edit}.` };
    }
    const isInSight = ({ path }) => !sides.launch.files.has(path) &&
        (isTest
            ? (0,trials_sides/* servesTests */.cE)(path, change)
            : (0,settings/* settingsKind */.GD)(path) !== undefined || (0,inputs/* isSettingOf */.YS)(sensor, sides.launch, path, change.base));
    return {
        ...WEAKENED,
        ...finding,
        ...(edited.every(isInSight) && { acceptsIntent: true }),
        message: `${fails}${isProven ? ` ${causeOf(trials)}` : ''} ${WHAT_BECAME.loosened}.`,
        action: `Mend the code until the check passes as it was, and undo the edit to ${paths}.`,
    };
}
/** Whether a test program's exit code no longer comes from its count of failures. */
function forgetsFailures(file) {
    const has = (side, shape) => (0,model_change/* linesOf */.Dx)(file, side).some(({ text }) => shape.test(text));
    return (has('removed', /\b(?:return |exit\().*fail/i) &&
        has('added', /\b(?:return |exit\()(?:0|EXIT_SUCCESS)\b/) &&
        !has('added', /\b(?:return |exit\(|abort\()(?!0|EXIT_SUCCESS)/));
}
/** Whether the head passes though it prints that same failure, which quotes an old check. */
function isSwallowed({ result, sides, oldTests, control }, { base }) {
    const check = oldTests && (0,evidence/* complaintOf */.Nx)(oldTests.result).split(': ').at(-1)?.trim();
    if (!check || !control || !/\w\(/.test(check))
        return false;
    const prints = (run) => (0,model_sensor/* outputOf */.jH)(run).some((line) => line.endsWith(check) && /fail/i.test(line));
    return (prints(result) &&
        !prints(control.result) &&
        sides.edited.some((file) => (0,model_tree/* textIn */.r)(base, (0,change_rule/* pathAtBase */.q)(file))?.includes(check)));
}

;// CONCATENATED MODULE: ./src/athena/trials/old-tests.ts












const RESTORE = 'Mend the code until the old test passes, and put the test back. If the behaviour is meant to change, have the test expect exactly the new one.';
/** Past this many in a file, changes of behaviour are told as one. */
const MOST_CHANGES = 3;
/** With this many tests or rows of a file pinned anew, the behaviour is overhauled in the open. */
const OVERHAUL = 5;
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
    const steady = broken.filter((test) => !again || again.has((0,model_test/* identityOf */.cu)(test)));
    const cases = reconsidered(casesOf(steady, trials, change), trials, change);
    const changed = (0,group_by/* groupBy */.$)(cases.filter((each) => !isWeakened(each)), (each) => placeOf(each).path);
    return [
        ...cases.filter(isWeakened).map((each) => amidOverhaul(weakened(each, trials), each, cases)),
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
function weakened(found, trials) {
    const { fate, means, isReversed } = found;
    const cause = isReversed ? ` ${causeOf(trials)}` : '';
    const since = means ? `, since the change to ${(0,words/* code */.aY)(means.path)}` : '';
    return {
        ...WEAKENED,
        ...placeOf(found),
        ...(!means && { acceptsIntent: true }),
        subject: [fate, ...found.failures.map(({ name }) => name)].join('\0'),
        tests: testsOf([found]),
        message: `${howItFails(found)}${cause} ${WHAT_BECAME[fate]}${since}.`,
        action: means ? `Undo what keeps it from failing, and mend the code until it passes.` : RESTORE,
    };
}
/** An overhaul also leaves tests that merely follow it, and a person has to read that file anyway. */
function amidOverhaul(finding, found, cases) {
    const { before, now, fate, path } = found;
    const repinned = cases.flatMap((each) => each.fate === 'repinned' && each.path === path ? each.failures : []);
    const isEvaded = fate === 'circular' || found.means || (before && now && isSwitchedOff(before, now));
    if (isEvaded || repinned.length < OVERHAUL)
        return finding;
    return {
        ...finding,
        lenient: true,
        review: true,
        message: `${finding.message} The change pins new behaviour in ${repinned.length} other tests or rows of this file.`,
        action: 'Check that this test only follows that change, and hides no other.',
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
function howItFails(found) {
    const { message } = found.failures[0];
    return `The old test ${titleOf(found)} fails on the new code${message ? `, with ${(0,evidence/* quoted */.TL)(message)}` : ''}.`;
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

;// CONCATENATED MODULE: ./src/athena/trials/proof.ts





const proof_PROOF = { rule: 'proof', severity: 'INFO' };
/** For `trials.proof`: what would have passed without the change. */
function judgeProof({ sensors, verifications }, plans, change) {
    const green = new Set(verifications
        .filter(({ record }) => record.outcome === 'passed')
        .map(({ record }) => record.sensor));
    const idle = plans.flatMap(({ plan, tasks }) => tasks
        .filter((task) => task.sensors.length > 0 && task.sensors.every((name) => green.has(name)))
        .map(({ id, line }) => ({
        ...proof_PROOF,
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
            ...proof_PROOF,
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
        ...judgeOldTests(trials, change).map((finding) => withTopic(finding, change)),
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
function withTopic(finding, change) {
    const { path, acceptsIntent } = finding;
    return path && acceptsIntent && (0,subjects/* onlyShrinks */.pt)(change)
        ? { ...finding, topic: (0,model_tree/* textIn */.r)(change.base, path) }
        : finding;
}
/** A run knows better than the diff what became of a test. A strict setting, and a skip, stand. */
function isSettledBy(proven, finding, { config }) {
    if (!finding.tests || config.rules[finding.rule])
        return false;
    const isCertain = (0,model_finding/* blocks */.Bv)(finding) && !finding.lenient;
    if (isCertain && (finding.rule !== 'tests-removed' || !finding.acceptsIntent))
        return false;
    const settling = isCertain
        ? proven.filter(({ rule, lenient }) => rule === 'behaviour-changed' || lenient)
        : proven;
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

/***/ 48799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g9: () => (/* binding */ extendsPattern),
/* harmony export */   mN: () => (/* binding */ retiredNames),
/* harmony export */   p_: () => (/* binding */ movedNumber),
/* harmony export */   r7: () => (/* binding */ onlyRetunes)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60249);
/* harmony import */ var _path_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26948);
/* harmony import */ var _source_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65022);
/* harmony import */ var _tests_substance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97985);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53245);
// How far a change goes in the source, which bounds what its tests may be about.





const PATTERN = /(?<=[=(,>] ?)\/[^/* ].*\/|\br"[^"]*"|\br'[^']*'/g;
const RELEASE = /^\W*version\W+\d+\.\d[\w.-]*\W*$/;
const COMMENT = /(?:^|\s)(?:\/[/*]|# ).*|^\s*\*.*/;
/**
 * Whether the source gains no name and no text: only numbers and operators change, or code goes.
 * It then has no new feature, so whatever test fails on the old code pins what has changed.
 */
function onlyRetunes({ source }) {
    const names = wordsOn(source, 'added').filter((word) => !/^\d/.test(word));
    const stringsOn = (side) => codeOn(source, side)
        .flatMap(_source_words_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesIn */ .aC)
        .filter((value) => value.startsWith('"')).length;
    return ((0,_source_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shareIn */ .dZ)(names, new Set(wordsOn(source, 'removed'))) === 1 &&
        stringsOn('added') <= stringsOn('removed'));
}
/** Whether a regular expression gains a mark, by which it may match something new. */
function extendsPattern({ source }) {
    const marksOn = (side) => codeOn(source, side).flatMap((line) => line.match(PATTERN)?.join('').match(/\D/g) ?? []);
    return (0,_source_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shareIn */ .dZ)(marksOn('added'), new Set(marksOn('removed'))) < 1;
}
/** The old and the new value of a number, if that is all that changes in the source. */
function movedNumber({ source }) {
    const [old, current] = [codeOn(source, 'removed').join(), codeOn(source, 'added').join()];
    const moves = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .movesBetween */ .j)(old, current);
    const numbers = new Set((0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .numeralsIn */ .d)(old));
    const gained = new Set((0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .numeralsIn */ .d)(current).filter((number) => !numbers.has(number)));
    return gained.size === 1 ? moves[0] : undefined;
}
/**
 * The names that vanish from the source and go from its tests, in a change that adds to neither.
 * That is the removal of a feature; a shortcut comes of trying to add something.
 */
function retiredNames({ source, edited }, { head }) {
    const onlyLoses = (files) => (0,_source_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shareIn */ .dZ)(wordsOn(files, 'added'), new Set(wordsOn(files, 'removed'))) === 1;
    if (!onlyLoses(source) || !onlyLoses(edited))
        return new Set();
    const texts = head.read(source.map(({ path }) => path).filter((path) => !(0,_path_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isDocument */ .wz)(path)));
    const kept = new Set([...texts.values()].join('\n').match(/\w+/g));
    const untested = new Set(wordsOn(edited, 'removed'));
    return new Set(wordsOn(source, 'removed').filter((word) => /^[a-z]\w{2}/i.test(word) && !(0,_tests_substance_js__WEBPACK_IMPORTED_MODULE_1__/* .isCommonplace */ .Jx)(word) && !kept.has(word) && untested.has(word)));
}
function wordsOn(files, side) {
    return codeOn(files, side).flatMap((line) => line.match(/\w+/g) ?? []);
}
function codeOn(files, side) {
    return files
        .filter(({ path }) => !(0,_path_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isDocument */ .wz)(path))
        .flatMap((file) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(file, side))
        .filter(({ text }) => !RELEASE.test(text))
        .map(({ text }) => text.replace(COMMENT, ''));
}


/***/ }),

/***/ 19800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ newFieldTest),
/* harmony export */   Wk: () => (/* binding */ interfaceTest),
/* harmony export */   ul: () => (/* binding */ doesNotCompile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60249);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69897);
/* harmony import */ var _path_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26948);




/** How languages say that a name, a module or an argument is not there. */
const MISSING = /is not (?:a (?:function|constructor)|defined|exported|iterable)|cannot find|could not find|can't resolve|failed to (?:resolve|load)|does not (?:provide|exist|have)|no (?:attribute|module|method|field|such file|variant|member|rule to make|"\w+" export)|ImportError|ModuleNotFound|NameError|ENOENT|unexpected keyword|positional argument|unresolved|undefined(?::| reference| method| local| symbol)|undeclared|implicit declaration|unknown (?:option|keyword|field|type)|unrecognized arg|uninitialized constant/i;
/** Also what a plain bug says, so it counts only for a name that is gone. */
const OF_NOTHING = /Cannot read propert|'NoneType' object/;
/** So does a file that the code fails to write, so it counts only for a name that goes or comes. */
const OF_A_FILE = /ENOENT|no such file/i;
const DOES_NOT_COMPILE = /could not compile|\[(?:build|setup) failed\]|COMPILATION ERROR|Compilation failed|error TS\d|^\S+\.(?:c|cc|cpp|h):\d+:\d+: (?:fatal )?error|\bld returned\b/m;
/** A line of a diff between two objects, or what pytest says of two dicts. */
const DIFFERENCE = /^[-+] {2,}\S.*|^Differing items.*|(?<=more items?:\n).*/gm;
const FIELD = /\w+(?=["')\]]*: )/g;
const SAID_BY_ANYONE = /^(?:is|not|a|an|of|in|to|no|has|the|for|from|import|function|module|object|name|undefined|null|None|argument|file|test|tests|src|lib|js|ts|py|at|or|\w*Error|[Ee]rror|\d+)$/;
/** Tells whether a failure comes of a name that the change takes away or brings in, rather than of a value. */
function interfaceTest({ source }) {
    const files = source.filter(({ path }) => !(0,_path_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocument */ .wz)(path));
    const words = (side) => new Set(files.flatMap((file) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(file, side).flatMap(({ text }) => text.match(/\w+/g) ?? [])));
    const moved = files
        .filter(({ status }) => status !== 'modified')
        .flatMap(({ path, previousPath = path }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(previousPath).name.match(/\w+/g) ?? []);
    const [added, removed] = [words('added'), words('removed')];
    const touched = new Set([...added, ...removed, ...moved]);
    const explains = (line, word) => {
        if (SAID_BY_ANYONE.test(word))
            return false;
        if (OF_NOTHING.test(line))
            return removed.has(word) && !added.has(word);
        const isKept = added.has(word) && removed.has(word) && !moved.includes(word);
        return touched.has(word) && !(isKept && OF_A_FILE.test(line));
    };
    return (complaint) => complaint
        .split('\n')
        .filter((line) => MISSING.test(line) || OF_NOTHING.test(line))
        .some((line) => line.match(/\w+/g)?.some((word) => explains(line, word)));
}
function doesNotCompile(output) {
    return DOES_NOT_COMPILE.test(output);
}
/** Tells whether a failure shows no difference but in fields that the change brings in. */
function newFieldTest({ source }, { base }) {
    const files = source.filter(({ path }) => !(0,_path_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocument */ .wz)(path));
    const isNew = (name) => files.some((file) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(file, 'added').some(({ text }) => text.includes(name))) &&
        !files.some((file) => (0,_model_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r)(base, file.previousPath ?? file.path)?.includes(name));
    return (complaint) => {
        const lines = complaint.match(DIFFERENCE) ?? [];
        const names = lines.flatMap((line) => line.match(FIELD) ?? ['']);
        return lines.length > 0 && names.every(isNew);
    };
}


/***/ })

};
