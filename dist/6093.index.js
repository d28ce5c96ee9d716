export const id = 6093;
export const ids = [6093];
export const modules = {

/***/ 6477:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ blockedByStatus),
/* harmony export */   p: () => (/* binding */ isEscalated)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7978);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);


/**
 * The finding that stops an audit before it starts, if the plan's status calls for one.
 * With `reaudit`, a plan that says it is approved is audited all the same: saying so proves nothing.
 */
function blockedByStatus(plan, reaudit) {
    const { status } = plan;
    if (!plan.traits.contract || !status || status.value === 'PENDING_AUDIT')
        return undefined;
    if (reaudit && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .claimsApproval */ .ZN)(plan))
        return undefined;
    return {
        rule: 'blocked',
        severity: 'BLOCKER',
        plan: plan.path,
        path: plan.path,
        line: status.line,
        message: `[ATHENA-BLOCKED] The plan's status is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(status.value)}, not \`PENDING_AUDIT\`.`,
        action: nextStep(plan),
    };
}
function isEscalated(plan) {
    return plan.traits.contract && plan.status?.value === 'ESCALATED';
}
function nextStep(plan) {
    if ((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .claimsApproval */ .ZN)(plan)) {
        return 'Pass `--reaudit` (in the Action, `reaudit: true`) to audit it afresh.';
    }
    if (isEscalated(plan)) {
        return 'A person must resolve the escalation, then set the status to `PENDING_AUDIT`; `--reaudit` does not lift it.';
    }
    return 'Set the status to `PENDING_AUDIT` when the plan is ready; `--reaudit` only takes up approved and finished plans.';
}


/***/ }),

/***/ 2889:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: () => (/* binding */ conclude),
  CJ: () => (/* binding */ openInquiry),
  vi: () => (/* binding */ weigh)
});

// EXTERNAL MODULE: ./src/athena/findings.ts
var athena_findings = __webpack_require__(5273);
// EXTERNAL MODULE: ./src/athena/verdict.ts
var verdict = __webpack_require__(8338);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/model/selected-plan.ts
var selected_plan = __webpack_require__(1942);
// EXTERNAL MODULE: ./src/model/waiver.ts
var model_waiver = __webpack_require__(9769);
// EXTERNAL MODULE: ./src/model/words.ts
var model_words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/model/workflow-event.ts
var workflow_event = __webpack_require__(9913);
// EXTERNAL MODULE: ./src/athena/changes/config-change.ts + 1 modules
var config_change = __webpack_require__(6687);
// EXTERNAL MODULE: ./src/config/config.ts
var config = __webpack_require__(1122);
// EXTERNAL MODULE: ./src/config/parse.ts + 1 modules
var parse = __webpack_require__(460);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(249);
// EXTERNAL MODULE: ./src/commands/config-file.ts
var config_file = __webpack_require__(881);
;// CONCATENATED MODULE: ./src/commands/load-config.ts









/** The base decides, so that no pull request weakens its own gate. */
async function loadConfig(workspace, request) {
    const places = (0,config_file/* configPlaces */.f)(workspace, request.config);
    const own = (0,config_file/* findConfigFile */.i)(workspace, places);
    const atBase = workspace.base && (0,config_file/* findConfigFile */.i)(workspace, places, workspace.base.tip);
    const changed = workspace.change ? (0,model_change/* changedPaths */.v)(workspace.change) : [];
    if (!atBase || request.configFrom === 'head') {
        if (!own && request.config !== undefined) {
            throw new input_error/* InputError */.dz('The config file does not exist.', {
                path: places[0],
                fix: 'Correct `--config` or the `config` input.',
            });
        }
        if (!own) {
            return {
                config: (0,config/* defaultConfig */.s)(),
                path: places[0],
                exists: Boolean(atBase),
                findings: [],
                notes: [],
            };
        }
        const why = atBase ? '`config-from` is `head`' : 'The base has no config';
        const notes = changed.includes(own.path)
            ? [`${why}, so the change's own ${(0,model_words/* code */.aY)(own.path)} is in force.`]
            : [];
        return { ...load(own, workspace), notes };
    }
    const isEdited = own?.text !== atBase.text && changed.some((path) => path === own?.path || path === atBase.path);
    if (!isEdited)
        return load(atBase, workspace);
    const current = (0,input_error/* attempt */.CD)(() => load(atBase, workspace));
    const allowAuthor = !(current instanceof input_error/* InputError */.dz) && current.config.waivers.allowAuthor;
    const waiver = own && (await adoption(workspace, request, places, allowAuthor));
    if (own && waiver) {
        const adopted = load(own, workspace);
        return { ...adopted, findings: [...adopted.findings, (0,config_change/* adoptedConfig */.Iq)(own.path, waiver)] };
    }
    if (current instanceof input_error/* InputError */.dz) {
        throw new input_error/* InputError */.dz(`The config at the base is broken. ${current.message}`, {
            ...current,
            fix: config_change/* HOW_TO_ADOPT */.aZ,
        });
    }
    const proposed = own && (0,input_error/* attempt */.CD)(() => load(own, workspace));
    if (proposed instanceof input_error/* InputError */.dz)
        return { ...current, findings: [(0,athena_findings/* blockedBy */.yJ)(proposed)] };
    return {
        ...current,
        findings: [...(proposed?.findings ?? []), ...(0,config_change/* pendingConfig */.Y6)(current, proposed)],
    };
}
function load(file, { directory }) {
    const { config, warnings } = (0,parse/* parseConfig */.o)(file, directory);
    const findings = warnings.map((warning) => ({
        rule: 'unknown-key',
        severity: 'MINOR',
        path: file.path,
        ...warning,
    }));
    return { config, path: file.path, exists: true, findings, notes: [] };
}
/** The waiver that adopts the change's config, provided that the config is still as reviewed. */
async function adoption(workspace, { github }, places, allowAuthor) {
    const pullRequest = await github?.reviewedPullRequest();
    if (!github || !pullRequest)
        return undefined;
    const isAsReviewed = ({ commit }) => {
        if (commit === pullRequest.head)
            return true;
        if ((0,input_error/* attempt */.CD)(() => workspace.history?.obtain(commit, pullRequest.head)) instanceof input_error/* InputError */.dz) {
            return false;
        }
        const [reviewed, now] = [commit, pullRequest.head].map((at) => (0,config_file/* findConfigFile */.i)(workspace, places, at));
        return reviewed?.text === now?.text;
    };
    return (await github.waivers(allowAuthor)).find((waiver) => waiver.key === model_waiver/* CONFIG_KEY */.v && isAsReviewed(waiver));
}

// EXTERNAL MODULE: ./src/host/git-diff.ts + 1 modules
var git_diff = __webpack_require__(8904);
;// CONCATENATED MODULE: ./src/commands/place-on-head.ts


/**
 * Sensors see the test merge, but GitHub shows the head commit, whose lines differ where the base
 * has changed the same file. Moves every location there, and records which lines are changed.
 */
function placeOnHead(result, workspace) {
    const { change } = workspace;
    if (!change)
        return result;
    const paths = new Set([...result.findings, ...result.sensors.flatMap(({ diagnostics }) => diagnostics)].flatMap(({ path }) => path ?? []));
    if (paths.size === 0)
        return result;
    const move = moveToHead(result, workspace) ?? ((_, line) => line);
    const moved = (item) => item.path && item.line ? { ...item, line: move(item.path, item.line) } : item;
    return {
        ...result,
        findings: result.findings.map(moved),
        sensors: result.sensors.map((sensor) => ({
            ...sensor,
            diagnostics: sensor.diagnostics.map(moved),
        })),
        changedLines: changedLines(change, paths, move),
        deletedFiles: change.files
            .flatMap((file) => (file.status === 'deleted' ? file.path : (file.previousPath ?? [])))
            .filter((path) => paths.has(path)),
    };
}
function moveToHead({ commits: { head, tested } }, { root, history }) {
    if (!head || !tested || head === tested)
        return undefined;
    const files = (0,input_error/* attempt */.CD)(() => {
        history?.obtain(head);
        return (0,git_diff/* diffCommits */.i)(root, tested, head, history?.gitEnv);
    });
    // Lines that are a little off are no reason to withhold a verdict.
    if (files instanceof input_error/* InputError */.dz)
        return undefined;
    const hunksOf = new Map(files.filter(({ status }) => status === 'modified').map(({ path, hunks }) => [path, hunks]));
    return (path, line) => lineAfter(hunksOf.get(path) ?? [], line);
}
/** Where a line stands after the hunks; a line that they remove goes to the place of its hunk. */
function lineAfter(hunks, line) {
    let shift = 0;
    for (const { line: start, added, removed } of hunks) {
        const offset = line - (start - shift);
        if (offset < 0)
            break;
        if (offset < removed.length)
            return Math.max(1, start + Math.min(offset, added.length - 1));
        shift += added.length - removed.length;
    }
    return line + shift;
}
function changedLines(change, paths, move) {
    return Object.fromEntries(change.files
        .filter(({ path }) => paths.has(path))
        .map(({ path, hunks }) => [
        path,
        hunks.map(({ line, added }) => [
            move(path, line),
            move(path, line + Math.max(added.length - 1, 0)),
        ]),
    ]));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/commands/reproduction.ts


/** The command line that repeats a run from the root of a clone. */
function reproduction(request, { directory, base }, plans) {
    // A clone has no pull request description to name a plan, so the command must.
    const binding = plans.filter(({ link }) => link !== 'files');
    const named = plans.some(({ link }) => link === 'named')
        ? binding.map(({ plan }) => external_node_path_.posix.relative(directory, plan.path))
        : [];
    const words = [
        request.mode,
        ...named,
        ...(directory === '.' ? [] : ['-C', directory]),
        ...(base ? ['--base', base.label] : []),
        ...(request.config === undefined ? [] : ['--config', request.config]),
        ...(request.configFrom === 'head' ? ['--config-from', 'head'] : []),
        ...(request.reaudit ? ['--reaudit'] : []),
    ];
    return ['pantheon-gate', ...words.map(model_words/* shellWord */.r7)].join(' ');
}

// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(7978);
// EXTERNAL MODULE: ./src/plan/locations.ts
var locations = __webpack_require__(6447);
// EXTERNAL MODULE: ./src/plan/outlook.ts
var outlook = __webpack_require__(5716);
;// CONCATENATED MODULE: ./src/plan/plan-lines.ts
const PLAN_LINE = /^[ \t>#*_-]{0,8}plans?[*_]{0,2}:[*_]{0,2}[ \t]{1,8}(\S.*)$/gim;
const LINK = /^\[[^\]]*\]\(([^)]*)\)/;
const QUOTED = /^([`"'])(.+?)\1/;
const BLOB_URL = /^https?:\/\/[^/]+\/[^/]+\/[^/]+\/blob\/[^/]+\//;
const MARKDOWN_PATH = /^([^:<>]+?\.(?:md|markdown))(?!\w)/i;
/** The Markdown files that `Plan:` lines name. "Plan: ship on Monday" is prose, and names none. */
function plansNamedIn(description) {
    return [...withoutAsides(description).matchAll(PLAN_LINE)].flatMap(([, value = '']) => {
        const paths = value.split(/,| and /).map((part) => pathAtStartOf(part.trim()));
        return paths[0] === undefined ? [] : paths.filter((path) => path !== undefined);
    });
}
/** A template's comments and fenced samples name nothing. */
function withoutAsides(markdown) {
    return markdown.replace(/<!--[^]*?(-->|$)/g, '').replace(/^```[^]*?(^```|(?![^]))/gm, '');
}
function pathAtStartOf(text) {
    const word = LINK.exec(text)?.[1] ?? QUOTED.exec(text)?.[2] ?? text.split(/\s/, 1)[0] ?? '';
    return MARKDOWN_PATH.exec(word.replace(BLOB_URL, '').replace(/^\.?\//, ''))?.[1];
}

// EXTERNAL MODULE: ./src/commands/workspace.ts + 2 modules
var commands_workspace = __webpack_require__(7337);
;// CONCATENATED MODULE: ./src/commands/described-plans.ts





/** This project's plans that the pull request's description names. */
async function describedPlans(github, { directory, files }, isPlanPlace) {
    const body = (await github?.pullRequest())?.body ?? '';
    return plansNamedIn(body).flatMap((named) => {
        const found = [external_node_path_.posix.join(directory, named), external_node_path_.posix.normalize(named)].find((path) => files.includes(path));
        if (found)
            return (0,commands_workspace/* isInside */.FK)(directory, found) ? [found] : [];
        const problem = `The pull request's description names the plan ${(0,model_words/* code */.aY)(named)}, which is not in the repository.`;
        // Anything else may be a file on its author's machine, or the plan of a sibling project.
        if (isPlanPlace(named)) {
            throw new input_error/* InputError */.dz(problem, {
                fix: 'Add the plan, or correct the `Plan:` line and push again; a mere rerun sees the old description.',
            });
        }
        github?.notes.push(problem);
        return [];
    });
}

;// CONCATENATED MODULE: ./src/commands/select-plans.ts










/** Of the plans that only mention a changed file, the newest are read. None of them can block. */
const MOST_STALE_PLANS = 10;
/** The plans that are named; else those that the change is tied to; else the unfinished ones. */
async function selectPlans(workspace, config, request) {
    const links = await candidates(workspace, config, request);
    if (links.size === 0)
        return [];
    const { loadPlan, NotAPlan } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(36), __webpack_require__.e(1255), __webpack_require__.e(1563)]).then(__webpack_require__.bind(__webpack_require__, 33));
    return [...links].flatMap(([path, link]) => {
        const selected = (0,input_error/* attempt */.CD)(() => loadPlan(workspace, path, link));
        if (selected instanceof input_error/* InputError */.dz) {
            // A broken plan that the change has nothing to do with is not its fault.
            if (link === 'files')
                return [];
            if (selected instanceof NotAPlan && request.paths.length === 0) {
                request.github?.notes.push(`The description names ${(0,model_words/* code */.aY)(path)}, which has no tasks in any known plan format.`);
                return [];
            }
            throw selected;
        }
        return selected && isCurrent(selected, workspace) ? [selected] : [];
    });
}
async function candidates(workspace, config, request) {
    if (request.paths.length > 0) {
        return new Map(request.paths.map((path) => [planFile(workspace, (0,commands_workspace/* pathOf */.XM)(workspace, path)), 'named']));
    }
    const { directory, files, change } = workspace;
    const present = new Set(files);
    const isPlanPlace = (0,locations/* planPlaces */.IY)(directory, config.plans.include);
    const placed = files.filter(isPlanPlace).sort();
    const looks = (path, test) => {
        const text = (0,input_error/* attempt */.CD)(() => (0,commands_workspace/* readFile */.TA)(workspace, path));
        // An unreadable file is left for the reader to report.
        return typeof text !== 'string' || (test(text) && (0,outlook/* mayBePlan */.SO)(path, text));
    };
    const isOpen = (path, test = () => true) => !isClosedByPath(path, present) && looks(path, (text) => test(text) && !(0,outlook/* isTickedOff */.cs)(path, text));
    if (!change)
        return new Map(placed.filter((path) => isOpen(path)).map((path) => [path, 'found']));
    const touched = (0,model_change/* changedPaths */.v)(change);
    const edited = new Set(editedAmong(placed, change, present).filter((path) => looks(path, () => true)));
    const mentionsChange = (0,outlook/* mentionTest */.pi)([
        ...touched,
        ...touched.map((path) => external_node_path_.posix.relative(directory, path)),
    ]);
    const stale = new Set();
    for (const path of touched.length > 0 ? placed.toReversed() : []) {
        if (stale.size === MOST_STALE_PLANS)
            break;
        if (edited.has(path) || present.has((0,locations/* executionSummaryOf */.mb)(path)))
            continue;
        if (isOpen(path, mentionsChange))
            stale.add(path);
    }
    const links = new Map();
    for (const path of placed) {
        if (edited.has(path) || stale.has(path))
            links.set(path, edited.has(path) ? 'edited' : 'files');
    }
    for (const path of touched) {
        if (present.has(path) && !(0,locations/* homeOf */.lt)(path) && (0,locations/* isStrayPlan */.DR)(path, directory, present)) {
            links.set(path, 'edited');
        }
    }
    for (const path of await describedPlans(request.github, workspace, isPlanPlace)) {
        links.set(path, 'named');
    }
    return links;
}
/** A phase's folder stands for the plan in it. */
function planFile({ files }, path) {
    const inside = external_node_path_.posix.join(path, 'PLAN.md');
    return files.includes(inside) ? inside : path;
}
/** The plans that the change touches, or whose own companions it touches. */
function editedAmong(placed, change, present) {
    const touched = (0,model_change/* changedPaths */.v)(change);
    const moved = new Set(change.files
        .filter((file) => file.previousPath && file.hunks.length === 0)
        .map(({ path }) => path));
    // Closing a milestone moves its finished plans, each with its summary.
    const isFiledAway = (path) => moved.has(path) &&
        (0,locations/* summariesOf */.yh)(path).some((summary) => present.has(summary) && moved.has(summary));
    return placed.filter((path) => touched.some((0,path_pattern/* pathMatcher */.k)([path, ...(0,locations/* companionsOf */.Lo)(path)])) && !isFiledAway(path));
}
function isClosedByPath(path, present) {
    return ((0,locations/* pathBeforeArchive */.nL)(path) !== undefined || (0,locations/* summariesOf */.yh)(path).some((file) => present.has(file)));
}
function isCurrent(selected, workspace) {
    const { plan, link } = selected;
    if (link === 'named')
        return true;
    if (link === 'edited')
        return plan.traits.contract || !isHistory(selected, workspace);
    if ((0,model_plan/* isFinished */.$g)(plan) || wasCarriedOut(plan, workspace))
        return false;
    return !workspace.change || (0,model_change/* changedPaths */.v)(workspace.change).some((0,path_pattern/* pathMatcher */.k)(filesAhead(plan)));
}
/** A plan that the change itself finishes or archives is not history: the work may be in the change. */
function isHistory({ plan, before }, { change }) {
    if (plan.retired === 'superseded')
        return true;
    if (!before || !(0,model_plan/* isFinished */.$g)(before) || !(0,model_plan/* isFinished */.$g)(plan))
        return false;
    const isWork = (path) => !(0,locations/* homeOf */.lt)(path) && (0,path_pattern/* pathMatcher */.k)((0,model_plan/* scopeOf */.Od)(plan))(path);
    const archivesWork = plan.retired !== before.retired && change && (0,model_change/* changedPaths */.v)(change).some(isWork);
    return !archivesWork && before.tasks.length >= plan.tasks.length;
}
/** Many teams never tick a box, but the files that a plan creates tell that it was carried out. */
function wasCarriedOut({ creates = [] }, { directory, files, change }) {
    const added = new Set(change?.files.filter(({ status }) => status === 'added').map(({ path }) => path));
    const paths = creates.map((path) => external_node_path_.posix.join(directory, path));
    return paths.length > 0 && paths.every((path) => !added.has(path) && files.includes(path));
}
/** Prose also names folders and files in passing, so of it only an open task's full paths count. */
function filesAhead(plan) {
    if ((0,model_plan/* declaresFiles */.hK)(plan))
        return (0,model_plan/* scopeOf */.Od)(plan);
    const open = plan.tasks.filter(({ state }) => state === 'TODO');
    return open.flatMap(model_plan/* filesOf */.R8).filter((path) => /\/[^/*]+\.\w+$/.test(path));
}

;// CONCATENATED MODULE: ./src/commands/inquiry.ts












const NO_BASE = 'There is no base to compare with, so no rule looked at a diff. Locally, name one, as with `--base main`.';
async function openInquiry(request) {
    const workspace = (0,commands_workspace/* openWorkspace */.OH)(request);
    const loaded = await loadConfig(workspace, request);
    const plans = await selectPlans(workspace, loaded.config, request);
    const { github } = request;
    if (github?.event.queued && plans.some(selected_plan/* mayBeStale */.a) && !(await github.pullRequest())) {
        throw new input_error/* InputError */.dz('The queued pull request cannot be read, and its description may name a plan.', {
            fix: 'Give the token `pull-requests: read`, and queue the pull request again.',
        });
    }
    return { request, workspace, loaded, plans };
}
/** Gives findings their final severity: a stale plan's never block, nor do those that are waived. */
async function weigh(drafts, { request, loaded, plans }) {
    const stale = new Set(plans.filter(selected_plan/* mayBeStale */.a).map(({ plan }) => plan.path));
    const findings = drafts.map((draft) => (0,athena_findings/* withKey */.iC)(stale.has(draft.plan) ? (0,athena_findings/* atMostMinor */.Ss)(draft) : draft));
    if (!request.github || !findings.some(({ waivable }) => waivable))
        return findings;
    const waivers = await request.github.waivers(loaded.config.waivers.allowAuthor);
    const weighed = (0,athena_findings/* applyWaivers */.Kw)(findings, waivers);
    const idle = waivers.filter((waiver) => waiver.key !== model_waiver/* CONFIG_KEY */.v && !findings.some((finding) => (0,athena_findings/* covers */.hU)(waiver, finding)));
    if (idle.length > 0 && weighed.some(({ waivable }) => waivable)) {
        const keys = (0,model_words/* listOf */.c3)(idle.map(({ key }) => (0,model_words/* code */.aY)(key)));
        request.github.notes.push(`No waivable finding has the key ${keys}. A key changes when its subject does.`);
    }
    return weighed;
}
function conclude({ request, workspace, loaded, plans }, evidence) {
    const { tested, base } = workspace;
    const event = request.github?.event;
    const result = (0,verdict/* decide */.L)({
        ...evidence,
        mode: request.mode,
        createdAt: new Date().toISOString(),
        commits: {
            base: base?.mergeBase,
            head: event && ((0,workflow_event/* isAboutOneCommit */.z)(event) || !tested) ? event.head : tested,
            tested,
        },
        reproduce: reproduction(request, workspace, plans),
        circuitBreaker: loaded.config.circuitBreaker,
        findings: [...evidence.findings, ...loaded.findings.map(athena_findings/* withKey */.iC)],
        notes: [
            ...loaded.notes,
            ...(request.mode === 'gate' && tested && !base ? [NO_BASE] : []),
            ...ruleNotes(loaded),
            ...plans.filter(selected_plan/* mayBeStale */.a).map(staleNote),
            ...(evidence.notes ?? []),
            ...(request.github?.notes ?? []),
        ],
    });
    return placeOnHead(result, workspace);
}
function ruleNotes({ config }) {
    const settings = Object.entries(config.rules).map(([rule, setting]) => `${(0,model_words/* code */.aY)(rule)} to ${setting}`);
    return settings.length > 0 ? [`The config sets ${settings.join(', ')}.`] : [];
}
function staleNote({ plan }) {
    return `Only its files tie ${(0,model_words/* code */.aY)(plan.path)} to this change, so it may be stale and cannot block. To hold the change to it, put ${(0,model_words/* code */.aY)(`Plan: ${plan.path}`)} in the pull request's description; locally, give its path to \`gate\`.`;
}


/***/ }),

/***/ 1519:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kl: () => (/* binding */ outsideFences),
/* harmony export */   YV: () => (/* binding */ withNestedFences),
/* harmony export */   YY: () => (/* binding */ coverAfter)
/* harmony export */ });
// Follows fences line by line, as people write them rather than as Markdown reads them.
const FENCE = /^([ \t>]{0,40}(?:[-*] )?)(`{3,}|~{3,})([^`]*)$/;
const HOLDS_MARKDOWN = /^(?:markdown|mdx?)$/i;
/** What covers the line after `text`. */
function coverAfter(cover, text) {
    if (cover === 'comment')
        return text.includes('-->') ? undefined : cover;
    const [, , marker, rest = ''] = FENCE.exec(text) ?? [];
    const language = rest.trim();
    if (!cover) {
        if (marker)
            return { marker, holdsMarkdown: HOLDS_MARKDOWN.test(language), inner: 0 };
        return text.trimStart().startsWith('<!--') && !text.includes('-->') ? 'comment' : undefined;
    }
    if (!marker?.startsWith(cover.marker))
        return cover;
    if (language)
        return cover.holdsMarkdown ? { ...cover, inner: cover.inner + 1 } : cover;
    return cover.inner > 0 ? { ...cover, inner: cover.inner - 1 } : undefined;
}
/** The lines, of which those in fences and comments are blank. */
function outsideFences(lines) {
    let cover;
    return lines.map((text) => {
        const before = cover;
        cover = coverAfter(cover, text);
        return before || cover ? '' : text;
    });
}
/** Lengthens the fence of each Markdown sample, so that the fences inside it do not close it. */
function withNestedFences(source) {
    const lines = [...source];
    let cover;
    let opening = 0;
    for (const [index, text] of source.entries()) {
        const before = cover;
        cover = coverAfter(cover, text);
        if (!before)
            opening = index;
        if (cover || typeof before !== 'object' || !before.holdsMarkdown)
            continue;
        for (const at of [opening, index]) {
            lines[at] = (source[at] ?? '').replace(before.marker, before.marker.repeat(2));
        }
    }
    return lines;
}


/***/ }),

/***/ 5716:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SO: () => (/* binding */ mayBePlan),
/* harmony export */   cs: () => (/* binding */ isTickedOff),
/* harmony export */   pi: () => (/* binding */ mentionTest)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6447);
/* harmony import */ var _recognise_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3138);
// Quick looks at a plan's text, which spare a pull request the parsing of every old plan.



const OPEN_BOX = /^[ \t]{0,40}[-*+] \[[^xX\]\n]\](?!\(|\\?\*[ \d])/m;
const TICKED_BOX = /^[ \t]{0,40}[-*+] \[[xX]\]/m;
const SEPARATORS = /[\s`,;:"'|<>]+/;
function mayBePlan(path, text) {
    // Among another tool's plans, a note that speaks of an audit or a rollback is no native plan.
    const isNative = (0,_locations_js__WEBPACK_IMPORTED_MODULE_1__/* .homeOf */ .lt)(path) ? (0,_recognise_js__WEBPACK_IMPORTED_MODULE_2__/* .hasNativeMark */ .hA)(text) : (0,_recognise_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeNative */ ._E)(path, text);
    return isNative || (0,_recognise_js__WEBPACK_IMPORTED_MODULE_2__/* .recognise */ .GJ)(path, text) !== undefined;
}
/** In the formats whose tasks are done when their boxes are ticked, none is left open. */
function isTickedOff(path, text) {
    if (OPEN_BOX.test(text) || !TICKED_BOX.test(text))
        return false;
    const format = (0,_recognise_js__WEBPACK_IMPORTED_MODULE_2__/* .recognise */ .GJ)(path, text)?.format;
    return format !== undefined && format !== 'gsd';
}
/** Tests whether a text may declare one of `paths`: by its name, by a folder above it, or by a glob. */
function mentionTest(paths) {
    const names = new Set(paths.flatMap(withFolders));
    const extensions = new Set(paths.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path)));
    const matches = (word) => {
        const path = word
            .replaceAll('\\_', '_')
            .replaceAll('\\', '/')
            .replace(/^\*\*(?!\/)|^\.?\//, '');
        const wildcard = path.search(/[*{]/);
        if (wildcard < 0)
            return names.has(path) || names.has(path.replace(/^[([]|[.)\]]{1,3}$/g, ''));
        const folder = path.slice(0, path.lastIndexOf('/', wildcard) + 1);
        return (names.has(folder) ||
            names.has(path.slice(0, wildcard)) ||
            (folder === '' && path.includes('*.') && extensions.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path))));
    };
    // Without its slash, a folder's name is only taken for one in backticks.
    return (text) => text
        .replace(/`([\w./-]{1,200})`/g, '$1 $1/')
        .split(SEPARATORS)
        .some(matches);
}
function withFolders(path) {
    return [path, ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}


/***/ }),

/***/ 3138:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GJ: () => (/* binding */ recognise),
/* harmony export */   _E: () => (/* binding */ mayBeNative),
/* harmony export */   hA: () => (/* binding */ hasNativeMark),
/* harmony export */   pk: () => (/* binding */ TASK_WORD)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6447);
/* harmony import */ var _markdown_fences_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1519);
// Tells the formats apart by a look at the text, without loading a Markdown parser.



const line = (pattern, flags = '') => new RegExp(`^${pattern}`, `m${flags}`);
const BOX = String.raw `[ \t]{0,40}(?:[-*+]|\d{1,3}\.) {1,4}\[[^\]\n]\](?!\()(?:\\?\*(?!\*))? {0,4}`;
const LABEL = String.raw `[ \t>*_|-]{0,12}`;
const HEADING = '#{1,4} [^\\w\\n]{0,8}';
const TASK_WORD = '(?:task|tarefa|tarea|tâche|aufgabe|задача|任务|任務|タスク|태스크|작업)';
const TASK_HEADING = line(String.raw `#{2,4} [^\w\n]{0,8}${TASK_WORD} ?[a-z]{0,2}-?\d`, 'i');
const ANY_BOX = line(BOX, 'g');
const NUMBERED_BOX = line(String.raw `${BOX}(?:\(P\) )?\*{0,2}(?:Task )?\d`);
const LOOSE_ITEM = line(String.raw `(?:${BOX}|\d{1,3}[.)] |[-*+] \W{0,2}T-?\d|\|)`);
const NUMBERED_HEADING = line(String.raw `#{2,4} (?:phase )?\d`, 'i');
const NOTE_TITLE = /^# (?!.*\b(?:plan|tasks)\b)(?:.*\b)?(?:design|roadmap|notes)$/i;
const NATIVE_MARKS = [
    line(`${LABEL}(?:phase[ _-]?id|id da fase)\\b`, 'i'),
    line(String.raw `${LABEL}status\W{1,8}(?:pending\W?.audit|auto.approved)`, 'i'),
    line(`${LABEL}files expected\\b`, 'i'),
    line(`${LABEL}rollback command\\b`, 'i'),
];
const NATIVE_WORDS = /(?:phase|plan)[\s_\\-]{0,2}id|id da fase|roll ?back|revers|audit|auto.approved/i;
/** These repeat a plan's header and tasks without being plans. */
const NATIVE_COMPANION = /^(?:SPEC|AUDIT|CONTRACT|EXECUTION-SUMMARY|VERIFY-REPORT|PROGRESS)\.md$/i;
const TASK_ELEMENT = line(String.raw `[ \t]{0,40}<task[\s>]`);
const GSD_KEY = line('(?:wave|files_modified|must_haves|autonomous):');
const GSD_ELEMENT = line(String.raw `[ \t]{0,40}<(?:objective|must_haves|verify|action|feature)>`);
const GSD_HEADER = line(String.raw `(?:# (?:plan:? [\d.]+-\d|phase [\d.]+\b.{0,120}\bplan\b|plan\b.{0,60}\bphase \d|quick task)|\*\*(?:wave\b|phase:?\*\*)|(?:phase|plan): )`, 'i');
const TASKS_SECTION = line(String.raw `#{2,3} (?:\w+ )?tasks?\b`, 'i');
const SUPERPOWERS_BANNER = /REQUIRED SUB-SKILL|\bsuperpowers:[a-z]|For agentic workers/;
const SUPERPOWERS_STEP = line(String.raw `(?:${BOX}|#{3,5} )?\*{0,2}(?:Step \d|Run:|Expected:)`);
const SUPERPOWERS_LABEL = line(String.raw `\*\*(?:Files?|Goal|Architecture|Tech Stack):?\*\*`);
const SPECKIT_ITEM = line(String.raw `${BOX}[*\`[]{0,3}T-?\d`, 'g');
const SPECKIT_OTHER_ITEM = line(String.raw `(?:${HEADING}(?:\[.\] )?|- ✅ \*{0,2})T-?\d{3}`);
const TASKS_TITLE = line(String.raw `#{1,2} (?:implementation )?(?:tasks|tarefas|tareas|任务)(?![a-z])`, 'i');
const KIRO_REFERENCE = line(String.raw `${LABEL}(?:[_*](?:Requirements?|Validates)\b|Requirements: \d+(?:\.\d|,|$)|_[^\s:：_]{1,20}[:：] ?\d+\.\d+[,_])`);
const KIRO_PARENT = line(String.raw `${BOX}\*{0,2}\d+\. `);
const SUB_ITEM = line(String.raw `${BOX}\*{0,2}\d+\.\d`);
const KIRO_TITLE = line('# (?:Implementation Plan|实[现施]计划|実装計画)', 'i');
/** A quick look that spares other files the parser and its limits. */
function mayBeNative(path, text) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    return name === 'PLAN.md' || (!NATIVE_COMPANION.test(name) && NATIVE_WORDS.test(text));
}
function hasNativeMark(text) {
    return NATIVE_MARKS.some((mark) => mark.test(text));
}
/** The format, other than the native one, that a file seems to be written in. */
function recognise(path, text) {
    if (NATIVE_COMPANION.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)))
        return undefined;
    const prose = (0,_markdown_fences_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideFences */ .Kl)(text.replace(/^\ufeff/, '').split(/\r\n?|\n/)).join('\n');
    const nativeMarks = NATIVE_MARKS.filter((mark) => mark.test(prose)).length;
    if (nativeMarks > 1)
        return undefined;
    const home = (0,_locations_js__WEBPACK_IMPORTED_MODULE_1__/* .homeOf */ .lt)(path);
    const certain = byHome(home, text, prose) ?? byMark(text, prose);
    if (certain)
        return { format: certain, certain: true };
    // A native plan that lacks most of its fields must be told so, not pass as something else.
    if (nativeMarks > 0 || /GLOBAL_RULES|\*\*Verification Command/.test(prose))
        return undefined;
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    const format = byShape(prose, name === 'PLAN.md', home !== undefined) ??
        (name === 'tasks.md' ? byPlace(home, prose) : undefined);
    return format && { format, certain: false };
}
function byHome(home, text, prose) {
    if (home === 'openspec' && count(ANY_BOX, prose) > 0)
        return home;
    if (home === 'kiro' && NUMBERED_BOX.test(prose))
        return home;
    if (home === 'speckit' && SPECKIT_OTHER_ITEM.test(prose))
        return home;
    return home === 'gsd' && !SUPERPOWERS_BANNER.test(text) && hasGsdTasks(text) ? home : undefined;
}
function byMark(text, prose) {
    const hasHeadings = TASK_HEADING.test(prose);
    if (TASK_ELEMENT.test(prose) && text.includes('</task>') && !hasHeadings)
        return 'gsd';
    if ((GSD_KEY.test(prose) || GSD_ELEMENT.test(prose)) && hasGsdTasks(text))
        return 'gsd';
    if (hasHeadings && SUPERPOWERS_BANNER.test(prose.slice(0, 3000)))
        return 'superpowers';
    const ids = count(SPECKIT_ITEM, prose);
    if (ids > 0 && (ids * 4 >= count(ANY_BOX, prose) || TASKS_TITLE.test(prose)))
        return 'speckit';
    if (NUMBERED_BOX.test(prose) && KIRO_REFERENCE.test(prose) && !/openspec/i.test(prose)) {
        return 'kiro';
    }
    return GSD_HEADER.test(prose) && TASK_ELEMENT.test(text) ? 'gsd' : undefined;
}
/** `hasHome`: among another tool's plans, a list of checkboxes is a roadmap or a note. */
function byShape(prose, isNamedPlan, hasHome) {
    const hasHeadings = TASK_HEADING.test(prose);
    const hasSteps = hasHeadings && SUPERPOWERS_STEP.test(prose);
    const isGsd = !hasHome && GSD_HEADER.test(prose.slice(0, 1000)) && hasGsdTasks(prose);
    if (isGsd && !(hasSteps && prose.includes('**Architecture')))
        return 'gsd';
    if (hasSteps)
        return 'superpowers';
    if (NOTE_TITLE.test(prose.trimStart().split('\n', 1)[0] ?? ''))
        return undefined;
    if (hasHome)
        return hasHeadings ? 'superpowers' : undefined;
    if (SPECKIT_OTHER_ITEM.test(prose) && /^# Tasks\b/m.test(prose))
        return 'speckit';
    if (!hasHeadings || NUMBERED_BOX.test(prose) || /^# Tasks\b/m.test(prose)) {
        const list = checklistOf(prose, isNamedPlan);
        if (list)
            return list;
    }
    return hasHeadings && (!isNamedPlan || SUPERPOWERS_LABEL.test(prose)) ? 'superpowers' : undefined;
}
/** Where a tool keeps its `tasks.md`, any list is that tool's, however loosely it is written. */
function byPlace(home, prose) {
    const keepsList = home === 'speckit' || home === 'kiro' || home === 'openspec';
    return keepsList && LOOSE_ITEM.test(prose) ? home : undefined;
}
function checklistOf(prose, isNamedPlan) {
    const boxes = count(ANY_BOX, prose);
    if (boxes === 0)
        return undefined;
    if (NUMBERED_BOX.test(prose)) {
        if (/openspec/i.test(prose))
            return 'openspec';
        const isOutline = KIRO_PARENT.test(prose) && (SUB_ITEM.test(prose) || !TASKS_TITLE.test(prose));
        return KIRO_TITLE.test(prose) || (isOutline && !/^## \d+\. /m.test(prose))
            ? 'kiro'
            : 'openspec';
    }
    const share = boxes / count(/^[ \t]*\S/gm, prose);
    const isTitled = TASKS_TITLE.test(prose.trimStart().split('\n', 1)[0] ?? '');
    const isList = NUMBERED_HEADING.test(prose)
        ? share >= 0.3 || boxes >= 12
        : share >= 0.6 && !isNamedPlan;
    return isTitled || isList ? 'openspec' : undefined;
}
function hasGsdTasks(text) {
    if (TASK_ELEMENT.test(text) || TASK_HEADING.test(text) || /^<feature>/m.test(text))
        return true;
    return TASKS_SECTION.test(text) && NUMBERED_HEADING.test(text);
}
function count(pattern, text) {
    return text.match(pattern)?.length ?? 0;
}


/***/ })

};
