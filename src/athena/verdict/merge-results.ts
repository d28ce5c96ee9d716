import { distinctBy } from '../../model/distinct.js';
import { blocks, type Finding } from '../../model/finding.js';
import { groupBy } from '../../model/group-by.js';
import { resultSchema, type Result } from '../../model/result.js';
import { resultWithoutRun, type SensorResult, type SensorStatus } from '../../model/sensor.js';
import { code } from '../../model/words.js';
import { judgeSensor } from '../runs/judge.js';
import { decide } from './verdict.js';
import { weigh, type WeighedFinding } from './weigh.js';

export interface SavedResult {
  path: string;
  result: Result;
  /** The job that made it, where that has since run again and left no result. */
  outrunBy?: string;
}

export interface Expectation {
  /** The commit that every result must be about; else the first result's. */
  commit?: string;
  count?: number;
  /** Results that were named but are not there. */
  absent: string[];
  createdAt: string;
  notes?: string[];
}

interface Judged {
  sensor: SensorResult;
  findings: WeighedFinding[];
}

const GRAVITY: SensorStatus[] = ['SKIP', 'PASS', 'RESULT-FAIL', 'SENS-FAIL'];

/** One verdict from the results of several jobs. What is missing counts as SENS-FAIL. */
export function mergeResults(saved: readonly SavedResult[], expectation: Expectation): Result {
  const commit =
    expectation.commit ?? saved.find(({ result }) => result.commits.head)?.result.commits.head;
  const isOurs = ({ result: { commits }, outrunBy }: SavedResult): boolean =>
    outrunBy === undefined && (commits.head === commit || commits.tested === commit);
  const results = saved.filter(isOurs).map(({ result }) => result);
  const expectedSensors = [...new Set(results.flatMap((result) => result.expectedSensors))];

  const worst = worstByName(results);
  const names = new Set([...expectedSensors, ...worst.keys()]);
  const judged = [
    ...[...names].map((name) => worst.get(name) ?? lacking(name, 'no job reported it')),
    ...saved
      .filter((file) => !isOurs(file))
      .map((file) => lacking(file.path, fromElsewhere(file, commit))),
    ...expectation.absent.map((path) => lacking(path, 'the file does not exist')),
    ...(saved.length < (expectation.count ?? 0)
      ? [
          lacking(
            'results',
            `only ${saved.length} of ${expectation.count} expected results arrived`,
          ),
        ]
      : []),
  ];
  const others = results.flatMap(({ findings }) =>
    findings.filter(({ sensor }) => sensor === undefined),
  );
  const findings = [...distinctBy(others, identity), ...judged.flatMap((entry) => entry.findings)];

  // A saved FAIL stands even if its findings were lost.
  const unexplained = findings.some(blocks)
    ? undefined
    : saved.find(({ result }) => claimsFailure(result));
  if (unexplained) {
    findings.push(...lacking(unexplained.path, 'it says FAIL and gives no finding').findings);
  }

  const [first] = results;
  const merged = decide({
    mode: 'publish',
    createdAt: expectation.createdAt,
    commits: { ...first?.commits, head: commit },
    reproduce: results.find(({ reproduce }) => reproduce)?.reproduce,
    configFile: first?.configFile,
    circuitBreaker: first?.circuitBreaker ?? 3,
    expectedSensors,
    audits: distinctBy(
      results.flatMap(({ audits }) => audits),
      ({ plan }) => plan,
    ),
    plans: distinctBy(
      results.flatMap(({ plans }) => plans),
      ({ plan }) => plan,
    ),
    sensors: judged.map(({ sensor }) => sensor),
    trials: results.flatMap(({ trials }) => trials),
    untried: [...new Set(results.flatMap(({ untried }) => untried))],
    findings,
    notes: [...new Set([expectation, ...results].flatMap(({ notes = [] }) => notes))],
    changedLines: Object.fromEntries(
      results.flatMap(({ changedLines }) => Object.entries(changedLines)),
    ),
    deletedFiles: [...new Set(results.flatMap(({ deletedFiles }) => deletedFiles))],
    auditOwed: results.some(({ auditVerdict }) => auditVerdict === 'BLOCKED'),
    verified: judged.length > 0 || results.some(({ verifyVerdict }) => verifyVerdict !== 'SKIPPED'),
  });
  return { ...merged, ...unknownFieldsOf(results) };
}

/** The fields that a later release added. Where results differ, lists join; else the first holds. */
function unknownFieldsOf(results: readonly Result[]): object {
  const fields = results
    .flatMap((result) => Object.entries<unknown>(result))
    .filter(([key]) => !Object.hasOwn(resultSchema.shape, key));
  const distinct = distinctBy(fields, (field) => JSON.stringify(field));
  return Object.fromEntries(
    [...groupBy(distinct, ([key]) => key)].map(([key, stated]) => {
      const values = stated.map(([, value]) => value);
      return [key, values.every(Array.isArray) ? values.flat() : values[0]];
    }),
  );
}

function worstByName(results: readonly Result[]): Map<string, Judged> {
  const worst = new Map<string, Judged>();
  for (const result of results) {
    for (const sensor of result.sensors) {
      const own = result.findings.filter((finding) => finding.sensor === sensor.name);
      const judged = { sensor, findings: own.length > 0 ? own : weigh(judgeSensor(sensor)) };
      const rival = worst.get(sensor.name);
      if (!rival || isWorse(judged, rival)) worst.set(sensor.name, judged);
    }
  }
  return worst;
}

/** By status; of two passes, the one with findings, such as a run in which no test ran. */
function isWorse(one: Judged, other: Judged): boolean {
  const measures = [
    ({ sensor }: Judged) => GRAVITY.indexOf(sensor.status),
    ({ findings }: Judged) => findings.filter(blocks).length,
    ({ findings }: Judged) => findings.length,
  ];
  return (measures.map((measure) => measure(one) - measure(other)).find(Boolean) ?? 0) > 0;
}

function lacking(name: string, reason: string): Judged {
  const sensor = resultWithoutRun({ name, command: '', cwd: '.' }, 'SENS-FAIL', reason);
  return { sensor, findings: weigh(judgeSensor(sensor)) };
}

function fromElsewhere(
  { result: { commits }, outrunBy }: SavedResult,
  commit: string | undefined,
): string {
  if (outrunBy !== undefined) {
    return `it is from an earlier attempt, and no result came when ${code(outrunBy)} ran again`;
  }
  const short = (id: string | undefined): string => code(id?.slice(0, 7) ?? 'unknown');
  return `it is from another commit, ${short(commits.head)} instead of ${short(commit)}`;
}

function claimsFailure({ verdict, audits }: Result): boolean {
  return verdict === 'FAIL' || audits.some((audit) => audit.verdict !== 'APPROVED');
}

function identity({ key, plan, line, severity, message }: Finding): string {
  return JSON.stringify([key, plan, line, severity, message]);
}
