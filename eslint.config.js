import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of src/ may import those in the rows below its own. */
const LAYERS = [
  ['action', 'cli'],
  ['commands'],
  ['facts'],
  ['apollo', 'interview'],
  ['report'],
  ['athena'],
  ['config'],
  ['plan'],
  ['project'],
  ['shell'],
  ['github'],
  ['host'],
  ['model'],
];
const PURE = ['interview', 'report', 'athena', 'config', 'plan', 'project', 'shell', 'model'];
const OUTSIDE = ['github', 'host'];
/** Apollo observes, and has no opinion. */
const KEPT_FROM = { apollo: ['report', 'athena', 'github'] };

const NO_IO = {
  regex: '^(node:(?!(path|crypto|module|util|url)$)|@actions/|@clack/)',
  message: 'This layer is pure: take facts as arguments and return data.',
};

function boundary(folder, row) {
  const pure = PURE.includes(folder);
  const forbidden = [
    ...LAYERS.slice(0, row + 1)
      .flat()
      .filter((other) => other !== folder),
    ...(pure ? OUTSIDE : (KEPT_FROM[folder] ?? [])),
  ];
  const upward = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: 'Imports point down: see LAYERS in eslint.config.js.',
  };
  return {
    files: [`src/${folder}/**`],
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
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  LAYERS.flatMap((folders, row) => folders.map((folder) => boundary(folder, row))),
);
