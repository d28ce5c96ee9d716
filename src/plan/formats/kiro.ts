import type { Located, Sourced } from '../../model/plan.js';
import type { Document } from '../markdown/document.js';
import { oneLine } from '../markdown/inline.js';
import {
  documentOf,
  itemsOf,
  numberedItem,
  sharedFiles,
  taskOf,
  type Item,
} from './common/checklist.js';
import { looseItems } from './common/loose-items.js';
import { companions, nameOfPlan, planOf } from './common/plan.js';
import { numberedDependencies } from './common/references.js';
import { agentTraits } from './common/traits.js';
import type { Format } from './format.js';

const REQUIREMENT = /^(?:Requirement|Requisito|需求|要件) ?(\d+)(?![\d.]\d)/i;
const CRITERIA = /acceptance|aceita|aceptaci|验收|受け?入/i;
const REFERENCES = /^[_*]{1,2}(?:Validates: )?Requirements?:?[_*]{0,2} ([\d., ]{1,300})[_*]{0,2}$/;

const TRAITS = agentTraits('Kiro', {});

export const kiro: Format = {
  read(source, surroundings) {
    const document = documentOf(source);
    const numbered = itemsOf(document, numberedItem);
    const items = numbered.length > 0 ? numbered : looseItems(source, document);
    const tasks = items.map((item, index) => taskOf(item, index, numberedDependencies));
    const [companion] = companions(source.path, /^requirements\.md$/, surroundings);
    const requirements = companion ? requirementsOf(companion) : new Map<string, Sourced[]>();
    const isKnown = ({ value }: Located): boolean => {
      const [number = '', position = '1'] = value.split('.');
      const criteria = requirements.get(number);
      return (
        criteria !== undefined && (criteria.length === 0 || Number(position) <= criteria.length)
      );
    };
    return {
      ...planOf(document, tasks, nameOfPlan(source.path)),
      format: 'kiro',
      traits: TRAITS,
      scope: sharedFiles(document, items),
      criteria: [...requirements.values()].flat(),
      unknownRequirements:
        requirements.size > 0 ? items.flatMap(referencesOf).filter((each) => !isKnown(each)) : [],
    };
  },
};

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
