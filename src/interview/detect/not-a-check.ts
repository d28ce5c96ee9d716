import { wordSet } from '../../model/words.js';
import { hasOption } from '../../shell/arguments.js';
import { whyCannotFail } from '../../shell/cannot-fail.js';
import { type Command } from '../../shell/command.js';
import { launched } from '../../shell/launchers.js';
import { readScript } from '../../shell/read-script.js';

const WATCH_FLAG = /^--(watch(All|-all)?|looponfail)(=true)?$/;
/** Mocha's `--ui` names a style of test, and opens nothing. */
const OPENS_UI = / --ui(=true)?( (?!bdd|tdd|qunit|exports)|$)/;
const WATCHERS = wordSet('nodemon tsc-watch onchange chokidar watchexec entr ptw pytest-watch');
const WATCHES_ON_W = wordSet('tsc vue-tsc mocha ava vitest rollup webpack babel vite');
const WATCHING_CALL = /\b((vitest|cargo) (watch|dev)|cypress open)\b/;
const WATCHES_BY_DEFAULT = /\b(ng test|karma start)\b/;
const RUNS_ONCE = /--(no-watch|watch[= ]false|single-run)/;

const WRITE_FLAG = /^--(write|fix|apply(-unsafe)?|in-place|update-?[sS]napshots?)(=true)?$/;
const WRITES_ON_W = wordSet('prettier gofmt gofumpt goimports shfmt');
const WRITES_ON_U = wordSet('jest vitest');
const FORMATTER =
  /^(prettier|black|isort|rustfmt|oxfmt|ruff format|(cargo|go|deno|dprint) fmt)( |$)/;
const ONLY_REPORTS = ['--check', '--check-only', '--diff', '--list-different', '-c', '-l'];

/** Why these scripts, of which the first calls the others, cannot gate a merge; as a clause. */
export function whyNotACheck([script = '', ...called]: readonly string[]): string | undefined {
  const scripts = [script, ...called];
  if (scripts.some((text) => /no tests? specified/i.test(text))) return 'is only a placeholder';
  const commands = scripts.flatMap((text) => readScript(text).commands).map(launched);
  if (commands.some(watches)) return 'watches for changes and never ends';
  if (commands.some(rewrites)) return 'rewrites files';
  return script.trim() === '' || whyCannotFail(script) ? 'cannot fail' : undefined;
}

function watches(command: Command): boolean {
  const line = wordsOf(command).join(' ');
  return (
    command.args.some((word) => WATCH_FLAG.test(word)) ||
    calls(command, WATCHERS) ||
    (calls(command, WATCHES_ON_W) && command.args.includes('-w')) ||
    WATCHING_CALL.test(line) ||
    OPENS_UI.test(line) ||
    (WATCHES_BY_DEFAULT.test(line) && !RUNS_ONCE.test(line))
  );
}

function rewrites(command: Command): boolean {
  const { args } = command;
  const formats = FORMATTER.test(wordsOf(command).join(' '));
  return (
    args.some((word) => WRITE_FLAG.test(word)) ||
    (calls(command, WRITES_ON_W) && args.includes('-w')) ||
    (calls(command, WRITES_ON_U) && args.includes('-u')) ||
    (formats && !hasOption(args, ...ONLY_REPORTS))
  );
}

/** The program may follow another, as in `yarn tsc` or `dotenv -- nodemon`. */
function calls(command: Command, programs: ReadonlySet<string>): boolean {
  return wordsOf(command).some((word) => programs.has(word));
}

function wordsOf({ name, args }: Command): string[] {
  return [name, ...args];
}
