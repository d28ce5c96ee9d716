import type { Waiver } from '../model/waiver.js';
import { ApiError, type Api } from './api.js';

interface Review {
  state: string;
  body?: string | null;
  commit_id?: string | null;
  user?: { login: string } | null;
}

const WAIVER = /pantheon:[ \t]+waive[ \t]+`?([^\s`]+)`?[ \t]+(\S.*)/i;
const PLACEHOLDER = /^(REASON|<reason>)/;
const STANDING = ['APPROVED', 'COMMENTED', 'CHANGES_REQUESTED'];
const MAY_WRITE = ['admin', 'maintain', 'write'];

/** The waivers in a pull request's reviews by people who can write to the repository. */
export async function readWaivers(
  api: Api,
  pullRequest: number,
  excludedAuthor: string | undefined,
): Promise<{ waivers: Waiver[]; refused: string[] }> {
  const reviews = await api.list<Review>('GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
    pull_number: pullRequest,
  });
  const written = reviews
    .filter(({ state }) => STANDING.includes(state.toUpperCase()))
    .flatMap(waiversIn);

  const refused: string[] = [];
  for (const login of new Set(written.map(({ by }) => by))) {
    if (login.toLowerCase() === excludedAuthor?.toLowerCase() || !(await mayWrite(api, login))) {
      refused.push(login);
    }
  }
  return { waivers: written.filter(({ by }) => !refused.includes(by)), refused };
}

function waiversIn({ body, user, commit_id: commit }: Review): Waiver[] {
  if (!body || !user) return [];
  const lines = body.replace(/<!--[^]*?(-->|$)/g, '').split(/\r?\n/);
  return lines.flatMap((line) => {
    const match = WAIVER.exec(line);
    const [, key = '', reason = ''] = match ?? [];
    if (!match || isOnlyMentioned(line.slice(0, match.index)) || PLACEHOLDER.test(reason)) {
      return [];
    }
    return [
      {
        key: key.replace(/[:,]$/, ''),
        reason: reason.trimEnd().replace(/`$/, ''),
        by: user.login,
        commit: commit ?? '',
      },
    ];
  });
}

/** A quotation, or a code span inside a sentence, speaks of a waiver without granting it. */
function isOnlyMentioned(before: string): boolean {
  return /^\s*>/.test(before) || (before.endsWith('`') && /\p{L}/u.test(before));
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
