import type { Entry, Field } from '../../markdown/fields.js';
import { startsWithNone } from '../../values/blanks.js';
import type { TaskLabel } from './labels.js';

const MITIGATION =
  /[*_(]{0,3}\b(?:mitigations?|mitiga[cç](?:ão|ao|ões))[*_]{0,2}:[*_]{0,2}|\bmitigated by\b/i;
const ARROW = / (?:→|->|=>|[—–]) /;

/**
 * Gives a mitigation that is written beside or under its risk a field of its own, and joins a
 * Justification to the risks that it follows.
 */
export function withMitigationsApart(fields: readonly Field<TaskLabel>[]): Field<TaskLabel>[] {
  return fields.flatMap((field, index) => {
    if (
      field.name === 'justification' &&
      fields.slice(Math.max(0, index - 2), index).some(({ name }) => name === 'risks')
    ) {
      return [{ ...field, name: 'risks' }];
    }
    if (field.name !== 'risks') return [field];
    const combined = /mitiga/i.test(field.label);
    const risks: Entry[] = [];
    const mitigations: Entry[] = [];
    for (const entry of field.entries) {
      const cut = MITIGATION.exec(entry.text) ?? (combined ? ARROW.exec(entry.text) : null);
      const risk = entry.text.slice(0, cut?.index).trim();
      const mitigation = cut && entry.text.slice(cut.index + cut[0].length).trim();
      if (risk) risks.push({ ...entry, text: risk });
      if (mitigation) mitigations.push({ ...entry, text: mitigation });
    }
    // Under one label for both, prose that cannot be cut is taken to hold both.
    if (combined && (mitigations.length === 0 || startsWithNone(risks[0]?.text ?? ''))) {
      return [field, { ...field, name: 'mitigation' }];
    }
    const [first] = mitigations;
    if (!first) return [field];
    return [
      { ...field, entries: risks },
      { ...field, name: 'mitigation', line: first.line, entries: mitigations },
    ];
  });
}
