import { orNothing } from '../../host/or-nothing.js';
import { Channel, type Sighting } from './channel.js';
import { plainText } from './clean.js';
import { DeepFrames } from './deep-frames.js';
import { folderNamedAfterwards, FolderTrail } from './folders.js';
import type { Line } from './format.js';
import { COMPILER_LINE } from './formats/one-line.js';
import { STEP_EXIT } from './job-steps.js';
import { Labels } from './labels.js';
import { Ledger } from './ledger.js';
import { LINES_AT_AN_EDGE, Outline } from './outline.js';
import type { PathResolver } from './paths.js';
import type { LineSink } from './skimmer.js';
import type { TestCensus } from './test-census.js';
import { failedTestOn } from './verdicts.js';
import type { Prefix, Workspaces } from './workspaces.js';

const SPACE = 0x20;
const DELETE = 0x7f;
const PREFIXES = 4;
const CHANNEL_LIMIT = 500;
/** So many problems wait for a later line to name their folder, or to clear their test. */
const WAITING_LIMIT = 1000;
const CLEARED_LIMIT = 10_000;

/** What the two streams of a run have in common. */
export interface Surroundings {
  paths: PathResolver;
  workspaces: Workspaces;
  census: TestCensus;
  visitedFolders: Set<string>;
  /** Tests that printed a failure and passed all the same. */
  cleared: Set<string>;
}

/** Reads the lines of one stream, in which several processes may take turns. */
export class StreamReader implements LineSink {
  readonly outline = new Outline();
  readonly ledger: Ledger;
  private readonly frames: DeepFrames;
  private readonly channels = new Map<string, Channel>();
  private readonly labels = new Labels();
  private openBlocks = 0;
  /** The channel of the last line, if no task runner had put a prefix before it. */
  private unprefixed: Channel | undefined;
  private waiting: Sighting[] | undefined = [];

  constructor(private readonly surroundings: Surroundings) {
    this.ledger = new Ledger(surroundings.paths);
    this.frames = new DeepFrames(surroundings.paths);
  }

  awaits(firstByte: number): boolean {
    if (this.outline.attentive || this.openBlocks > 1) return true;
    const isAtMargin = firstByte > SPACE && firstByte < DELETE;
    return this.openBlocks === 1 && !(isAtMargin && this.unprefixed?.endsAtMargin);
  }

  spares(raw: string): boolean {
    const isSurplus = this.frames.isSurplus(raw);
    if (isSurplus) this.outline.skip(1);
    return isSurplus;
  }

  looksBack(text: string): number {
    if (COMPILER_LINE.test(text)) return 0;
    return text.includes(STEP_EXIT) ? LINES_AT_AN_EDGE : 1;
  }

  read(raw: string, isCued: boolean): void {
    const [line, channel] = this.accept(raw);
    this.openBlocks -= Number(channel.inBlock);
    channel.read(line, isCued);
    this.openBlocks += Number(channel.inBlock);
    if (!isCued) return;

    this.surroundings.census.read(line.text);
    this.outline.notice(line);
    if (channel.inReport) return;
    this.ledger.presumeFailed(failedTestOn(line.text));
    const folder = folderNamedAfterwards(line.text);
    if (folder !== undefined) this.settle([folder]);
  }

  glance(raw: string): void {
    this.closeAtMargin();
    const [line, channel] = this.accept(raw);
    channel.remember(line);
  }

  skip(lines: number): void {
    this.closeAtMargin();
    this.outline.skip(lines);
  }

  end(): void {
    for (const channel of this.channels.values()) channel.close();
    this.settle([...this.surroundings.visitedFolders]);
  }

  /** A block can be open across lines that were not awaited only if the first of them ended it. */
  private closeAtMargin(): void {
    this.unprefixed?.close();
    this.openBlocks = 0;
  }

  private accept(raw: string): [Line, Channel] {
    const plain = plainText(raw);
    let prefix = this.prefixOf(plain);
    let [shown, text] = [plain, prefix ? plain.slice(prefix.length) : plain];
    const event = goTestEvent(text);
    if (event) [shown, text, prefix] = [event.output, event.output, event.prefix];
    const line = this.outline.add(text, shown);
    const channel = this.channelOf(this.channels.size < CHANNEL_LIMIT ? prefix : undefined);
    this.unprefixed = prefix ? undefined : channel;
    return [line, channel];
  }

  /** A job's timestamp, a container's name and a task's may all stand before one line. */
  private prefixOf(text: string, depth = 1): Prefix | undefined {
    const outer = this.surroundings.workspaces.prefixOf(text) ?? this.labels.prefixOf(text);
    const inner = outer && depth < PREFIXES && this.prefixOf(text.slice(outer.length), depth + 1);
    if (!outer || !inner) return outer;
    return {
      label: outer.label + inner.label,
      length: outer.length + inner.length,
      folder: inner.folder ?? outer.folder,
    };
  }

  private channelOf(prefix: Prefix | undefined): Channel {
    const label = prefix?.label ?? '';
    let channel = this.channels.get(label);
    if (!channel) {
      const { paths, workspaces, visitedFolders } = this.surroundings;
      const trail = new FolderTrail(workspaces, visitedFolders, prefix?.folder);
      channel = new Channel(
        (path) => paths.knows(path),
        trail,
        (sighting) => this.report(sighting),
      );
      this.channels.set(label, channel);
    }
    return channel;
  }

  private report(sighting: Sighting): void {
    const { clears } = sighting.problem;
    if (clears !== undefined) {
      const { cleared } = this.surroundings;
      if (cleared.size < CLEARED_LIMIT) cleared.add(clears);
    } else if (!this.waiting) {
      this.ledger.add(sighting, []);
    } else if (this.waiting.push(sighting) >= WAITING_LIMIT) {
      this.settle([]);
      this.waiting = undefined;
    }
  }

  private settle(folders: readonly string[]): void {
    const { cleared, workspaces } = this.surroundings;
    for (const sighting of this.waiting ?? []) {
      const { problem, packageName } = sighting;
      if (problem.suspect && cleared.has(problem.suspect)) continue;
      const home = packageName && workspaces.folderOf(packageName);
      this.ledger.add(sighting, home ? [home] : folders);
    }
    this.waiting = [];
  }
}

/** `go test -json` wraps each line of the usual output in an event. */
function goTestEvent(text: string): { output: string; prefix: Prefix } | undefined {
  if (!text.startsWith('{"Time":') && !text.startsWith('{"ImportPath":')) return undefined;
  const { Action, Package, Output } =
    orNothing(() => JSON.parse(text) as Record<string, unknown>) ?? {};
  if (Action === undefined) return undefined;
  const output = typeof Output === 'string' ? plainText(Output.replaceAll('\n', ' ')) : '';
  return { output, prefix: { label: typeof Package === 'string' ? Package : '', length: 0 } };
}
