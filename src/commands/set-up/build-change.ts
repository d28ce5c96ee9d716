import { rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readText, writeText } from '../../host/files.js';
import { pathsBetween, snapshot } from '../../host/git/snapshots.js';
import { briefText, deviationText } from '../../interview/change/brief.js';
import type { ChangeSpecification } from '../../interview/change/specify-change.js';
import { fromProject, inProject } from '../../interview/survey.js';
import { pathMatcher } from '../../model/path-pattern.js';
import { exitCodeOf } from '../../model/result.js';
import { code, listOf, plural, shellWord } from '../../model/words.js';
import { executionSummaryOf, stateFiles } from '../../plan/locations.js';
import {
  makeEdits,
  NOTHING_WRITTEN,
  runGate,
  unfinished,
  type Build,
  type Ending,
} from './build.js';
import { commission } from './run-builder.js';
import type { Site } from './site.js';

/** `home` is the draft's folder, and `onPlaced` is called as soon as the plan is on disk. */
export async function buildChange(
  build: Build,
  spec: ChangeSpecification,
  home: string,
  onPlaced: () => void,
): Promise<Ending> {
  const { site } = build;
  const { root, head, survey } = site;
  const plan = fromProject(survey, spec.plan.path);
  if (!(await makeEdits(build, spec.edits, [spec.plan, spec.companion]))) return NOTHING_WRITTEN;
  onPlaced();

  const command = survey.config.apollo.builder;
  if (command === null || head === undefined) {
    return {
      exitCode: 0,
      finished: true,
      outcome: `The plan is in ${code(plan)}. Nothing was built, since no \`apollo.builder\` is configured.`,
      advice: [
        `Carry it out, then judge the work with ${code(`pantheon-gate ${shellWord(plan)}`)}.`,
      ],
    };
  }

  const inScope = pathMatcher(spec.paths.map((path) => inProject(survey, path)));
  const terms = [
    spec.plan.path,
    spec.companion.path,
    ...[survey.configPath].filter((path) => !inScope(path)),
  ];
  const approved = new Map(terms.map((path) => [path, read(site, path)]));
  const start = snapshot(root);
  const stopped = await commission(build, { command, brief: briefText(spec, survey), home, start });
  restore(build, approved, home);
  if (stopped) return stopped;

  const isPaperwork = pathMatcher([posix.dirname(spec.plan.path), ...stateFiles(survey.directory)]);
  const made = pathsBetween(root, start, snapshot(root)).filter(
    (path) => inScope(path) || !isPaperwork(path),
  );
  const earlier = pathsBetween(root, head, start).filter(
    (path) => !made.includes(path) && !isPaperwork(path) && !inScope(path),
  );
  if (made.length === 0) {
    return unfinished(1, 'The builder changed no file, so there is nothing to judge.');
  }
  flagEarlierWork(site, spec.plan.path, earlier);

  const result = await runGate(build, [plan]);
  const names = listOf(
    made.map((path) => code(fromProject(survey, path))),
    8,
  );
  return {
    exitCode: exitCodeOf(result),
    finished: true,
    outcome: `The builder changed ${plural(made.length, 'file')}, and the gate's verdict is ${result.verdict}.`,
    advice: [
      `Built: ${names}.`,
      `Try it with ${code(spec.verification ?? '')}.`,
      `Judge it again with ${code(`pantheon-gate ${shellWord(plan)} --base ${head.slice(0, 10)}`)}.`,
    ],
  };
}

function read({ root }: Site, path: string): string | undefined {
  return readText(join(root, path), path);
}

/** The work is judged by the plan and the config that were approved, never by the builder's own. */
function restore(
  { site, dialogue }: Build,
  approved: ReadonlyMap<string, string | undefined>,
  home: string,
): void {
  for (const [path, text] of approved) {
    const found = read(site, path);
    if (found === text) continue;
    const copy = `${home}/builder-${posix.basename(path)}`;
    if (found !== undefined) writeText(join(site.folder, copy), found);
    if (text === undefined) rmSync(join(site.root, path));
    else writeText(join(site.root, path), text);
    dialogue.say('warn', [
      `The builder changed ${code(fromProject(site.survey, path))}; it is back as you approved it.`,
      ...(found === undefined ? [] : [`The builder's version is in ${code(copy)}.`]),
    ]);
  }
}

/** Uncommitted work is part of the change that the gate sees, but is no fault of the builder's. */
function flagEarlierWork(site: Site, plan: string, paths: readonly string[]): void {
  const summary = executionSummaryOf(plan);
  const written = read(site, summary) ?? '# Execution summary\n';
  const reason = 'It was changed before the build began, and the builder left it alone.';
  const entries = paths
    .map((path) => deviationText(fromProject(site.survey, path), reason))
    .filter((entry) => !written.includes(entry));
  if (entries.length > 0) {
    writeText(join(site.root, summary), `${[written.trimEnd(), ...entries].join('\n\n')}\n`);
  }
}
