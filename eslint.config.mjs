import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import importDirection from './scripts/import-direction.mjs';

export default defineConfig(
  globalIgnores(['**/dist', 'dist-*', '**/.astro', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**'],
    plugins: { codex: { rules: { 'import-direction': importDirection } } },
    rules: { 'codex/import-direction': 'error' },
  },
  {
    files: ['src/lib/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'location', 'navigator', 'localStorage', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a RollDie.' }],
    },
  },
);
