import type { Dice } from '../dice/dice';

/** It stands apart from the Throw, so that a druid's sheet can declare its traits without fetching that. */
export const SPELL_DICE: Dice = { count: 3, sides: 6 };
