import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports run one way: each layer may use those before it, and none after. */
const LAYERS = ['core', 'adapters', 'commands', 'action'];

const noEffects = {
  regex: '^(@actions/|node:(?!crypto$|path/posix$))',
  message: 'core holds decisions. Effects belong in adapters.',
};
const noClock = [
  { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
  { object: 'process', message: 'Take the environment as an argument.' },
];

const layers = LAYERS.slice(0, -1).map((layer, index) => {
  const later = LAYERS.slice(index + 1);
  const oneWay = { regex: `^(\\.\\./)+(${later.join('|')})/`, message: 'Imports run one way.' };
  const pure = layer === 'core';
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: pure ? [oneWay, noEffects] : [oneWay] }],
      'no-restricted-properties': pure ? ['error', ...noClock] : 'off',
    },
  };
});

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
  layers,
);
