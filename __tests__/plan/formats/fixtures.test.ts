import fc from 'fast-check';
import { InputError } from '../../../src/model/input-error.js';
import { readPlan } from '../../../src/plan/read-plan.js';
import { auditAt, fixture, PLACES } from '../../support/formats.js';
import { lineOf } from '../../support/plans.js';

const IDS = {
  gsd: ['Task 1', 'Task 2', 'Task 3'],
  superpowers: ['Task 1', 'Task 2'],
  speckit: ['T001', 'T002', 'T002a'],
  kiro: ['1', '1.1', '1.2', '2'],
  openspec: ['1.1', '1.2', '2.1', 'Task 4'],
};

describe.each(Object.keys(PLACES))('a sound %s plan', (format) => {
  const text = fixture(format);

  test.each([PLACES[format], 'PLAN.md', 'notes/anything.md'])('is approved at %s', (path) => {
    const { audit, findings } = auditAt(path, text);
    expect(audit).toMatchObject({ format, verdict: 'APPROVED' });
    expect(audit.tasks.map(({ id }) => id)).toEqual(IDS[format]);
    expect(audit.files.toSorted()).toEqual([
      format === 'openspec' ? 'greet.js' : 'src/greet.js',
      'test/greet.test.js',
    ]);
    expect(findings).toEqual([]);
  });

  test('reads the same with a byte order mark and CRLF', () => {
    expect(readPlan('a.md', `\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(
      readPlan('a.md', text),
    );
  });

  test('with lines lost and moved, never crashes, and its findings stay in the file', () => {
    const lines = text.split('\n');
    const mangled = fc.oneof(fc.subarray(lines), fc.shuffledSubarray(lines));
    const survives = (some) => {
      try {
        if (!readPlan(PLACES[format], some.join('\n'))) return true;
      } catch (error) {
        return error instanceof InputError;
      }
      const { findings } = auditAt(PLACES[format], some.join('\n'));
      return findings.every(({ line }) => line >= 1 && line <= some.length);
    };
    fc.assert(fc.property(mangled, survives), { seed: 7, numRuns: 60 });
  });
});

test.each([
  ['gsd', 'unverified', { '<task': ['BLOCKER task-fields'] }],
  ['gsd', 'cannot-fail', { '|| true': ['MAJOR criteria'], clean: ['MAJOR criteria'] }],
  [
    'gsd',
    'own-dependency',
    { TBD: ['BLOCKER task-fields'], depends_on: ['BLOCKER task-dependencies'] },
  ],
  ['gsd', 'open-threat', { 'T-01-01': ['MAJOR risks'], 'T-01-02': ['MINOR risks'] }],
  [
    'superpowers',
    'empty-task',
    { 'Task 2': ['BLOCKER task-fields', 'MINOR task-fields', 'MINOR task-fields'] },
  ],
  ['superpowers', 'cannot-fail', { echo: ['MAJOR criteria'], clean: ['MAJOR criteria'] }],
  [
    'superpowers',
    'unbounded',
    { '**/*': ['MAJOR scope'], 'Task 7': ['BLOCKER task-dependencies'] },
  ],
  ['speckit', 'open-question', { NEEDS: ['MAJOR task-fields'], Entity1: ['MAJOR task-fields'] }],
  [
    'speckit',
    'cycle',
    { T001: ['BLOCKER task-dependencies'], T009: ['BLOCKER task-dependencies'] },
  ],
  ['speckit', 'opinion', { clean: ['MAJOR criteria'], names: ['MINOR task-dependencies'] }],
  ['kiro', 'empty-task', { TBD: ['BLOCKER task-fields'] }],
  ['kiro', 'unknown-dependency', { Depends: ['BLOCKER task-dependencies'] }],
  ['kiro', 'twice', { Test: ['MINOR task-dependencies'] }],
  ['openspec', 'empty-task', { '1.2': ['BLOCKER task-fields'] }],
  ['openspec', 'cycle', { '1.1': ['BLOCKER task-dependencies'] }],
  ['openspec', 'cannot-fail', { true: ['MAJOR criteria'] }],
])('%s/%s has its findings, on their lines', (format, name, expected) => {
  const text = fixture(format, name);
  const { audit, findings } = auditAt('plan.md', text);
  expect(audit.format).toBe(format);
  expect(findings.map(({ line, severity, rule }) => `${line} ${severity} ${rule}`).sort()).toEqual(
    Object.entries(expected)
      .flatMap(([needle, found]) => found.map((each) => `${lineOf(text, needle)} ${each}`))
      .sort(),
  );
});
