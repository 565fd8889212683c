export { arrivalTime, callingDifficulty, callingRange, commandingDifficulty, type Group, GROUPS } from './beasts';
export { answerPrayer, type BeckoningOdds, beckoningOdds } from './beckoning';
export { ghostDifficulty, ghostPool, type GhostRitual, type Sacrifice, uninvitedGhosts } from './ghosts';
export { compelMortal, type Compulsion, compulsionOdds, COMPULSIONS, resistancePool } from './mortals';
export {
  botchOdds,
  judgeRoll,
  poolDice,
  poolOdds,
  type PoolRoll,
  readPool,
  successDistribution,
  type Verdict,
} from './pool';
export { type Research, researchNeeded, researchWeek, researchWeeks } from './research';
export { demonDifficulty, elementalTerms, type Ritual, RITUALS } from './rituals';
export { TABLES } from './tables';
