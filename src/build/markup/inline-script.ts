import { minifySync } from 'vite';

/** Minifies an inline script, which Astro does not do, and wraps it in a block so that its constants stay local. */
export const inlineScript = (code: string) => minifySync('inline.js', `{${code}}`).code;
