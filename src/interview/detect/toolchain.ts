/** In the order in which they run: the quick ones first, and a build before what may need it. */
export const PURPOSES = ['format', 'lint', 'build', 'typecheck', 'test', 'check'] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Check {
  purpose: Purpose;
  command: string;
}

/** A step of a workflow. Its paths start from the repository's root. */
export type Step =
  | { uses: string; with?: Record<string, string | boolean | { expression: string }> }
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

export const CHECKOUT = 'actions/checkout';
export const SETUP_NODE = 'actions/setup-node';
export const SETUP_PYTHON = 'actions/setup-python';
export const SETUP_GO = 'actions/setup-go';
const CACHE = 'actions/cache';

/** Some repositories allow an action only by its commit. */
export const PINS = new Map([
  [CHECKOUT, { version: 'v7.0.1', commit: '3d3c42e5aac5ba805825da76410c181273ba90b1' }],
  [SETUP_NODE, { version: 'v7.0.0', commit: '820762786026740c76f36085b0efc47a31fe5020' }],
  [SETUP_PYTHON, { version: 'v7.0.0', commit: '5fda3b95a4ea91299a34e894583c3862153e4b97' }],
  [SETUP_GO, { version: 'v7.0.0', commit: 'b7ad1dad31e06c5925ef5d2fc7ad053ef454303e' }],
  [CACHE, { version: 'v6.1.0', commit: '55cc8345863c7cc4c66a329aec7e433d2d1c52a9' }],
]);
export const NODE_VERSION = '24';

export function runIn(folder: string, run: string): Step {
  return folder === '.' ? { run } : { run, 'working-directory': folder };
}

/** For a tool whose set-up has no cache. It is renewed when a file of one of these names changes. */
export function cacheOf(tool: string, paths: string[], names: string[]): Step {
  const hash = `hashFiles(${names.map((name) => `'**/${name}'`).join(', ')})`;
  const key = { expression: `format('${tool}-{0}-{1}', runner.os, ${hash})` };
  return { uses: CACHE, with: { path: paths.join('\n'), key } };
}

/** The checks for those purposes that have a command. */
export function checksOf(commands: Partial<Record<Purpose, string | false>>): Check[] {
  return PURPOSES.flatMap((purpose) => {
    const command = commands[purpose];
    return command ? [{ purpose, command }] : [];
  });
}
