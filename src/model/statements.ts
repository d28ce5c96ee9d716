import { wordSet } from './words.js';

/** A line `pantheon: VERB KEY reason`, by which a person answers a finding. */
export interface Statement {
  key: string;
  /** Empty where the line has none, or still has the gate's placeholder. */
  reason: string;
}

export type Verb = 'waive' | 'intended';

const PLACEHOLDER = /^(?:REASON|<reason>)/;
const REMOVAL =
  /^(?:[\w-]+(?:\(.*\))?: )?(?:(?:remove|drop|retire)s?|stop (?:accept|support)ing) (.*)/i;
const BREAKING = /^(?:\w+(?:\(.*\))?!|BREAKING[ -]CHANGE): .*/m;
/** To drop a test is no word on behaviour, and a test that fails disproves that code was idle. */
const NO_FEATURE =
  /\b(?:tests?|specs?|assert\w*|dead|unused|redundant|duplicated?|unne\w+|(?:use|need)less)\b/i;
const FILLER = wordSet('and the for from with that not all old now use code support');

export function statementLine(verb: Verb, key: string): string {
  return `pantheon: ${verb} ${key} REASON`;
}

export function statementsIn(text: string, verb: Verb): Statement[] {
  const pattern = new RegExp(`pantheon:[ \\t]+${verb}[ \\t]+\`?([^\\s\`]+)\`?(.*)`, 'i');
  const lines = text.replace(/<!--[^]*?(-->|$)/g, '').split(/\r?\n/);
  return lines.flatMap((line) => {
    const match = pattern.exec(line);
    if (!match || isOnlyMentioned(line.slice(0, match.index))) return [];
    const [, key = '', rest = ''] = match;
    const reason = rest.trim().replace(/^([^`]*)`$/, '$1');
    return { key: key.replace(/[:,]$/, ''), reason: PLACEHOLDER.test(reason) ? '' : reason };
  });
}

/** A quotation, or a code span inside a sentence, speaks of such a line without stating it. */
function isOnlyMentioned(before: string): boolean {
  return /^\s*>/.test(before) || (before.endsWith('`') && /\p{L}/u.test(before));
}

/** The line by which git, GitHub or a conventional commit says that a change undoes another. */
export function revertIn(text: string): string | undefined {
  return /^(?:Revert ".*|revert(?:\(.*\))?!?: .*|This reverts commit \w{7}.*|Reverts \S*#\d+)/im.exec(
    text,
  )?.[0];
}

/** The line by which a message says that the change breaks something, or takes away what is deprecated or what `topic` speaks of. */
export function removalIn(message: string, topic: string): string | undefined {
  const [subject, what = ''] = REMOVAL.exec(message.trim()) ?? [];
  const spoken = new Set([...termsIn(topic), 'deprecated']);
  const isOfTopic =
    !NO_FEATURE.test(what.split(/ and |[,;.] /)[0] ?? '') &&
    termsIn(what).some((term) => spoken.has(term));
  return isOfTopic ? subject : BREAKING.exec(message)?.[0];
}

/** Words, in the singular, and quoted signs. */
function termsIn(text: string): string[] {
  return (text.match(/[A-Z]?[a-z]{3,}|(?<=["'`])[^\w\s]{1,3}?(?=["'`])/g) ?? [])
    .map((term) => term.toLowerCase().replace(/s$/, ''))
    .filter((term) => !FILLER.has(term));
}
