import type { Finding } from '../model/finding.js';
import type { Result } from '../model/result.js';
import type { Diagnostic, SensorResult } from '../model/sensor.js';
import { statementLine } from '../model/statements.js';
import { code, grouped, plural, shorten } from '../model/words.js';
import { isOnChangedLine } from './annotations.js';
import { nextStep } from './labels.js';
import type { Linker } from './links.js';
import { blocksOf, fence, inline } from './markdown.js';
import { rerun } from './rerun.js';

/** How much a summary may show. */
export interface Room {
  findings: number;
  /** For each failing sensor. */
  locations: number;
  /** For each message. */
  characters: number;
  logs: number;
  tables: boolean;
}

export interface Frame {
  result: Result;
  room: Room;
  link: Linker;
}

const EXCERPT_LINES = 8;
const MOST_TO_REVIEW = 15;
// Comments break at any new line, but summaries need this; a <br> would break comments twice.
const LINE_BREAK = '  \n';

/** The blocking findings: where, what is wrong, and what to do. */
export function problemList(findings: readonly Finding[], frame: Frame): string {
  const items = findings.slice(0, frame.room.findings).map((finding, index) => {
    const marker = `${index + 1}. `;
    return (
      marker + problem(finding, frame).replace(/\n(?=[^\n])/g, `\n${' '.repeat(marker.length)}`)
    );
  });
  return [...items, ...overflow(findings.length - items.length, 'more problem')].join('\n\n');
}

export function remarkList(findings: readonly Finding[], frame: Frame): string {
  const { room, link } = frame;
  const items = findings.slice(0, room.findings).map((finding) => {
    const text = inline(shorten(`${finding.message} ${nextStep(finding)}`, room.characters));
    return `- ${finding.path ? `${link(finding)}: ` : ''}${text} <sub>${tags(finding)}</sub>`;
  });
  return [items.join('\n'), ...overflow(findings.length - items.length, 'more remark')].join(
    '\n\n',
  );
}

/** A reviewer's guide: where to look, what is there, and what to make sure of. */
export function reviewList(findings: readonly Finding[], { room, link }: Frame): string {
  const text = (message: string): string => inline(shorten(message, room.characters));
  const items = findings
    .slice(0, Math.min(room.findings, MOST_TO_REVIEW))
    .map(
      (finding) =>
        `- ${finding.path ? `${link(finding)}: ` : ''}${text(finding.message)}${LINE_BREAK}  ${text(nextStep(finding))} <sub>${tags(finding)}</sub>`,
    );
  return blocksOf(
    '**To review:**',
    items.join('\n'),
    ...overflow(findings.length - items.length, 'more finding'),
  );
}

function overflow(count: number, noun: string): string[] {
  return count > 0 ? [`…and ${plural(count, noun)}, in the run's reports.`] : [];
}

function problem(finding: Finding, frame: Frame): string {
  const { result, room, link } = frame;
  const text = (message: string): string => inline(shorten(message, room.characters));
  const sensor = result.sensors.find(({ name }) => name === finding.sensor);
  const evidence = sensor ? evidenceOf(sensor, finding, frame) : '';
  const what = `${finding.path && !sensor ? `${link(finding)}: ` : ''}${text(finding.message)}`;
  const lines = [
    `**Fix:** ${text(nextStep(finding))}`,
    ...(sensor?.command ? [`**Reproduce:** ${text(code(rerun(sensor)))}`] : []),
    `<sub>${tags(finding)}</sub>`,
  ];
  return `${what}${evidence ? `\n${evidence}\n\n` : LINE_BREAK}${lines.join(LINE_BREAK)}`;
}

/** A sensor's cause and located failures, those on changed lines first; else its output's end. */
function evidenceOf(
  sensor: SensorResult,
  { rule }: Finding,
  { result, room, link }: Frame,
): string {
  const level = rule === 'sensor-warnings' ? 'warning' : 'error';
  const located = sensor.diagnostics.filter((diagnostic) => diagnostic.level === level);
  const isChanged = (diagnostic: Diagnostic): boolean => isOnChangedLine(diagnostic, result);
  const ordered = [
    ...located.filter(isChanged),
    ...located.filter((diagnostic) => !isChanged(diagnostic)),
  ];
  const quote = (message: string): string =>
    inline(code(shorten(message.replace(/\s+/g, ' '), Math.min(room.characters, 240))));

  const unlocated = sensor.unlocated ?? [];
  const cause = sensor.cause && room.locations > 0 ? [`- ${quote(sensor.cause)}`] : [];
  const items = [
    ...ordered
      .slice(0, room.locations)
      .map((diagnostic) => `- ${link(diagnostic)}: ${quote(diagnostic.message)}`),
    ...unlocated.slice(0, room.locations).map((message) => `- ${quote(message)}`),
  ].slice(0, room.locations);
  const rest = located.length + unlocated.length + (sensor.omittedDiagnostics ?? 0) - items.length;
  if (items.length > 0) {
    return [...cause, ...items, ...(rest > 0 ? [`- …and ${grouped(rest)} more`] : [])].join('\n');
  }

  const stderr = sensor.stderr.slice(-EXCERPT_LINES);
  const stdout = sensor.stdout.slice(-Math.max(EXCERPT_LINES - stderr.length, EXCERPT_LINES / 2));
  const end = room.logs > 0 ? [...stdout, ...stderr] : [];
  // An output of one line is its own cause.
  return blocksOf(...(end.length === 1 ? [] : cause), ...(end.length > 0 ? [fence(end)] : []));
}

function tags({ id, severity, rule, condition, waivable, key }: Finding): string {
  const waiver = waivable && `a reviewer may answer ${code(statementLine('waive', key))}`;
  return inline(
    [id, severity, condition ? `${rule} (condition ${condition})` : rule, waiver]
      .filter(Boolean)
      .join(' · '),
  );
}
