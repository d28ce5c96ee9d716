import { pathMatcher } from '../../src/model/path-pattern.js';

test.each([
  [['**.js'], ['a.js', 'src/deep/a.js'], ['a.ts']],
  [['src/**.js'], ['src/a.js', 'src/a/b/c.js'], ['lib/a.js']],
  [['docs**'], ['docs/a/b.md', 'docs-old/a.md'], ['src/docs/a.md']],
  [['**test**'], ['test.js', 'a/tests/b/c.js'], ['a/b.js']],
  [['*.jsx?'], ['page.js', 'page.jsx'], ['src/page.js']],
  [['v?.txt'], ['v1.txt'], ['v10.txt']],
  [['*.md', '!README.md', 'README*'], ['a.md', 'README.md', 'README.doc'], ['a/b.md']],
  [['!src/gen', 'src'], ['src/a.js'], ['src/gen/a.js']],
  [['caf\u00e9/*.js'], ['cafe\u0301/a.js'], ['cafe/a.js']],
  [['app/(shop)/[id]/**.ts'], ['app/(shop)/[id]/a.ts', 'app/(shop)/[id]/b/a.ts'], ['app/a.ts']],
])('%j', (patterns, matching, others) => {
  expect([...matching, ...others].filter(pathMatcher(patterns))).toEqual(matching);
});
