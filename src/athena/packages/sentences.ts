import { invocation, wordSet } from '../../shell/command.js';
import { INSTALLER_NAME } from './installers.js';
import { packagesFetchedBy } from './installs.js';
import type { PackageUse } from './use.js';

export interface Mention {
  start: number;
  end: number;
  uses: PackageUse[];
}

const INSTALLER = new RegExp(String.raw`(?<![./@-])${INSTALLER_NAME}(?= )`, 'g');
const LONGEST_COMMAND = 200;

/** Where a sentence takes over from the command written in it. */
const ORDINARY_WORDS = wordSet(`
  a about after again all already also an and any are as at be because before but by can cannot could
  did do does during each etc first for from had has have here if in inside instead into is it its just
  later may might must next no not now of on once only or our should so some still than that the then
  there these this those to too under until using via was we were when where which while whose will with
  within without would yet
  adds breaks cache command commands completes creates dependencies deps downloads error errors exits
  fail failed fails failure failures fetches finishes hangs installs needs new output passes prints
  pulls reports requires resolves returns runs script scripts step steps succeeds support takes time
  times updates warns works
  antes ao apenas após com como da das de depois deve do dos e em falha falhar mas na nas não nos
  novamente o os ou para pela pelo pode por primeiro quando que se sem um uma é`);
const CUE =
  /(\b(run|runs|running|execute|with|via|using|com|rode|rodar|executar|usando)|:[*_]*) ["'“]?$/i;
const PACKAGE_SHAPED = /[@/=\d]|\w[-_.]\w/;

/** Install commands that are written into a sentence without backticks. */
export function commandsInSentences(text: string): Mention[] {
  return [...text.matchAll(INSTALLER)].flatMap(({ index: start }) => {
    const { words, endsSentence } = commandWords(text.slice(start, start + LONGEST_COMMAND));
    const isCued = CUE.test(text.slice(Math.max(0, start - 20), start));
    const isMarked = words.some((word) => word.startsWith('-'));
    const uses = packagesFetchedBy(invocation(words))
      // "npm init" and "npx" are followed by ordinary words too often to guess.
      .filter(
        ({ how, name }) =>
          how === 'installs' ||
          isMarked ||
          (isCued && words.some((word) => word.startsWith(name))) ||
          words.some((word) => word.includes('@')),
      )
      .map((use, index) => ({
        ...use,
        certain:
          use.certain &&
          (PACKAGE_SHAPED.test(use.name) ||
            (index === 0 && (isCued || isMarked)) ||
            (endsSentence && (index === 0 || isCued))),
      }));
    return [{ start, end: start + words.join(' ').length, uses }];
  });
}

function commandWords(text: string): { words: string[]; endsSentence: boolean } {
  const words: string[] = [];
  for (const token of text.split(/\s+/)) {
    const word = token.replace(/^["'“]/, '').replace(/[.,;:!?)"'”*]{1,5}$/, '');
    const isOrdinary = ORDINARY_WORDS.has(word.toLowerCase()) || /^[a-z]{4,}(ly|mente)$/.test(word);
    if (isOrdinary || !/^([\w@.]|--?\w)/.test(word)) return { words, endsSentence: token === '' };
    words.push(word);
    if (/[.,;:!?)]$/.test(token)) break;
  }
  return { words, endsSentence: true };
}
