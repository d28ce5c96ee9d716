import type { Finding } from '../model/finding.js';
import type { Result } from '../model/result.js';
import type { SensorResult } from '../model/sensor.js';
import { plural, shorten } from '../model/words.js';
import { nextStep, placeOf } from './labels.js';
import { rerun } from './rerun.js';
import { safe } from './terminal.js';

const MOST_FINDINGS = 5;
const MOST_LOCATIONS = 4;
const EXCERPT_LINES = 6;
const LONGEST_MESSAGE = 400;
const LONGEST_QUOTE = 200;

/** Findings in a few plain lines, for an agent's context: place, cause, remedy and command. */
export function brief(findings: readonly Finding[], { sensors }: Result): string {
  const items = findings.slice(0, MOST_FINDINGS).map((finding, index) => {
    const sensor = sensors.find(({ name }) => name === finding.sensor);
    const place = finding.path ? `${placeOf(finding)}: ` : '';
    const lines = [
      `${index + 1}. ${place}${shorten(finding.message, LONGEST_MESSAGE)}`,
      ...(sensor ? evidenceOf(sensor).map((line) => `> ${shorten(line, LONGEST_QUOTE)}`) : []),
      `Fix: ${nextStep(finding)}`,
      ...(sensor?.command ? [`Reproduce: ${rerun(sensor)}`] : []),
    ];
    return lines.map(safe).join('\n   ');
  });
  const rest = findings.length - items.length;
  return [...items, ...(rest > 0 ? [`…and ${plural(rest, 'more problem')}.`] : [])].join('\n');
}

function evidenceOf(sensor: SensorResult): string[] {
  const { cause, diagnostics, unlocated = [], stdout, stderr } = sensor;
  const located = diagnostics
    .filter(({ level }) => level === 'error')
    .map((error) => `${placeOf(error)}: ${error.message}`);
  const failures = [...located, ...unlocated].slice(0, MOST_LOCATIONS);
  const end = [stdout, stderr].flatMap((lines) =>
    lines.filter((line) => line.trim() !== '').slice(-EXCERPT_LINES),
  );
  const shown = failures.length > 0 ? failures.map((line) => line.replace(/\s+/g, ' ')) : end;
  return cause ? [cause, ...shown.filter((line) => line.trim() !== cause)] : shown;
}
