import { folded } from './inline.js';

/** The spellings of each field's label, as patterns over `folded` text. */
export type Vocabulary<Name extends string> = readonly (readonly [Name, RegExp])[];

export interface Label {
  text: string;
  bold: boolean;
  /** What follows the label on its line. */
  rest: string;
}

const ICON = String.raw`(?:[\u2000-\u2bff\ud800-\uffff]{1,12} ?)?`;
const COLON = '[:：]';
const BOLD_LABEL = new RegExp(
  String.raw`^${ICON}(\*{1,3}|_{1,3}|<b>|<strong>)(?![*_\s])([^*:：\n]{1,60}?)(${COLON} ?)?` +
    String.raw`(?:\1|</b>|</strong>)(?<separator>(?: \([^()]{1,40}\))? ?${COLON}| [-–—=](?= ))?`,
);
const BOLD_LINE = new RegExp(String.raw`^\*\*([^*:：]{1,60})${COLON}([^*]+)\*\*$`);
const PLAIN_LABEL = new RegExp(String.raw`^(\`?)([^:：\`*]{1,60})\1${COLON}(?!//|:)`);

export function vocabulary<Name extends string>(
  spellings: Record<Name, string[]>,
): Vocabulary<Name> {
  return (Object.entries(spellings) as [Name, string[]][]).map(([name, patterns]) => [
    name,
    new RegExp(`^(?:${patterns.join('|')})$`),
  ]);
}

/** The field that a label names, whatever its case, accents, numbering or remark in brackets. */
export function nameOf<Name extends string>(
  label: string,
  words: Vocabulary<Name>,
): Name | undefined {
  if (label.length > 80) return undefined;
  const key = folded(label.replace(/ \([^()]*\)/, '')).replace(/^(?:\d+ )+|(?: \d+)+$/g, '');
  return words.find(([, pattern]) => pattern.test(key))?.[0];
}

/** The label that opens a line: `**Type:** x`, `**Type**: x`, `**Type** x` or `Type: x`. */
export function labelOf(line: string): Label | undefined {
  const bold = BOLD_LABEL.exec(line);
  if (bold) {
    const rest = line.slice(bold[0].length).trim();
    // Without a colon, "**Type** checks pass" is a sentence and "**Type** feature" may be too.
    const separated = bold[3] !== undefined || bold.groups?.separator !== undefined;
    if (separated || !/^[a-zà-ÿ]+ [a-zà-ÿ]/.test(rest)) {
      return { text: bold[2] ?? '', bold: true, rest };
    }
  }
  const whole = BOLD_LINE.exec(line);
  if (whole) return { text: whole[1] ?? '', bold: true, rest: (whole[2] ?? '').trim() };
  const simple = PLAIN_LABEL.exec(line);
  if (!simple) return undefined;
  return { text: simple[2] ?? '', bold: false, rest: line.slice(simple[0].length).trim() };
}
