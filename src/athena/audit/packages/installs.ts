import {
  argumentsAfter,
  fromFirstOperand,
  hasOption,
  operandsOf,
  valuesOf,
} from '../../../shell/arguments.js';
import { invocation, type Invocation } from '../../../shell/command.js';
import { launchBy, launchChain } from '../../../shell/launchers.js';
import { INSTALLERS, type Installer } from './installers.js';
import { specifiedName } from './specifier.js';
import type { PackageUse } from './use.js';

/** The installers themselves, which a project has without declaring them. */
const TOOLCHAIN = /^(npm|pnpm|yarn|corepack|pip|setuptools|wheel|uv|poetry|pipenv|pipx|bundler)$/;

const IN_CONTAINER = /^(docker|podman|kubectl)([ -]compose)? (exec|run) /;
const HOSTED_INSTALLER = /^(pip3?|npm|pnpm|yarn|gem|composer)$/;

/** The packages that a command would install, or download in order to run. */
export function packagesFetchedBy(command: Invocation): PackageUse[] {
  return launchChain(command).map(installerCall).flatMap(packagesOf);
}

function packagesOf({ name, args }: Invocation): PackageUse[] {
  const installer = INSTALLERS.get(name);
  if (!installer || hasOption(args, '--help', '--dry-run', ...(installer.local ?? []))) return [];
  const uses = (how: PackageUse['how'], specifiers: string[], certain = true): PackageUse[] =>
    specifiers.flatMap((specifier) => {
      const named = specifiedName(installer.ecosystem, specifier);
      return named === undefined || TOOLCHAIN.test(named)
        ? []
        : [{ ecosystem: installer.ecosystem, name: named, how, certain }];
    });

  const after = (subcommands: string[] = []): string[] | undefined =>
    subcommands.map((each) => argumentsAfter(each, args, installer.valued)).find(Boolean);

  const installed = after(installer.installs);
  if (installed) return uses('installs', operandsOf(upToAlternative(installed), installer.valued));
  const fetched = after(installer.fetches);
  const launch = fetched
    ? { handed: fetched, downloads: 'always' }
    : launchBy({ name, args }, installer.valued);
  if (launch && launch.downloads !== 'never') {
    const { specifiers, downloads } = runnerCall(launch.handed, installer);
    return uses('runs', specifiers, launch.downloads === 'always' || downloads);
  }
  if (name === 'uv') {
    return uses(
      'installs',
      valuesOf(args, '--with').flatMap((list) => list.split(',')),
    );
  }
  return installer.ecosystem === 'npm'
    ? uses('runs', initializerOf(operandsOf(args, installer.valued)))
    : [];
}

/** People write `npm install / yarn install` or `npm install or yarn` as one piece of code. */
function upToAlternative(args: string[]): string[] {
  const end = args.findIndex((arg) => /^(\/|or|and|then|→)$/.test(arg));
  return end < 0 ? args : args.slice(0, end);
}

/** Sees through `docker exec api pip`, `pip3.12` and `cargo +nightly`. */
function installerCall({ name, args }: Invocation): Invocation {
  const isHost = IN_CONTAINER.test([name, ...args.slice(0, 3)].join(' '));
  const start = isHost ? args.findIndex((arg) => HOSTED_INSTALLER.test(arg)) : -1;
  const call = start > 0 ? invocation(args.slice(start)) : { name, args };
  return {
    name: call.name.replace(/^pip[\d.]+$/, 'pip').replace(/^bundler$/, 'bundle'),
    args: call.args.filter((arg) => !arg.startsWith('+')),
  };
}

/** A runner's own options end at the program; the rest belong to that program. */
function runnerCall(
  args: string[],
  { valued, ecosystem }: Installer,
): { specifiers: string[]; downloads: boolean } {
  const call = fromFirstOperand(args, valued);
  const options = args.slice(0, args.length - call.length);
  if (hasOption(options, '--no', '--no-install', '--offline')) {
    return { specifiers: [], downloads: false };
  }
  const named = valuesOf(
    options,
    '--package',
    '--from',
    '--spec',
    ...(ecosystem === 'npm' ? ['-p'] : []),
  );
  const [program = ''] = call;
  return {
    specifiers: [...(named.length > 0 ? named : [program]), ...valuesOf(options, '--with')],
    downloads: named.length > 0 || hasOption(options, '-y', '--yes') || /.@|^create-/.test(program),
  };
}

/** `npm create vite` downloads and runs `create-vite`. */
function initializerOf([verb, template]: string[]): string[] {
  if ((verb !== 'create' && verb !== 'init') || template === undefined) return [];
  if (!template.startsWith('@')) return [`create-${template}`];
  return [
    template.includes('/')
      ? template.replace('/', '/create-')
      : template.replace(/^@[^@]+/, '$&/create'),
  ];
}
