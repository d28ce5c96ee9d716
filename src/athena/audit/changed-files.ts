import { wordSet } from '../../model/words.js';
import { folded } from '../../plan/markdown/inline.js';
import { fileNamedBy, tokensOf } from '../../plan/values/mentions.js';
import { isNegated, rulesOut } from '../../plan/values/negation.js';
import { isGenerated } from '../../project/path-kinds.js';

export interface StatedChange {
  path: string;
  /** The file is the verb's own object, or the place that something is put in. */
  certain: boolean;
}

/** How a file that came next in the sentence would relate to the last verb of change. */
type Stance = 'unrelated' | 'negated' | 'target' | 'distant' | 'aside' | 'perhaps';

interface Clause {
  stance: Stance;
  verb: string;
  /** The verb's subject may be a program or another task, as in "the installer will create". */
  hedged?: boolean;
}

const CHANGES = new RegExp(
  '^(?:(?:re)?(?:creat|writ|generat|mov)(?:e|es|ing)|' +
    '(?:updat|chang|delet|overwrit|replac|renam|restructur|wir|configur)(?:e|es|ing)|modif(?:y|ies|ying)|' +
    '(?:add|edit|append|extend|insert|adjust|alter|amend|tweak|bump|refactor|implement|register)(?:s|ing)?|' +
    '(?:patch|touch|fix)(?:es|ing)?|(?:set|put|drop|export|document)s?|' +
    '(?:cri|alter|atualiz|edit|adicion|implement|apag|ajust|refator)(?:ar|a|e)|modifi(?:car|ca|que)|' +
    'remov(?:er|a)|renome(?:ar|ie)|(?:re)?escrev(?:er|a)|exclu(?:ir|a)|corri(?:gir|ja))$',
);
const CHANGED = wordSet(`updated modified changed edited created deleted removed rewritten renamed
  alterado atualizado criado`);
const AUXILIARIES = wordSet('is are be gets get will must should also then needs to sera deve ser');
const PLACES = wordSet('in to into inside within em no na ao');
const FILE_NOUNS = wordSet('file files module arquivo arquivos');
const NEUTRAL = wordSet('the a an new existing old both also and or its our e o os novo');
/** After one of these, the sentence is about something else for a while. */
const ASIDES = wordSet('for of about with by via de do da para com');
/** After one of these, a file is a source or a model. */
const SOURCES =
  wordSet(`read reads reading use uses using used import imports imported importing from
  see like per according based following follows follow match matches matching mirror mirrors
  mirroring similar same as defined described declared documented specified listed found shown
  reported mentioned named given exported provided call calls called calling run runs running load loads loading parse parses
  reference references referencing link links linking pointing points refer refers against that
  which when so if already later leave leaving keep keeps keeping check checks verify ensure compare
  cover covers covering ler leia usando usar conforme segundo como que`);

/** What may follow a file that is a noun by itself, unlike in "a `config.json` loader". */
const AFTER_A_FILE =
  wordSet(`file files and or to with so by for in as accordingly too also that which
  then if e para com`);
const AT_RUN_TIME =
  /^(?:at run ?time|on (?:first|start|each|every|exit|save)|when|whenever|each time)/;
const CODE_NOUN = /^(?:call|import|check)s?$/;
const OWN_SUBJECT = /(?:^|:|\b(?:task|tarefa|step|it|this|also|and|then|additionally|only))$/i;
const OTHER_ACTOR =
  /\b(?:that|which|que|to|when|can|users?|(?:T-?|task )\d\S*)(?: will| also| then)*$/i;
const OBLIGATION = /\b(?:needs?|have|has|is|sure|remember) to$/i;
const MODAL = /(?:^| )(?:will|should|must|shall|would|may|might|vai|deve|irá)(?: also| then)?$/i;
const OWN_MODAL =
  /(?:^|\b(?:we|i|you|task|tarefa|step|it|this|and|builder|agent|developer|hephaestus) )\S+(?: also| then)?$/i;
/** A sentence that puts the change off, rules it out, or only supposes it. */
const SET_ASIDE = new RegExp(
  [
    /\bin (?:a|the) (?:later|future|next|follow up|separate) (?:phase|task|plan|pr|release)\b/,
    /^\w+ing .* is (?:out of scope|not allowed|forbidden|left (?:for|to)|deferred|postponed)\b/,
    /^(?:out of scope|if you|fora do escopo|e proibido)\b/,
    /\b(?:numa|em uma|na) (?:(?:fase|tarefa) (?:futura|seguinte)|proxima (?:fase|tarefa))\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** In "add a redirect to `a.html`" and "extend the base class in `a.ts`", the file may be only pointed at. */
const POINTS_AT =
  /\b(?:(?:call|redirect|fallback|request|path|shortcut|pointer)s? to|(?:implement|extend)\w* the (?:\w+ )?(?:interface|contract|base class) in)$/;
const USE_OF_A_FILE = /^(?:usages?|imports?|calls?|references?)\b/;
const SENTENCE_END = /^[.;!?\n]$/;

/** The files that a description says it changes, as opposed to those that it only reads or cites. */
export function statedChanges(description: string): StatedChange[] {
  const sentences: string[][] = [[]];
  for (const token of tokensOf(description)) {
    if (SENTENCE_END.test(token)) sentences.push([]);
    else sentences.at(-1)?.push(token);
  }
  return sentences.flatMap(changesInSentence);
}

function changesInSentence(tokens: readonly string[]): StatedChange[] {
  const paths = tokens.map(fileNamedBy);
  if (!paths.some(Boolean)) return [];
  const words = tokens.map(folded);
  const changes: StatedChange[] = [];
  let clause: Clause = { stance: 'unrelated', verb: '' };
  for (const [index, path] of paths.entries()) {
    if (path === undefined) {
      clause = after(clause, tokens, index);
      continue;
    }
    const before = words.slice(Math.max(0, index - 6), index).join(' ');
    const following = words.slice(index + 1, index + 6);
    changes.push(...changeOf(path, clause, { before, raw: tokens[index + 1] ?? '', following }));
  }
  const isSetAside = SET_ASIDE.test(words.join(' '));
  return isSetAside ? changes.map(({ path }) => ({ path, certain: false })) : changes;
}

/** The words around a file; `raw` is the next one as it is written. */
interface Context {
  before: string;
  raw: string;
  following: string[];
}

function changeOf(
  path: string,
  { stance, verb, hedged }: Clause,
  { before, raw, following }: Context,
): StatedChange[] {
  if (stance === 'negated' || /^(?:unchanged|untouched|s)$/.test(following[0] ?? '')) return [];
  // "In `a.ts`, add a route" names the place first, whereas "`a.ts` exports a route" describes it.
  const isFronted = /^(?:in|em|no)?$/.test(before) && CHANGES.test(raw) && !raw.endsWith('s');
  const isTarget = stance === 'target' || isFronted || isPassiveChange(following);
  if (!isTarget && stance !== 'distant' && stance !== 'perhaps') return [];
  // "Implement the endpoints in api.md" cites a document, and "document a.ts" writes one.
  const isCited = verb.startsWith(/\.(?:md|txt|rst)$/.test(path) ? 'implement' : 'document');
  const next = following.join(' ');
  const isPointedAt = POINTS_AT.test(before) || USE_OF_A_FILE.test(next);
  const isModifier =
    !path.includes('/') &&
    /^[a-z]+$/.test(raw) &&
    !AFTER_A_FILE.has(raw) &&
    !CHANGES.test(raw) &&
    stance === 'target';
  // "Add `a.json` to the ignore list" changes the list.
  const isEntry =
    verb.startsWith('add') && /^to (?:the|its|\S+ignore)\b/.test(next) && !path.includes('/');
  const isOutput =
    isGenerated(path.replace(/\/.*/, '/')) || path.startsWith('tmp/') || AT_RUN_TIME.test(next);
  const doubts = [hedged, isCited, isPointedAt, isModifier, isEntry, isOutput];
  return [{ path, certain: isTarget && !doubts.includes(true) }];
}

function after(clause: Clause, tokens: readonly string[], index: number): Clause {
  const token = tokens[index] ?? '';
  const word = token.startsWith('`') ? '' : (folded(token).split(' ').at(-1) ?? '');
  if (token === 'but' || token === 'mas') return { stance: 'unrelated', verb: '' };
  if (clause.stance === 'negated') return clause;
  const before = tokens.slice(Math.max(0, index - 3), index).join(' ');
  const next = tokens[index + 1] ?? '';
  // Before a file, "no" is Portuguese for "in the".
  const isPlace = word === 'no' && /^(?:`|arquivo$)|\./.test(next);
  // "Instead of" and "em vez de" take several tokens.
  const isNegative = isNegated(word) || rulesOut(`${before} ${token} `);
  if (word && isNegative && !isPlace) return { ...clause, stance: 'negated' };
  if (clause.stance === 'distant' && !SOURCES.has(word) && opensAside(word, next)) {
    return { ...clause, stance: 'aside' };
  }
  if (!CHANGES.test(word) && !SOURCES.has(word)) {
    return { ...clause, stance: stanceAfter(clause, word) };
  }

  const isNoun =
    /\b(?:the|an?|any|each|every|on|of)$/i.test(before) || (CODE_NOUN.test(word) && next === 'in');
  if (isNoun || !CHANGES.test(word)) {
    return { ...clause, stance: stanceAfter(clause, isNoun && CODE_NOUN.test(word) ? '' : word) };
  }
  // In "a command that writes `out.json`" and "T-02 updates `a.ts`", the task is not who acts.
  const isHearsay =
    (OTHER_ACTOR.test(before) && !OBLIGATION.test(before)) ||
    (word.endsWith('s') && !OWN_SUBJECT.test(before));
  const hedged = MODAL.test(before) && !OWN_MODAL.test(before);
  return { stance: isHearsay ? 'unrelated' : 'target', verb: word, hedged };
}

/** In "add a page explaining the keys in `a.json`", the file belongs to the second verb. */
function opensAside(word: string, next: string): boolean {
  if (/^(?:is|are|extending|implementing|basead[oa]s?)$/.test(word)) return true;
  return /..(?:ing|ndo)$/.test(word) && !CHANGES.test(word) && /^(?:the|an?|os?|as)$/.test(next);
}

function stanceAfter({ stance, verb }: Clause, word: string): Stance {
  if (stance === 'unrelated' || NEUTRAL.has(word)) return stance;
  if (word === 'from' && /^(?:remov|delet|export)/.test(verb)) return 'target';
  if (SOURCES.has(word)) return 'unrelated';
  if (ASIDES.has(word)) return 'aside';
  if (stance === 'aside' || stance === 'perhaps') {
    // "Add a test for the parser in a.ts" may locate the test or the parser.
    if (word === 'to' && /^(?:add|append)/.test(verb)) return 'target';
    return PLACES.has(word) ? 'perhaps' : 'aside';
  }
  if (word === 'to' && !/^(?:add|append|writ|mov|renam)/.test(verb)) return 'unrelated';
  return PLACES.has(word) || FILE_NOUNS.has(word) ? 'target' : 'distant';
}

function isPassiveChange(following: readonly string[]): boolean {
  const verb = following.findIndex((word) => !AUXILIARIES.has(word));
  return verb > 0 && CHANGED.has(following[verb] ?? '');
}
