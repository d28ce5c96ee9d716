export const id = 626;
export const ids = [626];
export const modules = {

/***/ 626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSarif: () => (/* binding */ readSarif)
/* harmony export */ });
/* harmony import */ var _streamparser_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75497);
/* harmony import */ var _host_or_nothing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3929);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73939);



const DEEPEST_BASE = 8;
/** The lists of a run that say what its results mean. The others may be long, and are dropped. */
const CONTEXT = ['tool', 'invocations', 'artifacts', 'originalUriBaseIds'];
/**
 * Reads the errors and warnings of a SARIF 2.1 log, and throws if it is not one. It takes two
 * passes, since a run may describe its rules after its results.
 */
async function readSarif(text, take) {
    const runs = await runsIn(text);
    for (const run of runs)
        take({ entries: breakdownsOf(run) });
    const readers = runs.map(resultReader);
    await parse(text, { paths: ['$.runs.*.results.*'], keepStack: false }, ({ value, stack }) => {
        take({ entries: readers[Number(stack[2]?.key)]?.(value) ?? [] });
    });
}
/** The runs, without their results. */
async function runsIn(text) {
    let log = {};
    await parse(text, { paths: ['$', '$.runs.*.*.*'] }, ({ value, parent, stack }) => {
        const list = String(stack[3]?.key);
        if (stack.length === 0)
            log = value;
        else if (list === 'artifacts')
            delete value.contents;
        else if (!CONTEXT.includes(list) && Array.isArray(parent))
            parent.pop();
    });
    if (log.runs === undefined) {
        throw new _entry_js__WEBPACK_IMPORTED_MODULE_1__/* .ForeignFile */ .n('it is JSON but not SARIF, since it has no `runs`');
    }
    if (String(log.version).startsWith('1.'))
        throw new Error('it is SARIF 1; write version 2.1');
    return log.runs;
}
async function parse(text, options, onValue) {
    const parser = new _streamparser_json__WEBPACK_IMPORTED_MODULE_0__/* .JSONParser */ .oj(options);
    parser.onValue = onValue;
    try {
        for await (const piece of text())
            parser.write(piece);
    }
    catch (error) {
        if (!(error instanceof _streamparser_json__WEBPACK_IMPORTED_MODULE_0__/* .TokenizerError */ .S0 || error instanceof _streamparser_json__WEBPACK_IMPORTED_MODULE_0__/* .TokenParserError */ .Z))
            throw error;
        // The parser's own message would quote a piece of the file, perhaps half of a secret.
        throw new Error('it is not valid JSON', { cause: error });
    }
    if (!parser.isEnded)
        throw new Error('it is cut short');
}
/** A tool that could not finish has not shown that there is nothing to find. */
function breakdownsOf(run) {
    return (run.invocations ?? [])
        .filter(({ executionSuccessful }) => String(executionSuccessful) === 'false')
        .flatMap((invocation) => {
        const causes = [
            ...(invocation.toolExecutionNotifications ?? []),
            ...(invocation.toolConfigurationNotifications ?? []),
        ].filter(({ level }) => levelOf(level) === 'error');
        return (causes.length > 0 ? causes : [{}]).map((cause) => ({
            level: 'error',
            message: `The analysis did not succeed. ${messageOf(cause)}`.trim(),
            spots: spotsOf(cause, run),
        }));
    });
}
function resultReader(run) {
    const { driver, extensions } = run.tool ?? {};
    const rules = [driver, ...(extensions ?? [])].flatMap((component) => component?.rules ?? []);
    const byId = new Map(rules.map((rule) => [rule.id, rule]));
    const ruleAt = ({ id = '', index = -1, toolComponent }) => {
        const component = extensions?.[toolComponent?.index ?? -1] ?? driver;
        // An id may add a level of its own to the rule's, as in `CA5350/md5`.
        return byId.get(id) ?? component?.rules?.[index] ?? byId.get(id.replace(/\/[^/]*$/, ''));
    };
    const overrides = new Map((run.invocations ?? [])
        .flatMap(({ ruleConfigurationOverrides }) => ruleConfigurationOverrides ?? [])
        .map(({ descriptor, configuration }) => [ruleAt(descriptor ?? {}), configuration?.level]));
    return (result) => {
        const id = result.ruleId ?? result.rule?.id;
        const rule = ruleAt({ index: result.ruleIndex, ...result.rule, id: id ?? '' });
        const configured = rule && (overrides.get(rule) ?? rule.defaultConfiguration?.level);
        const level = levelOf(result.level || configured);
        if (level === undefined || !stands(result))
            return [];
        const message = messageOf(result, rule, id ?? rule?.id);
        return [{ level, message, spots: spotsOf(result, run) }];
    };
}
/** Tools also write their own words for a level. One that is unknown is the default, a warning. */
function levelOf(written) {
    const level = String(written).trim();
    if (/^(?:err|fatal|fail|critical|high|severe|blocker)/i.test(level))
        return 'error';
    return /^(?:none|note|info|hint)/i.test(level) ? undefined : 'warning';
}
/** A log may also list what passed, what has been fixed and what was suppressed. */
function stands({ kind, level, baselineState, suppressions }) {
    const statuses = suppressions?.map(({ status }) => status?.toLowerCase() ?? 'accepted') ?? [];
    const isSuppressed = statuses.length > 0 && statuses.every((status) => status === 'accepted');
    const isOpen = /^(?:open|review)$/i.test(kind ?? '') && levelOf(level) === 'error';
    const isFailure = /^(?:fail|$)/i.test(kind ?? '') || isOpen;
    return isFailure && baselineState?.toLowerCase() !== 'absent' && !isSuppressed;
}
function messageOf({ message: written }, rule, id) {
    const message = typeof written === 'string' ? { text: written } : written;
    const template = message?.text ?? message?.markdown ?? rule?.messageStrings?.[message?.id ?? '']?.text ?? '';
    const text = template.replace(/\{(\d+)\}/g, (placeholder, index) => message?.arguments?.[Number(index)] ?? placeholder);
    return id === undefined || text.includes(id) ? text : `${text} (${id})`.trim();
}
function spotsOf({ locations }, run) {
    const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
    const artifact = artifactLocation?.uri
        ? artifactLocation
        : run.artifacts?.[artifactLocation?.index ?? -1]?.location;
    if (artifact?.uri === undefined)
        return [];
    const [line, column] = [(0,_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .position */ .G)(region?.startLine), (0,_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .position */ .G)(region?.startColumn)];
    return [...new Set([wholeUri(artifact, run, DEEPEST_BASE), artifact.uri])].map((uri) => ({
        path: decoded(uri),
        line,
        column,
    }));
}
function wholeUri({ uri = '', uriBaseId = '' }, run, depth) {
    const base = run.originalUriBaseIds?.[uriBaseId];
    if (base === undefined || depth === 0 || /^(\/|\w+:)/.test(uri))
        return uri;
    return wholeUri(base, run, depth - 1).replace(/(?<=[^/])$/, '/') + uri;
}
/** The path resolver decodes `file:` URLs itself. */
function decoded(uri) {
    return uri.startsWith('file:') ? uri : ((0,_host_or_nothing_js__WEBPACK_IMPORTED_MODULE_2__/* .orNothing */ .b)(() => decodeURIComponent(uri)) ?? uri);
}


/***/ })

};
