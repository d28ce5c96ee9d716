import { posix } from 'node:path';
import { distinctBy } from '../../model/distinct.js';
import { isAside, isInside } from '../../project/path-kinds.js';
import { isInTestFolder } from '../../project/tests/test-files.js';
import { folderOf, fromProject, inProject, type Folder, type Survey } from '../survey.js';
import { slugOf } from '../wording.js';
import { checksInCi, installerOf } from './ci-steps.js';
import { detectGo } from './go.js';
import { detectMake } from './make.js';
import { detectNode } from './node.js';
import { detectPython, PYTHON_MANIFESTS } from './python.js';
import { detectRust } from './rust.js';
import { PURPOSES, type Check, type Step, type Toolchain } from './toolchain.js';
import { readWorkflows, type Workflows } from './workflows.js';

export interface NamedCheck extends Check {
  name: string;
  /** From the project's folder. */
  cwd: string;
}

export interface Detection {
  labels: string[];
  setup: Step[];
  checks: NamedCheck[];
  remarks: string[];
  workflows: Workflows;
}

interface Language {
  name: string;
  manifests: string[];
  detect: (folder: Folder, survey: Survey, workflows: Workflows) => Toolchain;
}

interface Part extends Toolchain {
  language: string;
  cwd: string;
}

const LANGUAGES: Language[] = [
  { name: 'node', manifests: ['package.json'], detect: detectNode },
  { name: 'python', manifests: PYTHON_MANIFESTS, detect: detectPython },
  { name: 'go', manifests: ['go.mod'], detect: detectGo },
  { name: 'rust', manifests: ['Cargo.toml'], detect: detectRust },
];

const DEEPEST_PART = 2;

/** The project's checks, and what a fresh runner needs before it can run them. */
export function detect(survey: Survey): Detection {
  const workflows = readWorkflows(survey);
  const home = folderOf(survey, survey.directory);
  const languages = LANGUAGES.flatMap((language) => partsIn(language, home, survey, workflows));
  const make = detectMake(home, languages);
  const parts = make ? withMake(languages, { ...make, language: 'make', cwd: '.' }) : languages;

  // Make may be what runs a language's checks.
  const needed = parts.filter(({ checks }) => checks.length > 0 || make?.checks.length);
  const steps = (needed.length > 0 ? needed : parts).flatMap(({ setup }) => setup);
  const fromCi = ciParts(parts, steps, survey, workflows);
  return {
    labels: [...new Set(parts.map(({ label }) => label))],
    setup: distinctBy([...steps, ...fromCi.flatMap(({ setup }) => setup)], (step) =>
      JSON.stringify(step),
    ),
    checks: named([...parts, ...fromCi]),
    remarks: [...new Set(parts.flatMap(({ remarks }) => remarks))],
    workflows,
  };
}

/** The project's own folder; failing that, such folders as `web/` and `services/api/`. */
function partsIn(language: Language, home: Folder, survey: Survey, workflows: Workflows): Part[] {
  const folders = home.files
    .filter((path) => language.manifests.includes(posix.basename(path)))
    .filter((path) => !isAside(path) && !isInTestFolder(path))
    .filter((path) => path.split('/').length <= DEEPEST_PART + 1)
    .sort((a, b) => a.split('/').length - b.split('/').length)
    .map((path) => posix.dirname(path));

  const parts: Part[] = [];
  for (const cwd of new Set(folders)) {
    // `./...` stops at a nested Go module; other tools reach what is below them.
    const isCovered = parts.some(
      (above) => above.checks.length > 0 && (above.cwd === '.' || cwd.startsWith(`${above.cwd}/`)),
    );
    if (isCovered && language.name !== 'go') continue;
    const folder = folderOf(survey, inProject(survey, cwd));
    const found = language.detect(folder, survey, workflows);
    parts.push({ ...found, language: language.name, cwd: fromProject(survey, folder.path) });
  }
  return parts;
}

/** A target is the project's own word on a check, so it wins over a command that was inferred. */
function withMake(languages: Part[], make: Part): Part[] {
  const [only, ...others] = languages.filter(({ checks }) => checks.length > 0);
  const without = (part: Part, rivals: Part[]): Part => ({
    ...part,
    checks: part.checks.filter(
      ({ purpose }) =>
        !rivals.some(({ checks }) => checks.some((rival) => rival.purpose === purpose)),
    ),
  });
  // With several languages, a target may cover only one of them.
  if (others.length > 0 || only?.language === 'node') {
    return [...languages, without(make, languages)];
  }
  return [...languages.map((part) => without(part, [make])), make];
}

/** The kinds of check that only the team's CI has, and what it installs that `steps` do not. */
function ciParts(known: readonly Part[], steps: Step[], survey: Survey, ci: Workflows): Part[] {
  const installed = new Set(steps.map(installerOf).filter(Boolean));
  const parts: Part[] = [];
  for (const { folder, setup, ...check } of checksInCi(ci.all)) {
    if (folder !== survey.directory && !isInside(survey.directory, folder)) continue;
    const cwd = fromProject(survey, folder);
    const isKnown = [...known, ...parts].some(
      (part) =>
        (part.cwd === cwd || part.cwd === '.') &&
        part.checks.some(({ purpose }) => purpose === check.purpose),
    );
    // Python installs by group, so a new check may need one that the others do not.
    const mayAdd = (step: Step): boolean => !isKnown && /^python /.test(installerOf(step) ?? '');
    parts.push({
      label: 'CI',
      language: 'ci',
      cwd,
      checks: isKnown ? [] : [check],
      setup: setup.filter((step) => mayAdd(step) || !installed.has(installerOf(step))),
      programs: [],
      remarks: [],
    });
  }
  return parts;
}

function named(parts: readonly Part[]): NamedCheck[] {
  const all = parts.flatMap((part) => part.checks.map((check) => ({ ...check, part })));
  const names = new Set<string>();
  return all
    .toSorted((a, b) => PURPOSES.indexOf(a.purpose) - PURPOSES.indexOf(b.purpose))
    .map(({ part: { cwd, language }, ...check }) => {
      const isShared = all.filter(({ purpose }) => purpose === check.purpose).length > 1;
      const owner = cwd === '.' ? language : slugOf(cwd);
      let name: string = isShared ? `${check.purpose}-${owner}` : check.purpose;
      while (names.has(name)) name += `-${language}`;
      names.add(name);
      return { ...check, name, cwd };
    });
}
