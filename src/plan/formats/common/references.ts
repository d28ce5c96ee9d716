import type { ListField, Located } from '../../../model/plan.js';
import { plain } from '../../markdown/inline.js';
import { opensWithNothing } from '../../values/blanks.js';
import { listOf } from './fields.js';

const IN_SENTENCE = /\b(?:depends on|depends:|blocked by):? (.{1,300})/gi;

/** Reads the dependencies that a format's tasks state, given the pattern of its ids. */
export function dependencyReader(
  id: string,
): (labelled: readonly Located[], item?: Located) => ListField | undefined {
  const reference = `(${id})(?:(?: ?[-–—] ?| to | through |\\.\\.)(${id}))?`;
  const list = new RegExp(String.raw`(?:^|,? and |[,;&+/] ?)${reference}(?![\w]|\.\d)`, 'giy');
  const referencesIn = ({ value, line }: Located): Located[] => {
    const text = plain(value.slice(0, 1000)).replace(/ ?\([^()]*\)/g, '');
    const found = opensWithNothing(text) ? [] : [...text.matchAll(list)];
    const last = found.at(-1);
    // "T012 of the billing feature" is another plan's task.
    if (last && /^ (?:of|from|in) /.test(text.slice(last.index + last[0].length))) return [];
    return found.map(([, from = '', to]) => ({ value: to ? `${from}–${to}` : from, line }));
  };
  return (labelled, item) => {
    const inline = item
      ? [...item.value.matchAll(IN_SENTENCE)].map(([, value = '']) => ({ ...item, value }))
      : [];
    return listOf([...inline, ...labelled].flatMap(referencesIn));
  };
}

/** For ids such as 2.1. A bare "2" may mean a group or a requirement. */
export const numberedDependencies = dependencyReader(
  String.raw`(?:task )?\d{1,4}\.\d{1,4}(?:\.\d{1,4})?`,
);
