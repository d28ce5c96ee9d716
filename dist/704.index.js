export const id = 704;
export const ids = [704];
export const modules = {

/***/ 6191:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ withShortRules),
/* harmony export */   XS: () => (/* binding */ isDecoration),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9683);
/* eslint-disable no-control-regex -- control characters are this file's subject */

const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f\ufeff]/;
const CONTROLS = new RegExp(CONTROL, 'g');
const ESCAPES = new RegExp((0,_format_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(/\x1b\[[0-?]*[ -/]*[@-~]?/, // colours and cursor moves
/\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)?/, // titles and links
/\x1b[()]?[0-~]/), 'g');
const REDRAW = /\r|\x1b\[[01]?G/;
/** What a terminal would be left showing of a line. */
function plainText(raw) {
    if (!CONTROL.test(raw))
        return raw.trimEnd();
    const drawings = raw
        .split(REDRAW)
        .map((drawing) => drawing.replace(ESCAPES, '').replace(CONTROLS, '').trimEnd());
    return drawings.findLast((drawing) => drawing !== '') ?? '';
}
const SEPARATOR = /^[\s\-=_*#~+.·•/\\|\u2500-\u259f⎯]*$/;
const DECORATION = (0,_format_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(/^\s*[\u2800-\u28ff◐◓◑◒](?:\s|$)/, // spinner
/^⎯+\[\d+\/\d+\]⎯+$/, /^[.sxX]+ +\[ *\d+%\]$/, // dots of passing tests
/^\s*(?:Progress(?: \(\d+\))?:|(?:remote: )?\w+ (?:objects|deltas): +\d+%)/);
const BAR = /[[|][=#>\-. ]{8,120}[\]|]|[█▉▊▋▌▍▎▏░▒▓━#]{4}/;
const AMOUNT = /\d ?%|\d\/\d|\d ?[kMG]i?B/;
const ALARM = /error|fail|warn|:\d+:\d/i;
/** Blank lines, separators, banners, spinners and progress bars. */
function isDecoration(text) {
    if (SEPARATOR.test(text) || DECORATION.test(text))
        return true;
    return BAR.test(text) && AMOUNT.test(text) && !ALARM.test(text);
}
const RULE = /([=_\-*━─⎯])\1{7,}/g;
/** Keeps the title of `======== FAILURES ========` and little of its rule. */
function withShortRules(text) {
    return /^\s*[|│\d]/.test(text) ? text : text.replace(RULE, '$1$1$1');
}


/***/ }),

/***/ 3644:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   f: () => (/* binding */ DIGEST_LINES)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _clean_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6191);
/* harmony import */ var _skimmer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3762);



const DIGEST_LINES = 50;
const HEAD_LINES = 10;
const TAIL_LINES = 5;
const LINE_WIDTH = 400;
/** These failures get their values before the later ones get their locations. */
const FAILURES_IN_FULL = 4;
const TALLY = /\d (?:failed|failures?|errors?|problems?|offenses?)\b|^# fail \d/;
/** Chooses at most 50 lines from all streams together, the markers of cuts included. */
function digest(streams) {
    const pages = streams.map((material) => new Page(material));
    const offer = (groupsOf) => {
        const groups = streams.map(groupsOf);
        for (let turn = 0; groups.some((group) => turn < group.length); turn++) {
            pages.forEach((page, stream) => {
                const used = pages.reduce((sum, { height }) => sum + height, 0);
                page.add(groups[stream]?.[turn] ?? [], DIGEST_LINES - used);
            });
        }
    };
    const singly = (lines) => lines.map((line) => [line]);
    if (streams.reduce((sum, { first }) => sum + first.length, 0) <= DIGEST_LINES) {
        offer(({ first }) => [first]);
    }
    offer(({ errors }) => errors.slice(0, FAILURES_IN_FULL).map(({ core }) => core));
    offer(({ errors }) => byDepth(errors.slice(0, FAILURES_IN_FULL), 'values'));
    // The tool's own count tells what the rest cannot all show.
    offer(({ last }) => {
        const tally = last.findLast(({ text }) => TALLY.test(text));
        return singly(tally ? [tally] : last.slice(-1));
    });
    offer(({ errors }) => errors.map(({ core }) => core));
    offer(({ errors }) => byDepth(errors, 'values'));
    offer(({ last }) => singly(last.slice(-TAIL_LINES).reverse()));
    offer(({ first }) => singly(first.slice(0, HEAD_LINES)));
    offer(({ errors }) => byDepth(errors, 'context'));
    offer(({ plainAlarms }) => singly(plainAlarms));
    offer(({ warnings }) => warnings.map(({ core }) => core));
    offer(({ otherAlarms }) => singly(otherAlarms));
    return pages.map((page) => page.render());
}
/** Every excerpt's first line of a part, then every second line, and so on. */
function byDepth(excerpts, part) {
    return excerpts
        .flatMap((excerpt) => excerpt[part].map((line, depth) => ({ line, depth })))
        .sort((a, b) => a.depth - b.depth)
        .map(({ line }) => [line]);
}
/** The lines chosen from one stream. */
class Page {
    material;
    lines = [];
    known;
    height;
    constructor(material) {
        this.material = material;
        const context = material.errors.flatMap((excerpt) => excerpt.context);
        const known = [...material.first, ...material.last, ...context].filter(({ count }) => count);
        this.known = new Map(known.map((line) => [line.index, line]));
        this.height = this.layOut([]).length;
    }
    /** Takes all of the lines, or none if they need more than `room`. */
    add(lines, room) {
        const wanted = [...lines.filter(({ count }) => count > 0), ...this.lines];
        const byIndex = new Map(wanted.map((line) => [line.index, line]));
        const sorted = [...byIndex.values()].sort((a, b) => a.index - b.index);
        const { length } = this.layOut(sorted);
        if (length - this.height > room)
            return;
        this.lines = sorted;
        this.height = length;
    }
    render() {
        return this.layOut(this.lines).map((row) => typeof row === 'number' ? `[... ${row} lines truncated ...]` : show(row));
    }
    /** The lines, and between them the size of each gap; a gap of one line is filled instead. */
    layOut(lines) {
        const rows = [];
        let next = 0;
        const bridge = (index) => {
            const only = this.known.get(next);
            if (index > next)
                rows.push(only?.count === index - next ? only : index - next);
        };
        for (const line of lines) {
            bridge(line.index);
            rows.push(line);
            next = line.index + line.count;
        }
        bridge(this.material.length);
        return rows;
    }
}
function show({ shown, count }) {
    const text = (0,_clean_js__WEBPACK_IMPORTED_MODULE_1__/* .withShortRules */ .A3)(shown);
    const repeats = count > 1 ? ` [repeated ${count} times]` : '';
    if (text.length <= LINE_WIDTH)
        return text + repeats;
    const kept = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(text, LINE_WIDTH);
    const atLeast = Buffer.byteLength(shown) >= _skimmer_js__WEBPACK_IMPORTED_MODULE_2__/* .LINE_BYTES */ .Z ? 'at least ' : '';
    return `${kept} [${atLeast}${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(text.length - kept.length + 1, 'character')} cut]${repeats}`;
}


/***/ }),

/***/ 9683:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   J0: () => (/* binding */ single),
/* harmony export */   RY: () => (/* binding */ spot),
/* harmony export */   T1: () => (/* binding */ pattern),
/* harmony export */   Z8: () => (/* binding */ marks),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/** A block of just its first line. */
function single(...problems) {
    return { takes: () => false, read: () => problems };
}
function spot(source, path = '', line, column) {
    return { path, line: Number(line) || null, column: Number(column) || null, source };
}
/** Cues for marks of three bytes, which a space or the end of their colour follows. */
function marks(...symbols) {
    return symbols.flatMap((symbol) => [`${symbol} `, `${symbol}\x1b`]);
}
function indentOf({ text }) {
    return text.length - text.trimStart().length;
}
function textOf(lines) {
    return lines.map((line) => line.text.trim()).join('\n');
}
/** Joins the named parts of a long pattern. */
function pattern(...parts) {
    return new RegExp(parts.map((part) => (typeof part === 'string' ? part : part.source)).join(''));
}
function anyOf(...choices) {
    return new RegExp(`(?:${choices.map((choice) => choice.source).join('|')})`);
}


/***/ }),

/***/ 5669:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Ledger),
/* harmony export */   X: () => (/* binding */ MESSAGE_LENGTH)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3644);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7982);
/* harmony import */ var _shelf_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8210);




const MESSAGE_LENGTH = 1000;
const MESSAGES_SHARED = 2000;
const CONTEXT_LINES = 16;
const FOREIGN_FRAME = /\bnode:[a-z]|<anonymous>\)$|^\s*at (?:java|jdk|org\.junit)\b/;
/** The problems of one stream, with their paths resolved. */
class Ledger {
    paths;
    shelves = {
        error: new _shelf_js__WEBPACK_IMPORTED_MODULE_3__/* .Shelf */ .$(),
        warning: new _shelf_js__WEBPACK_IMPORTED_MODULE_3__/* .Shelf */ .$(),
        loose: new _shelf_js__WEBPACK_IMPORTED_MODULE_3__/* .Shelf */ .$(),
        echo: new _shelf_js__WEBPACK_IMPORTED_MODULE_3__/* .Shelf */ .$(),
        guess: new _shelf_js__WEBPACK_IMPORTED_MODULE_3__/* .Shelf */ .$(),
        hunch: new _shelf_js__WEBPACK_IMPORTED_MODULE_3__/* .Shelf */ .$(),
    };
    failedTests = new Set();
    /** Names from lines of no known report. They count only if no report named a test. */
    presumedTests = new Set();
    /** Whether a runner has given its own reason for failing. */
    isExplained = false;
    messages = new Map();
    constructor(paths) {
        this.paths = paths;
    }
    add(sighting, laterFolders) {
        const { level, test, doubt, spots } = sighting.problem;
        if (test && this.failedTests.size < _paths_js__WEBPACK_IMPORTED_MODULE_2__/* .DIAGNOSTICS_LIMIT */ .JD)
            this.failedTests.add(test);
        if (test || sighting.problem.explainsExit)
            this.isExplained = true;
        if (sighting.problem.message === '')
            return;
        const message = this.shared((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(sighting.problem.message, MESSAGE_LENGTH));
        const shelf = this.shelves[doubt && (level === 'error' || doubt === 'guess') ? doubt : level];
        const found = this.locate(spots, sighting.folder ? [sighting.folder] : laterFolders);
        const isNews = found
            ? shelf.put({ path: found.path, line: found.line, column: found.column, level, message })
            : shelf.putUnlocated(describe(sighting.problem, message));
        // `node --test` tells of a failure twice, and the first time perhaps without its place.
        if (found && test)
            shelf.unlocated.delete(describe(sighting.problem, message));
        // A guess without a location is no more than an alarm, and the digest has those anyway.
        if (isNews && (found || doubt !== 'guess') && shelf.excerpts.length < _digest_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGEST_LINES */ .f) {
            shelf.excerpts.push(excerptOf(sighting, found ?? spots[0]));
        }
    }
    presumeFailed(test) {
        if (test && this.presumedTests.size < _paths_js__WEBPACK_IMPORTED_MODULE_2__/* .DIAGNOSTICS_LIMIT */ .JD)
            this.presumedTests.add(test);
    }
    /** Thousands of diagnostics tend to have a few messages between them. */
    shared(message) {
        const known = this.messages.get(message);
        if (known === undefined && this.messages.size < MESSAGES_SHARED) {
            this.messages.set(message, message);
        }
        return known ?? message;
    }
    locate(spots, folders) {
        for (const spot of spots) {
            const path = this.paths.resolve(spot.path, folders);
            if (path !== undefined)
                return { ...spot, path };
        }
        return undefined;
    }
}
function describe({ test, spots: [first] }, message) {
    const place = first && (first.line === null ? first.path : `${first.path}:${first.line}`);
    const subject = test ?? place;
    return subject === undefined || message.includes(subject) ? message : `${subject}: ${message}`;
}
function excerptOf({ problem, block }, spot) {
    const headlines = problem.test === undefined ? 1 : 2;
    const core = [...problem.lines.slice(0, headlines), ...(spot ? [spot.source] : [])];
    const values = problem.lines.slice(headlines);
    const context = block
        .filter((line) => line.count > 0 && !core.includes(line) && !values.includes(line))
        .filter(({ text }) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isLibraryPath */ .jY)(text) && !FOREIGN_FRAME.test(text));
    return { core, values, context: context.slice(0, CONTEXT_LINES) };
}


/***/ }),

/***/ 7982:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ PathResolver),
/* harmony export */   JD: () => (/* binding */ DIAGNOSTICS_LIMIT),
/* harmony export */   jY: () => (/* binding */ isLibraryPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Past this many diagnostics of one sensor, the rest are only counted. */
const DIAGNOSTICS_LIMIT = 100_000;
const PATHS_REMEMBERED = 1000;
/** Trying every tail of a path of any depth would take quadratic time. */
const DEEPEST_TAIL = 40;
const ABSOLUTE = /^(?:[A-Za-z]:)?\//;
/** What `-trimpath` leaves; a dependency's would have a version in it. */
const GO_IMPORT_PATH = /^[\w-]+\.[\w.-]+\/[^@]+\.go$/;
const PACKAGES = /(?:^|\/)(?:node_modules|(?:site|dist)-packages|\.venv|\.yarn|vendor\/[^/]+\/[^/]+)\//;
const TOOLCHAINS = new RegExp([
    '^/(?:usr/(?:local/)?(?:lib|lib64|include|share|go|bundle)|rustc|nix/store|Library|Applications)/',
    '/(?:hostedtoolcache|gems|pkg/mod|Program Files[^/]{0,6}|lib/python[\\d.]{1,8}|lib/ruby)/',
    '/\\.(?:cargo|rustup|m2|gradle|nuget|cache|pyenv|nvm)/',
].join('|'));
/** Whether a path leads into installed code, which is never the place to repair. */
function isLibraryPath(printed) {
    const path = printed.replaceAll('\\', '/');
    return PACKAGES.test(path) || (ABSOLUTE.test(path) && TOOLCHAINS.test(path));
}
/** Finds the repository's file behind a path as a tool printed it, and never guesses. */
class PathResolver {
    root;
    cwd;
    /** Maps each path to itself: a path cut from a line would keep the whole line in memory. */
    files;
    recent = new Map();
    filesByName;
    constructor(place) {
        this.root = spell(`${place.root}/`);
        this.cwd = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(place.cwd);
        this.files = new Map(place.files.map((file) => [file, file]));
    }
    /** `folders` are those that the tool may have run in; they come before the sensor's own. */
    resolve(printed, folders = []) {
        const found = this.candidates(printed, folders);
        return found.length === 1 ? found[0] : undefined;
    }
    /** Whether the path could be a file of the repository, even if it is unclear which. */
    knows(printed) {
        return this.candidates(printed, []).length > 0;
    }
    candidates(printed, folders) {
        const asPrinted = this.cwd === '.' && folders.length === 0 && this.files.get(printed);
        if (asPrinted)
            return [asPrinted];
        const key = [printed, ...folders].join('\n');
        const found = this.recent.get(key) ?? this.search(printed, folders);
        if (this.recent.size >= PATHS_REMEMBERED)
            this.recent.clear();
        this.recent.set(key, found);
        return found;
    }
    search(printed, folders) {
        const path = spell(printed);
        if (ABSOLUTE.test(path))
            return this.absolute(path);
        const inFolders = new Set(folders.flatMap((folder) => this.inFolder(spell(folder), path)));
        if (inFolders.size > 0)
            return [...inFolders];
        const [exact] = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.cwd, path), path].flatMap((file) => this.existing(file));
        if (exact !== undefined)
            return [exact];
        if (GO_IMPORT_PATH.test(path))
            return this.absolute(`/${path}`);
        if (isLibraryPath(path))
            return [];
        const matches = this.endingWith(path.replace(/^(?:\.\.\/)+/, ''));
        return preferring(matches, (file) => folders.some((name) => `/${file}`.includes(`/${name}/`)));
    }
    inFolder(folder, path) {
        const joined = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path);
        return ABSOLUTE.test(joined) ? this.absolute(joined) : this.existing(joined);
    }
    absolute(path) {
        if (path.startsWith(this.root))
            return this.existing(path.slice(this.root.length));
        if (isLibraryPath(path))
            return [];
        // Another root, such as a container's mount: the longest tail that is a whole path here.
        const parts = path.split('/').slice(1).slice(-DEEPEST_TAIL);
        for (const first of parts.keys()) {
            const tail = parts.slice(first).join('/');
            const found = new Set([...this.existing(tail), ...this.existing(`${this.cwd}/${tail}`)]);
            if (found.size > 0)
                return [...found];
        }
        return [];
    }
    existing(path) {
        const { files } = this;
        const file = files.get(path) ?? files.get(path.normalize('NFC')) ?? files.get(path.normalize('NFD'));
        return file === undefined ? [] : [file];
    }
    endingWith(tail) {
        this.filesByName ??= groupByName(this.files.keys());
        const ending = `/${tail}`;
        const named = this.filesByName.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(tail)) ?? [];
        const matches = named.filter((file) => `/${file}`.endsWith(ending));
        return preferring(matches, (file) => file.startsWith(`${this.cwd}/`));
    }
}
function preferring(files, isNearby) {
    const nearby = files.filter(isNearby);
    return nearby.length > 0 ? nearby : files;
}
function groupByName(files) {
    const groups = new Map();
    for (const file of files) {
        const name = file.slice(file.lastIndexOf('/') + 1);
        const group = groups.get(name);
        if (group)
            group.push(file);
        else
            groups.set(name, [file]);
    }
    return groups;
}
/** One spelling for URLs, Windows paths and paths with `.` or `..` in them. */
function spell(printed) {
    const path = printed.startsWith('file:') ? fromUrl(printed) : printed;
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix
        .normalize(path.replaceAll('\\', '/'))
        .replace(/^(?:\/\?)?\/?([A-Za-z]):\//, (_, drive) => `${drive.toUpperCase()}:/`);
}
function fromUrl(url) {
    const path = url.replace(/^file:(?:\/\/(?:localhost)?)?/, '').replace(/\?.*/, '');
    try {
        return decodeURIComponent(path);
    }
    catch {
        return path;
    }
}


/***/ }),

/***/ 8210:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ Shelf),
/* harmony export */   I: () => (/* binding */ UNLOCATED_LIMIT)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7982);

const UNLOCATED_LIMIT = 50;
/** Problems of one kind, each once, in bounded memory. */
class Shelf {
    diagnostics = [];
    unlocated = new Set();
    excerpts = [];
    omitted = 0;
    seen = new Map();
    /** Returns whether the diagnostic is news. */
    put(diagnostic) {
        if (this.has(diagnostic))
            return false;
        if (this.diagnostics.length < _paths_js__WEBPACK_IMPORTED_MODULE_0__/* .DIAGNOSTICS_LIMIT */ .JD)
            this.keep(diagnostic);
        else
            this.omitted++;
        return true;
    }
    has(diagnostic) {
        const known = this.seen.get(diagnostic.path)?.get(diagnostic.line);
        return known !== undefined && keysOf(known).has(keyOf(diagnostic));
    }
    putUnlocated(message) {
        const { size } = this.unlocated;
        return size < UNLOCATED_LIMIT && this.unlocated.add(message).size > size;
    }
    keep(diagnostic) {
        const { path, line } = diagnostic;
        let lines = this.seen.get(path);
        if (!lines)
            this.seen.set(path, (lines = new Map()));
        const known = lines.get(line);
        lines.set(line, known ? keysOf(known).add(keyOf(diagnostic)) : diagnostic);
        this.diagnostics.push(diagnostic);
    }
}
function keyOf({ column, message }) {
    return `${column}:${message}`;
}
function keysOf(known) {
    return known instanceof Set ? known : new Set([keyOf(known)]);
}


/***/ }),

/***/ 3762:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ LINE_BYTES),
/* harmony export */   v: () => (/* binding */ Skimmer)
/* harmony export */ });
/* harmony import */ var _host_word_search_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8436);

/** Only this much of a line is ever looked at. */
const LINE_BYTES = 4096;
const NEWLINE = 0x0a;
const NOTHING = Buffer.alloc(0);
const LINES_READ_FIRST = 2000;
const LINES_READ_LAST = 24;
/**
 * Splits a stream into lines, and decodes only those that can matter: the first, the last, and
 * those around a cue. Its choices depend on the bytes alone, never on where chunks end.
 */
class Skimmer {
    cues;
    sink;
    /** Without one, every line is read. */
    search;
    unfinished = NOTHING;
    linesRead = 0;
    /** How many lines were passed over since the last that was read, and the latest of them. */
    passed = 0;
    backlog = [];
    constructor(cues, sink) {
        this.cues = cues;
        this.sink = sink;
    }
    write(chunk) {
        const seam = this.unfinished.length > 0 ? chunk.indexOf(NEWLINE) + 1 : 0;
        if (seam > 0) {
            this.skim(Buffer.concat([this.unfinished, chunk.subarray(0, seam)]));
            this.unfinished = NOTHING;
        }
        const end = chunk.lastIndexOf(NEWLINE) + 1;
        if (end > seam)
            this.skim(chunk.subarray(seam, end));
        if (end < chunk.length && this.unfinished.length < LINE_BYTES) {
            this.unfinished = Buffer.concat([this.unfinished, chunk.subarray(end, end + LINE_BYTES)]);
        }
    }
    end() {
        if (this.unfinished.length > 0)
            this.write(Buffer.of(NEWLINE));
        for (const text of this.catchUp())
            this.sink.read(text, true);
    }
    /** `bytes` are whole lines. */
    skim(bytes) {
        let start = 0;
        while (start < bytes.length && !this.search) {
            const end = bytes.indexOf(NEWLINE, start);
            this.sink.read(decode(bytes, start, end), true);
            start = end + 1;
            if (++this.linesRead === LINES_READ_FIRST) {
                const words = [...new Set(this.cues())].map((cue) => Buffer.from(cue));
                this.search = _host_word_search_js__WEBPACK_IMPORTED_MODULE_0__/* .WordSearch */ .b.create(words, bytes);
            }
        }
        if (this.search)
            this.seek(this.search, bytes, start);
    }
    seek(search, bytes, from) {
        search.load(bytes);
        for (let start = from; start < bytes.length;) {
            const isAwaited = this.passed === 0 && this.sink.awaits(bytes[start]);
            const next = isAwaited ? start : nextLineWithCue(search, bytes, start);
            const passed = search.countNewlines(start, next);
            if (next === bytes.length)
                return this.passOver(bytes, next, passed, LINES_READ_LAST);
            const end = bytes.indexOf(NEWLINE, next);
            const text = decode(bytes, next, end);
            if (this.passed + passed > 0) {
                this.passOver(bytes, next, passed, Number(this.sink.looksBack(text)));
                for (const before of this.catchUp())
                    this.sink.glance(before);
            }
            this.sink.read(text, !isAwaited || holdsCue(search, next, end));
            start = end + 1;
        }
    }
    /** Passes over the `lines` before `end`, and keeps the last few of all that were passed over. */
    passOver(bytes, end, lines, kept) {
        const texts = [];
        for (let after = end; texts.length < Math.min(lines, kept);) {
            const start = startOfLine(bytes, after - 1);
            texts.push(decode(bytes, start, after - 1));
            after = start;
        }
        this.passed += lines;
        this.backlog = kept === 0 ? texts : this.backlog.concat(texts.reverse()).slice(-kept);
    }
    /** Tells the sink of the lines passed over, and returns those that were kept. */
    catchUp() {
        const { backlog, passed } = this;
        if (passed > backlog.length)
            this.sink.skip(passed - backlog.length);
        this.passed = 0;
        this.backlog = [];
        return backlog;
    }
}
function nextLineWithCue(search, bytes, from) {
    for (let start = from;;) {
        const cue = search.find(start, bytes.length);
        if (cue < 0)
            return bytes.length;
        start = startOfLine(bytes, cue);
        const end = bytes.indexOf(NEWLINE, cue);
        if (end - start < LINE_BYTES || holdsCue(search, start, end))
            return start;
        start = end + 1;
    }
}
function holdsCue(search, start, end) {
    return search.find(start, Math.min(end + 1, start + LINE_BYTES)) >= 0;
}
function startOfLine(bytes, position) {
    return position === 0 ? 0 : bytes.lastIndexOf(NEWLINE, position - 1) + 1;
}
function decode(bytes, start, end) {
    return bytes.toString('utf8', start, Math.min(end, start + LINE_BYTES));
}


/***/ }),

/***/ 704:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runSensors: () => (/* binding */ runSensors)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
// EXTERNAL MODULE: ./src/model/sensor.ts
var model_sensor = __webpack_require__(4439);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/apollo/classify.ts



const CANCELLED = 'the run was cancelled';
const CLASS_BY_KIND = {
    lint: 'SPEC-MISMATCH',
    test: 'SPEC-MISMATCH',
    typecheck: 'SPEC-MISMATCH',
    build: 'INTEG-FAIL',
    install: 'INFRA-FAIL',
};
/** These end no program, except SIGPIPE, which a command brings on itself as in `yes | head`. */
const HARMLESS_SIGNAL = /^SIG(PIPE|CHLD|CONT|URG|WINCH|INFO)$/;
const NOT_FOUND = /not found|No such file or directory/;
const SHELL_COMPLAINT = new RegExp(`: ([^:]+): (?:command )?(?:${NOT_FOUND.source}|Permission denied|Is a directory|cannot execute)`);
const WINDOWS_COMPLAINT = /'([^'\n]{1,200})' is not recognized as (?:an?|the) /;
function classify(sensor, ending, failedTests) {
    const broken = (reason, exitCode = ending.code) => ({
        status: 'SENS-FAIL',
        failureClass: 'SENS-FAIL',
        exitCode,
        reason,
    });
    if (ending.stoppedBy === 'cancellation')
        return broken(CANCELLED);
    if (ending.stoppedBy === 'timeout') {
        return broken(`it timed out after ${(0,words/* plural */.LS)(sensor.timeoutSeconds, 'second')}`);
    }
    if (ending.code === 0)
        return { status: 'PASS', failureClass: null, exitCode: 0 };
    const signal = signalOf(ending.code);
    if (signal !== undefined)
        return broken(`it was ended by ${signal}`);
    const missing = failedTests.length > 0 ? undefined : missingProgram(ending);
    if (missing !== undefined)
        return broken(missing.reason, missing.ownCommand ? -1 : ending.code);
    const failureClass = sensor.kind ? CLASS_BY_KIND[sensor.kind] : 'SPEC-MISMATCH';
    return { status: 'RESULT-FAIL', failureClass, exitCode: ending.code };
}
function signalOf(exitCode) {
    const name = Object.entries(external_node_os_.constants.signals).find(([, n]) => n === exitCode - 128)?.[0];
    return name === undefined || HARMLESS_SIGNAL.test(name) ? undefined : name;
}
/** The exit code alone proves nothing, since a program may exit with any; a shell has to say so. */
function missingProgram(ending) {
    const output = (0,external_node_util_.stripVTControlCharacters)(ending.lastOutput);
    if (ending.code === 126 || ending.code === 127) {
        const line = output.split('\n').findLast((text) => SHELL_COMPLAINT.test(text)) ?? '';
        const program = SHELL_COMPLAINT.exec(line)?.[1]?.replace(/^['‘]|['’]$/g, '');
        if (program === undefined)
            return undefined;
        const fault = ending.code === 127 ? 'was not found' : 'is not executable';
        return { reason: `${(0,words/* code */.aY)(program)} ${fault}`, ownCommand: line.startsWith(`${ending.shell}:`) };
    }
    // PowerShell and cmd.exe have no exit code for it.
    const ownCommand = /(pwsh|powershell|cmd)(\.exe)?$/i.test(ending.shell);
    if (!ownCommand && process.platform !== 'win32')
        return undefined;
    const program = WINDOWS_COMPLAINT.exec(output)?.[1];
    return program === undefined
        ? undefined
        : { reason: `${(0,words/* code */.aY)(program)} was not found`, ownCommand };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
;// CONCATENATED MODULE: ./src/apollo/raw-log.ts



const NEWLINE = 0x0a;
const TAIL_BYTES = 4096;
const LONGEST_STEM = 60;
/** One stream of one run: redacted, then saved to a file and handed to `onward`. */
class RawLog {
    onward;
    file;
    redacting;
    tail = Buffer.alloc(0);
    constructor(path, redactor, onward) {
        this.onward = onward;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        this.file = saving(() => (0,external_node_fs_.openSync)(path, 'w'));
        this.redacting = redactor.stream();
    }
    write(chunk) {
        // The redactor holds back an unfinished line. Finishing it first spares a copy of the chunk.
        const seam = chunk.indexOf(NEWLINE) + 1;
        const first = this.pass(this.redacting.write(chunk.subarray(0, seam)));
        const second = this.pass(this.redacting.write(chunk.subarray(seam)));
        return first && second ? Promise.all([first, second]) : (first ?? second);
    }
    async close() {
        try {
            await this.pass(this.redacting.end());
        }
        finally {
            (0,external_node_fs_.closeSync)(this.file);
        }
    }
    lastOutput() {
        return this.tail.subarray(-TAIL_BYTES).toString();
    }
    pass(bytes) {
        if (bytes.length === 0)
            return;
        this.tail = Buffer.concat([this.tail.subarray(-TAIL_BYTES), bytes.subarray(-TAIL_BYTES)]);
        saving(() => (0,external_node_fs_.writeFileSync)(this.file, bytes));
        return this.onward(bytes);
    }
}
function saving(work) {
    try {
        return work();
    }
    catch (error) {
        throw new Error(`its log could not be saved (${(0,input_error/* messageOf */.bD)(error)})`, { cause: error });
    }
}
/** The start of a sensor's log names: safe on any file system, and unique by its position. */
function logStem({ name }, index) {
    const safe = name.replace(/[^\w-]+/g, '-').slice(0, LONGEST_STEM);
    return `logs/${String(index + 1).padStart(2, '0')}-${safe}`;
}

// EXTERNAL MODULE: ./src/host/process.ts + 2 modules
var host_process = __webpack_require__(5064);
// EXTERNAL MODULE: ./src/host/sensor-environment.ts
var sensor_environment = __webpack_require__(9394);
// EXTERNAL MODULE: ./src/host/shells.ts
var shells = __webpack_require__(9643);
;// CONCATENATED MODULE: ./src/apollo/log/cues.ts
/** What marks a position in one of these files: `.ts:1`, `.ts(1`, the word `line`, or a coloured colon. */
function locationCues(files) {
    const endings = [...new Set(files.map((file) => file.slice(-3)))];
    const digits = [...'123456789'];
    const plain = endings.flatMap((ending) => digits.flatMap((digit) => [`${ending}:${digit}`, `${ending}(${digit}`]));
    const coloured = digits.flatMap((digit) => [`0m:${digit}`, `9m:${digit}`, `[m:${digit}`]);
    return [...plain, ...coloured, ' line ', ' lines ', 'm:\x1b['].filter((cue) => cue.length >= 4);
}

// EXTERNAL MODULE: ./src/apollo/log/digest.ts
var digest = __webpack_require__(3644);
// EXTERNAL MODULE: ./src/apollo/log/format.ts
var format = __webpack_require__(9683);
;// CONCATENATED MODULE: ./src/apollo/log/folders.ts

const FOLDER_CUES = ['directory', 'RUN  v', 'RUN \x1b', 'ok  \t', '> nx run ', ':test ('];
const MAKE = /^(?:g?make(?:\[\d+\])?|ninja): (Entering|Leaving) directory [`'‘](.+)['’]$/;
/** npm and pnpm add a version and a script to the package's name, Nx a task, Yarn nothing. */
const SCRIPT = /^> (?:nx run )?((?:@[\w.-]+\/)?[\w.-]+)(?:@\S* \S+(?: (.+))?|:\S+)?$/;
const VITEST = /^ RUN {2}v[\d.]+\S* (.+)$/;
const MAVEN = /^\[INFO\] --- \S+ \([^)]*\) @ (\S+) ---$/;
const AFTERWORD = (0,format/* anyOf */.EB)(/^npm (?:error|ERR!) path (.+)$/, /^(?:FAIL|ok {2})\t(\S+)/);
const NPM_FAILURE = /^npm error (?:workspace (\S+)@\S*|location (.+))$/;
const FOLDERS_KEPT = 200;
/** Follows what one process says about the folder that its relative paths start from. */
class FolderTrail {
    workspaces;
    visited;
    home;
    /** The package whose script is running, for when its name does not tell its folder. */
    packageName;
    stack = [];
    failedPackage;
    constructor(workspaces, 
    /** Every folder named so far: make and npm name theirs on stdout, while errors go to stderr. */
    visited, home) {
        this.workspaces = workspaces;
        this.visited = visited;
        this.home = home;
    }
    get current() {
        return this.stack.at(-1) ?? this.home;
    }
    follow(text) {
        const [, move, entered] = MAKE.exec(text) ?? [];
        if (move === 'Leaving')
            this.stack.pop();
        else if (entered !== undefined)
            this.enter(entered);
        const [, failed, location] = NPM_FAILURE.exec(text) ?? [];
        if (location && this.failedPackage)
            this.workspaces.learn(this.failedPackage, location);
        this.failedPackage = failed;
        const [, name, path] = SCRIPT.exec(text) ?? [];
        const root = (VITEST.exec(text) ?? MAVEN.exec(text))?.[1];
        const folder = root ?? path ?? (name && this.workspaces.folderOf(name));
        // A bare word that is no package is npm's echo of the command.
        if (folder === undefined && !(name && /\w@/.test(text)))
            return;
        this.stack = [];
        this.packageName = name;
        this.enter(folder);
    }
    enter(folder) {
        if (folder === undefined)
            return;
        if (this.stack.push(folder) > FOLDERS_KEPT)
            this.stack.shift();
        if (this.visited.size < FOLDERS_KEPT)
            this.visited.add(folder);
    }
}
/** npm and `go test` name the folder after the failures. An import path ends as its folder does. */
function folderNamedAfterwards(text) {
    const [, path, importPath] = AFTERWORD.exec(text) ?? [];
    return importPath === undefined ? path : `/${importPath}`;
}

// EXTERNAL MODULE: ./src/apollo/log/paths.ts
var paths = __webpack_require__(7982);
;// CONCATENATED MODULE: ./src/apollo/log/formats/mentions.ts


/** Routers have folders such as `(shop)` and `[id]`. */
const PATH_PART = /(?:[^\s'"`([<=:‘“]|(?<=[/\\])[([]\[?)/;
const PATH = (0,format/* pattern */.T1)(/(?<=^|[\s'"`([<=‘“])/, '(', (0,format/* anyOf */.EB)((0,format/* pattern */.T1)(/(?:file:\/\/\/?)?(?:[A-Za-z]:)?/, PATH_PART, '{1,200}', /\.[A-Za-z]\w{0,9}/), /(?:[\w./-]{0,200}\/)?[A-Z]\w{1,10}file/), ')');
/** In each, the first number is the line and the second the column. */
const RIGHT_AFTER = (0,format/* anyOf */.EB)(/:(\d+)(?::(\d+))?/, /:? ?[([]?(\d+)[:,.] ?(\d+)(?!\d| ?(?:[kKMG]i?B|m?s)\b)[)\]]?/, // no size, and no time
/(?:: | ?\(| @ )(\d+)(?:[:)]|$)|#L(\d+)/, /[,:]? ?[([]?(?:at |on |near )?[lL]ines?[: ] ?(\d+)(?:[,:]? ?(?:col(?:umn)?|char(?:acter)?s?|pos):? (\d+))?[)\]]?/);
const ADJOINED = new RegExp((0,format/* pattern */.T1)(PATH, /['"`’”\]]?/, RIGHT_AFTER), 'g');
const PATHS = new RegExp((0,format/* pattern */.T1)(PATH, /(?![\w/])/), 'g');
const APART = (0,format/* anyOf */.EB)(/\b[lL]ine(?:number|no)?[:= ] ?(\d+)(?:[,;]? ?col(?:umn)?(?:number)?[:= ] ?(\d+))?/, / \((\d+):(\d+)\):?$/);
/** Every position that a line names, however it words it. */
function mentionsOn(line) {
    if (!/\d/.test(line.text))
        return [];
    const adjoined = [...line.text.matchAll(ADJOINED)].map(([, path, ...numbers]) => (0,format/* spot */.RY)(line, path, ...numbers.filter(Boolean)));
    const spots = adjoined.length > 0 ? adjoined : apart(line);
    return spots.filter(({ path }) => !(0,paths/* isLibraryPath */.jY)(path));
}
/** A path in one part of the line, and its position in another. */
function apart(line) {
    const numbers = APART.exec(line.text)?.slice(1).filter(Boolean);
    if (!numbers)
        return [];
    return pathsOn(line.text).map((path) => (0,format/* spot */.RY)(line, path, ...numbers));
}
/** Every word that may be a file's path. */
function pathsOn(text) {
    return [...text.matchAll(PATHS)].map(([, path = '']) => path);
}
/** What a line says apart from the positions in it. */
function withoutMentions(text) {
    const rest = text.replace(ADJOINED, '');
    return rest === text && APART.test(text) ? text.replace(PATHS, '') : rest;
}
/** Whether a line names a position, in the repository or outside it. */
function namesPosition(text) {
    return text.search(ADJOINED) >= 0;
}
function startsWithPosition(text) {
    return text.trimStart().search(ADJOINED) === 0;
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/frames.ts



const FILE = /(?<path>(?:file:\/\/\/?|node:)?(?:[A-Za-z]:)?[^\s:][^:]{0,400})/;
const LINE = /:(?<line>\d+)/;
const POSITION = (0,format/* pattern */.T1)(LINE, /:(?<column>\d+)/);
const FRAMES = [
    (0,format/* pattern */.T1)(/^\s*(?:at|›) [^(]{0,300}(?:\(\w*\) )?\(/, FILE, POSITION, /\)(?: \{|,)?$/), // V8
    (0,format/* pattern */.T1)(/^\s*(?:at|›) (?:async )?/, FILE, POSITION, /(?: \{|,)?$/), // V8, Rust
    (0,format/* pattern */.T1)(/^\s*#\d+ (?:0x[\da-f]+ in )?(?:[^(]{1,200}\(.{0,400}\)(?: const)?|\S+) /, FILE, LINE), // sanitizers
    (0,format/* pattern */.T1)(/^(?!.* at )\s*(?:# |from )?/, FILE, LINE, /(?::in [`'].*)?$/), // Ruby, PHPUnit
    (0,format/* pattern */.T1)(/^\t/, FILE, LINE, / \+0x[\da-f]+/), // Go
    (0,format/* pattern */.T1)(/^ +\/?/, /(?<path>\S+\.go)/, LINE, / \+0x[\da-f]+$/), // Go's race detector
    (0,format/* pattern */.T1)(/^\s*at [^)]{1,400}\) in /, FILE, /:(?:line )?(?<line>\d+)$/), // .NET
    (0,format/* pattern */.T1)(/^\s*(?:\(\w+ [\d.]+\) )?(?<path>\S+\.exs?)/, LINE, ': '), // Elixir
    /^#\d+ (?<path>[^(]+)\((?<line>\d+)\): /, // PHP
];
const VITEST_FRAME = (0,format/* pattern */.T1)(/^\s*❯ /, FILE, POSITION, '$');
const UNPARSABLE = /^\s*(?:Syntax|Parse)Error\b/;
const IMPORTER = / imported from '?([^']{1,400})'?$/;
const JVM_FRAME = /^\s*(?:at )?(?:[\w.@-]*\/){0,2}([\w$][\w.$<> -]*)\(([\w$-]+\.\w+):(\d+)\)/;
const JVM_LIBRARY = /^(?:javax?|jdk|sun|kotlinx?|scala|junit|org\.(?:junit|apache|gradle))\./;
/** The positions that a line of a stack trace may mean, best first. */
function spotsOn(line) {
    if (!/[:(](?:line )?\d/.test(line.text))
        return [];
    const [, method, file = '', number] = JVM_FRAME.exec(line.text) ?? [];
    if (method !== undefined) {
        if (JVM_LIBRARY.test(method))
            return [];
        const folders = method.split('.').slice(0, -2);
        const paths = [[...folders, file].join('/'), ...(file.endsWith('.java') ? [] : [file])];
        return paths.map((path) => (0,format/* spot */.RY)(line, path, number));
    }
    const vitest = VITEST_FRAME.exec(line.text)?.groups;
    if (vitest?.path) {
        return tailsOf(vitest.path).map((path) => (0,format/* spot */.RY)(line, path, vitest.line, vitest.column));
    }
    for (const frame of FRAMES) {
        const found = frame.exec(line.text)?.groups;
        if (found)
            return [(0,format/* spot */.RY)(line, found.path, found.line, found.column)];
    }
    return [];
}
/** Only a space parts the name of a function or project from a path, and either may hold more spaces. */
function tailsOf(text) {
    const words = text.split(' ', 12);
    const tails = words.map((_, first) => words.slice(first).join(' '));
    const library = tails.findLast(paths/* isLibraryPath */.jY);
    return library === undefined ? tails : [library];
}
/** The frames of a stack trace in the order printed, without those of libraries. */
function framesIn(lines) {
    return lines.flatMap(spotsOn).filter(({ path }) => !(0,paths/* isLibraryPath */.jY)(path));
}
const PLACELESS_FRAME = /^\s*at (?:\S.*\)$|<|node:)/;
function isFrame(line) {
    return (PLACELESS_FRAME.test(line.text) ||
        JVM_FRAME.test(line.text) ||
        spotsOn(line).some(({ path }) => /\.\w+$|^node:/.test(path)));
}
const QUOTED_SOURCE = /^\s*(?:> *)?\d+ ?[|│]|^\s*(?:[|│]\s*)?[\^~]+$/;
const LABEL = /^\s*(?:Error Message|Message|Stack(?: Trace)?|stack ?(?:back)?trace|Backtrace):$/;
const VALUE = (0,format/* anyOf */.EB)(/^(?:E +)?\s*[-+](?![-+])|^E +(?:assert |At index )/, /\b(?:expected|received|obtained|actual|got|want|left|right|but was|which is)\b/);
const VALUE_IN_ANY_CASE = new RegExp(VALUE, 'i');
const MESSAGE_LINES = 10;
/** The lines that say what went wrong. Of a long message: its start, and the values that differ. */
function gist(lines) {
    const said = lines.filter(({ text }) => text !== '' && !QUOTED_SOURCE.test(text) && !LABEL.test(text));
    if (said.length <= MESSAGE_LINES)
        return said;
    const isValue = (line) => VALUE_IN_ANY_CASE.test(line?.text ?? '');
    const isAnnounced = (above) => isValue(above) && /:$/.test(above?.text ?? '');
    return said
        .filter((line, index) => index < 2 || isValue(line) || isAnnounced(said[index - 1]))
        .filter((line, index, kept) => !isSameSide(line, kept.slice(Math.max(index - 3, 0), index)))
        .slice(0, MESSAGE_LINES);
}
/** One long side of a diff must leave room for the other. */
function isSameSide(line, above) {
    const sideOf = ({ text }) => /^(?:E +)?\s*([-+])/.exec(text)?.[1];
    const side = sideOf(line);
    return side !== undefined && above.length === 3 && above.every((each) => sideOf(each) === side);
}
function until(lines, stop) {
    const end = lines.findIndex(stop);
    return lines.slice(0, end < 0 ? lines.length : end);
}
/** Groups of lines, each from one that `starts` it. Lines before the first are left out. */
function split(lines, starts) {
    const groups = [];
    for (const line of lines) {
        if (starts(line))
            groups.push([line]);
        else
            groups.at(-1)?.push(line);
    }
    return groups;
}
/** The shape that most runners and runtimes give to a failure. */
function failure({ title, test, body, fallbacks = [] }) {
    const said = gist(until(body, isFrame));
    const [frames, mentioned] = [framesIn(body), said.flatMap(mentionsOn)];
    // The stack of a file that does not parse shows only who loaded it.
    const isUnparsable = said.some(({ text }) => UNPARSABLE.test(text));
    const spots = isUnparsable ? [...mentioned, ...frames] : [...frames, ...mentioned];
    return {
        level: 'error',
        message: (0,format/* textOf */.b6)(said) || (title?.text.trim() ?? ''),
        spots: [...spots, ...fallbacks, ...said.flatMap(importer)],
        lines: title ? [title, ...said] : said,
        test,
    };
}
/** Node names the file whose import failed, but not the line. */
function importer(line) {
    const path = IMPORTER.exec(line.text)?.[1];
    return path === undefined ? [] : [(0,format/* spot */.RY)(line, path)];
}
/** A runner with several projects prints paths from the folder of each. */
function within(folder, problem) {
    if (!folder)
        return problem;
    const spots = problem.spots.flatMap((each) => [
        { ...each, path: `${folder}/${each.path}` },
        each,
    ]);
    return { ...problem, spots };
}
/** A test file that ended badly; its own output has told why, if anything has. */
function brokenFile(title, path) {
    const message = 'The test file failed outside any test.';
    return { level: 'error', message, spots: [(0,format/* spot */.RY)(title, path)], lines: [title], doubt: 'guess' };
}
/** A line that only tells the name of a failed test. */
function named(test) {
    return { level: 'error', message: '', spots: [], lines: [], test };
}
/** A line that tells that a suspect passed. */
function cleared(suspect) {
    return { ...named(undefined), clears: suspect };
}
function leafOf(name, separator) {
    return name.split(separator).at(-1)?.trim() ?? name;
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/ava.ts


const VERDICT = /^ {2}✘ \[fail\]: (.+)$/;
const VERDICTS_KEPT = 1000;
const RULE = '  ─';
const UNCAUGHT = /^ {2}(?:Uncaught exception|Unhandled rejection) in /;
/** AVA lists its verdicts, and then repeats each failed test's title above its report. */
function ava() {
    const verdicts = [];
    let inReports = false;
    const isTitle = (text) => inReports &&
        /^ {2}\S/.test(text) &&
        verdicts.some((verdict) => `${verdict} `.startsWith(`${text.slice(2)} `));
    return {
        cues: [...(0,format/* marks */.Z8)('✘'), '─\n', '─\r', '─\x1b'],
        open(title) {
            const verdict = VERDICT.exec(title.text)?.[1];
            if (verdict !== undefined) {
                if (verdicts.length < VERDICTS_KEPT)
                    verdicts.push(verdict);
                return (0,format/* single */.J0)();
            }
            if (title.text === RULE && verdicts.length > 0) {
                inReports = !inReports;
                if (!inReports)
                    verdicts.length = 0;
                return { takes: ({ text }) => text === '', read: () => [] };
            }
            if (!isTitle(title.text) && !UNCAUGHT.test(title.text))
                return undefined;
            return {
                takes: ({ text }) => text !== RULE && !isTitle(text) && !/^\S|^ {2}[✔✘] /.test(text),
                read([, ...lines]) {
                    const body = lines.filter(({ text }) => !/^ {2}\S+:\d+$|^ +\d+:/.test(text));
                    const test = UNCAUGHT.test(title.text) ? undefined : leafOf(title.text, ' › ');
                    return [failure({ title, test, body })];
                },
            };
        },
    };
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/bundlers.ts



const WEBPACK = /^(ERROR|WARNING)(?:\[\w+\])? in ([^\s(].*?)(?: (\d+):(\d+)(?:-[\d:]+)?|:(\d+):(\d+)|\((\d+),(\d+)\))?$/;
const PARSE_POSITION = /(?:\(|╭─\[)(\d+):(\d+)[)\]]$/;
const BOILERPLATE = /^(?:\||>|resolve |You may need|\[tsl\]|ts-loader|(?:\S+ )?\d+:[\d:-]+$)/;
const NEXT = /^(\.\/\S.*):(\d+):(\d+)$/;
/** webpack, and the type check of `next build`. */
const bundlers = {
    cues: [],
    open(title) {
        const [, level, path, ...position] = WEBPACK.exec(title.text) ?? [];
        if (level !== undefined) {
            const numbers = position.filter((number) => number !== undefined);
            return report(title, level === 'ERROR' ? 'error' : 'warning', path, numbers);
        }
        const [, file, ...numbers] = NEXT.exec(title.text) ?? [];
        return file === undefined ? undefined : report(title, 'error', file, numbers);
    },
};
function report(title, level, path = '', position) {
    return {
        takes: (line) => line.text !== '' && !WEBPACK.test(line.text),
        read([, ...body]) {
            const said = gist(until(body, isFrame))
                .filter((line) => !BOILERPLATE.test(line.text))
                .filter((line) => (0,format/* indentOf */._j)(line) === 0 || /TS\d+|× /.test(line.text))
                .slice(0, 3);
            const quoted = body.map(({ text }) => PARSE_POSITION.exec(text)?.slice(1)).find(Boolean);
            const [line, column] = position.length > 0 ? position : (quoted ?? []);
            const below = line === undefined ? body.flatMap(mentionsOn) : [];
            const spots = [
                ...below.filter((each) => each.path === path),
                (0,format/* spot */.RY)(title, path, line, column),
            ];
            return [{ level, message: (0,format/* textOf */.b6)(said) || title.text, spots, lines: said }];
        },
    };
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/coverage.ts


const SHORTFALL = (0,format/* anyOf */.EB)(/^Jest: .*(?:coverage threshold for|Coverage for)/, /^ERROR: Coverage for /, // Vitest, nyc, c8
/^FAIL Required test coverage |^Coverage failure: /);
/** A missed threshold fails a run whose tests all passed, whatever they logged. */
const coverage = {
    cues: ['Jest: ', 'Coverage failure'],
    open(line) {
        if (!SHORTFALL.test(line.text))
            return undefined;
        return (0,format/* single */.J0)({ ...failure({ body: [line] }), explainsExit: true });
    },
};

;// CONCATENATED MODULE: ./src/apollo/log/formats/cpp-tests.ts


const cpp_tests_POSITION = /^(\S.*?)(?::(\d+)|\((\d+)\)): /;
const CATCH = (0,format/* pattern */.T1)(cpp_tests_POSITION, /FAILED:$/);
const DOCTEST = (0,format/* pattern */.T1)(cpp_tests_POSITION, /(?:FATAL )?ERROR: (.+)$/);
const BOOST = (0,format/* pattern */.T1)(cpp_tests_POSITION, /(?:fatal )?error: in "(.+?)": (.+)$/);
const CHECKPOINT = (0,format/* pattern */.T1)(cpp_tests_POSITION, /last checkpoint/);
const WORTH_TRYING = /: (?:FAILED:$|(?:FATAL )?ERROR: |(?:fatal )?error: in ")/;
const CATCH_RULE = /^-{40}/;
const DOCTEST_NAME = 'TEST CASE:';
/** Catch2, doctest and Boost.Test, which start each failed assertion with its position. */
const cppTests = {
    cues: ['-'.repeat(79), DOCTEST_NAME],
    open(title, { before }) {
        if (!WORTH_TRYING.test(title.text))
            return undefined;
        if (CATCH.test(title.text)) {
            const rule = before.findIndex(({ text }) => CATCH_RULE.test(text));
            return assertion(title, '', rule < 0 ? undefined : before[rule + 1]?.text.trim());
        }
        const headline = DOCTEST.exec(title.text)?.[4];
        const name = before.find(({ text }) => text.startsWith(DOCTEST_NAME));
        if (!headline || !name)
            return boost(title);
        return assertion(title, headline, name.text.slice(DOCTEST_NAME.length).trim());
    },
};
function assertion(title, headline, test) {
    return {
        takes: ({ text }) => text !== '' && !cpp_tests_POSITION.test(text),
        read([, ...body]) {
            const said = gist(body);
            const message = `${headline}\n${(0,format/* textOf */.b6)(said)}`.trim() || title.text;
            return [{ level: 'error', message, spots: cpp_tests_spotsOn(title), lines: [title, ...said], test }];
        },
    };
}
/** An exception has no position of its own, but the last one that the test passed follows it. */
function boost(title) {
    const [name, message] = BOOST.exec(title.text)?.slice(4) ?? [];
    if (name === undefined || message === undefined)
        return undefined;
    const test = leafOf(name, '/');
    return {
        takes: ({ text }) => CHECKPOINT.test(text),
        read: (lines) => [
            { level: 'error', message, spots: lines.flatMap(cpp_tests_spotsOn), lines: [title], test },
        ],
    };
}
function cpp_tests_spotsOn(line) {
    const [, path, plain, bracketed] = cpp_tests_POSITION.exec(line.text) ?? [];
    return [(0,format/* spot */.RY)(line, path, plain ?? bracketed)];
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/exceptions.ts



/** Node quotes the line that threw, under its path. */
const CRASH_SITE = (0,format/* pattern */.T1)(/^(?: Exception during run: )?/, /((?:file:\/\/|node:|\/|[A-Z]:\\)[^:]*(?::[\\/][^:]*)?):(\d+)$/);
const EXCEPTION = /(?:[\w$]+[.\\]){0,12}(?:[A-Z]\w{0,60})?(?:Error|Exception)(?: \[\w+\])?(?::|$)/;
const THROWN = (0,format/* anyOf */.EB)((0,format/* pattern */.T1)(/^ ?(?:Uncaught |Unhandled exception\. | ?Exception during run: )?/, EXCEPTION), /^Exception in thread "|^error(?:: | during build:)|^==\d+==ERROR: |^TS\d+ \[ERROR\]: /, /^WARNING: ThreadSanitizer: /);
const RUBY = /^((?:[A-Za-z]:)?[^:]+):(\d+):in [`'][^']*': (.+)$/;
const PHP = /^(?:PHP )?(Parse error|Fatal error|Warning|Deprecated|Notice): +(.+)$/;
const PHP_PLACE = / in ((?:[A-Za-z]:)?[^:]{1,300}?)(?: on line |:)(\d+)$/;
const PERL = /^([^\s#].*) at (\S+\.(?:p[lm]|t)) line (\d+)[.,]/;
const BUN_VERDICT = /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/;
const MORE_MESSAGE = /^(?:$|\s+[^\s✓✔]|[-+\]}]|Expected|Received|Require stack)/;
/** A message may run over this many lines before its stack starts. */
const exceptions_MESSAGE_LINES = 30;
/** The path, the source, a caret, a blank line and the exception itself. */
const CRASH_LINES = 5;
/** Exceptions that nothing caught, and Bun's tests, which print theirs the same way. */
const exceptions = {
    cues: ['rror', 'xception', 'node:', '(fail) ', 'Sanitizer'],
    open(line, context) {
        const { text } = line;
        if (CRASH_SITE.test(text))
            return stackTrace(crash, CRASH_LINES);
        if (THROWN.test(text))
            return stackTrace(thrown);
        if (BUN_VERDICT.test(text))
            return (0,format/* single */.J0)(...thrown([line]));
        const [, file, number, message] = RUBY.exec(text) ?? [];
        if (message !== undefined) {
            return stackTrace(([, ...body]) => {
                const spots = [(0,format/* spot */.RY)(line, file, number), ...failure({ body }).spots];
                return [{ level: 'error', message, spots, lines: [line], doubt: 'loose' }];
            });
        }
        const [, said, script, at] = PERL.exec(text) ?? [];
        if (said !== undefined && context.knows(script ?? '')) {
            const spots = [(0,format/* spot */.RY)(line, script, at)];
            return (0,format/* single */.J0)({ level: 'error', message: said, spots, lines: [line], doubt: 'loose' });
        }
        return php(line);
    },
};
function stackTrace(read, certainLines = 1) {
    let length = 1;
    let strays = 0;
    let inStack = false;
    let hasVerdict = false;
    return {
        takes(line) {
            if (hasVerdict)
                return false;
            hasVerdict = BUN_VERDICT.test(line.text);
            if (inStack)
                return hasVerdict || continuesStack(line);
            inStack = (0,format/* indentOf */._j)(line) > 0 && isFrame(line);
            if (++length > certainLines && !MORE_MESSAGE.test(line.text))
                strays++;
            return inStack || hasVerdict || (length <= exceptions_MESSAGE_LINES && strays <= 1);
        },
        yields: () => !inStack && !hasVerdict && (length === 1 || length > certainLines),
        read,
    };
}
function continuesStack(line) {
    return (/^\s+(?:at |\.\.\. )|^Caused by: /.test(line.text) || ((0,format/* indentOf */._j)(line) > 0 && isFrame(line)));
}
function thrown(lines) {
    const title = lines.at(-1);
    const name = BUN_VERDICT.exec(title?.text ?? '')?.[1];
    if (name !== undefined) {
        return [failure({ title, test: leafOf(name, ' > '), body: lines.slice(0, -1) })];
    }
    if (lines.some(isFrame))
        return [{ ...failure({ body: lines }), doubt: 'loose' }];
    // Without a stack, nothing shows where the message ends.
    return [{ ...failure({ body: lines.slice(0, 1) }), doubt: 'guess' }];
}
/** Node's own report of a crash, which no logger imitates. */
function crash(lines) {
    const [site] = lines;
    const quoted = until(lines, ({ text }) => /^\s*\^+$/.test(text)).length;
    if (!site || quoted > 2 || quoted === lines.length)
        return [];
    const [, path = '', number] = CRASH_SITE.exec(site.text) ?? [];
    const problem = failure({ body: lines.slice(quoted + 1) });
    const top = (0,paths/* isLibraryPath */.jY)(path) ? [] : [(0,format/* spot */.RY)(site, path, number)];
    return [{ ...problem, spots: [...top, ...problem.spots] }];
}
function php(line) {
    const [, kind, said = ''] = PHP.exec(line.text) ?? [];
    const place = PHP_PLACE.exec(said.slice(Math.max(said.lastIndexOf(' in '), 0)));
    if (kind === undefined || !place)
        return undefined;
    return (0,format/* single */.J0)({
        level: kind.endsWith('error') ? 'error' : 'warning',
        message: said.slice(0, -place[0].length),
        spots: [(0,format/* spot */.RY)(line, place[1], place[2])],
        lines: [line],
    });
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/formatters.ts

const UNFORMATTED = [
    /^\[warn\] (?<path>.+)$/, // Prettier
    /^[wW]ould reformat:? (?<path>.+)$/, // Black, Ruff
    /^ERROR: (?<path>.+) Imports are incorrectly sorted/, // isort
    /^Diff in (?<path>.+?)(?:(?::| at line )(?<line>\d+))?:$/, // rustfmt, StyLua
    /^from (?<path>.+):$/, // deno fmt, dprint
    /^--- (?:(?:a|old|original)\/)?(?<path>[^\t]+?)(?:\.orig|:before)?(?:\t.*)?$/, // any `--diff`
];
const formatters_UNPARSABLE = [
    /^\[error\] (?<path>[^:]+): (?<message>.+) \((?<line>\d+):(?<column>\d+)\)$/, // Prettier
    /^error: cannot format (?<path>.+?): (?<message>Cannot parse[^:]*): (?<line>\d+):(?<column>\d+)/, // Black
];
const SHAPES = [...formatters_UNPARSABLE, ...UNFORMATTED];
const MESSAGE = 'The formatter would change this file.';
/** Formatters in check mode, which name files and seldom lines. */
function formatters() {
    let isFirstOutput = true;
    return {
        cues: [
            '[warn]',
            'mwarn',
            'ould reformat',
            'Diff in ',
            '--- a/',
            '--- old/',
            '--- original/',
            '\t(original)',
            '.orig',
        ],
        open(line, context) {
            for (const shape of SHAPES) {
                const found = shape.exec(line.text)?.groups;
                if (!found?.path || !context.knows(found.path))
                    continue;
                const spots = [(0,format/* spot */.RY)(line, found.path, found.line, found.column)];
                const problem = {
                    level: 'error',
                    message: found.message ?? MESSAGE,
                    spots,
                    lines: [line],
                };
                return (0,format/* single */.J0)(line.text.startsWith('---') ? { ...problem, doubt: 'loose' } : problem);
            }
            if (!isFirstOutput || /^[>$] /.test(line.text))
                return undefined;
            isFirstOutput = false;
            return context.knows(line.text) ? bareNames(line, context) : undefined;
        },
    };
}
/** `gofmt -l` and `prettier -l` print nothing but names. */
function bareNames(first, context) {
    const names = [first];
    return {
        takes(line) {
            if (context.knows(line.text))
                return names.push(line) > 0;
            // The name was only the heading of a linter's rows.
            const isUnderlined = names.length === 1 && /^[=─]+$/.test(line.text);
            if (isUnderlined || /^(?:\s|(?:ERROR: |WARNING: )?\d)/.test(line.text))
                names.length = 0;
            return false;
        },
        yields: () => names.length === 1,
        read: () => names.map((line) => ({
            level: 'error',
            message: 'The check listed this file.',
            spots: [(0,format/* spot */.RY)(line, line.text)],
            lines: [line],
            doubt: 'echo',
        })),
    };
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/ratings.ts

const WORDS = {
    error: (0,format/* anyOf */.EB)(/(?:[eE]rror|ERROR|[fF]atal|FATAL|[fF]ail(?:ed|ure)?|FAIL(?:ED|URE)?)\b/, /(?:Issue|CRITICAL|crit|emerg)\b|[✖✗✘×❌]/),
    warning: /(?:[wW]arn(?:ing)?|WARN(?:ING)?|[CRW]\d{4})\b|⚠/,
    aside: (0,format/* anyOf */.EB)(/(?:[nN]ote|NOTE|[iI]nfo|INFO|[dD]ebug|DEBUG|[hH]int|[hH]elp)\b/, /(?:ok|OK|PASS(?:ED)?|SKIP(?:PED)?|XFAIL)\b|[✓✔√]/),
};
const RATINGS = Object.keys(WORDS);
/** What may stand before the word that rates a line. */
const TAG = (0,format/* anyOf */.EB)(/\d[\d.:,/TZ-]{0,30}/, // a counter or a time
/[A-Z]{1,5}\d*/, // a code
/[\w./-]{1,80}(?:[:\]]| -)/, // a label or a path
/[A-Z]\w+(?= [EW])/);
const RATED = (0,format/* pattern */.T1)(/^[^\w✓✔√✖✗✘×❌⚠]{0,12}/, `(?:${TAG.source}\\W{1,8}){0,2}?`, (0,format/* anyOf */.EB)(...Object.values(WORDS).map((words) => (0,format/* pattern */.T1)('(', words, ')'))));
/** How a line of any tool rates what it says, if it starts by doing so. */
function ratingOf(text) {
    const found = RATED.exec(text);
    return found ? RATINGS[found.slice(1).findIndex(Boolean)] : undefined;
}
/** Whether a line is rated, and says more than its rating. */
function isHeadline(line) {
    return line !== undefined && /\w\W+\w/.test(line.text) && ratingOf(line.text) !== undefined;
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/general.ts




/** An entry of a structured log, below the level of an error. */
const ROUTINE = /\blevel"?[=:] ?"?(?:trace|debug|info|warn)/i;
const MILD = /^\W*severity: +(?:low|warning)\b/i;
const ALARM = /(?<!\b(?:0|no) )(?:error|fail|exception|fatal|panic|assert|expected|issue:)|[✖✗✘×]/i;
/** How a line starts that only says where, and leaves the what to the lines above. */
const POINTER = (0,format/* pattern */.T1)(/^[^A-Za-z]{0,60}/, (0,format/* anyOf */.EB)(/(?:at|by|from|in|on|via|(?:[cC]alled|[rR]aised|[rR]e-raised) (?:from|at|by)|Loc(?:ation)?:|file:) /, /(?:@|#\d+|-->) /));
const BARE_HEADING = /^File\W.*:$|^ (?:in|at) [^:]*:$/;
const NUMBERED_TITLE = /^\d+\) \S+ \S/;
/** What a frame has beside its position: an address, a method, or Sass's name for the outermost. */
const FRAME_DETAIL = /\b0x[\da-fA-F]{2}|^\s*:?in [`']| root stylesheet$/;
/** Where a step or a test is defined, who included a header, or which recipe ran the tool. */
const REFERENCE = (0,format/* anyOf */.EB)(/ # \S+:\d+$|:\d+ # |:\d+:\d+ › /, /^In file included |^\s+from \S+:\d+[,:]$/, /^g?make\b.*: \*{3} \[/);
const QUOTED = (0,format/* anyOf */.EB)(/^\W{0,12}L?\d+(?: ?[|│]|: |\t)/, /^\s*[|│·](?:[\s\d|_-]*$|\s*[\^~])/, /^[\s^~.\u2500-\u257f-]*$/);
const SECTION = /^\W*(?:Failures|Errors|Failed tests):?$/;
const general_EXCEPTION = /[a-z](?:Error|Exception)\b/;
/** What is left of `program: path:line: message`. */
const BY_A_PROGRAM = /^[\w.-]+: (?::|$)/;
const LOGGED = /\d\d:\d\d:\d\d/;
const STACK = /^\s*(?:at|by|from|❯|↳|#\d+) |^\t|\b0x[\da-f]{2}|:in [`']/;
const WORD = /(?<=^|\s)\W{0,3}[A-Za-z]\S/g;
const GUTTER = /^│ */gm;
const LINES_ABOVE = 3;
const LINES_BELOW = 8;
/**
 * For a tool that no format knows. A position in the repository has its message on the same line,
 * in the lines above it, or in those below. Of the positions under one message, the first counts.
 */
function general() {
    /** The index of the last line that had a position, or that was taken as the message of one. */
    let settled = -1;
    return {
        cues: [],
        open(line, context) {
            if (ROUTINE.test(line.text))
                return undefined;
            const spots = mentionsOn(line).filter(({ path }) => context.knows(path));
            if (spots.length === 0 || REFERENCE.test(line.text))
                return undefined;
            const since = context.before.filter(({ index }) => index > settled).reverse();
            settled = line.index;
            const own = withoutMentions(line.text);
            const layout = layoutOf(line, own, spots, since.at(-1));
            if (layout === 'inline')
                return inline(line, own, spots, context);
            if (layout === 'below')
                return headed(spots, ({ index }) => (settled = index));
            return pointed(line, spots, messageOf(line, since));
        },
    };
}
/** `own` is what the line says besides its position. */
function layoutOf(line, own, spots, above) {
    const isAtMargin = (0,format/* indentOf */._j)(line) === 0;
    if (isAtMargin && BARE_HEADING.test(own))
        return 'below';
    if (ratingOf(own) || NUMBERED_TITLE.test(own))
        return 'inline';
    if (POINTER.test(own) || FRAME_DETAIL.test(own))
        return 'above';
    if ((own.match(WORD)?.length ?? 0) > (isAtMargin ? 0 : 1)) {
        const isFinding = ALARM.test(own) ||
            hasColumn(spots) ||
            startsWithPosition(line.text) ||
            BY_A_PROGRAM.test(own);
        return isFinding || LOGGED.test(own) ? 'inline' : 'above';
    }
    return (isAtMargin || line.text.endsWith(':')) && !isHeadline(above) ? 'below' : 'above';
}
/** Loggers name their own line too, but hardly ever its column. */
function hasColumn(spots) {
    return spots.some(({ column }) => column !== null);
}
/** What the lines since the last position say of the one on `line`, if they speak of trouble. */
function messageOf(line, since) {
    const prose = since.filter(isProse);
    const rated = prose.findLastIndex(({ text }) => ratingOf(text));
    const [headline, ...rest] = prose.slice(Math.max(rated, 0));
    if (!headline)
        return [];
    if (ratingOf(headline.text) === 'error')
        return [headline, ...rest];
    const unrated = rated < 0 ? prose : rest;
    const thrown = unrated.findLastIndex(({ text }) => general_EXCEPTION.test(text));
    if (thrown >= 0)
        return unrated.slice(thrown);
    if (unrated.some(({ text }) => ALARM.test(text)))
        return unrated.slice(-LINES_ABOVE);
    if (rated >= 0 && line.index - headline.index <= LINES_ABOVE)
        return [headline, ...rest];
    return STACK.test(line.text) && hasParagraph(since) ? unrated.slice(-LINES_ABOVE) : [];
}
/** A stack may have one line of prose between its frames; two in a row start a new message. */
function hasParagraph(lines) {
    const plain = lines.map((line) => isProse(line) && !namesPosition(line.text));
    return plain.some((isPlain, at) => isPlain && plain[at + 1]);
}
function isProse(line) {
    return !isFrame(line) && ![POINTER, QUOTED, SECTION].some((shape) => shape.test(line.text));
}
function pointed(line, spots, message) {
    const said = gist(message);
    if (!said[0])
        return undefined;
    const isMild = said.some(({ text }) => MILD.test(text));
    const rating = isMild ? 'warning' : (ratingOf(said[0].text) ?? 'error');
    // A warning with a stack is a program's own logging.
    if (rating === 'warning' && STACK.test(line.text))
        return undefined;
    // So may be one that other lines part from its position.
    const isLogLike = said.length > 1 && !isMild;
    return (0,format/* single */.J0)(...guess({ rating, text: (0,format/* textOf */.b6)(said), spots, lines: said, isLogLike }));
}
function inline(line, own, spots, { before }) {
    const heading = before.find((above) => (0,format/* indentOf */._j)(above) < (0,format/* indentOf */._j)(line));
    const inherited = /\b[1-9]\d* warnings?$/.test(heading?.text ?? '') ? 'warning' : undefined;
    const rating = ratingOf(own) ?? inherited;
    // A line that starts with its position is the whole message. Any other may be a report's title.
    const isTitle = !startsWithPosition(line.text);
    const isTrouble = rating ? rating === 'error' : ALARM.test(own);
    if (!isTrouble && LOGGED.test(own))
        return undefined;
    return {
        takes(next, lines) {
            const isSameParagraph = isTitle && lines.every(({ text }) => text !== '');
            const belongs = next.text === '' || (0,format/* indentOf */._j)(next) > (0,format/* indentOf */._j)(line) || isSameParagraph;
            return belongs && lines.length < LINES_BELOW;
        },
        yields: () => true,
        read([, ...below]) {
            const details = below.filter((each) => isProse(each) && !namesPosition(each.text));
            const start = isTitle ? line.text.trim() : own.replace(/^[\s:,-]+/, '');
            return guess({
                rating: rating ?? 'error',
                text: `${start}\n${(0,format/* textOf */.b6)(details)}`,
                spots,
                lines: [line, ...details],
                isLogLike: isTitle || !hasColumn(spots),
            });
        },
    };
}
/** Quoted source may stand between the position and its message. */
function headed(spots, onMessage) {
    const said = [];
    return {
        takes(line, lines) {
            if (lines.length > LINES_BELOW || namesPosition(line.text))
                return false;
            if (QUOTED.test(line.text))
                return said.length === 0;
            if (said[0] && (0,format/* indentOf */._j)(line) <= (0,format/* indentOf */._j)(said[0]))
                return false;
            onMessage(line);
            return said.push(line) > 0;
        },
        // Such a message would pass for an exception.
        yields: () => !said[0]?.text.startsWith('Error'),
        read() {
            if (!said[0])
                return [];
            const rating = ratingOf(said[0].text) ?? 'error';
            return guess({ rating, text: (0,format/* textOf */.b6)(said), spots, lines: said });
        },
    };
}
function guess({ rating, text, spots, lines, isLogLike }) {
    if (rating === 'aside')
        return [];
    const doubt = rating === 'error' || isLogLike ? 'guess' : undefined;
    return [{ level: rating, message: text.replace(GUTTER, '').trim(), spots, lines, doubt }];
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/ginkgo.ts



const TITLE = /^•(?: Failure|! Panic| \[(?:FAILED|PANICKED|TIMEDOUT)\]).* seconds\]$/;
const NAME = /\[It\] (.+)$|^\s*(\S.*) \[It\]$/;
/** A report lists where the spec and its containers stand, then the failure, and perhaps a stack. */
const ginkgo = {
    cues: ['Panic [', '[PANICKED]', '[TIMEDOUT]'],
    open(title) {
        if (!TITLE.test(title.text))
            return undefined;
        return {
            takes: ({ text }) => !/^-{30}$/.test(text),
            read([, ...lines]) {
                const heading = until(lines, ({ text }) => text === '');
                const report = until(lines.slice(heading.length), ({ text }) => /Full Stack Trace$/.test(text));
                const stack = lines.slice(heading.length + report.length);
                const [, after, before] = heading.map(({ text }) => NAME.exec(text)).find(Boolean) ?? [];
                const said = gist(report.filter((line) => !/\.go:\d+/.test(line.text)));
                const spots = [...report.toReversed(), ...stack, ...heading.toReversed()].flatMap(mentionsOn);
                const message = (0,format/* textOf */.b6)(said) || title.text;
                return [{ level: 'error', message, spots, lines: [title, ...said], test: after ?? before }];
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/apollo/log/formats/go.ts



const RUNNING = /^=== (?:RUN|CONT|NAME) +(\S+)$/;
/** The second is gotestsum's, with the package. */
const FAILED = /^(?:\s*--- FAIL:|=== FAIL: \S+) (\S+) \(/;
const go_VERDICT = /^\s*--- (?:FAIL|PASS|SKIP): /;
const PACKAGE_END = /^(?:ok {2}|FAIL)\t/;
const ENTRY = /^ {4,}((?:[A-Za-z]:)?[^\s:][^:]*\.go):(\d+):(?: (.*))?$/;
const PANIC = /^(?:panic: |fatal error: |WARNING: DATA RACE$)/;
const PANIC_END = /^(?:FAIL|exit status |={18}$|--- |=== |ok {2}\t)/;
const UNFINISHED = /^\t{1,2}((?:Test|Fuzz)\S*) \([\d.hms]+\)$/;
const TESTIFY_NOISE = /^\s*(?:Error Trace|Test):|^\s*(?:\S+\.go:\d+:?|Diff:|--- Expected|\+\+\+ Actual|@@ .*)$/;
const COMPARISON = /\b(?:want(?:ed|s|err)?|(?:un)?expected|mismatch|should|must)\b|Error Trace|!=/i;
const COMPLAINT = (0,format/* anyOf */.EB)(/\bgot:? [^a-z]|\) (?:=|returned) |\w err(?:or)?(?::| =) /, /\b(?:failed|missing|invalid|wrong|incorrect|not|is (?:empty|nil))\b/);
const NARRATION = (0,format/* pattern */.T1)(/\.go:\d+: /, (0,format/* anyOf */.EB)(/(?!missing|failed|returned|received|string|nothing)[A-Za-z][a-z]{1,20}(?:ing|ed) [^:]*$/, /\[?(?:[dD]one|[fF]inished|[cC]lean|debug|DEBUG|info|INFO|[sS]tep|[sS]et ?up|[tT]ear ?down)/));
const PANIC_MESSAGE_LINES = 20;
const TESTS_REMEMBERED = 200;
const ENTRIES_REMEMBERED = 200;
/** `go test`, panics and the race detector. With `-v`, a test's output precedes its verdict. */
function go() {
    const output = new Map();
    const parents = new Set();
    let running = '';
    function remember(lines) {
        output.set(running, [...(output.get(running) ?? []), ...lines].slice(-ENTRIES_REMEMBERED));
        const [oldest = ''] = output.keys();
        if (output.size > TESTS_REMEMBERED)
            output.delete(oldest);
        return [];
    }
    return {
        cues: ['panic: ', 'DATA RACE'],
        open(line, context) {
            if (PANIC.test(line.text))
                return panic(line);
            if (PACKAGE_END.test(line.text))
                [output, parents].forEach((memory) => memory.clear());
            running = RUNNING.exec(line.text)?.[1] ?? running;
            if (ENTRY.test(line.text)) {
                const announced = context.before.find(({ text }) => RUNNING.test(text));
                running = RUNNING.exec(announced?.text ?? '')?.[1] ?? running;
                return { takes: (next) => (0,format/* indentOf */._j)(next) > (0,format/* indentOf */._j)(line), read: remember };
            }
            const name = FAILED.exec(line.text)?.[1];
            if (name === undefined)
                return undefined;
            if (name.startsWith('Example'))
                return example(line, name);
            // With `-json`, a subtest's verdict comes before its parent's.
            if (parents.size < TESTS_REMEMBERED)
                parents.add(external_node_path_.posix.dirname(name));
            return failedTest(line, name, output.get(name) ?? [], parents.has(name));
        },
    };
}
function failedTest(title, name, earlier, isParent) {
    let panicked = false;
    return {
        takes(line) {
            const inside = (0,format/* indentOf */._j)(line) > (0,format/* indentOf */._j)(title);
            const isSubtest = inside && go_VERDICT.test(line.text);
            isParent ||= isSubtest;
            panicked = /^panic: (?!test timed out)/.test(line.text);
            return line.text === '' || (inside && !isSubtest);
        },
        read([, ...body]) {
            const test = isParent ? undefined : leafOf(name, '/');
            const chosen = failuresAmong(entriesIn([...earlier, ...body]), isParent || panicked);
            return [named(test), ...chosen.flatMap((entry) => problemOf(entry, title, test))];
        },
    };
}
function example(title, test) {
    return {
        takes: ({ text }) => !PANIC.test(text) && !PANIC_END.test(text),
        read: ([, ...body]) => [failure({ title, test, body })],
    };
}
/** `t.Log` and `t.Error` print alike, so the wording has to tell them apart. */
function failuresAmong(entries, isExplained) {
    const says = (wording, entry) => wording.test((0,format/* textOf */.b6)(entry));
    const remarks = entries.filter((entry) => says(COMPARISON, entry) || !says(NARRATION, entry));
    const last = isExplained ? undefined : (remarks.at(-1) ?? entries.at(-1));
    return entries.filter((entry) => entry === last ||
        says(COMPARISON, entry) ||
        (says(COMPLAINT, entry) && !says(NARRATION, entry)));
}
function entriesIn(lines) {
    const entries = split(lines, ({ text }) => ENTRY.test(text));
    return entries.filter(([first]) => !first?.text.includes('race detected during execution'));
}
function problemOf([first, ...rest], title, test) {
    if (!first)
        return [];
    const [, path, number, said = ''] = ENTRY.exec(first.text) ?? [];
    const details = gist(rest.filter(({ text }) => !TESTIFY_NOISE.test(text)));
    const message = `${said}\n${(0,format/* textOf */.b6)(details)}`.trim().replace(/^Error:\s+/, '') || title.text;
    const spots = [(0,format/* spot */.RY)(first, path, number)];
    return [{ level: 'error', message, spots, lines: [title, first, ...details], test }];
}
function panic(title) {
    let sawGoroutine = false;
    return {
        takes({ text }, lines) {
            sawGoroutine ||= /goroutine \d/.test(text);
            return !PANIC_END.test(text) && (sawGoroutine || lines.length < PANIC_MESSAGE_LINES);
        },
        // C compilers have a `fatal error:` too.
        yields: () => !sawGoroutine && title.text.startsWith('fatal'),
        read: (lines) => [
            { ...failure({ title, body: [] }), spots: framesIn(lines) },
            ...unfinishedTests(lines).map(named),
        ],
    };
}
/** A timeout lists the tests that were running, along with their parents. */
function unfinishedTests(lines) {
    const names = lines.flatMap(({ text }) => UNFINISHED.exec(text)?.[1] ?? []);
    const isParent = (name) => names.some((other) => other.startsWith(`${name}/`));
    return names.filter((name) => !isParent(name)).map((name) => leafOf(name, '/'));
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/one-line.ts

const one_line_TAG = /^\s*(?:\[(ERROR|WARN(?:ING)?|INFO|error|warn)\] +|([ew]|[eE]rror|ERROR|[wW]arning|WARNING|vet|\S*ld): (?:\S+\.o:(?=[\w/]))?|([×✖!⚠iℹ]) |\d+>)?/;
const one_line_PATH = /((?:file:\/\/\/?)?(?:[A-Za-z]:)?[^\s:"'`][^:"`\t]{0,400}?)/;
const one_line_POSITION = (0,format/* anyOf */.EB)(/:(\d+)(?:[:.,](\d+))?(?:-\d+(?:[:.]\d+)?|:\d+:\d+)?(?::| -|(?=\s))/, /(?:: )?\((\d+)(?:, ?(\d+))?(?:,\d+,\d+)?\) ?:/, // tsc, MSBuild
/:\[(\d+)(?:,(\d+))?\]/, // Maven
/: line (\d+)(?:, col (\d+),|:)/);
/** A whole file at fault, or a linker's offset in place of a line. */
const NO_POSITION = /:(?= (?:error: |warning: |[A-Z]{2,5}\d{3,4} ))|:\(\.\w+[^)]{0,80}\):/;
/** The groups: three kinds of tag, the path, a line and a column for each position, the rest. */
const LOCATED = (0,format/* pattern */.T1)(one_line_TAG, one_line_PATH, (0,format/* anyOf */.EB)(one_line_POSITION, NO_POSITION), /\s*(.*)$/);
const COMPILER_LINE = (0,format/* pattern */.T1)(/^[\w./][^\s:(]*/, (0,format/* anyOf */.EB)(/(?::\d+:\d+(?::| -)|\(\d+,\d+\):) (?:error|warning)\b/, /:\d+: (?:error|warning): (?!in ")/, // javac and mypy, but not Boost.Test
/:\d+:\d+: [A-Z]{1,5}\d{3,4}\b/));
const CODE = /(?:[A-Z]+\d+ )?/;
const ERROR = (0,format/* anyOf */.EB)((0,format/* pattern */.T1)(/^/, CODE, /\[?(?:fatal |syntax |runtime )?(?:[eE]rror|ERROR|fatal|Fatal)\b/), /^[EF](?:\d{4})?: |^\[[EF]\d{4}\(/, // pylint, RuboCop
/\[[Ee]rror(?:\/[^\]]{1,80})?\]$/);
const WARNING = (0,format/* anyOf */.EB)((0,format/* pattern */.T1)(/^/, CODE, /\[?(?:[wW]arning|WARNING|[wW]arn|[iI]nfo|information|style|[hH]int|[sS]uggestion)(?:[:\][]| [-A-Z])/), /^(?:performance|portability): |^warning |^[A-Z]\w*Warning: /, /^[CRWI](?:\d{4})?: |^\[[CRWI]\d{4}[(\]]/, /^\((?:WARNING|INFO)\/\d\) |^note: .* \[SC\d+\]$/, // docutils, ShellCheck
/\[[Ww]arning(?:\/[^\]]{1,80})?\]$/);
const ONLY_A_COLUMN = /^[\d:-]+$/;
const ASIDE = (0,format/* anyOf */.EB)(/^(?:note|Note|help|remark|MESSAGE)\b(?!.* \[SC\d+\]$)|^(?:required|instantiated) (?:from|by) /, /^(?:0x[\da-f]+ )?in [`'\w]/);
/** A rule's code tells a tool's diagnostic from a line that a test printed. */
const RULE_CODE = /^(?:error )?[A-Z]{1,5}\d{3,4}\b|\([a-z-]+\)$| \[[\w/@-]+\]$|^[EF]: /;
const SYSTEM_HEADER = /^\/[^:]{0,300}\/c\+\+\/[^:]{1,200}:\d+:\d+: error/;
const INSTANTIATION = /^([^:]+):(\d+):(\d+): .*(?:required from|requested) here$/;
const TEMPLATE_LINES = 80;
const LEADING_LEVEL = /^(?:error|warning)(?:: |:$| - )/;
const PROJECT_SUFFIX = / \[[^[\]]+\.\w+proj(?:::[^[\]]+)?\]$/;
const SOURCE_FILE = /^\S+\.[A-Za-z]\w{0,7}$/;
const DETAIL = /^(?:\[ERROR\])?\s+(?:[A-Za-z"'•][^:]*[ :]|have |want )/;
const DETAIL_LINES = 6;
const PASSED_TEST = /^\s+[✓✔√] /;
const NOTE = ': note: ';
const QUOTED_LINES = 12;
const WRAPPED = /\.pyi?(?::\d+){1,4}: error:/;
const WRAPPED_END = /\[[a-z-]+\]$/;
/** `path:line:column: message` and its relatives, which most compilers and linters print. */
const oneLine = {
    cues: ['arning', 'WARN', ':(.text'],
    open(line, context) {
        const problem = problemOn(line, context);
        if (!problem)
            return undefined;
        if (WRAPPED.test(line.text) && !WRAPPED_END.test(line.text))
            return wrapped(problem);
        return SYSTEM_HEADER.test(line.text)
            ? inTemplate(problem, context)
            : withDetails(problem, line);
    },
};
/** The commonest of those, which no other format can mean, and so need not wait its turn. */
const compilerLine = {
    cues: [],
    open: (line, context) => COMPILER_LINE.test(line.text) ? oneLine.open(line, context) : undefined,
};
function problemOn(line, context) {
    const found = LOCATED.exec(line.text);
    if (!found)
        return undefined;
    const groups = found.slice(1);
    const [tag, word, mark, path = ''] = groups;
    const rest = groups.at(-1);
    if (!rest || ONLY_A_COLUMN.test(rest) || ASIDE.test(rest))
        return undefined;
    const [number, column] = groups.slice(4, -1).filter(Boolean);
    const stated = levelIn(rest);
    const level = stated ?? levelOfTag(tag ?? word ?? mark);
    // Without a level, only a real file at the margin sets a diagnostic apart from chatter.
    if (level === undefined && (0,format/* indentOf */._j)(line) > 0)
        return undefined;
    const isSource = stated && (SOURCE_FILE.test(path) || path.includes('/c++/'));
    if (!isSource && !context.knows(path))
        return undefined;
    if (number === undefined && !context.knows(path))
        return undefined;
    const isGo = column !== undefined && path.endsWith('.go');
    return {
        level: level ?? 'error',
        message: rest.replace(LEADING_LEVEL, '').replace(PROJECT_SUFFIX, ''),
        spots: [(0,format/* spot */.RY)(line, path, number, column)],
        lines: [line],
        doubt: isGo || RULE_CODE.test(rest) ? undefined : 'loose',
    };
}
/** Compilers blame a library's template; GCC names the line that used it before, Clang after. */
function inTemplate(problem, context) {
    const before = [...context.before];
    return {
        takes: ({ text }, lines) => lines.length < TEMPLATE_LINES && /^\s|: note: /.test(text),
        read(lines) {
            const uses = [...lines, ...before].flatMap((line) => {
                const [, path, number, column] = INSTANTIATION.exec(line.text) ?? [];
                return path === undefined ? [] : [(0,format/* spot */.RY)(line, path, number, column)];
            });
            return [{ ...problem, spots: [...problem.spots, ...uses] }];
        },
    };
}
/** `mypy --pretty` wraps a message at the margin, and ends it with the rule's name. */
function wrapped(problem) {
    const isWhole = (lines) => WRAPPED_END.test(lines.at(-1)?.text ?? '');
    return {
        takes: ({ text }, lines) => lines.length <= DETAIL_LINES && !isWhole(lines) && /^\S/.test(text),
        yields: () => true,
        read(lines) {
            if (!isWhole(lines))
                return [problem];
            const message = [problem.message, ...lines.slice(1).map(({ text }) => text)].join(' ').trim();
            return [{ ...problem, message, lines: [...lines], doubt: undefined }];
        },
    };
}
function levelIn(rest) {
    if (WARNING.test(rest))
        return 'warning';
    return ERROR.test(rest) ? 'error' : undefined;
}
function levelOfTag(tag) {
    if (tag === undefined)
        return undefined;
    return /^[wi!⚠ℹ]/i.test(tag) ? 'warning' : 'error';
}
/** A note on the very same position goes on with the message. */
function noteOn({ text }, first) {
    const end = text.indexOf(NOTE);
    const isSamePosition = end > 0 && first.text.startsWith(text.slice(0, end + 2));
    return isSamePosition ? text.slice(end + NOTE.length).trim() : undefined;
}
/** Indented lines below a diagnostic quote the source, or go on with the message. */
function withDetails(problem, first) {
    return {
        endsAtMargin: true,
        takes: (line, lines) => lines.length < QUOTED_LINES &&
            ((0,format/* indentOf */._j)(line) > (0,format/* indentOf */._j)(first) || line.text.startsWith('[ERROR]   ')
                ? !PASSED_TEST.test(line.text) && !LOCATED.test(line.text)
                : noteOn(line, first) !== undefined),
        read(lines) {
            if (lines.length === 1)
                return [problem];
            const caret = lines.findLastIndex(({ text }) => /^[\s|]*[~^][\s~^]*$/.test(text));
            const details = lines
                .slice(Math.max(caret, 0) + 1)
                .filter((line) => DETAIL.test(line.text) || noteOn(line, first))
                .slice(0, DETAIL_LINES);
            if (details.length === 0)
                return [problem];
            const said = details.map((line) => noteOn(line, first) ?? line.text.replace(/^\[ERROR\]/, '').trim());
            const message = [problem.message, ...said].join('\n').trim();
            return [{ ...problem, message, lines: [first, ...details] }];
        },
    };
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/jest.ts



const SUITE = /^ ?FAIL {1,3}(\S.*?)(?: \([\d.]+ m?s[^)]*\))?$/;
const jest_TITLE = /^ {2}● (.+)$/;
const CONSOLE = /^ {2}(?:console\.[a-zA-Z]+|● Console)$/;
const BROKEN_SUITE = 'Test suite failed to run';
const WRONG_ERROR = /^ {4}expect\(received\)(?:\.rejects)?\.toThrow\w*\(expected\)/;
const CAUGHT_INDENT = 10;
const SYNTAX_ERROR = /^\s*SyntaxError: ((?:[A-Za-z]:)?[^:]+): .* \((\d+):(\d+)\):?$/;
function jest() {
    let suite = [];
    return {
        cues: [...(0,format/* marks */.Z8)('●'), 'sole.'],
        open(line, context) {
            if (CONSOLE.test(line.text))
                return indented(() => []);
            const file = SUITE.exec(line.text)?.[1];
            if (file !== undefined) {
                const known = tailsOf(file).find((path) => context.knows(path));
                suite = [(0,format/* spot */.RY)(line, known ?? file)];
            }
            const name = jest_TITLE.exec(line.text)?.[1];
            if (name === undefined)
                return undefined;
            const fallbacks = suite;
            // A second space sets Jest's own remarks, such as on open handles, apart from a test.
            if (name.startsWith(' ')) {
                return indented(([, ...body]) => [{ ...failure({ title: line, body }), doubt: 'loose' }]);
            }
            return indented(([, ...body]) => {
                const problem = failure({ title: line, body: withoutCaughtStack(body), fallbacks });
                const problems = name === BROKEN_SUITE
                    ? brokenSuite(problem, body, context)
                    : [{ ...problem, test: leafOf(name, ' › ') }];
                return problems.map((each) => within(projectOf(fallbacks[0], problem.spots), each));
            });
        },
    };
}
/** `toThrow` quotes the stack of what it caught, further in, but it is the assertion that failed. */
function withoutCaughtStack(body) {
    const first = body.find(({ text }) => text !== '');
    if (!first || !WRONG_ERROR.test(first.text))
        return body;
    return body.filter((line) => (0,format/* indentOf */._j)(line) < CAUGHT_INDENT || !isFrame(line));
}
/** The suite's path starts from the working folder, and its own frame's from its project. */
function projectOf(suite, frames) {
    const own = frames.find(({ path }) => suite?.path.endsWith(`/${path}`));
    return own && suite?.path.slice(0, -own.path.length - 1);
}
function indented(read) {
    return { takes: (line) => line.text === '' || (0,format/* indentOf */._j)(line) > 2, read };
}
/** A suite that does not compile carries its compiler's errors. */
function brokenSuite(problem, body, context) {
    const compiled = body.flatMap((line) => problemOn(line, context) ?? []);
    if (compiled.length > 0)
        return compiled;
    const syntax = body.flatMap((line) => {
        const [, path, number, column] = SYNTAX_ERROR.exec(line.text) ?? [];
        if (path === undefined)
            return [];
        const spots = [(0,format/* spot */.RY)(line, path, number, column)];
        return [{ ...problem, message: line.text.trim(), spots, lines: [line] }];
    });
    if (syntax.length > 0)
        return syntax;
    // A page of advice comes before what Node itself said.
    const said = body.filter(({ text }) => text.trimStart().startsWith('SyntaxError: '));
    const isAdvice = problem.message.startsWith('Jest encountered an unexpected token');
    if (!isAdvice || said.length === 0)
        return [problem];
    return [{ ...problem, message: (0,format/* textOf */.b6)(said), lines: said }];
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/knip.ts

const HEADING = /^((?:Unused|Unlisted|Unresolved|Duplicate) [A-Za-z ]{1,40}) \(\d+\)$/;
const PLACE = /^(.+?)(?::(\d+):(\d+))?$/;
/** Knip heads each kind of issue with its count, and ends each row with a file. */
const knip = {
    cues: ['Unused ', 'Unlisted ', 'Unresolved ', 'Duplicate '],
    open(heading, context) {
        const [, kind] = HEADING.exec(heading.text) ?? [];
        if (kind === undefined)
            return undefined;
        // Rows are read as they come, since there may be more of them than a block keeps.
        const problems = [];
        return {
            takes(row) {
                const problem = read(heading, kind, row);
                const isRow = problem.spots.some(({ path }) => context.knows(path));
                return isRow && problems.push(problem) > 0;
            },
            read: () => problems,
        };
    },
};
function read(heading, kind, row) {
    const cells = row.text.split(/ {2,}/);
    const [, path, line, column] = PLACE.exec(cells.pop() ?? '') ?? [];
    const message = cells[0] === undefined ? kind : `${kind}: ${cells[0]}`;
    return { level: 'error', message, spots: [(0,format/* spot */.RY)(row, path, line, column)], lines: [heading] };
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/listings.ts

const LEVEL = /(?<level>error|warning|warn|info|hint|suggestion|✖|⚠|×|‼|ℹ|ERROR|WARNING|Error|Warning)/;
const listings_POSITION = /(?:Line )?\(?(?<line>\d+)(?::|, )(?<column>\d+)(?:-[\d:]+)?\)?:? +/;
const listings_MESSAGE = /(?<message>\S.*)$/;
const RATED_ROWS = [
    (0,format/* pattern */.T1)(/^\s*/, listings_POSITION, LEVEL, /:? +/, listings_MESSAGE),
    (0,format/* pattern */.T1)(/^\s*/, LEVEL, /:? +/, listings_POSITION, listings_MESSAGE), // XO, TSLint
    (0,format/* pattern */.T1)(/^ *(?<line>\d+) \| /, LEVEL, / +\| (?:\[[x ]\] )?/, listings_MESSAGE), // PHP_CodeSniffer
    /^ +(?<line>\d+):(?<column>\d+) +(?<message>(?:[A-Z]+\d+|[a-z-]+:) .+)$/, // Ruff, grouped
    /^(?<level>[CRWEF]): *(?<line>\d+): *(?<column>\d+): (?<message>.+)$/, // RuboCop, simple
];
/** These count only under the name of a file that exists. */
const PLAIN_ROWS = [
    (0,format/* pattern */.T1)(/^(?!\s*\d\d:\d\d:? \S)\s*(?:(?<rule>[A-Z]+\d+) +)?/, listings_POSITION, listings_MESSAGE), // no clock
    (0,format/* pattern */.T1)(/^L: *(?<line>\d+) \| P: *(?<column>\d+) \| +/, listings_MESSAGE), // SQLFluff
    (0,format/* pattern */.T1)(/^\s*(?:[lL]ine |L)(?<line>\d+)(?:,? +col(?:umn)? (?<column>\d+))?[:,]? +(?!\|)/, listings_MESSAGE),
];
const MAY_BE_ROW = /^\s*(?:\S{1,8} +)?[L(]?\d/;
const listings_WARNING = (0,format/* anyOf */.EB)(/^w/, /^[WCR]/, /info|hint|sugg|[⚠‼ℹ]/);
const FILE_NAME = /^\s*(?:FILE: |== \[?)?(\S.*?)(?::|(?::\d+){2}| ==|\] FAIL)?$/;
const UNDERLINE = /^[-─=]{8}|^FOUND \d/;
/** A file's name, then a row for each problem: ESLint, Stylelint, yamllint, SQLFluff and more. */
function listings() {
    let header;
    return {
        cues: [...(0,format/* marks */.Z8)('✖', '⚠', '‼', '× '), 'FILE: ', ': Lint/', ': Style/', ': Layout/', ' | P:'],
        open(first, context) {
            if (!MAY_BE_ROW.test(first.text))
                return undefined;
            const isRated = rowOn(first, RATED_ROWS) !== undefined;
            if (!isRated && !rowOn(first, PLAIN_ROWS))
                return undefined;
            // A message of several lines may stand between a file's name and a later row.
            const above = context.before.find(({ text }) => !UNDERLINE.test(text));
            const name = fileIn(above);
            const isNamed = context.knows(name);
            if (isNamed || (isRated && (!header || /^\S+\.\w+$/.test(name))))
                header = above;
            else if (!isRated)
                return undefined;
            return header && rows(header, first, isRated ? RATED_ROWS : [...RATED_ROWS, ...PLAIN_ROWS]);
        },
    };
}
function fileIn(header) {
    return FILE_NAME.exec(header?.text ?? '')?.[1] ?? '';
}
/** Rows are read as they come, since a file may have more of them than a block keeps. */
function rows(header, first, shapes) {
    const path = fileIn(header);
    const problems = [];
    const takes = (line) => {
        const row = rowOn(line, shapes);
        if (!row)
            return shapes !== RATED_ROWS && (0,format/* indentOf */._j)(line) > (0,format/* indentOf */._j)(first) + 2;
        problems.push({
            level: listings_WARNING.test(row.level ?? '') ? 'warning' : 'error',
            message: `${row.rule ?? ''} ${row.message}`.trim().replace(/ {2,}/g, '  '),
            spots: [(0,format/* spot */.RY)(line, path, row.line, row.column)],
            lines: [header],
        });
        return true;
    };
    takes(first);
    return { takes, read: () => problems };
}
function rowOn({ text }, shapes) {
    for (const shape of shapes) {
        const row = shape.exec(text)?.groups;
        if (row)
            return row;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/node-spec.ts


const node_spec_TITLE = /^\s*✖ (.+) \([\d.]+ms\)$/;
const RESULT = /^\s*[✔✖▶﹣ℹ] /;
const DECLARATION = /^test at (.+):(\d+):(\d+)$/;
const CONSEQUENCE = /^\s*'(?:\d+ subtests? failed|test did not finish before its parent)/;
const LATE_ERROR = /^\s*[#ℹ] Error: Test .* generated asynchronous activity after the test ended/;
/** The `spec` reporter of `node --test`. */
const nodeSpec = {
    cues: (0,format/* marks */.Z8)('✖'),
    open(title, context) {
        if (LATE_ERROR.test(title.text))
            return (0,format/* single */.J0)(failure({ body: [title] }));
        const test = node_spec_TITLE.exec(title.text)?.[1];
        if (test === undefined)
            return undefined;
        const [above] = context.before;
        const [, path, number, column] = DECLARATION.exec(above?.text ?? '') ?? [];
        const fallbacks = above && path ? [(0,format/* spot */.RY)(above, path, number, column)] : [];
        return {
            takes: (line) => line.text === '' || ((0,format/* indentOf */._j)(line) > (0,format/* indentOf */._j)(title) && !RESULT.test(line.text)),
            read([, ...body]) {
                const first = body.find(({ text }) => text !== '');
                if (!first || CONSEQUENCE.test(first.text))
                    return [];
                if (/\.[cm]?[jt]s$/.test(test) && context.knows(test)) {
                    return [brokenFile(title, test)];
                }
                return [failure({ title, test, body, fallbacks })];
            },
        };
    },
};

;// CONCATENATED MODULE: ./src/apollo/log/formats/numbered.ts


const numbered_TITLE = /^ {0,5}\d+(?:\.\d+)?\) (\S.*)$/;
const UNNUMBERED = /^(?:Failure|Error):$|^An error occurred (?:while loading|in an?) /;
const numbered_HEADING = /^ *\d+ failing$|^Failures:$|^There (?:was|were) \d+ (?:failure|error)s?:$/;
const SELF_EVIDENT = /^(?: *\d+\) )?(?:Failure|Error):$|^An error |^ +\d+\) test .* \(\S+\)$/;
const MARKS_KEPT = 1000;
const RSPEC_MARK = /^ +(\S.*) \(FAILED - (\d+)\)$/;
const END = (0,format/* anyOf */.EB)(/^ *\d+ (?:passing|failing|pending)\b|^\s*[✓✔] /, /^(?:Finished in |Failures:|Pending:|FAILURES!|ERRORS!|OK, but|--$|There w|npm |> \S+@)/, /^\d+ (?:runs|specs?|examples?), /);
const AGGREGATE = /^\s*Got \d+ failures?/;
const MINITEST = /^\S.*?#(.+?)(?: \[(.+):(\d+)\])?:$/;
const TIMEOUT = /Timeout of \d+ms exceeded\..* \(([^()]+)\)$/;
/** RSpec prints no boundary between a group's name and its example's. */
const RSPEC_SUBJECT = /^[A-Z][\w:]*(?: ?[#.]\w+[?!=]?)? /;
/** `1) name`, a message and a stack: Mocha, Jasmine, RSpec, Minitest, PHPUnit, JUnit 4 and more. */
function numbered() {
    let afterHeading = false;
    const marked = new Map();
    return {
        cues: [' 1) ', ' failing', 'Failure', 'There w'],
        open({ text }) {
            const [, example, number] = RSPEC_MARK.exec(text) ?? [];
            if (example && number && marked.size < MARKS_KEPT)
                marked.set(number, example);
            if (END.test(text))
                afterHeading = false;
            if (numbered_HEADING.test(text)) {
                afterHeading = true;
                return { takes: (line) => line.text === '', read: () => [] };
            }
            // Any program may print a numbered list.
            if (!startsReport(text) || !(afterHeading || SELF_EVIDENT.test(text)))
                return undefined;
            return numbered_report(marked.get(/\d+/.exec(text)?.[0] ?? ''));
        },
    };
}
function numbered_report(knownName) {
    let sawStack = false;
    return {
        takes(line, [title = line]) {
            if (END.test(line.text))
                return false;
            if (startsReport(line.text))
                return !sawStack && isListInMessage(line, title);
            if (isFrame(line))
                return (sawStack = true);
            return !sawStack || !/^(?!Caused by)\S/.test(line.text);
        },
        read: (lines) => numbered_read(lines).map((problem) => ({ ...problem, test: knownName ?? problem.test })),
    };
}
function isListInMessage(line, title) {
    const [item, report] = [parseFloat(line.text), parseFloat(title.text)];
    return item <= report || (item > 0 && (0,format/* indentOf */._j)(line) < (0,format/* indentOf */._j)(title) - 1);
}
function startsReport(text) {
    return numbered_TITLE.test(text) || UNNUMBERED.test(text);
}
function numbered_read([title, ...body]) {
    const next = body.find(({ text }) => text !== '');
    if (!title || !next)
        return [];
    const name = numbered_TITLE.exec(title.text)?.[1];
    if (/^(?:Failure|Error):$/.test(name ?? title.text)) {
        return minitest(next, body.slice(body.indexOf(next) + 1));
    }
    if (name === undefined)
        return [failure({ title, body })];
    if (AGGREGATE.test(next.text))
        return [named(name.replace(RSPEC_SUBJECT, ''))];
    if (/^ *\d+\.\d/.test(title.text))
        return [failure({ body: [title, ...body] })];
    if (name.startsWith('test ') && /\.exs:\d+$/.test(next.text)) {
        const problem = failure({
            title,
            test: name.replace(/^test | \(\S+\)$/g, ''),
            body: body.slice(1),
        });
        return [problem];
    }
    // Jasmine reports each expectation that a spec failed.
    const expectations = split(body, ({ text }) => text === '  Message:');
    if (expectations.length > 1) {
        return expectations.map((lines) => failure({ title, test: name, body: lines }));
    }
    return [mocha(title, name, body) ?? failure({ title, test: testIn(name, next), body })];
}
function minitest(title, body) {
    const [, test, path, line] = MINITEST.exec(title.text) ?? [];
    if (test === undefined)
        return [];
    const problem = failure({ title, test, body });
    const assertion = path ? [(0,format/* spot */.RY)(title, path, line)] : [];
    return [{ ...problem, spots: [...assertion, ...problem.spots] }];
}
/** Mocha gives each level of the name a line, two columns further in, and ends it with a colon. */
function mocha(title, name, rest) {
    let depth = 0;
    let leaf = { line: title, name };
    for (const line of rest) {
        if ((0,format/* indentOf */._j)(line) !== 7 + 2 * depth)
            break;
        leaf = { line, name: line.text.trim() };
        depth++;
    }
    if (!leaf.name.endsWith(':'))
        return undefined;
    const body = rest.slice(depth);
    const fallbacks = body.flatMap((line) => {
        const path = TIMEOUT.exec(line.text)?.[1];
        return path === undefined ? [] : [(0,format/* spot */.RY)(line, path)];
    });
    return failure({ title: leaf.line, test: leaf.name.slice(0, -1), body, fallbacks });
}
function testIn(name, next) {
    if (/Failure\/Error|Expected pending/.test(next.text)) {
        return name.replace(RSPEC_SUBJECT, '').replace(/ FIXED$/, '');
    }
    const method = /^[\w\\]+::(\w+(?: with data set (?:#\d+|"[^"]*"))?)|^(\S+)\([\w.$]+\)$/.exec(name);
    return method?.[1] ?? method?.[2] ?? name;
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/phpstan.ts


const phpstan_HEADING = /^ {2}Line +(\S.*?)(?: \(in context of .*)?$/;
const ROW = /^ {2}:?(\d+) +(\S.*)$/;
/** PHPStan draws a table for each file, and wraps its messages. */
const phpstan = {
    cues: ['  Line  '],
    open(heading, context) {
        const path = phpstan_HEADING.exec(heading.text)?.[1];
        if (path === undefined || !context.knows(path))
            return undefined;
        return {
            takes: ({ text }, lines) => lines.length === 1 || text.startsWith('  '),
            read: (lines) => split(lines, ({ text }) => ROW.test(text)).flatMap(([row, ...wrapped]) => {
                if (!row)
                    return [];
                const [, number, start] = ROW.exec(row.text) ?? [];
                const message = [start, ...wrapped.map(({ text }) => text)].join(' ').replace(/ +/g, ' ');
                return [{ level: 'error', message, spots: [(0,format/* spot */.RY)(row, path, number)], lines: [heading] }];
            }),
        };
    },
};

;// CONCATENATED MODULE: ./src/apollo/log/formats/playwright.ts


const TEST = /(?<id>(?:\[[^\]]+\] › )?(?<path>[^:]+):(?<line>\d+):(?<column>\d+)) › (?<name>.+)$/;
const playwright_TITLE = (0,format/* pattern */.T1)(/^ {2}\d+\) /, TEST);
const playwright_ENTRY = (0,format/* pattern */.T1)(/^ {4}/, TEST);
const SNIPPET_TITLE = /^ {7}at [^:]+:\d+$/;
const TALLY = /^ {2}\d+ (failed|flaky)$/;
/** Playwright reports failed and flaky tests alike, and sorts them in its closing list. */
const playwright = {
    cues: [' flaky'],
    open(title) {
        const verdict = TALLY.exec(title.text)?.[1];
        if (verdict !== undefined)
            return closingList(verdict === 'flaky');
        const found = playwright_TITLE.exec(title.text)?.groups;
        if (!found)
            return undefined;
        const fallbacks = [(0,format/* spot */.RY)(title, found.path, found.line, found.column)];
        return {
            takes: (line) => line.text === '' || (0,format/* indentOf */._j)(line) > 2,
            read([, ...lines]) {
                const body = lines.filter(({ text }) => !SNIPPET_TITLE.test(text));
                return [{ ...failure({ title, body, fallbacks }), suspect: found.id }];
            },
        };
    },
};
function closingList(isFlaky) {
    const verdictOn = ({ text }) => {
        const { id = '', name = '' } = playwright_ENTRY.exec(text)?.groups ?? {};
        return isFlaky ? cleared(id) : named(leafOf(name.split(' ─')[0] ?? name, ' › '));
    };
    return {
        takes: ({ text }) => playwright_ENTRY.test(text),
        read: ([, ...entries]) => entries.map(verdictOn),
    };
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/python.ts



const FRAME = /^(?:E|\s*\|)?\s*File "(.+)", line (\d+)/;
const TRACEBACK = /^\s*Traceback \(most recent call last\):$|^ {2}File ".+", line \d+$/;
const CHAIN = /^(?:During handling of the above|The above exception was the direct)/;
const UNITTEST = /^(?:FAIL|ERROR): (\S+) \(\S+\)/;
const python_DOCTEST = /^File "(.+)", line (\d+), in (\S+)$/;
/** Tracebacks, on their own or from unittest, and doctest's reports. */
const python = {
    cues: ['Traceback ('],
    open(line) {
        if (TRACEBACK.test(line.text))
            return uncaught(line.text.endsWith(':') ? (0,format/* indentOf */._j)(line) : 0);
        const test = UNITTEST.exec(line.text)?.[1];
        if (test !== undefined) {
            return {
                takes: ({ text }, lines) => !/^={20}/.test(text) && (lines.length < 3 || !/^-{20}/.test(text)),
                read(lines) {
                    const problem = traceback(until(lines, ({ text }) => /^Std(?:out|err):$/.test(text)));
                    return [{ ...problem, test, lines: [line, ...problem.lines] }];
                },
            };
        }
        const [, path, number, name] = python_DOCTEST.exec(line.text) ?? [];
        if (name === undefined)
            return undefined;
        return {
            takes: ({ text }) => /^(?:\s|Failed example|Expected|Got|Exception raised)/.test(text),
            read: ([, ...body]) => [failure({ test: name, body, fallbacks: [(0,format/* spot */.RY)(line, path, number)] })],
        };
    },
};
/** Of chained exceptions, the last is the one that ended the program. */
function uncaught(margin) {
    let inFrames = true;
    return {
        takes(line) {
            if (line.text !== '' && (0,format/* indentOf */._j)(line) < margin)
                return false;
            if (inFrames) {
                inFrames = line.text === '' || (0,format/* indentOf */._j)(line) > margin || TRACEBACK.test(line.text);
                return true;
            }
            inFrames = CHAIN.test(line.text.slice(margin));
            return inFrames || line.text === '';
        },
        read(lines) {
            const problem = traceback(lines.map((line) => ({ ...line, text: line.text.slice(margin) })));
            // An indented one is quoted by some other report, which may be no more than a warning.
            return [{ ...problem, doubt: margin > 0 ? 'guess' : 'loose' }];
        },
    };
}
function pythonFrameOn(line) {
    const [, path, number] = FRAME.exec(line.text) ?? [];
    return path === undefined ? [] : [(0,format/* spot */.RY)(line, path, number)];
}
/** Python prints the innermost frame last. */
function innermostFirst(frames) {
    return frames.filter(({ path }) => !(0,paths/* isLibraryPath */.jY)(path)).reverse();
}
function traceback(lines) {
    const after = lines.slice(lines.findLastIndex(({ text }) => FRAME.test(text)) + 1);
    const said = gist(after.slice(until(after, ({ text }) => /^(?: +\| )?[^\s|]/.test(text)).length));
    const spots = innermostFirst(lines.flatMap(pythonFrameOn));
    return { level: 'error', message: (0,format/* textOf */.b6)(said) || 'Exception', spots, lines: said };
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/pytest.ts



const pytest_SECTION = /^={3,} (.+) ={3,}$/;
const pytest_TITLE = /^_+ (?!_ )(.+) _+$/;
const CONFTEST = /^ImportError while loading conftest /;
const CAPTURED = /^-+ Captured .* -+$/;
const pytest_FRAME = /^((?:[A-Za-z]:)?[^\s:>][^:]*\.\w+):(\d+)(?::(?: (.*))?)?$/;
const SUMMARY = /^(?:FAILED|ERROR) ([^:]+?\.py)(?:::([^[ ]+(?:\[.*?\])?))?(?: - (.*))?$/;
const RAISED = /^(?:assert |[\w.]+(?::|$))/;
const COLLECTING = 'ERROR collecting ';
const SUBTEST = /^(\w+) [([].*/;
const EXPLANATION = /^E(?: |$)/;
function pytest() {
    let inFailures = false;
    let sawReports = false;
    let width = 0;
    return {
        cues: ['==== ', '____ '],
        open(line) {
            const section = pytest_SECTION.exec(line.text)?.[1];
            if (section !== undefined)
                inFailures = /^(?:FAILURES|ERRORS)$/.test(section);
            if (inFailures && section !== undefined)
                width = line.text.length;
            if (section === 'test session starts')
                sawReports = false;
            if (CONFTEST.test(line.text))
                return pytest_report(line, undefined, width);
            const title = inFailures ? pytest_TITLE.exec(line.text)?.[1] : undefined;
            const block = title === undefined ? inFailures && crashLine(line) : pytest_report(line, title, width);
            if (!block)
                return summary(line, sawReports);
            sawReports = true;
            return block;
        },
    };
}
/** pytest's own headings are `width` wide, which tells them from those that a test printed. */
function pytest_report(title, name, width) {
    return {
        takes: ({ text }) => text.length < width - 1 || !(pytest_TITLE.test(text) || pytest_SECTION.test(text)),
        read([, ...lines]) {
            const body = until(lines, ({ text }) => CAPTURED.test(text));
            const explanation = lastExplanation(body);
            const said = gist(explanation.length > 0 ? explanation : body.filter(pytest_isProse));
            const problem = body.some(({ text }) => /^(?: +\+ Exception Group )?Traceback \(/.test(text))
                ? traceback(body)
                : {
                    level: 'error',
                    message: (0,format/* textOf */.b6)(said).replace(/^E(?: +|$)/gm, '') || title.text,
                    spots: [...innermostFirst(body.flatMap(frameOn)), ...collected(title, name)],
                    lines: said,
                };
            return [{ ...problem, test: pytest_testIn(name), lines: [title, ...problem.lines] }];
        },
    };
}
/** Neither a doctest's numbered source, nor a position, nor the name of an xdist worker. */
function pytest_isProse({ text }) {
    return !/^\d{3}\b|^\[gw\d/.test(text) && !pytest_FRAME.test(text);
}
function collected(title, name = '') {
    return name.startsWith(COLLECTING) ? [(0,format/* spot */.RY)(title, name.slice(COLLECTING.length))] : [];
}
function lastExplanation(body) {
    const end = body.findLastIndex(({ text }) => EXPLANATION.test(text)) + 1;
    const start = body.slice(0, end).findLastIndex(({ text }) => !EXPLANATION.test(text)) + 1;
    const lines = body.slice(start, end).filter(({ text }) => text !== 'E');
    // A syntax error quotes the source before it says what is wrong.
    return lines[0] && pythonFrameOn(lines[0]).length > 0 ? lines.slice(-1) : lines;
}
function frameOn(line) {
    const [, path, number] = pytest_FRAME.exec(line.text) ?? [];
    if (path !== undefined && !EXPLANATION.test(line.text))
        return [(0,format/* spot */.RY)(line, path, number)];
    return line.text.startsWith('E ') && !line.text.includes(', in ') ? pythonFrameOn(line) : [];
}
function pytest_testIn(title) {
    if (title === undefined || title.startsWith(COLLECTING))
        return undefined;
    return title
        .replace(/^ERROR at \w+ of |^\[doctest\] /, '')
        .replace(/^(?:\w+\.)+/, '')
        .replace(SUBTEST, '$1');
}
/** `--tb=line` gives each failure one line. */
function crashLine(line) {
    const [, path, number, message] = pytest_FRAME.exec(line.text) ?? [];
    if (message === undefined || !RAISED.test(message))
        return undefined;
    return (0,format/* single */.J0)({ level: 'error', message, spots: [(0,format/* spot */.RY)(line, path, number)], lines: [line] });
}
/** With `--tb=no`, the summary is all there is. */
function summary(line, sawReports) {
    const [, path, id, message = line.text] = SUMMARY.exec(line.text) ?? [];
    if (path === undefined)
        return undefined;
    const test = id?.replace(/^(?:\w+::)+/, '');
    if (sawReports)
        return (0,format/* single */.J0)(named(test));
    return (0,format/* single */.J0)({ level: 'error', message, spots: [(0,format/* spot */.RY)(line, path)], lines: [line], test });
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/runners.ts


const RUNNERS = [
    // Maven Surefire
    {
        title: (0,format/* pattern */.T1)(/^(?:\[ERROR\] )?(?:[\w$]+\.){0,20}(?<test>[\w$]+(?:\[[^\]]*\])?)(?=[ ({])/, /.* Time elapsed: [^<]{1,30}<<< (?:FAILURE|ERROR)!$/),
        end: /^\[(?:INFO|ERROR|WARNING)\]|Time elapsed: |^Results ?:|^Running /,
    },
    // Gradle
    { title: /^[\w.$]+ > (?:.* > )?(?<test>[^>]+?)(?:\(\))? FAILED$/, end: /^\S/ },
    // Karma
    { title: /^[A-Z][A-Za-z ]{1,40} [\d.]+ \([^()]+\) (?<test>.+) FAILED$/, end: /^\S/ },
    // JUnit's console launcher
    { title: /^ {2}JUnit \w+:(?:.*:)?(?<test>[^:]+?)(?:\(\))?$/, end: /^ {0,2}\S/ },
    // dotnet test
    {
        title: /^ {2}Failed (?:[\w+]+\.){0,20}(?<test>.+) \[[^[\]]*s\]$/,
        end: /^ {2}(?:Failed|Passed|Skipped|Standard Output) |^(?:Failed!|Test Run|Total tests)/,
    },
    // Microsoft.Testing.Platform
    { title: /^failed (?:[\w+]+\.){0,20}(?<test>.+) \((?:\d+m?s ?)+\)$/, end: /^\S/ },
    // deno test
    {
        title: /^(?:[^=]{1,200} \.\.\. )?(?<test>\S[^=]{0,200}) => (?<path>\S[^:]*):(?<line>\d+):\d+$/,
        end: / => \S[^:]*:\d+:\d+$|^ FAILURES|^FAILED \|/,
    },
    // GoogleTest
    { title: /^(?<path>\S[^:]*):(?<line>\d+): Failure$/, end: /^\[[ =-]|: Failure$/ },
];
const runners_WORTH_TRYING = /Time elapsed|FAILED|JUnit |[fF]ailed | => |: Failure/;
const GOOGLE_VERDICT = /^\[ {2}FAILED {2}\] (\S+\.[^\s,]+)/;
const GRADLE_PLACE = /^ {4}[\w.$: ]+ at ([\w$-]+\.\w+):(\d+)$/;
const runners = {
    cues: ['  JUnit '],
    open(title) {
        if (!runners_WORTH_TRYING.test(title.text) || title.text.includes('Tests run:'))
            return undefined;
        const verdict = GOOGLE_VERDICT.exec(title.text)?.[1];
        if (verdict !== undefined)
            return (0,format/* single */.J0)(named(leafOf(verdict, '.')));
        for (const runner of RUNNERS) {
            const found = runner.title.exec(title.text)?.groups;
            if (!found)
                continue;
            const declared = found.path ? [(0,format/* spot */.RY)(title, found.path, found.line)] : [];
            return {
                takes: ({ text }) => !runner.end.test(text),
                read([, ...lines]) {
                    const body = lines.filter(({ text }) => !text.includes('MethodSource ['));
                    // Deno lists the titles once more at the end.
                    if (body.every(({ text }) => text === ''))
                        return [named(found.test)];
                    const fallbacks = [...body.flatMap(gradlePlace), ...declared];
                    return [failure({ title, test: found.test, body, fallbacks })];
                },
            };
        }
        return undefined;
    },
};
function gradlePlace(line) {
    const [, path, number] = GRADLE_PLACE.exec(line.text) ?? [];
    return path === undefined ? [] : [(0,format/* spot */.RY)(line, path, number)];
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/rust.ts



const rust_PANIC = /^\s*thread '([^']*)'(?: \(\d+\))? panicked at (?:'(.*)', )?(.+):(\d+):(\d+):?$/;
const rust_PANIC_END = (0,format/* anyOf */.EB)(/^\s*(?:note: |thread '|---- |failures:$|test |(?:FAIL|PASS) \[|─)/, /^error: (?:test|doctest|process|\d+ targets?) /);
const rust_SECTION = /^(successes|failures|test result):/;
const MEANT_TO_PANIC = /^test (\S+) - should panic \.\.\. ok$/;
const rust_FAILED = (0,format/* anyOf */.EB)(/^test (\S+)(?: - should panic)? \.\.\. FAILED$/, /^(\S+) --- FAILED$/, /^\s*FAIL \[[^\]]*\] .* (\S+)$/);
const OUTPUT = /^---- (.+) stdout ----$/;
const rust_DOCTEST = /^(.+?\.\w+) - (?:(.*) )?\(line (\d+)\)/;
const NO_PANIC = /^note: (test did not panic as expected) at (.+):(\d+):(\d+)$/;
/** Panics, and the tests of `cargo test` and nextest. */
function rust() {
    let section;
    return {
        cues: ['panicked at', ' stdout ----', 'should panic', 'successes:', 'failures:'],
        open(line) {
            const { text } = line;
            section = rust_SECTION.exec(text)?.[1] ?? section;
            // `--show-output` prints what the tests that passed had to say.
            if (section === 'successes')
                return undefined;
            if (rust_PANIC.test(text))
                return rust_panic(line, section === 'failures');
            const passed = MEANT_TO_PANIC.exec(text)?.[1];
            if (passed !== undefined)
                return (0,format/* single */.J0)(cleared(passed));
            const [, test, terse, nextest] = rust_FAILED.exec(text) ?? [];
            const name = test ?? terse ?? nextest ?? OUTPUT.exec(text)?.[1];
            if (name !== undefined)
                return doctest(line, name) ?? (0,format/* single */.J0)(named(leafOf(name, '::')));
            const [, message, path, number, column] = NO_PANIC.exec(text) ?? [];
            if (message === undefined)
                return undefined;
            const spots = [(0,format/* spot */.RY)(line, path, number, column)];
            return (0,format/* single */.J0)({ level: 'error', message, spots, lines: [line] });
        },
    };
}
/** A test's thread bears its name. */
function rust_panic(title, isOfFailedTest) {
    const [, thread, said, path = '', number, column] = rust_PANIC.exec(title.text) ?? [];
    const suspect = isOfFailedTest ? undefined : thread;
    return {
        takes: ({ text }) => !rust_PANIC_END.test(text),
        read([, ...body]) {
            const told = until(body, ({ text }) => text.endsWith('stack backtrace:'));
            const problem = failure({ title, body: told });
            const site = (0,paths/* isLibraryPath */.jY)(path) ? [] : [(0,format/* spot */.RY)(title, path, number, column)];
            const spots = [...site, ...failure({ body }).spots];
            return [{ ...problem, message: said ?? problem.message, spots, suspect }];
        },
    };
}
/** The positions inside a doctest's output belong to a generated program. */
function doctest(title, name) {
    const [, path, item, number] = rust_DOCTEST.exec(name) ?? [];
    if (path === undefined)
        return undefined;
    return {
        takes: ({ text }) => !OUTPUT.test(text) && text !== 'failures:',
        read([, ...body]) {
            const problem = failure({ title, test: item ?? name, body });
            return [{ ...problem, spots: [(0,format/* spot */.RY)(title, path, number)] }];
        },
    };
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/snippets.ts

const snippets_POSITION = /(?<path>\S.*?):(?<line>\d+):(?<column>\d+)/;
const snippets_POINTER = (0,format/* pattern */.T1)(/^\s*(?:--> |[,╭]-?─?\[ ?|┌─ )/, snippets_POSITION, / ?\]?$/);
const BARE_POINTER = (0,format/* pattern */.T1)(/^ {4}/, snippets_POSITION, ':$');
const ESBUILD = /^[✘X▲] \[(?:ERROR|WARNING)\] /;
const HEADLINE = (0,format/* anyOf */.EB)(/^(?:error|warning)(?:\[[^\]]+\])?: /, // rustc, ty, deno lint
/^(?:ERROR| WARN) /, // Pyrefly
/^\[[A-Z]+(?:_[A-Z]+)+\] /, // Rolldown
/^(?:[A-Z]+\d+|[a-z]+(?:-[a-z]+)+:|unformatted:) /, // Ruff
/^\s*(?:[x×✖!⚠] |(?:Error|Warning): )/, // oxlint, SWC
ESBUILD);
const snippets_WARNING = /^\s*(?:[wW]arning|WARN |[!⚠▲i] )/;
const LEVEL_MARK = /^\s*(?:(?:error|warning): |[x×✖!⚠iℹ] |[✘X▲] \[\w+\] )/;
const SNIPPET = /^\s*(?:\d+ *)?[|│:·╵]|^\s+= |^\.\.\./;
const NUMBERED = /^\s*(\d+) \|/;
const PRIMARY = /^\s+\| +\^/;
const SECONDARY = /^\s+\| +-[^^]*$/;
const snippets_LABEL = /^\s*\|[\s|_-]*(?:\^+ (?![\s^-])|(?=expected .*, found ))(.+)$/;
const BIOME = (0,format/* pattern */.T1)(/^(?<path>\S.*?)(?::(?<line>\d+):(?<column>\d+))? /, /(?<rule>[a-z][\w/]*) +(?:FIXABLE +)?━{3,}$/);
const SHELLCHECK = /^In (.+) line (\d+):$/;
const SHELLCHECK_NOTE = /^(\s*)\^[-^]* (SC\d+)(?: \((\w+)\))?: (.+)$/;
/** Diagnostics that quote the source: rustc, Ruff, oxlint, esbuild, Biome, ShellCheck. */
const snippets = {
    cues: ['--> ', '━━'],
    open(line, context) {
        return pointer(line, context) ?? biome(line, context) ?? shellcheck(line);
    },
};
function pointer(line, { before }) {
    const isEsbuild = BARE_POINTER.test(line.text) && before.some(({ text }) => ESBUILD.test(text));
    const found = (isEsbuild ? BARE_POINTER : snippets_POINTER).exec(line.text)?.groups;
    if (!found)
        return undefined;
    const distance = before.findIndex(({ text }) => HEADLINE.test(text) || SNIPPET.test(text));
    const headline = before[distance];
    // esbuild's notes are not marked, but come after the message's own snippet.
    const isAside = isEsbuild
        ? SNIPPET.test(headline?.text ?? '')
        : /^\s*(?:note|help|info)\b/.test(before[0]?.text ?? '');
    if (isAside)
        return { takes: ({ text }) => SNIPPET.test(text), read: () => [] };
    if (!headline || !HEADLINE.test(headline.text))
        return undefined;
    return {
        takes: ({ text }) => SNIPPET.test(text),
        read(lines) {
            const labelled = lines.filter(({ text }) => snippets_LABEL.test(text)).slice(0, 1);
            const labels = labelled.map(({ text }) => snippets_LABEL.exec(text)?.[1]);
            return [
                {
                    level: snippets_WARNING.test(headline.text) ? 'warning' : 'error',
                    message: [headline.text.replace(LEVEL_MARK, '').trim(), ...labels].join('\n'),
                    spots: [atCaret((0,format/* spot */.RY)(line, found.path, found.line, found.column), lines)],
                    lines: [headline, ...labelled],
                },
            ];
        },
    };
}
/** ty points at the first line that it underlines, even if a later one has the caret. */
function atCaret(pointed, lines) {
    const numberOf = (line) => Number(NUMBERED.exec(line?.text ?? '')?.[1]);
    const own = lines.findIndex((line) => numberOf(line) === pointed.line);
    if (!SECONDARY.test(lines[own + 1]?.text ?? ''))
        return pointed;
    const caret = lines.findIndex(({ text }) => PRIMARY.test(text));
    const line = numberOf(lines[caret - 1]);
    return caret > own && line ? { ...pointed, line, column: null } : pointed;
}
function biome(title, context) {
    const found = title.text.endsWith('━') ? BIOME.exec(title.text)?.groups : undefined;
    if (!found || !context.knows(found.path ?? ''))
        return undefined;
    return {
        takes: (line) => line.text === '' || (0,format/* indentOf */._j)(line) > 0,
        read(lines) {
            const said = lines.filter(({ text }) => LEVEL_MARK.test(text)).slice(0, 1);
            const message = (0,format/* textOf */.b6)(said);
            return [
                {
                    level: /^[!⚠iℹ]/.test(message) ? 'warning' : 'error',
                    message: `${message.replace(LEVEL_MARK, '')} (${found.rule})`,
                    spots: [(0,format/* spot */.RY)(title, found.path, found.line, found.column)],
                    lines: said,
                },
            ];
        },
    };
}
function shellcheck(title) {
    const [, path, number] = SHELLCHECK.exec(title.text) ?? [];
    if (path === undefined)
        return undefined;
    return {
        // The quoted line itself may be blank.
        takes: ({ text }, lines) => text !== '' || lines.length === 1,
        read: (lines) => lines.flatMap((line) => {
            const [, indent, rule, level = 'error', said] = SHELLCHECK_NOTE.exec(line.text) ?? [];
            if (indent === undefined)
                return [];
            return [
                {
                    level: level === 'error' ? 'error' : 'warning',
                    message: `${said} (${rule})`,
                    spots: [(0,format/* spot */.RY)(title, path, number, String(indent.length + 1))],
                    lines: [line],
                },
            ];
        }),
    };
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/tap.ts



const NOT_OK = /^\s*not ok \d+(?: -)? ?(.*)$/;
/** Not yet meant to pass, or only the group of the tests that follow. */
const EXCUSED = / # (?:TODO|SKIP)\b| # time=\S+ \{$/i;
const tap_RESULT = /^\s*(?:(?:not )?ok \d|1\.\.\d|# Subtest)/;
const KEY = /^\s*(\w+):(?: +(.*))?$/;
const TOLD = new Set(['error', 'message', 'operator', 'expected', 'actual', 'diff']);
const tap_POSITION = /^(?:[^(]{0,200} \()?(.+):(\d+):(\d+)\)?$/;
const COMMENTED_POSITION = /^#\s+\(?(?:from function .* )?(?:in (?:test )?file|at) (.+?),? line (\d+)/;
/** The Test Anything Protocol: node --test, tap, tape, Bats and others. */
const tap = {
    cues: ['not ok ', '# node:'],
    open(line, context) {
        if (line.text.startsWith('# ') && CRASH_SITE.test(line.text.slice(2))) {
            return {
                takes: ({ text }) => text.startsWith('#') && !tap_RESULT.test(text),
                read: (lines) => crash(lines.map((each) => rewritten(each, each.text.slice(2)))),
            };
        }
        const name = NOT_OK.exec(line.text)?.[1];
        if (name === undefined)
            return undefined;
        return {
            takes: (next, lines) => belongs(next, line, lines),
            read: ([, ...body]) => (EXCUSED.test(name) ? [] : tap_read(line, name, body, context)),
        };
    },
};
function belongs(line, title, lines) {
    const start = lines[1]?.text;
    if (start?.trim() === '---') {
        const hasEnded = lines.at(-1)?.text === start.replace('---', '...');
        return !hasEnded && ((0,format/* indentOf */._j)(line) > (0,format/* indentOf */._j)(title) || !tap_RESULT.test(line.text));
    }
    if (tap_RESULT.test(line.text))
        return false;
    return line.text === '' || line.text.startsWith('#') || (0,format/* indentOf */._j)(line) > (0,format/* indentOf */._j)(title);
}
function rewritten(line, text) {
    return { ...line, text };
}
function tap_read(title, name, body, context) {
    const test = leafOf(name.replace(/ # time=.*/, '').replace(/\\([#\\])/g, '$1'), / [>›] /);
    const start = body[0]?.text;
    if (start?.trim() !== '---')
        return [withComments(title, test, body)];
    // Vitest gives each of a test's errors a YAML document.
    return split(body, ({ text }) => text === start).flatMap((document) => withYaml(title, test, fieldsOf(document), context));
}
function withYaml(title, test, fields, context) {
    if (/subtestsFailed|cancelledByParent/.test((0,format/* textOf */.b6)(fields.get('failureType') ?? [])))
        return [];
    const stack = (fields.get('stack') ?? []).map((line) => rewritten(line, line.text.replace(/^\s*(?:at )?/, 'at ')));
    // An error of several lines has the values in it already.
    const error = fields.get('error') ?? [];
    const said = gist(error.length > 3 ? error : [...fields].flatMap(([key, lines]) => (TOLD.has(key) ? lines : [])));
    const told = said.filter(({ text }) => !/: [|>]-?$|^\s*(?:error:$|name: ")/.test(text));
    if (/\.[cm]?[jt]sx?$/.test(test) && context.knows(test))
        return [brokenFile(title, test)];
    return [
        {
            level: 'error',
            message: (0,format/* textOf */.b6)(told).replace(/^(?:error|message): (?:(['"])(.*)\1$)?/m, '$2') || test,
            spots: [...framesIn(stack), ...declared(fields.get('at') ?? fields.get('location') ?? [])],
            lines: [title, ...told],
            test,
        },
    ];
}
/** The lines of each top-level key of a YAML block. */
function fieldsOf(body) {
    const fields = new Map();
    const first = body.find(({ text }) => KEY.test(text));
    let field = [];
    for (const line of body) {
        if (!first || line.text.trim() === '...')
            continue;
        const key = (0,format/* indentOf */._j)(line) === (0,format/* indentOf */._j)(first) ? KEY.exec(line.text)?.[1] : undefined;
        if (key !== undefined)
            fields.set(key, (field = []));
        field.push(line);
    }
    return fields;
}
/** `at` or `location`, as one string or as a map. */
function declared(field) {
    const values = field.map(({ text }) => KEY.exec(text)?.[2]?.replace(/^['"]|['"]$/g, '') ?? '');
    const value = (key) => values[field.findIndex(({ text }) => key.test(text))];
    const [, path = value(/^\s*file(?:Name)?:/), line = value(/^\s*line(?:Number)?:/), column] = tap_POSITION.exec(values[0] ?? '') ?? [];
    return field[0] && path ? [(0,format/* spot */.RY)(field[0], path, line, column)] : [];
}
function withComments(title, test, lines) {
    const fallbacks = lines.flatMap((line) => {
        const [, path, number] = COMMENTED_POSITION.exec(line.text) ?? [];
        return path === undefined ? [] : [(0,format/* spot */.RY)(line, path, number)];
    });
    const body = until(lines, ({ text }) => /^# tests \d/.test(text))
        .filter(({ text }) => !COMMENTED_POSITION.test(text))
        .map((line) => rewritten(line, line.text.replace(/^#/, '')));
    return failure({ title, test, body, fallbacks });
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/vitest.ts


const vitest_TITLE = /^ FAIL {2}(?:\|([^|]+)\| | (\S+) {2})?(\S.*?)(?: > (.+)| \[ .+ \])$/;
const UNHANDLED = /^⎯+ (?:Unhandled (?:Rejection|Error)|Uncaught Exception|Startup Error) ⎯+$/;
const vitest_END = /^⎯⎯|^ Test Files /;
const vitest = {
    cues: ['FAIL', 'Unhandled ', 'Uncaught ', 'Startup '],
    open({ text }) {
        if (!vitest_TITLE.test(text) && !UNHANDLED.test(text))
            return undefined;
        return { takes: (line, lines) => !vitest_END.test(line.text) && !startsAnother(line, lines), read: vitest_read };
    },
};
/** Rstest draws no rule between its reports. */
function startsAnother({ text }, lines) {
    return vitest_TITLE.test(text) && lines.at(-1)?.text === '';
}
/** Tests that fail alike share one report. */
function vitest_read(lines) {
    const titles = until(lines, (line) => line !== lines[0] && !vitest_TITLE.test(line.text));
    const body = lines.slice(titles.length);
    return titles.map((title) => {
        const [, plain, coloured, file, name] = vitest_TITLE.exec(title.text) ?? [];
        const fallbacks = file === undefined ? [] : [(0,format/* spot */.RY)(title, file)];
        const project = plain ?? coloured;
        const problem = failure({ title, test: name && leafOf(name, ' > '), body, fallbacks });
        return within(project && leafOf(project, '/'), { ...problem, explainsExit: true });
    });
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/workflow-commands.ts

const COMMAND = /^::(error|warning|notice)(?: (.*?))?::(.*)$/;
const ESCAPES = { '0A': '\n', '0D': '', '25': '%', '2C': ',', '3A': ':' };
/** `::error file=…::message`, which many tools print once they notice GitHub Actions. */
const workflowCommands = {
    cues: ['::notice'],
    open(line) {
        const [, command, list = '', said = ''] = COMMAND.exec(line.text) ?? [];
        if (command === undefined)
            return undefined;
        const property = (name) => {
            const entry = list.split(',').find((each) => each.trimStart().startsWith(`${name}=`));
            return entry && workflow_commands_unescape(entry.slice(entry.indexOf('=') + 1));
        };
        const path = property('file');
        return (0,format/* single */.J0)({
            level: command === 'error' ? 'error' : 'warning',
            message: workflow_commands_unescape(said).trim() || (property('title') ?? command),
            spots: path
                ? [(0,format/* spot */.RY)(line, path, property('line'), property('col') ?? property('column'))]
                : [],
            lines: [line],
            doubt: path ? 'echo' : undefined,
        });
    },
};
function workflow_commands_unescape(text) {
    return text.replace(/%(0A|0D|25|2C|3A)/g, (_, hex) => ESCAPES[hex] ?? '');
}

;// CONCATENATED MODULE: ./src/apollo/log/formats/index.ts

























/** Fresh formats for one process. The first to open a block wins, so the general ones come last. */
function createFormats() {
    return [
        formatters(), // It must see the first line, whatever that is.
        compilerLine,
        workflowCommands,
        vitest,
        jest(),
        nodeSpec,
        ava(),
        tap,
        pytest(),
        python,
        go(),
        ginkgo,
        rust(),
        cppTests,
        runners,
        coverage,
        playwright,
        numbered(),
        listings(),
        phpstan,
        knip,
        snippets,
        bundlers,
        oneLine,
        exceptions,
        general(),
    ];
}

// EXTERNAL MODULE: ./src/apollo/log/clean.ts
var clean = __webpack_require__(6191);
;// CONCATENATED MODULE: ./src/apollo/log/outline.ts



const ALARM_CUES = ['rror', 'ERROR', 'ERR!', 'FAIL', 'failed', 'Failed', 'atal', 'FATAL'];
const outline_ALARM = /[eE]rror|ERR(?:OR|!)|FAIL|[fF]ailed|[fF]atal|FATAL|[wW]arning|WARN/;
const PLAIN_ALARM = (0,format/* anyOf */.EB)(/^\W{0,8}(?:[eE]rror|ERROR|FAIL|[fF]atal|FATAL|npm (?:ERR!|error))/, /(?:Error|Exception|ERROR|FATAL)[:\]]|\bFAILED\b/);
const PASSING = /^\s*(?:[✓✔√]|ok \d|PASS\b|--- PASS|=== RUN|# Subtest)|(?:\.\.\. ok|PASSED)\b/;
const LINES_AFTER_AN_ALARM = 2;
const LAST_LINES = 8;
/** Numbers a stream's lines, folds repeats, and keeps the few that the digest may want. */
class Outline {
    length = 0;
    previous;
    first = [];
    last = [];
    /** By their wording without numbers, so that a flood of one message takes few places. */
    plainAlarms = new Map();
    otherAlarms = new Map();
    similarAlarms = [];
    aftermath = [];
    owed = 0;
    /** Whether the lines that follow an alarm are still to come. */
    get attentive() {
        return this.owed > 0;
    }
    add(text, shown) {
        const line = { text, shown, index: this.length, count: 0 };
        const follows = this.owed > 0;
        if (follows)
            this.owed--;
        if ((0,clean/* isDecoration */.XS)(text))
            return line;
        this.length++;
        if (this.previous?.shown === shown) {
            this.previous.count++;
            return line;
        }
        line.count = 1;
        this.previous = line;
        if (this.first.length <= digest/* DIGEST_LINES */.f)
            this.first.push(line);
        if (this.last.push(line) > LAST_LINES)
            this.last.shift();
        if (follows)
            this.aftermath.push(line);
        return line;
    }
    skip(lines) {
        this.length += lines;
        this.previous = undefined;
    }
    /** Considers a line that no format recognised. */
    notice(line) {
        if (line.count === 0 || !outline_ALARM.test(line.text) || PASSING.test(line.text))
            return;
        const plain = PLAIN_ALARM.test(line.text);
        const alarms = plain ? this.plainAlarms : this.otherAlarms;
        if (alarms.size >= digest/* DIGEST_LINES */.f)
            return;
        const wording = line.text.replace(/\d+/g, '0');
        if (!alarms.has(wording)) {
            alarms.set(wording, line);
            if (plain)
                this.owed = LINES_AFTER_AN_ALARM;
        }
        else if (this.similarAlarms.length < digest/* DIGEST_LINES */.f) {
            this.similarAlarms.push(line);
        }
    }
    material() {
        const { length, first, last } = this;
        const plainAlarms = [...this.plainAlarms.values()];
        const otherAlarms = [...this.aftermath, ...this.otherAlarms.values(), ...this.similarAlarms];
        return { length, first, last, plainAlarms, otherAlarms };
    }
}

// EXTERNAL MODULE: ./src/apollo/log/skimmer.ts
var skimmer = __webpack_require__(3762);
;// CONCATENATED MODULE: ./src/apollo/log/hunches.ts



const hunches_HEADING = /^\s*(?:FILE: )?\[?([^\s[\]]+\.\w+)\]?:?$/;
const ITEM = /^\s*[*•-] (\S+\.\w+)$/;
const LIST_TITLE = /(?<!\b(?:0|no) )\b(?:ha(?:ve|s) no|missing|invalid|failed|unformatted)\b/i;
const hunches_COMPLAINT = /(?<!\b(?:0|no) )\b(?:invalid|not valid|failed)\b(?![:=] ?0)/i;
/** All that may stand before the file in a rated line: the rating, and a rule's name. */
const LEAD = /^\W{0,8}(?:[A-Za-z]+\W{1,4}(?:[\w/-]{1,60}: )?)?$/;
const AFTER_A_SUBJECT = /^(?:$|: | [-→])/;
/** A file that is not there is not the repository's file of that name. */
const ABSENT = /no such file|not found|ENOENT|does not exist/i;
/** Runners head a test's own output with its file and name. */
const TEST_NAME = /^(?:::\w| [>›] )/;
const QUOTED_LINE = /^\s*L?(\d+)(?: \||: {2})/;
const UNDER_A_CARET = /^\s*\^[~^]* +(\S.*)$/;
const DIFF = /^(?:- {2}|@@ )/;
const LINES_UNDER_A_HEADING = 150;
/**
 * The last resort, for a tool that prints no position: it blames a file in a sentence, in a list, or
 * in a heading. This only looks on, so that it never takes a line from a format.
 */
class Hunches {
    context;
    heading;
    constructor(context) {
        this.context = context;
    }
    read(line) {
        const { text } = line;
        const path = hunches_HEADING.exec(text)?.[1];
        if (path !== undefined && this.context.knows(path)) {
            this.heading = { place: (0,format/* spot */.RY)(line, path), awaitsComplaint: text.trim() !== path };
            return undefined;
        }
        return this.underHeading(line) ?? listed(line, this.context) ?? blamed(line, this.context);
    }
    underHeading(line) {
        const { heading } = this;
        if (!heading || line.index - heading.place.source.index > LINES_UNDER_A_HEADING) {
            return undefined;
        }
        const problem = quoted(heading.place.path, line, this.context) ??
            (heading.awaitsComplaint ? complaint(heading.place, line) : undefined);
        if (problem || (0,format/* indentOf */._j)(line) === 0)
            heading.awaitsComplaint = false;
        return problem;
    }
}
/** One numbered line of source has its message after a caret below it, or else above it. */
function quoted(path, line, { before }) {
    const [source, above] = before;
    const number = QUOTED_LINE.exec(source?.text ?? '')?.[1];
    if (!source || !above || number === undefined)
        return undefined;
    const place = (0,format/* spot */.RY)(source, path, number);
    const pointed = UNDER_A_CARET.exec(line.text)?.[1];
    if (pointed !== undefined)
        return hunch(pointed, place, line);
    const isAlone = ![above, line].some(({ text }) => QUOTED_LINE.test(text) || hunches_HEADING.test(text));
    const isEntry = (0,format/* indentOf */._j)(source) > 0 && (0,format/* indentOf */._j)(source) === (0,format/* indentOf */._j)(above);
    return isAlone && isEntry ? hunch(above.text, place, above) : undefined;
}
function complaint(place, line) {
    if (DIFF.test(line.text))
        return hunch('The check would change this file.', place, line);
    return ratingOf(line.text) === 'error' ? hunch(line.text, place, line) : undefined;
}
function listed(item, context) {
    const path = ITEM.exec(item.text)?.[1];
    if (path === undefined || !context.knows(path))
        return undefined;
    const title = context.before.find(({ text }) => !ITEM.test(text));
    if (!title?.text.endsWith(':') || !LIST_TITLE.test(title.text))
        return undefined;
    const isError = (ratingOf(title.text) ?? 'error') === 'error';
    return isError ? hunch(title.text.slice(0, -1), (0,format/* spot */.RY)(item, path), title) : undefined;
}
/** The file must be the line's subject. One in the middle of a sentence is too often a bystander. */
function blamed(line, context) {
    const { text } = line;
    if (ratingOf(text) !== 'error' && !hunches_COMPLAINT.test(text))
        return undefined;
    const [path] = pathsOn(text);
    if (path === undefined || !context.knows(path))
        return undefined;
    const lead = text.slice(0, text.indexOf(path));
    const rest = text.slice(lead.length + path.length);
    if (ABSENT.test(rest) || TEST_NAME.test(rest) || namesPosition(text))
        return undefined;
    const isSubject = lead.trim() === ''
        ? hunches_COMPLAINT.test(rest)
        : LEAD.test(lead) && ratingOf(lead) === 'error' && AFTER_A_SUBJECT.test(rest);
    return isSubject ? hunch(text, (0,format/* spot */.RY)(line, path), line) : undefined;
}
function hunch(message, place, said) {
    return { level: 'error', message: message.trim(), spots: [place], lines: [said], doubt: 'hunch' };
}

;// CONCATENATED MODULE: ./src/apollo/log/channel.ts


const LINES_REMEMBERED = 20;
/** Of a long block, this many lines are kept from its start and at least as many from its end. */
const BLOCK_EDGE = 200;
/** A block that nothing ends must not slow the rest of the log. */
const BLOCK_LIMIT = 20_000;
/** Cuts the output of one process into blocks, and has the formats read them. */
class Channel {
    knows;
    trail;
    report;
    before = [];
    formats = createFormats();
    hunches = new Hunches(this);
    block;
    lines = [];
    taken = 0;
    constructor(knows, trail, report) {
        this.knows = knows;
        this.trail = trail;
        this.report = report;
    }
    /** Whether the last line belongs to a report that was recognised for certain. */
    get inReport() {
        return this.block !== undefined && !this.block.yields?.();
    }
    get inBlock() {
        return this.block !== undefined;
    }
    get endsAtMargin() {
        return this.block?.endsAtMargin === true;
    }
    read(line, isCued) {
        const isFutile = !isCued && this.endsAtMargin;
        const continues = this.block?.takes(line, this.lines) === true && ++this.taken < BLOCK_LIMIT;
        if (!continues)
            this.close();
        const mayOpen = continues ? this.block?.yields?.() : !isFutile;
        const next = mayOpen ? this.open(line) : undefined;
        if (next) {
            this.close();
            this.block = next;
            this.lines = [line];
            this.taken = 0;
        }
        else if (continues && this.lines.push(line) > 3 * BLOCK_EDGE) {
            this.lines.splice(BLOCK_EDGE, BLOCK_EDGE);
        }
        const hunch = isCued && line.text !== '' && !this.inReport && this.hunches.read(line);
        if (hunch)
            this.tell(hunch, []);
        this.remember(line);
    }
    remember(line) {
        if (line.text !== '' && this.before.unshift(line) > LINES_REMEMBERED)
            this.before.pop();
    }
    close() {
        for (const problem of this.block?.read(this.lines) ?? [])
            this.tell(problem, this.lines);
        this.block = undefined;
    }
    tell(problem, block) {
        const { current: folder, packageName } = this.trail;
        this.report({ problem, block, folder, packageName });
    }
    open(line) {
        if (line.text === '')
            return undefined;
        for (const format of this.formats) {
            const block = format.open(line, this);
            if (block)
                return block;
        }
        this.trail.follow(line.text);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/apollo/log/labels.ts

const labels_LABEL = /^\[(?!warn|error|info|debug|note)([a-z][\w:.-]{0,60}) *\](?: |$)/;
/** No logger pads its tag, leaves it alone on a line, or follows it with npm's or Prettier's. */
const TELLTALE = /^\[[^\]]*(?: \]|\](?:$| > | \[warn\] ))/;
const LABELS_KEPT = 100;
/** The `[name]` that concurrently and npm-run-all put before each line, as loggers also do. */
class Labels {
    known = new Set();
    prefixOf(text) {
        const [whole, label] = labels_LABEL.exec(text) ?? [];
        if (whole === undefined || label === undefined)
            return undefined;
        const isCertain = TELLTALE.test(text) || COMPILER_LINE.test(text.slice(whole.length));
        if (isCertain && this.known.size < LABELS_KEPT)
            this.known.add(label);
        return this.known.has(label) ? { label, length: whole.length } : undefined;
    }
}

// EXTERNAL MODULE: ./src/apollo/log/ledger.ts
var ledger = __webpack_require__(5669);
;// CONCATENATED MODULE: ./src/apollo/log/verdicts.ts

const LONGEST_VERDICT = 300;
/** Each has one group: the test's own name. */
const verdicts_FAILED = (0,format/* anyOf */.EB)(/^\[(?: {2}FAILED {2}|FAIL)\] (?:\w+::)*([A-Za-z_]\w*)(?:: \S+)?$/, // cmocka, Criterion
/^ {2}\[FAILED\] (.+)$/, // Nim
/^\t *\d+ - (.+) \((?:Failed|Timeout|SEGFAULT|Subprocess aborted)\)/, // CTest
/^FAIL! +: \w+::(\w+)\(/, // Qt Test
/^(?:Failure|Error): (test\w+)\([\w:]+\)/, // test-unit
/^(?:FAIL|ERROR) in \((\S+)\)/, // clojure.test
/^(?:Failure|Error) \('?[^:]+\.[rR]:[\d:]+'?\): (.+)$/, // testthat
/^ +FAIL {2}"(.+)"$/, // uvu
/^(?:\[info\])? *- (.+) \*{3} FAILED \*{3}/, // ScalaTest
/^([^:]+): (?:Test Failed|Error During Test) at /, // Julia
/^ +\w+: (\w+)\.{3}\*failed\*/, // EUnit
/^\d+\) Scenario: (.+) # |^cucumber \S+ # Scenario: (.+)$/, // Cucumber
/^\d+\) Test (?:Error|Failure) : (?:\w+\.)*(.+)$/, // NUnit's console
/^\d+\) test: (?:\w+::)*(\w+) \([FE]\)/, // CppUnit
/^Testcase: (\w+)\(.*\):\t(?:FAILED|Caused an ERROR)/);
/** The test that a line calls failed, for runners whose reports only the general reader takes. */
function failedTestOn(text) {
    return text.length > LONGEST_VERDICT ? undefined : verdicts_FAILED.exec(text)?.slice(1).find(Boolean);
}

;// CONCATENATED MODULE: ./src/apollo/log/stream-reader.ts








const SPACE = 0x20;
const DELETE = 0x7f;
const CHANNEL_LIMIT = 500;
/** So many problems wait for a later line to name their folder, or to clear their test. */
const WAITING_LIMIT = 1000;
const CLEARED_LIMIT = 10_000;
/** Reads the lines of one stream, in which several processes may take turns. */
class StreamReader {
    surroundings;
    outline = new Outline();
    ledger;
    channels = new Map();
    labels = new Labels();
    openBlocks = 0;
    /** The channel of the last line, if no task runner had put a prefix before it. */
    unprefixed;
    waiting = [];
    constructor(surroundings) {
        this.surroundings = surroundings;
        this.ledger = new ledger/* Ledger */.O(surroundings.paths);
    }
    awaits(firstByte) {
        if (this.outline.attentive || this.openBlocks > 1)
            return true;
        const isAtMargin = firstByte > SPACE && firstByte < DELETE;
        return this.openBlocks === 1 && !(isAtMargin && this.unprefixed?.endsAtMargin);
    }
    looksBack(text) {
        return !COMPILER_LINE.test(text);
    }
    read(raw, isCued) {
        const [line, channel] = this.accept(raw);
        this.openBlocks -= Number(channel.inBlock);
        channel.read(line, isCued);
        this.openBlocks += Number(channel.inBlock);
        if (!isCued)
            return;
        this.surroundings.census.read(line.text);
        // A verdict may be all that is said of a failed test.
        if (!channel.inReport || line.text.includes('FAIL'))
            this.outline.notice(line);
        if (channel.inReport)
            return;
        this.ledger.presumeFailed(failedTestOn(line.text));
        const folder = folderNamedAfterwards(line.text);
        if (folder !== undefined)
            this.settle([folder]);
    }
    glance(raw) {
        this.closeAtMargin();
        const [line, channel] = this.accept(raw);
        channel.remember(line);
    }
    skip(lines) {
        this.closeAtMargin();
        this.outline.skip(lines);
    }
    end() {
        for (const channel of this.channels.values())
            channel.close();
        this.settle([...this.surroundings.visitedFolders]);
    }
    /** A block can be open across lines that were not awaited only if the first of them ended it. */
    closeAtMargin() {
        this.unprefixed?.close();
        this.openBlocks = 0;
    }
    accept(raw) {
        const plain = (0,clean/* plainText */.wh)(raw);
        const event = goTestEvent(plain);
        const shown = event?.output ?? plain;
        const prefix = event?.prefix ?? this.surroundings.workspaces.prefixOf(shown) ?? this.labels.prefixOf(shown);
        const line = this.outline.add(prefix ? shown.slice(prefix.length) : shown, shown);
        const channel = this.channelOf(this.channels.size < CHANNEL_LIMIT ? prefix : undefined);
        this.unprefixed = prefix ? undefined : channel;
        return [line, channel];
    }
    channelOf(prefix) {
        const label = prefix?.label ?? '';
        let channel = this.channels.get(label);
        if (!channel) {
            const { paths, workspaces, visitedFolders } = this.surroundings;
            const trail = new FolderTrail(workspaces, visitedFolders, prefix?.folder);
            channel = new Channel((path) => paths.knows(path), trail, (sighting) => this.report(sighting));
            this.channels.set(label, channel);
        }
        return channel;
    }
    report(sighting) {
        const { clears } = sighting.problem;
        if (clears !== undefined) {
            const { cleared } = this.surroundings;
            if (cleared.size < CLEARED_LIMIT)
                cleared.add(clears);
        }
        else if (!this.waiting) {
            this.ledger.add(sighting, []);
        }
        else if (this.waiting.push(sighting) >= WAITING_LIMIT) {
            this.settle([]);
            this.waiting = undefined;
        }
    }
    settle(folders) {
        const { cleared, workspaces } = this.surroundings;
        for (const sighting of this.waiting ?? []) {
            const { problem, packageName } = sighting;
            if (problem.suspect && cleared.has(problem.suspect))
                continue;
            const home = packageName && workspaces.folderOf(packageName);
            this.ledger.add(sighting, home ? [home] : folders);
        }
        this.waiting = [];
    }
}
/** `go test -json` wraps each line of the usual output in an event. */
function goTestEvent(text) {
    if (!text.startsWith('{"Time":') && !text.startsWith('{"ImportPath":'))
        return undefined;
    try {
        const { Action, Package, Output } = JSON.parse(text);
        if (Action === undefined)
            return undefined;
        const output = typeof Output === 'string' ? (0,clean/* plainText */.wh)(Output.replaceAll('\n', ' ')) : '';
        return { output, prefix: { label: typeof Package === 'string' ? Package : '', length: 0 } };
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/apollo/log/test-census.ts

const CENSUS_CUES = [
    ...['no test', 'No test', 'Tests:', ' Tests ', 'Tests run', 'test result', 'Ran ', 'Passed!'],
    ...[' passing (', ' passing\x1b', '# pass', 'ℹ pass', ' examples,', ' runs,', ' specs,', 'OK ('],
    ...[...'0123456789'].map((second) => `passed in ${second}.`),
];
/** Summaries that say how many tests ran: the first group that matched, or none. */
const test_census_TALLY = (0,format/* anyOf */.EB)(/^Tests: +(?:\d+ (?:skipped|todo), )*(\d+) (?:passed|failed)/, // Jest
/^ +Tests {2}(\d+) (?:passed|failed)/, // Vitest
/^ *(\d+) passing\b/, // Mocha
/^[#ℹ] pass +(\d+)$/, // node --test, tape
/^(?:=+ )?(?:\d+ failed, )?(\d+) (?:passed|xfailed|xpassed)\b/, // pytest
/^ *(\d+) (?:tests? passed|passed|pass$)/, // AVA, Playwright, Bun
/^Ran (\d+) tests? /, // unittest
/^test result: \w+\. (\d+) passed/, // Cargo
/^ *Summary \[[^\]]*\] (\d+) tests? run/, // nextest
/^(\d+) (?:examples?|runs?|specs?|tests?), \d+ /, // RSpec, Minitest, Jasmine, ExUnit
/^(?:\[\w+\] )?Tests run: (\d+)/, // Maven
/^OK \((\d+) tests?/, // PHPUnit, JUnit 4
/^\[ +(\d+) tests successful/, // JUnit 5
/^\[ {2}PASSED {2}\] (\d+) test/, // GoogleTest
/^(?:Passed|Failed)! +- Failed: +\d+, Passed: +(\d+)/, // dotnet
/^ok \| (\d+) passed/, // Deno
/^\d+% tests passed, \d+ tests failed out of (\d+)/, // CTest
/^1\.\.(\d+)\b/);
const NONE_RAN = (0,format/* anyOf */.EB)(/^(?:\[\w+\] )?No (?:tests?|test files|specs|examples) (?:found|to run|executed|were found)/, /^No test (?:is available|matches the given)/, /^(?:=+ )?(?:no tests ran|(?:\d+ (?:skipped|deselected|warnings?),? )+)(?: ?in \d)/, /^Tests: +(?:\d+ (?:skipped|todo), )*\d+ total/, /^ +Tests {2}(?:no tests|\d+ (?:skipped|todo))/, /^\? +\t\S+\t\[no test files\]|^ok {2}\t.*\[no tests to run\]$/, /^\[INFO\] Tests are skipped/);
const GO_PACKAGE_RAN = /^ok {2}\t/;
/** In TAP, a skipped test is part of the plan, so the later count of passes decides. */
const PLAN = /^1\.\.[1-9]/;
/** Tells from the runners' own summaries whether any test ran. */
class TestCensus {
    sawNone = false;
    sawSome = false;
    plansWithoutTally = 0;
    get ranNoTests() {
        return this.sawNone && !this.sawSome && this.plansWithoutTally <= 0;
    }
    read(text) {
        if (this.sawSome)
            return;
        const tally = test_census_TALLY.exec(text);
        if (PLAN.test(text))
            this.plansWithoutTally++;
        else if (tally?.slice(1).some((count) => Number(count) > 0))
            this.sawSome = true;
        else if (tally || NONE_RAN.test(text))
            this.sawNone = true;
        else if (GO_PACKAGE_RAN.test(text))
            this.sawSome = true;
        if (tally && text.startsWith('#'))
            this.plansWithoutTally--;
    }
}

;// CONCATENATED MODULE: ./src/apollo/log/workspaces.ts


const PACKAGE = /(?:@[\w.-]+\/)?[\w-]+/;
const TASK = /[A-Za-z][\w:-]{0,60}/;
const TURBO = (0,format/* pattern */.T1)('^(', PACKAGE, '|//):', TASK, ':(?: |$)');
const PNPM = (0,format/* pattern */.T1)(/^([@\w./-]+) /, TASK, ':(?: |$)');
const LERNA = (0,format/* pattern */.T1)('^(', PACKAGE, '):(?: |$)');
const BRACKETS = (0,format/* pattern */.T1)('^\\[(', PACKAGE, ')\\](:?)(?: |$)');
const STAMP = (0,format/* pattern */.T1)('^', (0,format/* anyOf */.EB)(/#\d+ \d+\.\d+/, // docker build
/[a-z][\w.-]*[-_]\d+ +\|/, // docker compose
/(?= +\[(?!warn|info|error|debug|note))[ [a-z]{10}\]|\[ant:\w+\]/, // Ant, alone and under Gradle
/==\d+==/, // Valgrind
/\d{4}-\d\d-\d\dT[\d:.]+Z/), '(?: |$)');
/** The packages of a monorepo, as far as the names of its folders tell. */
class Workspaces {
    folders;
    byName = new Map();
    told = new Map();
    usesTurbo;
    constructor(files, cwd) {
        this.usesTurbo = files.some((file) => /(?:^|\/)turbo\.jsonc?$/.test(file));
        this.folders = files
            .filter((file) => file.endsWith('/package.json'))
            .map((file) => external_node_path_.posix.dirname(file));
        for (const folder of this.folders) {
            const name = external_node_path_.posix.basename(folder);
            this.byName.set(name, this.byName.has(name) ? undefined : folder);
        }
        for (const folder of this.folders) {
            if (folder.includes('/'))
                this.byName.set(external_node_path_.posix.relative(cwd, folder), folder);
        }
    }
    /** How npm's heading for each package would look: `> ui@1.0.0` or `> @app/ui@1.0.0`. */
    get cues() {
        const names = this.folders.map((folder) => external_node_path_.posix.basename(folder));
        return names.flatMap((name) => [`> ${name}@`, `/${name}@`]).filter((cue) => cue.length >= 4);
    }
    /** The folder of a package, given its name or its path. */
    folderOf(name) {
        return this.told.get(name) ?? this.byName.get(name.replace(/^@[^/]*\//, ''));
    }
    /** Takes npm's word for where a package lies, since its folder may have another name. */
    learn(name, folder) {
        if (this.told.size < this.folders.length)
            this.told.set(name, folder);
    }
    /** What a task runner put before a line of its child's output. */
    prefixOf(text) {
        const stamp = STAMP.exec(text);
        if (stamp)
            return { label: '', length: stamp[0].length };
        const bracketed = BRACKETS.exec(text);
        if (bracketed && /^\d{1,2}$/.test(bracketed[1] ?? ''))
            return this.prefix(bracketed);
        if (this.folders.length === 0)
            return undefined;
        const turbo = TURBO.exec(text);
        if (turbo && this.usesTurbo)
            return this.prefix(turbo);
        const match = turbo ?? bracketed ?? PNPM.exec(text) ?? LERNA.exec(text);
        const name = match?.[1] ?? '';
        const isPackage = name.startsWith('@') || this.byName.has(name) || name === '.';
        return match && (isPackage || bracketed?.[2]) ? this.prefix(match) : undefined;
    }
    prefix([whole, name = '']) {
        return { label: whole.trimEnd(), length: whole.length, folder: this.folderOf(name) };
    }
}

;// CONCATENATED MODULE: ./src/apollo/log/log-reader.ts










/** Turns a command's raw output into locations and a digest, in bounded memory. */
class LogReader {
    census = new TestCensus();
    readers;
    skimmers;
    constructor(place) {
        const surroundings = {
            paths: new paths/* PathResolver */.CC(place),
            workspaces: new Workspaces(place.files, place.cwd),
            census: this.census,
            visitedFolders: new Set(),
            cleared: new Set(),
        };
        const cues = () => [
            ...createFormats().flatMap((format) => format.cues),
            ...locationCues(place.files),
            ...ALARM_CUES,
            ...CENSUS_CUES,
            ...FOLDER_CUES,
            ...surroundings.workspaces.cues,
        ];
        this.readers = [new StreamReader(surroundings), new StreamReader(surroundings)];
        this.skimmers = {
            stdout: new skimmer/* Skimmer */.v(cues, this.readers[0]),
            stderr: new skimmer/* Skimmer */.v(cues, this.readers[1]),
        };
    }
    write(stream, chunk) {
        this.skimmers[stream].write(chunk);
    }
    finish(exitCode) {
        for (const skimmer of Object.values(this.skimmers))
            skimmer.end();
        for (const reader of this.readers)
            reader.end();
        const ledgers = this.readers.map(({ ledger }) => ledger);
        const failed = exitCode !== 0;
        const failedTests = failed ? failedTestsIn(ledgers) : [];
        const kinds = failed ? trustedKinds(ledgers) : [];
        const errorsOf = ({ shelves }) => kinds.map((kind) => shelves[kind]);
        const errors = ledgers.flatMap(errorsOf);
        const echoes = failed && !kinds.includes('echo') ? ledgers.map(({ shelves }) => shelves.echo) : [];
        const warnings = ledgers.map(({ shelves }) => shelves.warning);
        const [stdout = [], stderr = []] = (0,digest/* digest */.b)(this.readers.map(({ outline, ledger }) => ({
            ...outline.material(),
            errors: errorsOf(ledger).flatMap((shelf) => shelf.excerpts),
            warnings: ledger.shelves.warning.excerpts,
        })));
        const unlocated = unlocatedIn(errors);
        return {
            stdout,
            stderr,
            ...gather(errors, echoes, warnings),
            failedTests,
            ...(unlocated.length > 0 && { unlocated }),
            ...(this.census.ranNoTests && failedTests.length === 0 && { ranNoTests: true }),
        };
    }
}
/** The shelves that explain a failed run: the more doubtful ones only for want of better. */
function trustedKinds(ledgers) {
    const isExplained = ledgers.some((ledger) => ledger.isExplained);
    const locates = (kind) => ledgers.some(({ shelves }) => shelves[kind].diagnostics.length > 0);
    const kinds = isExplained ? ['error'] : ['error', 'loose'];
    if (kinds.some(locates))
        return kinds;
    if (locates('echo') || isExplained)
        return [...kinds, 'echo'];
    return locates('guess') ? [...kinds, 'guess'] : [...kinds, 'guess', 'hunch'];
}
function failedTestsIn(ledgers) {
    const reported = distinct(ledgers.map((ledger) => ledger.failedTests));
    return reported.length > 0 ? reported : distinct(ledgers.map((ledger) => ledger.presumedTests));
}
/** A headline may have been noted by itself before a later line gave it a location. */
function unlocatedIn(shelves) {
    const messages = new Set(distinct(shelves.map((shelf) => shelf.unlocated)));
    if (messages.size === 0)
        return [];
    for (const { message } of shelves.flatMap((shelf) => shelf.diagnostics)) {
        messages.delete(message.split('\n', 1)[0] ?? message);
    }
    return [...messages];
}
function distinct(sets) {
    return [...new Set(sets.flatMap((set) => [...set]))];
}
/** Errors come first, so that the limit never drops one in favour of a warning. */
function gather(errors, echoes, warnings) {
    const told = log_reader_all(errors);
    const diagnostics = told.concat(untold(log_reader_all(echoes), told), log_reader_all(warnings));
    const omitted = [...errors, ...echoes, ...warnings].reduce((sum, shelf) => sum + shelf.omitted, diagnostics.splice(paths/* DIAGNOSTICS_LIMIT */.JD).length);
    return { diagnostics, ...(omitted > 0 && { omittedDiagnostics: omitted }) };
}
/** Some tools say everything on both streams. */
function log_reader_all(shelves) {
    return shelves.flatMap(({ diagnostics }, index) => {
        const earlier = shelves.slice(0, index);
        return diagnostics.filter((diagnostic) => !earlier.some((shelf) => shelf.has(diagnostic)));
    });
}
/** The echoes that add a location. One without a line adds nothing to a file that has one. */
function untold(echoes, told) {
    if (echoes.length === 0)
        return [];
    const places = new Set(told.flatMap(({ path, line }) => [`${path}:${line}`, `${path}:null`]));
    return echoes.filter(({ path, line }) => !places.has(`${path}:${line}`));
}

;// CONCATENATED MODULE: ./src/apollo/no-tests-allowed.ts


const ALLOWING_FLAGS = [
    'pass-?with-?no-?tests(?![= ]false)', // Jest, Vitest, Playwright
    'no-tests[= ](?:pass|warn|ignore)', // cargo-nextest, CTest
    'suppress-no-test-exit-code', // pytest
    'allow-empty-test-suite', // Bats
    'permit-no-files', // Deno
    'do-not-fail-on-empty-test-suite', // PHPUnit
    'no-fail-zero', // Mocha
];
const ALLOWS_NO_TESTS = new RegExp(`--(?:${ALLOWING_FLAGS.join('|')})|failIfNo(?:Specified)?Tests=false`, 'i');
const SCRIPT_RUNNER = /\b(npm|pnpm|yarn|bun|npm-run-all|run-[sp]|node --run)\b/;
const FOLDER_OPTION = /(?:\bcd|--prefix|--cwd|--dir|--workspace|-[Cw])[= ]["']?([^\s"';&|]+)/g;
/** Whether the command, or a package script that it runs, says that finding no test is fine. */
function allowsNoTests(command, cwd) {
    const named = [...command.matchAll(FOLDER_OPTION)].map(([, folder = '']) => (0,external_node_path_.resolve)(cwd, folder));
    return [cwd, ...named].some((folder) => withScripts(command, scriptsIn(folder)).some((text) => ALLOWS_NO_TESTS.test(text)));
}
/** The command and every script that it reaches. */
function withScripts(command, scripts) {
    const reached = new Set([command]);
    for (const text of reached) {
        if (!SCRIPT_RUNNER.test(text))
            continue;
        for (const word of text.split(/[\s"';&|()]+/)) {
            const script = scripts.get(word === 't' ? 'test' : word);
            if (typeof script === 'string')
                reached.add(script);
        }
    }
    return [...reached];
}
function scriptsIn(folder) {
    try {
        const manifest = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'package.json'), 'utf8').trim();
        return new Map(Object.entries(JSON.parse(manifest).scripts ?? {}));
    }
    catch {
        return new Map();
    }
}

// EXTERNAL MODULE: ./src/host/powershell.ts
var powershell = __webpack_require__(7517);
// EXTERNAL MODULE: ./src/host/programs.ts
var programs = __webpack_require__(629);
;// CONCATENATED MODULE: ./src/apollo/pre-run-check.ts







/** A first word that the shell takes literally, and that does not name a new function. */
const PLAIN_PROGRAM = /^[\w./@+][\w./@+-]*(?=$|[ \t]*\n|[ \t]+[^\s(])/;
const PROBE_TIMEOUT_MS = 10_000;
/**
 * Why the command certainly cannot run, if that is so. Only its first program is checked: any later
 * one may be made or found by what comes before, and the shell reports it if it is not.
 */
async function obstacleTo(sensor, place) {
    if (!(0,external_node_fs_.statSync)(place.cwd, { throwIfNoEntry: false })?.isDirectory()) {
        return `its folder ${(0,words/* code */.aY)(sensor.cwd)} does not exist`;
    }
    if (sensor.command.trim() === '')
        return 'it has no command';
    const program = indispensableProgram(sensor);
    if (program === undefined)
        return undefined;
    if (!program.includes('/')) {
        const found = (0,programs/* findProgram */.Kp)(program, place) ?? (await shellKnows(program, sensor, place));
        return found ? undefined : `${(0,words/* code */.aY)(program)} was not found`;
    }
    // Windows adds extensions, and its bash has a root folder of its own.
    const path = (0,external_node_path_.resolve)(place.cwd, program);
    if (process.platform === 'win32' || (0,programs/* isExecutable */.TV)(path))
        return undefined;
    return `${(0,words/* code */.aY)(program)} ${(0,external_node_fs_.existsSync)(path) ? 'is not executable' : 'was not found'}`;
}
function indispensableProgram({ command, shell }) {
    if ((shell !== 'bash' && shell !== 'sh') || (0,powershell/* powerShellCall */.cr)(command))
        return undefined;
    const survivesFailure = command.includes('||') || (command.includes('&&') && /[;\n]/.test(command));
    return survivesFailure ? undefined : PLAIN_PROGRAM.exec(command)?.[0];
}
/** Keywords, builtins and exported functions are on no PATH. */
async function shellKnows(program, { shell }, place) {
    const probe = `command -v ${program} || command -v command_not_found_handle`;
    const exit = await (0,host_process/* runProcess */.R)((0,shells/* invocationOf */.Q)(probe, shell, place), {
        ...place,
        timeoutMs: PROBE_TIMEOUT_MS,
        onOutput: () => undefined,
    });
    return exit.code === 0 || exit.stoppedBy !== undefined;
}

;// CONCATENATED MODULE: ./src/apollo/run-sensor.ts











/** Runs one sensor, again after a failure while it has retries left. Never rejects. */
async function runSensor(sensor, logStem, context) {
    const startedAt = performance.now();
    const place = {
        cwd: (0,external_node_path_.resolve)(context.root, sensor.cwd),
        env: (0,sensor_environment/* sensorEnvironment */.o)(process.env, sensor.env, context.redactor),
    };
    try {
        const obstacle = await obstacleTo(sensor, place);
        if (obstacle !== undefined)
            return (0,model_sensor/* resultWithoutRun */.Nu)(sensor, 'SENS-FAIL', obstacle);
        let attempts = 1;
        let result = await attempt(sensor, place, logStem, context);
        while (attempts <= sensor.retries && mayPassNextTime(result) && !context.signal?.aborted) {
            result = await attempt(sensor, place, `${logStem}.attempt-${++attempts}`, context);
        }
        const durationMs = Math.round(performance.now() - startedAt);
        return { ...result, durationMs, ...(attempts > 1 && { attempts }) };
    }
    catch (error) {
        return (0,model_sensor/* resultWithoutRun */.Nu)(sensor, 'SENS-FAIL', context.redactor.text((0,input_error/* messageOf */.bD)(error)));
    }
}
function mayPassNextTime({ status, exitCode }) {
    return status !== 'PASS' && exitCode !== -1;
}
async function attempt(sensor, place, logStem, context) {
    const { name, command, cwd, kind } = sensor;
    const location = { root: context.root, cwd, files: context.files };
    const reading = sensor.reports.length > 0 ? await Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(1713)]).then(__webpack_require__.bind(__webpack_require__, 1713)) : undefined;
    const addReports = reading?.watchReports(sensor.reports, location, context.redactor);
    const logs = { stdout: `${logStem}.stdout.log`, stderr: `${logStem}.stderr.log` };
    const reader = new LogReader(location);
    const ending = await execute(sensor, place, { logs, reader }, context);
    const { ranNoTests, ...logged } = reader.finish(ending.code);
    const outcome = classify(sensor, ending, logged.failedTests);
    const passed = outcome.status === 'PASS';
    // A broken run has failed already; that it left no whole report says nothing more.
    const observation = addReports && outcome.status !== 'SENS-FAIL' ? await addReports(logged, passed) : logged;
    const passedEmpty = ranNoTests && kind === 'test' && passed;
    return {
        name,
        command,
        cwd,
        kind,
        ...outcome,
        durationMs: 0,
        ...observation,
        ...(passedEmpty && !allowsNoTests(command, place.cwd) && { ranNoTests }),
        logs,
    };
}
/** Runs the command once. The logs, the reader and the listener see only redacted output. */
async function execute(sensor, place, { logs, reader }, { outDir, redactor, signal, listener }) {
    const invocation = (0,shells/* invocationOf */.Q)(sensor.command, sensor.shell, place);
    const open = (stream) => new RawLog((0,external_node_path_.join)(outDir, logs[stream]), redactor, (redacted) => {
        reader.write(stream, redacted);
        return listener?.output?.(sensor, stream, redacted);
    });
    const raw = { stdout: open('stdout'), stderr: open('stderr') };
    const exit = await (0,host_process/* runProcess */.R)(invocation, {
        ...place,
        timeoutMs: sensor.timeoutSeconds * 1000,
        signal,
        onOutput: (stream, chunk) => raw[stream].write(chunk),
    }).finally(() => Promise.all([raw.stdout.close(), raw.stderr.close()]));
    const lastOutput = `${raw.stdout.lastOutput()}\n${raw.stderr.lastOutput()}`;
    return { ...exit, shell: invocation.program, lastOutput };
}

;// CONCATENATED MODULE: ./src/apollo/run-sensors.ts







/** Runs sensors side by side in dependency order. The results are in the order given. */
async function runSensors(sensors, options) {
    const { listener, signal } = options;
    if (signal)
        (0,external_node_events_.setMaxListeners)(0, signal);
    const redactor = options.redactor.including(sensors.map(({ env }) => env));
    const needs = new Map(sensors.map((sensor) => [sensor, needsOf(sensor, sensors)]));
    const wanted = wantedSensors(needs, options.changedPaths);
    const results = new Map();
    const waiting = new Set(sensors);
    const running = new Set();
    const record = (sensor, result) => {
        const shown = { ...result, command: redactor.text(result.command) };
        results.set(sensor, shown);
        listener?.finished(shown);
    };
    const isReady = (sensor) => !wanted.has(sensor) || (needs.get(sensor) ?? []).every((need) => results.has(need));
    const resultIfLeftOut = (sensor) => {
        if (!wanted.has(sensor))
            return (0,model_sensor/* resultWithoutRun */.Nu)(sensor, 'SKIP', whyUnwanted(sensor));
        if (signal?.aborted)
            return (0,model_sensor/* resultWithoutRun */.Nu)(sensor, 'SENS-FAIL', CANCELLED);
        const unmet = (needs.get(sensor) ?? []).filter((need) => results.get(need)?.status !== 'PASS');
        if (unmet.length === 0)
            return undefined;
        const names = (0,words/* listOf */.c3)(unmet.map(({ name }) => (0,words/* code */.aY)(name)));
        return (0,model_sensor/* resultWithoutRun */.Nu)(sensor, 'SKIP', `it needs ${names}, which did not pass`);
    };
    const begin = (sensor) => {
        waiting.delete(sensor);
        const leftOut = resultIfLeftOut(sensor);
        if (leftOut)
            return record(sensor, leftOut);
        listener?.started(sensor);
        const stem = logStem(sensor, sensors.indexOf(sensor));
        const run = runSensor(sensor, stem, { ...options, redactor }).then((result) => {
            running.delete(run);
            record(sensor, result);
        });
        running.add(run);
    };
    for (;;) {
        const next = running.size < options.concurrency ? [...waiting].find(isReady) : undefined;
        if (next)
            begin(next);
        else if (running.size > 0)
            await Promise.race(running);
        else
            break;
    }
    for (const sensor of waiting) {
        record(sensor, (0,model_sensor/* resultWithoutRun */.Nu)(sensor, 'SENS-FAIL', 'its `needs` form a cycle'));
    }
    return sensors.flatMap((sensor) => results.get(sensor) ?? []);
}
/** The sensors that must pass first. A disabled one stands aside for those that it needs. */
function needsOf(sensor, sensors) {
    const named = ({ needs }) => sensors.filter(({ name }) => needs.includes(name));
    const reached = new Set(named(sensor));
    for (const need of reached) {
        if (!need.enabled)
            for (const further of named(need))
                reached.add(further);
    }
    return [...reached].filter(({ enabled }) => enabled);
}
/** The enabled sensors that the change can affect, and whatever those need in order to work. */
function wantedSensors(needs, changedPaths) {
    const isAffected = ({ paths }) => changedPaths === undefined || paths.length === 0 || changedPaths.some((0,path_pattern/* pathMatcher */.k)(paths));
    const wanted = new Set([...needs.keys()].filter((sensor) => sensor.enabled && isAffected(sensor)));
    for (const sensor of wanted)
        for (const need of needs.get(sensor) ?? [])
            wanted.add(need);
    return wanted;
}
function whyUnwanted({ enabled, paths }) {
    return enabled
        ? `the change touches none of its paths (${(0,words/* listOf */.c3)(paths.map(words/* code */.aY))})`
        : 'it is disabled';
}


/***/ }),

/***/ 7517:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ strictScript),
/* harmony export */   cr: () => (/* binding */ powerShellCall),
/* harmony export */   ky: () => (/* binding */ forPwsh)
/* harmony export */ });
const PROGRAM = /^(powershell|pwsh)(?:\.exe)?(?=\s|$)/i;
const DOUBLE_QUOTED = String.raw `"(?:[\\\x60]"|""|[^"])*"`;
const SINGLE_QUOTED = "'[^']*'";
const BARE = String.raw `(?!\d?>)[^\s"'&|;<>]+`;
const WORD = String.raw `(?:[ \t]|\\\n)*((?:${DOUBLE_QUOTED}|${SINGLE_QUOTED}|${BARE})+)`;
const QUOTED = new RegExp(`${DOUBLE_QUOTED}|${SINGLE_QUOTED}`, 'g');
const COMMAND_FLAG = /^-(c|com(m(a(nd?)?)?)?)$/i;
const SOURCE_FLAG = /^-(c|com\w*|f|file?|e|ec|enc\w*)$/i;
const FLAG_WITH_VALUE = /^-(ep|ex\w*|w\w*|(in|out)putformat|version)$/i;
/** Splits a command line that begins with `powershell` or `pwsh` into words, expanding nothing. */
function powerShellCall(command) {
    const [written, name] = PROGRAM.exec(command) ?? [];
    if (written === undefined || name === undefined)
        return undefined;
    const args = [];
    const word = new RegExp(WORD, 'y');
    let rest = command.slice(written.length);
    for (;;) {
        // An unquoted script runs to the end of the text, operators and all.
        if (COMMAND_FLAG.test(args.at(-1) ?? '') && /^\s*[^\s"']/.test(rest)) {
            return { name: name.toLowerCase(), args: [...args, rest.trim()], rest: '' };
        }
        word.lastIndex = 0;
        const [consumed, text] = word.exec(rest) ?? [];
        if (consumed === undefined || text === undefined)
            break;
        args.push(text.replace(QUOTED, unquote));
        rest = rest.slice(consumed.length);
    }
    return { name: name.toLowerCase(), args, rest: rest.trim() === '' ? '' : rest };
}
function unquote(quoted) {
    const inner = quoted.slice(1, -1);
    return quoted.startsWith("'") ? inner : inner.replace(/[\\`"]"/g, '"');
}
/** Makes arguments that were written for Windows PowerShell mean the same to `pwsh`. */
function forPwsh(args) {
    const source = args.findIndex((arg, index) => !arg.startsWith('-') && !FLAG_WITH_VALUE.test(args[index - 1] ?? ''));
    if (source < 0)
        return args;
    const [flags, script] = [args.slice(0, source), args.slice(source)];
    // Without a flag, `powershell` takes a command where `pwsh` takes a file.
    if (!SOURCE_FLAG.test(flags.at(-1) ?? ''))
        flags.push('-Command');
    const callsItself = COMMAND_FLAG.test(flags.at(-1) ?? '') && /powershell/i.test(script.join(' '));
    return [...flags, ...(callsItself ? ['Set-Alias powershell pwsh;'] : []), ...script];
}
/** A script that stops at its first failure and exits with its code, as `bash -e` does. */
function strictScript(command) {
    const handlesFailure = /\$LASTEXITCODE|\$\?|\|\|/i.test(command);
    const preamble = [
        "$ErrorActionPreference = 'Stop'",
        `$PSNativeCommandUseErrorActionPreference = $${!handlesFailure}`,
        'trap { if ($_.Exception.ExitCode) { exit $_.Exception.ExitCode }; break }',
    ];
    const ending = 'if (Test-Path variable:LASTEXITCODE) { exit $LASTEXITCODE }';
    return [...preamble, command, ending].join('\n');
}


/***/ }),

/***/ 5064:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runProcess)
});

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(1260);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:diagnostics_channel"
var external_node_diagnostics_channel_ = __webpack_require__(3053);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/host/output-pump.ts

const BUFFER_BYTES = 256 * 1024;
/** How long to wait, after the exit, for pipes that an escaped daemon may hold open for ever. */
const LINGER = { ticks: 25, tickMs: 100 };
/** More than the pipes can hold when the command exits. */
const TAIL_BYTES = 4 * 1024 * 1024;
/**
 * Hands a child's output to `sink`, until the pipe closes or has outlived its process. It must be
 * called before the event loop has read from the pipe.
 */
async function pump(pipe, exited, sink, onFailure) {
    const failures = [];
    const fail = (error) => {
        failures.push(error);
        onFailure();
    };
    let caughtUp;
    // After the exit the tail is read at once, so that a slow sink cannot cause it to be cut off.
    let readAhead = 0;
    const socket = withOneBuffer(pipe, (chunk) => {
        readAhead -= chunk.length;
        try {
            const wait = failures.length === 0 && sink(chunk);
            if (!wait)
                return;
            if (readAhead < 0)
                socket.pause();
            caughtUp = Promise.all([caughtUp, wait.catch(fail)]).then(() => void socket.resume());
        }
        catch (error) {
            fail(error);
        }
    });
    socket.on('error', onFailure).resume();
    const closed = new Promise((resolve) => socket.once('close', resolve));
    await exited;
    readAhead = TAIL_BYTES;
    socket.resume();
    // Ticks rather than one timeout: time in which the event loop was blocked must not count.
    let ticks = 0;
    const linger = setInterval(() => ++ticks >= LINGER.ticks && socket.destroy(), LINGER.tickMs);
    await closed;
    clearInterval(linger);
    await caughtUp;
    if (failures.length > 0)
        throw failures[0];
}
/**
 * Moves the pipe to a socket that reads into one large buffer, again and again. That halves the
 * cost of a long log, but `spawn` has no option for it.
 */
function withOneBuffer(pipe, onChunk) {
    const owner = pipe;
    const handle = owner._handle;
    owner._handle = null;
    owner.destroy();
    const buffer = Buffer.allocUnsafe(BUFFER_BYTES);
    const callback = (length) => onChunk(buffer.subarray(0, length));
    const options = { handle, readable: true, writable: false, onread: { buffer, callback } };
    return new external_node_net_.Socket(options);
}

// EXTERNAL MODULE: ./src/host/programs.ts
var programs = __webpack_require__(629);
;// CONCATENATED MODULE: ./src/host/supervisor.ts
/**
 * A bash script that runs its arguments in a process group of their own and exits with their code.
 *
 * Its stdin is a lifeline. That closes when the command ends, when the gate asks for it to end,
 * and when the gate dies, even by SIGKILL. A watchdog then ends what is left of the tree, and holds
 * stdout open until it has, so that the gate can wait for it.
 *
 * Output passes through `cat` because Node connects its children by sockets, on which Linux
 * refuses `> /dev/stderr`.
 */
const SUPERVISOR = String.raw `
relay() { trap '' INT HUP TERM; PATH=/usr/bin:/bin:$PATH; exec cat; }

list_processes() {
  ps -A -o pid= -o ppid= -o pgid= || cat /proc/[0-9]*/stat | sed 's/(.*) . //'
}

# Descendants may lead groups of their own, as under timeout(1).
groups_under() {
  echo "-$1"
  list_processes | awk -v root="$1" '
    { parent[$1] = $2; group[$1] = $3 }
    END {
      doomed[root]
      do {
        grew = 0
        for (pid in parent)
          if (!(group[pid] in doomed) && (parent[pid] in group) && (group[parent[pid]] in doomed)) {
            doomed[group[pid]]; grew = 1; print "-" group[pid]
          }
      } while (grew)
    }'
}

gone_within() {
  local tenths=$1 group; shift
  for group; do
    while kill -0 -- "$group"; do
      (( tenths-- > 0 )) || return 1
      sleep 0.1
    done
  done
}

watchdog() {
  set +m
  PATH=/usr/bin:/bin:$PATH
  TMOUT= read -r _
  kill -0 -- "-$1" || return
  local groups=$(groups_under "$1")
  # A moment for stragglers such as tee to flush.
  gone_within 1 $groups && return
  kill -TERM -- $groups
  gone_within 10 $groups || kill -KILL -- $groups $(groups_under "$1")
}

exec 3<&0 </dev/null
exec 4> >(relay 3<&-)
exec 5> >(relay >&2 3<&- 4>&-)
exec 2>/dev/null
set -m
"$@" >&4 2>&5 3<&- 4>&- 5>&- &
job=$!
exec 4>&- 5>&-
watchdog "$job" <&3 &
wait "$job"
`;

;// CONCATENATED MODULE: ./src/host/process.ts







const GIVE_UP_MS = 3000;
const LONGEST_ARGUMENT = process.platform === 'win32' ? 32_000 : 128 * 1024;
/** Runs a program with stdin closed. Rejects if it cannot start, or if `onOutput` fails. */
async function runProcess(invocation, options) {
    assertPassable([
        invocation.args.join(' '),
        ...Object.entries(options.env).map((pair) => pair.join('=')),
    ]);
    const bash = process.platform === 'win32' ? undefined : (0,programs/* findShell */.CK)('bash', options);
    const child = await start(bash === undefined ? invocation : supervised(bash, invocation), options);
    if (bash === undefined)
        child.stdin?.end();
    const end = () => (bash === undefined ? killTree(child) : cutLifeline(child));
    let stoppedBy;
    const stop = (cause) => {
        stoppedBy ??= cause;
        end();
    };
    const cancel = () => stop('cancellation');
    const timer = setTimeout(stop, options.timeoutMs, 'timeout');
    options.signal?.addEventListener('abort', cancel);
    if (options.signal?.aborted)
        cancel();
    const exited = exitCodeOf(child).finally(() => {
        clearTimeout(timer);
        options.signal?.removeEventListener('abort', cancel);
    });
    const pumps = ['stdout', 'stderr'].map((name) => pump(child[name], exited, (chunk) => options.onOutput(name, chunk), end));
    await Promise.allSettled(pumps);
    const code = await exited;
    await Promise.all(pumps);
    // Ctrl-C also reaches the supervisor, whose exit may be heard of before the signal is.
    if (code !== 0 && options.signal?.aborted)
        stoppedBy ??= 'cancellation';
    return { code, stoppedBy };
}
/** exec would turn the system's refusal into an unhandled rejection, and never settle. */
function assertPassable(texts) {
    if (texts.some((text) => text.includes('\0'))) {
        throw new Error('its command or environment holds a NUL character');
    }
    if (texts.some((text) => Buffer.byteLength(text) >= LONGEST_ARGUMENT)) {
        throw new Error('its command or one of its variables is too long for the system');
    }
}
function supervised(bash, { program, args }) {
    // -p keeps BASH_ENV and exported functions, which are meant for the command, out of the script.
    const options = ['--noprofile', '--norc', '-p', '-c'];
    return { program: bash, args: [...options, SUPERVISOR, 'pantheon-gate', program, ...args] };
}
/**
 * Starts a program through @actions/exec and takes over its process. On its own, exec gives no way
 * to stop a process or slow it down, and keeps an unfinished line in memory however long it grows.
 */
function start({ program, args, verbatim }, place) {
    return new Promise((resolve, reject) => {
        let child;
        const onProcess = (message) => {
            child = message.process;
        };
        const options = {
            cwd: place.cwd,
            env: place.env,
            silent: true,
            ignoreReturnCode: true,
            windowsVerbatimArguments: verbatim,
            delay: 1,
            // exec reads this in the same tick as it spawns, so the newest process is certainly ours.
            get input() {
                (0,external_node_diagnostics_channel_.unsubscribe)('child_process', onProcess);
                child?.once('spawn', function () {
                    this.stdout?.removeAllListeners('data').pause();
                    this.stderr?.removeAllListeners('data').pause();
                    resolve(this);
                });
                return undefined;
            },
        };
        (0,external_node_diagnostics_channel_.subscribe)('child_process', onProcess);
        (0,exec/* exec */.m)(`"${program}"`, args, options)
            .then(() => reject(new Error('its process could not be observed')), reject)
            .finally(() => (0,external_node_diagnostics_channel_.unsubscribe)('child_process', onProcess));
    });
}
function exitCodeOf(child) {
    return new Promise((resolve) => {
        child.once('exit', (code, signal) => resolve(code ?? 128 + external_node_os_.constants.signals[signal ?? 'SIGKILL']));
    });
}
/** Has the supervisor end its tree, and stops waiting for one that cannot be ended, as under sudo. */
function cutLifeline(supervisor) {
    if (supervisor.stdin?.destroyed)
        return;
    supervisor.stdin?.destroy();
    setTimeout(() => supervisor.kill('SIGKILL'), GIVE_UP_MS).unref();
}
/** Ends a process that runs without the supervisor, and the descendants that it still has. */
function killTree(child) {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null)
        return;
    if (process.platform === 'win32') {
        (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(child.pid), '/T', '/F']);
    }
    else {
        (0,external_node_child_process_.spawnSync)('kill', ['-KILL', ...descendantsOf(String(child.pid))]);
    }
    child.kill('SIGKILL');
}
function descendantsOf(root) {
    const listing = (0,external_node_child_process_.spawnSync)('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
    const rows = (listing.stdout ?? '').split('\n').map((row) => row.trim().split(/\s+/));
    const tree = [root];
    for (const parent of tree) {
        for (const [pid, ppid] of rows)
            if (pid !== undefined && ppid === parent)
                tree.push(pid);
    }
    return tree;
}


/***/ }),

/***/ 629:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ findShell),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   TV: () => (/* binding */ isExecutable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _sensor_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9394);



const isWindows = process.platform === 'win32';
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
/** The first program of that name on the place's PATH. */
function findProgram(name, place) {
    return candidates(name, place.env, place.cwd).find(isExecutable);
}
/** A shell is also looked for on the gate's PATH, since a sensor may narrow its own. */
function findShell(name, place) {
    const paths = [...candidates(name, process.env, '.'), ...candidates(name, place.env, place.cwd)];
    if (name !== 'bash' && name !== 'sh')
        return paths.find(isExecutable);
    if (!isWindows)
        return [...paths, `/bin/${name}`].find(isExecutable);
    // The bash.exe that Windows supplies starts WSL, which is another machine; Git brings a real one.
    const besideGit = candidates('git', process.env, '.')
        .filter(isExecutable)
        .map((git) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(git), '..', 'bin', `${name}.exe`));
    return [...besideGit, ...paths]
        .filter((path) => !/\\(System32|WindowsApps)\\/i.test(path))
        .find(isExecutable);
}
function candidates(name, env, cwd) {
    const folders = (0,_sensor_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .b)(env, 'PATH')?.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) ?? [];
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, isWindows ? `${name}.exe` : name));
}


/***/ }),

/***/ 9394:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ variable),
/* harmony export */   o: () => (/* binding */ sensorEnvironment)
/* harmony export */ });
const RUNNER_SERVICE = /^ACTIONS_(RUNTIME_|ID_TOKEN_|(CACHE|RESULTS)_URL$)/i;
const COMMAND_FILE = /^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)$/i;
const ACTION_INPUT = /^INPUT_/i;
const isWindows = process.platform === 'win32';
/**
 * The gate's environment without its tokens and inputs, then the sensor's own variables. The
 * runner's command files become the null device, so that a script which writes to them still works.
 */
function sensorEnvironment(inherited, own, redactor) {
    const inAction = 'GITHUB_ACTIONS' in inherited || 'INPUT_GITHUB-TOKEN' in inherited;
    const overridden = new Set(Object.keys(own).map(canonical));
    const env = {};
    for (const [name, value] of Object.entries(inherited)) {
        if (value === undefined || overridden.has(canonical(name)))
            continue;
        if (RUNNER_SERVICE.test(name) || (inAction && ACTION_INPUT.test(name)))
            continue;
        if (COMMAND_FILE.test(name))
            env[name] = isWindows ? 'NUL' : '/dev/null';
        else if (!redactor.holdsToken(value))
            env[name] = value;
    }
    return { ...env, ...own };
}
/** Reads a variable as the system would: Windows ignores the case of names. */
function variable(env, name) {
    return Object.entries(env).find(([key]) => canonical(key) === canonical(name))?.[1];
}
function canonical(name) {
    return isWindows ? name.toUpperCase() : name;
}


/***/ }),

/***/ 9643:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ invocationOf)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _powershell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7517);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(629);



const SEPARATOR = /^[ \t]*(?:&&|\|\||[;\n])\s*/;
/** How to have `shell` run `command`. Throws if the shell is not installed. */
function invocationOf(command, shell, place) {
    const call = (0,_powershell_js__WEBPACK_IMPORTED_MODULE_1__/* .powerShellCall */ .cr)(command);
    if (call?.rest === '')
        return powerShell(call, place);
    switch (shell) {
        case 'bash':
        case 'sh': {
            const strict = shell === 'bash' ? ['--noprofile', '--norc', '-e', '-o', 'pipefail'] : ['-e'];
            const script = shieldPowerShell(command, place);
            return { program: installed([shell], place), args: [...strict, '-c', '--', script] };
        }
        case 'pwsh': {
            const args = ['-NoProfile', '-NonInteractive', '-Command', (0,_powershell_js__WEBPACK_IMPORTED_MODULE_1__/* .strictScript */ .BR)(command)];
            return { program: installed(['pwsh', 'powershell'], place), args };
        }
        case 'cmd': {
            // cmd.exe would silently drop every line but the first.
            const line = command.split(/[\r\n]+/).filter((part) => part.trim() !== '');
            const args = ['/d', '/s', '/c', `"${line.join(' && ')}"`];
            return { program: installed(['cmd'], place), args, verbatim: true };
        }
    }
}
function powerShell({ name, args }, place) {
    const program = (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findShell */ .CK)(name, place);
    if (program !== undefined)
        return { program, args };
    return { program: installed(['pwsh'], place), args: (0,_powershell_js__WEBPACK_IMPORTED_MODULE_1__/* .forPwsh */ .ky)(args) };
}
/** Quotes the PowerShell calls that open a longer command, so that the shell leaves `$` alone. */
function shieldPowerShell(command, place) {
    const call = (0,_powershell_js__WEBPACK_IMPORTED_MODULE_1__/* .powerShellCall */ .cr)(command);
    if (call === undefined)
        return command;
    const { program, args } = powerShell(call, place);
    const words = [program, ...args].map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
    const separator = SEPARATOR.exec(call.rest)?.[0] ?? '';
    const rest = call.rest.slice(separator.length);
    return words.join(' ') + separator + (separator ? shieldPowerShell(rest, place) : rest);
}
function installed(names, place) {
    for (const name of names) {
        const path = (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findShell */ .CK)(name, place);
        if (path !== undefined)
            return path;
    }
    throw new Error(`the shell ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(names[0])} was not found`);
}


/***/ })

};
