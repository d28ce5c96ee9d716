import { posix } from 'node:path';
import type { Sensor } from '../../model/sensor.js';
import { textIn, type Tree } from '../../model/tree.js';
import { oncePer } from '../../model/once.js';
import { valuesOf } from '../../shell/arguments.js';
import type { Command } from '../../shell/command.js';
import { launched } from '../../shell/launchers.js';
import { ScriptGraph } from './checks.js';
import type { PackageScript } from './packages.js';

/** All that stands between a sensor's command and the tools that it ends up running. */
export interface Launch {
  scripts: Set<PackageScript>;
  /** Task files such as a Makefile, and script files. */
  files: Set<string>;
  commands: Command[];
}

const TASK_FILES: Record<string, string[]> = {
  make: ['GNUmakefile', 'makefile', 'Makefile'],
  just: ['justfile', 'Justfile'],
  task: ['Taskfile.yml', 'Taskfile.yaml'],
  rake: ['Rakefile'],
  nox: ['noxfile.py'],
  cmake: ['CMakeLists.txt'],
  ctest: ['CMakeLists.txt'],
};
const TASK_FILE_NAMES = new Set(Object.values(TASK_FILES).flat());
const SHELL_SCRIPT = /\.(?:sh|bash|ps1)$/;
const TOOLING =
  /(?:^|\/)(?:scripts?|\.?ci|tools)\/|(?:^|\/)(?:run[_-]?tests?|check|lint|bin\/(?:ci|tests?|coverage))(?:\.\w+)?$/;
const SHELL = /^(?:ba|da|z)?sh$/;
const SHELL_SHEBANG = /^#!.*\b(?:ba|da|z)?sh\b/;

const graphOf = oncePer((tree: Tree) => new ScriptGraph(tree));

export function isTaskFile(path: string): boolean {
  return path.endsWith('.mk') || TASK_FILE_NAMES.has(posix.basename(path));
}

export function mayLaunch(path: string): boolean {
  return isTaskFile(path) || SHELL_SCRIPT.test(path) || TOOLING.test(path);
}

export function launchOf({ command, cwd }: Pick<Sensor, 'command' | 'cwd'>, tree: Tree): Launch {
  const graph = graphOf(tree);
  const launch: Launch = { scripts: new Set(), files: new Set(), commands: [] };
  const texts = [{ text: command, from: cwd }];
  for (const { text, from } of texts) {
    for (const script of graph.reachedBy(text, from)) {
      if (!launch.scripts.has(script)) {
        texts.push({ text: script.text, from: posix.dirname(script.path) });
      }
      launch.scripts.add(script);
    }
    for (const step of graph.stepsOf(text, from)) {
      launch.commands.push(step.command);
      for (const path of filesNamedBy(step.command, step.folder, tree)) {
        if (!tree.files.has(path) || launch.files.has(path)) continue;
        launch.files.add(path);
        const commands = commandsIn(path, textIn(tree, path) ?? '');
        const folder = isTaskFile(path) ? posix.dirname(path) : step.folder;
        for (const each of commands) texts.push({ text: each, from: folder });
      }
    }
  }
  return launch;
}

function filesNamedBy(command: Command, folder: string, tree: Tree): string[] {
  const { name, program, args } = launched(command);
  const [inner = '.'] = valuesOf(args, '-C');
  const taskFiles = Object.hasOwn(TASK_FILES, name) ? (TASK_FILES[name] ?? []) : [];
  // A script that is run, and no mere argument, may go by any name.
  const run = posix.join(
    folder,
    (SHELL.test(name) && args.find((arg) => !arg.startsWith('-'))) || program,
  );
  const isScript = tree.files.has(run) && SHELL_SHEBANG.test(textIn(tree, run) ?? '');
  return [
    ...(isScript ? [run] : []),
    ...taskFiles.map((file) => posix.join(folder, inner, file)),
    ...[program, ...args].map((word) => posix.join(folder, word)).filter(mayLaunch),
  ];
}

/** Of a task file, every recipe counts, whichever target is asked for. */
function commandsIn(path: string, text: string): string[] {
  if (SHELL_SCRIPT.test(path) || SHELL_SHEBANG.test(text)) return [text];
  return isTaskFile(path) ? (text.match(/(?<=^\t[@+-]*|^ {2,}[@-]* ?)[\w.$].*/gm) ?? []) : [];
}
