export const id = 1713;
export const ids = [1713];
export const modules = {

/***/ 1713:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  watchReports: () => (/* binding */ watchReports)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/apollo/log/paths.ts
var log_paths = __webpack_require__(7982);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/apollo/log/ledger.ts
var ledger = __webpack_require__(5669);
// EXTERNAL MODULE: ./src/apollo/log/shelf.ts
var shelf = __webpack_require__(8210);
;// CONCATENATED MODULE: ./src/apollo/reports/merge.ts




const NAME_WORDS = 30;
/** Adds what reports record to what the log told, leaving out what both say. */
function merge(logged, entries, paths) {
    const isLoggedTest = testMatcher(logged.failedTests);
    const loggedPlaces = new Set(logged.diagnostics.flatMap((diagnostic) => [
        placeOf(diagnostic),
        placeOf({ ...diagnostic, line: null }),
    ]));
    const failedTests = new Set(logged.failedTests);
    const unlocated = new Set(logged.unlocated);
    const added = new Map();
    for (const entry of entries) {
        const test = entry.test && fullName(entry.test);
        const isKnown = entry.test !== undefined && isLoggedTest(entry.test.name);
        if (test !== undefined && !isKnown)
            failedTests.add(test);
        const { level } = entry;
        const message = (0,words/* shorten */.ml)(entry.message, ledger/* MESSAGE_LENGTH */.X);
        const spot = locate(entry.spots, paths);
        if (spot !== undefined) {
            const diagnostic = { ...spot, level, message };
            if (!loggedPlaces.has(placeOf(diagnostic)))
                added.set(JSON.stringify(diagnostic), diagnostic);
        }
        else if (level === 'error' && !isKnown && unlocated.size < shelf/* UNLOCATED_LIMIT */.I) {
            const subject = test ?? entry.spots.at(-1)?.path;
            unlocated.add(subject === undefined ? message : `${subject}: ${message}`);
        }
    }
    // Errors come first, so that the limit never drops one in favour of a warning.
    const all = [...logged.diagnostics, ...added.values()];
    const diagnostics = ['error', 'warning'].flatMap((level) => all.filter((diagnostic) => diagnostic.level === level));
    const omitted = (logged.omittedDiagnostics ?? 0) + diagnostics.splice(log_paths/* DIAGNOSTICS_LIMIT */.JD).length;
    return {
        ...logged,
        diagnostics,
        failedTests: [...failedTests],
        ...(unlocated.size > 0 && { unlocated: [...unlocated] }),
        ...(omitted > 0 && { omittedDiagnostics: omitted }),
    };
}
function locate(spots, paths) {
    for (const spot of spots) {
        const path = paths.resolve(spot.path);
        if (path !== undefined)
            return { ...spot, path };
    }
    return undefined;
}
function placeOf({ level, path, line }) {
    return `${level} ${path}:${line}`;
}
function fullName({ name, suite }) {
    return !suite || name.includes(suite) ? name : `${suite} › ${name}`;
}
/**
 * A log and a report qualify a test's name differently, so two names match when one ends with the
 * words of the other. Each logged name answers for one reported test.
 */
function testMatcher(loggedNames) {
    const whole = new Set(loggedNames.map((name) => endingsOf(name)[0]));
    const unclaimed = new Map();
    for (const ending of loggedNames.flatMap(endingsOf)) {
        unclaimed.set(ending, (unclaimed.get(ending) ?? 0) + 1);
    }
    return (name) => {
        const match = endingsOf(name).find((ending, index) => (index === 0 || whole.has(ending)) && unclaimed.get(ending));
        if (match !== undefined)
            unclaimed.set(match, (unclaimed.get(match) ?? 0) - 1);
        return match !== undefined;
    };
}
/** "a b c", "b c" and "c". */
function endingsOf(name) {
    const words = (name.match(/[\p{L}\p{N}_]+/gu) ?? [name]).slice(-NAME_WORDS);
    return words.map((_, index) => words.slice(index).join(' '));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(9800);
;// CONCATENATED MODULE: ./src/apollo/reports/entry.ts
/** A line or column number; anything but a positive integer is none. */
function position(value) {
    const number = Number(value);
    return Number.isSafeInteger(number) && number > 0 ? number : null;
}

;// CONCATENATED MODULE: ./src/apollo/reports/trace.ts

const LONGEST_LINE = 500;
const PATH = String.raw `(?<path>(?:file:)?(?:\/{0,3}[A-Za-z]:)?[^:()"'<>]{1,300}\.\w{1,10})`;
const POSITION = String.raw `:(?<line>\d+)(?::(?<column>\d+))?`;
const PYTHON_FRAME = /File "(?<path>[^"]+)", line (?<line>\d+)/;
const FRAMES = [
    PYTHON_FRAME,
    new RegExp(String.raw ` in ${PATH}:line (?<line>\d+)`), // .NET
    new RegExp(String.raw `[([]${PATH}${POSITION}[)\]]`), // JavaScript, minitest
    new RegExp(String.raw `(?:^|\s)(?:at(?: async)?|❯(?: \S+)?) ${PATH}${POSITION}`), // Vitest, Rust
    new RegExp(String.raw `^[\s#]*${PATH}${POSITION}`), // pytest, Go, RSpec, PHPUnit
];
const JVM_FRAME = /^\s*at (?:\S*\/)?(?<package>(?:\w+\.)*)[\w$]+\.[^.(]+\((?<path>\w+\.\w+):(?<line>\d+)\)/;
/** The places that a failure's text names, the innermost frame first. */
function spotsIn(trace) {
    const spots = trace.split('\n').flatMap((line) => spotIn(line.slice(0, LONGEST_LINE)) ?? []);
    // Python alone prints the innermost frame last.
    return spots.at(-1)?.path.endsWith('.py') ? spots.reverse() : spots;
}
function spotIn(line) {
    if (!/(?::|line )\d/.test(line))
        return undefined;
    for (const frame of [JVM_FRAME, ...FRAMES]) {
        const found = frame.exec(line)?.groups;
        if (found?.path === undefined)
            continue;
        const folder = found.package?.replaceAll('.', '/') ?? '';
        return {
            path: folder + found.path,
            line: position(found.line),
            column: position(found.column),
        };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/apollo/reports/junit.ts





const LONGEST_TRACE = 64 * 1024;
const MESSAGE_LINES = 8;
/** Test runners copy colour codes into their reports, although XML forbids them. */
const TOLERATED = /disallowed character\.|malformed character entity/;
const FRAME_LINE = /^\s*(at |❯ |# )/;
const ESLINT_ENTRY = /^line (\d+), col (\d+), (Error|Warning) - /;
/** Reads JUnit XML as it streams in. Throws if it is cut short or is some other document. */
async function readJUnit(text) {
    const parser = new saxes/* SaxesParser */.wT();
    const entries = [];
    const open = [];
    let trace;
    let countedFailures = 0;
    let excused = false;
    parser.on('error', (error) => {
        if (!TOLERATED.test(error.message))
            throw error;
    });
    parser.on('opentag', (tag) => {
        if (open.length === 0 && !isSuite(tag)) {
            throw new Error(`its root is <${tag.name}>, not <testsuites> or <testsuite>`);
        }
        open.push(tag);
        const { failures, errors, type } = tag.attributes;
        if (isSuite(tag))
            countedFailures ||= (position(failures) ?? 0) + (position(errors) ?? 0);
        if (isFailure(tag))
            trace = '';
        // Node's runner records the failure of a test that is marked as still to do.
        if (tag.name === 'skipped' && type === 'todo')
            excused = true;
    });
    const onText = (piece) => {
        if (trace !== undefined)
            trace += piece.slice(0, LONGEST_TRACE - trace.length);
    };
    parser.on('text', onText);
    parser.on('cdata', onText);
    let sawFailure = false;
    parser.on('closetag', (tag) => {
        open.pop();
        if (tag.name === 'testcase')
            excused = false;
        if (!isFailure(tag))
            return;
        if (!excused)
            entries.push(entryOf(tag.attributes, trace ?? '', open));
        sawFailure = true;
        trace = undefined;
    });
    for await (const piece of text)
        parser.write(piece);
    parser.close();
    if (sawFailure || countedFailures === 0)
        return entries;
    const name = `${(0,words/* plural */.LS)(countedFailures, 'test')} that the report counts as failed`;
    return [{ level: 'error', message: 'The report gives no details.', spots: [], test: { name } }];
}
function isSuite({ name }) {
    return name === 'testsuites' || name === 'testsuite';
}
function isFailure({ name }) {
    return name === 'failure' || name === 'error';
}
function entryOf(failure, rawTrace, ancestors) {
    const test = ancestors.findLast(({ name }) => name === 'testcase')?.attributes ?? {};
    const suite = ancestors.findLast(isSuite)?.attributes ?? {};
    const trace = withoutColour(rawTrace);
    const message = messageOf(failure, trace);
    const [, line, column, level] = ESLINT_ENTRY.exec(trace) ?? [];
    if (level !== undefined) {
        const spot = { path: suite.name ?? '', line: position(line), column: position(column) };
        return { level: level === 'Error' ? 'error' : 'warning', message, spots: [spot] };
    }
    return {
        level: 'error',
        message,
        spots: [...spotsIn(trace), ...declaredSpots(test, suite)],
        test: {
            name: test.name?.trim() || suite.name || 'unnamed test',
            // Node's runner gives every test the class name "test".
            suite: test.classname === 'test' ? suite.name : test.classname?.trim(),
        },
    };
}
/** The summary, unless the text above the frames says the same and more. */
function messageOf({ message = '', type }, trace) {
    const summary = withoutColour(message);
    const lines = trace.split('\n').filter((line) => line.trim() !== '');
    const firstFrame = lines.findIndex((line) => FRAME_LINE.test(line));
    const opening = lines.slice(0, firstFrame < 0 ? undefined : firstFrame).slice(0, MESSAGE_LINES);
    const isBare = /^(|(test )?fail(ed|ure)?)$/i.test(summary);
    const saysMore = firstFrame > 1 && opening[0]?.includes(summary);
    return ((isBare || saysMore) && opening.join('\n')) || summary || type || 'The test failed.';
}
function declaredSpots(test, suite) {
    const own = test.file ? [{ path: test.file, line: position(test.line), column: null }] : [];
    const files = [suite.file, suite.filepath, test.classname, suite.name];
    return [...own, ...files.flatMap((path) => (path ? [{ path, line: null, column: null }] : []))];
}
/** The parser leaves a reference to the escape character as it is written. */
function withoutColour(text) {
    return (0,external_node_util_.stripVTControlCharacters)(text.replace(/&#(27|x1b);/gi, '\x1b')).trim();
}

;// CONCATENATED MODULE: ./src/apollo/reports/sarif.ts

const DEEPEST_BASE = 8;
/** Reads the errors and warnings of a SARIF 2.1 log. Throws if it is not one. */
function readSarif(text) {
    const { runs, version } = JSON.parse(text);
    if (!Array.isArray(runs))
        throw new Error('it is JSON but not SARIF, since it has no `runs`');
    if (String(version).startsWith('1.'))
        throw new Error('it is SARIF 1; write version 2.1');
    return runs.flatMap(entriesOf);
}
function entriesOf(run) {
    const components = [run.tool?.driver, ...(run.tool?.extensions ?? [])];
    const rules = new Map(components.flatMap((part) => part?.rules ?? []).map((rule) => [rule.id, rule]));
    return (run.results ?? []).filter(stands).flatMap((result) => {
        const rule = rules.get(result.ruleId) ?? run.tool?.driver?.rules?.[result.ruleIndex ?? -1];
        const level = result.level ?? rule?.defaultConfiguration?.level ?? 'warning';
        if (level !== 'error' && level !== 'warning')
            return [];
        return [{ level, message: sarif_messageOf(result, rule), spots: spotsOf(result, run) }];
    });
}
/** A log may also list what passed, what has been fixed and what was suppressed. */
function stands({ kind = 'fail', baselineState, suppressions }) {
    const suppressed = suppressions?.some(({ status = 'accepted' }) => status === 'accepted');
    return kind === 'fail' && baselineState !== 'absent' && !suppressed;
}
function sarif_messageOf({ message, ruleId }, rule) {
    const template = message?.text ?? rule?.messageStrings?.[message?.id ?? '']?.text ?? '';
    const text = template.replace(/\{(\d+)\}/g, (written, index) => message?.arguments?.[Number(index)] ?? written);
    const id = ruleId ?? rule?.id;
    return id === undefined || text.includes(id) ? text : `${text} (${id})`.trim();
}
function spotsOf({ locations }, run) {
    const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
    const artifact = artifactLocation?.uri
        ? artifactLocation
        : run.artifacts?.[artifactLocation?.index ?? -1]?.location;
    if (artifact?.uri === undefined)
        return [];
    const [line, column] = [position(region?.startLine), position(region?.startColumn)];
    return [wholeUri(artifact, run, DEEPEST_BASE), artifact.uri].map((uri) => ({
        path: decoded(uri),
        line,
        column,
    }));
}
function wholeUri({ uri = '', uriBaseId = '' }, run, depth) {
    const base = run.originalUriBaseIds?.[uriBaseId];
    if (base === undefined || depth === 0 || /^(\/|\w+:)/.test(uri))
        return uri;
    return wholeUri(base, run, depth - 1).replace(/(?<=[^/])$/, '/') + uri;
}
/** The path resolver decodes `file:` URLs itself. */
function decoded(uri) {
    try {
        return uri.startsWith('file:') ? uri : decodeURIComponent(uri);
    }
    catch {
        return uri;
    }
}

;// CONCATENATED MODULE: ./src/apollo/reports/read-report.ts




/** The content tells the format, since tools name their reports freely. */
async function readReport(path) {
    const head = await headOf(path);
    const encoding = head[0] === 0xff && head[1] === 0xfe ? 'utf-16le' : 'utf-8';
    const first = new TextDecoder(encoding).decode(head).trimStart()[0];
    if (first === '<')
        return readJUnit(textOf(path, encoding));
    if (first !== '{')
        throw new Error(first ? 'it is neither JUnit XML nor SARIF' : 'it is empty');
    const text = new TextDecoder(encoding).decode(await (0,promises_.readFile)(path));
    try {
        return readSarif(text);
    }
    catch (error) {
        // The parser's own message would quote a piece of the file, perhaps half of a secret.
        if (error instanceof SyntaxError) {
            throw new Error('it is cut short or is not valid JSON', { cause: error });
        }
        if (error instanceof TypeError) {
            throw new Error('it does not follow SARIF 2.1', { cause: error });
        }
        throw error;
    }
}
async function headOf(path) {
    const file = await (0,promises_.open)(path);
    try {
        const { buffer, bytesRead } = await file.read();
        return buffer.subarray(0, bytesRead);
    }
    finally {
        await file.close();
    }
}
async function* textOf(path, encoding) {
    const decoder = new TextDecoder(encoding);
    for await (const chunk of (0,external_node_fs_.createReadStream)(path)) {
        yield decoder.decode(chunk, { stream: true });
    }
}

// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
;// CONCATENATED MODULE: ./src/apollo/reports/report-files.ts



const NEVER_SEARCHED = new Set(['node_modules', '.git']);
const REPORT_NAME = /\.(xml|sarif|sarif\.json)$/i;
/**
 * The files that a pattern names, each with a stamp that any write changes. Comparing stamps, unlike
 * comparing with the clock, works where the file system keeps coarse time or another time.
 */
function stampsOf(pattern, cwd) {
    return new Map(filesNamedBy(pattern.replaceAll('\\', '/'), cwd).flatMap((path) => {
        const stats = attempt(() => (0,external_node_fs_.statSync)(path, { bigint: true }));
        if (!stats?.isFile())
            return [];
        return [[path, [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join()]];
    }));
}
function filesNamedBy(pattern, cwd) {
    const literal = (0,external_node_path_.resolve)(cwd, pattern);
    const stats = attempt(() => (0,external_node_fs_.statSync)(literal));
    if (stats?.isDirectory()) {
        const reports = filesUnder(literal, Infinity).filter((path) => REPORT_NAME.test(path));
        return reports.map((path) => (0,external_node_path_.join)(literal, path));
    }
    if (stats !== undefined || !(0,path_pattern/* isGlob */.f)(pattern))
        return [literal];
    const segments = pattern.split('/');
    const glob = segments.splice(segments.findIndex(path_pattern/* isGlob */.f));
    const base = (0,external_node_path_.resolve)(cwd, segments.join('/'));
    return filesUnder(base, pattern.includes('**') ? Infinity : glob.length)
        .filter((0,path_pattern/* pathMatcher */.k)([glob.join('/')]))
        .map((path) => (0,external_node_path_.join)(base, path));
}
function filesUnder(folder, depth) {
    const entries = attempt(() => (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
        if (!entry.isDirectory())
            return [entry.name];
        if (depth <= 1 || NEVER_SEARCHED.has(entry.name))
            return [];
        return filesUnder((0,external_node_path_.join)(folder, entry.name), depth - 1).map((path) => `${entry.name}/${path}`);
    });
}
/** What cannot be reached counts as absent, and is reported as missing. */
function attempt(look) {
    try {
        return look();
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/apollo/reports/watch-reports.ts






/**
 * Notes the report files as they are before a run. The function returned adds those that the run
 * has written to what its log told.
 */
function watchReports(patterns, place, redactor) {
    const cwd = (0,external_node_path_.resolve)(place.root, place.cwd);
    const before = new Map(patterns.flatMap((pattern) => [...stampsOf(pattern, cwd)]));
    return async (logged, passed) => {
        const problems = [];
        const written = patterns.flatMap((report) => {
            const stamps = stampsOf(report, cwd);
            const fresh = [...stamps.keys()].filter((path) => stamps.get(path) !== before.get(path));
            if (fresh.length === 0) {
                problems.push({ report, problem: stamps.size > 0 ? 'stale' : 'missing' });
            }
            return fresh.sort();
        });
        const reports = new Map();
        for (const path of new Set(written)) {
            try {
                const entries = await readReport(path);
                reports.set(from(place.root, path), entries.map((entry) => redacted(entry, redactor)));
            }
            catch (error) {
                const detail = redactor.text((0,input_error/* messageOf */.bD)(error));
                problems.push({ report: from(cwd, path), problem: 'malformed', detail });
            }
        }
        const merged = merge(logged, [...reports.values()].flat(), new log_paths/* PathResolver */.CC(place));
        return {
            ...(passed ? withFailureShown(merged, reports) : merged),
            ...(problems.length > 0 && { reportProblems: problems }),
        };
    };
}
/** After exit code 0, an error in no known file would go unnoticed, so it points at its report. */
function withFailureShown(merged, reports) {
    const isError = ({ level }) => level === 'error';
    const path = [...reports].find(([, entries]) => entries.some(isError))?.[0];
    const message = merged.unlocated?.[0];
    const isShown = merged.failedTests.length > 0 || merged.diagnostics.some(isError);
    if (isShown || path === undefined || message === undefined)
        return merged;
    const error = { path, line: null, column: null, level: 'error', message };
    return { ...merged, diagnostics: [error, ...merged.diagnostics] };
}
function from(folder, path) {
    return (0,external_node_path_.relative)(folder, path).replaceAll('\\', '/');
}
function redacted({ level, message, spots, test }, redactor) {
    return {
        level,
        message: redactor.text(message),
        spots: spots.map((spot) => ({ ...spot, path: redactor.text(spot.path) })),
        test: test && { name: redactor.text(test.name), suite: redactor.text(test.suite ?? '') },
    };
}


/***/ })

};
