import { sectionAt, type Block, type Paragraph } from '../markdown/blocks.js';
import { proseOf, type Document } from '../markdown/document.js';
import { placeholdersIn } from '../values/placeholders.js';
import { headOf, itemsOf, type Item } from './common/checklist.js';
import { ANY_BOX, BOX, count, isListAtHome, isNote, line, TASKS_TITLE } from './common/glance.js';
import { companionsIn, statementsIn } from './common/plan.js';
import { dependencyReader } from './common/references.js';
import { besideTaskList, readTaskList } from './common/task-list.js';
import { agentTraits } from './common/traits.js';
import type { Format } from './format.js';

const ID = String.raw`T-?\d{1,5}[A-Za-z]{0,2}(?:[._-][A-Za-z]?\d{1,4}[a-z]?|-[A-Za-z]{1,12}(?![a-z\d])){0,3}`;
const OPENING = new RegExp(String.raw`^(✅ ?|\[[ xX]\] )?[*_~\`[]{0,4}(${ID})[*_\`\]:.]{0,4}`);
const TAGS = /^(?:[\s:–—-]*\[(?!NEEDS|Entity)[\w +,/-]{1,20}\](?!\()\*{0,2}){0,8}[\s:–—-]*/;
const INDEPENDENT_TEST = /^\*\*Independent Test(?: Criteria)?(?::\*\*|\*\*:)/i;
const SPEC_CRITERION = /^(?:\*\*SC-\d+\*\*:?|(?=\*\*Given\*\*))/;
const BOXED_ITEM = line(String.raw`${BOX}[*\`[]{0,3}T-?\d`, 'g');
const UNBOXED_ITEM = line(String.raw`(?:#{1,4} [^\w\n]{0,8}(?:\[.\] )?|- ✅ \*{0,2})T-?\d{3}`);

const dependenciesOf = dependencyReader(String.raw`T-?\d{1,5}[a-z]?(?:\.\d{1,3})?`);

export const speckit: Format = {
  name: 'speckit',
  places: ['specs/**/tasks.md', '.specify/specs/**/tasks.md'],
  stateFiles: ['.specify/memory', '.specify/feature.json'],
  home: /(?:^|\/)specs\/(?:.+\/)?tasks\.md$/,
  companions: (path) =>
    besideTaskList(path, 'spec', 'plan', 'research', 'data-model', 'quickstart'),
  signs: {
    home: ({ prose }) => UNBOXED_ITEM.test(prose),
    mark({ prose }) {
      const ids = count(BOXED_ITEM, prose);
      return ids > 0 && (ids * 4 >= count(ANY_BOX, prose) || TASKS_TITLE.test(prose));
    },
    shape: ({ prose, home }) =>
      !home && !isNote(prose) && UNBOXED_ITEM.test(prose) && /^# Tasks\b/m.test(prose),
    hint: isListAtHome,
  },
  read(source, tree) {
    const { plan, document } = readTaskList(source, itemsIn, { dependenciesOf });
    const others = companionsIn(tree, source, /^(?:spec|plan)\.md$/);
    return {
      ...plan,
      traits: agentTraits('Spec Kit'),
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

function itemsIn(document: Document): Item[] {
  const listed = listedItems(document);
  return listed.length > 0 ? listed : headedItems(document);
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
function headedItems({ blocks }: Document): Item[] {
  return blocks.flatMap((block, index): Item[] => {
    const found = block.kind === 'heading' ? identify(block.text) : undefined;
    if (!found || block.kind !== 'heading') return [];
    const head = headOf(block.text, block.line, /✅|\[x\]/i.test(block.text));
    return [{ ...found, head, details: sectionAt(blocks, index) }];
  });
}
