import { mayRunNoTests } from '../../../src/project/scripts/no-tests.js';
import { treeOf } from '../../../src/model/tree.js';

const manifest = (scripts) => JSON.stringify({ scripts });
const files = {
  'package.json': manifest({
    test: 'npm run unit',
    unit: 'jest --passWithNoTests',
    strict: 'jest',
    loop: 'npm run loop',
    remarked: 'jest # --passWithNoTests',
  }),
  'web/package.json': manifest({ check: 'vitest run --pass-with-no-tests', strict: 'vitest' }),
  'fixtures/a/package.json': manifest({ demo: 'jest --passWithNoTests' }),
  'broken/package.json': '{',
};
const tree = treeOf(new Map(Object.entries(files)));

test.each([
  ['npx jest --passWithNoTests', true],
  ['cargo nextest run --no-tests=pass', true],
  ['npm test', true],
  ['yarn unit', true],
  ['cd web && pnpm check', true],
  ['npm --prefix web run check', true],
  ['mvn test -Dsurefire.failIfNoSpecifiedTests=false', true],
  ['cargo nextest run --no-tests pass', true],
  ['c8 npm run unit', true],
  ['turbo run check', true],
  ['(cd web && npm run strict) && npm run unit', true],
  ['cd fixtures/a && npm run demo', true],
  ['pnpm -r demo', false],
  ['jest # --passWithNoTests', false],
  ['jest # npm run unit', false],
  ['npm run remarked', false],
  ['echo --passWithNoTests; jest', false],
  ['echo npm run unit; jest', false],
  ['npm run strict -- unit', false],
  ['npx jest --passWithNoTests false', false],
  ['npx jest --passWithNoTests=false', false],
  ['npm run strict', false],
  ['npm run loop', false],
  ['go test ./...', false],
  ['cd broken && npm run check', false],
])('`%s`: %s', (command, allowed) => {
  expect(mayRunNoTests({ command, cwd: '.' }, tree)).toBe(allowed);
});
