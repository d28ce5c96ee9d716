export const id = 343;
export const ids = [343];
export const modules = {

/***/ 7343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  showReplay: () => (/* binding */ showReplay)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/athena/verdict/verdict.ts
var verdict = __webpack_require__(2548);
// EXTERNAL MODULE: ./src/host/git/diff.ts + 1 modules
var diff = __webpack_require__(9823);
// EXTERNAL MODULE: ./src/host/git/git.ts
var git = __webpack_require__(2537);
// EXTERNAL MODULE: ./src/host/git/history.ts
var git_history = __webpack_require__(2657);
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__(3285);
// EXTERNAL MODULE: ./src/model/change.ts
var change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/model/once.ts
var once = __webpack_require__(1800);
// EXTERNAL MODULE: ./src/facts/base.ts
var facts_base = __webpack_require__(2638);
// EXTERNAL MODULE: ./src/facts/load-config.ts
var load_config = __webpack_require__(7654);
// EXTERNAL MODULE: ./src/facts/messages.ts
var messages = __webpack_require__(8495);
// EXTERNAL MODULE: ./src/facts/pull-request.ts + 1 modules
var pull_request = __webpack_require__(1253);
// EXTERNAL MODULE: ./src/facts/select-plans.ts + 2 modules
var select_plans = __webpack_require__(6709);
// EXTERNAL MODULE: ./src/facts/trees.ts
var trees = __webpack_require__(150);
// EXTERNAL MODULE: ./src/facts/workspace.ts
var facts_workspace = __webpack_require__(9522);
;// CONCATENATED MODULE: ./src/facts/past.ts














async function gatherPast({ cwd, base, last, config: named }) {
    const folder = (0,facts_workspace/* workingFolder */.gv)(cwd);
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
    const tip = (0,facts_base/* localBase */.t)({ root, history, tested: head }, base)?.tip ?? head;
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
        const tree = (0,trees/* commitTree */.S)(root, id, { loaded });
        const workspace = {
            ...today,
            tree,
            tested: id,
            base: { mergeBase: parent, tip: parent, label: parent },
            change: { base: (0,facts_workspace/* treeAt */.Ss)(today, parent), head: tree, files },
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
var model_finding = __webpack_require__(1300);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/commands/conclude.ts + 4 modules
var conclude = __webpack_require__(6229);
// EXTERNAL MODULE: ./src/commands/examine.ts + 5 modules
var examine = __webpack_require__(7853);
// EXTERNAL MODULE: ./src/commands/execute.ts + 16 modules
var execute = __webpack_require__(13);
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

// EXTERNAL MODULE: ./src/host/secrets/redactor.ts + 3 modules
var redactor = __webpack_require__(2079);
// EXTERNAL MODULE: ./src/report/labels.ts
var labels = __webpack_require__(7923);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
;// CONCATENATED MODULE: ./src/report/replay.ts





const CHANGE_COLUMNS = ['Commit', 'Date', 'Verdict', 'Rules', 'Subject'];
const RULE_COLUMNS = ['Rule', 'Blocks', 'Needs review', 'Remarks'];
function replayText(replay, view) {
    const changes = aligned([CHANGE_COLUMNS, ...replay.changes.map(changeRow)]).map((line) => line.replace(/FAIL|PASS(?:, needs review)?/, (outcome) => view.word(outcome)));
    const rules = ruleRows(replay);
    return `${(0,markdown/* blocksOf */.SH)(changes.join('\n'), blockLines(replay)
        .map((line) => view.prose(line))
        .join('\n'), rules.length > 0 && aligned([RULE_COLUMNS, ...rules]).join('\n'), ...[...replay.notes, tally(replay)].map((line) => view.prose(line)))}\n`;
}
function replayMarkdown(replay) {
    const rules = ruleRows(replay);
    return `${(0,markdown/* blocksOf */.SH)(...[tally(replay), ...replay.notes].map(markdown/* inline */.mG), (0,markdown/* table */.tp)(CHANGE_COLUMNS, replay.changes.map((change) => changeRow(change).map(markdown/* cell */.Hn))), blockLines(replay)
        .map((line) => `- ${(0,markdown/* inline */.mG)(line)}`)
        .join('\n'), rules.length > 0 && (0,markdown/* table */.tp)(RULE_COLUMNS, rules))}\n`;
}
function changeRow(change) {
    const { commit, date, subject, findings } = change;
    const matters = (finding) => change.verdict === 'FAIL' ? (0,model_finding/* blocks */.Bv)(finding) : finding.review;
    const rules = new Set(findings.filter(matters).map(({ rule }) => rule));
    return [commit.slice(0, 7), date, (0,labels/* outcomeOf */.sG)(change), [...rules].join(', '), (0,words/* shorten */.ml)(subject, 60)];
}
/** The first reason for each block. */
function blockLines({ changes }) {
    return changes.flatMap(({ commit, findings }) => {
        const first = findings.find(model_finding/* blocks */.Bv);
        const place = first?.path ? ` ${(0,labels/* placeOf */.$t)(first)}` : '';
        return first ? `${commit.slice(0, 7)}${place}: ${first.message}` : [];
    });
}
function ruleRows({ totals }) {
    return totals.rules.map((each) => [each.rule, each.blocks, each.reviews, each.remarks].map(String));
}
function tally({ totals: { changes, failed, needsReview } }) {
    return `Of ${(0,words/* plural */.LS)(changes, 'change')}, ${failed} would have failed and ${needsReview} would have needed review. No check was run.`;
}
function aligned(rows) {
    const widthOf = (column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
    const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
    return rows.map((row) => (0,terminal/* safe */.g)(row
        .map((text, column) => text.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd()));
}

// EXTERNAL MODULE: ./src/cli/present.ts + 1 modules
var present = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/cli/project-folder.ts
var project_folder = __webpack_require__(332);
;// CONCATENATED MODULE: ./src/cli/replay.ts







const USUAL_COUNT = 50;
/** What history held is no fault of this run, so the exit code is 0 whatever the verdicts. */
async function showReplay({ flags, format, operands }) {
    if (format === 'sarif' || operands.length > 0) {
        throw new input_error/* InputError */.dz('`replay` takes no operand, and has no SARIF format.', {
            fix: 'Run it as in `pantheon-gate replay --last 100 --format json`.',
        });
    }
    const cwd = flags.directory === undefined ? (0,project_folder/* projectFolder */.K)((0,external_node_path_.resolve)('.')) : (0,external_node_path_.resolve)(flags.directory);
    const last = (0,input_error/* positiveInteger */.Cq)(flags.last, '`--last`') ?? USUAL_COUNT;
    const replayed = await replay({ cwd, last, base: flags.base, config: flags.config }, showProgress);
    const views = {
        text: (past) => replayText(past, (0,present/* viewFor */.De)(process.stdout)),
        json: (past) => `${JSON.stringify(past, null, 2)}\n`,
        markdown: replayMarkdown,
    };
    process.stdout.write(views[format](new redactor/* Redactor */.p(process.env).value(replayed)));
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


/***/ })

};
