export const id = 1156;
export const ids = [1156];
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


/***/ })

};
