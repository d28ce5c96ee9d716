import { readFileSync } from 'node:fs';
import { companionsOf, homeOf } from '../../../src/plan/locations.js';

/** The packages that a module imports for their values, directly or through other modules. */
function packagesOf(url, seen = new Set()) {
  if (seen.has(url.href)) return [];
  seen.add(url.href);
  const imports = readFileSync(url, 'utf8').matchAll(
    /^(?:im|ex)port (?!type )[^;]*?from '(.+)';/gm,
  );
  return [...imports].flatMap(([, name]) =>
    name.startsWith('.') ? packagesOf(new URL(name.replace(/js$/, 'ts'), url), seen) : [name],
  );
}

test('only reading a plan loads the Markdown parser', () => {
  const loads = (name) => packagesOf(new URL(`../../../src/plan/${name}.ts`, import.meta.url));
  expect(loads('outlook')).not.toContain('remark-parse');
  expect(loads('read-plan')).toContain('remark-parse');
});

test.each([
  ['.kiro/specs/cart/tasks.md', 'kiro'],
  ['openspec/changes/cart/specs/shop/tasks.md', 'openspec'],
  ['shop/specs/cart/tasks.md', 'speckit'],
  ['phases/01/PLAN.md', undefined],
])('%s lies in the folder of %s', (path, name) => {
  expect(homeOf(path)?.name).toBe(name);
});

test("outside every tool's folder, a list has the companions of any of them", () => {
  const companions = companionsOf('work/tasks.md');
  expect(companions).toEqual(
    expect.arrayContaining(['work/spec.md', 'work/requirements.md', 'work/proposal.md']),
  );
  expect(companions).not.toContain('work/AUDIT.md');
});
