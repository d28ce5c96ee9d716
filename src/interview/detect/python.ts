import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { shellWord } from '../../model/words.js';
import { isPythonTest } from '../../project/tests/test-files.js';
import type { Folder, Survey } from '../survey.js';
import { at, entriesOf, parsed, textOf, textsOf } from '../../project/data.js';
import { cacheOf, checksOf, runIn, SETUP_PYTHON, type Step, type Toolchain } from './toolchain.js';
import type { Workflows } from './workflows.js';

export const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt'];

const DEVELOPMENT = /^(dev|develop|development|tests?|testing|lint|linting|typing|types|ci)$/;
const REQUIREMENTS = /^((dev|test)[-_])?requirements([-_./](base|dev|tests?|lint))?\.txt$/;
const CACHES = { pip: '~/.cache/pip', uv: '~/.cache/uv', poetry: '~/.cache/pypoetry/artifacts' };
const PYTHON_LOCKS = ['*.lock', 'pyproject.toml', 'requirements*.txt'];
const OWN_SETTINGS = {
  ruff: ['ruff.toml', '.ruff.toml'],
  flake8: ['.flake8'],
  black: [],
  mypy: ['mypy.ini', '.mypy.ini'],
  pytest: ['pytest.ini', 'conftest.py', 'tests/conftest.py'],
};
type Tool = keyof typeof OWN_SETTINGS;

interface PythonProject {
  folder: Folder;
  pyproject: unknown;
  requirements: string[];
  extras: string[];
  groups: string[];
}

interface Manager {
  name: 'pip' | 'uv' | 'poetry';
  install: string[];
  /** What comes before a tool's command line. */
  prefix: string;
}

export function detectPython(folder: Folder, _: Survey, ci: Workflows): Toolchain {
  const project = readProject(folder);
  const declared = declaredText(project);
  const elsewhere = [
    ...['Makefile', 'tox.ini', '.pre-commit-config.yaml'].map(folder.text),
    ...ci.commands,
  ].join('\n');
  const isConfigured = (tool: Tool): boolean =>
    at(project.pyproject, 'tool', tool) !== undefined ||
    OWN_SETTINGS[tool].some(folder.has) ||
    new RegExp(`^\\[(tool:)?${tool}\\]`, 'm').test(
      `${folder.text('setup.cfg')}\n${folder.text('tox.ini')}`,
    );
  const uses = (tool: Tool): boolean =>
    isConfigured(tool) || names(`${declared}\n${elsewhere}`, tool);

  const ruffFormats =
    at(project.pyproject, 'tool', 'ruff', 'format') || /ruff[ -]format/.test(elsewhere);
  const lines = checksOf({
    format: ruffFormats ? 'ruff format --check .' : uses('black') && 'black --check .',
    lint: uses('ruff') ? 'ruff check .' : uses('flake8') && 'flake8 --extend-exclude .venv,venv',
    typecheck: uses('mypy') && `mypy${mypyTarget(project)}`,
    test: testCommand(folder, uses('pytest')),
  });
  const tools = (Object.keys(OWN_SETTINGS) as Tool[]).filter((tool) =>
    lines.some(({ command }) => names(command, tool)),
  );
  const manager = managerOf(
    project,
    tools.filter((tool) => !names(declared, tool)),
  );
  return {
    label: `Python with ${manager.name}`,
    setup: [
      setupPython(project, ci),
      cacheOf(manager.name, [CACHES[manager.name]], PYTHON_LOCKS),
      ...manager.install.map((run) => runIn(folder.path, run)),
    ],
    checks: lines.map(({ purpose, command }) => ({
      purpose,
      command: manager.prefix ? manager.prefix + command.replace(/^python3/, 'python') : command,
    })),
    programs: manager.name === 'pip' ? ['python', 'python3', 'pip', ...tools] : [manager.name],
    remarks: [],
  };
}

function readProject(folder: Folder): PythonProject {
  const path = posix.join(folder.path, 'pyproject.toml');
  const pyproject = parsed(path, folder.text('pyproject.toml'), parseToml);
  const forDevelopment = (...keys: string[]): string[] =>
    entriesOf(at(pyproject, ...keys)).flatMap(([name]) => (DEVELOPMENT.test(name) ? [name] : []));
  return {
    folder,
    pyproject,
    requirements: folder.files.filter((name) => REQUIREMENTS.test(name)),
    extras: forDevelopment('project', 'optional-dependencies'),
    groups: [
      ...new Set([
        ...forDevelopment('dependency-groups'),
        ...forDevelopment('tool', 'poetry', 'group'),
      ]),
    ],
  };
}

/** Everything that the set-up installs, as text in which to look for a name. */
function declaredText({ folder, pyproject, requirements, extras, groups }: PythonProject): string {
  const lists = [
    ['project', 'dependencies'],
    ['tool', 'uv', 'dev-dependencies'],
    ['tool', 'poetry', 'dependencies'],
    ['tool', 'poetry', 'dev-dependencies'],
    ...extras.map((name) => ['project', 'optional-dependencies', name]),
    ...groups.map((name) => ['dependency-groups', name]),
    ...groups.map((name) => ['tool', 'poetry', 'group', name]),
  ];
  return [
    ...lists.map((keys) => JSON.stringify(at(pyproject, ...keys))),
    ...requirements.map(folder.text),
  ].join('\n');
}

function names(text: string, tool: Tool): boolean {
  return new RegExp(`(?<![\\w.-])${tool}(?![\\w-])`).test(text);
}

function mypyTarget({ folder, pyproject }: PythonProject): string {
  if (['files', 'packages'].some((key) => at(pyproject, 'tool', 'mypy', key))) return '';
  return hasSourceFolder(folder) ? ' src' : ' .';
}

function hasSourceFolder({ files }: Folder): boolean {
  return files.some((path) => path.startsWith('src/') && path.endsWith('.py'));
}

/** Through `python3 -m`, so that tests find the modules beside them without an install. */
function testCommand(folder: Folder, usesPytest: boolean): string | false {
  const tests = folder.files.filter(isPythonTest);
  if (tests.length === 0) return false;
  if (!usesPytest && folder.has('manage.py')) return 'python3 manage.py test';
  const [home = '.', ...otherHomes] = new Set(tests.map((path) => posix.dirname(path)));
  const isUnittest = (path: string): boolean =>
    posix.basename(path).startsWith('test') && /\bTestCase\b/.test(folder.text(path) ?? '');
  if (usesPytest || otherHomes.length > 0 || !tests.every(isUnittest)) return 'python3 -m pytest';
  const isImportable = home === '.' || folder.has(`${home}/__init__.py`);
  return `python3 -m unittest discover${isImportable ? '' : ` -s ${shellWord(home)}`}`;
}

function managerOf(project: PythonProject, undeclared: Tool[]): Manager {
  const { folder, pyproject, extras, groups } = project;
  const each = (option: string, values: string[]): string =>
    values.map((value) => ` ${option} ${value}`).join('');
  if (folder.has('uv.lock') || at(pyproject, 'tool', 'uv')) {
    const sets =
      each('--extra', extras) +
      each(
        '--group',
        groups.filter((name) => name !== 'dev'),
      );
    return {
      name: 'uv',
      install: ['pipx install uv', `uv sync${folder.has('uv.lock') ? ' --locked' : ''}${sets}`],
      prefix: `uv run${sets}${each('--with', undeclared)} `,
    };
  }
  if (folder.has('poetry.lock') || at(pyproject, 'tool', 'poetry')) {
    return {
      name: 'poetry',
      install: [
        'pip install poetry',
        `poetry install${hasOwnPackage(project) ? '' : ' --no-root'}${each('--extras', extras)}${each('--with', groups)}`,
        ...(undeclared.length > 0 ? [`poetry run pip install ${undeclared.join(' ')}`] : []),
      ],
      prefix: 'poetry run ',
    };
  }
  const wanted = [
    each('-r', project.requirements),
    ...[...ownPackages(project), ...undeclared].map((word) => ` ${word}`),
    each('--group', groups),
  ].join('');
  // `--group` came with pip 25.1.
  const upgrade = groups.length > 0 ? ['python -m pip install --upgrade pip'] : [];
  return { name: 'pip', install: wanted ? [...upgrade, `pip install${wanted}`] : [], prefix: '' };
}

/** Poetry fails when it is to install a project and finds no package by its name. */
function hasOwnPackage({ folder, pyproject }: PythonProject): boolean {
  const name = textOf(at(pyproject, 'project', 'name') ?? at(pyproject, 'tool', 'poetry', 'name'));
  const module = name?.toLowerCase().replace(/[-.]/g, '_');
  return (
    at(pyproject, 'tool', 'poetry', 'packages') !== undefined ||
    ['', 'src/'].some((home) => folder.has(`${home}${module}/__init__.py`))
  );
}

/** An application that was never meant to be built gets only its dependencies. */
function ownPackages({ folder, pyproject, extras }: PythonProject): string[] {
  const isPackage =
    folder.has('setup.py') ||
    at(pyproject, 'build-system') ||
    (at(pyproject, 'project') && hasSourceFolder(folder));
  if (isPackage) return [`-e ${shellWord(extras.length > 0 ? `.[${extras.join(',')}]` : '.')}`];
  return [['dependencies'], ...extras.map((name) => ['optional-dependencies', name])]
    .flatMap((keys) => textsOf(at(pyproject, 'project', ...keys)))
    .map(shellWord);
}

function setupPython({ folder, pyproject }: PythonProject, ci: Workflows): Step {
  const inWorkflows = ci.versionOf('python-version');
  const isBounded =
    at(pyproject, 'project', 'requires-python') ??
    at(pyproject, 'tool', 'poetry', 'dependencies', 'python');
  const file = folder.has('.python-version')
    ? '.python-version'
    : !inWorkflows && isBounded
      ? 'pyproject.toml'
      : undefined;
  return {
    uses: SETUP_PYTHON,
    with: file
      ? { 'python-version-file': posix.join(folder.path, file) }
      : { 'python-version': inWorkflows ?? '3.x' },
  };
}
