// Where plans and their companions live. Kept apart from the readers, so that a change with no
// plan never loads a Markdown parser.
import { posix } from 'node:path';
import { pathMatcher } from '../model/path-pattern.js';
import { PLAN_FORMATS, type PlanFormat } from '../model/plan.js';
import { isShowpiece } from '../project/path-kinds.js';
import { isInTestFolder } from '../project/tests/test-files.js';

export const USUAL_PLACES: Record<PlanFormat, string[]> = {
  pantheon: ['PLAN.md', 'phases/*/PLAN.md', '.pantheon/PLAN.md', '.pantheon/phases/*/PLAN.md'],
  gsd: ['.planning/**/*PLAN.md', '.planning/**/*PLAN-*.md'],
  superpowers: ['docs/superpowers/plans/*.md', 'docs/plans/*.md'],
  speckit: ['specs/*/tasks.md', '.specify/specs/*/tasks.md'],
  kiro: ['.kiro/specs/**/tasks.md'],
  openspec: ['openspec/changes/*/tasks.md', 'openspec/changes/archive/*/tasks.md'],
};

/** Shared by a tool's plans, so a change to them ties it to none. */
export const STATE_FILES: Record<PlanFormat, string[]> = {
  pantheon: ['.pantheon'],
  gsd: ['.planning'],
  superpowers: ['.superpowers', 'docs/superpowers', 'docs/plans/*.md'],
  speckit: ['.specify/memory', '.specify/feature.json'],
  kiro: ['.kiro/specs', '.kiro/steering'],
  openspec: ['openspec'],
};

const EXECUTION_SUMMARY = 'EXECUTION-SUMMARY.md';
const COMPANIONS = ['SPEC.md', 'AUDIT.md', 'CONTRACT.md', EXECUTION_SUMMARY, 'VERIFY-REPORT.md'];
const TASK_LIST_COMPANIONS =
  'spec plan research data-model quickstart requirements design proposal'.split(' ');
/** GSD's reports on a plan quote its tasks. */
const PLAN_REPORT = /PLAN-(?:CHECK|REVIEW|OUTLINE|VERIF|SUMMARY)[^/]*$/;
const ARCHIVED_CHANGE = /(?<=(?:^|\/)changes\/)archive\/(?:\d{4}-\d\d-\d\d-)?(?=[^/]+\/tasks\.md$)/;

/** Tests whether a repository path may hold a plan of the project in `directory`. */
export function planPlaces(
  directory: string,
  include: readonly string[],
): (path: string) => boolean {
  const usual = Object.values(USUAL_PLACES).flat();
  const matches = pathMatcher([...usual.map((place) => posix.join(directory, place)), ...include]);
  return (path) => /\.(md|markdown)$/i.test(path) && !PLAN_REPORT.test(path) && matches(path);
}

/** The usual places at any depth, the most particular first. */
const HOMES: [PlanFormat, RegExp][] = [
  ['gsd', /(?:^|\/)\.planning\//],
  ['kiro', /(?:^|\/)\.kiro\/specs\//],
  ['openspec', /(?:^|\/)openspec\/changes\//],
  ['speckit', /(?:^|\/)specs\/[^/]+\/tasks\.md$/],
  ['superpowers', /(?:^|\/)docs\/(?:superpowers\/)?plans\/[^/]+$/],
];

/** The tool in whose folder a file lies. */
export function homeOf(path: string): PlanFormat | undefined {
  return HOMES.find(([, pattern]) => pattern.test(path))?.[0];
}

/** The files that belong to this one plan, as path patterns. */
export function companionsOf(planPath: string): string[] {
  const { dir, base, name } = posix.parse(planPath);
  const home = homeOf(planPath);
  const beside = (file: string): string => posix.join(dir, file);
  if (base === 'tasks.md') {
    return home ? [dir] : TASK_LIST_COMPANIONS.map((stem) => beside(`${stem}.md`));
  }
  if (home === 'superpowers') {
    const topic = name.replace(/^\d{4}-\d\d-\d\d-|(?:-implementation)?(?:-plan)?$/g, '');
    const design = `????-??-??-${topic}-design.md`;
    return [beside(design), beside(`../specs/${design}`), ledgerOf(planPath)];
  }
  return [...(home ? [] : COMPANIONS.map(beside)), ...summariesOf(planPath)];
}

export function executionSummaryOf(planPath: string): string {
  return posix.join(posix.dirname(planPath), EXECUTION_SUMMARY);
}

/** The names that GSD may give the summary of a plan that has been carried out. */
export function summariesOf(planPath: string): string[] {
  const { dir, base } = posix.parse(planPath);
  if (!base.includes('PLAN') || (base === 'PLAN.md' && homeOf(planPath) !== 'gsd')) return [];
  const number = /^[\d.]+[a-z]?-\d+[a-z]?(?=-)/i.exec(base)?.[0];
  const names = [base.replace('PLAN', 'SUMMARY'), ...(number ? [`${number}-SUMMARY.md`] : [])];
  return [...new Set(names)].map((name) => posix.join(dir, name));
}

/** Where Superpowers notes the tasks that are complete. */
export function ledgerOf(planPath: string): string {
  const project = planPath.slice(0, Math.max(0, planPath.lastIndexOf('docs/')));
  return `${project}.superpowers/sdd/${posix.parse(planPath).name}/progress.md`;
}

/** Where an archived OpenSpec change lay before; undefined for any other plan. */
export function pathBeforeArchive(planPath: string): string | undefined {
  return ARCHIVED_CHANGE.test(planPath) ? planPath.replace(ARCHIVED_CHANGE, '') : undefined;
}

/** The files in which planning tools keep their state, as path patterns. */
export function stateFiles(directory: string): string[] {
  return PLAN_FORMATS.flatMap((format) => STATE_FILES[format]).map((path) =>
    posix.join(directory, path),
  );
}

/** A PLAN.md outside the usual places that is neither a sample nor another project's. */
export function isStrayPlan(path: string, directory: string, files: ReadonlySet<string>): boolean {
  const inside = posix.relative(directory, path);
  if (
    posix.basename(path) !== 'PLAN.md' ||
    inside.startsWith('../') ||
    isShowpiece(inside) ||
    isInTestFolder(inside)
  ) {
    return false;
  }
  for (let folder = posix.dirname(path); folder !== directory; folder = posix.dirname(folder)) {
    if (files.has(`${folder}/.pantheon/config.json`)) return false;
  }
  return true;
}
