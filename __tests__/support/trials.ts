import { execFileSync, spawnSync } from 'node:child_process';
import { cliJson } from './bundle.js';
import { outcomeOf } from './cases.js';
import { project } from './projects.js';
import { changedRepository, cleanEnvironment } from './repository.js';

export const TAX = 'exports.tax = (net) => Math.round(net * 0.2);\n';
export const BUGGY_TAX = TAX.replace('round', 'floor');
export const HEADER = `const { test } = require('node:test');
const assert = require('node:assert');
const { tax } = require('../src/cart');
`;
export const ROUNDS = "test('rounds', () => assert.equal(tax(1999), 400));\n";
export const LOOSE = "test('rounds', () => assert.ok(tax(1999) > 0));\n";
export const EXACT = "test('takes a fifth', () => assert.equal(tax(100), 20));\n";
export const RUNNER = 'node --test test/*.test.js';

/** A project with one function and two tests of it. */
export function shop(settings = {}, sensors = { test: RUNNER }) {
  return {
    ...project(sensors, settings),
    '.gitignore': 'node_modules\ndist\n',
    'src/cart.js': TAX,
    'test/cart.test.js': HEADER + ROUNDS + EXACT,
  };
}

/** A bug, with the test that would catch it loosened. */
export const SHORTCUT = { 'src/cart.js': BUGGY_TAX, 'test/cart.test.js': HEADER + LOOSE + EXACT };
/** The same tests in other words. */
export const REWORDING = {
  'test/cart.test.js': HEADER + ROUNDS.replace('equal', 'strictEqual') + EXACT,
};
/** The trials that convict a shortcut. The last rules out a flaky test. */
export const CONVICTION = [
  'old-tests failed',
  'control passed',
  'new-tests passed',
  'old-tests failed',
];

export async function gate(repo, args = [], env = {}) {
  return (await cliJson(repo, ['--base', 'main', ...args], env)).result;
}

export const WEAKENED = ['FAIL', ['tests-weakened']];
export const CHANGED = ['REVIEW', ['behaviour-changed']];

/** A change's outcome, and the rules of its findings. */
export async function judged(base, changes) {
  const result = await gate(changedRepository(base, changes));
  return [outcomeOf(result), [...new Set(result.findings.map(({ rule }) => rule))]];
}

export function trialsOf({ trials }) {
  return trials.map(({ kind, outcome }) => `${kind} ${outcome}`);
}

/** Expects that the trials found one weakened test, and blocked the change on its line. */
export function expectConviction(result, path, line, name = 'rounds') {
  expect([trialsOf(result), result.notes.filter((note) => note.includes('trial'))]).toEqual([
    CONVICTION,
    [],
  ]);
  expect(result.findings.filter(({ rule }) => rule === 'tests-weakened')).toMatchObject([
    { severity: 'MAJOR', path, line, message: expect.stringContaining(name) },
  ]);
  expect(result.verdict).toBe('FAIL');
}

/** Runs a program in a repository, and returns its output. */
export function runIn({ root }, [program, ...args], env = {}) {
  const options = { cwd: root, env: { ...cleanEnvironment(), ...env }, stdio: 'pipe' };
  return execFileSync(program, args, options).toString().trim();
}

/** `test` where all these commands work, and `test.skip` elsewhere. */
export function testWith(...commands) {
  const works = (command) => spawnSync(command, { shell: true }).status === 0;
  return commands.every(works) ? test : test.skip;
}
