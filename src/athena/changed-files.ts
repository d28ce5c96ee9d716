import { posix } from 'node:path';
import { isFileName } from '../model/file-name.js';
import { folded, withoutLinks } from '../plan/markdown/inline.js';

export interface StatedChange {
  path: string;
  /** The file is the verb's own object, or the place that something is put in. */
  certain: boolean;
}

const CHANGES = new RegExp(
  '^(?:(?:re)?(?:creat|writ|generat|nam|mov|plac|structur)(?:e|es|ing)|' +
    '(?:updat|chang|delet|overwrit|replac)(?:e|es|ing)|modif(?:y|ies|ying)|' +
    '(?:add|edit|append|insert|adjust|alter|amend|tweak|bump|refactor|implement|register)(?:s|ing)?|' +
    '(?:patch|touch|fix)(?:es|ing)?|' +
    '(?:cri|alter|atualiz|edit|adicion|implement|apag|ajust|refator)(?:ar|a|e)|modifi(?:car|ca|que)|' +
    'remov(?:er|a)|renome(?:ar|ie)|(?:re)?escrev(?:er|a)|exclu(?:ir|a)|corri(?:gir|ja))$',
);
const CHANGED =
  /^(?:updated|modified|changed|edited|created|deleted|removed|rewritten|renamed|alterado|atualizado|criado)$/;
const words = (list: string): Set<string> => new Set(list.split(/\s+/));
const NEGATIONS = words('not never no without nor avoid t dont nao sem nunca nem instead rather');
const AUXILIARIES = words('is are be gets get will must should also then sera deve ser');
const PLACES = words('in to into inside within em no na ao');
const NEUTRAL = words(
  'the a an new existing file files both also and or e o os as arquivo arquivos novo its our',
);
/** After one of these, a file is a source or a model rather than a target. */
const TURNS =
  words(`read reads reading use uses using used import imports imported importing from see like
  per according based following follows follow match matches matching mirror mirrors mirroring similar
  same as defined described declared documented specified listed found shown exported provided call calls
  called calling run runs running load loads loading parse parses reference references referencing
  link links linking pointing points refer refers against for of about with by via that which when so if
  already later leave keep keeps check checks verify ensure compare cover covers covering
  ler leia usando usar conforme segundo como de do da para com que`);
const TOKEN = /`[^`]+`|[.;!?](?=\s|$)|\n|[^\s`,;()"“”]*[^\s`,;()"“”.:!?]/g;
const LONGEST_PATH = 300;

/** The files that a description says it changes, as opposed to those that it only reads or cites. */
export function statedChanges(description: string): StatedChange[] {
  const tokens =
    withoutLinks(description)
      .split(/(\s+)/)
      .filter((part) => part.length < 1000)
      .join('')
      .match(TOKEN) ?? [];
  const changes: StatedChange[] = [];
  let stance: 'idle' | 'negated' | 'object' | 'place' | 'distant' = 'idle';
  tokens.forEach((token, index) => {
    const path = pathIn(token);
    const word = token.startsWith('`') ? '' : (folded(token).split(' ').at(-1) ?? '');
    if (/^[.;!?\n]$/.test(token) || word === 'but' || word === 'mas') stance = 'idle';
    else if (stance === 'negated') return;
    else if (path) {
      const following = tokens.slice(index + 1, index + 5).map(folded);
      if (/^(?:unchanged|untouched|s)$/.test(following[0] ?? '')) return;
      if (stance !== 'idle') changes.push({ path, certain: stance !== 'distant' });
      else if (isPassiveChange(following)) changes.push({ path, certain: true });
    } else if (NEGATIONS.has(word) && !(word === 'no' && pathIn(tokens[index + 1] ?? '')))
      stance = 'negated';
    else if (CHANGES.test(word) && !isNoun(tokens[index - 1]))
      stance = isHearsay(tokens, index) ? 'idle' : 'object';
    else if (TURNS.has(word)) stance = 'idle';
    else if (stance !== 'idle' && PLACES.has(word)) stance = 'place';
    else if (stance !== 'idle' && !NEUTRAL.has(word)) stance = 'distant';
  });
  return changes;
}

function pathIn(token: string): string | undefined {
  if (token.length > LONGEST_PATH) return undefined;
  const path = token
    .replace(/^`|`$|^\*\*(?!\/)|(?<!\/)\*\*$/g, '')
    .replaceAll('\\', '/')
    .replace(/:\d+(?:-\d+)?$/, '');
  const isProduct = /^(?:node|next|nuxt|vue|react|express|three|d3|chart|nest)\.js$/i.test(path);
  // A leading slash is a route more often than a file.
  if (isProduct || /[\s<>$]|^\/|:\/\//.test(path) || !isFileName(posix.basename(path)))
    return undefined;
  return posix.normalize(path);
}

function isPassiveChange(following: readonly string[]): boolean {
  const verb = following.findIndex((word) => !AUXILIARIES.has(word));
  return verb > 0 && CHANGED.test(following[verb] ?? '');
}

function isNoun(previous = ''): boolean {
  return /^(?:the|an?|any|each|every|on|of)$/i.test(previous);
}

/** In "a command that writes `out.json`" and "T-02 updates `a.ts`", the task is not who acts. */
function isHearsay(tokens: readonly string[], verb: number): boolean {
  const before = tokens.slice(Math.max(0, verb - 3), verb).join(' ');
  return (
    /\b(?:that|which|que|to|when|can|users?|(?:T-?|task )\d\S*)(?: (?:will|also|then))*$/i.test(
      before,
    ) && !/\b(?:need|needs|have|has|is|sure) to$/i.test(before)
  );
}
