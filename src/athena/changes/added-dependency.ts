import type { ManifestContent } from '../../project/manifests/declaration.js';
import {
  isForeignManifest,
  isManifest,
  manifestKind,
  manifestsIn,
} from '../../project/manifests/kinds.js';
import type { TextFile } from '../../model/project.js';
import type { SelectedPlan } from '../../model/selected-plan.js';
import { textIn, type Tree } from '../../model/tree.js';
import { code } from '../../model/words.js';
import { isSample } from '../../project/path-kinds.js';
import { isDemanded } from '../audit/conditions/condition.js';
import { isAllowedPackage } from '../audit/packages/allowed.js';
import {
  declaredPackages,
  gapsIn,
  ownPackage,
  type DeclaredPackage,
} from '../../project/manifests/declared.js';
import { packageKey, type PackageName } from '../../project/manifests/ecosystem.js';
import {
  firstChangedLine,
  pathAtBase,
  type ChangeRule,
  type Examination,
  type Problem,
} from './change-rule.js';

const CONDITION = 4;

export const addedDependency: ChangeRule = {
  name: 'added-dependency',
  follows: 'external-dependencies',
  severity: 'BLOCKER',
  summary: 'A change that answers to a plan adds no third-party package to a manifest.',
  reason:
    'A plan may promise no new package while the diff adds one. Each changed manifest is compared with all ' +
    'manifests at the base. Not findings: a new version, a package that moves between sections or that ' +
    'another manifest has, a workspace or path link, an indirect dependency, a manifest among fixtures, and ' +
    '`audit.allowedPackages`. With a plan, an addition fails condition 4 and follows ' +
    '`rules.external-dependencies`; one waiver allows the package in both plan and diff. With none it is ' +
    'INFO, unless `rules.added-dependency` gives it a severity. With a plan in a format that has no ban, ' +
    'it is INFO if the plan or a companion mentions it, and MINOR if only the diff does. ' +
    'A manifest that computes its packages, or that the gate has no reader for, is named; it needs review ' +
    'where additions block.',
  example: {
    language: 'diff',
    failing:
      '--- package.json\n   "dependencies": {\n+    "left-pad": "^1.3.0",\n     "express": "^5.0.0"',
    mended:
      '--- package.json\n   "dependencies": {\n-    "express": "^5.0.0"\n+    "express": "^5.1.0"',
  },
  check(change) {
    const { config, coverage, plans } = change;
    const binding = coverage.claims.filter(({ binds }) => binds).map(({ plan }) => plan);
    const isDemand = isDemanded('external-dependencies', config);
    const forbidding = binding.find(({ traits }) => traits.contract || isDemand);
    const plan = forbidding ?? binding[0];
    const isEnforced = forbidding !== undefined || config.rules['added-dependency'] !== undefined;
    const announced = wordsOf(plans.filter((selected) => binding.includes(selected.plan)));
    const isNews = ({ name }: PackageName): boolean =>
      plan !== undefined && !isEnforced && !announced.has(spelling(name));
    const doubts = unseen(change).map((doubt): Problem => ({
      ...doubt,
      ...(isEnforced ? { severity: 'MINOR', review: true } : { severity: 'INFO' }),
      action: 'Check that it brings in no package that the project does not want.',
    }));
    const certain = additions(change).map(({ path, added }): Problem => ({
      ...(plan && { plan: plan.path, condition: CONDITION }),
      ...(!isEnforced && { severity: isNews(added) ? 'MINOR' : 'INFO' }),
      path,
      line: added.line,
      package: packageKey(added),
      message: `The change adds the package ${code(added.name)}, which no manifest of the project declared${isNews(added) ? ' and the plan does not mention' : ''}.`,
      action: isEnforced
        ? 'Remove it and use what the project already has, or ask a maintainer to waive it. An entry in `audit.allowedPackages` counts only once it is merged.'
        : 'Check that the project wants it.',
    }));
    return [...certain, ...doubts];
  },
};

/** Every word of the plans and their companions, without the version that may follow it. */
function wordsOf(plans: readonly SelectedPlan[]): Set<string> {
  const texts = plans.flatMap(({ plan, background = [] }) => [
    ...plan.prose.map(({ value }) => value),
    ...plan.samples.map((sample) => sample.code),
    ...background,
  ]);
  return new Set(
    texts.flatMap((text) => text.match(/@?\w(?:[./-]?\w){0,200}/g) ?? []).map(spelling),
  );
}

function spelling(name: string): string {
  return name.toLowerCase().replaceAll('_', '-');
}

function additions({
  files,
  base,
  head,
  config,
}: Examination): { path: string; added: DeclaredPackage }[] {
  if (!files.some(({ path }) => isManifest(path))) return [];
  const own = (tree: Tree): TextFile[] => manifestsIn(tree).filter(({ path }) => !isSample(path));
  const [old, current] = [own(base), own(head)];
  const known = new Set(
    [
      ...old.flatMap(declaredPackages),
      ...current.flatMap((manifest) => ownPackage(manifest) ?? []),
    ].map(identity),
  );
  const changed = new Set(files.map(({ path }) => path));
  const found = [];
  for (const manifest of current.filter(({ path }) => changed.has(path))) {
    const compiled = transitiveLines(manifest);
    for (const added of declaredPackages(manifest)) {
      if (added.local || added.indirect || compiled.has(added.line) || known.has(identity(added))) {
        continue;
      }
      known.add(identity(added));
      if (!isAllowedPackage(added, config.audit.allowedPackages)) {
        found.push({ path: manifest.path, added });
      }
    }
  }
  return found;
}

/** The edits that may add a package whose name the gate cannot tell. */
function unseen({ files, base, head }: Examination): Pick<Problem, 'path' | 'line' | 'message'>[] {
  const computedIn = (tree: Tree, path: string): NonNullable<ManifestContent['computed']> =>
    gapsIn({ path, text: textIn(tree, path) ?? '' }).computed ?? [];
  return files.flatMap((file) => {
    const { path, hunks } = file;
    if (!hunks.some(({ added }) => added.length > 0) || isSample(path)) return [];
    if (isForeignManifest(path)) {
      const message = `The gate cannot read the packages in ${code(path)}, which the change edits.`;
      return { path, line: firstChangedLine(file), message };
    }
    const current = isManifest(path) ? computedIn(head, path) : [];
    const old = current.length > 0 ? computedIn(base, pathAtBase(file)) : [];
    const fresh = current.find(({ written }) => !old.some((each) => each.written === written));
    const message = `${code(path)} computes the name of a package, so the gate cannot tell if it is new.`;
    return fresh ? { path, line: fresh.line, message } : [];
  });
}

/** Go writes a major version into the module's path. */
function identity(named: PackageName): string {
  return named.ecosystem === 'go' ? packageKey(named).replace(/[/.]v\d+$/, '') : packageKey(named);
}

/** The lines that pip-compile and uv annotate with `# via`, and with no input file of the project. */
function transitiveLines({ path, text }: TextFile): Set<number> {
  const lines = new Set<number>();
  if (manifestKind(path) !== 'requirements') return lines;
  let line = 1;
  for (const entry of text.split(/\n(?=\S)/)) {
    if (/# via\b/.test(entry) && !/ -r |\(\S{1,99}\.(?:toml|py|cfg)\)/.test(entry)) lines.add(line);
    line += entry.split('\n').length;
  }
  return lines;
}
