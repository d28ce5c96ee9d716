import type { Finding, Severity } from '../model/finding.js';
import type { Result } from '../model/result.js';
import type { Rule } from '../model/rule.js';
import type { SensorResult } from '../model/sensor.js';
import { VERSION } from '../model/version.js';
import type { Place } from './labels.js';
import { encodePath } from './links.js';

const LEVELS: Record<Severity, string> = {
  BLOCKER: 'error',
  MAJOR: 'error',
  MINOR: 'warning',
  INFO: 'note',
};

/** The findings and the sensors' diagnostics as SARIF 2.1.0. */
export function sarif(result: Result, rules: readonly Rule[]): string {
  const { findings, sensors, verdict, auditVerdict, verifyVerdict } = result;
  // Code scanning refuses the whole file over one result without a location.
  const anchor = result.configFile ?? '.pantheon/config.json';
  const driver = {
    name: 'Pantheon Gate',
    version: VERSION,
    rules: [
      ...rules.filter(({ name }) => findings.some(({ rule }) => rule === name)).map(describeRule),
      ...sensors.filter(({ diagnostics }) => diagnostics.length > 0).map(describeSensor),
    ],
  };
  const run = {
    tool: { driver },
    invocations: [{ executionSuccessful: !result.blocked }],
    results: [
      ...findings.map((finding) => ofFinding(finding, anchor)),
      ...sensors.flatMap((sensor) => ofDiagnostics(sensor, anchor)),
    ],
    properties: { verdict, auditVerdict, verifyVerdict },
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}

function describeRule({ name, summary, reason, severity }: Rule): object {
  return {
    id: name,
    shortDescription: { text: summary },
    fullDescription: { text: reason },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

function describeSensor({ name }: SensorResult): object {
  return { id: `sensor/${name}`, shortDescription: { text: `Reported by the check ${name}.` } };
}

function ofFinding(finding: Finding, anchor: string): object {
  return {
    ruleId: finding.rule,
    level: LEVELS[finding.severity],
    message: { text: `${finding.message} ${finding.action}` },
    locations: locationsOf(finding, finding.plan ?? anchor),
    partialFingerprints: { 'pantheonKey/v1': finding.key },
    properties: { severity: finding.severity },
  };
}

function ofDiagnostics({ name, diagnostics }: SensorResult, anchor: string): object[] {
  return diagnostics.map((diagnostic) => ({
    ruleId: `sensor/${name}`,
    level: diagnostic.level,
    message: { text: diagnostic.message },
    locations: locationsOf(diagnostic, anchor),
  }));
}

function locationsOf({ path, line, column }: Place, anchor: string): object[] {
  const region =
    path && line ? { startLine: line, startColumn: column || undefined } : { startLine: 1 };
  return [{ physicalLocation: { artifactLocation: { uri: encodePath(path || anchor) }, region } }];
}
