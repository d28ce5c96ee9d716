import { anyOf } from './format.js';
import type { Workspaces } from './workspaces.js';

export const FOLDER_CUES = ['directory', 'RUN  v', 'RUN \x1b', 'ok  \t', '> nx run ', ':test ('];

const MAKE = /^(?:g?make(?:\[\d+\])?|ninja): (Entering|Leaving) directory [`'‘](.+)['’]$/;
/** npm and pnpm add a version and a script to the package's name, Nx a task, Yarn nothing. */
const SCRIPT = /^> (?:nx run )?((?:@[\w.-]+\/)?[\w.-]+)(?:@\S* \S+(?: (.+))?|:\S+)?$/;
const VITEST = /^ RUN {2}v[\d.]+\S* (.+)$/;
const MAVEN = /^\[INFO\] --- \S+ \([^)]*\) @ (\S+) ---$/;
const AFTERWORD = anyOf(/^npm (?:error|ERR!) path (.+)$/, /^(?:FAIL|ok {2})\t(\S+)/);
const NPM_FAILURE = /^npm error (?:workspace (\S+)@\S*|location (.+))$/;
const ANY_MOVE = anyOf(MAKE, SCRIPT, VITEST, MAVEN);
const FOLDERS_KEPT = 200;

/** Follows what one process says about the folder that its relative paths start from. */
export class FolderTrail {
  /** The package whose script is running, for when its name does not tell its folder. */
  packageName: string | undefined;
  private stack: string[] = [];
  private failedPackage: string | undefined;

  constructor(
    private readonly workspaces: Workspaces,
    /** Every folder named so far: make and npm name theirs on stdout, while errors go to stderr. */
    private readonly visited: Set<string>,
    private readonly home?: string,
  ) {}

  get current(): string | undefined {
    return this.stack.at(-1) ?? this.home;
  }

  follow(text: string): void {
    const [, failed, location] = NPM_FAILURE.exec(text) ?? [];
    if (location && this.failedPackage) this.workspaces.learn(this.failedPackage, location);
    this.failedPackage = failed;
    if (!ANY_MOVE.test(text)) return;

    const [, move, entered] = MAKE.exec(text) ?? [];
    if (move === 'Leaving') this.stack.pop();
    else if (entered !== undefined) this.enter(entered);

    const [, name, path] = SCRIPT.exec(text) ?? [];
    const root = (VITEST.exec(text) ?? MAVEN.exec(text))?.[1];
    const folder = root ?? path ?? (name && this.workspaces.folderOf(name));
    // A bare word that is no package is npm's echo of the command.
    if (folder === undefined && !(name && /\w@/.test(text))) return;
    this.stack = [];
    this.packageName = name;
    this.enter(folder);
  }

  private enter(folder: string | undefined): void {
    if (folder === undefined) return;
    if (this.stack.push(folder) > FOLDERS_KEPT) this.stack.shift();
    if (this.visited.size < FOLDERS_KEPT) this.visited.add(folder);
  }
}

/** npm and `go test` name the folder after the failures. An import path ends as its folder does. */
export function folderNamedAfterwards(text: string): string | undefined {
  const [, path, importPath] = AFTERWORD.exec(text) ?? [];
  return importPath === undefined ? path : `/${importPath}`;
}
