export { type Dice, DICE_LIMITS, diceTotal, droppedIndex, formatDice } from './dice';
export { diceDistribution } from './dice-distribution';
export { Distribution } from './distribution';
export { parseDice } from './notation';
export { type Die, fixedDice, type NextDie, type RollDie, type RolledDie, rollOut } from './rolling';
export { sumDistribution } from './spread';
export { type DiceSum, type DiceTerm, formatSum, sumRange, sumTotal } from './sum';
