import type { Switch } from '../rules/switch';

export const RESEARCH = {
  name: 'research',
  label: 'What a week’s research adds',
  rule: 'summoning/second-circle-demons',
  calculator: 'demon-research',
  options: { all: 'All its successes', threshold: '1, plus its extra successes' },
} as const satisfies Switch;
