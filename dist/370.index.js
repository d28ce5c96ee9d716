export const id = 370;
export const ids = [370];
export const modules = {

/***/ 55370:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judgePush: () => (/* binding */ judgePush)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _apollo_trials_laboratory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44488);
/* harmony import */ var _apollo_trials_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65106);
/* harmony import */ var _facts_base_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62638);
/* harmony import */ var _facts_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10150);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73285);
/* harmony import */ var _host_git_git_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32537);
/* harmony import */ var _host_git_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22657);
/* harmony import */ var _model_distinct_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(89729);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38250);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96768);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1335);
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(20504);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(11056);















const UPDATE = /^.+ ([\da-f]{40,64}) (refs\/\S+) ([\da-f]{40,64})$/;
/** Judges the commit that each branch is about to get. */
async function judgePush(request, input) {
    const { root, head } = (0,_host_git_git_js__WEBPACK_IMPORTED_MODULE_7__/* .findRepository */ .W1)(request.cwd) ?? {};
    if (!root) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz('There is no push to judge: this is not a git checkout.', {
            fix: 'Let git run this command, as `pantheon-gate init --hooks pre-push` arranges.',
        });
    }
    const isClean = (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_12__/* .editsIn */ .JK)(root, `${(0,_host_files_js__WEBPACK_IMPORTED_MODULE_6__/* .relativePath */ .iZ)(root, request.outDir)}/`).length === 0;
    const changes = updatesIn(input, root).flatMap((update) => {
        const base = (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .attempt */ .CD)(() => baseOf(update, root, request.base));
        if (base instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz && request.base !== undefined)
            throw base;
        // A branch with a history of its own, such as `gh-pages`, is no change to this project.
        return base instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz ? [] : { ...update, base };
    });
    const pushed = [];
    for (const { base, ...update } of (0,_model_distinct_js__WEBPACK_IMPORTED_MODULE_14__/* .distinctBy */ .e)(changes, (each) => each.commit + each.base)) {
        const own = { ...request, base, mayBeEmpty: true };
        const judged = isClean && update.commit === head
            ? { ruling: await (0,_rule_js__WEBPACK_IMPORTED_MODULE_13__/* .ruleOnce */ .A)(own), notes: [] }
            : await ruleElsewhere(own, root, update.commit);
        pushed.push({ ...update, ...judged });
    }
    return pushed;
}
/** Deletions, tags and notes bring no change. */
function updatesIn(input, root) {
    const lines = input.split('\n').filter((line) => line.trim() !== '');
    return lines.flatMap((line) => {
        const [, commit, ref, before] = UPDATE.exec(line.trim()) ?? [];
        if (!commit || !ref || !before) {
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_10__/* .quote */ .hD)(line, 80)} is not what git tells a \`pre-push\` hook.`, {
                fix: "Pass the hook's own input on unchanged.",
            });
        }
        if (/^0+$/.test(commit) || !/^refs\/(heads|for)\//.test(ref))
            return [];
        return { commit, ref, before: (0,_host_git_git_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveCommit */ .WL)(root, before) };
    });
}
/** A branch is judged whole, as its pull request will be; the default branch, by what is new to it. */
function baseOf({ commit, ref, before }, root, named) {
    const clone = { root, history: new _host_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .History */ .B(root), tested: commit };
    const base = (0,_facts_base_js__WEBPACK_IMPORTED_MODULE_4__/* .localBase */ .tE)(clone, named);
    if (!base) {
        const start = before ?? (0,_facts_base_js__WEBPACK_IMPORTED_MODULE_4__/* .mainBranchBase */ .lc)(clone)?.tip;
        return start === commit ? undefined : start;
    }
    if (named !== undefined)
        return base.tip;
    const branch = ref.replace('refs/heads/', '');
    const isDefault = base.tip === commit || [branch, `origin/${branch}`].includes(base.label);
    const since = isDefault && before && clone.history.mergeBase(before, [commit]);
    return since || base.tip;
}
/** In a scratch checkout of the commit, which borrows the packages that are installed. */
async function ruleElsewhere(request, root, commit) {
    const tree = (0,_facts_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .commitTree */ .S)(root, commit);
    // Git holds none of a submodule's files, so those are taken as they are.
    const paths = [...tree.files].filter((path) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path, '.git')));
    const files = paths.map((path) => ({ path, status: 'modified', hunks: [] }));
    const scratch = new _apollo_trials_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .Scratch */ .f({
        checkout: { root, tree },
        change: { base: tree, head: tree, files },
        commits: { base: commit, head: commit },
    });
    const inherited = { ...process.env };
    const unrun = new Set();
    const leavesOut = (sensor) => {
        if (sensor.kind === 'install')
            return true;
        if ((0,_apollo_trials_laboratory_js__WEBPACK_IMPORTED_MODULE_2__/* .reinstallIn */ .k)(sensor))
            unrun.add((0,_model_words_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(sensor.name));
        return unrun.has((0,_model_words_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(sensor.name));
    };
    try {
        const checkout = scratch.lay(new Map(paths.map((path) => [path, 'base'])));
        // A pattern such as `.venv/` does not match the link that stands for the folder.
        const borrowed = (0,_host_git_git_js__WEBPACK_IMPORTED_MODULE_7__/* .untrackedFiles */ .zw)(checkout.root).map((path) => path.replace(/[\\*?[]/g, '\\$&'));
        (0,_host_files_js__WEBPACK_IMPORTED_MODULE_6__/* .writeText */ .x3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.root, '.git/info/exclude'), borrowed.map((path) => `/${path}\n`));
        process.env = scratch.relocate(inherited);
        const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.root, (0,_host_files_js__WEBPACK_IMPORTED_MODULE_6__/* .relativePath */ .iZ)(root, request.cwd));
        // An older branch may not have the project yet.
        const ruling = await (0,_rule_js__WEBPACK_IMPORTED_MODULE_13__/* .rule */ .H)({
            ...request,
            cwd: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(cwd) ? cwd : checkout.root,
            outDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, _reports_js__WEBPACK_IMPORTED_MODULE_11__/* .DEFAULT_OUT_DIR */ .vx),
            leavesOut,
        });
        const lacking = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_10__/* .listOf */ .c3)(scratch.leftOut().map(_model_words_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY), 3);
        const notes = [
            unrun.size > 0 &&
                `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_10__/* .listOf */ .c3)([...unrun])} did not run, since that would change your Python environment.`,
            ruling.outcome !== 'pass' &&
                `The working tree differs from this commit, so a scratch checkout was judged${lacking && `, without ${lacking}, which git ignores`}.`,
        ];
        return { ruling, notes: notes.filter((note) => note !== false) };
    }
    finally {
        process.env = inherited;
        scratch.remove();
    }
}


/***/ })

};
