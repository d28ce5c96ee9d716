/** In the order in which they run: the quick ones first, and a build before what may need it. */
export const PURPOSES = ['format', 'lint', 'build', 'typecheck', 'test', 'check'] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Check {
  purpose: Purpose;
  command: string;
}

/** A step of a workflow. Its paths start from the repository's root. */
export type Step =
  | { uses: string; with?: Record<string, string | boolean> }
  | { run: string; 'working-directory'?: string };

/** One language's part of a project. */
export interface Toolchain {
  /** Such as "Node with pnpm". */
  label: string;
  setup: Step[];
  checks: Check[];
  /** The programs that `setup` puts on the PATH. */
  programs: string[];
  /** What was seen and left out, and why. */
  remarks: string[];
}

export const SETUP_NODE = 'actions/setup-node@v7';
export const SETUP_PYTHON = 'actions/setup-python@v7';
export const SETUP_GO = 'actions/setup-go@v7';
export const NODE_VERSION = '24';

export function runIn(folder: string, run: string): Step {
  return folder === '.' ? { run } : { run, 'working-directory': folder };
}

/** The checks for those purposes that have a command. */
export function checksOf(commands: Partial<Record<Purpose, string | false>>): Check[] {
  return PURPOSES.flatMap((purpose) => {
    const command = commands[purpose];
    return command ? [{ purpose, command }] : [];
  });
}
