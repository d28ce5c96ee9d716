import { shareOf, type Clue } from './clues.js';

/** What is left of a message's weight with each further line. */
const BELOW = { inBody: 0.95, inParagraph: 0.88, interleaved: 0.75, afterBreak: 0.6 };
const ABOVE = { title: 0.8, inParagraph: 0.5, afterBreak: 0.25 };
const LINES_BELOW = 44;
const LINES_ABOVE = 3;
/** The message itself must outweigh the best of its passage. */
const OWN_SHARE = 1.5;
const COMMON = 0.2;
const INTERLEAVED_SHARE = 0.4;

/** Each message shares its weight with its title, and with its body, diff or list. */
export function spreadWeights(clues: readonly Clue[]): void {
  for (const [at, message] of clues.entries()) {
    if (message.weight === 0) continue;
    message.worth = Math.max(message.worth, OWN_SHARE * message.weight);
    spreadDown(message, clues.slice(at + 1, at + 1 + LINES_BELOW));
    spreadUp(message, clues.slice(Math.max(0, at - LINES_ABOVE), at).reverse());
  }
}

function spreadDown(message: Clue, clues: Clue[]): void {
  let weight = message.weight;
  let inBody = true;
  for (const clue of clues) {
    if (clue.line.index - message.line.index > 2 * LINES_BELOW) break;
    if (clue.blame !== message.blame) break;
    const isUnder = clue.indent > message.indent || ['frame', 'libraryFrame'].includes(clue.sign);
    const isCommon = clue.sign === 'routine' || (clue.sign === 'plain' && clue.rarity < COMMON);
    // Another process may have printed in between.
    const isInterleaved = isCommon && !isUnder;
    inBody &&= isUnder;
    if (inBody) weight *= BELOW.inBody;
    else if (isInterleaved) weight *= BELOW.interleaved;
    else weight *= isUnder || !clue.line.isAfterBreak ? BELOW.inParagraph : BELOW.afterBreak;
    give(clue, isInterleaved ? INTERLEAVED_SHARE * weight : weight);
  }
}

function spreadUp(message: Clue, clues: Clue[]): void {
  let { weight, indent, line: below } = message;
  for (const clue of clues) {
    if (clue.line.index + clue.line.count < below.index) break;
    if (clue.indent < indent) weight *= ABOVE.title;
    else weight *= below.isAfterBreak ? ABOVE.afterBreak : ABOVE.inParagraph;
    give(clue, weight);
    [indent, below] = [Math.min(indent, clue.indent), clue.line];
  }
}

function give(clue: Clue, weight: number): void {
  clue.worth = Math.max(clue.worth, weight * shareOf(clue));
}
