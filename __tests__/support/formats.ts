import { readFileSync } from 'node:fs';
import { readPlan } from '../../src/plan/read-plan.js';
import { weighedAudit } from './audits.js';
import { configOf } from './config.js';

/** A usual place for a plan of each format. */
export const PLACES = {
  gsd: '.planning/phases/01-greeting/01-02-PLAN.md',
  superpowers: 'docs/superpowers/plans/2026-03-02-greeting.md',
  speckit: 'specs/001-greeting/tasks.md',
  kiro: '.kiro/specs/greeting/tasks.md',
  openspec: 'openspec/changes/add-greeting/tasks.md',
};

export function fixture(format, name = 'sound') {
  return readFileSync(new URL(`../fixtures/plans/${format}/${name}.md`, import.meta.url), 'utf8');
}

export const ticked = (text) => text.replaceAll('- [ ] ', '- [x] ');

/** Reads the plan at `path` among other `files`, and audits it. */
export function auditAt(path, text, { files = {}, settings = {} } = {}) {
  const plan = readPlan(path, text, {
    files: new Set([path, ...Object.keys(files)]),
    read: (paths) => new Map(Object.entries(files).filter(([name]) => paths.includes(name))),
  });
  const config = configOf(settings);
  return { plan, ...weighedAudit(plan, { config, project: { files: [], manifests: [] } }) };
}

/** A GSD plan of one task, whose tags `parts` overrides. */
export function gsdText(parts = {}, header = 'phase: 01-greeting\nplan: 02') {
  const tags = Object.entries({
    name: 'Task 1: Greet',
    files: 'src/greet.js',
    action: 'Export `greet`.',
    verify: '<automated>npm test</automated>',
    done: '`greet("Ada")` returns "Hello, Ada".',
    ...parts,
  }).map(([name, value]) => (value === undefined ? '' : `  <${name}>${value}</${name}>\n`));
  return `---\n${header}\n---\n\n<task type="auto">\n${tags.join('')}</task>\n`;
}

/** A Superpowers plan whose tasks have these bodies. */
export function superpowersText(...bodies) {
  const tasks = bodies.map((body, index) => `### Task ${index + 1}: Greet\n\n${body}\n`);
  return `# Greeting\n\n> For agentic workers: work in order.\n\n${tasks.join('\n')}`;
}
