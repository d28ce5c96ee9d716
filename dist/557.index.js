export const id = 557;
export const ids = [557];
export const modules = {

/***/ 8557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
var specify_gate = __webpack_require__(1502);
;// CONCATENATED MODULE: ./src/interview/gate/defaults.ts







const DEFAULTS = {
    'config-file': 'keep',
    'workflow-file': 'keep',
    plans: 'none',
    workflow: 'block',
    setup: 'nothing',
};
/** The gate that `init` writes: what was detected, and only in files that are not there yet. */
function defaultGate(survey, team) {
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
    const answers = Object.entries({ ...DEFAULTS, ...(!hasConfig && team && { team }) }).map(([topic, value]) => ({
        topic,
        question: topic,
        value,
        label: value,
    }));
    const spec = (0,specify_gate.specifyGate)({ ...(0,draft/* newDraft */.cr)(null, ''), answers }, survey, detection);
    const untouched = spec.edits.filter(({ action }) => action !== 'create');
    const lacksSetup = detection.labels.length === 0 && spec.edits.length > 0;
    const isIgnored = hasConfig && team && (team === 'no-person') !== survey.config.review.required;
    return {
        ...spec,
        edits: spec.edits.filter(({ action }) => action === 'create'),
        kept: [...spec.kept, ...untouched.map((edit) => edit.path)],
        notes: [
            ...spec.notes,
            ...untouched.map((edit) => `${(0,words/* code */.aY)((0,interview_survey/* fromProject */.yt)(survey, edit.path))} needs an edit that ${edit.purpose}.`),
            ...(isIgnored
                ? [`${(0,words/* code */.aY)(path)} is kept, so set \`review.required\` to ${team === 'no-person'} there.`]
                : []),
            ...(lacksSetup
                ? ['No toolchain was recognised, so add to the workflow whatever the sensors need.']
                : []),
        ],
    };
}

// EXTERNAL MODULE: ./src/interview/gate/polls.ts
var polls = __webpack_require__(7005);
// EXTERNAL MODULE: ./src/commands/set-up/site.ts
var set_up_site = __webpack_require__(1938);
;// CONCATENATED MODULE: ./src/commands/set-up/init.ts





async function init(request) {
    const site = (0,set_up_site/* surveySite */._)(request);
    const { survey } = site;
    // What cannot be set up is refused before any question.
    const unasked = defaultGate(survey, request.team);
    const writesConfig = unasked.edits.some(({ path }) => path === survey.configPath);
    const { edits, kept, summary, guard, notes } = request.ask && !request.team && writesConfig
        ? defaultGate(survey, await askTeam(request.ask))
        : unasked;
    (0,set_up_site/* writeEdits */.B)(site, edits);
    return {
        written: edits.map(({ path }) => (0,interview_survey/* fromProject */.yt)(survey, path)),
        kept: kept.map((path) => (0,interview_survey/* fromProject */.yt)(survey, path)),
        summary,
        requiredCheck: guard?.check ?? null,
        notes,
    };
}
async function askTeam(ask) {
    const options = polls.TEAM_POLL.options.filter(({ value }) => polls.TEAMS.some((team) => team === value));
    const picked = await ask(polls.TEAM_POLL.question, options);
    const team = polls.TEAMS.find((each) => each === picked?.value);
    if (team)
        return team;
    throw new input_error/* InputError */.dz('The question was left open, so nothing was written.', {
        fix: 'Run it again, or answer with `--team with-person` or `--team no-person`.',
    });
}


/***/ })

};
