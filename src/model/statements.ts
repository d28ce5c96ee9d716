/** A line `pantheon: VERB KEY reason`, by which a person answers a finding. */
export interface Statement {
  key: string;
  /** Empty where the line has none, or still has the gate's placeholder. */
  reason: string;
}

export type Verb = 'waive' | 'intended';

const PLACEHOLDER = /^(?:REASON|<reason>)/;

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
