/** The oldest supported browsers, by MDN's names. The build target and the linter both use this. */
export const FLOOR = { safari_ios: '16.4', firefox: '115' };

/** The same versions in the format of Vite and Rolldown. */
export const TARGET = [`ios${FLOOR.safari_ios}`, `firefox${FLOOR.firefox}`];
