import type { Mark } from './mark';

/** What is done to the text of every rule, in this order. */
export const MARKS: readonly Mark[] = [];
