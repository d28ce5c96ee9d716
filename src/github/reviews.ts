import { statementsIn } from '../model/statements.js';
import type { Waiver } from '../model/waiver.js';
import { ApiError, type Api } from './api.js';

interface Review {
  state: string;
  body?: string | null;
  commit_id?: string | null;
  user?: { login: string } | null;
}

/** What the people who can write to the repository have said in a pull request's reviews. */
export interface Reviews {
  waivers: Waiver[];
  /** Those whose last word is an approval, with the commit that they saw. */
  approvals: { by: string; commit: string }[];
  /** Those who wrote a waiver, and cannot write to the repository. */
  outsiders: string[];
}

const STANDING = ['APPROVED', 'COMMENTED', 'CHANGES_REQUESTED'];
const DECISIONS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
const MAY_WRITE = ['admin', 'maintain', 'write'];

export async function readReviews(api: Api, pullRequest: number): Promise<Reviews> {
  const listed = await api.list<Review>('GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
    pull_number: pullRequest,
  });
  const reviews = listed.flatMap(({ state, body, user, commit_id: commit }) =>
    user ? { state: state.toUpperCase(), body, by: user.login, commit: commit ?? '' } : [],
  );
  const waivers = reviews
    .filter(({ state }) => STANDING.includes(state))
    .flatMap(({ body, by, commit }) =>
      statementsIn(body ?? '', 'waive').map((statement) => ({ ...statement, by, commit })),
    )
    .filter(({ reason }) => reason);
  const lastWords = new Map(
    reviews.filter(({ state }) => DECISIONS.includes(state)).map((review) => [review.by, review]),
  );
  const approvals = [...lastWords.values()].filter(({ state }) => state === 'APPROVED');

  const writers = new Set<string>();
  for (const login of new Set([...waivers, ...approvals].map(({ by }) => by))) {
    if (await mayWrite(api, login)) writers.add(login);
  }
  return {
    waivers: waivers.filter(({ by }) => writers.has(by)),
    approvals: approvals.filter(({ by }) => writers.has(by)),
    outsiders: waivers.map(({ by }) => by).filter((by) => !writers.has(by)),
  };
}

async function mayWrite(api: Api, username: string): Promise<boolean> {
  try {
    const { permission } = await api.call<{ permission: string }>(
      'GET /repos/{owner}/{repo}/collaborators/{username}/permission',
      { username },
    );
    return MAY_WRITE.includes(permission);
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return false;
    throw error;
  }
}
