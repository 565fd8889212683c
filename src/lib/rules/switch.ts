import type { RuleId } from './working';

/** A ruling that a table can flip. Its name is its query parameter, and its first option is the default. */
export interface Switch {
  label: string;
  /** The page that explains it. */
  rule: RuleId;
  options: Record<string, string>;
}

export const SWITCHES = {
  'rarity-from': {
    label: 'A listed spirit’s difficulty',
    rule: 'shaman/spirit-difficulty',
    options: { formula: 'By the formula', list: 'As the list prints it' },
  },
  'after-taboo': {
    label: 'The level after a taboo',
    rule: 'shaman/taboos',
    options: { free: 'Free after a taboo', 'one-point': '1 point after a taboo' },
  },
  'ancestor-picks': {
    label: 'An ancestor’s picks',
    rule: 'binding/ancestor-spirits',
    options: { 'per-intensity': 'Two picks per Intensity', two: 'Two picks in all' },
  },
  'extra-sp': {
    label: 'The price of extra Spell Points',
    rule: 'druid/spell-cost',
    options: { current: 'By the current table', old: 'By the old table' },
  },
  research: {
    label: 'What a week’s research adds',
    rule: 'summoning/second-circle-demons',
    options: { all: 'All its successes', threshold: '1, plus its extra successes' },
  },
  reneging: {
    label: 'Paying a broken debt twice over',
    rule: 'anima/unpaid-debts',
    options: { 'one-more': 'The debt and a new one', 'two-more': 'The debt twice and a new one' },
  },
} as const satisfies Record<string, Switch>;

export type SwitchName = keyof typeof SWITCHES;
export type SwitchValue<Name extends SwitchName> = keyof (typeof SWITCHES)[Name]['options'] & string;
