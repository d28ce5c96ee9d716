import { pathBeforeArchive } from '../locations.js';
import { documentOf, itemsOf, numberedItem, sharedFiles, taskOf } from './common/checklist.js';
import { looseItems } from './common/loose-items.js';
import { companions, nameOfPlan, planOf, statementsIn } from './common/plan.js';
import { numberedDependencies } from './common/references.js';
import { agentTraits } from './common/traits.js';
import type { Format } from './format.js';

const OUTCOME = /^\*\*THEN\*\*/;

const TRAITS = agentTraits('OpenSpec', {});

export const openspec: Format = {
  read(source, surroundings) {
    const { path } = source;
    const document = documentOf(source);
    const boxes = itemsOf(document, (paragraph) => {
      if (paragraph.checkbox === undefined) return undefined;
      const numbered = numberedItem(paragraph);
      // In "3 retries at most", the number is a word.
      const isId = numbered && /^\W*(?:Task )?\d+[a-z]?[.):]/.test(paragraph.text);
      return isId ? numbered : { text: paragraph.text };
    });
    const items = boxes.length > 0 ? boxes : looseItems(source, document);
    const tasks = items.map((item, index) => taskOf(item, index, numberedDependencies));
    const livePath = pathBeforeArchive(path);
    const plan = planOf(document, tasks, nameOfPlan(livePath ?? path));
    return {
      ...plan,
      format: 'openspec',
      traits: TRAITS,
      scope: sharedFiles(document, items),
      retired: livePath ? 'archived' : plan.retired,
      criteria: companions(path, /^specs\/.+\/spec\.md$/, surroundings).flatMap((spec) =>
        statementsIn(spec.blocks, OUTCOME, spec.path),
      ),
    };
  },
};
