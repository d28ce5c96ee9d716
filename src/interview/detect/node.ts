import { posix } from 'node:path';
import { parse as parseYaml } from 'yaml';
import { pathMatcher } from '../../model/path-pattern.js';
import { treeOf } from '../../model/tree.js';
import { code } from '../../model/words.js';
import { isInstalled } from '../../project/path-kinds.js';
import { ScriptGraph } from '../../project/scripts/checks.js';
import type { PackageScript } from '../../project/scripts/packages.js';
import { folderOf, type Folder, type Survey } from '../survey.js';
import { at, parsed, textOf, textsOf } from './data.js';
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
  typecheck: 'typecheck type-check check-types check:types types:check test:types tsc'.split(' '),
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
      setupNode([folder, home, folderOf(survey, '.')], manager, ci),
      ...(manager.bootstrap ? [{ run: manager.bootstrap }] : []),
      runIn(home.path, manager.install),
    ],
    checks: checks.filter(({ purpose }) => purpose !== 'check' || !onlyRepeats(folder.path, graph)),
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

function scriptsIn(folder: string, graph: ScriptGraph): Scripts {
  const scripts = graph.packages.find((each) => each.folder === folder)?.scripts;
  return (name) => {
    const script = scripts?.get(name);
    return script ? [script, ...graph.reachedBy(script.text, folder)].map(({ text }) => text) : [];
  };
}

function setupNode(folders: Folder[], { install }: Manager, ci: Workflows): Step {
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
      // The step would fail, looking for a lockfile at the root to key its cache on.
      ...(install.startsWith('npm') &&
        !folders.at(-1)?.has('package-lock.json') && { 'package-manager-cache': false }),
    },
  };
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
