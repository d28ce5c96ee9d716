import type { Demand, Traits } from '../../../model/plan.js';

const mandatory = (label: string): Demand => ({ label, severity: 'BLOCKER' });

export const NATIVE_TRAITS = {
  title: 'Pantheon',
  lacks: {},
  headerFields: {
    id: mandatory('Phase ID'),
    status: mandatory('Status'),
    createdAt: mandatory('Created At'),
  },
  taskFields: {
    id: mandatory('ID'),
    type: mandatory('Type'),
    description: mandatory('Description'),
    dependencies: mandatory('Dependencies'),
    files: mandatory('Files Expected'),
    criteria: mandatory('Acceptance Criteria'),
    verification: mandatory('Verification Command'),
    rollback: mandatory('Rollback Command'),
    risks: mandatory('Risks'),
    mitigation: mandatory('Mitigation'),
  },
  declaresFiles: true,
  contract: true,
} satisfies Traits;
