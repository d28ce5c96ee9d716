import type { Diagnostic, Observation } from '../../model/sensor.js';
import type { Mention } from '../tests/mention.js';
import { causeIn, oneLine, outranks } from './cause.js';
import { locationCues } from './cues.js';
import { digest } from './digest.js';
import { weighFailure, weighPass, type Material } from './evidence.js';
import { FOLDER_CUES } from './folders.js';
import { createFormats } from './formats/index.js';
import type { Ledger } from './ledger.js';
import { DIAGNOSTICS_LIMIT, PathResolver, type Place } from './paths.js';
import type { Shelf } from './shelf.js';
import { ALARM_CUES } from './signs.js';
import { Skimmer } from './skimmer.js';
import { StreamReader } from './stream-reader.js';
import { CENSUS_CUES, TestCensus } from './test-census.js';
import { Workspaces } from './workspaces.js';

export type Stream = 'stdout' | 'stderr';
type Kind = keyof Ledger['shelves'];

/** Turns a command's raw output into locations and a digest, in bounded memory. */
export class LogReader {
  readonly paths: PathResolver;
  private readonly census = new TestCensus();
  private readonly readers: [StreamReader, StreamReader];
  private readonly skimmers: Record<Stream, Skimmer>;

  constructor(place: Place) {
    this.paths = new PathResolver(place);
    const surroundings = {
      paths: this.paths,
      workspaces: new Workspaces(place.files, place.cwd),
      census: this.census,
      visitedFolders: new Set<string>(),
      cleared: new Set<string>(),
    };
    const cues = (): string[] => [
      ...createFormats().cues,
      ...locationCues(place.files),
      ...ALARM_CUES,
      ...CENSUS_CUES,
      ...FOLDER_CUES,
      ...surroundings.workspaces.cues,
    ];
    this.readers = [new StreamReader(surroundings), new StreamReader(surroundings)];
    this.skimmers = {
      stdout: new Skimmer(cues, this.readers[0]),
      stderr: new Skimmer(cues, this.readers[1]),
    };
  }

  write(stream: Stream, chunk: Buffer): void {
    this.skimmers[stream].write(chunk);
  }

  /** With `isStatusDropped`, failures under exit code 0 are ones that the command means to allow. */
  finish(
    exitCode: number,
    isStatusDropped = false,
  ): Omit<Observation, 'tests'> & { mentions: Mention[]; failures?: number } {
    for (const skimmer of Object.values(this.skimmers)) skimmer.end();
    for (const reader of this.readers) reader.end();

    const ledgers = this.readers.map(({ ledger }) => ledger);
    const named = ledgers.flatMap(({ mentions }) => [...mentions.values()]).find(hasFailed)?.test;
    const objection = exitCode === 0 && !isStatusDropped ? this.census.objection(named) : undefined;
    const failed = exitCode !== 0 || objection?.certain;
    const mentions = mentionsIn(ledgers).filter((mention) => failed || !hasFailed(mention));
    const failedTests = [...new Set(mentions.filter(hasFailed).map(({ test }) => test))];
    const kinds = failed ? trustedKinds(ledgers) : [];
    const errorsOf = ({ shelves }: Ledger): Shelf[] => kinds.map((kind) => shelves[kind]);
    const errors = ledgers.flatMap(errorsOf);
    const echoes =
      failed && !kinds.includes('echo') ? ledgers.map(({ shelves }) => shelves.echo) : [];
    const warnings = ledgers.map(({ shelves }) => shelves.warning);

    const told = all(errors);
    const added = untold(all(echoes), told);
    const gathered = limited(
      [...told, ...added, ...all(warnings)],
      [...errors, ...echoes, ...warnings],
    );
    const unlocated = unlocatedIn(errors);

    const isEchoed = echoes.some(({ diagnostics }) => diagnostics.length > 0) && added.length === 0;
    const materials = this.readers.map(({ outline, ledger: { shelves } }) => ({
      length: outline.length,
      lines: outline.lines.filter(({ text }) => !(isEchoed && text.startsWith('::error '))),
      failures: [...shelves.error.excerpts, ...shelves.error.titles],
      suspects: kinds.flatMap((kind) => (kind === 'error' ? [] : shelves[kind].excerpts)),
      warnings: shelves.warning.excerpts,
    }));
    const { stdout, stderr, cause } = present(materials, failed === true);
    const located = told.find(isError);
    const isNews =
      cause !== undefined &&
      !oneLine(located?.message ?? unlocated[0] ?? '').includes(cause) &&
      (!located || outranks(cause, located, [...stdout, ...stderr]));
    return {
      stdout,
      stderr,
      ...gathered,
      ...(isNews && { cause }),
      failedTests,
      mentions,
      failures: this.census.failures,
      ...(objection && { objection }),
      ...(unlocated.length > 0 && { unlocated }),
      ...(this.census.ranNoTests && failedTests.length === 0 && { ranNoTests: true }),
    };
  }
}

/** The digest of both streams, and the cause of a failure that no format is certain of. */
function present(materials: Material[], failed: boolean): Pick<Observation, Stream | 'cause'> {
  const isExplained = materials.some(({ failures }) => failures.length > 0);
  const weighed = failed ? materials.map((each) => weighFailure(each, isExplained)) : undefined;
  const [stdout = [], stderr = []] = digest(
    materials.map((each, at) => ({ length: each.length, lines: weighed?.[at] ?? weighPass(each) })),
  );
  return { stdout, stderr, cause: weighed && !isExplained ? causeIn(weighed.flat()) : undefined };
}

/** The shelves that explain a failed run: the more doubtful ones only for want of better. */
function trustedKinds(ledgers: Ledger[]): Kind[] {
  const isExplained = ledgers.some((ledger) => ledger.isExplained);
  const locates = (kind: Kind): boolean =>
    ledgers.some(({ shelves }) => shelves[kind].diagnostics.length > 0);
  const kinds: Kind[] = isExplained ? ['error'] : ['error', 'loose'];
  if (kinds.some(locates)) return kinds;
  if (locates('echo') || isExplained) return [...kinds, 'echo'];
  const isGuessed = ledgers.some(({ shelves }) => shelves.guess.diagnostics.some(isError));
  return isGuessed ? [...kinds, 'guess'] : [...kinds, 'guess', 'hunch'];
}

function isError({ level }: Diagnostic): boolean {
  return level === 'error';
}

function headlineOf({ message }: Diagnostic): string {
  return message.split('\n', 1)[0] ?? message;
}

function mentionsIn(ledgers: Ledger[]): Mention[] {
  const reported = ledgers.flatMap(({ mentions }) => [...mentions.values()]);
  if (reported.some(hasFailed)) return reported;
  const presumed = ledgers.flatMap(({ presumedTests }) => [...presumedTests]);
  return [...reported, ...presumed.map((test) => ({ test, frames: [], folders: [] }))];
}

function hasFailed({ clues }: Mention): boolean {
  return clues?.outcome === undefined;
}

/** A headline may have been noted by itself before a later line gave it a location. */
function unlocatedIn(shelves: Shelf[]): string[] {
  const texts = new Set(shelves.flatMap((shelf) => [...shelf.unlocated]));
  for (const diagnostic of shelves.flatMap((shelf) => shelf.diagnostics)) {
    texts.delete(headlineOf(diagnostic));
  }
  return [...texts];
}

/** Errors must come first, so that the limit never drops one in favour of a warning. */
function limited(
  diagnostics: Diagnostic[],
  shelves: Shelf[],
): Pick<Observation, 'diagnostics' | 'omittedDiagnostics'> {
  const omitted = shelves.reduce(
    (sum, shelf) => sum + shelf.omitted,
    diagnostics.splice(DIAGNOSTICS_LIMIT).length,
  );
  return { diagnostics, ...(omitted > 0 && { omittedDiagnostics: omitted }) };
}

/** Some tools say everything on both streams. */
function all(shelves: Shelf[]): Diagnostic[] {
  return shelves.flatMap(({ diagnostics }, index) => {
    const earlier = shelves.slice(0, index);
    return diagnostics.filter((diagnostic) => !earlier.some((shelf) => shelf.has(diagnostic)));
  });
}

/** The echoes that add a location. One without a line adds nothing to a file that has one. */
function untold(echoes: Diagnostic[], told: Diagnostic[]): Diagnostic[] {
  if (echoes.length === 0) return [];
  const places = new Set(told.flatMap(({ path, line }) => [`${path}:${line}`, `${path}:null`]));
  return echoes.filter(({ path, line }) => !places.has(`${path}:${line}`));
}
