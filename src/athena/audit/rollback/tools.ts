import { wordSet } from '../../../model/words.js';
import { alwaysSucceeds } from '../../../shell/always-succeeds.js';
import { operandsOf } from '../../../shell/arguments.js';
import { type Command } from '../../../shell/command.js';
import { inlineProgram } from '../../../shell/wrappers.js';
import { NOTHING, removes, restores, UNDOES, UNKNOWN, type Effects } from './effect.js';
import { statementOf } from './hazards.js';

/** Programs that look, print, wait or check, and so take nothing back. */
const INERT = wordSet(`
  : [ true false exit return echo printf sleep pwd date whoami ls dir cat head tail less wc sort uniq
  cut tr awk grep rg diff cmp stat file tree which type test read set export unset env clear cd pushd
  popd touch mkdir throw jest vitest mocha pytest unittest py_compile tsc eslint mypy rspec phpunit
  set-location push-location pop-location start-sleep out-null where-object foreach-object`);
const INERT_CMDLET = /^(write|get|test|select|measure|format|sort|resolve|join)-/;

const PROJECT_TOOLS = wordSet(
  'npm pnpm yarn bun make cargo go dotnet mvn gradle gradlew composer bundle pip pip3 uv poetry',
);
const CHECK_OR_BUILD =
  /^(t|test|lint|build|check|typecheck|vet|start|dev|ci|ls|list|audit|verify|version|jest|vitest|tsc|eslint|pytest)(:|$)/;
const REINSTALL = wordSet('install i sync restore');

const ONLY_CHECKS = /^(node --(test|check)|(ba)?sh -n)\b/;

/** With a version, these put an earlier one back. */
const INSTALL = wordSet('install i add');
const UNINSTALL = wordSet('uninstall remove rm un');
const MANIFESTS_BY_TOOL: [RegExp, string[]][] = [
  [/^(npm|pnpm|yarn|bun)$/, ['package.json']],
  [/^(uv|poetry|pdm|pipenv|pip3?)$/, ['pyproject.toml', 'Pipfile', 'requirements*.txt']],
  [/^cargo$/, ['Cargo.toml']],
  [/^bundle$/, ['Gemfile']],
  [/^composer$/, ['composer.json']],
  [/^dotnet$/, ['*.csproj']],
];

const FILE_CALL = /\b(?:rmSync|unlinkSync|os\.remove|os\.unlink|rmtree)\(["']([^"']+)["']/g;

const NAMES_A_WAY_BACK =
  /(?<![a-z])(roll-?back|revert|undo|down|downgrade|restore|teardown|uninstall|unapply)(?![a-z])/;
/** Ways back that are spelled as a move to an earlier version, or as the reverse statement. */
const MIGRATES_BACK = [
  /\b(manage\.py|django-admin) migrate \w+ (zero|\d)/,
  /\bef (database update \w|migrations remove)|^update-database (-\w*migration )?\w|^remove-migration/,
  /\b(migrate|migration|flyway|db)(down|undo|rollback)\b/,
  /\bmigrate resolve --rolled-back\b/,
  /\bmigrat(e|ions:migrate) (prev|version=)/,
  /\b(drop (index|column|view|type|function|trigger|constraint|policy)|alter table)\b/,
  /\b(rails (destroy|d)|drizzle-kit drop|kubectl delete -[fk]|docker (rm|rmi)) /,
];

/** The effects of any program other than git and the file commands. */
export function toolEffects(command: Command): Effects {
  const { name, args } = command;
  if (INERT.has(name) || INERT_CMDLET.test(name) || alwaysSucceeds(command)) return NOTHING;
  if (args.length === 1 && /^(--version|--help|-v)$/.test(args[0] ?? '')) return NOTHING;
  const [verb = '', ...objects] = operandsOf(args).filter((word) => word !== 'run');
  const manifests = MANIFESTS_BY_TOOL.find(([tool]) => tool.test(name))?.[1];
  const editsManifest =
    UNINSTALL.has(verb) || (INSTALL.has(verb) && objects.some((object) => /.[@=]/.test(object)));
  if (manifests && editsManifest && !args.includes('run')) {
    return restores(manifests.map((manifest) => `**/${manifest}`));
  }
  if (PROJECT_TOOLS.has(name)) {
    if (CHECK_OR_BUILD.test(verb) || (REINSTALL.has(verb) && objects.length === 0)) return NOTHING;
  }
  const statement = statementOf(command);
  if (ONLY_CHECKS.test(statement)) return NOTHING;
  if (/\bdrop table\b/.test(statement)) return [{ kind: 'drops-table' }];
  const scripted = removedByInlineProgram(command);
  if (scripted.length > 0) return removes(scripted, true);
  return [NAMES_A_WAY_BACK, ...MIGRATES_BACK].some((pattern) => pattern.test(statement))
    ? UNDOES
    : UNKNOWN;
}

/** The paths that a one-liner such as `node -e "fs.rmSync('a.js')"` deletes. */
function removedByInlineProgram(command: Command): string[] {
  const calls = inlineProgram(command)?.source.matchAll(FILE_CALL) ?? [];
  return Array.from(calls, ([, path = '']) => path);
}
