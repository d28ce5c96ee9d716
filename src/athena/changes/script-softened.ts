import { changedPaths } from '../../model/change.js';
import { code, quote } from '../../model/words.js';
import { manifestKind } from '../../project/manifests/kinds.js';
import { pathAtBase, type ChangeRule, type Examination, type Problem } from './change-rule.js';
import { ScriptGraph, type Check } from '../../project/scripts/checks.js';
import { allowsNoTests } from '../../project/scripts/no-tests.js';
import type { PackageScript } from '../../project/scripts/packages.js';
import { hasTestName } from '../../project/tests/test-files.js';

export const scriptSoftened: ChangeRule = {
  name: 'script-softened',
  severity: 'MAJOR',
  summary: 'A package script that a sensor or a task runs stays able to fail.',
  reason:
    'The config comes from the base, but `npm test` runs whatever the change says. Scripts are followed ' +
    'through other scripts, `pre` and `post` hooks and workspaces. It is MAJOR when one no longer runs ' +
    'any check, when a check in it has its failure discarded (`|| true`, `; exit 0`, `--exit-zero`), when ' +
    '`--passWithNoTests` is added to a package that has tests, and when a workspace loses the script that ' +
    'ran its tests. Any other edit to such a script is MINOR. Other scripts are free to change.',
  example: {
    language: 'diff',
    failing: '--- package.json\n-    "test": "node --test"\n+    "test": "node --test || true"',
    mended: '--- package.json\n+    "watch": "node --test --watch",\n     "test": "node --test"',
  },
  check(change) {
    if (!changedPaths(change).some((path) => manifestKind(path) === 'package.json')) return [];
    const [before, after] = [new ScriptGraph(change.base), new ScriptGraph(change.head)];
    const pathNow = new Map(change.files.map((file) => [pathAtBase(file), file.path]));
    const [old, current] = [usersOfScripts(before, change), usersOfScripts(after, change)];
    const edits = [...old].flatMap(([script, user]): Problem[] => {
      const home = after.packages.find(({ path }) => path === pathNow.get(script.path));
      const now = home?.scripts.get(script.name);
      if (!home || now?.text === script.text) return [];
      const hasTests = [...change.head.files].some(
        (path) => hasTestName(path) && (home.folder === '.' || path.startsWith(`${home.folder}/`)),
      );
      const why = now
        ? whySoftened(before.checksOf(script), after.checksOf(now), hasTests)
        : whyMissed(script, home.folder, hasTests, [...current.keys()]);
      const line = now?.line ?? lineOfRemoval(change, home.path, script.line);
      return [problemOf({ ...script, path: home.path, line }, now?.text, user, why)];
    });
    const hooks = [...current]
      .filter(([script]) => isNewHook(script, before))
      .map(([script, user]) => problemOf(script, script.text, user, undefined));
    return [...edits, ...hooks];
  },
};

/** Each script that is run, with the first sensor or task that leads to it. */
function usersOfScripts(
  graph: ScriptGraph,
  { config, plans, directory }: Examination,
): Map<PackageScript, string> {
  const sensors = config.sensors
    .filter(({ enabled }) => enabled)
    .map(({ name, command, cwd }) => ({ user: `the sensor ${code(name)}`, command, cwd }));
  const tasks = plans
    .flatMap(({ plan }) => plan.tasks)
    .flatMap(({ id, verification }) =>
      (verification?.items ?? []).map(({ value }) => ({
        user: id,
        command: value,
        cwd: directory,
      })),
    );
  const users = new Map<PackageScript, string>();
  for (const { user, command, cwd } of [...sensors, ...tasks]) {
    for (const script of graph.reachedBy(command, cwd)) {
      users.set(script, users.get(script) ?? user);
    }
  }
  return users;
}

function whySoftened(
  before: readonly Check[],
  after: readonly Check[],
  hasTests: boolean,
): string | undefined {
  const effective = (checks: readonly Check[]): Set<string> =>
    new Set(checks.filter(({ muted }) => !muted).map(({ program }) => program));
  const [old, current] = [effective(before), effective(after)];
  if (old.size === 0) return undefined;
  const silenced = after.find(
    ({ program, muted }) =>
      muted && (current.size === 0 || (old.has(program) && !current.has(program))),
  );
  if (silenced) return `can no longer fail on ${code(silenced.program)}: ${silenced.muted}`;
  if (current.size === 0) return 'can no longer fail: it runs no check';
  return hasTests && after.some(allowsNoTests) && !before.some(allowsNoTests)
    ? "now passes when it finds none of the package's tests"
    : undefined;
}

/** A missing script fails the command that names it, but a run over workspaces passes it by. */
function whyMissed(
  { name, path }: PackageScript,
  folder: string,
  hasTests: boolean,
  stillRun: readonly PackageScript[],
): string | undefined {
  const isStillTested = stillRun.some(
    (script) => script.path === path && script.name.includes('test'),
  );
  const othersRun = stillRun.some(
    (script) => script.name === name && script.path !== path && script.path !== 'package.json',
  );
  return folder !== '.' && name.startsWith('test') && hasTests && othersRun && !isStillTested
    ? "is removed, so the package's tests no longer run"
    : undefined;
}

function isNewHook({ path, name }: PackageScript, before: ScriptGraph): boolean {
  const scripts = before.packages.find((each) => each.path === path)?.scripts;
  return (
    scripts !== undefined && !scripts.has(name) && scripts.has(name.replace(/^(?:pre|post)/, ''))
  );
}

function lineOfRemoval({ files }: Examination, path: string, baseLine: number): number {
  const hunks = files.find((file) => file.path === path)?.hunks ?? [];
  return hunks.find(({ removed }) => removed.some(({ line }) => line === baseLine))?.line ?? 1;
}

function problemOf(
  { path, line, name }: PackageScript,
  text: string | undefined,
  user: string,
  why: string | undefined,
): Problem {
  const place = { path, line, subject: `${name}\0${text ?? ''}` };
  const script = `The script ${code(name)}, which ${user} runs,`;
  if (why !== undefined) {
    return {
      ...place,
      message: `${script} ${why}.`,
      action: 'Restore the script, and mend what it reports.',
    };
  }
  return {
    ...place,
    severity: 'MINOR',
    message: `${script} ${text === undefined ? 'is removed' : `is now ${quote(text, 120)}`}.`,
    action: 'Check that it still checks as much.',
  };
}
