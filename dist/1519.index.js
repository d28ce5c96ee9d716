export const id = 1519;
export const ids = [1519];
export const modules = {

/***/ 881:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ configPlaces),
/* harmony export */   i: () => (/* binding */ findConfigFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(460);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7337);



function configPlaces(workspace, named) {
    if (named !== undefined)
        return [(0,_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .pathOf */ .XM)(workspace, named)];
    return [
        node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(workspace.directory, '.pantheon/config.json'),
        node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(workspace.directory, 'config.json'),
    ];
}
/** The config file at a commit, or in the working tree without one. */
function findConfigFile(workspace, places, commit) {
    for (const path of places) {
        const text = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .readFile */ .TA)(workspace, path, commit);
        // A root config.json may well belong to something else.
        if (text !== undefined && (path === places[0] || (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .declaresSensors */ .j)(text)))
            return { path, text };
    }
    return undefined;
}


/***/ }),

/***/ 1122:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ toConfig),
/* harmony export */   s: () => (/* binding */ defaultConfig)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5229);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(131);
/* harmony import */ var _sensors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4781);




/** `directory` is the repository-relative folder that the settings' paths start from. */
function toConfig(settings, directory) {
    const { concurrency, plans, audit, rules, scope, waivers, circuitBreaker, apollo } = settings;
    const rooted = (patterns) => rootedPatterns(patterns, directory);
    return {
        sensors: Object.entries(settings.sensors).map(([name, entry]) => {
            const sensor = (0,_sensors_js__WEBPACK_IMPORTED_MODULE_2__/* .toSensor */ .W)(name, entry, directory);
            return { ...sensor, paths: rooted(sensor.paths) };
        }),
        concurrency,
        plans: { ...plans, include: rooted(plans.include), requiredFor: rooted(plans.requiredFor) },
        audit,
        rules,
        scope: { alwaysAllowed: rooted(scope.alwaysAllowed), protected: rooted(scope.protected) },
        waivers,
        circuitBreaker,
        apollo,
    };
}
function rootedPatterns(patterns, directory) {
    const onlyExceptions = patterns.length > 0 && patterns.every((pattern) => pattern.startsWith('!'));
    return [...(onlyExceptions ? ['**'] : []), ...patterns].map((pattern) => {
        const sign = pattern.startsWith('!') ? '!' : '';
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, pattern.slice(sign.length).replaceAll('\\', '/'));
        if (path === '.' || path === './')
            return `${sign}**`;
        // A glob may end in a folder's name, as in `packages/*/src`, and then covers what is in it.
        const mayBeFolder = (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isGlob */ .f)(path) && (path.endsWith('/') || /^[\w-]+$/.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
        return sign + (mayBeFolder ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(path, '**') : path);
    });
}
function defaultConfig() {
    return toConfig(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Qn.parse({}), '.');
}


/***/ }),

/***/ 460:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ declaresSensors),
  o: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/model/lines.ts
var lines = __webpack_require__(4050);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(1122);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
;// CONCATENATED MODULE: ./src/config/issues.ts


const TYPE_NAMES = {
    string: 'text',
    number: 'a number',
    int: 'a whole number',
    boolean: '`true` or `false`',
    array: 'a list',
    object: 'an object',
    record: 'an object',
};
/** Replaces each failed union with the issues of the alternative that the value was meant as. */
function specificIssues(issues) {
    return issues.flatMap((issue) => {
        if (issue.code !== 'invalid_union')
            return [issue];
        const meant = issue.errors.find((errors) => !errors.some((error) => error.code === 'invalid_type' && error.path.length === 0));
        if (!meant)
            return [issue];
        return specificIssues(meant.map((error) => ({ ...error, path: [...issue.path, ...error.path] })));
    });
}
function describeIssue(issue, value) {
    const subject = issue.path.length > 0 ? (0,words/* code */.aY)(issue.path.join('.')) : 'The config';
    return {
        message: `${subject} cannot be ${(0,words/* code */.aY)((0,words/* shorten */.ml)(JSON.stringify(value) ?? 'missing', 60))}.`,
        fix: `It must be ${expectation(issue)}.`,
    };
}
function expectation(issue) {
    switch (issue.code) {
        case 'invalid_type':
            return TYPE_NAMES[issue.expected] ?? issue.expected;
        case 'invalid_value':
            return `one of ${issue.values.map((value) => (0,words/* code */.aY)(String(value))).join(', ')}`;
        case 'invalid_union':
            return issue.errors.flat().map(expectation).join(' or ');
        case 'too_small':
            if (issue.origin === 'string')
                return 'text that is not empty';
            return `${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
        case 'too_big':
            return `at most ${issue.maximum}`;
        default:
            return 'as schema/config.schema.json describes it';
    }
}
function knownKeysAt([section]) {
    if (section === undefined)
        return Object.keys(schema/* configSchema */.Qn.shape);
    if (section === 'sensors')
        return Object.keys(schema/* sensorSchema */.Yd.shape);
    return Object.keys(schema/* configSchema */.Qn.shape[section].def.innerType.shape);
}

// EXTERNAL MODULE: ./src/config/sensors.ts
var sensors = __webpack_require__(4781);
;// CONCATENATED MODULE: ./src/config/parse.ts








/** Reads a config file whose paths start from `directory`. */
function parseConfig(file, directory) {
    const lineAt = (0,lines/* lineFinder */.z)(file.text);
    const tree = parseJson(file, lineAt);
    const lineOfKey = (keys) => lineAt(offsetOf(tree, keys));
    const json = (0,main.getNodeValue)(tree);
    const asWritten = schema/* configSchema */.Qn.safeParse(json);
    // Unknown keys only warn, so that a config written for a later release still loads.
    const warnings = specificIssues(asWritten.error?.issues ?? []).flatMap((issue) => issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => {
            delete valueAt(json, issue.path)[key];
            return { line: lineOfKey([...issue.path, key]), ...unknownKey(issue.path, key) };
        })
        : []);
    const parsed = warnings.length > 0 ? schema/* configSchema */.Qn.safeParse(json) : asWritten;
    if (!parsed.success) {
        const [issue] = specificIssues(parsed.error.issues);
        const { message, fix } = describeIssue(issue, valueAt(json, issue.path));
        throw new input_error/* InputError */.dz(message, { path: file.path, line: lineOfKey(issue.path), fix });
    }
    const config = (0,config_config/* toConfig */.q)(parsed.data, directory);
    const fault = (0,sensors/* findSensorFault */.A)(config.sensors);
    if (fault) {
        const line = lineOfKey(['sensors', fault.sensor, fault.key]);
        const hint = warnings.find(({ message }) => message.includes(`sensors.${fault.sensor}.`));
        throw new input_error/* InputError */.dz([fault.message, hint?.message].filter(Boolean).join(' '), {
            path: file.path,
            line,
            fix: fault.fix,
        });
    }
    return { config, warnings };
}
/** Whether a root config.json is ours, even if it is malformed further down. */
function declaresSensors(text) {
    const tree = (0,main.parseTree)(text, [], { allowTrailingComma: true });
    return tree !== undefined && (0,main.findNodeAtLocation)(tree, ['sensors']) !== undefined;
}
function parseJson({ path, text }, lineAt) {
    const errors = [];
    const tree = (0,main.parseTree)(text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (!tree) {
        throw new input_error/* InputError */.dz('The config holds no JSON object.', {
            path,
            line: 1,
            fix: 'Start it with `{ "sensors": { "test": "npm test" } }`.',
        });
    }
    if (error) {
        const cause = (0,main.printParseErrorCode)(error.error)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase();
        throw new input_error/* InputError */.dz(`The config is not valid JSON: ${cause}.`, {
            path,
            line: lineAt(error.offset),
            fix: 'Mend the syntax there. Keys and text take straight double quotes; comments and trailing commas are fine.',
        });
    }
    const repeated = repeatedKey(tree);
    if (repeated) {
        throw new input_error/* InputError */.dz(`The key ${(0,words/* code */.aY)(String(repeated.value))} appears twice, so one would be lost.`, {
            path,
            line: lineAt(repeated.offset),
            fix: 'Merge the two, or rename one.',
        });
    }
    return tree;
}
function repeatedKey(node) {
    const seen = new Set();
    for (const child of node.children ?? []) {
        const key = child.type === 'property' ? child.children?.[0] : undefined;
        if (key && seen.has(key.value) && key.value !== '//')
            return key;
        seen.add(key?.value);
        const nested = repeatedKey(child);
        if (nested)
            return nested;
    }
    return undefined;
}
function unknownKey(parent, key) {
    const known = (0,words/* nearest */.pA)(key, knownKeysAt(parent)) ?? '';
    return {
        message: `The config key ${(0,words/* code */.aY)([...parent, key].join('.'))} is unknown, and is ignored.`,
        action: `Remove it, or correct it: the nearest known key is ${(0,words/* code */.aY)(known)}.`,
    };
}
function valueAt(json, keys) {
    return keys.reduce((value, key) => value?.[key], json);
}
/** The offset of the key, or of the nearest thing around it that exists. */
function offsetOf(tree, keys) {
    const node = (0,main.findNodeAtLocation)(tree, keys);
    if (!node)
        return offsetOf(tree, keys.slice(0, -1));
    return node.parent?.type === 'property' ? node.parent.offset : node.offset;
}


/***/ }),

/***/ 131:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qn: () => (/* binding */ configSchema),
/* harmony export */   Yd: () => (/* binding */ sensorSchema)
/* harmony export */ });
/* unused harmony export jsonSchema */
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3305);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1300);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7978);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1799);
/* harmony import */ var _model_sensor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4439);





function setting(schema, fallback, description) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._default */ .Rvf(schema, fallback).check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0y(description));
}
function section(shape) {
    const object = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(shape);
    return zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .prefault */ .SdS(object, {});
}
const text = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._trim */ .WN(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._minLength */ .m9(1));
const texts = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(text);
const integer = (least, most) => zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._gte */ .qm(least), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._lte */ .Zm(most));
const sensorSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    command: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())).check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0y('The command line to run.')),
    enabled: setting(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), true, 'A disabled sensor is listed as skipped.'),
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_sensor_js__WEBPACK_IMPORTED_MODULE_4__/* .SENSOR_KINDS */ .Bx))
        .check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0y('Decides the failure class. Guessed from the name.')),
    cwd: setting(text, '.', 'The folder to run in, from the working directory.'),
    env: setting(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()])), {}, 'Extra environment variables.'),
    shell: setting(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_sensor_js__WEBPACK_IMPORTED_MODULE_4__/* .SHELLS */ .OF), 'bash', 'The shell that runs the command.'),
    timeoutSeconds: setting(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._gt */ .Tx(0), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._lte */ .Zm(604_800)), 1800, 'Ends the whole process tree after this long.'),
    needs: setting(texts, [], 'Sensors that must pass first.'),
    paths: setting(texts, [], 'Skip the sensor when the change touches none of these.'),
    reports: setting(texts, [], 'JUnit XML or SARIF files that the command writes, from `cwd`.'),
    retries: setting(integer(0, 10), 0, 'Reruns after a failure. A late pass is reported as flaky.'),
    failOnWarnings: setting(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), false, 'Warnings in the output block the merge.'),
});
const frameworkKey = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J())
    .check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0y('Written by the Pantheon framework; not used.'));
const configSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    $schema: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0y('Points editors at the JSON Schema.')),
    project: frameworkKey,
    runtime: frameworkKey,
    commit_template: frameworkKey,
    sensors: setting(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([text, sensorSchema])), {}, 'The checks to run, by name: a command, or an object.'),
    concurrency: setting(integer(1, 64), 1, 'How many sensors run at once.'),
    plans: section({
        include: setting(texts, [], 'More places to look for plans.'),
        requiredFor: setting(texts, [], 'A change to these paths must come with a plan.'),
        exemptAuthors: setting(texts, [], 'Pull request authors who owe no plan.'),
        runVerification: setting(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAN_FORMATS */ .Lr)), ['pantheon'], 'The plan formats whose verification commands are run.'),
    }),
    audit: section({
        rulesFile: setting(text, 'GLOBAL_RULES.md', 'The rules file that a plan must refer to.'),
        allowedPackages: setting(texts, [], 'New packages that a plan or a change may add.'),
        fastTrack: setting(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), false, 'An AUTO-APPROVED plan of at most three tasks may omit fields.'),
    }),
    rules: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .prefault */ .SdS(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(Object.fromEntries(_model_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIGURABLE_RULES */ .w1.map((rule) => [rule, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['off', ..._model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC]))]))), {})
        .check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0y('Per rule: `off`, or the severity of its findings.')),
    scope: section({
        alwaysAllowed: setting(texts, [], 'Paths that any change may touch without planning them.'),
        protected: setting(texts, [], 'Paths that no change may touch without a waiver.'),
    }),
    waivers: section({
        allowAuthor: setting(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), false, "A pull request's author may waive its findings."),
    }),
    circuitBreaker: setting(integer(1, 20), 3, 'Commits in a row with the same failure before a person is asked for.'),
    apollo: section({
        preflightQuestions: setting(integer(1, 20), 7, 'The most questions that an interview asks before its review.'),
        builder: setting(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(text), null, "The command that builds from an interview's specification, given on stdin."),
    }),
});
function jsonSchema() {
    return {
        title: 'Pantheon Gate configuration',
        allowComments: true,
        allowTrailingCommas: true,
        ...z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' }),
    };
}


/***/ }),

/***/ 4781:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ findSensorFault),
/* harmony export */   W: () => (/* binding */ toSensor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(131);



const KIND_BY_NAME = [
    ['install', /\b(install|setup|bootstrap|deps)\b/],
    ['typecheck', /\b(type ?check\w*|types?|tsc|mypy|pyright)\b/],
    ['lint', /lint|\b(format\w*|fmt|prettier|style|vet|clippy|ruff|rubocop|biome|shellcheck)\b/],
    ['build', /\b(build|compile|bundle|make)\b/],
    ['test', /\b(\w*tests?|r?specs?|e2e|unit|integration|jest|mocha|coverage)\b/],
];
function toSensor(name, entry, directory) {
    const settings = typeof entry === 'string' ? _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .sensorSchema */ .Yd.parse({ command: entry }) : entry;
    return {
        ...settings,
        name,
        command: settings.command?.trim() ?? '',
        kind: settings.kind ?? guessKind(name),
        cwd: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, settings.cwd.replaceAll('\\', '/'), '.'),
        env: Object.fromEntries(Object.entries(settings.env).map(([key, value]) => [key, String(value)])),
    };
}
function guessKind(name) {
    const words = name
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replace(/[-_:./]/g, ' ')
        .toLowerCase();
    return KIND_BY_NAME.find(([, pattern]) => pattern.test(words))?.[0];
}
/** The first fault that the schema cannot see: a missing command, or `needs` that cannot be met. */
function findSensorFault(sensors) {
    const needsOf = new Map(sensors.map(({ name, needs }) => [name, needs]));
    for (const { name, command, enabled, needs } of sensors) {
        if (enabled && !command) {
            const message = `The sensor ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)} is enabled but has no command.`;
            return {
                sensor: name,
                key: 'command',
                message,
                fix: 'Give it a `command`, or set `"enabled": false`.',
            };
        }
        const unknown = needs.find((need) => !needsOf.has(need));
        if (unknown !== undefined) {
            const message = `The sensor ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)} needs ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(unknown)}, which is not a sensor.`;
            const fix = `Remove it, or correct it: the nearest name is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(unknown, needsOf.keys()) ?? name)}.`;
            return { sensor: name, key: 'needs', message, fix };
        }
        const cycle = cycleFrom(name, needsOf);
        if (cycle) {
            const message = `Sensors need each other in a circle: ${cycle.map(_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(' → ')}.`;
            return { sensor: name, key: 'needs', message, fix: 'Remove one of these `needs`.' };
        }
    }
    return undefined;
}
function cycleFrom(start, needsOf) {
    const ways = new Map([[start, [start]]]);
    for (const [name, way] of ways) {
        for (const need of needsOf.get(name) ?? []) {
            if (need === start)
                return [...way, start];
            if (!ways.has(need))
                ways.set(need, [...way, need]);
        }
    }
    return undefined;
}


/***/ }),

/***/ 4050:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ lineFinder)
/* harmony export */ });
/** Gives the 1-based line of an offset into `text`. */
function lineFinder(text) {
    const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    };
}


/***/ }),

/***/ 5229:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ isGlob),
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

const GLOB_SYNTAX = /[*?[{]/;
function isGlob(pattern) {
    return GLOB_SYNTAX.test(pattern);
}
/**
 * Tests a path against files, folders and globs, less those after a `!`. A pattern is tried
 * literally first and parentheses are never syntax, since `app/(shop)/[id]/page.ts` is a file name.
 */
function pathMatcher(patterns) {
    const included = anyOf(patterns.filter((pattern) => !pattern.startsWith('!')));
    const exceptions = patterns
        .filter((pattern) => pattern.startsWith('!'))
        .map((pattern) => pattern.slice(1));
    if (exceptions.length === 0)
        return included;
    const excepted = anyOf(exceptions);
    return (path) => included(path) && !excepted(path);
}
function anyOf(patterns) {
    const trimmed = patterns.map((pattern) => pattern.replace(/^\.?\//, '').replace(/\/$/, ''));
    const literals = new Set(trimmed);
    const globs = trimmed.filter(isGlob).map(compile);
    return (path) => isOrIsUnder(path, literals) || globs.some((matches) => matches(path));
}
function compile(glob) {
    const withoutGroups = glob.replace(/[()]/g, '\\$&');
    const withoutClasses = withoutGroups.replace(/[[\]]/g, '\\$&');
    return picomatch__WEBPACK_IMPORTED_MODULE_0___default()([...new Set([withoutGroups, withoutClasses])], { dot: true, nonegate: true });
}
function isOrIsUnder(path, literals) {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
        if (literals.has(path.slice(0, end)))
            return true;
    }
    return false;
}


/***/ }),

/***/ 7978:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $9: () => (/* binding */ isAutoApproved),
/* harmony export */   $N: () => (/* binding */ declaredPaths),
/* harmony export */   $g: () => (/* binding */ isFinished),
/* harmony export */   Lr: () => (/* binding */ PLAN_FORMATS),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   P9: () => (/* binding */ PLAN_STATUSES),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   ZN: () => (/* binding */ claimsApproval),
/* harmony export */   _Y: () => (/* binding */ TASK_FIELDS),
/* harmony export */   hK: () => (/* binding */ declaresFiles)
/* harmony export */ });
const PLAN_FORMATS = [
    'pantheon',
    'gsd',
    'superpowers',
    'speckit',
    'kiro',
    'openspec',
];
const TASK_FIELDS = [
    'id',
    'type',
    'description',
    'dependencies',
    'files',
    'criteria',
    'verification',
    'rollback',
    'risks',
    'mitigation',
];
const FINISHED_STATUSES = ['DONE', 'COMPLETED'];
const APPROVED_STATUSES = ['APPROVED', 'AUTO-APPROVED', ...FINISHED_STATUSES];
const PLAN_STATUSES = ['PENDING_AUDIT', ...APPROVED_STATUSES, 'ESCALATED'];
function filesOf(task) {
    return task.files?.items.map((file) => file.value) ?? [];
}
/** A contract's own scope section, else every file that the plan or its tasks expect. */
function scopeOf(plan) {
    const paths = (plan.traits.contract ? plan.scope : undefined) ?? declaredPaths(plan);
    return [...new Set(paths.map(({ value }) => value))];
}
/** Whether the scope is a list that the author wrote, rather than paths found in prose. */
function declaresFiles({ traits, scope, tasks }) {
    if (traits.contract || !traits.declaresFiles)
        return traits.declaresFiles;
    return scope !== undefined || tasks.some(({ files }) => files?.items.length && !files.inferred);
}
/** Every path that the scope section or a task declares, with its line. */
function declaredPaths(plan) {
    return [...(plan.scope ?? []), ...plan.tasks.flatMap((task) => task.files?.items ?? [])];
}
/** A plan whose format has no status is approved by being merged. */
function claimsApproval(plan) {
    return !plan.traits.contract || APPROVED_STATUSES.includes(plan.status?.value ?? '');
}
function isAutoApproved(plan) {
    return plan.status?.value === 'AUTO-APPROVED';
}
function isFinished(plan) {
    if (plan.retired || FINISHED_STATUSES.includes(plan.status?.value ?? ''))
        return true;
    return (plan.tasks.length > 0 &&
        plan.tasks.every(({ state, optional }) => optional || state === 'DONE' || state === 'SKIPPED'));
}


/***/ }),

/***/ 4439:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ SENSOR_KINDS),
/* harmony export */   CJ: () => (/* binding */ FAILURE_CLASSES),
/* harmony export */   Nu: () => (/* binding */ resultWithoutRun),
/* harmony export */   OF: () => (/* binding */ SHELLS),
/* harmony export */   ww: () => (/* binding */ SENSOR_STATUSES)
/* harmony export */ });
const SENSOR_KINDS = ['lint', 'test', 'typecheck', 'build', 'install'];
const SHELLS = ['bash', 'sh', 'pwsh', 'cmd'];
const SENSOR_STATUSES = ['PASS', 'RESULT-FAIL', 'SENS-FAIL', 'SKIP'];
const FAILURE_CLASSES = [
    'SPEC-MISMATCH',
    'INTEG-FAIL',
    'INFRA-FAIL',
    'SENS-FAIL',
    'PROCESS-VIOLATION',
];
/** The result of a sensor that never started. */
function resultWithoutRun(sensor, status, reason) {
    const skipped = status === 'SKIP';
    return {
        name: sensor.name,
        command: sensor.command,
        cwd: sensor.cwd,
        kind: sensor.kind,
        exitCode: skipped ? null : -1,
        status,
        failureClass: skipped ? null : 'SENS-FAIL',
        reason,
        durationMs: 0,
        stdout: [],
        stderr: [],
        diagnostics: [],
        failedTests: [],
    };
}


/***/ }),

/***/ 6447:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ isStrayPlan),
/* harmony export */   IY: () => (/* binding */ planPlaces),
/* harmony export */   Lo: () => (/* binding */ companionsOf),
/* harmony export */   Xr: () => (/* binding */ ledgerOf),
/* harmony export */   d8: () => (/* binding */ stateFiles),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   mb: () => (/* binding */ executionSummaryOf),
/* harmony export */   nL: () => (/* binding */ pathBeforeArchive),
/* harmony export */   yh: () => (/* binding */ summariesOf)
/* harmony export */ });
/* unused harmony exports USUAL_PLACES, STATE_FILES */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5229);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7978);
// Where plans and their companions live. Kept apart from the readers, so that a change with no
// plan never loads a Markdown parser.



const USUAL_PLACES = {
    pantheon: ['PLAN.md', 'phases/*/PLAN.md', '.pantheon/PLAN.md', '.pantheon/phases/*/PLAN.md'],
    gsd: ['.planning/**/*PLAN.md', '.planning/**/*PLAN-*.md'],
    superpowers: ['docs/superpowers/plans/*.md', 'docs/plans/*.md'],
    speckit: ['specs/*/tasks.md', '.specify/specs/*/tasks.md'],
    kiro: ['.kiro/specs/**/tasks.md'],
    openspec: ['openspec/changes/*/tasks.md', 'openspec/changes/archive/*/tasks.md'],
};
/** Shared by a tool's plans, so a change to them ties it to none. */
const STATE_FILES = {
    pantheon: ['.pantheon'],
    gsd: ['.planning'],
    superpowers: ['.superpowers', 'docs/superpowers', 'docs/plans/*.md'],
    speckit: ['.specify/memory', '.specify/feature.json'],
    kiro: ['.kiro/specs', '.kiro/steering'],
    openspec: ['openspec'],
};
const EXECUTION_SUMMARY = 'EXECUTION-SUMMARY.md';
const COMPANIONS = ['SPEC.md', 'AUDIT.md', 'CONTRACT.md', EXECUTION_SUMMARY, 'VERIFY-REPORT.md'];
const TASK_LIST_COMPANIONS = 'spec plan research data-model quickstart requirements design proposal'.split(' ');
/** GSD's reports on a plan quote its tasks. */
const PLAN_REPORT = /PLAN-(?:CHECK|REVIEW|OUTLINE|VERIF|SUMMARY)[^/]*$/;
const ARCHIVED_CHANGE = /(?<=(?:^|\/)changes\/)archive\/(?:\d{4}-\d\d-\d\d-)?(?=[^/]+\/tasks\.md$)/;
/** Tests whether a repository path may hold a plan of the project in `directory`. */
function planPlaces(directory, include) {
    const usual = Object.values(USUAL_PLACES).flat();
    const matches = (0,_model_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .pathMatcher */ .k)([...usual.map((place) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, place)), ...include]);
    return (path) => /\.(md|markdown)$/i.test(path) && !PLAN_REPORT.test(path) && matches(path);
}
/** The usual places at any depth, the most particular first. */
const HOMES = [
    ['gsd', /(?:^|\/)\.planning\//],
    ['kiro', /(?:^|\/)\.kiro\/specs\//],
    ['openspec', /(?:^|\/)openspec\/changes\//],
    ['speckit', /(?:^|\/)specs\/[^/]+\/tasks\.md$/],
    ['superpowers', /(?:^|\/)docs\/(?:superpowers\/)?plans\/[^/]+$/],
];
/** The tool in whose folder a file lies. */
function homeOf(path) {
    return HOMES.find(([, pattern]) => pattern.test(path))?.[0];
}
/** The files that belong to this one plan, as path patterns. */
function companionsOf(planPath) {
    const { dir, base, name } = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(planPath);
    const home = homeOf(planPath);
    const beside = (file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(dir, file);
    if (base === 'tasks.md') {
        return home ? [dir] : TASK_LIST_COMPANIONS.map((stem) => beside(`${stem}.md`));
    }
    if (home === 'superpowers') {
        const topic = name.replace(/^\d{4}-\d\d-\d\d-|(?:-implementation)?(?:-plan)?$/g, '');
        const design = `????-??-??-${topic}-design.md`;
        return [beside(design), beside(`../specs/${design}`), ledgerOf(planPath)];
    }
    return [...(home ? [] : COMPANIONS.map(beside)), ...summariesOf(planPath)];
}
function executionSummaryOf(planPath) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(planPath), EXECUTION_SUMMARY);
}
/** The names that GSD may give the summary of a plan that has been carried out. */
function summariesOf(planPath) {
    const { dir, base } = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(planPath);
    if (!base.includes('PLAN') || (base === 'PLAN.md' && homeOf(planPath) !== 'gsd'))
        return [];
    const number = /^[\d.]+[a-z]?-\d+[a-z]?(?=-)/i.exec(base)?.[0];
    const names = [base.replace('PLAN', 'SUMMARY'), ...(number ? [`${number}-SUMMARY.md`] : [])];
    return [...new Set(names)].map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(dir, name));
}
/** Where Superpowers notes the tasks that are complete. */
function ledgerOf(planPath) {
    const project = planPath.slice(0, Math.max(0, planPath.lastIndexOf('docs/')));
    return `${project}.superpowers/sdd/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(planPath).name}/progress.md`;
}
/** Where an archived OpenSpec change lay before; undefined for any other plan. */
function pathBeforeArchive(planPath) {
    return ARCHIVED_CHANGE.test(planPath) ? planPath.replace(ARCHIVED_CHANGE, '') : undefined;
}
/** The files in which planning tools keep their state, as path patterns. */
function stateFiles(directory) {
    return _model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAN_FORMATS */ .Lr.flatMap((format) => STATE_FILES[format]).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, path));
}
const SAMPLE_FOLDER = /(^|\/)(_*tests?_*|_*fixtures_*|testdata|examples?|samples?|templates?|vendor|node_modules)\//;
/** A PLAN.md outside the usual places that is neither a sample nor another project's. */
function isStrayPlan(path, directory, files) {
    const inside = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(directory, path);
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) !== 'PLAN.md' ||
        inside.startsWith('../') ||
        SAMPLE_FOLDER.test(inside)) {
        return false;
    }
    for (let folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path); folder !== directory; folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder)) {
        if (files.has(`${folder}/.pantheon/config.json`))
            return false;
    }
    return true;
}


/***/ })

};
