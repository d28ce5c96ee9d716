import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBuilder } from '../../apollo/run/builder.js';
import { writeText } from '../../host/files.js';
import type { Exit } from '../../host/process/process.js';
import {
  applyPatch,
  diffBetween,
  inScratchWorktree,
  patchBetween,
  pathsBetween,
  snapshot,
} from '../../host/git/snapshots.js';
import { fromProject } from '../../interview/survey.js';
import { attempt, InputError } from '../../model/input-error.js';
import { code } from '../../model/words.js';
import { unfinished, type Build, type Ending } from './build.js';

export interface Job {
  command: string;
  brief: string;
  /** The draft's folder, from the project's. */
  home: string;
  /** A snapshot of the working tree as the builder finds it. */
  start: string;
}

/** Has the builder work on the user's files. An ending means that there is nothing to judge. */
export async function commission(build: Build, job: Job): Promise<Ending | undefined> {
  const { site, dialogue, asksFirst } = build;
  dialogue.say('info', [
    `Running ${code(job.command)}${asksFirst ? ' in a scratch worktree' : ''}`,
  ]);
  if (!asksFirst) {
    return failureOf(
      await run(build, job, site.folder),
      'What it changed is still in the working tree.',
    );
  }

  const { exit, end } = await inScratchWorktree(site.root, job.start, async (scratch) => ({
    exit: await run(build, job, join(scratch, site.survey.directory)),
    end: snapshot(scratch),
  }));
  const save = (name: string, paths?: string[]): string => {
    const file = join(site.folder, job.home, name);
    mkdirSync(join(file, '..'), { recursive: true });
    writeFileSync(file, patchBetween(site.root, job.start, end, paths));
    return file;
  };
  save('build.patch');
  const rescue = `Its changes were not applied; they are in ${code(`${job.home}/build.patch`)}.`;
  const failure = failureOf(exit, rescue);
  if (failure) return failure;

  await dialogue.forgetKeys();
  const made = pathsBetween(site.root, job.start, end);
  const accepted: string[] = [];
  for (const path of made) {
    const diff = diffBetween(site.root, job.start, end, path);
    const isWanted = await dialogue.confirmEdit(fromProject(site.survey, path), diff);
    if (isWanted === undefined) {
      return unfinished(2, "The review of the builder's edits was stopped.", rescue);
    }
    if (isWanted) accepted.push(path);
  }
  if (made.length === 0) return undefined;
  if (accepted.length === 0) {
    return unfinished(2, "None of the builder's edits was accepted.", rescue);
  }
  const clash = attempt(() => applyPatch(site.root, save('accepted.patch', accepted)));
  return clash instanceof InputError
    ? unfinished(2, `The builder's edits no longer fit the working tree. ${clash.message}`, rescue)
    : undefined;
}

function run(
  { site, dialogue, gate }: Build,
  { command, brief, home }: Job,
  cwd: string,
): Promise<Exit> {
  const input = join(site.folder, home, 'BRIEF.md');
  writeText(input, brief);
  return runBuilder(command, {
    cwd,
    input,
    signal: gate.signal,
    onLine: (line) => dialogue.relay(gate.redactor.text(line)),
  });
}

function failureOf({ code: status, stoppedBy }: Exit, leftovers: string): Ending | undefined {
  if (stoppedBy) {
    return unfinished(2, 'The builder was interrupted.', leftovers);
  }
  if (status === 0) return undefined;
  return unfinished(1, `The builder failed with exit code ${status}.`, leftovers);
}
