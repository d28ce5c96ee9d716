// The labelled values of a task. Few are part of these formats, but authors add them, and a team
// that demands a rollback or risks needs a place to write them.
import type { DeclaredPath, ListField, Located, Task } from '../../../model/plan.js';
import type { Block } from '../../markdown/blocks.js';
import { fieldsOf, type Entry, type Field } from '../../markdown/fields.js';
import { oneLine } from '../../markdown/inline.js';
import { vocabulary } from '../../markdown/labels.js';
import { isPlaceholder } from '../../values/blanks.js';
import { commandsOf } from '../../values/commands.js';
import { pathsMentionedIn } from '../../values/mentions.js';
import { pathsOf } from '../../values/paths.js';
import { opensStep } from './steps.js';

const CHANGED = '(?:creat|modif|chang|edit|updat|delet|remov|touch|affect|add|new)\\w*';
const LABELS = vocabulary({
  files: [
    `(?:${CHANGED} |target |test )?files?(?: to)?(?: ${CHANGED}){0,2}`,
    'create|modify',
    'arquivos?|archivos?|fichiers?|dateien|фаилы|(?:涉及|修改)?文件|(?:対象)?ファイル',
  ],
  inputs: ['files? to (?:read|inspect|review)', 'read(?: first)?', 'leverage', 'references?'],
  criteria: ['ac', 'acceptance(?: criteria)?', 'done(?: when)?', 'success criteria'],
  dependencies: ['depends(?: on)?', 'dependenc(?:y|ies)', 'blocked by'],
  rollback: ['roll ?back(?: command)?'],
  risks: ['risks?'],
  mitigation: ['mitigations?'],
});
type Label = (typeof LABELS)[number][0];

const UNCHANGED =
  /^[\s*_]*(?:verify|read|inspect|review|reference|check|keep|no changes?|do not)\b[^:`]{0,30}:/i;
const CREATED = /^[\s*_]*(?:create|new)\b/i;
const INPUT_LINE = /^[\s*_]*(?:leverage|read(?: first)?|references?|prompt)[*_]*:/i;
const PLACE_IN_FILE = /(?<=\.\w{1,10})[:#].*$/;
const UNKNOWN_PART =
  /<[\w -]{1,30}>|[{[](?:timestamp|date)[}\]]|YYYY[MDHS_-]{0,14}[MDS]|X{3,14}|N{3,14}/g;
const FILE_SHAPED = /^(?!.*\(\)$)(?:[^\s=]*[/.][^=]*|[A-Z]\w*file|[A-Z]{4,})$/;

export interface Labelled extends Pick<
  Task,
  'files' | 'criteria' | 'rollback' | 'risks' | 'mitigation'
> {
  /** What stands under "Depends on", for the format to find its ids in. */
  dependsOn: Located[];
  creates: string[];
}

export function labelledIn(blocks: readonly Block[]): Labelled {
  const fields = fieldsOf(blocks.flatMap(apartFromSteps), LABELS);
  const named = (name: Label): Field[] => fields.filter((field) => field.name === name);
  const unfenced = ({ entries }: Field): Entry[] => entries.filter(({ fence }) => !fence);
  const list = (name: Label): ListField | undefined => {
    const entries = named(name).flatMap(unfenced);
    return listOf(entries.map(({ text, line }) => ({ value: oneLine(text), line })));
  };
  const files = named('files').filter((field) => unfenced(field).length > 0);
  const listed = files.map(unfenced);
  const [rollback] = commandsOf(named('rollback')[0]?.entries ?? [], { alternatives: true });
  return {
    files: files[0] && { line: files[0].line, items: listed.flatMap(changedPathsOf) },
    creates: changedPathsOf(listed.flat().filter(({ text }) => CREATED.test(text))).map(
      ({ value }) => value,
    ),
    criteria: list('criteria'),
    dependsOn: list('dependencies')?.items ?? [],
    rollback,
    risks: list('risks'),
    mitigation: list('mitigation'),
  };
}

/** A step that follows a list of files is not another file. */
function apartFromSteps(block: Block): Block[] {
  if (block.kind !== 'paragraph') return [block];
  if (opensStep(block.text)) return [{ kind: 'break', line: block.line }];
  // Kiro sets a whole line in italics.
  return [{ ...block, text: block.text.replace(/^_([^_].*)_$/, '$1') }];
}

export function changedPathsOf(entries: readonly Entry[]): DeclaredPath[] {
  return pathsOf(entries.filter(({ text }) => !UNCHANGED.test(text)))
    .filter(({ value }) => FILE_SHAPED.test(value) && !isPlaceholder(value))
    .map(({ value, line }) => ({ value: asPattern(value.replace(PLACE_IN_FILE, '')), line }));
}

/** A migration's name is not known until it is generated. */
function asPattern(path: string): string {
  const pattern = path.replace(UNKNOWN_PART, '*');
  return pattern.split('*').length > 3 || !/[^*./]/.test(pattern) ? path : pattern;
}

/** The paths in the prose of some blocks, each once. */
export function mentionsIn(blocks: readonly Block[]): DeclaredPath[] {
  return distinct(
    blocks.flatMap((block) => {
      const { line } = block;
      if (block.kind === 'code' || block.kind === 'break') return [];
      const text = block.kind === 'row' ? block.cells.join(' ') : block.text;
      return INPUT_LINE.test(text) ? [] : pathsMentionedIn(text).map((value) => ({ value, line }));
    }),
  );
}

export function distinct<Item extends Located>(items: readonly Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter(({ value }) => !seen.has(value) && seen.add(value));
}

/** Undefined for no items, as for a field that is absent. */
export function listOf<Item extends Located>(items: Item[]): ListField<Item> | undefined {
  return items[0] && { line: items[0].line, items };
}
