import type { Tree } from '../../model/tree.js';
import { isNamedTest, mayHoldTests } from '../../project/tests/test-files.js';
import type { Mention } from './mention.js';

/** A function, a module with a body, or a title that is handed to a call. */
const DECLARED =
  /\b(?:func|fn|def|void|fun|class|mod(?= \w+ \{)) +(\w+)|(?:\(\s*|\bit )(['"`])((?:\\.|[^\\\n]){1,300}?)\2/g;
const FILES_AT_ONCE = 500;

/** Finds the files of tests whose runner names none, by where their names are declared. */
export class Declarations {
  private readonly filesByName = new Map<string, Set<string>>();

  constructor(tree: Tree, mentions: readonly Mention[]) {
    for (const mention of mentions) {
      for (const name of [declaredName(mention), ...(mention.clues?.groups ?? [])]) {
        this.filesByName.set(name, new Set());
      }
    }
    const languages = [...new Set(mentions.map(({ clues }) => clues?.language))];
    const files = [...tree.files].filter((file) => languages.some((each) => mayHold(file, each)));
    while (files.length > 0) {
      for (const [file, text] of tree.read(files.splice(0, FILES_AT_ONCE))) {
        for (const [, word, , title = ''] of text.matchAll(DECLARED)) {
          this.filesByName.get(word ?? title.replace(/\\(.)/g, '$1'))?.add(file);
        }
      }
    }
  }

  /** `frames` are files of the tree. Of two files that fit equally well, neither is taken. */
  fileOf(mention: Mention): string | undefined {
    const { frames, clues } = mention;
    const fits = (file: string): boolean => mayHold(file, clues?.language);
    const ranked = [...(this.filesByName.get(declaredName(mention)) ?? [])]
      .filter(fits)
      .map((file) => ({ file, marks: this.marksOf(file, mention) }))
      .sort((a, b) => compare(b.marks, a.marks));
    const [best, next] = ranked;
    // A name that is computed is declared nowhere, but the stack may still start in a test file.
    if (!best) return clues?.language ? undefined : frames.findLast(fits);
    return next && compare(best.marks, next.marks) === 0 ? undefined : best.file;
  }

  /** How well a file that declares the test's name fits the rest, the weightiest mark first. */
  private marksOf(file: string, { clues, frames, folders }: Mention): number[] {
    const parts = file.split(/[/.]/);
    const groups = (clues?.groups ?? [])
      .flatMap((group) => (this.filesByName.get(group)?.has(file) ? [file] : group.split('.')))
      .filter((part) => part === file || parts.includes(part));
    const nearness = Math.max(0, ...folders.map((folder) => sharedEnding(folder, file)));
    // A Go package is one folder, without those below it.
    if (clues?.language === 'go' && folders.length > 0) {
      return [nearness, -file.split('/').length];
    }
    return [groups.length, frames.lastIndexOf(file), nearness];
  }
}

function declaredName({ test, clues }: Mention): string {
  const subject = clues?.language === 'go' ? (clues.groups?.[0] ?? test) : test;
  // A function's name may come with its parameters.
  return subject.replace(/^(\w+)(?:\[.*\]|\(.*\))$/, '$1');
}

function mayHold(file: string, language: string | undefined): boolean {
  if (language) return file.endsWith(language === 'go' ? '_test.go' : '.rs');
  return !file.endsWith('.rs') && (mayHoldTests(file) || isNamedTest(file));
}

/** How many of the last parts of `folder` lead to `file`. */
function sharedEnding(folder: string, file: string): number {
  const parts = folder.split('/').filter(Boolean);
  const first = parts.findIndex((_, at) => `/${file}`.includes(`/${parts.slice(at).join('/')}/`));
  return first < 0 ? 0 : parts.length - first;
}

function compare(a: number[], b: number[]): number {
  return a.map((mark, index) => mark - (b[index] ?? 0)).find(Boolean) ?? 0;
}
