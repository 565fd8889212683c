import type { Switch } from '../rules/switch';

export const RARITY_FROM = {
  name: 'rarity-from',
  label: 'A listed spirit’s difficulty',
  rule: 'shaman/spirit-difficulty',
  calculator: 'rarity',
  options: { formula: 'By the formula', list: 'As the list prints it' },
} as const satisfies Switch;

export const AFTER_TABOO = {
  name: 'after-taboo',
  label: 'The level after a taboo',
  rule: 'shaman/taboos',
  calculator: 'ability-cost',
  options: { free: 'Free after a taboo', 'one-point': '1 point after a taboo' },
} as const satisfies Switch;
