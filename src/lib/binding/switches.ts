import type { Switch } from '../rules/switch';

export const ANCESTOR_PICKS = {
  name: 'ancestor-picks',
  label: 'An ancestor’s picks',
  rule: 'binding/ancestor-spirits',
  calculator: 'ancestor',
  options: { 'per-intensity': 'Two picks per Intensity', two: 'Two picks in all' },
} as const satisfies Switch;
