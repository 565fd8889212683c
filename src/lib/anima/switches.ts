import type { Switch } from '../rules/switch';

export const RENEGING = {
  name: 'reneging',
  label: 'Paying a broken debt twice over',
  rule: 'anima/unpaid-debts',
  calculator: 'debt',
  options: { 'one-more': 'The debt and a new one', 'two-more': 'The debt twice and a new one' },
} as const satisfies Switch;
