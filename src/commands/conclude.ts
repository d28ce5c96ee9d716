import { judgeSensor } from '../athena/runs/judge.js';
import { idleIntentNotes, idleWaiverNotes } from '../athena/verdict/idle.js';
import { awaitsPerson, requiredReview } from '../athena/verdict/review.js';
import { decide, type Evidence } from '../athena/verdict/verdict.js';
import { weigh, type WeighedFinding } from '../athena/verdict/weigh.js';
import type { Facts } from '../facts/gather.js';
import { placeOnHead } from '../facts/place-on-head.js';
import { blocks, type FindingDraft } from '../model/finding.js';
import type { Noted } from '../model/noted.js';
import type { Result } from '../model/result.js';
import { type Statement, statementsIn } from '../model/statements.js';
import { reproduction } from './reproduction.js';
import type { Request } from './request.js';

/** What a command's own steps found. */
interface Found extends Omit<Evidence, 'mode' | 'createdAt' | 'findings'> {
  findings: FindingDraft[];
}

/** The last steps of every command that gathers facts: weigh, and decide. */
export async function conclude(request: Request, facts: Facts, own: Found): Promise<Result> {
  const found = await withJobs(request, facts, own);
  const drafts = [...found.findings, ...facts.configFile.findings];
  const weighed = await weighAll(drafts, facts);
  const idle = await answerIdleIntents(request, facts, drafts, weighed.value);
  const review = await demandReview(weighed.value, facts);
  const findings = [...weighed.value, ...review.value];
  const refused = await answerIdleWaivers(findings, facts);
  const result = decide({
    ...found,
    mode: request.mode,
    createdAt: new Date().toISOString(),
    commits: facts.commits,
    reproduce: reproduction(request, facts),
    circuitBreaker: facts.config.circuitBreaker,
    findings,
    configFile: facts.configFile.path,
    notes: [
      ...new Set([
        ...refused,
        ...facts.notes,
        ...(found.notes ?? []),
        ...weighed.notes,
        ...idle,
        ...review.notes,
      ]),
    ],
  });
  return placeOnHead(result, facts);
}

async function withJobs(request: Request, facts: Facts, found: Found): Promise<Found> {
  const { needs, github } = request;
  if (!needs || !github) return found;
  const { sensors = [], expectedSensors = [], notes = [] } = found;
  const taken = [...sensors.map(({ name }) => name), ...expectedSensors];
  const { readJobs } = await import('./read-jobs.js');
  const jobs = await readJobs({ ...request, needs, github }, facts, taken);
  return {
    ...found,
    verified: true,
    sensors: [...jobs.value, ...sensors],
    expectedSensors: [...jobs.value.map(({ name }) => name), ...expectedSensors],
    findings: [...jobs.value.flatMap(judgeSensor), ...found.findings],
    notes: [...jobs.notes, ...notes],
  };
}

/** Weighs by all the facts. GitHub is asked for the reviews only if there is something to waive. */
export async function weighAll(
  drafts: readonly FindingDraft[],
  facts: Facts,
): Promise<Noted<WeighedFinding[]>> {
  const { config, plans, pullRequest } = facts;
  const { rules } = config;
  const said = drafts.some(({ acceptsIntent }) => acceptsIntent)
    ? await facts.messages()
    : { value: [], notes: [] };
  const intents = intentsIn(said.value);
  const standing = {
    rules,
    plans,
    intents,
    inherited: config.trials.inherited,
    messages: said.value,
  };

  const isWaivable = weigh(drafts, standing).some(({ waivable }) => waivable);
  const { value: waivers, notes } = isWaivable
    ? await pullRequest.waivers(config.waivers.allowAuthor)
    : { value: [], notes: [] };
  const findings = weigh(drafts, { ...standing, waivers });
  return { value: findings, notes: [...said.notes, ...notes] };
}

/** A pass costs no calls for this. */
async function answerIdleWaivers(
  findings: readonly WeighedFinding[],
  facts: Facts,
): Promise<string[]> {
  const { config, pullRequest } = facts;
  if (!findings.some(blocks) || !(await pullRequest.reviewed())) return [];
  const { value: said } = await facts.messages();
  return idleWaiverNotes(
    findings,
    await pullRequest.triedWaivers(config.waivers.allowAuthor, said),
  );
}

/** Only `gate` and `inspect` see the findings that intent is for. In CI a clean pass fetches no history for this. */
async function answerIdleIntents(
  { mode, ci }: Request,
  facts: Facts,
  drafts: readonly FindingDraft[],
  findings: readonly WeighedFinding[],
): Promise<string[]> {
  if (mode !== 'gate' && mode !== 'inspect') return [];
  const said =
    !ci || drafts.some((draft) => draft.acceptsIntent || blocks(draft))
      ? (await facts.messages()).value
      : [facts.pullRequest.own?.body ?? ''];
  return idleIntentNotes(findings, intentsIn(said), facts.config.rules);
}

function intentsIn(texts: readonly string[]): Statement[] {
  return texts.flatMap((text) => statementsIn(text, 'intended'));
}

async function demandReview(
  findings: readonly WeighedFinding[],
  { config, pullRequest }: Facts,
): Promise<Noted<WeighedFinding[]>> {
  if (!config.review.required || !awaitsPerson(findings)) return { value: [], notes: [] };
  const approvers = await pullRequest.approvers();
  const { value, notes } = requiredReview(findings, approvers.value);
  return { value: weigh(value), notes: [...approvers.notes, ...notes] };
}
