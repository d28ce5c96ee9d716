import { namesOf, type ChangedFile } from '../../model/change.js';
import { pathMatcher } from '../../model/path-pattern.js';
import { code } from '../../model/words.js';
import { firstChangedLine, type ChangeRule } from './change-rule.js';

export const protectedPath: ChangeRule = {
  name: 'protected-path',
  severity: 'MAJOR',
  summary: 'No file under `scope.protected` changes without a person agreeing.',
  reason:
    'Some files should never change on the word of a plan. Adding, editing, moving or deleting one is ' +
    'MAJOR whatever a plan, a deviation or `scope.alwaysAllowed` says. A waiver holds for the edit as ' +
    'reviewed, and lapses when the file is edited again. The example has `"protected": ["migrations/"]`.',
  example: {
    language: 'diff',
    failing:
      '--- migrations/001.sql\n-CREATE TABLE cart (id int);\n+CREATE TABLE cart (id bigint);',
    mended: '--- docs/proposals.md\n+Widen `cart.id` to `bigint`.',
  },
  check({ files, config, hashes }) {
    const isProtected = pathMatcher(config.scope.protected);
    return files.flatMap((file) => {
      const path = namesOf(file).find(isProtected);
      if (path === undefined) return [];
      return {
        path: file.path,
        line: firstChangedLine(file),
        subject: hashes.get(file.path) ?? editOf(file),
        message: `The change touches ${code(path)}, which \`scope.protected\` covers.`,
        action: 'Undo the edit, or have a maintainer waive this finding.',
      };
    });
  },
};

/** Without line numbers, which move when the base does. */
function editOf({ status, previousPath, hunks }: ChangedFile): string {
  const lines = hunks.map(({ removed, added }) =>
    [removed, added].map((side) => side.map(({ text }) => text)),
  );
  return JSON.stringify([status, previousPath, lines]);
}
