import { trackFailures } from '../../src/athena/verdict/breaker.js';
import { decide } from '../../src/athena/verdict/verdict.js';
import { commentBody, recordIn } from '../../src/report/comment.js';

test("a later release's fields stay in the record", () => {
  const result = decide({ mode: 'gate', createdAt: '', findings: [], verified: true });
  const saved = (record) => recordIn(commentBody(result, { streaks: { record, tripped: [] } }));
  const earlier = { commit: 'a'.repeat(40), failures: [['key', 2, 'label', 'later']], later: 1 };

  const { record } = trackFailures(
    result,
    'b'.repeat(40),
    saved({ version: 1, commits: [earlier], later: 2 }),
  );
  expect(saved(record)).toEqual({
    version: 1,
    commits: [earlier, { commit: 'b'.repeat(40), failures: [], failing: [] }],
    later: 2,
  });
});
