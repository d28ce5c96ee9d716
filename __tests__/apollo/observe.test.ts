import { observe } from '../../src/apollo/observe.js';
import { treeOf } from '../../src/model/tree.js';

test('a log from another machine needs neither a process nor files on the disk', async () => {
  const tree = treeOf(new Map([['web/a.test.js', '']]));
  const observer = observe({ checkout: { root: '/nowhere', tree }, cwd: '.' });
  const log = [
    'FAIL web/a.test.js',
    '  ● cart › adds',
    '',
    '    No.',
    '      at /ci/web/a.test.js:3:1',
  ]
    .map((line) => `2026-01-01T00:00:00.0000000Z ${line}\n`)
    .join('');
  for (const byte of Buffer.from(log)) observer.write('stdout', Buffer.of(byte));
  expect(await observer.end(1).facts()).toMatchObject({
    diagnostics: [{ path: 'web/a.test.js', line: 3, message: 'No.' }],
    tests: [{ file: 'web/a.test.js', suite: 'cart', name: 'adds', outcome: 'failed' }],
  });
});
