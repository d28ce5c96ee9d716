import {
  applyWaivers,
  atMostMinor,
  covers,
  withKey,
  type KeyedFinding,
} from '../athena/verdict/findings.js';
import { decide, type Evidence } from '../athena/verdict/verdict.js';
import type { FindingDraft } from '../model/finding.js';
import { InputError } from '../model/input-error.js';
import type { Result } from '../model/result.js';
import { mayBeStale, type SelectedPlan } from '../model/selected-plan.js';
import { CONFIG_KEY } from '../model/waiver.js';
import { code, listOf } from '../model/words.js';
import { isAboutOneCommit } from '../model/workflow-event.js';
import { loadConfig, type LoadedConfig } from '../facts/load-config.js';
import { placeOnHead } from '../facts/place-on-head.js';
import { reproduction } from './reproduction.js';
import type { Request } from './request.js';
import { selectPlans } from '../facts/select-plans.js';
import { openWorkspace, type Workspace } from '../facts/workspace.js';

const NO_BASE =
  'There is no base to compare with, so no rule looked at a diff. Locally, name one, as with `--base main`.';

/** What `gate`, `audit` and `verify` all start from. */
export interface Inquiry {
  request: Request;
  workspace: Workspace;
  loaded: LoadedConfig;
  plans: SelectedPlan[];
}

export async function openInquiry(request: Request): Promise<Inquiry> {
  const workspace = openWorkspace(request);
  const loaded = await loadConfig(workspace, request);
  const plans = await selectPlans(workspace, loaded.config, request);

  const { github } = request;
  if (github?.event.queued && plans.some(mayBeStale) && !(await github.pullRequest())) {
    throw new InputError(
      'The queued pull request cannot be read, and its description may name a plan.',
      {
        fix: 'Give the token `pull-requests: read`, and queue the pull request again.',
      },
    );
  }
  return { request, workspace, loaded, plans };
}

/** Gives findings their final severity: a stale plan's never block, nor do those that are waived. */
export async function weigh(
  drafts: readonly FindingDraft[],
  { request, loaded, plans }: Inquiry,
): Promise<KeyedFinding[]> {
  const stale = new Set<string | undefined>(plans.filter(mayBeStale).map(({ plan }) => plan.path));
  const findings = drafts.map((draft) =>
    withKey(stale.has(draft.plan) ? atMostMinor(draft) : draft),
  );
  if (!request.github || !findings.some(({ waivable }) => waivable)) return findings;
  const waivers = await request.github.waivers(loaded.config.waivers.allowAuthor);
  const weighed = applyWaivers(findings, waivers);
  const idle = waivers.filter(
    (waiver) => waiver.key !== CONFIG_KEY && !findings.some((finding) => covers(waiver, finding)),
  );
  if (idle.length > 0 && weighed.some(({ waivable }) => waivable)) {
    const keys = listOf(idle.map(({ key }) => code(key)));
    request.github.notes.push(
      `No waivable finding has the key ${keys}. A key changes when its subject does.`,
    );
  }
  return weighed;
}

export function conclude(
  { request, workspace, loaded, plans }: Inquiry,
  evidence: Omit<Evidence, 'mode' | 'createdAt'>,
): Result {
  const { tested, base } = workspace;
  const event = request.github?.event;
  const result = decide({
    ...evidence,
    mode: request.mode,
    createdAt: new Date().toISOString(),
    commits: {
      base: base?.mergeBase,
      head: event && (isAboutOneCommit(event) || !tested) ? event.head : tested,
      tested,
    },
    reproduce: reproduction(request, workspace, plans),
    circuitBreaker: loaded.config.circuitBreaker,
    findings: [...evidence.findings, ...loaded.findings.map(withKey)],
    notes: [
      ...loaded.notes,
      ...(request.mode === 'gate' && tested && !base ? [NO_BASE] : []),
      ...ruleNotes(loaded),
      ...plans.filter(mayBeStale).map(staleNote),
      ...(evidence.notes ?? []),
      ...(request.github?.notes ?? []),
    ],
  });
  return placeOnHead(result, workspace);
}

function ruleNotes({ config }: LoadedConfig): string[] {
  const settings = Object.entries(config.rules).map(
    ([rule, setting]) => `${code(rule)} to ${setting}`,
  );
  return settings.length > 0 ? [`The config sets ${settings.join(', ')}.`] : [];
}

function staleNote({ plan }: SelectedPlan): string {
  return `Only its files tie ${code(plan.path)} to this change, so it may be stale and cannot block. To hold the change to it, put ${code(`Plan: ${plan.path}`)} in the pull request's description; locally, give its path to \`gate\`.`;
}
