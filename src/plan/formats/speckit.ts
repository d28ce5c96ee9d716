import type { Block, Paragraph } from '../markdown/blocks.js';
import { sectionAt } from '../markdown/blocks.js';
import { proseOf, type Document, type Source } from '../markdown/document.js';
import { enforceLimit } from '../limits.js';
import { placeholdersIn } from '../values/placeholders.js';
import { documentOf, itemsOf, sharedFiles, taskOf, type Item } from './common/checklist.js';
import { looseItems } from './common/loose-items.js';
import { companions, nameOfPlan, planOf, statementsIn } from './common/plan.js';
import { dependencyReader } from './common/references.js';
import { agentTraits } from './common/traits.js';
import type { Format } from './format.js';

const ID = String.raw`T-?\d{1,5}[A-Za-z]{0,2}(?:[._-][A-Za-z]?\d{1,4}[a-z]?|-[A-Za-z]{1,12}(?![a-z\d])){0,3}`;
const OPENING = new RegExp(String.raw`^(✅ ?|\[[ xX]\] )?[*_~\`[]{0,4}(${ID})[*_\`\]:.]{0,4}`);
const TAGS = /^(?:[\s:–—-]*\[(?!NEEDS|Entity)[\w +,/-]{1,20}\](?!\()\*{0,2}){0,8}[\s:–—-]*/;
const INDEPENDENT_TEST = /^\*\*Independent Test(?: Criteria)?(?::\*\*|\*\*:)/i;
const SPEC_CRITERION = /^(?:\*\*SC-\d+\*\*:?|(?=\*\*Given\*\*))/;

const TRAITS = agentTraits('Spec Kit', {});
const dependenciesOf = dependencyReader(String.raw`T-?\d{1,5}[a-z]?(?:\.\d{1,3})?`);

export const speckit: Format = {
  read(source, surroundings) {
    const document = documentOf(source);
    const items = itemsIn(source, document);
    const tasks = items.map((item, index) => taskOf(item, index, dependenciesOf));
    const plan = planOf(document, tasks, nameOfPlan(source.path));
    const others = companions(source.path, /^(?:spec|plan)\.md$/, surroundings);
    return {
      ...plan,
      format: 'speckit',
      traits: TRAITS,
      scope: sharedFiles(document, items),
      criteria: [
        ...statementsIn(document.blocks, INDEPENDENT_TEST),
        ...others.flatMap(({ blocks, path }) => statementsIn(blocks, SPEC_CRITERION, path)),
      ],
      placeholders: [
        ...(plan.placeholders ?? []),
        ...others.flatMap((other) =>
          placeholdersIn(proseOf(other)).map((found) => ({ ...found, path: other.path })),
        ),
      ],
    };
  },
};

function itemsIn(source: Source, document: Document): Item[] {
  const listed = listedItems(document);
  const identified = listed.length > 0 ? listed : headedItems(document);
  return identified.length > 0 ? identified : looseItems(source, document);
}

function identify(text: string): (Pick<Item, 'id' | 'text'> & { mark?: string }) | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  return {
    id: opening[2],
    mark: opening[1],
    text: text.slice(opening[0].length).replace(TAGS, ''),
  };
}

/** A ✅ may stand for the checkbox, except in a summary of tasks that have one elsewhere. */
function listedItems(document: Document): Item[] {
  const isBoxed = (block: Block): block is Paragraph =>
    block.kind === 'paragraph' && block.checkbox !== undefined;
  const boxed = new Set(document.blocks.filter(isBoxed).map(({ text }) => identify(text)?.id));
  return itemsOf(document, ({ text, bullet, checkbox }) => {
    const found = bullet ? identify(text) : undefined;
    const isSummary = boxed.has(found?.id) || /\d ?[-–] ?T-?\d/.test(text.slice(0, 20));
    return checkbox !== undefined || (found?.mark && !isSummary) ? found : undefined;
  }).map((item) => ({ ...item, head: { ...item.head, checkbox: item.head.checkbox ?? 'x' } }));
}

/** Some lists give each task a heading in place of a checkbox. */
function headedItems({ path, blocks }: Document): Item[] {
  const items = blocks.flatMap((block, index): Item[] => {
    const found = block.kind === 'heading' ? identify(block.text) : undefined;
    if (!found || block.kind !== 'heading') return [];
    const { text, line } = block;
    const checkbox = /✅|\[x\]/i.test(text) ? 'x' : ' ';
    const head: Paragraph = { kind: 'paragraph', text, line, indent: 0, bullet: true, checkbox };
    return [{ ...found, head, details: sectionAt(blocks, index) }];
  });
  enforceLimit('tasks', items.length, { path });
  return items;
}
