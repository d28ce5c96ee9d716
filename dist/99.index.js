export const id = 99;
export const ids = [99];
export const modules = {

/***/ 18099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NotAPlan: () => (/* binding */ NotAPlan),
/* harmony export */   loadPlan: () => (/* binding */ loadPlan),
/* harmony export */   planAtBase: () => (/* binding */ planAtBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60249);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38250);
/* harmony import */ var _model_once_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11800);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69897);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5229);
/* harmony import */ var _plan_formats_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70601);
/* harmony import */ var _plan_locations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76447);
/* harmony import */ var _plan_read_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43052);
/* harmony import */ var _plan_recognise_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52791);
/* harmony import */ var _project_path_kinds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26948);











const ABSOLUTE = /^(?:[/~]|[a-z]:\/)/i;
class NotAPlan extends _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz {
}
/** Undefined when the file turns out to be no plan, unless the user named it as one. */
function loadPlan(workspace, path, link) {
    const { directory, tree } = workspace;
    const text = tree.open(path);
    const written = text === undefined ? undefined : (0,_plan_read_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .readPlan */ .m)(path, text, tree);
    if (!written && link === 'named')
        throw notAPlan(path, text !== undefined);
    if (!written || (link !== 'named' && isOnlyCalledPlan(written, directory, text ?? ''))) {
        return undefined;
    }
    const summaryPath = (0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .executionSummaryOf */ .mb)(path);
    const summary = tree.open(summaryPath);
    const deviations = [
        ...written.deviations,
        ...(summary === undefined ? [] : (0,_plan_read_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .readDeviations */ .l)(summaryPath, summary)),
    ];
    const folder = folderOf(written, workspace);
    const plan = rooted(written, workspace);
    return {
        plan,
        written,
        folder,
        link,
        background: written.traits.contract ? undefined : backgroundOf(workspace, path),
        before: link === 'files' ? plan : planAtBase(workspace, path),
        deviations: deviations.map((deviation) => ({
            ...deviation,
            files: rootedPaths(deviation.files, folder, workspace),
        })),
    };
}
function planAtBase(workspace, path) {
    const { change } = workspace;
    if (!change)
        return undefined;
    const { base } = change;
    // Ticking every box can change a short list past git's recognising it as moved.
    const earlierPath = [
        change.files.find((file) => file.path === path)?.previousPath,
        path,
        (0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .pathBeforeArchive */ .nL)(path),
    ].find((each) => each !== undefined && base.files.has(each));
    if (earlierPath === undefined)
        return undefined;
    const text = (0,_model_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .textIn */ .r)(base, earlierPath);
    const plan = text === undefined ? undefined : (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(() => (0,_plan_read_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .readPlan */ .m)(earlierPath, text, base));
    return plan && !(plan instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz) ? rooted(plan, workspace) : undefined;
}
function backgroundOf({ change, tree }, path) {
    if (!change)
        return [];
    const companions = [...tree.files].filter((0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .pathMatcher */ .kZ)((0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .companionsOf */ .Lo)(path)));
    return [...tree.read(companions.filter((file) => file.endsWith('.md'))).values()];
}
/** Outside the usual places, a PLAN.md with no id and no other tool's mark is somebody's notes. */
function isOnlyCalledPlan(plan, directory, text) {
    if ((0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .planPlaces */ .IY)(directory, [])(plan.path))
        return false;
    if (!plan.traits.contract) {
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(plan.path) === 'PLAN.md' && !(0,_plan_recognise_js__WEBPACK_IMPORTED_MODULE_5__/* .recognise */ .G)(plan.path, text)?.certain;
    }
    return plan.id === undefined && plan.tasks.every((task) => task.idLine === undefined);
}
function notAPlan(path, exists) {
    if (!exists) {
        return new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('[ATHENA-BLOCKED] The plan does not exist.', {
            path,
            fix: 'Name a Markdown file, from the working directory.',
        });
    }
    return new NotAPlan('[ATHENA-BLOCKED] The file has no tasks in any known plan format.', {
        path,
        line: 1,
        fix: `Name a plan in one of these formats: ${_plan_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAN_FORMATS */ .Lr.join(', ')}.`,
    });
}
function folderOf({ path, traits }, { directory }) {
    return traits.contract ? directory : (0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOfPlan */ .PW)(path, directory);
}
/** A project or a package in a sub-folder writes its paths from there. */
function rooted(plan, workspace) {
    const folder = folderOf(plan, workspace);
    return located(folder === '.' ? plan : withPaths(plan, (paths) => rootedPaths(paths, folder, workspace)), folder, workspace);
}
/**
 * A plan for an agent may write `src/cli/main.ts` as `main.ts`, or from the root of its author's
 * disk. Such a path stands for the changed files that end in the same way.
 */
function located(plan, folder, { change, tree }) {
    if (!change || plan.traits.contract)
        return plan;
    const touched = (0,_model_change_js__WEBPACK_IMPORTED_MODULE_9__/* .changedPaths */ .vl)(change);
    const names = new Set(touched.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
    const meant = ({ value, line }) => {
        if (tree.files.has(value) || !names.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(value)))
            return [{ value, line }];
        const written = value.startsWith(`${folder}/`) ? value.slice(folder.length + 1) : value;
        const found = touched.filter((path) => `/${path}`.endsWith(`/${written}`) || (ABSOLUTE.test(value) && value.endsWith(`/${path}`)));
        return (found.length > 0 ? found : [value]).map((path) => ({ value: path, line }));
    };
    return withPaths(plan, (paths) => paths.flatMap(meant));
}
function withPaths(plan, map) {
    return {
        ...plan,
        scope: plan.scope && map(plan.scope),
        tasks: plan.tasks.map((task) => ({
            ...task,
            files: task.files && { ...task.files, items: map(task.files.items) },
        })),
    };
}
function rootedPaths(paths, folder, { directory, tree }) {
    if (folder === '.')
        return paths;
    const exists = (path) => foldersOf(tree).has(path);
    // "shop/a.py" is from the root already, unless the project shop/ has a package shop/ in it.
    const isFromRoot = (path) => (0,_project_path_kinds_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(folder, path) && !exists(`${folder}/${folder}`);
    // A package's plan may also name the files of its neighbours.
    const leavesPackage = (path) => {
        const [first = ''] = path.split('/', 1);
        return (ABSOLUTE.test(path) || (exists(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, first)) && !exists(`${folder}/${first}`)));
    };
    return paths.map(({ value, ...rest }) => ({
        ...rest,
        value: isFromRoot(value) ? value : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(leavesPackage(value) ? directory : folder, value),
    }));
}
const foldersOf = (0,_model_once_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePer */ .P)(({ files }) => new Set([...files].flatMap((file) => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index)))));


/***/ }),

/***/ 43052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ readDeviations),
  m: () => (/* binding */ readPlan)
});

// EXTERNAL MODULE: ./src/model/tree.ts
var model_tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/plan/deviations.ts
var deviations = __webpack_require__(6323);
// EXTERNAL MODULE: ./src/plan/formats/pantheon.ts + 8 modules
var pantheon = __webpack_require__(2660);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(98079);
// EXTERNAL MODULE: ./src/plan/markdown/document.ts
var markdown_document = __webpack_require__(1624);
// EXTERNAL MODULE: ./src/plan/markdown/blocks.ts
var markdown_blocks = __webpack_require__(32471);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/plan/markdown/front-matter.ts


function readFrontMatter(path, lines) {
    const start = lines.findIndex((line) => line.trim() !== '');
    if (lines[start]?.trimEnd() !== '---')
        return undefined;
    const end = lines.findIndex((line, index) => index > start && /^(?:---|\.\.\.)\s*$/.test(line));
    const body = lines.slice(start + 1, end);
    const firstKey = body.find((line) => /^[^\s#]/.test(line)) ?? '';
    if (end < 0 || !/^["']?\p{L}[^:*]*:/u.test(firstKey))
        return undefined;
    const source = body.join('\n');
    (0,limits/* enforceLimit */.y)('frontMatter', source.length, { path, line: start + 1 });
    checkNesting(source, { path, line: start + 1 });
    const lineCounter = new dist/* LineCounter */.HN();
    const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter };
    const { contents, errors } = (0,dist/* parseDocument */.Tp)(source, options);
    const lineAt = (offset) => start + 1 + lineCounter.linePos(offset).line;
    return { endLine: end + 1, data: errors.length > 0 ? undefined : toData(contents, lineAt) };
}
/** The YAML library recurses, and an overflow of the stack inside it can end the process. */
function checkNesting(source, place) {
    const parser = new dist/* Parser */.iX();
    for (const lexeme of new dist/* Lexer */.JG().lex(source)) {
        Array.from(parser.next(lexeme));
        (0,limits/* enforceLimit */.y)('nesting', parser.stack.length, place);
    }
}
function toData(node, lineAt) {
    if (!(0,dist/* isScalar */.jn)(node) && !(0,dist/* isSeq */.oP)(node) && !(0,dist/* isMap */.jh)(node))
        return { line: lineAt(0) };
    const line = lineAt(node.range?.[0] ?? 0);
    if ((0,dist/* isScalar */.jn)(node))
        return { line, text: typeof node.value === 'string' ? node.value : '' };
    if ((0,dist/* isSeq */.oP)(node))
        return { line, items: node.items.map((item) => toData(item, lineAt)) };
    const entries = node.items.map((pair) => {
        const key = toData(pair.key, lineAt);
        return [key.text ?? '', { ...toData(pair.value, lineAt), line: key.line }];
    });
    return { line, entries };
}

// EXTERNAL MODULE: ./node_modules/remark-parse/lib/index.js + 53 modules
var lib = __webpack_require__(31242);
// EXTERNAL MODULE: ./node_modules/unified/lib/index.js + 8 modules
var unified_lib = __webpack_require__(39337);
;// CONCATENATED MODULE: ./src/plan/markdown/parse.ts


/** Inline syntax is slow to parse and would turn `__tests__` into emphasis. */
const INLINE_CONSTRUCTS = [
    'attention',
    'autolink',
    'characterEscape',
    'characterReference',
    'codeText',
    'hardBreakEscape',
    'htmlText',
    'labelEnd',
    'labelStartImage',
    'labelStartLink',
];
/** These would hide fields that are merely indented, or that stand in a `<details>`. */
const HIDING_CONSTRUCTS = ['codeIndented', 'definition', 'htmlFlow'];
const CHECKBOX = /^\[([ xX~/>!?✓✔✅-])\](\\?\*(?!\*))?(?:\s+|$|(?=\d|T\d|\*\*))/;
const LAYOUT_TAG = /^<\/?(?:details|div|section|br|p)\b[^<>]*>$/i;
// remark without its serialiser, which would only add to the start-up time.
const parser = (0,unified_lib/* unified */.l)()
    .use(lib/* default */.A)
    .data('micromarkExtensions', [
    { disable: { null: [...INLINE_CONSTRUCTS, ...HIDING_CONSTRUCTS] } },
])
    .freeze();
/** Has remark find the blocks of a chunk, and takes their text from the source. */
function parseChunk(chunk) {
    return blocksOf(parser.parse(chunk.lines.join('\n')), chunk, { quotes: 0 });
}
function blocksOf(node, source, { quotes, marker }) {
    const start = node.position?.start ?? { line: 1, column: 1 };
    const line = source.line + start.line - 1;
    const indent = columnOf(source.lines[start.line - 1] ?? '', start.column, quotes);
    if (node.type === 'thematicBreak')
        return [{ kind: 'break', line }];
    if (node.type === 'code') {
        const language = node.lang?.toLowerCase();
        const end = node.position?.end.line ?? 0;
        const closed = end > start.line && /^[\s>]*(?:```|~~~)[`~]*\s*$/.test(source.lines[end - 1] ?? '');
        return [{ kind: 'code', language, text: node.value, line: line + 1, indent, closed }];
    }
    if (node.type === 'heading' || node.type === 'paragraph') {
        const text = textOf(node, source, quotes);
        // Several lines above a `---` are a paragraph above a rule, whatever Markdown makes of them.
        if (node.type === 'heading' && !text.includes('\n')) {
            return [{ kind: 'heading', level: node.depth, text, line }];
        }
        return text.trim() ? [toParagraph(text, line, marker ?? indent, marker !== undefined)] : [];
    }
    if (!('children' in node))
        return [];
    return node.children.flatMap((child, index) => blocksOf(child, source, {
        quotes: quotes + (node.type === 'blockquote' ? 1 : 0),
        marker: node.type === 'listItem' && index === 0 ? indent : undefined,
    }));
}
/** Where a node's first mark stands, with a tab as four columns and a quote's mark as none. */
function columnOf(text, column, quotes) {
    const mark = column - 1 + Math.max(0, text.slice(column - 1).search(/\S/));
    return Math.max(0, text.slice(0, mark).replaceAll('\t', '    ').length - 2 * quotes);
}
function textOf({ children }, { lines }, quotes) {
    const start = children[0]?.position?.start;
    const end = children.at(-1)?.position?.end;
    if (!start || !end)
        return '';
    const own = lines.slice(start.line - 1, end.line);
    return own
        .map((line, index) => {
        const cut = line.slice(index === 0 ? start.column - 1 : 0, index === own.length - 1 ? end.column - 1 : undefined);
        const text = (quotes > 0 ? cut.replace(/^[\s>]+/, '') : cut).trim();
        return LAYOUT_TAG.test(text) ? '' : text;
    })
        .join('\n');
}
function toParagraph(source, line, indent, bullet) {
    const box = bullet ? CHECKBOX.exec(source) : null;
    const text = source.slice(box?.[0].replace(/\n.*/s, '').length);
    const checkbox = box?.[1]?.replace(/[X✓✔✅]/, 'x');
    return {
        kind: 'paragraph',
        text,
        line,
        indent,
        bullet,
        checkbox,
        ...(box?.[2] && { starred: true }),
    };
}

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/plan/markdown/inline.ts
var inline = __webpack_require__(85628);
;// CONCATENATED MODULE: ./src/plan/markdown/prepare.ts



/** remark is superlinear, so it is given about this many lines at a time. */
const CHUNK_LINES = 60;
const MARKER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$))/y;
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;
const RULE = /^ *([-*_])(?: *\1){2,} *$/;
/** Checks the nesting, blanks HTML comments, and cuts the lines into chunks outside fences. */
function prepare(path, source, firstLine) {
    const lines = [...source];
    const starts = [0];
    const checkNesting = nestingGuard(path);
    const lastCommentEnd = lines.findLastIndex((line) => line.includes('-->'));
    let fence;
    let inList = false;
    for (let index = 0; index < lines.length; index++) {
        if (fence?.contained && /^[^\s>]/.test(lines[index] ?? ''))
            fence = undefined;
        if (fence) {
            checkNesting(lines[index] ?? '', firstLine + index, true);
            if (closes(fence, lines[index] ?? ''))
                fence = undefined;
            continue;
        }
        if (index <= lastCommentEnd)
            blankComments(lines, index);
        const line = lines[index] ?? '';
        refuseConflict(path, line, firstLine + index);
        const content = checkNesting(line, firstLine + index, false);
        if (content.length < line.trimStart().length)
            inList = true;
        else if (/^\S/.test(line))
            inList = false;
        const marker = FENCE.exec(content)?.[0];
        if (marker)
            fence = { marker, contained: inList };
        // A fence needs the item that holds it, and an underline needs its heading.
        const mayStart = !marker && !/^\s*[-=]+\s*$/.test(line);
        const length = index - (starts.at(-1) ?? 0);
        const wanted = length >= CHUNK_LINES * (/^\S/.test(line) ? 1 : 3);
        if (wanted && mayStart)
            starts.push(index);
    }
    return starts.map((start, index) => ({
        lines: lines.slice(start, starts[index + 1]),
        line: firstLine + start,
    }));
}
function closes({ marker }, line) {
    const content = line.replace(/^[\s>]+/, '').trimEnd();
    return content.startsWith(marker) && /^(?:`+|~+)$/.test(content);
}
/** Removes the comments that open on a line, keeping every other line where it is. */
function blankComments(lines, index) {
    const line = lines[index] ?? '';
    if (!line.includes('<!--'))
        return;
    const masked = (0,inline/* maskCode */.Q5)(line);
    let kept = '';
    let from = 0;
    for (let open = masked.indexOf('<!--'); open >= 0; open = masked.indexOf('<!--', from)) {
        const close = line.indexOf('-->', open + 2);
        // In the middle of a sentence, an opening that its line does not close is ordinary text.
        if (close < 0 && !/^[\s>*+-]*$/.test(kept + line.slice(from, open))) {
            if (!closesInParagraph(lines, index + 1))
                break;
        }
        kept += line.slice(from, open);
        from = close < 0 ? line.length : close + 3;
        if (close < 0)
            blankToCommentEnd(lines, index + 1);
    }
    lines[index] = kept + line.slice(from);
}
function closesInParagraph(lines, from) {
    const stop = lines.slice(from, from + 20).find((line) => !line.trim() || line.includes('-->'));
    return stop?.includes('-->') ?? false;
}
function blankToCommentEnd(lines, from) {
    let end = from;
    while (end < lines.length && !lines[end]?.includes('-->'))
        end++;
    const last = lines[end];
    if (last === undefined)
        return;
    lines.fill('', from, end);
    lines[end] = last.slice(last.indexOf('-->') + 3);
}
function refuseConflict(path, text, line) {
    if (!/^<{7}(?: |$)/.test(text))
        return;
    throw new input_error/* InputError */.dz('The file holds merge conflict markers, so it says two things at once.', {
        path,
        line,
        fix: 'Resolve the conflict, and remove the markers.',
    });
}
/** Follows lists and quotes from line to line; gives each line without its markers. */
function nestingGuard(path) {
    const open = [];
    let markers = 0;
    return (text, line, fenced) => {
        let end = 0;
        if (fenced) {
            // The parser walks the containers around a fence again on each of its lines.
            markers += Math.max(0, open.length - 2);
        }
        else if (text.length < 200 && RULE.test(text)) {
            return text.trimStart();
        }
        else {
            if (/^\S/.test(text))
                open.length = 0;
            for (MARKER.lastIndex = 0; MARKER.test(text); markers++) {
                end = MARKER.lastIndex;
                while ((open.at(-1) ?? 0) >= end)
                    open.pop();
                (0,limits/* enforceLimit */.y)('nesting', open.push(end), { path, line });
            }
        }
        (0,limits/* enforceLimit */.y)('markers', markers, { path, line });
        return text.slice(end).trimStart();
    };
}

;// CONCATENATED MODULE: ./src/plan/markdown/tables.ts

/**
 * Splits the tables out of a paragraph. Unlike GitHub, it keeps a pipe between backticks in its
 * cell, since cutting `a || true` short would change the command.
 */
function withTables(paragraph) {
    const lines = paragraph.text.split('\n');
    const header = lines.findIndex((_, index) => isDelimiter(lines[index + 1] ?? ''));
    if (header < 0)
        return [paragraph];
    const columns = cellsOf(lines[header] ?? '');
    const pipeless = lines.findIndex((line, index) => index > header && !line.includes('|'));
    const end = pipeless < 0 ? lines.length : pipeless;
    const before = lines.slice(0, header).join('\n');
    const after = lines.slice(end).join('\n');
    const first = paragraph.line + header;
    const rows = lines.slice(header + 2, end).map((text, row) => ({
        kind: 'row',
        cells: cellsOf(text),
        line: first + 2 + row,
        columns,
    }));
    return [
        ...(before ? [{ ...paragraph, text: before }] : []),
        { kind: 'row', cells: columns, line: first },
        ...rows,
        ...(after ? [{ ...paragraph, text: after, line: paragraph.line + end, bullet: false }] : []),
    ];
}
function isDelimiter(line) {
    return /^[|:\s-]+$/.test(line) && line.includes('|') && line.includes('-');
}
function cellsOf(row) {
    const cells = [];
    let from = 0;
    for (const { index } of (0,inline/* maskCode */.Q5)(row).matchAll(/(?<!\\)\|/g)) {
        if (index > 0)
            cells.push(row.slice(from, index));
        from = index + 1;
    }
    if (from < row.length)
        cells.push(row.slice(from));
    return cells.map((cell) => cell.replaceAll('\\|', '|').trim());
}

;// CONCATENATED MODULE: ./src/plan/markdown/source.ts






/** Throws an InputError past a limit. */
function readSource(path, text) {
    (0,limits/* enforceLimit */.y)('bytes', Buffer.byteLength(text), { path });
    const lines = withPlainSpaces(text).split(/\r\n?|\n/);
    (0,limits/* enforceLimit */.y)('lines', lines.length, { path });
    const frontMatter = readFrontMatter(path, lines);
    // Front matter that is no valid YAML stays in the body, where its lines still read as labels.
    if (frontMatter?.data)
        lines.fill('', 0, frontMatter.endLine);
    const parse = (part, firstLine = 1) => rejoined(prepare(path, part, firstLine).map(parseChunk)).flatMap((block) => block.kind === 'paragraph' ? withTables(block) : [block]);
    return { path, frontMatter: frontMatter?.data, lines, parse, open: readSource };
}
/** Text pasted from a chat or a word processor brings spaces and bullets of its own. */
function withPlainSpaces(text) {
    return text
        .replace(/[\u00a0\u202f]/g, ' ')
        .replace(/[\u200b\ufeff]/g, '')
        .replace(/^([ \t]*)[•◦▪][ \t]/gm, '$1- ');
}
/** Mends the paragraphs that a cut between two chunks fell in. */
function rejoined(chunks) {
    const blocks = [];
    let lastLine = 0;
    for (const chunk of chunks) {
        const [previous, first, last] = [blocks.at(-1), chunk[0], chunk.at(-1)];
        const continues = first?.kind === 'paragraph' && !first.bullet && first.line === lastLine + 1;
        lastLine = last ? (0,markdown_blocks/* lastLineOf */.S)(last) : lastLine;
        if (continues && previous?.kind === 'paragraph') {
            previous.text += `\n${first.text}`;
            chunk.shift();
        }
        for (const block of chunk)
            blocks.push(block);
    }
    return blocks;
}

// EXTERNAL MODULE: ./src/plan/recognise.ts + 1 modules
var recognise = __webpack_require__(52791);
;// CONCATENATED MODULE: ./src/plan/read-plan.ts







/** Undefined when the file is no plan; throws an InputError when it is ambiguous or past a limit. */
function readPlan(path, text, tree = (0,model_tree/* treeOf */.g)(new Map())) {
    const seen = (0,recognise/* recognise */.G)(path, text);
    const native = (byName) => (0,pantheon/* mayBeNative */._E)(path, text) ? (0,pantheon/* readNative */.AE)((0,markdown_document/* documentOf */.lM)(readSource(path, text)), byName) : undefined;
    const foreign = () => {
        const plan = seen?.format.read(readSource(path, text), tree);
        return seen && plan?.tasks.length ? { ...plan, format: seen.format.name } : undefined;
    };
    // The native format has the last word too, since it claims any PLAN.md that is left.
    const plan = (seen?.certain === false ? native(false) : undefined) ?? foreign() ?? native(true);
    if (plan)
        (0,limits/* enforcePathLimits */.u)(plan);
    return plan;
}
/** The `[DEVIATION]` entries of an execution summary. */
function readDeviations(path, text) {
    return /DEVIATION|DESVIO/i.test(text) ? (0,deviations/* deviationsOf */.Y)((0,markdown_document/* documentOf */.lM)(readSource(path, text))) : [];
}


/***/ })

};
