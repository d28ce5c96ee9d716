import { folded, oneLine, unescaped, unwrapped } from '../markdown/inline.js';

const UNDECIDED = 'tb[dca]|to be (?:determined|defined|decided|confirmed|filled in)|a definir';
const TO_DO = new RegExp(
  String.raw`^(?:${UNDECIDED})(?:[.!?]*$|[:,;]| [-–—(]| (?:later|after|once|when|by|during|in)\b)`,
  'i',
);
const ONLY_TO_DO =
  /^(?:to ?do|fixme|wip|x{3,}|placeholder|fill (?:this |me )?in|a (?:fazer|preencher|confirmar))$/;
const BRACKETED = /^(?:\[([^[\]]+)\]|<([^<>]+)>|\{\{?([^{}]+)\}\}?)\.?$/;
const TEMPLATE_WORD = new RegExp(
  '^(?:n|id|timestamp|date|name|type|status|description|details|path|files?|command|' +
    'criteri(?:on|a|o)|risks?|mitigation|data|nome|tipo|descricao|caminho|comando|riscos?)\\b',
);
const NONE = 'none|n a|nil|nothing|nenhuma?|nada';
const HOLDS_NONE = new RegExp(String.raw`\b(?:${NONE})\b`);
const STARTS_WITH_NONE = new RegExp(String.raw`^(?:${NONE})\b`);
/** Within a sentence the further words mean something else: "na" is Portuguese for "in the". */
const NOTHING = new RegExp(
  `^(?:${NONE}|na|null|no|not (?:applicable|needed|required|necessary)|` +
    'nao|nao (?:ha|se aplica|aplicavel|necessari[oa]))$',
);

/** TBD, or what a template leaves for its user to fill in. */
export function isPlaceholder(source: string): boolean {
  if (source.length > 300) return false;
  const text = unescaped(unwrapped(oneLine(source)));
  const words = folded(text);
  if (/^(?:\.{3}|…|\?+|_{3,}|`+)?$/.test(text) || /^(?:TODO|FIXME)(?::| [-–—(])/.test(text)) {
    return true;
  }
  if (ONLY_TO_DO.test(words) || TO_DO.test(text)) return true;
  if (/^y{4}-m{2}-d{2}/i.test(text)) return true;

  const inner = BRACKETED.exec(text)?.slice(1).find(Boolean);
  // A space inside the bracket makes it the shell's `[ -f x ]` or `{ a; b; }`.
  if (inner === undefined || inner.startsWith(' ')) return false;
  if (/^(?:e\.?g\b|ex[.:]|\.{3}|…)| \| /i.test(inner)) return true;
  const isFilledIn = inner.split(/, ?/).every((item) => /^(?:task )?\S*[\d/.]\S*$/i.test(item));
  if (isFilledIn || NOTHING.test(words)) return false;
  return !text.startsWith('[') || inner.includes(' ') || TEMPLATE_WORD.test(words);
}

/** "None", "N/A" or a dash, and nothing else. */
export function saysNothing(text: string): boolean {
  if (text.length > 60) return false;
  return /^(?:[-–—~∅]+|\[ ?\])$/.test(unwrapped(text)) || NOTHING.test(folded(text));
}

/** "None", perhaps followed by a remark. */
export function opensWithNothing(text: string): boolean {
  const [opening = ''] = text.slice(0, 200).split(/ [-–—(]|[—,;:]|\.(?:\s|$)/);
  return saysNothing(text) || saysNothing(opening);
}

/** As in "None for this task", and so also in "None of the callers check". */
export function startsWithNone(text: string): boolean {
  return STARTS_WITH_NONE.test(folded(text.slice(0, 200)));
}

export function holdsNone(text: string): boolean {
  return HOLDS_NONE.test(folded(text));
}
