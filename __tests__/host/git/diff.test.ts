import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { diffCommits, diffWorkingTree } from '../../../src/host/git/diff.js';
import { changedRepository, repository } from '../../support/repository.js';

const onPosix = process.platform === 'win32' ? test.skip : test;
const LONG = 'one\ntwo\nthree\nfour\n';
const diffOf = (base, changes) =>
  diffCommits(changedRepository(base, changes).root, 'main', 'HEAD');

test('hunks carry the lines of both sides, whatever those lines look like', () => {
  const [{ hunks }] = diffOf(
    { 'a.txt': LONG },
    { 'a.txt': 'one\n++ b/x\r\ndiff --git a/x b/x\nthree\n' },
  );
  expect(hunks).toEqual([
    {
      line: 2,
      removed: [{ line: 2, text: 'two' }],
      added: [
        { line: 2, text: '++ b/x' },
        { line: 3, text: 'diff --git a/x b/x' },
      ],
    },
    { line: 5, removed: [{ line: 4, text: 'four' }], added: [] },
  ]);
});

onPosix.each(['a b/c b/d.txt', 'ação/界.txt', 'say "hi"\t.txt', 'line\nbreak.txt'])(
  'the name %j survives',
  (name) => {
    expect(diffOf({}, { [name]: 'x' })).toMatchObject([{ path: name, status: 'added' }]);
    expect(diffOf({ [name]: LONG }, { [name]: null, 'new.txt': LONG })).toEqual([
      { path: 'new.txt', previousPath: name, status: 'renamed', hunks: [] },
    ]);
  },
);

test('.gitattributes cannot hide an edit to source code, and binary files have no hunks', () => {
  const files = diffOf(
    { '.gitattributes': '*.js -diff\n', 'a.js': 'old\n' },
    { 'a.js': 'new\n', 'b.png': Buffer.from([0, 1]) },
  );
  expect(files.map(({ path, hunks }) => [path, hunks.length])).toEqual([
    ['a.js', 1],
    ['b.png', 0],
  ]);
});

onPosix('a file that becomes a link is one modified file', () => {
  const repo = repository({ 'a.txt': LONG }).write({ 'a.txt': null });
  symlinkSync('elsewhere', join(repo.root, 'a.txt'));
  expect(diffWorkingTree(repo.root, 'HEAD', [])).toMatchObject([
    { path: 'a.txt', status: 'modified' },
  ]);
});

test('a file moved without git is a rename, and the index is left alone', () => {
  const repo = repository({ 'a.txt': LONG }).write({ 'a.txt': null, 'b.txt': LONG });
  expect(diffWorkingTree(repo.root, 'HEAD', ['b.txt'])).toMatchObject([
    { path: 'b.txt', previousPath: 'a.txt' },
  ]);
  expect(repo.git('status', '--porcelain')).toBe('D a.txt\n?? b.txt');
});

test('past the room for lines, only the largest edit goes unread', () => {
  const long = 'x\n'.repeat(700_000);
  const files = diffOf(
    {},
    { 'a.js': long, 'b.js': LONG, 'c.js': `${'y'.repeat(1_500_000)}\n`, 'd.js': LONG },
  );
  expect(
    files.map(({ path, tooLarge, hunks }) => [path, tooLarge ?? hunks[0].added.length]),
  ).toEqual([
    ['a.js', 'diff'],
    ['b.js', 4],
    ['c.js', 1],
    ['d.js', 4],
  ]);
});

test('a large file is known as one when it is renamed too', () => {
  const large = `${'x'.repeat(99)}\n`.repeat(50_000);
  expect(diffOf({ 'a.js': large }, { 'a.js': null, 'b.js': `${large}y\n` })).toMatchObject([
    { path: 'b.js', previousPath: 'a.js', tooLarge: 'file' },
  ]);
});
