export const id = 2303;
export const ids = [2303];
export const modules = {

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

/***/ 2384:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ auditPlans)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _athena_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6477);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(249);
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7978);
/* harmony import */ var _model_selected_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1942);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7337);







async function auditPlans(plans, workspace, config, reaudit) {
    if (plans.length === 0)
        return { audits: [], findings: [] };
    const { auditPlan } = await Promise.all(/* import() */[__webpack_require__.e(8919), __webpack_require__.e(3292), __webpack_require__.e(1917), __webpack_require__.e(4009), __webpack_require__.e(1707), __webpack_require__.e(1156)]).then(__webpack_require__.bind(__webpack_require__, 1156));
    const context = { config, project: projectOf(workspace) };
    const audited = plans.map((selected) => {
        const { plan, written } = selected;
        const { audit, findings } = auditPlan(written, context);
        const tasks = audit.tasks.map((task, index) => ({
            ...task,
            files: plan.tasks.slice(index, index + 1).flatMap(_model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R8),
        }));
        const rooted = { ...audit, files: (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(plan), tasks };
        const blocked = (0,_athena_status_js__WEBPACK_IMPORTED_MODULE_1__/* .blockedByStatus */ .c)(plan, reaudit);
        if (!blocked)
            return { audit: rooted, findings };
        if ((0,_model_selected_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .mayBeStale */ .a)(selected))
            return { audit: rooted, findings: [blocked, ...findings] };
        return {
            audit: { ...rooted, verdict: 'BLOCKED', checklist: [] },
            findings: [blocked],
        };
    });
    return {
        audits: audited.map(({ audit }) => audit),
        findings: audited.flatMap(({ findings }) => findings),
    };
}
/** Manifests come from the base: a package that the change itself adds is not "already present". */
function projectOf(workspace) {
    const { directory, files, change } = workspace;
    const paths = [...new Set([...files, ...(change ? (0,_model_change_js__WEBPACK_IMPORTED_MODULE_6__/* .changedPaths */ .v)(change) : [])])].filter(_model_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isManifest */ .Y);
    return {
        files: directory === '.'
            ? files
            : files
                .filter((path) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(directory, path))
                .map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(directory, path)),
        manifests: [...(0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .readFiles */ .Ul)(workspace, paths, change?.base)].map(([path, text]) => ({
            path,
            text,
        })),
    };
}


/***/ }),

/***/ 6689:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   audit: () => (/* binding */ audit)
/* harmony export */ });
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8250);
/* harmony import */ var _audit_plans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2384);
/* harmony import */ var _inquiry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2889);



async function audit(request) {
    const inquiry = await (0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .openInquiry */ .CJ)(request);
    const { workspace, loaded, plans } = inquiry;
    if (plans.length === 0) {
        const why = workspace.base
            ? `the change since ${workspace.base.label} is tied to none`
            : 'the usual places hold no unfinished one';
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`[ATHENA-BLOCKED] There is no plan to audit: ${why}.`, {
            fix: 'Name one, as in `pantheon-gate audit phases/01-setup/PLAN.md`.',
        });
    }
    const { audits, findings } = await (0,_audit_plans_js__WEBPACK_IMPORTED_MODULE_1__/* .auditPlans */ .u)(plans, workspace, loaded.config, request.reaudit);
    return (0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .conclude */ .Ep)(inquiry, { audits, findings: await (0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .weigh */ .vi)(findings, inquiry), verified: false });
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
