export const id = 8750;
export const ids = [8750];
export const modules = {

/***/ 8750:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scheduleTasks: () => (/* binding */ scheduleTasks)
/* harmony export */ });
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5229);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7978);
/* harmony import */ var _model_progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(138);
/* harmony import */ var _plan_locations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6447);
/* harmony import */ var _checks_why_not_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4009);





/** Sets each task against the change. A plan that is `withheld`, for that reason, runs nothing. */
function scheduleTasks({ plan, before }, begun, withheld) {
    const touched = typeof begun === 'string' ? [] : begun;
    const changes = plan.tasks.map((task) => touched.filter((0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .pathMatcher */ .k)((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(task))));
    const claims = new Map();
    for (const path of changes.flat())
        claims.set(path, (claims.get(path) ?? 0) + 1);
    const isPaperwork = (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .pathMatcher */ .k)([plan.path, ...(0,_plan_locations_js__WEBPACK_IMPORTED_MODULE_1__/* .companionsOf */ .Lo)(plan.path), '**/.pantheon/**']);
    const hasWork = touched.some((path) => !isPaperwork(path));
    // To call the whole plan finished is to call each task done.
    const isClosedNow = before !== undefined && !(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinished */ .$g)(before) && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinished */ .$g)(plan) && plan.traits.contract;
    const doneBefore = new Set(before?.tasks.filter(({ state }) => state === 'DONE').map(({ id }) => id));
    return plan.tasks.map((task, index) => {
        const changed = changes[index] ?? [];
        // A file that prose merely mentions is no sign that the task has begun.
        const isWorkedOn = !task.files?.inferred &&
            (changed.some((path) => claims.get(path) === 1) || touchesAll(task, changed));
        // A fast-track task lists no files, so any work at all may be its own.
        const isFastTracked = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .isAutoApproved */ .$9)(plan) && !task.files && hasWork;
        const isDue = begun === 'all' || task.state === 'DONE' || isClosedNow || isWorkedOn || isFastTracked;
        const reason = whyNoneRuns(task, isDue) ?? withheld;
        const checks = (reason ? [] : (task.verification?.items ?? [])).map((check) => ({
            command: check.value,
            reason: (0,_checks_why_not_run_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNotRun */ .h)(check, task, plan.traits),
        }));
        const left = checks.flatMap(({ command, reason }) => (reason ? [{ command, reason }] : []));
        return {
            commands: checks.filter((check) => !check.reason).map(({ command }) => command),
            progress: {
                id: task.id,
                title: task.title,
                line: task.line,
                state: task.state,
                ticked: typeof begun !== 'string' && task.state === 'DONE' && !doneBefore.has(task.id),
                criteria: task.criteria?.items.map(({ value }) => value) ?? [],
                planned: (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(task),
                changed,
                notRun: reason ? [{ reason }] : left,
            },
        };
    });
}
function touchesAll(task, changed) {
    return changed.length > 0 && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .filesOf */ .R8)(task).every((file) => changed.some((0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .pathMatcher */ .k)([file])));
}
function whyNoneRuns(task, isDue) {
    if (task.state === 'SKIPPED' || task.state === 'ESCALATED')
        return `the task is ${task.state}`;
    if (!isDue)
        return _model_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_STARTED */ .Yd;
    if (task.verification?.items.length)
        return undefined;
    return task.manual ? 'a checkpoint for a person' : 'no verification command';
}


/***/ })

};
