import { dirname, join, resolve } from 'node:path';
import { escalatedTask, judgeSensor } from '../athena/runs/judge.js';
import { decide, type Evidence } from '../athena/verdict/verdict.js';
import { weigh } from '../athena/verdict/weigh.js';
import { readText, writeText } from '../host/files.js';
import { orNothing } from '../host/or-nothing.js';
import { distinctBy } from '../model/distinct.js';
import { blockedBy, blocks, type FindingDraft } from '../model/finding.js';
import { attempt, InputError } from '../model/input-error.js';
import type { Result } from '../model/result.js';
import { RESULT } from '../report/file-names.js';
import { blocksOf } from '../report/markdown.js';
import { readResult } from '../report/read-result.js';
import {
  isVerifyReport,
  readSensorSection,
  type SensorSection,
} from '../report/read-verify-report.js';
import { partsOf } from '../report/verify-report-parts.js';
import { judgmentSection } from '../report/verify-report.js';
import type { Request } from './request.js';

/** Judges the sensor section of a VERIFY-REPORT.md, and appends the judgment to that file. */
export function judge(request: Request): Result {
  const { cwd, paths, ci } = request;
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

  const parts = partsOf(text);
  const section = attempt(() => readSensorSection(path, parts));
  const now = new Date().toISOString();
  const basis = {
    mode: 'judge',
    createdAt: now,
    commits: { head: ci?.head },
    verified: true,
  } as const;
  const result =
    section instanceof InputError
      ? decide({ ...basis, findings: weigh([blockedBy(section)]) })
      : decide({ ...basis, ...evidenceIn(section, path, savedRun(section, file, request)) });
  if (isVerifyReport(path, text)) {
    const judgment = judgmentSection({ ...result, createdAt: now });
    writeText(file, `${blocksOf(parts.facts, judgment, parts.rest)}\n`);
  }
  return result;
}

/** The result that was saved with the report. It knows more, such as the commits and the audits. */
function savedRun(
  { date }: SensorSection,
  report: string,
  { outDir, ci }: Request,
): Result | undefined {
  return [dirname(report), outDir]
    .map((folder) => join(folder, RESULT))
    .map((path) => orNothing(() => readResult({ path, text: readText(path, path) ?? '' })))
    .find((saved) => date && saved?.createdAt === date && (!ci || saved.commits.head === ci.head));
}

function evidenceIn(
  { sensors, partial, faults, escalatedTasks }: SensorSection,
  path: string,
  saved: Result | undefined,
): Partial<Evidence> & Pick<Evidence, 'findings'> {
  if (saved) {
    const { verdict, auditVerdict, verifyVerdict, needsReview, blocked, mode, ...run } = saved;
    // Only a row that was edited since says anything new.
    const edited = sensors.filter(({ name, status }) =>
      run.sensors.every((each) => each.name !== name || each.status !== status),
    );
    return {
      ...run,
      sensors: distinctBy([...edited, ...run.sensors], ({ name }) => name),
      findings: [...run.findings, ...weigh(edited.flatMap(judgeSensor))],
    };
  }
  const judged = sensors.flatMap(judgeSensor);
  const isJudged = (fault: FindingDraft): boolean =>
    judged.some((finding) => finding.rule === fault.rule && blocks(finding));
  const findings = weigh([
    ...judged,
    ...faults.filter((fault) => !isJudged(fault)),
    ...escalatedTasks.map((task) => escalatedTask(path, task)),
  ]);
  return { sensors, partial, findings };
}
