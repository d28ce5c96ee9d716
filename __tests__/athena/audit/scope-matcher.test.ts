import fc from 'fast-check';
import { scopeMatcher } from '../../../src/athena/audit/scope-matcher.js';
import { pathMatcher } from '../../../src/model/path-pattern.js';

const joined = (...names) =>
  fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 }).map((path) => path.join('/'));

test('it matches what pathMatcher does', () => {
  const pattern = fc
    .tuple(
      fc.constantFrom('', './', '/'),
      joined('a', 'b.js', '[id]', '*', '**', '{a,c}'),
      fc.constantFrom('', '/'),
    )
    .map((parts) => parts.join(''));
  const agrees = (patterns, path) => scopeMatcher(patterns)(path) === pathMatcher(patterns)(path);
  const paths = joined('a', 'b.js', 'c', '[id]');
  fc.assert(fc.property(fc.array(pattern, { maxLength: 3 }), paths, agrees), {
    seed: 6,
    numRuns: 500,
  });
});
