import { wordSet } from '../model/words.js';
import { invocation, type Command, type Script } from './command.js';

const DEEPEST_NESTING = 50;
const MOST_VALUES = 64;

const TOKEN = new RegExp(
  [
    /(?<skip>[ \t\r]+|,\s*|`\r?\n|<#[^]*?(?:#>|$)|#.*|\d?>&\d)/,
    /(?<pipe>\|(?!\|)\s*)/,
    /(?<end>[;\n]|&&?|\|\|)/,
    /(?<open>[$@]?\(|@?\{)/,
    /(?<close>[)}])/,
    /(?<redirect>[\d*]?>>?)/,
    /(?<word>(?:\$\{[^{}\n]*\}|'[^']*'|"(?:`[^]|[^"`])*"|`.|[^\s,;|&(){}>'"`])+)/,
    /(?<stray>[^])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'y',
);
const QUOTING = /'([^']*)'|"((?:`[^]|[^"`])*)"|`(.)/g;

const STRING = /'[^']*'|"[^"]*"/g;

const KEYWORDS = wordSet(
  'if elseif else for foreach while do until switch try catch finally function param',
);
/** A variable, literal, type, operator or member: a value, which runs no program. */
const EXPRESSION = /^([$'"[!]|-\w|\d+$|\.[A-Za-z]+$)/;

/** A call such as `[IO.File]::Delete(…)`, which works on files as a program would. */
const FILE_METHOD = /^\[(?:System\.)?IO\.(?:File|Directory)\]::(?:Delete|Move|Copy|Write)/i;

const VERBS =
  'Add|Clear|Compare|ConvertFrom|ConvertTo|Copy|Expand|ForEach|Format|Get|Import|Install|Invoke|Join|Measure|Move|New|Out|Pop|Push|Remove|Rename|Resolve|Restart|Select|Set|Sort|Start|Stop|Test|Uninstall|Update|Where|Write';
const CMDLET = `(?:${VERBS})-[A-Z][A-Za-z]+|remove-item|write-host|test-path|iwr|irm|iex|del|rd|rmdir /[sSqQ]`;
const POWERSHELL_ONLY = new RegExp(
  String.raw`(?:^|[;|&\n({])[ \t]*(?:(?:${CMDLET})(?![\w./-])|(?:foreach ?\(|try ?\{|if ?\((?:-not|!|\$))|\$[\w:]+ ?=|\[[\w.]+\]::|if (?:not )?exist )`,
);

/** Whether a script that names no interpreter is PowerShell, or cmd.exe, which reads alike. */
export function looksLikePowerShell(source: string): boolean {
  const unquoted = source.replace(/'[^']*'|"[^"]*"/g, '""');
  return POWERSHELL_ONLY.test(unquoted) && !/[;\n] *(fi|done|esac)\b/.test(unquoted);
}

interface Reading extends Script {
  source: string;
  position: number;
  /** The plain strings that each variable was given in the script itself. */
  variables: Map<string, string[]>;
}

/** The words of one pipeline stage, still quoted. */
interface Stage {
  words: string[];
  writes: string[];
  substitutions: Command[];
  start: number;
  end: number;
  /** It follows `&`, so that a quoted first word is a program. */
  called: boolean;
}

/** Finds the commands in a script. Expressions and control flow are only looked through. */
export function readPowerShell(source: string): Script {
  const reading: Reading = {
    source,
    position: 0,
    commands: [],
    words: [],
    errors: [],
    variables: new Map(),
  };
  readBlock(reading, undefined, 0);
  return reading;
}

function readBlock(reading: Reading, closer: string | undefined, depth: number): void {
  let stage = emptyStage(false);
  let pipedFrom: Command | undefined;
  let redirected = false;
  for (let token = nextToken(reading); token; token = nextToken(reading)) {
    const { kind, text, start } = token;
    if (kind === 'skip') continue;
    if (kind === 'pipe' || kind === 'end' || kind === 'close') {
      const command = finish(stage, pipedFrom, reading);
      if (text === closer) return;
      if (kind === 'close') reading.errors.push(`unexpected '${text}'`);
      pipedFrom = kind === 'pipe' ? command : undefined;
      stage = emptyStage(text === '&');
      continue;
    }
    if (stage.words.length === 0) stage.start = start;
    if (kind === 'word') reading.words.push(unquote(text));
    if (kind === 'open') readGroup(text, stage, reading, depth);
    else if (kind === 'word') (redirected ? stage.writes : stage.words).push(text);
    else if (kind === 'stray') stop(reading, `unterminated ${text}`);
    redirected = kind === 'redirect';
    stage.end = reading.position;
  }
  finish(stage, pipedFrom, reading);
  if (pipedFrom && stage.end === 0) reading.errors.push("expected a command after '|'");
  if (closer) reading.errors.push(`missing '${closer}'`);
}

function readGroup(opener: string, stage: Stage, reading: Reading, depth: number): void {
  if (depth >= DEEPEST_NESTING) return stop(reading, 'brackets are nested too deeply');
  const [start, known] = [reading.position, reading.commands.length];
  const isBlock = opener.endsWith('{');
  readBlock(reading, isBlock ? '}' : ')', depth + 1);
  if (isBlock) return;
  for (const command of reading.commands.slice(known)) stage.substitutions.push(command);
  const inside = reading.source.slice(start, reading.position - 1);
  const isListOfStrings = opener === '@(' && /^[\s,]*$/.test(inside.replace(STRING, ''));
  stage.words.push(...(isListOfStrings ? (inside.match(STRING) ?? []) : [`$(${inside})`]));
}

function stop(reading: Reading, error: string): void {
  reading.errors.push(error);
  reading.position = reading.source.length;
}

function nextToken(reading: Reading): { kind: string; text: string; start: number } | undefined {
  const start = reading.position;
  TOKEN.lastIndex = start;
  const groups = Object.entries(TOKEN.exec(reading.source)?.groups ?? {});
  const [kind, text] = groups.find(([, matched]) => matched !== undefined) ?? [];
  if (kind === undefined || text === undefined) return undefined;
  reading.position += text.length;
  return { kind, text, start };
}

function emptyStage(called: boolean): Stage {
  return { words: [], writes: [], substitutions: [], start: 0, end: 0, called };
}

/** Records the stage's command, and returns the command whose output the stage passes on. */
function finish(
  stage: Stage,
  pipedFrom: Command | undefined,
  reading: Reading,
): Command | undefined {
  const [variable = '', operator, ...value] = stage.words;
  if (operator === '=' && value.every((word) => /^['"]/.test(word))) {
    reading.variables.set(variable, value.slice(0, MOST_VALUES));
  }
  const words = operator === '=' ? value : withoutExistenceTest(stage.words);
  const [first] = words;
  if (first === undefined || KEYWORDS.has(first.toLowerCase())) return undefined;
  if (!stage.called && EXPRESSION.test(first) && !FILE_METHOD.test(first)) {
    return stage.substitutions.at(-1);
  }
  const command: Command = {
    ...invocation(words.flatMap((word) => reading.variables.get(word) ?? word).map(unquote)),
    dialect: 'powershell',
    text: reading.source.slice(stage.start, stage.end),
    writes: stage.writes.map(unquote),
    pipedFrom,
    substitutions: stage.substitutions,
  };
  reading.commands.push(command);
  return command;
}

/** The command of cmd.exe's `if exist FILE command`. */
function withoutExistenceTest(words: string[]): string[] {
  const test = /^if (not )?exist$/i;
  const length = [2, 3].find((count) => test.test(words.slice(0, count).join(' ')));
  return length === undefined ? words : words.slice(length + 1);
}

function unquote(word: string): string {
  return word.replace(
    QUOTING,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/`(.)/g, '$1') ?? escaped ?? '',
  );
}
