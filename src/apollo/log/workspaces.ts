import { posix } from 'node:path';
import { anyOf, pattern } from './format.js';

const PACKAGE = /(?:@[\w.-]+\/)?[\w-]+/;
const TASK = /[A-Za-z][\w:-]{0,60}/;
const TURBO = pattern('^(', PACKAGE, '|//):', TASK, ':(?: |$)');
const PNPM = pattern(/^([@\w./-]+) /, TASK, ':(?: |$)');
const LERNA = pattern('^(', PACKAGE, '):(?: |$)');
const BRACKETS = pattern('^\\[(', PACKAGE, ')\\](:?)(?: |$)');
const TIMESTAMP = /\[?\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)\]?/;
/** `gh run view --log` names the job and the step. */
const JOB_AND_STEP = pattern(/^[^\t]{1,200}\t[^\t]{1,200}\t/, TIMESTAMP, '(?: |$)');
const STAMP = pattern(
  '^',
  anyOf(
    /#\d+ \d+\.\d+/, // docker build
    /(?= +\[(?!warn|info|error|debug|note))[ [a-z]{10}\]|\[(?:ant:\w+|junitlauncher)\]/, // Ant
    /==\d+==/, // Valgrind
    TIMESTAMP,
  ),
  '(?: |$)|^',
  /##\[(?:error|warning|notice|group|endgroup)\]/,
);
const SERVICE = /^([a-z][\w.-]*[-_]\d+) +\|(?: |$)/;
const ANY_PREFIX = anyOf(STAMP, SERVICE, BRACKETS, TURBO, PNPM, LERNA);

export interface Prefix {
  /** Lines with the same label come from one process. */
  label: string;
  length: number;
  folder?: string;
}

/** The packages of a monorepo, as far as the names of its folders tell. */
export class Workspaces {
  private readonly folders: string[];
  private readonly byName = new Map<string, string | undefined>();
  private readonly told = new Map<string, string>();
  private readonly usesTurbo: boolean;

  constructor(files: readonly string[], cwd: string) {
    this.usesTurbo = files.some((file) => /(?:^|\/)turbo\.jsonc?$/.test(file));
    this.folders = files
      .filter((file) => file.endsWith('/package.json'))
      .map((file) => posix.dirname(file));
    for (const folder of this.folders) {
      const name = posix.basename(folder);
      this.byName.set(name, this.byName.has(name) ? undefined : folder);
    }
    for (const folder of this.folders) {
      if (folder.includes('/')) this.byName.set(posix.relative(cwd, folder), folder);
    }
  }

  /** How npm's heading for each package would look: `> ui@1.0.0` or `> @app/ui@1.0.0`. */
  get cues(): string[] {
    const names = this.folders.map((folder) => posix.basename(folder));
    return names.flatMap((name) => [`> ${name}@`, `/${name}@`]).filter((cue) => cue.length >= 4);
  }

  /** The folder of a package, given its name or its path. */
  folderOf(name: string): string | undefined {
    return this.told.get(name) ?? this.byName.get(name.replace(/^@[^/]*\//, ''));
  }

  /** Takes npm's word for where a package lies, since its folder may have another name. */
  learn(name: string, folder: string): void {
    if (this.told.size < this.folders.length) this.told.set(name, folder);
  }

  /** What a task runner put before a line of its child's output. */
  prefixOf(text: string): Prefix | undefined {
    const hasTab = text.indexOf('\t') > 0;
    if (!hasTab && !ANY_PREFIX.test(text)) return undefined;
    const stamp = STAMP.exec(text) ?? (hasTab && JOB_AND_STEP.exec(text));
    if (stamp) return { label: '', length: stamp[0].length };
    const service = SERVICE.exec(text);
    if (service) return this.prefix(service);

    const bracketed = BRACKETS.exec(text);
    if (bracketed && /^\d{1,2}$/.test(bracketed[1] ?? '')) return this.prefix(bracketed);
    if (this.folders.length === 0) return undefined;

    const turbo = TURBO.exec(text);
    if (turbo && this.usesTurbo) return this.prefix(turbo);
    const match = turbo ?? bracketed ?? PNPM.exec(text) ?? LERNA.exec(text);
    const name = match?.[1] ?? '';
    const isPackage = name.startsWith('@') || this.byName.has(name) || name === '.';
    return match && (isPackage || bracketed?.[2]) ? this.prefix(match) : undefined;
  }

  private prefix([whole, name = '']: RegExpExecArray): Prefix {
    return { label: whole.trimEnd(), length: whole.length, folder: this.folderOf(name) };
  }
}
