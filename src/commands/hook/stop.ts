import { plural } from '../../model/words.js';
import { recall, remember } from './memory.js';
import { ruleOnce, type HookRequest } from './rule.js';

/** What becomes of an agent that is about to stop. */
export type Answer =
  | { kind: 'silence' }
  | { kind: 'send-back'; message: string }
  /** It may stop, and a person should read this. `isNews` when the agent has only now given up. */
  | { kind: 'tell-person'; message: string; isNews?: boolean };

/** However the failures vary, one run of them ends here, before Claude Code's own cap of eight. */
const MOST_SEND_BACKS = 7;
const MOST_SESSIONS = 20;

export async function answerStop(request: HookRequest, session: string): Promise<Answer> {
  const { outcome, brief, failures, circuitBreaker } = await ruleOnce(request);
  if (outcome === 'broken') return couldNotJudge(brief);

  const { sessions } = recall(request.outDir);
  const own = sessions.find(({ id }) => id === session);
  const others = sessions.filter((each) => each !== own).slice(-MOST_SESSIONS);
  if (outcome !== 'fail') {
    if (own) remember(request.outDir, { sessions: others });
    if (outcome === 'pass') return { kind: 'silence' };
    return { kind: 'tell-person', message: `Pantheon Gate needs a person's review.\n${brief}` };
  }

  const streaks = Object.fromEntries(failures.map((key) => [key, (own?.streaks[key] ?? 0) + 1]));
  const longest = Math.max(...Object.values(streaks));
  const sentBack = own?.sentBack ?? 0;
  const isRepeating = longest >= circuitBreaker;
  const givesUp = isRepeating || sentBack >= Math.max(MOST_SEND_BACKS, circuitBreaker);
  remember(request.outDir, {
    sessions: [...others, { id: session, sentBack: givesUp ? 0 : sentBack + 1, streaks }],
  });
  if (!givesUp) {
    return {
      kind: 'send-back',
      message: `Pantheon Gate: FAIL. Mend this before you stop.\n${brief}`,
    };
  }
  const why = isRepeating
    ? `The same failure has come ${plural(longest, 'time')}`
    : `The agent was sent back ${plural(sentBack, 'time')}`;
  return {
    kind: 'tell-person',
    message: `Pantheon Gate: FAIL. ${why}, so a person must decide how to go on.\n${brief}`,
    isNews: sentBack > 0,
  };
}

export function couldNotJudge(why: string): Answer {
  return { kind: 'tell-person', message: `Pantheon Gate could not judge this work.\n${why}` };
}
