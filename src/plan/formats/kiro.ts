import type { Located, Sourced } from '../../model/plan.js';
import type { Document } from '../markdown/document.js';
import { oneLine } from '../markdown/inline.js';
import { itemsOf, numberedItem, type Item } from './common/checklist.js';
import {
  BOX,
  isListAtHome,
  LABEL,
  line,
  mayBeTaskList,
  NUMBERED_BOX,
  TASKS_TITLE,
} from './common/glance.js';
import { companionsIn } from './common/plan.js';
import { besideTaskList, readTaskList } from './common/task-list.js';
import { agentTraits } from './common/traits.js';
import type { Format } from './format.js';

const REQUIREMENT = /^(?:Requirement|Requisito|需求|要件) ?(\d+)(?![\d.]\d)/i;
const CRITERIA = /acceptance|aceita|aceptaci|验收|受け?入/i;
const REFERENCES = /^[_*]{1,2}(?:Validates: )?Requirements?:?[_*]{0,2} ([\d., ]{1,300})[_*]{0,2}$/;
const CITATION = line(
  String.raw`${LABEL}(?:[_*](?:Requirements?|Validates)\b|Requirements: \d+(?:\.\d|,|$)|_[^\s:：_]{1,20}[:：] ?\d+\.\d+[,_])`,
);
const PARENT = line(String.raw`${BOX}\*{0,2}\d+\. `);
const SUB_ITEM = line(String.raw`${BOX}\*{0,2}\d+\.\d`);
const TITLE = line('# (?:Implementation Plan|实[现施]计划|実装計画)', 'i');

export const kiro: Format = {
  name: 'kiro',
  places: ['.kiro/specs/**/tasks.md'],
  stateFiles: ['.kiro/specs', '.kiro/steering'],
  home: /(?:^|\/)\.kiro\/specs\//,
  companions: (planPath) => besideTaskList(planPath, 'requirements', 'design'),
  signs: {
    home: ({ prose }) => NUMBERED_BOX.test(prose),
    mark: ({ prose }) => isNumbered(prose) && CITATION.test(prose),
    shape: (glance) => mayBeTaskList(glance) && isNumbered(glance.prose) && isOutline(glance.prose),
    hint: isListAtHome,
  },
  read(source, tree) {
    const { plan, items } = readTaskList(source, (document) => itemsOf(document, numberedItem));
    const [companion] = companionsIn(tree, source, /^requirements\.md$/);
    const requirements = companion ? requirementsOf(companion) : new Map<string, Sourced[]>();
    const isKnown = ({ value }: Located): boolean => {
      const [number = '', position = '1'] = value.split('.');
      const criteria = requirements.get(number);
      return (
        criteria !== undefined && (criteria.length === 0 || Number(position) <= criteria.length)
      );
    };
    return {
      ...plan,
      traits: agentTraits('Kiro'),
      criteria: [...requirements.values()].flat(),
      unknownRequirements:
        requirements.size > 0 ? items.flatMap(referencesOf).filter((each) => !isKnown(each)) : [],
    };
  },
};

/** OpenSpec numbers its tasks too. */
function isNumbered(prose: string): boolean {
  return NUMBERED_BOX.test(prose) && !/openspec/i.test(prose);
}

function isOutline(prose: string): boolean {
  const isNested = PARENT.test(prose) && (SUB_ITEM.test(prose) || !TASKS_TITLE.test(prose));
  return TITLE.test(prose) || (isNested && !/^## \d+\. /m.test(prose));
}

/** The acceptance criteria of each requirement, by its number. */
function requirementsOf({ path, blocks }: Document): Map<string, Sourced[]> {
  const requirements = new Map<string, Sourced[]>();
  let own: Sourced[] | undefined;
  let inCriteria = false;
  for (const block of blocks) {
    if (block.kind === 'heading') {
      const number = REQUIREMENT.exec(block.text)?.[1];
      inCriteria = number === undefined && CRITERIA.test(block.text);
      if (number !== undefined) requirements.set(number, (own = []));
    } else if (block.kind === 'paragraph' && inCriteria && block.bullet && block.indent === 0) {
      own?.push({ value: oneLine(block.text), line: block.line, path });
    }
  }
  return requirements;
}

function referencesOf({ details }: Item): Located[] {
  return details.flatMap((block) => {
    const list = block.kind === 'paragraph' ? REFERENCES.exec(block.text)?.[1] : undefined;
    return (list?.match(/\d+(?:\.\d+)?/g) ?? []).map((value) => ({ value, line: block.line }));
  });
}
