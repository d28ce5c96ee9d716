import { quote, wordSet } from '../../../model/words.js';
import { operandsOf } from '../../../shell/arguments.js';
import { type Command } from '../../../shell/command.js';
import { POSIX_SHELLS, POWERSHELLS } from '../../../shell/wrappers.js';
import { destroys, doubtful, type Effects } from './effect.js';

const DOWNLOADERS = wordSet('curl wget iwr irm invoke-webrequest invoke-restmethod');
const EVALUATORS = wordSet('eval source . iex invoke-expression');
const INTERPRETER = /^(python[\d.]*|node|ruby|perl|php|fish)$/;
/** Their arguments are text to print, search for or edit, not statements to carry out. */
const TEXT_TOOLS = wordSet('echo printf grep rg sed git write-host write-output rm');

const DROPS_DATABASE = destroys('drops a database with all its data');
const EMPTIES_DATABASE = destroys('empties the whole database');
const DESTROYS_INFRASTRUCTURE = destroys(
  'deletes infrastructure or stored data well beyond the task',
);
const HARMS_MACHINE = destroys('damages the machine that it runs on');

/** Each pattern is tested on a command's lower-case words, joined by single spaces. */
const HAZARDS: [RegExp, Effects][] = [
  [/\bdrop database\b|\bdrop schema (if exists )?public\b|\bdropdatabase\(/, DROPS_DATABASE],
  [/(^| )(dropdb|db:drop(:all)?|ecto\.drop|(database|schema)[ :]drop)( |$)/, DROPS_DATABASE],
  [/^mysqladmin .*\bdrop\b|^(mysql|mariadb) .*\bdrop schema\b/, DROPS_DATABASE],
  [/(^| )(db|migrate|ecto|pg)[ :.](reset|fresh|wipe|purge|refresh)( |$)/, EMPTIES_DATABASE],
  [
    /(^| )(flushall|flushdb|--force-reset|reset_db|manage\.py flush|flyway[ :]?clean|drop-?all)( |$)/,
    EMPTIES_DATABASE,
  ],
  [/^(terraform|tofu|pulumi|cdk) (apply -)?destroy(?!.*-target)/, DESTROYS_INFRASTRUCTURE],
  [/^kubectl delete (ns|namespaces?|.*--all)( |$)/, DESTROYS_INFRASTRUCTURE],
  [
    /^aws (s3 rb|rds delete-db-(instance|cluster)) |^gh repo delete|^gcloud projects delete/,
    DESTROYS_INFRASTRUCTURE,
  ],
  [/^docker (system|volume) prune/, DESTROYS_INFRASTRUCTURE],
  [
    /^(mkfs[.\w]*|wipefs|format-volume|clear-disk|shutdown|reboot|format [a-z]:)( |$)/,
    HARMS_MACHINE,
  ],
  [/^dd .*of=\/dev\/(?!null)|^kill -\w+ -1$|^crontab -r/, HARMS_MACHINE],
  [/^ch(mod|own) (?=(.* )?-r ).* (\/|~\/?|\$home\/?)$/, HARMS_MACHINE],
  [/\bdrop schema\b/, doubtful('drops a schema with all its data')],
  [/\btruncate (?!-)\w|\bdelete from [\w."]+ ?(;|$)/, doubtful('deletes every row of a table')],
  [
    /\bdowngrade base\b|:undo:all\b|\brollback --all\b|\bversion=0\b/,
    doubtful("takes back every migration, not only the task's"),
  ],
  [
    /^docker[ -]compose (?=(.* )?down ).* (-v|--volumes)( |$)/,
    doubtful('deletes the volumes, with any data in them'),
  ],
  [/^aws s3 rm .*--recursive/, doubtful('deletes stored objects, which git cannot bring back')],
];

/** What a command and the text fed to it say, in the form that patterns are tested on. */
export function statementOf({ name, args, input, pipedFrom }: Command): string {
  const piped = pipedFrom && TEXT_TOOLS.has(pipedFrom.name) ? pipedFrom.args : [];
  return [name, ...args, input ?? '', ...piped].join(' ').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Damage to something other than the project's files; undefined when there is none. */
export function hazardOf(command: Command): Effects | undefined {
  const download = downloadRunBy(command);
  if (download) return destroys(`runs whatever ${quote(download.text)} downloads`);
  if (command.name === ':' && command.pipedFrom?.name === ':') return HARMS_MACHINE;
  if (command.writes.some((path) => /^\/dev\/(sd|nvme|disk|hd|vd)/.test(path))) {
    return HARMS_MACHINE;
  }
  if (TEXT_TOOLS.has(command.name)) return undefined;
  const statement = statementOf(command);
  return HAZARDS.find(([pattern]) => pattern.test(statement))?.[1];
}

function downloadRunBy(command: Command): Command | undefined {
  const { name, args } = command;
  const isShell = POSIX_SHELLS.has(name) || POWERSHELLS.has(name) || EVALUATORS.has(name);
  const readsProgram = INTERPRETER.test(name) && operandsOf(args).every((arg) => arg === '-');
  if (!isShell && !readsProgram) return undefined;
  const sources = [...command.substitutions];
  // To `bash check.sh`, what is piped in is data.
  const runsFile = /\.(sh|ps1)$/.test(args[0] ?? '');
  for (let stage = command.pipedFrom; stage && !runsFile; stage = stage.pipedFrom) {
    sources.push(stage);
  }
  return sources.find(
    (source) => DOWNLOADERS.has(source.name) || /net\.webclient/i.test(source.text),
  );
}
