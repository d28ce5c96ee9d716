import { RULES } from '../athena/rules.js';
import type { FindingDraft } from '../model/finding.js';
import { InputError } from '../model/input-error.js';
import {
  FAILURE_CLASSES,
  resultWithoutRun,
  SENSOR_STATUSES,
  type Diagnostic,
  type ReportProblem,
  type SensorResult,
} from '../model/sensor.js';
import { code } from '../model/words.js';
import { segments } from './markdown.js';
import { type Line, type Parts, scan } from './verify-report-parts.js';

export interface SensorSection {
  sensors: SensorResult[];
  partial: boolean;
  /** When the run was, to the millisecond if the gate wrote the report. */
  date?: string;
  /** What failed the run besides the statuses of its sensors, which a new judgment must not lose. */
  faults: FindingDraft[];
  escalatedTasks: { id: string; line: number }[];
}

const MEND = 'Mend it, and run `pantheon-gate gate` again.';
const FACT = /^\s*[-*] \*\*([^*]+?):?\*\*:?(.*)$/;

/** Whether a file is a verify report, however damaged, and so may have a judgment appended. */
export function isVerifyReport(path: string, text: string): boolean {
  return (
    text.trim() === '' ||
    /verify.report[^/\\]*$/i.test(path) ||
    /^(#+ +(VERIFY REPORT|Sensor Results)|\[APOLLO-BLOCKED)/im.test(text)
  );
}

/** Reads back what Apollo wrote in a VERIFY-REPORT.md. */
export function readSensorSection(path: string, { facts, judgment }: Parts): SensorSection {
  const { lines } = scan(facts);
  const own = lines.filter(({ fenced }) => !fenced);
  const start = own.findIndex((line) => /^#{1,3} +Sensor Results/i.test(line.text));
  const [header, , ...rows] =
    start < 0
      ? []
      : sectionAfter(own, start).filter((line) => line.text.includes('|') && !FACT.test(line.text));
  const blocked = own.find((line) => /^\W*\[(APOLLO|ATHENA)-BLOCKED/.test(line.text));
  if (blocked || !header || rows.length === 0) {
    const line = blocked?.number ?? own[start]?.number ?? 1;
    throw outputMissing(path, line, 'The report has no sensor results to judge.');
  }
  const malformed = ({ number }: Line, why: string): InputError =>
    outputMissing(path, number, `The sensor section is malformed: ${why}.`);

  const columns = cellsOf(header).map((title) => title.toLowerCase());
  const details = detailsByName(lines);
  const sensors = rows.map((row) => {
    const cells = cellsOf(row);
    const sensor = readRow((column) => cells[columns.indexOf(column)] ?? '');
    if (typeof sensor === 'string') throw malformed(row, sensor);
    return withDetails(sensor, details.get(sensor.name) ?? []);
  });
  for (const [name, [heading]] of details) {
    if (
      heading &&
      !sensors.some((sensor) => sensor.name === name && heading.text.includes(sensor.status))
    ) {
      throw malformed(heading, `the details of ${code(name)} disagree with the table`);
    }
  }
  const [count] = factsOf(own, 'Sensors');
  if (count && (parseInt(count.text, 10) !== sensors.length || details.size !== sensors.length)) {
    throw malformed(count, 'it does not hold all the sensors that it counts');
  }
  const faults = [...factsOf(own, 'Fault in the change'), ...factsOf(own, 'Fault')].map(readFault);
  return {
    sensors,
    date: factsOf(own, 'Date')[0]?.text.trim(),
    faults: faults.length > 0 ? faults : blockedIn(judgment),
    partial: count?.text.includes('partial') ?? false,
    escalatedTasks: factsOf(own, 'Escalated task').map(({ text, number }) => ({
      id: plain(text),
      line: number,
    })),
  };
}

function readFault({ text }: Line): FindingDraft {
  const [, name = '', message = text] = /^ `([\w-]+)` (.*)$/.exec(text) ?? [];
  const known = RULES.find((rule) => rule.name === name);
  return {
    rule: known?.name ?? 'blocked',
    severity: known?.severity === 'BLOCKER' ? 'BLOCKER' : 'MAJOR',
    message: plain(message),
    action: MEND,
  };
}

/** A report of the first release tells only in its judgment that the run was blocked. */
function blockedIn(judgment: string): FindingDraft[] {
  return scan(judgment)
    .lines.map(cellsOf)
    .filter(
      ([rule, outcome, , , detail]) =>
        rule === 'blocked' && outcome === 'FAIL' && !detail?.includes('-BLOCKED'),
    )
    .map((cells) => ({
      rule: 'blocked',
      severity: 'BLOCKER',
      message: cells[4] ?? '',
      action: MEND,
    }));
}

function outputMissing(path: string, line: number, why: string): InputError {
  const fix = 'Run Apollo again with `pantheon-gate verify`, then judge the report that it writes.';
  return new InputError(`[ATHENA-BLOCKED: Apollo output missing] ${why}`, { path, line, fix });
}

function sectionAfter(lines: readonly Line[], start: number): Line[] {
  const end = lines.findIndex(
    (line, index) => index > start && !line.fenced && /^#{1,3} /.test(line.text),
  );
  return lines.slice(start + 1, end < 0 ? undefined : end);
}

function cellsOf({ text }: Line): string[] {
  const cells = text
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/);
  return cells.map((content) => plain(content.replaceAll('\\|', '|')));
}

function plain(markdown: string): string {
  const unescaped = (text: string): string =>
    text.replace(/\\(\W|_)|\*\*|\u200b/g, '$1').replaceAll('&lt;', '<');
  return segments(markdown)
    .map(({ text, isCode }) => (isCode ? text : unescaped(text)))
    .join('')
    .trim();
}

/** The row's sensor, or what is wrong with the row. */
function readRow(cell: (column: string) => string): SensorResult | string {
  const name = cell('sensor');
  const word = cell('status').replace(/^[^A-Za-z]+/, '');
  const status = SENSOR_STATUSES.find((known) => known === word.toUpperCase());
  const exitCode = /^-?\d+$/.test(cell('exit code')) ? Number(cell('exit code')) : null;
  if (!name) return 'a row names no sensor';
  if (!status) return `the status of ${code(name)} is none of ${SENSOR_STATUSES.join(', ')}`;
  if ((status === 'PASS' && exitCode !== 0) || (status === 'SKIP' && exitCode)) {
    return `${code(name)} is ${status} with the exit code ${exitCode ?? 'missing'}`;
  }
  return {
    ...resultWithoutRun({ name, command: cell('command'), cwd: '.' }, 'SKIP', ''),
    status,
    exitCode,
    reason: undefined,
    failureClass:
      FAILURE_CLASSES.find((known) => known === cell('failure class')) ??
      (status === 'SENS-FAIL' ? status : null),
  };
}

/** Each "### name — status" heading with the lines under it. */
function detailsByName(lines: readonly Line[]): Map<string, Line[]> {
  const details = new Map<string, Line[]>();
  lines.forEach((line, index) => {
    const name = line.fenced
      ? undefined
      : /^### (.+) [—–-] \W*(?:PASS|RESULT-FAIL|SENS-FAIL|SKIP)\s*$/.exec(line.text)?.[1];
    if (name !== undefined) details.set(plain(name), [line, ...sectionAfter(lines, index)]);
  });
  return details;
}

function factsOf(lines: readonly Line[], label: string): Line[] {
  return lines.flatMap((line) => {
    const [, found, value = ''] = (!line.fenced && FACT.exec(line.text)) || [];
    return found === label ? [{ ...line, text: value }] : [];
  });
}

function withDetails(sensor: SensorResult, lines: readonly Line[]): SensorResult {
  const values = (label: string): string[] => factsOf(lines, label).map(({ text }) => plain(text));
  const located = (label: string, level: Diagnostic['level']): Diagnostic[] =>
    factsOf(lines, label).map(({ text }) => readDiagnostic(text, level));
  const warnings = located('Blocking warning', 'warning');
  return {
    ...sensor,
    stdout: streamOf(lines, 'stdout'),
    stderr: streamOf(lines, 'stderr'),
    diagnostics: [...located('Error', 'error'), ...warnings],
    failedTests: values('Failed test'),
    reason: values('Reason')[0],
    attempts: Number(values('Attempts')[0]) || undefined,
    ranNoTests: values('Tests run')[0] === 'none' || undefined,
    failOnWarnings: warnings.length > 0 || undefined,
    reportProblems: values('Report').flatMap((value) => {
      const [, report, problem] = /^(.+) is (missing|stale|malformed)$/.exec(value) ?? [];
      return report ? [{ report, problem } as ReportProblem] : [];
    }),
  };
}

function readDiagnostic(markdown: string, level: Diagnostic['level']): Diagnostic {
  const [place, message] = segments(markdown).filter(({ isCode }) => isCode);
  const [, path = '', line, column] = /^(.*?)(?::(\d+))?(?::(\d+))?$/.exec(place?.text ?? '') ?? [];
  return {
    path,
    line: Number(line) || null,
    column: Number(column) || null,
    level,
    message: message?.text ?? '',
  };
}

function streamOf(lines: readonly Line[], label: string): string[] {
  const [start] = factsOf(lines, label);
  const after = start ? lines.filter(({ number }) => number > start.number) : [];
  const end = after.findIndex(
    (line) => !line.fenced && (FACT.test(line.text) || line.text.startsWith('---')),
  );
  const body = after.slice(0, end < 0 ? undefined : end);
  const fenced = body.filter((line) => line.fenced);
  return (fenced.length > 0 ? fenced.slice(1, -1) : body)
    .map(({ text }) => text)
    .filter((text) => text.trim())
    .slice(0, 50);
}
