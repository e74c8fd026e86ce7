import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const noEffects = {
  regex: '^(@actions/|node:(?!crypto$|path/posix$|zlib$))',
  message: 'core holds decisions. Effects belong in adapters.',
};
const noClock = [
  { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
  { object: 'process', message: 'Take the environment as an argument.' },
];

export default defineConfig(
  { ignores: ['dist', '.tools', '.demo'] },
  { languageOptions: { globals: globals.node }, rules: { curly: ['error', 'multi-line'] } },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['src/**'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-nested-ternary': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [noEffects] }],
      'no-restricted-properties': ['error', ...noClock],
    },
  },
);
