import {
  JSONParser,
  TokenizerError,
  TokenParserError,
  type JSONParserOptions,
  type ParsedElementInfo,
} from '@streamparser/json';
import { orNothing } from '../../host/or-nothing.js';
import { ForeignFile, position, type Entry, type Item, type Spot, type Text } from './entry.js';

interface Message {
  text?: string;
  markdown?: string;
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

interface Component {
  rules?: Rule[];
}

interface RuleReference {
  id?: string;
  index?: number;
  toolComponent?: { index?: number };
}

interface Result {
  ruleId?: string;
  ruleIndex?: number;
  rule?: RuleReference;
  level?: string;
  kind?: string;
  baselineState?: string;
  message?: Message | string;
  suppressions?: { status?: string }[];
  locations?: {
    physicalLocation?: {
      artifactLocation?: Artifact;
      region?: { startLine?: number; startColumn?: number };
    };
  }[];
}

interface Invocation {
  executionSuccessful?: boolean;
  toolExecutionNotifications?: Result[];
  toolConfigurationNotifications?: Result[];
  ruleConfigurationOverrides?: { descriptor?: RuleReference; configuration?: { level?: string } }[];
}

interface Run {
  tool?: { driver?: Component; extensions?: Component[] };
  invocations?: Invocation[];
  artifacts?: { location?: Artifact; contents?: unknown }[];
  originalUriBaseIds?: Record<string, Artifact>;
}

const DEEPEST_BASE = 8;
/** The lists of a run that say what its results mean. The others may be long, and are dropped. */
const CONTEXT = ['tool', 'invocations', 'artifacts', 'originalUriBaseIds'];

/**
 * Reads the errors and warnings of a SARIF 2.1 log, and throws if it is not one. It takes two
 * passes, since a run may describe its rules after its results.
 */
export async function readSarif(text: Text, take: (item: Item) => void): Promise<void> {
  const runs = await runsIn(text);
  for (const run of runs) take({ entries: breakdownsOf(run) });
  const readers = runs.map(resultReader);
  await parse(text, { paths: ['$.runs.*.results.*'], keepStack: false }, ({ value, stack }) => {
    take({ entries: readers[Number(stack[2]?.key)]?.(value as Result) ?? [] });
  });
}

/** The runs, without their results. */
async function runsIn(text: Text): Promise<Run[]> {
  let log: { runs?: Run[]; version?: unknown } = {};
  await parse(text, { paths: ['$', '$.runs.*.*.*'] }, ({ value, parent, stack }) => {
    const list = String(stack[3]?.key);
    if (stack.length === 0) log = value as typeof log;
    else if (list === 'artifacts') delete (value as { contents?: unknown }).contents;
    else if (!CONTEXT.includes(list) && Array.isArray(parent)) parent.pop();
  });
  if (log.runs === undefined) {
    throw new ForeignFile('it is JSON but not SARIF, since it has no `runs`');
  }
  if (String(log.version).startsWith('1.')) throw new Error('it is SARIF 1; write version 2.1');
  return log.runs;
}

async function parse(
  text: Text,
  options: JSONParserOptions,
  onValue: (element: ParsedElementInfo) => void,
): Promise<void> {
  const parser = new JSONParser(options);
  parser.onValue = onValue;
  try {
    for await (const piece of text()) parser.write(piece);
  } catch (error) {
    if (!(error instanceof TokenizerError || error instanceof TokenParserError)) throw error;
    // The parser's own message would quote a piece of the file, perhaps half of a secret.
    throw new Error('it is not valid JSON', { cause: error });
  }
  if (!parser.isEnded) throw new Error('it is cut short');
}

/** A tool that could not finish has not shown that there is nothing to find. */
function breakdownsOf(run: Run): Entry[] {
  return (run.invocations ?? [])
    .filter(({ executionSuccessful }) => String(executionSuccessful) === 'false')
    .flatMap((invocation) => {
      const causes = [
        ...(invocation.toolExecutionNotifications ?? []),
        ...(invocation.toolConfigurationNotifications ?? []),
      ].filter(({ level }) => levelOf(level) === 'error');
      return (causes.length > 0 ? causes : [{}]).map((cause): Entry => ({
        level: 'error',
        message: `The analysis did not succeed. ${messageOf(cause)}`.trim(),
        spots: spotsOf(cause, run),
      }));
    });
}

function resultReader(run: Run): (result: Result) => Entry[] {
  const { driver, extensions } = run.tool ?? {};
  const rules = [driver, ...(extensions ?? [])].flatMap((component) => component?.rules ?? []);
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  const ruleAt = ({ id = '', index = -1, toolComponent }: RuleReference): Rule | undefined => {
    const component = extensions?.[toolComponent?.index ?? -1] ?? driver;
    // An id may add a level of its own to the rule's, as in `CA5350/md5`.
    return byId.get(id) ?? component?.rules?.[index] ?? byId.get(id.replace(/\/[^/]*$/, ''));
  };
  const overrides = new Map(
    (run.invocations ?? [])
      .flatMap(({ ruleConfigurationOverrides }) => ruleConfigurationOverrides ?? [])
      .map(({ descriptor, configuration }) => [ruleAt(descriptor ?? {}), configuration?.level]),
  );

  return (result) => {
    const id = result.ruleId ?? result.rule?.id;
    const rule = ruleAt({ index: result.ruleIndex, ...result.rule, id: id ?? '' });
    const configured = rule && (overrides.get(rule) ?? rule.defaultConfiguration?.level);
    const level = levelOf(result.level || configured);
    if (level === undefined || !stands(result)) return [];
    const message = messageOf(result, rule, id ?? rule?.id);
    return [{ level, message, spots: spotsOf(result, run) }];
  };
}

/** Tools also write their own words for a level. One that is unknown is the default, a warning. */
function levelOf(written: string | undefined): Entry['level'] | undefined {
  const level = String(written).trim();
  if (/^(?:err|fatal|fail|critical|high|severe|blocker)/i.test(level)) return 'error';
  return /^(?:none|note|info|hint)/i.test(level) ? undefined : 'warning';
}

/** A log may also list what passed, what has been fixed and what was suppressed. */
function stands({ kind, level, baselineState, suppressions }: Result): boolean {
  const statuses = suppressions?.map(({ status }) => status?.toLowerCase() ?? 'accepted') ?? [];
  const isSuppressed = statuses.length > 0 && statuses.every((status) => status === 'accepted');
  const isOpen = /^(?:open|review)$/i.test(kind ?? '') && levelOf(level) === 'error';
  const isFailure = /^(?:fail|$)/i.test(kind ?? '') || isOpen;
  return isFailure && baselineState?.toLowerCase() !== 'absent' && !isSuppressed;
}

function messageOf({ message: written }: Result, rule?: Rule, id?: string): string {
  const message = typeof written === 'string' ? { text: written } : written;
  const template =
    message?.text ?? message?.markdown ?? rule?.messageStrings?.[message?.id ?? '']?.text ?? '';
  const text = template.replace(
    /\{(\d+)\}/g,
    (placeholder, index: string) => message?.arguments?.[Number(index)] ?? placeholder,
  );
  return id === undefined || text.includes(id) ? text : `${text} (${id})`.trim();
}

function spotsOf({ locations }: Result, run: Run): Spot[] {
  const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
  const artifact = artifactLocation?.uri
    ? artifactLocation
    : run.artifacts?.[artifactLocation?.index ?? -1]?.location;
  if (artifact?.uri === undefined) return [];
  const [line, column] = [position(region?.startLine), position(region?.startColumn)];
  return [...new Set([wholeUri(artifact, run, DEEPEST_BASE), artifact.uri])].map((uri) => ({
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
