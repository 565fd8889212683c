export { BODY_PARTS, type BodyPart, type Debt, DEBTS } from './debts';
export { bodyPart, debtOdds, liftCurse, rollDebt, type RolledDebt } from './owing';
export {
  type Attitude,
  ATTITUDES,
  betterReaction,
  type Reaction,
  type ReactionOdds,
  reactionOdds,
  REACTIONS,
  rollReaction,
  takeDebt,
} from './reaction';
export { TABLES } from './tables';
export { checkRequest, type Tier, TIERS, WORD_LIMIT } from './tiers';
