export const id = 3944;
export const ids = [3944];
export const modules = {

/***/ 33:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NotAPlan: () => (/* binding */ NotAPlan),
/* harmony export */   loadPlan: () => (/* binding */ loadPlan),
/* harmony export */   planAtBase: () => (/* binding */ planAtBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(249);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8250);
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5229);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7978);
/* harmony import */ var _plan_deviations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6323);
/* harmony import */ var _plan_locations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6447);
/* harmony import */ var _plan_read_plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1255);
/* harmony import */ var _plan_recognise_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3138);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7337);











const ABSOLUTE = /^(?:[/~]|[a-z]:\/)/i;
class NotAPlan extends _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz {
}
/** Undefined when the file turns out to be no plan, unless the user named it as one. */
function loadPlan(workspace, path, link) {
    const { directory } = workspace;
    const text = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .readFile */ .TA)(workspace, path);
    const written = text === undefined ? undefined : (0,_plan_read_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .readPlan */ .m)(path, text, surroundingsOf(workspace));
    if (!written && link === 'named')
        throw notAPlan(path, text !== undefined);
    if (!written || (link !== 'named' && isOnlyCalledPlan(written, directory, text ?? ''))) {
        return undefined;
    }
    const summaryPath = (0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .executionSummaryOf */ .mb)(path);
    const summary = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .readFile */ .TA)(workspace, summaryPath);
    const deviations = [
        ...written.deviations,
        ...(summary === undefined ? [] : (0,_plan_deviations_js__WEBPACK_IMPORTED_MODULE_4__/* .readDeviations */ .l)(summaryPath, summary)),
    ];
    const plan = rooted(written, workspace);
    return {
        plan,
        written,
        link,
        background: written.traits.contract ? undefined : backgroundOf(workspace, path),
        before: link === 'files' ? plan : planAtBase(workspace, path),
        deviations: deviations.map((deviation) => ({
            ...deviation,
            files: rootedPaths(deviation.files, workspace),
        })),
    };
}
function planAtBase(workspace, path) {
    const { change } = workspace;
    if (!change)
        return undefined;
    const around = surroundingsAtBase(workspace, change);
    // Ticking every box can change a short list past git's recognising it as moved.
    const earlierPath = [
        change.files.find((file) => file.path === path)?.previousPath,
        path,
        (0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .pathBeforeArchive */ .nL)(path),
    ].find((each) => each !== undefined && around.files.has(each));
    if (earlierPath === undefined)
        return undefined;
    const text = around.read([earlierPath]).get(earlierPath);
    const plan = text === undefined ? undefined : (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(() => (0,_plan_read_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .readPlan */ .m)(earlierPath, text, around));
    return plan && !(plan instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz) ? rooted(plan, workspace) : undefined;
}
function backgroundOf(workspace, path) {
    const { change, files } = workspace;
    if (!change || !(0,_model_change_js__WEBPACK_IMPORTED_MODULE_9__/* .changedPaths */ .v)(change).some(_model_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isManifest */ .Y))
        return [];
    const companions = files.filter((0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_10__/* .pathMatcher */ .k)((0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .companionsOf */ .Lo)(path)));
    return [
        ...(0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .readFiles */ .Ul)(workspace, companions.filter((file) => file.endsWith('.md'))).values(),
    ];
}
function surroundingsOf(workspace) {
    return { files: new Set(workspace.files), read: (paths) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .readFiles */ .Ul)(workspace, paths) };
}
function surroundingsAtBase(workspace, change) {
    const files = new Set(workspace.files);
    for (const { path } of change.files)
        files.delete(path);
    for (const { status, path, previousPath } of change.files) {
        if (status !== 'added')
            files.add(previousPath ?? path);
    }
    return { files, read: (paths) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .readFiles */ .Ul)(workspace, paths, change.base) };
}
/** Outside the usual places, a PLAN.md with no id and no other tool's mark is somebody's notes. */
function isOnlyCalledPlan(plan, directory, text) {
    if ((0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .planPlaces */ .IY)(directory, [])(plan.path))
        return false;
    if (!plan.traits.contract) {
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(plan.path) === 'PLAN.md' && !(0,_plan_recognise_js__WEBPACK_IMPORTED_MODULE_7__/* .recognise */ .GJ)(plan.path, text)?.certain;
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
        fix: `Name a plan in one of these formats: ${_model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAN_FORMATS */ .Lr.join(', ')}.`,
    });
}
/** A project in a sub-folder writes its paths from there. */
function rooted(plan, workspace) {
    const isAtRoot = workspace.directory === '.';
    return located(isAtRoot ? plan : withPaths(plan, (paths) => rootedPaths(paths, workspace)), workspace);
}
/**
 * A plan for an agent may write `src/cli/main.ts` as `main.ts`, or from the root of its author's
 * disk. Such a path stands for the changed files that end in the same way.
 */
function located(plan, { change, directory, files }) {
    if (!change || plan.traits.contract)
        return plan;
    const existing = new Set(files);
    const touched = (0,_model_change_js__WEBPACK_IMPORTED_MODULE_9__/* .changedPaths */ .v)(change);
    const names = new Set(touched.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
    const meant = ({ value, line }) => {
        if (existing.has(value) || !names.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(value)))
            return [{ value, line }];
        const written = directory === '.' ? value : value.slice(directory.length + 1);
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
function rootedPaths(paths, { directory, files }) {
    // "shop/a.py" is from the root already, unless the project shop/ has a package shop/ in it.
    const isFromRoot = (path) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .isInside */ .FK)(directory, path) && !files.some((file) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .isInside */ .FK)(`${directory}/${directory}`, file));
    return paths.map((path) => isFromRoot(path.value) ? path : { ...path, value: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, path.value) });
}


/***/ }),

/***/ 4739:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ isFileName)
/* harmony export */ });
const EXTENSIONS = new Set(`adoc astro avsc axaml bash bat bicep c cc cfg cjs clj cljs cmake cmd conf cpp cs cshtml csproj
  css csv cts cxx dart ejs elm env erb erl ets ex exs fs gd gemspec gif go godot gql gradle
  graphql h hbs hcl heex hpp hs htm html ico ini ipynb j2 java jinja jl jpeg jpg js json json5
  jsonc jsonl jsx kt kts less liquid lock lua md mdx mjs mk ml mm mod mts nix njk php pl plist
  png po prisma properties proto ps1 psm1 pug py pyi razor rb resx rs rst sass scala scss sh sln
  snap sol sql storyboard sum svelte svg swift templ tex tf tfvars tmpl toml tpl tres ts tscn tsv
  tsx twig txt vue wasm webmanifest webp wxml wxss xaml xml yaml yml zig zsh`.split(/\s+/));
const WELL_KNOWN = /^(?:(?:Docker|Make|Gem|Rake|Proc|Jenkins|Just|Pip)file|LICENSE|CODEOWNERS|\.env(?:\.\w+)?|\.[a-z]+(?:ignore|keep|rc|config|attributes|-format|-tidy|-versions?))$/;
/** Tells a file's name, such as `index.ts` or `Makefile`, from a word such as `user.email`. */
function isFileName(name) {
    const dot = name.lastIndexOf('.');
    return (dot > 0 && EXTENSIONS.has(name.slice(dot + 1).toLowerCase())) || WELL_KNOWN.test(name);
}


/***/ }),

/***/ 7461:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ NATIVE_TRAITS)
/* harmony export */ });
const mandatory = (label) => ({ label, severity: 'BLOCKER' });
const NATIVE_TRAITS = {
    title: 'Pantheon',
    lacks: {},
    headerFields: {
        id: mandatory('Phase ID'),
        status: mandatory('Status'),
        createdAt: mandatory('Created At'),
    },
    taskFields: {
        id: mandatory('ID'),
        type: mandatory('Type'),
        description: mandatory('Description'),
        dependencies: mandatory('Dependencies'),
        files: mandatory('Files Expected'),
        criteria: mandatory('Acceptance Criteria'),
        verification: mandatory('Verification Command'),
        rollback: mandatory('Rollback Command'),
        risks: mandatory('Risks'),
        mitigation: mandatory('Mitigation'),
    },
    declaresFiles: true,
    contract: true,
};


/***/ }),

/***/ 5628:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ unwrapped),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   W_: () => (/* binding */ withoutLinks),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   tE: () => (/* binding */ codeSpans),
/* harmony export */   tv: () => (/* binding */ unescaped)
/* harmony export */ });
const LINK = /\[([^[\]]{1,300})\]\([^()\s]{0,500}\)/g;
const WRAPPED = /^(\*{1,3}|_{1,3}|`+|"|')(?![*_`])(.*[^*_`])\1$/s;
/** The inline code of a text, in order, found in linear time. */
function codeSpans(text) {
    const runs = [...text.matchAll(/`+/g)].map((run) => ({ at: run.index, size: run[0].length }));
    const nextOfSize = new Map();
    const closers = [];
    for (const { at, size } of runs.toReversed()) {
        closers.push(nextOfSize.get(size));
        nextOfSize.set(size, at);
    }
    const spans = [];
    for (const { at, size } of runs) {
        const closer = closers.pop();
        if (closer === undefined || at < (spans.at(-1)?.end ?? 0))
            continue;
        const code = text.slice(at + size, closer);
        spans.push({ start: at, end: closer + size, code: code.replaceAll('\n', ' ').trim() });
    }
    return spans;
}
function withoutLinks(text) {
    return text.replace(LINK, '$1');
}
/** Undoes the escapes that editors and formatters add, as in `PENDING\_AUDIT`. */
function unescaped(text) {
    return text.replace(/\\([_*[\]<>#|~-])/g, '$1');
}
/** Takes off emphasis, quotes or backticks that surround the whole text. */
function unwrapped(text) {
    let inner = text.trim();
    for (let layer = 0; layer < 3 && inner.length < 1000; layer++) {
        const [, marker = '', content] = WRAPPED.exec(inner) ?? [];
        if (content === undefined || content.includes(marker))
            break;
        inner = content.trim();
    }
    return inner;
}
/** A short value as it reads when rendered. */
function plain(text) {
    return unwrapped(unescaped(withoutLinks(text)).replace(/\*\*|`/g, ''));
}
/** Lower-case words without accents or punctuation, for comparing with a vocabulary. */
function folded(text) {
    const spaced = text.replace(/\(e?s\)/g, '').replace(/([a-z])([A-Z])/g, '$1 $2');
    // Unicode classes take milliseconds to compile, which most plans can be spared.
    const words = /[^\t\n -~]/.test(spaced)
        ? spaced
            .normalize('NFD')
            .replace(/\p{M}/gu, '')
            .replace(/[^\p{L}\p{N}]+/gu, ' ')
        : spaced.replace(/[^a-z\d]+/gi, ' ');
    return words.trim().toLowerCase();
}
function oneLine(text) {
    return text.replaceAll('\n', ' ').trim();
}


/***/ }),

/***/ 8107:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ pathsMentionedIn),
/* harmony export */   gN: () => (/* binding */ filesMentionedIn),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   x6: () => (/* binding */ fileNamedBy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_file_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4739);
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5628);



const LETTER = String.raw `[^\s\`,;()"“”.:!?]`;
const WORD = `(?:[.:!?]{0,3}${LETTER}){1,400}`;
const TOKEN = new RegExp(String.raw `\`[^\`]+\`|[.;!?](?=\s|$)|\n|${WORD}`, 'g');
const LONGEST_PATH = 300;
const MEMBER = /^(?:process|import\.meta|req|res|request|response|ctx|self|this)\.(?:env|json|sum)$/i;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|three|d3|chart|nest)\.js$/i;
const PATH_RUN = /(?:\{[\w.,-]{1,200}\}|[\w@$%~.+*/\\:<>()[\]-]){3,400}/g;
const SOURCE_ROOT = /^(?:src|lib|apps?|packages|tests?|docs|scripts|internal|cmd|pkg|crates)\/\w/i;
const ELSEWHERE = /[<>$%~]|\.\.|^\/(?:users|home|tmp|etc|usr|var|api)\/|^[\w.-]+\.(?:com|org|io|dev|net)\//i;
const IN_FOLDER = /^[`*]{0,3} (?:in|under|to|at) [`*]{0,3}$/;
/** The words, inline code and sentence ends of some prose. */
function tokensOf(text) {
    return (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLinks */ .W_)(text).match(TOKEN) ?? [];
}
/** The file that a token of prose names, if it names one. */
function fileNamedBy(token) {
    if (token.length > LONGEST_PATH)
        return undefined;
    const path = token
        .replace(/^`|`$|^\*\*(?!\/)|(?<!\/)\*\*$/g, '')
        .replaceAll('\\_', '_')
        .replaceAll('\\', '/')
        .replace(/:\d+(?:-\d+)?$/, '');
    // A leading slash is a route more often than a file.
    if (PRODUCT.test(path) || MEMBER.test(path) || /[\s<>$]|^\/|:\/\//.test(path))
        return undefined;
    return (0,_model_file_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileName */ .o)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path) : undefined;
}
function filesMentionedIn(text) {
    return tokensOf(text).flatMap((token) => fileNamedBy(token) ?? []);
}
/** The files, folders and globs in some prose, even where other signs cling to them. */
function pathsMentionedIn(source) {
    const text = (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLinks */ .W_)(source);
    const paths = [];
    let end = 0;
    for (const { 0: run, index } of text.matchAll(PATH_RUN)) {
        const path = pathIn(run);
        if (path === undefined)
            continue;
        const name = paths.at(-1) ?? '/';
        // "Create Cart.swift in Sources/Shop/" names one file.
        const holdsName = path.endsWith('/') && !name.includes('/') && IN_FOLDER.test(text.slice(end, index));
        paths.push(holdsName ? `${path}${paths.pop()}` : path);
        end = index + run.length;
    }
    return paths;
}
function pathIn(run) {
    if (!/[./]|file|LICENSE|OWNERS/.test(run) || /:\d*[/\\]/.test(run))
        return undefined;
    const parts = run
        .replace(/\\(?=[_*[\]])/g, '')
        .replaceAll('\\', '/')
        .split(':');
    return parts
        .map(withoutDecoration)
        .find(isPath)
        ?.replace(/^\.?\//, '');
}
function withoutDecoration(text) {
    const path = text
        .replace(/^[([]{0,2}\*\*(?!\/)|(?<!\/)\*\*[.)\]]{0,3}$/g, '')
        .replace(/(?<=[\w/*}])[.)\]]{1,4}_?$/, '')
        .replace(/(?<=\.[a-z]{1,10}|\/)[_*]$/i, (mark, at, all) => mark === '*' && all[at - 1] === '/' ? mark : '')
        .replace(/(?<=\.[a-z]{1,10})\([^/]*$/i, '');
    // A bracket that a later one closes is part of a name, as in `(shop)/[id].ts`.
    return path.replace(/^[^()/]*\((?![^()]*\))|^\[(?![^[\]]*\])/, '');
}
function isPath(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    const wildcards = path.match(/\*+/g)?.length ?? 0;
    if (ELSEWHERE.test(path) || PRODUCT.test(name) || MEMBER.test(path) || wildcards > 3) {
        return false;
    }
    if ((0,_model_file_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileName */ .o)(name))
        return !/^[*.]+\.\w+$|^\.\w+\.(?:[jt]sx?)$/.test(path) || /rc\./.test(path);
    if (!/^\.?\w[^/]*\/|^\.\/\w/.test(path) || /^[\d./]+$/.test(path))
        return false;
    return SOURCE_ROOT.test(path) || /(?:\/\**|[\w*]\.[a-z][a-z\d]{0,11})$/.test(path);
}


/***/ }),

/***/ 2951:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ invocation)
/* harmony export */ });
/** The `program`, `name` and `args` of the command that `words` spell. */
function invocation(words) {
    const [program = '', ...args] = words;
    const base = program.slice(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
    return { program, name: base.toLowerCase().replace(/\.(exe|cmd)$/, ''), args };
}


/***/ }),

/***/ 9365:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readPowerShell),
/* harmony export */   P: () => (/* binding */ looksLikePowerShell)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2951);


const DEEPEST_NESTING = 50;
const MOST_VALUES = 64;
const TOKEN = new RegExp([
    /(?<skip>[ \t\r]+|,\s*|`\r?\n|<#[^]*?(?:#>|$)|#.*|\d?>&\d)/,
    /(?<pipe>\|(?!\|)\s*)/,
    /(?<end>[;\n]|&&?|\|\|)/,
    /(?<open>[$@]?\(|@?\{)/,
    /(?<close>[)}])/,
    /(?<redirect>[\d*]?>>?)/,
    /(?<word>(?:\$\{[^{}\n]*\}|'[^']*'|"(?:`[^]|[^"`])*"|`.|[^\s,;|&(){}>'"`])+)/,
    /(?<stray>[^])/,
]
    .map(({ source }) => source)
    .join('|'), 'y');
const QUOTING = /'([^']*)'|"((?:`[^]|[^"`])*)"|`(.)/g;
const STRING = /'[^']*'|"[^"]*"/g;
const KEYWORDS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('if elseif else for foreach while do until switch try catch finally function param');
/** A variable, literal, type, operator or member: a value, which runs no program. */
const EXPRESSION = /^([$'"[!]|-\w|\d+$|\.[A-Za-z]+$)/;
/** A call such as `[IO.File]::Delete(…)`, which works on files as a program would. */
const FILE_METHOD = /^\[(?:System\.)?IO\.(?:File|Directory)\]::(?:Delete|Move|Copy|Write)/i;
const VERBS = 'Add|Clear|Compare|ConvertFrom|ConvertTo|Copy|Expand|ForEach|Format|Get|Import|Install|Invoke|Join|Measure|Move|New|Out|Pop|Push|Remove|Rename|Resolve|Restart|Select|Set|Sort|Start|Stop|Test|Uninstall|Update|Where|Write';
const CMDLET = `(?:${VERBS})-[A-Z][A-Za-z]+|remove-item|write-host|test-path|iwr|irm|iex|del|rd|rmdir /[sSqQ]`;
const POWERSHELL_ONLY = new RegExp(String.raw `(?:^|[;|&\n({])[ \t]*(?:(?:${CMDLET})(?![\w./-])|(?:foreach ?\(|try ?\{|if ?\((?:-not|!|\$))|\$[\w:]+ ?=|\[[\w.]+\]::|if (?:not )?exist )`);
/** Whether a script that names no interpreter is PowerShell, or cmd.exe, which reads alike. */
function looksLikePowerShell(source) {
    const unquoted = source.replace(/'[^']*'|"[^"]*"/g, '""');
    return POWERSHELL_ONLY.test(unquoted) && !/[;\n] *(fi|done|esac)\b/.test(unquoted);
}
/** Finds the commands in a script. Expressions and control flow are only looked through. */
function readPowerShell(source) {
    const reading = { source, position: 0, commands: [], errors: [], variables: new Map() };
    readBlock(reading, undefined, 0);
    return { commands: reading.commands, errors: reading.errors };
}
function readBlock(reading, closer, depth) {
    let stage = emptyStage(false);
    let pipedFrom;
    let redirected = false;
    for (let token = nextToken(reading); token; token = nextToken(reading)) {
        const { kind, text, start } = token;
        if (kind === 'skip')
            continue;
        if (kind === 'pipe' || kind === 'end' || kind === 'close') {
            const command = finish(stage, pipedFrom, reading);
            if (text === closer)
                return;
            if (kind === 'close')
                reading.errors.push(`unexpected '${text}'`);
            pipedFrom = kind === 'pipe' ? command : undefined;
            stage = emptyStage(text === '&');
            continue;
        }
        if (stage.words.length === 0)
            stage.start = start;
        if (kind === 'open')
            readGroup(text, stage, reading, depth);
        else if (kind === 'word')
            (redirected ? stage.writes : stage.words).push(text);
        else if (kind === 'stray')
            stop(reading, `unterminated ${text}`);
        redirected = kind === 'redirect';
        stage.end = reading.position;
    }
    finish(stage, pipedFrom, reading);
    if (pipedFrom && stage.end === 0)
        reading.errors.push("expected a command after '|'");
    if (closer)
        reading.errors.push(`missing '${closer}'`);
}
function readGroup(opener, stage, reading, depth) {
    if (depth >= DEEPEST_NESTING)
        return stop(reading, 'brackets are nested too deeply');
    const [start, known] = [reading.position, reading.commands.length];
    const isBlock = opener.endsWith('{');
    readBlock(reading, isBlock ? '}' : ')', depth + 1);
    if (isBlock)
        return;
    for (const command of reading.commands.slice(known))
        stage.substitutions.push(command);
    const inside = reading.source.slice(start, reading.position - 1);
    const isListOfStrings = opener === '@(' && /^[\s,]*$/.test(inside.replace(STRING, ''));
    stage.words.push(...(isListOfStrings ? (inside.match(STRING) ?? []) : [`$(${inside})`]));
}
function stop(reading, error) {
    reading.errors.push(error);
    reading.position = reading.source.length;
}
function nextToken(reading) {
    const start = reading.position;
    TOKEN.lastIndex = start;
    const groups = Object.entries(TOKEN.exec(reading.source)?.groups ?? {});
    const [kind, text] = groups.find(([, matched]) => matched !== undefined) ?? [];
    if (kind === undefined || text === undefined)
        return undefined;
    reading.position += text.length;
    return { kind, text, start };
}
function emptyStage(called) {
    return { words: [], writes: [], substitutions: [], start: 0, end: 0, called };
}
/** Records the stage's command, and returns the command whose output the stage passes on. */
function finish(stage, pipedFrom, reading) {
    const [variable = '', operator, ...value] = stage.words;
    if (operator === '=' && value.every((word) => /^['"]/.test(word))) {
        reading.variables.set(variable, value.slice(0, MOST_VALUES));
    }
    const words = operator === '=' ? value : withoutExistenceTest(stage.words);
    const [first] = words;
    if (first === undefined || KEYWORDS.has(first.toLowerCase()))
        return undefined;
    if (!stage.called && EXPRESSION.test(first) && !FILE_METHOD.test(first)) {
        return stage.substitutions.at(-1);
    }
    const command = {
        ...(0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .invocation */ .H)(words.flatMap((word) => reading.variables.get(word) ?? word).map(unquote)),
        dialect: 'powershell',
        text: reading.source.slice(stage.start, stage.end),
        writes: stage.writes.map(unquote),
        pipedFrom,
        substitutions: stage.substitutions,
    };
    reading.commands.push(command);
    return command;
}
/** The command of cmd.exe's `if exist FILE command`. */
function withoutExistenceTest(words) {
    const test = /^if (not )?exist$/i;
    const length = [2, 3].find((count) => test.test(words.slice(0, count).join(' ')));
    return length === undefined ? words : words.slice(length + 1);
}
function unquote(word) {
    return word.replace(QUOTING, (_, single, double, escaped) => single ?? double?.replace(/`(.)/g, '$1') ?? escaped ?? '');
}


/***/ }),

/***/ 1409:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sc: () => (/* binding */ opensWithProgram),
/* harmony export */   uT: () => (/* binding */ runsIntoWords),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _powershell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9365);


/** Programs whose arguments are ordinary words often enough that only an article gives prose away. */
const PROGRAMS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  alembic bash bun bundle cargo cat cd composer cp curl deno docker dotnet find flask gem gh git go
  gradle helm kubectl ls make mix mkdir mv mvn node npm npx php pip pip3 pnpm poetry powershell
  pwsh pytest python python3 rails rake rm rmdir ruby sed sh sudo terraform test touch uv yarn`);
const TOOLS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  ! [ [[ awk biome black bunx cmake ctest dart diff echo eslint flutter golangci-lint grep head jest jq
  just mocha mypy openspec phpunit pixi playwright prettier printf pyright rg rspec ruff shellcheck
  swift tail task timeout tox tsc tsx vitest wc xcodebuild zig`);
const OUTCOMES = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  passes succeeds fails returns shows should must exits reports outputs prints completes confirms
  compiles works runs contains exists produces displays matches finds builds starts has`);
const FREE_TEXT = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('echo printf grep rg if for while until case :');
/** English and Portuguese words that begin instructions and refusals, and name no program. */
const OPENERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  ask check confirm contact delete discard drop ensure inspect manual manually n/a na no no-op none noop
  not nothing open please re-run recreate redeploy reinstall remove rerun reset restore revert review
  roll rollback run same see simply skip pass tbd todo undo uninstall use verify visually we
  apagar conferir deletar desfazer excluir executar manualmente nada nenhum nenhuma não nao remover
  restaurar reverter rodar verificar voltar`);
const ARTICLES = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('the this that these those your its their uma este esta esse essa');
const GIT_IN_WORDS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('if or to last previous anterior último');
const CONNECTIVES = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  an and are be by if in is it of on or should then to was will with
  as com da das de dos em os ou para que se`);
/** Whether a text is a sentence, or a stand-in such as "N/A", rather than a command. */
function isProse(text) {
    if ((0,_powershell_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikePowerShell */ .P)(text))
        return false;
    const line = text.split('\n').find((each) => /^\s*[^\s#]/.test(each)) ?? '';
    const bare = line.replace(/"[^"]*"|(?<!\p{L})'[^']*'/gu, '""').split(/ #|[;|&]/)[0] ?? '';
    const [first = '', ...rest] = bare.trim().split(/\s+/);
    const word = first.replace(/^[(*_`]+(?=\p{L})/u, '').replace(/(?<=\p{L})[.,:!)*_`]{1,4}$/u, '');
    const lower = word.toLowerCase();
    if (FREE_TEXT.has(word))
        return false;
    if (OPENERS.has(lower))
        return !rest.some((arg) => /^--?[a-z]/.test(arg)) || word !== lower;
    if (rest.some((arg) => ARTICLES.has(arg)))
        return true;
    if (word === 'git' && rest.some((arg) => GIT_IN_WORDS.has(arg)))
        return true;
    if (PROGRAMS.has(word))
        return rest.some((arg) => /^(sure|manually|manualmente)\.?$/.test(arg));
    if (!/^[\p{L}'’-]+$/u.test(word) || rest.some((arg) => /^--?[a-z]/i.test(arg)))
        return false;
    const isCapitalised = /^\p{Lu}[\p{Ll}'’-]*$/u.test(word) && !/\.\w+$/.test(rest[0] ?? '');
    const isForeign = /[^\p{ASCII}]/u.test(word);
    return isCapitalised || isForeign || word === '-' || rest.some((arg) => CONNECTIVES.has(arg));
}
/** Whether a text opens with a well-known program and its arguments, or with a script's path. */
function opensWithProgram(text) {
    const [first = '', second] = text.replace(/^(?:[A-Z_]+=\S* ){1,9}/, '').split(/\s+/, 2);
    if (/^\.{0,2}[\w./-]*\/(?:gradlew|mvnw|[\w-]+\.sh)$|^\.\/[\w/-]+$|bin\/\w+$/.test(first)) {
        return second !== undefined || first.startsWith('./');
    }
    if (second === undefined)
        return /^(?:pytest|make|tox|tsc|jest|rspec|true)$/.test(first);
    return PROGRAMS.has(first) || TOOLS.has(first);
}
/** In "npm test passes", the last word is no argument. */
function runsIntoWords(text) {
    const [line = ''] = text.split('\n', 1);
    const [bare = ''] = line.replace(/"[^"]*"|'[^']*'/g, '""').split(/ #|\becho /, 1);
    const isOutcome = (word) => OUTCOMES.has(word.replace(/[.,:]$/, ''));
    if (/["']/.test(bare.replaceAll('""', '')))
        return false;
    return (/[^\p{ASCII}]| \([a-z]+ | -{1,2} (?:all|no|zero) /u.test(bare) ||
        bare.split(' ').some(isOutcome));
}


/***/ })

};
