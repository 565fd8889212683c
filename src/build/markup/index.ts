import { markDice } from './dice';
import type { Mark } from './mark';
import { markRuleLinks } from './rule-links';
import { markTerms } from './terms';

/** The transforms applied to every rule's text, in order. */
export const MARKS: readonly Mark[] = [markDice, markTerms, markRuleLinks];
