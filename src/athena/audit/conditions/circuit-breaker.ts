import type { Located, Plan } from '../../../model/plan.js';
import { folded } from '../../../plan/markdown/inline.js';
import { isFastTrack, LEFT_OUT } from '../fast-track.js';
import type { Condition, Outcome } from './condition.js';
import { outsideTasks } from '../../../plan/formats/pantheon.js';

const NUMBER_WORDS = [
  'one|once|single|first|uma?|primeira',
  'two|twice|second|duas|dois|segunda',
  'three|thrice|third|tres|terceira',
  'four|fourth|quatro|quarta',
  'five|fifth|cinco|quinta',
  'six|seis',
  'seven|sete',
  'eight|oito',
  'nine|nove',
  'ten|dez',
].map((words) => `(?:${words})`);
const NUMBER = `(\\d{1,4}(?:st|nd|rd|th|x|a|ª)?|${NUMBER_WORDS.join('|')}|unlimited|infinite)`;
const TRY =
  '(?:(?:re ?)?tr(?:y|ies)|(?:re)?attempts?|times|failures?|fails|strikes?|corrections?|' +
  '(?:re)?tentativas?|vezes|falhas?|correcoes)';
const KIND =
  '(?:consecutive|successive|straight|failed|unsuccessful|correction|corrective|fix|repair|' +
  'verification|automatic|more|further|total|max|maximum|three|3|novas)';
const COUNT = new RegExp(
  [
    String.raw`(?<!\b(?:task|tarefa|t|section|phase|step) )\b${NUMBER}(?: ${KIND}){0,4} ${TRY}\b`,
    String.raw`\b${TRY}(?: (?:limit(?:ed)?|max(?:imum)?|cap(?:ped)?|count|is|are|of|at|to|up|most|per task)){0,4} ${NUMBER}\b`,
    String.raw`\b(?:breaker|limit|threshold|max(?:imum)?|limite|maximo)(?: (?:rule|is|of|at|de))? ${NUMBER}$`,
    String.raw`\b(twice|thrice)\b`,
  ].join('|'),
  'g',
);
const BREAKER =
  /\b(?:circuit ?breaker|disjuntor|(?:retry|strikes?) (?:rule|limit|policy)|max retries)\b/;
const ORDINAL = /(?:st|nd|rd|th|eira|nda|rta|nta|ª)$/;
const BARE_THREE =
  /(?<!\b(?:task|tarefa|t|section|phase|step|rule|wave|\d) )\b(?:3|three|tres)\b(?! tasks?\b)/;
const GIVING_UP =
  /\b(?:escala\w+|halt\w*|stop\w*|abort\w*|gives? up|yield\w*|interromp\w+|parar?|pare)\b/;
const ABOUT_WORK =
  /\b(?:tasks?|verifications?|builder|agent|hephaestus|tarefas?|verificacao|escala\w+)\b/;
const DISOWNED =
  /\b(?:no|without(?: a| the)?|ignore the|sem) circuit ?breaker(?:$| (?:is|for|in|here|applies|needed|rule)\b)|\bbreaker(?: rule)? (?:none|n a|tbd|todo|off|(?:is )?disabled|does not apply|not applicable)\b/;
const ACTION = 'Above the tasks, write: `After 3 failed attempts at a task, stop and escalate.`';

interface Statement {
  line: number;
  /** The numbers of attempts that it gives, in order. */
  counts: Located<number>[];
  /** It names the rule or escalation, and so overrules a passage that only counts attempts. */
  explicit: boolean;
}

export const circuitBreaker: Condition = {
  number: 11,
  name: 'circuit-breaker',
  title: 'No Circuit Breaker Reference',
  severity: 'MAJOR',
  summary: 'The plan acknowledges that work on a task stops after three failed attempts.',
  reason:
    'An agent that is never told to stop retries until it has done damage. The rule may be in any ' +
    'words, English or Portuguese, but its number must be three. A task that merely builds retries ' +
    'or a circuit breaker into the product does not state it.',
  example: {
    language: 'markdown',
    failing: 'Work follows GLOBAL_RULES.md.\nCircuit breaker: stop after 5 failed attempts.',
    mended: 'Work follows GLOBAL_RULES.md.\nCircuit breaker: stop after 3 failed attempts.',
  },
  check(plan, { config }) {
    if (plan.tasks.length === 0) return { notApplicable: 'The plan has no tasks.' };
    const statements = statementsOf(plan);
    const counted = statements.filter((statement) => statement.counts.length > 0);
    const explicit = counted.filter((statement) => statement.explicit);
    const counts = (explicit.length > 0 ? explicit : counted).flatMap((statement) =>
      statement.counts.slice(0, 1),
    );
    const three = counts.find(({ value }) => value === 3);
    if (three) {
      return { problems: [], evidence: `Line ${three.line} stops work after 3 attempts.` };
    }
    const [count] = counts;
    if (count) {
      const allowed = Number.isFinite(count.value) ? count.value : 'any number of';
      const message = `The circuit breaker allows ${allowed} attempt${allowed === 1 ? '' : 's'}; the rule is 3.`;
      return failure(count.line, message, 'Make it 3.');
    }
    if (isFastTrack(plan, config)) return LEFT_OUT;
    const [mention] = statements;
    const message = mention
      ? 'The plan names the circuit breaker, but not its limit of 3 attempts.'
      : 'The plan does not acknowledge the 3-retry circuit breaker.';
    return failure(mention?.line ?? plan.headerLine, message, ACTION);
  },
};

function failure(line: number, message: string, action: string): Outcome {
  return { problems: [{ line, message, action }], evidence: '' };
}

/** The passages that speak of the rule. Those outside the tasks overrule those inside. */
function statementsOf({ prose, tasks }: Plan): Statement[] {
  const outside = new Set(outsideTasks(prose, tasks));
  const general = generalStatements([...outside]);
  if (general.some(({ counts }) => counts.length > 0)) return general;
  const particular = prose
    .filter((passage) => !outside.has(passage) && isAboutTheBuilder(folded(passage.value)))
    .map(({ value, line }) => ({ line, counts: countsIn(value, line), explicit: true }));
  return [...general, ...particular.filter(({ counts }) => counts.length > 0)];
}

function generalStatements(passages: readonly Located[]): Statement[] {
  const statements: Statement[] = [];
  // A heading, a label or a table's cell may name the rule, and what follows state it.
  let caption: { statement: Statement; reach: number } | undefined;
  for (const [index, { value, line }] of passages.entries()) {
    const words = folded(value);
    const named = BREAKER.test(words);
    if (caption && index > caption.reach) caption = undefined;
    const relevant = named || caption || ABOUT_WORK.test(words) || GIVING_UP.test(words);
    if (!relevant || DISOWNED.test(words)) continue;

    const counts = countsIn(caption && /^\w+$/.test(words) ? `limit ${words}` : value, line);
    // Beside the rule's name, a three counts whatever it is a three of.
    if (named && counts.length === 0 && BARE_THREE.test(words)) counts.push({ value: 3, line });
    const statement = {
      line,
      counts,
      explicit: named || caption !== undefined || /\bescala/.test(words),
    };
    if (named || counts.length > 0) statements.push(statement);
    if (caption && counts.length > 0) {
      caption.statement.counts = [];
      caption = undefined;
    }
    const isComplete = /[.!]$/.test(value) || (counts.length > 0 && value.includes(':'));
    if (named && words.length < 40 && !isComplete) caption = { statement, reach: index + 3 };
  }
  return statements;
}

/** In a task, retries and breakers are more often something to build. */
function isAboutTheBuilder(words: string): boolean {
  if (DISOWNED.test(words)) return false;
  if (/\bescala/.test(words)) return true;
  return BREAKER.test(words) && (ABOUT_WORK.test(words) || /^(?:circuit|mitiga)/.test(words));
}

/** The numbers of attempts in a passage, the likeliest to be its limit first. */
function countsIn(text: string, firstLine: number): Located<number>[] {
  const lines = text.split('\n', 200).map(folded);
  const words = lines.join(' ');
  const name = words.search(BREAKER);
  const counts = [...words.matchAll(COUNT)].slice(0, 20).map((match) => {
    const word = match.slice(1).find(Boolean) ?? '';
    const value = numberOf(word);
    let end = 0;
    const offset = lines.findIndex((line) => (end += line.length + 1) > match.index);
    // In "after the first failure, retry up to three times", the limit is the plain number.
    const isAside = value === 1 || ORDINAL.test(word);
    const isBeforeName = match.index + match[0].length + 1 < name;
    return { value, line: firstLine + offset, doubt: 2 * Number(isAside) + Number(isBeforeName) };
  });
  return counts.toSorted((a, b) => a.doubt - b.doubt);
}

function numberOf(word: string): number {
  if (/^\d/.test(word)) return parseInt(word, 10);
  return NUMBER_WORDS.findIndex((words) => new RegExp(`^${words}$`).test(word)) + 1 || Infinity;
}
