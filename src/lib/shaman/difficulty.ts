import { checkNumbers, checkOneOf } from '../rules/arguments';
import { type DiceSum, formatSum, sumRange } from '../dice/sum';
import { formatNumber } from '../text/format';
import type { OptionOf } from '../rules/switch';
import type { Impossible, Step, Warning, Worked } from '../rules/working';
import { modifiedRarity, RARITIES, type Rarity, type RarityModifiers } from './rarity';
import { type ListedSpirit, type SpiritId, SPIRITS } from './spirits';
import type { RARITY_FROM } from './switches';

const DIFFICULTY_PER_DIE = 3;
const FORMULA_RULE = 'shaman/spirit-difficulty';
const LIST_RULE = 'shaman/spirit-rarity-list';
const MODIFIERS_RULE = 'shaman/rarity-modifiers';

export interface Difficulty extends Worked {
  /** The number taken off the search skill. */
  difficulty: number;
  /** The rarity after every shift. */
  rarity: Rarity;
  /** At 0 the spirit is found at once, with no roll. */
  multiplier: number;
}

const countDice = ({ terms }: DiceSum) => terms.reduce((all, { count }) => all + count, 0);

/** 3 for each die of the spirit's MP, plus the whole bonus. */
export function baseDifficulty(dice: DiceSum): number {
  return DIFFICULTY_PER_DIE * countDice(dice) + dice.bonus;
}

/** Returns an error message if the difficulty formula does not apply to these dice. */
export function difficultyDiceError(dice: DiceSum): string | undefined {
  if (dice.terms.some(({ sign }) => sign < 0)) return 'The rule counts only dice that are added, as in 3d6+6.';
  if (dice.terms.some(({ keep, times }) => keep || times))
    return 'The rule has no figure for dice that are dropped or multiplied. Use plain dice, as in 3d6+6.';
  if (baseDifficulty(dice) < 0)
    return `Take off ${DIFFICULTY_PER_DIE} for each die at most, or the difficulty falls below 0.`;
  return undefined;
}

/** The difficulty of any spirit, from its dice and its usual rarity. */
export function spiritDifficulty({
  dice,
  ...rarityOptions
}: RarityModifiers & { dice: DiceSum; rarity: Rarity }): Difficulty | Impossible {
  const impossible = difficultyDiceError(dice);
  if (impossible) return { impossible };
  const base = baseDifficulty(dice);
  const modified = modifiedRarity(rarityOptions);
  const difficulty = base * modified.multiplier;
  const bonus = dice.bonus ? ` ${dice.bonus < 0 ? '−' : '+'} ${formatNumber(Math.abs(dice.bonus))}` : '';
  const working: Step[] = [
    {
      text: `Base for ${formatSum(dice)}: ${DIFFICULTY_PER_DIE} × ${countDice(dice)}${bonus}`,
      value: formatNumber(base),
      rule: FORMULA_RULE,
    },
    ...modified.working,
    {
      text: `Difficulty: ${formatNumber(base)} × ${modified.multiplier}`,
      value: formatNumber(difficulty),
      rule: FORMULA_RULE,
    },
  ];
  return { ...modified, difficulty, working };
}

export interface ListedSearch extends RarityModifiers {
  spirit: SpiritId;
  /** The number of d6s, spell points or SIZ, for a row that has `per`. */
  size?: number;
  /** For the auloniad, whose modifier the list does not give. */
  modifier?: number;
  /** Replaces the row's dice, so that the formula applies. */
  dice?: DiceSum;
  /** The ruling `rarity-from`. */
  from?: OptionOf<typeof RARITY_FROM>;
}

/** The figure that the list prints, with the sum that makes it up. */
function listedFigure(
  row: ListedSpirit,
  { size, modifier }: ListedSearch,
): { figure: number; sum: string } | Impossible {
  const { label, listed, per } = row;
  if (per) {
    if (size === undefined) return { impossible: `${label}: the list counts by ${per.unit}, so it needs a size.` };
    return { figure: listed + per.adds * size, sum: `: ${listed ? `${listed} + ` : ''}${per.adds} × ${size}` };
  }
  if (row.modifier === undefined) return { figure: listed, sum: '' };
  const added = row.modifier === 'unknown' ? modifier : row.modifier;
  if (added === undefined) return { impossible: `${label}: the list gives no modifier, so the GM must choose one.` };
  return { figure: listed + added, sum: `: ${listed} + ${added}` };
}

/** A listed figure is scaled by new multiplier ÷ listed multiplier, and rounded up. */
function scaledDifficulty(row: ListedSpirit, search: ListedSearch): Difficulty | Impossible {
  const printed = listedFigure(row, search);
  if ('impossible' in printed) return printed;
  const { label, multiplier: usual } = RARITIES[row.rarity];
  const modified = modifiedRarity({ ...search, rarity: row.rarity });
  const exact = (printed.figure * modified.multiplier) / usual;
  const difficulty = Math.ceil(exact);
  const figure = formatNumber(printed.figure);

  const working: Step[] = [{ text: `${row.label}, listed as ${label}${printed.sum}`, value: figure, rule: LIST_RULE }];
  if (search.strange || search.weaker || search.vicinity || search.affinity) {
    working.push(...modified.working, {
      text: `Difficulty: ${figure} × ${modified.multiplier} ÷ ${usual}${difficulty > exact ? ', rounded up' : ''}`,
      value: formatNumber(difficulty),
      rule: MODIFIERS_RULE,
    });
  }
  return { ...modified, difficulty, working };
}

/** The difficulty of a listed spirit. Uses the formula if its dice are known, and otherwise the listed figure. */
export function listedDifficulty(search: ListedSearch): Difficulty | Impossible {
  const { spirit, size = 0, modifier = 0, vicinity = 0 } = search;
  checkOneOf('spirit', spirit, SPIRITS);
  checkNumbers({ size, modifier, vicinity });
  const row = SPIRITS[spirit];
  const lesserDice = search.dice && row.dice && sumRange(search.dice).mean < sumRange(row.dice).mean;
  if (row.neverWeaker && (search.weaker || lesserDice)) return { impossible: row.neverWeaker };

  const dice = search.dice ?? (search.from === 'list' ? undefined : row.dice);
  const found = dice ? spiritDifficulty({ ...search, dice, rarity: row.rarity }) : scaledDifficulty(row, search);
  if ('impossible' in found) return found;

  const warnings: Warning[] = [...(found.warnings ?? [])];
  if (row.absent) warnings.push({ text: row.absent, rule: LIST_RULE });
  if (lesserDice && !search.weaker) {
    const text = 'These dice are below the usual ones. A weaker form is one level rarer, which is not counted yet.';
    warnings.push({ text, rule: MODIFIERS_RULE });
  }
  if (search.weaker && !search.dice && !row.per) {
    const text = 'This is still the spirit’s usual strength. Give the weaker form’s own dice.';
    warnings.push({ text, rule: MODIFIERS_RULE });
  }
  return { ...found, warnings };
}
