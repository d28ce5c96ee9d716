import type { Audit } from '../model/audit.js';
import type { PlanProgress, TaskProgress } from '../model/progress.js';
import type { SensorResult } from '../model/sensor.js';
import { code, listOf, quote, shorten } from '../model/words.js';
import { checklistTable } from './audit-report.js';
import { approvalLabel, duration, statusLabel, trialLabel, trialOutcome } from './labels.js';
import { blocksOf, cell, fence, table } from './markdown.js';
import type { Frame } from './summary-findings.js';
import { taskGraph } from './task-graph.js';
import { verificationLabel } from './verify-report.js';

/** A part of the summary that is folded away. `title` is plain text. */
export interface Section {
  title: string;
  body: string;
}

export function planSections({ result, room }: Frame): Section[] {
  if (!room.tables) return [];
  const paths = new Set([...result.audits, ...result.plans].map(({ plan }) => plan));
  return [...paths].flatMap((path) => {
    const audit = result.audits.find(({ plan }) => plan === path);
    const progress = result.plans.find(({ plan }) => plan === path);
    return [
      ...(audit?.checklist.length ? [auditSection(audit)] : []),
      ...(progress?.tasks.length ? [tasksSection(progress, result.sensors)] : []),
    ];
  });
}

function auditSection(audit: Audit): Section {
  return {
    title: `Plan audit of ${audit.plan}: ${audit.verdict} (Athena)`,
    body: blocksOf(checklistTable(audit), taskGraph(audit)),
  };
}

function tasksSection(
  { plan, tasks, approvedBefore }: PlanProgress,
  sensors: readonly SensorResult[],
): Section {
  const files = (paths: string[]): string => cell(listOf(paths.map(code), 6)) || '–';
  const name = ({ id, title, ticked, state }: TaskProgress): string => {
    const mark = ticked ? ' (ticked in this change)' : state === 'DONE' ? ' (done)' : '';
    return cell(`${id}${title && title !== id ? `: ${shorten(title, 60)}` : ''}${mark}`);
  };
  const hasBase = approvedBefore !== undefined;
  const rows = tasks.map((task) => [
    name(task),
    files(task.planned),
    ...(hasBase ? [files(task.changed)] : []),
    cell(verificationLabel(task, sensors)),
  ]);
  return {
    title: `Tasks of ${plan}${hasBase ? ': planned against changed' : ''}`,
    body: blocksOf(
      hasBase && approvalLabel(approvedBefore),
      table(['Task', 'Planned', ...(hasBase ? ['Changed'] : []), 'Verification'], rows),
    ),
  };
}

export function checksSection({ result: { sensors }, room }: Frame): Section[] {
  if (!room.tables || sensors.length === 0) return [];
  const rows = sensors.map(({ name, command, status, exitCode, durationMs, reason, job }) => [
    cell(name),
    command ? cell(quote(command, 120)) : '–',
    `${statusLabel(status)}${reason ? `: ${cell(reason)}` : ''}`,
    String(exitCode ?? '–'),
    status === 'SKIP' || (job && durationMs === 0) ? '–' : duration(durationMs),
  ]);
  return [
    {
      title: 'Checks (Apollo)',
      body: table(['Check', 'Command', 'Status', 'Exit code', 'Time'], rows),
    },
  ];
}

export function trialsSection({ result: { trials }, room }: Frame): Section[] {
  if (!room.tables || trials.length === 0) return [];
  const rows = trials.map((trial) => [
    cell(trial.sensor),
    cell(trialLabel(trial)),
    cell(trialOutcome(trial)),
    duration(trial.durationMs),
  ]);
  return [{ title: 'Trials (Apollo)', body: table(['Check', 'Trial', 'Outcome', 'Time'], rows) }];
}

export function logSections({ result, room }: Frame): Section[] {
  const stream = (label: string, lines: string[]): string | false =>
    lines.length > 0 && `${label}:\n\n${fence(lines)}`;
  return result.sensors
    .filter(
      ({ name, stdout, stderr }) =>
        stdout.length + stderr.length > 0 && result.findings.some(({ sensor }) => sensor === name),
    )
    .slice(0, room.logs)
    .map(({ name, stdout, stderr }) => ({
      title: `Output of ${name}`,
      body: blocksOf(stream('stdout', stdout), stream('stderr', stderr)),
    }));
}
