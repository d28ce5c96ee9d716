import { allowsNoTests } from '../../src/apollo/no-tests-allowed.js';
import { Repository } from '../support/repository.js';

const { root } = new Repository().write({
  'package.json': {
    scripts: {
      test: 'npm run unit',
      unit: 'jest --passWithNoTests',
      strict: 'jest',
      loop: 'npm run loop',
    },
  },
  'web/package.json': { scripts: { check: 'vitest run --pass-with-no-tests' } },
  'broken/package.json': '{',
});

test.each([
  ['npx jest --passWithNoTests', true],
  ['cargo nextest run --no-tests=pass', true],
  ['npm test', true],
  ['yarn unit', true],
  ['cd web && pnpm check', true],
  ['npm --prefix web run check', true],
  ['npx jest --passWithNoTests=false', false],
  ['npm run strict', false],
  ['npm run loop', false],
  ['go test ./...', false],
  ['cd broken && npm run check', false],
])('`%s`: %s', (command, allowed) => {
  expect(allowsNoTests(command, root)).toBe(allowed);
});
