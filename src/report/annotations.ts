import type { Annotation } from '../model/annotation.js';
import { distinctBy } from '../model/distinct.js';
import { blocks, type Finding, type Severity } from '../model/finding.js';
import type { Result } from '../model/result.js';
import type { SensorResult } from '../model/sensor.js';
import { shorten } from '../model/words.js';
import { nextStep, type Place } from './labels.js';

const LEVELS: Record<Severity, Annotation['level']> = {
  BLOCKER: 'failure',
  MAJOR: 'failure',
  MINOR: 'warning',
  INFO: 'notice',
};
const URGENCY: Annotation['level'][] = ['failure', 'warning', 'notice'];
// One number that GitHub cannot store would cost the whole check run.
const LAST_LINE = 2 ** 31 - 1;
const TITLE_CHARACTERS = 255;
// Far below the 64 kB that GitHub takes, at any width of character.
const MESSAGE_CHARACTERS = 4000;

/** Every located finding and diagnostic, the most useful first: by level, then on changed lines. */
export function annotationsOf(result: Result): Annotation[] {
  const all = [
    ...result.findings.flatMap(ofFinding),
    ...result.sensors.flatMap((sensor) => ofSensor(sensor, result)),
  ];
  const distinct = distinctBy(
    all,
    ({ path, line, column, message }) => `${path}:${line}:${column}:${message}`,
  );
  const rank = (annotation: Annotation): number => {
    const nearness = isOnChangedLine(annotation, result)
      ? 0
      : Object.hasOwn(result.changedLines, annotation.path)
        ? 1
        : 2;
    return URGENCY.indexOf(annotation.level) * 3 + nearness;
  };
  return distinct
    .map((annotation) => ({ annotation, rank: rank(annotation) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ annotation }) => ({
      ...annotation,
      title: shorten(annotation.title, TITLE_CHARACTERS),
      message: shorten(annotation.message, MESSAGE_CHARACTERS),
    }));
}

export function isOnChangedLine({ path = '', line }: Place, { changedLines }: Result): boolean {
  const ranges = Object.hasOwn(changedLines, path) ? changedLines[path] : undefined;
  return ranges?.some(([first, last]) => !line || (first <= line && line <= last)) ?? false;
}

/** A sensor's finding is left out, because its diagnostics say the same line by line. */
function ofFinding(finding: Finding): Annotation[] {
  const { path, line = 1, severity, rule, message, review, sensor } = finding;
  if (path === undefined || sensor !== undefined) return [];
  return [
    {
      path,
      line,
      level: LEVELS[severity],
      title: `${review ? 'Needs review' : severity}: ${rule}`,
      message: `${message}\n${nextStep(finding)}`,
    },
  ];
}

function ofSensor({ name, diagnostics }: SensorResult, { findings }: Result): Annotation[] {
  const blocking = findings.filter((finding) => finding.sensor === name && blocks(finding));
  const warningsBlock = blocking.some(({ rule }) => rule === 'sensor-warnings');
  return diagnostics.map(({ path, line, column, level, message }) => ({
    path,
    line: line && line <= LAST_LINE ? line : 1,
    column: column && column <= LAST_LINE ? column : undefined,
    level: (level === 'error' ? blocking.length > 0 : warningsBlock) ? 'failure' : 'warning',
    title: name,
    message: message || `${name} reports this line.`,
  }));
}
