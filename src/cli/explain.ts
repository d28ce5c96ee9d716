import { RULES } from '../athena/rules.js';
import { InputError } from '../model/input-error.js';
import { code, nearest } from '../model/words.js';

const WIDTH = 88;

/** One rule, by its name or its condition's number; without either, the list of all. */
export function explain(wanted: string | undefined): string {
  if (wanted === undefined) {
    return RULES.map(
      ({ name, severity, summary }) => `${name.padEnd(22)} ${severity.padEnd(8)} ${summary}\n`,
    ).join('');
  }
  const rule = RULES.find(
    ({ name, number }) => name === wanted.toLowerCase() || String(number) === wanted,
  );
  if (!rule) {
    const known = nearest(
      wanted,
      RULES.map(({ name }) => name),
    );
    throw new InputError(`There is no rule ${code(wanted)}.`, {
      fix: `The nearest is ${code(known ?? '')}; \`pantheon-gate explain\` lists them all.`,
    });
  }
  const { name, number, severity, summary, reason, example } = rule;
  const paragraphs = [
    `${name} (${number ? `condition ${number}, ` : ''}${severity})`,
    wrap(summary),
    wrap(reason),
    `Failing:\n${indent(example.failing)}`,
    `Mended:\n${indent(example.mended)}`,
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function wrap(text: string): string {
  return text.replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, 'g'), '$1\n').trimEnd();
}

function indent(text: string): string {
  return text.replace(/^/gm, '    ');
}
