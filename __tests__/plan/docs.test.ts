import { readFileSync } from 'node:fs';
import { readDeviations } from '../../src/plan/read-plan.js';
import { auditText } from '../support/audits.js';

const PAGE = readFileSync(new URL('../../docs/plans.md', import.meta.url), 'utf8');
const [full, fast] = [...PAGE.matchAll(/```markdown\n([^]*?)```/g)].map(([, text]) => text);

test('the plans in docs/plans.md have no findings', () => {
  expect(auditText(full).findings).toEqual([]);
  const { audit, findings } = auditText(fast, { settings: { audit: { fastTrack: true } } });
  expect([findings, audit.files]).toEqual([[], ['src/greet.js']]);
});

test('its deviation is read', () => {
  expect(readDeviations('plans.md', PAGE)).toMatchObject([
    { task: 'T-01', files: [{ value: 'src/index.js' }], reason: expect.any(String) },
  ]);
});
