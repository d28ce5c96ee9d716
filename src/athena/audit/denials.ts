import { wordSet } from '../../model/words.js';
import { folded } from '../../plan/markdown/inline.js';
import { holdsNone } from '../../plan/values/blanks.js';
import { isNegated } from '../../plan/values/negation.js';

/** Words that add nothing to a "None". */
const FILLER =
  wordSet(`none n a na nil nothing no not zero risk risks mitigation mitigations action needed required
  necessary applicable known significant major real notable particular specific obvious identified
  foreseen foreseeable expected anticipated apparent additional further special relevant material at
  all this the time moment stage point for in task has here so far now yet currently are is were there
  found seen that we i know of to mitigate because since as really free planned available defined
  involved associated with detected whatsoever envolvido envolvidos definida planejada disponivel
  nenhum nenhuma nada sem nao ha se aplica aplicavel e risco riscos mitigacao identificado
  identificados conhecido conhecidos previsto previstos necessario necessaria significativo
  significativos momento nesta tarefa`);
const CLAUSE_END = /[,;:(—–]|\.(?:\s|$)| - | (?:because|since|as|given|pois|porque) /i;
const NO_RISK =
  /\b(?:no|zero|without)(?: \w+){0,2} risks?\b|\brisk free\b|\b(?:sem|nenhum|nao ha) riscos?\b/;

/** "None", "N/A" or "no mitigation needed", with or without a reason after it. */
export function isDenial(text: string): boolean {
  const opening = folded(text.slice(0, 200).split(CLAUSE_END, 1).join(''));
  if (folded(text) === '') return true;
  const denies = holdsNone(opening) || isNegated(opening) || /\b(?:na|zero)\b/.test(opening);
  return denies && !saysMore(opening);
}

export function deniesRisk(text: string): boolean {
  return isDenial(text) || (NO_RISK.test(folded(text)) && !/\b(?:but|however|mas)\b/i.test(text));
}

/** Whether a text holds anything beyond the words of a denial. */
export function saysMore(text: string): boolean {
  return folded(text)
    .split(' ')
    .some((word) => word !== '' && !FILLER.has(word));
}
