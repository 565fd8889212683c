/** The most MP a side whose spirit combat is still solved instantly. */
export const MOST_COMBAT_MP = 200;
