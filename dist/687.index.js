export const id = 687;
export const ids = [687];
export const modules = {

/***/ 22687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/words.ts
var model_words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/interview/config-text.ts
var config_text = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/interview/detect/detect.ts + 7 modules
var detect = __webpack_require__(89736);
// EXTERNAL MODULE: ./src/interview/draft.ts
var interview_draft = __webpack_require__(6408);
// EXTERNAL MODULE: ./src/interview/survey.ts
var interview_survey = __webpack_require__(78277);
// EXTERNAL MODULE: ./src/interview/gate/last-job-part.ts + 1 modules
var last_job_part = __webpack_require__(16631);
// EXTERNAL MODULE: ./src/interview/gate/polls.ts
var polls = __webpack_require__(57005);
// EXTERNAL MODULE: ./src/interview/gate/specify-gate.ts + 3 modules
var specify_gate = __webpack_require__(70552);
;// CONCATENATED MODULE: ./src/interview/gate/defaults.ts









const DEFAULTS = {
    'config-file': 'keep',
    'workflow-file': 'keep',
    plans: 'none',
    workflow: 'block',
    setup: 'nothing',
};
/** The gate that `init` writes: new files, and a last job in a workflow that is there. */
function defaultGate(survey, { team, workflow }) {
    const detection = (0,detect/* detect */.o)(survey);
    const path = (0,interview_survey/* fromProject */.yt)(survey, survey.configPath);
    const hasConfig = survey.texts.has(survey.configPath);
    const given = {
        ...DEFAULTS,
        [polls.CI_TOPIC]: workflow ?? 'last-job',
        ...(!hasConfig && team && { team }),
    };
    const answers = Object.entries(given).map(([topic, value]) => ({
        topic,
        question: topic,
        value,
        label: value,
    }));
    const draft = { ...(0,interview_draft/* newDraft */.cr)(null, ''), answers };
    const host = (0,last_job_part/* hostOf */.w4)(survey, detection);
    const isLast = (0,last_job_part/* isLastJob */.mM)(draft, host, detection);
    if (workflow === 'last-job' && !isLast) {
        throw new input_error/* InputError */.dz('No workflow here can take the gate as its last job.', {
            fix: 'It must check each `pull_request`, not run the gate yet, and be called by no other workflow. Else drop `--workflow`.',
        });
    }
    if (!isLast)
        requireChecks(survey, detection);
    const spec = (0,specify_gate.specifyGate)(draft, survey, detection);
    const isMade = (edit) => edit.action === 'create' || edit.path === host?.path;
    const untouched = spec.edits.filter((edit) => !isMade(edit));
    const lacksSetup = spec.runsChecks && detection.labels.length === 0 && spec.edits.length > 0;
    const isIgnored = hasConfig && team && (team === 'no-person') !== survey.config.review.required;
    return {
        ...spec,
        edits: spec.edits.filter(isMade),
        kept: [...spec.kept, ...untouched.map((edit) => edit.path)],
        notes: [
            ...spec.notes,
            ...untouched.map((edit) => `${(0,model_words/* code */.aY)((0,interview_survey/* fromProject */.yt)(survey, edit.path))} needs an edit that ${edit.purpose}.`),
            ...(isIgnored
                ? [`${(0,model_words/* code */.aY)(path)} is kept, so set \`review.required\` to ${team === 'no-person'} there.`]
                : []),
            ...(lacksSetup
                ? ['No toolchain was recognised, so add to the workflow whatever the sensors need.']
                : []),
        ],
    };
}
function requireChecks(survey, { checks, remarks }) {
    const path = (0,interview_survey/* fromProject */.yt)(survey, survey.configPath);
    const hasConfig = survey.texts.has(survey.configPath);
    if (hasConfig && (0,config_text/* enabledSensors */.XR)(survey).length === 0) {
        throw new input_error/* InputError */.dz('The config has no enabled sensor, and `init` does not change it.', {
            path,
            fix: 'Add a sensor to it, or let `pantheon-gate interview` add the checks that it finds.',
        });
    }
    if (!hasConfig && checks.length === 0) {
        const looked = 'No check was found in package.json scripts, a Python project, go.mod, Cargo.toml, a Makefile or a workflow, so nothing was written.';
        throw new input_error/* InputError */.dz([looked, ...remarks].join(' '), {
            fix: `Add a test or lint script and run this again, or write ${(0,model_words/* code */.aY)('{ "sensors": { "test": "COMMAND" } }')} to ${(0,model_words/* code */.aY)(path)} first.`,
        });
    }
}

// EXTERNAL MODULE: ./src/interview/gate/part.ts
var gate_part = __webpack_require__(51574);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/host/encoding.ts
var encoding = __webpack_require__(49237);
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__(73285);
// EXTERNAL MODULE: ./src/host/git/git.ts
var git = __webpack_require__(32537);
// EXTERNAL MODULE: ./src/host/process/programs.ts
var programs = __webpack_require__(82099);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/model/hook.ts
var model_hook = __webpack_require__(82070);
// EXTERNAL MODULE: ./src/project/data.ts
var data = __webpack_require__(36413);
// EXTERNAL MODULE: ./src/interview/gate/workflow-text.ts
var workflow_text = __webpack_require__(37076);
;// CONCATENATED MODULE: ./src/interview/hooks/launcher.ts
// How a committed hook finds the gate on any teammate's machine, or says what to install.




const LAUNCHER = '.pantheon/hook.sh';
/** The git setting in which `init` notes its own script, for a gate that is on no PATH. */
const SCRIPT_SETTING = 'pantheon-gate.script';
const FIND_GATE = `pantheon_gate() {
  if [ -x node_modules/.bin/pantheon-gate ]; then
    node_modules/.bin/pantheon-gate "$@"
  elif command -v pantheon-gate >/dev/null; then
    pantheon-gate "$@"
  elif [ -f "$(git config ${SCRIPT_SETTING})" ]; then
    node "$(git config ${SCRIPT_SETTING})" "$@"
  else
    return 127
  fi
}`;
function howToInstall({ action = workflow_text/* PLACEHOLDER_ACTION */.pW }) {
    const [, home = '', ref = ''] = /^([\w-]+\/[\w.-]+).*@(.+)$/.exec(action.startsWith('.') ? workflow_text/* PLACEHOLDER_ACTION */.pW : action) ?? [];
    return `Pantheon Gate could not start, so nothing was judged. Install Node 20 or later, then run: npm install --global github:${home}#${ref}`;
}
function launcherText(survey) {
    return `# Starts Pantheon Gate for a coding agent's hook, from the repository's root.
${FIND_GATE}

pantheon_gate -C . "$@" && exit 0

# Whatever went wrong, the agent may stop. Cursor shows only the errors of a hook that fails.
message='${howToInstall(survey)}'
echo "$message" >&2
[ "$2" != cursor ] || exit 1
echo "{\\"systemMessage\\": \\"$message\\"}"
`;
}
/** Git runs an alias from the repository's root, in its own shell, on Windows too. */
function agentCommand(agent, survey) {
    return `git -c "alias.pantheon-gate=!bash ${LAUNCHER}" pantheon-gate ${argumentsFor(agent, survey)}`;
}
function argumentsFor(hook, survey) {
    const config = (0,interview_survey/* fromProject */.yt)(survey, survey.configPath);
    const words = [
        ...(survey.directory === '.' ? [] : ['-C', survey.directory]),
        ...(workflow_text/* USUAL_CONFIGS */.Tx.includes(config) ? [] : ['--config', config]),
    ];
    return ['hook', hook, ...words.map(model_words/* shellWord */.r7)].join(' ');
}
/** Whether one of these lines runs the hook for this project, and not for another of the repository. */
function isInstalledIn(text, hook, { directory }) {
    const isOwn = (line) => directory === '.'
        ? !/ -C (?!\.(\s|$))/.test(line)
        : line
            .split(` -C ${(0,model_words/* shellWord */.r7)(directory)}`)
            .some((rest, at) => at > 0 && !/^[\w./-]/.test(rest));
    return text.split('\n').some((line) => (0,model_hook/* runsHook */._C)(line, hook) && isOwn(line));
}

;// CONCATENATED MODULE: ./src/interview/hooks/agent-settings.ts







/** The tools' own limits are too short for a test suite, and a hook that is cut off judges nothing. */
const TIMEOUT_SECONDS = 1800;
/** The agent's settings with the gate among its stop hooks, and all else as it was. */
function agentSettings(agent, survey, old) {
    const event = agent === 'cursor' ? 'stop' : 'Stop';
    const text = old?.trim() ? old : undefined;
    const settings = readSettings(model_hook/* AGENT_SETTINGS */.mb[agent], text ?? '{}', event);
    const commands = (0,data/* entriesOf */.Mc)((0,data.at)(settings, 'hooks', event))
        .flatMap(([, entry]) => [entry, ...(0,data/* entriesOf */.Mc)((0,data.at)(entry, 'hooks')).map(([, hook]) => hook)])
        .map((hook) => (0,data/* textOf */.b6)((0,data.at)(hook, 'command')));
    if (text && isInstalledIn(commands.join('\n'), agent, survey))
        return text;
    const hook = { command: agentCommand(agent, survey), timeout: TIMEOUT_SECONDS };
    const last = ['hooks', event, -1];
    if (agent !== 'cursor') {
        return (0,config_text/* configText */.Ut)(text, [[last, { hooks: [{ type: 'command', ...hook }] }]]);
    }
    const version = (0,data.at)(settings, 'version') === undefined ? [[['version'], 1]] : [];
    // Cursor would stop listening after five replies in a conversation; the gate has its own limit.
    return (0,config_text/* configText */.Ut)(text, [...version, [last, { ...hook, loop_limit: null }]]);
}
function readSettings(path, text, event) {
    const errors = [];
    const settings = (0,main.parse)(text, errors, { allowTrailingComma: true });
    const refuse = (why, line) => {
        throw new input_error/* InputError */.dz(`No hook can be added: ${why}. Nothing was written.`, {
            path,
            line,
            fix: 'Mend the file, and run this again.',
        });
    };
    if (errors[0])
        refuse('the file is not JSON', text.slice(0, errors[0].offset).split('\n').length);
    const isObject = (value) => value instanceof Object && !Array.isArray(value);
    const [hooks, list] = [(0,data.at)(settings, 'hooks'), (0,data.at)(settings, 'hooks', event)];
    if (!isObject(settings))
        refuse('the file does not hold an object');
    if (hooks !== undefined && !isObject(hooks))
        refuse('`hooks` is not an object');
    if (list !== undefined && !Array.isArray(list))
        refuse(`${(0,model_words/* code */.aY)(`hooks.${event}`)} is not a list`);
    return settings;
}

;// CONCATENATED MODULE: ./src/interview/hooks/pre-push-script.ts

const SHELL_LINE = /^#!.*\b(sh|bash|dash|ksh|zsh)\b/;
/** The first line, and the one with which husky 8 runs the whole script anew. */
const PREAMBLE = /^(?:[^]*?\/husky\.sh["']?[ \t]*(?:\n|$)|#!.*\n?)/;
const KEPT_SUFFIX = '.kept';
/** Git gives a script that names no interpreter to the shell. */
function isShellScript(text) {
    return text.startsWith('#!') ? SHELL_LINE.test(text) : !text.includes('\0');
}
/** A script with the gate ahead of its own lines, which may use up the input or end early. */
function prePushScript(survey, old = '#!/bin/sh\n') {
    const [preamble = ''] = PREAMBLE.exec(old) ?? [];
    const block = `# Pantheon Gate judges the commits that are being pushed.
${FIND_GATE}
pantheon_refs=$(cat)
printf '%s\\n' "$pantheon_refs" | pantheon_gate ${argumentsFor('pre-push', survey)} || {
  [ $? = 127 ] || exit 1
  echo '${howToInstall(survey)}' >&2
}
# What follows reads the same input.
[ -z "$pantheon_refs" ] || exec <<END
$pantheon_refs
END
`;
    return `${preamble.replace(/(?<=[^\n])$/, '\n')}${block}${old.slice(preamble.length)}`;
}
/** For a hook that is no shell script, and so moves aside. */
const HAND_OVER = `#!/bin/sh
[ ! -x "$0${KEPT_SUFFIX}" ] || exec "$0${KEPT_SUFFIX}" "$@"
`;

// EXTERNAL MODULE: ./src/commands/set-up/site.ts + 1 modules
var set_up_site = __webpack_require__(97153);
;// CONCATENATED MODULE: ./src/commands/set-up/hooks.ts














const SUMMARIES = {
    claude: 'Claude Code runs the gate before it stops.',
    codex: 'Codex runs the gate before it stops, once you have trusted the hook with `/hooks`.',
    cursor: 'Cursor runs the gate before it stops.',
    'pre-push': 'Git runs the gate before a push.',
};
const HUSKY_HOOK = '.husky/pre-push';
const MANAGER = /\b(lefthook|simple-git-hooks|overcommit|pre-commit(?=\.com))\b/i;
const READS_OWN_NAME = /basename.*(\$\{?0|argv\[0\]|\$PROGRAM_NAME|__file__)|\$\{0##/i;
/** `script` is the gate's own, by which this clone's hooks find it when it is on no PATH. */
function planHooks(site, hooks, script) {
    const { root, survey } = site;
    if (!(0,git/* askGit */.gG)(root, ['rev-parse', '--git-dir'])) {
        throw new input_error/* InputError */.dz('Hooks need a git repository, and there is none here.', {
            fix: 'Run `git init` first, or drop `--hooks`.',
        });
    }
    const agents = hooks.filter((hook) => hook !== 'pre-push');
    const { movesAside, ...prePush } = hooks.includes('pre-push') ? prePushPart(site) : {};
    const launcher = survey.isTaken(LAUNCHER)
        ? { kept: [LAUNCHER] }
        : { edits: [editOf(LAUNCHER, undefined, launcherText(survey))] };
    const part = (0,gate_part/* joined */.oR)({ summary: hooks.map((hook) => SUMMARIES[hook]) }, agents.length > 0 ? launcher : {}, ...agents.map((agent) => agentPart(site, agent)), prePush);
    return {
        ...part,
        install() {
            const hook = prePush.edits?.[0] && (0,external_node_path_.join)(root, prePush.edits[0].path);
            if (hook && movesAside)
                (0,external_node_fs_.renameSync)(hook, hook + KEPT_SUFFIX);
            for (const edit of part.edits)
                (0,set_up_site/* writeFile */._h)(root, edit);
            if (hook)
                (0,external_node_fs_.chmodSync)(hook, (0,external_node_fs_.statSync)(hook).mode | 0o111);
            (0,git/* git */.$Y)(root, ['config', '--local', SCRIPT_SETTING, script]);
        },
    };
}
function editOf(path, old, text) {
    return { path, text, action: old === undefined ? 'create' : 'edit', purpose: 'a hook' };
}
function agentPart({ root, survey }, agent) {
    const path = model_hook/* AGENT_SETTINGS */.mb[agent];
    const old = (0,files/* readText */.yR)((0,external_node_path_.join)(root, path), path);
    const text = agentSettings(agent, survey, old);
    return text === old ? { kept: [path] } : { edits: [editOf(path, old, text)] };
}
function prePushPart(site) {
    const { root, survey } = site;
    const path = prePushPath(site);
    const file = (0,external_node_path_.join)(root, path);
    const bytes = (0,files/* readBytes */.io)(file, path);
    const old = bytes && (0,encoding/* decodeText */.g)(bytes);
    if (old !== undefined && isInstalledIn(old, 'pre-push', survey))
        return { kept: [path] };
    const manager = MANAGER.exec(old ?? '')?.[0];
    const notes = [
        manager &&
            `${(0,model_words/* code */.aY)(manager)} wrote ${(0,model_words/* code */.aY)(path)} and may write it anew. Add ${gateCommand(site)} to its own config, with git's input.`,
        path === HUSKY_HOOK &&
            !(0,git/* askGit */.gG)(root, ['config', 'core.hooksPath']) &&
            `Git runs ${(0,model_words/* code */.aY)(path)} once husky is installed in this clone.`,
    ].filter((note) => typeof note === 'string');
    if (!survey.isTaken(path)) {
        return { notes, edits: [editOf(path, undefined, prePushScript(survey))] };
    }
    // A link may lead to a script that other hooks share, and one that git does not run stays off.
    const isOwn = (0,external_node_fs_.lstatSync)(file).isFile() && (path === HUSKY_HOOK || (0,programs/* isExecutable */.TV)(file));
    if (isOwn && old !== undefined && isShellScript(old)) {
        return { notes, edits: [editOf(path, old, prePushScript(survey, old))] };
    }
    if (survey.isTaken(path + KEPT_SUFFIX) || READS_OWN_NAME.test(old ?? '')) {
        throw new input_error/* InputError */.dz('The hook can be neither edited nor moved aside. Nothing was written.', {
            path,
            fix: `Have it run ${gateCommand(site)} with git's input, and drop \`pre-push\` from \`--hooks\`.`,
        });
    }
    return {
        movesAside: true,
        edits: [editOf(path, undefined, prePushScript(survey, HAND_OVER))],
        notes: [...notes, `The earlier hook is now ${(0,model_words/* code */.aY)(path + KEPT_SUFFIX)}, and runs as before.`],
    };
}
function prePushPath(site) {
    const { root, survey } = site;
    const [hooks = '', common = ''] = (0,git/* git */.$Y)(root, [
        'rev-parse',
        '--git-path',
        'hooks',
        '--git-common-dir',
    ])
        .toString()
        .split('\n')
        .map((folder) => (0,external_node_path_.resolve)(root, folder));
    const path = (0,files/* relativePath */.iZ)(root, (0,external_node_path_.join)(hooks, 'pre-push'));
    const isDefault = hooks === (0,external_node_path_.join)(common, 'hooks');
    // Husky writes `_/` anew at each install, and then turns git away from the default folder.
    if (isDefault && survey.files.some((file) => file.startsWith('.husky/')))
        return HUSKY_HOOK;
    if (isDefault || !path.startsWith('../'))
        return path.replace(/\/_(?=\/pre-push$)/, '');
    throw new input_error/* InputError */.dz(`\`core.hooksPath\` is ${(0,model_words/* code */.aY)(hooks)}, which other repositories may share. Nothing was written.`, {
        fix: `Have its \`pre-push\` run ${gateCommand(site)}, or give this repository a folder of its own.`,
    });
}
function gateCommand({ survey }) {
    return (0,model_words/* code */.aY)(`pantheon-gate ${argumentsFor('pre-push', survey)}`);
}

;// CONCATENATED MODULE: ./src/commands/set-up/init.ts









const ONLY_RULES = 'With no sensor in a config, the hooks judge plans and the diff, and run no test.';
async function init(request) {
    const site = (0,set_up_site/* surveySite */._q)(request);
    const { survey } = site;
    // What cannot be set up is refused before any question. Hooks are of use without a workflow.
    const hooks = request.hooks.length > 0 ? planHooks(site, request.hooks, request.script) : undefined;
    const unasked = (0,input_error/* attempt */.CD)(() => defaultGate(survey, request));
    if (unasked instanceof input_error/* InputError */.dz && (!hooks || request.workflow))
        throw unasked;
    const gate = unasked instanceof input_error/* InputError */.dz ? undefined : await settle(unasked, survey, request);
    (0,set_up_site/* writeEdits */.Bm)(site, gate?.edits ?? []);
    hooks?.install();
    const { edits, kept, summary, notes } = (0,gate_part/* joined */.oR)(gate ?? {}, hooks ?? {}, {
        notes: hooks && !gate?.runsChecks ? [ONLY_RULES] : [],
    });
    return {
        written: edits.map(({ path }) => (0,interview_survey/* fromProject */.yt)(survey, path)),
        kept: kept.map((path) => (0,interview_survey/* fromProject */.yt)(survey, path)),
        summary,
        requiredCheck: gate?.guard?.check ?? null,
        command: (0,specify_gate.localCommand)(gate),
        notes,
    };
}
/** Asks what no flag has answered, where the answer changes what is written. */
async function settle(unasked, survey, { ask, team, workflow }) {
    if (!ask || unasked.edits.length === 0)
        return unasked;
    const ciPoll = unasked.polls.find(({ topic }) => topic === polls.CI_TOPIC);
    const hasConfig = survey.texts.has(survey.configPath);
    return defaultGate(survey, {
        workflow: workflow ?? (ciPoll && (await pick(ask, ciPoll, polls.WORKFLOW_KINDS, '--workflow'))),
        team: team ?? (hasConfig ? undefined : await pick(ask, polls.TEAM_POLL, polls.TEAMS, '--team')),
    });
}
async function pick(ask, poll, choices, flag) {
    const options = poll.options.filter(({ value }) => choices.some((choice) => choice === value));
    const picked = await ask(poll.question, options);
    const choice = choices.find((each) => each === picked?.value);
    if (choice)
        return choice;
    throw new input_error/* InputError */.dz('The question was left open, so nothing was written.', {
        fix: `Run it again, or answer with ${choices.map((each) => (0,model_words/* code */.aY)(`${flag} ${each}`)).join(' or ')}.`,
    });
}


/***/ })

};
