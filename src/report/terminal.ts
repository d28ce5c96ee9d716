import pc from 'picocolors';
import { blocks, type Finding, type Severity } from '../model/finding.js';
import type { Result } from '../model/result.js';
import type { SensorResult } from '../model/sensor.js';
import { statementLine } from '../model/statements.js';
import type { Trial } from '../model/trial.js';
import { code, listOf, plural, shorten } from '../model/words.js';
import {
  answerLabel,
  duration,
  nextStep,
  outcomeOf,
  placeOf,
  trialLabel,
  trialOutcome,
  verdictsOf,
} from './labels.js';
import { blocksOf, segments, withoutControls } from './markdown.js';
import { verificationLabel } from './verify-report.js';

type Colors = ReturnType<typeof pc.createColors>;

const MOST_LOCATIONS = 10;

const SEVERITY_COLORS = {
  BLOCKER: 'red',
  MAJOR: 'red',
  MINOR: 'yellow',
  INFO: 'blue',
} as const satisfies Record<Severity, keyof Colors>;

/** Renders results for a person at a terminal. */
export class TerminalView {
  private readonly colors: Colors;

  constructor(private readonly colored: boolean) {
    this.colors = pc.createColors(colored);
  }

  result(result: Result): string {
    return `${blocksOf(
      this.plans(result),
      [
        ...result.sensors.map((sensor) => this.sensorLine(sensor)),
        ...result.trials.map((trial) => this.trialLine(trial)),
      ].join('\n'),
      ...result.findings.map((finding) => this.findingWithLog(finding, result)),
      result.notes.map((note) => `${this.colors.dim('Note:')} ${this.prose(note)}`).join('\n'),
      this.verdict(result),
    )}\n`;
  }

  sensorLine({ name, command, status, durationMs, reason }: SensorResult): string {
    const { green, red, dim } = this.colors;
    const mark = {
      PASS: green('✓'),
      SKIP: dim('-'),
      'RESULT-FAIL': red('✗'),
      'SENS-FAIL': red('✗'),
    }[status];
    const detail =
      reason === undefined
        ? dim(
            `${safe(shorten(command.replace(/\s+/g, ' '), 60))} ${durationMs > 0 ? `· ${duration(durationMs)}` : ''}`,
          )
        : this.prose(reason);
    return `${mark} ${safe(name)}  ${this.word(status)}  ${detail}`;
  }

  private trialLine(trial: Trial): string {
    const line = `${trial.sensor}, ${trialLabel(trial)}: ${trialOutcome(trial)} · ${duration(trial.durationMs)}`;
    return this.colors.dim(`  ↳ ${safe(line)}`);
  }

  finding(finding: Finding): string {
    const { bold, dim } = this.colors;
    const severity = this.colors[SEVERITY_COLORS[finding.severity]](
      bold(finding.review ? `${finding.severity}, needs review` : finding.severity),
    );
    const place = finding.path ? `${bold(safe(placeOf(finding)))}: ` : '';
    const answer = answerLabel(finding);
    return [
      `${severity} ${place}${this.prose(finding.message)} ${dim(`[${finding.rule}]`)}`,
      answer ? `  ${this.prose(answer)}` : `  ${dim('Fix:')} ${this.prose(nextStep(finding))}`,
      ...(finding.waivable
        ? [
            dim(
              `  In a pull request, a reviewer may answer: ${safe(statementLine('waive', finding.key))}`,
            ),
          ]
        : []),
    ].join('\n');
  }

  private findingWithLog(finding: Finding, { sensors, findings }: Result): string {
    const isFirst = findings.find(({ sensor }) => sensor === finding.sensor) === finding;
    const sensor =
      isFirst && finding.rule !== 'sensor-flaky'
        ? sensors.find(({ name }) => name === finding.sensor)
        : undefined;
    const stream = (name: 'stdout' | 'stderr'): string[] =>
      sensor?.[name].length
        ? [
            this.colors.dim(`  ╭ ${name}`),
            ...sensor[name].map((line) => `  ${this.colors.dim('│')} ${safe(line)}`),
          ]
        : [];
    const located = (sensor?.diagnostics ?? [])
      .filter(({ level }) => level === 'error')
      .slice(0, MOST_LOCATIONS)
      .map(
        (error) =>
          `  ${this.colors.bold(safe(placeOf(error)))}  ${safe(shorten(error.message.replace(/\s+/g, ' '), 160))}`,
      );
    // The locations come last, where a terminal leaves them in sight.
    return [this.finding(finding), ...stream('stdout'), ...stream('stderr'), ...located].join('\n');
  }

  private plans({ audits, plans, sensors }: Result): string {
    const paths = new Set([...audits, ...plans].map(({ plan }) => plan));
    return [...paths]
      .flatMap((path) => {
        const audit = audits.find(({ plan }) => plan === path);
        const tasks = plans.find(({ plan }) => plan === path)?.tasks ?? [];
        const summary = audit
          ? `  ${this.word(audit.verdict)}  ${this.colors.dim(`${audit.format}, ${plural(audit.tasks.length, 'task')}`)}`
          : '';
        const outcomes = new Map<string, string[]>();
        for (const task of tasks) {
          const label = verificationLabel(task, sensors);
          outcomes.set(label, [...(outcomes.get(label) ?? []), task.id]);
        }
        return [
          `Plan ${this.colors.bold(safe(path))}${summary}`,
          ...[...outcomes].map(
            ([label, ids]) =>
              `  ${this.colors.dim('·')} ${safe(listOf(ids, 6))}: ${this.prose(label)}`,
          ),
        ];
      })
      .join('\n');
  }

  private verdict(result: Result): string {
    const { findings, partial } = result;
    const blocking = findings.filter(blocks).length;
    const parts = [
      ...verdictsOf(result).map((part) => `${part.subject} ${this.word(part.verdict)}`),
      partial && 'partial',
      blocking > 0 && plural(blocking, 'blocking finding'),
      findings.length > blocking && plural(findings.length - blocking, 'remark'),
    ];
    return `${this.colors.bold(this.word(outcomeOf(result)))}  ${parts.filter(Boolean).join(' · ')}`;
  }

  word(verdict: string): string {
    if (verdict.endsWith('review')) return this.colors.yellow(verdict);
    if (verdict.startsWith('SKIP')) return this.colors.dim(verdict);
    return verdict === 'PASS' || verdict === 'APPROVED'
      ? this.colors.green(verdict)
      : this.colors.red(verdict);
  }

  prose(message: string): string {
    const styled = (text: string): string => (this.colored ? this.colors.cyan(text) : code(text));
    return segments(message)
      .map(({ text, isCode }) => (isCode ? styled(safe(text)) : safe(text)))
      .join('');
  }
}

/** A runner obeys `##[command]` anywhere in a line, and this text may well end up in a job's log. */
export function safe(text: string): string {
  return withoutControls(text).replaceAll('\n', ' ').replaceAll('##[', '##\u200b[');
}
