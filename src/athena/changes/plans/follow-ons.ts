import { linesOf, namesOf, type ChangedFile } from '../../../model/change.js';
import { once, oncePer } from '../../../model/once.js';
import type { SelectedPlan } from '../../../model/selected-plan.js';
import { pathsMentionedIn } from '../../../plan/values/mentions.js';
import { isNegated } from '../../../plan/values/negation.js';
import { isManifest, lockedKinds } from '../../../project/manifests/kinds.js';
import { isDocument, isSample } from '../../../project/path-kinds.js';
import { definitionsIn, importedWords } from '../../../project/source/names.js';
import { readSource } from '../../../project/source/source.js';
import { isTestCode, stemOf } from '../../../project/tests/test-files.js';
import type { ChangeFacts } from '../change-rule.js';

type Matcher = (path: string) => boolean;

const IGNORE_FILE = /(?:^|\/)\.(?:git|docker|npm)ignore$|(?:^|\/)\.gitkeep$/;
/** A shorter name could be anyone's. */
const SHORTEST_NAME = 5;

/** The edits that planned work brings along. New packages and edited tests have rules of their own. */
export function followOns(
  selected: SelectedPlan,
  isPlanned: Matcher,
  change: ChangeFacts,
): Matcher {
  const isNamed = once(() => namedBy(selected));
  const users = once(() =>
    usersOf(
      change.files.filter(({ path }) => isPlanned(path)),
      change,
    ),
  );
  return (path) => isHousekeeping(path) || isNamed()(path) || users().has(path);
}

function isHousekeeping(path: string): boolean {
  return (
    isDocument(path) ||
    isManifest(path) ||
    isSample(path) ||
    IGNORE_FILE.test(path) ||
    lockedKinds(path) !== undefined
  );
}

/** In the plan's prose or in its companions, such as its summary; but not as a file to leave alone. */
function namedBy({ plan, background = [] }: SelectedPlan): Matcher {
  const clauses = [...plan.prose.map(({ value }) => value), ...background].flatMap((text) =>
    text.split(/\n|[.;] /),
  );
  const names = clauses.flatMap((clause) =>
    pathsMentionedIn(clause).filter((name) => !isNegated(clause.split(name, 1)[0] ?? '')),
  );
  const known = new Set(names);
  return (path) =>
    path.split('/').some((_, start, parts) => known.has(parts.slice(start).join('/')));
}

/** The changed files that import a planned one, use what it newly defines, or test it. */
function usersOf(planned: readonly ChangedFile[], change: ChangeFacts): Set<string> {
  const sources = planned.filter(({ path }) => !isHousekeeping(path));
  const stems = sources.map(({ path }) => stemOf(path));
  const names = sources.flatMap((file) => definedIn(file, change));
  const others = change.files.filter(
    (file) =>
      !planned.includes(file) && !isHousekeeping(file.path) && !file.path.startsWith('.github/'),
  );
  const texts = change.head.read(others.map(({ path }) => path));
  const isUser = (file: ChangedFile): boolean => {
    const { modules, words } = usedIn(file, texts.get(file.path) ?? '');
    return stems.some((stem) => modules.has(stem)) || names.some((name) => words.has(name));
  };
  return new Set(others.filter(isUser).flatMap(namesOf));
}

const definedIn = oncePer((file: ChangedFile, { parse }: ChangeFacts): string[] =>
  definitionsIn(readSource(parse, file.path, editedText(file))).filter(
    (name) => name.length >= SHORTEST_NAME,
  ),
);

const usedIn = oncePer((file: ChangedFile, text: string) => {
  const edited = editedText(file);
  const tested = isTestCode(file.path) ? [file.path] : [];
  return {
    modules: new Set([...new Set(importedWords(`${text}\n${edited}`)), ...tested].map(stemOf)),
    words: new Set(edited.match(/\w+/g)),
  };
});

function editedText(file: ChangedFile): string {
  return [...linesOf(file, 'removed'), ...linesOf(file, 'added')]
    .map(({ text }) => text)
    .join('\n');
}
