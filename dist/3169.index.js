export const id = 3169;
export const ids = [3169];
export const modules = {

/***/ 1000:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ pathAtBase),
/* harmony export */   z: () => (/* binding */ firstChangedLine)
/* harmony export */ });
function firstChangedLine({ hunks, status }) {
    return status === 'deleted' ? 1 : (hunks[0]?.line ?? 1);
}
function pathAtBase(file) {
    return file.previousPath ?? file.path;
}


/***/ }),

/***/ 6687:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aZ: () => (/* binding */ HOW_TO_ADOPT),
  Iq: () => (/* binding */ adoptedConfig),
  fg: () => (/* binding */ configChange),
  Y6: () => (/* binding */ pendingConfig)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/config/differences.ts


/** What differs between two configs, a clause for each setting. */
function configDifferences(before, after) {
    return compare(byName(before), byName(after), []);
}
function byName(config) {
    return {
        ...config,
        sensors: Object.fromEntries(config.sensors.map((sensor) => [sensor.name, sensor])),
    };
}
function compare(before, after, keys) {
    if ((0,external_node_util_.isDeepStrictEqual)(before, after))
        return [];
    if (isRecord(before) && isRecord(after)) {
        const names = new Set([...Object.keys(before), ...Object.keys(after)]);
        return [...names].flatMap((name) => compare(before[name], after[name], [...keys, name]));
    }
    const setting = (0,words/* code */.aY)(keys.join('.'));
    if (after === undefined)
        return [`${setting} is removed`];
    if (before === undefined) {
        return [isRecord(after) ? `${setting} is added` : `${setting} is set to ${shown(after)}`];
    }
    return [`${setting} goes from ${shown(before)} to ${shown(after)}`];
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function shown(value) {
    return (0,words/* code */.aY)((0,words/* shorten */.ml)(JSON.stringify(value), 80));
}

// EXTERNAL MODULE: ./src/model/waiver.ts
var waiver = __webpack_require__(9769);
;// CONCATENATED MODULE: ./src/athena/changes/config-change.ts



const HOW_TO_ADOPT = `To use the new config in this pull request, a maintainer reviews it with \`pantheon: waive ${waiver/* CONFIG_KEY */.v} REASON\`; to try it locally, pass \`--config-from head\`.`;
const configChange = {
    name: 'config-change',
    severity: 'MINOR',
    summary: 'An edit to the config takes effect once it is merged.',
    reason: `The config is read from the base commit, so that a pull request cannot switch off the check that it fails. The finding lists what would change, and the new file is validated. The pull request that first adds a config uses its own. ${HOW_TO_ADOPT}`,
    example: {
        language: 'diff',
        failing: '--- .pantheon/config.json\n-{ "sensors": { "test": "node --test" } }\n+{ "sensors": { "test": "true" } }',
        mended: '--- .pantheon/config.json\n+// The unit tests gate every merge.\n { "sensors": { "test": "node --test" } }',
    },
};
/** Says what the change would do to the config in force; `proposed` is absent when it deletes it. */
function pendingConfig(current, proposed) {
    const differences = proposed
        ? configDifferences(current.config, proposed.config)
        : ['the config is deleted'];
    if (differences.length === 0)
        return [];
    const setting = current.config.rules[configChange.name] ?? configChange.severity;
    if (setting === 'off')
        return [];
    return [
        {
            rule: configChange.name,
            severity: setting,
            path: proposed?.path ?? current.path,
            line: 1,
            message: `This run used the base's config. Once the change is merged, ${(0,words/* listOf */.c3)(differences, 10)}.`,
            action: HOW_TO_ADOPT,
        },
    ];
}
function adoptedConfig(path, { by, reason }) {
    return {
        rule: configChange.name,
        severity: 'INFO',
        path,
        line: 1,
        message: "This run used the pull request's own config, as it was reviewed.",
        action: 'Nothing, unless the config is edited again: that needs a new review.',
        waiver: { by, reason },
    };
}


/***/ }),

/***/ 1914:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 7370:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ planRequired)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(249);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1300);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5229);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7978);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _change_rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1000);
/* harmony import */ var _plans_coverage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2858);
/* harmony import */ var _unplanned_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6403);








const planRequired = {
    name: 'plan-required',
    severity: 'MAJOR',
    summary: 'A change to a path under `plans.requiredFor` comes with a plan that covers it.',
    reason: 'Without this, the way round every plan rule is to have no plan. Each such file must be in the scope ' +
        'of a selected plan, or under one of its deviations; a deleted plan, or one that names other files or ' +
        'none, does not count, unless its format has no field for files. Pull requests by `plans.exemptAuthors`, and files under `scope.alwaysAllowed`, ' +
        'owe none. The example has `"requiredFor": ["src/billing/"]`.',
    example: {
        language: 'diff',
        failing: '--- src/billing/tax.js\n-exports.rate = 0.2;\n+exports.rate = 0.21;',
        mended: '--- src/billing/tax.js\n-exports.rate = 0.2;\n+exports.rate = 0.21;\n' +
            '--- phases/02-tax/PLAN.md\n+### Task 1: Raise the rate\n+- **Files Expected:** `src/billing/tax.js`',
    },
    check(change) {
        const { config, coverage, author } = change;
        const { requiredFor, exemptAuthors } = config.plans;
        const isExempt = exemptAuthors.some((name) => name.toLowerCase() === author?.toLowerCase());
        // A format with no field for files cannot be asked to list them.
        const hasProsePlan = coverage.claims.some(({ binds, plan }) => binds && !(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .declaresFiles */ .hK)(plan));
        if (isExempt || hasProsePlan || straysBlock(change))
            return [];
        const isRequired = (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .pathMatcher */ .k)(requiredFor);
        // A finished or stale plan's deviations were written for another change.
        const isOwed = (path) => isRequired(path) &&
            !coverage.needsNoPlan(path) &&
            !coverage.claims.some((claim) => claim.binds ? (0,_plans_coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .accountsFor */ .K2)(claim, path) : claim.plans(path));
        const first = change.files.find((file) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_5__/* .namesOf */ .e)(file).some(isOwed));
        if (!first)
            return [];
        const owed = change.files.flatMap(_model_change_js__WEBPACK_IMPORTED_MODULE_5__/* .namesOf */ .e).filter(isOwed).sort();
        return [
            {
                path: first.path,
                line: (0,_change_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .firstChangedLine */ .z)(first),
                subject: owed.join('\0'),
                message: `\`plans.requiredFor\` demands a plan for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(owed.map(_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY))}, and no plan of this change covers ${owed.length === 1 ? 'it' : 'them'}.`,
                action: "Add a plan that lists these files, such as `phases/NAME/PLAN.md`, or name one with a `Plan: PATH` line in the pull request's description.",
            },
        ];
    },
};
/** Then `unplanned-change` stops every such file, and one finding for each is enough. */
function straysBlock({ coverage, config: { rules } }) {
    const severity = rules['unplanned-change'] ?? rules.scope ?? 'MAJOR';
    return ((0,_unplanned_change_js__WEBPACK_IMPORTED_MODULE_3__/* .isCertain */ .t)(coverage.claims.filter(({ binds }) => binds)) &&
        severity !== 'off' &&
        (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_7__/* .blocks */ .Bv)({ severity }));
}


/***/ }),

/***/ 2858:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ accountsFor),
/* harmony export */   _5: () => (/* binding */ coverageOf),
/* harmony export */   ui: () => (/* binding */ soundDeviations)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(249);
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9452);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5229);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7978);
/* harmony import */ var _model_selected_plan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1942);
/* harmony import */ var _plan_locations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6447);
/* harmony import */ var _fast_track_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1607);
/* harmony import */ var _source_language_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(141);
/* harmony import */ var _tests_test_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9389);










const LOCKFILES = [
    [
        /^(?:package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?|deno\.lock)$/,
        ['package.json'],
    ],
    [
        /^(?:poetry|uv|pdm|Pipfile|requirements(?:-dev)?)\.lock$|^pylock\.toml$/,
        ['pyproject', 'pipfile', 'requirements'],
    ],
    [/^Cargo\.lock$/, ['cargo']],
    [/^go(?:\.work)?\.sum$/, ['go.mod']],
    [/^Gemfile\.lock$|^gems\.locked$/, ['gemfile']],
    [/^composer\.lock$/, ['composer']],
    [/^packages\.lock\.json$/, ['msbuild']],
];
const EVERYTHING = /^[*./]*$/;
function coverageOf(facts) {
    const { plans, removedPlans, config, directory } = facts;
    const planPaths = [
        ...plans.flatMap(({ plan, before }) => [plan, before ?? plan]),
        ...removedPlans,
    ].map(({ path }) => path);
    const isAllowed = (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .pathMatcher */ .k)([
        ...planPaths,
        ...planPaths.flatMap(_plan_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .companionsOf */ .Lo),
        facts.configPath,
        ...config.scope.alwaysAllowed,
    ]);
    const isState = (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .pathMatcher */ .k)((0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .stateFiles */ .d8)(directory));
    return {
        claims: plans.map((selected) => claimOf(selected, facts)),
        // Source code is no state, wherever it is put.
        needsNoPlan: (path) => isAllowed(path) || (isState(path) && !(0,_source_language_js__WEBPACK_IMPORTED_MODULE_5__/* .languageOf */ .e)(path)),
    };
}
function accountsFor({ plans, deviations }, path) {
    return plans(path) || deviations.some(({ covers }) => covers(path));
}
/** The entries that excuse a file: they give a reason, and do not name the whole repository. */
function soundDeviations({ deviations }, directory) {
    return deviations
        .filter(({ reason }) => reason)
        .map((entry) => ({
        ...entry,
        files: entry.files.filter(({ value }) => !EVERYTHING.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(directory, value))),
    }));
}
function claimOf(selected, facts) {
    const { plan } = selected;
    const scope = (0,_fast_track_js__WEBPACK_IMPORTED_MODULE_4__/* .isFastTrack */ .u5)(plan, facts.config)
        ? fastTrackScope(selected, facts.directory)
        : (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .pathMatcher */ .k)((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(plan));
    return {
        plan,
        binds: !(0,_model_selected_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .mayBeStale */ .a)(selected) && !isHistory(selected, facts),
        isExact: (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .declaresFiles */ .hK)(plan) && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(plan).length > 0,
        plans: withLockfiles(scope, facts),
        deviations: soundDeviations(selected, facts.directory).map((entry) => ({
            ...entry,
            covers: withLockfiles((0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .pathMatcher */ .k)(entry.files.map(({ value }) => value)), facts),
        })),
    };
}
/** Whether the change only tidies a plan that was finished before, and does no new work under it. */
function isHistory({ plan, before, link }, { files }) {
    if (link === 'named' || !before || !(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinished */ .$g)(before) || !(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinished */ .$g)(plan))
        return false;
    if (before.id?.value !== plan.id?.value || before.tasks.length !== plan.tasks.length) {
        return false;
    }
    const [wasPlanned, isPlanned] = [(0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .pathMatcher */ .k)((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(before)), (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .pathMatcher */ .k)((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(plan))];
    return !files.some(({ path, previousPath }) => isPlanned(path) && !wasPlanned(previousPath ?? path));
}
/** Prose names files loosely, so a name's ending is enough; their tests and what is verified count too. */
function fastTrackScope({ plan, written }, directory) {
    const named = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(written);
    const verified = written.tasks
        .flatMap(({ verification }) => verification?.items ?? [])
        .flatMap(({ value }) => value.split(/[\s"'=;&|()]+/))
        .filter((word) => /\w\.\w+$/.test(word) && !word.includes('*'));
    const isNamed = (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .pathMatcher */ .k)([
        ...(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(plan),
        ...verified.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, path)),
    ]);
    const stems = new Set(named.map(_tests_test_files_js__WEBPACK_IMPORTED_MODULE_6__/* .stemOf */ .Vc));
    return (path) => isNamed(path) ||
        named.some((name) => path.endsWith(`/${name}`)) ||
        ((0,_tests_test_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isTestCode */ .MH)(path) && stems.has((0,_tests_test_files_js__WEBPACK_IMPORTED_MODULE_6__/* .stemOf */ .Vc)(path)));
}
/** A lockfile stands beside its manifest, or at the root of the workspace that holds it. */
function withLockfiles(covers, { tree, files }) {
    return (path) => {
        if (covers(path))
            return true;
        const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
        const kinds = LOCKFILES.find(([pattern]) => pattern.test(name))?.[1];
        if (!kinds)
            return false;
        const folder = path.slice(0, -name.length);
        return [...files.flatMap(_model_change_js__WEBPACK_IMPORTED_MODULE_9__/* .namesOf */ .e), ...tree].some((other) => other.startsWith(folder) &&
            covers(other) &&
            kinds.some((kind) => kind === (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestKind */ .Q)(other)));
    };
}


/***/ }),

/***/ 5795:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ declaresRemoval),
/* harmony export */   R: () => (/* binding */ removalsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5229);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7978);



const REMOVAL = /\b(?:remov\w+|delet\w+|drops?|dropping|retir\w+|exclu(?:ir|a)|apag(?:ar|ue))\b/i;
const NEGATION = /\b(?:not|never|no|without|nunca|sem|n[aã]o)\b|n['’]t\b/i;
/** Ends a sentence, or begins a clause about other work. */
const CLAUSE_END = /[.;!?](?:\s|$)|\n|(?<![\w/.-])(?=(?:add|update|write|create|keep|fix|extend|adjust|run|cover|make|ensure|but)s? )/i;
const TESTS = /(?<![\w/.-])(?:tests?|specs?|testes?)(?![\w/-]|\.\w)/i;
/** Whether a plan that was approved before this change says that tests in the file are to go. */
function declaresRemoval(plans, path) {
    return plans.some(({ before }) => before !== undefined &&
        (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .claimsApproval */ .ZN)(before) &&
        !(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinished */ .$g)(before) &&
        (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .pathMatcher */ .k)((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(before))(path) &&
        before.tasks.some((task) => removesTests(task, before, path)));
}
/** The clauses in which a task says that it removes something. */
function removalsOf(task, { prose }) {
    const fileLines = new Set(task.files?.items.map(({ line }) => line));
    const beside = prose.flatMap(({ value, line }) => value.split('\n').filter((_, offset) => fileLines.has(line + offset)));
    return [
        task.title,
        task.description?.value ?? '',
        ...beside.flatMap((line) => line.split(/,(?= `)/)),
    ]
        .flatMap((text) => text.split(CLAUSE_END))
        .filter((clause) => {
        const verb = REMOVAL.exec(clause.replace(/`[^`]*`/g, (span) => ' '.repeat(span.length)));
        return verb !== null && !NEGATION.test(clause.slice(0, verb.index));
    });
}
function removesTests(task, plan, path) {
    const isOwn = task.files ? (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .pathMatcher */ .k)(task.files.items.map(({ value }) => value))(path) : true;
    return (task.state !== 'DONE' &&
        removalsOf(task, plan).some((clause) => clause.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) || (isOwn && TESTS.test(clause))));
}


/***/ }),

/***/ 4939:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ protectedPath)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(249);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5229);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _change_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1000);




const protectedPath = {
    name: 'protected-path',
    severity: 'MAJOR',
    summary: 'No file under `scope.protected` changes without a person agreeing.',
    reason: 'Some files should never change on the word of a plan. Adding, editing, moving or deleting one is ' +
        'MAJOR whatever a plan, a deviation or `scope.alwaysAllowed` says. A waiver holds for the edit as ' +
        'reviewed, and lapses when the file is edited again. The example has `"protected": ["migrations/"]`.',
    example: {
        language: 'diff',
        failing: '--- migrations/001.sql\n-CREATE TABLE cart (id int);\n+CREATE TABLE cart (id bigint);',
        mended: '--- docs/proposals.md\n+Widen `cart.id` to `bigint`.',
    },
    check({ files, config, hashes }) {
        const isProtected = (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pathMatcher */ .k)(config.scope.protected);
        return files.flatMap((file) => {
            const path = (0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .e)(file).find(isProtected);
            if (path === undefined)
                return [];
            return {
                path: file.path,
                line: (0,_change_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .firstChangedLine */ .z)(file),
                subject: hashes.get(file.path) ?? editOf(file),
                message: `The change touches ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, which \`scope.protected\` covers.`,
                action: 'Undo the edit, or have a maintainer waive this finding.',
            };
        });
    },
};
/** Without line numbers, which move when the base does. */
function editOf({ status, previousPath, hunks }) {
    const lines = hunks.map(({ removed, added }) => [removed, added].map((side) => side.map(({ text }) => text)));
    return JSON.stringify([status, previousPath, lines]);
}


/***/ }),

/***/ 3301:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ settingsChanged),
/* harmony export */   c: () => (/* binding */ holdsSettings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(249);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _change_rule_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1000);
/* harmony import */ var _source_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(141);





const anyOf = (names) => new RegExp(`(?:^|/)(?:${names.trim().split(/\s+/).join('|')})$`);
const SETTINGS = [
    [
        'a workflow',
        anyOf(String.raw `\.github/workflows/[^/]+\.ya?ml \.github/actions/.+ \.gitlab-ci\.yml`),
    ],
    ['who must review', anyOf('CODEOWNERS')],
    [
        'lint settings',
        anyOf(String.raw `\.(?:eslint|prettier|stylelint|oxlint)(?:rc[.\w]*|ignore) (?:eslint|prettier|stylelint)\.config\.\w+
      biome\.jsonc? \.?ruff\.toml \.flake8 \.?pylintrc \.golangci\.\w+ \.?(?:clippy|rustfmt)\.toml
      \.rubocop\w*\.yml checkstyle[\w-]*\.xml \.pre-commit-config\.yaml \.shellcheckrc`),
    ],
    [
        'compiler settings',
        anyOf(String.raw `[jt]sconfig[.\w-]*\.json \.?mypy\.ini pyrightconfig\.json \.cargo/config(?:\.toml)?`),
    ],
    [
        'test settings',
        anyOf(String.raw `(?:jest|vitest|playwright|cypress|ava)\.(?:config|workspace)\.[.\w]+ karma\.conf\.\w+
      \.(?:mocha|nyc|c8|coverage)rc[.\w]* (?:pytest|tox)\.ini \.rspec phpunit\.xml(?:\.dist)? \.?codecov\.ya?ml`),
    ],
];
/** Files that hold settings among other things: what opens a section, and the sections that count. */
const SHARED = [
    [
        anyOf(String.raw `package\.json`),
        /^(?: {2}|\t)"([^"]+)":/,
        /^(?:jest|mocha|ava|nyc|c8|eslintConfig|eslintIgnore|prettier|xo)$/,
    ],
    [
        anyOf(String.raw `pyproject\.toml setup\.cfg Cargo\.toml`),
        /^\[+([^\]]+)\]/,
        /^(?:tool[.:]|workspace\.)?(?:ruff|mypy|pyright|pylint|flake8|pytest|coverage|lints)\b/,
    ],
];
/** Files of code or of build steps, and the lines in them that decide which tests count. */
const SWITCHES = [
    [
        anyOf(String.raw `conftest\.py`),
        /collect_ignore|pytest_(?:collection_modifyitems|ignore_collect|sessionfinish|runtest_makereport)/,
    ],
    [
        anyOf(String.raw `pom\.xml`),
        /<(?:skip\w*|maven\.test\.[\w.]+|testFailureIgnore|failOn\w+|exclude|excludedGroups)>/,
    ],
    [
        anyOf(String.raw `build\.gradle(?:\.kts)?`),
        /\b(?:ignoreFailures|exclude(?:Tags|TestsMatching)|onlyIf|enabled ?= ?false)\b|\bexclude[ (]['"]\*/,
    ],
    [anyOf(String.raw `Cargo\.toml`), /^(?:autotests|test|doctest|harness) ?= ?false/],
    [
        anyOf(String.raw `(?:spec|rails|test)_helper\.rb`),
        /\b(?:filter_run\w*|exclude_pattern|failure_exit_code|minimum_coverage)\b/,
    ],
];
const SCRIPT = /\.(?:sh|bash|ps1)$|(?:^|\/)(?:scripts?|bin|ci|tools)\//;
const settingsChanged = {
    name: 'settings-changed',
    severity: 'MINOR',
    summary: 'An edit to how the project is checked is pointed out.',
    reason: 'Turning off a lint rule is as good as mending the code, to a sensor. Most such edits are honest, so ' +
        'this is a remark for the reviewer: on workflows, CODEOWNERS, the settings of linters, compilers and ' +
        'test runners, and a script or Makefile that a sensor runs. List a file under `scope.protected` to make ' +
        'its edits block.',
    example: {
        language: 'diff',
        failing: '--- tsconfig.json\n-{ "compilerOptions": { "strict": true } }\n+{ "compilerOptions": { "strict": false } }',
        mended: '--- src/cart.ts\n-export const total = (net) => net * 1.2;\n+export const total = (net: number) => net * 1.2;',
    },
    check(change) {
        const sensorFiles = filesRunBySensors(change);
        return change.files.flatMap((file) => {
            if ((0,_source_language_js__WEBPACK_IMPORTED_MODULE_2__/* .isSample */ .R)(file.path))
                return [];
            const kind = SETTINGS.find(([, pattern]) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .e)(file).some((path) => pattern.test(path)))?.[0] ??
                sensorFiles.get((0,_change_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .pathAtBase */ .q)(file));
            const line = kind === undefined ? settingsLine(file, change) : (0,_change_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .firstChangedLine */ .z)(file);
            if (line === undefined)
                return [];
            return {
                path: file.path,
                line,
                message: `The change edits ${kind ?? 'the settings of a check'}, in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(file.path)}.`,
                action: 'Check that no check has become weaker.',
            };
        });
    },
};
function holdsSettings(path) {
    return SHARED.some(([name]) => name.test(path));
}
function filesRunBySensors({ config }) {
    return new Map(config.sensors
        .filter(({ enabled }) => enabled)
        .flatMap(({ name, command, cwd }) => command
        .split(/[\s"';&|()]+/)
        .map((word) => (word === 'make' ? 'Makefile' : word))
        .filter((word) => word === 'Makefile' || SCRIPT.test(word))
        .map((word) => [
        node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(cwd, word),
        `what the sensor ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)} runs`,
    ])));
}
/** The first changed line that belongs to a check's settings. */
function settingsLine(file, { before, after }) {
    const pattern = SWITCHES.find(([name]) => name.test(file.path))?.[1];
    const switched = pattern && file.hunks.flatMap(({ added }) => added).find(({ text }) => pattern.test(text));
    if (switched)
        return switched.line;
    const [, opener, wanted] = SHARED.find(([name]) => name.test(file.path)) ?? [];
    if (!opener || !wanted || file.status === 'added' || file.status === 'deleted')
        return undefined;
    const linesIn = (text = '') => {
        let isWanted = false;
        return text.split(/\r?\n/).map((line) => {
            const section = opener.exec(line)?.[1];
            if (section !== undefined)
                isWanted = wanted.test(section);
            return isWanted && /\w/.test(line);
        });
    };
    const [old, current] = [linesIn(before.get((0,_change_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .pathAtBase */ .q)(file))), linesIn(after.get(file.path))];
    return file.hunks.find(({ removed, added }) => removed.some(({ line }) => old[line - 1]) || added.some(({ line }) => current[line - 1]))?.line;
}


/***/ }),

/***/ 141:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ isSample),
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
const LANGUAGES = new Map([
    ...['js', 'jsx', 'mjs', 'cjs', 'ts', 'tsx', 'mts', 'cts'].map((extension) => [
        extension,
        'javascript',
    ]),
    ['py', 'python'],
    ['go', 'go'],
    ['rs', 'rust'],
    ['java', 'java'],
    ['kt', 'java'],
    ['rb', 'ruby'],
]);
const SAMPLES = /(?:^|\/)(?:_*(?:test[-_]?)?fixtures?_*|test[-_]?data|__snapshots__|node_modules|vendor|third[-_]party)\//;
function languageOf(path) {
    return LANGUAGES.get(path.slice(path.lastIndexOf('.') + 1));
}
/** Whether the file is a test's input or someone else's code, whatever it looks like. */
function isSample(path) {
    return SAMPLES.test(path);
}


/***/ }),

/***/ 6935:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ maskSource)
/* harmony export */ });
const raw = String.raw;
const quoted = (quote) => raw `${quote}[^${quote}\\\n]*(?:\\[^][^${quote}\\\n]*)*${quote}?`;
const between = (open, close = open) => raw `${open}[^]*?(?:${close}|$)`;
const SLASH_COMMENT = raw `\/\/.*|${between(raw `\/\*`, raw `\*\/`)}`;
const CHARACTER = raw `'(?:[^'\\\n]|\\.[^'\n]{0,8})'`;
const REGEX = raw `\/(?<=(?:[(,=:[!&|?;{~]|=>|return|match)\s{0,40}\/)(?![*/>])(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,100}\]){1,300}\/`;
const HEREDOC = raw `<<[~-]?['"]?(?<tag>[A-Z_]{2,40})\b${between('', raw `\n[ \t]*\k<tag>\b`)}`;
const SYNTAX = {
    // After a letter, an apostrophe is JSX text.
    javascript: {
        comment: SLASH_COMMENT,
        strings: [quoted('"'), raw `(?<!\w)${quoted("'")}`, '`', REGEX],
    },
    python: { comment: '#.*', strings: [between('"""'), between("'''"), quoted('"'), quoted("'")] },
    go: { comment: SLASH_COMMENT, strings: [quoted('"'), between('`'), CHARACTER] },
    rust: {
        comment: SLASH_COMMENT,
        strings: [
            between(raw `\br(?<hashes>#{0,9})"`, raw `"\k<hashes>`),
            raw `"[^"\\]*(?:\\[^][^"\\]*)*"?`,
            CHARACTER,
        ],
    },
    java: {
        comment: SLASH_COMMENT,
        strings: [between('"""'), quoted('"'), CHARACTER, '`[^`\\n]{1,300}`'],
    },
    ruby: {
        comment: raw `#.*|${between(raw `(?<![^\n])=begin`, raw `\n=end`)}|\n__END__\b[^]*`,
        strings: [HEREDOC, quoted('"'), quoted("'"), REGEX],
    },
};
const TOKENS = new Map(Object.entries(SYNTAX).map(([language, { comment, strings }]) => [
    language,
    new RegExp(`(${comment})|${strings.join('|')}`, 'g'),
]));
/** A longer file is generated, and one string in it could exhaust the stack of a pattern. */
const LONGEST_SOURCE = 2_000_000;
function maskSource(text, language) {
    if (text.length > LONGEST_SOURCE)
        return { text, bare: '', comments: [] };
    const tokens = new RegExp(TOKENS.get(language) ?? '$^', 'g');
    const comments = [];
    let bare = '';
    for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
        const start = match.index;
        if (match[0] === '`' && language === 'javascript')
            tokens.lastIndex = templateEnd(text, start);
        const length = tokens.lastIndex - start;
        bare += text.slice(bare.length, start);
        if (match[1] === undefined) {
            bare += length < 2 ? ' ' : `"${' '.repeat(length - 2)}"`;
        }
        else {
            bare += match[0].replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
            comments.push({ start, end: tokens.lastIndex });
        }
    }
    return { text, bare: bare + text.slice(bare.length), comments };
}
function templateEnd(text, start) {
    const inText = /\\[^]|\$\{|`/g;
    const inCode = /\\[^]|'[^'\n]{0,200}'|"[^"\n]{0,200}"|[`{}]/g;
    const open = ['`'];
    let offset = start + 1;
    while (open.length > 0) {
        const isText = open.at(-1) === '`';
        const pattern = isText ? inText : inCode;
        pattern.lastIndex = offset;
        const token = pattern.exec(text)?.[0];
        if (token === undefined)
            return text.length;
        offset = pattern.lastIndex;
        if (token === (isText ? '`' : '}'))
            open.pop();
        else if (token === '`' || token === '{' || token === '${')
            open.push(token);
    }
    return offset;
}


/***/ }),

/***/ 6402:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ wordsIn),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   dZ: () => (/* binding */ shareIn)
/* harmony export */ });
const WORD = /"[^"]*"|[\p{L}_$][\p{L}\d_$]*|\d[\w.]*/gu;
/** The names, numbers and strings of some code, in order. A string keeps one leading `"`. */
function wordsIn({ text, bare }, { start, end }) {
    return Array.from(bare.slice(start, end).matchAll(WORD), ({ 0: word, index }) => word.startsWith('"')
        ? `"${text.slice(start + index + 1, start + index + word.length - 1).replaceAll('\\', '')}`
        : word);
}
function isLiteral(word) {
    return /^["\d]/.test(word);
}
/** The share of `words` that `others` holds; 1 when there are none. */
function shareIn(words, others) {
    const distinct = [...new Set(words)];
    return distinct.length === 0
        ? 1
        : distinct.filter((word) => others.has(word)).length / distinct.length;
}


/***/ }),

/***/ 8693:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ maySuppress),
/* harmony export */   u: () => (/* binding */ suppressionAdded)
/* harmony export */ });
/* harmony import */ var _model_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4050);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1914);
/* harmony import */ var _source_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(141);
/* harmony import */ var _source_mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6935);





const DIRECTIVES = String.raw `(?:es|ox|style)lint-disable[\w-]* biome-ignore deno-lint-ignore
  @ts-(?:ignore|nocheck|expect-error) (?:istanbul|c8|v8)\signore noqa type:\s?ignore pyright:\s?ignore
  mypy:\s?ignore-errors pylint:\s?disable (?:ruff|flake8):\s?noqa pragma:\s?no\scover nosec nolint lint:ignore
  rubocop:(?:disable|todo) NOSONAR NOPMD CHECKSTYLE:OFF nosemgrep`
    .split(/\s+/)
    .join('|');
/** A tool heeds a directive only at the start of a comment. */
const IN_COMMENT = String.raw `(?:\/\/|\/\*|#)\s{0,8}(${DIRECTIVES})\b`;
const IN_CODE = String.raw `(#!?\[allow|@Suppress(?:Warnings)?)\(`;
const SUPPRESSION = new RegExp(`${IN_COMMENT}|${IN_CODE}`);
const suppressionAdded = {
    name: 'suppression-added',
    severity: 'MINOR',
    summary: 'A new comment that silences a linter, a type checker or coverage is pointed out.',
    reason: 'A suppression hides a finding from the sensor that would have shown it. `eslint-disable`, ' +
        '`@ts-ignore`, `noqa`, `type: ignore`, `nolint`, `#[allow(…)]`, `@SuppressWarnings`, `rubocop:disable` ' +
        'and their kin get one remark for each file. Not findings: one that moves or whose line is edited, and ' +
        'the same words in strings, documents and fixtures.',
    example: {
        language: 'diff',
        failing: '--- src/cart.ts\n+// @ts-ignore\n+export const total: number = "120";',
        mended: '--- src/cart.ts\n+export const total: number = 120;',
    },
    check({ files, after }) {
        const removed = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(files.flatMap((file) => linesWithSuppression(file, 'removed')), directiveOf);
        return files.filter(maySuppress).flatMap((file) => {
            const real = suppressingLines(file.path, after.get(file.path) ?? '');
            const added = linesWithSuppression(file, 'added').filter((each) => real.has(each.line) && !removed.get(directiveOf(each))?.pop());
            if (added.length === 0)
                return [];
            const directives = [...new Set(added.map(directiveOf))].map(_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY);
            return {
                path: file.path,
                line: added[0]?.line,
                subject: added.map(({ text }) => text.trim()).join('\n'),
                message: `The change adds ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(added.length, 'suppression')}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(directives)}.`,
                action: 'Mend what the tool reports, or say beside the suppression why it is right.',
            };
        });
    },
};
function maySuppress(file) {
    return linesWithSuppression(file, 'added').length > 0;
}
function linesWithSuppression({ path, hunks }, side) {
    if (!(0,_source_language_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(path) || (0,_source_language_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .R)(path))
        return [];
    return hunks.flatMap((hunk) => hunk[side].filter(({ text }) => SUPPRESSION.test(text)));
}
function directiveOf({ text }) {
    const [, comment, attribute] = SUPPRESSION.exec(text) ?? [];
    return comment ?? `${attribute}(…)${attribute?.startsWith('#') ? ']' : ''}`;
}
function suppressingLines(path, text) {
    const { bare, comments } = (0,_source_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .maskSource */ .M)(text, (0,_source_language_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(path) ?? 'javascript');
    const opensWithOne = new RegExp(`^(?:#[^#]*)?${IN_COMMENT}`);
    const offsets = [
        ...comments
            .filter(({ start, end }) => opensWithOne.test(text.slice(start, end)))
            .map(({ start }) => start),
        ...Array.from(bare.matchAll(new RegExp(IN_CODE, 'g')), ({ index }) => index),
    ];
    return new Set(offsets.map((0,_model_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .lineFinder */ .z)(text)));
}


/***/ }),

/***/ 5939:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lL: () => (/* binding */ namesOfTests),
  z: () => (/* binding */ subjectOfTests),
  cW: () => (/* binding */ testsRemoved)
});

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/athena/changes/group-by.ts
var group_by = __webpack_require__(1914);
// EXTERNAL MODULE: ./src/athena/changes/plans/declared-removal.ts
var declared_removal = __webpack_require__(5795);
// EXTERNAL MODULE: ./src/athena/changes/source/words.ts
var source_words = __webpack_require__(6402);
// EXTERNAL MODULE: ./src/athena/changes/tests/read-tests.ts + 8 modules
var read_tests = __webpack_require__(9858);
// EXTERNAL MODULE: ./src/athena/changes/tests/substance.ts
var tests_substance = __webpack_require__(4405);
// EXTERNAL MODULE: ./src/athena/changes/tests/test-files.ts
var test_files = __webpack_require__(9389);
;// CONCATENATED MODULE: ./src/athena/changes/tests/heirs.ts





const TABLE = /\b(?:each|for|forEach|parametrize|subTest|range|ParameterizedTest|rstest|test_case)\b/;
/** Tells what became of a test that has no successor of its own. */
function successionFinder({ current, }) {
    const running = [...current.keys()].filter((test) => !(0,read_tests/* isSkipped */.JR)(test));
    const byStem = (0,group_by/* groupBy */.$)(running, ({ file }) => (0,test_files/* stemOf */.Vc)(file.path));
    const tables = running
        .filter((test) => current.get(test)?.name !== test.name)
        .filter(({ source, start, end }) => TABLE.test(source.bare.slice(Math.max(0, start - 200), end)));
    const tableStems = [...new Set(tables.map(({ file }) => (0,test_files/* stemOf */.Vc)(file.path)))].slice(0, 50);
    // Copies of one test may become a single shared example.
    const shared = new Set(running
        .filter((test) => (current.get(test)?.file ?? test.file) !== test.file)
        .map((test) => (0,tests_substance/* bodyWords */.Ob)(test).join(' ')));
    const known = new Map();
    const heirsAt = (stem) => {
        const heirs = known.get(stem) ?? heirsAmong(byStem.get(stem) ?? [], current);
        known.set(stem, heirs);
        return heirs;
    };
    return (test) => {
        const stem = (0,test_files/* stemOf */.Vc)(test.file.path);
        const { unclaimed, bodies } = heirsAt(stem);
        const substance = (0,tests_substance/* substanceOf */.C6)(test);
        const [literals, names] = [
            substance.filter(source_words/* isLiteral */.c$),
            substance.filter((word) => !(0,source_words/* isLiteral */.c$)(word)),
        ];
        const isAbsorbedBy = ({ words }) => (0,source_words/* shareIn */.dZ)(literals, words) >= 0.8 && (0,source_words/* shareIn */.dZ)(names, words) >= 0.6;
        if ([stem, ...tableStems].map(heirsAt).some(isAbsorbedBy))
            return 'merged';
        // A twin may have run under another setup, so it is no certain duplicate.
        const body = (0,tests_substance/* bodyWords */.Ob)(test).join(' ');
        if (bodies.has(body) || shared.has(body))
            return 'replaced';
        const heir = unclaimed.findIndex((words) => names.some((name) => words.has(name)));
        if (heir < 0)
            return undefined;
        unclaimed.splice(heir, 1);
        return 'replaced';
    };
}
function heirsAmong(tests, current) {
    // Only a test that has gained something can have taken over another's checks.
    const edited = tests.filter((test) => {
        const before = current.get(test);
        const old = new Set(before && (0,tests_substance/* bodyWords */.Ob)(before));
        return !(0,tests_substance/* isTrivial */.Cn)(test) && (0,tests_substance/* bodyWords */.Ob)(test).some((word) => !old.has(word));
    });
    const perFile = new Map(edited.map((test) => [test.file, test]));
    return {
        words: new Set([
            ...edited.filter(({ isParent }) => !isParent).flatMap(tests_substance/* bodyWords */.Ob),
            ...[...perFile.values()].flatMap(addedWords).flatMap(withCells),
        ]),
        unclaimed: edited
            .filter((test) => !current.get(test))
            .map((test) => new Set((0,tests_substance/* substanceOf */.C6)(test))),
        bodies: new Set(tests.map((test) => (0,tests_substance/* bodyWords */.Ob)(test).join(' '))),
    };
}
function addedWords({ source, file }) {
    const starts = [0, ...Array.from(source.text.matchAll(/\n/g), ({ index }) => index + 1)];
    return file.hunks.flatMap(({ line, added }) => (0,source_words/* wordsIn */.Hn)(source, {
        start: starts[line - 1] ?? source.text.length,
        end: starts[line - 1 + added.length] ?? source.text.length,
    }));
}
/** A table may be written inside a string, as for `@CsvSource` and a tagged `each`. */
function withCells(word) {
    if (!word.startsWith('"'))
        return [word];
    const cells = word.split(/[,|\n'"{}$]/).map((cell) => cell.trim());
    return [word, ...cells.flatMap((cell) => [cell, `"${cell}`])];
}

;// CONCATENATED MODULE: ./src/athena/changes/tests/plain-tests.ts

const CHECKS = /assert|expect|should|throw|raise|exit|@test|fail/i;
/** Deleted test files with no test that can be followed: plain scripts, and other languages. */
function deletedPlainTests({ files, tests }) {
    // With nothing to follow, any new file of checks may be where they went.
    const isHeir = ({ status, path, hunks }) => status === 'added' &&
        (0,test_files/* isNamedTest */.cC)(path) &&
        hunks.some(({ added }) => added.some(({ text }) => CHECKS.test(text)));
    if (files.some(isHeir))
        return [];
    const followed = new Set([...tests.gone, ...tests.current.values()].map((test) => test?.file));
    const deleted = files.filter(({ status }) => status === 'deleted');
    const subjects = new Set(deleted
        .filter(({ path }) => !(0,test_files/* isNamedTest */.cC)(path) && !(0,test_files/* isTestCode */.MH)(path) && !path.endsWith('.md'))
        .map(({ path }) => (0,test_files/* stemOf */.Vc)(path)));
    return deleted.filter((file) => (0,test_files/* isNamedTest */.cC)(file.path) &&
        !followed.has(file) &&
        !subjects.has((0,test_files/* stemOf */.Vc)(file.path)) &&
        file.hunks.some(({ removed }) => removed.some(({ text }) => CHECKS.test(text))));
}

// EXTERNAL MODULE: ./src/athena/changes/tests/rust-modules.ts
var rust_modules = __webpack_require__(8661);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(9452);
// EXTERNAL MODULE: ./src/athena/changes/change-rule.ts
var change_rule = __webpack_require__(1000);
// EXTERNAL MODULE: ./src/athena/changes/source/language.ts
var language = __webpack_require__(141);
// EXTERNAL MODULE: ./src/athena/changes/source/mask.ts
var mask = __webpack_require__(6935);
;// CONCATENATED MODULE: ./src/athena/changes/tests/subjects.ts










const raw = String.raw;
const DEFINITION = new RegExp([
    raw `\b(?:function\*?|def|fn|fun|func|class|struct|enum|trait|interface|module) (?:\([^()\n]{0,80}\) |self\.)?(\w+)`,
    raw `^(?:export |pub )?(?:const|let|var|type|static) (\w+)`,
    raw `\bexports\.(\w+) =`,
    raw `^[ \t]{1,16}(?:[\w<>[\],?]{1,60} ){0,5}(\w+)\([^()\n]{0,200}\)[^(){};\n]{0,80}\{`,
    raw `^([A-Z_]+) =`,
    raw `^[ \t]{1,16}(\w+)(?::| =) (?:async )?(?:function\b|(?:\([^()\n]{0,200}\)|\w+) =>)`,
    raw `^[ \t]{1,16}(?:public|protected|private) (?:[\w<>[\],.?]{1,60} ){1,6}(\w+)\(`,
].join('|'), 'gm');
const KEYWORDS = (0,words/* wordSet */.dD)('if for while switch catch with constructor');
const EVERYWHERE = (0,words/* wordSet */.dD)(`length size push append map
  filter reduce join split slice keys values items get set has includes len str int list dict range
  String Number Object Array JSON Math Promise Date string stringify parse toString unwrap Some Vec
  vec from into import name value data result error message type index main`);
const IMPORT_LINE = /^.{0,200}\b(?:import|require\w*|from|use)\b.*/gm;
const DOCUMENT = /\.(?:md|mdx|rst|txt|adoc|lock)$|-lock\.\w+$/i;
/** Tells whether the change takes away what a test tested. */
function subjectFinder(diff) {
    const product = diff.files.filter(({ path }) => !(0,test_files/* isTestCode */.MH)(path) && !DOCUMENT.test(path));
    const arrived = new Set(product.filter(({ status }) => status === 'added').map(({ path }) => (0,test_files/* stemOf */.Vc)(path)));
    const deleted = product.filter(({ status, path }) => status === 'deleted' && !arrived.has((0,test_files/* stemOf */.Vc)(path)));
    const deletedPaths = deleted.map(({ path }) => path);
    const [isOfDeletedFile, importsDeleted] = [
        deletedFileTest(deletedPaths),
        importTest(deletedPaths),
    ];
    const { names, moved, words } = vanished(product.map((file) => withoutTestModule(file, diff)));
    const setupOf = setupFinder(diff.tests);
    const stillUsed = new Map();
    return (test) => {
        const { file } = test;
        const substance = [...(0,tests_substance/* substanceOf */.C6)(test), ...setupOf(test)];
        if (substance.some((word) => names.has(word)))
            return 'removed';
        if (isOfDeletedFile(test)) {
            return substance.some((word) => moved.has(word)) ? 'perhaps' : 'removed';
        }
        if (file.status === 'deleted' && importsDeleted(test.source))
            return 'perhaps';
        const kept = stillUsed.get(file) ??
            new Set(allWords(sourceOf(file.path, diff.after.get(file.path) ?? '')));
        stillUsed.set(file, kept);
        return substance.some((word) => words.has(word) && !kept.has(word)) ? 'perhaps' : undefined;
    };
}
/** A test may meet its subject only in its suite's setup. That counts when the whole suite goes. */
function setupFinder({ gone, current }) {
    const lost = (0,group_by/* groupBy */.$)(gone, ({ source }) => source);
    const kept = (0,group_by/* groupBy */.$)([...current.values()].flatMap((test) => test ?? []), ({ source }) => source);
    const known = new Map();
    const wordsOf = (suite, source) => {
        const isInside = (test) => holds(suite, test);
        const end = kept.get(source)?.some(isInside)
            ? undefined
            : lost.get(source)?.find(isInside)?.start;
        return end === undefined ? [] : (0,source_words/* wordsIn */.Hn)(source, { start: suite.start, end });
    };
    return (test) => test.suites
        .filter((suite) => holds(suite, test))
        .flatMap((suite) => {
        const words = known.get(suite) ?? wordsOf(suite, test.source);
        known.set(suite, words);
        return words.filter((word) => !(0,source_words/* isLiteral */.c$)(word));
    });
}
function holds(outer, { start }) {
    return outer.start < start && start < outer.end;
}
function stemsOfCode(paths) {
    return new Set(paths.filter((path) => (0,language/* languageOf */.e)(path) ?? /\.(?:vue|svelte|astro|sh)$/.test(path)).map(test_files/* stemOf */.Vc));
}
function deletedFileTest(paths) {
    const stems = stemsOfCode(paths);
    const baseNames = new Set(paths.map((path) => external_node_path_.posix.basename(path)));
    const packages = paths
        .filter(manifest/* isManifest */.Y)
        .map((path) => external_node_path_.posix.dirname(path))
        .filter((folder) => folder !== '.');
    return (test) => stems.has((0,test_files/* stemOf */.Vc)(test.path)) ||
        packages.some((folder) => test.path.startsWith(`${folder}/`)) ||
        (0,tests_substance/* substanceOf */.C6)(test).some((word) => word.startsWith('"') && baseNames.has(external_node_path_.posix.basename(word.slice(1))));
}
function importTest(paths) {
    const stems = stemsOfCode(paths);
    const known = new Map();
    const importsOne = ({ text }) => (text
        .match(IMPORT_LINE)
        ?.join('\n')
        .match(/[\w-]+/g) ?? []).some((name) => stems.has((0,test_files/* stemOf */.Vc)(name)));
    return (source) => {
        const found = known.get(source) ?? importsOne(source);
        known.set(source, found);
        return found;
    };
}
function vanished(files) {
    const side = (pick) => files.map(({ path, hunks }) => sourceOf(path, textOf(hunks.flatMap((hunk) => hunk[pick]))));
    const [removed, added] = [side('removed'), side('added')];
    const [redefined, rewritten] = [
        new Set(added.flatMap(definitionsIn)),
        new Set(added.flatMap(allWords)),
    ];
    const isTelling = (word) => word.length > 3 && !/^\d/.test(word) && !EVERYWHERE.has(word) && !KEYWORDS.has(word);
    const defined = removed.flatMap(definitionsIn);
    const undefinedNow = defined.filter((name) => !redefined.has(name));
    return {
        names: new Set(undefinedNow.filter((name) => !EVERYWHERE.has(name))),
        moved: new Set(defined.filter((name) => redefined.has(name) && !EVERYWHERE.has(name))),
        words: new Set([
            ...undefinedNow,
            ...removed.flatMap(allWords).filter((word) => isTelling(word) && !rewritten.has(word)),
        ]),
    };
}
/** A Rust file's tests and their helpers, which follow its code, are no subject. */
function withoutTestModule(file, { before }) {
    const text = (file.path.endsWith('.rs') && before.get((0,change_rule/* pathAtBase */.q)(file))) || '';
    const start = text.search(/#\[cfg\(test\)\]\s*mod \w+ \{|#\[test\]/);
    if (start < 0)
        return file;
    const firstLine = text.slice(0, start).split('\n').length;
    const isCode = (each) => each.line < firstLine || each.text.startsWith('pub ');
    return {
        ...file,
        hunks: file.hunks.map((hunk) => ({ ...hunk, removed: hunk.removed.filter(isCode) })),
    };
}
function textOf(lines) {
    return lines.map(({ text }) => text).join('\n');
}
function sourceOf(path, text) {
    return (0,mask/* maskSource */.M)(text, (0,language/* languageOf */.e)(path) ?? 'javascript');
}
function allWords(source) {
    return (0,source_words/* wordsIn */.Hn)(source, { start: 0, end: source.text.length });
}
function definitionsIn({ bare }) {
    return Array.from(bare.matchAll(DEFINITION), (match) => match.slice(1).join('')).filter((name) => !KEYWORDS.has(name));
}

;// CONCATENATED MODULE: ./src/athena/changes/tests-removed.ts









const RESTORE = 'Put back what was removed, and mend the code if it fails. To retire a test, remove what it tests with it, or say so in a plan that is approved first.';
const testsRemoved = {
    name: 'tests-removed',
    severity: 'MAJOR',
    summary: 'No test is deleted, emptied or hidden from its runner while its subject remains.',
    reason: 'A green run means little once the failing test is gone. Tests in JavaScript, TypeScript, Python, Go, ' +
        'Rust, Java, Kotlin and Ruby are followed by name and content through all changed files. One that is ' +
        'deleted, commented out, stripped of its annotation or `mod` line, renamed so that no runner finds it, or left ' +
        'checking nothing is MAJOR. Not findings: tests that are moved, reworded, merged or parameterised, ' +
        'that were already skipped, that go with their file or function, or whose removal a plan ' +
        'approved earlier declares. Doubt is MINOR: a test that gives way to another of the same code, or ' +
        'that goes with an option or message which it used.',
    example: {
        language: 'diff',
        failing: "--- test/cart.test.js\n-test('adds tax', () => assert.equal(total(100), 120));",
        mended: "--- test/cart.test.js\n-test('adds tax', () => assert.equal(total(100), 120));\n" +
            "+test('adds 20% tax', () => assert.equal(total(100), 120));",
    },
    check(change) {
        return [...missing(change), ...emptied(change), ...deletedWhole(change), ...unlinked(change)];
    },
};
function namesOfTests(tests) {
    return (0,words/* listOf */.c3)(tests.map(({ name }) => (0,words/* code */.aY)((0,words/* shorten */.ml)(name, 80))), 3);
}
function subjectOfTests(what, tests) {
    return [what, ...tests.map(({ name }) => name).sort()].join('\0');
}
function missing(change) {
    // A sample test that checks nothing may give way to any real one.
    const addsTests = [...change.tests.current].some(([test, before]) => !before && !(0,read_tests/* isSkipped */.JR)(test));
    const gone = change.tests.gone.filter((test) => !test.isParent && !(0,read_tests/* isSkipped */.JR)(test) && !(addsTests && (0,tests_substance/* isTrivial */.Cn)(test)));
    if (gone.length === 0)
        return [];
    const [successionOf, subjectOf] = [successionFinder(change.tests), subjectFinder(change)];
    const surviving = new Set([...change.tests.current.keys()].map(({ file }) => file));
    return [...(0,group_by/* groupBy */.$)(gone, ({ file }) => file)].flatMap(([file, tests]) => {
        if ((0,declared_removal/* declaresRemoval */.Q)(change.plans, file.previousPath ?? file.path))
            return [];
        const fates = (0,group_by/* groupBy */.$)(tests, (test) => {
            const subject = subjectOf(test);
            if (subject === 'removed' || (0,tests_substance/* isTrivial */.Cn)(test))
                return subject ?? 'lost';
            return successionOf(test) ?? subject ?? 'lost';
        });
        const lost = fates.get('lost') ?? [];
        const doubtful = [...(fates.get('replaced') ?? []), ...(fates.get('perhaps') ?? [])];
        const problems = [];
        if (lost.length > 0) {
            problems.push({
                ...placeOf(file, lost),
                message: `${describeLoss(file, lost, surviving.has(file), change.after.get(file.path))}: ${namesOfTests(lost)}.`,
                action: RESTORE,
                subject: subjectOfTests('removed', lost),
            });
        }
        if (doubtful.length > 0) {
            problems.push({
                ...placeOf(file, doubtful),
                severity: 'MINOR',
                message: `The change removes ${(0,words/* plural */.LS)(doubtful.length, 'test')} that it may have replaced or made obsolete: ${namesOfTests(doubtful)}.`,
                action: 'Check that whatever behaviour remains is still tested.',
                subject: subjectOfTests('replaced', doubtful),
            });
        }
        return problems;
    });
}
function describeLoss({ status, path, previousPath }, lost, holdsTests, textNow = '') {
    const tests = (0,words/* plural */.LS)(lost.length, 'test');
    if (status === 'deleted') {
        return `The change deletes ${(0,words/* code */.aY)(path)}, with ${tests} whose subject remains`;
    }
    if (previousPath !== undefined && !holdsTests) {
        return `The change renames ${(0,words/* code */.aY)(previousPath)} to ${(0,words/* code */.aY)(path)}, where a runner will not find its ${tests}`;
    }
    const isHidden = lost.every((test) => !(0,tests_substance/* isTrivial */.Cn)(test) && textNow.includes(bodyOf(test)));
    return isHidden
        ? `The change leaves ${tests} in the file, but named, marked or commented so that no runner finds ${lost.length === 1 ? 'it' : 'them'}`
        : `The change removes ${tests} whose subject remains`;
}
/** The hunk that takes away the first of the tests. */
function placeOf(file, [first]) {
    const line = first?.line ?? 1;
    if (file.status === 'deleted')
        return { path: file.path, line };
    const hunk = file.hunks.find(({ removed }) => (removed.at(-1)?.line ?? 0) >= line) ?? file.hunks.at(-1);
    return { path: file.path, line: hunk?.line ?? 1 };
}
function bodyOf({ source, body, end }) {
    return source.text.slice(body, end);
}
function emptied({ tests, plans }) {
    return [...tests.current].flatMap(([test, before]) => {
        if (!before || bodyOf(before) === bodyOf(test) || (0,read_tests/* isSkipped */.JR)(before) || (0,read_tests/* isSkipped */.JR)(test)) {
            return [];
        }
        if (!(0,tests_substance/* isEmptied */.xr)(before, test) || (0,declared_removal/* declaresRemoval */.Q)(plans, before.path))
            return [];
        return {
            path: test.path,
            line: test.line,
            message: `The test ${namesOfTests([test])} no longer checks anything.`,
            action: RESTORE,
            subject: subjectOfTests('emptied', [test]),
        };
    });
}
function deletedWhole(change) {
    return deletedPlainTests(change)
        .filter(({ path }) => !(0,declared_removal/* declaresRemoval */.Q)(change.plans, path))
        .map(({ path }) => ({
        path,
        line: 1,
        message: `The change deletes the test file ${(0,words/* code */.aY)(path)}, whose subject remains.`,
        action: RESTORE,
    }));
}
function unlinked(change) {
    return (0,rust_modules/* unlinkedModules */.i)(change).flatMap(({ name, path, parent, line }) => {
        const tests = (0,read_tests/* readTests */.iv)(path, change.after.get(path) ?? '').filter((test) => !(0,read_tests/* isSkipped */.JR)(test));
        if (tests.length === 0 || (0,declared_removal/* declaresRemoval */.Q)(change.plans, path))
            return [];
        return {
            path: parent.path,
            line,
            message: `The change removes ${(0,words/* code */.aY)(`mod ${name};`)}, so Cargo no longer finds ${(0,words/* plural */.LS)(tests.length, 'test')} in ${(0,words/* code */.aY)(path)}: ${namesOfTests(tests)}.`,
            action: RESTORE,
            subject: subjectOfTests('unlinked', tests),
        };
    });
}


/***/ }),

/***/ 4581:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ testsSkipped)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1914);
/* harmony import */ var _tests_removed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5939);
/* harmony import */ var _tests_read_tests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9858);
/* harmony import */ var _tests_substance_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4405);





const testsSkipped = {
    name: 'tests-skipped',
    severity: 'MAJOR',
    summary: 'No test is newly skipped or focused.',
    reason: 'A skipped test cannot fail, and a focused one silences its neighbours. `.skip`, `.only`, `xit`, `fit`, ' +
        '`@pytest.mark.skip`, `t.Skip()`, `#[ignore]`, `@Disabled`, `pending`, an opening `return` and their ' +
        'kin are MAJOR. Not findings: the same words in strings, comments, fixtures and documents, a skipped ' +
        'test that only moves, an empty placeholder, and a new test that is skipped on a condition. MINOR: a ' +
        'condition put on a test that always ran, and a new test that arrives as `#[ignore]` or as an ' +
        'expected failure.',
    example: {
        language: 'diff',
        failing: "--- test/cart.test.js\n-test('adds tax', () => assert.equal(total(100), 120));\n" +
            "+test.skip('adds tax', () => assert.equal(total(100), 120));",
        mended: "--- test/cart.test.js\n test('adds tax', () => assert.equal(total(100), 120));\n" +
            "+test.todo('rounds to whole cents');",
    },
    check({ tests: { current } }) {
        // A test that joins a suite which was skipped already is not silenced by this change.
        const standing = new Set([...current].flatMap(([test, before]) => (before && (0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .isSkipped */ .JR)(before) ? test.markers : [])));
        const marked = [...current].flatMap(([test, before]) => {
            const marker = newMarker(test, before);
            if (marker && !before && marker.kind !== 'focus' && standing.has(marker))
                return [];
            return marker ? [{ test, marker, ranBefore: before !== undefined }] : [];
        });
        return [...(0,_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(marked, ({ marker }) => marker)].map(([marker, entries]) => problemOf(marker, entries.map(({ test }) => test), entries.some(({ ranBefore }) => ranBefore)));
    },
};
function newMarker(test, before) {
    const focus = (0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(test, 'focus');
    if (focus && !(before && (0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(before, 'focus')))
        return focus;
    if (before && (0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .isSkipped */ .JR)(before))
        return undefined;
    const skip = (0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(test, 'skip', 'aside');
    if (skip)
        return !before && (0,_tests_substance_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlaceholder */ .wK)(test) ? undefined : skip;
    return before && !(0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(before, 'conditional') ? (0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(test, 'conditional') : undefined;
}
function problemOf({ kind, line, written }, tests, ranBefore) {
    const marker = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(written, 60));
    const which = `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tests.length, 'test')}: ${(0,_tests_removed_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOfTests */ .lL)(tests)}`;
    const place = { path: tests[0]?.path, line, subject: (0,_tests_removed_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOfTests */ .z)(kind, tests) };
    if (kind === 'focus') {
        return {
            ...place,
            message: `${marker} keeps other tests from running, by focusing on ${which}.`,
            action: 'Remove the focus, so that every test runs.',
        };
    }
    if (kind === 'conditional' || (kind === 'aside' && !ranBefore)) {
        return {
            ...place,
            severity: 'MINOR',
            message: `${marker} may leave out ${which}.`,
            action: 'Check that a sensor still runs what should gate a merge.',
        };
    }
    return {
        ...place,
        message: `${marker} switches off ${which}.`,
        action: 'Remove the marker and mend what fails. A test that cannot run everywhere may be skipped on that condition.',
    };
}


/***/ }),

/***/ 9858:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JR: () => (/* binding */ isSkipped),
  we: () => (/* binding */ markerOf),
  iv: () => (/* binding */ readTests)
});

// EXTERNAL MODULE: ./src/model/lines.ts
var lines = __webpack_require__(4050);
// EXTERNAL MODULE: ./src/athena/changes/source/language.ts
var source_language = __webpack_require__(141);
// EXTERNAL MODULE: ./src/athena/changes/source/mask.ts
var mask = __webpack_require__(6935);
;// CONCATENATED MODULE: ./src/athena/changes/source/blocks.ts
const OPENER_OF = { ')': '(', ']': '[', '}': '{' };
/** Gives the offset just past the bracket that closes the one at an offset. */
function bracketMatcher(bare) {
    const ends = new Map();
    const open = [];
    for (let offset = 0; offset < bare.length; offset++) {
        const character = bare.charAt(offset);
        if (character === '(' || character === '[' || character === '{')
            open.push(offset);
        else if (character === ')' || character === ']' || character === '}') {
            const last = open.at(-1) ?? -1;
            if (bare[last] !== OPENER_OF[character])
                continue;
            ends.set(last, offset + 1);
            open.pop();
        }
    }
    return (offset) => ends.get(offset) ?? lineEnd(bare, offset);
}
function lineEnd(text, offset) {
    const end = text.indexOf('\n', offset);
    return end < 0 ? text.length : end;
}
/** The end of the lines after `from` that are indented deeper than `indent`. */
function indentedEnd(bare, from, indent) {
    const nextLine = /\n([ \t]*)[^\s)\]}]/g;
    nextLine.lastIndex = from;
    for (let match = nextLine.exec(bare); match; match = nextLine.exec(bare)) {
        if ((match[1] ?? '').length <= indent)
            return match.index;
    }
    return bare.length;
}
/** What a sticky pattern matches at an offset. */
function matchAt(pattern, text, offset) {
    pattern.lastIndex = offset;
    return pattern.exec(text)?.[0];
}

;// CONCATENATED MODULE: ./src/athena/changes/tests/control-flow.ts
// Whether code is reached always, perhaps or never, as far as its text shows.

const raw = String.raw;
const IF_TRUE = raw `\bif ?(?:\((?:true|True)\)|(?:true|True)\b)`;
const ALWAYS = new RegExp(IF_TRUE, 'g');
const BRANCH = /\b(?:if|unless|else|switch|case|catch|except|rescue)\b|&&|\|\||\s\?\s/;
const LEAVES = /\b(?:return|next)\b/;
const DOCSTRING = raw `"[^"]*"\s*`;
const EARLY_RETURN = new RegExp(raw `^\s*(?:${DOCSTRING})?(?:${IF_TRUE}[\s:{]*)?(?=(?:return|next)[ \t]*[;}\r\n][\s;}]*\w)`);
const IF_FALSE = /^([ \t]*)if ?(?:\((?:false|False|0)\)|false|False) ?(?:(\{)|:?\r?$)/gm;
/** Whether a statement depends on a condition, given its block's code before it and its own line. */
function isBranched(lead, statement) {
    const lines = lead.split('\n');
    const firstIndent = lines
        .slice(1)
        .find((line) => line.trim() !== '')
        ?.match(/^\s*/)?.[0];
    // Back at the block's own depth, the branches above have all ended.
    const isOutermost = lines.at(-1) === firstIndent && !LEAVES.test(lead);
    return BRANCH.test(((isOutermost ? '' : lead) + statement).replace(ALWAYS, ''));
}
/** Tests that return before they do anything, and blocks under `if (false)`. */
function unreachable(bare, tests) {
    const returns = tests.flatMap((test) => {
        const lead = EARLY_RETURN.exec(bare.slice(test.body, test.end))?.[0];
        return lead === undefined ? [] : [{ kind: 'skip', at: test.body + lead.length, covers: test }];
    });
    let closing;
    const blocks = Array.from(bare.matchAll(IF_FALSE), (match) => {
        const [whole, indent = '', brace] = match;
        const start = match.index + whole.length;
        closing ??= bracketMatcher(bare);
        const end = brace ? closing(start - 1) : indentedEnd(bare, start, indent.length);
        return { kind: 'skip', at: match.index, covers: { start, end } };
    });
    return [...returns, ...blocks];
}

;// CONCATENATED MODULE: ./src/athena/changes/tests/languages/outline.ts
function statementMarks(bare, pattern, kind = 'skip') {
    return Array.from(bare.matchAll(pattern), ({ index }) => ({ kind, at: index }));
}

;// CONCATENATED MODULE: ./src/athena/changes/tests/languages/annotated.ts
// Rust and Java both mark a test by what is written above its function.


const RUST = {
    annotation: /#\[/g,
    test: /^#\[\s*(?:\w+::)*(?:\w+_)?(?:test|rstest|test_case|quickcheck|proptest)\b|^#\[cfg_attr\(.*, test\)\]/,
    name: /\bfn (\$?\w+)/d,
    kinds: [
        [/^#\[\s*ignore\b/, 'aside'],
        [/^#\[cfg\((?:any\(\)|false|FALSE|never|not\(test\))\)\]/, 'skip'],
        [/^#\[cfg_attr\(\s*(?:test|all\(\)),\s*ignore\b/, 'aside'],
        [/^#\[cfg_attr\([^]*\bignore\b|^#\[cfg\((?!test\))/, 'conditional'],
    ],
};
const JAVA = {
    annotation: /@[\w.]+\(?/g,
    test: /^@(?:\w+\.)*(?!Before|After)(?:\w*Test|TestFactory|TestTemplate|Property|Theory)\b/,
    name: /(?<![\w$])([\w$]+|"[^"]*")\s*\(/d,
    hidden: /\b(?:private|static|class)\b/,
    kinds: [
        [/^@(?:\w+\.)*(?:Disabled|Ignore)\b|^@Test\([^]*\benabled\s*=\s*false/, 'skip'],
        [/^@(?:\w+\.)*(?:Disabled|Enabled)[A-Z]/, 'conditional'],
    ],
};
const ABORT = /\bassume(?:True\(\s*false|False\(\s*true)\b|\bAssumptions\.abort\(|\bthrow (?:new )?(?:Skip|TestAborted|AssumptionViolated)Exception\b/g;
const ASSUMPTION = /\bassume(?:True|False|That|NotNull)\(/g;
const JUNIT3_CLASS = /\bextends [\w.]*TestCase\b/;
const JUNIT3_TEST = /\bpublic void (test\w*)\(\)[^{};]{0,200}\{/g;
const INNER_ATTRIBUTE = /^#!(\[cfg\(.{0,200}\)\])/gm;
/** Up to a body in braces, or Kotlin's `= expression`. An array type has a semicolon. */
const SIGNATURE = /(?:[^{};]|; ?\w{1,40}\]){0,2000}?(?:\{|(?<=\) )=(?=\s))/y;
const BEFORE_ANNOTATION = /\s*(?:(?:public|protected|private)\s+)?(?=[@#])/y;
function outlineRust(source) {
    const outline = outlineAnnotated(source, RUST);
    for (const { 1: attribute = '', index: at } of source.bare.matchAll(INNER_ATTRIBUTE)) {
        const kind = kindOf(`#${attribute}`, RUST);
        if (kind)
            outline.marks.push({ kind, at, covers: { start: at, end: source.bare.length } });
    }
    return outline;
}
function outlineJava(source) {
    const { bare } = source;
    const { tests, suites, marks } = outlineAnnotated(source, JAVA);
    return {
        tests: tests.length === 0 && JUNIT3_CLASS.test(bare) ? testsByName(bare) : tests,
        suites,
        marks: [
            ...marks,
            ...statementMarks(bare, ABORT),
            ...statementMarks(bare, ASSUMPTION, 'conditional'),
        ],
    };
}
function testsByName(bare) {
    const closing = bracketMatcher(bare);
    return Array.from(bare.matchAll(JUNIT3_TEST), ({ 0: whole, 1: name = '', index: start }) => {
        const body = start + whole.length;
        return { name, start, body, end: closing(body - 1) };
    });
}
function expressionEnd(bare, start, body) {
    const indent = start - bare.lastIndexOf('\n', start) - 1;
    return indentedEnd(bare, body, indent);
}
function kindOf(annotation, { kinds }) {
    return kinds.find(([pattern]) => pattern.test(annotation))?.[1];
}
function outlineAnnotated({ text, bare }, convention) {
    const closing = bracketMatcher(bare);
    const outline = { tests: [], suites: [], marks: [] };
    let run = [];
    let end = 0;
    for (const { 0: opening, index: at } of bare.matchAll(convention.annotation)) {
        if (at < end)
            continue;
        end = /[[(]$/.test(opening) ? closing(at + opening.length - 1) : at + opening.length;
        run.push({ at, written: bare.slice(at, end) });
        if (matchAt(BEFORE_ANNOTATION, bare, end) !== undefined)
            continue;
        const annotations = run;
        run = [];
        const signature = matchAt(SIGNATURE, bare, end);
        if (signature === undefined)
            continue;
        const body = end + signature.length;
        const start = annotations[0]?.at ?? at;
        const covers = {
            start,
            end: signature.endsWith('{') ? closing(body - 1) : expressionEnd(bare, start, body),
        };
        for (const annotation of annotations) {
            const kind = kindOf(annotation.written, convention);
            if (kind)
                outline.marks.push({ kind, at: annotation.at, covers });
        }
        if (convention.hidden?.test(signature))
            continue;
        const name = convention.name.exec(signature)?.indices?.[1];
        if (name && annotations.some(({ written }) => convention.test.test(written))) {
            const written = text.slice(end + name[0], end + name[1]);
            outline.tests.push({ ...covers, name: written.replaceAll('`', ''), body });
        }
    }
    return outline;
}

;// CONCATENATED MODULE: ./src/athena/changes/tests/languages/go.ts


const TEST = /^func (?:\([^()\n]{0,99}\) )?((?:Test|Fuzz)(?!Main\b|[a-z])\w*)\([^()]{0,200}\)\s*\{/gm;
/** A subtest, or one of Ginkgo's specs. */
const SUBTEST = /\b(?:t\.Run|[XPF]?It)\(("[^"]*"), func\([^()]{0,200}\)\s*\{/g;
const GINKGO_PREFIX = /(?<![\w.])([XPF])(?:It|Describe|Context|When)\(/g;
const SKIP_CALL = /\b(?:t|tb|f|\w+\.T\(\))\.Skip(?:f|Now)?\(/g;
const MAIN = /^func TestMain\((\w+) \*testing\.M\) \{/m;
const CONSTRAINT = /^\/\/(?:go:build| \+build) (.*)/;
function outlineGo({ text, bare, comments }) {
    const closing = bracketMatcher(bare);
    const tests = [...bare.matchAll(TEST), ...bare.matchAll(SUBTEST)]
        .map(({ 0: whole, 1: name = '', index: start }) => {
        const body = start + whole.length;
        const quote = start + whole.indexOf('"');
        return {
            name: name.startsWith('"') ? text.slice(quote + 1, quote + name.length - 1) : name,
            start,
            body,
            end: closing(body - 1),
        };
    })
        .sort((a, b) => a.start - b.start);
    const marks = statementMarks(bare, SKIP_CALL);
    for (const { 0: call, 1: prefix, index: at } of bare.matchAll(GINKGO_PREFIX)) {
        const covers = { start: at, end: closing(at + call.length - 1) };
        marks.push({ kind: prefix === 'F' ? 'focus' : 'skip', at, covers });
    }
    const wholeFile = { start: 0, end: text.length };
    const main = MAIN.exec(bare);
    if (main) {
        const open = main.index + main[0].length - 1;
        const runsTests = bare
            .slice(open, closing(open))
            .split(/\W+/)
            .includes(main[1] ?? '');
        if (!runsTests)
            marks.push({ kind: 'skip', at: main.index, covers: wholeFile });
    }
    for (const { start, end } of comments) {
        const tags = CONSTRAINT.exec(text.slice(start, end))?.[1]?.trim();
        if (tags === undefined)
            continue;
        const kind = /^(?:ignore|never|skip|disabled?)$/.test(tags) ? 'skip' : 'conditional';
        marks.push({ kind, at: start, covers: wholeFile });
    }
    return { tests, suites: [], marks };
}

;// CONCATENATED MODULE: ./src/athena/changes/tests/languages/javascript.ts


const javascript_raw = String.raw;
const RUNNER = javascript_raw `[xf]?(?:it|test|describe|context)|specify|suite`;
const WRAPPER = javascript_raw `(?:it|test|describe)[A-Z]\w*|[a-z]\w*(?:It|Test|Describe)`;
const EITHER = javascript_raw `\([^?\n]{1,120}\?\s*(?:${RUNNER})[.\w]*\s*:\s*(?:${RUNNER})[.\w]*\s*\)`;
const ALIAS = new RegExp(javascript_raw `\b(?:const|let|var) (\w+) =([^;=]{0,120}(?:===?[^;=]{0,80})?\?)?\s*((?:${RUNNER})\b[.\w]*)(?![\w.(])`, 'g');
const IS_RUNNER = new RegExp(`^(?:${RUNNER})$`);
const OWN_FUNCTION = /\b(?:function|const|let|var) ([xf](?:it|test|describe|context))\b/g;
const MODIFIER = /\s*(?:\.\s*\w+|\[" *"\])/y;
const OPENING = /\s*(?:<[^()]{0,200}>)?[("]/y;
const TAKES_ARGUMENTS = /^(?:each|for|skipIf|runIf|if|todoIf|prop)$/;
const NO_TEST = /^(?:(?:before|after)\w*|step|use|extend|configure|setTimeout|slow|info|mock|expect|scoped)$/;
const TITLE = /\s*(?:"[^"]*"|[^,(){}]{1,200}(?:\([^()]{0,200}\))?(?=,))/y;
const FUNCTION_START = /=>\s*\{?|\bfunction\b[^{]{0,200}\{/;
const GIVES_REASON = /,\s*"[^"]*"[\s,]*\)$/;
const OPTION = /\b(skip|only|todo|ignore)\s*:\s*(true\b|"|false\b)?/;
const javascript_SKIP_CALL = /\b(?:this|t|ctx|context)\.(?:skip|todo)\(\s*(?:"[^"]*"\s*)?\)|(?<![.\w])pending\((?:"[^"]*")?\)/g;
const KINDS = new Map([
    ['skip', 'skip'],
    ['todo', 'skip'],
    ['fixme', 'skip'],
    ['ignore', 'skip'],
    ['only', 'focus'],
    ['failing', 'aside'],
    ['fails', 'aside'],
    ['fail', 'aside'],
]);
function outlineJavaScript(source) {
    const { text, bare } = source;
    const outline = { tests: [], suites: [], marks: statementMarks(bare, javascript_SKIP_CALL) };
    // Where `test` is the file's own function, a call without a callback is no declaration.
    const hasOwnRunner = /\bfunction (?:test|it)\b/.test(bare);
    for (const call of callsIn(source)) {
        const { start, open, end, names } = call;
        const title = matchAt(TITLE, bare, open + 1) ?? '';
        const isTitled = title.trimStart().startsWith('"');
        const afterTitle = open + 1 + title.length;
        const rest = bare.slice(afterTitle, end);
        const opener = FUNCTION_START.exec(rest);
        const isStatement = !isTitled && (!opener || GIVES_REASON.test(rest));
        if (isStatement || (!opener && (hasOwnRunner || !IS_RUNNER.test(names[0] ?? '')))) {
            // Playwright's `test.skip()` and `test.skip(condition, reason)`.
            const isAlways = /^\(\s*(?:true\b|\))/.test(bare.slice(open, end));
            if (call.kind === 'skip') {
                outline.marks.push({ kind: isAlways ? 'skip' : 'conditional', at: start });
            }
            continue;
        }
        // `fit` is also a word for curves and models.
        if (names.join() === 'fit' && !(opener && isTitled))
            continue;
        const covers = { start, end };
        const kind = call.kind ?? optionKind(rest.slice(0, opener?.index));
        if (kind)
            outline.marks.push({ kind, at: start, covers });
        const written = text.slice(open + 1, afterTitle).trim();
        const declaration = {
            ...covers,
            name: isTitled ? written.slice(1, -1).replaceAll('\\', '') : written,
            body: afterTitle + (opener ? opener.index + opener[0].length : 0),
        };
        if (names.some((name) => /describe|context|suite/i.test(name)))
            outline.suites.push(covers);
        else
            outline.tests.push(declaration);
    }
    return outline;
}
function callsIn(source) {
    const { bare } = source;
    const closing = bracketMatcher(bare);
    const aliases = new Map(Array.from(bare.matchAll(ALIAS), (match) => [match[1] ?? '', match]));
    const own = new Set(Array.from(bare.matchAll(OWN_FUNCTION), ([, name]) => name));
    const names = [RUNNER, WRAPPER, ...aliases.keys()].join('|');
    const callee = new RegExp(javascript_raw `(?<![.\w$]|function )(?:(?:Deno|QUnit|t)\.(?=test))?(${names})\b|${EITHER}`, 'g');
    return [...bare.matchAll(callee)].flatMap(({ 0: whole, 1: name, index: start }) => {
        if (own.has(name) && !aliases.has(name ?? ''))
            return [];
        const [, , condition, target] = aliases.get(name ?? '') ?? [];
        const called = name === undefined
            ? [/describe/.test(whole) ? 'describe' : 'test']
            : (target ?? name).split('.');
        const call = followChain(source, closing, start + whole.length, called);
        if (!call)
            return [];
        return [{ ...call, start, kind: name === undefined || condition ? 'conditional' : call.kind }];
    });
}
function followChain({ text, bare }, closing, from, names) {
    let kind;
    let offset = from;
    let awaitsArguments = false;
    for (;;) {
        const modifier = matchAt(MODIFIER, bare, offset);
        if (modifier !== undefined) {
            const name = text.slice(offset, (offset += modifier.length)).replace(/\W/g, '');
            if (NO_TEST.test(name))
                return undefined;
            names.push(name);
            awaitsArguments = TAKES_ARGUMENTS.test(name);
            continue;
        }
        const opening = matchAt(OPENING, bare, offset);
        if (opening === undefined)
            return undefined;
        const open = offset + opening.length - 1;
        const isTemplate = opening.endsWith('"');
        const end = isTemplate ? bare.indexOf('"', open + 1) + 1 : closing(open);
        if (!awaitsArguments) {
            return isTemplate ? undefined : { open, end, names, kind: kind ?? namedKind(names) };
        }
        if (end <= open)
            return undefined;
        kind = conditionKind(names.at(-1) ?? '', bare.slice(open + 1, end - 1).trim()) ?? kind;
        [offset, awaitsArguments] = [end, false];
    }
}
function namedKind([callee = '', ...modifiers]) {
    if (/^x(?:it|test|describe|context)$/.test(callee))
        return 'skip';
    if (/^f(?:it|test|describe|context)$/.test(callee))
        return 'focus';
    return modifiers.map((name) => KINDS.get(name)).find(Boolean);
}
function conditionKind(modifier, condition) {
    if (!/if$/i.test(modifier))
        return undefined;
    const never = /^(?:skip|todo)If$/.test(modifier) ? /^(?:true|1)$/ : /^(?:false|0)$/;
    return never.test(condition) ? 'skip' : 'conditional';
}
/** Reads the options of `test(name, { skip: true }, …)`. */
function optionKind(options) {
    const [, name, value] = OPTION.exec(options) ?? [];
    if (name === undefined || value === 'false')
        return undefined;
    return value === undefined ? 'conditional' : KINDS.get(name);
}

;// CONCATENATED MODULE: ./src/athena/changes/tests/languages/python.ts


const DEFINITION = /^([ \t]*)(?:(@)|(?:async )?(def|class) (\w+)[ \t]*|(pytestmark|__test__)\b[^=\n]{0,80}=)/gm;
const python_SKIP_CALL = /\b(?:pytest\.(?:skip|xfail)|self\.skipTest|raise (?:unittest\.)?SkipTest)\b/g;
const MARK = /^@(?:(?:pytest\.)?mark\.|unittest\.)?(skip|skip_?[iI]f|skipUnless|xfail|expectedFailure)\b(\(\s*\w*[ =]?)?/;
function outlinePython({ bare }) {
    const closing = bracketMatcher(bare);
    const outline = { tests: [], suites: [], marks: statementMarks(bare, python_SKIP_CALL) };
    const inherited = new Set(bare
        .match(/(?<=^[ \t]{0,40}class \w{1,99}\()[^)]{1,300}/gm)
        ?.join()
        .match(/\w+/g));
    const open = [];
    let decorators = [];
    for (const match of bare.matchAll(DEFINITION)) {
        const [whole, indent = '', decorator, keyword, name = '', variable] = match;
        const [start, next] = [match.index + indent.length, match.index + whole.length];
        while ((open.at(-1)?.end ?? Infinity) <= start)
            open.pop();
        if (decorator) {
            decorators.push(start);
            continue;
        }
        if (variable) {
            const value = bare.slice(next, indentedEnd(bare, next, indent.length));
            const kind = variable === '__test__' ? (/False/.test(value) ? 'skip' : undefined) : assignedKind(value);
            if (kind) {
                outline.marks.push({
                    kind,
                    at: start,
                    covers: open.at(-1) ?? { start: 0, end: bare.length },
                });
            }
            continue;
        }
        const hasList = bare[next] === '(';
        const colon = bare.indexOf(':', hasList ? closing(next) : next);
        const body = colon < 0 ? lineEnd(bare, next) : colon + 1;
        const covers = { start, end: indentedEnd(bare, body, indent.length) };
        const written = decorators.map((at) => ({
            at,
            text: bare.slice(at, Math.min(at + 200, start)),
        }));
        decorators = [];
        for (const { at, text } of written) {
            const kind = decoratorKind(text);
            if (kind)
                outline.marks.push({ kind, at, covers });
        }
        const isFixture = written.some(({ text }) => /^@(?:pytest\.)?fixture/.test(text));
        if (keyword === 'class')
            outline.suites.push(covers);
        else if (name.startsWith('test') && !isFixture && (open.at(-1)?.collected ?? true)) {
            outline.tests.push({ ...covers, name, body });
        }
        const isSuite = hasList || /^Test|Mixin|Base|Contract/.test(name) || inherited.has(name);
        open.push({ ...covers, collected: keyword === 'class' && isSuite });
    }
    return outline;
}
function assignedKind(value) {
    return value
        .split(/(?=\bmark\.)/)
        .map((part) => decoratorKind(`@${part}`))
        .find(Boolean);
}
function decoratorKind(decorator) {
    const [, name, opening = ''] = MARK.exec(decorator) ?? [];
    const first = opening.slice(1).trim();
    if (name === undefined)
        return undefined;
    if (name === 'skip')
        return 'skip';
    if (name === 'xfail' || name === 'expectedFailure') {
        return /^(?:|True|(?:reason|strict|raises|run)=)$/.test(first) ? 'aside' : 'conditional';
    }
    return (name === 'skipUnless' ? /^(?:False|0)$/ : /^(?:True|1)$/).test(first)
        ? 'skip'
        : 'conditional';
}

;// CONCATENATED MODULE: ./src/athena/changes/tests/languages/ruby.ts


const ruby_raw = String.raw;
const EXAMPLE = 'its?|specify|example|scenario|test|should|define_method';
const GROUP = 'describe|context|feature';
const BLOCK = new RegExp(ruby_raw `^([ \t]*)(?:def (test_\w+)|class \w|(?:RSpec\.)?([xf])?(?:(${EXAMPLE})|${GROUP})(?=[ (])|(skip|pending|focus)(?=[ (]"[^"]*"\)? do\b))`, 'gm');
/** The rest of a line, and the lines that a comma carries it on to. */
const HEADER = /(?:.*,\r?\n){0,9}.*/y;
const NEVER = /\b(?:if: false|unless: true)\b/;
const ruby_TITLE = /^[ (]*"[^"]*"/;
const UNTITLED = /^(?:\(:\w+\??\))? *(?:do\b|\{)|\bdo\s*$/;
const OPENER = /\bdo\b|\{|^(?:\(\))? = /;
const METADATA = /[ (,]:(skip|pending|focus)\b|\b(skip|pending|focus):\s*(true\b|"|false\b)?/;
const ruby_SKIP_CALL = /(?<=(?:^|[{;]|\bdo)[ \t]{0,80})(?:skip|pending)\b(?=[ \t]*(?:$|[};]|\(?"[^"]*"(?!\)? do\b)|\(\)|\(?[:@A-Z]|if\b|unless\b))/gm;
function outlineRuby({ text, bare }) {
    const outline = { tests: [], suites: [], marks: statementMarks(bare, ruby_SKIP_CALL) };
    for (const match of bare.matchAll(BLOCK)) {
        const [whole, indent = '', method, prefix, example, marked] = match;
        const [start, next] = [match.index + indent.length, match.index + whole.length];
        const header = matchAt(HEADER, bare, next) ?? '';
        const title = ruby_TITLE.exec(header)?.[0];
        const opener = OPENER.exec(header);
        if (example && title === undefined && !UNTITLED.test(header))
            continue;
        const covers = { start, end: indentedEnd(bare, next, indent.length) };
        const kind = prefixKind(prefix ?? marked) ?? metadataKind(header.slice(0, opener?.index));
        if (kind)
            outline.marks.push({ kind, at: start, covers });
        if (!method && !example && !marked) {
            outline.suites.push(covers);
            continue;
        }
        const written = title && text.slice(next + title.indexOf('"') + 1, next + title.length - 1);
        const body = next + (opener ? opener.index + opener[0].length : header.length);
        const name = method ?? written ?? firstStatement(text.slice(body, covers.end));
        outline.tests.push({ ...covers, name, body });
    }
    return outline;
}
function firstStatement(body) {
    return body.trim().split('\n', 1).join().trim().replace(/ \}$/, '');
}
function prefixKind(prefix) {
    if (prefix === undefined)
        return undefined;
    return prefix.startsWith('f') ? 'focus' : 'skip';
}
function metadataKind(header) {
    if (NEVER.test(header))
        return 'skip';
    const [, symbol, key, value] = METADATA.exec(header.replace(/^[ (]*:\w+/, '')) ?? [];
    if (value === 'false')
        return undefined;
    return key !== undefined && value === undefined ? 'conditional' : prefixKind(symbol ?? key);
}

// EXTERNAL MODULE: ./src/athena/changes/tests/test-files.ts
var test_files = __webpack_require__(9389);
;// CONCATENATED MODULE: ./src/athena/changes/tests/read-tests.ts










const OUTLINERS = {
    javascript: outlineJavaScript,
    python: outlinePython,
    go: outlineGo,
    rust: outlineRust,
    java: outlineJava,
    ruby: outlineRuby,
};
const SETUP = /\b(?:before|set_?up|describe|context)/i;
function readTests(path, text) {
    const language = (0,source_language/* languageOf */.e)(path);
    if (!language || (language === 'rust' && !text.includes('test')))
        return [];
    const source = (0,mask/* maskSource */.M)(text, language);
    const outline = OUTLINERS[language](source);
    const lineAt = (0,lines/* lineFinder */.z)(text);
    // From a file that pytest does not collect, only what a class hands down can run.
    const isInherited = language === 'python' && !(0,test_files/* hasTestName */.iM)(path);
    const runnable = outline.tests.filter(({ start }) => !isInherited || /[ \t]/.test(text.charAt(start - 1)));
    const tests = runnable.map((test, index, all) => ({
        ...test,
        path,
        line: lineAt(test.start),
        source,
        suites: outline.suites,
        markers: [],
        isParent: (all[index + 1]?.start ?? Infinity) < test.end,
    }));
    for (const mark of [...outline.marks, ...unreachable(source.bare, tests)]) {
        const { kind, covers } = mark.covers ? mark : placed(mark, outline, source.bare);
        if (!covers)
            continue;
        const written = restOfLine(text, mark.at).trim();
        const marker = { kind, line: lineAt(mark.at), written };
        for (let index = firstFrom(tests, covers.start); index < tests.length; index++) {
            const test = tests[index];
            if (!test || test.start >= covers.end)
                break;
            if (!markerOf(test, kind))
                test.markers.push(marker);
        }
    }
    return tests;
}
function markerOf({ markers }, ...kinds) {
    return markers.find(({ kind }) => kinds.includes(kind));
}
function isSkipped(test) {
    return markerOf(test, 'skip', 'aside') !== undefined;
}
function restOfLine(text, from) {
    return text
        .slice(from, from + 200)
        .split('\n', 1)
        .join();
}
/** A call such as `t.Skip()` concerns the test that makes it; under a branch, only perhaps. */
function placed(mark, { tests, suites }, bare) {
    const { at } = mark;
    const holds = ({ start, end }) => start < at && at < end;
    const nearby = tests.slice(Math.max(0, firstFrom(tests, at) - 100), firstFrom(tests, at));
    const test = nearby.findLast(holds);
    const lead = bare.slice(Math.max(test?.body ?? nearby.at(-1)?.end ?? 0, at - (test ? 2000 : 300)), at);
    const kind = isBranched(lead, restOfLine(bare, at)) ? 'conditional' : mark.kind;
    if (test)
        return { kind, at, covers: test };
    const lastLines = lead.trimEnd().split('\n').slice(-1).join();
    const isReached = at === 0 || bare[at - 1] === '\n' || SETUP.test(lastLines);
    const covers = suites.findLast(holds) ?? { start: 0, end: bare.length };
    return isReached ? { kind, at, covers } : mark;
}
/** The index of the first test that starts at or after `offset`. */
function firstFrom(tests, offset) {
    let [low, high] = [0, tests.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((tests[middle]?.start ?? 0) < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ 8661:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ unlinkedModules)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1000);
/* harmony import */ var _test_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9389);
// Cargo compiles a file only if a `mod` line names it, so tests can go without their file changing.



const DECLARATION = /^\s*(?:#\[cfg\(test\)\] )?(?:pub(?:\(\w+\))? )?mod (\w+);/;
const REDIRECT = /#\[path\b|\binclude!/;
/** The files of test code that stay in the tree, but lose their `mod` line. */
function unlinkedModules({ files, tree }) {
    const parents = files.filter(({ path, status }) => path.endsWith('.rs') && status !== 'deleted');
    if (parents.length === 0)
        return [];
    const present = new Set(tree);
    const declared = (side) => parents.flatMap((parent) => parent.hunks.flatMap(({ line, [side]: lines }) => lines.flatMap(({ text }) => {
        const name = DECLARATION.exec(text)?.[1];
        if (name === undefined)
            return [];
        const from = side === 'added' ? parent.path : (0,_change_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .pathAtBase */ .q)(parent);
        const path = placesOf(name, from).find((place) => present.has(place));
        return path === undefined ? [] : [{ name, path, parent, line }];
    })));
    const linked = new Set(declared('added').map(({ path }) => path));
    return declared('removed').filter(({ name, path, parent }) => ((0,_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestCode */ .MH)(path) || name.startsWith('test')) &&
        !linked.has(path) &&
        !parent.hunks.some(({ added }) => added.some(({ text }) => REDIRECT.test(text))));
}
/** A module lies in the folder named after its parent, or beside a parent that is a root. */
function placesOf(name, parent) {
    return [parent.replace(/\.rs$/, ''), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(parent)].flatMap((folder) => [
        node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, `${name}.rs`),
        node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name, 'mod.rs'),
    ]);
}


/***/ }),

/***/ 4405:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ substanceOf),
/* harmony export */   Cn: () => (/* binding */ isTrivial),
/* harmony export */   Ob: () => (/* binding */ bodyWords),
/* harmony export */   wK: () => (/* binding */ isPlaceholder),
/* harmony export */   xr: () => (/* binding */ isEmptied)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _source_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6402);
// What a test exercises, as opposed to the words that every test has.


const COMMONPLACE = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`async await const let var val function func fn def do end return new mut
  if else for in of is not and or pass true false True False null nil None undefined void self this
  t T testing done console log print println Log Logf Helper Parallel Skip SkipNow skip pending todo
  pytest skipTest unimplemented expect assert require should to be eq eql equal equals ok Ok strict
  strictEqual deepEqual deepStrictEqual toBe toEqual toStrictEqual toBeTruthy toBeFalsy toBeDefined
  toBeNull be_truthy assertTrue assertFalse assertEqual assertEquals assertNotNull assertThat isTrue
  isEqualTo assert_eq assert_ne assert_equal Assertions Assert Equal Error Errorf Fatal Fatalf err`);
const DECLARED = /\b(?:const|let|var|val|mut) (\w+)|(?<![\w.])(\w+) :?= /g;
const ASSERTION = /^(?:assert|expect|refute|should|must|verify|require$|Errorf?$|Fatalf?$|Fail|fail$|raises$|panic$|throw$|raise$)/;
const ONLY_SURVIVES = /throw|raise|error|reject|is_ok|^err$/i;
function bodyWords({ source, body, end }) {
    // RSpec's one-line form is the same test.
    return (0,_source_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsIn */ .Hn)(source, { start: body, end }).flatMap((word) => word === 'is_expected' ? ['expect', 'subject'] : word);
}
/** The literals of a test, and the names that it takes from elsewhere. */
function substanceOf(test) {
    const declarations = test.source.bare.slice(test.body, test.end).matchAll(DECLARED);
    const own = new Set(Array.from(declarations, ([, declared, assigned]) => declared ?? assigned));
    return bodyWords(test).filter((word) => !COMMONPLACE.has(word) && !own.has(word));
}
/** Whether the test is empty, or compares only constants. */
function isTrivial(test) {
    return substanceOf(test).every(_source_words_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$);
}
/** Whether the test only holds a place for one that is yet to be written. */
function isPlaceholder(test) {
    return isTrivial(test) && !bodyWords(test).some((word) => ASSERTION.test(word));
}
/** Whether a test that checked something no longer does, and calls nothing new that might. */
function isEmptied(before, after) {
    if (isTrivial(after))
        return !isTrivial(before);
    const [old, kept] = [new Set(bodyWords(before)), bodyWords(after)];
    return ([...old].some((word) => ASSERTION.test(word)) &&
        kept.every((word) => old.has(word) && !ASSERTION.test(word)) &&
        // "Does not throw" is checked by the call alone.
        ![...old].some((word) => !(0,_source_words_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(word) && ONLY_SURVIVES.test(word)));
}


/***/ }),

/***/ 9389:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ isTestCode),
/* harmony export */   SE: () => (/* binding */ mayHoldTests),
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   cC: () => (/* binding */ isNamedTest),
/* harmony export */   iM: () => (/* binding */ hasTestName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _source_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(141);


/** The names by which each language's runners find a test file. */
const NAMED = {
    javascript: /(?:^|[/._-])(?:tests?|spec|cy|e2e|test-d)\.\w+$|(?:^|\/)test-[^/]+$|(?:^|\/)__tests__\//,
    python: /(?:^|\/)(?:test[^/]*|[^/]*_test)\.py$/,
    go: /(?:^|\/)[^/_.][^/]*_test\.go$/,
    rust: /\.rs$/,
    java: /(?:Tests?|TestCase|IT|Spec)\.\w+$|(?:^|\/)(?:Test|IT)[^/]*$/,
    ruby: /_(?:spec|test)\.rb$|(?:^|\/)test_[^/]+$/,
};
const TEST_FOLDER = /(?:^|\/)(?:_*tests?_*|specs?|e2e|cypress|\w+Test)\//;
const ANY_TEST = /(?:[._-](?:test|spec)|(?:^|\/)test(?:_[^/]+)?|[a-z]Tests?)\.(?:[cm]?[jt]sx?|py|go|rb|java|kt|cs|php|swift|exs|dart|c|cc|cpp|sh)$|\.bats$/;
/** Where RSpec's shared examples and Python's base classes keep tests for other files to run. */
const SHARED = /(?:^|\/)spec\/(?:\w+\/)?(?:support|shared\w*)\/.+\.rb$|(?:^|\/)tests?\/(?:\w+\/){0,9}_?(?:base|mixins?|contracts?)\.py$/;
const HELPER = /helper|util|setup|support|common|base|abstract/i;
const PARKED = /[._-](?:skip(?:ped)?|disabled|bak|off|ignored?)\.\w+$/;
function hasTestName(path) {
    const language = (0,_source_language_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(path);
    return language !== undefined && NAMED[language].test(path);
}
/** Whether a runner would look for tests in the file. Rust keeps them beside the code. */
function mayHoldTests(path) {
    const language = (0,_source_language_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(path);
    if (!language || (0,_source_language_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .R)(path) || PARKED.test(path))
        return false;
    if (SHARED.test(path))
        return true;
    // Mocha, `node --test` and Gradle also take a whole folder.
    const byFolder = language === 'javascript' || language === 'java';
    return NAMED[language].test(path) || (byFolder && TEST_FOLDER.test(path));
}
/** Whether the name alone says that the file is a test, in any language. */
function isNamedTest(path) {
    return ANY_TEST.test(path) && !HELPER.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) && !(0,_source_language_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .R)(path);
}
/** Whether the file is a test or serves one, rather than being what they test. */
function isTestCode(path) {
    return (TEST_FOLDER.test(path) ||
        (0,_source_language_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .R)(path) ||
        (path.endsWith('.rs') ? /(?:^|[/_])tests?\.rs$/.test(path) : hasTestName(path)));
}
/** What a file shares with its test: `cart` for cart/index.ts, test_cart.py and CartTest.java. */
function stemOf(path) {
    const [name = ''] = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).split('.');
    const stem = name.replace(/^test[_-]|[_-](?:test|spec)$|(?<=.)(?:Tests?|IT|Spec)$/, '');
    const isFolderItself = /^(?:index|__init__|mod|lib|main|tests?)$/.test(stem);
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path));
    return (isFolderItself && folder !== '.' ? folder : stem).toLowerCase().replace(/[_-]/g, '');
}


/***/ }),

/***/ 5084:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ unfinishedTask)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(249);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5229);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7978);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _plans_declared_removal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5795);





const UNTRACKED = /^(?:[/~$]|\.\.|[a-z]:)|(?:^|\/)(?:\.env|\.planning\/|dist\/|build\/|node_modules\/)/i;
const unfinishedTask = {
    name: 'unfinished-task',
    severity: 'MAJOR',
    summary: 'The files of a task that is marked done have changed, or exist.',
    reason: 'Ticking a task is cheaper than doing it. A task that this change marks done, and none of whose files ' +
        'changed or exists, is MAJOR. It is MINOR when the task was done before, when only some files are ' +
        'missing, when its files are only inferred from prose, or when the task is to remove something.',
    example: {
        language: 'diff',
        failing: '--- phases/01-greeting/PLAN.md\n+- **Status:** DONE',
        mended: '--- phases/01-greeting/PLAN.md\n+- **Status:** DONE\n' +
            '--- src/greet.js\n+exports.greet = (name) => `Hello, ${name}`;',
    },
    check({ plans, files, tree }) {
        const done = plans.flatMap((selected) => selected.plan.tasks
            .filter(({ state, manual }) => state === 'DONE' && !manual)
            .map((task) => ({ selected, task })));
        if (done.length === 0)
            return [];
        const paths = new Set([...files.flatMap(_model_change_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .e), ...tree]);
        const listed = [...paths];
        const isThere = (pattern) => paths.has(pattern) ||
            listed.some((0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isGlob */ .f)(pattern) ? (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .pathMatcher */ .k)([pattern]) : startsWith(pattern.replace(/\/?$/, '/')));
        return done.flatMap(({ selected, task }) => problemsOf(selected, task, expectedOf(task, selected).filter((pattern) => !isThere(pattern))));
    },
};
/** A plan for an agent also names files in passing, and files that no repository holds. */
function expectedOf(task, { plan }) {
    if (plan.traits.contract)
        return (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(task);
    const isFullPath = (path) => /\/[^/*]+\.\w+$/.test(path);
    return (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(task).filter((path) => !UNTRACKED.test(path) && (!task.files?.inferred || isFullPath(path)));
}
function startsWith(folder) {
    return (path) => path.startsWith(folder);
}
function problemsOf({ plan, before }, task, missing) {
    if (missing.length === 0)
        return [];
    const isTicked = !before?.tasks.some(({ id, state }) => id === task.id && state === 'DONE');
    const isAll = missing.length === (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(task).length;
    if (task.files?.inferred && !(isTicked && isAll))
        return [];
    // Where an agent has recorded deviations, the work may have gone to other files.
    const isLoose = task.files?.inferred || (!plan.traits.contract && plan.deviations.length > 0);
    const isCertain = isTicked && isAll && !isLoose && (0,_plans_declared_removal_js__WEBPACK_IMPORTED_MODULE_2__/* .removalsOf */ .R)(task, plan).length === 0;
    return [
        {
            ...(!isCertain && { severity: 'MINOR' }),
            plan: plan.path,
            path: plan.path,
            line: task.line,
            subject: [task.id, ...missing].join('\0'),
            message: `${task.id} is marked done, but ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(missing.map(_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY))} neither changed nor ${missing.length === 1 ? 'exists' : 'exist'}.`,
            action: `Do the work and commit its files, or ${plan.traits.contract ? 'set the task back to `TODO`' : 'correct the plan'}.`,
        },
    ];
}


/***/ }),

/***/ 6403:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ unplannedChange),
/* harmony export */   t: () => (/* binding */ isCertain)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(249);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5229);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _plan_locations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6447);
/* harmony import */ var _change_rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1000);
/* harmony import */ var _plans_coverage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2858);






const CONDITION = 6;
const VERBS = { added: 'adds', modified: 'edits', deleted: 'deletes', renamed: 'renames' };
const unplannedChange = {
    name: 'unplanned-change',
    follows: 'scope',
    severity: 'MAJOR',
    summary: "Every changed file is in a plan's scope, or flagged as a deviation with a reason.",
    reason: 'A reviewer who agreed to a plan did not agree to the rest. Both names of a rename count. A file under ' +
        'a `[DEVIATION]` entry with a reason is shown as MINOR. Always allowed: the plan and its companions, ' +
        'the state files of planning tools, the config, the lockfile of a planned manifest, and `scope.alwaysAllowed`. The scope of ' +
        'a fast-track plan is the files that its tasks name or verify, and their tests. Where a plan names no ' +
        'file or only mentions some in prose, may be stale or was finished earlier, one MINOR finding lists the other files. A change with no ' +
        'plan has no findings here. The rule counts under condition 6, and follows `rules.scope`.',
    example: {
        language: 'diff',
        failing: '--- src/server.js\n+app.use(greet);',
        mended: '--- src/server.js\n+app.use(greet);\n--- phases/01-greeting/EXECUTION-SUMMARY.md\n' +
            '+[DEVIATION] Task: T-01\n+Unplanned file: src/server.js\n+Reason: The greeting has to be mounted.',
    },
    check(change) {
        const { claims, needsNoPlan } = change.coverage;
        // A stale plan must not excuse what a binding one leaves out.
        const binding = claims.filter(({ binds }) => binds);
        const answerable = binding.length > 0 ? binding : claims;
        const owner = answerable.find(({ isExact }) => isExact) ?? answerable[0];
        if (!owner)
            return [];
        const unplanned = change.files
            .flatMap((file) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .e)(file).map((path) => ({ file, path })))
            .filter(({ path }) => !needsNoPlan(path) && !answerable.some(({ plans }) => plans(path)));
        const strays = unplanned.filter(({ path }) => !answerable.some((claim) => (0,_plans_coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .accountsFor */ .K2)(claim, path)));
        return [
            ...(isCertain(answerable) ? strayProblems(strays, owner, change) : doubt(strays, owner)),
            ...answerable.flatMap((claim) => deviationProblems(claim, unplanned)),
        ];
    },
};
/** Whether a file outside these plans blocks: not when any of them leaves its files unsaid. */
function isCertain(claims) {
    return claims.length > 0 && claims.every(({ binds, isExact }) => binds && isExact);
}
function strayProblems(strays, { plan }, { plans, coverage }) {
    const flagged = plans.flatMap(({ deviations }) => deviations.filter(({ reason }) => !reason));
    const lacksReason = (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .pathMatcher */ .k)(flagged.flatMap(({ files }) => files.map(({ value }) => value)));
    const orName = (path) => {
        const other = coverage.claims.find((claim) => claim.plans(path))?.plan.path;
        return other === undefined
            ? ''
            : ` If the change also carries out the plan that lists it, put ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`Plan: ${other}`)} in the pull request's description.`;
    };
    const summary = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_1__/* .executionSummaryOf */ .mb)(plan.path));
    const remedy = (path) => plan.traits.contract
        ? `Undo it, or add three lines to ${summary}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`[DEVIATION] Task: ${plan.tasks[0]?.id ?? 'ID'}`)} (the task that needed it), ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`Unplanned file: ${path}`)} and \`Reason: …\`.`
        : 'Undo it, or add it to the files of the task that needed it.';
    return strays.map(({ file, path }) => ({
        plan: plan.path,
        condition: CONDITION,
        path,
        line: path === file.path ? (0,_change_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .firstChangedLine */ .z)(file) : 1,
        subject: path,
        message: `The change ${describe({ file, path })}, which is outside the scope of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(plan.path)}.`,
        action: lacksReason(path)
            ? 'Add a `Reason:` line to its `[DEVIATION]` entry.'
            : remedy(path) + orName(path),
    }));
}
function describe({ file, path }) {
    if (file.previousPath === undefined)
        return `${VERBS[file.status]} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}`;
    return path === file.path ? `moves a file to ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}` : `moves away ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}`;
}
function doubt(strays, { plan, isExact, binds }) {
    const [first] = strays;
    if (!first)
        return [];
    const files = `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(strays.length, 'file')} that ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(plan.path)} does not name`;
    return [
        {
            severity: 'MINOR',
            plan: plan.path,
            condition: CONDITION,
            path: first.file.path,
            line: (0,_change_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .firstChangedLine */ .z)(first.file),
            message: `The change touches ${files}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(strays.map(({ path }) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)))}.`,
            action: binds || !isExact
                ? 'Name in each plan the files that it changes, so that the change can be held to it.'
                : 'Nothing, unless this change carries out that plan.',
        },
    ];
}
function deviationProblems({ plan, deviations }, unplanned) {
    return deviations.flatMap(({ covers, source, line, reason = '' }) => {
        const paths = unplanned.filter(({ path }) => covers(path)).map(({ path }) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path));
        if (paths.length === 0)
            return [];
        return {
            severity: 'MINOR',
            plan: plan.path,
            condition: CONDITION,
            path: source,
            line,
            message: `A deviation covers ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(paths)}, outside the plan's scope. Its reason: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(reason, 300)}`,
            action: 'Check that the reason holds.',
        };
    });
}


/***/ }),

/***/ 249:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ namesOf),
/* harmony export */   v: () => (/* binding */ changedPaths)
/* harmony export */ });
/** Both names of a rename, else the one path. */
function namesOf(file) {
    return file.previousPath === undefined ? [file.path] : [file.path, file.previousPath];
}
function changedPaths(change) {
    return change.files.flatMap(namesOf);
}


/***/ }),

/***/ 9452:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ manifestKind),
/* harmony export */   Y: () => (/* binding */ isManifest)
/* harmony export */ });
const MANIFEST_PATHS = {
    'package.json': /(^|\/)package\.json$/,
    requirements: /(^|\/)(?=[^/]*\.(txt|in)$)[^/]*requirements|(^|\/)requirements\/[^/]+\.(txt|in)$/,
    pyproject: /(^|\/)pyproject\.toml$/,
    pipfile: /(^|\/)Pipfile$/,
    cargo: /(^|\/)Cargo\.toml$/,
    'go.mod': /(^|\/)go\.mod$/,
    gemfile: /(^|\/)(Gemfile|gems\.rb)$|\.gemspec$/,
    composer: /(^|\/)composer\.json$/,
    msbuild: /\.(cs|fs|vb)proj$|(^|\/)Directory\.(Packages|Build)\.props$/,
};
/** Installed copies of other people's packages, whose manifests are not the project's. */
const VENDORED = /(^|\/)(node_modules|vendor|site-packages|\.venv)\//;
const KINDS = Object.keys(MANIFEST_PATHS);
function manifestKind(path) {
    return VENDORED.test(path) ? undefined : KINDS.find((kind) => MANIFEST_PATHS[kind].test(path));
}
/** Whether the file declares packages that the project depends on. */
function isManifest(path) {
    return manifestKind(path) !== undefined;
}


/***/ }),

/***/ 1942:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ mayBeStale)
/* harmony export */ });
/** Only its files tie the plan to the change, so it may be stale and must not block. */
function mayBeStale({ link }) {
    return link === 'files';
}


/***/ })

};
