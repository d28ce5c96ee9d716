import { isAllowedPackage } from '../../../../src/athena/audit/packages/allowed.js';

test.each([
  ['zod', 'npm', 'zod', true],
  ['npm:zod', 'npm', 'zod', true],
  ['zod@^3', 'npm', 'zod', true],
  ['pypi:zod', 'npm', 'zod', false],
  ['zod', 'npm', 'zod-form', false],
  ['@types/*', 'npm', '@types/node', true],
  ['@types/*', 'npm', '@typescript/vfs', false],
  ['*', 'npm', '@a/b', true],
  ['Typing_Extensions', 'pypi', 'typing-extensions', true],
  ['serde_json', 'cargo', 'serde-json', true],
  ['github.com/a/b', 'go', 'github.com/a/b/v2', true],
  ['github.com/a/b', 'go', 'github.com/a/bc', false],
])('%s for %s:%s is %s', (entry, ecosystem, name, allowed) => {
  expect(isAllowedPackage({ ecosystem, name }, [entry])).toBe(allowed);
});
