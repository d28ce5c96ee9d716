import { namesOf, type ChangedFile } from '../../model/change.js';
import { code } from '../../model/words.js';
import { gapsIn } from '../../project/manifests/declared.js';
import { isManifest } from '../../project/manifests/kinds.js';
import { isGenerated, isSample, isShowpiece } from '../../project/path-kinds.js';
import { grammarOf } from '../../project/source/language.js';
import { isNamedTest, mayHoldTests } from '../../project/tests/test-files.js';
import { firstChangedLine, pathAtBase, type ChangeRule, type Examination } from './change-rule.js';

/** The parser gives up on no shorter text, so that one need not be parsed again. */
const SHORT_TEXT = 20_000;

export const unexaminedFile: ChangeRule = {
  name: 'unexamined-file',
  severity: 'MINOR',
  summary: 'A changed file that the rules could not examine needs review.',
  reason:
    'Silence about such a file would look like approval. It is source code, a test or a manifest over ' +
    '4 MiB, a test file over 2 million characters, one of the largest edits of a diff with over about ' +
    '500,000 lines, or a manifest that does not parse. Not findings: data, documents, fixtures, and ' +
    'generated or vendored code.',
  example: {
    language: 'diff',
    failing: '--- package.json\n+{ "dependencies" { "left-pad": "1" } }',
    mended: '--- package.json\n+{ "dependencies": {} }',
  },
  check(change) {
    const unparsed = unparsedIn(change);
    const malformed = malformedIn(change);
    return change.files.flatMap((file) => {
      const isLarge = unparsed.has(file) || (file.tooLarge && namesOf(file).some(matters));
      if (!isLarge && !malformed.has(file.path)) return [];
      return {
        path: file.path,
        line: firstChangedLine(file),
        review: true,
        message: `The rules did not examine all of ${code(file.path)}: it ${isLarge ? 'is too large' : 'does not parse'}.`,
        action: `Read its diff for skipped tests, suppressions and new packages, or ${isLarge ? 'split it' : 'mend its syntax'}.`,
      };
    });
  },
};

function matters(path: string): boolean {
  if (isNamedTest(path)) return true;
  return (
    (grammarOf(path) !== undefined || isManifest(path)) && !isSample(path) && !isGenerated(path)
  );
}

/** The test files of which the parser refuses either version. */
function unparsedIn({ files, base, head, parse, tests }: Examination): Set<ChangedFile> {
  const edited = files.filter(({ hunks, status }) => hunks.length > 0 || status === 'deleted');
  const before = base.read(edited.map(pathAtBase).filter(mayHoldTests));
  const after = head.read(edited.map(({ path }) => path).filter(mayHoldTests));
  // A text in which a test was found has been parsed already.
  const parsed = new Set(
    [...tests.gone, ...[...tests.current].flat()].map((test) => test?.source.text),
  );
  const isRefused = (path: string, text = ''): boolean => {
    const grammar = text.length > SHORT_TEXT && !parsed.has(text) ? grammarOf(path) : undefined;
    return grammar !== undefined && !parse(grammar, text, () => true);
  };
  return new Set(
    edited.filter(
      (file) =>
        isRefused(file.path, after.get(file.path)) ||
        isRefused(pathAtBase(file), before.get(pathAtBase(file))),
    ),
  );
}

function malformedIn({ files, head }: Examination): Set<string> {
  const paths = files
    .map(({ path }) => path)
    .filter((path) => isManifest(path) && !isShowpiece(path));
  const texts = [...head.read(paths)];
  return new Set(
    texts.filter(([path, text]) => gapsIn({ path, text }).isMalformed).map(([path]) => path),
  );
}
