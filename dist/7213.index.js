export const id = 7213;
export const ids = [7213];
export const modules = {

/***/ 7213:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addedDependency: () => (/* binding */ addedDependency)
/* harmony export */ });
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9452);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _conditions_condition_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(691);
/* harmony import */ var _packages_allowed_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5797);
/* harmony import */ var _packages_declared_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2267);
/* harmony import */ var _packages_ecosystem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(413);
/* harmony import */ var _source_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(141);







const CONDITION = 4;
const addedDependency = {
    name: 'added-dependency',
    follows: 'external-dependencies',
    severity: 'BLOCKER',
    summary: 'A change that answers to a plan adds no third-party package to a manifest.',
    reason: 'A plan may promise no new package while the diff adds one. Each changed manifest is compared with all ' +
        'manifests at the base. Not findings: a new version, a package that moves between sections or that ' +
        'another manifest has, a workspace or path link, an indirect dependency, a manifest among fixtures, and ' +
        '`audit.allowedPackages`. With a plan, an addition fails condition 4 and follows ' +
        '`rules.external-dependencies`; one waiver allows the package in both plan and diff. With none it is ' +
        'INFO, unless `rules.added-dependency` gives it a severity. With a plan in a format that has no ban, ' +
        'it is INFO if the plan or a companion mentions it, and MINOR if only the diff does.',
    example: {
        language: 'diff',
        failing: '--- package.json\n   "dependencies": {\n+    "left-pad": "^1.3.0",\n     "express": "^5.0.0"',
        mended: '--- package.json\n   "dependencies": {\n-    "express": "^5.0.0"\n+    "express": "^5.1.0"',
    },
    check(change) {
        const { config, coverage, plans } = change;
        const binding = coverage.claims.filter(({ binds }) => binds).map(({ plan }) => plan);
        const isDemand = (0,_conditions_condition_js__WEBPACK_IMPORTED_MODULE_4__/* .isDemanded */ .n)('external-dependencies', config);
        const forbidding = binding.find(({ traits }) => traits.contract || isDemand);
        const plan = forbidding ?? binding[0];
        const isEnforced = forbidding !== undefined || config.rules['added-dependency'] !== undefined;
        const announced = wordsOf(plans.filter((selected) => binding.includes(selected.plan)));
        const isNews = ({ name }) => plan !== undefined && !isEnforced && !announced.has(spelling(name));
        return additions(change).map(({ path, added }) => ({
            ...(plan && { plan: plan.path, condition: CONDITION }),
            ...(!isEnforced && { severity: isNews(added) ? 'MINOR' : 'INFO' }),
            path,
            line: added.line,
            package: (0,_packages_ecosystem_js__WEBPACK_IMPORTED_MODULE_5__/* .packageKey */ .MO)(added),
            message: `The change adds the package ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(added.name)}, which no manifest of the project declared${isNews(added) ? ' and the plan does not mention' : ''}.`,
            action: isEnforced
                ? 'Remove it and use what the project already has, or ask a maintainer to waive it. An entry in `audit.allowedPackages` counts only once it is merged.'
                : 'Check that the project wants it.',
        }));
    },
};
/** Every word of the plans and their companions, without the version that may follow it. */
function wordsOf(plans) {
    const texts = plans.flatMap(({ plan, background = [] }) => [
        ...plan.prose.map(({ value }) => value),
        ...plan.samples.map((sample) => sample.code),
        ...background,
    ]);
    return new Set(texts.flatMap((text) => text.match(/@?\w(?:[./-]?\w){0,200}/g) ?? []).map(spelling));
}
function spelling(name) {
    return name.toLowerCase().replaceAll('_', '-');
}
function additions({ files, before, after, config, }) {
    const [old, current] = [manifestsIn(before), manifestsIn(after)];
    const known = new Set([
        ...old.flatMap(_packages_declared_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredPackages */ .Mk),
        ...current.flatMap((manifest) => (0,_packages_declared_js__WEBPACK_IMPORTED_MODULE_2__/* .ownPackage */ .nl)(manifest) ?? []),
    ].map(identity));
    const changed = new Set(files.map(({ path }) => path));
    const found = [];
    for (const manifest of current.filter(({ path }) => changed.has(path))) {
        const compiled = transitiveLines(manifest);
        for (const added of (0,_packages_declared_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredPackages */ .Mk)(manifest)) {
            if (added.local || added.indirect || compiled.has(added.line) || known.has(identity(added))) {
                continue;
            }
            known.add(identity(added));
            if (!(0,_packages_allowed_js__WEBPACK_IMPORTED_MODULE_6__/* .isAllowedPackage */ .P)(added, config.audit.allowedPackages)) {
                found.push({ path: manifest.path, added });
            }
        }
    }
    return found;
}
function manifestsIn(texts) {
    return [...texts]
        .filter(([path]) => (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .isManifest */ .Y)(path) && !(0,_source_language_js__WEBPACK_IMPORTED_MODULE_3__/* .isSample */ .R)(path))
        .map(([path, text]) => ({ path, text }));
}
/** Go writes a major version into the module's path. */
function identity(named) {
    return named.ecosystem === 'go' ? (0,_packages_ecosystem_js__WEBPACK_IMPORTED_MODULE_5__/* .packageKey */ .MO)(named).replace(/[/.]v\d+$/, '') : (0,_packages_ecosystem_js__WEBPACK_IMPORTED_MODULE_5__/* .packageKey */ .MO)(named);
}
/** The lines that pip-compile and uv annotate with `# via`, and with no input file of the project. */
function transitiveLines({ path, text }) {
    const lines = new Set();
    if ((0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestKind */ .Q)(path) !== 'requirements')
        return lines;
    let line = 1;
    for (const entry of text.split(/\n(?=\S)/)) {
        if (/# via\b/.test(entry) && !/ -r |\(\S{1,99}\.(?:toml|py|cfg)\)/.test(entry))
            lines.add(line);
        line += entry.split('\n').length;
    }
    return lines;
}


/***/ }),

/***/ 691:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isDemanded)
/* harmony export */ });
/** By giving a rule a severity, a team demands it of every format. */
function isDemanded(rule, { rules }) {
    return rules[rule] !== undefined && rules[rule] !== 'off';
}


/***/ }),

/***/ 5797:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ isAllowedPackage)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ecosystem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(413);


const VERSION = /(?<=.)[@=<>~]/;
/**
 * Whether `audit.allowedPackages` admits a package. An entry is a name or `ecosystem:name`, in
 * which `*` stands for any text, as in `@types/*`. A version after the name is ignored.
 */
function isAllowedPackage({ ecosystem, name }, allowedPackages) {
    return allowedPackages.some((entry) => {
        const bare = entry.startsWith(`${ecosystem}:`) ? entry.slice(ecosystem.length + 1) : entry;
        const allowed = (0,_ecosystem_js__WEBPACK_IMPORTED_MODULE_0__/* .normaliseName */ .GX)(ecosystem, bare.split(VERSION)[0] ?? '');
        if (allowed.includes('*'))
            return picomatch__WEBPACK_IMPORTED_MODULE_1___default().isMatch(name, allowed, { bash: true });
        return name === allowed || (ecosystem === 'go' && name.startsWith(`${allowed}/`));
    });
}


/***/ }),

/***/ 2267:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mk: () => (/* binding */ declaredPackages),
  nl: () => (/* binding */ ownPackage),
  jw: () => (/* binding */ providedPackages)
});

// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(9452);
// EXTERNAL MODULE: ./src/athena/packages/ecosystem.ts
var packages_ecosystem = __webpack_require__(413);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/model/lines.ts
var lines = __webpack_require__(4050);
;// CONCATENATED MODULE: ./src/athena/packages/manifests/json.ts



const NPM_SECTIONS = [
    'dependencies',
    'devDependencies',
    'peerDependencies',
    'optionalDependencies',
];
const NPM_LINK = /^(workspace:|file:|link:|portal:|\.{0,2}\/)/;
const NPM_ALIAS = /^npm:(@?[^@]+)/;
function readPackageJson(text) {
    return readSections(text, NPM_SECTIONS, (name, version) => {
        const real = NPM_ALIAS.exec(version)?.[1];
        return real ? { name: real, alias: name } : { name, local: NPM_LINK.test(version) };
    });
}
function readComposerJson(text) {
    const content = readSections(text, ['require', 'require-dev'], (name, version) => ({
        name,
        local: version === 'self.version',
    }));
    // `php` and `ext-json` describe the platform; a package has a vendor.
    return { ...content, entries: content.entries.filter(({ name }) => name.includes('/')) };
}
function readSections(text, sections, describe) {
    const root = (0,main.parseTree)(text);
    if (!root)
        return { entries: [] };
    const lineAt = (0,lines/* lineFinder */.z)(text);
    const entries = sections
        .map((section) => (0,main.findNodeAtLocation)(root, [section]))
        .flatMap((section) => (section?.type === 'object' ? (section.children ?? []) : []))
        .map(({ children: [key, value] = [], offset }) => ({
        ...describe(stringOf(key) ?? '', stringOf(value) ?? ''),
        line: lineAt(offset),
    }));
    return { ownName: stringOf((0,main.findNodeAtLocation)(root, ['name'])), entries };
}
function stringOf(node) {
    return typeof node?.value === 'string' ? node.value : undefined;
}

;// CONCATENATED MODULE: ./src/athena/packages/manifests/lines.ts



const GEM = /(?:^|\{ ?)(?:gem|\w+\.add_(?:runtime_|development_)?dependency)[ (]+(?:["']|%q[<(])([\w.-]+)/;
const GEM_PATH = /\bpath:|:path *=>/;
const GEM_PATH_BLOCK = /^path[ (].* do$/;
const MSBUILD_ITEM = /<!--[^]*?(?:-->|$)|<(?:(?:Global)?PackageReference|PackageVersion)\s[^<>]*/g;
/** Each line without its comment and its margins. */
function statementsOf(text, comment) {
    return text.split('\n').map((source, index) => ({
        statement: (source.split(comment)[0] ?? '').trim(),
        source,
        line: index + 1,
    }));
}
function readRequirements(text) {
    const entries = statementsOf(text, /(?:^|\s)#|\\\r?$/).flatMap(({ statement, line }) => {
        const name = /[#&]egg=([\w.-]+)/.exec(statement)?.[1] ?? (0,packages_ecosystem/* requirementName */.xV)(statement);
        const local = /(^-e |^--editable |@ ?)(\.|\/|file:)/.test(statement);
        return name === undefined ? [] : [{ name, line, local }];
    });
    return { entries };
}
function readGoMod(text) {
    const required = [];
    const replacedByPath = new Set();
    let ownName;
    let block;
    for (const { statement, source, line } of statementsOf(text, /\/\//)) {
        const words = statement.replaceAll('"', '').split(/\s+|(?=\()/);
        const [directive, name = '', ...rest] = block === undefined ? words : [block, ...words];
        if (name === '(')
            block = directive;
        else if (name === ')')
            block = undefined;
        else if (directive === 'module')
            ownName = name;
        else if (directive === 'require') {
            required.push({ name, line, indirect: /\/\/ *indirect/.test(source) });
        }
        else if (directive === 'replace' && /^[./]/.test(rest.at(-1) ?? ''))
            replacedByPath.add(name);
    }
    const entries = required.map((entry) => ({ ...entry, local: replacedByPath.has(entry.name) }));
    return { ownName, entries };
}
/** Reads a Gemfile or a gemspec. */
function readGems(text) {
    const statements = statementsOf(text, /#/);
    let inPathBlock = false;
    const entries = statements.flatMap(({ statement, line }, index) => {
        if (GEM_PATH_BLOCK.test(statement) || statement === 'end')
            inPathBlock = statement !== 'end';
        const name = GEM.exec(statement)?.[1];
        if (name === undefined)
            return [];
        const following = statements.slice(index, index + 8).map((next) => next.statement);
        const declaration = following.slice(0, following.findIndex((part) => !part.endsWith(',')) + 1);
        return [{ name, line, local: inPathBlock || declaration.some((part) => GEM_PATH.test(part)) }];
    });
    return { ownName: /\.name *= *["']([\w.-]+)/.exec(text)?.[1], entries };
}
function readMsBuild(text) {
    const lineAt = (0,lines/* lineFinder */.z)(text);
    const entries = [...text.matchAll(MSBUILD_ITEM)].flatMap(({ 0: item, index }) => {
        const name = item.startsWith('<!--')
            ? undefined
            : /\bInclude *= *["']([\w.-]+)/.exec(item)?.[1];
        return name === undefined ? [] : [{ name, line: lineAt(index) }];
    });
    return { entries };
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/athena/packages/manifests/toml.ts


const CARGO_SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies'];
const PIPFILE_SETTINGS = ['source', 'requires', 'scripts', 'pipenv'];
const MOST_BROKEN_LINES = 10;
function readCargoToml(text) {
    const root = parseTolerantly(text);
    const owners = [root, root.workspace, ...valuesIn(root.target)];
    const entries = owners
        .flatMap((owner) => CARGO_SECTIONS.flatMap((section) => Object.entries(tableAt(owner, section))))
        .map(([key, detail]) => {
        const real = stringAt(detail, 'package');
        return { name: real ?? key, alias: real && key, local: isLink(detail) };
    });
    return { ownName: stringAt(root.package, 'name'), entries: place(entries, text) };
}
function readPyproject(text) {
    const root = parseTolerantly(text);
    const project = tableAt(root, 'project');
    const poetry = tableAt(root, 'tool', 'poetry');
    const uv = tableAt(root, 'tool', 'uv');
    const ownName = stringAt(project, 'name') ?? stringAt(poetry, 'name');
    const links = keyedEntries(uv.sources).filter(({ local }) => local);
    const localNames = new Set([ownName ?? '', ...links.map(({ name }) => name)].map((name) => (0,packages_ecosystem/* normaliseName */.GX)('pypi', name)));
    const listed = [
        project.dependencies,
        ...valuesIn(project['optional-dependencies']),
        ...valuesIn(root['dependency-groups']),
        uv['dev-dependencies'],
        ...valuesIn(tableAt(root, 'tool', 'pdm', 'dev-dependencies')),
        ...valuesIn(tableAt(root, 'tool', 'hatch', 'envs')).map((env) => tableAt(env).dependencies),
        tableAt(root, 'build-system').requires,
    ]
        .flat()
        .filter((requirement) => typeof requirement === 'string')
        .map((requirement) => {
        const name = (0,packages_ecosystem/* requirementName */.xV)(requirement) ?? '';
        return {
            name,
            local: localNames.has((0,packages_ecosystem/* normaliseName */.GX)('pypi', name)) || /@ ?file:/.test(requirement),
        };
    });
    const keyed = [
        poetry.dependencies,
        poetry['dev-dependencies'],
        ...valuesIn(poetry.group).map((group) => tableAt(group, 'dependencies')),
    ]
        .flatMap(keyedEntries)
        .filter(({ name }) => name !== 'python');
    return { ownName, entries: place([...listed, ...keyed], text) };
}
function readPipfile(text) {
    const entries = Object.entries(parseTolerantly(text))
        .filter(([category]) => !PIPFILE_SETTINGS.includes(category))
        .flatMap(([, packages]) => keyedEntries(packages));
    return { entries: place(entries, text) };
}
/** Drops the lines that do not parse, so that one slip does not hide every dependency. */
function parseTolerantly(text) {
    const lines = text.split('\n');
    for (let attempt = 0; attempt < MOST_BROKEN_LINES; attempt++) {
        try {
            return (0,dist/* parse */.qg)(lines.join('\n'));
        }
        catch (error) {
            if (!(error instanceof dist/* TomlError */.zx))
                throw error;
            lines.splice(error.line - 1, 1);
        }
    }
    return {};
}
function tableAt(value, ...keys) {
    const table = typeof value === 'object' && value && !Array.isArray(value) ? value : {};
    const [key, ...rest] = keys;
    return key === undefined ? table : tableAt(table[key], ...rest);
}
function valuesIn(table) {
    return Object.values(tableAt(table));
}
function stringAt(table, key) {
    const value = tableAt(table)[key];
    return typeof value === 'string' ? value : undefined;
}
function isLink(detail) {
    return stringAt(detail, 'path') !== undefined || tableAt(detail).workspace === true;
}
function keyedEntries(table) {
    return Object.entries(tableAt(table)).map(([name, detail]) => ({ name, local: isLink(detail) }));
}
/** The parser keeps no positions, so each name is looked up among the lines that list packages. */
function place(entries, text) {
    const linesByName = new Map();
    let section = '';
    let key = '';
    for (const [index, line] of text.split('\n').entries()) {
        const header = /^\[([^\]]+)\]/.exec(line.trim())?.[1];
        const ownKey = /^["']?([\w.-]+)["']? *=/.exec(line.trim())?.[1];
        section = header ?? section;
        key = header ? '' : (ownKey ?? key);
        if (!/dependenc|packages|requires/.test(`${section} ${key}`) || /^\s*#/.test(line))
            continue;
        const quoted = Array.from(line.matchAll(/(?:^|[[,])[ \t]*["']([\w.-]+)/g), ([, name]) => name);
        for (const name of new Set([
            header?.split('.').at(-1),
            ownKey,
            ownKey?.split('.')[0],
            ...quoted,
        ])) {
            if (name)
                linesByName.set(name, [...(linesByName.get(name) ?? []).slice(0, 50), index + 1]);
        }
    }
    return entries.map((entry) => ({
        ...entry,
        line: linesByName.get(entry.alias ?? entry.name)?.shift() ?? 1,
    }));
}

;// CONCATENATED MODULE: ./src/athena/packages/declared.ts





const READERS = {
    'package.json': ['npm', readPackageJson],
    requirements: ['pypi', readRequirements],
    pyproject: ['pypi', readPyproject],
    pipfile: ['pypi', readPipfile],
    cargo: ['cargo', readCargoToml],
    'go.mod': ['go', readGoMod],
    gemfile: ['gem', readGems],
    composer: ['composer', readComposerJson],
    msbuild: ['nuget', readMsBuild],
};
/** The packages that a manifest depends on, in line order. A malformed file gives what it can. */
function declaredPackages(manifest) {
    const { ecosystem, entries } = read(manifest);
    return entries
        .filter(({ name }) => name !== '')
        .map(({ name, line, local = false, indirect = false }) => ({
        ...(0,packages_ecosystem/* packageNamed */.Oc)(ecosystem, name),
        line,
        local,
        indirect,
    }))
        .sort((a, b) => a.line - b.line);
}
/** The package that a manifest itself describes, which its workspace siblings may depend on. */
function ownPackage(manifest) {
    const { ecosystem, ownName } = read(manifest);
    return ownName ? (0,packages_ecosystem/* packageNamed */.Oc)(ecosystem, ownName) : undefined;
}
/** Every name that a manifest makes usable: its own, its dependencies' and their aliases. */
function providedPackages(manifest) {
    const { ecosystem, ownName, entries } = read(manifest);
    return [ownName, ...entries.flatMap(({ name, alias }) => [name, alias])].flatMap((name) => name ? [(0,packages_ecosystem/* packageNamed */.Oc)(ecosystem, name)] : []);
}
function read({ path, text }) {
    const kind = (0,manifest/* manifestKind */.Q)(path);
    if (kind === undefined)
        return { ecosystem: 'npm', entries: [] };
    const [ecosystem, reader] = READERS[kind];
    try {
        return { ecosystem, ...reader(text.replace(/^\uFEFF/, '')) };
    }
    catch (error) {
        // Thousands of nested brackets exhaust a parser's stack; such a file declares nothing.
        if (error instanceof RangeError)
            return { ecosystem, entries: [] };
        throw error;
    }
}


/***/ }),

/***/ 413:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: () => (/* binding */ normaliseName),
/* harmony export */   MO: () => (/* binding */ packageKey),
/* harmony export */   Oc: () => (/* binding */ packageNamed),
/* harmony export */   xV: () => (/* binding */ requirementName)
/* harmony export */ });
/** The one spelling of all those that the ecosystem takes for the same package. */
function normaliseName(ecosystem, name) {
    if (ecosystem === 'go')
        return name;
    if (ecosystem === 'pypi')
        return name.toLowerCase().replace(/[-_.]+/g, '-');
    return ecosystem === 'cargo' ? name.toLowerCase().replaceAll('_', '-') : name.toLowerCase();
}
function packageNamed(ecosystem, name) {
    return { ecosystem, name: normaliseName(ecosystem, name) };
}
/** `ecosystem:name`, as findings and waivers name a package. */
function packageKey({ ecosystem, name }) {
    return `${ecosystem}:${name}`;
}
/** The name in a Python requirement such as `uvicorn[standard]>=0.30`; none for a path or URL. */
function requirementName(requirement) {
    return /^[A-Za-z0-9][\w.-]*(?=\s*(?:$|[[(<>=!~;@,]|--))/.exec(requirement.trim())?.[0];
}


/***/ })

};
