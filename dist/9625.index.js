export const id = 9625;
export const ids = [9625,1156];
export const modules = {

/***/ 1156:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   auditPlan: () => (/* binding */ auditPlan)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1300);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7978);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _conditions_condition_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(691);
/* harmony import */ var _conditions_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1707);
/* harmony import */ var _fast_track_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1607);
/* harmony import */ var _rule_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8319);
/* harmony import */ var _task_graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8887);








/** Of one condition in one plan; more would only slow the reports down. */
const MAX_FINDINGS = 1000;
/** Evaluates all eleven conditions, whatever the plan's status. */
function auditPlan(plan, context) {
    const evaluations = _conditions_index_js__WEBPACK_IMPORTED_MODULE_2__/* .CONDITIONS */ .V.map((condition) => evaluate(condition, plan, context));
    const findings = evaluations.flatMap((evaluation) => evaluation.findings);
    const edges = (0,_task_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .edgesOf */ .q4)(plan.tasks, (0,_task_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .linksOf */ .hP)(plan.tasks));
    const audit = {
        plan: plan.path,
        planId: plan.id?.value,
        format: plan.format,
        verdict: findings.some(_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .blocks */ .Bv) ? 'REJECTED' : 'APPROVED',
        files: (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(plan),
        tasks: plan.tasks.map((task) => ({
            id: task.id,
            title: task.title,
            line: task.line,
            files: (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(task),
            dependsOn: [...(edges.get(task) ?? [])].map(({ id }) => id),
        })),
        cycles: (0,_task_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .cyclesOf */ .Jt)(edges).map((cycle) => cycle.map(({ id }) => id)),
        checklist: evaluations.map(({ entry }) => entry),
    };
    return { audit, findings };
}
function evaluate(condition, plan, context) {
    const { name, number, title } = condition;
    const { rules } = context.config;
    const setting = (0,_rule_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .describeRuleSetting */ .E)(name, rules);
    const row = { condition: number, title };
    const notApplicable = (evidence) => ({
        entry: { ...row, result: 'N/A', severity: null, evidence },
        findings: [],
    });
    if (setting && rules[name] === 'off')
        return notApplicable(setting);
    const lack = plan.traits.lacks[name];
    if (lack && !(0,_conditions_condition_js__WEBPACK_IMPORTED_MODULE_7__/* .isDemanded */ .n)(name, context.config)) {
        return notApplicable(`${lack} A severity in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`rules.${name}`)} demands it.`);
    }
    const part = (0,_fast_track_js__WEBPACK_IMPORTED_MODULE_3__/* .partToJudge */ .gD)(name, plan, context.config);
    const outcome = part ? condition.check(part, context) : _fast_track_js__WEBPACK_IMPORTED_MODULE_3__/* .LEFT_OUT */ .Pk;
    if ('notApplicable' in outcome)
        return notApplicable(outcome.notApplicable);
    const drafts = outcome.problems
        .toSorted((a, b) => a.line - b.line)
        .map(({ severity = condition.severity, path = plan.path, ...problem }) => ({
        ...problem,
        rule: name,
        condition: number,
        severity,
        plan: plan.path,
        path,
    }));
    const findings = (0,_rule_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .applyRuleSetting */ .H)(condition, drafts, rules);
    const [gravest] = findings.toSorted(_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .bySeverity */ .Np);
    // A fault that the configuration made mild is still a fault, so the evidence must not deny it.
    const faulty = drafts.some(_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .blocks */ .Bv) || findings.some(_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .blocks */ .Bv);
    const evidence = [faulty ? '' : outcome.evidence, summaryOf(findings), setting];
    return {
        entry: {
            ...row,
            result: findings.some(_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .blocks */ .Bv) ? 'FAIL' : 'PASS',
            severity: gravest?.severity ?? null,
            evidence: evidence.filter(Boolean).join(' '),
        },
        findings: gravestOf(findings),
    };
}
/** The evidence counts every finding, so none is lost from sight. */
function gravestOf(findings) {
    if (findings.length <= MAX_FINDINGS)
        return findings;
    return findings.toSorted(_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .bySeverity */ .Np).slice(0, MAX_FINDINGS);
}
function summaryOf(findings) {
    const [gravest, ...others] = findings.toSorted(_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .bySeverity */ .Np);
    if (!gravest)
        return undefined;
    const more = others.length > 0 ? ` (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(others.length, 'more finding')})` : '';
    const place = gravest.path === gravest.plan ? '' : ` of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(gravest.path ?? '')}`;
    return `Line ${gravest.line}${place}: ${gravest.message}${more}`;
}


/***/ }),

/***/ 8319:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ describeRuleSetting),
/* harmony export */   H: () => (/* binding */ applyRuleSetting)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1300);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);


/**
 * A rule's findings as configured: none when it is off, else with its configured severity.
 * A doubt, which the rule itself made milder than usual, may be lowered but is never raised.
 */
function applyRuleSetting(rule, findings, settings) {
    const setting = settings[rule.name];
    if (setting === 'off')
        return [];
    if (setting === undefined)
        return [...findings];
    const severityOf = (finding) => {
        const isDoubt = !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)(finding) && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np)(finding, rule) > 0;
        return isDoubt && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np)(finding, { severity: setting }) > 0 ? finding.severity : setting;
    };
    return findings.map((finding) => ({ ...finding, severity: severityOf(finding) }));
}
/** A sentence that makes a rule's setting visible; undefined when it has none. */
function describeRuleSetting(rule, settings) {
    const setting = settings[rule];
    if (setting === undefined)
        return undefined;
    const key = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`rules.${rule}`);
    return setting === 'off' ? `Turned off by ${key}.` : `Severity set to ${setting} by ${key}.`;
}


/***/ }),

/***/ 4384:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  interview: () => (/* binding */ interview)
});

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/interview/commands.ts
var interview_commands = __webpack_require__(433);
// EXTERNAL MODULE: ./src/interview/config-text.ts
var config_text = __webpack_require__(4773);
// EXTERNAL MODULE: ./src/interview/draft.ts
var interview_draft = __webpack_require__(6408);
// EXTERNAL MODULE: ./src/interview/layout.ts
var interview_layout = __webpack_require__(1229);
// EXTERNAL MODULE: ./src/interview/poll.ts
var poll = __webpack_require__(1090);
// EXTERNAL MODULE: ./src/interview/rules-file.ts
var rules_file = __webpack_require__(4055);
// EXTERNAL MODULE: ./src/interview/specification.ts
var specification = __webpack_require__(7026);
// EXTERNAL MODULE: ./src/interview/survey.ts
var interview_survey = __webpack_require__(8277);
// EXTERNAL MODULE: ./src/interview/wording.ts
var wording = __webpack_require__(5251);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(9452);
// EXTERNAL MODULE: ./src/interview/detect/node-managers.ts
var node_managers = __webpack_require__(4020);
// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
;// CONCATENATED MODULE: ./src/interview/change/plan-text.ts





function planLines(parts) {
    const plain = (...texts) => texts.map((text) => ({ text }));
    const field = (label, topic, value) => value === undefined ? [] : [{ text: `- **${label}:** ${value}`, topic }];
    const said = (text) => text && literal((0,wording/* sentence */.em)(text));
    return [
        // No heading holds typed text, since a word such as DONE there would be read as a status.
        ...plain(`# PLAN - ${parts.phase}`, '', `- **Phase ID:** ${parts.phase}`, '- **Status:** PENDING_AUDIT', `- **Created At:** ${parts.createdAt}`, '', `Work follows ${(0,words/* code */.aY)(parts.rulesFile)}. After 3 failed attempts at a task, stop and escalate.`, '', '## Tasks', '', '### Task 1: Make the change', '', '- **ID:** T-01', `- **Type:** ${parts.type}`),
        ...field('Description', 'idea', said(parts.description)),
        ...plain('- **Dependencies:** None'),
        ...field('Files Expected', 'place', parts.paths.map(words/* code */.aY).join(', ') || undefined),
        ...field('Acceptance Criteria', 'success', said(parts.criterion)),
        ...field('Verification Command', 'verification', parts.verification && (0,words/* code */.aY)(parts.verification)),
        ...field('Rollback Command', 'place', parts.rollback && (0,words/* code */.aY)(parts.rollback)),
        ...field('Risks', 'risk', said(parts.risk)),
        ...field('Mitigation', 'mitigation', said(parts.mitigation)),
        ...(parts.exclusions === undefined
            ? []
            : [
                ...plain('', '## Out of scope', ''),
                { text: `Left alone: ${said(parts.exclusions)}`, topic: 'exclusions' },
            ]),
    ];
}
/** A stash loses nothing, whatever else has changed in those files since. */
function rollbackOf(paths, files) {
    const old = paths.filter((path) => (0,path_pattern/* isGlob */.f)(path) || (0,interview_layout/* isPresent */.Wo)(path, files));
    const fresh = paths.filter((path) => !old.includes(path));
    const commands = [
        old.length > 0 && `git stash push --include-untracked -- ${old.map(words/* shellWord */.r7).join(' ')}`,
        fresh.length > 0 &&
            `rm ${fresh.some((path) => path.endsWith('/')) ? '-rf' : '-f'} -- ${fresh.map(words/* shellWord */.r7).join(' ')}`,
    ];
    return commands.filter(Boolean).join(' && ') || undefined;
}
/** Text that opens no comment, label or link. Paths and commands keep their spelling, for the audit. */
function literal(text) {
    return (0,markdown/* segments */.JF)(text)
        .map(({ text: part, isCode }) => 
    // A bold label starts a field, even inside code.
    isCode && !/:\*\*|\*\*:/.test(part)
        ? (0,words/* code */.aY)(part)
        : part.replace(/[\\`*<[\]]|:(?=[*_])|(?<!\w)_(?![\w.]*\/)/g, '\\$&'))
        .join('');
}

;// CONCATENATED MODULE: ./src/interview/change/polls.ts



/** The topics of Athena's objections to the idea itself go on with the package or the path. */
const ABOUT_PACKAGE = 'package ';
const ABOUT_FILE = 'file ';
const REVISIT_CHANGE = (0,specification/* revisitPoll */.K$)([
    { value: 'kind place', label: 'What is to exist, and where' },
    { value: 'verification success', label: 'How success is observed' },
    { value: 'risk mitigation', label: 'What could go wrong' },
    { value: 'exclusions', label: 'What is out of scope' },
]);
const FEATURE = { value: 'feature', label: 'Something new that the project cannot do yet' };
const CHANGE = { value: 'change', label: 'Different behaviour in something that exists' };
const FIX = { value: 'fix', label: 'The same behaviour, without a fault' };
const REFACTOR = { value: 'refactor', label: 'The same behaviour, from reorganised code' };
function kindPoll(idea) {
    return {
        topic: 'kind',
        question: 'What will exist when this is done?',
        settles: "the task's type and description",
        options: kindsFor(idea),
        freeText: 'Describe it',
        voids: ABOUT_PACKAGE,
    };
}
function kindsFor(idea) {
    if (/^(fix|repair|stop|prevent)\b|\b(bug|crash)/i.test(idea)) {
        return [FIX, CHANGE, FEATURE, REFACTOR];
    }
    if (/^(refactor|rename|move|extract|split|simplify)\b/i.test(idea)) {
        return [REFACTOR, CHANGE, FEATURE, FIX];
    }
    if (/^(change|make|update|remove|replace)\b/i.test(idea))
        return [CHANGE, FEATURE, FIX, REFACTOR];
    return [FEATURE, CHANGE, FIX, REFACTOR];
}
/** An option whose words go into the plan as they are. */
function stated(text) {
    return { value: text, label: text };
}
function successPoll(command, allChecks, type) {
    const passes = `${(0,words/* code */.aY)(command)} exits with 0`;
    const newTest = stated(`${passes} and runs a new test of this change`);
    const regression = stated(`A new test fails before the change, and ${passes} after it`);
    const unchanged = stated(`${passes} with no test file changed`);
    const everything = stated(allChecks.length > 1 ? `${(0,words/* listOf */.c3)(allChecks.map(words/* code */.aY), Infinity)} each exit with 0` : passes);
    const byType = {
        fix: [regression, newTest, everything, poll/* NOT_KNOWN */.gE],
        refactor: [unchanged, everything, newTest, poll/* NOT_KNOWN */.gE],
    };
    return {
        topic: 'success',
        question: 'How will you see that it works?',
        settles: 'the acceptance criterion',
        options: byType[type] ?? [newTest, regression, everything, poll/* NOT_KNOWN */.gE],
        freeText: 'Name an output, an exit code or a number to observe',
    };
}
function verificationPoll(options) {
    return {
        topic: 'verification',
        question: 'Which command fails if the work is wrong?',
        settles: 'the verification command',
        options,
        freeText: 'Type the command',
        voids: 'success',
    };
}
const BREAKAGE = stated('Something that works today may break');
const BAD_INPUT = stated('Empty or malformed input may be mishandled');
const DATA_LOSS = stated('Stored data may be lost or become unreadable');
/** The mitigation that goes with each authored risk. */
const MITIGATIONS = new Map([
    [BREAKAGE.value, 'The existing tests must still pass'],
    [BAD_INPUT.value, 'Tests cover empty and malformed input'],
    [DATA_LOSS.value, 'Existing data is never rewritten, and a test reads the old format'],
]);
function riskPoll() {
    return {
        topic: 'risk',
        question: 'What is most likely to go wrong?',
        settles: 'the risk and its mitigation',
        options: [BREAKAGE, BAD_INPUT, DATA_LOSS, poll/* NOT_KNOWN */.gE],
        freeText: 'Describe the risk',
        voids: 'mitigation',
    };
}
const MITIGATION_POLL = {
    topic: 'mitigation',
    question: 'What keeps that risk in check?',
    settles: 'the mitigation',
    options: [
        stated('A test provokes that case and checks the result'),
        stated('The code detects that case and stops with an error'),
        stated('The new behaviour stays off until a setting turns it on'),
        poll/* NOT_KNOWN */.gE,
    ],
    freeText: 'Describe the safeguard',
};
function exclusionsPoll(otherFolder) {
    return {
        topic: 'exclusions',
        question: 'What should this change leave alone?',
        settles: 'what is out of scope',
        options: [
            stated('Whatever the idea does not need, tidying included'),
            stated('The names and signatures that other code relies on'),
            stated(otherFolder ? `Everything in ${(0,words/* code */.aY)(otherFolder)}` : 'Settings and stored data'),
            stated('Speed, polish and docs: a runnable slice is enough'),
        ],
        freeText: 'Name what is out of scope',
    };
}
const REWORD = 'Reword the idea';
/** `key` is the package as `ecosystem:name`. */
function packagePoll(key) {
    const name = (0,words/* code */.aY)(key.slice(key.indexOf(':') + 1));
    return {
        topic: ABOUT_PACKAGE + key,
        question: `May the project take on ${name}?`,
        settles: '`audit.allowedPackages`',
        options: [
            { value: 'without', label: `No: build it without ${name}` },
            { value: 'allow', label: `Yes: allow ${name}`, hint: 'edits the config' },
            { value: 'later', label: `Not now: leave out the part that needs ${name}` },
            poll/* NOT_KNOWN */.gE,
        ],
        freeText: REWORD,
    };
}
function filePoll(path) {
    return {
        topic: ABOUT_FILE + path,
        question: `May the work change ${(0,words/* code */.aY)(path)}?`,
        settles: "the plan's scope",
        options: [
            { value: 'allow', label: `Yes: add ${(0,words/* code */.aY)(path)} to the files` },
            { value: 'without', label: `No: build it without changing ${(0,words/* code */.aY)(path)}` },
            { value: 'later', label: `Not now: leave out the part that changes ${(0,words/* code */.aY)(path)}` },
            poll/* NOT_KNOWN */.gE,
        ],
        freeText: REWORD,
    };
}

;// CONCATENATED MODULE: ./src/interview/change/decisions.ts











const OTHER_LOCKFILES = [
    'uv.lock',
    'poetry.lock',
    'go.sum',
    'Cargo.lock',
    'Gemfile.lock',
    'composer.lock',
];
/** The project's checks as commands that run from its folder, the tests first. */
function knownCommands(survey, detection) {
    // A sensor with a shell or variables of its own cannot be written as a plain command.
    const configured = (0,config_text/* enabledSensors */.XR)(survey)
        .filter(({ shell, env, kind }) => shell === 'bash' && kind !== 'install' && Object.keys(env).length === 0)
        .map(({ command, cwd, kind }) => ({ command, cwd: (0,interview_survey/* fromProject */.yt)(survey, cwd), purpose: kind }));
    return (configured.length > 0 ? configured : detection.checks)
        .filter(({ command }) => !command.includes('\n'))
        .toSorted((a, b) => Number(b.purpose === 'test') - Number(a.purpose === 'test'))
        .map(({ command, cwd }) => (cwd === '.' ? command : `(cd ${(0,words/* shellWord */.r7)(cwd)} && ${command})`));
}
function decide(draft, survey, commands) {
    const { files } = (0,interview_survey/* folderOf */.yS)(survey, survey.directory);
    const value = (topic) => (0,interview_draft/* answerOn */.g0)(draft, topic)?.value;
    const about = (prefix, ...choices) => draft.answers
        .filter((answer) => answer.topic.startsWith(prefix) && !(0,interview_draft/* isTyped */.xN)(answer) && choices.includes(answer.value))
        .map(({ topic }) => topic.slice(prefix.length));
    const packages = about(ABOUT_PACKAGE, 'allow');
    const place = value('place');
    const chosen = place === undefined || (0,interview_layout/* objectionToPaths */.r_)(place, files) ? [] : (0,interview_layout/* pathsIn */.Mr)(place, files);
    const more = [
        ...about(ABOUT_FILE, 'allow'),
        ...(packages.length > 0 ? manifestsFor(chosen, files) : []),
    ];
    const paths = chosen.length > 0 ? [...new Set([...chosen, ...more])] : [];
    const kind = (0,interview_draft/* answerOn */.g0)(draft, 'kind');
    const risk = value('risk');
    return {
        ...decisions_wording(draft, kind),
        createdAt: draft.createdAt,
        type: kind && !(0,interview_draft/* isTyped */.xN)(kind) ? kind.value : 'code',
        paths,
        packages,
        criterion: value('success'),
        verification: value('verification') ?? commands[0],
        rollback: rollbackOf(paths, files),
        risk,
        mitigation: risk && (MITIGATIONS.get(risk) ?? value('mitigation')),
        exclusions: value('exclusions'),
        rulesFile: survey.config.audit.rulesFile,
    };
}
function decisions_wording(draft, kind) {
    const objections = draft.answers.filter(({ topic }) => [ABOUT_PACKAGE, ABOUT_FILE].some((prefix) => topic.startsWith(prefix)));
    const reworded = objections.findLast(interview_draft/* isTyped */.xN);
    const idea = reworded?.value ?? draft.idea ?? '';
    const limits = objections
        .filter((answer) => !(0,interview_draft/* isTyped */.xN)(answer) && answer.value !== 'allow')
        .map(limitOf);
    if (limits.length > 0) {
        // The idea's own words ask for what has now been ruled out, so the task must not repeat them.
        const description = [
            'Build the idea that `SPEC.md` records, within these limits.',
            ...limits,
        ].join(' ');
        return { idea, description };
    }
    const detail = !reworded && kind && (0,interview_draft/* isTyped */.xN)(kind) ? ` ${kind.value}` : '';
    return { idea, description: (0,wording/* sentence */.em)(idea) + detail };
}
function limitOf({ topic, value }) {
    const limit = topic.startsWith(ABOUT_PACKAGE)
        ? `Do not add ${(0,words/* code */.aY)(topic.slice(topic.indexOf(':') + 1))}`
        : `Do not change ${(0,words/* code */.aY)(topic.slice(ABOUT_FILE.length))}`;
    return `${limit}${value === 'later' ? '; the part that needs it is for later' : ''}.`;
}
/** What installing a package changes: the manifests and lockfiles at the root and beside the work. */
function manifestsFor(paths, files) {
    const folders = new Set(['./', ...paths.map((path) => (0,interview_layout/* homeOf */.lt)(`${path}/`.replace('//', '/')))]);
    const isLockfile = (name) => name in node_managers/* LOCKFILES */.J || OTHER_LOCKFILES.includes(name);
    return files.filter((file) => folders.has(`${external_node_path_.posix.dirname(file)}/`) &&
        ((0,manifest/* isManifest */.Y)(file) || isLockfile(external_node_path_.posix.basename(file))));
}

// EXTERNAL MODULE: ./src/athena/audit.ts
var audit = __webpack_require__(1156);
// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(1300);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/plan/read-plan.ts + 33 modules
var read_plan = __webpack_require__(1255);
;// CONCATENATED MODULE: ./src/interview/change/objections.ts







/** Athena's blocking findings on the plan as it stands, each traced to an answer by its line. */
function objectionsTo(lines, survey, packages) {
    const plan = (0,input_error/* attempt */.CD)(() => (0,read_plan/* readPlan */.m)('PLAN.md', lines.map(({ text }) => text).join('\n')));
    if (!plan || plan instanceof input_error/* InputError */.dz) {
        return [{ topic: 'place', text: `Athena cannot read the plan. ${plan?.message ?? ''}` }];
    }
    const { config, texts, directory } = survey;
    const allowedPackages = [...config.audit.allowedPackages, ...packages];
    const { findings } = (0,audit.auditPlan)(plan, {
        config: { ...config, audit: { ...config.audit, allowedPackages } },
        project: {
            files: (0,interview_survey/* folderOf */.yS)(survey, directory).files,
            manifests: [...texts]
                .filter(([path]) => (0,manifest/* isManifest */.Y)(path))
                .map(([path, text]) => ({ path, text })),
        },
    });
    // A path that is out of bounds also spoils the rollback, which is made from the paths.
    const hasBadPath = findings.some((finding) => finding.rule === 'scope' && (0,model_finding/* blocks */.Bv)(finding));
    return findings
        .filter((finding) => (0,model_finding/* blocks */.Bv)(finding) && !(hasBadPath && finding.rule === 'rollback'))
        .map((finding) => ({
        topic: topicOf(finding, lines[(finding.line ?? 0) - 1]?.topic),
        text: `Athena: ${finding.message}`,
    }));
}
function topicOf({ rule, subject, package: key }, ofLine) {
    if (ofLine !== 'idea')
        return ofLine;
    if (key !== undefined)
        return ABOUT_PACKAGE + key;
    return rule === 'scope' && subject ? ABOUT_FILE + subject.replace('T-01: ', '') : undefined;
}

// EXTERNAL MODULE: ./src/plan/values/mentions.ts
var mentions = __webpack_require__(8107);
;// CONCATENATED MODULE: ./src/interview/change/places.ts







const EMPTY_WORDS = (0,words/* wordSet */.dD)(`add the and for with that from into make new fix use let when should can
  change update support create implement src lib test tests`);
/** Asks where the work lives, with the folders and files that the idea's words point to. */
function placePoll(idea, files) {
    const layout = (0,interview_layout/* layoutOf */.aH)(files);
    const words = (0,wording/* wordsOf */.Z9)(idea).filter((word) => word.length > 2 && !EMPTY_WORDS.has(word));
    const related = relatedFiles(words, layout.sources);
    const named = (0,mentions/* tokensOf */.k8)(idea)
        .flatMap((token) => (0,mentions/* fileNamedBy */.x6)(token) ?? [])
        .map((name) => files.find((file) => file === name) ??
        files.find((file) => file.endsWith(`/${name}`)) ??
        name)
        .filter((path) => files.includes(path) || /^\w.*\//.test(path));
    const homes = [...new Set([...related.map(interview_layout/* homeOf */.lt), ...layout.sourceFolders])];
    const withTests = (paths) => [
        ...new Set([...paths, ...testsFor(paths, layout)]),
    ];
    const only = (paths) => places_option('Only', withTests(paths));
    const anywhere = (paths) => places_option('Anywhere in', withTests(paths));
    const stem = words.slice(0, 2).join('_') || 'feature';
    const [sample = 'main.js'] = [...related, ...layout.sources];
    const fresh = external_node_path_.posix.join(external_node_path_.posix.dirname(sample), stem + external_node_path_.posix.extname(sample));
    const drawn = [
        ...(named.length > 0 ? [only(named)] : []),
        ...homes.slice(0, 1).map((home) => anywhere([home])),
        ...related.slice(0, 1).map((file) => only([file])),
        ...(homes.length > 0 && !files.includes(fresh)
            ? [places_option('In the new', withTests([fresh]))]
            : []),
        ...homes.slice(1).map((home) => anywhere([home])),
    ];
    const spare = (...paths) => places_option('Anywhere in', paths);
    return {
        topic: 'place',
        question: 'Where should it live?',
        settles: 'the files that may change',
        options: (0,poll/* fourOf */.Sk)(drawn, [poll/* NOT_KNOWN */.gE, spare('src/', 'test/'), spare('docs/'), spare('scripts/')]),
        freeText: 'Type the files or folders, with commas between',
        voids: ABOUT_FILE,
    };
}
function places_option(lead, paths) {
    // The closing comma keeps a lone path with a space in one piece.
    return { value: `${paths.join(', ')},`, label: `${lead} ${(0,words/* listOf */.c3)(paths.map(words/* code */.aY), Infinity)}` };
}
function relatedFiles(words, sources) {
    const stems = new Set(words.map(stemOf));
    return sources
        .map((path) => ({
        path,
        score: (0,wording/* wordsOf */.Z9)(path).filter((word) => stems.has(stemOf(word))).length,
    }))
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score || a.path.length - b.path.length)
        .map(({ path }) => path);
}
function stemOf(word) {
    return word.replace(/(ing|e?s|e)$/, '');
}
/** Where the tests of these paths go: the project's test folder, else beside each file. */
function testsFor(paths, { tests, testFolders }) {
    if (testFolders.length > 0)
        return testFolders.slice(0, 1);
    if (tests.length === 0)
        return [];
    return paths
        .filter((path) => !/\/$|\*/.test(path))
        .map((path) => {
        const { dir, name, ext } = external_node_path_.posix.parse(path);
        return external_node_path_.posix.join(dir, `*${name}*${ext}`);
    });
}

;// CONCATENATED MODULE: ./src/interview/change/specify-change.ts















function specifyChange(draft, survey, detection) {
    const commands = knownCommands(survey, detection);
    const decisions = decide(draft, survey, commands);
    const phase = phaseOf(draft, survey);
    const lines = planLines({ ...decisions, phase });
    const asked = pollsFor(survey, detection, decisions, commands);
    const gaps = gapsOf(draft, survey, asked, decisions, objectionsTo(lines, survey, decisions.packages));
    const summary = summaryOf(decisions);
    const file = (name, text, purpose) => {
        const path = (0,interview_survey/* inProject */.nO)(survey, `phases/${phase}/${name}`);
        return {
            path,
            text: `${text}\n`,
            purpose,
            action: survey.isTaken(path) ? 'replace' : 'create',
        };
    };
    const plan = file('PLAN.md', lines.map(({ text }) => text).join('\n'), 'the plan');
    const companion = file('SPEC.md', (0,specification/* decisionsText */.d7)(decisions.idea, summary, draft), 'your answers');
    const isInPlace = ({ path, text }) => survey.texts.get(path) === text;
    const { builder } = survey.config.apollo;
    return {
        title: decisions.idea,
        summary: gaps.length > 0 ? summary : [...summary, 'Athena approves the plan.'],
        edits: [
            plan,
            companion,
            ...(0,rules_file/* rulesFileEdits */.V)(survey),
            ...configEdits(survey, detection, decisions),
        ].filter((edit) => !isInPlace(edit)),
        kept: [plan, companion].filter(isInPlace).map(({ path }) => path),
        gaps,
        notes: [],
        runNote: builder
            ? `The plan is placed. Then ${(0,words/* code */.aY)(builder)} runs once, with the specification on stdin, and the gate judges what it made.`
            : 'No `apollo.builder` is configured, so the build stops after placing the plan.',
        polls: [REVISIT_CHANGE, ...asked],
        phase,
        plan,
        companion,
        paths: decisions.paths,
        verification: decisions.verification,
    };
}
/** The polls that apply so far, in the order in which they are asked. */
function pollsFor(survey, detection, decisions, commands) {
    const { files } = (0,interview_survey/* folderOf */.yS)(survey, survey.directory);
    const { idea, type, verification, risk, paths } = decisions;
    const elsewhere = (0,interview_layout/* layoutOf */.aH)(files).sourceFolders.find((folder) => folder.endsWith('/') && !paths.some((path) => path.startsWith(folder)));
    const checks = commands.map((command) => (0,poll/* commandOption */.p5)(command, "one of the project's checks"));
    return [
        kindPoll(idea),
        placePoll(idea, files),
        verificationPoll((0,interview_commands/* likelyCommands */.bm)(survey, detection, checks)),
        verification !== undefined && successPoll(verification, commands, type),
        riskPoll(),
        risk !== undefined && !MITIGATIONS.has(risk) && MITIGATION_POLL,
        exclusionsPoll(elsewhere),
    ].filter((poll) => poll !== false);
}
function gapsOf(draft, survey, asked, { verification }, objections) {
    const { files } = (0,interview_survey/* folderOf */.yS)(survey, survey.directory);
    const gaps = asked.flatMap((poll) => {
        const { topic } = poll;
        const given = (0,interview_draft/* answerOn */.g0)(draft, topic)?.value;
        if (given === undefined && !(topic === 'verification' && verification)) {
            return [(0,specification/* unanswered */.bj)(poll)];
        }
        const objection = (given && topic === 'place' && (0,interview_layout/* objectionToPaths */.r_)(given, files)) ||
            objections.find((found) => found.topic === topic)?.text ||
            (given && topic === 'verification' && (0,interview_commands/* objectionToCommand */.CZ)(given));
        if (objection)
            return [(0,specification/* objected */.Ft)(poll, objection)];
        // What the idea itself asks for can be judged once the scope is known.
        return topic === 'place' ? objections.flatMap(gapInIdea) : [];
    });
    // A risk with no mitigation yet is a question of its own, not a fault of the risk.
    const waits = gaps.some(({ poll }) => poll.topic === 'mitigation');
    const open = gaps.filter(({ poll }) => !(waits && poll.topic === 'risk'));
    // Until every answer is in, the rest of her findings only say what is missing.
    if (open.length > 0)
        return open;
    return objections.map(({ text }) => (0,specification/* objected */.Ft)(kindPoll(draft.idea ?? ''), text));
}
function gapInIdea({ topic = '', text }) {
    if (topic.startsWith(ABOUT_PACKAGE)) {
        return [(0,specification/* objected */.Ft)(packagePoll(topic.slice(ABOUT_PACKAGE.length)), text)];
    }
    if (topic.startsWith(ABOUT_FILE)) {
        return [(0,specification/* objected */.Ft)(filePoll(topic.slice(ABOUT_FILE.length)), text)];
    }
    return [];
}
function summaryOf({ description, paths, criterion, verification, risk, mitigation, exclusions, }) {
    const rows = {
        What: description,
        Where: (0,words/* listOf */.c3)(paths.map(words/* code */.aY), Infinity),
        'Done when': criterion,
        'Verified by': verification && (0,words/* code */.aY)(verification),
        Risk: risk,
        Safeguard: mitigation,
        'Left alone': exclusions,
    };
    return Object.entries(rows).flatMap(([label, text]) => text ? [`${label}: ${(0,wording/* sentence */.em)(text)}`] : []);
}
/** The phase that this draft placed, while nobody has edited it; else the next free one. */
function phaseOf({ idea, placed }, survey) {
    const folder = (0,interview_survey/* folderOf */.yS)(survey, (0,interview_survey/* inProject */.nO)(survey, 'phases'));
    const digest = placed &&
        (0,interview_draft/* digestOf */.ol)(...['PLAN.md', 'SPEC.md'].map((name) => folder.text(`${placed.phase}/${name}`)));
    if (placed && digest === placed.digest)
        return placed.phase;
    const last = folder.files.reduce((most, path) => Math.max(most, Number(/^\d{1,4}(?=[-_/])/.exec(path) ?? 0)), 0);
    for (let number = last + 1;; number++) {
        const phase = `${String(number).padStart(2, '0')}-${(0,wording/* slugOf */.tF)(idea ?? '')}`;
        if (!survey.isTaken(`${folder.path}/${phase}`))
            return phase;
    }
}
/** Allows the agreed packages. A config must have a sensor, or the gate after the build is blocked. */
function configEdits(survey, detection, { packages, verification }) {
    const { configPath: path, config } = survey;
    const old = survey.texts.get(path);
    const allowed = config.audit.allowedPackages;
    const added = packages.filter((key) => !allowed.includes(key));
    const lacksSensors = (0,config_text/* enabledSensors */.XR)(survey).length === 0 && (added.length > 0 || config.apollo.builder !== null);
    if (verification === undefined || (added.length === 0 && !lacksSensors))
        return [];
    const found = (0,config_text/* checksMissingFrom */.yo)(survey, detection.checks);
    const sensors = found.length > 0 ? (0,config_text/* sensorSettings */.eT)(found) : [[['sensors', 'verification'], verification]];
    const allowance = [
        ['audit', 'allowedPackages'],
        [...allowed, ...added],
    ];
    const settings = [...(lacksSensors ? sensors : []), ...(added.length > 0 ? [allowance] : [])];
    const purposes = [
        lacksSensors && 'adds the checks',
        added.length > 0 && `allows ${(0,words/* listOf */.c3)(added.map(words/* code */.aY))}`,
    ];
    return [
        {
            path,
            text: old === undefined ? (0,config_text/* freshConfig */["do"])(settings) : (0,config_text/* amendedConfig */.DI)(old, settings),
            action: old === undefined ? 'create' : 'edit',
            purpose: purposes.filter(Boolean).join(' and '),
        },
    ];
}

// EXTERNAL MODULE: ./src/interview/detect/detect.ts + 7 modules
var detect = __webpack_require__(8085);
// EXTERNAL MODULE: ./src/interview/gate/specify-gate.ts + 4 modules
var specify_gate = __webpack_require__(795);
;// CONCATENATED MODULE: ./src/interview/step.ts



/** The poll to ask now, or undefined when it is time for the review. */
function nextPoll(draft, spec, budget) {
    const reopened = draft.reopened.flatMap((topic) => spec.polls.filter((poll) => poll.topic === topic));
    // Choosing what to go into is part of the review, so a budget of one still allows a question.
    if (reopened[0]?.topic === specification/* REVISIT */.RP)
        return reopened[0];
    if (draft.asked >= budget)
        return undefined;
    return [...reopened, ...spec.gaps.map(({ poll }) => poll)].find(({ topic }) => !draft.deferred.includes(topic));
}
/** The whole logic of the interview: from a draft and what happened, the next draft. */
function step(draft, event) {
    switch (event.kind) {
        case 'answered':
            return event.poll.topic === specification/* REVISIT */.RP
                ? revisited(draft, event.reply)
                : answered(draft, event.poll, event.reply);
        case 'blocked':
            return { ...draft, asked: 0, deferred: [] };
        case 'more-questions':
            return { ...draft, asked: 0, deferred: [], reopened: [specification/* REVISIT */.RP] };
        case 'placed':
            return { ...draft, placed: { phase: event.phase, digest: event.digest } };
        case 'recorded': {
            const outcomes = [...draft.outcomes, { at: event.at, text: event.outcome }];
            return { ...draft, outcomes, finished: event.finished ?? false };
        }
    }
}
function answered(draft, { topic, question, voids }, reply) {
    const others = draft.answers.filter((answer) => answer.topic !== topic && !(voids && answer.topic.startsWith(voids)));
    const after = {
        ...draft,
        asked: draft.asked + 1,
        reopened: draft.reopened.filter((other) => other !== topic),
    };
    if ('text' in reply) {
        return { ...after, answers: [...others, { topic, question, value: (0,wording/* tidy */.DZ)(reply.text) }] };
    }
    const { value, label } = reply.option;
    if (value === poll/* NOT_KNOWN */.gE.value) {
        return { ...after, answers: others, deferred: [...draft.deferred, topic] };
    }
    return { ...after, answers: [...others, { topic, question, value, label }] };
}
function revisited(draft, reply) {
    if ('option' in reply)
        return { ...draft, reopened: reply.option.value.split(' ') };
    const note = { topic: specification/* NOTE */.VS, question: 'Anything else?', value: (0,wording/* tidy */.DZ)(reply.text) };
    return { ...draft, reopened: [], answers: [...draft.answers, note] };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__(3285);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/host/git.ts
var git = __webpack_require__(3086);
;// CONCATENATED MODULE: ./src/host/snapshots.ts
// Commits of a working tree as it stands, which no branch, index or stash ever learns of.




const IDENTITY = {
    GIT_AUTHOR_NAME: 'Pantheon Gate',
    GIT_AUTHOR_EMAIL: 'pantheon-gate@localhost',
    GIT_COMMITTER_NAME: 'Pantheon Gate',
    GIT_COMMITTER_EMAIL: 'pantheon-gate@localhost',
};
const DIFF_TREE = ['--literal-pathspecs', 'diff-tree', '-r', '--no-renames'];
/** A commit on top of HEAD with every file that git does not ignore. */
function snapshot(root) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'pantheon-index-'));
    const env = { ...IDENTITY, GIT_INDEX_FILE: (0,external_node_path_.join)(folder, 'index') };
    const ask = (...args) => (0,git/* git */.$Y)(root, args, { env }).toString().trim();
    try {
        const index = (0,external_node_path_.resolve)(root, (0,git/* git */.$Y)(root, ['rev-parse', '--git-path', 'index']).toString().trim());
        if ((0,external_node_fs_.existsSync)(index))
            (0,external_node_fs_.cpSync)(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
        ask('add', '--all');
        return ask('commit-tree', '--no-gpg-sign', '-p', 'HEAD', '-m', 'Work in progress', ask('write-tree'));
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}
function pathsBetween(root, from, to) {
    return (0,git/* git */.$Y)(root, [...DIFF_TREE, '--name-only', '-z', from, to])
        .toString()
        .split('\0')
        .slice(0, -1);
}
/** The diff of one file, for a person to read. */
function diffBetween(root, from, to, path) {
    return (0,git/* git */.$Y)(root, [...DIFF_TREE, '--patch', from, to, '--', path]).toString();
}
/** What `git apply` needs to make the changes to `paths`, or to every file. */
function patchBetween(root, from, to, paths = []) {
    return (0,git/* git */.$Y)(root, [...DIFF_TREE, '--binary', from, to, '--', ...paths]);
}
/** Changes the working tree alone, and either wholly or not at all. */
function applyPatch(root, file) {
    (0,git/* git */.$Y)(root, ['apply', '--whitespace=nowarn', file]);
}
/** Gives `work` a checkout of `commit`, which is removed whatever happens. */
async function inScratchWorktree(root, commit, work) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'pantheon-build-'));
    const scratch = (0,external_node_path_.join)(folder, (0,external_node_path_.basename)(root) || 'project');
    try {
        // The repository's hooks are meant for its owner's checkouts.
        const noHooks = ['-c', `core.hooksPath=${(0,external_node_path_.join)(folder, 'no-hooks')}`];
        (0,git/* git */.$Y)(root, [...noHooks, 'worktree', 'add', '--quiet', '--detach', scratch, commit]);
        return await work(scratch);
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
        (0,git/* tryGit */.Ii)(root, ['worktree', 'remove', '--force', '--force', scratch]);
    }
}

;// CONCATENATED MODULE: ./src/interview/change/brief.ts



/** All that a builder is told. */
function briefText({ plan, companion }, survey) {
    const path = (0,interview_survey/* fromProject */.yt)(survey, plan.path);
    return `${(0,markdown/* blocksOf */.SH)(companion.text.trimEnd(), '## Your task', [
        'Carry out the plan below in the current folder, in one run; nobody can answer questions.',
        `Read ${(0,words/* code */.aY)(survey.config.audit.rulesFile)} first, and change only the plan's Files Expected.`,
        `Leave ${(0,words/* code */.aY)(path)} and the gate's config as they are.`,
        `If another file must change, add this to ${(0,words/* code */.aY)(path.replace(/PLAN\.md$/, 'EXECUTION-SUMMARY.md'))}:`,
    ].join('\n'), (0,markdown/* fence */.EU)([deviationText('PATH', 'WHY')]), 'Run the verification command, then say what you built and how to run it.', '## The plan', (0,markdown/* fence */.EU)([plan.text.trimEnd()], 'markdown'))}\n`;
}
function deviationText(path, reason) {
    return `[DEVIATION] Task: T-01\nUnplanned file: ${(0,words/* code */.aY)(path)}\nReason: ${reason}`;
}

// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(2960);
// EXTERNAL MODULE: ./src/plan/locations.ts
var locations = __webpack_require__(6447);
;// CONCATENATED MODULE: ./src/host/text-diff.ts




/** A unified diff of two texts. Without git, the whole of one gives way to the other. */
function diffTexts(before, after) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'pantheon-diff-'));
    try {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'before'), before);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'after'), after);
        const args = ['diff', '--no-index', '--no-color', '--no-ext-diff', 'before', 'after'];
        return ((0,git/* tryGit */.Ii)(folder, args).output.toString() || `@@\n${marked('-', before)}${marked('+', after)}`);
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}
function marked(mark, text) {
    return text === '' ? '' : `${text.trimEnd().replace(/^/gm, mark)}\n`;
}

// EXTERNAL MODULE: ./src/commands/execute.ts
var execute = __webpack_require__(6033);
// EXTERNAL MODULE: ./src/commands/site.ts
var commands_site = __webpack_require__(2399);
;// CONCATENATED MODULE: ./src/commands/build.ts





/** Writes the edits, or those that are confirmed. After Esc it writes none, and gives undefined. */
async function makeEdits({ site, dialogue, asksFirst }, edits, indispensable = []) {
    const named = ({ path }) => (0,interview_survey/* fromProject */.yt)(site.survey, path);
    const accepted = [];
    for (const edit of edits) {
        const before = site.survey.texts.get(edit.path) ?? '';
        const isWanted = !asksFirst || (await dialogue.confirmEdit(named(edit), diffTexts(before, edit.text)));
        if (isWanted)
            accepted.push(edit);
        else if (isWanted === undefined || indispensable.includes(edit))
            return undefined;
    }
    (0,commands_site/* writeEdits */.B)(site, accepted);
    if (accepted.length > 0) {
        dialogue.say('done', accepted.map((edit) => `Wrote ${(0,words/* code */.aY)(named(edit))}`));
    }
    return accepted;
}
const NOTHING_WRITTEN = {
    exitCode: 2,
    outcome: 'The build was stopped before any file was written.',
    advice: [],
};
/** Judges all that differs from the commit at which the interview began, by the config on disk. */
async function runGate({ site, dialogue, gate }, plans) {
    dialogue.say('info', ['Running the gate']);
    const result = await (0,execute/* execute */.g)({
        ...gate,
        mode: 'gate',
        cwd: site.folder,
        paths: plans,
        base: site.head,
        configFrom: 'head',
        sensors: [],
        reaudit: false,
    });
    dialogue.report(result);
    return result;
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: ./src/host/process.ts + 2 modules
var host_process = __webpack_require__(5064);
// EXTERNAL MODULE: ./src/host/shells.ts
var shells = __webpack_require__(9643);
;// CONCATENATED MODULE: ./src/host/builder.ts




/** A person is watching and can press Ctrl-C, so this is only the longest that a timer can wait. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;
const LONGEST_LINE = 10_000;
/** Runs a coding agent in bash, with the user's whole environment, which holds its credentials. */
async function runBuilder(command, { cwd, input, signal, onLine }) {
    const place = { cwd, env: process.env };
    const streams = { stdout: lineReader(onLine), stderr: lineReader(onLine) };
    const exit = await (0,host_process/* runProcess */.R)((0,shells/* invocationOf */.Q)(`exec <${(0,words/* shellWord */.r7)(input)}; ${command}`, 'bash', place), {
        ...place,
        signal,
        timeoutMs: NO_TIMEOUT_MS,
        onOutput: (stream, chunk) => streams[stream].write(chunk),
    });
    for (const stream of Object.values(streams))
        stream.end();
    return exit;
}
function lineReader(onLine) {
    const decoder = new external_node_string_decoder_.StringDecoder();
    let pending = '';
    const end = () => {
        if (pending !== '')
            onLine(pending);
        pending = '';
    };
    return {
        write(chunk) {
            const lines = (pending + decoder.write(chunk)).split('\n');
            pending = lines.pop() ?? '';
            for (const line of lines)
                onLine(line);
            if (pending.length > LONGEST_LINE)
                end();
        },
        end,
    };
}

;// CONCATENATED MODULE: ./src/commands/run-builder.ts








/** Has the builder work on the user's files. An ending means that there is nothing to judge. */
async function commission(build, job) {
    const { site, dialogue, asksFirst } = build;
    dialogue.say('info', [
        `Running ${(0,words/* code */.aY)(job.command)}${asksFirst ? ' in a scratch worktree' : ''}`,
    ]);
    if (!asksFirst) {
        return failureOf(await run(build, job, site.folder), 'What it changed is still in the working tree.');
    }
    const { exit, end } = await inScratchWorktree(site.root, job.start, async (scratch) => ({
        exit: await run(build, job, (0,external_node_path_.join)(scratch, site.survey.directory)),
        end: snapshot(scratch),
    }));
    const save = (name, paths) => {
        const file = (0,external_node_path_.join)(site.folder, job.home, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(file, '..'), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, patchBetween(site.root, job.start, end, paths));
        return file;
    };
    save('build.patch');
    const rescue = `Its changes were not applied; they are in ${(0,words/* code */.aY)(`${job.home}/build.patch`)}.`;
    const failure = failureOf(exit, rescue);
    if (failure)
        return failure;
    await dialogue.forgetKeys();
    const made = pathsBetween(site.root, job.start, end);
    const accepted = [];
    for (const path of made) {
        const diff = diffBetween(site.root, job.start, end, path);
        const isWanted = await dialogue.confirmEdit((0,interview_survey/* fromProject */.yt)(site.survey, path), diff);
        if (isWanted === undefined) {
            return {
                exitCode: 2,
                outcome: "The review of the builder's edits was stopped.",
                advice: [rescue],
            };
        }
        if (isWanted)
            accepted.push(path);
    }
    if (made.length === 0)
        return undefined;
    if (accepted.length === 0) {
        return { exitCode: 2, outcome: "None of the builder's edits was accepted.", advice: [rescue] };
    }
    const clash = (0,input_error/* attempt */.CD)(() => applyPatch(site.root, save('accepted.patch', accepted)));
    return clash instanceof input_error/* InputError */.dz
        ? {
            exitCode: 2,
            outcome: `The builder's edits no longer fit the working tree. ${clash.message}`,
            advice: [rescue],
        }
        : undefined;
}
function run({ site, dialogue, gate }, { command, brief, home }, cwd) {
    const input = (0,external_node_path_.join)(site.folder, home, 'BRIEF.md');
    (0,files/* writeText */.x3)(input, brief);
    return runBuilder(command, {
        cwd,
        input,
        signal: gate.signal,
        onLine: (line) => dialogue.relay(gate.redactor.text(line)),
    });
}
function failureOf({ code: status, stoppedBy }, leftovers) {
    if (stoppedBy) {
        return { exitCode: 2, outcome: 'The builder was interrupted.', advice: [leftovers] };
    }
    if (status === 0)
        return undefined;
    return {
        exitCode: 1,
        outcome: `The builder failed with exit code ${status}.`,
        advice: [leftovers],
    };
}

;// CONCATENATED MODULE: ./src/commands/build-change.ts












/** `home` is the draft's folder, and `onPlaced` is called as soon as the plan is on disk. */
async function buildChange(build, spec, home, onPlaced) {
    const { site } = build;
    const { root, head, survey } = site;
    const plan = (0,interview_survey/* fromProject */.yt)(survey, spec.plan.path);
    if (!(await makeEdits(build, spec.edits, [spec.plan, spec.companion])))
        return NOTHING_WRITTEN;
    onPlaced();
    const command = survey.config.apollo.builder;
    if (command === null || head === undefined) {
        return {
            exitCode: 0,
            finished: true,
            outcome: `The plan is in ${(0,words/* code */.aY)(plan)}. Nothing was built, since no \`apollo.builder\` is configured.`,
            advice: [
                `Carry it out, then judge the work with ${(0,words/* code */.aY)(`pantheon-gate ${(0,words/* shellWord */.r7)(plan)}`)}.`,
            ],
        };
    }
    const inScope = (0,path_pattern/* pathMatcher */.k)(spec.paths.map((path) => (0,interview_survey/* inProject */.nO)(survey, path)));
    const terms = [
        spec.plan.path,
        spec.companion.path,
        ...[survey.configPath].filter((path) => !inScope(path)),
    ];
    const approved = new Map(terms.map((path) => [path, read(site, path)]));
    const start = snapshot(root);
    const stopped = await commission(build, { command, brief: briefText(spec, survey), home, start });
    restore(build, approved, home);
    if (stopped)
        return stopped;
    const isPaperwork = (0,path_pattern/* pathMatcher */.k)([external_node_path_.posix.dirname(spec.plan.path), ...(0,locations/* stateFiles */.d8)(survey.directory)]);
    const made = pathsBetween(root, start, snapshot(root)).filter((path) => inScope(path) || !isPaperwork(path));
    const earlier = pathsBetween(root, head, start).filter((path) => !made.includes(path) && !isPaperwork(path));
    if (made.length === 0) {
        return {
            exitCode: 1,
            outcome: 'The builder changed no file, so there is nothing to judge.',
            advice: [],
        };
    }
    flagEarlierWork(site, spec.plan.path, earlier.filter((path) => !inScope(path)));
    const result = await runGate(build, [plan]);
    const names = (0,words/* listOf */.c3)(made.map((path) => (0,words/* code */.aY)((0,interview_survey/* fromProject */.yt)(survey, path))), 8);
    return {
        exitCode: (0,model_result/* exitCodeOf */.FO)(result),
        finished: true,
        outcome: `The builder changed ${(0,words/* plural */.LS)(made.length, 'file')}, and the gate's verdict is ${result.verdict}.`,
        advice: [
            `Built: ${names}.`,
            `Try it with ${(0,words/* code */.aY)(spec.verification ?? '')}.`,
            `Judge it again with ${(0,words/* code */.aY)(`pantheon-gate ${(0,words/* shellWord */.r7)(plan)} --base ${head.slice(0, 10)}`)}.`,
        ],
    };
}
function read({ root }, path) {
    return (0,files/* readText */.yR)((0,external_node_path_.join)(root, path), path);
}
/** The work is judged by the plan and the config that were approved, never by the builder's own. */
function restore({ site, dialogue }, approved, home) {
    for (const [path, text] of approved) {
        const found = read(site, path);
        if (found === text)
            continue;
        const copy = `${home}/builder-${external_node_path_.posix.basename(path)}`;
        if (found !== undefined)
            (0,files/* writeText */.x3)((0,external_node_path_.join)(site.folder, copy), found);
        if (text === undefined)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(site.root, path));
        else
            (0,files/* writeText */.x3)((0,external_node_path_.join)(site.root, path), text);
        dialogue.say('warn', [
            `The builder changed ${(0,words/* code */.aY)((0,interview_survey/* fromProject */.yt)(site.survey, path))}; it is back as you approved it.`,
            ...(found === undefined ? [] : [`The builder's version is in ${(0,words/* code */.aY)(copy)}.`]),
        ]);
    }
}
/** Uncommitted work is part of the change that the gate sees, but is no fault of the builder's. */
function flagEarlierWork(site, plan, paths) {
    const summary = (0,locations/* executionSummaryOf */.mb)(plan);
    const written = read(site, summary) ?? '# Execution summary\n';
    const reason = 'It was changed before the build began, and the builder left it alone.';
    const entries = paths
        .map((path) => deviationText((0,interview_survey/* fromProject */.yt)(site.survey, path), reason))
        .filter((entry) => !written.includes(entry));
    if (entries.length > 0) {
        (0,files/* writeText */.x3)((0,external_node_path_.join)(site.root, summary), `${[written.trimEnd(), ...entries].join('\n\n')}\n`);
    }
}

;// CONCATENATED MODULE: ./src/commands/build-gate.ts




async function buildGate(build, spec, { setup }) {
    const { isTaken, configPath } = build.site.survey;
    const written = await makeEdits(build, spec.edits);
    if (!written)
        return NOTHING_WRITTEN;
    const wrote = `Wrote ${(0,words/* plural */.LS)(written.length, 'file')}`;
    if (!isTaken(configPath)) {
        return {
            exitCode: 2,
            outcome: `${wrote}, but no config, so the gate did not run.`,
            advice: [],
        };
    }
    const result = await runGate(build, []);
    const installs = setup.flatMap((step) => ('run' in step ? [(0,words/* code */.aY)(step.run)] : []));
    const lacksTools = result.sensors.some(({ status }) => status === 'SENS-FAIL') && installs.length > 0;
    const { guard } = spec;
    const isGuarded = guard &&
        isTaken(guard.path) &&
        !spec.edits.some((edit) => edit.path === guard.path && !written.includes(edit));
    return {
        exitCode: (0,model_result/* exitCodeOf */.FO)(result),
        finished: true,
        outcome: `${wrote}, and the gate's verdict is ${result.verdict}.`,
        advice: [
            lacksTools && `This machine may lack what the workflow installs with ${(0,words/* listOf */.c3)(installs)}.`,
            'Run it again at any time with `pantheon-gate`.',
            written.length > 0 && 'Commit the files, and open a pull request.',
            isGuarded && (0,specify_gate.requireNote)(guard.check),
        ].filter((line) => typeof line === 'string'),
    };
}

;// CONCATENATED MODULE: ./src/commands/drafts.ts








const DRAFT_FILE = 'draft.json';
function now() {
    return new Date().toISOString().replace(/\.\d+/, '');
}
/** The saved draft on this subject, or a new one. */
function openDraft(site, idea) {
    const saved = readDraft(site, (0,interview_draft/* draftFolder */.aK)(idea));
    if (!saved)
        return (0,interview_draft/* newDraft */.cr)(idea, now());
    // Answers such as "replace it" were about the files as they were before the gate was built.
    return saved.finished && idea === null
        ? { ...(0,interview_draft/* newDraft */.cr)(idea, now()), outcomes: saved.outcomes }
        : saved;
}
function saveDraft({ folder, survey }, draft, spec) {
    // Drafts are no part of any change, so the gate's rules never see them.
    const ignore = (0,external_node_path_.join)(folder, interview_survey/* APOLLO_FOLDER */.df, '.gitignore');
    if (!(0,files/* isFile */.fo)(ignore))
        (0,files/* writeText */.x3)(ignore, '*\n');
    const home = (0,external_node_path_.join)(folder, (0,interview_draft/* draftFolder */.aK)(draft.idea));
    (0,files/* writeText */.x3)((0,external_node_path_.join)(home, 'SPEC.md'), (0,specification/* specificationText */.v5)(spec, draft, survey));
    if (spec.plan)
        (0,files/* writeText */.x3)((0,external_node_path_.join)(home, 'PLAN.md'), spec.plan.text);
    // An interruption leaves the old draft or the new one, never half of one.
    const file = (0,external_node_path_.join)(home, DRAFT_FILE);
    (0,files/* writeText */.x3)(`${file}.new`, (0,wording/* jsonText */.s$)(draft));
    (0,external_node_fs_.renameSync)(`${file}.new`, file);
}
/** The ideas whose interviews were begun and not built. */
function waitingIdeas(site) {
    const home = (0,external_node_path_.join)(site.folder, interview_survey/* APOLLO_FOLDER */.df);
    return ((0,files/* isFolder */.lQ)(home) ? (0,external_node_fs_.readdirSync)(home) : []).flatMap((name) => {
        const draft = (0,input_error/* attempt */.CD)(() => readDraft(site, `${interview_survey/* APOLLO_FOLDER */.df}/${name}`));
        return draft instanceof input_error/* InputError */.dz || draft?.finished ? [] : (draft?.idea ?? []);
    });
}
function readDraft({ folder }, home) {
    const path = `${home}/${DRAFT_FILE}`;
    const text = (0,files/* readText */.yR)((0,external_node_path_.join)(folder, path), path);
    return text === undefined ? undefined : (0,interview_draft/* parseDraft */.LK)(path, text);
}

;// CONCATENATED MODULE: ./src/commands/interview.ts













/** A draft and what it amounts to, saved after every step. */
class Sitting {
    site;
    draft;
    specify;
    spec;
    constructor(site, draft, specify) {
        this.site = site;
        this.draft = draft;
        this.specify = specify;
        this.spec = specify(draft);
        saveDraft(site, draft, this.spec);
    }
    advance(event) {
        this.draft = step(this.draft, event);
        // Once a build has begun, the specification stays as it was approved.
        if (event.kind === 'answered')
            this.spec = this.specify(this.draft);
        saveDraft(this.site, this.draft, this.spec);
    }
}
async function interview(request) {
    const { idea } = request;
    const site = (0,commands_site/* surveySite */._)(request);
    const { survey } = site;
    if (idea !== null && survey.config.apollo.builder !== null && site.head === undefined) {
        throw new input_error/* InputError */.dz("A builder's work is judged against a commit, and there is none here.", {
            fix: 'Make a git repository with a first commit, and run this again.',
        });
    }
    const detection = (0,detect/* detect */.o)(survey);
    const draft = openDraft(site, idea);
    request.dialogue.say('info', opening(request, site, draft, detection));
    if (idea === null) {
        const sitting = new Sitting(site, draft, (at) => (0,specify_gate.specifyGate)(at, survey, detection));
        return conduct(request, sitting, (build) => buildGate(build, sitting.spec, detection));
    }
    const sitting = new Sitting(site, draft, (at) => specifyChange(at, survey, detection));
    return conduct(request, sitting, (build) => {
        const { phase, plan, companion } = sitting.spec;
        return buildChange(build, sitting.spec, (0,interview_draft/* draftFolder */.aK)(idea), () => sitting.advance({ kind: 'placed', phase, digest: (0,interview_draft/* digestOf */.ol)(plan.text, companion.text) }));
    });
}
async function conduct(request, sitting, build) {
    const { dialogue, gate, idea, commandFor } = request;
    const resume = `The specification is in ${(0,words/* code */.aY)(`${(0,interview_draft/* draftFolder */.aK)(idea)}/SPEC.md`)}. To go on, run ${(0,words/* code */.aY)(commandFor(idea))}.`;
    const approval = await question(sitting, dialogue);
    if (approval === undefined) {
        return {
            exitCode: 2,
            outcome: 'Paused. Your answers are saved, and nothing else was written.',
            advice: [resume],
        };
    }
    const asksFirst = approval === 'ask-each';
    sitting.advance({
        kind: 'recorded',
        at: now(),
        outcome: `Approved${asksFirst ? ', with each edit to be confirmed' : ''}.`,
    });
    const ending = await build({ site: sitting.site, dialogue, gate, asksFirst });
    sitting.advance({
        kind: 'recorded',
        at: now(),
        outcome: ending.outcome,
        finished: ending.finished,
    });
    return ending.finished ? ending : { ...ending, advice: [...ending.advice, resume] };
}
/** Asks and reviews until there is a yes, or the person leaves. */
async function question(sitting, dialogue) {
    const budget = sitting.site.survey.config.apollo.preflightQuestions;
    for (;;) {
        const poll = nextPoll(sitting.draft, sitting.spec, budget);
        if (poll) {
            const progress = `${sitting.draft.asked + 1} of at most ${budget}`;
            const reply = await dialogue.ask(poll, poll.topic === specification/* REVISIT */.RP ? undefined : progress);
            if (!reply)
                return undefined;
            sitting.advance({ kind: 'answered', poll, reply });
            continue;
        }
        dialogue.show(cardOf(sitting));
        const { gaps } = sitting.spec;
        if (gaps.length > 0) {
            dialogue.say('warn', [
                `Nothing can be built with ${(0,words/* plural */.LS)(gaps.length, 'blocker')} left, so the interview goes on.`,
            ]);
            sitting.advance({ kind: 'blocked' });
            continue;
        }
        const answer = await dialogue.approve();
        if (answer !== 'more')
            return answer;
        sitting.advance({ kind: 'recorded', at: now(), outcome: 'Sent back for more questions.' });
        sitting.advance({ kind: 'more-questions' });
    }
}
function cardOf({ spec, draft, site: { survey } }) {
    return {
        ...spec,
        files: [
            ...spec.edits.map((edit) => (0,specification/* describeEdit */.OA)(edit, survey)),
            ...spec.kept.map((path) => `Keep ${(0,words/* code */.aY)((0,interview_survey/* fromProject */.yt)(survey, path))} as it is`),
            `Read it all in ${(0,words/* code */.aY)(`${(0,interview_draft/* draftFolder */.aK)(draft.idea)}/SPEC.md`)}`,
        ],
        blockers: spec.gaps.map(({ blocker }) => blocker),
    };
}
function opening({ idea, commandFor }, site, draft, { labels, checks }) {
    const found = checks.length > 0 ? (0,words/* listOf */.c3)(checks.map(({ command }) => (0,words/* code */.aY)(command))) : 'no checks';
    const last = draft.outcomes.at(-1);
    const others = idea === null ? waitingIdeas(site) : [];
    return [
        idea === null
            ? `Found ${labels.length > 0 ? `${(0,words/* listOf */.c3)(labels)}: ` : ''}${found}.`
            : `The idea: ${idea}`,
        draft.answers.length > 0 && `Resuming with ${(0,words/* plural */.LS)(draft.answers.length, 'saved answer')}.`,
        last && `Last time: ${last.text}`,
        ...others.map((other) => `Another draft is waiting: ${(0,words/* code */.aY)(commandFor(other))}`),
    ].filter((line) => typeof line === 'string');
}


/***/ }),

/***/ 7517:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ strictScript),
/* harmony export */   cr: () => (/* binding */ powerShellCall),
/* harmony export */   ky: () => (/* binding */ forPwsh)
/* harmony export */ });
const PROGRAM = /^(powershell|pwsh)(?:\.exe)?(?=\s|$)/i;
const DOUBLE_QUOTED = String.raw `"(?:[\\\x60]"|""|[^"])*"`;
const SINGLE_QUOTED = "'[^']*'";
const BARE = String.raw `(?!\d?>)[^\s"'&|;<>]+`;
const WORD = String.raw `(?:[ \t]|\\\n)*((?:${DOUBLE_QUOTED}|${SINGLE_QUOTED}|${BARE})+)`;
const QUOTED = new RegExp(`${DOUBLE_QUOTED}|${SINGLE_QUOTED}`, 'g');
const COMMAND_FLAG = /^-(c|com(m(a(nd?)?)?)?)$/i;
const SOURCE_FLAG = /^-(c|com\w*|f|file?|e|ec|enc\w*)$/i;
const FLAG_WITH_VALUE = /^-(ep|ex\w*|w\w*|(in|out)putformat|version)$/i;
/** Splits a command line that begins with `powershell` or `pwsh` into words, expanding nothing. */
function powerShellCall(command) {
    const [written, name] = PROGRAM.exec(command) ?? [];
    if (written === undefined || name === undefined)
        return undefined;
    const args = [];
    const word = new RegExp(WORD, 'y');
    let rest = command.slice(written.length);
    for (;;) {
        // An unquoted script runs to the end of the text, operators and all.
        if (COMMAND_FLAG.test(args.at(-1) ?? '') && /^\s*[^\s"']/.test(rest)) {
            return { name: name.toLowerCase(), args: [...args, rest.trim()], rest: '' };
        }
        word.lastIndex = 0;
        const [consumed, text] = word.exec(rest) ?? [];
        if (consumed === undefined || text === undefined)
            break;
        args.push(text.replace(QUOTED, unquote));
        rest = rest.slice(consumed.length);
    }
    return { name: name.toLowerCase(), args, rest: rest.trim() === '' ? '' : rest };
}
function unquote(quoted) {
    const inner = quoted.slice(1, -1);
    return quoted.startsWith("'") ? inner : inner.replace(/[\\`"]"/g, '"');
}
/** Makes arguments that were written for Windows PowerShell mean the same to `pwsh`. */
function forPwsh(args) {
    const source = args.findIndex((arg, index) => !arg.startsWith('-') && !FLAG_WITH_VALUE.test(args[index - 1] ?? ''));
    if (source < 0)
        return args;
    const [flags, script] = [args.slice(0, source), args.slice(source)];
    // Without a flag, `powershell` takes a command where `pwsh` takes a file.
    if (!SOURCE_FLAG.test(flags.at(-1) ?? ''))
        flags.push('-Command');
    const callsItself = COMMAND_FLAG.test(flags.at(-1) ?? '') && /powershell/i.test(script.join(' '));
    return [...flags, ...(callsItself ? ['Set-Alias powershell pwsh;'] : []), ...script];
}
/** A script that stops at its first failure and exits with its code, as `bash -e` does. */
function strictScript(command) {
    const handlesFailure = /\$LASTEXITCODE|\$\?|\|\|/i.test(command);
    const preamble = [
        "$ErrorActionPreference = 'Stop'",
        `$PSNativeCommandUseErrorActionPreference = $${!handlesFailure}`,
        'trap { if ($_.Exception.ExitCode) { exit $_.Exception.ExitCode }; break }',
    ];
    const ending = 'if (Test-Path variable:LASTEXITCODE) { exit $LASTEXITCODE }';
    return [...preamble, command, ending].join('\n');
}


/***/ }),

/***/ 5064:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runProcess)
});

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(1260);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:diagnostics_channel"
var external_node_diagnostics_channel_ = __webpack_require__(3053);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/host/output-pump.ts

const BUFFER_BYTES = 256 * 1024;
/** How long to wait, after the exit, for pipes that an escaped daemon may hold open for ever. */
const LINGER = { ticks: 25, tickMs: 100 };
/** More than the pipes can hold when the command exits. */
const TAIL_BYTES = 4 * 1024 * 1024;
/**
 * Hands a child's output to `sink`, until the pipe closes or has outlived its process. It must be
 * called before the event loop has read from the pipe.
 */
async function pump(pipe, exited, sink, onFailure) {
    const failures = [];
    const fail = (error) => {
        failures.push(error);
        onFailure();
    };
    let caughtUp;
    // After the exit the tail is read at once, so that a slow sink cannot cause it to be cut off.
    let readAhead = 0;
    const socket = withOneBuffer(pipe, (chunk) => {
        readAhead -= chunk.length;
        try {
            const wait = failures.length === 0 && sink(chunk);
            if (!wait)
                return;
            if (readAhead < 0)
                socket.pause();
            caughtUp = Promise.all([caughtUp, wait.catch(fail)]).then(() => void socket.resume());
        }
        catch (error) {
            fail(error);
        }
    });
    socket.on('error', onFailure).resume();
    const closed = new Promise((resolve) => socket.once('close', resolve));
    await exited;
    readAhead = TAIL_BYTES;
    socket.resume();
    // Ticks rather than one timeout: time in which the event loop was blocked must not count.
    let ticks = 0;
    const linger = setInterval(() => ++ticks >= LINGER.ticks && socket.destroy(), LINGER.tickMs);
    await closed;
    clearInterval(linger);
    await caughtUp;
    if (failures.length > 0)
        throw failures[0];
}
/**
 * Moves the pipe to a socket that reads into one large buffer, again and again. That halves the
 * cost of a long log, but `spawn` has no option for it.
 */
function withOneBuffer(pipe, onChunk) {
    const owner = pipe;
    const handle = owner._handle;
    owner._handle = null;
    owner.destroy();
    const buffer = Buffer.allocUnsafe(BUFFER_BYTES);
    const callback = (length) => onChunk(buffer.subarray(0, length));
    const options = { handle, readable: true, writable: false, onread: { buffer, callback } };
    return new external_node_net_.Socket(options);
}

// EXTERNAL MODULE: ./src/host/programs.ts
var programs = __webpack_require__(629);
;// CONCATENATED MODULE: ./src/host/supervisor.ts
/**
 * A bash script that runs its arguments in a process group of their own and exits with their code.
 *
 * Its stdin is a lifeline. That closes when the command ends, when the gate asks for it to end,
 * and when the gate dies, even by SIGKILL. A watchdog then ends what is left of the tree, and holds
 * stdout open until it has, so that the gate can wait for it.
 *
 * Output passes through `cat` because Node connects its children by sockets, on which Linux
 * refuses `> /dev/stderr`.
 */
const SUPERVISOR = String.raw `
relay() { trap '' INT HUP TERM; PATH=/usr/bin:/bin:$PATH; exec cat; }

list_processes() {
  ps -A -o pid= -o ppid= -o pgid= || cat /proc/[0-9]*/stat | sed 's/(.*) . //'
}

# Descendants may lead groups of their own, as under timeout(1).
groups_under() {
  echo "-$1"
  list_processes | awk -v root="$1" '
    { parent[$1] = $2; group[$1] = $3 }
    END {
      doomed[root]
      do {
        grew = 0
        for (pid in parent)
          if (!(group[pid] in doomed) && (parent[pid] in group) && (group[parent[pid]] in doomed)) {
            doomed[group[pid]]; grew = 1; print "-" group[pid]
          }
      } while (grew)
    }'
}

gone_within() {
  local tenths=$1 group; shift
  for group; do
    while kill -0 -- "$group"; do
      (( tenths-- > 0 )) || return 1
      sleep 0.1
    done
  done
}

watchdog() {
  set +m
  PATH=/usr/bin:/bin:$PATH
  TMOUT= read -r _
  kill -0 -- "-$1" || return
  local groups=$(groups_under "$1")
  # A moment for stragglers such as tee to flush.
  gone_within 1 $groups && return
  kill -TERM -- $groups
  gone_within 10 $groups || kill -KILL -- $groups $(groups_under "$1")
}

exec 3<&0 </dev/null
exec 4> >(relay 3<&-)
exec 5> >(relay >&2 3<&- 4>&-)
exec 2>/dev/null
set -m
"$@" >&4 2>&5 3<&- 4>&- 5>&- &
job=$!
exec 4>&- 5>&-
watchdog "$job" <&3 &
wait "$job"
`;

;// CONCATENATED MODULE: ./src/host/process.ts







const GIVE_UP_MS = 3000;
const LONGEST_ARGUMENT = process.platform === 'win32' ? 32_000 : 128 * 1024;
/** Runs a program with stdin closed. Rejects if it cannot start, or if `onOutput` fails. */
async function runProcess(invocation, options) {
    assertPassable([
        invocation.args.join(' '),
        ...Object.entries(options.env).map((pair) => pair.join('=')),
    ]);
    const bash = process.platform === 'win32' ? undefined : (0,programs/* findShell */.CK)('bash', options);
    const child = await start(bash === undefined ? invocation : supervised(bash, invocation), options);
    if (bash === undefined)
        child.stdin?.end();
    const end = () => (bash === undefined ? killTree(child) : cutLifeline(child));
    let stoppedBy;
    const stop = (cause) => {
        stoppedBy ??= cause;
        end();
    };
    const cancel = () => stop('cancellation');
    const timer = setTimeout(stop, options.timeoutMs, 'timeout');
    options.signal?.addEventListener('abort', cancel);
    if (options.signal?.aborted)
        cancel();
    const exited = exitCodeOf(child).finally(() => {
        clearTimeout(timer);
        options.signal?.removeEventListener('abort', cancel);
    });
    const pumps = ['stdout', 'stderr'].map((name) => pump(child[name], exited, (chunk) => options.onOutput(name, chunk), end));
    await Promise.allSettled(pumps);
    const code = await exited;
    await Promise.all(pumps);
    // Ctrl-C also reaches the supervisor, whose exit may be heard of before the signal is.
    if (code !== 0 && options.signal?.aborted)
        stoppedBy ??= 'cancellation';
    return { code, stoppedBy };
}
/** exec would turn the system's refusal into an unhandled rejection, and never settle. */
function assertPassable(texts) {
    if (texts.some((text) => text.includes('\0'))) {
        throw new Error('its command or environment holds a NUL character');
    }
    if (texts.some((text) => Buffer.byteLength(text) >= LONGEST_ARGUMENT)) {
        throw new Error('its command or one of its variables is too long for the system');
    }
}
function supervised(bash, { program, args }) {
    // -p keeps BASH_ENV and exported functions, which are meant for the command, out of the script.
    const options = ['--noprofile', '--norc', '-p', '-c'];
    return { program: bash, args: [...options, SUPERVISOR, 'pantheon-gate', program, ...args] };
}
/**
 * Starts a program through @actions/exec and takes over its process. On its own, exec gives no way
 * to stop a process or slow it down, and keeps an unfinished line in memory however long it grows.
 */
function start({ program, args, verbatim }, place) {
    return new Promise((resolve, reject) => {
        let child;
        const onProcess = (message) => {
            child = message.process;
        };
        const options = {
            cwd: place.cwd,
            env: place.env,
            silent: true,
            ignoreReturnCode: true,
            windowsVerbatimArguments: verbatim,
            delay: 1,
            // exec reads this in the same tick as it spawns, so the newest process is certainly ours.
            get input() {
                (0,external_node_diagnostics_channel_.unsubscribe)('child_process', onProcess);
                child?.once('spawn', function () {
                    this.stdout?.removeAllListeners('data').pause();
                    this.stderr?.removeAllListeners('data').pause();
                    resolve(this);
                });
                return undefined;
            },
        };
        (0,external_node_diagnostics_channel_.subscribe)('child_process', onProcess);
        (0,exec/* exec */.m)(`"${program}"`, args, options)
            .then(() => reject(new Error('its process could not be observed')), reject)
            .finally(() => (0,external_node_diagnostics_channel_.unsubscribe)('child_process', onProcess));
    });
}
function exitCodeOf(child) {
    return new Promise((resolve) => {
        child.once('exit', (code, signal) => resolve(code ?? 128 + external_node_os_.constants.signals[signal ?? 'SIGKILL']));
    });
}
/** Has the supervisor end its tree, and stops waiting for one that cannot be ended, as under sudo. */
function cutLifeline(supervisor) {
    if (supervisor.stdin?.destroyed)
        return;
    supervisor.stdin?.destroy();
    setTimeout(() => supervisor.kill('SIGKILL'), GIVE_UP_MS).unref();
}
/** Ends a process that runs without the supervisor, and the descendants that it still has. */
function killTree(child) {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null)
        return;
    if (process.platform === 'win32') {
        (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(child.pid), '/T', '/F']);
    }
    else {
        (0,external_node_child_process_.spawnSync)('kill', ['-KILL', ...descendantsOf(String(child.pid))]);
    }
    child.kill('SIGKILL');
}
function descendantsOf(root) {
    const listing = (0,external_node_child_process_.spawnSync)('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
    const rows = (listing.stdout ?? '').split('\n').map((row) => row.trim().split(/\s+/));
    const tree = [root];
    for (const parent of tree) {
        for (const [pid, ppid] of rows)
            if (pid !== undefined && ppid === parent)
                tree.push(pid);
    }
    return tree;
}


/***/ }),

/***/ 629:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ findShell),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   TV: () => (/* binding */ isExecutable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _sensor_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9394);



const isWindows = process.platform === 'win32';
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
/** The first program of that name on the place's PATH. */
function findProgram(name, place) {
    return candidates(name, place.env, place.cwd).find(isExecutable);
}
/** A shell is also looked for on the gate's PATH, since a sensor may narrow its own. */
function findShell(name, place) {
    const paths = [...candidates(name, process.env, '.'), ...candidates(name, place.env, place.cwd)];
    if (name !== 'bash' && name !== 'sh')
        return paths.find(isExecutable);
    if (!isWindows)
        return [...paths, `/bin/${name}`].find(isExecutable);
    // The bash.exe that Windows supplies starts WSL, which is another machine; Git brings a real one.
    const besideGit = candidates('git', process.env, '.')
        .filter(isExecutable)
        .map((git) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(git), '..', 'bin', `${name}.exe`));
    return [...besideGit, ...paths]
        .filter((path) => !/\\(System32|WindowsApps)\\/i.test(path))
        .find(isExecutable);
}
function candidates(name, env, cwd) {
    const folders = (0,_sensor_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .b)(env, 'PATH')?.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) ?? [];
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, isWindows ? `${name}.exe` : name));
}


/***/ }),

/***/ 9394:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ variable),
/* harmony export */   o: () => (/* binding */ sensorEnvironment)
/* harmony export */ });
const RUNNER_SERVICE = /^ACTIONS_(RUNTIME_|ID_TOKEN_|(CACHE|RESULTS)_URL$)/i;
const COMMAND_FILE = /^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)$/i;
const ACTION_INPUT = /^INPUT_/i;
const isWindows = process.platform === 'win32';
/**
 * The gate's environment without its tokens and inputs, then the sensor's own variables. The
 * runner's command files become the null device, so that a script which writes to them still works.
 */
function sensorEnvironment(inherited, own, redactor) {
    const inAction = 'GITHUB_ACTIONS' in inherited || 'INPUT_GITHUB-TOKEN' in inherited;
    const overridden = new Set(Object.keys(own).map(canonical));
    const env = {};
    for (const [name, value] of Object.entries(inherited)) {
        if (value === undefined || overridden.has(canonical(name)))
            continue;
        if (RUNNER_SERVICE.test(name) || (inAction && ACTION_INPUT.test(name)))
            continue;
        if (COMMAND_FILE.test(name))
            env[name] = isWindows ? 'NUL' : '/dev/null';
        else if (!redactor.holdsToken(value))
            env[name] = value;
    }
    return { ...env, ...own };
}
/** Reads a variable as the system would: Windows ignores the case of names. */
function variable(env, name) {
    return Object.entries(env).find(([key]) => canonical(key) === canonical(name))?.[1];
}
function canonical(name) {
    return isWindows ? name.toUpperCase() : name;
}


/***/ }),

/***/ 9643:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ invocationOf)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _powershell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7517);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(629);



const SEPARATOR = /^[ \t]*(?:&&|\|\||[;\n])\s*/;
/** How to have `shell` run `command`. Throws if the shell is not installed. */
function invocationOf(command, shell, place) {
    const call = (0,_powershell_js__WEBPACK_IMPORTED_MODULE_1__/* .powerShellCall */ .cr)(command);
    if (call?.rest === '')
        return powerShell(call, place);
    switch (shell) {
        case 'bash':
        case 'sh': {
            const strict = shell === 'bash' ? ['--noprofile', '--norc', '-e', '-o', 'pipefail'] : ['-e'];
            const script = shieldPowerShell(command, place);
            return { program: installed([shell], place), args: [...strict, '-c', '--', script] };
        }
        case 'pwsh': {
            const args = ['-NoProfile', '-NonInteractive', '-Command', (0,_powershell_js__WEBPACK_IMPORTED_MODULE_1__/* .strictScript */ .BR)(command)];
            return { program: installed(['pwsh', 'powershell'], place), args };
        }
        case 'cmd': {
            // cmd.exe would silently drop every line but the first.
            const line = command.split(/[\r\n]+/).filter((part) => part.trim() !== '');
            const args = ['/d', '/s', '/c', `"${line.join(' && ')}"`];
            return { program: installed(['cmd'], place), args, verbatim: true };
        }
    }
}
function powerShell({ name, args }, place) {
    const program = (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findShell */ .CK)(name, place);
    if (program !== undefined)
        return { program, args };
    return { program: installed(['pwsh'], place), args: (0,_powershell_js__WEBPACK_IMPORTED_MODULE_1__/* .forPwsh */ .ky)(args) };
}
/** Quotes the PowerShell calls that open a longer command, so that the shell leaves `$` alone. */
function shieldPowerShell(command, place) {
    const call = (0,_powershell_js__WEBPACK_IMPORTED_MODULE_1__/* .powerShellCall */ .cr)(command);
    if (call === undefined)
        return command;
    const { program, args } = powerShell(call, place);
    const words = [program, ...args].map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
    const separator = SEPARATOR.exec(call.rest)?.[0] ?? '';
    const rest = call.rest.slice(separator.length);
    return words.join(' ') + separator + (separator ? shieldPowerShell(rest, place) : rest);
}
function installed(names, place) {
    for (const name of names) {
        const path = (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findShell */ .CK)(name, place);
        if (path !== undefined)
            return path;
    }
    throw new Error(`the shell ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(names[0])} was not found`);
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
