import type { Traits } from '../../../model/plan.js';

/** The traits of a format that is written for an agent, and has none of Pantheon's ceremony. */
export function agentTraits(title: string, own: Partial<Traits> = {}): Traits {
  const none = (what: string): string => `${title} plans have no ${what}.`;
  const { headerFields = {}, declaresFiles = false } = own;
  return {
    title,
    taskFields: {
      description: { label: 'description', severity: 'BLOCKER', advice: 'Say what the task does.' },
    },
    contract: false,
    ...own,
    headerFields,
    declaresFiles,
    lacks: {
      ...(!headerFields.id && { metadata: none('status, and are known by their path') }),
      naming: `The names of command and skill files are Pantheon's convention, not ${title}'s.`,
      'global-rules': none('reference to a rules file'),
      ...(!declaresFiles && { scope: none('list of files, only paths in their prose') }),
      risks: none('field for risks'),
      rollback: none('rollback command'),
      'circuit-breaker': none('statement of a circuit breaker'),
      ...own.lacks,
    },
  };
}
