import { anyOf, single, type Format } from '../format.js';
import { failure } from './frames.js';

const SHORTFALL = anyOf(
  /^Jest: .*(?:coverage threshold for|Coverage for)/,
  /^ERROR: Coverage for /, // Vitest, nyc, c8
  /^FAIL Required test coverage |^Coverage failure: /, // pytest-cov, coverage.py
);

/** A missed threshold fails a run whose tests all passed, whatever they logged. */
export const coverage: Format = {
  cues: ['Jest: ', 'Coverage failure'],
  heeds: SHORTFALL,
  open: (line) => single({ ...failure({ body: [line] }), explainsExit: true }),
};
