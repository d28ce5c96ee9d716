import type { GrammarRole } from '../vocabulary.js';

export const GRAMMAR: Record<GrammarRole, string> = {
  determiner: `o, a, os, as, um, uma, uns, umas, este, esta, estes, estas, esse, essa, seu, sua, seus,
    suas, cada, todo+, qualquer, nenhum, nenhuma, algum, alguma`,
  definite: 'o, a, os, as',
  quantifier: 'cada, todo+',
  accompaniment: 'com',
  preposition: `de, do, da, dos, das, em, no, na, nos, nas, num, numa, para, pra, por, pelo+, com,
    sem, ao, aos, entre, sobre, sob, até, após, antes, depois, durante, como, via, contra, desde,
    que antes, do que antes, fácil+|simples|difícil+ de`,
  assignment: 'para, como, em, de',
  adverb: 'bem, mal, depressa',
  particle: 'não, nunca, ainda, sempre, já, também, agora, mais, menos',
  copula: `é, são, está, estão, ser, estar, seja, sejam, esteja, foi, foram, será, serão, ficar+,
    fique, permanecer+, continuar+, tornar+`,
  auxiliary: 'deve, devem, deverá, pode, podem, precisa, precisam, vai, vão, consegue, conseguem',
  lightVerb: `tem, ter, há, possui, possuem, dá, dão, oferecer+, fornecer+, proporcionar+, trazer,
    traz, trazem, usa, usam, utiliza, utilizam, segue, seguem, seguir, mantém, deixa, deixam,
    garantir+, apresenta, apresentam, faz, fazem, entrega, adota, produz, produzem, leva, levam`,
  relative: 'que, qual, cujo+, onde',
  conjunction: 'e, mas, ou, nem, porém',
  setup:
    'dado|dada que|um|uma|o|a, quando, caso o|a|um|uma, se o|a|os|as|um|uma|não|houver, enquanto',
  outcome: 'então, senão, caso contrário, pronto|concluído quando',
  purpose:
    'para que, porque, pois, de modo|forma que, a fim de, para facilitar|melhorar|evitar|manter',
  gloss: ':, (, —, –, -, ->, →, ou seja, isto é, por exemplo, medido+ por|pelo+',
  baseline: 'do que, que o|a anterior, em relação|comparação',
};
