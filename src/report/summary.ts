import { blocks } from '../model/finding.js';
import type { Streaks } from '../model/record.js';
import type { Result } from '../model/result.js';
import { code, listOf, plural, shellWord } from '../model/words.js';
import { outcomeOf, toReview, verdictsOf } from './labels.js';
import { linker } from './links.js';
import { blocksOf, fence, folded, html, inline } from './markdown.js';
import { checksSection, logSections, planSections, trialsSection } from './summary-details.js';
import { problemList, remarkList, reviewList, type Frame, type Room } from './summary-findings.js';

export interface SummaryOptions {
  /** Tells this gate from others on the same pull request. */
  name?: string;
  repositoryUrl?: string;
  runUrl?: string;
  /** The gate, as npm would install it. */
  gatePackage?: string;
  streaks?: Streaks;
  /** The most bytes that the text may take. */
  bytes?: number;
}

// Detail is shed in this order until the text fits.
const ROOMS: Room[] = [
  { findings: 50, locations: 10, characters: 2000, logs: 20, tables: true },
  { findings: 50, locations: 10, characters: 2000, logs: 2, tables: true },
  { findings: 50, locations: 5, characters: 1000, logs: 2, tables: false },
  { findings: 20, locations: 3, characters: 500, logs: 0, tables: false },
  { findings: 3, locations: 1, characters: 300, logs: 0, tables: false },
];

/** The result as Markdown, for the comment, the check run and the job summary. */
export function summary(result: Result, options: SummaryOptions): string {
  const link = linker(result, options.repositoryUrl);
  for (const room of ROOMS) {
    const text = blocksOf(
      body({ result, room, link }, options),
      room !== ROOMS[0] && shedNotice(options),
    );
    if (Buffer.byteLength(text) <= (options.bytes ?? Infinity)) return text;
  }
  return blocksOf(
    `**${outcomeOf(result)}** · ${verdicts(result).join(' · ')}`,
    shedNotice(options),
  );
}

function shedNotice({ runUrl }: SummaryOptions): string {
  const where = runUrl ? `[the run's reports](${runUrl})` : "the run's reports";
  return `_Some detail was left out to fit GitHub's size limit; ${where} hold all of it._`;
}

function body(frame: Frame, options: SummaryOptions): string {
  const { result } = frame;
  const doubts = toReview(result);
  const remarks = result.findings.filter(
    (finding) => !blocks(finding) && !doubts.includes(finding),
  );
  const guide = doubts.length > 0 && reviewList(doubts, frame);
  const notes = result.notes.slice(0, frame.room.findings).map(inline);
  const details = [
    ...planSections(frame),
    ...checksSection(frame),
    ...trialsSection(frame),
    ...logSections(frame),
  ];
  if (remarks.length > 0) {
    details.unshift({
      title: `${plural(remarks.length, 'remark')}, not blocking`,
      body: remarkList(remarks, frame),
    });
  }

  if (result.verdict === 'PASS') {
    const waived = remarks.filter(({ waiver }) => waiver).length;
    const facts = [
      ...verdicts(result),
      remarks.length > waived && plural(remarks.length - waived, 'remark'),
      result.trials.some(({ outcome }) => outcome === 'inconclusive') && 'trials inconclusive',
      result.untried.length > 0 && 'edited tests untried',
      waived > 0 && `${waived} waived`,
    ];
    return blocksOf(
      `${result.needsReview ? '👀' : '✅'} **${outcomeOf(result)}** · ${facts.filter(Boolean).join(' · ')}${options.name ? ` · ${inline(options.name)}` : ''}`,
      guide,
      folded(
        'Details',
        blocksOf(
          trend(options),
          ...notes,
          ...details.map(({ title, body }) => `#### ${inline(title)}\n\n${body}`),
          footer(result, options),
        ),
      ),
    );
  }
  return blocksOf(
    `### ❌ ${headline(result)}${options.name ? ` (${inline(options.name)})` : ''}`,
    capitalized(verdicts(result).join(' · ')),
    escalation(result, options),
    problemList(result.findings.filter(blocks), frame),
    elsewhere(options),
    guide,
    trend(options),
    reproduction(result, options),
    ...notes,
    ...details.map(({ title, body }) => folded(title, body)),
    footer(result, options),
  );
}

/** The verdict in a line of plain text. */
export function headline(result: Result): string {
  const count = result.findings.filter(blocks).length;
  if (count === 0) {
    return `${outcomeOf(result)}${result.partial ? ', for the checks that this run covers' : ''}`;
  }
  return `FAIL: ${plural(count, 'problem blocks', 'problems block')} this merge`;
}

function verdicts(result: Result): string[] {
  const { sensors, partial } = result;
  const ran = sensors.filter(({ status }) => status !== 'SKIP');
  const passed = ran.filter(({ status }) => status === 'PASS').length;
  const counts = [
    passed === ran.length ? `${passed} passed` : `${ran.length - passed} of ${ran.length} failed`,
    ...(sensors.length > ran.length ? [`${sensors.length - ran.length} skipped`] : []),
  ];
  return [
    ...verdictsOf(result).map(
      ({ subject, verdict }) =>
        `${subject} **${verdict}**${subject === 'checks' && sensors.length > 0 ? ` (${counts.join(', ')})` : ''}`,
    ),
    ...(partial ? ['**partial** result'] : []),
  ];
}

function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function escalation({ circuitBreaker }: Result, { streaks }: SummaryOptions): string | undefined {
  if (!streaks?.tripped.length) return undefined;
  const stuck = listOf(streaks.tripped.slice(0, 100).map(inline), 3);
  return `> [!CAUTION]\n> **ESCALATED: this needs a person.** Agents should stop retrying. The same failure is on ${plural(circuitBreaker, 'commit')} in a row: ${stuck}`;
}

/** It needs nothing installed. Another job's failure has only its own command. */
function reproduction(
  { reproduce, findings, sensors }: Result,
  { gatePackage }: SummaryOptions,
): string | undefined {
  const jobs = new Set(sensors.filter(({ job }) => job).map(({ name }) => name));
  if (!reproduce || findings.filter(blocks).every(({ sensor = '' }) => jobs.has(sensor))) {
    return undefined;
  }
  const launcher = gatePackage ? `npx --yes --package ${shellWord(gatePackage)} ` : '';
  return `To reproduce locally:\n\n${fence([launcher + reproduce], 'sh')}`;
}

function elsewhere({ streaks }: SummaryOptions): string | undefined {
  if (!streaks?.elsewhere.length) return undefined;
  return `**Another run of this commit fails too,** in ${inline(listOf(streaks.elsewhere, 10))}.`;
}

function trend({ streaks }: SummaryOptions): string | undefined {
  if (!streaks?.trend) return undefined;
  const { since, added, fixed, remaining } = streaks.trend;
  const line = (what: string, labels: (string | undefined)[]): string[] => {
    const named = labels
      .filter((label) => label !== undefined)
      .slice(0, 3)
      .map(inline);
    const rest = labels.length > named.length ? ['…'] : [];
    return labels.length > 0
      ? [`- **${labels.length} ${what}:** ${[...named, ...rest].join(' · ')}`]
      : [];
  };
  const lines = [
    ...line('new', added),
    ...line('still failing', remaining),
    ...line('fixed', fixed),
  ];
  return lines.length > 0
    ? [`Since the last push (${code(since.slice(0, 7))}):`, ...lines].join('\n')
    : undefined;
}

function footer({ commits }: Result, { runUrl }: SummaryOptions): string {
  const parts = [
    'Pantheon Gate',
    commits.head && `commit ${html(commits.head.slice(0, 7))}`,
    runUrl && `[run and logs](${runUrl})`,
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
