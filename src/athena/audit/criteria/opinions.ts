import type { Clause } from './clauses.js';
import { combine, evidenceIn, type Evidence } from './evidence.js';
import { is, type Lexicon } from './lexicon.js';
import type { Place, Weight } from './place.js';
import { isPredicate, spanOf } from './position.js';
import type { Role } from './vocabulary.js';
import { weighMagnitude, weighQuality, weighTaste } from './weigh-adjectives.js';
import {
  weighAttitude,
  weighBetterment,
  weighDegree,
  weighHedge,
  weighIdiom,
  weighImpression,
  weighPerception,
  weighSoft,
} from './weigh-phrases.js';

export interface Opinion {
  weight: Weight;
  start: number;
  end: number;
}

export interface ExaminedClause extends Clause {
  evidence: Evidence;
}

type Weigh = (place: Place) => Weight | undefined;

const WEIGHERS: Partial<Record<Role, Weigh>> = {
  taste: weighTaste,
  quality: weighQuality,
  magnitude: weighMagnitude,
  betterment: weighBetterment,
  hedge: weighHedge,
  degree: weighDegree,
  perception: weighPerception,
  idiom: weighIdiom,
  attitude: weighAttitude,
  impression: weighImpression,
  soft: weighSoft,
};

/** How many of the following clauses may explain an opinion. */
const REACH = 3;

export function opinionsIn(clauses: readonly ExaminedClause[], lexicon: Lexicon): Opinion[] {
  const sentence = evidenceOfClaims(clauses);
  const isChecklist = listsObservations(clauses);
  return clauses.flatMap(({ kind, terms, evidence }, number) => {
    const following = clauses.slice(number + 1, number + 1 + REACH);
    const [next] = following;
    return opinionsInClause(kind, {
      terms,
      lexicon,
      clause: evidence,
      later: evidenceOfClaims(following),
      gloss: evidenceOfClaims(next?.kind === 'gloss' ? following : []),
      sentence,
      isChecklist,
      hasTrigger: next?.kind === 'setup' && next.evidence.event,
    });
  });
}

function evidenceOfClaims(clauses: readonly ExaminedClause[]): Evidence {
  return combine(clauses.filter(({ kind }) => kind !== 'setup').map(({ evidence }) => evidence));
}

function opinionsInClause(
  kind: Clause['kind'],
  around: Omit<Place, 'term' | 'index' | 'rest'>,
): Opinion[] {
  const { terms } = around;
  return terms.flatMap((term, index) => {
    if (!term.roles.some((role) => role in WEIGHERS)) return [];
    const place = { term, index, rest: evidenceIn(terms, index + 1), ...around };
    const alone = term.roles.map((role) => WEIGHERS[role]?.(place)).find(Boolean);
    const weight = alone && weightInClause(alone, kind, place);
    return weight ? { weight, ...spanOf(terms, index) } : [];
  });
}

/** "When the network is slow" and "so that it is easy to find" are not what must hold. */
function weightInClause(weight: Weight, kind: Clause['kind'], place: Place): Weight | undefined {
  if (kind === 'setup') return is(place.term, 'taste', 'idiom') ? 'doubtful' : undefined;
  return (kind === 'purpose' && place.sentence.event) || isAside(place) ? 'doubtful' : weight;
}

/** One loose word does not sink a sentence that says what to do and what to see. */
function isAside({ term, terms, index, lexicon, clause, isChecklist, hasTrigger }: Place): boolean {
  const isAsserted = terms.slice(0, index + 1).some((other) => is(other, 'copula', 'perception'));
  if (isChecklist && (!isAsserted || clause.event)) return true;
  if (!is(term, 'taste', 'quality')) return false;
  if (!is(term, 'adverb') && isPredicate(terms, index, lexicon)) return false;
  const lead = terms.slice(Math.max(0, index - 2), index);
  return clause.event && (hasTrigger || lead.some((other) => is(other, 'accompaniment')));
}

function listsObservations(clauses: readonly ExaminedClause[]): boolean {
  const claims = clauses.filter(({ kind }) => kind !== 'setup');
  return claims.length >= 3 && claims.filter(({ evidence }) => evidence.event).length >= 2;
}
