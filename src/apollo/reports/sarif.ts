import { orNothing } from '../../host/or-nothing.js';
import { position, type Entry, type Spot } from './entry.js';

interface Message {
  text?: string;
  id?: string;
  arguments?: string[];
}

interface Artifact {
  uri?: string;
  uriBaseId?: string;
  index?: number;
}

interface Rule {
  id?: string;
  defaultConfiguration?: { level?: string };
  messageStrings?: Record<string, Message>;
}

interface Result {
  ruleId?: string;
  ruleIndex?: number;
  level?: string;
  kind?: string;
  baselineState?: string;
  message?: Message;
  suppressions?: { status?: string }[];
  locations?: {
    physicalLocation?: {
      artifactLocation?: Artifact;
      region?: { startLine?: number; startColumn?: number };
    };
  }[];
}

interface Run {
  tool?: { driver?: { rules?: Rule[] }; extensions?: { rules?: Rule[] }[] };
  results?: Result[];
  artifacts?: { location?: Artifact }[];
  originalUriBaseIds?: Record<string, Artifact>;
}

const DEEPEST_BASE = 8;

/** Reads the errors and warnings of a SARIF 2.1 log. Throws if it is not one. */
export function readSarif(text: string): Entry[] {
  const { runs, version } = JSON.parse(text) as { runs?: Run[]; version?: unknown };
  if (!Array.isArray(runs)) throw new Error('it is JSON but not SARIF, since it has no `runs`');
  if (String(version).startsWith('1.')) throw new Error('it is SARIF 1; write version 2.1');
  return runs.flatMap(entriesOf);
}

function entriesOf(run: Run): Entry[] {
  const components = [run.tool?.driver, ...(run.tool?.extensions ?? [])];
  const rules = new Map(
    components.flatMap((part) => part?.rules ?? []).map((rule) => [rule.id, rule]),
  );
  return (run.results ?? []).filter(stands).flatMap((result) => {
    const rule = rules.get(result.ruleId) ?? run.tool?.driver?.rules?.[result.ruleIndex ?? -1];
    const level = result.level ?? rule?.defaultConfiguration?.level ?? 'warning';
    if (level !== 'error' && level !== 'warning') return [];
    return [{ level, message: messageOf(result, rule), spots: spotsOf(result, run) }];
  });
}

/** A log may also list what passed, what has been fixed and what was suppressed. */
function stands({ kind = 'fail', baselineState, suppressions }: Result): boolean {
  const suppressed = suppressions?.some(({ status = 'accepted' }) => status === 'accepted');
  return kind === 'fail' && baselineState !== 'absent' && !suppressed;
}

function messageOf({ message, ruleId }: Result, rule: Rule | undefined): string {
  const template = message?.text ?? rule?.messageStrings?.[message?.id ?? '']?.text ?? '';
  const text = template.replace(
    /\{(\d+)\}/g,
    (written, index: string) => message?.arguments?.[Number(index)] ?? written,
  );
  const id = ruleId ?? rule?.id;
  return id === undefined || text.includes(id) ? text : `${text} (${id})`.trim();
}

function spotsOf({ locations }: Result, run: Run): Spot[] {
  const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
  const artifact = artifactLocation?.uri
    ? artifactLocation
    : run.artifacts?.[artifactLocation?.index ?? -1]?.location;
  if (artifact?.uri === undefined) return [];
  const [line, column] = [position(region?.startLine), position(region?.startColumn)];
  return [wholeUri(artifact, run, DEEPEST_BASE), artifact.uri].map((uri) => ({
    path: decoded(uri),
    line,
    column,
  }));
}

function wholeUri({ uri = '', uriBaseId = '' }: Artifact, run: Run, depth: number): string {
  const base = run.originalUriBaseIds?.[uriBaseId];
  if (base === undefined || depth === 0 || /^(\/|\w+:)/.test(uri)) return uri;
  return wholeUri(base, run, depth - 1).replace(/(?<=[^/])$/, '/') + uri;
}

/** The path resolver decodes `file:` URLs itself. */
function decoded(uri: string): string {
  return uri.startsWith('file:') ? uri : (orNothing(() => decodeURIComponent(uri)) ?? uri);
}
