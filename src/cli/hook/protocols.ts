import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Answer } from '../../commands/hook/stop.js';
import { isFolder, readText } from '../../host/files.js';
import { orNothing } from '../../host/or-nothing.js';
import { AGENT_SETTINGS, runsHook, type Agent } from '../../model/hook.js';
import { InputError } from '../../model/input-error.js';

/** A field that a later version of a tool spells otherwise counts as absent. */
const field = <T extends z.ZodMiniType>(type: T): z.ZodMiniCatch<z.ZodMiniOptional<T>> =>
  z.catch(z.optional(type), undefined);

const inputSchema = z.object({
  // Claude Code and Codex
  session_id: field(z.string()),
  cwd: field(z.string()),
  permission_mode: field(z.string()),
  background_tasks: field(z.array(z.object({ type: z.string() }))),
  // Cursor
  conversation_id: field(z.string()),
  workspace_roots: field(z.array(z.string())),
  status: field(z.string()),
  cursor_version: field(z.string()),
});

/** What a tool says when its agent is about to stop. */
export interface Stop {
  /** Whose protocol the answer is in. */
  agent: Agent;
  session: string;
  folder: string;
  /** False when the agent was stopped, may not edit, or waits for others that it started. */
  isFinished: boolean;
}

const WORKING_TASK = /^(subagent|workflow|teammate)$/;

export function readStop(hook: Agent, text: string): Stop {
  const input = inputSchema.safeParse(
    orNothing((): unknown => JSON.parse(text.trim() || '{}')),
  ).data;
  if (!input) {
    throw new InputError("The hook's input is not a JSON object.", {
      fix: `Let the agent's tool run this command, as \`pantheon-gate init --hooks ${hook}\` arranges.`,
    });
  }
  // Cursor runs Claude Code's hooks as well as its own.
  const agent = input.cursor_version === undefined ? hook : 'cursor';
  const folders = [input.cwd ?? [], input.workspace_roots ?? []].flat().filter(isFolder);
  const folder = folders.find((each) => each === process.cwd()) ?? folders[0] ?? process.cwd();
  const { cursor } = AGENT_SETTINGS;
  const isRepeat = agent !== hook && runsHook(readText(join(folder, cursor), cursor) ?? '', agent);
  return {
    agent,
    session: `${agent} ${input.conversation_id ?? input.session_id}`,
    folder,
    isFinished:
      !isRepeat &&
      (input.status ?? 'completed') === 'completed' &&
      input.permission_mode !== 'plan' &&
      !input.background_tasks?.some(({ type }) => WORKING_TASK.test(type)),
  };
}

/** The JSON for stdout, if any. Codex rejects a field that it does not know. */
export function replyTo(agent: Agent, answer: Answer): object | undefined {
  if (answer.kind === 'silence') return undefined;
  const { kind, message } = answer;
  if (agent !== 'cursor') {
    return kind === 'send-back'
      ? { decision: 'block', reason: message }
      : { systemMessage: message };
  }
  if (kind === 'send-back') return { followup_message: message };
  // Only the agent can reach Cursor's user.
  return answer.isNews
    ? { followup_message: `Change nothing more. Tell the user this, and stop.\n${message}` }
    : {};
}
