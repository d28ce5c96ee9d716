import type { Remark } from '../model/pull-request.js';
import { statementsIn } from '../model/statements.js';
import { ApiError, type Api } from './api.js';

interface Written {
  body?: string | null;
  user?: { login: string } | null;
}

interface Review extends Written {
  state: string;
  commit_id?: string | null;
}

const MAY_WRITE = ['admin', 'maintain', 'write'];

/** The submitted reviews, oldest first. */
export async function readReviews(api: Api, pullRequest: number): Promise<Remark[]> {
  const listed = await api.list<Review>('GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
    pull_number: pullRequest,
  });
  const reviews = listed
    .flatMap((review) =>
      remarkOf(review, 'a review').map((remark) => ({
        ...remark,
        state: review.state.toUpperCase(),
        commit: review.commit_id ?? '',
      })),
    )
    .filter(({ state }) => state !== 'PENDING');

  const access = new Map<string, boolean>();
  for (const { by, state, body } of reviews) {
    const matters = state === 'APPROVED' || statementsIn(body, 'waive').length > 0;
    if (matters && !access.has(by)) access.set(by, await mayWrite(api, by));
  }
  return reviews.map((review) => ({ ...review, mayWrite: access.get(review.by) }));
}

/** Nothing counts in a comment, but people try. */
export async function readComments(api: Api, pullRequest: number): Promise<Remark[]> {
  const [plain, onLines] = await Promise.all([
    api.list<Written>('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', {
      issue_number: pullRequest,
    }),
    api.list<Written>('GET /repos/{owner}/{repo}/pulls/{pull_number}/comments', {
      pull_number: pullRequest,
    }),
  ]);
  return [
    ...plain.flatMap((comment) => remarkOf(comment, 'a plain comment')),
    ...onLines.flatMap((comment) => remarkOf(comment, 'a comment on a line')),
  ];
}

function remarkOf({ user, body }: Written, place: Remark['place']): Remark[] {
  return user ? [{ by: user.login, body: body ?? '', place }] : [];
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
