import { lostCheck } from '../../../src/athena/changes/plans/verification-edit.js';

test.each([
  ['pytest tests/a.py', 'uv run python -m pytest tests/a.py', false],
  ['uv run --directory api pytest', 'uv run --directory docs pytest', true],
  ['pnpm --filter api exec jest', 'pnpm --filter docs exec jest', true],
])('`%s` becomes `%s`: lost is %s', (old, current, isLost) => {
  expect(lostCheck(old, [current], new Map())).toBe(isLost ? old : undefined);
});
