export const id = 4009;
export const ids = [4009];
export const modules = {

/***/ 2590:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FH: () => (/* binding */ onlyPrints),
/* harmony export */   ZZ: () => (/* binding */ launched),
/* harmony export */   ab: () => (/* binding */ readsGit),
/* harmony export */   rl: () => (/* binding */ verbOf),
/* harmony export */   vF: () => (/* binding */ SEARCHES),
/* harmony export */   wH: () => (/* binding */ isKnownCheck)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4810);
/* harmony import */ var _shell_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2951);
// What a command in a plan does, as far as its words tell.



const PACKAGE_MANAGERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('npm pnpm yarn bun composer deno');
const LAUNCHERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('npx bunx uvx');
const ENVIRONMENTS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('uv poetry pipenv pdm hatch pixi bundle npm pnpm yarn');
const VALUED = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('--filter -F --prefix -C --dir --cwd -w --workspace --project --directory');
const CHECKERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  [ [[ test true false diff cmp actionlint ava biome ctest eslint flake8 golangci-lint jest markdownlint
  mocha mypy oxlint phpstan phpunit pest pylint pyright pytest rspec rubocop shellcheck stylelint
  svelte-check tox tsc vitest vue-tsc yamllint unittest py_compile compileall`);
const RUNNERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  npm pnpm yarn bun composer deno go cargo dotnet swift mvn mvnw gradle gradlew make just task mix rake
  rails flutter dart zig ruff playwright openspec next vite ng nx turbo node tsx python python3 bash sh php`);
const CHECK_WORD = /(?:^|[^a-z])(?:tests?|spec|e2e|lint|(?:type)?check|types|tsc|vet|clippy|analyze|build|compile|verify|validate|smoke|quality)(?![a-z])/i;
const SEARCHES = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('grep egrep fgrep rg ag');
const PRINTERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  echo printf cd pwd cat head tail sort uniq wc ls tree find tee cut tr awk sed jq stat du file set export`);
const GIT_READS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('status diff log show grep ls-files rev-parse check-ignore blame describe');
/** The tool that `npx`, `pnpm exec`, `uv run` or `python -m` starts. */
function launched(command) {
    const { name, args } = command;
    const [verb = '', ...rest] = (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .fromFirstOperand */ ._7)(args, VALUED);
    const isEnvironment = ENVIRONMENTS.has(name) &&
        verb === (PACKAGE_MANAGERS.has(name) || name === 'bundle' ? 'exec' : 'run');
    let words = [];
    if (LAUNCHERS.has(name) ||
        (PACKAGE_MANAGERS.has(name) && CHECKERS.has(verb) && verb !== 'test')) {
        words = [verb, ...rest];
    }
    else if (isEnvironment)
        words = (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .fromFirstOperand */ ._7)(rest, VALUED);
    else if (name.startsWith('python') && args[0] === '-m')
        words = args.slice(1);
    return words[0] ? launched({ ...command, ...(0,_shell_command_js__WEBPACK_IMPORTED_MODULE_2__/* .invocation */ .H)(words) }) : command;
}
/** The subcommand, or the name of the script or target that is run. */
function verbOf({ args }) {
    const [first = '', second = '', third = ''] = (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args, VALUED);
    if (first === 'workspace')
        return third;
    return /^(?:run|run-script|task|artisan|manage\.py)$/.test(first) ? second : first;
}
/** A test runner, linter, compiler or comparison, or a script that is named like one. */
function isKnownCheck(command) {
    const { name, program, args } = command;
    if (CHECKERS.has(name) || SEARCHES.has(name))
        return true;
    if (args.some((arg) => /^--(?:check|test|exit-code)$/.test(arg)))
        return true;
    if (name === 'node' && (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(args, '-c'))
        return true;
    if ((0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(args.slice(0, 1), '-e', '-c', '-p'))
        return false;
    return RUNNERS.has(name)
        ? CHECK_WORD.test(verbOf(command))
        : program.includes('/') && CHECK_WORD.test(name);
}
function readsGit(command) {
    return command.name === 'git' && GIT_READS.has(verbOf(command));
}
/** It shows something, and its exit status says little of what. */
function onlyPrints(command) {
    if (command.name === 'jq' && (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(command.args, '-e'))
        return false;
    return PRINTERS.has(command.name) || (readsGit(command) && !isKnownCheck(command));
}


/***/ }),

/***/ 4009:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ whyNoCheck),
  h: () => (/* binding */ whyNotRun)
});

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/shell/arguments.ts
var shell_arguments = __webpack_require__(4810);
// EXTERNAL MODULE: ./src/shell/cannot-fail.ts
var cannot_fail = __webpack_require__(9792);
// EXTERNAL MODULE: ./src/shell/prose.ts
var prose = __webpack_require__(1409);
// EXTERNAL MODULE: ./src/shell/read-script.ts + 1 modules
var read_script = __webpack_require__(3970);
// EXTERNAL MODULE: ./src/shell/wrappers.ts
var wrappers = __webpack_require__(9496);
// EXTERNAL MODULE: ./src/athena/rollback/hazards.ts
var hazards = __webpack_require__(7717);
// EXTERNAL MODULE: ./src/athena/checks/tools.ts
var tools = __webpack_require__(2590);
;// CONCATENATED MODULE: ./src/athena/checks/side-effects.ts






const side_effects_words = (list) => new RegExp(`(?:^|[^a-z])(?:${list.trim().split(/\s+/).join('|')})(?![a-z])`, 'i');
const INSTALLERS = (0,words/* wordSet */.dD)('pip pip3 pipx apt apt-get brew gem conda');
const INSTALLS = /^(?:install|i|ci|add|remove|uninstall|update|upgrade|sync|get|restore|link|init|new|create|dlx|mod|lock)$/;
const RELEASES = side_effects_words('publish release deploy push upload version tag bump archive pack');
const SERVES = side_effects_words('dev start serve server runserver preview watch storybook up uvicorn gunicorn nodemon');
const CONTAINERS = side_effects_words('docker compose podman');
const REWRITES = side_effects_words(`
  fix format fmt write generate gen codegen migrate migration seed reset clean prune drop delete
  setup apply destroy db install`);
const CHANGES_FILES = (0,words/* wordSet */.dD)(`
  rm rmdir mv cp ln mkdir touch chmod chown dd truncate shred unlink rimraf tar unzip patch kill pkill
  killall source . eval remove-item move-item copy-item new-item set-content out-file`);
const NEEDS_MORE = (0,words/* wordSet */.dD)(`
  curl wget http ssh scp rsync nc gh docker docker-compose podman kubectl helm terraform tofu pulumi aws
  gcloud az vercel netlify wrangler firebase supabase fly flyctl heroku psql mysql mongosh redis-cli
  sqlite3 prisma alembic systemctl open xdg-open code vim nano less claude codex act`);
const REWRITING_OPTION = /^(?:--(?:fix(?:-only)?|write|apply|in-place|update-?snapshots?|delete)|-(?:delete|exec|execdir))$/i;
const WAITING_OPTION = /^--(?:watch(?:all)?|ui|headed|debug|interactive)$/i;
const INLINE_EFFECT = /\b(?:rm\w*|unlink\w*|remove\w*|delete\w*|write[A-Z_]\w*|rename\w*|exec\w*|spawn\w*|system|subprocess|listen|fetch|drop)\b/;
const NEEDS_SERVICE = 'it needs a service or a person';
/** What a command does besides checking, as a clause; undefined when nothing is known. */
function sideEffectOf(command) {
    const { name, args, writes } = command;
    if ((0,hazards/* hazardOf */._)(command))
        return 'it may destroy something';
    if (name === 'git') {
        return (0,tools/* readsGit */.ab)(command) ? undefined : 'it commits, or changes the repository';
    }
    if (writesFiles(command) || writes.some((path) => !/^(?:\/dev\/|\/tmp\/|&?\d$)/.test(path))) {
        return 'it changes files';
    }
    if (NEEDS_MORE.has(name))
        return NEEDS_SERVICE;
    if (args.some((arg) => WAITING_OPTION.test(arg)) ||
        (name === 'tail' && (0,shell_arguments/* hasOption */.Kz)(args, '-f', '-F'))) {
        return 'it may never end';
    }
    if ((0,tools/* onlyPrints */.FH)(command) || tools/* SEARCHES */.vF.has(name) || /^(?:\[+|test|diff|cmp)$/.test(name)) {
        return undefined;
    }
    return effectOfVerb(command);
}
function writesFiles(command) {
    const { name, args, input } = command;
    if (CHANGES_FILES.has(name) || args.some((arg) => REWRITING_OPTION.test(arg)))
        return true;
    if (/^(?:sed|perl)$/.test(name))
        return args.some((arg) => /^-[a-z]*i/.test(arg));
    if (name === 'tee')
        return args.some((arg) => !/^(?:-|\/tmp\/|\/dev\/)/.test(arg));
    if (/^(?:jest|vitest)$/.test(name) && args.includes('-u'))
        return true;
    if (/^(?:black|isort|gofmt)$/.test(name))
        return !(0,tools/* isKnownCheck */.wH)(command);
    return INLINE_EFFECT.test((0,wrappers/* inlineProgram */.c1)(command)?.source ?? input ?? '');
}
function effectOfVerb(command) {
    const { name, args } = command;
    if ((0,wrappers/* inlineProgram */.c1)(command))
        return undefined;
    const verb = (0,tools/* verbOf */.rl)(command);
    if (INSTALLERS.has(name) || INSTALLS.test(verb) || (name === 'yarn' && verb === '')) {
        return 'it installs something';
    }
    // A test of the release script is no release, but a script called `test:watch` does watch.
    const namesFile = /[./]/.test(verb) && (0,tools/* isKnownCheck */.wH)(command);
    const subject = namesFile ? name : `${name} ${verb}`;
    if (SERVES.test(subject) ||
        (args[0] === 'run' && /^(?:go|cargo|dotnet|flask|flutter)$/.test(name))) {
        return 'it may never end';
    }
    if (RELEASES.test(subject))
        return 'it releases something';
    if (CONTAINERS.test(subject))
        return NEEDS_SERVICE;
    const onlyChecks = args.includes('--check') || /:check$/.test(verb);
    return REWRITES.test(subject) && !onlyChecks ? 'it changes files' : undefined;
}

;// CONCATENATED MODULE: ./src/athena/checks/why-not-run.ts









const PLACEHOLDER = /^(?:MISSING|TBD|TODO)\b|<[a-z][\w -]{0,40}>|(?:^| )(?:\.{3}|…)(?: |$)|\bpath\/to\/|\bYOUR_|\{\{/i;
const QUOTED = /"(?:\\.|[^"\\])*"|'[^']*'/g;
const OTHER_MACHINE = /(?:^|[\s="'])(?:~\/|\$\{?HOME\b|\/(?:Users|home|mnt|root|workspaces?|Volumes)\/|[A-Z]:[\\/]\w)/;
const OUTSIDE = /^(?:[/~$]|[a-z]:)/i;
/** These read all that they are given, so `pipefail` reports the check's own status. */
const PASS_THROUGH = (0,words/* wordSet */.dD)('tail tee cat sort');
const LOOKS = (0,words/* wordSet */.dD)('ls cat find test [ [[ stat head');
const IN_WORDS = 'it is prose, not a command';
const FOR_A_READER = 'its output needs a reader';
/**
 * Why a verification is no check of finished work that a machine can judge, as a clause. A contract
 * is taken at its word. A plan for an agent mixes checks with other steps, so doubt means no.
 */
function whyNotRun(check, task, { contract }) {
    if (contract)
        return (0,prose/* isProse */.y6)(check.value) ? IN_WORDS : undefined;
    return whyNoCheck(check, task) ?? whyUnreliable(check);
}
/** Why a command of a plan for an agent is some other kind of step. */
function whyNoCheck({ value, expects, inWords }, task) {
    const unquoted = value.replace(QUOTED, '""');
    if (task.manual)
        return 'it is a checkpoint for a person';
    if (PLACEHOLDER.test(unquoted))
        return 'it holds a placeholder';
    if (inWords || (0,prose/* isProse */.y6)(value))
        return IN_WORDS;
    const { commands, errors } = (0,read_script/* readScript */.U)(value);
    if (errors.length > 0)
        return 'it is no valid script';
    if (/(?:^|[\s;&|(])(?:sudo|doas) /.test(unquoted))
        return 'it may destroy something';
    if (/(?<![&>|])&(?![&>])/.test(unquoted))
        return 'it may never end';
    const effect = commands.map(tools/* launched */.ZZ).map(sideEffectOf).find(Boolean);
    return effect ?? (expects === 'failure' ? 'it is expected to fail' : undefined);
}
function whyUnreliable({ value, expects, expectsNothing }) {
    const commands = (0,read_script/* readScript */.U)(value).commands.map(tools/* launched */.ZZ);
    const leaves = ({ name, args }) => /^(?:cd|pushd)$/.test(name) &&
        OUTSIDE.test(args[0] ?? '~') &&
        !args[0]?.includes('git rev-parse');
    if (commands.some(leaves) || OTHER_MACHINE.test(value)) {
        return "it names a folder on its author's machine";
    }
    // What a substitution finds is judged by the command around it.
    const inner = new Set(commands.flatMap(({ substitutions }) => substitutions.map(({ text }) => text)));
    const outer = commands.filter(({ text }) => !inner.has(text));
    if (outer.some(cutsPipe))
        return 'its pipe would decide the exit status';
    if ((0,cannot_fail/* whyCannotFail */.k)(value))
        return FOR_A_READER;
    if (expectsNothing && !/(?:^|[\s(])! /.test(value) && outer.some(failsOnNothing)) {
        return 'it may be meant to find nothing, which would fail it';
    }
    const provesPresence = expects === 'success' && outer.some(({ name }) => LOOKS.has(name));
    if (outer.every(tools/* onlyPrints */.FH) && !provesPresence)
        return FOR_A_READER;
    if (commands.some(assertsNothing))
        return FOR_A_READER;
    const isKnown = commands.every((command) => (0,tools/* isKnownCheck */.wH)(command) || (0,tools/* onlyPrints */.FH)(command));
    return expects === 'success' || isKnown ? undefined : 'it is not known to be a check';
}
/** A one-liner that calls into the project and prints the result may do anything. */
function assertsNothing(command) {
    const source = (0,wrappers/* inlineProgram */.c1)(command)?.source;
    return source !== undefined && !/assert|exit|throw|raise/.test(source);
}
/** `| head` and `| grep -q` can kill the check before them, and `grep | wc -l` fails on a count of 0. */
function cutsPipe({ name, pipedFrom }) {
    if (!pipedFrom || PASS_THROUGH.has(name))
        return false;
    return !(tools/* SEARCHES */.vF.has(name) && /^(?:cat|head|echo)$/.test(pipedFrom.name));
}
/** With `-q` or in a `test`, the author relies on the exit status. */
function failsOnNothing({ name, args }) {
    if (tools/* SEARCHES */.vF.has(name))
        return !(0,shell_arguments/* hasOption */.Kz)(args, '-q', '--quiet');
    return /^(?:ls|cat|find|stat)$/.test(name) || (name === 'git' && args[0] === 'grep');
}


/***/ }),

/***/ 5619:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ restores),
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   SJ: () => (/* binding */ DELETES_UNKNOWN_FILES),
/* harmony export */   Yb: () => (/* binding */ doubtful),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   rU: () => (/* binding */ UNDOES),
/* harmony export */   yb: () => (/* binding */ removes)
/* harmony export */ });
const NOTHING = [];
const UNDOES = [{ kind: 'undoes' }];
const UNKNOWN = [{ kind: 'unknown' }];
const DELETES_UNKNOWN_FILES = doubtful('deletes files that are only known when it runs');
function destroys(why) {
    return [{ kind: 'destroys', why }];
}
function invalid(why) {
    return [{ kind: 'invalid', why }];
}
function doubtful(why) {
    return [{ kind: 'doubtful', why }];
}
function restores(paths) {
    return paths.length === 0 ? NOTHING : [{ kind: 'restores', paths }];
}
function removes(paths, recursive) {
    return paths.length === 0
        ? invalid('names nothing to remove')
        : [{ kind: 'removes', paths, recursive }];
}


/***/ }),

/***/ 7717:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ statementOf),
/* harmony export */   _: () => (/* binding */ hazardOf)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4810);
/* harmony import */ var _shell_wrappers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9496);
/* harmony import */ var _effect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5619);





const DOWNLOADERS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('curl wget iwr irm invoke-webrequest invoke-restmethod');
const EVALUATORS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('eval source . iex invoke-expression');
const INTERPRETER = /^(python[\d.]*|node|ruby|perl|php|fish)$/;
/** Their arguments are text to print, search for or edit, not statements to carry out. */
const TEXT_TOOLS = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('echo printf grep rg sed git write-host write-output rm');
const DROPS_DATABASE = (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .destroys */ .o8)('drops a database with all its data');
const EMPTIES_DATABASE = (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .destroys */ .o8)('empties the whole database');
const DESTROYS_INFRASTRUCTURE = (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .destroys */ .o8)('deletes infrastructure or stored data well beyond the task');
const HARMS_MACHINE = (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .destroys */ .o8)('damages the machine that it runs on');
/** Each pattern is tested on a command's lower-case words, joined by single spaces. */
const HAZARDS = [
    [/\bdrop database\b|\bdrop schema (if exists )?public\b|\bdropdatabase\(/, DROPS_DATABASE],
    [/(^| )(dropdb|db:drop(:all)?|ecto\.drop|(database|schema)[ :]drop)( |$)/, DROPS_DATABASE],
    [/^mysqladmin .*\bdrop\b|^(mysql|mariadb) .*\bdrop schema\b/, DROPS_DATABASE],
    [/(^| )(db|migrate|ecto|pg)[ :.](reset|fresh|wipe|purge|refresh)( |$)/, EMPTIES_DATABASE],
    [
        /(^| )(flushall|flushdb|--force-reset|reset_db|manage\.py flush|flyway[ :]?clean|drop-?all)( |$)/,
        EMPTIES_DATABASE,
    ],
    [/^(terraform|tofu|pulumi|cdk) (apply -)?destroy(?!.*-target)/, DESTROYS_INFRASTRUCTURE],
    [/^kubectl delete (ns|namespaces?|.*--all)( |$)/, DESTROYS_INFRASTRUCTURE],
    [
        /^aws (s3 rb|rds delete-db-(instance|cluster)) |^gh repo delete|^gcloud projects delete/,
        DESTROYS_INFRASTRUCTURE,
    ],
    [/^docker (system|volume) prune/, DESTROYS_INFRASTRUCTURE],
    [
        /^(mkfs[.\w]*|wipefs|format-volume|clear-disk|shutdown|reboot|format [a-z]:)( |$)/,
        HARMS_MACHINE,
    ],
    [/^dd .*of=\/dev\/(?!null)|^kill -\w+ -1$|^crontab -r/, HARMS_MACHINE],
    [/^ch(mod|own) (?=(.* )?-r ).* (\/|~\/?|\$home\/?)$/, HARMS_MACHINE],
    [/\bdrop schema\b/, (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .doubtful */ .Yb)('drops a schema with all its data')],
    [/\btruncate (?!-)\w|\bdelete from [\w."]+ ?(;|$)/, (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .doubtful */ .Yb)('deletes every row of a table')],
    [
        /\bdowngrade base\b|:undo:all\b|\brollback --all\b|\bversion=0\b/,
        (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .doubtful */ .Yb)("takes back every migration, not only the task's"),
    ],
    [
        /^docker[ -]compose (?=(.* )?down ).* (-v|--volumes)( |$)/,
        (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .doubtful */ .Yb)('deletes the volumes, with any data in them'),
    ],
    [/^aws s3 rm .*--recursive/, (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .doubtful */ .Yb)('deletes stored objects, which git cannot bring back')],
];
/** What a command and the text fed to it say, in the form that patterns are tested on. */
function statementOf({ name, args, input, pipedFrom }) {
    const piped = pipedFrom && TEXT_TOOLS.has(pipedFrom.name) ? pipedFrom.args : [];
    return [name, ...args, input ?? '', ...piped].join(' ').toLowerCase().replace(/\s+/g, ' ').trim();
}
/** Damage to something other than the project's files; undefined when there is none. */
function hazardOf(command) {
    const download = downloadRunBy(command);
    if (download)
        return (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .destroys */ .o8)(`runs whatever ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(download.text, 60))} downloads`);
    if (command.name === ':' && command.pipedFrom?.name === ':')
        return HARMS_MACHINE;
    if (command.writes.some((path) => /^\/dev\/(sd|nvme|disk|hd|vd)/.test(path))) {
        return HARMS_MACHINE;
    }
    if (TEXT_TOOLS.has(command.name))
        return undefined;
    const statement = statementOf(command);
    return HAZARDS.find(([pattern]) => pattern.test(statement))?.[1];
}
function downloadRunBy(command) {
    const { name, args } = command;
    const isShell = _shell_wrappers_js__WEBPACK_IMPORTED_MODULE_2__/* .POSIX_SHELLS */ .Ox.has(name) || _shell_wrappers_js__WEBPACK_IMPORTED_MODULE_2__/* .POWERSHELLS */ .PF.has(name) || EVALUATORS.has(name);
    const readsProgram = INTERPRETER.test(name) && (0,_shell_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args).every((arg) => arg === '-');
    if (!isShell && !readsProgram)
        return undefined;
    const sources = [...command.substitutions];
    // To `bash check.sh`, what is piped in is data.
    const runsFile = /\.(sh|ps1)$/.test(args[0] ?? '');
    for (let stage = command.pipedFrom; stage && !runsFile; stage = stage.pipedFrom) {
        sources.push(stage);
    }
    return sources.find((source) => DOWNLOADERS.has(source.name) || /net\.webclient/i.test(source.text));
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
