import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import * as core from '@actions/core';
import { execute, failedResult } from '../commands/execute.js';
import { post } from '../commands/post.js';
import { readEvent } from '../github/event.js';
import { GitHub } from '../github/github.js';
import { interruption } from '../host/process/interruption.js';
import { Redactor } from '../host/secrets/redactor.js';
import { optimiseLate } from '../host/web-assembly.js';
import { exitCodeOf } from '../model/result.js';
import { readInputs } from './inputs.js';
import { JobLog } from './job-log.js';
import { announceFailure, present, setOutputs } from './present.js';

export async function runAction(): Promise<number> {
  optimiseLate();
  // Should the step be killed, this is the verdict that remains.
  core.setOutput('verdict', 'FAIL');
  const token = core.getInput('github-token');
  const redactor = new Redactor(process.env, [token]);
  try {
    return await run(token, redactor);
  } catch (error) {
    const result = redactor.value(failedResult(error, 'gate'));
    present(result, undefined);
    setOutputs(result, '', false);
    announceFailure(result, undefined);
    return exitCodeOf(result);
  }
}

async function run(token: string, redactor: Redactor): Promise<number> {
  const inputs = readInputs();
  const signal = interruption();
  const github = new GitHub(readEvent(process.env), token, signal);
  const outDir = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'pantheon-gate-'));
  core.setOutput('report-dir', outDir);
  const cwd = resolve(process.env.GITHUB_WORKSPACE ?? '.', inputs.workingDirectory);
  const listener = new JobLog(outDir);

  const result = await execute({
    ...inputs,
    cwd,
    outDir,
    ci: github.event,
    github,
    redactor,
    listener,
    signal,
  });
  await listener.flush();
  const posted = redactor.value(await post(result, github, inputs));
  present(result, posted);
  setOutputs(result, outDir, posted.escalated);
  if (result.verdict === 'PASS' || inputs.failOn === 'never') return 0;
  announceFailure(result, posted);
  return exitCodeOf(result);
}
