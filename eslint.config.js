import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const FRONTS = ['action', 'cli'];
const CORE = ['config', 'plan', 'shell', 'apollo', 'athena', 'report', 'interview'];
const OUTSIDE = ['github', 'host'];
const ABOVE_CORE = [...FRONTS, 'commands'];

const NO_IO = {
  regex: '^(node:(?!(path|crypto|module|util|url)$)|@actions/|@clack/)',
  message: 'This layer is pure: take facts as arguments and return data.',
};

/** Keeps the folders in `layer` from importing the folders in `forbidden`. */
function boundary(layer, forbidden, { pure = false } = {}) {
  const upward = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: 'Imports point down: fronts, commands, the core, the outside, the model.',
  };
  return {
    files: layer.map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-imports': ['error', { patterns: pure ? [upward, NO_IO] : [upward] }],
      'no-restricted-globals': ['error', ...(pure ? ['process', 'fetch', 'console'] : [])],
    },
  };
}

export default defineConfig(
  { ignores: ['dist/', '.tools/', '__tests__/fixtures/'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { curly: ['error', 'multi-line'] } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  boundary(['action'], ['cli']),
  boundary(['cli'], ['action']),
  boundary(['commands'], FRONTS),
  boundary(['apollo'], [...ABOVE_CORE, 'athena', 'report']),
  boundary(
    ['config', 'plan', 'shell', 'athena', 'report', 'interview'],
    [...ABOVE_CORE, ...OUTSIDE, 'apollo'],
    {
      pure: true,
    },
  ),
  boundary(OUTSIDE, [...ABOVE_CORE, ...CORE]),
  boundary(['model'], [...ABOVE_CORE, ...CORE, ...OUTSIDE], { pure: true }),
);
