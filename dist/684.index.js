export const id = 684;
export const ids = [684];
export const modules = {

/***/ 8684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  interview: () => (/* binding */ interview)
});

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/interview/commands.ts
var interview_commands = __webpack_require__(60433);
// EXTERNAL MODULE: ./src/interview/config-text.ts
var config_text = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/interview/draft.ts
var interview_draft = __webpack_require__(6408);
// EXTERNAL MODULE: ./src/interview/layout.ts
var interview_layout = __webpack_require__(41229);
// EXTERNAL MODULE: ./src/interview/poll.ts
var poll = __webpack_require__(91090);
// EXTERNAL MODULE: ./src/interview/rules-file.ts
var rules_file = __webpack_require__(74055);
// EXTERNAL MODULE: ./src/interview/specification.ts
var specification = __webpack_require__(17026);
// EXTERNAL MODULE: ./src/interview/survey.ts
var interview_survey = __webpack_require__(78277);
// EXTERNAL MODULE: ./src/interview/wording.ts
var wording = __webpack_require__(15251);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/project/manifests/kinds.ts
var kinds = __webpack_require__(31135);
// EXTERNAL MODULE: ./src/interview/detect/node-managers.ts
var node_managers = __webpack_require__(64020);
// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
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
    const old = paths.filter((path) => (0,path_pattern/* isGlob */.fg)(path) || (0,interview_layout/* isPresent */.Wo)(path, files));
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
        ((0,kinds/* isManifest */.Yh)(file) || isLockfile(external_node_path_.posix.basename(file))));
}

// EXTERNAL MODULE: ./src/athena/audit/audit.ts
var audit = __webpack_require__(10120);
// EXTERNAL MODULE: ./src/athena/verdict/weigh.ts
var weigh = __webpack_require__(75953);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/plan/read-plan.ts + 5 modules
var read_plan = __webpack_require__(43052);
;// CONCATENATED MODULE: ./src/interview/change/objections.ts








/** Athena's blocking findings on the plan as it stands, each traced to an answer by its line. */
function objectionsTo(lines, survey, packages) {
    const plan = (0,input_error/* attempt */.CD)(() => (0,read_plan/* readPlan */.m)('PLAN.md', lines.map(({ text }) => text).join('\n')));
    if (!plan || plan instanceof input_error/* InputError */.dz) {
        return [{ topic: 'place', text: `Athena cannot read the plan. ${plan?.message ?? ''}` }];
    }
    const { config, texts, directory } = survey;
    const allowedPackages = [...config.audit.allowedPackages, ...packages];
    const audited = (0,audit/* auditPlan */.N)(plan, {
        config: { ...config, audit: { ...config.audit, allowedPackages } },
        project: {
            files: (0,interview_survey/* folderOf */.yS)(survey, directory).files,
            manifests: [...texts]
                .filter(([path]) => (0,kinds/* isManifest */.Yh)(path))
                .map(([path, text]) => ({ path, text })),
        },
    });
    const findings = audited.findings.filter((draft) => (0,weigh/* weigh */.vi)([draft], { rules: config.rules }).some(finding/* blocks */.Bv));
    // A path that is out of bounds also spoils the rollback, which is made from the paths.
    const hasBadPath = findings.some(({ rule }) => rule === 'scope');
    return findings
        .filter((finding) => !(hasBadPath && finding.rule === 'rollback'))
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
var mentions = __webpack_require__(68107);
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
    const objections = objectionsTo(lines, survey, decisions.packages);
    const gaps = gapsOf(draft, survey, asked, decisions, objections);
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
            text: (0,config_text/* configText */.Ut)(old, settings),
            action: old === undefined ? 'create' : 'edit',
            purpose: purposes.filter(Boolean).join(' and '),
        },
    ];
}

// EXTERNAL MODULE: ./src/interview/detect/detect.ts + 7 modules
var detect = __webpack_require__(89736);
// EXTERNAL MODULE: ./src/interview/gate/specify-gate.ts + 3 modules
var specify_gate = __webpack_require__(70552);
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
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__(73285);
// EXTERNAL MODULE: ./src/host/git/snapshots.ts
var snapshots = __webpack_require__(86916);
// EXTERNAL MODULE: ./src/plan/locations.ts
var locations = __webpack_require__(76447);
;// CONCATENATED MODULE: ./src/interview/change/brief.ts




/** All that a builder is told. */
function briefText({ plan, companion }, survey) {
    const path = (0,interview_survey/* fromProject */.yt)(survey, plan.path);
    return `${(0,markdown/* blocksOf */.SH)(companion.text.trimEnd(), '## Your task', [
        'Carry out the plan below in the current folder, in one run; nobody can answer questions.',
        `Read ${(0,words/* code */.aY)(survey.config.audit.rulesFile)} first, and change only the plan's Files Expected.`,
        `Leave ${(0,words/* code */.aY)(path)} and the gate's config as they are.`,
        `If another file must change, add this to ${(0,words/* code */.aY)((0,locations/* executionSummaryOf */.mb)(path))}:`,
    ].join('\n'), (0,markdown/* fence */.EU)([deviationText('PATH', 'WHY')]), 'Run the verification command, then say what you built and how to run it.', '## The plan', (0,markdown/* fence */.EU)([plan.text.trimEnd()], 'markdown'))}\n`;
}
function deviationText(path, reason) {
    return `[DEVIATION] Task: T-01\nUnplanned file: ${(0,words/* code */.aY)(path)}\nReason: ${reason}`;
}

// EXTERNAL MODULE: ./src/model/result.ts + 1 modules
var model_result = __webpack_require__(77774);
// EXTERNAL MODULE: ./src/host/git/git.ts
var git = __webpack_require__(32537);
;// CONCATENATED MODULE: ./src/host/git/text-diff.ts




/** A unified diff of two texts. Without git, the whole of one gives way to the other. */
function diffTexts(before, after) {
    return (0,files/* inTemporaryFolder */.PX)((folder) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'before'), before);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'after'), after);
        const args = ['diff', '--no-index', '--no-color', '--no-ext-diff', 'before', 'after'];
        const diff = (0,git/* tryGit */.Ii)(folder, args).output.toString();
        return diff || `@@\n${marked('-', before)}${marked('+', after)}`;
    });
}
function marked(mark, text) {
    return text === '' ? '' : `${text.trimEnd().replace(/^/gm, mark)}\n`;
}

// EXTERNAL MODULE: ./src/commands/execute.ts + 20 modules
var execute = __webpack_require__(55713);
// EXTERNAL MODULE: ./src/commands/set-up/site.ts + 1 modules
var set_up_site = __webpack_require__(97153);
;// CONCATENATED MODULE: ./src/commands/set-up/build.ts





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
    (0,set_up_site/* writeEdits */.Bm)(site, accepted);
    if (accepted.length > 0) {
        dialogue.say('done', accepted.map((edit) => `Wrote ${(0,words/* code */.aY)(named(edit))}`));
    }
    return accepted;
}
/** An ending that leaves the build to be taken up again. */
function unfinished(exitCode, outcome, ...advice) {
    return { exitCode, outcome, advice };
}
const NOTHING_WRITTEN = unfinished(2, 'The build was stopped before any file was written.');
/** Judges all that differs from the commit at which the interview began, by the config on disk. */
async function runGate({ site, dialogue, gate }, plans, mode = 'gate') {
    dialogue.say('info', ['Running the gate']);
    const result = await (0,execute/* execute */.g)({
        ...gate,
        mode,
        cwd: site.folder,
        paths: plans,
        base: site.head,
        configFrom: 'head',
        sensors: [],
        trials: true,
        reaudit: false,
    });
    dialogue.report(result);
    return result;
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./src/host/process/process.ts + 2 modules
var process_process = __webpack_require__(60692);
// EXTERNAL MODULE: ./src/apollo/run/invocation.ts
var run_invocation = __webpack_require__(59323);
;// CONCATENATED MODULE: ./src/apollo/run/builder.ts




/** A person is watching and can press Ctrl-C, so this is only the longest that a timer can wait. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;
const LONGEST_LINE = 10_000;
/** Runs a coding agent in bash, with the user's whole environment, which holds its credentials. */
async function runBuilder(command, { cwd, input, signal, onLine }) {
    const place = { cwd, env: process.env };
    const streams = { stdout: lineReader(onLine), stderr: lineReader(onLine) };
    const invocation = (0,run_invocation/* invocationOf */.Q)(`exec <${(0,words/* shellWord */.r7)(input)}; ${command}`, 'bash', place);
    const exit = await (0,process_process/* runProcess */.R)(invocation, {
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

;// CONCATENATED MODULE: ./src/commands/set-up/run-builder.ts









/** Has the builder work on the user's files. An ending means that there is nothing to judge. */
async function commission(build, job) {
    const { site, dialogue, asksFirst } = build;
    dialogue.say('info', [
        `Running ${(0,words/* code */.aY)(job.command)}${asksFirst ? ' in a scratch worktree' : ''}`,
    ]);
    if (!asksFirst) {
        return failureOf(await run(build, job, site.folder), 'What it changed is still in the working tree.');
    }
    const { exit, end } = await (0,snapshots/* inScratchWorktree */.HF)(site.root, job.start, async (scratch) => ({
        exit: await run(build, job, (0,external_node_path_.join)(scratch, site.survey.directory)),
        end: (0,snapshots/* snapshot */.P9)(scratch),
    }));
    const save = (name, paths) => {
        const file = (0,external_node_path_.join)(site.folder, job.home, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(file, '..'), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, (0,snapshots/* patchBetween */.NV)(site.root, job.start, end, paths));
        return file;
    };
    save('build.patch');
    const rescue = `Its changes were not applied; they are in ${(0,words/* code */.aY)(`${job.home}/build.patch`)}.`;
    const failure = failureOf(exit, rescue);
    if (failure)
        return failure;
    await dialogue.forgetKeys();
    const made = (0,snapshots/* pathsBetween */.L1)(site.root, job.start, end);
    const accepted = [];
    for (const path of made) {
        const diff = (0,snapshots/* diffBetween */.AY)(site.root, job.start, end, path);
        const isWanted = await dialogue.confirmEdit((0,interview_survey/* fromProject */.yt)(site.survey, path), diff);
        if (isWanted === undefined) {
            return unfinished(2, "The review of the builder's edits was stopped.", rescue);
        }
        if (isWanted)
            accepted.push(path);
    }
    if (made.length === 0)
        return undefined;
    if (accepted.length === 0) {
        return unfinished(2, "None of the builder's edits was accepted.", rescue);
    }
    const clash = (0,input_error/* attempt */.CD)(() => (0,snapshots/* applyPatch */.X6)(site.root, save('accepted.patch', accepted)));
    return clash instanceof input_error/* InputError */.dz
        ? unfinished(2, `The builder's edits no longer fit the working tree. ${clash.message}`, rescue)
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
        return unfinished(2, 'The builder was interrupted.', leftovers);
    }
    if (status === 0)
        return undefined;
    return unfinished(1, `The builder failed with exit code ${status}.`, leftovers);
}

;// CONCATENATED MODULE: ./src/commands/set-up/build-change.ts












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
    const inScope = (0,path_pattern/* pathMatcher */.kZ)(spec.paths.map((path) => (0,interview_survey/* inProject */.nO)(survey, path)));
    const terms = [
        spec.plan.path,
        spec.companion.path,
        ...[survey.configPath].filter((path) => !inScope(path)),
    ];
    const approved = new Map(terms.map((path) => [path, read(site, path)]));
    const start = (0,snapshots/* snapshot */.P9)(root);
    const stopped = await commission(build, { command, brief: briefText(spec, survey), home, start });
    restore(build, approved, home);
    if (stopped)
        return stopped;
    const isPaperwork = (0,path_pattern/* pathMatcher */.kZ)([external_node_path_.posix.dirname(spec.plan.path), ...(0,locations/* stateFiles */.d8)(survey.directory)]);
    const made = (0,snapshots/* pathsBetween */.L1)(root, start, (0,snapshots/* snapshot */.P9)(root)).filter((path) => inScope(path) || !isPaperwork(path));
    const earlier = (0,snapshots/* pathsBetween */.L1)(root, head, start).filter((path) => !made.includes(path) && !isPaperwork(path) && !inScope(path));
    if (made.length === 0) {
        return unfinished(1, 'The builder changed no file, so there is nothing to judge.');
    }
    flagEarlierWork(site, spec.plan.path, earlier);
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

;// CONCATENATED MODULE: ./src/commands/set-up/build-gate.ts




async function buildGate(build, spec, { setup }) {
    const { isTaken, configPath } = build.site.survey;
    const written = await makeEdits(build, spec.edits);
    if (!written)
        return NOTHING_WRITTEN;
    const wrote = `Wrote ${(0,words/* plural */.LS)(written.length, 'file')}`;
    if (spec.runsChecks && !isTaken(configPath)) {
        return unfinished(2, `${wrote}, but no config, so the gate did not run.`);
    }
    const result = await runGate(build, [], spec.runsChecks ? 'gate' : 'inspect');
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
            `Run it again at any time with ${(0,words/* code */.aY)((0,specify_gate.localCommand)(spec))}.`,
            written.length > 0 && 'Commit the files, and open a pull request.',
            isGuarded && (0,specify_gate.requireNote)(guard.check),
        ].filter((line) => typeof line === 'string'),
    };
}

;// CONCATENATED MODULE: ./src/commands/set-up/drafts.ts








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
    (0,files/* writeText */.x3)((0,external_node_path_.join)(home, DRAFT_FILE), (0,wording/* jsonText */.s$)(draft));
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

;// CONCATENATED MODULE: ./src/commands/set-up/interview.ts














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
    record(outcome, finished) {
        this.advance({ kind: 'recorded', at: now(), outcome, finished });
    }
}
async function interview(request) {
    const { idea } = request;
    const site = (0,set_up_site/* surveySite */._q)(request);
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
        return unfinished(2, 'Paused. Your answers are saved, and nothing else was written.', resume);
    }
    const asksFirst = approval === 'ask-each';
    sitting.record(`Approved${asksFirst ? ', with each edit to be confirmed' : ''}.`);
    const ending = await build({ site: sitting.site, dialogue, gate, asksFirst });
    sitting.record(ending.outcome, ending.finished);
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
        sitting.record('Sent back for more questions.');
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

/***/ 43052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ readDeviations),
  m: () => (/* binding */ readPlan)
});

// EXTERNAL MODULE: ./src/model/tree.ts
var model_tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/plan/deviations.ts
var deviations = __webpack_require__(6323);
// EXTERNAL MODULE: ./src/plan/formats/pantheon.ts + 8 modules
var pantheon = __webpack_require__(2660);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(98079);
// EXTERNAL MODULE: ./src/plan/markdown/document.ts
var markdown_document = __webpack_require__(1624);
// EXTERNAL MODULE: ./src/plan/markdown/blocks.ts
var markdown_blocks = __webpack_require__(32471);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/plan/markdown/front-matter.ts


function readFrontMatter(path, lines) {
    const start = lines.findIndex((line) => line.trim() !== '');
    if (lines[start]?.trimEnd() !== '---')
        return undefined;
    const end = lines.findIndex((line, index) => index > start && /^(?:---|\.\.\.)\s*$/.test(line));
    const body = lines.slice(start + 1, end);
    const firstKey = body.find((line) => /^[^\s#]/.test(line)) ?? '';
    if (end < 0 || !/^["']?\p{L}[^:*]*:/u.test(firstKey))
        return undefined;
    const source = body.join('\n');
    (0,limits/* enforceLimit */.y)('frontMatter', source.length, { path, line: start + 1 });
    checkNesting(source, { path, line: start + 1 });
    const lineCounter = new dist/* LineCounter */.HN();
    const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter };
    const { contents, errors } = (0,dist/* parseDocument */.Tp)(source, options);
    const lineAt = (offset) => start + 1 + lineCounter.linePos(offset).line;
    return { endLine: end + 1, data: errors.length > 0 ? undefined : toData(contents, lineAt) };
}
/** The YAML library recurses, and an overflow of the stack inside it can end the process. */
function checkNesting(source, place) {
    const parser = new dist/* Parser */.iX();
    for (const lexeme of new dist/* Lexer */.JG().lex(source)) {
        Array.from(parser.next(lexeme));
        (0,limits/* enforceLimit */.y)('nesting', parser.stack.length, place);
    }
}
function toData(node, lineAt) {
    if (!(0,dist/* isScalar */.jn)(node) && !(0,dist/* isSeq */.oP)(node) && !(0,dist/* isMap */.jh)(node))
        return { line: lineAt(0) };
    const line = lineAt(node.range?.[0] ?? 0);
    if ((0,dist/* isScalar */.jn)(node))
        return { line, text: typeof node.value === 'string' ? node.value : '' };
    if ((0,dist/* isSeq */.oP)(node))
        return { line, items: node.items.map((item) => toData(item, lineAt)) };
    const entries = node.items.map((pair) => {
        const key = toData(pair.key, lineAt);
        return [key.text ?? '', { ...toData(pair.value, lineAt), line: key.line }];
    });
    return { line, entries };
}

// EXTERNAL MODULE: ./node_modules/remark-parse/lib/index.js + 53 modules
var lib = __webpack_require__(31242);
// EXTERNAL MODULE: ./node_modules/unified/lib/index.js + 8 modules
var unified_lib = __webpack_require__(39337);
;// CONCATENATED MODULE: ./src/plan/markdown/parse.ts


/** Inline syntax is slow to parse and would turn `__tests__` into emphasis. */
const INLINE_CONSTRUCTS = [
    'attention',
    'autolink',
    'characterEscape',
    'characterReference',
    'codeText',
    'hardBreakEscape',
    'htmlText',
    'labelEnd',
    'labelStartImage',
    'labelStartLink',
];
/** These would hide fields that are merely indented, or that stand in a `<details>`. */
const HIDING_CONSTRUCTS = ['codeIndented', 'definition', 'htmlFlow'];
const CHECKBOX = /^\[([ xX~/>!?✓✔✅-])\](\\?\*(?!\*))?(?:\s+|$|(?=\d|T\d|\*\*))/;
const LAYOUT_TAG = /^<\/?(?:details|div|section|br|p)\b[^<>]*>$/i;
// remark without its serialiser, which would only add to the start-up time.
const parser = (0,unified_lib/* unified */.l)()
    .use(lib/* default */.A)
    .data('micromarkExtensions', [
    { disable: { null: [...INLINE_CONSTRUCTS, ...HIDING_CONSTRUCTS] } },
])
    .freeze();
/** Has remark find the blocks of a chunk, and takes their text from the source. */
function parseChunk(chunk) {
    return blocksOf(parser.parse(chunk.lines.join('\n')), chunk, { quotes: 0 });
}
function blocksOf(node, source, { quotes, marker }) {
    const start = node.position?.start ?? { line: 1, column: 1 };
    const line = source.line + start.line - 1;
    const indent = columnOf(source.lines[start.line - 1] ?? '', start.column, quotes);
    if (node.type === 'thematicBreak')
        return [{ kind: 'break', line }];
    if (node.type === 'code') {
        const language = node.lang?.toLowerCase();
        const end = node.position?.end.line ?? 0;
        const closed = end > start.line && /^[\s>]*(?:```|~~~)[`~]*\s*$/.test(source.lines[end - 1] ?? '');
        return [{ kind: 'code', language, text: node.value, line: line + 1, indent, closed }];
    }
    if (node.type === 'heading' || node.type === 'paragraph') {
        const text = textOf(node, source, quotes);
        // Several lines above a `---` are a paragraph above a rule, whatever Markdown makes of them.
        if (node.type === 'heading' && !text.includes('\n')) {
            return [{ kind: 'heading', level: node.depth, text, line }];
        }
        return text.trim() ? [toParagraph(text, line, marker ?? indent, marker !== undefined)] : [];
    }
    if (!('children' in node))
        return [];
    return node.children.flatMap((child, index) => blocksOf(child, source, {
        quotes: quotes + (node.type === 'blockquote' ? 1 : 0),
        marker: node.type === 'listItem' && index === 0 ? indent : undefined,
    }));
}
/** Where a node's first mark stands, with a tab as four columns and a quote's mark as none. */
function columnOf(text, column, quotes) {
    const mark = column - 1 + Math.max(0, text.slice(column - 1).search(/\S/));
    return Math.max(0, text.slice(0, mark).replaceAll('\t', '    ').length - 2 * quotes);
}
function textOf({ children }, { lines }, quotes) {
    const start = children[0]?.position?.start;
    const end = children.at(-1)?.position?.end;
    if (!start || !end)
        return '';
    const own = lines.slice(start.line - 1, end.line);
    return own
        .map((line, index) => {
        const cut = line.slice(index === 0 ? start.column - 1 : 0, index === own.length - 1 ? end.column - 1 : undefined);
        const text = (quotes > 0 ? cut.replace(/^[\s>]+/, '') : cut).trim();
        return LAYOUT_TAG.test(text) ? '' : text;
    })
        .join('\n');
}
function toParagraph(source, line, indent, bullet) {
    const box = bullet ? CHECKBOX.exec(source) : null;
    const text = source.slice(box?.[0].replace(/\n.*/s, '').length);
    const checkbox = box?.[1]?.replace(/[X✓✔✅]/, 'x');
    return {
        kind: 'paragraph',
        text,
        line,
        indent,
        bullet,
        checkbox,
        ...(box?.[2] && { starred: true }),
    };
}

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/plan/markdown/inline.ts
var inline = __webpack_require__(85628);
;// CONCATENATED MODULE: ./src/plan/markdown/prepare.ts



/** remark is superlinear, so it is given about this many lines at a time. */
const CHUNK_LINES = 60;
const MARKER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$))/y;
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;
const RULE = /^ *([-*_])(?: *\1){2,} *$/;
/** Checks the nesting, blanks HTML comments, and cuts the lines into chunks outside fences. */
function prepare(path, source, firstLine) {
    const lines = [...source];
    const starts = [0];
    const checkNesting = nestingGuard(path);
    const lastCommentEnd = lines.findLastIndex((line) => line.includes('-->'));
    let fence;
    let inList = false;
    for (let index = 0; index < lines.length; index++) {
        if (fence?.contained && /^[^\s>]/.test(lines[index] ?? ''))
            fence = undefined;
        if (fence) {
            checkNesting(lines[index] ?? '', firstLine + index, true);
            if (closes(fence, lines[index] ?? ''))
                fence = undefined;
            continue;
        }
        if (index <= lastCommentEnd)
            blankComments(lines, index);
        const line = lines[index] ?? '';
        refuseConflict(path, line, firstLine + index);
        const content = checkNesting(line, firstLine + index, false);
        if (content.length < line.trimStart().length)
            inList = true;
        else if (/^\S/.test(line))
            inList = false;
        const marker = FENCE.exec(content)?.[0];
        if (marker)
            fence = { marker, contained: inList };
        // A fence needs the item that holds it, and an underline needs its heading.
        const mayStart = !marker && !/^\s*[-=]+\s*$/.test(line);
        const length = index - (starts.at(-1) ?? 0);
        const wanted = length >= CHUNK_LINES * (/^\S/.test(line) ? 1 : 3);
        if (wanted && mayStart)
            starts.push(index);
    }
    return starts.map((start, index) => ({
        lines: lines.slice(start, starts[index + 1]),
        line: firstLine + start,
    }));
}
function closes({ marker }, line) {
    const content = line.replace(/^[\s>]+/, '').trimEnd();
    return content.startsWith(marker) && /^(?:`+|~+)$/.test(content);
}
/** Removes the comments that open on a line, keeping every other line where it is. */
function blankComments(lines, index) {
    const line = lines[index] ?? '';
    if (!line.includes('<!--'))
        return;
    const masked = (0,inline/* maskCode */.Q5)(line);
    let kept = '';
    let from = 0;
    for (let open = masked.indexOf('<!--'); open >= 0; open = masked.indexOf('<!--', from)) {
        const close = line.indexOf('-->', open + 2);
        // In the middle of a sentence, an opening that its line does not close is ordinary text.
        if (close < 0 && !/^[\s>*+-]*$/.test(kept + line.slice(from, open))) {
            if (!closesInParagraph(lines, index + 1))
                break;
        }
        kept += line.slice(from, open);
        from = close < 0 ? line.length : close + 3;
        if (close < 0)
            blankToCommentEnd(lines, index + 1);
    }
    lines[index] = kept + line.slice(from);
}
function closesInParagraph(lines, from) {
    const stop = lines.slice(from, from + 20).find((line) => !line.trim() || line.includes('-->'));
    return stop?.includes('-->') ?? false;
}
function blankToCommentEnd(lines, from) {
    let end = from;
    while (end < lines.length && !lines[end]?.includes('-->'))
        end++;
    const last = lines[end];
    if (last === undefined)
        return;
    lines.fill('', from, end);
    lines[end] = last.slice(last.indexOf('-->') + 3);
}
function refuseConflict(path, text, line) {
    if (!/^<{7}(?: |$)/.test(text))
        return;
    throw new input_error/* InputError */.dz('The file holds merge conflict markers, so it says two things at once.', {
        path,
        line,
        fix: 'Resolve the conflict, and remove the markers.',
    });
}
/** Follows lists and quotes from line to line; gives each line without its markers. */
function nestingGuard(path) {
    const open = [];
    let markers = 0;
    return (text, line, fenced) => {
        let end = 0;
        if (fenced) {
            // The parser walks the containers around a fence again on each of its lines.
            markers += Math.max(0, open.length - 2);
        }
        else if (text.length < 200 && RULE.test(text)) {
            return text.trimStart();
        }
        else {
            if (/^\S/.test(text))
                open.length = 0;
            for (MARKER.lastIndex = 0; MARKER.test(text); markers++) {
                end = MARKER.lastIndex;
                while ((open.at(-1) ?? 0) >= end)
                    open.pop();
                (0,limits/* enforceLimit */.y)('nesting', open.push(end), { path, line });
            }
        }
        (0,limits/* enforceLimit */.y)('markers', markers, { path, line });
        return text.slice(end).trimStart();
    };
}

;// CONCATENATED MODULE: ./src/plan/markdown/tables.ts

/**
 * Splits the tables out of a paragraph. Unlike GitHub, it keeps a pipe between backticks in its
 * cell, since cutting `a || true` short would change the command.
 */
function withTables(paragraph) {
    const lines = paragraph.text.split('\n');
    const header = lines.findIndex((_, index) => isDelimiter(lines[index + 1] ?? ''));
    if (header < 0)
        return [paragraph];
    const columns = cellsOf(lines[header] ?? '');
    const pipeless = lines.findIndex((line, index) => index > header && !line.includes('|'));
    const end = pipeless < 0 ? lines.length : pipeless;
    const before = lines.slice(0, header).join('\n');
    const after = lines.slice(end).join('\n');
    const first = paragraph.line + header;
    const rows = lines.slice(header + 2, end).map((text, row) => ({
        kind: 'row',
        cells: cellsOf(text),
        line: first + 2 + row,
        columns,
    }));
    return [
        ...(before ? [{ ...paragraph, text: before }] : []),
        { kind: 'row', cells: columns, line: first },
        ...rows,
        ...(after ? [{ ...paragraph, text: after, line: paragraph.line + end, bullet: false }] : []),
    ];
}
function isDelimiter(line) {
    return /^[|:\s-]+$/.test(line) && line.includes('|') && line.includes('-');
}
function cellsOf(row) {
    const cells = [];
    let from = 0;
    for (const { index } of (0,inline/* maskCode */.Q5)(row).matchAll(/(?<!\\)\|/g)) {
        if (index > 0)
            cells.push(row.slice(from, index));
        from = index + 1;
    }
    if (from < row.length)
        cells.push(row.slice(from));
    return cells.map((cell) => cell.replaceAll('\\|', '|').trim());
}

;// CONCATENATED MODULE: ./src/plan/markdown/source.ts






/** Throws an InputError past a limit. */
function readSource(path, text) {
    (0,limits/* enforceLimit */.y)('bytes', Buffer.byteLength(text), { path });
    const lines = withPlainSpaces(text).split(/\r\n?|\n/);
    (0,limits/* enforceLimit */.y)('lines', lines.length, { path });
    const frontMatter = readFrontMatter(path, lines);
    // Front matter that is no valid YAML stays in the body, where its lines still read as labels.
    if (frontMatter?.data)
        lines.fill('', 0, frontMatter.endLine);
    const parse = (part, firstLine = 1) => rejoined(prepare(path, part, firstLine).map(parseChunk)).flatMap((block) => block.kind === 'paragraph' ? withTables(block) : [block]);
    return { path, frontMatter: frontMatter?.data, lines, parse, open: readSource };
}
/** Text pasted from a chat or a word processor brings spaces and bullets of its own. */
function withPlainSpaces(text) {
    return text
        .replace(/[\u00a0\u202f]/g, ' ')
        .replace(/[\u200b\ufeff]/g, '')
        .replace(/^([ \t]*)[•◦▪][ \t]/gm, '$1- ');
}
/** Mends the paragraphs that a cut between two chunks fell in. */
function rejoined(chunks) {
    const blocks = [];
    let lastLine = 0;
    for (const chunk of chunks) {
        const [previous, first, last] = [blocks.at(-1), chunk[0], chunk.at(-1)];
        const continues = first?.kind === 'paragraph' && !first.bullet && first.line === lastLine + 1;
        lastLine = last ? (0,markdown_blocks/* lastLineOf */.S)(last) : lastLine;
        if (continues && previous?.kind === 'paragraph') {
            previous.text += `\n${first.text}`;
            chunk.shift();
        }
        for (const block of chunk)
            blocks.push(block);
    }
    return blocks;
}

// EXTERNAL MODULE: ./src/plan/recognise.ts + 1 modules
var recognise = __webpack_require__(52791);
;// CONCATENATED MODULE: ./src/plan/read-plan.ts







/** Undefined when the file is no plan; throws an InputError when it is ambiguous or past a limit. */
function readPlan(path, text, tree = (0,model_tree/* treeOf */.g)(new Map())) {
    const seen = (0,recognise/* recognise */.G)(path, text);
    const native = (byName) => (0,pantheon/* mayBeNative */._E)(path, text) ? (0,pantheon/* readNative */.AE)((0,markdown_document/* documentOf */.lM)(readSource(path, text)), byName) : undefined;
    const foreign = () => {
        const plan = seen?.format.read(readSource(path, text), tree);
        return seen && plan?.tasks.length ? { ...plan, format: seen.format.name } : undefined;
    };
    // The native format has the last word too, since it claims any PLAN.md that is left.
    const plan = (seen?.certain === false ? native(false) : undefined) ?? foreign() ?? native(true);
    if (plan)
        (0,limits/* enforcePathLimits */.u)(plan);
    return plan;
}
/** The `[DEVIATION]` entries of an execution summary. */
function readDeviations(path, text) {
    return /DEVIATION|DESVIO/i.test(text) ? (0,deviations/* deviationsOf */.Y)((0,markdown_document/* documentOf */.lM)(readSource(path, text))) : [];
}


/***/ })

};
