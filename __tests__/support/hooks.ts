import { spawnSync } from 'node:child_process';
import { CLI, requireCurrentBundle } from './bundle.js';
import { cleanEnvironment } from './repository.js';

/** What each tool sends when its agent is about to stop. */
export const STOP_INPUTS = {
  claude: (cwd) => ({
    session_id: 'one',
    transcript_path: '/home/user/.claude/projects/shop/one.jsonl',
    cwd,
    permission_mode: 'default',
    hook_event_name: 'Stop',
    stop_hook_active: false,
    last_assistant_message: 'Done.',
    background_tasks: [],
    session_crons: [],
  }),
  codex: (cwd) => ({
    session_id: 'one',
    turn_id: 'turn-1',
    transcript_path: null,
    cwd,
    hook_event_name: 'Stop',
    model: 'model',
    permission_mode: 'default',
    stop_hook_active: false,
    last_assistant_message: null,
  }),
  cursor: (cwd) => ({
    conversation_id: 'one',
    generation_id: 'turn-1',
    model: 'model',
    hook_event_name: 'stop',
    cursor_version: '3.7.21',
    workspace_roots: [cwd],
    user_email: null,
    transcript_path: null,
    status: 'completed',
    loop_count: 0,
  }),
};

export function runWith(input, [program, ...args], cwd, env = {}) {
  requireCurrentBundle();
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    input: typeof input === 'string' ? input : JSON.stringify(input),
    env: { ...cleanEnvironment(), ...env },
    encoding: 'utf8',
  });
  return { code: status, stdout, stderr };
}

/** Runs an agent's hook, and returns its reply; undefined when it is silent. */
export function stop({ root }, agent, fields = {}, env = {}) {
  const input = { ...STOP_INPUTS[agent](root), ...fields };
  const { code, stdout, stderr } = runWith(
    input,
    [process.execPath, CLI, 'hook', agent],
    root,
    env,
  );
  expect([code, stdout || stderr]).toEqual([0, stdout]);
  return stdout ? JSON.parse(stdout) : undefined;
}

/** Runs the command in an agent's settings, as its tool would. */
export function stopAsInstalled(repo, agent, { cwd = repo.root, env = {} } = {}) {
  const { hooks } = JSON.parse(
    repo.read(agent === 'claude' ? '.claude/settings.json' : `.${agent}/hooks.json`),
  );
  const { command } = agent === 'cursor' ? hooks.stop.at(-1) : hooks.Stop.at(-1).hooks[0];
  return runWith(STOP_INPUTS[agent](cwd), ['sh', '-c', command], cwd, env);
}

export function push({ root }, ...args) {
  return runWith('', ['git', 'push', '--quiet', 'origin', ...args], root);
}
