import { chmodSync, lstatSync, renameSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeText } from '../../host/encoding.js';
import { readBytes, readText, relativePath } from '../../host/files.js';
import { askGit, git } from '../../host/git/git.js';
import { isExecutable } from '../../host/process/programs.js';
import { joined, type Part } from '../../interview/gate/part.js';
import { agentSettings } from '../../interview/hooks/agent-settings.js';
import {
  argumentsFor,
  isInstalledIn,
  LAUNCHER,
  launcherText,
  SCRIPT_SETTING,
} from '../../interview/hooks/launcher.js';
import {
  HAND_OVER,
  isShellScript,
  KEPT_SUFFIX,
  prePushScript,
} from '../../interview/hooks/pre-push-script.js';
import type { Edit } from '../../interview/specification.js';
import { AGENT_SETTINGS, type Agent, type Hook } from '../../model/hook.js';
import { InputError } from '../../model/input-error.js';
import { code } from '../../model/words.js';
import { writeFile, type Site } from './site.js';

/** What installing would do. Nothing is written until `install` is called. */
export interface Installation extends Part {
  install(): void;
}

type PrePush = Partial<Part> & { movesAside?: boolean };

const SUMMARIES: Record<Hook, string> = {
  claude: 'Claude Code runs the gate before it stops.',
  codex: 'Codex runs the gate before it stops, once you have trusted the hook with `/hooks`.',
  cursor: 'Cursor runs the gate before it stops.',
  'pre-push': 'Git runs the gate before a push.',
};
const HUSKY_HOOK = '.husky/pre-push';
const MANAGER = /\b(lefthook|simple-git-hooks|overcommit|pre-commit(?=\.com))\b/i;
const READS_OWN_NAME = /basename.*(\$\{?0|argv\[0\]|\$PROGRAM_NAME|__file__)|\$\{0##/i;

/** `script` is the gate's own, by which this clone's hooks find it when it is on no PATH. */
export function planHooks(site: Site, hooks: readonly Hook[], script: string): Installation {
  const { root, survey } = site;
  if (!askGit(root, ['rev-parse', '--git-dir'])) {
    throw new InputError('Hooks need a git repository, and there is none here.', {
      fix: 'Run `git init` first, or drop `--hooks`.',
    });
  }
  const agents = hooks.filter((hook) => hook !== 'pre-push');
  const { movesAside, ...prePush } = hooks.includes('pre-push') ? prePushPart(site) : {};
  const launcher: Partial<Part> = survey.isTaken(LAUNCHER)
    ? { kept: [LAUNCHER] }
    : { edits: [editOf(LAUNCHER, undefined, launcherText(survey))] };
  const part = joined(
    { summary: hooks.map((hook) => SUMMARIES[hook]) },
    agents.length > 0 ? launcher : {},
    ...agents.map((agent) => agentPart(site, agent)),
    prePush,
  );
  return {
    ...part,
    install() {
      const hook = prePush.edits?.[0] && join(root, prePush.edits[0].path);
      if (hook && movesAside) renameSync(hook, hook + KEPT_SUFFIX);
      for (const edit of part.edits) writeFile(root, edit);
      if (hook) chmodSync(hook, statSync(hook).mode | 0o111);
      git(root, ['config', '--local', SCRIPT_SETTING, script]);
    },
  };
}

function editOf(path: string, old: string | undefined, text: string): Edit {
  return { path, text, action: old === undefined ? 'create' : 'edit', purpose: 'a hook' };
}

function agentPart({ root, survey }: Site, agent: Agent): Partial<Part> {
  const path = AGENT_SETTINGS[agent];
  const old = readText(join(root, path), path);
  const text = agentSettings(agent, survey, old);
  return text === old ? { kept: [path] } : { edits: [editOf(path, old, text)] };
}

function prePushPart(site: Site): PrePush {
  const { root, survey } = site;
  const path = prePushPath(site);
  const file = join(root, path);
  const bytes = readBytes(file, path);
  const old = bytes && decodeText(bytes);
  if (old !== undefined && isInstalledIn(old, 'pre-push', survey)) return { kept: [path] };

  const manager = MANAGER.exec(old ?? '')?.[0];
  const notes = [
    manager &&
      `${code(manager)} wrote ${code(path)} and may write it anew. Add ${gateCommand(site)} to its own config, with git's input.`,
    path === HUSKY_HOOK &&
      !askGit(root, ['config', 'core.hooksPath']) &&
      `Git runs ${code(path)} once husky is installed in this clone.`,
  ].filter((note) => typeof note === 'string');
  if (!survey.isTaken(path)) {
    return { notes, edits: [editOf(path, undefined, prePushScript(survey))] };
  }
  // A link may lead to a script that other hooks share, and one that git does not run stays off.
  const isOwn = lstatSync(file).isFile() && (path === HUSKY_HOOK || isExecutable(file));
  if (isOwn && old !== undefined && isShellScript(old)) {
    return { notes, edits: [editOf(path, old, prePushScript(survey, old))] };
  }
  if (survey.isTaken(path + KEPT_SUFFIX) || READS_OWN_NAME.test(old ?? '')) {
    throw new InputError('The hook can be neither edited nor moved aside. Nothing was written.', {
      path,
      fix: `Have it run ${gateCommand(site)} with git's input, and drop \`pre-push\` from \`--hooks\`.`,
    });
  }
  return {
    movesAside: true,
    edits: [editOf(path, undefined, prePushScript(survey, HAND_OVER))],
    notes: [...notes, `The earlier hook is now ${code(path + KEPT_SUFFIX)}, and runs as before.`],
  };
}

function prePushPath(site: Site): string {
  const { root, survey } = site;
  const [hooks = '', common = ''] = git(root, [
    'rev-parse',
    '--git-path',
    'hooks',
    '--git-common-dir',
  ])
    .toString()
    .split('\n')
    .map((folder) => resolve(root, folder));
  const path = relativePath(root, join(hooks, 'pre-push'));
  const isDefault = hooks === join(common, 'hooks');
  // Husky writes `_/` anew at each install, and then turns git away from the default folder.
  if (isDefault && survey.files.some((file) => file.startsWith('.husky/'))) return HUSKY_HOOK;
  if (isDefault || !path.startsWith('../')) return path.replace(/\/_(?=\/pre-push$)/, '');
  throw new InputError(
    `\`core.hooksPath\` is ${code(hooks)}, which other repositories may share. Nothing was written.`,
    {
      fix: `Have its \`pre-push\` run ${gateCommand(site)}, or give this repository a folder of its own.`,
    },
  );
}

function gateCommand({ survey }: Site): string {
  return code(`pantheon-gate ${argumentsFor('pre-push', survey)}`);
}
