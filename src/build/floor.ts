/** The oldest browsers that the site works in, by MDN's names. The build's target and the linter both follow this. */
export const FLOOR = { safari_ios: '16.4', firefox: '115' };

/** The floor as Vite and Rolldown write it. */
export const TARGET = [`ios${FLOOR.safari_ios}`, `firefox${FLOOR.firefox}`];
