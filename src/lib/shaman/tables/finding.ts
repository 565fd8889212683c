import { formatSum } from '../../dice/sum';
import type { Cell, Table } from '../../rules/table';
import { baseDifficulty } from '../difficulty';
import { RARITIES, type Rarity, rarityMultiplier } from '../rarity';
import { SEARCH_FINDS } from '../search';
import { type ListedSpirit, SPIRITS } from '../spirits';
import { gradeRows } from './rolls';

function difficultyCell({ listed, per, modifier = 0, dice, rarity }: ListedSpirit): Cell {
  if (per) return `${listed ? `${listed} + ` : ''}${per.adds} per ${per.unit}`;
  if (modifier === 'unknown') return `${listed} + a modifier`;
  const byFormula = dice && baseDifficulty(dice) * rarityMultiplier(rarity);
  if (byFormula === undefined || byFormula === listed) return listed + modifier;
  return { text: `${byFormula} (listed as ${listed})`, ruling: 'shaman/rarity-from' };
}

/** The rarity shares a cell with the notes, because a fourth column would not fit on a phone. */
function notesCell({ rarity, listed, modifier, dice, diceAre, note, absent }: ListedSpirit): string {
  const nymph = modifier === 'unknown' ? 'A nymph whose modifier is not given.' : `A nymph: ${listed} + ${modifier}.`;
  const strength = dice && `${diceAre} ${formatSum(dice)}.`;
  return [`${RARITIES[rarity].label}.`, modifier && nymph, strength, note, absent].filter(Boolean).join(' ');
}

export const FINDING_TABLES: Table[] = [
  {
    id: 'shaman/search-results',
    caption: 'What the search finds',
    columns: ['Result', 'You find'],
    rows: gradeRows({
      ...SEARCH_FINDS,
      special: { text: SEARCH_FINDS.special, ruling: 'shaman/special-search' },
    }),
  },
  {
    id: 'shaman/rarity-multipliers',
    caption: 'Rarity multipliers',
    columns: ['Rarity', 'Multiplier', 'With affinity'],
    rows: (Object.keys(RARITIES) as Rarity[]).map((id) => ({
      id,
      cells: [RARITIES[id].label, rarityMultiplier(id), rarityMultiplier(id, true)],
    })),
    note: 'At 0 the spirit is found instantly.',
  },
  {
    id: 'shaman/rarity-list',
    caption: 'Spirits and their difficulty',
    columns: ['Spirit', 'Difficulty', 'Rarity and notes'],
    rows: Object.entries(SPIRITS).map(([id, spirit]) => ({
      id,
      cells: [spirit.label, difficultyCell(spirit), notesCell(spirit)],
    })),
  },
];
