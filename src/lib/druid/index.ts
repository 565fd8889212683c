export { CASTING_SPEEDS, type CastingSpeed, castingSpeed } from './casting-time';
export { type Counterspell, counterspellEffect, counterspellTarget, protectionMinus } from './counterspell';
export { type Cycle, CYCLES } from './cycles';
export type { Exact } from './exact';
export {
  type Characteristics,
  type Culture,
  CULTURES,
  specimenInscape,
  type Subject,
  SUBJECTS,
  typicalInscape,
} from './inscape';
export {
  instressCoefficient,
  instressGain,
  type Instressing,
  instressMultiplier,
  type InstressTotal,
  instressTotal,
} from './instress';
export { averageLearningHours, learnableCommands, learningTime, learntRatio } from './learning';
export { usualSuccessThrow } from './levels';
export { type Harvest, HARVESTS, type Medium, mediumBonus, usableMedium } from './media';
export { oldSpeechPlus } from './old-speech';
export { type Overlearning, overlearning, overlearnPenalty, type Repertoire, slotsUsed } from './overlearning';
export { type Parameter, parameterMinus } from './parameters';
export { shapechangeHealing, shapechangeOdds, shapechangeTime } from './shapechange';
export { baseCost, effectiveSp, extraSpCost, extraSpPlus, type ExtraSpTable } from './spell-cost';
export { type Summons, summonsCost, summonSpirit } from './summons';
export { TABLES } from './tables';
export {
  type Cast,
  type Casting,
  castSpell,
  cheapestExtraSp,
  spellThrow,
  type ThrowOdds,
  throwOdds,
  type ThrowTerms,
} from './throw';
export { type Minuses, type Pluses, type Ratios, throwMinus, throwPlus, throwRatio } from './throw-modifiers';
