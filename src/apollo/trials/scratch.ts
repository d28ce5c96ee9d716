import {
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, posix } from 'node:path';
import { isFile, isFolder, writeText } from '../../host/files.js';
import {
  borrowRepository,
  exportFiles,
  ignoredPaths,
  REPOSITORY_VARIABLE,
} from '../../host/git/borrow.js';
import { changedPaths, type Change } from '../../model/change.js';
import type { Checkout, Tree } from '../../model/tree.js';
import type { Mix } from '../../model/trial.js';
import { lockedKinds } from '../../project/manifests/kinds.js';
import { isInstalled, isShowpiece } from '../../project/path-kinds.js';
import { packagesIn } from '../../project/scripts/packages.js';
import { copy, link } from './copy.js';
import { type Move, moved, movedIn } from './move.js';
import { NodeModules } from './node-modules.js';
import { PYTHON_SITE } from './python-site.js';

export interface Origin {
  checkout: Checkout;
  change: Change;
  /** The base's files that the change leaves alone and a sensor has rewritten. */
  rewritten?: readonly string[];
  commits: { base: string; head: string };
  gitEnv?: NodeJS.ProcessEnv;
}

const INSTALLED_FOLDER = /^(?:vendor|\.yarn|\.bundle|\.pixi|bower_components)$/;
/** `_version.py` is written when a Python project is installed. */
const LOCAL_SETTING = /^(?:\.(?:env.*|pnp\..*|npmrc|\w+-version)|_version\.py)$/;
const PYTHON_PROJECT = /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg))$/;

/**
 * A checkout outside the user's, laid out afresh for each trial. Of what git ignores it takes only
 * installed packages and local settings: built output would carry one side's code into the other's run.
 */
export class Scratch {
  readonly move: Move;
  private readonly folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'pantheon-trial-')));
  private readonly files: string[];
  private ignored?: string[];
  private modules?: NodeModules;

  constructor(private readonly origin: Origin) {
    const { root, tree } = origin.checkout;
    this.move = { from: root, to: join(this.folder, 'work', basename(root) || 'project') };
    this.files = [...tree.files];
  }

  /** The user's files as they are now, but for `mix`. */
  lay(mix: Mix): Checkout {
    const ignored = (this.ignored ??= this.prepare());
    const { from, to } = this.move;
    const { change, checkout, commits } = this.origin;
    rmSync(to, { recursive: true, force: true, maxRetries: 3 });
    const isThere = (path: string): boolean =>
      mix.get(path) !== 'absent' && (mix.get(path) !== 'base' || change.base.files.has(path));
    const files = [...new Set([...this.files, ...mix.keys()])].filter(isThere);
    for (const folder of new Set(['.', ...files.map((path) => posix.dirname(path))])) {
      mkdirSync(join(to, folder), { recursive: true });
    }
    for (const path of files) {
      const version = mix.get(path);
      if (typeof version === 'object') {
        if (isFile(join(from, path))) {
          cpSync(join(from, path), join(to, path), { dereference: true });
        }
        writeFileSync(join(to, path), version.text);
      } else {
        copy(join(version ? join(this.folder, 'base') : from, path), join(to, path), this.move);
      }
    }
    this.addInstalled(ignored);
    borrowRepository(from, commits.head, to);
    return { root: to, tree: mixedTree(files, mix, change.base, checkout.tree) };
  }

  /** A sensor's variables, leading into the scratch checkout and never out of it. */
  relocate(env: Record<string, string>): Record<string, string> {
    const { from, to } = this.move;
    const entries = Object.entries(env)
      .filter(([name]) => !REPOSITORY_VARIABLE.test(name))
      .map(([name, value]) => [
        name,
        /^path$/i.test(name) ? this.searchPath(value) : movedIn(value, this.move),
      ]);
    const own = Object.fromEntries(entries) as Record<string, string>;
    // Ahead of a copy of the head that `pip install .` may have left among the packages.
    const projects = this.files
      .filter((path) => PYTHON_PROJECT.test(path) && !isShowpiece(path))
      .map((path) => join(to, dirname(path)))
      .map((folder) => (hasSourceLayout(folder) ? join(folder, 'src') : folder));
    const pythonPath = [join(this.folder, 'site'), own.PYTHONPATH, ...projects];
    return {
      ...own,
      PANTHEON_TRIAL_FROM: from,
      PANTHEON_TRIAL_TO: to,
      PYTHONPATH: pythonPath.filter(Boolean).join(delimiter),
      PYTHONDONTWRITEBYTECODE: '1',
      // Each would write the scratch checkout's code to where the user's next run finds it.
      UV_NO_SYNC: '1',
      pnpm_config_verify_deps_before_run: 'false',
      CARGO_TARGET_DIR: join(this.folder, 'target'),
      CARGO_BUILD_BUILD_DIR: join(this.folder, 'target'),
    };
  }

  /** What git ignores and a trial therefore lacks. */
  leftOut(): string[] {
    return (this.ignored ?? []).filter(
      (path) => !this.isShared(path) && !/(?:^|\/)[._]/.test(path),
    );
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private prepare(): string[] {
    const { checkout, change, commits, gitEnv, rewritten = [] } = this.origin;
    const paths = changedPaths(change).filter((path) => change.base.files.has(path));
    exportFiles(checkout.root, commits.base, {
      paths: [...paths, ...rewritten],
      folder: join(this.folder, 'base'),
      env: gitEnv,
    });
    writeText(join(this.folder, 'site/sitecustomize.py'), PYTHON_SITE);

    // Node also finds packages in the folders above a project.
    let above = dirname(checkout.root);
    while (above !== dirname(above) && !isFolder(join(above, 'node_modules'))) {
      above = dirname(above);
    }
    if (isFolder(join(above, 'node_modules'))) {
      link(join(above, 'node_modules'), join(this.folder, 'node_modules'));
    }

    const ignored = ignoredPaths(checkout.root).map((path) => path.replace(/\/$/, ''));
    const built = [
      process.env.CARGO_TARGET_DIR,
      ...ignored.map((path) => join(checkout.root, path)),
    ];
    const target = built.find((folder) => folder && existsSync(join(folder, '.rustc_info.json')));
    mkdirSync(join(this.folder, 'target'));
    // Cargo keeps the dependencies, and rebuilds the project's crates, whose files are newer.
    if (target) {
      cpSync(target, join(this.folder, 'target'), {
        recursive: true,
        preserveTimestamps: true,
        mode: constants.COPYFILE_FICLONE,
        filter: (path) => basename(path) !== 'incremental',
      });
    }
    return ignored;
  }

  private surveyModules(ignored: readonly string[]): NodeModules {
    const { from } = this.move;
    const own = packagesIn(this.origin.checkout.tree).flatMap(
      ({ name, folder, path }): [string, string][] =>
        name && !isShowpiece(path) ? [[name, join(from, folder)]] : [],
    );
    const folders = ignored.filter((path) => basename(path) === 'node_modules');
    return new NodeModules(
      folders.map((path) => join(from, path)),
      new Map(own),
      this.move,
    );
  }

  private addInstalled(ignored: readonly string[]): void {
    const { from } = this.move;
    const modules = (this.modules ??= this.surveyModules(ignored));
    for (const path of ignored) {
      const source = join(from, path);
      const target = moved(source, this.move);
      if (existsSync(target) || !isFolder(dirname(target))) continue;
      if (existsSync(join(source, '.rustc_info.json'))) link(join(this.folder, 'target'), target);
      else if (!this.isShared(path)) continue;
      else if (!isFolder(source)) copy(source, target, this.move);
      else if (basename(path) === 'node_modules') modules.mirror(source);
      else link(source, target);
    }
  }

  private isShared(path: string): boolean {
    const name = basename(path);
    return (
      name === 'node_modules' ||
      INSTALLED_FOLDER.test(name) ||
      LOCAL_SETTING.test(name) ||
      lockedKinds(path) !== undefined ||
      (isInstalled(path) && !path.includes('__pycache__')) ||
      ['pyvenv.cfg', 'conda-meta'].some((mark) => existsSync(join(this.move.from, path, mark)))
    );
  }

  /** Tools that are installed inside the user's checkout are used where they are. */
  private searchPath(value: string): string {
    return value
      .split(delimiter)
      .map((folder) =>
        existsSync(movedIn(folder, this.move)) ? movedIn(folder, this.move) : folder,
      )
      .join(delimiter);
  }
}

/** A `src` that is itself a package may hold modules that would shadow Python's own. */
function hasSourceLayout(project: string): boolean {
  return isFolder(join(project, 'src')) && !isFile(join(project, 'src/__init__.py'));
}

function mixedTree(files: readonly string[], mix: Mix, base: Tree, head: Tree): Tree {
  return {
    files: new Set(files),
    read: (paths) =>
      new Map([
        ...head.read(paths.filter((path) => !mix.has(path))),
        ...base.read(paths.filter((path) => mix.get(path) === 'base')),
        ...paths.flatMap((path): [string, string][] => {
          const version = mix.get(path);
          return typeof version === 'object' ? [[path, version.text]] : [];
        }),
      ]),
  };
}
