import { orNothing } from '../../host/or-nothing.js';
import { Channel, type Sighting } from './channel.js';
import { plainText } from './clean.js';
import { folderNamedAfterwards, FolderTrail } from './folders.js';
import type { Line } from './format.js';
import { COMPILER_LINE } from './formats/one-line.js';
import { STEP_EXIT } from './job-steps.js';
import { Labels } from './labels.js';
import { Ledger } from './ledger.js';
import { LINES_AT_AN_EDGE, Outline } from './outline.js';
import type { PathResolver } from './paths.js';
import type { LineSink } from './skimmer.js';
import { Surplus } from './surplus.js';
import type { TestCensus } from './test-census.js';
import { failedTestOn } from './verdicts.js';
import type { Prefix, Workspaces } from './workspaces.js';

const SPACE = 0x20;
const DELETE = 0x7f;
// eslint-disable-next-line no-control-regex -- a colour may come first
const INDENTED = /^(?:\x1b\[[\d;]*m)* {4}/;
const PREFIXES = 4;
const SILENT_LINES = 500;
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
  private readonly surplus: Surplus;
  private readonly channels = new Map<string, Channel>();
  private readonly labels = new Labels();
  /** The channels that are in a block, each with the number of its latest line. */
  private readonly open = new Map<Channel, number>();
  /** The channel of the last line, if no task runner had put a prefix before it. */
  private unprefixed: Channel | undefined;
  /** From then on no guess can count, so none is made. */
  private hasFailedTest = false;
  private waiting: Sighting[] | undefined = [];

  constructor(private readonly surroundings: Surroundings) {
    this.ledger = new Ledger(surroundings.paths);
    this.surplus = new Surplus(surroundings.paths);
  }

  awaits(firstByte: number): boolean {
    if (this.outline.attentive || this.open.size > 1) return true;
    if (this.open.size === 0 || this.unprefixed?.needsOnlyCues) return false;
    const isAtMargin = firstByte > SPACE && firstByte < DELETE;
    return !(isAtMargin && this.unprefixed?.endsAtMargin);
  }

  spares(raw: string): boolean {
    if (this.unprefixed?.needsOnlyCues && INDENTED.test(raw)) return true;
    // Outside a block, a frame serves only a guess or an alarm.
    const wantsFrames = this.open.size > 0 || !this.hasFailedTest || this.outline.attentive;
    return this.surplus.includes(raw, this.unprefixed?.inReport ?? this.open.size > 0, wantsFrames);
  }

  looksBack(text: string): number {
    if (text.includes(STEP_EXIT)) return LINES_AT_AN_EDGE;
    return COMPILER_LINE.test(text) || this.unprefixed?.needsOnlyCues ? 0 : 1;
  }

  read(raw: string, isCued: boolean): void {
    const [line, channel] = this.accept(raw);
    channel.read(line, isCued);
    if (channel.inBlock) this.open.set(channel, line.index);
    else this.open.delete(channel);
    if (this.open.size > Number(channel.inBlock)) this.closeSilent(line.index);
    if (!isCued) return;

    this.surroundings.census.read(line.text);
    this.outline.notice(line);
    if (channel.inReport) return;
    if (!this.hasFailedTest) this.ledger.presumeFailed(failedTestOn(line.text));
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

  /** The first of the lines that were not awaited ended such a block. */
  private closeAtMargin(): void {
    if (!this.unprefixed?.endsAtMargin) return;
    this.unprefixed.close();
    this.open.delete(this.unprefixed);
  }

  /** A process may end in the middle of a block, which would have every later line awaited. */
  private closeSilent(now: number): void {
    for (const [channel, latest] of this.open) {
      if (now - latest < SILENT_LINES) continue;
      channel.close();
      this.open.delete(channel);
    }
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
        () => !this.hasFailedTest,
        trail,
        (sighting) => this.report(sighting),
      );
      this.channels.set(label, channel);
    }
    return channel;
  }

  private report(sighting: Sighting): void {
    const { clears, test, clues, suspect } = sighting.problem;
    this.hasFailedTest ||= Boolean(test) && !clues?.outcome && !suspect;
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
