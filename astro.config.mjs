import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import bundling from './src/build/bundling';
import codex from './src/build/integration';

// Where the site will be published. A path in it, as in https://example.org/codex/, becomes the base of every address.
const address = new URL(process.env.SITE_URL || 'http://localhost:4321/');

// A book repeats its rules' pages, and the search page is empty until someone types.
const UNLISTED = /\/(book|search)\/$/;

export default defineConfig({
  site: address.origin,
  base: address.pathname,
  outDir: process.env.OUT_DIR || 'dist',
  cacheDir: '.astro/cache',
  trailingSlash: 'always',
  integrations: [mdx(), preact(), sitemap({ filter: (url) => !UNLISTED.test(url) }), bundling(), codex()],
  markdown: { syntaxHighlight: false },
  compressHTML: true,
  devToolbar: { enabled: false },
  // A rule should arrive in one round trip.
  build: { inlineStylesheets: 'always' },
  vite: { cacheDir: '.astro/vite' },
});
