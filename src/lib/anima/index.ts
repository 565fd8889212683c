export { type Attitude, type Reaction, type ReactionOdds, reactionOdds, rollReaction } from './reaction';
export { TABLES } from './tables';
