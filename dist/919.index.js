export const id = 919;
export const ids = [919,476];
export const modules = {

/***/ 57919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showReplay: () => (/* binding */ showReplay)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _commands_replay_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16476);
/* harmony import */ var _host_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89681);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38250);
/* harmony import */ var _report_replay_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83819);
/* harmony import */ var _present_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38872);
/* harmony import */ var _project_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50332);







const USUAL_COUNT = 50;
/** What history held is no fault of this run, so the exit code is 0 whatever the verdicts. */
async function showReplay({ flags, format, operands }) {
    if (format === 'sarif' || operands.length > 0) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz('`replay` takes no operand, and has no SARIF format.', {
            fix: 'Run it as in `pantheon-gate replay --last 100 --format json`.',
        });
    }
    const cwd = flags.directory === undefined ? (0,_project_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .projectFolder */ .K)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)('.')) : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(flags.directory);
    const last = (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .positiveInteger */ .Cq)(flags.last, '`--last`') ?? USUAL_COUNT;
    const replayed = await (0,_commands_replay_js__WEBPACK_IMPORTED_MODULE_1__.replay)({ cwd, last, base: flags.base, config: flags.config }, showProgress);
    const views = {
        text: (past) => (0,_report_replay_js__WEBPACK_IMPORTED_MODULE_4__/* .replayText */ .z)(past, (0,_present_js__WEBPACK_IMPORTED_MODULE_5__/* .viewFor */ .De)(process.stdout)),
        json: (past) => `${JSON.stringify(past, null, 2)}\n`,
        markdown: _report_replay_js__WEBPACK_IMPORTED_MODULE_4__/* .replayMarkdown */ .H,
    };
    process.stdout.write(views[format](new _host_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_2__/* .Redactor */ .p(process.env).value(replayed)));
    return 0;
}
/** One line that is redrawn at a terminal; elsewhere a line for each tenth. */
function showProgress(done, all) {
    const { stderr } = process;
    const line = `Replayed ${done} of ${all}`;
    if (stderr.isTTY)
        stderr.write(`\r${done < all ? line : '\x1b[K'}`);
    else if (done % Math.ceil(all / 10) === 0 || done === all)
        stderr.write(`${line}\n`);
}


/***/ }),

/***/ 16476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  replay: () => (/* binding */ replay)
});

// EXTERNAL MODULE: ./src/athena/verdict/verdict.ts
var verdict = __webpack_require__(32548);
// EXTERNAL MODULE: ./src/host/git/diff.ts + 2 modules
var diff = __webpack_require__(32269);
// EXTERNAL MODULE: ./src/host/git/git.ts
var git = __webpack_require__(32537);
// EXTERNAL MODULE: ./src/host/git/history.ts
var git_history = __webpack_require__(22657);
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__(73285);
// EXTERNAL MODULE: ./src/model/change.ts
var change = __webpack_require__(60249);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/once.ts
var once = __webpack_require__(11800);
// EXTERNAL MODULE: ./src/facts/base.ts
var facts_base = __webpack_require__(62638);
// EXTERNAL MODULE: ./src/facts/load-config.ts
var load_config = __webpack_require__(47654);
// EXTERNAL MODULE: ./src/facts/messages.ts
var messages = __webpack_require__(48495);
// EXTERNAL MODULE: ./src/facts/pull-request.ts + 1 modules
var pull_request = __webpack_require__(81253);
// EXTERNAL MODULE: ./src/facts/select-plans.ts + 2 modules
var select_plans = __webpack_require__(86709);
// EXTERNAL MODULE: ./src/facts/trees.ts
var trees = __webpack_require__(10150);
// EXTERNAL MODULE: ./src/facts/workspace.ts
var workspace = __webpack_require__(39522);
;// CONCATENATED MODULE: ./src/facts/past.ts














async function gatherPast({ cwd, base, last, config: named }) {
    const folder = (0,workspace/* workingFolder */.gv)(cwd);
    const { root, head } = (0,git/* findRepository */.W1)(folder) ?? {};
    if (!root || !head) {
        throw new input_error/* InputError */.dz('There is no history to replay: this is not a git checkout with a commit.', {
            fix: 'Run it inside the repository.',
        });
    }
    const history = new git_history/* History */.B(root);
    const today = {
        root,
        history,
        directory: (0,files/* relativePath */.iZ)(root, folder),
        tree: (0,trees/* workingTree */.c)(root, []),
    };
    const { value: pullRequest } = await (0,pull_request/* gatherPullRequest */.m)();
    const choice = { config: named, configFrom: 'head' };
    const { config, notes, ...configFile } = await (0,load_config/* loadConfig */.Z)(today, choice, pullRequest);
    const tip = (0,facts_base/* localBase */.tE)({ root, history, tested: head }, base)?.tip ?? head;
    // From one commit to its parent most files stay, such as the plans that every change is held against.
    const loaded = new Map();
    let later;
    const factsOf = async ({ id, parent }) => {
        if (later?.parent === id)
            for (const path of (0,change/* changedPaths */.vl)(later))
                loaded.delete(path);
        else
            loaded.clear();
        later = undefined;
        const files = (0,diff/* diffCommits */.i)(root, parent, id);
        later = { parent, files };
        const large = (0,change/* largePaths */.qy)(files);
        const tree = (0,trees/* commitTree */.S)(root, id, { loaded, large });
        const workspace = {
            ...today,
            tree,
            tested: id,
            base: { mergeBase: parent, tip: parent, label: parent },
            change: { base: (0,trees/* commitTree */.S)(root, parent, { env: history.gitEnv, large }), head: tree, files },
        };
        const { value: selection } = await (0,select_plans/* selectPlans */.H)(workspace, config, { paths: [] });
        return {
            ...workspace,
            ...selection,
            commits: { base: parent, head: id },
            config,
            configFile,
            arePlansNamed: false,
            pullRequest,
            messages: (0,once/* once */.O)(() => (0,messages/* gatherMessages */.Y)(workspace, pullRequest)),
            notes,
        };
    };
    const commits = (0,git/* mainline */.Yo)(root, tip, last).filter((commit) => !!commit.parent);
    return { commits, factsOf };
}

// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/commands/conclude.ts + 4 modules
var conclude = __webpack_require__(16229);
// EXTERNAL MODULE: ./src/commands/examine.ts + 4 modules
var examine = __webpack_require__(7345);
// EXTERNAL MODULE: ./src/commands/execute.ts + 20 modules
var execute = __webpack_require__(55713);
;// CONCATENATED MODULE: ./src/commands/replay.ts







/** What the rules would have said about the last merged changes. It runs and writes nothing. */
async function replay(question, progress) {
    const { commits, factsOf } = await gatherPast(question);
    const changes = [];
    for (const commit of commits) {
        const { verdict, needsReview, blocked, audits, findings } = await factsOf(commit)
            .then(judge)
            .catch((error) => (0,execute/* failedResult */.N)(error, 'gate'));
        const { id, date, subject } = commit;
        const plans = audits.map(({ plan }) => plan);
        changes.push({ commit: id, date, subject, verdict, needsReview, blocked, plans, findings });
        progress(changes.length, commits.length);
    }
    const totals = {
        changes: changes.length,
        failed: changes.filter(({ verdict }) => verdict === 'FAIL').length,
        needsReview: changes.filter(({ needsReview }) => needsReview).length,
        rules: totalsByRule(changes),
    };
    const short = `This clone's history holds only ${(0,words/* plural */.LS)(changes.length, 'change')}. If it is shallow, \`git fetch --unshallow\` brings the rest.`;
    return { version: 1, changes, totals, notes: changes.length < question.last ? [short] : [] };
}
async function judge(facts) {
    const { audits, findings: drafts } = await (0,examine/* examine */.s)(facts);
    const { value: findings } = await (0,conclude/* weighAll */.S)(drafts, facts);
    return (0,verdict/* decide */.L)({ mode: 'gate', createdAt: '', audits, findings, verified: false });
}
function totalsByRule(changes) {
    const rules = new Set(changes.flatMap(({ findings }) => findings.map(({ rule }) => rule)));
    return [...rules]
        .map((rule) => {
        const count = (test) => changes.filter(({ findings }) => findings.some((each) => each.rule === rule && test(each)))
            .length;
        return {
            rule,
            blocks: count(model_finding/* blocks */.Bv),
            reviews: count(({ review }) => review),
            remarks: count((finding) => !(0,model_finding/* blocks */.Bv)(finding) && !finding.review),
        };
    })
        .sort((a, b) => b.blocks - a.blocks || b.reviews - a.reviews || b.remarks - a.remarks);
}


/***/ }),

/***/ 83819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ replayMarkdown),
/* harmony export */   z: () => (/* binding */ replayText)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96768);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47923);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54285);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87496);





const CHANGE_COLUMNS = ['Commit', 'Date', 'Verdict', 'Rules', 'Subject'];
const RULE_COLUMNS = ['Rule', 'Blocks', 'Needs review', 'Remarks'];
function replayText(replay, view) {
    const changes = aligned([CHANGE_COLUMNS, ...replay.changes.map(changeRow)]).map((line) => line.replace(/FAIL|PASS(?:, needs review)?/, (outcome) => view.word(outcome)));
    const rules = ruleRows(replay);
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(changes.join('\n'), blockLines(replay)
        .map((line) => view.prose(line))
        .join('\n'), rules.length > 0 && aligned([RULE_COLUMNS, ...rules]).join('\n'), ...[...replay.notes, tally(replay)].map((line) => view.prose(line)))}\n`;
}
function replayMarkdown(replay) {
    const rules = ruleRows(replay);
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(...[tally(replay), ...replay.notes].map(_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(CHANGE_COLUMNS, replay.changes.map((change) => changeRow(change).map(_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .cell */ .Hn))), blockLines(replay)
        .map((line) => `- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(line)}`)
        .join('\n'), rules.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(RULE_COLUMNS, rules))}\n`;
}
function changeRow(change) {
    const { commit, date, subject, findings } = change;
    const matters = (finding) => change.verdict === 'FAIL' ? (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(finding) : finding.review;
    const rules = new Set(findings.filter(matters).map(({ rule }) => rule));
    return [commit.slice(0, 7), date, (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeOf */ .sG)(change), [...rules].join(', '), (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(subject, 60)];
}
/** The first reason for each block. */
function blockLines({ changes }) {
    return changes.flatMap(({ commit, findings }) => {
        const first = findings.find(_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv);
        const place = first?.path ? ` ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(first)}` : '';
        return first ? `${commit.slice(0, 7)}${place}: ${first.message}` : [];
    });
}
function ruleRows({ totals }) {
    return totals.rules.map((each) => [each.rule, each.blocks, each.reviews, each.remarks].map(String));
}
function tally({ totals: { changes, failed, needsReview } }) {
    return `Of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(changes, 'change')}, ${failed} would have failed and ${needsReview} would have needed review. No check was run.`;
}
function aligned(rows) {
    const widthOf = (column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
    const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
    return rows.map((row) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .safe */ .g)(row
        .map((text, column) => text.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd()));
}


/***/ })

};
