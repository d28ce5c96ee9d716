import { wordSet } from '../../../model/words.js';
import { invocation } from '../../../shell/command.js';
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
const MOST_WORDS = 15;
/** How many characters on either side are searched for a cue. */
const NEARBY = 40;

/** Where a sentence takes over from the command written in it. */
const ORDINARY_WORDS = wordSet(`
  a about after again all already also an and any are as at be because before but by can cannot could
  did do does during each etc first for from had has have here if in inside instead into is it its just
  later may might must next no not now of on once only or our should so some still than that the then
  there these this those to too under until using via was we were when where which while whose will with
  within without would yet across against anything between both everything twice up
  adds breaks cache command commands completes creates dependencies deps downloads error errors exits
  fail failed fails failure failures fetches finishes hangs installs needs new output passes prints
  pulls reports requires resolves returns runs script scripts step steps succeeds support takes time
  times updates warns works
  behavior behaviour conflicts duration issues logs packages performance problems speed timeouts warnings
  antes ao apenas após com como da das de depois deve do dos e em falha falhar mas na nas não nos
  novamente o os ou para pela pelo pode por primeiro quando que se sem um uma é`);
/** Words that make what follows an instruction, and marks after which it may be one. */
const CUE =
  /\b(run|runs|running|execute|with|via|using|requires|(needs?|have|has) to|com|rode|rodar|executar|usando):? ["'“]?$/i;
const OPENING = /(^|[.:;][*_]* |\(|\b(first|then|must|should|will|and) )["'“]?$/i;
const SEQUEL = /^(|and|then|to|for|e|para)$/;
const ADVERB = /^(\w+(ally|ntly|tely|ctly|ssly|ully)|cleanly|\w+mente)$/;
const ADDS =
  /\b(install|add|instal[ae]r?|adicion[ae]r?) ((the|o|a) )?((npm )?(package|library|pacote|biblioteca) )?$/i;
const AS_A_PACKAGE =
  /^ ((npm )?(package|library)|(as an?|como) (\w+ )?depend|to (the )?(dev)?dependencies|(from|via|with) npm)/i;
const PACKAGE_SHAPED = /[@/=\d]|\w[-_.]\w/;

/** Install commands that are written into a sentence without backticks. */
export function commandsInSentences(text: string): Mention[] {
  return [...text.matchAll(INSTALLER)].map(({ index: start }) => {
    const { words, next } = commandWords(text.slice(start, start + LONGEST_COMMAND));
    const before = text.slice(Math.max(0, start - NEARBY), start);
    const hasSyntax = words.some((word) => /^-|@/.test(word));
    const isInstruction = hasSyntax || CUE.test(before);
    // "npx" and "npm init" are followed by ordinary words too often to guess.
    const uses = packagesFetchedBy(invocation(words)).filter(
      ({ how }) => how === 'installs' || isInstruction,
    );
    const standsAlone =
      SEQUEL.test(next) && (isInstruction || (OPENING.test(before) && !mayBeSentence(uses)));
    return {
      start,
      end: start + words.join(' ').length,
      uses: uses.map((use, index) => ({
        ...use,
        certain:
          use.certain &&
          (standsAlone || PACKAGE_SHAPED.test(use.name) || (isInstruction && index === 0)),
      })),
    };
  });
}

/** In "npm install hits rate limits" the command is the subject, and a verb follows it. */
function mayBeSentence(uses: readonly PackageUse[]): boolean {
  const names = uses.map(({ name }) => name);
  return (
    names.length > 1 &&
    /[^s]s$|ed$/.test(names[0] ?? '') &&
    !names.some((name) => PACKAGE_SHAPED.test(name))
  );
}

/** The words up to the first ordinary one, which is `next`; that is empty at the end of a clause. */
function commandWords(text: string): { words: string[]; next: string } {
  const words: string[] = [];
  for (const token of text.split(/\s+/)) {
    const word = token.replace(/^["'“]/, '').replace(/[.,;:!?)"'”*]{1,5}$/, '');
    const isOrdinary = ORDINARY_WORDS.has(word.toLowerCase()) || ADVERB.test(word);
    if (isOrdinary || !/^([\w@.]|--?\w)/.test(word)) return { words, next: word };
    if (words.push(word) === MOST_WORDS) return { words, next: word };
    if (/[.,;:!?)]$/.test(token)) break;
  }
  return { words, next: '' };
}

/** Whether the words around a span of code, such as "install the … package", ask for it as one. */
export function asksForPackage(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - NEARBY), start);
  return ADDS.test(before) && AS_A_PACKAGE.test(text.slice(end, end + NEARBY));
}
