import css from '@eslint/css';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { floorRules } from './scripts/floor-rules.mjs';
import importDirection from './scripts/import-direction.mjs';

const BROWSER_ONLY = ['window', 'document', 'location', 'navigator', 'localStorage', 'crypto'];

export default defineConfig(
  globalIgnores(['**/dist', 'dist-*', '**/.astro', 'test-results']),
  { ignores: ['**/*.css'], extends: [js.configs.recommended, typescript.configs.strict, astro.configs.recommended] },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.{ts,tsx,astro}'],
    plugins: { codex: { rules: { 'import-direction': importDirection } } },
    rules: { 'codex/import-direction': 'error' },
  },
  {
    files: ['src/{browser,components}/**/*.{ts,tsx}', 'src/**/*.astro'],
    rules: {
      'no-restricted-globals': ['error', ...floorRules.globals],
      'no-restricted-properties': ['error', ...floorRules.properties],
      'no-restricted-syntax': ['error', ...floorRules.languageSyntax, ...floorRules.syntax],
    },
  },
  {
    files: ['src/lib/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...floorRules.globals, ...BROWSER_ONLY],
      'no-restricted-properties': [
        'error',
        ...floorRules.languageProperties,
        { object: 'Math', property: 'random', message: 'Take a RollDie.' },
      ],
      'no-restricted-syntax': ['error', ...floorRules.languageSyntax],
    },
  },
  {
    files: ['src/**/*.css'],
    language: 'css/css',
    languageOptions: { tolerant: true },
    plugins: { css },
    rules: { 'css/use-baseline': ['error', floorRules.styles] },
  },
);
