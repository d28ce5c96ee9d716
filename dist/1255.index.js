export const id = 1255;
export const ids = [1255];
export const modules = {

/***/ 6323:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ deviationsOf),
/* harmony export */   l: () => (/* binding */ readDeviations)
/* harmony export */ });
/* harmony import */ var _markdown_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(680);
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5628);
/* harmony import */ var _markdown_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7910);
/* harmony import */ var _values_blanks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6895);
/* harmony import */ var _values_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5510);





const MARKER = /^[\s*_`\\]*\[(?:DEVIATION|DESVIO)\\?\][*_`:\s–—-]*/i;
const NEXT_LABEL = /(?: [|—–-]|[,;])? (?=(?:\*\*)?(?:Unplanned files?|Reason|Impact)(?:\*\*)?:)/;
const LABELS = (0,_markdown_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .vocabulary */ .vP)({
    task: ['task(?: id)?', 'tarefa'],
    files: ['(?:unplanned |extra )?(?:file|path)s?', 'arquivos?(?: nao (?:planejad|previst)os?)?'],
    reason: ['reason', 'why', 'justification', 'motivo', 'razao', 'justificativa'],
    impact: ['impacto?'],
});
/** The `[DEVIATION]` entries of an execution summary. */
function readDeviations(path, text) {
    return /DEVIATION|DESVIO/i.test(text) ? deviationsOf((0,_markdown_document_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u0)(path, text)) : [];
}
function deviationsOf(document) {
    const entries = [];
    let values;
    let open;
    for (const { value, line, apart, heading } of linesOf(document)) {
        const marker = MARKER.exec(value)?.[0];
        if (marker !== undefined) {
            values = {};
            open = values.task = [];
            entries.push({ line, values });
        }
        else if (heading)
            values = undefined;
        if (!values)
            continue;
        const text = value.slice(marker?.length).replace(/^[-*] /, '');
        const label = (0,_markdown_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(text);
        const name = label && (0,_markdown_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(label.text, LABELS);
        if (name)
            open = values[name] ??= [];
        else if (apart && marker === undefined && open?.length)
            values = undefined;
        else if (label?.bold)
            open = undefined;
        const rest = name ? label.rest : text;
        if (values && rest !== '')
            open?.push({ value: rest, line });
    }
    return entries.map((entry) => toDeviation(document.path, entry.line, entry.values));
}
function toDeviation(source, line, values) {
    const filled = (lines = []) => lines.filter(({ value }) => !(0,_values_blanks_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlaceholder */ .wK)(value) && !(0,_values_blanks_js__WEBPACK_IMPORTED_MODULE_2__/* .saysNothing */ ._X)(value));
    const task = filled(values.task)[0]?.value;
    const reason = filled(values.reason).map(({ value }) => value);
    return {
        source,
        line,
        task: task && (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(task),
        files: (0,_values_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .w)(filled(values.files).map((file) => ({ ...file, text: file.value, indent: 0 }))),
        reason: reason.join(' ') || undefined,
    };
}
function linesOf({ blocks }) {
    return blocks.flatMap((block) => {
        if (block.kind === 'row' || block.kind === 'break') {
            return [{ value: '', line: block.line, apart: true, heading: true }];
        }
        const heading = block.kind === 'heading';
        const bullet = block.kind === 'paragraph' && block.bullet;
        return block.text.split('\n').flatMap((text, offset) => text.split(NEXT_LABEL).map((part, index) => ({
            value: part.trim(),
            line: block.line + offset,
            apart: offset + index === 0 && !bullet,
            heading: heading && index === 0,
        })));
    });
}


/***/ }),

/***/ 8079:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ enforcePathLimits),
/* harmony export */   y: () => (/* binding */ enforceLimit)
/* harmony export */ });
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8250);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7978);


const SPLIT = 'Split the plan into smaller ones.';
const SIMPLIFY = 'Name a folder, or write several simpler globs.';
/** What bounds the time that a plan can take: the most allowed, what an excess is, and its fix. */
const LIMITS = {
    bytes: [2 * 1024 * 1024, 'The file is larger than the limit of 2 MiB.', SPLIT],
    frontMatter: [64 * 1024, 'The front matter is larger than the limit of 64 KiB.', SPLIT],
    lines: [100_000, 'The file is past the limit of 100,000 lines.', SPLIT],
    markers: [100_000, 'The file is past the limit of 100,000 list markers.', SPLIT],
    tasks: [10_000, 'The plan is past the limit of 10,000 tasks.', SPLIT],
    paths: [20_000, 'The plan is past the limit of 20,000 paths.', SPLIT],
    globs: [500, 'The plan is past the limit of 500 different globs.', 'Name folders instead.'],
    nesting: [20, 'Lists or quotes are nested past the limit of 20 levels.', 'Flatten them.'],
    wildcards: [6, 'A glob is past the limit of 6 wildcards.', SIMPLIFY],
    wildcardsInName: [3, 'A name in a glob is past the limit of 3 wildcards.', SIMPLIFY],
};
function enforceLimit(name, amount, place) {
    const [most, message, fix] = LIMITS[name];
    if (amount > most)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(message, { ...place, fix });
}
/** Globs are matched by backtracking, whose time is a power of their wildcards. */
function enforcePathLimits(plan) {
    const paths = [...(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredPaths */ .$N)(plan), ...plan.deviations.flatMap(({ files }) => files)];
    enforceLimit('paths', paths.length, { path: plan.path });
    const globs = new Set(paths.map(({ value }) => value).filter((path) => path.includes('*')));
    enforceLimit('globs', globs.size, { path: plan.path });
    const wildcardsOf = (text) => text.match(/\*+/g)?.length ?? 0;
    for (const { value, line } of paths) {
        const place = { path: plan.path, line };
        enforceLimit('wildcards', wildcardsOf(value), place);
        for (const name of value.split('/'))
            enforceLimit('wildcardsInName', wildcardsOf(name), place);
    }
}


/***/ }),

/***/ 2471:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ lastLineOf),
/* harmony export */   n: () => (/* binding */ sectionAt)
/* harmony export */ });
function lastLineOf(block) {
    if (block.kind !== 'paragraph' && block.kind !== 'code')
        return block.line;
    return block.line + block.text.split('\n').length - (block.kind === 'code' ? 0 : 1);
}
/** The blocks under the heading at `index`, with those of its subsections. */
function sectionAt(blocks, index) {
    const heading = blocks[index];
    const level = heading?.kind === 'heading' ? heading.level : Infinity;
    let end = index + 1;
    for (; end < blocks.length; end++) {
        const block = blocks[end];
        if (block?.kind === 'heading' && block.level <= level)
            break;
    }
    return blocks.slice(index + 1, end);
}


/***/ }),

/***/ 680:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jv: () => (/* binding */ proseOf),
  v_: () => (/* binding */ readBlocks),
  u0: () => (/* binding */ readDocument),
  o$: () => (/* binding */ readSource),
  lc: () => (/* binding */ samplesOf)
});

// EXTERNAL MODULE: ./src/plan/markdown/blocks.ts
var markdown_blocks = __webpack_require__(2471);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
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
var lib = __webpack_require__(1242);
// EXTERNAL MODULE: ./node_modules/unified/lib/index.js + 8 modules
var unified_lib = __webpack_require__(9337);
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
function parseChunk({ lines, line }) {
    const openings = lines.map(openingOf);
    const tails = lines.map((text, index) => text.slice(openings[index]?.length));
    const tree = parser.parse(openings.join('\n'));
    return blocksOf(tree, { firstLine: line, openings, tails }, { quotes: 0 });
}
/** Nothing after its first letter changes what a line is, unless it is a heading or a fence. */
function openingOf(line) {
    const letter = line.search(/[a-z]/i);
    const opening = line.slice(0, letter + 1);
    return letter < 0 || /#|```|~~~/.test(opening) ? line : opening;
}
function blocksOf(node, source, { quotes, marker }) {
    const start = node.position?.start ?? { line: 1, column: 1 };
    const line = source.firstLine + start.line - 1;
    const indent = columnOf(source.openings[start.line - 1] ?? '', start.column, quotes);
    if (node.type === 'thematicBreak')
        return [{ kind: 'break', line }];
    if (node.type === 'code') {
        const language = node.lang?.toLowerCase();
        const text = codeOf(node, source);
        const end = node.position?.end.line ?? 0;
        const closed = end > start.line && /^[\s>]*(?:```|~~~)[`~]*\s*$/.test(source.openings[end - 1] ?? '');
        return [{ kind: 'code', language, text, line: line + 1, indent, closed }];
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
function codeOf({ value, position }, { tails }) {
    const first = position?.start.line ?? 0;
    if (position?.end.line === first)
        return '';
    return value
        .split('\n')
        .map((opening, offset) => (opening === '' ? '' : opening + (tails[first + offset] ?? '')))
        .join('\n');
}
function textOf({ children }, source, quotes) {
    const start = children[0]?.position?.start;
    const end = children.at(-1)?.position?.end;
    if (!start || !end)
        return '';
    return source.openings
        .slice(start.line - 1, end.line)
        .map((opening, offset) => {
        const line = start.line + offset;
        const own = opening.slice(offset === 0 ? start.column - 1 : 0, line === end.line ? end.column - 1 : undefined);
        const unquoted = quotes > 0 ? own.replace(/^[\s>]+/, '') : own;
        const text = (unquoted + (source.tails[line - 1] ?? '')).trim();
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
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/plan/markdown/inline.ts
var inline = __webpack_require__(5628);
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
    const masked = withoutCode(line);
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
function withoutCode(line) {
    let masked = '';
    for (const { start, end } of (0,inline/* codeSpans */.tE)(line)) {
        masked += line.slice(masked.length, start) + ' '.repeat(end - start);
    }
    return masked + line.slice(masked.length);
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
    const spans = (0,inline/* codeSpans */.tE)(row);
    const cells = [];
    let from = 0;
    let span = 0;
    for (const { index } of row.matchAll(/(?<!\\)\|/g)) {
        while ((spans[span]?.end ?? Infinity) <= index)
            span++;
        if ((spans[span]?.start ?? Infinity) < index)
            continue;
        if (index > 0)
            cells.push(row.slice(from, index));
        from = index + 1;
    }
    if (from < row.length)
        cells.push(row.slice(from));
    return cells.map((cell) => cell.replaceAll('\\|', '|').trim());
}

;// CONCATENATED MODULE: ./src/plan/markdown/document.ts






/** Throws an InputError past a limit. */
function readSource(path, text) {
    (0,limits/* enforceLimit */.y)('bytes', Buffer.byteLength(text), { path });
    const lines = withPlainSpaces(text).split(/\r\n?|\n/);
    (0,limits/* enforceLimit */.y)('lines', lines.length, { path });
    const frontMatter = readFrontMatter(path, lines);
    // Front matter that is no valid YAML stays in the body, where its lines still read as labels.
    if (frontMatter?.data)
        lines.fill('', 0, frontMatter.endLine);
    return { path, frontMatter: frontMatter?.data, lines };
}
/** Parses Markdown in linear time; throws an InputError past a limit. */
function readDocument(path, text) {
    const { frontMatter, lines } = readSource(path, text);
    return { path, frontMatter, blocks: readBlocks(path, lines) };
}
/** Parses some lines by themselves, so that a fence left open before them hides nothing. */
function readBlocks(path, lines, firstLine = 1) {
    return rejoined(prepare(path, lines, firstLine).map(parseChunk)).flatMap((block) => block.kind === 'paragraph' ? withTables(block) : [block]);
}
function proseOf({ frontMatter, blocks }) {
    const body = blocks.flatMap((block) => {
        if (block.kind === 'row')
            return block.cells.map((value) => ({ value, line: block.line }));
        if (block.kind === 'code' || block.kind === 'break')
            return [];
        return [{ value: block.text, line: block.line }];
    });
    return [...(frontMatter ? scalarsOf(frontMatter, '') : []), ...body];
}
function samplesOf({ blocks }) {
    return blocks
        .filter((block) => block.kind === 'code')
        .map(({ language, text, line }) => ({ language, code: text, line }));
}
function scalarsOf({ text, items = [], entries = [], line }, prefix) {
    if (text !== undefined)
        return [{ value: prefix + text, line }];
    return [
        ...items.flatMap((item) => scalarsOf(item, prefix)),
        ...entries.flatMap(([key, value]) => scalarsOf(value, `${prefix}${key.slice(0, 40)}: `)),
    ];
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


/***/ }),

/***/ 7910:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   vP: () => (/* binding */ vocabulary)
/* harmony export */ });
/* harmony import */ var _inline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5628);

const ICON = String.raw `(?:[\u2000-\u2bff\ud800-\uffff]{1,12} ?)?`;
const COLON = '[:：]';
const BOLD_LABEL = new RegExp(String.raw `^${ICON}(\*{1,3}|_{1,3}|<b>|<strong>)(?![*_\s])([^*:：\n]{1,60}?)(${COLON} ?)?` +
    String.raw `(?:\1|</b>|</strong>)(?<separator>(?: \([^()]{1,40}\))? ?${COLON}| [-–—=](?= ))?`);
const BOLD_LINE = new RegExp(String.raw `^\*\*([^*:：]{1,60})${COLON}([^*]+)\*\*$`);
const PLAIN_LABEL = new RegExp(String.raw `^(\`?)([^:：\`*]{1,60})\1${COLON}(?!//|:)`);
function vocabulary(spellings) {
    return Object.entries(spellings).map(([name, patterns]) => [
        name,
        new RegExp(`^(?:${patterns.join('|')})$`),
    ]);
}
/** The field that a label names, whatever its case, accents, numbering or remark in brackets. */
function nameOf(label, words) {
    if (label.length > 80)
        return undefined;
    const key = (0,_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(label.replace(/ \([^()]*\)/, '')).replace(/^(?:\d+ )+|(?: \d+)+$/g, '');
    return words.find(([, pattern]) => pattern.test(key))?.[0];
}
/** The label that opens a line: `**Type:** x`, `**Type**: x`, `**Type** x` or `Type: x`. */
function labelOf(line) {
    const bold = BOLD_LABEL.exec(line);
    if (bold) {
        const rest = line.slice(bold[0].length).trim();
        // Without a colon, "**Type** checks pass" is a sentence and "**Type** feature" may be too.
        const separated = bold[3] !== undefined || bold.groups?.separator !== undefined;
        if (separated || !/^[a-zà-ÿ]+ [a-zà-ÿ]/.test(rest)) {
            return { text: bold[2] ?? '', bold: true, rest };
        }
    }
    const whole = BOLD_LINE.exec(line);
    if (whole)
        return { text: whole[1] ?? '', bold: true, rest: (whole[2] ?? '').trim() };
    const simple = PLAIN_LABEL.exec(line);
    if (!simple)
        return undefined;
    return { text: simple[2] ?? '', bold: false, rest: line.slice(simple[0].length).trim() };
}


/***/ }),

/***/ 1255:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ readPlan)
});

// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/plan/locations.ts
var locations = __webpack_require__(6447);
// EXTERNAL MODULE: ./src/plan/markdown/fences.ts
var fences = __webpack_require__(1519);
// EXTERNAL MODULE: ./src/plan/markdown/inline.ts
var inline = __webpack_require__(5628);
// EXTERNAL MODULE: ./src/plan/markdown/labels.ts
var labels = __webpack_require__(7910);
;// CONCATENATED MODULE: ./src/plan/markdown/fields.ts


const NEXT_BOLD_LABEL = /(?<=\S)(?: [|·•—–-]|[,;])? (?=\*\*[^*:]{1,40}(?::\*\*|\*\*:))/g;
const LINE_BREAK = /<br ?\/?>|<\/?(?:li|ul|ol)>/i;
/** The labelled values among some blocks, in any of the ways that people lay them out. */
function fieldsOf(blocks, words) {
    const reading = { words, fields: [] };
    for (const block of blocks) {
        if (block.kind === 'heading')
            readHeading(reading, block);
        else if (block.kind === 'paragraph')
            readParagraph(reading, block);
        else if (block.kind === 'row')
            readRow(reading, block);
        else if (block.kind === 'break')
            reading.open = undefined;
        else if (reading.open && (block.indent >= reading.open.indent || isEmpty(reading.open))) {
            const { text, line, indent, language } = block;
            if (text.trim()) {
                reading.open.field?.entries.push({ text, line, indent, fence: { language } });
            }
        }
    }
    return reading.fields;
}
/** The fields of a table's row whose columns are labels. */
function fieldsOfRow({ cells, columns = [], line }, words) {
    return cells.slice(0, 30).flatMap((cell, index) => {
        const label = columns[index] ?? '';
        const name = (0,labels/* nameOf */.Vb)(label, words);
        return name ? [{ name, label, line, entries: entriesOfCell(cell, line) }] : [];
    });
}
function fieldsOfData(data, words) {
    return (data?.entries ?? []).flatMap(([label, value]) => {
        const name = (0,labels/* nameOf */.Vb)(label, words);
        if (!name)
            return [];
        const values = value.items?.length === 0 ? [{ ...value, text: '[]' }] : (value.items ?? [value]);
        const entries = values
            .map(({ text = '', line }) => ({ text: text.trim(), line, indent: 0 }))
            .filter(({ text }) => text !== '');
        return [{ name, label, line: value.line, entries }];
    });
}
function start(reading, { text, rest }, line, place) {
    const name = (0,labels/* nameOf */.Vb)(text, reading.words);
    const field = name && { name, label: text, line, entries: entriesOfCell(rest, line) };
    if (field)
        reading.fields.push(field);
    reading.open = { ...place, field };
}
function readHeading(reading, { text, line }) {
    const label = (0,labels/* labelOf */.Wy)(text) ?? { text, rest: '' };
    start(reading, label, line, { style: label.rest ? 'bold' : 'heading', bullet: false, indent: 0 });
}
function readParagraph(reading, block) {
    const { indent } = block;
    let entry;
    block.text.split('\n').forEach((source, offset) => {
        const line = block.line + offset;
        const bullet = block.bullet && offset === 0;
        for (const text of atBoldLabels(source, reading.words)) {
            const label = (0,labels/* labelOf */.Wy)(text);
            if (label && startsField(reading, label, { ...block, bullet }, offset > 0)) {
                const style = label.bold ? 'bold' : 'plain';
                start(reading, label, line, { style, bullet: block.bullet, indent });
                entry = reading.open?.field?.entries.at(-1);
            }
            else if (entry) {
                entry.text += `\n${text}`;
            }
            else if (reading.open && (offset > 0 || belongsTo(reading.open, block))) {
                entry = { text, line, indent };
                reading.open.field?.entries.push(entry);
            }
            else {
                reading.open = undefined;
            }
        }
    });
}
/** Cuts a line that holds several fields, such as `**ID:** T1 | **Type:** code`. */
function atBoldLabels(line, words) {
    const parts = [];
    let from = 0;
    const spans = (0,inline/* codeSpans */.tE)(line).toReversed();
    for (const gap of line.matchAll(NEXT_BOLD_LABEL)) {
        const next = gap.index + gap[0].length;
        while ((spans.at(-1)?.end ?? Infinity) <= next)
            spans.pop();
        if ((spans.at(-1)?.start ?? Infinity) < next)
            continue;
        if (!(0,labels/* nameOf */.Vb)((0,labels/* labelOf */.Wy)(line.slice(next, next + 80))?.text ?? '', words))
            continue;
        parts.push(line.slice(from, gap.index));
        from = next;
    }
    return [...parts, line.slice(from)].filter((part) => part !== '');
}
/** Tells a field's label from words such as "Status: 404" in another field's value. */
function startsField({ open, words }, label, block, continues) {
    const known = (0,labels/* nameOf */.Vb)(label.text, words) !== undefined;
    if (!open?.field)
        return known;
    if (continues) {
        if (known)
            return label.bold || open.style === 'plain' || isOneWord(open);
        return !isEmpty(open) && (label.bold || isOneWord(open)) && block.indent <= open.indent;
    }
    if (block.indent > open.indent)
        return known && isOneWord(open);
    const listedUnder = open.style === 'heading' || (block.bullet && !open.bullet);
    if (listedUnder)
        return known && (label.bold || open.style === 'plain' || isOneWord(open));
    return known || label.bold || !isEmpty(open);
}
function belongsTo(open, block) {
    if (open.style === 'heading' || block.indent > open.indent || isEmpty(open))
        return true;
    if (!block.bullet || block.indent < open.indent)
        return false;
    // Bullets that should have been indented under their label.
    return !open.bullet || open.field?.entries[0]?.indent === block.indent;
}
function isEmpty({ field }) {
    return field?.entries.length === 0;
}
/** A value such as an id or a status, which nothing can be nested in. */
function isOneWord({ field }) {
    const [first, second] = field?.entries ?? [];
    return first?.indent === -1 && !second && /^\S{1,60}$/.test(first.text);
}
function readRow(reading, row) {
    const { cells, columns, line } = row;
    const { words, fields, open } = reading;
    const labelled = (columns ?? cells).slice(0, 30).filter((cell) => (0,labels/* nameOf */.Vb)(cell, words));
    const [label = '', ...values] = cells;
    const name = (0,labels/* nameOf */.Vb)(label, words);
    const underLabel = open?.field && (isEmpty(open) || open.field.entries[0]?.indent === 0);
    if (labelled.length > 1) {
        const own = fieldsOfRow(row, words);
        // Under "Risks", a table's own ID and Description columns are not the task's.
        const nested = underLabel && own.some((field) => field.name === open.field?.name);
        const from = nested ? own.findIndex((field) => field.name === open.field?.name) : 0;
        fields.push(...own.slice(from));
    }
    else if (underLabel && !(name && isEmpty(open))) {
        if (columns)
            open.field?.entries.push({ text: cells.join(' — '), line, indent: 0 });
    }
    else if (name) {
        fields.push({ name, label, line, entries: entriesOfCell(values.join(' | '), line) });
        reading.open = undefined;
    }
    else if (label === '' && columns) {
        fields.at(-1)?.entries.push(...entriesOfCell(values.join(' | '), line).slice(0, 1000));
    }
}
function entriesOfCell(cell, line) {
    const parts = /`[^`]*<[^`]*`/.test(cell) && !/`\s?<br/i.test(cell) ? [cell] : cell.split(LINE_BREAK);
    return parts
        .map((part) => part
        .trim()
        .replace(/^(?:[-*•]|\d\.) (?:\[[ x]\] )?/, '')
        .replace(/ \\$/, ''))
        .filter((text) => text !== '')
        .map((text) => ({ text, line, indent: -1 }));
}

// EXTERNAL MODULE: ./src/plan/values/blanks.ts
var values_blanks = __webpack_require__(6895);
;// CONCATENATED MODULE: ./src/plan/values/commands.ts


const SHELL_LANGUAGE = /^(?:(?:ba|z|da)?sh|shell\S*|console|terminal|powershell|pwsh|ps1?|cmd|bat)$/;
const PROMPT = /^\s*(?:\$|PS[^>\n]{0,80}>) /;
const OPEN_FENCE = /^`{3,}\w*\n([^`]*)`*$/;
const LEAD_IN = /(?:^|:|\b(?:run|execute|use|with|via|rode|rodar|executar|com))[\s*_]*$/i;
const SEQUENCE = /^[\s,;+]*(?:(?:and|then|e|depois|followed by|run)\s+){0,3}$/i;
const RUN = /\b(?:run|execute|then|rode|depois)[:,]? $/i;
const ALTERNATIVE = /\b(?:or|ou|else|otherwise|use|with|and)[:,]? $/i;
const FORBIDDEN = /(?:\b(?:never|not|avoid|instead of|não|nunca)|n't)(?: \w+)? $/i;
const POWERSHELL = /^(?:powershell|pwsh|ps1?)$/;
/** After a word, a bracket opens no subshell, and a long dash is no option. */
const CLOSING_REMARK = /(?<=[\w/"'.*~^])(?: \(\p{L}[^()"|&$]{2,100}\)\.?| [—–] [^"|&]{2,200})$/u;
const OPERATOR = /^\s*(&&|\|\|?)\s*$/;
const EXPECTATION = /^[*_]*(?:expect|output|result|should|note|esperad|sa[ií]da|resultado)/i;
/**
 * The commands in a field: its fences and inline code, without the remarks around them. A field
 * with neither is taken whole, so that a condition can tell a bare command from prose.
 */
function commandsOf(entries, { alternatives = false } = {}) {
    const marked = [];
    let inExpectation = false;
    for (const { text, line, fence } of entries) {
        const language = fence?.language;
        if (!fence)
            inExpectation = marked.length > 0 && EXPECTATION.test(text);
        const isScript = language !== undefined && SHELL_LANGUAGE.test(language);
        if (!isScript && (inExpectation || (language && marked.length > 0)))
            continue;
        const script = fence ? text : OPEN_FENCE.exec(text)?.[1];
        const commands = script === undefined
            ? inlineCommands(text, alternatives)
            : [forShell(withoutPrompts(script), language)];
        for (const value of commands)
            marked.push({ value, line });
    }
    if (marked.length > 0)
        return marked;
    return entries
        .filter(({ text }, index) => index === 0 || !EXPECTATION.test(text))
        .map(({ text, line }) => ({ value: bareCommand(text), line }));
}
function inlineCommands(text, alternatives) {
    if ((0,values_blanks/* opensWithNothing */.dH)(text))
        return [];
    const commands = [];
    let previous = { end: 0, taken: false };
    for (const span of (0,inline/* codeSpans */.tE)(text)) {
        const gap = text.slice(previous.end, span.start).slice(-200);
        const command = span.code.replace(PROMPT, '');
        const operator = previous.taken ? OPERATOR.exec(gap)?.[1] : undefined;
        const isAnother = (previous.taken && follows(gap)) ||
            (command.includes(' ') && (RUN.test(gap) || (alternatives && ALTERNATIVE.test(gap))));
        const taken = operator !== undefined ||
            (!FORBIDDEN.test(gap) && (commands.length === 0 ? opens(gap, span, text) : isAnother));
        if (taken)
            commands.push(operator ? `${commands.pop()} ${operator} ${command}` : command);
        previous = { end: span.end, taken };
    }
    return commands;
}
/** Commands run in bash unless they begin with another shell's name. */
function forShell(script, language = '') {
    const isBare = POWERSHELL.test(language) && !/^(?:powershell|pwsh)\b/i.test(script);
    return isBare && /\$|\b[A-Z][a-z]+-[A-Z]/.test(script)
        ? `pwsh -NoProfile -Command ${script}`
        : script;
}
/** In "Delete `a.ts` by hand" and "test `wc -l < a` -gt 1", the code is not the command. */
function opens(before, { code, end }, text) {
    const isSubstitution = /[="[]\s?$/.test(before) || /^ -\w/.test(text.slice(end, end + 3));
    return LEAD_IN.test(before) || (code.includes(' ') && !isSubstitution);
}
function follows(gap) {
    return SEQUENCE.test(gap.replace(/\([^()]*\)/, ''));
}
/** Of a terminal transcript, only what was typed. */
function withoutPrompts(script) {
    const lines = script.trim().split('\n');
    if (!PROMPT.test(lines[0] ?? ''))
        return script.trim();
    return lines
        .filter((line, index) => PROMPT.test(line) || lines[index - 1]?.endsWith('\\'))
        .map((line) => line.replace(PROMPT, ''))
        .join('\n');
}
function bareCommand(text) {
    if ((0,values_blanks/* opensWithNothing */.dH)(text))
        return (0,inline/* plain */.pj)((0,inline/* oneLine */.TN)(text));
    const command = (0,inline/* oneLine */.TN)(text.replaceAll('\\\n', ''));
    return command.replaceAll('\\_', '_').replace(PROMPT, '').replace(CLOSING_REMARK, '');
}

// EXTERNAL MODULE: ./src/plan/values/mentions.ts
var mentions = __webpack_require__(8107);
// EXTERNAL MODULE: ./src/plan/values/paths.ts
var values_paths = __webpack_require__(5510);
// EXTERNAL MODULE: ./src/shell/prose.ts
var prose = __webpack_require__(1409);
;// CONCATENATED MODULE: ./src/plan/values/expectations.ts
const any = (...patterns) => new RegExp(patterns.join('|'), 'gi');
const TROUBLE = '(?:fail\\w*|errors?|warnings?|regressions?)';
/** "0 failed" and "no type errors" describe a pass. */
const NO_TROUBLE = any(String.raw `\b(?:0|no|zero|without|none|not|never)(?: [\w/-]+){0,3} ${TROUBLE}(?:(?:,| or| and|/) ?${TROUBLE})?`, String.raw `\b${TROUBLE}[:=]? ?0\b`, String.raw `\b(?:errors?|failure)[ -](?:free|handling|cases?|paths?|messages?)`, String.raw `\bif\b[^.\n]{0,200}`, String.raw `\bfix (?:any|all)\b[^.\n]{0,200}`, '[无没]有?\\S{0,4}(?:错误|失败|报错)');
const FAILS = any(String.raw `\bfail(?:s|ed|ing|ures?)?\b|\bred\b|\bnon-?zero\b|\bexits?(?: with)?(?: code| status)?:? \`?[1-9]`, String.raw `\bfalh|\bfall[ao]|失[败敗]|报错|실패|пада|упад|ошибк`);
const COMPLAINS = any(String.raw `errors?\b|exception\b|\bcannot\b|\bnot (?:found|defined|compile)|\bundefined\b|\bdoes not exist`);
const PASSES = any(String.raw `\bpass(?:es|ed|ing|a|am)?\b|\bgreen\b|\bsucce|\bclean(?:ly)?\b|\bok\b|\bcompiles\b`, String.raw `\bexits?(?: with)?(?: code| status)?:? \`?0|通过|成功|통과`);
const NOTHING = any(String.raw `\b(?:no|zero|none|nothing|not|empty|gone|absent|removed|deleted|without|only|nenhum\w?)\b`, String.raw `(?<![\w.])(?<!exits? |code )0(?![\w]|\.\d)|n't\b|[无没空]`);
const says = (pattern, text) => text.search(pattern) >= 0;
/** What a plan expects of a command, from its `expected` result, else from the words `around` it. */
function expectationOf(expected, around) {
    const [stated, context] = [expected.slice(0, 2000), around.slice(0, 2000)];
    const expects = outcomeOf(stated, true) ?? outcomeOf(context, false);
    return {
        expects: expects === 'failure' || !stated.trim() ? expects : (outcomeOf(stated, true) ?? 'output'),
        expectsNothing: speaksOfNothing(`${stated}\n${context}`),
    };
}
function speaksOfNothing(text) {
    return says(NOTHING, text);
}
function outcomeOf(text, isStated) {
    const rest = text.replace(NO_TROUBLE, '');
    // "Expected: PASS, where it failed before" is a pass, and "3 pass, 2 fail" is not.
    if (isStated && /^\W*PASS\b/.test(rest) && !/\bFAIL/.test(rest))
        return 'success';
    if (says(FAILS, rest) || (isStated && says(COMPLAINS, rest)))
        return 'failure';
    const deniesTrouble = /\b(?:0|no|zero|without) [\w ]{0,30}(?:fail|error)/i.test(text);
    return deniesTrouble || says(PASSES, rest) ? 'success' : undefined;
}

;// CONCATENATED MODULE: ./src/plan/formats/common/steps.ts




const STEP = /^[*_]{0,2}(?:step|passo|paso|шаг|步骤|ステップ) ?\d/i;
const EXPECTED_WORD = String.raw `Expect(?:ed)?\b[\w ()]{0,30}|Esperado|Ожида\S{1,8}|[预期][期望]\S{0,2}|期待\S{0,2}`;
const EXPECTED = new RegExp(String.raw `[*_]{0,2}(?:${EXPECTED_WORD})[*_]{0,2}[:：][*_]{0,2}`);
const RUN_LABEL = /^[*_]{0,2}(?:Run|Verify|Verification|Rodar|Ejecutar|运行|执行|実行)[*_]{0,2}[:：][*_ ]{0,4}/;
const SAYS_RUN = /\b(?:(?:re-?)?run|verify|verification|confirm|commit)\b|运行|验证|実行/i;
const SAYS_WRITE = /\b(?:create|write|add|replace|append|insert|contents?|example)\b/i;
const REMARK = /^(?:(?:--|[-=]>|[—→]) |[A-Z][a-z]+ [a-z])/;
const CODE_AS_STEP = /^`[^`]+`(?:$| (?:is )?(?:clean|green|passes|succeeds)\b)/;
const FORBIDS = /(?:\bnot|\bnever|n't|\bif\b[^.]*|\bor)(?: \w+)? $/i;
function opensStep(text) {
    return STEP.test(text);
}
/**
 * The commands that some prose asks to run, each with what it expects. `verifying` says that the
 * blocks are a verification, so a command in them needs no "Run:".
 */
function stepsIn(blocks, verifying = false) {
    const steps = [];
    const parts = blocks.flatMap(partsOf);
    let title = '';
    for (const [index, part] of parts.entries()) {
        const [before, after] = [parts[index - 1], parts[index + 1]];
        const last = steps.at(-1);
        if (part.kind === 'title')
            title = part.value;
        if (part.kind === 'expected' || isShownOutput(part, before)) {
            last?.expected.push({ value: textOf(part), line: part.line });
            continue;
        }
        const commands = part.kind === 'code'
            ? scriptIn(part, verifying || after?.kind === 'expected' || announces(before))
            : steps_inlineCommands(part, verifying || after?.kind === 'expected');
        const own = part.kind === 'code' ? commentsOf(part.text) : withoutCommands(part, commands);
        const lead = part.kind === 'code' && before?.kind === 'text' ? before.value : '';
        const continues = last && last.expected.length === 0 && part.kind !== 'title';
        if (continues && commands.length === 0)
            last.words.push(verifying ? own : '');
        // One "Expected:" may follow several commands.
        else if (continues && !verifying)
            merge(last, commands, [title, lead, own]);
        else
            steps.push({ commands, words: [title, lead, own], expected: [] });
    }
    const run = steps.filter(({ commands }) => commands.length > 0);
    return {
        checks: run.flatMap(({ commands, words, expected }) => {
            const said = expectationOf(expected.map(({ value }) => value).join('\n'), words.join('\n'));
            return commands.map((command) => ({ ...command, ...said }));
        }),
        expected: run.flatMap(({ expected }) => expected.slice(0, 1)).filter(({ value }) => value),
    };
}
function merge(step, commands, words) {
    for (const command of commands)
        step.commands.push(command);
    step.words.push(...words);
}
function textOf(part) {
    return part.kind === 'code' ? part.text : (0,inline/* oneLine */.TN)(part.value);
}
/** Cuts a paragraph before each "Run:" and "Expected:". */
function partsOf(block) {
    if (block.kind === 'code')
        return [block];
    if (block.kind === 'row' || block.kind === 'break')
        return [];
    const isTitle = block.kind === 'heading' || block.checkbox !== undefined || opensStep(block.text);
    const parts = [];
    for (const [offset, text] of block.text.split('\n').entries()) {
        const line = block.line + offset;
        const label = EXPECTED.exec(text);
        const opening = text.slice(0, label?.index);
        const last = parts.at(-1);
        if (!label && isRemarkOn(last, { value: text, line })) {
            parts.push({ kind: 'expected', value: text, line });
        }
        else if (last && !RUN_LABEL.test(text) && !(0,prose/* opensWithProgram */.sc)(text)) {
            last.value += `\n${opening}`;
        }
        else if (opening.trim()) {
            parts.push({ kind: isTitle && !last ? 'title' : 'text', value: opening, line });
        }
        if (label) {
            parts.push({ kind: 'expected', value: text.slice(label.index + label[0].length), line });
        }
    }
    return parts;
}
/** The line under a bare command may say what it shows, which a shell would take for a command. */
function isRemarkOn(above, { value, line }) {
    if (above?.kind !== 'text' || above.line !== line - 1)
        return false;
    return (0,prose/* opensWithProgram */.sc)(above.value) && !/<<|\\$/.test(above.value) && REMARK.test(value);
}
function isShownOutput(part, before) {
    if (part.kind !== 'code' || before === undefined || before.kind === 'code')
        return false;
    const text = before.value.trim();
    if (before.kind === 'expected')
        return text === '' || text.endsWith(':');
    return /\b(?:outputs?|prints?|shows?|see|returns?):$/i.test(text.slice(-40));
}
function announces(part) {
    if (!part || part.kind === 'code' || part.kind === 'expected')
        return false;
    return SAYS_RUN.test(part.value) && !SAYS_WRITE.test(part.value);
}
function scriptIn({ language, text, line }, isAnnounced) {
    const script = withoutPrompts(text);
    const first = script.split('\n').find((each) => /^\s*[^\s#]/.test(each)) ?? '';
    const isScript = language ? SHELL_LANGUAGE.test(language) : (0,prose/* opensWithProgram */.sc)(first.trim());
    if (!isAnnounced || !isScript || !first || script.startsWith('#!'))
        return [];
    return [{ value: forShell(script, language), line }];
}
function steps_inlineCommands({ kind, value: text, line }, isAnnounced) {
    const label = RUN_LABEL.exec(text)?.[0];
    const bare = text.slice(label?.length).trim();
    if ((label || isAnnounced) && (0,prose/* opensWithProgram */.sc)(bare) && !bare.includes('`')) {
        return [{ value: bare, line, ...((0,prose/* runsIntoWords */.uT)(bare) && { inWords: true }) }];
    }
    const asksToRun = SAYS_RUN.exec(text)?.index ?? Infinity;
    const isWholeStep = kind === 'title' && CODE_AS_STEP.test(text);
    return (0,inline/* codeSpans */.tE)(text)
        .filter(({ code, start }) => {
        if (start === label?.length && /^\W*Run/.test(label))
            return true;
        const isForbidden = FORBIDS.test(text.slice(Math.max(0, start - 80), start));
        return ((isAnnounced || (isWholeStep && start === 0) || asksToRun < start) &&
            (0,prose/* opensWithProgram */.sc)(code) &&
            code !== 'true' &&
            !isForbidden);
    })
        .map(({ code }) => ({ value: withoutPrompts(code), line }));
}
function withoutCommands({ value }, commands) {
    return commands.slice(0, 20).reduce((text, command) => text.replace(command.value, ''), value);
}
function commentsOf(script) {
    return (script.match(/(?:^| )# .*/gm) ?? []).join('\n');
}
/** Only the last expectation of a command describes finished work. */
function asLastExpected(checksOfTasks) {
    const last = new Map(checksOfTasks.flat().map((check) => [check.value, check.expects]));
    return checksOfTasks.map((checks) => checks.map((check) => last.get(check.value) === 'failure' ? { ...check, expects: 'failure' } : check));
}

;// CONCATENATED MODULE: ./src/plan/formats/common/fields.ts








const CHANGED = '(?:creat|modif|chang|edit|updat|delet|remov|touch|affect|add|new)\\w*';
const LABELS = (0,labels/* vocabulary */.vP)({
    files: [
        `(?:${CHANGED} |target |test )?files?(?: to)?(?: ${CHANGED}){0,2}`,
        'create|modify',
        'arquivos?|archivos?|fichiers?|dateien|фаилы|(?:涉及|修改)?文件|(?:対象)?ファイル',
    ],
    inputs: ['files? to (?:read|inspect|review)', 'read(?: first)?', 'leverage', 'references?'],
    criteria: ['ac', 'acceptance(?: criteria)?', 'done(?: when)?', 'success criteria'],
    dependencies: ['depends(?: on)?', 'dependenc(?:y|ies)', 'blocked by'],
    rollback: ['roll ?back(?: command)?'],
    risks: ['risks?'],
    mitigation: ['mitigations?'],
});
const UNCHANGED = /^[\s*_]*(?:verify|read|inspect|review|reference|check|keep|no changes?|do not)\b[^:`]{0,30}:/i;
const CREATED = /^[\s*_]*(?:create|new)\b/i;
const INPUT_LINE = /^[\s*_]*(?:leverage|read(?: first)?|references?|prompt)[*_]*:/i;
const PLACE_IN_FILE = /(?<=\.\w{1,10})[:#].*$/;
const UNKNOWN_PART = /<[\w -]{1,30}>|[{[](?:timestamp|date)[}\]]|YYYY[MDHS_-]{0,14}[MDS]|X{3,14}|N{3,14}/g;
const FILE_SHAPED = /^(?!.*\(\)$)(?:[^\s=]*[/.][^=]*|[A-Z]\w*file|[A-Z]{4,})$/;
function labelledIn(blocks) {
    const fields = fieldsOf(blocks.flatMap(apartFromSteps), LABELS);
    const named = (name) => fields.filter((field) => field.name === name);
    const list = (name) => {
        const entries = named(name).flatMap((field) => field.entries.filter(({ fence }) => !fence));
        return listOf(entries.map(({ text, line }) => ({ value: (0,inline/* oneLine */.TN)(text), line })));
    };
    const files = named('files').filter(({ entries }) => entries.some(({ fence }) => !fence));
    const listed = files.map(({ entries }) => entries.filter(({ fence }) => !fence));
    const [rollback] = commandsOf(named('rollback')[0]?.entries ?? [], { alternatives: true });
    return {
        files: files[0] && { line: files[0].line, items: listed.flatMap(changedPathsOf) },
        creates: changedPathsOf(listed.flat().filter(({ text }) => CREATED.test(text))).map(({ value }) => value),
        criteria: list('criteria'),
        dependsOn: list('dependencies')?.items ?? [],
        rollback,
        risks: list('risks'),
        mitigation: list('mitigation'),
    };
}
/** A step that follows a list of files is not another file. */
function apartFromSteps(block) {
    if (block.kind !== 'paragraph')
        return [block];
    if (opensStep(block.text))
        return [{ kind: 'break', line: block.line }];
    // Kiro sets a whole line in italics.
    return [{ ...block, text: block.text.replace(/^_([^_].*)_$/, '$1') }];
}
function changedPathsOf(entries) {
    return (0,values_paths/* pathsOf */.w)(entries.filter(({ text }) => !UNCHANGED.test(text)))
        .filter(({ value }) => FILE_SHAPED.test(value) && !(0,values_blanks/* isPlaceholder */.wK)(value))
        .map(({ value, line }) => ({ value: asPattern(value.replace(PLACE_IN_FILE, '')), line }));
}
/** A migration's name is not known until it is generated. */
function asPattern(path) {
    const pattern = path.replace(UNKNOWN_PART, '*');
    return pattern.split('*').length > 3 || !/[^*./]/.test(pattern) ? path : pattern;
}
/** The paths in the prose of some blocks, each once. */
function mentionsIn(blocks) {
    return distinct(blocks.flatMap((block) => {
        const { line } = block;
        if (block.kind === 'code' || block.kind === 'break')
            return [];
        const text = block.kind === 'row' ? block.cells.join(' ') : block.text;
        return INPUT_LINE.test(text) ? [] : (0,mentions/* pathsMentionedIn */.Ng)(text).map((value) => ({ value, line }));
    }));
}
function distinct(items) {
    const seen = new Set();
    return items.filter(({ value }) => !seen.has(value) && seen.add(value));
}
/** Undefined for no items, as for a field that is absent. */
function listOf(items) {
    return items[0] && { line: items[0].line, items };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/plan/deviations.ts
var deviations = __webpack_require__(6323);
// EXTERNAL MODULE: ./src/plan/markdown/blocks.ts
var markdown_blocks = __webpack_require__(2471);
// EXTERNAL MODULE: ./src/plan/markdown/document.ts + 4 modules
var markdown_document = __webpack_require__(680);
;// CONCATENATED MODULE: ./src/plan/values/placeholders.ts

/** With its question, or as a field's whole value; a bare mention only speaks of such markers. */
const OPEN_QUESTION = /\[NEEDS CLARIFICATION ?[:—–-][^\]\n]{1,300}\]?|(?<=:\*{0,2} )\[?NEEDS CLARIFICATION\]?$/gm;
const SAMPLE_QUESTION = /: (?:specific question|question|\.{3}|…)\]$/;
const TEMPLATE_SLOT = /(?<![\w/\]])\[(?:FEATURE NAME|(?:Feature|Component|Task|Action-oriented) [Nn]ame|Entity\d|endpoint(?:\/feature)?|user journey|How to verify[^\]\n]{0,60})\](?![([])/g;
/** The open questions in some prose, and the slots of a template that nobody filled in. */
function placeholdersIn(prose) {
    return prose.flatMap(({ value: text, line }) => {
        const found = [...text.matchAll(OPEN_QUESTION), ...text.matchAll(TEMPLATE_SLOT)].slice(0, 20);
        const spans = found.length > 0 ? (0,inline/* codeSpans */.tE)(text) : [];
        return found
            .filter(({ index }) => !spans.some(({ start, end }) => start < index && index < end))
            .filter(([value]) => !SAMPLE_QUESTION.test(value))
            .map(({ 0: value, index }) => ({
            value,
            line: line + text.slice(0, index).split('\n').length - 1,
        }));
    });
}

;// CONCATENATED MODULE: ./src/plan/formats/common/plan.ts









const HEADER = (0,labels/* vocabulary */.vP)({ status: ['status'], createdAt: ['date', 'created(?: at| on)?'] });
/** What every format reads in the same way. */
function planOf(document, tasks, id) {
    const { path, frontMatter, blocks } = document;
    const top = blocks.filter(({ line }) => line < (tasks[0]?.line ?? Infinity)).slice(0, 20);
    const fields = [...fieldsOfData(frontMatter, HEADER), ...fieldsOf(top, HEADER)];
    const valueOf = (name) => {
        const entry = fields.find((field) => field.name === name)?.entries[0];
        return entry && { value: (0,inline/* plain */.pj)(entry.text.split('\n', 1).join('')), line: entry.line };
    };
    const headerLine = frontMatter?.line ?? blocks[0]?.line ?? 1;
    const status = valueOf('status');
    const dated = /^\d{4}-\d\d-\d\d/.exec(id)?.[0];
    const prose = (0,markdown_document/* proseOf */.jv)(document);
    return {
        path,
        headerLine,
        id: { value: id, line: headerLine },
        status: status && { ...status, value: status.value.toUpperCase() },
        createdAt: valueOf('createdAt') ?? (dated ? { value: dated, line: headerLine } : undefined),
        retired: /^superseded\b/i.test(status?.value ?? '') ? 'superseded' : undefined,
        tasks,
        placeholders: placeholdersIn(prose),
        deviations: (0,deviations/* deviationsOf */.Y)(document),
        prose,
        samples: (0,markdown_document/* samplesOf */.lc)(document),
    };
}
/** A `tasks.md` is known by its folder, and any other file by its name. */
function nameOfPlan(path) {
    const { dir, name } = external_node_path_.posix.parse(path);
    return name === 'tasks' && dir ? external_node_path_.posix.basename(dir) : name;
}
/** The companions of a `tasks.md` whose paths from its folder match. One that is unreadable is left out. */
function companions(planPath, pattern, around) {
    if (external_node_path_.posix.basename(planPath) !== 'tasks.md')
        return [];
    const folder = planPath.slice(0, -'tasks.md'.length);
    const paths = [...around.files].filter((path) => path.startsWith(folder) && pattern.test(path.slice(folder.length)));
    return [...around.read(paths)].flatMap(([path, text]) => {
        const document = (0,input_error/* attempt */.CD)(() => (0,markdown_document/* readDocument */.u0)(path, text));
        return document instanceof input_error/* InputError */.dz ? [] : [document];
    });
}
/** The paragraphs that open with `label`, without it. */
function statementsIn(blocks, label, path) {
    return blocks
        .flatMap((block) => block.kind === 'paragraph' && label.test(block.text)
        ? [
            {
                value: (0,inline/* oneLine */.TN)(block.text.replace(label, '')).replaceAll('**', ''),
                line: block.line,
                path,
            },
        ]
        : [])
        .filter(({ value }) => value !== '');
}
/** The blocks under the headings that match. */
function under(blocks, heading) {
    const found = [];
    for (let index = 0; index < blocks.length; index++) {
        const block = blocks[index];
        if (block?.kind !== 'heading' || !heading.test((0,inline/* plain */.pj)(block.text)))
            continue;
        const section = (0,markdown_blocks/* sectionAt */.n)(blocks, index);
        for (const inner of section)
            found.push(inner);
        index += section.length;
    }
    return found;
}

// EXTERNAL MODULE: ./src/plan/recognise.ts
var recognise = __webpack_require__(3138);
;// CONCATENATED MODULE: ./src/plan/formats/common/references.ts



const IN_SENTENCE = /\b(?:depends on|depends:|blocked by):? (.{1,300})/gi;
/** Reads the dependencies that a format's tasks state, given the pattern of its ids. */
function dependencyReader(id) {
    const reference = `(${id})(?:(?: ?[-–—] ?| to | through |\\.\\.)(${id}))?`;
    const list = new RegExp(String.raw `(?:^|,? and |[,;&+/] ?)${reference}(?![\w]|\.\d)`, 'giy');
    const referencesIn = ({ value, line }) => {
        const text = (0,inline/* plain */.pj)(value.slice(0, 1000)).replace(/ ?\([^()]*\)/g, '');
        const found = (0,values_blanks/* opensWithNothing */.dH)(text) ? [] : [...text.matchAll(list)];
        const last = found.at(-1);
        // "T012 of the billing feature" is another plan's task.
        if (last && /^ (?:of|from|in) /.test(text.slice(last.index + last[0].length)))
            return [];
        return found.map(([, from = '', to]) => ({ value: to ? `${from}–${to}` : from, line }));
    };
    return (labelled, item) => {
        const inline = item
            ? [...item.value.matchAll(IN_SENTENCE)].map(([, value = '']) => ({ ...item, value }))
            : [];
        return listOf([...inline, ...labelled].flatMap(referencesIn));
    };
}
/** For ids such as 2.1. A bare "2" may mean a group or a requirement. */
const numberedDependencies = dependencyReader(String.raw `(?:task )?\d{1,4}\.\d{1,4}(?:\.\d{1,4})?`);

;// CONCATENATED MODULE: ./src/plan/formats/common/sections.ts










const NUMBER = String.raw `[A-Z]{0,2}-?\d{1,4}[a-z]?(?:[.-][A-Z]?\d{1,4}[a-z]?){0,4}`;
const TASK_HEADING = new RegExp(String.raw `^(#{2,4}) [^\w\n]{0,8}?(?:\[[ x]\] )?${recognise/* TASK_WORD */.pk} ?(${NUMBER})(?![a-z\d])(.*)$`, 'i');
const DONE_MARK = /[✅✓✔]|\[x\]|[[(—–-] ?(?:DONE|COMPLETED?)\b/;
const NAMES_FILE = /\/[^/*]+\.\w+$|^[^/*]+$/;
const ORDERS_CHANGE = /^(?:Create|Modify|Update|Edit|Delete) `([^`\s]+\/[^`\s]+)`/;
const dependenciesOf = dependencyReader(`(?:tasks? )?${NUMBER}`);
/**
 * The sections under the headings that `pattern` matches: its groups are the hashes, the number
 * and the title. A sample often leaves a fence open, so a fenced heading counts when it continues
 * the numbering and no later heading does.
 */
function sectionsOf({ path, lines }, pattern) {
    const matches = lines.map((text) => (text.startsWith('#') ? pattern.exec(text) : null));
    const lastLineOf = new Map(matches.map((match, index) => [match?.[2], index]));
    const sections = [];
    let open;
    let cover;
    for (const [index, text] of lines.entries()) {
        const [, hashes, number = '', title = ''] = matches[index] ?? [];
        const previous = sections.at(-1)?.number;
        const resumes = cover !== 'comment' && lastLineOf.get(number) === index && sections_follows(previous, number);
        const isTask = hashes !== undefined && (!cover || resumes);
        const level = (cover && !isTask ? undefined : /^#+(?= )/.exec(text)?.[0].length) ?? Infinity;
        // A title in the middle of a plan is a comment or a sample that a fence let slip.
        if (open && (isTask || (level > 1 && level <= open.level && !/^#+ Step/i.test(text)))) {
            open.section.end = index;
            open.section.mayGoOn = !isTask || level > open.level;
            open = undefined;
        }
        if (isTask) {
            open = { section: { start: index, end: lines.length, number, title }, level };
            sections.push(open.section);
        }
        cover = isTask ? undefined : (0,fences/* coverAfter */.YY)(cover, text);
    }
    (0,limits/* enforceLimit */.y)('tasks', sections.length, { path });
    return sections;
}
function sections_follows(previous, number) {
    const next = previous?.replace(/\d+(?=[a-z]?$)/, (last) => String(Number(last) + 1));
    const nextGroup = previous?.replace(/^(\d+)\.\d+$/, (_, group) => `${Number(group) + 1}.1`);
    return number !== previous && (number === next?.replace(/[a-z]$/, '') || number === nextGroup);
}
/** Parses each span by itself, and so too what lies between them. */
function partition({ path, lines }, spans) {
    const read = ({ start, end }) => start < end ? (0,markdown_document/* readBlocks */.v_)(path, (0,fences/* withNestedFences */.YV)(lines.slice(start, end)), start + 1) : [];
    const inside = spans.map(read);
    const outside = [...spans, { start: lines.length }].flatMap(({ start }, index) => read({ start: spans[index - 1]?.end ?? 0, end: start }));
    return {
        inside,
        outside,
        blocks: [...outside, ...inside.flat()].sort((a, b) => a.line - b.line),
    };
}
/** `blocks` are those of the section, its heading first. */
function taskOfSection({ start, end, number, title, mayGoOn }, blocks, scope) {
    const body = blocks.slice(1).filter(({ kind }) => kind !== 'break');
    const { dependsOn, files, criteria, ...labelled } = labelledIn(body);
    const { checks, expected } = stepsIn(body);
    const paragraphs = body.filter((block) => block.kind === 'paragraph');
    const boxes = paragraphs.flatMap(({ checkbox }) => checkbox ?? []);
    const isDone = DONE_MARK.test(title) || (boxes.length > 0 && boxes.every((box) => box === 'x'));
    const text = paragraphs.map((paragraph) => paragraph.text).join('\n');
    const isBlank = body.length === paragraphs.length && (0,values_blanks/* isPlaceholder */.wK)(text);
    const line = start + 1;
    return {
        ...labelled,
        id: `Task ${number}`,
        number,
        title: (0,inline/* plain */.pj)(title.slice(0, 300)).replace(/^[\s:：.)*–—-]+/, ''),
        line,
        endLine: end,
        state: isDone ? 'DONE' : 'TODO',
        description: isBlank ? undefined : { value: text, line: body[0]?.line ?? line },
        excused: mayGoOn && body.length === 0 ? ['description', 'files', 'verification'] : [],
        blanks: isBlank && text ? [{ field: 'description', value: text, line }] : [],
        // "Dependencies: 2 new packages" names no task.
        dependencies: dependenciesOf(dependsOn.filter(({ value }) => /^\W{0,4}tasks? /i.test(value))),
        files: files
            ? { ...files, items: distinct([...files.items, ...stagedIn(body), ...orderedIn(body)]) }
            : inferredFiles(blocks, scope),
        criteria: listOf([...(criteria?.items ?? []), ...expected]),
        verification: listOf(checks),
    };
}
/** A file that the task's commit step stages is planned, even if its list omits it. */
function stagedIn(blocks) {
    return blocks.flatMap((block) => {
        if (block.kind !== 'code' || block.text.includes('cd '))
            return [];
        const staged = block.text.replaceAll('\\\n', ' ').match(/^git add [^&;\n]*/gm) ?? [];
        return staged
            .flatMap(mentions/* pathsMentionedIn */.Ng)
            .filter((value) => NAMES_FILE.test(value))
            .map((value) => ({ value, line: block.line }));
    });
}
/** So is one that a step opens by telling the agent to change. */
function orderedIn(blocks) {
    return blocks.flatMap((block) => {
        const path = block.kind === 'paragraph' ? ORDERS_CHANGE.exec(block.text)?.[1] : undefined;
        return (0,mentions/* pathsMentionedIn */.Ng)(path ?? '')
            .filter((value) => NAMES_FILE.test(value))
            .map((value) => ({ value, line: block.line }));
    });
}
/** The files of a task that lists none: those that it mentions, within the plan's list if it has one. */
function inferredFiles(blocks, scope) {
    const listed = new Set(scope?.map(({ value }) => value));
    const isOwn = ({ value }) => scope ? listed.has(value) : !value.endsWith('/');
    const files = listOf(mentionsIn(blocks).filter(isOwn));
    return files && { ...files, inferred: true };
}

;// CONCATENATED MODULE: ./src/plan/formats/common/traits.ts
/** The traits of a format that is written for an agent, and has none of Pantheon's ceremony. */
function agentTraits(title, own) {
    const none = (what) => `${title} plans have no ${what}.`;
    const { headerFields = {}, declaresFiles = false } = own;
    return {
        title,
        taskFields: {
            description: { label: 'description', severity: 'BLOCKER', advice: 'Say what the task does.' },
        },
        contract: false,
        ...own,
        headerFields,
        declaresFiles,
        lacks: {
            ...(!headerFields.id && { metadata: none('status, and are known by their path') }),
            naming: `The names of command and skill files are Pantheon's convention, not ${title}'s.`,
            'global-rules': none('reference to a rules file'),
            ...(!declaresFiles && { scope: none('list of files, only paths in their prose') }),
            risks: none('field for risks'),
            rollback: none('rollback command'),
            'circuit-breaker': none('statement of a circuit breaker'),
            ...own.lacks,
        },
    };
}

;// CONCATENATED MODULE: ./src/plan/formats/gsd/elements.ts
const TASK_TAG = /^[ \t]*<task(?=[\s>]|$)|<\/task>(?!`)/g;
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
/** The outermost `<task>` elements that open a line. */
function taskSpans(lines) {
    const tags = lines.flatMap((text, index) => [...text.matchAll(TASK_TAG)].map(([tag]) => ({
        index,
        opens: !tag.startsWith('</'),
        indent: tag.indexOf('<'),
    })));
    const isBalanced = tags.filter(({ opens }) => opens).length * 2 <= tags.length;
    const spans = [];
    let open;
    for (const { index, opens, indent } of tags) {
        // Where an end tag is missing, a task that is indented no further is the next one.
        if (open && opens && !isBalanced && indent <= open.indent) {
            open.span.end = index;
            open = undefined;
        }
        if (open) {
            open.depth += opens ? 1 : -1;
            if (open.depth > 0)
                continue;
            open.span.end = index + 1;
            open = undefined;
        }
        else if (opens) {
            open = { span: { start: index, end: lines.length }, indent, depth: 1 };
            spans.push(open.span);
        }
    }
    return spans;
}
/**
 * The content of the first element called `name`. It must open a line or follow another tag, since
 * prose and commands quote tags too.
 */
function elements_element({ value: text, line }, name) {
    const opening = new RegExp(String.raw `(?:^|>)[ \t]{0,40}<${name}(?: [^<>\n]{0,200})?>`, 'm').exec(text);
    if (!opening)
        return undefined;
    const start = opening.index + opening[0].length;
    const end = text.slice(start).search(new RegExp(`</${name}>(?![\`'"])`));
    const content = end < 0
        ? text
            .slice(start)
            .split(/\n[ \t]*<\/?\w+>/, 1)
            .join('')
        : text.slice(start, start + end);
    const blank = /^\s*/.exec(content)?.[0] ?? '';
    return {
        value: content.slice(blank.lastIndexOf('\n') + 1).trimEnd(),
        line: line + (text.slice(0, start) + blank).split('\n').length - 1,
    };
}
/** The text with the elements of these names blanked, and every other line in its place. */
function without(source, names) {
    let { value } = source;
    for (const name of names) {
        const start = value.search(new RegExp(String.raw `(?<=(?:^|>)[ \t]{0,40})<${name}>`, 'm'));
        const end = value.lastIndexOf(`</${name}>`);
        if (start < 0 || end < start)
            continue;
        value =
            value.slice(0, start) + value.slice(start, end).replace(/[^\n]+/g, '') + value.slice(end);
    }
    return { ...source, value };
}
function attribute(text, name) {
    const tag = /<\w+(?:"[^"]*"|[^">])*/.exec(text.slice(0, 2000))?.[0] ?? '';
    return new RegExp(String.raw `\s${name}=(?:"([^"]*)"|'([^']*)')`).exec(tag)?.slice(1).join('');
}
function decoded(text) {
    return text
        .replace(/<!\[CDATA\[|\]\]>/g, '')
        .replace(/&(amp|lt|gt|quot|apos);/g, (_, name) => ENTITIES[name] ?? '');
}

;// CONCATENATED MODULE: ./src/plan/formats/gsd/checks.ts








/** The criteria and the verification among a task's tags. */
function checks_partsOf(path, task) {
    const criteria = ['acceptance_criteria', 'done'].flatMap((name) => statementsOf(path, elements_element(task, name)));
    const verify = elements_element(task, 'verify') ??
        elements_element(task, 'verification') ??
        (elements_element(task, 'automated') && task);
    const expectsNothing = criteria.some(({ value }) => speaksOfNothing(value));
    const checks = verify && !(0,values_blanks/* isPlaceholder */.wK)(verify.value) ? checksOf(path, verify) : [];
    return {
        criteria: listOf(criteria),
        verification: listOf(checks.map((check) => ({ ...check, expectsNothing: check.expectsNothing || expectsNothing }))),
    };
}
/** The bullets or paragraphs of an element. */
function statementsOf(path, content) {
    return blocksOf(path, content).flatMap((block) => {
        const value = block.kind === 'paragraph' ? (0,inline/* oneLine */.TN)(block.text.replace(/<\/?[a-z_]+>(?![`'"])/g, '')) : '';
        return (0,values_blanks/* isPlaceholder */.wK)(value) || /:\**$/.test(value) ? [] : [{ value, line: block.line }];
    });
}
function blocksOf(path, content) {
    return content ? (0,markdown_document/* readBlocks */.v_)(path, decoded(content.value).split('\n'), content.line) : [];
}
function checksOf(path, verify) {
    const automated = automatedIn(verify);
    if (automated.length > 0)
        return automated.flatMap((each) => automatedChecks(path, each));
    const text = decoded(verify.value).trim();
    const { checks } = stepsIn(blocksOf(path, verify), true);
    if (checks.length === 0)
        return [{ value: (0,inline/* oneLine */.TN)(text), line: verify.line, inWords: true }];
    const isWhole = checks.length === 1 && checks[0]?.value === (0,inline/* unwrapped */.DE)(text);
    return isWhole ? checks.map((check) => ({ ...check, expects: 'success' })) : checks;
}
function automatedIn({ value, line }) {
    let at = line;
    return value.split(/(?=<automated>)/).flatMap((part) => {
        const found = elements_element({ value: part, line: at }, 'automated');
        at += part.split('\n').length - 1;
        return found ?? [];
    });
}
function automatedChecks(path, automated) {
    const indent = /^[ \t]*/.exec(automated.value)?.[0] ?? '';
    const value = decoded(automated.value).replaceAll(`\n${indent}`, '\n').trim();
    if (value.startsWith('`')) {
        const { checks } = stepsIn(blocksOf(path, automated), true);
        if (checks.length > 0) {
            return checks.map((check) => ({ ...check, expects: check.expects ?? 'success' }));
        }
    }
    const { expects = 'success', expectsNothing } = expectationOf('', commentsOf(value));
    const inWords = (0,prose/* runsIntoWords */.uT)(value);
    return [{ value: (0,inline/* unwrapped */.DE)(value), line: automated.line, expects, expectsNothing, inWords }];
}

;// CONCATENATED MODULE: ./src/plan/formats/gsd/header.ts
const MOST_LINES = 400;
/** The scalar or the list under a key of the front matter, or under a key nested in it. */
function valuesOf({ frontMatter, lines }, ...keys) {
    if (!frontMatter)
        return valuesInBrokenYaml(lines, keys.at(-1) ?? '');
    const data = keys.reduce((outer, key) => outer?.entries?.find(([name]) => name.replace('-', '_') === key)?.[1], frontMatter);
    return (data?.items ?? (data ? [data] : []))
        .map((item) => ({ value: header_textOf(item, item !== data).trim(), line: item.line }))
        .filter(({ value }) => !/^(?:|null|none|~)$/i.test(value));
}
/** To YAML, the item `- a.go (new: a test)` is a map. */
function header_textOf({ text, entries: [entry] = [] }, isItem) {
    if (text !== undefined || !entry || !isItem)
        return text ?? '';
    const [key, { text: value = '' }] = entry;
    return /^\w+$/.test(key) ? value : `${key}: ${value}`;
}
/** GSD reads its front matter leniently, so an unquoted colon or backtick in it is common. */
function valuesInBrokenYaml(lines, key) {
    const head = lines[0]?.trimEnd() === '---' ? lines.slice(0, MOST_LINES) : [];
    const end = head.findIndex((text, index) => index > 0 && text.trimEnd() === '---');
    const start = head
        .slice(0, Math.max(0, end))
        .findIndex((text) => text.trimStart().startsWith(`${key}:`));
    if (start < 0)
        return [];
    const inline = (head[start] ?? '')
        .trim()
        .slice(key.length + 1)
        .trim();
    const values = (inline.startsWith('[') ? inline.slice(1, -1).split(',') : [inline]).map((value) => ({ value, line: start + 1 }));
    for (let index = start + 1; /^\s*(?:- |#)/.test(head[index] ?? ''); index++) {
        values.push({ value: (head[index] ?? '').replace(/^\s*(?:- |#.*)/, ''), line: index + 1 });
    }
    return values
        .map(({ value, line }) => ({ value: value.trim().replace(/^(["'])(.*)\1$/, '$2'), line }))
        .filter(({ value }) => value !== '');
}

;// CONCATENATED MODULE: ./src/plan/formats/gsd/order.ts
// GSD's dependencies are between plans, which are known by their phase and number.




const PART = String.raw `\d{1,6}(?:\.\d{1,3}){0,3}[a-z]?`;
const FULL_ID = new RegExp(String.raw `^(?:plan[ -])?(${PART})-(${PART})(?![\w.])`, 'i');
const order_NUMBER = new RegExp(String.raw `^(?:plan[ -])?(${PART})(?![\w.])`, 'i');
const PLAN_FILE = /^[\d.]+[a-z]?-\d+[a-z]?-(?:.*-)?PLAN(?:-[a-z].*)?\.md$/;
function orderOf(source, around) {
    const own = nodeOf(source);
    const { path } = source;
    if (!PLAN_FILE.test(external_node_path_.posix.basename(path)))
        return { own };
    const folder = external_node_path_.posix.dirname(path);
    const plans = [...around.files].filter((other) => other !== path && other.includes('PLAN') && PLAN_FILE.test(external_node_path_.posix.basename(other)));
    const siblings = plans.filter((other) => external_node_path_.posix.dirname(other) === folder);
    if (siblings.length === 0 || own.dependsOn.length === 0)
        return { own };
    const texts = around.read(siblings);
    // Earlier phases are done, so it is enough to know that their plans exist.
    const others = plans.map((other) => {
        const read = (0,input_error/* attempt */.CD)(() => (0,markdown_document/* readSource */.o$)(other, texts.get(other) ?? ''));
        return nodeOf(read instanceof input_error/* InputError */.dz ? { path: other, lines: [] } : read);
    });
    return { own, others };
}
function nodeOf(source) {
    const first = (key) => valuesOf(source, key)[0]?.value ?? '';
    const [, phase = order_NUMBER.exec(first('phase'))?.[1] ?? '', number = order_NUMBER.exec(first('plan'))?.[1] ?? '',] = FULL_ID.exec(external_node_path_.posix.basename(source.path)) ?? FULL_ID.exec(first('plan')) ?? [];
    const id = idOf(phase, number);
    return {
        id,
        wave: /^\d+$/.test(first('wave')) ? Number(first('wave')) : undefined,
        dependsOn: valuesOf(source, 'depends_on').map((written) => referenceOf(written, phase, id)),
    };
}
function referenceOf(written, ownPhase, ownId) {
    const text = external_node_path_.posix.basename(written.value);
    const [, phase, number] = FULL_ID.exec(text) ?? [];
    if (phase !== undefined && number !== undefined) {
        return { ...written, id: idOf(phase, number), sibling: idOf(phase, '') === idOf(ownPhase, '') };
    }
    // A bare number may also mean a phase, as it must when it is the plan's own.
    const isBare = new RegExp(`^(?:plan[ -])?${PART}$`, 'i').test(written.value);
    const id = isBare ? idOf(ownPhase, order_NUMBER.exec(text)?.[1] ?? '') : undefined;
    return { ...written, id: id === ownId ? undefined : id, sibling: false };
}
/** Makes 4-2 and 04-02 the same. */
function idOf(phase, number) {
    const padded = (part) => part.toLowerCase().replace(/^\d+/, (digits) => String(Number(digits)).padStart(2, '0'));
    return `${padded(phase)}-${padded(number)}`;
}

;// CONCATENATED MODULE: ./src/plan/formats/gsd/summary.ts






/** GSD's executor explains each unplanned file under "Deviations from Plan" in the summary. */
function deviationsInSummary(source, text) {
    const document = (0,input_error/* attempt */.CD)(() => (0,markdown_document/* readDocument */.u0)(source, text));
    if (document instanceof input_error/* InputError */.dz)
        return [];
    const entries = [];
    let title;
    for (const block of under(document.blocks, /^deviations/i)) {
        if (block.kind === 'code' || block.kind === 'break')
            continue;
        const words = (0,inline/* plain */.pj)((0,inline/* oneLine */.TN)(block.kind === 'row' ? block.cells.join('; ') : block.text));
        if (block.kind === 'heading' || (block.kind === 'paragraph' && !block.bullet))
            title = words;
        const files = mentionsIn([block]).filter(({ value }) => !/[*]|\/$/.test(value));
        // An entry's title gives the reason for the bullet that merely lists its files.
        const reason = /^files?\b/i.test(words) ? title : words;
        if (files.length > 0)
            entries.push({ source, line: block.line, files, reason });
    }
    return [...entries, ...(0,deviations/* deviationsOf */.Y)(document)];
}

;// CONCATENATED MODULE: ./src/plan/formats/gsd/task.ts







const NUMBERED = /^Task ([\w.-]{1,20}?)(?:[:.]? [-–—]|[:：.]|(?= \())\s*(?!\d)/i;
const RED = /\bRED\b|\b[Ff]ailing (?:\w+ ){0,2}tests?\b|\b[Tt]ests? (?:\w+ ){0,3}(?:fail|FAIL)(?:ing)?\b(?! (?:if|when))/;
const LEFT_FAILING = /\b(?:RED|fail\w*) until (?:task|plan|wave)\b|\b(?:may|expected to) fail\b/i;
const GREEN = /\bGREEN\b|\b(?:pass|PASS)(?:es|ing)?\b/;
const QUOTING = ['action', 'description', 'implementation'];
/** Reads a `<task>` or a `<feature>`. `scope` is the plan's own list of files. */
function readTask(source, index, scope) {
    const { path, value: text, line, endLine, blocks } = source;
    // An action may quote a whole task, with tags of its own.
    const own = without(source, QUOTING);
    const child = (name) => elements_element(own, name);
    const name = (child('name') ?? child('n') ?? child('title'))?.value ?? attribute(text, 'name') ?? '';
    const written = (0,inline/* plain */.pj)((0,inline/* oneLine */.TN)(decoded(name)));
    const numbered = NUMBERED.exec(written);
    const type = attribute(text, 'type');
    const labelled = labelledIn(/<action>/.test(text) ? [] : blocks);
    const parts = checks_partsOf(path, child('verify') || /\n\s{0,40}<task[\s>]/.test(text) ? own : source);
    const task = {
        id: task_idOf(attribute(text, 'id') ?? numbered?.[1] ?? String(index + 1)),
        title: written.slice(numbered?.[0].length),
        line,
        endLine,
        state: 'TODO',
        manual: type?.startsWith('checkpoint') === true || type === 'manual',
        type: type === undefined ? undefined : { value: type, line },
        description: descriptionOf(source),
        files: filesOf(child('files') ?? child('files_modified') ?? filesAttribute(source)) ??
            labelled.files ??
            inferredFiles(actionOf(source), scope),
        criteria: parts.criteria ?? labelled.criteria,
        verification: parts.verification,
        rollback: rollbackOf(child('rollback')) ?? labelled.rollback,
        risks: listOf(statementsOf(path, child('risks'))) ?? labelled.risks,
        mitigation: listOf(statementsOf(path, child('mitigation'))) ?? labelled.mitigation,
        blanks: ['description', 'verification'].flatMap((field) => {
            const found = field === 'description' ? elements_element(source, 'action') : child('verify');
            return found && (0,values_blanks/* isPlaceholder */.wK)(found.value) ? [{ ...found, field }] : [];
        }),
    };
    return isRed(task, child('done')?.value ?? '') ? expectingFailure(task) : task;
}
function isRed({ title, description }, done) {
    if (RED.test(title))
        return !/\bGREEN\b|\bimplement/i.test(title);
    if (LEFT_FAILING.test(`${description?.value}\n${done}`))
        return true;
    return RED.test(done) && !GREEN.test(done);
}
function expectingFailure(task) {
    const checks = task.verification?.items ?? [];
    return {
        ...task,
        verification: listOf(checks.map((check) => ({ ...check, expects: 'failure' }))),
    };
}
function task_idOf(written) {
    return /^\d+[a-z]?(?:\.\d+)?$/i.test(written) ? `Task ${written}` : written;
}
/** Its action, else whatever it says besides its name and its other fields. */
function descriptionOf(source) {
    const action = elements_element(source, 'action');
    const rest = without(source, [
        'name',
        'title',
        'files',
        'read_first',
        'verify',
        'done',
        'acceptance_criteria',
    ]);
    const value = (action?.value ?? rest.value.replace(/<\/?\w[^<>]*>/g, '')).trim();
    return (0,values_blanks/* isPlaceholder */.wK)(value) ? undefined : { value, line: action?.line ?? source.line };
}
/** Its blocks, without the files that it only reads. */
function actionOf(source) {
    return blocksOf(source.path, without(source, ['read_first', 'verify']));
}
function filesAttribute({ value: text, line }) {
    const value = attribute(text, 'files');
    return value === undefined ? undefined : { value, line };
}
function filesOf(content) {
    if (!content)
        return undefined;
    const entries = content.value.split('\n').map((text, offset) => ({
        text: text
            .replace(/<\/?(?:file|path|create|modify)\b[^<>]*>/g, ' ')
            .replace(/^\s*[-*] /, '')
            .trim(),
        line: content.line + offset,
        indent: -1,
    }));
    return { line: content.line, items: changedPathsOf(entries) };
}
function rollbackOf(content) {
    if (!content)
        return undefined;
    return commandsOf([{ text: decoded(content.value).trim(), line: content.line, indent: -1 }])[0];
}

;// CONCATENATED MODULE: ./src/plan/formats/gsd/threats.ts


/** The rows of the tables that have a column of threats and one of mitigations. */
function threatsIn(blocks) {
    return blocks.flatMap((block) => {
        if (block.kind !== 'row' || !block.columns)
            return [];
        const { cells, columns, line } = block;
        const cell = (heading) => {
            const index = columns.findIndex((column) => heading.test(column));
            return index < 0 ? undefined : (0,inline/* plain */.pj)(cells[index] ?? '');
        };
        const [value, mitigation] = [cell(/threat|risk/i), cell(/mitigation/i)];
        // A row with too few or too many cells cannot be told by its columns.
        if (!value ||
            (0,values_blanks/* saysNothing */._X)(value) ||
            mitigation === undefined ||
            cells.length !== columns.length) {
            return [];
        }
        const disposition = cell(/disposition/i) ?? '';
        return {
            value,
            line,
            mitigation: (0,values_blanks/* isPlaceholder */.wK)(mitigation) || (0,values_blanks/* saysNothing */._X)(mitigation) ? undefined : mitigation,
            accepted: /^(?:accept|transfer)/i.test(disposition) || (0,values_blanks/* saysNothing */._X)(disposition),
        };
    });
}

;// CONCATENATED MODULE: ./src/plan/formats/gsd.ts














const NUMBERED_HEADING = /^(###) (\d{1,3}(?:\.\d{1,3}){0,2})[.:)]? (.*)$/;
const WRITTEN_ID = /\bPlan\W{1,5}(\d[\w.-]{0,20})/;
const TASKS_HEADING = /^## (?:\w+ )?tasks?\b/i;
const CRITERIA_HEADING = /^(?:(?:success|completion|acceptance) criteria|must.haves)/i;
const TRAITS = {
    declaresFiles: true,
    headerFields: {
        id: {
            label: '`phase` and `plan`',
            severity: 'MINOR',
            advice: 'Add both to its front matter, so that other plans can depend on it.',
        },
    },
    taskFields: {
        description: {
            label: '`<action>`',
            severity: 'BLOCKER',
            advice: 'Say in `<action>` what the task does.',
        },
        verification: {
            label: '`<verify>`',
            severity: 'BLOCKER',
            advice: 'In `<verify>`, give an `<automated>` command that fails until the task is done.',
        },
        criteria: {
            label: '`<done>`',
            severity: 'MINOR',
            advice: 'Say in `<done>` what can be observed once it is done.',
        },
        files: { label: '`<files>`', severity: 'MINOR', advice: 'List in `<files>` what it changes.' },
    },
};
const gsd = {
    read(source, surroundings) {
        const { path } = source;
        const scope = scopeOf(source);
        const { tasks, outside, blocks, frame } = readTasks(source, scope);
        const criteria = [
            ...valuesOf(source, 'must_haves', 'truths'),
            ...valuesOf(source, 'must_haves'),
            ...['must_haves', 'success_criteria'].flatMap((name) => statementsOf(path, elements_element(frame, name))),
            ...statementsIn(under(outside, CRITERIA_HEADING), /^/),
        ];
        const summaries = (0,locations/* summariesOf */.yh)(path).filter((summary) => surroundings.files.has(summary));
        const settled = tasks.map((task) => ({
            ...task,
            state: summaries.length > 0 ? 'DONE' : task.state,
            excused: excusedOf(task, scope !== undefined, criteria.length > 0),
        }));
        const threats = threatsIn(blocks);
        const risks = threats.length > 0 ? undefined : 'A GSD plan need not have a table of threats.';
        const plan = planOf({ ...source, blocks }, settled, nameOfPlan(path));
        return {
            ...plan,
            format: 'gsd',
            traits: agentTraits('GSD', { ...TRAITS, lacks: { risks } }),
            id: gsd_idOf(source, plan.headerLine),
            scope,
            criteria,
            threats,
            deviations: [
                ...plan.deviations,
                ...[...surroundings.read(summaries)].flatMap(([summary, text]) => deviationsInSummary(summary, text)),
            ],
            order: orderOf(source, surroundings),
        };
    },
};
function readTasks(source, scope) {
    const { path, lines } = source;
    const tagged = taskSpans(lines);
    (0,limits/* enforceLimit */.y)('tasks', tagged.length, { path });
    const sections = tagged.length > 0 ? [] : headedSections(source);
    const spans = [tagged, sections].find(({ length }) => length > 0) ?? featureSpans(lines);
    const { inside, outside, blocks } = partition(source, spans);
    const frame = [...lines];
    const tasks = spans.map(({ start, end }, index) => {
        frame.fill('', start, end);
        const text = { value: lines.slice(start, end).join('\n'), line: start + 1 };
        const [section, own = []] = [sections[index], inside[index]];
        if (!section)
            return readTask({ ...text, path, endLine: end, blocks: own }, index, scope);
        const task = taskOfSection(section, own, scope);
        const { criteria = task.criteria, verification = task.verification } = checks_partsOf(path, text);
        return {
            ...task,
            criteria,
            verification,
            files: filesOf(elements_element(text, 'files')) ?? task.files,
        };
    });
    return { tasks, blocks, outside, frame: { value: frame.join('\n'), line: 1 } };
}
/** "Task 2" headings, else the numbered headings of the Tasks section. */
function headedSections(source) {
    const named = sectionsOf(source, TASK_HEADING);
    if (named.length > 0)
        return named;
    const prose = (0,fences/* outsideFences */.Kl)(source.lines);
    const first = prose.findIndex((text) => TASKS_HEADING.test(text));
    const next = prose.findIndex((text, index) => index > first && text.startsWith('## '));
    return sectionsOf(source, NUMBERED_HEADING).filter(({ start }) => first >= 0 && start > first && (next < 0 || start < next));
}
/** A test-driven plan may have one `<feature>` in place of tasks. */
function featureSpans(lines) {
    const start = lines.findIndex((text) => text.startsWith('<feature>'));
    const end = lines.findLastIndex((text) => text.includes('</feature>'));
    return start < 0 ? [] : [{ start, end: end < start ? lines.length : end + 1 }];
}
function scopeOf(source) {
    const top = {
        value: source.lines.slice(0, taskSpans(source.lines)[0]?.start).join('\n'),
        line: 1,
    };
    const paths = ['files_modified', 'files_created', 'files_deleted']
        .flatMap((key) => [...valuesOf(source, key), ...[elements_element(top, key) ?? []].flat()])
        .flatMap((written) => filesOf(written)?.items ?? []);
    return paths.length > 0 ? distinct(paths) : undefined;
}
/** Only a task in GSD's own template, with nothing else to check it by, must have its `<verify>`. */
function excusedOf(task, hasScope, hasCriteria) {
    const criteria = task.criteria?.items.length ?? 0;
    const isLoose = task.type === undefined;
    const excuses = [
        ['files', hasScope],
        ['criteria', isLoose && hasCriteria],
        ['verification', criteria > 1 || (isLoose && (criteria > 0 || hasCriteria))],
    ];
    return [...(task.excused ?? []), ...excuses.filter(([, holds]) => holds).map(([field]) => field)];
}
function gsd_idOf(source, headerLine) {
    const [[phase], [plan]] = [valuesOf(source, 'phase'), valuesOf(source, 'plan')];
    const number = /^[\d.]+[a-z]?(?=-|$)/.exec(phase?.value ?? '')?.[0] ?? phase?.value;
    if (plan) {
        return {
            ...plan,
            value: number && !plan.value.includes('-') ? `${number}-${plan.value}` : plan.value,
        };
    }
    const heading = source.lines.slice(0, 10).join('\n').slice(0, 2000);
    const named = /^[\d.]+[a-z]?-\d+[a-z]?/.exec(nameOfPlan(source.path))?.[0] ?? WRITTEN_ID.exec(heading)?.[1];
    return named ? { value: named, line: headerLine } : phase;
}

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/plan/formats/common/checklist.ts









const SET_ASIDE = /^~~|[[(](?:SKIPPED|DEFERRED|CANCELL?ED|N\/A)\b/;
const ASKS_FOR_CHECK = /^[*_]{0,2}(?:(?:re-?)?run|verify|verification|confirm|ensure)\b/i;
const BY_HAND = /^\W{0,3}manual(?:ly)?\b/i;
function documentOf({ path, frontMatter, lines }) {
    return { path, frontMatter, blocks: (0,markdown_document/* readBlocks */.v_)(path, (0,fences/* withNestedFences */.YV)(lines)) };
}
/** The paragraphs that `identify` takes for tasks, each with what is nested under it. */
function itemsOf({ path, blocks }, identify) {
    const items = [];
    let open;
    for (const block of blocks) {
        const found = block.kind === 'paragraph' ? identify(block) : undefined;
        if (found && block.kind === 'paragraph') {
            items.push((open = { ...found, head: block, details: [] }));
        }
        else if (open && isDetail(block, open.head))
            open.details.push(block);
        else
            open = undefined;
    }
    (0,limits/* enforceLimit */.y)('tasks', items.length, { path });
    return items;
}
function isDetail(block, head) {
    if (block.kind !== 'paragraph')
        return block.kind === 'code' || block.kind === 'row';
    return block.indent > head.indent || (block.bullet && block.checkbox === undefined);
}
/** The files that are listed for a group of tasks, such as under its heading, and not in a task. */
function sharedFiles({ blocks }, items) {
    const owned = new Set(items.flatMap(({ head, details }) => [head, ...details]));
    const others = blocks.map((block) => owned.has(block) ? { kind: 'break', line: block.line } : block);
    const files = distinct(labelledIn(others).files?.items ?? []);
    return files.length > 0 ? files : undefined;
}
function taskOf({ id, text, head, details }, index, dependenciesOf) {
    const { line } = head;
    const own = { ...head, text };
    const { dependsOn, files, criteria, rollback, risks, mitigation } = labelledIn(details);
    const title = (0,inline/* plain */.pj)((0,inline/* oneLine */.TN)(text.slice(0, 1000)));
    const isBlank = (0,values_blanks/* isPlaceholder */.wK)(title) && (title !== '' || details.length === 0);
    const paths = distinct([...(files?.items ?? []), ...mentionsIn([own, ...details])]);
    const asked = [own, ...details].filter((block) => block.kind === 'paragraph' && ASKS_FOR_CHECK.test(block.text));
    return {
        id: id ?? `Task ${index + 1}`,
        idLine: id === undefined ? undefined : line,
        number: id,
        title: (0,words/* shorten */.ml)(title, 120),
        line,
        endLine: (0,markdown_blocks/* lastLineOf */.S)(details.at(-1) ?? head),
        state: head.checkbox === 'x' ? 'DONE' : SET_ASIDE.test(head.text) ? 'SKIPPED' : 'TODO',
        optional: head.starred,
        manual: BY_HAND.test(title),
        description: isBlank ? undefined : { value: (0,inline/* oneLine */.TN)(text), line },
        blanks: isBlank ? [{ field: 'description', value: title, line }] : [],
        dependencies: dependenciesOf(dependsOn, { value: (0,inline/* oneLine */.TN)(text), line }),
        files: paths[0] && { line, items: paths, inferred: true },
        verification: listOf(asked.flatMap((block) => stepsIn([block]).checks).filter(({ inWords }) => !inWords)),
        criteria,
        rollback,
        risks,
        mitigation,
    };
}
const checklist_NUMBER = /^(?:\(P\) )?[*_~]{0,4}(?:Task )?(\d{1,4}[a-z]?(?:\.\d{1,4}[a-z]?){0,4})(?![\w-])[.):]?[*_]{0,2}/;
/** Reads "2.1 Add the form", "**2.** Add the form" and the parallel mark "(P)" on either side. */
function numberedItem({ text, checkbox }) {
    const number = checkbox === undefined ? null : checklist_NUMBER.exec(text);
    if (!number)
        return undefined;
    return { id: number[1], text: text.slice(number[0].length).replace(/^[\s:–—-]*(?:\(P\) )?/, '') };
}

;// CONCATENATED MODULE: ./src/plan/formats/common/loose-items.ts
// A `tasks.md` need not follow its tool's template, and is still the plan.



const ORDINAL = /^\d{1,3}[.)] /;
const loose_items_NUMBER = String.raw `\d{1,5}[a-z]?(?:\.\d{1,3}){0,3}`;
const ROW_ID = new RegExp(`^(?:T-?)?${loose_items_NUMBER}$`);
const TAG = new RegExp(String.raw `^(?:\[P\] )?\*{0,2}(T-?${loose_items_NUMBER})[*:.]{0,3} `);
const TASK_COLUMN = /task|tare[af]|tâche|aufgabe|задача|任务|タスク/i;
const DONE_CELL = /^(?:✅|\[x\]|(?:done|completed?)$)/i;
/** The first kind of item that the list has. */
function looseItems({ lines }, document) {
    const kinds = [boxedItems, tabledItems, taggedItems, () => orderedItems(document, lines)];
    return kinds.map((read) => read(document)).find((items) => items.length > 0) ?? [];
}
function boxedItems(document) {
    return itemsOf(document, ({ text, checkbox }) => (checkbox === undefined ? undefined : { text }));
}
function taggedItems(document) {
    return itemsOf(document, ({ text, bullet }) => {
        const tag = bullet ? TAG.exec(text) : null;
        return tag ? { id: tag[1], text: text.slice(tag[0].length) } : undefined;
    });
}
/** Each section may count from 1 again, so the number is no id. */
function orderedItems(document, lines) {
    return itemsOf(document, ({ text, line, bullet }) => bullet && ORDINAL.test(lines[line - 1] ?? '') ? { text } : undefined);
}
function tabledItems({ path, blocks }) {
    const items = blocks.flatMap((block) => {
        if (block.kind !== 'row' || !TASK_COLUMN.test(block.columns?.join() ?? ''))
            return [];
        const [first = '', ...cells] = block.cells;
        const id = (0,inline/* plain */.pj)(first);
        if (!ROW_ID.test(id))
            return [];
        const [text = ''] = cells;
        const checkbox = cells.some((cell) => DONE_CELL.test(cell)) ? 'x' : ' ';
        const { line } = block;
        const head = { kind: 'paragraph', text, line, indent: 0, bullet: true, checkbox };
        return [{ id, text, head, details: [block] }];
    });
    (0,limits/* enforceLimit */.y)('tasks', items.length, { path });
    return items;
}

;// CONCATENATED MODULE: ./src/plan/formats/kiro.ts






const REQUIREMENT = /^(?:Requirement|Requisito|需求|要件) ?(\d+)(?![\d.]\d)/i;
const CRITERIA = /acceptance|aceita|aceptaci|验收|受け?入/i;
const REFERENCES = /^[_*]{1,2}(?:Validates: )?Requirements?:?[_*]{0,2} ([\d., ]{1,300})[_*]{0,2}$/;
const kiro_TRAITS = agentTraits('Kiro', {});
const kiro = {
    read(source, surroundings) {
        const document = documentOf(source);
        const numbered = itemsOf(document, numberedItem);
        const items = numbered.length > 0 ? numbered : looseItems(source, document);
        const tasks = items.map((item, index) => taskOf(item, index, numberedDependencies));
        const [companion] = companions(source.path, /^requirements\.md$/, surroundings);
        const requirements = companion ? requirementsOf(companion) : new Map();
        const isKnown = ({ value }) => {
            const [number = '', position = '1'] = value.split('.');
            const criteria = requirements.get(number);
            return (criteria !== undefined && (criteria.length === 0 || Number(position) <= criteria.length));
        };
        return {
            ...planOf(document, tasks, nameOfPlan(source.path)),
            format: 'kiro',
            traits: kiro_TRAITS,
            scope: sharedFiles(document, items),
            criteria: [...requirements.values()].flat(),
            unknownRequirements: requirements.size > 0 ? items.flatMap(referencesOf).filter((each) => !isKnown(each)) : [],
        };
    },
};
/** The acceptance criteria of each requirement, by its number. */
function requirementsOf({ path, blocks }) {
    const requirements = new Map();
    let own;
    let inCriteria = false;
    for (const block of blocks) {
        if (block.kind === 'heading') {
            const number = REQUIREMENT.exec(block.text)?.[1];
            inCriteria = number === undefined && CRITERIA.test(block.text);
            if (number !== undefined)
                requirements.set(number, (own = []));
        }
        else if (block.kind === 'paragraph' && inCriteria && block.bullet && block.indent === 0) {
            own?.push({ value: (0,inline/* oneLine */.TN)(block.text), line: block.line, path });
        }
    }
    return requirements;
}
function referencesOf({ details }) {
    return details.flatMap((block) => {
        const list = block.kind === 'paragraph' ? REFERENCES.exec(block.text)?.[1] : undefined;
        return (list?.match(/\d+(?:\.\d+)?/g) ?? []).map((value) => ({ value, line: block.line }));
    });
}

;// CONCATENATED MODULE: ./src/plan/formats/openspec.ts






const OUTCOME = /^\*\*THEN\*\*/;
const openspec_TRAITS = agentTraits('OpenSpec', {});
const openspec = {
    read(source, surroundings) {
        const { path } = source;
        const document = documentOf(source);
        const boxes = itemsOf(document, (paragraph) => {
            if (paragraph.checkbox === undefined)
                return undefined;
            const numbered = numberedItem(paragraph);
            // In "3 retries at most", the number is a word.
            const isId = numbered && /^\W*(?:Task )?\d+[a-z]?[.):]/.test(paragraph.text);
            return isId ? numbered : { text: paragraph.text };
        });
        const items = boxes.length > 0 ? boxes : looseItems(source, document);
        const tasks = items.map((item, index) => taskOf(item, index, numberedDependencies));
        const livePath = (0,locations/* pathBeforeArchive */.nL)(path);
        const plan = planOf(document, tasks, nameOfPlan(livePath ?? path));
        return {
            ...plan,
            format: 'openspec',
            traits: openspec_TRAITS,
            scope: sharedFiles(document, items),
            retired: livePath ? 'archived' : plan.retired,
            criteria: companions(path, /^specs\/.+\/spec\.md$/, surroundings).flatMap((spec) => statementsIn(spec.blocks, OUTCOME, spec.path)),
        };
    },
};

// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(7978);
// EXTERNAL MODULE: ./src/model/file-name.ts
var file_name = __webpack_require__(4739);
;// CONCATENATED MODULE: ./src/plan/formats/pantheon/labels.ts

const COMMAND = '(?: (?:commands?|cmd|steps?|scripts?|plan|strategy|procedure))?';
const COMANDO = '(?:(?:comandos?|passos?|etapas?|plano) d[ea] )?';
const labels_CHANGED = '(?:expected|affected|changed|modified|touched|created|planned|involved|target|output)';
const TASK_LABELS = (0,labels/* vocabulary */.vP)({
    id: ['(?:task )?id', 'identifier', 'id da tarefa', 'identificador'],
    type: ['(?:task )?(?:type|kind)', 'tipo(?: d[ae] tarefa)?'],
    description: ['(?:task )?desc(?:ription)?', 'descricao'],
    dependencies: [
        '(?:task )?dependenc(?:y|ies)',
        'deps?',
        'depends(?: (?:up)?on)?',
        'blocked by',
        'dependencias?',
        'depende de',
    ],
    files: [
        `(?:${labels_CHANGED} )?files?(?: ${labels_CHANGED}){0,2}`,
        'files? to (?:be )?(?:create|modify|change|touch|edit|delete|modified|or|and| )+d?',
        '(?:arquivo|ficheiro)s?(?: (?:esperad|afetad|alterad|modificad|previst|criad)os?)?',
    ],
    criteria: [
        'acceptance(?: criteri(?:a|on))?',
        '(?:success )?criteri(?:a|on)',
        'ac',
        'done when',
        'definition of done',
        'criterios?(?: de (?:aceit(?:e|acao)|sucesso))?',
    ],
    verification: [
        `(?:verification|verify|validation)${COMMAND}`,
        '(?:test|check) commands?',
        `${COMANDO}(?:verificacao|validacao)`,
    ],
    rollback: [`(?:roll ?back|revert|undo)${COMMAND}`, `${COMANDO}(?:rollback|reversao)`],
    risks: [
        '(?:known |potential )?risks?(?: (?:and )?mitigations?)?',
        'riscos?(?: (?:e )?mitigac(?:ao|oes))?',
    ],
    mitigation: [
        '(?:risk )?mitigations?(?: (?:strateg(?:y|ies)|plan))?',
        '(?:(?:estrategia|plano) de )?mitigac(?:ao|oes)',
    ],
    justification: ['(?:no )?(?:risks? )?(?:justification|rationale|reason)', 'justificativa'],
    status: ['(?:task )?(?:status|state)', 'estado', 'situacao'],
    title: ['title', 'name', 'task(?: name)?', 'titulo', 'nome', 'tarefa'],
});
const HEADER_LABELS = (0,labels/* vocabulary */.vP)({
    id: ['(?:phase|plan) ?id', 'id d[ao] (?:fase|plano)'],
    shortId: ['phase', 'id', 'fase'],
    status: ['(?:plan |phase )?status', 'estado', 'situacao', 'status do plano'],
    createdAt: [
        'created ?(?:at|on|date)?',
        'creation(?: (?:date|time|timestamp))?',
        'date created',
        'criado(?: em)?',
        '(?:data de )?criacao',
    ],
    date: ['date', 'timestamp', 'data'],
});
const SECTIONS = (0,labels/* vocabulary */.vP)({
    tasks: ['(?:\\w+ )?tasks', 'task (?:list|breakdown|details)', '(?:lista de )?tarefas'],
    metadata: ['(?:plan |phase )?meta ?(?:data)?', 'header', 'metadados', 'cabecalho'],
    scope: [
        '(?:approved |allowed )?(?:files? )?scope',
        '(?:files )?in scope(?: files)?',
        'scope (?:of )?files',
        '(?:approved|allowed) (?:files|paths)',
        'escopo(?: de arquivos)?(?: aprovado)?',
        'arquivos (?:no escopo|permitidos)',
    ],
    outOfScope: [
        '(?:files )?(?:out of|not in|outside(?: the)?) scope',
        'out',
        'non goals',
        'exclu(?:ded|des|sions)',
        '(?:do|must) not (?:touch|modify|change|edit)',
        'read only',
        'fora d[eo] escopo',
    ],
});

;// CONCATENATED MODULE: ./src/plan/formats/pantheon/status.ts



const PLAN_STATUSES = [
    ['PENDING_AUDIT', /^(?:pending audit|(?:pendente(?: de)?|aguardando) auditoria)\b/],
    ['AUTO-APPROVED', /^auto ?(?:approved|aprovad[oa])\b/],
    ['APPROVED', /^(?:approved|aprovad[oa])\b/],
    ['ESCALATED', /^(?:escalated|escalad[oa])\b/],
    ['COMPLETED', /^(?:completed?|concluid[oa])\b/],
    ['DONE', /^done\b/],
];
const TASK_STATES = [
    ['DONE', /^(?:done|completed?|finished|concluid[oa]|feit[oa])\b/],
    ['SKIPPED', /^(?:skip(?:ped)?|cancell?ed|(?:pulad|ignorad|cancelad)[oa])\b/],
    ['ESCALATED', /^(?:escalated|escalad[oa])\b/],
];
/** The status in its usual spelling, without icons or remarks. */
function planStatusOf(text) {
    const words = (0,inline/* folded */.TM)((0,inline/* plain */.pj)(text.slice(0, 200)));
    const known = PLAN_STATUSES.find(([, pattern]) => pattern.test(words))?.[0];
    return known ?? words.toUpperCase().replaceAll(' ', '_');
}
function taskStateOf(text) {
    const words = (0,inline/* folded */.TM)(text.slice(0, 200).replace(/^\[x\]|^[✅✔✓☑]\uFE0F?$/iu, 'done'));
    return TASK_STATES.find(([, pattern]) => pattern.test(words))?.[0] ?? 'TODO';
}
/** The one status among those stated; which of two is meant cannot be guessed. */
function onlyStatus(path, owner, stated) {
    const [first] = stated;
    const other = stated.find(({ value }) => value !== first?.value);
    if (!first || !other)
        return first;
    throw new input_error/* InputError */.dz(`${owner} has two statuses: ${(0,words/* code */.aY)(first.value)} on line ${first.line} and ` +
        `${(0,words/* code */.aY)(other.value)} on line ${other.line}.`, { path, line: other.line, fix: 'Keep the one that is true, and remove the other.' });
}

;// CONCATENATED MODULE: ./src/plan/formats/pantheon/header.ts










const CHOICES = /^[A-Z_-]+ ?[|/] ?[A-Z_-]{4,}\b/;
const LISTS_PATHS = /^(?:[*_]*(?:create|modify|new|edit|delete|update)\w*[*_:]* )?[`[]?[^\s`]+(?:`|$|[,:]| [-–—(])/i;
/** Reads the plan's own fields from a document without its tasks. */
function readHeader({ path, frontMatter, blocks }) {
    const top = [
        ...fieldsOfData(frontMatter, HEADER_LABELS),
        ...fieldsOf(headerBlocks(blocks), HEADER_LABELS),
    ];
    const anywhere = fieldsOf(blocks, HEADER_LABELS);
    const blanks = [];
    const valuesOf = (field, label, short) => {
        const found = [named(top, label), named(top, short), named(anywhere, label).slice(0, 1)];
        const values = (found.find((fields) => fields.length > 0) ?? []).map(firstLineOf);
        const filled = values.filter(({ value }) => !(0,values_blanks/* isPlaceholder */.wK)(value) && !(0,values_blanks/* saysNothing */._X)(value) && !CHOICES.test(value));
        if (values[0] && filled.length === 0)
            blanks.push({ ...values[0], field });
        return filled;
    };
    const statuses = valuesOf('status', 'status').map(({ value, line }) => ({
        value: planStatusOf(value) || value,
        line,
    }));
    return {
        headerLine: top[0]?.line ?? blocks[0]?.line ?? 1,
        id: valuesOf('id', 'id', 'shortId')[0],
        status: onlyStatus(path, 'The plan', statuses),
        createdAt: valuesOf('createdAt', 'createdAt', 'date')[0],
        blanks,
    };
}
/** The files of the plan's scope section. A section that only describes the work in words is none. */
function readScope({ frontMatter, blocks }) {
    const sections = blocks.flatMap((block, index) => block.kind === 'heading' && (0,labels/* nameOf */.Vb)(block.text, SECTIONS) === 'scope'
        ? (0,markdown_blocks/* sectionAt */.n)(blocks, index).filter((inner) => inner.kind === 'heading')
        : []);
    // Subsections such as "Backend" are part of the scope.
    const plainSubsections = new Set(sections.filter(({ text }) => !(0,labels/* nameOf */.Vb)(text, SECTIONS)));
    const fields = [
        ...fieldsOfData(frontMatter, SECTIONS),
        ...fieldsOf(blocks.filter((block) => !plainSubsections.has(block)), SECTIONS),
    ].filter(({ name }) => name === 'scope');
    const paths = fields.flatMap(({ label, entries }) => {
        const included = untilExclusions(entries);
        if (/file|path|arquivo/i.test(label)) {
            return (0,values_paths/* pathsOf */.w)(included).filter(({ value }) => !(0,values_blanks/* isPlaceholder */.wK)(value));
        }
        const listed = included.filter(({ text, fence }) => fence || LISTS_PATHS.test(text));
        const inWords = included.filter(({ text }) => !/:[*_]*$/.test(text)).length - listed.length;
        return inWords > listed.length ? [] : (0,values_paths/* pathsOf */.w)(listed).filter(isPathLike);
    });
    return paths.length > 0 ? paths : undefined;
}
function untilExclusions(entries) {
    const end = entries.findIndex(({ text }) => (0,labels/* nameOf */.Vb)((0,labels/* labelOf */.Wy)(text)?.text ?? text, SECTIONS) === 'outOfScope');
    return entries.slice(0, end < 0 ? undefined : end);
}
/** Under a bare "Scope", a route or an identifier in backticks is no file. */
function isPathLike({ value }) {
    return (0,file_name/* isFileName */.o)(external_node_path_.posix.basename(value)) || /^[^/].*(?:\/|\*)/.test(value);
}
/** What stands under the title, under a heading such as "Metadata", or under a field's heading. */
function headerBlocks(blocks) {
    let headings = 0;
    let inHeader = true;
    return blocks.filter((block) => {
        if (block.kind === 'heading') {
            const label = (0,labels/* labelOf */.Wy)(block.text)?.text ?? block.text;
            const name = (0,labels/* nameOf */.Vb)(label, HEADER_LABELS);
            const isTitle = headings++ === 0;
            const isField = name !== undefined && name !== 'shortId' && name !== 'date';
            inHeader = isTitle || isField || (0,labels/* nameOf */.Vb)(label, SECTIONS) === 'metadata';
            return isField || (inHeader && !name);
        }
        return inHeader;
    });
}
function named(fields, label) {
    return fields.filter(({ name }) => name === label);
}
function firstLineOf({ entries: [entry], line }) {
    const [first = ''] = (entry?.text ?? '').slice(0, 300).split('\n');
    return { value: (0,inline/* plain */.pj)(first.replace(/\\$/, '')), line: entry?.line ?? line };
}

;// CONCATENATED MODULE: ./src/plan/formats/pantheon/task-title.ts


const task_title_NUMBER = String.raw `\d{1,6}(?:\.\d{1,4}){0,3}[a-z]?`;
const ID = String.raw `[A-Z][A-Za-z]{0,7}[-_]?\d{1,6}[a-z]?(?:[-_.][A-Za-z0-9]{1,30}){0,6}`;
const END = String.raw `(?![A-Za-zÀ-ÿ\d])`;
const TASK_WORD = '(?:[Tt]ask|TASK|[Tt]arefa|TAREFA)';
const task_title_NUMBERED = new RegExp(String.raw `^(${TASK_WORD} ?#?)?(${task_title_NUMBER}|\[N\])${END}`);
const UNNUMBERED = new RegExp(`^${TASK_WORD}(?: [A-Z])?:`);
const LEADING_ID = new RegExp(String.raw `^(${TASK_WORD} )?[[(]?(${ID})${END}[\])]?`);
const TRAILING_ID = new RegExp(String.raw `[[(](?:(?:ID|id): ?)?(${ID})[\])]$`);
const TASK_ID = /^(?:T|TASK|TSK)[-_]?\d/i;
const task_title_DONE_MARK = /^\[[xX]\]|^[✅✔✓☑]|[✅✔✓☑]\uFE0F?$/u;
const DECORATION = /^(?:\[[ xX]\])?(?:[\s*_#>.:\u2000-\u2bff\ud800-\udfff-]|\ufe0f)*/;
const STATE_MARK = /(?:[[(]|[—–-] )(DONE|COMPLETED|SKIPPED|ESCALATED)[\])]?$/;
/** Reads "Task 2: Name", "T-02 — Name", "Task 2 (T-02): Name", "2. Name [T-02]" and the like. */
function readTaskTitle(source) {
    const text = (0,inline/* plain */.pj)(source.slice(0, 300));
    const stateMark = STATE_MARK.exec(text)?.[1];
    const state = task_title_DONE_MARK.test(text) ? 'DONE' : stateMark ? taskStateOf(stateMark) : undefined;
    let rest = text.replace(STATE_MARK, '').replace(DECORATION, '');
    const numbered = task_title_NUMBERED.exec(rest);
    const unnumbered = UNNUMBERED.exec(rest);
    rest = withoutSeparator(rest.slice((numbered ?? unnumbered)?.[0].length));
    const leading = LEADING_ID.exec(rest);
    // In "Task 2: OAuth2 login" and "S3 upload", the first word is part of the name.
    const isId = leading !== null &&
        (TASK_ID.test(leading[2] ?? '') ||
            leading[1] !== undefined ||
            /[\])]$/.test(leading[0]) ||
            /^(?::| [-–—] )/.test(rest.slice(leading[0].length)));
    if (isId)
        rest = withoutSeparator(rest.slice(leading[0].length));
    const trailing = isId ? null : TRAILING_ID.exec(rest.trimEnd());
    const trailingId = TASK_ID.test(trailing?.[1] ?? '') ? trailing : null;
    const id = isId ? leading[2] : trailingId?.[1];
    return {
        title: rest.slice(0, trailingId?.index).replace(task_title_DONE_MARK, '').trim(),
        number: numbered?.[2] === '[N]' ? undefined : numbered?.[2],
        id,
        state,
        explicit: unnumbered !== null ||
            numbered?.[1] !== undefined ||
            (isId && (!!leading[1] || TASK_ID.test(id ?? ''))),
    };
}
function withoutSeparator(text) {
    return text.replace(/^[\s:：.)·|–—-]+/, '');
}

;// CONCATENATED MODULE: ./src/plan/formats/pantheon/outline.ts





/** Finds the tasks: under headings, else as list items, table rows or front matter. */
function findTasks(document) {
    const { blocks } = document;
    const listed = new Set(blocks.flatMap((block, index) => block.kind === 'heading' && (0,labels/* nameOf */.Vb)(block.text, SECTIONS) === 'tasks'
        ? (0,markdown_blocks/* sectionAt */.n)(blocks, index)
        : []));
    const layouts = [underHeadings, asItems, asRows, inFrontMatter];
    let fieldless = [];
    for (const layout of layouts) {
        const tasks = layout(document, listed);
        if (tasks.some(({ fields }) => fields.length > 0)) {
            return [...untitledBefore(tasks, listed), ...tasks].flatMap(splitAtRepeatedId);
        }
        if (fieldless.length === 0)
            fieldless = tasks;
    }
    return fieldless;
}
/** A task whose title is mistyped must still be audited, so fields above the first task are one. */
function untitledBefore([first], listed) {
    const before = [...listed].filter(({ kind, line }) => kind !== 'row' && line < (first?.line ?? 0));
    const fields = fieldsOf(before, TASK_LABELS);
    return fields[0] && kindsOf(fields) >= 5 ? [untitled(fields, fields[0].line)] : [];
}
/** For the same reason, a second ID opens another task. */
function splitAtRepeatedId(task) {
    const { fields } = task;
    const starts = fields.flatMap(({ name }, index) => (name === 'id' ? [index] : [])).slice(1);
    const others = starts.map((start, index) => fields.slice(start, starts[index + 1]));
    const [second] = others[0] ?? [];
    if (!second || others.some((part) => kindsOf(part) < 3))
        return [task];
    return [
        { ...task, fields: fields.slice(0, starts[0]), endLine: second.line - 1 },
        ...others.map((part) => untitled(part, part[0]?.line ?? task.line)),
    ];
}
function underHeadings({ blocks }, listed) {
    const tasks = [];
    const seen = new Set();
    blocks.forEach((block, index) => {
        if (block.kind !== 'heading' || block.line <= (tasks.at(-1)?.endLine ?? 0))
            return;
        const heading = readTaskTitle(block.text);
        if (!heading.explicit && (labelName(block.text) || (0,labels/* nameOf */.Vb)(block.text, SECTIONS)))
            return;
        const section = (0,markdown_blocks/* sectionAt */.n)(blocks, index);
        const body = section.slice(0, endOfBody(section, heading.explicit));
        const task = sourceOf(heading, block, body);
        const kinds = kindsOf(task.fields);
        const name = heading.id ?? heading.number;
        // A heading such as "Task 1" recurs in notes and logs, and "Task 1" may only group 1.1 and 1.2.
        const isGroup = kinds === 0 && body.length < section.length;
        const isAside = kinds < 3 && listed.size > 0 && !listed.has(block) && (kinds === 0 || seen.has(name));
        const isTask = heading.explicit ? !isGroup && !isAside : kinds >= (listed.has(block) ? 2 : 5);
        if (!isTask)
            return;
        tasks.push(task);
        seen.add(name);
    });
    return tasks;
}
/** A task ends at a nested task; a heading that may only be a group ends at any other heading. */
function endOfBody(section, explicit) {
    const end = section.findIndex((block) => block.kind === 'heading' &&
        (readTaskTitle(block.text).explicit ||
            (!explicit && (!labelName(block.text) || (0,labels/* nameOf */.Vb)(block.text, SECTIONS) !== undefined))));
    return end < 0 ? section.length : end;
}
function asItems({ blocks }, listed) {
    const groups = [];
    let group;
    blocks.forEach((block, index) => {
        if (block.kind === 'heading')
            group = undefined;
        const mayOpen = block.kind === 'paragraph' && block.indent <= (group?.opening.indent ?? 3);
        if (!mayOpen)
            return void group?.body.push(block);
        const [first = '', ...rest] = block.text.split('\n');
        const heading = readTaskTitle(first);
        const label = heading.explicit ? undefined : labelName(first);
        const next = blocks[index + 1];
        const holdsFields = rest.some(labelName) ||
            (next?.kind === 'paragraph' && next.indent > block.indent && labelName(next.text));
        const opens = heading.explicit
            ? block.bullet || /^(?:\*\*|\S+(?: \S+)?:)/.test(first)
            : listed.has(block) &&
                (label ? opensByLabel(label, group?.body) : block.bullet && holdsFields);
        if (!opens)
            return void group?.body.push(block);
        const below = { ...block, text: rest.join('\n'), line: block.line + 1, bullet: false };
        const state = block.checkbox === 'x' ? 'DONE' : heading.state;
        group = label
            ? { opening: block, heading: { title: '', explicit: false }, body: [block] }
            : { opening: block, heading: { ...heading, state }, body: [below] };
        groups.push(group);
    });
    return groups
        .map(({ opening, heading, body }) => ({ opening, task: sourceOf(heading, opening, body) }))
        .filter(({ opening, task }) => listed.has(opening) || kindsOf(task.fields) > 1)
        .map(({ task }) => task);
}
/** Without titles, each task opens with its ID. */
function opensByLabel(label, body) {
    const first = body?.[0];
    return (label === 'id' && (!first || (first.kind === 'paragraph' && labelName(first.text) === 'id')));
}
function asRows({ blocks }, listed) {
    return blocks.flatMap((block) => {
        if (block.kind !== 'row')
            return [];
        const fields = fieldsOfRow(block, TASK_LABELS);
        const isTask = kindsOf(fields) >= (listed.has(block) ? 2 : 5);
        return isTask ? [untitled(fields, block.line)] : [];
    });
}
function inFrontMatter({ frontMatter }) {
    const [, list] = frontMatter?.entries?.find(([key]) => (0,labels/* nameOf */.Vb)(key, SECTIONS) === 'tasks') ?? [];
    return (list?.items ?? []).map((item) => untitled(fieldsOfData(item, TASK_LABELS), item.line));
}
function untitled(fields, line) {
    const title = fields.find(({ name }) => name === 'title')?.entries[0]?.text ?? '';
    const endLine = fields.at(-1)?.entries.at(-1)?.line ?? line;
    return { heading: readTaskTitle(title), line, endLine, fields };
}
function sourceOf(heading, opening, body) {
    const endLine = (0,markdown_blocks/* lastLineOf */.S)(body.findLast(({ kind }) => kind !== 'break') ?? opening);
    return { heading, line: opening.line, endLine, fields: fieldsOf(body, TASK_LABELS) };
}
function labelName(text) {
    return (0,labels/* nameOf */.Vb)((0,labels/* labelOf */.Wy)(text)?.text ?? text, TASK_LABELS);
}
function kindsOf(fields) {
    return new Set(fields.map(({ name }) => name).filter((name) => name !== 'title')).size;
}

;// CONCATENATED MODULE: ./src/plan/values/references.ts


const NO_DEPENDENCIES = /^(?:none|no (?:\w+ ){0,2}dep|nenhum|sem dep|independent|first task)/i;
const SEPARATOR = /[,;&+]| (?:and|e|\/) /i;
const references_REMARK = /(?<=\d|[A-Z]{2})(?::| [-–—] (?!(?:task )?[a-z]{0,4}-?\d+\s*(?:,|$))| because )/i;
/** The references in a list of dependencies, without their remarks: "T-01", "Task 2", "T1-T3". */
function references_referencesOf(entries) {
    return entries.flatMap(({ text, line }) => {
        const written = (0,inline/* plain */.pj)((0,inline/* oneLine */.TN)(text));
        if ((0,values_blanks/* opensWithNothing */.dH)(written) || NO_DEPENDENCIES.test(written))
            return [];
        const list = written.replace(/(?<=\S) ?\([^()]*\)/g, '');
        const [head = ''] = list.split(references_REMARK, 1);
        // After a remark, only what opens a new clause with an id is another reference.
        const later = list
            .slice(head.length)
            .split(/[,;]/)
            .slice(1)
            .map((clause) => clause.split(references_REMARK, 1)[0] ?? '')
            .filter((clause) => /^\s*(?:task |t-?)\d\S*\s*$/i.test(clause));
        return [...head.split(SEPARATOR), ...later]
            .map((piece) => (0,inline/* plain */.pj)(piece.replace(/[[\]()"']/g, '').replace(/(?<!\.)\.$/, '')))
            .filter((value) => value !== '')
            .map((value) => ({ value, line }));
    });
}

;// CONCATENATED MODULE: ./src/plan/formats/pantheon/risks.ts
const MITIGATION = /[*_(]{0,3}\b(?:mitigations?|mitiga[cç](?:ão|ao|ões))[*_]{0,2}:[*_]{0,2}|\bmitigated by\b/i;
const ARROW = / (?:→|->|=>|[—–]) /;
/**
 * Gives a mitigation that is written beside or under its risk a field of its own, and joins a
 * Justification to the risks that it follows.
 */
function withMitigationsApart(fields) {
    return fields.flatMap((field, index) => {
        if (field.name === 'justification' &&
            fields.slice(Math.max(0, index - 2), index).some(({ name }) => name === 'risks')) {
            return [{ ...field, name: 'risks' }];
        }
        if (field.name !== 'risks')
            return [field];
        const combined = /mitiga/i.test(field.label);
        const risks = [];
        const mitigations = [];
        for (const entry of field.entries) {
            const cut = MITIGATION.exec(entry.text) ?? (combined ? ARROW.exec(entry.text) : null);
            const risk = entry.text.slice(0, cut?.index).trim();
            const mitigation = cut && entry.text.slice(cut.index + cut[0].length).trim();
            if (risk)
                risks.push({ ...entry, text: risk });
            if (mitigation)
                mitigations.push({ ...entry, text: mitigation });
        }
        // Under one label for both, prose that cannot be cut is taken to hold both.
        if (combined &&
            (mitigations.length === 0 || /^\W*(?:none|nenhum)/i.test(risks[0]?.text ?? ''))) {
            return [field, { ...field, name: 'mitigation' }];
        }
        const [first] = mitigations;
        if (!first)
            return [field];
        return [
            { ...field, entries: risks },
            { ...field, name: 'mitigation', line: first.line, entries: mitigations },
        ];
    });
}

;// CONCATENATED MODULE: ./src/plan/formats/pantheon/task.ts








/** For these, "None" is no answer. */
const NEVER_NONE = ['id', 'type', 'description', 'criteria', 'verification'];
const CAPTION = /^[^\s`]+(?: [^\s`]+)?$|^[^`]{0,60}\b(?:following|these|seguintes?)\b[^`]{0,40}$/i;
const NO_FILES = /\b(?:no|none|nothing|read|nenhum|leitura)\b/i;
function task_readTask(path, source, index) {
    const { heading, line, endLine } = source;
    const { filled, blanks } = sortOut(withMitigationsApart(source.fields));
    const list = (name, read) => {
        const field = filled.get(name);
        return field && { line: field.line, items: read(field.entries) };
    };
    const text = (name, read) => {
        const items = list(name, read)?.items ?? [];
        return items[0] && { value: items.map(({ value }) => value).join('\n'), line: items[0].line };
    };
    const written = filled.get('id')?.entries[0];
    const writtenId = written && pantheon_task_idOf(written.text);
    const id = writtenId || heading.id || `Task ${heading.number ?? index + 1}`;
    const stated = source.fields
        .filter(({ name }) => name === 'status')
        .flatMap(({ entries }) => entries.slice(0, 1))
        .map((entry) => ({ value: taskStateOf(entry.text), line: entry.line }));
    return {
        id,
        idLine: writtenId ? written.line : heading.id ? line : undefined,
        number: heading.number,
        title: heading.title,
        line,
        endLine,
        state: onlyStatus(path, id, stated)?.value ?? heading.state ?? 'TODO',
        type: text('type', sentencesOf),
        description: text('description', sentencesOf),
        dependencies: list('dependencies', references_referencesOf),
        files: list('files', values_paths/* pathsOf */.w),
        criteria: list('criteria', criteriaOf),
        verification: list('verification', commandsOf),
        rollback: text('rollback', (entries) => commandsOf(entries, { alternatives: true })),
        risks: list('risks', sentencesOf),
        mitigation: list('mitigation', sentencesOf),
        blanks,
    };
}
/** Merges the fields of one name, and sets aside what was left unfilled. */
function sortOut(fields) {
    const filled = new Map();
    const blanks = [];
    for (const field of fields) {
        const name = plan/* TASK_FIELDS */._Y.find((known) => known === field.name);
        if (!name)
            continue;
        if (field.entries.length === 0)
            blanks.push({ field: name, value: '', line: field.line });
        for (const entry of field.entries) {
            if (isBlank(name, entry.text)) {
                blanks.push({ field: name, value: (0,inline/* plain */.pj)(entry.text), line: entry.line });
                continue;
            }
            const merged = filled.get(name) ?? { ...field, entries: [] };
            merged.entries.push(entry);
            filled.set(name, merged);
        }
    }
    const files = filled.get('files')?.entries ?? [];
    if (files[0] && isVague(files)) {
        filled.delete('files');
        blanks.push({ field: 'files', value: (0,inline/* plain */.pj)(files[0].text), line: files[0].line });
    }
    return { filled, blanks: blanks.filter(({ field, value }) => value || !filled.has(field)) };
}
/** Words such as "the usual ones" neither name a file nor say that there is none. */
function isVague(files) {
    const saysNone = ({ text }) => NO_FILES.test(text) || (0,values_blanks/* opensWithNothing */.dH)(text);
    return !files.some((entry) => (0,values_paths/* pathsOf */.w)([entry]).length > 0 || saysNone(entry));
}
function isBlank(name, text) {
    if (name === 'verification' && (0,values_blanks/* opensWithNothing */.dH)(text))
        return true;
    return (0,values_blanks/* isPlaceholder */.wK)(text) || (NEVER_NONE.includes(name) && (0,values_blanks/* saysNothing */._X)(text));
}
function pantheon_task_idOf(text) {
    const [id = ''] = (0,inline/* plain */.pj)(text.slice(0, 200)).split(/\n| [-–—(|]/);
    return id
        .replace(/^\[(.+)\]$/, '$1')
        .replace(/[.,;]$/, '')
        .trim();
}
function sentencesOf(entries) {
    const prose = entries.filter(({ fence }) => !fence);
    return (prose.length > 0 ? prose : entries).map(({ text, line }) => ({
        value: (0,inline/* oneLine */.TN)(text),
        line,
    }));
}
/** A criterion that ends in a colon is judged together with the details nested under it. */
function criteriaOf(entries) {
    const criteria = [];
    let lead;
    entries.forEach((entry, index) => {
        const text = (0,inline/* oneLine */.TN)(entry.text);
        const value = entry.fence ? `\`${text}\`` : text;
        const last = criteria.at(-1);
        if (lead && entry.indent <= lead.indent && !entry.fence)
            lead = undefined;
        if (last && (entry.fence || lead)) {
            last.value += ` ${value}`;
            return;
        }
        const introduces = /:[*_]*$/.test(text) && (entries[index + 1]?.indent ?? -1) > entry.indent;
        // A mere caption, such as "All of these hold:", leaves its items to stand alone.
        if (introduces && CAPTION.test(text))
            return;
        if (introduces)
            lead = entry;
        criteria.push({ value, line: entry.line });
    });
    return criteria;
}

// EXTERNAL MODULE: ./src/plan/formats/pantheon/traits.ts
var traits = __webpack_require__(7461);
;// CONCATENATED MODULE: ./src/plan/formats/pantheon.ts











const PHASE_ID = /^\W{0,4}(?:phase[ _-]?id|id da fase)(?![a-z])/im;
const NATIVE_STATUS = /^\W{0,4}(?:status\W{1,8})?(?:pending\W?.audit|auto.approved)(?![a-z])/im;
/** Undefined when the document is no native plan; `byName`, any PLAN.md is one. */
function readNative(document, byName) {
    const { path } = document;
    const sources = findTasks(document);
    if (!(byName && isNamedPlan(path)) && !looksNative(document, sources))
        return undefined;
    refuseSwallowedTasks(document);
    (0,limits/* enforceLimit */.y)('tasks', sources.length, { path });
    const tasks = sources.map((source, index) => task_readTask(path, source, index));
    return toPlan(document, tasks);
}
/** A task with a rollback among its fields, or any two of a Phase ID, a native status and tasks. */
function looksNative(document, sources) {
    const labels = sources.map(({ fields }) => new Set(fields.map(({ name }) => name)));
    if (labels.some((names) => names.has('rollback') && names.size >= 5))
        return true;
    const prose = (0,markdown_document/* proseOf */.jv)(document);
    const says = (pattern) => prose.some(({ value }) => pattern.test(value));
    const hasTasks = labels.some((names) => names.has('verification'));
    return [says(PHASE_ID), says(NATIVE_STATUS), hasTasks].filter(Boolean).length >= 2;
}
function refuseSwallowedTasks({ path, blocks }) {
    const last = blocks.at(-1);
    if (last?.kind !== 'code' || last.closed || !/^#+ (?:task|tarefa|t-?\d)/im.test(last.text)) {
        return;
    }
    throw new input_error/* InputError */.dz('A code fence is never closed, so the tasks after it read as a sample.', {
        path,
        line: last.line - 1,
        fix: 'Close the fence where its code ends.',
    });
}
function toPlan(document, tasks) {
    const frame = { ...document, blocks: outsideTasks(document.blocks, tasks) };
    const header = readHeader(frame);
    return {
        path: document.path,
        format: 'pantheon',
        traits: traits/* NATIVE_TRAITS */.I,
        ...header,
        scope: readScope(frame) ?? ((0,plan/* isAutoApproved */.$9)(header) ? namedScope(tasks) : undefined),
        tasks,
        deviations: (0,deviations/* deviationsOf */.Y)(document),
        prose: (0,markdown_document/* proseOf */.jv)(document),
        samples: (0,markdown_document/* samplesOf */.lc)(document),
    };
}
/** A fast-track task lists no files, so those that it names stand in for them. */
function namedScope(tasks) {
    if (tasks.every(({ files }) => files))
        return undefined;
    const paths = tasks.flatMap(({ files, title, description, line }) => {
        const named = (0,mentions/* filesMentionedIn */.gN)(`${title}\n${description?.value ?? ''}`);
        return (files?.items ??
            [...new Set(named)].map((value) => ({ value, line: description?.line ?? line })));
    });
    return paths.length > 0 ? paths : undefined;
}
function outsideTasks(blocks, tasks) {
    let next = 0;
    return blocks.filter(({ line }) => {
        while ((tasks[next]?.endLine ?? Infinity) < line)
            next++;
        return line < (tasks[next]?.line ?? Infinity);
    });
}
function isNamedPlan(path) {
    return external_node_path_.posix.basename(path) === 'PLAN.md';
}

;// CONCATENATED MODULE: ./src/plan/formats/speckit.ts









const speckit_ID = String.raw `T-?\d{1,5}[A-Za-z]{0,2}(?:[._-][A-Za-z]?\d{1,4}[a-z]?|-[A-Za-z]{1,12}(?![a-z\d])){0,3}`;
const OPENING = new RegExp(String.raw `^(✅ ?|\[[ xX]\] )?[*_~\`[]{0,4}(${speckit_ID})[*_\`\]:.]{0,4}`);
const TAGS = /^(?:[\s:–—-]*\[(?!NEEDS|Entity)[\w +,/-]{1,20}\](?!\()\*{0,2}){0,8}[\s:–—-]*/;
const INDEPENDENT_TEST = /^\*\*Independent Test(?: Criteria)?(?::\*\*|\*\*:)/i;
const SPEC_CRITERION = /^(?:\*\*SC-\d+\*\*:?|(?=\*\*Given\*\*))/;
const speckit_TRAITS = agentTraits('Spec Kit', {});
const speckit_dependenciesOf = dependencyReader(String.raw `T-?\d{1,5}[a-z]?(?:\.\d{1,3})?`);
const speckit = {
    read(source, surroundings) {
        const document = documentOf(source);
        const items = itemsIn(source, document);
        const tasks = items.map((item, index) => taskOf(item, index, speckit_dependenciesOf));
        const plan = planOf(document, tasks, nameOfPlan(source.path));
        const others = companions(source.path, /^(?:spec|plan)\.md$/, surroundings);
        return {
            ...plan,
            format: 'speckit',
            traits: speckit_TRAITS,
            scope: sharedFiles(document, items),
            criteria: [
                ...statementsIn(document.blocks, INDEPENDENT_TEST),
                ...others.flatMap(({ blocks, path }) => statementsIn(blocks, SPEC_CRITERION, path)),
            ],
            placeholders: [
                ...(plan.placeholders ?? []),
                ...others.flatMap((other) => placeholdersIn((0,markdown_document/* proseOf */.jv)(other)).map((found) => ({ ...found, path: other.path }))),
            ],
        };
    },
};
function itemsIn(source, document) {
    const listed = listedItems(document);
    const identified = listed.length > 0 ? listed : headedItems(document);
    return identified.length > 0 ? identified : looseItems(source, document);
}
function identify(text) {
    const opening = OPENING.exec(text);
    if (!opening)
        return undefined;
    return {
        id: opening[2],
        mark: opening[1],
        text: text.slice(opening[0].length).replace(TAGS, ''),
    };
}
/** A ✅ may stand for the checkbox, except in a summary of tasks that have one elsewhere. */
function listedItems(document) {
    const isBoxed = (block) => block.kind === 'paragraph' && block.checkbox !== undefined;
    const boxed = new Set(document.blocks.filter(isBoxed).map(({ text }) => identify(text)?.id));
    return itemsOf(document, ({ text, bullet, checkbox }) => {
        const found = bullet ? identify(text) : undefined;
        const isSummary = boxed.has(found?.id) || /\d ?[-–] ?T-?\d/.test(text.slice(0, 20));
        return checkbox !== undefined || (found?.mark && !isSummary) ? found : undefined;
    }).map((item) => ({ ...item, head: { ...item.head, checkbox: item.head.checkbox ?? 'x' } }));
}
/** Some lists give each task a heading in place of a checkbox. */
function headedItems({ path, blocks }) {
    const items = blocks.flatMap((block, index) => {
        const found = block.kind === 'heading' ? identify(block.text) : undefined;
        if (!found || block.kind !== 'heading')
            return [];
        const { text, line } = block;
        const checkbox = /✅|\[x\]/i.test(text) ? 'x' : ' ';
        const head = { kind: 'paragraph', text, line, indent: 0, bullet: true, checkbox };
        return [{ ...found, head, details: (0,markdown_blocks/* sectionAt */.n)(blocks, index) }];
    });
    (0,limits/* enforceLimit */.y)('tasks', items.length, { path });
    return items;
}

;// CONCATENATED MODULE: ./src/plan/formats/superpowers.ts






const FILES_SECTION = /^(?!.*\b(?:not|read|referenc\w+|existing)\b)(?:files?\b.{0,40}|文件.{0,4}|ファイル.{0,4})$/i;
const LISTS_PATH = /^[^`]{0,24}`/;
const LEFT_ALONE = /\b(?:unchanged|untouched|not (?:modif|chang|touch)|no changes?|read.only)/i;
const FILES = ['files'];
const COMPLETE = /\bTask (\S{1,12}): complete/gi;
const superpowers_TRAITS = agentTraits('Superpowers', {
    declaresFiles: true,
    taskFields: {
        description: { label: 'steps', severity: 'BLOCKER', advice: 'Write the steps of the task.' },
        files: {
            label: 'list of files',
            severity: 'MINOR',
            advice: 'Under `**Files:**`, list what it creates and modifies, or write `None`.',
        },
        verification: {
            label: 'check',
            severity: 'MINOR',
            advice: 'Add a step with `Run:` and a command, then `Expected:` and its result.',
        },
    },
});
const superpowers = {
    read(source, surroundings) {
        const sections = sectionsOf(source, TASK_HEADING);
        const { inside, outside, blocks } = partition(source, sections);
        const scope = scopeIn(outside);
        const read = sections.map((section, index) => taskOfSection(section, inside[index] ?? [], scope));
        const checks = asLastExpected(read.map(({ verification }) => verification?.items ?? []));
        const complete = completeIn(source.path, surroundings);
        const tasks = read.map((task, index) => ({
            ...task,
            state: complete.has(task.number) ? 'DONE' : task.state,
            verification: listOf(checks[index] ?? []),
            // A task that only runs checks has no files to list.
            excused: [...(task.excused ?? []), ...(scope || task.verification ? FILES : [])],
        }));
        return {
            ...planOf({ ...source, blocks }, tasks, nameOfPlan(source.path)),
            format: 'superpowers',
            traits: superpowers_TRAITS,
            // The overview at the top need not be complete, so the tasks' own lists add to it.
            scope: scope && distinct([...scope, ...tasks.flatMap(({ files }) => files?.items ?? [])]),
            creates: read.flatMap(({ creates }) => creates),
        };
    },
};
/** The files that are listed once for the whole plan, as bullets or in a table. */
function scopeIn(blocks) {
    let isExcluded = false;
    const entries = under(blocks, FILES_SECTION).flatMap((block) => {
        if (block.kind === 'code' || block.kind === 'break')
            return [];
        const { line } = block;
        if (block.kind === 'row') {
            const text = block.cells.find((cell) => /^\**`|^\S+\/\S+$/.test(cell));
            return text && !LEFT_ALONE.test(block.cells.join()) ? [{ text, line, indent: -1 }] : [];
        }
        const { text } = block;
        if (block.kind === 'heading' || !block.bullet)
            isExcluded = LEFT_ALONE.test(text);
        const isListed = block.kind === 'paragraph' && block.bullet && LISTS_PATH.test(text);
        return isListed && !isExcluded ? [{ text, line, indent: block.indent }] : [];
    });
    const paths = distinct([...changedPathsOf(entries), ...(labelledIn(blocks).files?.items ?? [])]);
    return paths.length > 0 ? paths : undefined;
}
/** The numbers of the tasks that the ledger, if it is committed, calls complete. */
function completeIn(planPath, around) {
    const ledger = (0,locations/* ledgerOf */.Xr)(planPath);
    const text = around.files.has(ledger) ? around.read([ledger]).get(ledger) : undefined;
    return new Set([...(text ?? '').matchAll(COMPLETE)].map(([, number]) => number));
}

;// CONCATENATED MODULE: ./src/plan/read-plan.ts









const FORMATS = {
    gsd: gsd,
    superpowers: superpowers,
    speckit: speckit,
    kiro: kiro,
    openspec: openspec,
};
const ALONE = { files: new Set(), read: () => new Map() };
/** Undefined when the file is no plan; throws an InputError when it is ambiguous or past a limit. */
function readPlan(path, text, surroundings = ALONE) {
    const seen = (0,recognise/* recognise */.GJ)(path, text);
    const native = (byName) => (0,recognise/* mayBeNative */._E)(path, text) ? readNative((0,markdown_document/* readDocument */.u0)(path, text), byName) : undefined;
    const foreign = () => {
        const plan = seen && FORMATS[seen.format].read((0,markdown_document/* readSource */.o$)(path, text), surroundings);
        return plan?.tasks.length ? plan : undefined;
    };
    // The native format has the last word too, since it claims any PLAN.md that is left.
    const plan = (seen?.certain === false ? native(false) : undefined) ?? foreign() ?? native(true);
    if (plan)
        (0,limits/* enforcePathLimits */.u)(plan);
    return plan;
}


/***/ }),

/***/ 6895:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _X: () => (/* binding */ saysNothing),
/* harmony export */   dH: () => (/* binding */ opensWithNothing),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5628);

const UNDECIDED = 'tb[dca]|to be (?:determined|defined|decided|confirmed|filled in)|a definir';
const TO_DO = new RegExp(String.raw `^(?:${UNDECIDED})(?:[.!?]*$|[:,;]| [-–—(]| (?:later|after|once|when|by|during|in)\b)`, 'i');
const ONLY_TO_DO = /^(?:to ?do|fixme|wip|x{3,}|placeholder|fill (?:this |me )?in|a (?:fazer|preencher|confirmar))$/;
const BRACKETED = /^(?:\[([^[\]]+)\]|<([^<>]+)>|\{\{?([^{}]+)\}\}?)\.?$/;
const TEMPLATE_WORD = new RegExp('^(?:n|id|timestamp|date|name|type|status|description|details|path|files?|command|' +
    'criteri(?:on|a|o)|risks?|mitigation|data|nome|tipo|descricao|caminho|comando|riscos?)\\b');
const NOTHING = new RegExp('^(?:none|n a|na|nil|null|nothing|no|not (?:applicable|needed|required|necessary)|' +
    'nenhuma?|nada|nao|nao (?:ha|se aplica|aplicavel|necessari[oa]))$');
/** TBD, or what a template leaves for its user to fill in. */
function isPlaceholder(source) {
    if (source.length > 300)
        return false;
    const text = (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .unescaped */ .tv)((0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .unwrapped */ .DE)((0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(source)));
    const words = (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(text);
    if (/^(?:\.{3}|…|\?+|_{3,}|`+)?$/.test(text) || /^(?:TODO|FIXME)(?::| [-–—(])/.test(text)) {
        return true;
    }
    if (ONLY_TO_DO.test(words) || TO_DO.test(text))
        return true;
    if (/^y{4}-m{2}-d{2}/i.test(text))
        return true;
    const inner = BRACKETED.exec(text)?.slice(1).find(Boolean);
    // A space inside the bracket makes it the shell's `[ -f x ]` or `{ a; b; }`.
    if (inner === undefined || inner.startsWith(' '))
        return false;
    if (/^(?:e\.?g\b|ex[.:]|\.{3}|…)| \| /i.test(inner))
        return true;
    const isFilledIn = inner.split(/, ?/).every((item) => /^(?:task )?\S*[\d/.]\S*$/i.test(item));
    if (isFilledIn || NOTHING.test(words))
        return false;
    return !text.startsWith('[') || inner.includes(' ') || TEMPLATE_WORD.test(words);
}
/** "None", "N/A" or a dash, and nothing else. */
function saysNothing(text) {
    if (text.length > 60)
        return false;
    return /^(?:[-–—~∅]+|\[ ?\])$/.test((0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .unwrapped */ .DE)(text)) || NOTHING.test((0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(text));
}
/** "None", perhaps followed by a remark. */
function opensWithNothing(text) {
    const [opening = ''] = text.slice(0, 200).split(/ [-–—(]|[—,;:]|\.(?:\s|$)/);
    return saysNothing(text) || saysNothing(opening);
}


/***/ }),

/***/ 5510:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5628);
/* harmony import */ var _model_file_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4739);
/* harmony import */ var _blanks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6895);




const MAX_PATH_LENGTH = 1024;
const CODE = '(?<!`)`+(?<code>[^`]+)`+|"(?<quoted>[^"]{1,300})"';
const REMARK = String.raw `(?<remark>\([^()]{0,300}\)(?![\w/]))`;
const WORD = String.raw `(?:\{[^{}\s]{1,200}\}|[^\s,;\`])+`;
const TOKEN = new RegExp(`${CODE}|${REMARK}|[,;\n]|${WORD}`, 'g');
const SEPARATOR = /^(?:[,;\n+&→⇒]|[-=]>|and|e|or|to|para)$/;
const CLAUSE_END = /^[,;\n]$/;
const INTRODUCES = /:[*_]*$/;
/** As in "Redis/Postgres settings"; Swift and Unity give their folders capitals too. */
const PAIR_OF_NAMES = /^(?!(?:Sources?|Tests|Assets|Packages)\/)[A-Z]\w*\/[A-Z]\w*$/;
const NOUN = /^(?!(?:for|to|with|in|if|as|and|or|only|folder|directory)\b)[a-z]+\.?$/;
const ONLY_READ = new RegExp(String.raw `^[\s*_([]*(?:read(?:s|[- ]only)?|reference(?: only)?|(?:somente |apenas )?leitura)[*_]*[:)\]]|` +
    String.raw `[(—–-] ?(?:read[- ]only|reference only|unchanged|not modified|(?:somente|apenas) leitura)[).]?$`, 'i');
/** The files, folders and globs that a field lists, without the remarks around them. */
function pathsOf(entries) {
    const paths = [];
    const parents = [];
    for (const { text, line, indent } of entries.flatMap(linesOfFence)) {
        while ((parents.at(-1)?.indent ?? -1) >= Math.max(indent, 0))
            parents.pop();
        const { folder, isLeaf } = parents.at(-1) ?? {};
        // What is nested under a file describes it.
        if (isLeaf)
            continue;
        const written = (0,_blanks_js__WEBPACK_IMPORTED_MODULE_2__/* .opensWithNothing */ .dH)(text) ? [] : pathsIn(text);
        const onlyRead = written.length <= 1 && ONLY_READ.test(text);
        const found = (onlyRead ? [] : written).map((path) => ({ value: within(folder, path), line }));
        // A folder with files listed under it stands for those files.
        if (found.length > 0 && folder && paths.at(-1) === folder)
            paths.pop();
        for (const path of found)
            paths.push(path);
        const last = found.at(-1);
        const isFolder = last?.value.endsWith('/') ?? false;
        if (indent < 0)
            continue;
        parents.push({
            indent,
            folder: isFolder ? last : folder,
            isLeaf: onlyRead || (last !== undefined && !isFolder),
        });
    }
    return paths;
}
function within(folder, path) {
    return !folder || path.startsWith(folder.value) ? path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder.value, path);
}
function linesOfFence(entry) {
    if (!entry.fence)
        return [entry];
    return entry.text.split('\n').map((text, offset) => ({
        ...entry,
        text: text.split(/(?:^|\s)#/)[0] ?? '',
        line: entry.line + offset,
    }));
}
/** Paths come first, or after a word such as "Create:"; the words after a path are a remark. */
function pathsIn(text) {
    const tokens = [...(0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutLinks */ .W_)(text).matchAll(TOKEN)].filter(({ groups }) => !groups?.remark);
    const paths = [];
    let place = 'list';
    for (const [index, { 0: token, groups }] of tokens.entries()) {
        if (SEPARATOR.test(token)) {
            if (place === 'remark' && CLAUSE_END.test(token))
                place = 'clause';
            continue;
        }
        const code = groups?.code ?? groups?.quoted;
        const next = tokens[index + 1]?.[0] ?? ',';
        const standsAlone = CLAUSE_END.test(next) && !INTRODUCES.test(token);
        const isProse = PAIR_OF_NAMES.test(token) && NOUN.test(next);
        const found = (code?.split(', ') ?? [bare(token)])
            .map(normalised)
            .filter((path) => !isProse && accepts(place, path, code !== undefined, standsAlone));
        for (const path of found)
            paths.push(path);
        if (found.length > 0)
            place = INTRODUCES.test(token) ? 'remark' : 'list';
        else if (INTRODUCES.test(token) && place !== 'remark')
            place = 'list';
        else
            place = paths.length === 0 ? 'lead' : 'remark';
    }
    return paths;
}
function accepts(place, path, isCode, standsAlone) {
    if (path === '' || path.length > MAX_PATH_LENGTH || place === 'remark')
        return false;
    if (place === 'clause')
        return (0,_model_file_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileName */ .o)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    if (looksLikePath(path))
        return true;
    if (place === 'lead')
        return isCode && standsAlone;
    return isCode || (standsAlone && /^(?!etc$)(?:\w[\w.-]*|[.*~]+)$/.test(path));
}
function bare(token) {
    if (token.length > MAX_PATH_LENGTH)
        return '';
    return token
        .replace(/\\([_*[\]])(?<!\w\\\*)/g, '$1')
        .replace(/^(\*\*|')(?![/*])(.+)\1:?$/, '$2')
        .replace(/(?<=[\w/*])[.:]$/, '');
}
function looksLikePath(path) {
    if (/^(?:e\.g|i\.e|and\/or|n\/a|\w+:\/.*)$/i.test(path) && !/^[a-z]:/i.test(path))
        return false;
    if (/^(?:create|new|add|modify|update|edit)\/(?:modify|modified|update|edit|create):?$/i.test(path)) {
        return false;
    }
    return /[\w*.~]\/|\/[\w*.]|[\w*}]\.[a-z{*]/i.test(path) || (0,_model_file_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileName */ .o)(path);
}
/** With forward slashes, and without `./` or a line number. Whether it may be used is not judged. */
function normalised(path) {
    const trimmed = path
        .trim()
        .replaceAll('\\', '/')
        .replace(/(?::\d+(?:[-–:,]\d+){0,9}|#L\d+(?:-L?\d+)?)$/, '')
        .replace(/ \([^()/]*\)$/, '');
    return trimmed === '' ? '' : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(trimmed);
}


/***/ })

};
