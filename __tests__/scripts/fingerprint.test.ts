import { FINGERPRINT_FILE, fingerprintOf, isBundleCurrent } from '../../scripts/fingerprint.js';
import { Repository } from '../support/repository.js';

const INPUTS = {
  'src/host/files.ts': 'one\n',
  'assembly/search.ts': '',
  'package.json': '',
  'package-lock.json': '',
  'tsconfig.json': '',
  'scripts/bundle.js': '',
  'scripts/compile-search.js': '',
  'scripts/copy-grammars.js': '',
};

function isCurrentAfter(edits) {
  const project = new Repository().write(INPUTS);
  project.write({ [FINGERPRINT_FILE]: fingerprintOf(project.root) }).write(edits);
  return isBundleCurrent(project.root);
}

test.each([...Object.keys(INPUTS), 'src/new.ts'])('writing %s makes the bundle stale', (path) => {
  expect(isCurrentAfter({ [path]: 'two\n' })).toBe(false);
});

test('a bundle without a fingerprint is stale', () => {
  expect(isBundleCurrent(new Repository().write(INPUTS).root)).toBe(false);
});

test('tests, docs, line endings and what an editor leaves do not count', () => {
  const edits = {
    '__tests__/files.test.ts': 'two\n',
    'README.md': 'two\n',
    'src/host/files.ts': 'one\r\n',
    'src/host/.#files.ts': '',
    'src/host/files.ts~': '',
  };
  expect(isCurrentAfter(edits)).toBe(true);
});
