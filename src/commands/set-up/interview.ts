import { specifyChange } from '../../interview/change/specify-change.js';
import { detect, type Detection } from '../../interview/detect/detect.js';
import { digestOf, draftFolder, type Draft } from '../../interview/draft.js';
import { specifyGate } from '../../interview/gate/specify-gate.js';
import { describeEdit, REVISIT, type Specification } from '../../interview/specification.js';
import { nextPoll, step, type Event } from '../../interview/step.js';
import { fromProject } from '../../interview/survey.js';
import { InputError } from '../../model/input-error.js';
import { code, listOf, plural } from '../../model/words.js';
import { buildChange } from './build-change.js';
import { buildGate } from './build-gate.js';
import { unfinished, type Build, type Ending } from './build.js';
import type { Card, Dialogue } from './dialogue.js';
import { now, openDraft, saveDraft, waitingIdeas } from './drafts.js';
import { surveySite, type Site, type SiteRequest } from './site.js';

export interface InterviewRequest extends SiteRequest {
  /** Null when the subject is the gate itself. */
  idea: string | null;
  dialogue: Dialogue;
  gate: Build['gate'];
  /** The command line that opens the interview on a subject. */
  commandFor: (idea: string | null) => string;
}

/** A draft and what it amounts to, saved after every step. */
class Sitting<S extends Specification> {
  spec: S;

  constructor(
    readonly site: Site,
    public draft: Draft,
    private readonly specify: (draft: Draft) => S,
  ) {
    this.spec = specify(draft);
    saveDraft(site, draft, this.spec);
  }

  advance(event: Event): void {
    this.draft = step(this.draft, event);
    // Once a build has begun, the specification stays as it was approved.
    if (event.kind === 'answered') this.spec = this.specify(this.draft);
    saveDraft(this.site, this.draft, this.spec);
  }

  record(outcome: string, finished?: boolean): void {
    this.advance({ kind: 'recorded', at: now(), outcome, finished });
  }
}

export async function interview(request: InterviewRequest): Promise<Ending> {
  const { idea } = request;
  const site = surveySite(request);
  const { survey } = site;
  if (idea !== null && survey.config.apollo.builder !== null && site.head === undefined) {
    throw new InputError("A builder's work is judged against a commit, and there is none here.", {
      fix: 'Make a git repository with a first commit, and run this again.',
    });
  }
  const detection = detect(survey);
  const draft = openDraft(site, idea);
  request.dialogue.say('info', opening(request, site, draft, detection));

  if (idea === null) {
    const sitting = new Sitting(site, draft, (at) => specifyGate(at, survey, detection));
    return conduct(request, sitting, (build) => buildGate(build, sitting.spec, detection));
  }
  const sitting = new Sitting(site, draft, (at) => specifyChange(at, survey, detection));
  return conduct(request, sitting, (build) => {
    const { phase, plan, companion } = sitting.spec;
    return buildChange(build, sitting.spec, draftFolder(idea), () =>
      sitting.advance({ kind: 'placed', phase, digest: digestOf(plan.text, companion.text) }),
    );
  });
}

async function conduct(
  request: InterviewRequest,
  sitting: Sitting<Specification>,
  build: (build: Build) => Promise<Ending>,
): Promise<Ending> {
  const { dialogue, gate, idea, commandFor } = request;
  const resume = `The specification is in ${code(`${draftFolder(idea)}/SPEC.md`)}. To go on, run ${code(commandFor(idea))}.`;
  const approval = await question(sitting, dialogue);
  if (approval === undefined) {
    return unfinished(2, 'Paused. Your answers are saved, and nothing else was written.', resume);
  }

  const asksFirst = approval === 'ask-each';
  sitting.record(`Approved${asksFirst ? ', with each edit to be confirmed' : ''}.`);
  const ending = await build({ site: sitting.site, dialogue, gate, asksFirst });
  sitting.record(ending.outcome, ending.finished);
  return ending.finished ? ending : { ...ending, advice: [...ending.advice, resume] };
}

/** Asks and reviews until there is a yes, or the person leaves. */
async function question(
  sitting: Sitting<Specification>,
  dialogue: Dialogue,
): Promise<'build' | 'ask-each' | undefined> {
  const budget = sitting.site.survey.config.apollo.preflightQuestions;
  for (;;) {
    const poll = nextPoll(sitting.draft, sitting.spec, budget);
    if (poll) {
      const progress = `${sitting.draft.asked + 1} of at most ${budget}`;
      const reply = await dialogue.ask(poll, poll.topic === REVISIT ? undefined : progress);
      if (!reply) return undefined;
      sitting.advance({ kind: 'answered', poll, reply });
      continue;
    }

    dialogue.show(cardOf(sitting));
    const { gaps } = sitting.spec;
    if (gaps.length > 0) {
      dialogue.say('warn', [
        `Nothing can be built with ${plural(gaps.length, 'blocker')} left, so the interview goes on.`,
      ]);
      sitting.advance({ kind: 'blocked' });
      continue;
    }
    const answer = await dialogue.approve();
    if (answer !== 'more') return answer;
    sitting.record('Sent back for more questions.');
    sitting.advance({ kind: 'more-questions' });
  }
}

function cardOf({ spec, draft, site: { survey } }: Sitting<Specification>): Card {
  return {
    ...spec,
    files: [
      ...spec.edits.map((edit) => describeEdit(edit, survey)),
      ...spec.kept.map((path) => `Keep ${code(fromProject(survey, path))} as it is`),
      `Read it all in ${code(`${draftFolder(draft.idea)}/SPEC.md`)}`,
    ],
    blockers: spec.gaps.map(({ blocker }) => blocker),
  };
}

function opening(
  { idea, commandFor }: InterviewRequest,
  site: Site,
  draft: Draft,
  { labels, checks }: Detection,
): string[] {
  const found =
    checks.length > 0 ? listOf(checks.map(({ command }) => code(command))) : 'no checks';
  const last = draft.outcomes.at(-1);
  const others = idea === null ? waitingIdeas(site) : [];
  return [
    idea === null
      ? `Found ${labels.length > 0 ? `${listOf(labels)}: ` : ''}${found}.`
      : `The idea: ${idea}`,
    draft.answers.length > 0 && `Resuming with ${plural(draft.answers.length, 'saved answer')}.`,
    last && `Last time: ${last.text}`,
    ...others.map((other) => `Another draft is waiting: ${code(commandFor(other))}`),
  ].filter((line) => typeof line === 'string');
}
