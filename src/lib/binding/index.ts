export {
  ancestorAllowance,
  type AncestorPick,
  type AncestorSkills,
  ancestorSkills,
  LEAST_ANCESTOR_INTENSITY,
  PICKS,
} from './ancestor';
export {
  type Approach,
  type Attitude,
  ATTITUDES,
  BINDING_COSTS,
  type BindingTerms,
  bindingTerms,
  searchDays,
  strongestBindable,
} from './bind';
export { type CommandBand, commandOdds, type CommandResult, commandSpirit, roamingRange } from './command';
export { FETISH_COSTS, type FetishPrice, fetishPrice, type FetishRequest } from './fetish';
export { intensityOf, type PowRange, powRange, rollPow } from './intensity';
export { type AncestorPicks, pickDice, type Picking, settlePicks } from './picks';
export { TABLES } from './tables';
