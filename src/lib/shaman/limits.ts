/** The MP limit for each side of a spirit combat, which keeps the exact odds fast to compute. */
export const MOST_COMBAT_MP = 200;
