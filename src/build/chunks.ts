/**
 * How the browser's code is split. Left alone, the bundler makes a file of every module that two calculators share,
 * and twenty small files compress far worse than four. Earlier groups take their modules first.
 */
const GROUPS = {
  // Every page's script needs this, and must not bring the kit with it.
  preload: /preload-helper/,
  preact: /node_modules.preact./,
  // What dice in the text and the sheets need too.
  dice: /src.(lib.(format|typing|dice.(dice|distribution|rolling))|browser.chance|components.dice.Faces)\.tsx?$|browser.addresses/,
  kit: /src.(lib.calculator.(?!query|inputs.(decimal|text))|components.calculators.kit.[^/]*tsx?$)/,
};

export const codeSplitting = {
  groups: Object.entries(GROUPS).map(([name, test]) => ({ name, test })),
};
