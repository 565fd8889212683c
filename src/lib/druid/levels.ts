/** No spell and no Nature Spirit has a higher level. */
export const HIGHEST_LEVEL = 10;

const SUCCESS_THROW_BASE = 10;

/** The Throw that a spell of this level usually needs, inferred from the author's spell pages. Some spells differ. */
export const usualSuccessThrow = (level: number) => SUCCESS_THROW_BASE + level;
