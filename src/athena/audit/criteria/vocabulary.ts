/**
 * A vocabulary lists words and phrases by the role that they play, separated by commas.
 * `a|b` is either word, `word+` is any of its inflections, and `*` is up to three words.
 * The longest phrase wins, so the plain `best effort` hides the quality `best`.
 */
export type Vocabulary = Record<GrammarRole | OpinionRole | FactRole, string>;
export type Role = keyof Vocabulary;

export type GrammarRole =
  | 'determiner'
  | 'definite'
  /** Makes a rule of the sentence: each, every. */
  | 'quantifier'
  | 'preposition'
  /** With. */
  | 'accompaniment'
  /** Comes before a value that is given to something: to, as, marked. */
  | 'assignment'
  /** An adverb that is not made from an adjective: well. */
  | 'adverb'
  /** Not, still, always: it stands before what is claimed. */
  | 'particle'
  | 'copula'
  | 'auxiliary'
  /** Has, gives, provides: the object carries all the meaning. */
  | 'lightVerb'
  | 'relative'
  | 'conjunction'
  /** Opens the circumstances of a claim: given, when, if. */
  | 'setup'
  /** Ends them: then. */
  | 'outcome'
  /** Opens a motive: so that. */
  | 'purpose'
  /** Opens a definition of what went before: a colon, "meaning". */
  | 'gloss'
  /** Opens a baseline: than. */
  | 'baseline';

export type OpinionRole =
  /** An opinion wherever it stands: elegant. */
  | 'taste'
  /** An opinion as a predicate, but often part of a name: clean, fast. */
  | 'quality'
  /** Says nothing without a number or a baseline: small, lower. */
  | 'magnitude'
  /** Claims a change for the better: improves. */
  | 'betterment'
  /** Appeals to an unstated standard that the rest of the sentence may supply: correctly. */
  | 'hedge'
  /** Makes a judgment of the word beside it: too, enough. */
  | 'degree'
  /** Feels, seems. */
  | 'perception'
  /** A whole phrase that passes judgment: does justice. */
  | 'idiom'
  | 'person'
  /** What a person thinks or feels: loves, understands. */
  | 'attitude'
  /** What people have opinions of: design, performance. */
  | 'aspect'
  /** What exists only as an impression: tone, vibe. */
  | 'impression'
  /** Leans towards opinion, and decides when nothing concrete is named: important, wording. */
  | 'soft';

export type FactRole =
  /** Something that can be seen to happen: prints, redirects. */
  | 'action'
  /** Something that can be seen to hold: empty, identical. */
  | 'state'
  | 'numeral'
  /** Makes a limit of a number: under, at least. */
  | 'bound'
  | 'unit'
  /** A noun that turns the adjective beside it into a name: safe mode. */
  | 'label'
  /** A noun whose presence can be checked, whatever it is called: a helpful error. */
  | 'signal'
  /** Any other thing that can be inspected: file, endpoint. */
  | 'artifact'
  /** Something done to the subject; regular ones are known by their form. */
  | 'participle'
  /** A fixed expression that only looks like an opinion: best effort. */
  | 'plain';

export interface Language {
  vocabulary: Vocabulary;
  /** Words that are technical in a clause with one of their companions: a clean tree. */
  senses: Record<string, string>;
  adjectiveFollowsNoun: boolean;
  inflect(word: string): string[];
  /** The adjectives from which `word` may have been made, if it is an adverb of manner. */
  adjectivesOf(word: string): string[];
  /** The role that an unlisted word shows by its form, as in "developer-friendly". */
  roleByForm(word: string): Role | undefined;
}
