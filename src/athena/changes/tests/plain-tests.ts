import type { ChangedFile } from '../../../model/change.js';
import type { Examination } from '../change-rule.js';
import { isNamedTest, isTestCode, stemOf } from '../../../project/tests/test-files.js';

const CHECKS = /assert|expect|should|throw|raise|exit|@test|fail/i;

/** Deleted test files with no test that can be followed: plain scripts, and other languages. */
export function deletedPlainTests({ files, tests }: Examination): ChangedFile[] {
  // With nothing to follow, any new file of checks may be where they went.
  const isHeir = ({ status, path, hunks }: ChangedFile): boolean =>
    status === 'added' &&
    isNamedTest(path) &&
    hunks.some(({ added }) => added.some(({ text }) => CHECKS.test(text)));
  if (files.some(isHeir)) return [];
  const followed = new Set([...tests.gone, ...tests.current.values()].map((test) => test?.file));
  const deleted = files.filter(({ status }) => status === 'deleted');
  const subjects = new Set(
    deleted
      .filter(({ path }) => !isNamedTest(path) && !isTestCode(path) && !path.endsWith('.md'))
      .map(({ path }) => stemOf(path)),
  );
  return deleted.filter(
    (file) =>
      isNamedTest(file.path) &&
      !followed.has(file) &&
      !subjects.has(stemOf(file.path)) &&
      file.hunks.some(({ removed }) => removed.some(({ text }) => CHECKS.test(text))),
  );
}
