// Reads logs in which people marked why the build failed, and says how much of that is shown.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { observe } from '../__tests__/apollo/log/cases.js';
import { plainText } from '../src/apollo/log/clean.js';
import { leadOf } from '../src/model/sensor.js';

export interface LabelledLog {
  /** It ends with the build's number, after the project's name. */
  id: string;
  log: string;
  files: string[];
  labelled: string[];
  key: string;
  /** True of about a third of the projects, whose logs nobody should read to tune the digest. */
  isHeldOut: boolean;
}

interface Kept {
  key: number;
  lines: number;
}

export function readLabelledLogs(file: string): LabelledLog[] {
  const rows = gunzipSync(readFileSync(file)).toString().trimEnd().split('\n');
  return rows.map((row) => {
    const log = JSON.parse(row) as LabelledLog;
    const project = log.id.replace(/\/[^/]*$/, '');
    return {
      ...log,
      isHeldOut: createHash('sha256').update(project).digest().readUInt32BE() % 3 === 0,
    };
  });
}

export function scoreOf(run: LabelledLog): {
  digest: Kept;
  tail: Kept;
  lead: number;
  height: number;
} {
  const observation = observe({ stdout: run.log, files: run.files });
  const lead = cleaned(leadOf(observation) ?? '');
  const overlaps = (label: string): boolean =>
    label.includes(lead.slice(0, 40)) || (label.length > 12 && lead.includes(label.slice(0, 60)));
  return {
    digest: keptIn(observation.stdout, run),
    tail: keptIn(run.log.replace(/\n$/, '').split('\n').slice(-50), run),
    lead: Number(lead !== '' && run.labelled.some(overlaps)),
    height: observation.stdout.length,
  };
}

function keptIn(lines: string[], { key, labelled }: LabelledLog): Kept {
  const shown = lines.map((line) => cleaned(plainText(line)));
  const isKept = (label: string): boolean => shown.some((line) => line.includes(label));
  return { key: Number(isKept(key)), lines: labelled.filter(isKept).length / labelled.length };
}

/** As the labels were cleaned. */
export function cleaned(text: string): string {
  return text
    .replace(/([=_\-*━─⎯#~])\1{3,}/g, '$1$1$1')
    .replace(/\s+/g, ' ')
    .trim();
}
