export const id = 932;
export const ids = [932];
export const modules = {

/***/ 74932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asTried: () => (/* binding */ asTried)
/* harmony export */ });
/* harmony import */ var _scripts_no_tests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2743);

/** Such a name promises only checks. Any other may be that of a step which must run once. */
const OF_ANY_CHECK = /(?:^|[-_:./ ])(?:checks?|ci|verify|validate|qa|all|goldens?|snapshots?|conformance)$/i;
/** Nor does the name of a language or a runner promise more. */
const OF_A_TOOL = /^(?:js|ts|javascript|typescript|node|deno|bun|npm|pnpm|yarn|ava|py|python\d*|tox|nox|rs|rust|cargo|go|golang|c|cpp|ruby|phpunit|dotnet|bats|suite)$/i;
/** The sensor as trials take it: a `check` or a `cargo` that runs the tests is a test. */
function asTried(sensor, base) {
    const isPlain = [OF_ANY_CHECK, OF_A_TOOL].some((names) => names.test(sensor.name));
    const isTest = !sensor.kind && isPlain && (0,_scripts_no_tests_js__WEBPACK_IMPORTED_MODULE_0__/* .startsTests */ .pI)(sensor, base);
    return isTest ? { ...sensor, kind: 'test' } : sensor;
}


/***/ })

};
