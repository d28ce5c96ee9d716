export const id = 643;
export const ids = [643];
export const modules = {

/***/ 3303:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ encodePath),
/* harmony export */   c: () => (/* binding */ linker)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7923);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);



function linker({ commits, deletedFiles }, repositoryUrl) {
    return ({ path = '', line }) => {
        const label = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)({ path, line }), 200)));
        const commit = deletedFiles.includes(path) ? commits.base : commits.head;
        if (!repositoryUrl || !commit || path.split('/').includes('..') || path.length > 1000) {
            return label;
        }
        // GitHub renders Markdown unless asked not to, and then has no lines to jump to.
        const anchor = line ? `${/\.(md|markdown|mdx)$/i.test(path) ? '?plain=1' : ''}#L${line}` : '';
        return `[${label}](${repositoryUrl}/blob/${commit}/${encodePath(path)}${anchor})`;
    };
}
function encodePath(path) {
    const wellFormed = Buffer.from(path).toString();
    return encodeURIComponent(wellFormed)
        .replaceAll('%2F', '/')
        .replaceAll('(', '%28')
        .replaceAll(')', '%29');
}


/***/ }),

/***/ 5881:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sarif: () => (/* binding */ sarif)
/* harmony export */ });
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2516);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3303);


const LEVELS = {
    BLOCKER: 'error',
    MAJOR: 'error',
    MINOR: 'warning',
    INFO: 'note',
};
/** The findings and the sensors' diagnostics as SARIF 2.1.0. */
function sarif(result, rules) {
    const { findings, sensors, verdict, auditVerdict, verifyVerdict } = result;
    const driver = {
        name: 'Pantheon Gate',
        version: _model_version_js__WEBPACK_IMPORTED_MODULE_0__/* .VERSION */ .x,
        rules: [
            ...rules.filter(({ name }) => findings.some(({ rule }) => rule === name)).map(describeRule),
            ...sensors.filter(({ diagnostics }) => diagnostics.length > 0).map(describeSensor),
        ],
    };
    const run = {
        tool: { driver },
        invocations: [{ executionSuccessful: !result.blocked }],
        results: [...findings.map(ofFinding), ...sensors.flatMap(ofDiagnostics)],
        properties: { verdict, auditVerdict, verifyVerdict },
    };
    return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}
function describeRule({ name, summary, reason, severity }) {
    return {
        id: name,
        shortDescription: { text: summary },
        fullDescription: { text: reason },
        defaultConfiguration: { level: LEVELS[severity] },
    };
}
function describeSensor({ name }) {
    return { id: `sensor/${name}`, shortDescription: { text: `Reported by the check ${name}.` } };
}
function ofFinding(finding) {
    return {
        ruleId: finding.rule,
        level: LEVELS[finding.severity],
        message: { text: `${finding.message} ${finding.action}` },
        locations: locationsOf(finding),
        partialFingerprints: { 'pantheonKey/v1': finding.key },
        properties: { severity: finding.severity },
    };
}
function ofDiagnostics({ name, diagnostics }) {
    return diagnostics.map((diagnostic) => ({
        ruleId: `sensor/${name}`,
        level: diagnostic.level,
        message: { text: diagnostic.message },
        locations: locationsOf(diagnostic),
    }));
}
function locationsOf({ path, line, column }) {
    if (path === undefined)
        return [];
    const region = line ? { startLine: line, startColumn: column || undefined } : undefined;
    return [{ physicalLocation: { artifactLocation: { uri: (0,_links_js__WEBPACK_IMPORTED_MODULE_1__/* .encodePath */ .O)(path) }, region } }];
}


/***/ })

};
