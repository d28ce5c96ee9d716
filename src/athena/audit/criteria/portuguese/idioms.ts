const APPROVAL = `faz|fazem|fazer|faça * sentido, faz|fazem|fazer jus|justiça|bonito,
  à altura de|do|da|dos|das, dá|dão|dar conta, cumprir+ * papel,
  atender+|superar+|corresponder+ * expectativas|necessidades, deixar+ a desejar, na medida certa,
  no ponto, a contento, de bom tamanho|gosto, vale|valem a pena, boa|boas|melhores prática|práticas,
  bom senso, código limpo, princípios solid, agregar+ valor,
  nível|tom|lugar|dose|equilíbrio|tamanho certo|certa, alto nível|padrão, em bom|melhor estado,
  tirar+ de letra, em tempo hábil, está|ficou|fica ok|legal|redondo|redonda|show|top,
  aguentar+ * tranco, de verdade, segurar+ a onda|barra, fazer|faz|fazem a diferença,
  dá|dão pro gasto, quebrar+ o galho, nos trinques|conformes, de primeira, nota dez,
  acertar+ * tom|mão|cheio, levado+ a sério, como manda,
  hora|momento|medida|dose|quantidade|direção certo|certa, preparado+ para crescer|escalar,
  preparado+ para o futuro, dentro do razoável|aceitável, um salto|avanço,
  o necessário|essencial|básico|que deveria, dá|dão segurança|confiança|tranquilidade`;

const EFFECT_ON_PEOPLE = `inspirar+, encantar+, agradar+, impressionar+, cativar+, confunde,
  confundem, atrapalhar+, incomodar+, cansa, cansam,
  transmitir+|passar+|gerar+ * confiança|credibilidade|seriedade,
  transmitir+|passar+ segurança|profissionalismo, causar+|deixar+|passar+ * impressão, à vontade,
  sem|nenhuma|pouco|pouca * esforço|dificuldade|dificuldades|atrito|complicação|sustos|surpresas,
  dor|dores de cabeça, com facilidade|clareza|elegância|cuidado|rapidez|fluidez|tranquilidade,
  dá|dão gosto|prazer|vontade|orgulho, um prazer, chamar+|prender+ * atenção, saltar+ aos olhos,
  encher+ os olhos, de relance, curva de aprendizado|aprendizagem, carga cognitiva,
  fala|falam por si, fala|falam a língua, sem ajuda|treinamento|manual, mamão com açúcar,
  uma mão na roda, facilitar+ a vida, cair|cai|caem bem, conquistar+,
  passar+ uma imagem|ideia|sensação, sem dor|pensar|sofrimento|drama|estresse|enrolação|firulas,
  o que procura|precisa|importa`;

const STYLE = `a cara de|do|da, com cara de, se destaca|destacam, brilha, respira, ganhar+ vida,
  flui, fluem, gambiarra+, direto ao ponto, contar+ uma história, como uma luva,
  num piscar de olhos, capturar+|captar+|refletir+|traduzir+ * essência|espírito|identidade|valores,
  o mais * possível, roda|rodam liso|lisa|redondo, sob controle, complexidade desnecessária,
  combina|combinam com, conversa|conversam com a|o identidade|marca|resto|restante,
  em harmonia|sintonia, uma bagunça|beleza|delícia|maravilha`;

export const IDIOMS = [APPROVAL, EFFECT_ON_PEOPLE, STYLE].join();
