/** A line `pantheon: VERB KEY reason`, by which a person answers a finding. */
export interface Statement {
  key: string;
  /** Empty where the line has none, or still has the gate's placeholder. */
  reason: string;
}

export type Verb = 'waive' | 'intended';

const PLACEHOLDER = /^(?:REASON|<reason>)/;
const REMOVAL = /^(?:[\w-]+(?:\(.*\))?: )?(?:remove|drop|retire)s? .*/i;
const BREAKING = /^(?:\w+(?:\(.*\))?!|BREAKING[ -]CHANGE): .*/m;
/** To drop a test is no word on behaviour, and a test that fails disproves that code was idle. */
const NO_FEATURE =
  /\b(?:tests?|specs?|assert\w*|dead|unused|redundant|duplicated?|unne\w+|(?:use|need)less)\b/i;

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

/**
 * The line by which a change says that it breaks or takes away a feature. A later commit may only
 * clear up after an earlier one, so its subject does not count.
 */
export function removalIn([description = '', ...commits]: readonly string[]): string | undefined {
  const first = commits.findLast((message) => message.trim()) ?? '';
  const lines = [
    ...[description, first].flatMap((text) => REMOVAL.exec(text.trim())?.[0] ?? []),
    ...[description, ...commits].flatMap((text) => BREAKING.exec(text)?.[0] ?? []),
  ];
  return lines.find((line) => !NO_FEATURE.test(line.split(/ and |[,;.] /)[0] ?? ''));
}
