import { resolve } from 'node:path';
import { escalatedTask, judgeSensor } from '../athena/runs/judge.js';
import { decide } from '../athena/verdict/verdict.js';
import { weigh } from '../athena/verdict/weigh.js';
import { readText, writeText } from '../host/files.js';
import { blockedBy } from '../model/finding.js';
import { attempt, InputError } from '../model/input-error.js';
import type { Result } from '../model/result.js';
import { blocksOf } from '../report/markdown.js';
import {
  isVerifyReport,
  readSensorSection,
  withoutJudgment,
} from '../report/read-verify-report.js';
import { judgmentSection } from '../report/verify-report.js';
import type { Request } from './request.js';

/** Judges the sensor section of a VERIFY-REPORT.md, and appends the judgment to that file. */
export function judge({ cwd, paths, ci }: Request): Result {
  const [path, ...others] = paths;
  if (path === undefined || others.length > 0) {
    throw new InputError('`judge` takes one report.', {
      fix: 'Name it, as in `pantheon-gate judge VERIFY-REPORT.md`; in the Action, with the `results` input.',
    });
  }
  const file = resolve(cwd, path);
  const text = readText(file, path);
  if (text === undefined) {
    throw new InputError('[ATHENA-BLOCKED: Apollo output missing] The report does not exist.', {
      path,
      fix: 'Run Apollo with `pantheon-gate verify`, which writes it.',
    });
  }

  const facts = withoutJudgment(text);
  const section = attempt(() => readSensorSection(path, facts));
  const findings =
    section instanceof InputError
      ? [blockedBy(section)]
      : [
          ...section.sensors.flatMap(judgeSensor),
          ...section.faults,
          ...section.escalatedTasks.map((task) => escalatedTask(path, task)),
        ];
  const result = decide({
    mode: 'judge',
    createdAt: new Date().toISOString(),
    commits: { head: ci?.head },
    ...(section instanceof InputError
      ? {}
      : { sensors: section.sensors, partial: section.partial }),
    findings: weigh(findings),
    verified: true,
  });
  if (isVerifyReport(path, text)) writeText(file, `${blocksOf(facts, judgmentSection(result))}\n`);
  return result;
}
