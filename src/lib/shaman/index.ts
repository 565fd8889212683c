/** The Shaman rules. Odds are probabilities from 0 to 1; a chance is a percentage to roll under. */
export { ABILITIES, abilityAt, type Ability, type AbilityEffect, type AbilityId } from './abilities';
export { abilityCost, waysToPay, type AbilityCost, type AbilityStep } from './ability-cost';
export { cureBonus, cureChance, cureDice, cureOdds, cureResult, cureTotals } from './cure-disease';
export { baseDifficulty, listedDifficulty, spiritDifficulty, type Difficulty, type ListedSearch } from './difficulty';
export { hiddenFrom, mpToHide, soulMask } from './hide-soul';
export { nameRunes, nextNodeDie, rollNode, type NodeRoll, type NodeRune, type SpiritNode } from './nodes';
export { modifiedRarity, RARITIES, rarityMultiplier, type Rarity, type RarityModifiers } from './rarity';
export { resistanceChance } from './resistance';
export { expectedSearch, SEARCH_FINDS, searchChance, searchMpNeeded, type SearchChance } from './search';
export { gradeBands, gradeLimits, skillRoll, type Grade, type GradeBand, type GradeLimits } from './skill-roll';
export { spiritCombat, type Combatants, type SpiritCombat } from './spirit-combat';
export { SPIRITS, type ListedSpirit, type SpiritId } from './spirits';
export { TABLES } from './tables';
export { outsiderOdds, worship, worshipOdds } from './worship';
