import { wordSet } from '../../../model/words.js';
import type { Ecosystem } from '../../../project/manifests/ecosystem.js';

export interface Installer {
  ecosystem: Ecosystem;
  /** Options that take a value, which is therefore no package. */
  valued: ReadonlySet<string>;
  /** Subcommands whose operands are packages to install; "" is the program itself. */
  installs?: string[];
  /** Subcommands that may download a package and run it, though they launch no tool by name. */
  fetches?: string[];
  /** Options that make the operands local. */
  local?: string[];
}

const NODE_VALUED = `
  --prefix --registry --tag --cache --omit --include --loglevel --userconfig --filter -F -C --dir --cwd
  --save-prefix --install-strategy --before --otp --network-timeout --reporter --store-dir --package
  --cpu --os --libc`;
const NPX_VALUED = wordSet(`${NODE_VALUED} -p -c --call -w --workspace`);

const PYTHON_VALUED = `
  -r --requirement --requirements -c --constraint -i --index-url --extra-index-url --index -f
  --find-links -t --target --prefix --root --python -p --python-version --platform --only-binary
  --no-binary --trusted-host --proxy --timeout --retries --cache-dir --upgrade-strategy --progress-bar
  --group -G --extra --extras -E --source --package --project --directory -C --config-settings --tag
  --branch --rev --from --with --spec --marker --markers --script --log --report --default-index`;

const PIP: Installer = { ecosystem: 'pypi', valued: wordSet(PYTHON_VALUED), installs: ['install'] };
const CONDA: Installer = { ...PIP, valued: wordSet('-c --channel -n --name -p --prefix --file') };
const NPX: Installer = { ecosystem: 'npm', valued: NPX_VALUED };
const NUGET_VALUED = wordSet(`
  -v --version -f --framework -s --source --package-directory --project --tool-path --add-source
  -Version -Source -ProjectName -OutputDirectory`);

export const INSTALLERS = new Map<string, Installer>(
  Object.entries({
    npm: {
      ecosystem: 'npm',
      valued: wordSet(`${NODE_VALUED} -w --workspace`),
      installs: ['install', 'i', 'add'],
    },
    pnpm: {
      ecosystem: 'npm',
      valued: wordSet(NODE_VALUED),
      installs: ['install', 'i', 'add'],
      local: ['--workspace'],
    },
    yarn: {
      ecosystem: 'npm',
      valued: wordSet(`${NODE_VALUED} -p`),
      installs: ['add', 'global add', 'workspace * add'],
    },
    bun: {
      ecosystem: 'npm',
      valued: wordSet(NODE_VALUED),
      installs: ['install', 'i', 'add', 'a'],
    },
    npx: NPX,
    bunx: NPX,
    pnpx: NPX,
    pip: PIP,
    pipenv: PIP,
    pipx: PIP,
    conda: CONDA,
    mamba: CONDA,
    poetry: { ...PIP, installs: ['add', 'self add'] },
    pdm: { ...PIP, valued: wordSet(`${PYTHON_VALUED} -dG`), installs: ['add'] },
    uv: {
      ecosystem: 'pypi',
      valued: wordSet(`${PYTHON_VALUED} --optional`),
      installs: ['add', 'pip install', 'tool install'],
    },
    uvx: { ecosystem: 'pypi', valued: PIP.valued },
    gem: {
      ecosystem: 'gem',
      valued: wordSet('-v --version -s --source -i --install-dir -n --bindir --platform -g --file'),
      installs: ['install', 'i'],
    },
    bundle: {
      ecosystem: 'gem',
      valued: wordSet(
        '-v --version -g --group -s --source -r --require --git --github --branch --ref',
      ),
      installs: ['add'],
      local: ['--path'],
    },
    cargo: {
      ecosystem: 'cargo',
      valued: wordSet(`
        -F --features -p --package --rename --manifest-path --registry --git --branch --tag --rev
        --target --version --vers --root --bin -j --jobs --profile`),
      installs: ['add', 'install', 'binstall'],
      local: ['--path'],
    },
    go: {
      ecosystem: 'go',
      valued: wordSet('-C -tags -ldflags -modfile'),
      installs: ['get', 'install'],
      fetches: ['run'],
    },
    composer: {
      ecosystem: 'composer',
      valued: wordSet('-d --working-dir'),
      installs: ['require', 'req', 'global require'],
    },
    dotnet: {
      ecosystem: 'nuget',
      valued: NUGET_VALUED,
      installs: ['add package', 'add * package', 'package add', 'tool install'],
    },
    nuget: { ecosystem: 'nuget', valued: NUGET_VALUED, installs: ['install'] },
    'install-package': { ecosystem: 'nuget', valued: NUGET_VALUED, installs: [''] },
  }),
);

/** The source of a pattern that finds the name of any installer in a text. */
export const INSTALLER_NAME = String.raw`\b(?:${[...INSTALLERS.keys()].join('|')}|pip3[\d.]*|bundler)\b`;
