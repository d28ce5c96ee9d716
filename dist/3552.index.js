export const id = 3552;
export const ids = [3552];
export const modules = {

/***/ 1263:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/interview/config-text.ts
var config_text = __webpack_require__(4773);
// EXTERNAL MODULE: ./src/interview/detect/detect.ts + 7 modules
var detect = __webpack_require__(8085);
// EXTERNAL MODULE: ./src/interview/draft.ts
var draft = __webpack_require__(6408);
// EXTERNAL MODULE: ./src/interview/survey.ts
var interview_survey = __webpack_require__(8277);
// EXTERNAL MODULE: ./src/interview/gate/specify-gate.ts + 4 modules
var specify_gate = __webpack_require__(795);
;// CONCATENATED MODULE: ./src/interview/gate/defaults.ts







const DEFAULTS = {
    'config-file': 'keep',
    'workflow-file': 'keep',
    plans: 'none',
    workflow: 'block',
    setup: 'nothing',
};
/** The gate that `init` writes: what was detected, and only in files that are not there yet. */
function defaultGate(survey) {
    const detection = (0,detect/* detect */.o)(survey);
    const path = (0,interview_survey/* fromProject */.yt)(survey, survey.configPath);
    const hasConfig = survey.texts.has(survey.configPath);
    if (hasConfig && (0,config_text/* enabledSensors */.XR)(survey).length === 0) {
        throw new input_error/* InputError */.dz('The config has no enabled sensor, and `init` changes no file that is there.', {
            path,
            fix: 'Add a sensor to it, or let `pantheon-gate interview` add the checks that it finds.',
        });
    }
    if (!hasConfig && detection.checks.length === 0) {
        const looked = 'No check was found in package.json scripts, a Python project, go.mod, Cargo.toml or a Makefile, so nothing was written.';
        throw new input_error/* InputError */.dz([looked, ...detection.remarks].join(' '), {
            fix: `Add a test or lint script and run this again, or write ${(0,words/* code */.aY)('{ "sensors": { "test": "COMMAND" } }')} to ${(0,words/* code */.aY)(path)} first.`,
        });
    }
    const answers = Object.entries(DEFAULTS).map(([topic, value]) => ({
        topic,
        question: topic,
        value,
        label: value,
    }));
    const spec = (0,specify_gate.specifyGate)({ ...(0,draft/* newDraft */.cr)(null, ''), answers }, survey, detection);
    const untouched = spec.edits.filter(({ action }) => action !== 'create');
    const lacksSetup = detection.labels.length === 0 && spec.edits.length > 0;
    return {
        ...spec,
        edits: spec.edits.filter(({ action }) => action === 'create'),
        kept: [...spec.kept, ...untouched.map((edit) => edit.path)],
        notes: [
            ...spec.notes,
            ...untouched.map((edit) => `${(0,words/* code */.aY)((0,interview_survey/* fromProject */.yt)(survey, edit.path))} needs an edit that ${edit.purpose}.`),
            ...(lacksSetup
                ? ['No toolchain was recognised, so add to the workflow whatever the sensors need.']
                : []),
        ],
    };
}

// EXTERNAL MODULE: ./src/commands/site.ts
var commands_site = __webpack_require__(2399);
;// CONCATENATED MODULE: ./src/commands/init.ts



function init(request) {
    const site = (0,commands_site/* surveySite */._)(request);
    const { edits, kept, summary, guard, notes } = defaultGate(site.survey);
    (0,commands_site/* writeEdits */.B)(site, edits);
    return {
        written: edits.map(({ path }) => (0,interview_survey/* fromProject */.yt)(site.survey, path)),
        kept: kept.map((path) => (0,interview_survey/* fromProject */.yt)(site.survey, path)),
        summary,
        requiredCheck: guard?.check ?? null,
        notes,
    };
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
