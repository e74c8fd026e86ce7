import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports run one way: a folder may use those before it, and none after. */
const PURE = ['stacks', 'plan', 'envelope', 'settings', 'gate', 'report'];
const LAYERS = [...PURE, 'runner', 'terraform', 'github', 'modes'];

const noEffects = {
  regex: '^(@actions/|node:(?!crypto$|path/posix$))',
  message: 'This folder holds decisions. Effects belong in runner, terraform or github.',
};
const noClock = [
  { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
  { object: 'process', message: 'Take the environment as an argument.' },
];

const layers = LAYERS.map((layer, index) => {
  const later = [...LAYERS.slice(index + 1), 'main'];
  const oneWay = { regex: `^(\\.\\./)+(${later.join('|')})\\b`, message: 'Imports run one way.' };
  const pure = PURE.includes(layer);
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
