import { vocabulary } from '../../markdown/labels.js';

const COMMAND = '(?: (?:commands?|cmd|steps?|scripts?|plan|strategy|procedure))?';
const COMANDO = '(?:(?:comandos?|passos?|etapas?|plano) d[ea] )?';
const CHANGED =
  '(?:expected|affected|changed|modified|touched|created|planned|involved|target|output)';

export const TASK_LABELS = vocabulary({
  id: ['(?:task )?id', 'identifier', 'id da tarefa', 'identificador'],
  type: ['(?:task )?(?:type|kind)', 'tipo(?: d[ae] tarefa)?'],
  description: ['(?:task )?desc(?:ription)?', 'descricao'],
  dependencies: [
    '(?:task )?dependenc(?:y|ies)',
    'deps?',
    'depends(?: (?:up)?on)?',
    'blocked by',
    'dependencias?',
    'depende de',
  ],
  files: [
    `(?:${CHANGED} )?files?(?: ${CHANGED}){0,2}`,
    'files? to (?:be )?(?:create|modify|change|touch|edit|delete|modified|or|and| )+d?',
    '(?:arquivo|ficheiro)s?(?: (?:esperad|afetad|alterad|modificad|previst|criad)os?)?',
  ],
  criteria: [
    'acceptance(?: criteri(?:a|on))?',
    '(?:success )?criteri(?:a|on)',
    'ac',
    'done when',
    'definition of done',
    'criterios?(?: de (?:aceit(?:e|acao)|sucesso))?',
  ],
  verification: [
    `(?:verification|verify|validation)${COMMAND}`,
    '(?:test|check) commands?',
    `${COMANDO}(?:verificacao|validacao)`,
  ],
  rollback: [`(?:roll ?back|revert|undo)${COMMAND}`, `${COMANDO}(?:rollback|reversao)`],
  risks: [
    '(?:known |potential )?risks?(?: (?:and )?mitigations?)?',
    'riscos?(?: (?:e )?mitigac(?:ao|oes))?',
  ],
  mitigation: [
    '(?:risk )?mitigations?(?: (?:strateg(?:y|ies)|plan))?',
    '(?:(?:estrategia|plano) de )?mitigac(?:ao|oes)',
  ],
  justification: ['(?:no )?(?:risks? )?(?:justification|rationale|reason)', 'justificativa'],
  status: ['(?:task )?(?:status|state)', 'estado', 'situacao'],
  title: ['title', 'name', 'task(?: name)?', 'titulo', 'nome', 'tarefa'],
});
export type TaskLabel = (typeof TASK_LABELS)[number][0];

export const HEADER_LABELS = vocabulary({
  id: ['(?:phase|plan) ?id', 'id d[ao] (?:fase|plano)'],
  shortId: ['phase', 'id', 'fase'],
  status: ['(?:plan |phase )?status', 'estado', 'situacao', 'status do plano'],
  createdAt: [
    'created ?(?:at|on|date)?',
    'creation(?: (?:date|time|timestamp))?',
    'date created',
    'criado(?: em)?',
    '(?:data de )?criacao',
  ],
  date: ['date', 'timestamp', 'data'],
});
export type HeaderLabel = (typeof HEADER_LABELS)[number][0];

export const SECTIONS = vocabulary({
  tasks: ['(?:\\w+ )?tasks', 'task (?:list|breakdown|details)', '(?:lista de )?tarefas'],
  metadata: ['(?:plan |phase )?meta ?(?:data)?', 'header', 'metadados', 'cabecalho'],
  scope: [
    '(?:approved |allowed )?(?:files? )?scope',
    '(?:files )?in scope(?: files)?',
    'scope (?:of )?files',
    '(?:approved|allowed) (?:files|paths)',
    'escopo(?: de arquivos)?(?: aprovado)?',
    'arquivos (?:no escopo|permitidos)',
  ],
  outOfScope: [
    '(?:files )?(?:out of|not in|outside(?: the)?) scope',
    'out',
    'non goals',
    'exclu(?:ded|des|sions)',
    '(?:do|must) not (?:touch|modify|change|edit)',
    'read only',
    'fora d[eo] escopo',
  ],
});
