import { decide } from '../athena/verdict/verdict.js';
import type { Facts } from '../facts/gather.js';
import { gatherPast, type PastQuestion } from '../facts/past.js';
import { blocks, type Finding } from '../model/finding.js';
import type { Replay, ReplayedChange, RuleTotal } from '../model/replay.js';
import type { Result } from '../model/result.js';
import { plural } from '../model/words.js';
import { weighAll } from './conclude.js';
import { examine } from './examine.js';
import { failedResult } from './execute.js';

/** What the rules would have said about the last merged changes. It runs and writes nothing. */
export async function replay(
  question: PastQuestion,
  progress: (done: number, all: number) => void,
): Promise<Replay> {
  const { commits, factsOf } = await gatherPast(question);
  const changes: ReplayedChange[] = [];
  for (const commit of commits) {
    const { verdict, needsReview, blocked, audits, findings } = await factsOf(commit)
      .then(judge)
      .catch((error: unknown) => failedResult(error, 'gate'));
    const { id, date, subject } = commit;
    const plans = audits.map(({ plan }) => plan);
    changes.push({ commit: id, date, subject, verdict, needsReview, blocked, plans, findings });
    progress(changes.length, commits.length);
  }
  const totals = {
    changes: changes.length,
    failed: changes.filter(({ verdict }) => verdict === 'FAIL').length,
    needsReview: changes.filter(({ needsReview }) => needsReview).length,
    rules: totalsByRule(changes),
  };
  const short = `This clone's history holds only ${plural(changes.length, 'change')}. If it is shallow, \`git fetch --unshallow\` brings the rest.`;
  return { version: 1, changes, totals, notes: changes.length < question.last ? [short] : [] };
}

async function judge(facts: Facts): Promise<Result> {
  const { audits, findings: drafts } = await examine(facts);
  const { value: findings } = await weighAll(drafts, facts);
  return decide({ mode: 'gate', createdAt: '', audits, findings, verified: false });
}

function totalsByRule(changes: readonly ReplayedChange[]): RuleTotal[] {
  const rules = new Set(changes.flatMap(({ findings }) => findings.map(({ rule }) => rule)));
  return [...rules]
    .map((rule) => {
      const count = (test: (finding: Finding) => unknown): number =>
        changes.filter(({ findings }) => findings.some((each) => each.rule === rule && test(each)))
          .length;
      return {
        rule,
        blocks: count(blocks),
        reviews: count(({ review }) => review),
        remarks: count((finding) => !blocks(finding) && !finding.review),
      };
    })
    .sort((a, b) => b.blocks - a.blocks || b.reviews - a.reviews || b.remarks - a.remarks);
}
