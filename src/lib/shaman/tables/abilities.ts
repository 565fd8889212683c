import type { Table } from '../../rules/table';
import {
  ABILITIES,
  type AbilityId,
  abilityRule,
  RESURRECTION_TIMES,
  SECOND_SIGHT_OPTIONS,
  SPIRIT_VISIBILITY,
} from '../abilities';
import { abilityCost, type AbilityStep, INT_WORTH } from '../ability-cost';

const LEVELS_SHOWN = 10;

export const ABILITY_TABLES: Table[] = [
  {
    id: 'shaman/ability-costs',
    caption: 'What each level costs, in stat points',
    columns: ['Level taken', 'Cost', 'Running total'],
    rows: Array.from({ length: LEVELS_SHOWN }, (_, index) => {
      const { costs, spent } = abilityCost({ steps: Array<AbilityStep>(index + 1).fill('level') });
      return { id: `level-${index + 1}`, cells: [index + 1, costs[index] ?? 0, spent] };
    }),
    note: `Levels of all abilities count together, with no taboo taken. A point of INT pays for ${INT_WORTH}.`,
  },
  {
    id: 'shaman/abilities',
    caption: 'The shamanic abilities',
    columns: ['Ability', 'Each level'],
    rows: (Object.keys(ABILITIES) as AbilityId[]).map((id) => ({
      id,
      cells: [{ text: ABILITIES[id].name, rule: abilityRule(id) }, ABILITIES[id].perLevel],
    })),
  },
  {
    id: 'shaman/second-sight-options',
    caption: 'Enhanced Second Sight: one option a level',
    columns: ['Option', 'You can see', 'Needs'],
    rows: SECOND_SIGHT_OPTIONS.map(({ id, sees, needs }, index) => ({
      id,
      cells: [
        index + 1,
        id.startsWith('mp-bands') ? { text: sees, ruling: 'shaman/second-sight-bands' } : sees,
        needs ?? '–',
      ],
    })),
  },
  {
    id: 'shaman/resurrection-times',
    caption: 'Time to return from death',
    columns: ['Level', 'Time'],
    rows: RESURRECTION_TIMES.map((time, index) => ({ id: `level-${index + 1}`, cells: [index + 1, time] })),
    note: 'Each is how long the return takes, not a deadline.',
    ruling: 'shaman/resurrection-time',
  },
  {
    id: 'shaman/spirit-visibility',
    caption: 'How clearly spirits show',
    columns: ['Extra MP', 'Onlookers see'],
    rows: SPIRIT_VISIBILITY.map((seen, extra) => ({ id: `extra-${extra}`, cells: [extra, seen] })),
    note: 'Count only the MP put into visibility, after the first.',
    ruling: 'shaman/show-spirit-mp',
  },
];
