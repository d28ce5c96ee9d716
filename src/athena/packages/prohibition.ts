/** Stands in for inline code, so that its words and punctuation are not read as the sentence's. */
export const CODE_MARK = '\uFFFC';

/** A sentence is read this far on either side of a command. */
const REACH = 300;

function words(...alternatives: string[]): string {
  return String.raw`(?<![\p{L}-])(?:${alternatives.join('|')})(?![\p{L}-])`;
}

const NEGATION = new RegExp(
  words(
    String.raw`not|never|cannot|\p{L}+n['’]t|without|avoid\p{L}*|instead of|rather than|neither|nor`,
    String.raw`forbid\p{L}*|prohibit\p{L}*|disallow\p{L}*|banned|reject\p{L}*|tempt\p{L}*|out of scope`,
    // A bare "no" is also Portuguese for "in the".
    String.raw`no(?= (?:${CODE_MARK}|$|need|new|more|other|extra|further|additional|task|one|third|external|dep|package|install))`,
    String.raw`n[aã]o|nunca|jamais|nem|sem|nenhuma?|evit\p{L}+|proibid[oa]s?|vedad[oa]|em vez d[eoa]|ao invés d[eoa]`,
  ),
  'iu',
);
/** Negations that urge the command, or only describe when it is needed. */
const FALSE_NEGATION = new RegExp(
  words(
    String.raw`(?:not|never|don['’]t) (?:forget|skip|only)|n[aã]o (?:se )?esque\p{L}+`,
    String.raw`(?:if|when|se|caso)(?: [\p{L}'’]+){0,3} (?:not|n[aã]o|\p{L}+n['’]t)`,
    String.raw`(?:cannot|not|\p{L}+n['’]t|n[aã]o)(?: \p{L}+){1,3} (?:without|until|sem)`,
  ),
  'giu',
);
const VERDICT_AFTER = new RegExp(
  String.raw`^[\s${CODE_MARK},*_)]*(?:(?:and|or|e|ou) ${CODE_MARK}+ )?(?:[:—–-] )?(?:\p{L}+ ){0,2}?[*_]*` +
    words(
      String.raw`forbidden|prohibited|disallowed|banned|unnecessary|rejected|avoided|off[ -]limits|out of scope`,
      String.raw`(?:not|never|\p{L}+n['’]t|no longer) (?:be )?(?:allowed|permitted|needed|required|necessary|run|used|an option)`,
      String.raw`proibid[oa]s?|vedad[oa]|desnecessári[oa]|n[aã]o (?:é|será|deve ser) (?:permitid|necessári|executad|usad)[oa]`,
    ),
  'iu',
);

const ASIDE = new RegExp(
  [
    String.raw`(?<=not|never|não|nunca), [^,.;]{1,40},`,
    String.raw`,? ?${words(String.raw`e\.g\.|i\.e\.|ex\.|such as|for example|including|like|por exemplo`)}[,:]?`,
    // The commas and conjunctions of a list do not end the clause that governs it.
    String.raw`(?<=${CODE_MARK})(?:,|,? (?:and|e))(?= (?:(?:or|nor|ou|nem) |${CODE_MARK}|$))`,
  ].join('|'),
  'giu',
);
const CLAUSE_END = new RegExp(
  String.raw`[.!?][*_]*\s|[;,)]|\s[—–-]\s|:(?![*_\s]*(?:${CODE_MARK}|$))|${words('but|so|then|and|because|instead(?! of)|mas|então|e|porque')}`,
  'iu',
);

/** Whether the sentence around `start`…`end` forbids what stands there. Code is masked in `text`. */
export function isForbidden(text: string, start: number, end: number): boolean {
  const flatten = (part: string): string => part.replace(/\s+/g, ' ');
  const before = flatten(text.slice(Math.max(0, start - REACH), start));
  const clause = before.replace(ASIDE, '').split(CLAUSE_END).at(-1) ?? '';
  return (
    NEGATION.test(clause.replace(FALSE_NEGATION, '')) ||
    VERDICT_AFTER.test(flatten(text.slice(end, end + REACH)))
  );
}
