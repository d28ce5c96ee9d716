import { PathResolver } from '../../../src/apollo/log/paths.js';

const files = [
  'index.js',
  'src/lib.rs',
  'src/café menü.ts',
  'json/decoder.py',
  'packages/api/src/index.ts',
  'packages/api/src/only.ts',
  'packages/ui/src/index.ts',
];

test.each([
  ['.', './index.js', 'index.js'],
  ['.', '/repo/src/lib.rs', 'src/lib.rs'],
  ['.', 'file:///repo/src/caf%C3%A9%20men%C3%BC.ts?v=1', 'src/café menü.ts'],
  ['.', 'src/café menü.ts'.normalize('NFD'), 'src/café menü.ts'],
  ['.', 'packages\\ui\\src\\index.ts', 'packages/ui/src/index.ts'],
  ['.', 'D:\\a\\app\\app\\src\\lib.rs', 'src/lib.rs'],
  ['.', '/usr/src/app/packages/ui/src/index.ts', 'packages/ui/src/index.ts'],
  ['.', 'only.ts', 'packages/api/src/only.ts'],
  ['packages/ui', 'src/index.ts', 'packages/ui/src/index.ts'],
  ['packages/ui', '/app/src/index.ts', 'packages/ui/src/index.ts'],
  ['packages/ui', '../api/src/index.ts', 'packages/api/src/index.ts'],
  ['.', 'src/index.ts', undefined],
  ['.', '/repo/dist/index.js', undefined],
  ['.', 'node_modules/left-pad/index.js', undefined],
  ['.', '/app/node_modules/left-pad/index.js', undefined],
  ['.', '/usr/lib/python3.11/json/decoder.py', undefined],
  ['.', '/home/me/.cargo/registry/src/serde-1.0.0/src/lib.rs', undefined],
  ['.', 'file:///repo/%E0%A4%A.ts', undefined],
  ['.', '', undefined],
])('in %s, %s is %s', (cwd, printed, file) => {
  expect(new PathResolver({ root: '/repo', cwd, files }).resolve(printed)).toBe(file);
});

test('a Windows root matches whatever the case of its drive', () => {
  const paths = new PathResolver({ root: 'C:\\work\\repo', cwd: '.', files });
  expect(paths.resolve('file:///c:/work/repo/index.js')).toBe('index.js');
  expect(paths.resolve('c:\\work\\repo\\dist\\index.js')).toBeUndefined();
});

test('a folder that the tool named settles a path, and two of them do not', () => {
  const paths = new PathResolver({ root: '/repo', cwd: '.', files });
  expect(paths.resolve('src/index.ts', ['/repo/packages/ui'])).toBe('packages/ui/src/index.ts');
  expect(paths.resolve('src/index.ts', ['packages/ui', 'packages/api'])).toBeUndefined();
});
