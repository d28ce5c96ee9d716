export const AGENTS = ['claude', 'codex', 'cursor'] as const;
export type Agent = (typeof AGENTS)[number];

export const HOOKS = [...AGENTS, 'pre-push'] as const;
export type Hook = (typeof HOOKS)[number];

/** Where each agent keeps a repository's hooks. */
export const AGENT_SETTINGS: Record<Agent, string> = {
  claude: '.claude/settings.json',
  codex: '.codex/hooks.json',
  cursor: '.cursor/hooks.json',
};

/** Whether a command, or a file of them, runs this hook. */
export function runsHook(text: string, hook: Hook): boolean {
  return new RegExp(`^(?!\\s*#).*pantheon[-_]gate.* hook ${hook}\\b`, 'm').test(text);
}
