import type { FactRole } from '../vocabulary.js';

const RUNNING = `passar+, falhar+, retornar+, devolver+, imprimir+, impresso+, emitir+, registrar+,
  registar+, lançar+, reportar+, rodar+, executar+, iniciar+, parado+, reiniciar+, terminar+,
  encerrar+, concluir+, conclui, finalizar+, abortar+, compilar+, instalar+, chamar+, disparar+,
  repetir+, cancelar+, pular+, aguardar+, expirar+, agendar+, publicar+, detectar+, acusar+,
  apontar+, sai, saem, sobe, interromper+, ocorrer+, resultar+ em, demorar+, durar+, vencer+,
  entrar+, produzir+, cair, cai, caem, aumenta, diminui, perder+, recuperar+, drenar+, acionar+,
  trava, travam, deixa|deixam de, processar+`;

const DATA = `existir+, contém, conter, incluir+, inclui, excluir+, exclui, omitir+, listar+,
  corresponder+, coincidir+, criar+, apagar+, deletar+, remover+, adicionar+, acrescentar+, inserir+,
  atualizar+, substituir+, substitui, renomear+, mover+, copiar+, gravar+, escrever+, salvar+, salvo+,
  guardar+, armazenar+, persistir+, carregar+, importar+, exportar+, converter+, criptografar+, assinar+,
  escapar+, mascarar+, truncar+, arredondar+, ordenar+, filtrar+, agrupar+, gerar+, calcular+, contar+,
  somar+, incrementar+, zerar+, restaurar+, reverter+, preservar+, descartar+, esvaziar+, preencher+,
  definir+, declarar+, migrar+, ignorar+, começar+, referenciar+, mencionar+, citar+, documentar+,
  expõe, implementar+, pesar+, ocupar+, ultrapassar+, exceder+, atingir+, custar+, mudar+, alterar+,
  arquivar+, encontrar+, configurar+, aplicar+, lê, lido+, constar+, cobre, limpar, limpam`;

const NETWORK = `responder+, enviar+, reenviar+, receber+, redirecionar+, rejeitar+, recusar+, aceitar+,
  aceito+, negar+, permitir+, bloquear+, impedir+, exigir+, validar+, verificar+, confirmar+, revogar+,
  autenticar+, conectar+, desconectar+, escutar+, baixar, baixado+, notificar+, chegar+, entregue+,
  cobrar+, estornar+, debitar+, creditar+, limitar+, paginar, paginado+, invalidar+, liberar+`;

const SCREEN = `mostrar+, exibir+, renderizar+, aparecer+, desaparecer+, some, somem, ocultar+, esconder+,
  abrir+, aberto+, fechar+, expandir+, alternar+, habilitar+, desabilitar+, ativar+, desativar+,
  selecionar+, marcar+, navegar+, clicar+, vê, pedir+, solicitar+, informar+, indicar+, voltar+, editar+`;

export const FACTS: Record<FactRole, string> = {
  action: [RUNNING, DATA, NETWORK, SCREEN].join(),
  state: `vazio+, em branco, nulo+, verdadeiro+, falso+, presente+, ausente+, idêntico+, igual+,
    inalterado+, intacto+, mesmo+, único+, duplicado+, válido+, inválido+, visível+, oculto+,
    ativo+, inativo+, disponível+, indisponível+, verde+, vermelho+, executável+, opcional+,
    obrigatório+, imutável+, idempotente+, determinístico+, crescente+, decrescente+, alfabético+,
    minúsculo+, maiúsculo+, exatamente, apenas, somente, só, nada, com sucesso,
    bem sucedido+|formado+,
    sem|nenhum|nenhuma * erro|erros|aviso|avisos|falha|falhas|alterações|dependência|ocorrência,
    acessível+ em|via|pelo+|apenas|somente, consistente+ com, offline, sem internet|conexão|rede,
    aceso+, apagado+, ligado+, desligado+`,
  numeral: 'zero, dois, duas, três, quatro, cinco, seis, sete, oito, dez, vinte, cem, mil, uma vez',
  bound: `até, abaixo|acima|menos|mais|dentro de, pelo|ao menos, no máximo|mínimo, inferior|superior a,
    exatamente, que, <, >, <=, >=, ≤, ≥, =, ou mais|menos`,
  unit: `ms, s, milissegundo+, segundos, segundo, minuto+, hora+, dia+, kb, mb, gb, byte+, px, pixels,
    fps, por cento, %, linhas, caracteres, palavras, cliques`,
  label: `modo, flag+, opção+, perfil+, plano+, nível+, tema+, botão+, aba+, menu+, rótulo+,
    coluna+, campo+, chave+, valor, comando+, branch, canal+, fila+, grupo+, suíte+, checkout,
    clone, instalação, build, banco, ambiente+, diretório+, pasta+, versão+, conta, assinatura+,
    filtro+, busca, ação+, link+, cookie+, senha+, conexão+, consulta+, tipo+, número+, saldo,
    acesso, área, dificuldade, máquina+, juros`,
  signal: 'erro+, mensagem+, aviso+, exceção+, status, alerta+, cabeçalho+, motivo',
  artifact: `arquivo+, ficheiro+, endpoint+, rota+, url+, requisição+, linha+, registro+, tabela+,
    índice+, migração+, token+, sessão+, evento+, métrica+, item+, atributo+, parâmetro+, variável+,
    data+, id+, porta+, processo+, pacote+, dependência+, commit+, script+, seção+, título+, ícone,
    modal, formulário+, rodapé+, teclado, e-mail+, endereço+, permissão+, certificado+, disco,
    servidor+, preço+, pedido+, pagamento+, carrinho+, contador+, boleto+, fatura+, dígito+`,
  plain: `bem como, melhor esforço, caminho feliz, linguagem natural, texto simples|rico|claro,
    aspas simples, chave natural, boas vindas, dia|dias útil+, carga|vida útil, simples nacional,
    exclusão lógica, saldo|estoque suficiente, mais relevante+|recente+, lado|canto|botão|menu direito,
    quadrado perfeito, nome amigável, url|urls amigável+, mal formado+`,
};

/** `$command` stands for any command in backticks. */
export const SENSES: Record<string, string> = {
  'limpo+': `$command, árvore, status, git, repositório, diretório, pasta, lint, linter, build, cache,
    campo+, formulário+, carrinho, sessão, fila, tabela, banco, filtro+, histórico, console, log+`,
  'estável+': 'ordenação, ordem, id+, chave+, hash, entre, versão, canal',
  'seguro+': 'cookie+, flag, atributo, apólice',
  'alto+, baixo+, claro+': 'prioridade, severidade, tema, fundo',
  'legível+': 'dono, root, grupo, permissão+, máquina',
};
