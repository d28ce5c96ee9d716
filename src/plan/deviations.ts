import type { Deviation, Located } from '../model/plan.js';
import type { Document } from './markdown/document.js';
import { plain } from './markdown/inline.js';
import { labelOf, nameOf, vocabulary } from './markdown/labels.js';
import { isPlaceholder, saysNothing } from './values/blanks.js';
import { pathsOf } from './values/paths.js';

const MARKER = /^[\s*_`\\]*\[(?:DEVIATION|DESVIO)\\?\][*_`:\s–—-]*/i;
const NEXT_LABEL = /(?: [|—–-]|[,;])? (?=(?:\*\*)?(?:Unplanned files?|Reason|Impact)(?:\*\*)?:)/;
const LABELS = vocabulary({
  task: ['task(?: id)?', 'tarefa'],
  files: ['(?:unplanned |extra )?(?:file|path)s?', 'arquivos?(?: nao (?:planejad|previst)os?)?'],
  reason: ['reason', 'why', 'justification', 'motivo', 'razao', 'justificativa'],
  impact: ['impacto?'],
});

type Values = Partial<Record<(typeof LABELS)[number][0], Located[]>>;

interface Line extends Located {
  /** The line opens a paragraph, so it cannot continue a value. */
  apart: boolean;
  heading: boolean;
}

export function deviationsOf(document: Document): Deviation[] {
  const entries: { line: number; values: Values }[] = [];
  let values: Values | undefined;
  let open: Located[] | undefined;
  for (const { value, line, apart, heading } of linesOf(document)) {
    const marker = MARKER.exec(value)?.[0];
    if (marker !== undefined) {
      values = {};
      open = values.task = [];
      entries.push({ line, values });
    } else if (heading) values = undefined;
    if (!values) continue;

    const text = value.slice(marker?.length).replace(/^[-*] /, '');
    const label = labelOf(text);
    const name = label && nameOf(label.text, LABELS);
    if (name) open = values[name] ??= [];
    else if (apart && marker === undefined && open?.length) values = undefined;
    else if (label?.bold) open = undefined;
    const rest = name ? label.rest : text;
    if (values && rest !== '') open?.push({ value: rest, line });
  }
  return entries.map((entry) => toDeviation(document.path, entry.line, entry.values));
}

function toDeviation(source: string, line: number, values: Values): Deviation {
  const filled = (lines: Located[] = []): Located[] =>
    lines.filter(({ value }) => !isPlaceholder(value) && !saysNothing(value));
  const task = filled(values.task)[0]?.value;
  const reason = filled(values.reason).map(({ value }) => value);
  return {
    source,
    line,
    task: task && plain(task),
    files: pathsOf(filled(values.files).map((file) => ({ ...file, text: file.value, indent: 0 }))),
    reason: reason.join(' ') || undefined,
  };
}

function linesOf({ blocks }: Document): Line[] {
  return blocks.flatMap((block): Line[] => {
    if (block.kind === 'row' || block.kind === 'break') {
      return [{ value: '', line: block.line, apart: true, heading: true }];
    }
    const heading = block.kind === 'heading';
    const bullet = block.kind === 'paragraph' && block.bullet;
    return block.text.split('\n').flatMap((text, offset) =>
      text.split(NEXT_LABEL).map((part, index) => ({
        value: part.trim(),
        line: block.line + offset,
        apart: offset + index === 0 && !bullet,
        heading: heading && index === 0,
      })),
    );
  });
}
