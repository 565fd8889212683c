import type { Dice } from '../dice/dice';

/** This has its own module so that a druid's sheet can declare its traits without loading the Throw code. */
export const SPELL_DICE: Dice = { count: 3, sides: 6 };
