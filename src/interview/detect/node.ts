import { posix } from 'node:path';
import { parse as parseYaml } from 'yaml';
import { pathMatcher } from '../../model/path-pattern.js';
import { treeOf } from '../../model/tree.js';
import { code } from '../../model/words.js';
import { isInstalled } from '../../project/path-kinds.js';
import { ScriptGraph } from '../../project/scripts/checks.js';
import type { PackageScript } from '../../project/scripts/packages.js';
import { launched } from '../../shell/launchers.js';
import { folderOf, type Folder, type Survey } from '../survey.js';
import { at, parsed, textOf, textsOf } from '../../project/data.js';
import { managerOf, type Manager, type Member } from './node-managers.js';
import { whyNotACheck } from './not-a-check.js';
import {
  NODE_VERSION,
  PURPOSES,
  runIn,
  SETUP_NODE,
  type Check,
  type Purpose,
  type Step,
  type Toolchain,
} from './toolchain.js';
import type { Workflows } from './workflows.js';

/** The usual names of each purpose's script, the first choice first. */
const SCRIPT_NAMES: Record<Purpose, string[]> = {
  format:
    'format:check format-check check:format check-format fmt:check prettier:check format fmt prettier'.split(
      ' ',
    ),
  lint: 'lint:ci lint lint:check check:lint eslint'.split(' '),
  build: ['build', 'compile'],
  typecheck:
    'typecheck type-check check-types check:types types:check test:types lint:types test:typecheck check:ts lint:ts tsc types'.split(
      ' ',
    ),
  test: 'test:ci test test:run test:once test:unit test-unit test:coverage test-coverage'.split(
    ' ',
  ),
  check: ['check', 'validate', 'verify'],
};

/** These watch on a developer's machine, and run once when `CI` is set. */
const ASKS_FOR_CI = /\b((react-scripts|craco) test|vitest(?! (--)?run))\b/;

/** The text of a script, then of every script that it reaches; nothing if there is none. */
type Scripts = (name: string) => string[];

interface Package extends Member {
  scripts: Scripts;
}

export function detectNode(folder: Folder, survey: Survey, ci: Workflows): Toolchain {
  const home = workspaceAround(folder, survey) ?? folder;
  const manager = managerOf(home, textOf(at(manifestOf(home), 'packageManager')));
  const graph = new ScriptGraph(treeOf(survey.texts));
  const own = scriptsIn(folder.path, graph);
  const members = memberPaths(folder).map((path): Package => {
    const name = textOf(at(manifestOf(folder, path), 'name')) ?? posix.basename(path);
    return { path, name, scripts: scriptsIn(posix.join(folder.path, path), graph) };
  });

  const checks = PURPOSES.flatMap((purpose): Check[] => {
    const names = SCRIPT_NAMES[purpose];
    const command = ownCommand(names, own, manager) ?? membersCommand(names, members, manager);
    return command ? [{ purpose, command }] : [];
  });
  const missing = PURPOSES.filter((purpose) => !checks.some((check) => check.purpose === purpose));
  return {
    label: `Node with ${manager.name}${members.length > 0 ? ' workspaces' : ''}`,
    setup: [
      // Node's set-up asks the manager where its cache is.
      ...(manager.bootstrap ? [{ run: manager.bootstrap }] : []),
      setupNode([folder, home, folderOf(survey, '.')], cacheInputs(home, manager), ci),
      runIn(home.path, manager.install),
    ],
    checks: withoutRepeats(
      checks.filter(({ purpose }) => purpose !== 'check' || !onlyRepeats(folder.path, graph)),
      folder.path,
      graph,
    ),
    programs: ['node', 'npm', 'npx', manager.name],
    remarks: missing
      .flatMap((purpose) => SCRIPT_NAMES[purpose])
      .flatMap((name) => {
        const why = own(name).length > 0 && whyNotACheck(own(name));
        return why ? [`The script ${code(name)} is left out: it ${why}.`] : [];
      }),
  };
}

function ownCommand(names: string[], scripts: Scripts, manager: Manager): string | undefined {
  const name = names.find((script) => isCheck(script, scripts));
  if (name === undefined) return undefined;
  // `bun test` is Bun's own runner, not the script.
  const run = name === 'test' && manager.name !== 'bun' ? '' : 'run ';
  return `${environmentFor(scripts(name))}${manager.name} ${run}${name}`;
}

function membersCommand(names: string[], members: Package[], manager: Manager): string | undefined {
  const commands = names.flatMap((name) => {
    const chosen = members.filter(
      ({ scripts }) => names.find((script) => isCheck(script, scripts)) === name,
    );
    if (chosen.length === 0) return [];
    const holders = members.filter(({ scripts }) => scripts(name).length > 0);
    const isAll = chosen.length === holders.length;
    const environment = environmentFor(chosen.flatMap(({ scripts }) => scripts(name)));
    return [environment + manager.runInMembers(name, chosen, isAll)];
  });
  return commands.join(' && ') || undefined;
}

function environmentFor(texts: string[]): string {
  return texts.some((text) => ASKS_FOR_CI.test(text)) ? 'CI=true ' : '';
}

function isCheck(name: string, scripts: Scripts): boolean {
  return whyNotACheck(scripts(name)) === undefined;
}

/** Whether the catch-all script calls scripts that are checks of their own. */
function onlyRepeats(folder: string, graph: ScriptGraph): boolean {
  const own = scriptsIn(folder, graph);
  const [text = ''] = own(SCRIPT_NAMES.check.find((script) => isCheck(script, own)) ?? '');
  const usual = PURPOSES.flatMap((purpose) => (purpose === 'check' ? [] : SCRIPT_NAMES[purpose]));
  const isUsual = ({ path, name }: PackageScript): boolean =>
    posix.dirname(path) === folder &&
    (usual.includes(name) || usual.includes(name.replace(/^(?:pre|post)/, '')));
  return graph
    .stepsOf(text, folder)
    .every(({ scripts }) => scripts.length > 0 && scripts.every(isUsual));
}

/** Less those that another check runs anyway, as when `test` begins with `npm run lint`. */
function withoutRepeats(checks: Check[], folder: string, graph: ScriptGraph): Check[] {
  const callsOf = ({ command }: Check): string[] =>
    [...graph.reachedBy(command, folder)]
      .flatMap(({ text, path }) => graph.stepsOf(text, posix.dirname(path)))
      .filter(({ scripts }) => scripts.length === 0)
      .map((step) => {
        const { name, args } = launched(step.command);
        return JSON.stringify([step.folder, name, args]);
      });
  const kept = new Set(checks);
  for (const check of checks.filter(({ purpose }) => purpose !== 'test')) {
    const calls = callsOf(check);
    const others = [...kept].filter((other) => other !== check).flatMap(callsOf);
    if (calls.length > 0 && calls.every((call) => others.includes(call))) kept.delete(check);
  }
  return [...kept];
}

function scriptsIn(folder: string, graph: ScriptGraph): Scripts {
  const scripts = graph.packages.find((each) => each.folder === folder)?.scripts;
  return (name) => {
    const script = scripts?.get(name);
    return script ? [script, ...graph.reachedBy(script.text, folder)].map(({ text }) => text) : [];
  };
}

function setupNode(
  folders: Folder[],
  cache: Record<string, string | boolean>,
  ci: Workflows,
): Step {
  const [file] = folders.flatMap((folder) =>
    ['.nvmrc', '.node-version']
      .filter(folder.has)
      .concat(/^node(js)? /m.test(folder.text('.tool-versions') ?? '') ? ['.tool-versions'] : [])
      .map((name) => posix.join(folder.path, name)),
  );
  const engines = folders.map((folder) => textOf(at(manifestOf(folder), 'engines', 'node')));
  const [pinned] = /(?<=^[\^~]?)\d+(?=[\d.x]*$)/.exec(engines.find(Boolean) ?? '') ?? [];
  const version = ci.versionOf('node-version') ?? pinned ?? NODE_VERSION;
  return {
    uses: SETUP_NODE,
    with: {
      ...(file ? { 'node-version-file': file } : { 'node-version': version }),
      ...cache,
    },
  };
}

function cacheInputs(home: Folder, { name, lockfile }: Manager): Record<string, string | boolean> {
  // With no lockfile to key its cache on, the step would fail.
  if (!lockfile || name === 'bun') return { 'package-manager-cache': false };
  const path = posix.join(home.path, lockfile);
  return { cache: name, ...(home.path !== '.' && { 'cache-dependency-path': path }) };
}

/** The root of the workspace of which `folder` is a member; packages are installed from there. */
function workspaceAround(folder: Folder, survey: Survey): Folder | undefined {
  for (let path = folder.path; path !== '.';) {
    path = posix.dirname(path);
    const above = folderOf(survey, path);
    if (memberPaths(above).some((member) => posix.join(path, member) === folder.path)) return above;
  }
  return undefined;
}

function memberPaths(folder: Folder): string[] {
  const file = 'pnpm-workspace.yaml';
  const listed =
    parsed(posix.join(folder.path, file), folder.text(file), parseYaml) ??
    at(manifestOf(folder), 'workspaces');
  const patterns = textsOf(at(listed, 'packages') ?? listed);
  const manifests = (globs: string[]): ((path: string) => boolean) =>
    pathMatcher(globs.map((glob) => posix.join(glob.replace(/^!/, ''), 'package.json')));
  const isListed = manifests(patterns.filter((glob) => !glob.startsWith('!')));
  const isExcluded = manifests(patterns.filter((glob) => glob.startsWith('!')));
  return folder.files
    .filter((path) => path.endsWith('/package.json') && !isInstalled(path))
    .filter((path) => isListed(path) && !isExcluded(path))
    .map((path) => posix.dirname(path));
}

function manifestOf(folder: Folder, member = '.'): unknown {
  const name = posix.join(member, 'package.json');
  return parsed(posix.join(folder.path, name), folder.text(name), JSON.parse);
}
