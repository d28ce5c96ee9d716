import type { Document } from '../markdown/document.js';
import { itemsOf, numberedItem, type Item } from './common/checklist.js';
import {
  ANY_BOX,
  count,
  isListAtHome,
  mayBeTaskList,
  NUMBERED_BOX,
  NUMBERED_HEADING,
  TASKS_TITLE,
  titleOf,
  type Glance,
} from './common/glance.js';
import { companionsIn, nameOfPlan, statementsIn } from './common/plan.js';
import { besideTaskList, readTaskList } from './common/task-list.js';
import { agentTraits } from './common/traits.js';
import type { Format } from './format.js';

const ARCHIVED_CHANGE = /(?<=(?:^|\/)changes\/)archive\/(?:\d{4}-\d\d-\d\d-)?(?=[^/]+\/tasks\.md$)/;

export const openspec: Format = {
  name: 'openspec',
  places: ['openspec/changes/*/tasks.md', 'openspec/changes/archive/*/tasks.md'],
  stateFiles: ['openspec'],
  home: /(?:^|\/)openspec\/changes\//,
  companions: (planPath) => besideTaskList(planPath, 'proposal', 'design'),
  signs: {
    home: ({ prose }) => count(ANY_BOX, prose) > 0,
    shape: (glance) => mayBeTaskList(glance) && isChecklist(glance),
    hint: isListAtHome,
  },
  read(source, tree) {
    const livePath = pathBeforeArchive(source.path);
    const { plan } = readTaskList(source, itemsIn, { id: nameOfPlan(livePath ?? source.path) });
    return {
      ...plan,
      traits: agentTraits('OpenSpec'),
      retired: livePath ? 'archived' : plan.retired,
      criteria: companionsIn(tree, source, /^specs\/.+\/spec\.md$/).flatMap(({ blocks, path }) =>
        statementsIn(blocks, /^\*\*THEN\*\*/, path),
      ),
    };
  },
};

/** Where an archived OpenSpec change lay before; undefined for any other plan. */
export function pathBeforeArchive(planPath: string): string | undefined {
  return ARCHIVED_CHANGE.test(planPath) ? planPath.replace(ARCHIVED_CHANGE, '') : undefined;
}

function isChecklist({ name, prose }: Glance): boolean {
  const boxes = count(ANY_BOX, prose);
  if (NUMBERED_BOX.test(prose) || (boxes > 0 && TASKS_TITLE.test(titleOf(prose)))) return true;
  const share = boxes / count(/^[ \t]*\S/gm, prose);
  if (NUMBERED_HEADING.test(prose)) return share >= 0.3 || boxes >= 12;
  return share >= 0.6 && name !== 'PLAN.md';
}

function itemsIn(document: Document): Item[] {
  return itemsOf(document, (paragraph) => {
    if (paragraph.checkbox === undefined) return undefined;
    const numbered = numberedItem(paragraph);
    // In "3 retries at most", the number is a word.
    const isId = numbered && /^\W*(?:Task )?\d+[a-z]?[.):]/.test(paragraph.text);
    return isId ? numbered : { text: paragraph.text };
  });
}
