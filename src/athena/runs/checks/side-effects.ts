import { wordSet } from '../../../model/words.js';
import { hasOption } from '../../../shell/arguments.js';
import { type Command } from '../../../shell/command.js';
import { launchBy, launchChain } from '../../../shell/launchers.js';
import { verbOf } from '../../../shell/subcommand.js';
import { ELEVATORS, inlineProgram } from '../../../shell/wrappers.js';
import { hazardOf } from '../../audit/rollback/hazards.js';
import { isKnownCheck, onlyPrints, readsGit, SEARCHES, toolOf } from './tools.js';

const words = (list: string): RegExp =>
  new RegExp(`(?:^|[^a-z])(?:${list.trim().split(/\s+/).join('|')})(?![a-z])`, 'i');

const INSTALLERS = wordSet('pip pip3 pipx apt apt-get brew gem conda');
const INSTALLS =
  /^(?:install|i|ci|add|remove|uninstall|update|upgrade|sync|get|restore|link|init|new|create|mod|lock)$/;
const RELEASES = words('publish release deploy push upload version tag bump archive pack');
const SERVES = words(
  'dev start serve server runserver preview watch storybook up uvicorn gunicorn nodemon',
);
const CONTAINERS = words('docker compose podman');
const REWRITES = words(`
  fix format fmt write generate gen codegen migrate migration seed reset clean prune drop delete
  setup apply destroy db install`);
const CHANGES_FILES = wordSet(`
  rm rmdir mv cp ln mkdir touch chmod chown dd truncate shred unlink rimraf tar unzip patch kill pkill
  killall source . eval remove-item move-item copy-item new-item set-content out-file`);
const NEEDS_MORE = wordSet(`
  curl wget http ssh scp rsync nc gh docker docker-compose podman kubectl helm terraform tofu pulumi aws
  gcloud az vercel netlify wrangler firebase supabase fly flyctl heroku psql mysql mongosh redis-cli
  sqlite3 prisma alembic systemctl open xdg-open code vim nano less claude codex act`);
const REWRITING_OPTION =
  /^(?:--(?:fix(?:-only)?|write|apply|in-place|update-?snapshots?|delete)|-(?:delete|exec|execdir))$/i;
const WAITING_OPTION = /^--(?:watch(?:all)?|ui|headed|debug|interactive)$/i;
const INLINE_EFFECT =
  /\b(?:rm\w*|unlink\w*|remove\w*|delete\w*|write[A-Z_]\w*|rename\w*|exec\w*|spawn\w*|system|subprocess|listen|fetch|drop)\b/;

const NEEDS_SERVICE = 'it needs a service or a person';

/** What a command does besides checking, as a clause; undefined when nothing is known. */
export function sideEffectOf(written: Command): string | undefined {
  const command = toolOf(written);
  const { name, args, writes } = command;
  if (hazardOf(command) || needsRoot(command)) return 'it may destroy something';
  if (command.isInBackground) return 'it may never end';
  if (launchChain(written).some((each) => launchBy(each)?.downloads === 'always')) {
    return 'it installs something';
  }
  if (name === 'git') {
    return readsGit(command) ? undefined : 'it commits, or changes the repository';
  }
  if (writesFiles(command) || writes.some((path) => !/^(?:\/dev\/|\/tmp\/|&?\d$)/.test(path))) {
    return 'it changes files';
  }
  if (NEEDS_MORE.has(name)) return NEEDS_SERVICE;
  if (
    args.some((arg) => WAITING_OPTION.test(arg)) ||
    (name === 'tail' && hasOption(args, '-f', '-F'))
  ) {
    return 'it may never end';
  }
  if (onlyPrints(command) || SEARCHES.has(name) || /^(?:\[+|test|diff|cmp)$/.test(name)) {
    return undefined;
  }
  return effectOfVerb(command);
}

/** A wrapper that is not known may be handed `sudo` too. */
function needsRoot(command: Command): boolean {
  const { isElevated, name, args } = command;
  const programs = onlyPrints(command) || SEARCHES.has(name) ? [name] : [name, ...args];
  return isElevated || programs.some((word) => ELEVATORS.has(word));
}

function writesFiles(command: Command): boolean {
  const { name, args, input } = command;
  if (CHANGES_FILES.has(name) || args.some((arg) => REWRITING_OPTION.test(arg))) return true;
  if (/^(?:sed|perl)$/.test(name)) return args.some((arg) => /^-[a-z]*i/.test(arg));
  if (name === 'tee') return args.some((arg) => !/^(?:-|\/tmp\/|\/dev\/)/.test(arg));
  if (/^(?:jest|vitest)$/.test(name) && args.includes('-u')) return true;
  if (/^(?:black|isort|gofmt)$/.test(name)) return !isKnownCheck(command);
  return INLINE_EFFECT.test(inlineProgram(command)?.source ?? input ?? '');
}

function effectOfVerb(command: Command): string | undefined {
  const { name, args } = command;
  if (inlineProgram(command)) return undefined;
  const verb = verbOf(command);
  if (INSTALLERS.has(name) || INSTALLS.test(verb) || (name === 'yarn' && verb === '')) {
    return 'it installs something';
  }
  // A test of the release script is no release, but a script called `test:watch` does watch.
  const namesFile = /[./]/.test(verb) && isKnownCheck(command);
  const subject = namesFile ? name : `${name} ${verb}`;
  if (
    SERVES.test(subject) ||
    (args[0] === 'run' && /^(?:go|cargo|dotnet|flask|flutter)$/.test(name))
  ) {
    return 'it may never end';
  }
  if (RELEASES.test(subject)) return 'it releases something';
  if (CONTAINERS.test(subject)) return NEEDS_SERVICE;
  const onlyChecks = args.includes('--check') || /:check$/.test(verb);
  return REWRITES.test(subject) && !onlyChecks ? 'it changes files' : undefined;
}
