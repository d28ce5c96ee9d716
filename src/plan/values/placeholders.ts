import type { Located } from '../../model/plan.js';
import { maskCode } from '../markdown/inline.js';

/** With its question, or as a field's whole value; a bare mention only speaks of such markers. */
const OPEN_QUESTION =
  /\[NEEDS CLARIFICATION ?[:—–-][^\]\n]{1,300}\]?|(?<=:\*{0,2} )\[?NEEDS CLARIFICATION\]?$/gm;
const SAMPLE_QUESTION = /: (?:specific question|question|\.{3}|…)\]$/;
const TEMPLATE_SLOT =
  /(?<![\w/\]])\[(?:FEATURE NAME|(?:Feature|Component|Task|Action-oriented) [Nn]ame|Entity\d|endpoint(?:\/feature)?|user journey|How to verify[^\]\n]{0,60})\](?![([])/g;

/** The open questions in some prose, and the slots of a template that nobody filled in. */
export function placeholdersIn(prose: readonly Located[]): Located[] {
  return prose.flatMap(({ value: text, line }) => {
    const found = [...text.matchAll(OPEN_QUESTION), ...text.matchAll(TEMPLATE_SLOT)].slice(0, 20);
    const masked = maskCode(text);
    return found
      .filter(({ index }) => masked[index] !== ' ')
      .filter(([value]) => !SAMPLE_QUESTION.test(value))
      .map(({ 0: value, index }) => ({
        value,
        line: line + text.slice(0, index).split('\n').length - 1,
      }));
  });
}
