import { wordSet } from '../../../model/words.js';
import { LATIN, NEGATION, words } from '../../../plan/values/negation.js';

/** Stands in for inline code, so that its words and punctuation are not read as the sentence's. */
export const CODE_MARK = '\uFFFC';

const MASKED_SPAN = new RegExp(`${CODE_MARK}+`, 'g');

/** A sentence is read this far on either side of a command. */
const REACH = 300;

const LETTER = `[${LATIN}]`;

const PROHIBITION = new RegExp(
  words(
    NEGATION,
    String.raw`forbid${LETTER}*|prohibit${LETTER}*|disallow${LETTER}*|banned|rejected|tempt${LETTER}*|out of scope`,
    String.raw`nobody|no one|nothing|no circumstances|refrain|resist|skip|considered|❌|🚫`,
    String.raw`(?:decided|opted|advised?) against|no (?:reason|files?|modules?|code)`,
    // A bare "no" is also Portuguese for "in the".
    String.raw`no(?= (?:${CODE_MARK}|$|need|new|more|other|extra|further|additional|task|one|third|external|dep|package|install))`,
    'proibid[oa]s?|vedad[oa]',
  ),
  'giu',
);
/** Negations that urge the command, or only describe when it is needed. */
const FALSE_NEGATION = new RegExp(
  words(
    String.raw`(?:not|never|don['’]t) (?:forget|skip|only|have|exist|found)|n[aã]o (?:tem|existe|há(?! necess))|n[aã]o (?:se )?esque${LETTER}+`,
    String.raw`(?:if|when|se|caso)(?: [${LATIN}'’]+){0,3} (?:not|n[aã]o|${LETTER}+n['’]t)`,
    String.raw`(?:cannot|not|${LETTER}+n['’]t|n[aã]o)(?: ${LETTER}+){1,3} (?:without|until|sem)`,
  ),
  'giu',
);
const VERDICT_AFTER = new RegExp(
  String.raw`^[\s${CODE_MARK},*_)]*(?:(?:and|or|e|ou) ${CODE_MARK}+ )?(?:[:—–-] )?(?:was considered and |(?:${LETTER}+ ){0,2}?)[*_]*` +
    words(
      String.raw`forbidden|prohibited|disallowed|banned|unnecessary|rejected|avoided|off[ -]limits|out of scope`,
      String.raw`(?:not|never|${LETTER}+n['’]t|no longer) (?:be )?(?:allowed|permitted|needed|required|necessary|run|used|an option)`,
      String.raw`proibid[oa]s?|vedad[oa]|desnecessári[oa]|n[aã]o (?:é|será|deve ser) (?:permitid|necessári|executad|usad)[oa]`,
    ),
  'iu',
);

/** "Remove `import a from 'a'`" is about code that goes. */
const REMOVAL = new RegExp(
  words(
    String.raw`(?:remov|delet|replac(?!.*:))(?:e|es|ed|ing)|drop(?:s|ped|ping)?|get rid of`,
    String.raw`(?:away|migrat(?:e|es|ing)|switch(?:es|ing)?) from`,
    String.raw`remov(?:a|er)|apag(?:ue|ar)|substitu(?:a|ir)`,
  ) +
    String.raw`(?: (?:the|an?|any|all|every|old|unused|existing|lines?|steps?|imports?|commands?|o|linha))*:?[ ${CODE_MARK}]*$`,
  'iu',
);
/** Words that make the code something that a program handles, or a thing of the past. */
const ONLY_QUOTED = new RegExp(
  [
    words(
      'says|prints|shows|suggests|mentions|flags|detects|rejects|reports|parses|turns|rewrites',
      'might|exibe|mostra|sugere',
    ) + String.raw`:?(?: (?:the|an?|any|line|message|hint))* (?:["“][${LATIN} ]{0,30})?$`,
    String.raw`^\W*(?:given|previously|formerly|antigamente) `,
    String.raw`no longer ${LETTER}+ $`,
  ].join('|'),
  'iu',
);
const OWN_SUBCOMMAND = new RegExp(`^(?:(?:,| and| or) ${CODE_MARK})* subcommand`, 'u');

const ASIDE = new RegExp(
  [
    String.raw`(?<=not|never|não|nunca), [^,.;]{1,40},`,
    String.raw`,? ?${words(String.raw`e\.g\.|i\.e\.|ex\.|such as|for example|including|in particular|especially|like|por exemplo`)}[,:]?`,
    // The commas and conjunctions of a list do not end the clause that governs it.
    String.raw`(?<=${CODE_MARK})(?:,|,? (?:and|e))(?= (?:(?:or|nor|ou|nem) |${CODE_MARK}|$))`,
  ].join('|'),
  'giu',
);
const CLAUSE_END = new RegExp(
  String.raw`[.!?][*_]*\s|[;,)]|\s[—–-]\s|:(?![*_\s]*(?:${CODE_MARK}|$))|${words('but|so|then|and|because|instead(?! of)|mas|então|e|porque')}`,
  'iu',
);

/** The words that may stand between a negation and the command that it forbids. */
const LINKING_WORDS = wordSet(`
  a add added adding allowed an any anything anyone be by call calling command commands dependencies
  dependency do ever execute executing external extra following from import importing install installed
  installing installs introduce it libraries library may more must need needed needing needs new of or
  other package packages party run running should task the these third this to use using via with
  adicionar adicione com comando de dependência dependências deve é executar execute há instalar instale
  necessário necessidade nova novas novos o ou pacote pacotes permitido precisa rodar rode ser usar use`);

/** `unclear` is a quotation, or a negation in the same clause that may be about something else. */
export type Stance = 'asks' | 'forbids' | 'unclear';

/** What the sentence around `start`…`end` says of what stands there. Code is masked in `text`. */
export function stanceOn(text: string, start: number, end: number): Stance {
  const flatten = (part: string): string =>
    part.replace(/\s+/g, ' ').replace(MASKED_SPAN, CODE_MARK);
  const after = flatten(text.slice(end, end + REACH));
  if (VERDICT_AFTER.test(after)) return 'forbids';
  const before = flatten(text.slice(Math.max(0, start - REACH), start));
  const clause = before.replace(ASIDE, '').split(CLAUSE_END).at(-1) ?? '';
  const removal = REMOVAL.exec(clause)?.[0];
  // In "remove `a` and `npm i b`", the verb may govern only the first.
  if (removal) return removal.includes(CODE_MARK) ? 'unclear' : 'forbids';
  const [, ...afterNegations] = clause.replace(FALSE_NEGATION, '').split(PROHIBITION);
  const between = afterNegations.at(-1)?.toLowerCase();
  if (between === undefined) {
    return ONLY_QUOTED.test(clause) || OWN_SUBCOMMAND.test(after) ? 'unclear' : 'asks';
  }
  return (between.match(/\p{L}+/gu) ?? []).every((word) => LINKING_WORDS.has(word))
    ? 'forbids'
    : 'unclear';
}
