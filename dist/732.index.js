export const id = 732;
export const ids = [732];
export const modules = {

/***/ 84732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   untriedTests: () => (/* binding */ untriedTests)
/* harmony export */ });
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69897);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96768);
/* harmony import */ var _project_scripts_no_tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2743);
/* harmony import */ var _project_trials_additions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62186);
/* harmony import */ var _project_trials_sides_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85399);





/** The test files whose edits no trial could examine, since only other jobs, or sensors of no kind, run the tests. */
function untriedTests(change, sensors, hasJobs) {
    const { files, base, configPath } = change;
    const enabled = sensors.filter((sensor) => sensor.enabled);
    if (enabled.some(({ kind }) => kind === 'test'))
        return { value: [], notes: [] };
    const kindless = enabled.find((each) => !each.kind && each.trials && (0,_project_scripts_no_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .startsTests */ .pI)(each, base));
    const untried = (kindless || hasJobs ? files : [])
        .filter(({ path, status }) => (0,_project_trials_sides_js__WEBPACK_IMPORTED_MODULE_3__/* .servesTests */ .cE)(path, change) && status !== 'added')
        .filter((file) => !(0,_project_trials_additions_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyAddsTests */ .M)(file, (0,_model_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .textIn */ .r)(base, file.path), change))
        .map(({ path }) => path);
    if (untried.length === 0)
        return { value: [], notes: [] };
    const why = kindless
        ? `the sensor ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(kindless.name)} has no kind. If it may run more than once, give it \`"kind": "test"\` in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(configPath)}`
        : `the gate can run the old tests on the new code only as its own sensor. Add one to ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(configPath)}, as in \`{ "sensors": { "test": "npm test" } }\`, and set the project up in the gate's job`;
    const note = `The edited tests in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(untried.map(_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY))} went untried: ${why}.`;
    return { value: untried, notes: [note] };
}


/***/ })

};
