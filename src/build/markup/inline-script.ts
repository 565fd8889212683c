import { minifySync } from 'vite';

/** Astro sends an inline script as it is written. This makes one small, and keeps its names out of the page's globals. */
export const inlineScript = (code: string) => minifySync('inline.js', `{${code}}`).code;
