import { isOnTheDiff } from '../athena/rules.js';
import { blocks, type Finding } from '../model/finding.js';
import {
  NOT_STARTED,
  taskOutcome,
  type PlanProgress,
  type TaskProgress,
} from '../model/progress.js';
import type { Result } from '../model/result.js';
import type { SensorResult } from '../model/sensor.js';
import { code, listOf, quote } from '../model/words.js';
import { describe } from './audit-report.js';
import { placeOf, statusLabel, tally, answerLabel } from './labels.js';
import { blocksOf, cell, fence, inline, table } from './markdown.js';

const HANDOVER = '---\n> Judgment section below is written by Athena.';
const MOST_LISTED = 20;

/** VERIFY-REPORT.md: Apollo's facts, then Athena's judgment. */
export function verifyReport(result: Result): string {
  return `${blocksOf(sensorSection(result), HANDOVER, judgmentSection(result))}\n`;
}

function sensorSection(result: Result): string {
  const { sensors, plans, createdAt, mode } = result;
  const header = [
    '# VERIFY REPORT',
    `- **Phase:** ${inline(plans.map(({ planId, plan }) => planId ?? plan).join(', ')) || 'none'}`,
    '- **Sensor Agent:** Apollo',
    `- **Date:** ${createdAt}`,
    `- **Triggered by:** \`pantheon-gate ${mode}\``,
    `- **Sensors:** ${sensors.length}${result.partial ? ' (partial)' : ''}`,
  ];
  const rows = sensors.map(({ name, command, exitCode, status, failureClass }) => [
    cell(name),
    command ? cell(code(command)) : '—',
    String(exitCode ?? '—'),
    statusLabel(status),
    failureClass ?? '—',
  ]);
  const escalated = plans.flatMap(({ tasks }) =>
    tasks.filter(({ state }) => state === 'ESCALATED'),
  );
  return blocksOf(
    header.join('\n'),
    ...result.findings
      .filter((finding) => finding.rule === 'blocked' && !finding.plan && sensors.length === 0)
      .map(({ message }) => inline(message)),
    rows.length > 0 &&
      blocksOf(
        '## Sensor Results',
        table(['Sensor', 'Command', 'Exit Code', 'Status', 'Failure Class'], rows),
      ),
    ...escalated.map(({ id }) => `- **Escalated task:** ${inline(id)}`),
    ...faultsOf(result).map(
      (finding) =>
        `- **${isOnTheDiff(finding.rule) ? 'Fault in the change' : 'Fault'}:** ${inline(`${code(finding.rule)} ${describe(finding)}`)}`,
    ),
    rows.length > 0 && blocksOf('## Sensor Details', ...sensors.map(sensorDetails)),
  );
}

/** What fails the run and does not show in the table. It comes early, where a cut cannot hide it. */
function faultsOf({ findings, sensors }: Result): Finding[] {
  const failed = sensors.filter(({ status }) => status.endsWith('FAIL')).map(({ name }) => name);
  return findings
    .filter(({ rule, sensor = '' }) => rule !== 'task-escalated' && !failed.includes(sensor))
    .filter((finding) => blocks(finding) && (sensors.length > 0 || finding.rule !== 'blocked'));
}

/** Holds every fact that a judgment rests on, so that `judge` can read them back. */
function sensorDetails(sensor: SensorResult): string {
  const fact = (label: string, value: string | number | false | null | undefined): string[] =>
    value || value === 0
      ? [`- **${label}:** ${typeof value === 'string' ? inline(value) : value}`]
      : [];
  const located = (level: string, label: string): string[] =>
    sensor.diagnostics
      .filter((diagnostic) => diagnostic.level === level)
      .slice(0, MOST_LISTED)
      .flatMap((diagnostic) =>
        fact(label, `${code(placeOf(diagnostic))} ${quote(diagnostic.message, 200)}`),
      );
  const stream = (label: string, lines: string[]): string =>
    lines.length > 0 ? `- **${label}:**\n\n${fence(lines)}\n` : `- **${label}:** *(none)*`;

  return [
    `### ${inline(sensor.name)} — ${statusLabel(sensor.status)}`,
    ...fact('Command', sensor.command && code(sensor.command)),
    ...fact('Exit code', sensor.exitCode),
    ...fact('Reason', sensor.reason),
    ...fact('Attempts', sensor.attempts),
    ...fact('Tests run', sensor.ranNoTests && 'none'),
    ...(sensor.reportProblems ?? []).flatMap(({ report, problem }) =>
      fact('Report', `${code(report)} is ${problem}`),
    ),
    ...sensor.failedTests.slice(0, MOST_LISTED).flatMap((test) => fact('Failed test', code(test))),
    ...located('error', 'Error'),
    ...(sensor.failOnWarnings ? located('warning', 'Blocking warning') : []),
    ...(sensor.status === 'SKIP'
      ? []
      : [stream('stdout', sensor.stdout), stream('stderr', sensor.stderr)]),
  ]
    .join('\n')
    .trimEnd();
}

export function judgmentSection(result: Result): string {
  const { sensors, plans, createdAt, verifyVerdict } = result;
  const findings = result.findings.filter(({ plan }) => plan === undefined);
  const rows = [
    ...sensors.map((sensor) => sensorRow(sensor, findings)),
    ...findings.filter(({ sensor }) => sensor === undefined).map(findingRow),
  ];
  const actions = [...new Set(findings.filter(blocks).map(({ action }) => inline(action)))].slice(
    0,
    3,
  );
  return blocksOf(
    '## Athena Judgment',
    ['- **Judge:** Athena', `- **Date:** ${createdAt}`, `- **Verdict:** ${verifyVerdict}`].join(
      '\n',
    ),
    rows.length > 0 && table(['Sensor', 'Result', 'Failure Class', 'Severity', 'Detail'], rows),
    ...plans.map((plan) =>
      blocksOf(`### Tasks of ${inline(plan.plan)}`, criteriaTable(plan, sensors)),
    ),
    result.partial && 'This result is partial: only some of the configured sensors were asked for.',
    ...result.notes.map(inline),
    `**${verifyVerdict}** — ${tally(findings)}${actions.length > 0 ? `\n> Developer action: ${actions.join(' ')}` : ''}`,
  );
}

function sensorRow(sensor: SensorResult, all: readonly Finding[]): string[] {
  const findings = all.filter((finding) => finding.sensor === sensor.name);
  const fails = findings.some(blocks) || sensor.status.endsWith('FAIL');
  const detail = findings.map(describe).join(' ') || sensor.reason;
  return [
    cell(sensor.name),
    fails ? 'FAIL' : sensor.status,
    sensor.failureClass ?? (fails ? 'SPEC-MISMATCH' : '-'),
    findings[0]?.severity ?? '-',
    detail ? cell(detail) : '-',
  ];
}

function findingRow(finding: Finding): string[] {
  const failureClass = finding.rule === 'blocked' ? 'SENS-FAIL' : 'PROCESS-VIOLATION';
  const detail = [describe(finding), answerLabel(finding)].filter(Boolean).join(' ');
  return [
    finding.rule,
    blocks(finding) ? 'FAIL' : 'PASS',
    blocks(finding) ? failureClass : '-',
    finding.severity,
    cell(detail),
  ];
}

function criteriaTable({ tasks }: PlanProgress, sensors: readonly SensorResult[]): string {
  return table(
    ['Task', 'Acceptance Criteria', 'Verification', 'Result'],
    tasks.map((task) => {
      const commands = task.sensors.map(
        (name) => sensors.find((sensor) => sensor.name === name)?.command ?? name,
      );
      return [
        cell(task.id),
        task.criteria.map(cell).join('<br>') || '-',
        commands.map((command) => cell(code(command))).join('<br>') || '-',
        cell(verificationLabel(task, sensors)),
      ];
    }),
  );
}

export function verificationLabel(task: TaskProgress, sensors: readonly SensorResult[]): string {
  const outcome = taskOutcome(task, sensors);
  const left = task.notRun.map(({ command, reason }) =>
    command ? `${quote(command)} (${reason})` : reason,
  );
  if (left[0] === NOT_STARTED) return NOT_STARTED;
  if (left.length === 0) return outcome === 'NOT RUN' ? 'Not run here' : outcome;
  return outcome === 'NOT RUN'
    ? `Not run: ${listOf(left)}`
    : `${outcome}; not run: ${listOf(left)}`;
}
