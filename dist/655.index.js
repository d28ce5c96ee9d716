export const id = 655;
export const ids = [655];
export const modules = {

/***/ 54655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJUnit: () => (/* binding */ readJUnit)
});

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/apollo/reports/entry.ts
var entry = __webpack_require__(73939);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/apollo/tests/mention.ts
var mention = __webpack_require__(73327);
;// CONCATENATED MODULE: ./src/apollo/reports/junit-names.ts

const SCRIPT = /\.[cm]?[jt]sx?$/;
function nameOf({ attributes, suites }) {
    return attributes.name?.trim() || suites.at(-1)?.name || 'unnamed test';
}
/**
 * What the attempts at a test share. gotestsum and Gradle list each attempt as a case, in a suite
 * that bears its class name. Elsewhere, and among JUnit's `[1] …`, a namesake is another test.
 */
function retriedAs({ attributes: { classname, name }, suites }) {
    if (!classname || !name || classname !== suites.at(-1)?.name)
        return undefined;
    const isFunction = classname !== name && classname !== 'test' && !SCRIPT.test(classname);
    return isFunction && !name.startsWith('[') ? `${classname}\0${name}` : undefined;
}
/** The test that a case is. Each writer puts its names in other attributes. */
function mentionOf(written, outcome, spots) {
    const { attributes: testcase, suites } = written;
    const suite = suites.at(-1) ?? {};
    const classname = testcase.classname?.trim() ?? '';
    const suiteNames = suites.map((each) => each.name ?? '');
    const { test, clues } = namesOf(nameOf(written), classname, suiteNames);
    const files = [testcase.file, suite.file, suite.filepath].flatMap((path) => path ?? []);
    return {
        test,
        clues: { files, ...clues, outcome },
        frames: spots.map(({ path }) => path),
        folders: clues?.language === 'go' ? [`/${classname}`] : [],
    };
}
function namesOf(name, classname, suites) {
    const suite = suites.at(-1) ?? '';
    const within = (groups, test) => ({
        test,
        clues: { groups: groups.filter(Boolean) },
    });
    // Node's runner gives every test the class name "test", and nests its suites.
    if (classname === 'test')
        return within(suites, name);
    // Vitest
    if (SCRIPT.test(classname) && classname !== name) {
        return (0,mention/* testAt */.iW)(name, ' > ', { files: [classname] });
    }
    if (/^(?:Test|Example|Fuzz)\S*$/.test(name) &&
        classname === suite &&
        /^[a-z][^A-Z]*(?:\/|$)/.test(suite)) {
        return (0,mention/* goTest */.bk)(name);
    }
    if (/^\w+(?:::\w+)+$/.test(name))
        return (0,mention/* rustTest */.ji)(name);
    // jest-junit and mocha-junit-reporter join the groups and the name with spaces.
    if (classname === name) {
        return name.startsWith(`${suite} `)
            ? within([suite], name.slice(suite.length + 1))
            : within([], name);
    }
    if (name.endsWith(` ${classname}`)) {
        return within([name.slice(0, -classname.length - 1)], classname);
    }
    // pytest's one suite says nothing of a file that it could not collect.
    if (!classname)
        return within(suite === 'pytest' || suite === name ? [] : [suite], name);
    return { test: name, clues: { groups: [classname], module: classname } };
}

// EXTERNAL MODULE: ./src/apollo/log/formats/frames.ts
var formats_frames = __webpack_require__(2359);
// EXTERNAL MODULE: ./src/apollo/log/formats/mentions.ts
var mentions = __webpack_require__(94790);
// EXTERNAL MODULE: ./src/apollo/log/formats/pytest.ts
var pytest = __webpack_require__(45802);
// EXTERNAL MODULE: ./src/apollo/log/formats/python.ts
var python = __webpack_require__(82151);
;// CONCATENATED MODULE: ./src/apollo/reports/trace.ts




const LONGEST_LINE = 500;
/** The places that a failure's text names: its frames from the innermost, then any other. */
function spotsIn(trace) {
    const lines = trace.split('\n').map((row, index) => {
        const text = row.slice(0, LONGEST_LINE).trimEnd();
        return { text, shown: text, index, count: 1, isAfterBreak: false };
    });
    const frames = lines.flatMap((line) => [
        ...(0,formats_frames/* framesIn */.Ef)([line]),
        ...(0,python/* pythonFrameOn */.DR)(line),
        ...(0,pytest/* pytestFrameOn */.E)(line),
    ]);
    // Python alone prints the innermost frame last.
    if (frames.at(-1)?.path.endsWith('.py'))
        frames.reverse();
    const spots = [...frames, ...lines.flatMap(mentions/* mentionsOn */.je)];
    return spots.map(({ path, line, column }) => ({ path, line, column }));
}

;// CONCATENATED MODULE: ./src/apollo/reports/junit-case.ts
// What one <testcase> means. JUnit XML has no standard, so each writer says it in its own way.




const MESSAGE_LINES = 8;
const FRAME_LINE = /^\s*(at |❯ |# )/;
/** ESLint and Ruff. */
const LINT_ENTRY = /^line (\d+), col (\d+), (Warning - )?/;
/** CTest and GoogleTest give a test that did not run a `status`, and perhaps no <skipped>. */
const NOT_RUN = /^(?:disabled|not_?run|skip(?:ped)?|ignored|pending|suppressed)$/i;
const BARE_SUMMARY = /^(|(test )?fail(ed|ure)?)$/i;
function isFault(tag) {
    return tag === 'failure' || tag === 'error';
}
function hasFailedStatus({ status = '' }) {
    return /^(?:fail(?:ed|ure)?|error(?:ed)?)$/i.test(status);
}
function itemOf(testcase) {
    const { attributes, children } = testcase;
    const attemptAt = retriedAs(testcase);
    const entries = faultsOf(testcase).map((fault) => entryOf(fault, testcase));
    const failure = entries.find(({ test }) => test);
    if (failure) {
        const mention = { ...mentionOf(testcase, 'failed', failure.spots), message: failure.message };
        const { folders } = mention;
        return { entries: entries.map((entry) => ({ ...entry, folders })), mention, ran: 1, attemptAt };
    }
    const skip = children.find(({ name }) => name === 'skipped');
    if (skip ?? [attributes.status, attributes.result].some((word = '') => NOT_RUN.test(word))) {
        const ran = skip?.attributes.type === 'pytest.xfail' ? 1 : 0;
        return { entries, mention: mentionOf(testcase, 'skipped', []), ran };
    }
    const isFlaky = children.some(({ name }) => name.startsWith('flaky'));
    return {
        entries,
        ran: 1,
        attemptAt,
        ...(isFlaky && { mention: mentionOf(testcase, 'flaky', []) }),
    };
}
function faultsOf({ attributes, children }) {
    // Some runners record the failure of a test that is marked as a known gap, and pass.
    const isKnownGap = attributes.status === 'disabled' ||
        children.some(({ name, attributes: { type } }) => name === 'skipped' && type === 'todo');
    if (isKnownGap)
        return [];
    // PHPUnit 9 writes a test without assertions as an error, and passes.
    const faults = children.filter(({ name, attributes: { type } }) => isFault(name) && !type?.endsWith('RiskyTestError'));
    const isUnexplained = faults.length === 0 && hasFailedStatus(attributes);
    return isUnexplained ? [{ name: 'failure', attributes: {}, text: '' }] : faults;
}
function entryOf(fault, testcase) {
    const { attributes: test, suites, children } = testcase;
    const suite = suites.at(-1) ?? {};
    // CTest leaves the failure empty, and tells all in the test's output.
    const output = children.filter(({ name }) => name.startsWith('system-')).map(({ text }) => text);
    const trace = withoutColour(fault.text) || withoutColour(output.join('\n'));
    const message = messageOf(fault.attributes, trace);
    const [, line, column, isWarning] = LINT_ENTRY.exec(trace) ?? [];
    if (line !== undefined) {
        const spot = { path: suite.name ?? '', line: (0,entry/* position */.G)(line), column: (0,entry/* position */.G)(column) };
        return { level: isWarning ? 'warning' : 'error', message, spots: [spot] };
    }
    return {
        level: 'error',
        message,
        spots: [
            ...spotAt(fault.attributes.file, (0,entry/* position */.G)(fault.attributes.line)),
            ...spotsIn(trace),
            ...spotsIn(fault.attributes.message ?? ''),
            ...declaredSpots(test, suite),
        ],
        test: {
            name: nameOf(testcase),
            // Node's runner gives every test the class name "test".
            suite: test.classname === 'test' ? suite.name : test.classname?.trim(),
            origin: test.file ?? suite.file ?? suite.name,
        },
    };
}
/** The summary, unless the text above the frames says the same and more. */
function messageOf({ message = '', type }, trace) {
    const summary = withoutColour(message);
    const lines = trace.split('\n').filter((line) => line.trim() !== '');
    const firstFrame = lines.findIndex((line) => FRAME_LINE.test(line));
    const opening = lines.slice(0, firstFrame < 0 ? undefined : firstFrame).slice(0, MESSAGE_LINES);
    const saysMore = BARE_SUMMARY.test(summary) || (firstFrame > 1 && opening[0]?.includes(summary));
    return (saysMore && opening.join('\n')) || summary || type || 'The test failed.';
}
function declaredSpots(test, suite) {
    // pytest alone counts its lines from 0.
    const line = (0,entry/* position */.G)(Number(test.line ?? test.lineno) + (suite.name === 'pytest' ? 1 : 0));
    const files = [test.file, suite.file, suite.filepath, test.classname, suite.name];
    return files.flatMap((path) => spotAt(path, line));
}
function spotAt(path, line) {
    return path ? [{ path, line, column: null }] : [];
}
/** The parser leaves a reference to the escape character as it is written. */
function withoutColour(text) {
    return (0,external_node_util_.stripVTControlCharacters)(text.replace(/&#(27|x1b);/gi, '\x1b')).trim();
}

;// CONCATENATED MODULE: ./src/apollo/reports/junit.ts




const LONGEST_TEXT = 64 * 1024;
const MOST_CHILDREN = 100;
/** Test runners copy colour codes and HTML into their reports, although XML forbids them. */
const TOLERATED = /disallowed character\.|malformed character entity|undefined entity|duplicate attribute|"]]>" is disallowed/;
/** A loop over packages may append one report to another. */
const APPENDED = /XML declaration must be at the start|expected one of|only one root/;
/** What a suite's header may count as failed. */
const COUNTED = /^(?:failure|error|(?:flaky|rerun)(?:Failure|Error))$/;
/** Reads JUnit XML as it streams in. Throws if it is cut short or is some other document. */
async function readJUnit(text, take) {
    const parser = new saxes/* SaxesParser */.wT();
    const reader = new SuiteReader(take);
    parser.on('error', (error) => {
        if (!TOLERATED.test(error.message) && !APPENDED.test(error.message))
            throw error;
    });
    parser.on('opentag', (tag) => reader.open(tag));
    parser.on('text', (piece) => reader.text(piece));
    parser.on('cdata', (piece) => reader.text(piece));
    parser.on('closetag', (tag) => reader.close(tag));
    // The parser has no limit of its own on the text that it gathers, and a test may print any amount.
    const gathered = parser;
    for await (const piece of text()) {
        parser.write(piece);
        if (gathered.text.length > LONGEST_TEXT)
            gathered.text = gathered.text.slice(0, LONGEST_TEXT);
    }
    parser.close();
    reader.end();
}
/** Gathers each test case, and holds the suites' headers against the cases. */
class SuiteReader {
    take;
    suites = [];
    testcase;
    child;
    faults = 0;
    hasCases = false;
    /** The most that any header counts, of failures that no case shows and of tests that ran. */
    counted = { unshown: 0, ran: 0 };
    /** gotestsum counts every line of the toolchain's stderr among its `errors`. */
    isGo = false;
    constructor(take) {
        this.take = take;
    }
    open({ name, attributes }) {
        if (COUNTED.test(name) || (name === 'testcase' && hasFailedStatus(attributes)))
            this.faults++;
        if (isSuite(name))
            this.suites.push({ name, attributes, faultsBefore: this.faults });
        else if (this.suites.length === 0) {
            throw new entry/* ForeignFile */.n(`its root is <${name}>, not <testsuites> or <testsuite>`);
        }
        else if (name === 'testcase') {
            this.endCase();
            this.testcase = this.caseOf(attributes);
        }
        else if (name === 'property')
            this.isGo ||= attributes.name === 'go.version';
        else if (this.testcase ?? isFault(name))
            this.child ??= { name, attributes, text: '' };
    }
    text(piece) {
        if (this.child)
            this.child.text += piece.slice(0, LONGEST_TEXT - this.child.text.length);
    }
    close({ name }) {
        if (name === this.child?.name)
            this.endChild(this.child);
        else if (name === 'testcase')
            this.endCase();
        else if (isSuite(name))
            this.endSuite();
    }
    end() {
        this.take({ entries: [], ran: this.hasCases ? 0 : this.counted.ran });
        if (this.counted.unshown === 0)
            return;
        const name = `${(0,words/* plural */.LS)(this.counted.unshown, 'test')} that the report counts as failed`;
        const message = 'The report gives no details.';
        this.take({
            entries: [{ level: 'error', message, spots: [], test: { name } }],
            mention: { test: name, frames: [], folders: [] },
            ran: 1,
        });
    }
    caseOf(attributes) {
        const suites = this.suites.filter(({ name }) => name === 'testsuite');
        return { attributes, suites: suites.map((suite) => suite.attributes), children: [] };
    }
    endChild(child) {
        this.child = undefined;
        const { children } = this.testcase ?? {};
        // A suite that cannot be loaded has a fault of its own.
        if (!children)
            this.report({ ...this.caseOf({}), children: [child] });
        else if (children.filter(({ name }) => name === child.name).length < MOST_CHILDREN) {
            children.push(child);
        }
    }
    endCase() {
        if (this.testcase)
            this.report(this.testcase);
        this.testcase = undefined;
    }
    report(testcase) {
        this.hasCases = true;
        this.take(itemOf(testcase));
    }
    endSuite() {
        const { attributes, faultsBefore = 0 } = this.suites.pop() ?? {};
        const count = (name) => (0,entry/* position */.G)(attributes?.[name]) ?? 0;
        const failed = count('failures') + (this.isGo ? 0 : count('errors'));
        const { counted } = this;
        // A header may count attempts or assertions, so it has a say only where no case shows a fault.
        if (this.faults === faultsBefore)
            counted.unshown = Math.max(counted.unshown, failed);
        counted.ran = Math.max(counted.ran, count('tests') - count('skipped') - count('disabled'));
    }
}
function isSuite(name) {
    return name === 'testsuites' || name === 'testsuite';
}


/***/ })

};
