import type { Switch } from '../rules/switch';

export const EXTRA_SP = {
  name: 'extra-sp',
  label: 'The price of extra Spell Points',
  rule: 'druid/spell-cost',
  calculator: 'throw',
  options: { current: 'By the current table', old: 'By the old table' },
} as const satisfies Switch;
