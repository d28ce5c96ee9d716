export const id = 644;
export const ids = [644];
export const modules = {

/***/ 1938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ writeEdits),
/* harmony export */   _: () => (/* binding */ surveySite)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1122);
/* harmony import */ var _facts_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(150);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3285);
/* harmony import */ var _host_git_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2537);
/* harmony import */ var _host_or_nothing_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(3929);
/* harmony import */ var _interview_gate_workflow_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7076);
/* harmony import */ var _interview_survey_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8277);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8250);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2516);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6768);
/* harmony import */ var _facts_config_file_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8069);
/* harmony import */ var _project_path_kinds_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6948);














/** Looks, and writes nothing. */
function surveySite({ cwd, config, action }) {
    if (!(0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(cwd)) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .dz(`The folder ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(cwd)} does not exist.`, { fix: 'Correct `-C`.' });
    }
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(cwd);
    const repository = (0,_host_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .findRepository */ .W1)(folder);
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository?.root ?? folder);
    const directory = (0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(root, folder);
    const files = (repository ? [...(0,_host_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .trackedFiles */ .O)(root), ...(0,_host_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .untrackedFiles */ .zw)(root)] : (0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .walkFiles */ .Fv)(root, _project_path_kinds_js__WEBPACK_IMPORTED_MODULE_12__/* .isInstalled */ .j$))
        .filter((path) => !path.includes(`${_interview_survey_js__WEBPACK_IMPORTED_MODULE_7__/* .APOLLO_FOLDER */ .df}/`) && isTaken(root, path))
        .sort();
    const tree = (0,_facts_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .workingTree */ .c)(root, files);
    const places = (0,_facts_config_file_js__WEBPACK_IMPORTED_MODULE_11__/* .configPlaces */ .fu)({ root, directory, tree }, config);
    const configFile = (0,_facts_config_file_js__WEBPACK_IMPORTED_MODULE_11__/* .findConfigFile */ ["if"])(tree, places);
    const texts = tree.read((0,_interview_survey_js__WEBPACK_IMPORTED_MODULE_7__/* .filesWorthReading */ .or)(files));
    if (configFile)
        texts.set(configFile.path, configFile.text);
    return {
        root,
        folder,
        head: repository?.head,
        survey: {
            directory,
            files,
            texts,
            configPath: configFile?.path ?? places[0],
            config: configFile ? (0,_facts_config_file_js__WEBPACK_IMPORTED_MODULE_11__/* .readConfig */ .Xg)(configFile, directory).config : (0,_config_config_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultConfig */ .s)(),
            action: (0,_interview_gate_workflow_text_js__WEBPACK_IMPORTED_MODULE_6__/* .actionReference */ .Oc)(action, _model_version_js__WEBPACK_IMPORTED_MODULE_9__/* .REPOSITORY */ .B, _model_version_js__WEBPACK_IMPORTED_MODULE_9__/* .VERSION */ .x),
            isTaken: (path) => isTaken(root, path),
        },
    };
}
/** Refuses when a file is no longer as the survey found it, since nobody agreed to lose that. */
function writeEdits({ root, survey }, edits) {
    for (const { path, action } of edits) {
        const isAsFound = action === 'create'
            ? !isTaken(root, path)
            : (0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), path) === survey.texts.get(path);
        if (isAsFound)
            continue;
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .dz('The file is not as it was when the command began, so nothing was written.', {
            path,
            fix: 'Run the command again; any answers are saved.',
        });
    }
    for (const { path, text } of edits)
        (0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeText */ .x3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), text);
}
/** A broken link counts, since writing to it would write elsewhere. */
function isTaken(root, path) {
    return (0,_host_or_nothing_js__WEBPACK_IMPORTED_MODULE_13__/* .orNothing */ .b)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))) !== undefined;
}


/***/ }),

/***/ 8085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ detect)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/distinct.ts
var distinct = __webpack_require__(9729);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(6948);
// EXTERNAL MODULE: ./src/project/tests/test-files.ts
var test_files = __webpack_require__(6569);
// EXTERNAL MODULE: ./src/interview/survey.ts
var interview_survey = __webpack_require__(8277);
// EXTERNAL MODULE: ./src/interview/wording.ts
var wording = __webpack_require__(5251);
// EXTERNAL MODULE: ./src/interview/detect/toolchain.ts
var toolchain = __webpack_require__(5832);
;// CONCATENATED MODULE: ./src/interview/detect/go.ts


function detectGo(folder) {
    const others = folder.files.filter((path) => path.endsWith('/go.mod'));
    const sources = folder.files.filter((path) => path.endsWith('.go') && !others.some((other) => path.startsWith(other.slice(0, -6))));
    const file = (name) => external_node_path_.posix.join(folder.path, name);
    const cache = folder.has('go.sum')
        ? { 'cache-dependency-path': file('go.sum') }
        : { cache: false };
    return {
        label: 'Go',
        setup: [{ uses: toolchain/* SETUP_GO */.hI, with: { 'go-version-file': file('go.mod'), ...cache } }],
        // `go vet` compiles everything, and unlike `go build` leaves no program behind.
        checks: (0,toolchain/* checksOf */.tg)({
            lint: sources.length > 0 && 'go vet ./...',
            test: sources.some((path) => path.endsWith('_test.go')) && 'go test ./...',
        }),
        programs: ['go', 'gofmt'],
        remarks: folder.files.some((path) => path.startsWith('.golangci.'))
            ? [
                '`golangci-lint` is left out: install your version in the workflow, then add it as a sensor.',
            ]
            : [],
    };
}

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/shell/read-script.ts + 1 modules
var read_script = __webpack_require__(3970);
// EXTERNAL MODULE: ./src/interview/detect/not-a-check.ts
var not_a_check = __webpack_require__(309);
;// CONCATENATED MODULE: ./src/interview/detect/make.ts




const TARGET_NAMES = {
    format: ['format-check', 'fmt-check', 'check-format', 'check-fmt'],
    lint: ['lint', 'vet'],
    build: ['build'],
    typecheck: ['typecheck', 'type-check', 'mypy'],
    test: ['test', 'tests', 'check'],
    check: [],
};
const ON_EVERY_RUNNER = (0,words/* wordSet */.dD)(`[ : awk bash cat cc c++ cd cmp cp diff echo exit false find g++ gcc
  git grep make mkdir mv printf rm sed set sh shellcheck sort test touch true wc`);
const ASSIGNMENT = /^(\w+)[ \t]*[:?]*=(.*)$/;
const RULE = /^([\w./-][^:=#]*)::?(?!=)([^#;]*)(?:;(.*))?/;
const BUILT_IN = [
    ['MAKE', 'make'],
    ['CC', 'cc'],
    ['CXX', 'c++'],
    ['RM', 'rm -f'],
];
/** The targets that are checks. Beside a toolchain, only those that its set-up is enough for. */
function detectMake(folder, beside) {
    const text = ['GNUmakefile', 'makefile', 'Makefile'].map(folder.text).find(Boolean);
    if (text === undefined)
        return undefined;
    const targets = targetsOf(text);
    const provided = new Set(beside.flatMap(({ programs }) => programs));
    const hasOthers = beside.some(({ checks }) => checks.length > 0);
    const checks = [];
    const remarks = [];
    for (const purpose of toolchain/* PURPOSES */.a7) {
        const name = TARGET_NAMES[purpose].find((target) => targets.has(target));
        if (name === undefined)
            continue;
        const command = `make ${name}`;
        const lines = recipesFrom(name, targets);
        const why = (0,not_a_check/* whyNotACheck */.l)([lines.join(' && ')]);
        const lacking = (0,words/* listOf */.c3)(programsOf(lines)
            .filter((program) => !provided.has(program))
            .map(words/* code */.aY));
        if (why)
            remarks.push(`${(0,words/* code */.aY)(command)} is left out: it ${why}.`);
        else if (lacking && hasOthers) {
            remarks.push(`${(0,words/* code */.aY)(command)} is left out: the workflow would not have ${lacking}.`);
        }
        else {
            checks.push({ purpose, command });
            if (lacking)
                remarks.push(`${(0,words/* code */.aY)(command)} runs ${lacking}; see that the workflow has it.`);
        }
    }
    return { label: 'Make', setup: [], checks, programs: [], remarks };
}
function targetsOf(makefile) {
    const variables = new Map(BUILT_IN);
    const expand = (text) => text.replace(/\$\$|\$[({](\w+)[)}]/g, (whole, name) => name === undefined ? '$' : (variables.get(name) ?? `$${name}`));
    const targets = new Map();
    let recipe = [];
    for (const line of makefile.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
        const [, variable, value = ''] = ASSIGNMENT.exec(line) ?? [];
        const [, names, needs = '', inline] = RULE.exec(line) ?? [];
        if (line.startsWith('\t'))
            recipe.push(expand(line.trim()));
        else if (variable)
            variables.set(variable, expand(value.trim()).slice(0, 1000));
        else if (names) {
            recipe = inline ? [expand(inline.trim())] : [];
            for (const name of names.trim().split(/\s+/)) {
                targets.set(name, { needs: expand(needs).split(/\s+/).filter(Boolean), recipe });
            }
        }
    }
    return targets;
}
/** The lines that making `name` runs. One whose failure is ignored says so in the shell's words. */
function recipesFrom(name, targets) {
    const reached = new Set([name]);
    for (const target of reached) {
        for (const need of targets.get(target)?.needs ?? [])
            reached.add(need);
    }
    return ([...reached]
        .reverse()
        // What has no rule here is made by a pattern or by one of make's own.
        .flatMap((target) => targets.get(target)?.recipe ?? [`make ${target}`])
        .filter((line) => !/^@?(#|$)/.test(line))
        .map((line) => `(${line.replace(/^[@+-]+/, '')}${/^[@+]*-/.test(line) ? ' || true' : ''})`));
}
function programsOf(lines) {
    const commands = lines.flatMap((line) => (0,read_script/* readScript */.U)(line).commands);
    const programs = commands.map(({ program }) => program);
    return [...new Set(programs)].filter((program) => !ON_EVERY_RUNNER.has(program) && !/^(\.\/|\$|shell$|$)/.test(program));
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(9897);
// EXTERNAL MODULE: ./src/project/scripts/checks.ts + 1 modules
var scripts_checks = __webpack_require__(6592);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
;// CONCATENATED MODULE: ./src/interview/detect/data.ts

/** Parses a project's own file; a missing one is undefined. */
function parsed(path, text, parse) {
    try {
        return text === undefined ? undefined : parse(text);
    }
    catch (error) {
        throw new input_error/* InputError */.dz(`The file cannot be parsed: ${(0,input_error/* messageOf */.bD)(error).split('\n')[0]}`, {
            path,
            fix: 'Mend its syntax, so that the checks in it can be found.',
        });
    }
}
function at(value, ...keys) {
    return keys.reduce((inner, key) => new Map(entriesOf(inner)).get(key), value);
}
function entriesOf(value) {
    return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}
function textOf(value) {
    return typeof value === 'string' ? value : undefined;
}
function textsOf(value) {
    return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

// EXTERNAL MODULE: ./src/interview/detect/node-managers.ts
var node_managers = __webpack_require__(4020);
;// CONCATENATED MODULE: ./src/interview/detect/node.ts












/** The usual names of each purpose's script, the first choice first. */
const SCRIPT_NAMES = {
    format: 'format:check format-check check:format check-format fmt:check prettier:check format fmt prettier'.split(' '),
    lint: 'lint:ci lint lint:check check:lint eslint'.split(' '),
    build: ['build', 'compile'],
    typecheck: 'typecheck type-check check-types check:types types:check test:types tsc'.split(' '),
    test: 'test:ci test test:run test:once test:unit test-unit test:coverage test-coverage'.split(' '),
    check: ['check', 'validate', 'verify'],
};
/** These watch on a developer's machine, and run once when `CI` is set. */
const ASKS_FOR_CI = /\b((react-scripts|craco) test|vitest(?! (--)?run))\b/;
function detectNode(folder, survey, ci) {
    const home = workspaceAround(folder, survey) ?? folder;
    const manager = (0,node_managers/* managerOf */.d)(home, textOf(at(manifestOf(home), 'packageManager')));
    const graph = new scripts_checks/* ScriptGraph */.s((0,tree/* treeOf */.g)(survey.texts));
    const own = scriptsIn(folder.path, graph);
    const members = memberPaths(folder).map((path) => {
        const name = textOf(at(manifestOf(folder, path), 'name')) ?? external_node_path_.posix.basename(path);
        return { path, name, scripts: scriptsIn(external_node_path_.posix.join(folder.path, path), graph) };
    });
    const checks = toolchain/* PURPOSES */.a7.flatMap((purpose) => {
        const names = SCRIPT_NAMES[purpose];
        const command = ownCommand(names, own, manager) ?? membersCommand(names, members, manager);
        return command ? [{ purpose, command }] : [];
    });
    const missing = toolchain/* PURPOSES */.a7.filter((purpose) => !checks.some((check) => check.purpose === purpose));
    return {
        label: `Node with ${manager.name}${members.length > 0 ? ' workspaces' : ''}`,
        setup: [
            setupNode([folder, home, (0,interview_survey/* folderOf */.yS)(survey, '.')], manager, ci),
            ...(manager.bootstrap ? [{ run: manager.bootstrap }] : []),
            (0,toolchain/* runIn */.VO)(home.path, manager.install),
        ],
        checks: checks.filter(({ purpose }) => purpose !== 'check' || !onlyRepeats(folder.path, graph)),
        programs: ['node', 'npm', 'npx', manager.name],
        remarks: missing
            .flatMap((purpose) => SCRIPT_NAMES[purpose])
            .flatMap((name) => {
            const why = own(name).length > 0 && (0,not_a_check/* whyNotACheck */.l)(own(name));
            return why ? [`The script ${(0,words/* code */.aY)(name)} is left out: it ${why}.`] : [];
        }),
    };
}
function ownCommand(names, scripts, manager) {
    const name = names.find((script) => isCheck(script, scripts));
    if (name === undefined)
        return undefined;
    // `bun test` is Bun's own runner, not the script.
    const run = name === 'test' && manager.name !== 'bun' ? '' : 'run ';
    return `${environmentFor(scripts(name))}${manager.name} ${run}${name}`;
}
function membersCommand(names, members, manager) {
    const commands = names.flatMap((name) => {
        const chosen = members.filter(({ scripts }) => names.find((script) => isCheck(script, scripts)) === name);
        if (chosen.length === 0)
            return [];
        const holders = members.filter(({ scripts }) => scripts(name).length > 0);
        const isAll = chosen.length === holders.length;
        const environment = environmentFor(chosen.flatMap(({ scripts }) => scripts(name)));
        return [environment + manager.runInMembers(name, chosen, isAll)];
    });
    return commands.join(' && ') || undefined;
}
function environmentFor(texts) {
    return texts.some((text) => ASKS_FOR_CI.test(text)) ? 'CI=true ' : '';
}
function isCheck(name, scripts) {
    return (0,not_a_check/* whyNotACheck */.l)(scripts(name)) === undefined;
}
/** Whether the catch-all script calls scripts that are checks of their own. */
function onlyRepeats(folder, graph) {
    const own = scriptsIn(folder, graph);
    const [text = ''] = own(SCRIPT_NAMES.check.find((script) => isCheck(script, own)) ?? '');
    const usual = toolchain/* PURPOSES */.a7.flatMap((purpose) => (purpose === 'check' ? [] : SCRIPT_NAMES[purpose]));
    const isUsual = ({ path, name }) => external_node_path_.posix.dirname(path) === folder &&
        (usual.includes(name) || usual.includes(name.replace(/^(?:pre|post)/, '')));
    return graph
        .stepsOf(text, folder)
        .every(({ scripts }) => scripts.length > 0 && scripts.every(isUsual));
}
function scriptsIn(folder, graph) {
    const scripts = graph.packages.find((each) => each.folder === folder)?.scripts;
    return (name) => {
        const script = scripts?.get(name);
        return script ? [script, ...graph.reachedBy(script.text, folder)].map(({ text }) => text) : [];
    };
}
function setupNode(folders, { install }, ci) {
    const [file] = folders.flatMap((folder) => ['.nvmrc', '.node-version']
        .filter(folder.has)
        .concat(/^node(js)? /m.test(folder.text('.tool-versions') ?? '') ? ['.tool-versions'] : [])
        .map((name) => external_node_path_.posix.join(folder.path, name)));
    const engines = folders.map((folder) => textOf(at(manifestOf(folder), 'engines', 'node')));
    const [pinned] = /(?<=^[\^~]?)\d+(?=[\d.x]*$)/.exec(engines.find(Boolean) ?? '') ?? [];
    const version = ci.versionOf('node-version') ?? pinned ?? toolchain/* NODE_VERSION */.SR;
    return {
        uses: toolchain/* SETUP_NODE */.DU,
        with: {
            ...(file ? { 'node-version-file': file } : { 'node-version': version }),
            // The step would fail, looking for a lockfile at the root to key its cache on.
            ...(install.startsWith('npm') &&
                !folders.at(-1)?.has('package-lock.json') && { 'package-manager-cache': false }),
        },
    };
}
/** The root of the workspace of which `folder` is a member; packages are installed from there. */
function workspaceAround(folder, survey) {
    for (let path = folder.path; path !== '.';) {
        path = external_node_path_.posix.dirname(path);
        const above = (0,interview_survey/* folderOf */.yS)(survey, path);
        if (memberPaths(above).some((member) => external_node_path_.posix.join(path, member) === folder.path))
            return above;
    }
    return undefined;
}
function memberPaths(folder) {
    const file = 'pnpm-workspace.yaml';
    const listed = parsed(external_node_path_.posix.join(folder.path, file), folder.text(file), dist/* parse */.qg) ??
        at(manifestOf(folder), 'workspaces');
    const patterns = textsOf(at(listed, 'packages') ?? listed);
    const manifests = (globs) => (0,path_pattern/* pathMatcher */.k)(globs.map((glob) => external_node_path_.posix.join(glob.replace(/^!/, ''), 'package.json')));
    const isListed = manifests(patterns.filter((glob) => !glob.startsWith('!')));
    const isExcluded = manifests(patterns.filter((glob) => glob.startsWith('!')));
    return folder.files
        .filter((path) => path.endsWith('/package.json') && !(0,path_kinds/* isInstalled */.j$)(path))
        .filter((path) => isListed(path) && !isExcluded(path))
        .map((path) => external_node_path_.posix.dirname(path));
}
function manifestOf(folder, member = '.') {
    const name = external_node_path_.posix.join(member, 'package.json');
    return parsed(external_node_path_.posix.join(folder.path, name), folder.text(name), JSON.parse);
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var smol_toml_dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/interview/detect/python.ts






const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt'];
const DEVELOPMENT = /^(dev|develop|development|tests?|testing|lint|linting|typing|types|ci)$/;
const REQUIREMENTS = /^((dev|test)[-_])?requirements([-_./](base|dev|tests?|lint))?\.txt$/;
const OWN_SETTINGS = {
    ruff: ['ruff.toml', '.ruff.toml'],
    flake8: ['.flake8'],
    black: [],
    mypy: ['mypy.ini', '.mypy.ini'],
    pytest: ['pytest.ini', 'conftest.py', 'tests/conftest.py'],
};
function detectPython(folder, _, ci) {
    const project = readProject(folder);
    const declared = declaredText(project);
    const elsewhere = [
        ...['Makefile', 'tox.ini', '.pre-commit-config.yaml'].map(folder.text),
        ...ci.commands,
    ].join('\n');
    const isConfigured = (tool) => at(project.pyproject, 'tool', tool) !== undefined ||
        OWN_SETTINGS[tool].some(folder.has) ||
        new RegExp(`^\\[(tool:)?${tool}\\]`, 'm').test(`${folder.text('setup.cfg')}\n${folder.text('tox.ini')}`);
    const uses = (tool) => isConfigured(tool) || names(`${declared}\n${elsewhere}`, tool);
    const ruffFormats = at(project.pyproject, 'tool', 'ruff', 'format') || /ruff[ -]format/.test(elsewhere);
    const lines = (0,toolchain/* checksOf */.tg)({
        format: ruffFormats ? 'ruff format --check .' : uses('black') && 'black --check .',
        lint: uses('ruff') ? 'ruff check .' : uses('flake8') && 'flake8 --extend-exclude .venv,venv',
        typecheck: uses('mypy') && `mypy${mypyTarget(project)}`,
        test: testCommand(folder, uses('pytest')),
    });
    const tools = Object.keys(OWN_SETTINGS).filter((tool) => lines.some(({ command }) => names(command, tool)));
    const manager = managerOf(project, tools.filter((tool) => !names(declared, tool)));
    return {
        label: `Python with ${manager.name}`,
        setup: [setupPython(project, ci), ...manager.install.map((run) => (0,toolchain/* runIn */.VO)(folder.path, run))],
        checks: lines.map(({ purpose, command }) => ({
            purpose,
            command: manager.prefix ? manager.prefix + command.replace(/^python3/, 'python') : command,
        })),
        programs: manager.name === 'pip' ? ['python', 'python3', 'pip', ...tools] : [manager.name],
        remarks: [],
    };
}
function readProject(folder) {
    const path = external_node_path_.posix.join(folder.path, 'pyproject.toml');
    const pyproject = parsed(path, folder.text('pyproject.toml'), smol_toml_dist/* parse */.qg);
    const forDevelopment = (...keys) => entriesOf(at(pyproject, ...keys)).flatMap(([name]) => (DEVELOPMENT.test(name) ? [name] : []));
    return {
        folder,
        pyproject,
        requirements: folder.files.filter((name) => REQUIREMENTS.test(name)),
        extras: forDevelopment('project', 'optional-dependencies'),
        groups: [
            ...new Set([
                ...forDevelopment('dependency-groups'),
                ...forDevelopment('tool', 'poetry', 'group'),
            ]),
        ],
    };
}
/** Everything that the set-up installs, as text in which to look for a name. */
function declaredText({ folder, pyproject, requirements, extras, groups }) {
    const lists = [
        ['project', 'dependencies'],
        ['tool', 'uv', 'dev-dependencies'],
        ['tool', 'poetry', 'dependencies'],
        ['tool', 'poetry', 'dev-dependencies'],
        ...extras.map((name) => ['project', 'optional-dependencies', name]),
        ...groups.map((name) => ['dependency-groups', name]),
        ...groups.map((name) => ['tool', 'poetry', 'group', name]),
    ];
    return [
        ...lists.map((keys) => JSON.stringify(at(pyproject, ...keys))),
        ...requirements.map(folder.text),
    ].join('\n');
}
function names(text, tool) {
    return new RegExp(`(?<![\\w.-])${tool}(?![\\w-])`).test(text);
}
function mypyTarget({ folder, pyproject }) {
    if (['files', 'packages'].some((key) => at(pyproject, 'tool', 'mypy', key)))
        return '';
    return hasSourceFolder(folder) ? ' src' : ' .';
}
function hasSourceFolder({ files }) {
    return files.some((path) => path.startsWith('src/') && path.endsWith('.py'));
}
/** Through `python3 -m`, so that tests find the modules beside them without an install. */
function testCommand(folder, usesPytest) {
    const tests = folder.files.filter(test_files/* isPythonTest */.hB);
    if (tests.length === 0)
        return false;
    if (!usesPytest && folder.has('manage.py'))
        return 'python3 manage.py test';
    const [home = '.', ...otherHomes] = new Set(tests.map((path) => external_node_path_.posix.dirname(path)));
    const isUnittest = (path) => external_node_path_.posix.basename(path).startsWith('test') && /\bTestCase\b/.test(folder.text(path) ?? '');
    if (usesPytest || otherHomes.length > 0 || !tests.every(isUnittest))
        return 'python3 -m pytest';
    const isImportable = home === '.' || folder.has(`${home}/__init__.py`);
    return `python3 -m unittest discover${isImportable ? '' : ` -s ${(0,words/* shellWord */.r7)(home)}`}`;
}
function managerOf(project, undeclared) {
    const { folder, pyproject, extras, groups } = project;
    const each = (option, values) => values.map((value) => ` ${option} ${value}`).join('');
    if (folder.has('uv.lock') || at(pyproject, 'tool', 'uv')) {
        const sets = each('--extra', extras) +
            each('--group', groups.filter((name) => name !== 'dev'));
        return {
            name: 'uv',
            install: ['pipx install uv', `uv sync${folder.has('uv.lock') ? ' --locked' : ''}${sets}`],
            prefix: `uv run${sets}${each('--with', undeclared)} `,
        };
    }
    if (folder.has('poetry.lock') || at(pyproject, 'tool', 'poetry')) {
        return {
            name: 'poetry',
            install: [
                'pip install poetry',
                `poetry install${hasOwnPackage(project) ? '' : ' --no-root'}${each('--extras', extras)}${each('--with', groups)}`,
                ...(undeclared.length > 0 ? [`poetry run pip install ${undeclared.join(' ')}`] : []),
            ],
            prefix: 'poetry run ',
        };
    }
    const wanted = [
        each('-r', project.requirements),
        ...[...ownPackages(project), ...undeclared].map((word) => ` ${word}`),
        each('--group', groups),
    ].join('');
    // `--group` came with pip 25.1.
    const upgrade = groups.length > 0 ? ['python -m pip install --upgrade pip'] : [];
    return { name: 'pip', install: wanted ? [...upgrade, `pip install${wanted}`] : [], prefix: '' };
}
/** Poetry fails when it is to install a project and finds no package by its name. */
function hasOwnPackage({ folder, pyproject }) {
    const name = textOf(at(pyproject, 'project', 'name') ?? at(pyproject, 'tool', 'poetry', 'name'));
    const module = name?.toLowerCase().replace(/[-.]/g, '_');
    return (at(pyproject, 'tool', 'poetry', 'packages') !== undefined ||
        ['', 'src/'].some((home) => folder.has(`${home}${module}/__init__.py`)));
}
/** An application that was never meant to be built gets only its dependencies. */
function ownPackages({ folder, pyproject, extras }) {
    const isPackage = folder.has('setup.py') ||
        at(pyproject, 'build-system') ||
        (at(pyproject, 'project') && hasSourceFolder(folder));
    if (isPackage)
        return [`-e ${(0,words/* shellWord */.r7)(extras.length > 0 ? `.[${extras.join(',')}]` : '.')}`];
    return [['dependencies'], ...extras.map((name) => ['optional-dependencies', name])]
        .flatMap((keys) => textsOf(at(pyproject, 'project', ...keys)))
        .map(words/* shellWord */.r7);
}
function setupPython({ folder, pyproject }, ci) {
    const inWorkflows = ci.versionOf('python-version');
    const isBounded = at(pyproject, 'project', 'requires-python') ??
        at(pyproject, 'tool', 'poetry', 'dependencies', 'python');
    const file = folder.has('.python-version')
        ? '.python-version'
        : !inWorkflows && isBounded
            ? 'pyproject.toml'
            : undefined;
    return {
        uses: toolchain/* SETUP_PYTHON */.BQ,
        with: file
            ? { 'python-version-file': external_node_path_.posix.join(folder.path, file) }
            : { 'python-version': inWorkflows ?? '3.x' },
    };
}

;// CONCATENATED MODULE: ./src/interview/detect/rust.ts

const TEST_OR_DOCTEST = /#\[[\w:]*test\b|^[ \t]*\/\/[/!] ```/m;
function detectRust(folder, _, ci) {
    const habits = [folder.text('Cargo.toml'), folder.text('Makefile'), ...ci.commands].join('\n');
    const uses = (tool, sign) => folder.has(`${tool}.toml`) || folder.has(`.${tool}.toml`) || sign.test(habits);
    const formats = uses('rustfmt', /cargo fmt/);
    const lints = uses('clippy', /clippy/);
    // A file that was not read may hold a test.
    const hasTests = folder.files.some((path) => path.endsWith('.rs') && TEST_OR_DOCTEST.test(folder.text(path) ?? '#[test]'));
    const components = [formats && 'rustfmt', lints && 'clippy'].filter(Boolean).join(' ');
    const isPinned = folder.has('rust-toolchain.toml') || folder.has('rust-toolchain');
    const strictly = /clippy.*(-D ?|--deny )warnings/.test(habits) ? ' -- -D warnings' : '';
    return {
        label: 'Rust',
        setup: [
            isPinned ? 'rustup toolchain install' : 'rustup update stable',
            ...(components ? [`rustup component add ${components}`] : []),
        ].map((run) => (0,toolchain/* runIn */.VO)(folder.path, run)),
        checks: (0,toolchain/* checksOf */.tg)({
            format: formats && 'cargo fmt --all --check',
            lint: lints && `cargo clippy --workspace${strictly}`,
            build: !hasTests && 'cargo check --workspace',
            test: hasTests && 'cargo test --workspace',
        }),
        programs: ['cargo', 'rustc'],
        remarks: [],
    };
}

;// CONCATENATED MODULE: ./src/interview/detect/workflows.ts





function readWorkflows({ texts, directory, action }) {
    const steps = [...texts]
        .filter(([path]) => interview_survey/* WORKFLOW_FILE */.XC.test(path))
        .flatMap(([path, text]) => stepsOf(path, text));
    const gate = steps.find(({ step }) => {
        const [uses = ''] = (textOf(at(step, 'uses')) ?? '').split('@');
        const folder = textOf(at(step, 'with', 'working-directory')) ?? '.';
        const isGate = /\/pantheon-gate(\/|$)/i.test(uses) || uses === action?.split('@')[0];
        return isGate && external_node_path_.posix.relative(`/${directory}`, `/${folder}`) === '';
    });
    return {
        commands: steps
            .flatMap(({ step }) => textOf(at(step, 'run'))?.split('\n') ?? [])
            .map((line) => line.trim())
            .filter(Boolean),
        versionOf: (input) => steps
            .map(({ step }) => textOf(at(step, 'with', input)))
            .find((version) => /^\d[\d.x]*$/.test(version ?? '')),
        gate: gate && { path: gate.path, check: gate.check },
    };
}
function stepsOf(path, text) {
    // Every scalar is read as text, or Python 3.10 would become 3.1. A broken workflow says nothing.
    const workflow = (0,input_error/* attempt */.CD)(() => parsed(path, text, (yaml) => (0,dist/* parse */.qg)(yaml, { schema: 'failsafe', logLevel: 'error' })));
    return entriesOf(at(workflow, 'jobs')).flatMap(([id, job]) => {
        const check = textOf(at(job, 'name')) ?? id;
        // A job that calls a reusable workflow has `uses` and `with` of its own.
        if (at(job, 'uses'))
            return [{ path, check: `${check} / gate`, step: job }];
        return entriesOf(at(job, 'steps')).map(([, step]) => ({ path, check, step }));
    });
}

;// CONCATENATED MODULE: ./src/interview/detect/detect.ts













const LANGUAGES = [
    { name: 'node', manifests: ['package.json'], detect: detectNode },
    { name: 'python', manifests: PYTHON_MANIFESTS, detect: detectPython },
    { name: 'go', manifests: ['go.mod'], detect: detectGo },
    { name: 'rust', manifests: ['Cargo.toml'], detect: detectRust },
];
const DEEPEST_PART = 2;
/** The project's checks, and what a fresh runner needs before it can run them. */
function detect(survey) {
    const workflows = readWorkflows(survey);
    const home = (0,interview_survey/* folderOf */.yS)(survey, survey.directory);
    const languages = LANGUAGES.flatMap((language) => partsIn(language, home, survey, workflows));
    const make = detectMake(home, languages);
    const parts = make ? withMake(languages, { ...make, language: 'make', cwd: '.' }) : languages;
    // Make may be what runs a language's checks.
    const needed = parts.filter(({ checks }) => checks.length > 0 || make?.checks.length);
    const steps = (needed.length > 0 ? needed : parts).flatMap(({ setup }) => setup);
    return {
        labels: [...new Set(parts.map(({ label }) => label))],
        setup: (0,distinct/* distinctBy */.e)(steps, (step) => JSON.stringify(step)),
        checks: named(parts),
        remarks: [...new Set(parts.flatMap(({ remarks }) => remarks))],
        workflows,
    };
}
/** The project's own folder; failing that, such folders as `web/` and `services/api/`. */
function partsIn(language, home, survey, workflows) {
    const folders = home.files
        .filter((path) => language.manifests.includes(external_node_path_.posix.basename(path)))
        .filter((path) => !(0,path_kinds/* isAside */.Zl)(path) && !(0,test_files/* isInTestFolder */.wI)(path))
        .filter((path) => path.split('/').length <= DEEPEST_PART + 1)
        .sort((a, b) => a.split('/').length - b.split('/').length)
        .map((path) => external_node_path_.posix.dirname(path));
    const parts = [];
    for (const cwd of new Set(folders)) {
        // `./...` stops at a nested Go module; other tools reach what is below them.
        const isCovered = parts.some((above) => above.checks.length > 0 && (above.cwd === '.' || cwd.startsWith(`${above.cwd}/`)));
        if (isCovered && language.name !== 'go')
            continue;
        const folder = (0,interview_survey/* folderOf */.yS)(survey, (0,interview_survey/* inProject */.nO)(survey, cwd));
        const found = language.detect(folder, survey, workflows);
        parts.push({ ...found, language: language.name, cwd: (0,interview_survey/* fromProject */.yt)(survey, folder.path) });
    }
    return parts;
}
/** A target is the project's own word on a check, so it wins over a command that was inferred. */
function withMake(languages, make) {
    const [only, ...others] = languages.filter(({ checks }) => checks.length > 0);
    const without = (part, rivals) => ({
        ...part,
        checks: part.checks.filter(({ purpose }) => !rivals.some(({ checks }) => checks.some((rival) => rival.purpose === purpose))),
    });
    // With several languages, a target may cover only one of them.
    if (others.length > 0 || only?.language === 'node') {
        return [...languages, without(make, languages)];
    }
    return [...languages.map((part) => without(part, [make])), make];
}
function named(parts) {
    const all = parts.flatMap((part) => part.checks.map((check) => ({ ...check, part })));
    const names = new Set();
    return all
        .toSorted((a, b) => toolchain/* PURPOSES */.a7.indexOf(a.purpose) - toolchain/* PURPOSES */.a7.indexOf(b.purpose))
        .map(({ part: { cwd, language }, ...check }) => {
        const isShared = all.filter(({ purpose }) => purpose === check.purpose).length > 1;
        const owner = cwd === '.' ? language : (0,wording/* slugOf */.tF)(cwd);
        let name = isShared ? `${check.purpose}-${owner}` : check.purpose;
        while (names.has(name))
            name += `-${language}`;
        names.add(name);
        return { ...check, name, cwd };
    });
}


/***/ }),

/***/ 4020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ LOCKFILES),
/* harmony export */   d: () => (/* binding */ managerOf)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

const LOCKFILES = {
    'pnpm-lock.yaml': 'pnpm',
    'yarn.lock': 'yarn',
    'bun.lock': 'bun',
    'bun.lockb': 'bun',
    'package-lock.json': 'npm',
    'npm-shrinkwrap.json': 'npm',
};
/** The last pnpm to write each version of the lockfile. */
const PNPM_BY_LOCKFILE = { 5: '7', 6: '8' };
const PNPM_VERSION = '10';
/** `declared` is the manifest's `packageManager`, which wins over a stray lockfile. */
function managerOf(folder, declared = '') {
    const [, named, version] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)/.exec(declared) ?? [];
    const locked = Object.entries(LOCKFILES).flatMap(([file, name]) => folder.has(file) ? [name] : []);
    const name = named ?? locked[0] ?? (folder.has('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
    const isLocked = locked.includes(name);
    const frozen = isLocked ? ' --frozen-lockfile' : '';
    const each = (members, option) => members.map(({ path }) => `${option} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(`./${path}`)}`).join(' ');
    switch (name) {
        case 'pnpm':
            return {
                name,
                bootstrap: `npm install --global pnpm@${version ?? pnpmFor(folder)}`,
                install: `pnpm install${frozen}`,
                runInMembers: (script, members, isAll) => `pnpm ${isAll ? '--recursive' : each(members, '--filter')} run ${script}`,
            };
        case 'bun':
            return {
                name,
                bootstrap: `npm install --global bun${version ? `@${version}` : ''}`,
                install: `bun install${frozen}`,
                runInMembers: (script, members) => `bun run ${each(members, '--filter')} ${script}`,
            };
        case 'yarn': {
            const isModern = version ? !version.startsWith('1.') : folder.has('.yarnrc.yml');
            const immutable = isLocked ? ' --immutable' : ' --no-immutable';
            return {
                name,
                bootstrap: version ? 'npm install --global --force corepack' : 'npm install --global yarn',
                install: `yarn install${isModern ? immutable : frozen}`,
                runInMembers: (script, members) => members.map(({ name }) => `yarn workspace ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(name)} run ${script}`).join(' && '),
            };
        }
        default:
            return {
                name: 'npm',
                install: isLocked ? 'npm ci' : 'npm install',
                runInMembers: (script, members, isAll) => `npm run ${script} ${isAll ? '--workspaces --if-present' : each(members, '--workspace')}`,
            };
    }
}
function pnpmFor(folder) {
    const [, major = ''] = /^lockfileVersion: '?(\d+)/m.exec(folder.text('pnpm-lock.yaml') ?? '') ?? [];
    return PNPM_BY_LOCKFILE[major] ?? PNPM_VERSION;
}


/***/ })

};
