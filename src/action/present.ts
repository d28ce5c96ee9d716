import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import type { Posted } from '../commands/post.js';
import { blocks, countOf } from '../model/finding.js';
import { messageOf } from '../model/input-error.js';
import type { Result } from '../model/result.js';
import { annotationsOf } from '../report/annotations.js';
import { placeOf } from '../report/labels.js';
import { headline, summary } from '../report/summary.js';
import { TerminalView } from '../report/terminal.js';
import { printAsText } from './job-log.js';

const JOB_SUMMARY_BYTES = 1_000_000;
/** The runner shows ten annotations of each level for a step, and drops the rest. */
const LOG_ANNOTATIONS = 10;
const LOG_COMMANDS = { failure: core.error, warning: core.warning, notice: core.notice };

export function setOutputs(result: Result, reportDir: string, escalated: boolean): void {
  const outputs = {
    verdict: result.verdict,
    'audit-verdict': result.auditVerdict,
    'verify-verdict': result.verifyVerdict,
    blockers: countOf(result.findings, 'BLOCKER'),
    majors: countOf(result.findings, 'MAJOR'),
    'needs-review': result.needsReview,
    escalated,
    'report-dir': reportDir,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** Shows the result in the job's log and summary, which take no permission. */
export function present(result: Result, posted: Posted | undefined): void {
  printAsText(new TerminalView(!process.env.NO_COLOR).result(result));
  for (const notice of posted?.notices ?? []) core.notice(notice);
  for (const warning of posted?.warnings ?? []) core.warning(warning);
  if (!posted?.annotated) annotateLog(result);

  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) {
      appendFileSync(file, `${summary(result, { ...posted?.view, bytes: JOB_SUMMARY_BYTES })}\n`);
    }
  } catch (error) {
    core.warning(`The job summary could not be written: ${messageOf(error)}`);
  }
}

function annotateLog(result: Result): void {
  const annotations = annotationsOf(result);
  for (const [level, emit] of Object.entries(LOG_COMMANDS)) {
    for (const { path, line, column, title, message } of annotations
      .filter((annotation) => annotation.level === level)
      .slice(0, LOG_ANNOTATIONS)) {
      emit(message, { title, file: path, startLine: line, startColumn: column });
    }
  }
}

/** Says why the step fails, unless the annotations have taken all the runner's room for errors. */
export function announceFailure(result: Result, posted: Posted | undefined): void {
  const errors = posted?.annotated
    ? []
    : annotationsOf(result).filter(({ level }) => level === 'failure');
  if (errors.length >= LOG_ANNOTATIONS) return;
  const first = result.findings.find(blocks);
  const place = first?.path ? `${placeOf(first)}: ` : '';
  core.error(`${headline(result)}. ${place}${first?.message} ${first?.action}`);
}
