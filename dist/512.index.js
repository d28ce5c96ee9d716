export const id = 512;
export const ids = [512];
export const modules = {

/***/ 97153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _q: () => (/* binding */ surveySite),
  Bm: () => (/* binding */ writeEdits),
  _h: () => (/* binding */ writeFile)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(81122);
// EXTERNAL MODULE: ./src/facts/trees.ts
var trees = __webpack_require__(10150);
// EXTERNAL MODULE: ./src/host/encoding.ts
var encoding = __webpack_require__(49237);
;// CONCATENATED MODULE: ./src/host/amend-file.ts


const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;
/**
 * Gives a file a new text, as `decodeText` would read it. The lines around the edit keep their bytes,
 * and new ones get the file's line ending. A file in UTF-16 becomes UTF-8.
 */
function amendFile(file, text) {
    const bytes = (0,external_node_fs_.readFileSync)(file);
    const [mark = ''] = BYTE_ORDER_MARK.exec(bytes.toString('latin1', 0, 3)) ?? [];
    const raw = linesOf(bytes.toString('latin1', mark.length));
    const [old, wanted] = [linesOf((0,encoding/* decodeText */.g)(bytes)), linesOf(text)];
    if (bytes.includes(0) || raw.length !== old.length)
        return (0,external_node_fs_.writeFileSync)(file, text);
    const most = Math.min(old.length, wanted.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === wanted[head])
        head++;
    while (head + tail < most && old.at(-1 - tail) === wanted.at(-1 - tail))
        tail++;
    const ending = raw[0]?.endsWith('\r\n') ? '\r\n' : '\n';
    const middle = wanted.slice(head, wanted.length - tail).join('');
    (0,external_node_fs_.writeFileSync)(file, Buffer.concat([
        Buffer.from(mark + raw.slice(0, head).join(''), 'latin1'),
        Buffer.from(middle.replaceAll('\n', ending)),
        Buffer.from(raw.slice(raw.length - tail).join(''), 'latin1'),
    ]));
}
function linesOf(text) {
    return text.split(/(?<=\n)/);
}

// EXTERNAL MODULE: ./src/host/files.ts
var host_files = __webpack_require__(73285);
// EXTERNAL MODULE: ./src/host/git/git.ts
var git = __webpack_require__(32537);
// EXTERNAL MODULE: ./src/host/or-nothing.ts
var or_nothing = __webpack_require__(3929);
// EXTERNAL MODULE: ./src/interview/gate/workflow-text.ts
var workflow_text = __webpack_require__(37076);
// EXTERNAL MODULE: ./src/interview/survey.ts
var survey = __webpack_require__(78277);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/version.ts + 1 modules
var version = __webpack_require__(72516);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/facts/config-file.ts + 3 modules
var config_file = __webpack_require__(92496);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(26948);
;// CONCATENATED MODULE: ./src/commands/set-up/site.ts















/** Looks, and writes nothing. */
function surveySite({ cwd, config, action }) {
    if (!(0,host_files/* isFolder */.lQ)(cwd)) {
        throw new input_error/* InputError */.dz(`The folder ${(0,words/* code */.aY)(cwd)} does not exist.`, { fix: 'Correct `-C`.' });
    }
    const folder = external_node_fs_.realpathSync.native(cwd);
    const repository = (0,git/* findRepository */.W1)(folder);
    const root = (0,external_node_path_.resolve)(repository?.root ?? folder);
    const directory = (0,host_files/* relativePath */.iZ)(root, folder);
    const files = (repository ? [...(0,git/* trackedFiles */.O)(root), ...(0,git/* untrackedFiles */.zw)(root)] : (0,host_files/* walkFiles */.Fv)(root, path_kinds/* isInstalled */.j$))
        .filter((path) => !path.includes(`${survey/* APOLLO_FOLDER */.df}/`) && isTaken(root, path))
        .sort();
    const tree = (0,trees/* workingTree */.c)(root, files);
    const places = (0,config_file/* configPlaces */.fu)({ root, directory, tree }, config);
    const configFile = (0,config_file/* findConfigFile */["if"])(tree, places);
    const texts = tree.read((0,survey/* filesWorthReading */.or)(files));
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
            config: configFile ? (0,config_file/* readConfig */.Xg)(configFile, directory).config : (0,config_config/* defaultConfig */.s)(),
            action: (0,workflow_text/* actionReference */.Oc)(action, version/* REPOSITORY */.B, version/* VERSION */.x),
            isTaken: (path) => isTaken(root, path),
        },
    };
}
/** Refuses when a file is no longer as the survey found it, since nobody agreed to lose that. */
function writeEdits({ root, survey }, edits) {
    for (const { path, action } of edits) {
        const isAsFound = action === 'create'
            ? !isTaken(root, path)
            : (0,host_files/* readText */.yR)((0,external_node_path_.join)(root, path), path) === survey.texts.get(path);
        if (isAsFound)
            continue;
        throw new input_error/* InputError */.dz('The file is not as it was when the command began, so nothing was written.', {
            path,
            fix: 'Run the command again; any answers are saved.',
        });
    }
    for (const edit of edits)
        writeFile(root, edit);
}
function writeFile(root, { path, text, action }) {
    (action === 'edit' ? amendFile : host_files/* writeText */.x3)((0,external_node_path_.join)(root, path), text);
}
/** A broken link counts, since writing to it would write elsewhere. */
function isTaken(root, path) {
    return (0,or_nothing/* orNothing */.b)(() => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path))) !== undefined;
}


/***/ }),

/***/ 89736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ detect)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/distinct.ts
var distinct = __webpack_require__(89729);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(26948);
// EXTERNAL MODULE: ./src/project/tests/test-files.ts
var test_files = __webpack_require__(96569);
// EXTERNAL MODULE: ./src/interview/survey.ts
var interview_survey = __webpack_require__(78277);
// EXTERNAL MODULE: ./src/interview/wording.ts
var wording = __webpack_require__(15251);
// EXTERNAL MODULE: ./src/shell/arguments.ts
var shell_arguments = __webpack_require__(74810);
// EXTERNAL MODULE: ./src/shell/launchers.ts
var launchers = __webpack_require__(72323);
// EXTERNAL MODULE: ./src/shell/read-script.ts + 1 modules
var read_script = __webpack_require__(93970);
// EXTERNAL MODULE: ./src/interview/detect/ci-jobs.ts
var ci_jobs = __webpack_require__(9284);
// EXTERNAL MODULE: ./src/project/data.ts
var data = __webpack_require__(36413);
// EXTERNAL MODULE: ./src/interview/detect/not-a-check.ts
var not_a_check = __webpack_require__(309);
// EXTERNAL MODULE: ./src/interview/detect/toolchain.ts
var toolchain = __webpack_require__(45832);
// EXTERNAL MODULE: ./src/project/workflow.ts
var project_workflow = __webpack_require__(22200);
;// CONCATENATED MODULE: ./src/interview/detect/ci-steps.ts
// What a workflow runs that the project's own files gave no sign of.









const PURPOSE_BY_WORDS = [
    ['typecheck', /\b(type-?check\w*|check[:-]types?|(vue-)?tsc|tsgo|mypy|pyright|svelte-check)\b/],
    ['format', /\b(prettier|black|isort|rustfmt|fmt|format)\b/],
    ['lint', /\b(\w*lint|ruff|flake8|clippy|vet|biome|rubocop|shellcheck|staticcheck)\b/],
    ['test', /\b((py|vi)?tests?|jest|mocha|rspec|phpunit)\b/],
    ['build', /\bbuild\b/],
];
const PREPARES = /^(\S+ ){1,3}(install|i|ci|sync|download|fetch|generate|codegen)( |$)/;
const OWN_PACKAGES = [
    ['node', /^(?!.* (-g|--global)\b)(npm|pnpm|yarn|bun) /],
    ['python', /^(uv sync|poetry install|(uv )?pip3? install.* (-r|-e|--group|\.|pip$))/],
];
const NO_TOOL = /^(docker|git|gh|echo|test|\[|cd|mkdir|rm|cp|mv|cat|ls|export|curl|tar)$/;
/** The checks of the team's CI that can run anywhere: with no condition, variable or expression. */
function checksInCi(all) {
    return (0,ci_jobs/* ciWorkflows */.D7)(all).flatMap((workflow) => (0,ci_jobs/* pullRequestJobs */.Rb)(workflow)
        .filter(({ body }) => !/^(windows|macos)/i.test((0,data/* textOf */.b6)((0,data.at)(body, 'runs-on')) ?? ''))
        .flatMap(({ body, steps }) => checksAmong(steps, (0,project_workflow/* folderIn */.CH)(body) ?? workflow.folder)));
}
function checksAmong(steps, home) {
    const setup = [];
    const checks = [];
    for (const step of steps) {
        const folder = external_node_path_.posix.join((0,data/* textOf */.b6)((0,data.at)(step, 'working-directory')) ?? home, '.');
        const lines = (0,project_workflow/* linesOf */.Dx)(step).filter((line) => !line.startsWith('#'));
        const script = lines.join('\n');
        const standsAlone = !/[$\\]|^(cd|if|for|while|case|source|export|\.) |<</m.test(`${folder}\n${script}`) &&
            (0,data.at)(step, 'if') === undefined &&
            (0,data.at)(step, 'continue-on-error') === undefined;
        if (!standsAlone || lines.length === 0)
            continue;
        const chores = lines.filter((line) => !purposeOf(line)).join('\n');
        if (callsOf(chores).some((call) => PREPARES.test(call)))
            setup.push((0,toolchain/* runIn */.VO)(folder, chores));
        for (const command of lines) {
            const purpose = purposeOf(command);
            if (purpose)
                checks.push({ purpose, command, folder, setup: [...setup] });
        }
    }
    return checks;
}
function purposeOf(line) {
    const calls = callsOf(line);
    if (calls.some((call) => PREPARES.test(call)) || (0,not_a_check/* whyNotACheck */.l)([line]))
        return undefined;
    // Options and paths name what is checked, not how.
    const words = calls.join(' ').replace(/ (-|\S*\/)\S*/g, '');
    return PURPOSE_BY_WORDS.find(([, sign]) => sign.test(words))?.[0];
}
function callsOf(script) {
    return (0,read_script/* readScript */.U)(script)
        .commands.map(launchers/* launched */.ZZ)
        .filter(({ name }) => !NO_TOOL.test(name))
        .map(({ name, args }) => [name, ...args].join(' '));
}
/** The kind of packages that a step installs from the project's own lists, and in which folder. */
function installerOf(step) {
    if (!('run' in step))
        return undefined;
    const call = callsOf(step.run).findLast((each) => PREPARES.test(each)) ?? '';
    const [kind] = OWN_PACKAGES.find(([, sign]) => sign.test(call)) ?? [];
    const [named = '.'] = (0,shell_arguments/* valuesOf */.sm)(call.split(' '), ...launchers/* FOLDER_OPTIONS */.eg);
    return kind && `${kind} ${external_node_path_.posix.join(step['working-directory'] ?? '.', named, '.')}`;
}

;// CONCATENATED MODULE: ./src/interview/detect/go.ts





function detectGo(folder, survey) {
    const others = folder.files.filter((path) => path.endsWith('/go.mod'));
    const sources = folder.files.filter((path) => path.endsWith('.go') && !others.some((other) => path.startsWith(other.slice(0, -6))));
    return {
        label: 'Go',
        setup: [setupGo(survey)],
        // `go vet` compiles everything, and unlike `go build` leaves no program behind.
        checks: (0,toolchain/* checksOf */.tg)({
            lint: sources.length > 0 && 'go vet ./...',
            test: sources.some(test_files/* hasTestName */.iM) && 'go test ./...',
        }),
        programs: ['go', 'gofmt'],
        remarks: folder.files.some((path) => path.startsWith('.golangci.'))
            ? [
                '`golangci-lint` is left out: install your version in the workflow, then add it as a sensor.',
            ]
            : [],
    };
}
/** One step for all modules, since a second would replace the first one's Go: the newest that any asks for. */
function setupGo(survey) {
    const home = (0,interview_survey/* folderOf */.yS)(survey, survey.directory);
    const named = (name) => home.files.filter((path) => external_node_path_.posix.basename(path) === name && !(0,path_kinds/* isAside */.Zl)(path) && !(0,test_files/* isInTestFolder */.wI)(path));
    const versionIn = (path) => /^go +(\S+)/m.exec(home.text(path) ?? '')?.[1] ?? '';
    const [newest = 'go.mod'] = named('go.mod').sort((a, b) => versionIn(b).localeCompare(versionIn(a), 'en', { numeric: true }));
    const sums = named('go.sum').map((path) => (0,interview_survey/* inProject */.nO)(survey, path));
    const cache = sums.length > 0
        ? { 'cache-dependency-path': sums[1] ? (0,interview_survey/* inProject */.nO)(survey, '**/go.sum') : sums.join() }
        : { cache: false };
    return { uses: toolchain/* SETUP_GO */.hI, with: { 'go-version-file': (0,interview_survey/* inProject */.nO)(survey, newest), ...cache } };
}

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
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
  git grep hash make mkdir mv printf rm sed set sh shellcheck sort test touch true wc`);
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
        .filter((line) => !/^@?(#|\$[({](info|warning) |$)/.test(line))
        .map((line) => `(${line.replace(/^[@+-]+/, '')}${/^[@+]*-/.test(line) ? ' || true' : ''})`));
}
function programsOf(lines) {
    const commands = lines.flatMap((line) => (0,read_script/* readScript */.U)(line).commands);
    const programs = commands.map(({ program }) => program);
    return [...new Set(programs)].filter((program) => !ON_EVERY_RUNNER.has(program) && !/^(\.\/|\$|shell$|$)/.test(program));
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/project/scripts/checks.ts + 1 modules
var scripts_checks = __webpack_require__(6592);
// EXTERNAL MODULE: ./src/interview/detect/node-managers.ts
var node_managers = __webpack_require__(64020);
;// CONCATENATED MODULE: ./src/interview/detect/node.ts













/** The usual names of each purpose's script, the first choice first. */
const SCRIPT_NAMES = {
    format: 'format:check format-check check:format check-format fmt:check prettier:check format fmt prettier'.split(' '),
    lint: 'lint:ci lint lint:check check:lint eslint'.split(' '),
    build: ['build', 'compile'],
    typecheck: 'typecheck type-check check-types check:types types:check test:types lint:types test:typecheck check:ts lint:ts tsc types'.split(' '),
    test: 'test:ci test test:run test:once test:unit test-unit test:coverage test-coverage'.split(' '),
    check: ['check', 'validate', 'verify'],
};
/** These watch on a developer's machine, and run once when `CI` is set. */
const ASKS_FOR_CI = /\b((react-scripts|craco) test|vitest(?! (--)?run))\b/;
function detectNode(folder, survey, ci) {
    const home = workspaceAround(folder, survey) ?? folder;
    const manager = (0,node_managers/* managerOf */.d)(home, (0,data/* textOf */.b6)((0,data.at)(manifestOf(home), 'packageManager')));
    const graph = new scripts_checks/* ScriptGraph */.s((0,tree/* treeOf */.g)(survey.texts));
    const own = scriptsIn(folder.path, graph);
    const members = memberPaths(folder).map((path) => {
        const name = (0,data/* textOf */.b6)((0,data.at)(manifestOf(folder, path), 'name')) ?? external_node_path_.posix.basename(path);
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
            // Node's set-up asks the manager where its cache is.
            ...(manager.bootstrap ? [{ run: manager.bootstrap }] : []),
            setupNode([folder, home, (0,interview_survey/* folderOf */.yS)(survey, '.')], cacheInputs(home, manager), ci),
            (0,toolchain/* runIn */.VO)(home.path, manager.install),
        ],
        checks: withoutRepeats(checks.filter(({ purpose }) => purpose !== 'check' || !onlyRepeats(folder.path, graph)), folder.path, graph),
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
/** Less those that another check runs anyway, as when `test` begins with `npm run lint`. */
function withoutRepeats(checks, folder, graph) {
    const callsOf = ({ command }) => [...graph.reachedBy(command, folder)]
        .flatMap(({ text, path }) => graph.stepsOf(text, external_node_path_.posix.dirname(path)))
        .filter(({ scripts }) => scripts.length === 0)
        .map((step) => {
        const { name, args } = (0,launchers/* launched */.ZZ)(step.command);
        return JSON.stringify([step.folder, name, args]);
    });
    const kept = new Set(checks);
    for (const check of checks.filter(({ purpose }) => purpose !== 'test')) {
        const calls = callsOf(check);
        const others = [...kept].filter((other) => other !== check).flatMap(callsOf);
        if (calls.length > 0 && calls.every((call) => others.includes(call)))
            kept.delete(check);
    }
    return [...kept];
}
function scriptsIn(folder, graph) {
    const scripts = graph.packages.find((each) => each.folder === folder)?.scripts;
    return (name) => {
        const script = scripts?.get(name);
        return script ? [script, ...graph.reachedBy(script.text, folder)].map(({ text }) => text) : [];
    };
}
function setupNode(folders, cache, ci) {
    const [file] = folders.flatMap((folder) => ['.nvmrc', '.node-version']
        .filter(folder.has)
        .concat(/^node(js)? /m.test(folder.text('.tool-versions') ?? '') ? ['.tool-versions'] : [])
        .map((name) => external_node_path_.posix.join(folder.path, name)));
    const engines = folders.map((folder) => (0,data/* textOf */.b6)((0,data.at)(manifestOf(folder), 'engines', 'node')));
    const [pinned] = /(?<=^[\^~]?)\d+(?=[\d.x]*$)/.exec(engines.find(Boolean) ?? '') ?? [];
    const version = ci.versionOf('node-version') ?? pinned ?? toolchain/* NODE_VERSION */.SR;
    return {
        uses: toolchain/* SETUP_NODE */.DU,
        with: {
            ...(file ? { 'node-version-file': file } : { 'node-version': version }),
            ...cache,
        },
    };
}
function cacheInputs(home, { name, lockfile }) {
    // With no lockfile to key its cache on, the step would fail.
    if (!lockfile || name === 'bun')
        return { 'package-manager-cache': false };
    const path = external_node_path_.posix.join(home.path, lockfile);
    return { cache: name, ...(home.path !== '.' && { 'cache-dependency-path': path }) };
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
    const listed = (0,data/* parsed */.Yz)(external_node_path_.posix.join(folder.path, file), folder.text(file), dist/* parse */.qg) ??
        (0,data.at)(manifestOf(folder), 'workspaces');
    const patterns = (0,data/* textsOf */.CB)((0,data.at)(listed, 'packages') ?? listed);
    const manifests = (globs) => (0,path_pattern/* pathMatcher */.kZ)(globs.map((glob) => external_node_path_.posix.join(glob.replace(/^!/, ''), 'package.json')));
    const isListed = manifests(patterns.filter((glob) => !glob.startsWith('!')));
    const isExcluded = manifests(patterns.filter((glob) => glob.startsWith('!')));
    return folder.files
        .filter((path) => path.endsWith('/package.json') && !(0,path_kinds/* isInstalled */.j$)(path))
        .filter((path) => isListed(path) && !isExcluded(path))
        .map((path) => external_node_path_.posix.dirname(path));
}
function manifestOf(folder, member = '.') {
    const name = external_node_path_.posix.join(member, 'package.json');
    return (0,data/* parsed */.Yz)(external_node_path_.posix.join(folder.path, name), folder.text(name), JSON.parse);
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var smol_toml_dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/interview/detect/python.ts






const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt'];
const DEVELOPMENT = /^(dev|develop|development|tests?|testing|lint|linting|typing|types|ci)$/;
const REQUIREMENTS = /^((dev|test)[-_])?requirements([-_./](base|dev|tests?|lint))?\.txt$/;
const CACHES = { pip: '~/.cache/pip', uv: '~/.cache/uv', poetry: '~/.cache/pypoetry/artifacts' };
const PYTHON_LOCKS = ['*.lock', 'pyproject.toml', 'requirements*.txt'];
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
    const isConfigured = (tool) => (0,data.at)(project.pyproject, 'tool', tool) !== undefined ||
        OWN_SETTINGS[tool].some(folder.has) ||
        new RegExp(`^\\[(tool:)?${tool}\\]`, 'm').test(`${folder.text('setup.cfg')}\n${folder.text('tox.ini')}`);
    const uses = (tool) => isConfigured(tool) || names(`${declared}\n${elsewhere}`, tool);
    const ruffFormats = (0,data.at)(project.pyproject, 'tool', 'ruff', 'format') || /ruff[ -]format/.test(elsewhere);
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
        setup: [
            setupPython(project, ci),
            (0,toolchain/* cacheOf */.w7)(manager.name, [CACHES[manager.name]], PYTHON_LOCKS),
            ...manager.install.map((run) => (0,toolchain/* runIn */.VO)(folder.path, run)),
        ],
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
    const pyproject = (0,data/* parsed */.Yz)(path, folder.text('pyproject.toml'), smol_toml_dist/* parse */.qg);
    const forDevelopment = (...keys) => (0,data/* entriesOf */.Mc)((0,data.at)(pyproject, ...keys)).flatMap(([name]) => (DEVELOPMENT.test(name) ? [name] : []));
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
        ...lists.map((keys) => JSON.stringify((0,data.at)(pyproject, ...keys))),
        ...requirements.map(folder.text),
    ].join('\n');
}
function names(text, tool) {
    return new RegExp(`(?<![\\w.-])${tool}(?![\\w-])`).test(text);
}
function mypyTarget({ folder, pyproject }) {
    if (['files', 'packages'].some((key) => (0,data.at)(pyproject, 'tool', 'mypy', key)))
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
    if (folder.has('uv.lock') || (0,data.at)(pyproject, 'tool', 'uv')) {
        const sets = each('--extra', extras) +
            each('--group', groups.filter((name) => name !== 'dev'));
        return {
            name: 'uv',
            install: ['pipx install uv', `uv sync${folder.has('uv.lock') ? ' --locked' : ''}${sets}`],
            prefix: `uv run${sets}${each('--with', undeclared)} `,
        };
    }
    if (folder.has('poetry.lock') || (0,data.at)(pyproject, 'tool', 'poetry')) {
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
    const name = (0,data/* textOf */.b6)((0,data.at)(pyproject, 'project', 'name') ?? (0,data.at)(pyproject, 'tool', 'poetry', 'name'));
    const module = name?.toLowerCase().replace(/[-.]/g, '_');
    return ((0,data.at)(pyproject, 'tool', 'poetry', 'packages') !== undefined ||
        ['', 'src/'].some((home) => folder.has(`${home}${module}/__init__.py`)));
}
/** An application that was never meant to be built gets only its dependencies. */
function ownPackages({ folder, pyproject, extras }) {
    const isPackage = folder.has('setup.py') ||
        (0,data.at)(pyproject, 'build-system') ||
        ((0,data.at)(pyproject, 'project') && hasSourceFolder(folder));
    if (isPackage)
        return [`-e ${(0,words/* shellWord */.r7)(extras.length > 0 ? `.[${extras.join(',')}]` : '.')}`];
    return [['dependencies'], ...extras.map((name) => ['optional-dependencies', name])]
        .flatMap((keys) => (0,data/* textsOf */.CB)((0,data.at)(pyproject, 'project', ...keys)))
        .map(words/* shellWord */.r7);
}
function setupPython({ folder, pyproject }, ci) {
    const inWorkflows = ci.versionOf('python-version');
    const isBounded = (0,data.at)(pyproject, 'project', 'requires-python') ??
        (0,data.at)(pyproject, 'tool', 'poetry', 'dependencies', 'python');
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
            ...[
                isPinned ? 'rustup toolchain install' : 'rustup update stable',
                ...(components ? [`rustup component add ${components}`] : []),
            ].map((run) => (0,toolchain/* runIn */.VO)(folder.path, run)),
            (0,toolchain/* cacheOf */.w7)('cargo', ['~/.cargo/registry', '~/.cargo/git', external_node_path_.posix.join(folder.path, 'target')], ['Cargo.lock', 'Cargo.toml']),
        ],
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
    const all = [...texts]
        .filter(([path]) => path_kinds/* WORKFLOW_FILE */.XC.test(path))
        .map(([path, text]) => (0,project_workflow/* workflowOf */.B4)(path, text));
    const steps = all.flatMap(({ path, jobs }) => jobs.flatMap((job) => job.steps.map((step) => ({ path, job, step }))));
    const gate = steps.find(({ step }) => {
        const [uses = ''] = ((0,data/* textOf */.b6)((0,data.at)(step, 'uses')) ?? '').split('@');
        const folder = (0,data/* textOf */.b6)((0,data.at)(step, 'with', 'working-directory')) ?? '.';
        const isGate = /\/pantheon-gate(\/|$)/i.test(uses) || uses === action?.split('@')[0];
        return isGate && external_node_path_.posix.relative(`/${directory}`, `/${folder}`) === '';
    });
    return {
        all,
        commands: steps.flatMap(({ step }) => (0,project_workflow/* linesOf */.Dx)(step)),
        versionOf: (input) => steps
            .map(({ step }) => (0,data/* textOf */.b6)((0,data.at)(step, 'with', input)))
            .find((version) => /^\d[\d.x]*$/.test(version ?? '')),
        gate: gate && {
            path: gate.path,
            check: gate.step === gate.job.body ? `${gate.job.check} / gate` : gate.job.check,
            isLast: (0,data.at)(gate.step, 'with', 'jobs') !== undefined,
        },
    };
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
    const fromCi = ciParts(parts, steps, survey, workflows);
    return {
        labels: [...new Set(parts.map(({ label }) => label))],
        setup: (0,distinct/* distinctBy */.e)([...steps, ...fromCi.flatMap(({ setup }) => setup)], (step) => JSON.stringify(step)),
        checks: named([...parts, ...fromCi]),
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
/** The kinds of check that only the team's CI has, and what it installs that `steps` do not. */
function ciParts(known, steps, survey, ci) {
    const installed = new Set(steps.map(installerOf).filter(Boolean));
    const parts = [];
    for (const { folder, setup, ...check } of checksInCi(ci.all)) {
        if (folder !== survey.directory && !(0,path_kinds/* isInside */.FK)(survey.directory, folder))
            continue;
        const cwd = (0,interview_survey/* fromProject */.yt)(survey, folder);
        const isKnown = [...known, ...parts].some((part) => (part.cwd === cwd || part.cwd === '.') &&
            part.checks.some(({ purpose }) => purpose === check.purpose));
        // Python installs by group, so a new check may need one that the others do not.
        const mayAdd = (step) => !isKnown && /^python /.test(installerOf(step) ?? '');
        parts.push({
            label: 'CI',
            language: 'ci',
            cwd,
            checks: isKnown ? [] : [check],
            setup: setup.filter((step) => mayAdd(step) || !installed.has(installerOf(step))),
            programs: [],
            remarks: [],
        });
    }
    return parts;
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

/***/ 64020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ LOCKFILES),
/* harmony export */   d: () => (/* binding */ managerOf)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96768);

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
    const lockfile = Object.entries(LOCKFILES).find(([file, owner]) => owner === name && folder.has(file))?.[0];
    const isLocked = lockfile !== undefined;
    const frozen = isLocked ? ' --frozen-lockfile' : '';
    const each = (members, option) => members.map(({ path }) => `${option} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(`./${path}`)}`).join(' ');
    switch (name) {
        case 'pnpm':
            return {
                name,
                lockfile,
                bootstrap: `npm install --global pnpm@${version ?? pnpmFor(folder)}`,
                install: `pnpm install${frozen}`,
                runInMembers: (script, members, isAll) => `pnpm ${isAll ? '--recursive' : each(members, '--filter')} run ${script}`,
            };
        case 'bun':
            return {
                name,
                lockfile,
                bootstrap: `npm install --global bun${version ? `@${version}` : ''}`,
                install: `bun install${frozen}`,
                runInMembers: (script, members) => `bun run ${each(members, '--filter')} ${script}`,
            };
        case 'yarn': {
            const isModern = version ? !version.startsWith('1.') : folder.has('.yarnrc.yml');
            const immutable = isLocked ? ' --immutable' : ' --no-immutable';
            return {
                name,
                lockfile,
                bootstrap: version ? 'npm install --global --force corepack' : 'npm install --global yarn',
                install: `yarn install${isModern ? immutable : frozen}`,
                runInMembers: (script, members) => members.map(({ name }) => `yarn workspace ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(name)} run ${script}`).join(' && '),
            };
        }
        default:
            return {
                name: 'npm',
                lockfile,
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
