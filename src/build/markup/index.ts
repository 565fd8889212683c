import { markDice } from './dice';
import type { Mark } from './mark';
import { markRuleLinks } from './rule-links';
import { markTerms } from './terms';

/** What is done to the text of every rule, in this order. */
export const MARKS: readonly Mark[] = [markDice, markTerms, markRuleLinks];
